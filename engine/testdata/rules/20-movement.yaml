# Angoff is the Rebel's. Etreg's and Pronox's bases are Level 0; Charkhan's and Lysenda's Level 1; Quibron's Level 2.
title: The three movement segments
scenario: backdoor
position:
  planets: {Charkhan: {pdb_up: false}}
  pieces:
    Angoff/urban: [Urban 2-3, Kogus, Tourag: {holds: [Solar Merchant]}]
    Charkhan/air: [Air 2-3, Air 1-0, Rayner]
    Charkhan/orbit: [Wild 4-3]
variants:
  - title: the Interplanetary Segment
    steps:
      - do: {type: move, units: [Air 2-3], to: Charkhan/wild}
        refused: 20.1
      - do: {type: move, units: [Tourag, Solar Merchant], to: Charkhan/wild}
        refused: 20.1
      - do: {type: move, units: [Air 2-3], to: Charkhan/orbit}
        expect: {Air 2-3: {place: Charkhan/orbit}}
        cases: [20.1, 20.11]
      - do: {type: move, units: [Air 2-3], to: Angoff/orbit}
        refused: 20.0
      - do: {type: move, units: [Wild 4-3], to: Charkhan/wild}
        expect: {Wild 4-3: {place: Charkhan/wild}}
        cases: [20.1, 20.12]
      - do: {type: move, units: [Urban 2-3, Kogus], to: Charkhan/air}
        expect: {Kogus: {place: Charkhan/air, military: true}, no_event: [hyperjump, rake]}
        cases: [20.1, 20.11, 20.65, 21.12]
      - until: character_movement
      - do: {type: move, units: [Kogus], to: Charkhan/wild}
        refused: {case: 20.2, text: already moved}
  - title: from orbit to another orbit, or on down
    steps:
      - expect: {decision: {offers: {type: move, units: [Wild 4-3], to: Angoff/orbit}}}
      - do: {type: move, units: [Wild 4-3], to: Angoff/urban}
        expect: {Wild 4-3: {place: Angoff/urban}}
        cases: [20.12]
  - title: the Character Segment
    position: {at: character_movement}
    steps:
      - do: {type: move, units: [Air 2-3, Rayner], to: Charkhan/wild}
        refused: 20.2
      - do: {type: move, units: [Rayner], to: Charkhan/orbit}
        refused: 9.56
      - do: {type: move, units: [Rayner], to: Charkhan/wild}
        expect: {Rayner: {place: Charkhan/wild}}
        cases: [20.2]
      - do: {type: move, units: [Tourag, Kogus, Solar Merchant], to: Charkhan/orbit}
        expect: {Kogus: {place: Charkhan/orbit, aboard: Solar Merchant, military: false, detected: false}}
        cases: [20.2, 20.9]
  - title: the Surface Segment, even for units that have moved
    steps:
      - do: {type: move, units: [Urban 2-3, Kogus], to: Charkhan/orbit}
      - until: surface_movement
      - do: {type: move, units: [Air 2-3], to: Charkhan/orbit}
        refused: 20.3
      - do: {type: move, units: [Air 2-3], to: Angoff/urban}
        refused: 20.3
      - do: {type: move, units: [Rayner], to: Charkhan/wild}
        refused: 20.3
      - do: {type: move, units: [Urban 2-3, Kogus], to: Charkhan/wild}
      - do: {type: move, units: [Air 1-0, Rayner], to: Charkhan/wild}
        expect: {Charkhan/wild: {Urban 2-3: 1, Air 1-0: 1, Kogus: 1, Rayner: 1}}
        cases: [20.3]
      - do: {type: move, units: [Air 1-0], to: Charkhan/air}
        refused: {case: 20.3, text: already moved}
      - do: {type: move, units: [Wild 4-3], to: Charkhan/wild}   # size 3
      - do: {type: move, units: [Air 2-3], to: Charkhan/wild}
        refused: 9.5
        cases: [20.91]
  - title: the last unit to leave an orbit takes its characters along
    position: {pieces: {Charkhan/orbit: [Wild 4-3, Sontag]}}
    steps:
      - do: {type: move, units: [Wild 4-3], to: Angoff/orbit}
        expect: {Sontag: {place: Angoff/orbit, military: true}}
        cases: [20.1]
  - title: a character cannot walk out of orbit
    position: {at: character_movement, pieces: {Charkhan/orbit: [Wild 4-3, Sontag]}}
    steps:
      - do: {type: move, units: [Sontag], to: Charkhan/wild}
        refused: 9.56
  - title: stacks and orbits have no size limit, and troops take any number of ships
    position:
      pieces:
        Charkhan/orbit: [7 Wild 2-3, Adam Starlight: {military: true, holds: [Explorer]}, Agan Rafa: {military: true, holds: [Sloop]}]
    steps:
      - do: {type: move, units: [7 Wild 2-3], to: Angoff/urban}   # size 6
        refused: 9.5
      - do: {type: move, units: [7 Wild 2-3, Adam Starlight, Agan Rafa], to: Angoff/orbit}
        expect: {Angoff/orbit: [7 Wild 2-3, Adam Starlight, Agan Rafa, Explorer, Sloop]}
        cases: [20.92, 20.93]
  - title: ships fly singly, and passengers stay aboard
    position:
      at: character_movement
      pieces: {Quibron/orbit: [Adam Starlight: {holds: [Explorer]}, Agan Rafa: {holds: [Sloop]}, Sontag: {aboard: Sloop}]}
    steps:
      - do: {type: move, units: [Adam Starlight, Explorer, Agan Rafa, Sloop], to: Pronox/orbit}
        refused: 9.54
        cases: [20.93, 21.2]
      - do: {type: move, units: [Agan Rafa, Sloop], to: Angoff/urban}
        expect: {Sontag: {place: Angoff/urban, aboard: absent}, Quibron/orbit: [Adam Starlight, Explorer]}
        cases: [20.2, 20.93]
