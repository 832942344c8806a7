title: Who controls a planet
scenario: varu
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Horon/liquid: [Odene]}
variants:
  - title: imperial control, no units, base Up
    position:
      planets: {Solvia: {state: imperial_control, pdb_up: true}, Cercis: {state: rebellion}}
    steps:
      - cases: [15.0, 15.5, 15.51, 15.8]
        expect: {Solvia: {controller: imperial}}
  - title: imperial control, no units, base Down
    position:
      planets: {Solvia: {state: imperial_control, pdb_up: false}, Cercis: {state: rebellion}}
    steps:
      - cases: [15.0, 15.5, 15.51]
        expect: {Solvia: {controller: imperial}}
  - title: imperial control, Imperial units, base Up
    position:
      planets: {Solvia: {state: imperial_control, pdb_up: true}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Militia]}
    steps:
      - cases: [15.0, 15.5, 15.51]
        expect: {Solvia: {controller: imperial}}
  - title: imperial control, Imperial units, base Down
    position:
      planets: {Solvia: {state: imperial_control, pdb_up: false}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Militia]}
    steps:
      - cases: [15.0, 15.5, 15.51]
        expect: {Solvia: {controller: imperial}}
  - title: imperial control, Rebel units, base Up
    position:
      planets: {Solvia: {state: imperial_control, pdb_up: true}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Wild 1-0]}
    steps:
      - cases: [15.0, 15.5, 15.51]
        expect: {Solvia: {controller: imperial}}
  - title: imperial control, Rebel units, base Down
    position:
      planets: {Solvia: {state: imperial_control, pdb_up: false}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Wild 1-0]}
    steps:
      - cases: [15.0, 15.5, 15.51]
        expect: {Solvia: {controller: nobody}}
  - title: imperial control, both sides, base Up
    position:
      planets: {Solvia: {state: imperial_control, pdb_up: true}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Militia, Wild 1-0]}
    steps:
      - cases: [15.0, 15.5, 15.51]
        expect: {Solvia: {controller: imperial}}
  - title: imperial control, both sides, base Down
    position:
      planets: {Solvia: {state: imperial_control, pdb_up: false}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Militia, Wild 1-0]}
    steps:
      - cases: [15.0, 15.5, 15.51]
        expect: {Solvia: {controller: imperial}}
  - title: rebellion, no units, base Up
    position:
      planets: {Solvia: {state: rebellion, pdb_up: true}, Cercis: {state: rebellion}}
    steps:
      - cases: [15.0, 15.5, 15.52]
        expect: {Solvia: {controller: nobody}}
  - title: rebellion, no units, base Down
    position:
      planets: {Solvia: {state: rebellion, pdb_up: false}, Cercis: {state: rebellion}}
    steps:
      - cases: [15.0, 15.5, 15.52]
        expect: {Solvia: {controller: nobody}}
  - title: rebellion, Imperial units, base Up
    position:
      planets: {Solvia: {state: rebellion, pdb_up: true}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Militia]}
    steps:
      - cases: [15.0, 15.5, 15.52]
        expect: {Solvia: {controller: nobody}}
  - title: rebellion, Imperial units, base Down
    position:
      planets: {Solvia: {state: rebellion, pdb_up: false}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Militia]}
    steps:
      - cases: [15.0, 15.5, 15.52]
        expect: {Solvia: {controller: nobody}}
  - title: rebellion, Rebel units, base Up
    position:
      planets: {Solvia: {state: rebellion, pdb_up: true}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Wild 1-0]}
    steps:
      - cases: [15.0, 15.5, 15.52]
        expect: {Solvia: {controller: nobody}}
  - title: rebellion, Rebel units, base Down
    position:
      planets: {Solvia: {state: rebellion, pdb_up: false}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Wild 1-0]}
    steps:
      - cases: [15.0, 15.5, 15.52]
        expect: {Solvia: {controller: nobody}}
  - title: rebellion, both sides, base Up
    position:
      planets: {Solvia: {state: rebellion, pdb_up: true}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Militia, Wild 1-0]}
    steps:
      - cases: [15.0, 15.5, 15.52]
        expect: {Solvia: {controller: nobody}}
  - title: rebellion, both sides, base Down
    position:
      planets: {Solvia: {state: rebellion, pdb_up: false}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Militia, Wild 1-0]}
    steps:
      - cases: [15.0, 15.5, 15.52]
        expect: {Solvia: {controller: nobody}}
  - title: rebel control, no units, base Up
    position:
      planets: {Solvia: {state: rebel_control, pdb_up: true}, Cercis: {state: rebellion}}
    steps:
      - cases: [15.0, 15.5, 15.53]
        expect: {Solvia: {controller: rebel}}
  - title: rebel control, no units, base Down
    position:
      planets: {Solvia: {state: rebel_control, pdb_up: false}, Cercis: {state: rebellion}}
    steps:
      - cases: [15.0, 15.5, 15.53]
        expect: {Solvia: {controller: rebel}}
  - title: rebel control, Imperial units, base Up
    position:
      planets: {Solvia: {state: rebel_control, pdb_up: true}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Militia]}
    steps:
      - cases: [15.0, 15.5, 15.53]
        expect: {Solvia: {controller: rebel}}
  - title: rebel control, Imperial units, base Down
    position:
      planets: {Solvia: {state: rebel_control, pdb_up: false}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Militia]}
    steps:
      - cases: [15.0, 15.5, 15.53]
        expect: {Solvia: {controller: nobody}}
  - title: rebel control, Rebel units, base Up
    position:
      planets: {Solvia: {state: rebel_control, pdb_up: true}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Wild 1-0]}
    steps:
      - cases: [15.0, 15.5, 15.53]
        expect: {Solvia: {controller: rebel}}
  - title: rebel control, Rebel units, base Down
    position:
      planets: {Solvia: {state: rebel_control, pdb_up: false}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Wild 1-0]}
    steps:
      - cases: [15.0, 15.5, 15.53]
        expect: {Solvia: {controller: rebel}}
  - title: rebel control, both sides, base Up
    position:
      planets: {Solvia: {state: rebel_control, pdb_up: true}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Militia, Wild 1-0]}
    steps:
      - cases: [15.0, 15.5, 15.53]
        expect: {Solvia: {controller: rebel}}
  - title: rebel control, both sides, base Down
    position:
      planets: {Solvia: {state: rebel_control, pdb_up: false}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Militia, Wild 1-0]}
    steps:
      - cases: [15.0, 15.5, 15.53]
        expect: {Solvia: {controller: rebel}}
  - title: rebellion stopped, no units, base Up
    position:
      planets: {Solvia: {state: rebellion_stopped, pdb_up: true}, Cercis: {state: rebellion}}
    steps:
      - cases: [15.0, 15.5, 15.54]
        expect: {Solvia: {controller: nobody}}
  - title: rebellion stopped, no units, base Down
    position:
      planets: {Solvia: {state: rebellion_stopped, pdb_up: false}, Cercis: {state: rebellion}}
    steps:
      - cases: [15.0, 15.5, 15.54]
        expect: {Solvia: {controller: nobody}}
  - title: rebellion stopped, Imperial units, base Up
    position:
      planets: {Solvia: {state: rebellion_stopped, pdb_up: true}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Militia]}
    steps:
      - cases: [15.0, 15.5, 15.54]
        expect: {Solvia: {controller: imperial}}
  - title: rebellion stopped, Imperial units, base Down
    position:
      planets: {Solvia: {state: rebellion_stopped, pdb_up: false}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Militia]}
    steps:
      - cases: [15.0, 15.5, 15.54]
        expect: {Solvia: {controller: imperial}}
  - title: rebellion stopped, Rebel units, base Up
    position:
      planets: {Solvia: {state: rebellion_stopped, pdb_up: true}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Wild 1-0]}
    steps:
      - cases: [15.0, 15.5, 15.54]
        expect: {Solvia: {controller: nobody}}
  - title: rebellion stopped, Rebel units, base Down
    position:
      planets: {Solvia: {state: rebellion_stopped, pdb_up: false}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Wild 1-0]}
    steps:
      - cases: [15.0, 15.5, 15.54]
        expect: {Solvia: {controller: nobody}}
  - title: rebellion stopped, both sides, base Up
    position:
      planets: {Solvia: {state: rebellion_stopped, pdb_up: true}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Militia, Wild 1-0]}
    steps:
      - cases: [15.0, 15.5, 15.54]
        expect: {Solvia: {controller: nobody}}
  - title: rebellion stopped, both sides, base Down
    position:
      planets: {Solvia: {state: rebellion_stopped, pdb_up: false}, Cercis: {state: rebellion}}
      pieces: {Solvia/wild: [Militia, Wild 1-0]}
    steps:
      - cases: [15.0, 15.5, 15.54]
        expect: {Solvia: {controller: nobody}}
  - title: characters count for nothing
    position:
      planets: {Solvia: {pdb_up: false}, Horon: {pdb_up: false}}
      pieces: {Solvia/wild: [Wild 1-0, Saytar]}
    steps:
      - cases: [15.74]
        expect: {Solvia: {controller: nobody}, Horon: {controller: imperial}}
  - title: nor do units in orbit, but a Suicide Squad on the ground does (R56)
    scenario: backdoor
    position:
      planets: {Etreg: {pdb_up: false}, Pronox: {pdb_up: false}}
      pieces:
        Horon/liquid: null
        Etreg/wild: [Wild 1-0, Odene]
        Etreg/orbit: [Line]
        Pronox/urban: [Wild 1-0, Suicide Squad]
    steps:
      - cases: [15.5]
        expect: {Etreg: {controller: nobody}, Pronox: {controller: imperial}}
