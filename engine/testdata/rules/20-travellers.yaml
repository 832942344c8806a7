title: Who travels how, and where they end up
scenario: backdoor
position:
  at: {side: rebel}
  pieces: {Etreg/wild: [Odene]}
variants:
  - title: a ship among troops is raked with them, and faces no detection
    position: {pieces: {Charkhan/orbit: [Wild 2-3, {Tourag: {military: true}}, Solar Merchant]}}
    steps:
      - do: {type: move, units: [Wild 2-3, Tourag], to: Charkhan/wild}
        cases: [20.6, 14.57]
        expect: {decision: {side: imperial, kind: base_fire}, no_event: detection, Wild 2-3: {detected: false, military: false}}
  - title: a pilot who sets out with troops is aboard his ship no more
    position: {pieces: {Charkhan/orbit: [Wild 2-3, Tourag, Solar Merchant, Line]}}
    steps:
      - expect: {Tourag: {aboard: Solar Merchant}}
      - do: {type: move, units: [Wild 2-3, Tourag], to: Angoff/orbit}
        cases: [9.34]
        expect: {decision: {kind: intercept}, Tourag: {aboard: absent, military: true}}
  - title: a passenger stays aboard the ship that brought him
    position:
      at: {stage: character_movement}
      planets: {Charkhan: {pdb_up: false}}
      pieces: {Charkhan/orbit: [Kogus, Explorer], Charkhan/wild: [Tourag, Solar Merchant, Zina]}
    steps:
      - do: {type: move, units: [Tourag, Zina, Solar Merchant], to: Charkhan/orbit}
        cases: [14.5]
        expect: {Zina: {aboard: Solar Merchant}}
  - title: a pilot does not leave his ship in space for another
    position:
      at: {stage: character_movement}
      pieces: {Charkhan/orbit: [{Kogus: {holds: [Explorer]}}, {Tourag: {holds: [Solar Merchant]}}]}
    steps:
      - {do: {type: move, units: [Tourag, Kogus, Solar Merchant], to: Angoff/orbit}, refused: 14.57}
  - title: the dead do not move
    position: {at: {stage: character_movement}, dead: [Kogus]}
    steps:
      - {do: {type: move, units: [Kogus], to: Etreg/urban}, refused: {case: 9.0, text: not on the map}}
  - title: a character who leaves a fleet boards the ship that he names
    position:
      at: {stage: orbit_organization}
      pieces: {Charkhan/orbit: [Wild 2-3, {Kogus: {holds: [Explorer]}}, {Tourag: {holds: [Solar Merchant]}}, {Zina: {military: true}}]}
    steps:
      - do: {type: detach, target: Zina, item: Solar Merchant}
        cases: [20.9]
        expect: {Zina: {aboard: Solar Merchant}}
  - title: in an environ he names none
    position:
      at: {stage: stacking}
      pieces: {Charkhan/wild: [Wild 2-3, Tourag, Solar Merchant, {Zina: {military: true}}]}
    steps:
      - {do: {type: detach, target: Zina, item: Solar Merchant}, refused: 9.57}
  - title: a prisoner's handing over to the troops is announced
    position: {pieces: {Charkhan/wild: [Wild 2-3, Tourag, {Barca: {captured: true, guard: Tourag}}]}}
    steps:
      - do: {type: guard, units: [Barca]}
        cases: [12.81]
        expect: {event: {kind: guarded, text: The military units took over, guard: absent}}
  - title: a prisoner is not relayed from one unit to another
    position:
      at: {stage: surface_movement}
      pieces: {Charkhan/wild: [Wild 2-3, {Barca: {captured: true}}], Charkhan/air: [Air 2-1]}
    steps:
      - do: {type: move, units: [Wild 2-3, Barca], to: Charkhan/air}
      - {do: {type: move, units: [Air 2-1, Barca], to: Charkhan/wild}, refused: {case: 20.3, text: already moved}}
      - do: {type: move, units: [Air 2-1], to: Charkhan/wild}
        expect: {Barca: {place: Charkhan/air}}
  - title: a prisoner is not relayed from one guard to another
    position:
      at: {stage: character_movement}
      pieces: {Charkhan/wild: [Kogus, {Barca: {captured: true, guard: Kogus}}], Charkhan/air: [Tourag]}
    steps:
      - do: {type: move, units: [Kogus], to: Charkhan/air}
      - do: {type: guard, units: [Barca], target: Tourag}
      - {do: {type: move, units: [Tourag], to: Charkhan/wild}, refused: {case: 20.2, text: already moved}}
      - do: {type: guard, units: [Barca], target: Kogus}
      - do: {type: move, units: [Tourag], to: Charkhan/wild}
        expect: {Barca: {place: Charkhan/air}}
  - title: loading and unloading are both announced
    position: {pieces: {Charkhan/wild: [Wild 2-3, Wild 1-0]}}
    steps:
      - do: {type: load, units: [Wild 1-0], target: Wild 2-3}
        expect: {event: {kind: loaded, carrier: [Wild 2-3]}}
      - do: {type: load, units: [Wild 1-0]}
        cases: [20.53]
        expect: {event: {kind: unloaded, pieces: [Wild 1-0]}, no_event: loaded}