---
title: Transport
scenario: backdoor
position:
  at: {side: imperial}
  pieces:
    Quibron/wild: [Line, Patrol, 2 Militia, Suicide Squad]
    Charkhan/air: [Veteran]
    Orning/wild: [Barca]
    Angoff/urban: [Kogus]
variants:
  - title: a 1-0 unit leaves only as a load
    steps:
      - do: {type: move, units: [Militia], to: Quibron/orbit}
        refused: 20.5
      - do: {type: move, units: [Militia, Line], to: Pronox/orbit}
        refused: 20.5
        cases: [21.23b]
      - do: {type: load, units: [Militia], target: Veteran}
        refused: 20.51
      - do: {type: load, units: [Patrol], target: Line}
        refused: 20.56
      - do: {type: load, units: [Militia], target: Suicide Squad}
        refused: 20.56
      - do: {type: load, units: [Militia], target: Line}
        expect: {1 Militia: {loaded_on: Line}}
        cases: [20.5]
      - do: {type: move, units: [Line], to: Charkhan/orbit}
        expect: {Charkhan/orbit: [Line, Militia], 1 Militia: {loaded_on: Line}}
        cases: [20.5, 20.51]
      - until: mission_assignment
        expect: {Militia@Charkhan/orbit: {loaded_on: Line}}
        cases: [20.52]
  - title: one load each, until it is unloaded
    position: {pieces: {Quibron/wild: [Line, Patrol, Militia: {loaded_on: Line}], Quibron/orbit: [Elite Navy, Militia]}}
    steps:
      - do: {type: move, units: [Militia@Quibron/wild, Patrol], to: Charkhan/orbit}
        refused: 20.51
      - do: {type: load, units: [Militia@Quibron/orbit]}
        refused: 20.53
      - do: {type: load, units: [Militia@Quibron/wild], target: Line}
        refused: 20.56
      - do: {type: load, units: [Militia@Quibron/wild]}
      - do: {type: load, units: [Militia@Quibron/wild]}
        refused: {case: 20.53, text: not loaded}
      - do: {type: move, units: [Line], to: Charkhan/orbit}
        expect: {Quibron/wild: [Patrol, Militia]}
        cases: [20.53]
  - title: a load is unloaded on landing, and not loaded again that turn
    position: {pieces: {Quibron/wild: [Line, Militia: {loaded_on: Line}]}}
    steps:
      - do: {type: move, units: [Line], to: Charkhan/air}
        expect: {Militia: {place: Charkhan/air, loaded: false}}
        cases: [20.53]
      - do: {type: load, units: [Militia], target: Veteran}
        refused: 20.52
  - title: nor by a carrier that has moved, nor in another segment
    position: {pieces: {Quibron/wild: [Line, Militia]}}
    steps:
      - do: {type: move, units: [Veteran], to: Quibron/wild}
      - do: {type: load, units: [Militia], target: Veteran}
        refused: 20.52
      - do: {type: load, units: [Militia], target: Line}
      - until: surface_movement
        expect: {Militia: {loaded: false}}
        cases: [20.53]
      - do: {type: load, units: [Militia], target: Line}
        refused: 20.52
  - title: a load counts for stacking in an environ
    position: {pieces: {Charkhan/wild: [2 Patrol], Quibron/wild: [], Quibron/orbit: [Line, Militia]}}
    steps:
      - do: {type: move, units: [Line], to: Charkhan/wild}     # size 3
        refused: 9.5
        cases: [20.55]