---
title: From Rebellion to Rebel Control
scenario: varu
position:
  at: {side: imperial, stage: turn_end}
  planets: {Solvia: {state: rebellion}, Cercis: {state: rebellion_stopped}}
  pieces: {Horon/liquid: [Odene, Saytar]}
variants:
  - title: with the base Up and no Imperial unit, as the Imperial turn ends
    position: {pieces: {Solvia/urban: [Barca]}}
    steps:
      - cases: [15.52, 15.62, 15.74]
        expect: {Solvia: {state: rebel_control, controller: rebel, pdb_level: 2}, Cercis: {state: rebellion_stopped}}
  - title: not with the base Down
    position: {planets: {Solvia: {pdb_up: false}}}
    steps:
      - cases: [15.52]
        expect: {Solvia: {state: rebellion}}
  - title: not with an Imperial unit there
    position:
      pieces: {Solvia/urban: [Militia], Solvia/wild: [Wild 2-1]}
    steps:
      - cases: [15.52]
        expect: {Solvia: {state: rebellion}}
  - title: not as the Rebel turn ends
    position: {at: {side: rebel}}
    steps:
      - cases: [15.52]
        hold: true
        expect: {phasing: imperial, Solvia: {state: rebellion}}
---
title: Only the controller uses a base
scenario: varu
position:
  at: {side: rebel, stage: movement}
  pieces: {Cercis/wild: [Wild 2-1, Odene]}