---
title: Within a star system a ship is watched over the environ that it makes for, since there is no orbit
scenario: egrix
position:
  at: {side: rebel, stage: movement}
  planets: {Charkhan: {pdb_up: false}}
  pieces: {Charkhan/wild: [{Tourag: {holds: [Solar Merchant, Scanner]}}]}
steps:
  - do: {type: move, units: [Tourag, Solar Merchant], to: Angoff/urban}
    cases: [9.33]
    expect: {decision: {kind: declare}, Tourag: {place: Angoff/urban}}
---
title: Travel where a planet is gone, or an event forbids it
scenario: campaign
position:
  at: {side: rebel, stage: character_movement}
  pieces: {Niconi/wild: [Kogus], Trov/urban: [Gelba]}
variants:
  - title: no fleet watches over a Dead World
    position:
      planets: {Angoff: {secret: dead_world, revealed: true, destroyed: true}}
      pieces: {Angoff/urban: [Tourag, Solar Merchant], Angoff/orbit: [2 Veteran]}
    steps:
      - do: {type: move, units: [Tourag, Solar Merchant], to: Charkhan/orbit}
        cases: [31.0]
        expect: {no_event: [detection, shown], Tourag: {place: Charkhan/orbit}}
  - title: a ship that learns from orbit that the planet is dead does not land (R81)
    position:
      planets: {Angoff: {secret: dead_world}}
      pieces: {Charkhan/orbit: [Mareg, Explorer]}
    steps:
      - do: {type: move, units: [Mareg, Explorer], to: Angoff/urban}
      - until: search
        cases: [31.21]
        expect: {Angoff: {destroyed: true}, Mareg: {place: Angoff/orbit}}
  - title: Drift 2 of an empty system leads to Drift only as the Interplanetary Segment opens (R70)
    position:
      planets: {Tiglyf: {destroyed: true}}
      at: {stage: surface_movement}
      pieces: {Zamorax/drift2: [Wild 2-3]}
    steps:
      - {cases: [21.5], expect: {Zamorax/drift2: [Wild 2-3]}}
  - title: a grounded ship must still leave Drift, for its own system alone (R70)
    position:
      at: {side: imperial}
      event: 125
      pieces: {Egrix/drift: [Vans, Imperial Spaceship]}
    steps:
      - {do: {type: move, units: [Vans, Imperial Spaceship], to: Pronox/orbit}, refused: {case: 32.0, text: grounded}}
      - do: {type: move, units: [Vans, Imperial Spaceship], to: Angoff/orbit}
        cases: [21.4]
        expect: {Vans: {place: Angoff/orbit}}