---
title: An Atrocity unit carries nothing
scenario: campaign
position:
  at: {side: imperial, stage: interplanetary_movement}
  base: Charkhan
  pieces: {Quibron/wild: [Line, Militia], Quibron/orbit: [Peacemaker], Angoff/urban: [Kogus]}
steps:
  - do: {type: load, units: [Militia], target: Peacemaker}
    refused: 20.51
    cases: [20.56]
---
title: Raking
scenario: backdoor
position:
  pieces:
    Angoff/urban: [2 Wild 2-1, Urban 4-3, Rayner]
    Etreg/wild: [Kogus]
variants:
  - title: Level 1 rakes on 2-1 with one die, and the loss is space strength
    dice: [2]
    steps:
      - do: {type: move, units: [2 Wild 2-1, Urban 4-3, Rayner], to: Charkhan/air}
        expect: {decision: {side: imperial, kind: base_fire, case: 20.6}}
        cases: [20.6, 20.13]
      - do: fire
        expect:
          event: [{kind: rake, column: "2-1", dice: [2], loss: 2}, {kind: eliminated, case: 20.63}]
          no_event: base_fire
          Charkhan/air: [Urban 4-3, Rayner]
          Charkhan: {pdb_up: true, pdb_level: 1}
        cases: [9.28, 20.61, 20.62, 20.63, 20.64]
  - title: Level 2 rakes on 4-1, stack after stack, and still detects
    position: {pieces: {Angoff/urban: [Wild 2-1, Urban 4-3, Rayner, Tourag: {holds: [Explorer]}]}}
    dice: [1, 1, 1]
    steps:
      - expect:                                                # 3 or more on five faces
          decision: {offers: {type: move, units: [Urban 4-3], to: Quibron/wild, odds: {"loses units on landing, if fired on": 5/6}}}
      - do: {type: move, units: [Urban 4-3], to: Quibron/wild}
      - do: fire
        expect: {event: {kind: rake, column: "4-1", loss: 2}, Quibron/wild: [Urban 4-3]}
        cases: [20.61]
      - do: {type: move, units: [Wild 2-1, Rayner], to: Quibron/wild}
      - do: fire
        expect: {Wild 2-1: gone, Rayner: {status: dead}, event: {kind: killed, case: 20.6}}
        cases: [20.6, 20.66]
      - until: character_movement
      - do: {type: move, units: [Tourag, Explorer], to: Quibron/wild}
        expect: {event: detection, no_event: rake, Tourag: {place: Quibron/wild}}
        cases: [20.66, 20.67]
  - title: a climb is raked, in space strength
    position: {pieces: {Charkhan/air: [2 Air 2-1]}}
    dice: [1]
    steps:
      - do: {type: move, units: [2 Air 2-1], to: Charkhan/orbit}
      - do: fire
        expect: {Charkhan/orbit: [Air 2-1]}
        cases: [20.13, 20.63]
  - title: a load pays nothing, and dies with its carrier
    position: {pieces: {Charkhan/air: [Air 2-1, Air 1-0: {loaded_on: Air 2-1}, Air 4-3]}}
    dice: [2]
    steps:
      - do: {type: move, units: [Air 2-1, Air 4-3], to: Charkhan/orbit}
      - do: fire
        expect: {Charkhan/orbit: [Air 4-3], Air 1-0: gone}
        cases: [20.54]
  - title: entering orbit is not raked, but a descent in the Surface Segment is
    steps:
      - do: {type: move, units: [Urban 4-3], to: Quibron/orbit}
        expect: {decision: {side: rebel, kind: move}}
        cases: [20.6]
      - until: surface_movement
      - do: {type: move, units: [Urban 4-3], to: Quibron/wild}
        expect: {decision: {kind: base_fire}}
        cases: [20.3]
      - do: pass
        expect: {Quibron/wild: [Urban 4-3], no_event: rake}
        cases: [20.6]
  - title: a march on the ground is not raked
    position: {at: surface_movement, pieces: {Charkhan/air: [Air 2-1]}}
    steps:
      - do: {type: move, units: [Air 2-1], to: Charkhan/wild}
        expect: {Air 2-1: {place: Charkhan/wild}}
        cases: [20.6]
  - title: Level 0 cannot rake
    position: {planets: {Charkhan: {pdb_level: 0}}}
    steps:
      - do: {type: move, units: [Urban 4-3], to: Charkhan/air}
        expect: {Urban 4-3: {place: Charkhan/air}}
        cases: [20.65]
