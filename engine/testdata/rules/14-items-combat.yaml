title: Possessions in combat
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Charkhan/air: [Odene Hobar]}
cards: {action: [74]}   # The Snow Giant: 6 and 4. Rayner's Combat is 5.
steps:
  - do: {type: assign, mission: diplomacy, group: [Rayner]}
  - do: draw
variants:
  - title: the rifle counts from when it is shown, as often as wanted
    position: {pieces: {Quibron/wild: [Rayner: {holds: [Rifle]}, Kogus: {holds: [Blade]}]}}
    dice: [1, 6, 1, 6, 1, 6]
    then:
      - {do: {type: use, item: Blade, number: 2}, refused: 14.2}
      - do: {type: defend, active: [Rayner]}
        cases: [14.2]
        expect: {event: {kind: combat_round, defence: 5}, imperial: {Rifle: absent}}
      - {do: {type: show, item: Rifle}, cases: [14.2], expect: {imperial: {Rifle: {holder: Rayner}}}}
      - {do: {type: show, item: Rifle}, refused: 14.2}
      - {do: {type: defend, active: [Rayner]}, cases: [12.41, 14.4], covers: [Rifle#1], expect: {event: {kind: combat_round, defence: 6}}}
      - {do: {type: defend, active: [Rayner]}, cases: [14.21], expect: {event: {kind: combat_round, defence: 6}, no_event: wear}}
  - title: the blade serves for one round, and returns to the deck
    position: {pieces: {Quibron/wild: [Rayner: {holds: [Blade]}]}}
    dice: [1, 6, 1, 6]
    then:
      - {do: {type: use, item: Blade, number: 1}, refused: 14.27}
      - {do: {type: use, item: Blade, number: 3}, refused: 14.2}
      - {do: {type: use, item: Blade, number: 2}, cases: [14.23, 14.24], expect: {Blade: absent, imperial: {event: {kind: used, pieces: [Blade]}}}}
      - {do: {type: defend, active: [Rayner]}, covers: [Blade#2], expect: {event: {kind: combat_round, defence: 8}}}
      - {do: {type: defend, active: [Rayner]}, expect: {event: {kind: combat_round, defence: 5}}}
  - title: the drug adds Combat
    position: {pieces: {Quibron/wild: [Rayner: {holds: [Drug]}]}}
    dice: [1, 6]
    then:
      - do: {type: use, item: Drug, number: 1}
      - {do: {type: choose, number: Combat}, cases: [14.23], expect: {Drug: absent}}
      - {do: {type: defend, active: [Rayner]}, covers: [Helian Drug], expect: {event: {kind: combat_round, defence: 7}}}
  - title: or Endurance
    position: {pieces: {Quibron/wild: [Rayner: {wounds: 3, holds: [Drug]}]}}
    dice: [6, 6, 1, 6]
    then:
      - do: {type: use, item: Drug, number: 1}
      - do: {type: choose, number: Endurance}
      - {do: {type: defend, active: [Rayner]}, covers: [Helian Drug], expect: {Rayner: {wounds: 6, status: active}}}
      - {do: {type: defend, active: [Rayner]}, expect: {Rayner: {status: dead}}}
  - title: the shield takes 1 off a result before a firefight doubles it
    position: {pieces: {Quibron/wild: [Rayner: {holds: [Shield]}]}}
    cards: {action: [91]}   # Saurians: 5 and 4
    dice: [6, 4]            # On 0: 2 to the defenders, 1 to the attacker
    then:
      - do: {type: show, item: Shield}
      - do: {type: defend, active: [Rayner]}
        covers: [Shield]
        expect: {Rayner: {wounds: 2}, fight: {wounds: 2}}
  - title: the Scrambler halves irate locals, rounding down (R93), and works on after a 2
    position: {pieces: {Quibron/wild: [Rayner: {holds: [Scrambler]}]}}
    cards: {action: [91]}
    dice: [2]
    then:
      - do: {type: use, item: Scrambler, number: 2}
        cases: [14.22]
        covers: [Scrambler#2]
        expect: {fight: {strength: 2, endurance: 4}, Scrambler: {damaged: false, holder: Rayner}}
      - {do: {type: use, item: Scrambler, number: 2}, refused: 14.2}
  - title: but not a creature
    position: {pieces: {Quibron/wild: [Rayner: {holds: [Scrambler]}]}}
    then:
      - {do: {type: use, item: Scrambler, number: 2}, refused: 14.4}
  - title: Norrocks fights for a whole combat, and then may break
    position: {pieces: {Quibron/wild: [Rayner: {holds: [Norrocks]}]}}
    dice: [1, 1, 1, 1, 6]
    then:
      - {do: {type: use, item: Norrocks, number: 3}, refused: 14.24}
      - do: {type: use, item: Norrocks, number: 1}
      - {do: {type: defend, active: [Rayner]}, cases: [14.3], covers: [Norrocks#1], expect: {event: {kind: combat_round, defence: 7}}}
      - do: {type: defend, active: [Rayner]}
        cases: [14.22, 14.24]
        expect: {event: [{kind: combat_round, defence: 7}, {kind: wear, result: broken}], Norrocks: absent}
  - title: Norrocks takes one wound, and leaves the game
    position: {pieces: {Quibron/wild: [Rayner: {holds: [Norrocks]}]}}
    dice: [6, 6, 6, 6]
    then:
      - {do: {type: defend, active: [Rayner]}, expect: {decision: {kind: wounds, amount: 2}}}
      - do: {type: use, item: Norrocks, number: 3}
        cases: [14.24]
        covers: [Norrocks#3]
        expect: {Rayner: {wounds: 1}, Norrocks: {status: removed}}
      - {do: {type: defend, active: [Rayner]}, expect: {Rayner: {wounds: 3}}}
  - title: its Combat goes with it (R121)
    position: {pieces: {Quibron/wild: [Rayner: {holds: [Norrocks]}]}}
    dice: [6, 6, 1, 6, 1]
    then:
      - do: {type: use, item: Norrocks, number: 1}
      - do: {type: defend, active: [Rayner]}
      - do: {type: use, item: Norrocks, number: 3}
      - {do: {type: defend, active: [Rayner]}, covers: [Norrocks#1], expect: {event: {kind: combat_round, defence: 5}, Rayner: {wounds: 0}}}
      - {do: {type: defend, active: [Rayner], break_off: all}, expect: {fight: absent, no_event: wear}}
  - title: any unknown card is asked about, so that asking tells nothing (R92)
    position: {pieces: {Quibron/wild: [Rayner: {holds: [Medi-kit]}]}}
    dice: [6, 6]
    then:
      - {do: {type: defend, active: [Rayner]}, cases: [14.2], expect: {Rayner: {wounds: 0}, waiting_for: rebel}}
  - title: the Charsot cancels surprise, but not the ban on breaking off
    position: {pieces: {Angoff/urban: [Rayner: {holds: [Charsot]}]}}
    cards: {action: [68]}   # The Laboroid: 3, and two columns of surprise
    dice: [1, 6]
    then:
      - do: {type: show, item: Charsot}
      - {do: {type: defend, active: [Rayner], break_off: all}, refused: 13.45}
      - {do: {type: defend, active: [Rayner]}, covers: [Charsot#2], expect: {event: {kind: combat_round, column: "-3..-2"}}}
---
title: Norrocks does not join an attack
scenario: egrix
position:
  at: {side: imperial, stage: search}
  pieces: {Charkhan/wild: [Redjac: {detected: true}, Rayner: {holds: [Norrocks, Blade, {Shield: {shown: true}}]}]}
dice: [1, 1, 1]
steps:
  - do: {type: search, at: Charkhan/wild, with: characters, units: [Rayner]}
  - {do: {type: use, item: Norrocks, number: 1}, refused: 14.3}
  - do: {type: use, item: Blade, number: 2}
  - do: {type: fight, with: characters, choice: kill}
  # 8 - 6 = +2: the defender's 1 is 2 wounds, less 1 for the shield.
  - do: {type: defend, active: [Redjac]}
    cases: [12.11]
    covers: [Blade#2, Shield]
    expect: {event: {kind: combat_round, attack: 8, attacker_wounds: 1}}
---
title: Possessions against a search
scenario: egrix
position:
  at: {side: rebel, stage: search}
  # Hiding Value 1 + 3 - 1 = 3
  pieces: {Charkhan/wild: [3 Line, Barca, Agan Rafa: {detected: true, holds: [Scanner, Scrambler]}]}
variants:
  - title: the Scanner hides from units only
    dice: [6, 6]
    steps:
      - {do: {type: search, at: Charkhan/wild, with: military}, cases: [14.2], expect: {decision: {side: rebel, kind: declare}}}
      - do: {type: show, item: Scanner}
      - {do: pass, cases: [11.0, 14.4], covers: [Scanner#2], expect: {event: {kind: search, hiding: 5}}}
      - do: {type: search, at: Charkhan/wild, with: characters, units: [Barca]}
      - {do: pass, covers: [Scanner#2], expect: {event: {kind: search, hiding: 3}}}
  - title: the Scrambler hides from one search, and is lost on a 3
    dice: [3, 6, 6]
    steps:
      - do: {type: search, at: Charkhan/wild, with: military}
      - {do: {type: use, item: Scrambler, number: 1}, cases: [14.22], expect: {Scrambler: absent}}
      - {do: pass, covers: [Scrambler#1], expect: {event: {kind: search, hiding: 7}}}
      - do: {type: search, at: Charkhan/wild, with: characters, units: [Barca]}
      - {do: pass, expect: {event: {kind: search, hiding: 3}}}
---
title: Who is spared an event
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
variants:
  - title: the Charsot keeps off a creature of Intelligence, every time
    position: {pieces: {Tiglyf/urban: [Rayner: {holds: [{Charsot: {shown: true}}]}]}}
    cards: {action: [68, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - {do: &one {type: draw, number: 1}, covers: [Charsot#3], expect: &spared {event: event_ignored, no_event: combat}}
      - {do: *one, expect: *spared}
  - title: Norrocks keeps off the first creature, and is kept for repair on a 6
    position: {pieces: {Quibron/wild: [Rayner: {holds: [Norrocks]}]}}
    cards: {action: [74]}
    dice: [6]
    steps:
      - {do: {type: use, item: Norrocks, number: 2}, refused: 14.3}
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - do: {type: use, item: Norrocks, number: 2}
      - {do: *one, covers: [Norrocks#2], expect: *spared}
      - {cases: [14.22, 27.0], expect: {Norrocks: {damaged: true, holder: Rayner}}}
  - title: it waits for a real attack, robots included, and stops only one
    position: {pieces: {Tamset/wild: [Odene], Adare/wild: [Rayner: {holds: [Norrocks]}]}}
    cards: {action: [75, 95]}
    dice: [5]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - do: {type: use, item: Norrocks, number: 2}
      - {do: *one, covers: [Norrocks#2], expect: {event: [event_ignored, {kind: wear, result: works}]}}
      - {do: *one, expect: {fight: {creature: sentry_robot_pair}}}
  - title: it is not used up where there is no creature
    position: {pieces: {Adare/wild: [Rayner: {holds: [Norrocks]}]}}
    cards: {action: [74]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - do: {type: use, item: Norrocks, number: 2}
      - {do: *one, expect: {no_event: [event_ignored, wear]}}
  - title: the android saves a Diplomacy once
    position: {pieces: {Adare/wild: [Agan Rafa: {holds: [{Android: {shown: true}}]}]}}
    cards: {action: [81, 90]}   # a dispute, which Diplomacy 0 + 1 cannot settle; a blunder
    steps:
      - do: {type: assign, mission: diplomacy, group: [Agan]}
      - {do: *one, covers: [Android#2], expect: {event: event_ignored, no_event: mission_aborted}}
      - {do: *one, expect: {event: mission_aborted}}
  - title: it is not spent on a dispute that would abort nothing
    position: {pieces: {Adare/wild: [Frun Sentel: {holds: [{Android: {shown: true}}]}]}}
    cards: {action: [81, 90]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Frun]}
      - {do: *one, expect: {no_event: [event_ignored, mission_aborted]}}
      - {do: *one, covers: [Android#2], expect: {event: event_ignored, Adare: {loyalty: loyal}}}
  - title: robots never attack Yarro Latac
    position: {pieces: {Adare/wild: [Yarro, Rayner]}}
    cards: {action: [75, 95]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Yarro, Rayner]}
      - {do: *one, covers: [Yarro Latac#2], expect: *spared}
      - {do: *one, expect: *spared}
  - title: but a creature does
    position: {pieces: {Quibron/wild: [Yarro]}}
    cards: {action: [75]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Yarro]}
      - {do: *one, expect: {fight: {creature: snow_giant}}}
  - title: and they attack another group
    position: {pieces: {Adare/wild: [Yarro, Rayner]}}
    cards: {action: [75]}
    picks: [Rayner]
    steps:
      - do: {type: assign, mission: gather_information, group: [Yarro]}
      - do: {type: assign, mission: diplomacy, group: [Rayner]}
      - {do: *one, expect: {fight: {creature: sentry_robot}}}
  - title: Professor Mareg avoids the first creature in the wild
    position: {pieces: {Quibron/wild: [Mareg]}}
    cards: {action: [74, 75]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Mareg]}
      - {do: *one, covers: [Mareg#1], expect: *spared}
      - {do: *one, expect: {fight: {creature: snow_giant}}}
  - title: or the first robot
    position: {pieces: {Adare/wild: [Mareg]}}
    cards: {action: [75]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Mareg]}
      - {do: *one, expect: *spared}
  - title: but none in a city
    position: {pieces: {Adare/urban: [Mareg]}}
    cards: {action: [68]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Mareg]}
      - {do: *one, expect: {fight: {creature: zernipak}}}
  - title: locals never attack Oneste Woada, though creatures do
    position: {pieces: {Adare/urban: [Oneste, Rayner]}}
    cards: {action: [71, 72, 68]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Oneste, Rayner]}
      - {do: *one, covers: [Oneste Woada#1], expect: *spared}
      - {do: *one, expect: *spared}
      - {do: *one, expect: {fight: {creature: zernipak}}}
---
title: A character who lives by the drug dies when it wears off
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Charkhan/air: [Odene Hobar], Quibron/wild: [Zina: {holds: [Drug]}]}
cards: {action: [74]}
dice: [4, 6, 1]   # The Snow Giant deals two wounds on +4..+6; she breaks off
steps:
  - do: {type: assign, mission: diplomacy, group: [Zina]}
  - do: {type: use, item: Drug, number: 1}
  - do: {type: choose, number: Endurance}
  - do: draw
  - do: {type: defend, active: [Zina]}
  - do: {type: defend, active: [Zina], break_off: all}
  - do: stop
  - {until: {turn: 2, side: rebel, stage: movement}, cases: [14.4], expect: {Zina: {status: active, wounds: 2}}}
  - {until: mission_assignment, cases: [14.4, 12.73], expect: {Zina: {status: dead}}}
---
title: Norrocks takes the only wound
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Quibron/wild: [Rayner: {holds: [Norrocks, Blade]}]}
cards: {action: [74]}
dice: [3, 6]
steps:
  - do: {type: assign, mission: diplomacy, group: [Rayner]}
  - do: draw
  - do: {type: defend, active: [Rayner]}
  - {do: {type: use, item: Norrocks, number: 3}, covers: [Norrocks#3], expect: {Rayner: {wounds: 0}, decision: {kind: defend, amount: 2}}}
---
title: A disabled character who is attacked alone is active all the same (R122)
scenario: egrix
position:
  at: {side: rebel, stage: movement}
  pieces: {Charkhan/wild: [Agan: {holds: [Cervac]}, Gelba: {detected: true}]}
dice: [1, 1, 1, 6]
steps:
  - do: {type: use, item: Cervac, number: 2}
  - do: {type: choose, number: Search Phase of the Imperial}
  - until: {side: imperial, stage: search}
  - do: {type: search, at: Charkhan/wild, with: characters, units: [Agan]}
  - do: {type: fight, with: characters, choice: kill}
  - {do: {type: defend, active: [Gelba]}, cases: [12.4], expect: {event: {kind: combat_round, attack: 5, defence: 3}}}
