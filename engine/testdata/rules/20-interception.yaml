title: Interception
scenario: backdoor
position:
  pieces:
    Angoff/urban: [Urban 4-3, Urban 2-3, Wild 2-1, Rayner, Tourag: {holds: [Explorer]}]
    Charkhan/orbit: [Veteran, Patrol, Line]
variants:
  - title: each stack is caught whole, before any raking, while fresh units remain
    dice: [1, 6]
    steps:
      - do: {type: move, units: [Urban 4-3, Wild 2-1, Rayner], to: Charkhan/air}
        expect: {decision: {side: imperial, kind: intercept, place: Charkhan/orbit}}
        cases: [20.0, 20.11, 20.13, 20.4]
      - do: {type: intercept, units: [Patrol]}
        expect:
          Charkhan/interception: [Patrol, Urban 4-3, Wild 2-1, Rayner]
          Charkhan/orbit: [Veteran, Line]
          decision: {side: rebel, kind: move}
          rebel: {Patrol: absent, face_down: {Charkhan/interception: {count: 1}}}
        cases: [20.11, 20.4, 20.42, 20.43]
      - do: {type: move, units: [Urban 2-3], to: Charkhan/orbit}
      - do: {type: intercept, units: [Patrol]}
        refused: 20.44
      - do: {type: intercept, units: [Line]}
        expect: {Charkhan/interception: [Patrol, Line, Urban 4-3, Urban 2-3, Wild 2-1, Rayner]}
        cases: [20.41]
      - do: end
        expect:                                                # 2 + 2 against 3 + 3 + 1: 1-2; Rayner's space Leadership 1
          event: {kind: battle, side: imperial, attack: 4, defence: 7, column: "1-3", modifiers: {22.21: 0}}
        cases: [20.45, 22.0, 22.41]
  - title: declining one stack does not give up the next; survivors stay caught until Orbit Organization
    position: {pieces: {Charkhan/air: [Militia], Charkhan/wild: [Air 2-1]}}
    dice: [1, 6]                                               # 1-1: no losses
    steps:
      - do: {type: move, units: [Urban 2-3], to: Charkhan/orbit}
      - do: pass
      - do: {type: move, units: [Urban 4-3], to: Charkhan/orbit}
      - do: {type: intercept, units: [Veteran]}
        expect: {Charkhan/interception: [Veteran, Urban 4-3], Charkhan/orbit: [Patrol, Line, Urban 2-3]}
        cases: [20.43, 20.47]
      - do: {type: move, units: [Urban 4-3], to: Angoff/orbit}
        refused: 20.4
      - do: end
        expect: {event: {kind: battle_declared, case: 20.45}, no_event: interception, decision: {kind: assault}}
      - do: pass
        expect: {event: {kind: battle, attack: 4, defence: 3}}
        cases: [20.45]
      - until: surface_movement
      - do: {type: move, units: [Urban 4-3], to: Charkhan/air}
        refused: 20.3
        cases: [20.46]
      - do: {type: move, units: [Urban 2-3], to: Charkhan/air}
        expect: {decision: {kind: base_fire}}                  # no interception in this segment
        cases: [20.3, 20.46]
      - do: pass
      - until: reaction
      - do: {type: move, units: [Veteran], to: Charkhan/air}
        refused: 20.8
      - until: mission_assignment
        expect: {Charkhan/interception: [], Charkhan/orbit: [Patrol, Line, Veteran, Urban 4-3]}
        cases: [20.46, 20.9]
  - title: a stack that is let through is then raked
    steps:
      - do: {type: move, units: [Urban 4-3], to: Charkhan/air}
      - do: pass
        expect: {decision: {kind: base_fire}}
        cases: [20.13, 20.43]
  - title: any part of the fleet is offered
    steps:
      - do: {type: move, units: [Urban 4-3], to: Charkhan/orbit}
        expect:
          decision: {offers: [{type: intercept, units: [Line]}, {type: intercept, units: [Veteran, Patrol]}, pass]}
        cases: [20.42]
  - title: going up, the rake comes first
    position: {pieces: {Charkhan/air: [Air 4-3]}}
    steps:
      - do: {type: move, units: [Air 4-3], to: Angoff/urban}
        expect: {decision: {kind: base_fire}}
        cases: [20.13]
      - do: pass
      - do: {type: intercept, units: [Veteran, Patrol, Line]}
        expect: {Charkhan/interception: [Veteran, Patrol, Line, Air 4-3]}
        cases: [20.0, 20.11, 20.42]
  - title: a stack can be caught before it leaves its orbit
    position: {pieces: {Charkhan/orbit: [Veteran, Air 4-3]}}
    steps:
      - do: {type: move, units: [Air 4-3], to: Orning/orbit}
      - do: {type: intercept, units: [Veteran]}
        expect: {Air 4-3: {place: Charkhan/interception}, no_event: hyperjump}
        cases: [20.12]
  - title: units that stay can be caught as the segment ends, with their leader
    position: {pieces: {Charkhan/orbit: [Veteran, Air 4-3, Ly Mantok: {military: true, holds: [Sloop]}]}}
    dice: [1, 6]                                               # 1-3: a loss of 3 cannot take the Veteran
    steps:
      - do: {type: move, units: [Urban 4-3, Rayner], to: Charkhan/orbit}
      - do: pass
      - do: end
      - do: {type: intercept, units: [Veteran]}
        expect: {event: {kind: interception, intercepted: [Air 4-3, Ly Mantok, Sloop]}, Rayner: {place: Charkhan/orbit}, decision: {kind: assault}}
        cases: [20.4]
      - do: pass
        expect: {event: {kind: battle, defence: 3, modifiers: {Mantok: -2}}}
        cases: [22.41]
      - until: character_movement
      - do: {type: move, units: [Ly Mantok, Sloop], to: Angoff/urban}
        refused: 20.46
  - title: a Suicide Squad or a load intercepts only with others
    position: {pieces: {Charkhan/orbit: [Suicide Squad, Line, Militia: {loaded_on: Line}, Patrol, Barca]}}
    steps:
      - do: {type: move, units: [Urban 4-3], to: Charkhan/orbit}
      - do: {type: intercept, units: [Suicide Squad]}
        refused: 20.44
      - do: {type: intercept, units: [Militia]}
        refused: 20.44
      - do: {type: intercept, units: [Barca]}
        refused: 20.44
      - do: {type: intercept, units: [Suicide Squad, Line, Barca]}
        expect: {Charkhan/interception: [Urban 4-3, Suicide Squad, Line, Militia, Barca], Charkhan/orbit: [Patrol]}
        cases: [20.44]
  - title: the Empire is asked even if its face-down unit cannot intercept
    position: {pieces: {Charkhan/orbit: [Suicide Squad]}}
    steps:
      - do: {type: move, units: [Urban 4-3], to: Charkhan/orbit}
        expect: {decision: {side: imperial, kind: intercept, options: 1, forced: false}}
        cases: [20.44]
  - title: ships are never intercepted
    position: {at: character_movement}
    steps:
      - do: {type: move, units: [Tourag, Explorer], to: Charkhan/orbit}
        expect: {Tourag: {place: Charkhan/orbit}, decision: {side: rebel}, no_event: detection}
        cases: [20.2, 20.46, 20.7]
---
title: An Atrocity unit does not intercept alone
scenario: campaign
position:
  at: interplanetary_movement
  base: Charkhan
  pieces: {Quibron/orbit: [Peacemaker, Line], Angoff/orbit: [Wild 2-3], Angoff/urban: [Kogus]}
steps:
  - do: {type: move, units: [Wild 2-3], to: Quibron/orbit}
  - do: {type: intercept, units: [Peacemaker]}
    refused: 20.44
  - do: {type: intercept, units: [Peacemaker, Line]}
    hold: true
    expect: {Quibron/interception: [Peacemaker, Line, Wild 2-3]}
    cases: [20.44]
