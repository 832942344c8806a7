title: Flying
scenario: egrix
position:
  at: {side: rebel, stage: movement}
  planets: {Charkhan: {pdb_up: false}}
  pieces: {Angoff/urban: [Odene Hobar]}
variants:
  - title: four places hold the pilot, two passengers and a companion, with any weapons and objects
    position:
      pieces:
        Charkhan/wild: [Rayner: {holds: [Interstellar Sloop, Charsot, Rifle, Blade, Scanner, Gems]}, Kogus, Zina, Sontag]
    steps:
      - {do: {type: move, units: [Sloop, Rayner, Kogus, Zina, Sontag], to: Charkhan/air}, refused: 14.5, cases: [14.3, 14.57]}
      - {do: {type: move, units: [Rifle], to: Charkhan/air}, refused: 14.4}
      - do: {type: move, units: [Sloop, Rayner, Kogus, Zina], to: Charkhan/air}
        cases: [14.4, 14.5, 14.57]
        expect: {Charkhan/air: [Sloop, Rayner, Kogus, Zina], Rifle: {holder: Rayner}}
  - title: only its holder flies a ship, and only one at a time
    position:
      pieces:
        Charkhan/wild: [Sontag: {holds: [S-XIII]}, Rayner: {holds: [Explorer]}, Kogus: {holds: [Star Cruiser]}, Zina, Wild 2-1]
    steps:
      - {do: {type: move, units: [S-XIII, Sontag, Zina], to: Charkhan/air}, refused: 9.55, cases: [14.51]}
      - {do: {type: move, units: [Explorer, Zina], to: Charkhan/air}, refused: 9.55, cases: [14.51]}
      - {do: {type: move, units: [Explorer, Rayner, Star Cruiser, Kogus], to: Charkhan/air}, refused: 9.54, cases: [14.57]}
      - do: {type: move, units: [Wild 2-1, Explorer, Rayner, Star Cruiser, Kogus], to: Charkhan/air}
        cases: [14.57]
        expect: {Charkhan/air: [Wild 2-1, Explorer, Rayner, Star Cruiser, Kogus]}
  - title: a damaged ship delivers its passengers, and returns to the deck
    position: {pieces: {Charkhan/wild: [Zina: {holds: [Galactic Freighter]}, Sontag]}}
    dice: [3]   # Evasion 1: Dd
    steps:
      - do: {type: move, units: [Freighter, Zina, Sontag], to: Quibron/wild}
        cases: [14.54, 14.24]
        expect: {Quibron/wild: [Zina, Sontag], Freighter: absent}
  - title: a ship waits with friends when its pilot walks off, and is lost without them (R54)
    position: {pieces: {Charkhan/wild: [Rayner: {holds: [Explorer]}, Zina, Wild 1-0]}}
    steps:
      - {do: {type: move, units: [Rayner], to: Charkhan/air}, cases: [14.59], expect: {Explorer: {place: Charkhan/wild, holder: absent}}}
      - {do: {type: move, units: [Zina], to: Charkhan/air}, cases: [14.59], expect: {Explorer: {place: Charkhan/wild}}}
      - {do: {type: move, units: [Wild 1-0], to: Charkhan/air}, cases: [14.59], expect: {Explorer: absent}}
  - title: a reacting pilot flies alone
    position:
      at: {side: imperial, stage: reaction}
      pieces: {Charkhan/wild: [Rayner: {holds: [Explorer]}, Zina], Charkhan/air: [Line]}
    steps:
      - {do: {type: move, units: [Explorer, Rayner, Zina], to: Charkhan/air}, refused: 14.56}
      - {do: {type: move, units: [Explorer, Rayner], to: Charkhan/air}, cases: [14.56], expect: {Charkhan/air: [Line, Explorer, Rayner]}}
  - title: from orbit he keeps his passengers
    scenario: orlog
    position:
      at: {side: imperial, stage: reaction}
      planets: {Charkhan: null, Orlog: {pdb_up: false}}
      pieces: {Angoff/urban: null, Orlog/orbit: [Rayner, Explorer, Zina], Orlog/wild: [Line]}
    steps:
      - {do: {type: move, units: [Explorer, Rayner, Zina], to: Orlog/wild}, cases: [14.56], expect: {Orlog/wild: [Line, Explorer, Rayner, Zina]}}
