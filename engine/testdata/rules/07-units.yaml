title: Characters are public, and what they hold is not
scenario: varu
position:
  pieces:
    Solvia/urban: [Kogus: {holds: [Scanner]}, Barca: {detected: true}]
steps:
  - expect:
      Kogus: {side: rebel}
      Barca: {side: imperial}
      Tourag: absent
      imperial: {Kogus: {place: Solvia/urban, detected: false, unknown_items: 1}, Scanner: absent}
      spectator: {Kogus: {place: Solvia/urban}, Barca: {detected: true}, Scanner: absent}
      rebel: {Barca: {place: Solvia/urban, detected: true}, Kogus: {holds: [Scanner]}}
    cases: [6.0, 6.1, 6.2]
  - do: {type: move, units: [Barca], to: Solvia/wild}
    refused: {case: 9.0, text: not yours}
---
title: A scenario issues only some of the characters
scenario: egrix
seed: 1
steps:
  - until: {side: rebel, stage: movement}
    expect:
      Boccanegra: {side: rebel}
      Sontag: {side: rebel}
      Frun Sentel: {side: rebel}
      Jon Kidu: {side: imperial, status: active}
      Vans: {side: imperial, status: active}
      Barca: absent
      Kogus: absent
    cases: [6.0]
---
title: Imperial units
scenario: varu
position:
  at: {side: imperial}
  pieces:
    Solvia/urban: [Militia, Patrol, Line]
    Solvia/wild: [Wild 2-1, Urban 1-0]
    Cercis/wild: [Kogus]
variants:
  - title: only mobile Imperial units are face-down
    steps:
      - expect:
          rebel: {Militia: 1, Patrol: absent, Line: absent, face_down: {Solvia/urban: {count: 2, shown: absent}}}
          spectator: {Militia: 1, Line: absent, Wild 2-1: 1, Urban 1-0: 1}
          imperial: {Patrol: 1, Line: 1, Wild 2-1: 1, Urban 1-0: 1}
        cases: [7.21, 7.22, 7.3]
  - title: Militia stay on their planet
    steps:
      - do: {type: move, units: [Militia], to: Horon/liquid}
        refused: 7.21
      - do: {type: move, units: [Militia, Line], to: Horon/liquid}
        refused: 7.21
      - do: {type: move, units: [Militia], to: Solvia/wild}
        expect: {Militia: {place: Solvia/wild}}
        cases: [7.1, 7.21, 9.0]
  - title: mobile units go anywhere in the system, unseen
    steps:
      - do: {type: move, units: [Patrol, Line], to: Horon/liquid}
        expect:
          Horon/liquid: [Patrol, Line]
          no_event: base_fire                                  # both bases are their own
          rebel: {Line: absent, event: {kind: move, pieces: [unknown, unknown]}, face_down: {Horon/liquid: {count: 2}}}
        cases: [7.22, 7.23, 8.0]
  - title: they fight at environ strength, are shown, and are hidden again
    position:
      at: {stage: military_combat}
      pieces: {Solvia/urban: [Militia, Patrol, Line, Wild 2-1, Wild 1-0, Air 1-0]}
    dice: [1, 6]                                               # 1-1: no loss to either side
    steps:
      - do: {type: attack, at: Solvia/urban}
        expect:
          event: {kind: battle, attack: 5, defence: 4, column: "1-1"}   # 1 + 1 + 3 against 2 + 1 + 1
          rebel: {event: {kind: shown, pieces: [Patrol, Line]}, face_down: {Solvia/urban: {count: 2, shown: absent}}}
        cases: [7.0, 7.1, 7.2, 7.22, 7.3]
---
title: Rebel units
scenario: varu
position:
  planets: {Horon: {pdb_up: false}}
  pieces:
    Cercis/wild: [Wild 1-0, Wild 2-1, Kogus]
    Horon/liquid: [Militia]
steps:
  - do: {type: move, units: [Wild 1-0], to: Horon/liquid}
    refused: 7.3
  - do: {type: move, units: [Wild 1-0], to: Cercis/subterranean}
    expect: {Wild 1-0: {place: Cercis/subterranean}}
    cases: [7.3, 7.32]
  - do: {type: move, units: [Wild 2-1], to: Horon/liquid}
    expect: {Wild 2-1: {place: Horon/liquid}, no_event: base_fire}
    cases: [7.23, 7.32, 8.3]
---
title: A unit that comes over to a full environ costs its owner one of his choice
scenario: varu
position:
  at: mission_assignment
  pieces: {Solvia/urban: [Tourag, 3 Wild 2-1, Air 2-1, Militia]}   # size 4
cards: {action: [88]}                                          # urban: letter T
steps:
  - do: {type: assign, mission: subvert_troops, group: [Tourag]}
  - do: {type: draw, number: 1}
  - do: {type: complete, mission: subvert_troops}
    expect: {decision: {side: rebel, kind: losses, case: 9.51, amount: 1}}
    cases: [9.51]
  - do: {type: lose, units: [Air 2-1, Urban 1-0]}
    refused: 9.51
  - do: {type: lose, units: [Air 2-1]}
    expect: {Solvia/urban: [Tourag, 3 Wild 2-1, Urban 1-0]}
    cases: [9.51]
