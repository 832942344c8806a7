title: Only the controller of an Up base uses it
scenario: varu
position:
  pieces:
    Cercis/wild: [Wild 2-1, Kogus, Explorer, Zina Adora]
variants:
  - title: an Up base detects and fires
    dice: [5]                                                  # Evasion 3 + 4 = 7, Level 1: D
    steps:
      - do: {type: move, units: [Kogus, Explorer], to: Horon/liquid}
        expect: {event: {kind: detection, place: Horon, result: detected}, Kogus: {detected: true}}
        cases: [8.0, 8.2]
      - do: {type: move, units: [Wild 2-1], to: Horon/liquid}
        expect: {decision: {side: imperial, kind: base_fire, place: Horon}}
        cases: [8.2]
  - title: a Down base does neither, and keeps its level
    position: {planets: {Solvia: {pdb_up: false}}}
    steps:
      - do: {type: move, units: [Kogus, Explorer], to: Solvia/wild}
        expect: {no_event: detection, Kogus: {place: Solvia/wild, detected: false}}
        cases: [8.3, 9.32]
      - do: {type: move, units: [Wild 2-1], to: Solvia/wild}
        expect: {Wild 2-1: {place: Solvia/wild}, Solvia: {pdb_level: 2, pdb_up: false}, decision: {side: rebel}}
        cases: [8.3, 8.13]
  - title: nobody uses the base of a planet in rebellion
    position:
      planets: {Solvia: {state: rebellion}}
      pieces: {Solvia/urban: [Line, Gelba, Imperial Spaceship]}
    steps:
      - do: {type: move, units: [Kogus, Explorer], to: Solvia/wild}
        expect: {no_event: detection, Solvia: {controller: nobody, pdb_up: true}}
        cases: [8.33]
      - do: {type: move, units: [Wild 2-1], to: Solvia/wild}
        expect: {Wild 2-1: {place: Solvia/wild}, decision: {side: rebel}}
        cases: [8.33]
      - until: {side: imperial, stage: movement}
      - do: {type: move, units: [Line], to: Horon/liquid}
        expect: {Line: {place: Horon/liquid}, decision: {side: imperial, kind: move}}
        cases: [8.33]
  - title: the Rebel uses a base that he has taken over
    position:
      at: {side: imperial}
      pieces: {Solvia/urban: [Line, Gelba, Imperial Spaceship]}
    dice: [2]                                                  # Evasion 1 + 2 = 3, Level 1: D
    steps:
      - do: {type: move, units: [Gelba, Imperial Spaceship], to: Cercis/wild}
        expect: {event: {kind: detection, place: Cercis, column: "3", result: detected}}
        cases: [8.0, 8.33]
      - do: {type: move, units: [Line], to: Cercis/wild}
        expect: {decision: {side: rebel, kind: base_fire, place: Cercis}}
        cases: [8.33]
  - title: the controller puts a base Up, and cannot raise it
    position: {planets: {Cercis: {pdb_up: false}, Horon: {pdb_up: false}}}
    steps:
      - do: {type: put_up, at: Horon}
        refused: 15.6
        cases: [8.32]
      - do: {type: upgrade, at: Cercis}
        refused: 4.0
        cases: [8.13]
      - do: {type: put_up, at: Cercis}
        expect: {Cercis: {pdb_up: true, pdb_level: 1}}
        cases: [8.13, 8.32]
---
title: A Locals Raid puts a base Down
scenario: varu
position:
  at: mission_assignment
  pieces: {Solvia/wild: [Tourag]}
cards: {action: [70]}
steps:
  - do: {type: assign, mission: diplomacy, group: [Tourag]}
  - do: {type: draw, number: 1}
    expect: {Solvia: {pdb_up: false, pdb_level: 2}}
    cases: [8.31]
---
title: At the Province level a base is put Up for a Force Point
scenario: backdoor
position:
  planets: {Lysenda: {pdb_up: false}}
  pieces: {Angoff/urban: [Kogus, Urban 2-1], Orning/wild: [Line]}
variants:
  - title: not for nothing
    position: {at: {turn: 2, side: imperial, stage: interplanetary_movement}}
    steps:
      - do: {type: put_up, at: Lysenda}
        refused: 28.13
        cases: [8.32]
  - title: one of the turn's five points
    position: {at: {turn: 2, side: imperial, stage: reinforcement}}
    steps:
      - do: {type: put_up, at: Lysenda}
        expect: {Lysenda: {pdb_up: true, pdb_level: 1}, decision: {amount: 4}}
        cases: [8.32]