---
title: Imperial ships
scenario: egrix
position:
  at: {side: imperial, stage: mission_assignment}
  pieces:
    Quibron/wild: [Odene Hobar]
    Charkhan/wild: [Redjac: {holds: ["Redjac's Spaceship"]}, Jin Voles: {holds: [Imperial Spaceship]}, Gelba, Dermond]
variants:
  - title: a standard ship passes to anyone, and Redjac's to nobody
    steps:
      - {do: {type: give, item: "Redjac's Spaceship", target: Gelba}, refused: 14.6}
      - {do: {type: give, item: "Redjac's Spaceship"}, refused: 14.12}
      - {do: {type: give, item: Imperial Spaceship, target: Redjac}, refused: 14.13, cases: [14.64]}
      - {do: {type: give, item: Imperial Spaceship, target: Gelba}, cases: [14.62], expect: {Imperial Spaceship: {holder: Gelba}}}
  - title: Navigation 0 flies nothing
    position:
      at: {stage: movement}
      pieces: {Charkhan/wild: [Dermond: {holds: [Imperial Spaceship]}]}
    steps:
      - {do: {type: move, units: [Imperial Spaceship, Dermond], to: Angoff/urban}, refused: 9.55, cases: [14.6]}
  - title: with every ship in play, none is given
    position: {pieces: {Angoff/urban: [Els Taroff]}}
    steps:
      - {do: end, cases: [14.61], expect: {phasing: rebel, no_event: ship_replaced, turn: 2}}
  - title: Redjac's ship leaves the game when he walks off, and he gets a standard one
    position:
      at: {stage: movement}
      planets: {Quibron: {state: rebellion, pdb_up: false}}
      pieces: {Quibron/wild: [Odene Hobar, Wild 1-0, Els Taroff], Angoff/urban: [Vans]}
    steps:
      - do: {type: move, units: [Redjac], to: Charkhan/air}
        cases: [14.6, 14.63]
        expect: {"Redjac's Spaceship": {status: removed}}
      - until: turn_end
      - {do: {type: pick, target: Gelba}, refused: 14.62}
      - {do: {type: pick, target: Jin Voles}, refused: 14.61}
      - {do: {type: pick, target: Els Taroff}, refused: 15.73, cases: [14.61]}
      # That makes two ships again, so Vans gets none.
      - do: {type: pick, target: Redjac}
        cases: [14.61, 14.63]
        expect: {Redjac: {holds: [Imperial Spaceship]}, Vans: {holds: absent}, turn: 2}
---
title: Evasion Values
scenario: egrix
position:
  at: {side: rebel, stage: movement}
  planets: {Charkhan: {pdb_up: false}}
