title: Combats that events begin
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Quibron/wild: [Odene Hobar]}
variants:
  - title: a creature attacks one group at once, hand-to-hand and to kill
    position: {pieces: {Quibron/wild: [Odene Hobar, Rayner]}}
    cards: {action: [74]}
    picks: [Rayner]
    steps:
      - do: {type: assign, mission: diplomacy, group: [Odene]}
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - do: draw
        cases: [12.1, 12.13, 12.2, 12.31, 12.32]
        expect:
          fight: {foe: creature, creature: snow_giant, strength: 6, endurance: 4, firefight: false, capture: false}
          event: {kind: combat, pieces: [Rayner]}
  - title: irate Saurians in the wild fight a firefight, to kill
    cards: {action: [91]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Odene]}
      - do: draw
        cases: [12.1, 12.14, 12.17, 12.31, 12.32]
        expect: {fight: {foe: locals, name: irate Saurians, strength: 5, endurance: 4, firefight: true, capture: false}}
  - title: irate Ursi fight hand-to-hand
    scenario: campaign
    position: {pieces: {Lysenda/wild: [Rayner]}}
    cards: {action: [91]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Rayner]}
      - do: draw
        cases: [12.14, 12.17, 12.31]
        expect: {fight: {name: irate Ursi, strength: 7, endurance: 6, firefight: false}}
  - title: a combat stops after 100 rounds (R33)
    # A creature that cannot be fought off meets a character who cannot be killed.
    sql:
      - UPDATE creatures SET endurance = NULL, break_off = 'never', combat = 0 WHERE key = 'snow_giant'
      - UPDATE character_cards SET combat = 9 WHERE id = 5
    cards: {action: [74]}
    dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
           1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
           1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
           1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    steps:
      - do: {type: assign, mission: diplomacy, group: [Odene]}
      - do: draw
        cases: [12.0]
        expect: {event: [{kind: combat_round, round: 100}, {kind: combat_over, result: over}], fight: absent}
---
title: A group is found when its Coup is exposed
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Quibron/wild: [Odene Hobar]}
cards: {action: [94]}   # urban: on a 4-6 the group is found
dice: [4]
steps:
  - do: {type: assign, mission: coup, group: [Rayner]}
  - do: draw
variants:
  - title: the enemy must attack, with one force or the other
    position: {pieces: {Angoff/urban: [Rayner, Line, Telmen]}}
    then:
      - cases: [12.15, 11.13]
        expect: {no_event: search, decision: {side: imperial, offers: [{type: fight, with: squad}, {type: fight, with: characters}]}}
      - {do: pass, refused: 12.15}
      - do: {type: fight, with: characters, choice: kill}
        cases: [12.15]
        covers: [Telmen]
        expect: {fight: {foe: characters, strength: 4}}
  - title: characters alone send no squad
    position: {pieces: {Angoff/urban: [Rayner, Telmen]}}
    then:
      - {cases: [12.15], expect: {decision: {kind: engage, not_offered: {type: fight, with: squad}}}}
  - title: units alone send only a squad
    position: {pieces: {Angoff/urban: [Rayner, Line]}}
    then:
      - {cases: [12.15], expect: {decision: {kind: engage, not_offered: {type: fight, with: characters}}}}
  - title: with no enemy there it is not found
    position: {pieces: {Angoff/urban: [Rayner]}}
    then:
      - {cases: [12.15], expect: {no_event: combat, decision: {side: rebel, kind: missions}}}
---
title: A failed plot captures only where the enemy is
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Quibron/wild: [Odene Hobar]}
cards: {action: [93]}   # urban: on a 5-6 the group is captured
dice: [5]
steps:
  - do: {type: assign, mission: coup, group: [Rayner]}
  - do: draw
variants:
  - title: nobody
    position: {pieces: {Angoff/urban: [Rayner]}}
    then: [{cases: [12.87], expect: {Rayner: {captured: false}, no_event: captured}}]
  - title: a unit
    position: {pieces: {Angoff/urban: [Rayner, Militia]}}
    then: [{cases: [12.87], expect: {Rayner: {captured: true}}}]
  - title: two characters, of whom one must guard
    position: {pieces: {Angoff/urban: [Rayner, Gelba, Telmen]}}
    then:
      - {cases: [12.87, 12.81], expect: {Rayner: {captured: true}, decision: {side: imperial, kind: guard, options: 2}}}
      - {do: {type: guard, units: [Rayner]}, refused: 12.81}
      - {do: {type: guard, units: [Rayner], target: Telmen}, cases: [12.81], expect: {Rayner: {guard: Telmen}}}
---
title: Prisoners
scenario: egrix
position:
  at: {side: imperial, stage: movement}
  planets: {Charkhan: {pdb_up: false}}
  pieces:
    Quibron/wild: [Odene Hobar]
    Charkhan/wild: [Line, Telmen, Gelba, Tourag: {captured: true, guard: Telmen}, Zina: {captured: true, guard: Telmen}]
