title: Each kind of combat is announced under its own Case
scenario: backdoor
position:
  at: {side: rebel, stage: space_combat}
  pieces: {Etreg/wild: [Odene]}
variants:
  - title: in orbit
    position: {pieces: {Charkhan/orbit: [Wild 4-3, Line]}}
    steps:
      - {do: {type: attack, at: Charkhan/orbit}, expect: {event: {kind: battle_declared, case: "22.0"}}}
  - title: on a base, whose fall is announced too
    # 9 against a Level 1 base's 4 is 2-1, where a 2 is a loss of 2 and a 6 none to the attacker.
    position: {pieces: {Charkhan/orbit: [3 Wild 4-3]}}
    dice: [2, 6]
    steps:
      - do: {type: attack, at: Charkhan/orbit, choice: pdb}
        cases: [22.22]
        expect:
          event:
            - {kind: battle_declared, case: "22.22", text: attacks the defence base}
            - {kind: pdb, place: Charkhan, level: 1, state: Down}
  - title: an uprising
    position:
      at: {stage: mission_assignment}
      planets: {Quibron: {loyalty: unrest}}
      pieces: {Quibron/wild: [Tourag, Line]}
    cards: {action: [89]}   # wild: R
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: draw
      - do: {type: buy, unit_type: Wild 2-1, at: Quibron/wild}
      - do: end
      - do: {type: attack, at: Quibron/wild}
        expect: {event: {kind: battle_declared, case: "10.7", text: uprising}}
---
title: A sneak attack is announced as one
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Charkhan/wild: [Tourag], Charkhan/air: [Elite Army, Wild 1-0], Trov/urban: [Gelba]}
cards: {action: [72]}
dice: [6, 6]
steps:
  - do: {type: assign, mission: scavenge, group: [Tourag]}
  - do: {type: draw, number: 1}
  - do: {type: commit, choice: sneak_attack, at: Charkhan/air}
    expect: {event: {kind: battle_declared, case: "36.31", text: sneak attack}}
---
title: Units of an earlier combat take no losses in a later one
# Both are 2 against 2, at 1-1 with no shift. A 1 and a 6 cost nobody anything; two 4s cost each side 2.
scenario: egrix
position:
  at: {side: rebel, stage: military_combat}
  pieces:
    Quibron/wild: [2 Urban 1-0, 2 Militia, Odene]
    Charkhan/wild: [Urban 2-1, 2 Patrol]
dice: [1, 6, 4, 4]
steps:
  - do: {type: attack, at: Quibron/wild}
  - do: pass   # no leader
  - do: {type: attack, at: Charkhan/wild}
    cases: [10.3]
    expect: {Charkhan/wild: [], Quibron/wild: [2 Urban 1-0, 2 Militia, Odene]}
---
title: Putting a base Up
scenario: egrix
position:
  at: {turn: 2, side: imperial, stage: movement}
  planets: {Angoff: {pdb_up: false}}
  pieces: {Quibron/wild: [Odene], Charkhan/wild: [Vans]}
steps:
  - {do: {type: put_up, at: Angoff/urban}, refused: {case: 16.16, text: Name a planet}}
  - {do: {type: put_up, at: Quibron}, refused: {case: 16.16, text: already Up}}
  - do: {type: put_up, at: Angoff}
    cases: [16.16]
    expect: {event: {kind: pdb, place: Angoff, level: 2, state: Up}}
---
title: A character combat is announced with its style and its aim
scenario: egrix
position:
  at: {side: rebel, stage: search}
  pieces: {Charkhan/wild: [{Rubel: {detected: true}}, Barca]}
dice: [1]
steps:
  - do: {type: search, at: Charkhan/wild, with: characters, units: [Barca]}
variants:
  - title: a firefight, to capture
    then:
      - do: {type: fight, with: characters, choice: capture, firefight: true}
        cases: [12.31, 12.32]
        expect: {event: {kind: combat, text: "in a firefight, to capture"}}
  - title: hand-to-hand, to kill
    then:
      - do: {type: fight, with: characters, choice: kill}
        expect: {event: {kind: combat, text: "hand-to-hand, to kill"}}