dice: [1]
variants:
  - title: "the example of 14.52: Navigation 5 is cut to 3, with Maneuver 2"
    position: {pieces: {Charkhan/wild: [Scott Rubel: {holds: [Interstellar Sloop]}]}}
    steps:
      - do: {type: move, units: [Interstellar Sloop, Scott Rubel], to: Quibron/wild}
        cases: [14.52]
        covers: [Interstellar Sloop, Scott Rubel]
        expect: {event: {kind: detection, evasion: 5}}
  - title: "Navigation 5 and Maneuver 4 stand"
    position: {pieces: {Charkhan/wild: [Ly Mantok: {holds: [Explorer]}]}}
    steps:
      - do: {type: move, units: [Explorer, Ly Mantok], to: Quibron/wild}
        cases: [14.5, 14.52]
        covers: [Explorer]
        expect: {event: {kind: detection, evasion: 9}}
  - title: "Maneuver 4 is cut to 3 by Navigation 2"
    position: {pieces: {Charkhan/wild: [Odene Hobar: {holds: [Stellar Courier]}]}}
    steps:
      - do: {type: move, units: [Stellar Courier, Odene Hobar], to: Quibron/wild}
        cases: [14.51, 14.52]
        covers: [Stellar Courier, Odene Hobar]
        expect: {event: {kind: detection, evasion: 5}}
  - title: "Navigation 3 and Maneuver 4 stand"
    position: {pieces: {Charkhan/wild: [Kogus: {holds: [Stellar Courier]}]}}
    steps:
      - do: {type: move, units: [Stellar Courier, Kogus], to: Quibron/wild}
        cases: [14.52]
        covers: [Stellar Courier]
        expect: {event: {kind: detection, evasion: 7}}
  - title: "Navigation 4 is cut to 1 by Maneuver 0"
    position: {pieces: {Charkhan/wild: [Rayner: {holds: [Galactic Freighter]}]}}
    steps:
      - do: {type: move, units: [Galactic Freighter, Rayner], to: Quibron/wild}
        cases: [14.52]
        covers: [Galactic Freighter]
        expect: {event: {kind: detection, evasion: 1}}
  - title: "Navigation 4 and Maneuver 3"
    position: {pieces: {Charkhan/wild: [Boccanegra: {holds: [Planetary Privateer]}]}}
    steps:
      - do: {type: move, units: [Planetary Privateer, Boccanegra], to: Quibron/wild}
        cases: [14.52]
        covers: [Planetary Privateer]
        expect: {event: {kind: detection, evasion: 7}}
  - title: "Navigation 4 is cut to 2 by Maneuver 1"
    position: {pieces: {Charkhan/wild: [Tourag: {holds: [Solar Merchant]}]}}
    steps:
      - do: {type: move, units: [Solar Merchant, Tourag], to: Quibron/wild}
        cases: [14.52]
        covers: [Solar Merchant]
        expect: {event: {kind: detection, evasion: 3}}
  - title: "Navigation 2 and Maneuver 2"
    position: {pieces: {Charkhan/wild: [Drakir Grebb: {holds: [Star Cruiser]}]}}
    steps:
      - do: {type: move, units: [Star Cruiser, Drakir Grebb], to: Quibron/wild}
        cases: [14.52]
        covers: [Star Cruiser, Drakir Grebb]
        expect: {event: {kind: detection, evasion: 4}}
  - title: "the S-XIII keeps Maneuver 6 with Navigation 1"
    position: {pieces: {Charkhan/wild: [Zina: {holds: [S-XIII]}]}}
    steps:
      - do: {type: move, units: [S-XIII, Zina], to: Quibron/wild}
        cases: [14.58]
        covers: [S-XIII#1]
        expect: {event: {kind: detection, evasion: 7}}
  - title: an Imperial ship's Maneuver 2 cuts Navigation 5 to 3
    scenario: campaign
    position:
      at: {side: imperial, stage: character_movement}
      planets: {Quibron: {state: rebel_control, pdb_level: 1, pdb_up: true}}
      pieces: {Quibron/orbit: [Jin Voles, Imperial Spaceship], Quibron/wild: [Wild 1-0, Zina]}
    steps:
      - do: {type: move, units: [Imperial Spaceship, Jin Voles], to: Quibron/wild}
        cases: [14.64, 14.6]
        covers: [Imperial Spaceship]
        expect: {event: {kind: detection, evasion: 5}}
  - title: Redjac's ship has Maneuver 4
    scenario: campaign
    position:
      at: {side: imperial, stage: character_movement}
      planets: {Quibron: {state: rebel_control, pdb_level: 1, pdb_up: true}}
      pieces: {Quibron/orbit: [Redjac, "Redjac's Spaceship"], Quibron/wild: [Wild 1-0, Zina]}
    steps:
      - do: {type: move, units: ["Redjac's Spaceship", Redjac], to: Quibron/wild}
        cases: [14.6]
        covers: ["Redjac's Spaceship"]
        expect: {event: {kind: detection, evasion: 9}}