variants:
  - title: they go with their guard, and never alone
    steps:
      - {do: {type: move, units: [Tourag], to: Charkhan/air}, refused: 12.81}
      - {do: {type: move, units: [Gelba, Tourag], to: Charkhan/air}, refused: 12.81}
      - do: {type: move, units: [Telmen], to: Charkhan/air}
        cases: [12.81]
        expect: {Charkhan/air: [Telmen, Tourag, Zina]}
  - title: they change hands within the environ while their captor moves
    position: {pieces: {Angoff/urban: [Saytar]}}
    steps:
      - {do: {type: guard, units: [Tourag], target: Saytar}, refused: 12.81}
      - {do: {type: guard, units: [Tourag], target: Telmen}, refused: 12.81}
      - {do: {type: guard, units: [Tourag], target: Zina}, refused: 12.81}
      - {do: {type: guard, units: [Gelba], target: Telmen}, refused: 12.81}
      - {do: {type: guard, units: [Tourag], target: Gelba}, cases: [12.81], expect: {Tourag: {guard: Gelba}, Zina: {guard: Telmen}}}
      - {do: {type: guard, units: [Zina]}, cases: [12.81], expect: {Zina: {guard: absent, captured: true}}}
      - {do: {type: move, units: [Line, Zina], to: Angoff/urban}, cases: [12.81], expect: {Angoff/urban: [Saytar, Line, Zina]}}
  - title: a guard takes no mission
    position: {at: {stage: mission_assignment}}
    steps:
      - {do: {type: assign, mission: diplomacy, group: [Telmen]}, refused: 13.7, cases: [12.81]}
      - {do: {type: assign, mission: diplomacy, group: [Gelba]}, expect: {Gelba: {group: 1}}}
  - title: each takes a passenger place (R36)
    position:
      pieces:
        Charkhan/wild: [Telmen: {holds: [Imperial Spaceship]}, Gelba, Saytar, Tourag: {captured: true, guard: Telmen}, Zina: {captured: true, guard: Telmen}]
    steps:
      - {do: {type: move, units: [Imperial Spaceship, Telmen, Gelba, Saytar], to: Angoff/urban}, refused: 14.5, cases: [12.81, 14.64]}
      - do: {type: move, units: [Imperial Spaceship, Telmen, Gelba], to: Angoff/urban}
        cases: [12.81, 14.5]
        expect: {Angoff/urban: [Imperial Spaceship, Telmen, Gelba, Tourag, Zina]}
  - title: one left alone goes free
    position: {pieces: {Charkhan/wild: [Line, Tourag: {captured: true}]}}
    steps:
      - do: {type: move, units: [Line], to: Charkhan/air}
        cases: [12.82]
        expect: {Tourag: {status: active, place: Charkhan/wild}, event: {kind: freed, case: 12.82}}
  - title: one that the units leave passes to a character there (R37)
    position: {pieces: {Charkhan/wild: [Line, Gelba, Tourag: {captured: true, guard: units}]}}
    steps:
      - do: {type: move, units: [Line], to: Charkhan/air}
        cases: [12.82]
        expect: {Tourag: {captured: true, guard: Gelba}}
  - title: a mission frees one
    position:
      at: {side: rebel, stage: mission_assignment}
      pieces: {Charkhan/wild: [Line, Rayner, Tourag: {captured: true}]}
    cards: {action: [83]}   # wild: F
    steps:
      - do: {type: assign, mission: free_prisoners, group: [Rayner]}
      - do: draw
      - {do: {type: complete, mission: free_prisoners}, cases: [12.82], expect: {Tourag: {status: active}}}
  - title: one dies with the ship that carries him
    position:
      at: {side: rebel}
      pieces: {Charkhan/wild: [Zina: {holds: [Galactic Freighter]}, Gelba: {captured: true}]}
    dice: [4]   # Evasion 1, and two left for Angoff's base: eliminated
    steps:
      - do: {type: move, units: [Galactic Freighter, Zina], to: Angoff/urban}
        cases: [12.82, 14.54]
        expect: {Gelba: {status: dead}, Zina: {status: dead}, Galactic Freighter: gone}
---
title: A guard who is captured loses his prisoner
scenario: egrix
position:
  at: {side: rebel, stage: search}
  pieces: {Quibron/wild: [Odene Hobar], Charkhan/wild: [Line, Agan Rafa: {detected: true}, Gelba: {captured: true}]}
dice: [1, 3, 6]
steps:
  - do: {type: search, at: Charkhan/wild, with: military}
  - do: {type: fight, with: squad, choice: capture}
  - do: {type: defend, active: [Agan Rafa]}
    cases: [12.82]
    expect: {Agan Rafa: {captured: true}, Gelba: {status: active, guard: absent}}
---
title: A prisoner in space changes hands only when he must
scenario: orlog
position:
  at: {side: imperial, stage: character_movement}
  pieces:
    Icid/wild: [Odene Hobar]
    Orlog/orbit: [Telmen, Gelba, Imperial Spaceship, Tourag: {captured: true, guard: Telmen}]
steps:
  - {do: {type: guard, units: [Tourag], target: Gelba}, refused: 12.81}