steps:
  - do: {type: move, units: [Wild 2-1], to: Solvia/wild}
variants:
  - title: the Empire fires from its own planet
    then:
      - cases: [15.6]
        expect: {decision: {side: imperial, kind: base_fire}}
  - title: and not from one in rebellion
    position: {planets: {Solvia: {state: rebellion}}}
    then:
      - cases: [15.6]
        expect: {decision: {side: rebel, kind: move}, Wild 2-1: {place: Solvia/wild}}
---
title: Putting a base Up
scenario: varu
position:
  at: {turn: 3, side: rebel, stage: movement}
  planets: {Cercis: {pdb_up: false}, Solvia: {state: rebellion, pdb_up: false}, Horon: {pdb_up: false}}
  pieces: {Cercis/wild: [Odene], Horon/liquid: [Saytar]}
variants:
  - title: the Rebel puts one Up on an odd turn
    steps:
      - do: {type: put_up, at: Horon}
        refused: 15.6
      - do: {type: put_up, at: Cercis}
        cases: [15.61, 16.16]
        expect: {Cercis: {pdb_up: true, pdb_level: 1}, decision: {kind: move, not_offered: upgrade}}
      - do: {type: put_up, at: Solvia}
        refused: 16.16
  - title: also in a rebellion
    steps:
      - do: {type: put_up, at: Solvia}
        cases: [15.52, 16.16]
        expect: {Solvia: {pdb_up: true, controller: nobody}}
  - title: unless Imperial units are there
    position: {pieces: {Solvia/urban: [Militia]}}
    steps:
      - do: {type: put_up, at: Solvia}
        refused: 15.52
  - title: and not on an even turn
    position: {at: {turn: 2}}
    steps:
      - do: {type: put_up, at: Cercis}
        refused: 16.16
  - title: the Empire not on an odd one
    position: {at: {side: imperial}}
    steps:
      - do: {type: put_up, at: Horon}
        refused: 16.16
---
title: The Empire puts a base Up on an even turn
scenario: egrix
position:
  at: {turn: 2, side: imperial, stage: movement}
  planets: {Angoff: {pdb_up: false}, Quibron: {pdb_up: false}, Charkhan: {state: rebellion, pdb_up: false}}
  pieces: {Charkhan/wild: [Odene, Saytar]}
steps:
  - do: {type: put_up, at: Charkhan}
    refused: 15.6
  - do: {type: put_up, at: Angoff}
    cases: [15.61, 16.16]
    expect: {Angoff: {pdb_up: true, pdb_level: 2}}
  - do: {type: put_up, at: Quibron}
    refused: 16.16
---
title: A Knight's new ship needs an Imperial planet
scenario: egrix
position:
  at: {side: imperial, stage: turn_end}
  planets: {Charkhan: {pdb_up: false}}
  pieces: {Charkhan/wild: [Jin Voles, Wild 1-0, Odene], Angoff/urban: [Vans]}
  starting: {ships: 1}
steps:
  - do: {type: pick, target: Jin Voles}
    refused: 15.73
  - do: {type: pick, target: Vans}
    cases: [15.73]
    expect: {Vans: {holds: [Imperial Spaceship]}}