---
title: Reaction from orbit
scenario: backdoor
position:
  at: {side: imperial, stage: reaction}
  pieces:
    Quibron/wild: [Line]
    Angoff/urban: [Kogus]
variants:
  - title: one unit and its leader come down unraked
    position: {pieces: {Quibron/orbit: [Wild 2-3, Wild 2-1, Rayner: {military: true}], Charkhan/orbit: [Air 2-3]}}
    steps:
      - do: {type: move, units: [Wild 2-3, Wild 2-1], to: Quibron/wild}
        refused: 9.6
      - do: {type: move, units: [Air 2-3], to: Quibron/wild}
        refused: 9.61
      - do: {type: move, units: [Wild 2-3, Rayner], to: Quibron/wild}
        expect: {Quibron/wild: [Line, Wild 2-3, Rayner], stage: military_combat}
        cases: [20.8]
  - title: the last unit cannot bring more than its leader, nor strand the rest
    position: {pieces: {Quibron/orbit: [Wild 2-3, Rayner: {military: true}, Sontag: {military: true}], Angoff/urban: [Kogus, Line], Angoff/orbit: [Air 2-3]}}
    steps:
      - do: {type: move, units: [Wild 2-3, Rayner], to: Quibron/wild}
        refused: 9.6
        cases: [20.8]
  - title: but it may bring that leader
    position: {pieces: {Quibron/orbit: [Wild 2-3, Rayner]}}
    steps:
      - expect: {decision: {offers: {type: move, units: [Wild 2-3, Rayner], to: Quibron/wild}}}
      - do: {type: move, units: [Wild 2-3, Rayner], to: Quibron/wild}
        expect: {Rayner: {place: Quibron/wild, military: true}}
        cases: [20.8]
  - title: a ship comes down with its passengers, and faces detection
    position: {pieces: {Quibron/orbit: [Tourag, Sontag, Explorer]}}
    dice: [1]
    steps:
      - do: {type: move, units: [Tourag, Explorer], to: Quibron/wild}
        expect: {Quibron/wild: [Line, Tourag, Sontag, Explorer], event: detection}
        cases: [20.8]
---
title: The Empire is asked to react even if its face-down unit could not
scenario: campaign
position:
  at: reaction
  base: Charkhan
  pieces: {Quibron/wild: [Wild 2-1], Quibron/orbit: [Peacemaker], Angoff/urban: [Kogus]}
steps:
  - expect: {decision: {side: imperial, kind: react, options: 1, forced: false}}
    cases: [20.8]
  - do: {type: move, units: [Peacemaker], to: Quibron/wild}
    refused: 36.1
