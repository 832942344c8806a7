title: Search and Hiding Values
scenario: egrix
position:
  at: {side: rebel, stage: search}
  pieces: {Quibron/wild: [Odene Hobar]}
variants:
  - title: units and their leader find on the table's number
    position:
      pieces:
        Charkhan/wild: [Line, Patrol, Barca: {military: true}, Tourag: {detected: true}, Zina Adora: {detected: true}]
    dice: [2]
    steps:
      # Search 3 + 1 + Leadership 4 = 8, or 4 without Barca. Hiding: best Intelligence 3 + size 3 - 2 = 4.
      - cases: [11.0, 11.2, 11.4]
        expect:
          decision:
            side: imperial
            kind: search
            offers:
              - {type: search, with: military, odds: {finds them: 2/6}}
              - {type: search, with: leaderless, odds: {finds them: 1/6}}
              - {type: search, with: characters, units: [Barca], odds: {finds them: 1/6}}
              - end
          rebel: {Line: absent}
      - {do: {type: search, at: Charkhan/wild, with: squad}, refused: 11.2}
      - {do: {type: search, at: Charkhan/wild, with: military, units: [Barca]}, refused: 11.2}
      - {do: {type: search, at: Charkhan/wild, with: characters}, refused: 11.2}
      - {do: {type: search, at: Charkhan/wild, with: characters, units: [Tourag]}, refused: 11.2}
      - do: {type: search, at: Charkhan/wild, with: military}
        cases: [11.0, 11.33, 11.4]
        covers: [Barca, Zina Adora]
        expect:
          event: {kind: search, search: 8, hiding: 4, needs: 2, result: found}
          rebel: {event: {kind: searching, pieces: [Line, Patrol]}}
          decision: {side: imperial, kind: engage, offers: [{type: fight, with: squad, choice: capture}, pass], not_offered: {type: fight, with: characters}}
      - {do: {type: fight, with: characters, choice: kill}, refused: 11.23}
      # Barca has led, so nobody is left to search, and the chance to attack has gone.
      - do: pass
        cases: [11.22, 11.33, 11.34]
        expect:
          stage: mission_assignment
          no_event: combat
          Tourag: {detected: true}
          rebel: {Line: absent, face_down: {Charkhan/wild: {count: 2, shown: absent}}}
  - title: one more than the number misses, and each party searches once
    position:
      pieces:
        Charkhan/wild: [Line, Patrol, Barca: {military: true}, Jon Kidu, Tourag: {detected: true}]
    dice: [3, 2]
    steps:
      - do: {type: search, at: Charkhan/wild, with: military}
        cases: [11.0]
        expect: {event: {kind: search, search: 8, hiding: 4, needs: 2, result: hidden}, Jon Kidu: {detected: false}}
      - {do: {type: search, at: Charkhan/wild, with: leaderless}, refused: 11.23}
      - {do: {type: search, at: Charkhan/wild, with: characters, units: [Barca, Jon Kidu]}, refused: 11.22}
      - do: {type: search, at: Charkhan/wild, with: characters, units: [Jon Kidu]}
        cases: [11.23, 11.31]
        expect:
          event: {kind: search, search: 3, needs: 1, result: hidden}
          Jon Kidu: {detected: true}
          stage: mission_assignment
  - title: a leader kept back leaves the stack to search, and both parties attack
    position:
      pieces:
        Charkhan/wild: [Line, Patrol, Barca: {military: true}, Jon Kidu, Gelba, Agan Rafa: {detected: true}]
    dice: [3, 1, 2, 1]
    steps:
      # Intelligence 4 + 3 = 7 against 1 + 3 - 1 = 3.
      - do: {type: search, at: Charkhan/wild, with: characters, units: [Barca, Jon Kidu]}
        cases: [11.0, 11.21, 11.32]
        expect:
          event: {kind: search, search: 7, hiding: 3, needs: 3, result: found}
          Barca: {military: false}
          decision: {kind: engage, offers: [pass, {type: fight, with: characters}], not_offered: {type: fight, with: squad}}
      - {do: {type: fight, with: squad, choice: kill}, refused: 11.23}
      - do: {type: fight, with: characters, choice: kill}
        cases: [12.11, 12.44]
        expect: {fight: {strength: 8}, Barca: {role: attacking}, Jon Kidu: {role: attacking}, Gelba: {role: absent}}
      - do: {type: defend, active: [Agan Rafa], break_off: all}
        cases: [11.34, 12.51]
        expect: {fight: absent, Agan Rafa: {detected: true}, decision: {kind: search}}
      - {do: {type: search, at: Charkhan/wild, with: characters, units: [Gelba]}, refused: 11.23}
      - {do: {type: search, at: Charkhan/wild, with: leaderless}, refused: 11.22}
      - do: {type: search, at: Charkhan/wild, with: military}
        cases: [11.21, 11.23]
        expect: {event: {kind: search, search: 4, needs: 2, result: found}}
      - do: {type: fight, with: squad, choice: kill}
        cases: [11.23, 12.1]
        expect: {fight: {foe: squad, strength: 8, endurance: 6}, Barca: {role: absent}}
      - do: {type: defend, active: [Agan Rafa], break_off: all}
  - title: units that search without their leader leave him free to search
    position:
      pieces:
        Charkhan/wild: [Line, Barca: {military: true}, Gelba: {military: true}, Tourag: {detected: true}]
    dice: [2]
    steps:
      - do: {type: search, at: Charkhan/wild, with: leaderless}
        cases: [11.22]
        expect:
          event: {kind: search, search: 3}
          decision: {offers: {type: search, with: characters, units: [Barca]}}
  - title: only the best leader counts
    position:
      pieces:
        Charkhan/wild: [Line, Saytar: {military: true}, Barca: {military: true}, Els Taroff: {military: true}, Tourag: {detected: true}]
    dice: [6]
    steps:
      - do: {type: search, at: Charkhan/wild, with: military}
        cases: [11.0, 11.22]
        expect:
          event: {kind: search, search: 7}
          decision: {offers: {type: search, units: [Saytar, Els Taroff]}, not_offered: {type: search, units: [Barca]}}
  - title: prisoners and companions do not hide (R28)
    position:
      pieces:
        Charkhan/wild: [Line, Tourag: {detected: true, holds: [{Charsot: {shown: true}}]}, Senator Dermond: {captured: true}]
    dice: [6]
    steps:
      - do: {type: search, at: Charkhan/wild, with: military}
        cases: [11.0]
        expect: {event: {kind: search, hiding: 4, pieces: [Tourag]}}
  - title: Boccanegra hides his group
    position: {pieces: {Charkhan/wild: [Line, Patrol, Boccanegra: {detected: true}, Tourag: {detected: true}]}}
    dice: [6]
    steps:
      - do: {type: search, at: Charkhan/wild, with: military}
        cases: [11.0]
        covers: [Boccanegra#1]
        expect: {event: {kind: search, hiding: 4}}   # 2 + 3 - 2 + 1
  - title: Bridne Murcada hides her group
    position: {pieces: {Charkhan/wild: [Line, Patrol, Bridne: {detected: true}, Tourag: {detected: true}]}}
    dice: [6]
    steps:
      - do: {type: search, at: Charkhan/wild, with: military}
        covers: [Bridne Murcada#2]
        expect: {event: {kind: search, hiding: 7}}   # 4 + 3 - 2 + 2
  - title: a certain search rolls no die (R98)
    position:
      pieces:
        Charkhan/wild: [3 Elite Army, Barca: {military: true}, Agan Rafa: {detected: true}, Frun Sentel: {detected: true}, Scott Rubel: {detected: true}]
    steps:
      - do: {type: search, at: Charkhan/wild, with: military}
        cases: [11.4]
        expect: {event: {kind: search, search: 19, hiding: 1, needs: 6, result: found, dice: absent}}
  - title: a hopeless search is offered only to face-down units (R98)
    position: {pieces: {Angoff/urban: [Patrol, Jon Kidu, Tourag: {detected: true}]}}
    steps:
      # Hiding 2 + 6 - 1 = 7 needs a Search Value of 4.
      - {do: {type: search, at: Angoff/urban, with: characters, units: [Jon Kidu]}, refused: 11.4}
      - do: {type: search, at: Angoff/urban, with: military}
        cases: [11.4]
        expect: {event: {kind: search, needs: absent, result: hidden, dice: absent}}
  - title: Militia have nothing to hide, so their hopeless search is not offered
    position: {pieces: {Angoff/urban: [Militia, Tourag: {detected: true}]}}
    steps:
      - {cases: [11.4], expect: {stage: mission_assignment}}
---
title: Where and for whom a player may search
scenario: egrix
position:
  at: {side: rebel, stage: search}
  pieces:
    Quibron/wild: [Line, Odene Hobar]
    Angoff/urban: [Line, Urban 2-1, Rayner Derban: {military: true}]
    Charkhan/air: [Line, Agan Rafa: {detected: true}]
    Charkhan/wild: [Line, Tourag: {detected: true}]
dice: [6, 6]
steps:
  - {do: {type: search, at: Quibron/wild, with: military}, refused: 11.1}
  - {do: {type: search, at: Angoff/urban, with: military}, refused: 11.11}
  - do: {type: search, at: Charkhan/air, with: military}
  - {do: {type: search, at: Charkhan/air, with: military}, refused: 11.23}
  - do: {type: search, at: Charkhan/wild, with: military}
    cases: [11.1]
    expect: {event: {kind: search, pieces: [Tourag]}, stage: mission_assignment}
---
title: Nobody searches in orbit, or where he has no pieces
scenario: orlog
position:
  at: {side: rebel, stage: search}
  pieces:
    Orlog/orbit: [Line, Kogus: {detected: true}, Explorer]
    Orlog/urban: [Agan Rafa: {detected: true}]
    Orlog/wild: [Line, Tourag: {detected: true}]
steps:
  - {do: {type: search, at: Orlog/orbit, with: military}, refused: 11.1}
  - {do: {type: search, at: Orlog/urban, with: military}, refused: 11.2}
  - do: end
    cases: [11.0]
    expect: {stage: mission_assignment, no_event: search}
---
title: The Rebel searches in the Imperial turn
scenario: egrix
position:
  at: {side: imperial, stage: search}
  pieces:
    Charkhan/wild: [Gelba: {detected: true}, Wild 2-1, Rayner Derban: {military: true}]
dice: [1]
steps:
  - do: {type: search, at: Charkhan/wild, with: military}
    by: rebel
    cases: [11.0, 11.1]
    expect: {event: {kind: search, search: 6, hiding: 4, needs: 1, result: found}, decision: {side: rebel, kind: engage}}
---
title: Searches and events
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Charkhan/wild: [Line, Tourag, Agan Rafa]}
variants:
  - title: a search interrupts the draws, for one group
    cards: {action: [87]}   # wild: detected and searched for; F, G
    picks: [Agan Rafa]
    dice: [1, 1]
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: {type: draw, number: 1}
        cases: [11.12]
        expect: {decision: {side: imperial, kind: search}, stage: mission_action}
      - do: {type: search, at: Charkhan/wild, with: military}
        cases: [12.2]
        expect: {event: {kind: search, hiding: 3, pieces: [Agan Rafa]}}
      - do: {type: fight, with: squad, choice: kill}
        cases: [12.2]
        expect: {event: {kind: combat, pieces: [Agan Rafa]}, Tourag: {role: absent}}
      - do: {type: defend, active: [Agan Rafa], break_off: all}
        cases: [11.12]
        expect: {decision: {side: rebel, kind: draw, amount: 2}}
  - title: detection by an event lasts into the owner's next turn
    cards: {action: [84]}   # wild: detected; S, H
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: draw, number: 1}
      - do: stop
      - until: {turn: 2, side: rebel, stage: search}
        cases: [11.13]
        expect: {turn: 2, decision: {side: imperial, kind: search, offers: {type: search, at: Charkhan/wild}}}
---
title: A sovereign hides like a character, but has no Intelligence to search with (R28)
scenario: campaign
position:
  at: {side: rebel, stage: search}
  pieces:
    Rhexia/wild: [Line, Yaldor: {detected: true}, Kogus: {detected: true}]
    Charkhan/wild: [Megda Sheels, Agan Rafa: {detected: true}]
dice: [6]
steps:
  - {do: {type: search, at: Charkhan/wild, with: characters, units: [Megda Sheels]}, refused: 11.0}
  - do: {type: search, at: Rhexia/wild, with: military}
    cases: [11.0]
    expect: {event: {kind: search, hiding: 3, pieces: [Yaldor, Kogus]}}   # 2 + 3 - 2
