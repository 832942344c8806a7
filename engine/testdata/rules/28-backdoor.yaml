title: Setting up The Empire's Backdoor
scenario: backdoor
cards: {possession: [Scanner, Charsot]}
steps:
  - cases: [28.1, 28.21]
    expect:
      Cieson: {loyalty: neutral, pdb_level: 2, pdb_up: true}
      Etreg: {loyalty: neutral, pdb_level: 0, pdb_up: true}
      Quibron: {loyalty: unrest, pdb_level: 2, pdb_up: true}
      Angoff: {controller: rebel, pdb_level: 1, pdb_up: true}
      Charkhan: {loyalty: dissent, pdb_level: 1, pdb_up: true}
      Pronox: {loyalty: loyal, pdb_level: 0, pdb_up: true}
      Lysenda: {loyalty: dissent, pdb_level: 1, pdb_up: true}
      Orning: {loyalty: loyal, pdb_level: 2, pdb_up: true}
  - cases: [28.1, 28.11, 28.23]
    covers: [scenario/backdoor#1]
    expect:
      decision: {side: imperial, kind: buy, amount: 65, prompt: All must go on units, not_offered: [upgrade, {type: buy, unit_type: Wild 2-1, at: Orning/wild}]}
  - do: end
    refused: 19.3
  - do: {type: buy, unit_type: Line, at: Angoff/urban}
    refused: 19.3
    cases: [28.11]
  - do: {type: buy, unit_type: Line, at: Angoff/orbit}
    refused: 19.3
  - do: {type: buy, unit_type: Resolution, at: Orning/orbit}
    refused: 19.3
    cases: [19.0]
  - do: {type: buy, unit_type: Militia, at: Cieson/orbit}
    refused: 19.3
  - do: {type: buy, unit_type: Elite Army, at: Cieson/air}
  - do: {type: buy, unit_type: Elite Army, at: Cieson/air}
    cases: [19.0, 19.16]
    expect: {decision: {amount: 47}}
  - do: {type: buy, unit_type: Elite Navy, at: Cieson/air}
    cases: [19.0]
    expect: {decision: {amount: 37}}
  - do: {type: buy, unit_type: Elite Army, at: Orning/wild}
    refused: 19.34
    cases: [28.23]
  - do: {type: buy, unit_type: Militia, at: Cieson/air}
    refused: 9.5
    cases: [19.3]
  - do: {type: buy, unit_type: Suicide Squad, at: Cieson/air}
    cases: [19.16, 19.6]
    expect: {decision: {amount: 27}}
  - do: {type: buy, unit_type: Suicide Squad, at: Orning/wild}
    refused: 19.34
    cases: [28.23]
  - do: {type: buy, unit_type: Veteran, at: Etreg/orbit}
  - do: {type: buy, unit_type: Veteran, at: Etreg/orbit}
  - do: {type: buy, unit_type: Veteran, at: Etreg/orbit}
    cases: [19.0, 28.11]
    expect: {decision: {amount: 6}}
  - do: {type: buy, unit_type: Line, at: Orning/wild}
  - do: end
    refused: 19.3
  - do: {type: buy, unit_type: Militia, at: Orning/wild}
  - do: end
  - do: {type: give, item: Imperial Spaceship, target: Barca}
  - do: {type: give, item: Imperial Spaceship, target: Jin Voles}
  - do: {type: place, units: [Barca], to: Cieson/air}
    refused: 28.22
  - do: {type: place, units: [Gelba], to: Orning/orbit}
    refused: 9.56
  - do: {type: place, units: [Barca], to: Orning/orbit}
  - do: {type: place, units: [Gelba], to: Orning/orbit}
  - do: {type: place, units: [Saytar], to: Orning/wild}
  - do: {type: place, units: [Jin Voles], to: Orning/liquid}
    cases: [28.12, 28.22]
    covers: [scenario/backdoor#2]
    expect: {Orning/orbit: [Barca, Gelba, Imperial Spaceship], Orning/liquid: [Jin Voles, Imperial Spaceship]}
  - do: {type: give, item: Interstellar Sloop, target: Rayner}
  - do: {type: give, item: Scanner, target: Sontag}
    cases: [28.24]
    expect: {decision: {kind: hand_over, not_offered: {type: give, target: Sontag}}}
  - do: {type: give, item: Charsot, target: Zina}
    cases: [28.12]
    expect: {imperial: {Scanner: absent, Zina: {unknown_items: 1}}}
  - do: {type: place, units: [Rayner], to: Orning/orbit}
    refused: 28.24
  - do: {type: place, units: [Rayner], to: Cieson/orbit}
    refused: 28.24
  - do: {type: place, units: [Rayner], to: Angoff/urban}
    refused: 28.24
  - do: {type: place, units: [Rayner], to: Angoff/orbit}
  - do: {type: place, units: [Ly Mantok], to: Angoff/orbit}
    refused: 28.24
  - do: {type: place, units: [Ly Mantok], to: Pronox/orbit}
  # The Sloop seats four, and the Charsot takes a seat.
  - do: {type: place, units: [Zina], to: Angoff/orbit}
  - do: {type: place, units: [Sontag], to: Angoff/orbit}
  - cases: [28.24]
    expect: {decision: {kind: place, amount: 3, not_offered: {type: place, units: [Adam], to: Angoff/orbit}}}
  - do: {type: place, units: [Adam], to: Pronox/orbit}
  - do: {type: place, units: [Agan], to: Pronox/orbit}
    cases: [28.24]
    covers: [scenario/backdoor#3]
    expect:
      Pronox/orbit: [Ly Mantok, Adam, Agan, Bridne, Explorer]
      Angoff/orbit: [Rayner, Zina, Sontag, Interstellar Sloop]
  - cases: [19.41, 19.43, 28.25]
    covers: [scenario/backdoor#4]
    expect:
      decision: {side: rebel, kind: buy, amount: 9, place: Angoff/urban, offers: {type: buy, unit_type: Urban 4-3, at: Angoff/urban}, not_offered: [upgrade, {type: buy, unit_type: Urban Elite 4-4, at: Angoff/urban}, {type: buy, unit_type: Wild 2-1, at: Angoff/urban}]}
  - do: {type: buy, unit_type: Urban 4-3, at: Angoff/urban}
  - do: end
  - until: interplanetary_movement
    cases: [28.1]
    expect: {turn: 1, phasing: rebel}
---
title: The suggested set-up spends every point
scenario: backdoor
seed: 1
steps:
  - do: {type: accept, choice: all}
    cases: [19.3, 28.23]
    expect: {event: {kind: spent, side: imperial, points: 65}, Suicide Squad: 0, decision: {side: rebel}}
  - do: {type: accept, choice: all}
    cases: [28.24, 28.25]
    expect: {event: {kind: spent, side: rebel, points: 9}, Bridne: {status: active}, turn: 1}
---
title: The Rebel's off-map points
scenario: backdoor
position:
  at: {turn: 2, side: rebel, stage: reinforcement}
  planets: {Quibron: {state: rebellion, pdb_up: false}}
  pieces: {Angoff/urban: [Odene]}
seed: 1
variants:
  - title: 35 on turn 2, at one of two stars, and the units must jump in
    steps:
      - cases: [28.27]
        expect: {decision: {kind: pick, options: 2, offers: [{type: pick, at: Ribex}, {type: pick, at: Corusa}]}}
      - do: {type: pick, at: Ribex}
        cases: [19.16, 19.42, 28.27]
        covers: [scenario/backdoor#6]
        expect:
          decision: {kind: buy, amount: 35, offers: [{type: buy, unit_type: Urban Elite 4-4, at: Ribex}, {type: buy, unit_type: Wild 2-1, at: Ribex}], not_offered: [{type: buy, unit_type: Air 2-3, at: Ribex}, {type: buy, unit_type: Suicide Squad, at: Ribex}, {type: buy, unit_type: Wild 2-1, at: Corusa}, {type: buy, unit_type: Wild 2-1, at: Angoff/urban}]}
      - do: {type: buy, unit_type: Wild 1-0, at: Ribex}
        refused: 19.3
      - do: {type: buy, unit_type: Wild Elite 4-4, at: Ribex}
        cases: [19.0]
        expect: {decision: {amount: 27}}
      - do: {type: buy, unit_type: Wild 1-0, at: Ribex}
      - do: end
        cases: [28.27]
        expect: {decision: {side: rebel, not_offered: end, offers: move}}
      # Ribex, a navigation star, Gellas.
      - do: {type: move, units: [Wild Elite 4-4, Wild 1-0], to: Orning/orbit}
        cases: [28.13, 28.27]
        expect: {event: {kind: hyperjump, distance: 2, navigation: 4}}
  - title: they also work on bases
    steps:
      - do: {type: pick, at: Corusa}
      - do: {type: upgrade, at: Angoff}
        cases: [19.2, 19.43]
        expect: {Angoff: {pdb_level: 2}}
      - do: {type: upgrade, at: Quibron}
        refused: 19.2
      - do: {type: put_up, at: Quibron}
        cases: [19.2, 19.43]
        expect: {Quibron: {pdb_up: true}, decision: {amount: 31}}
  - title: 3 a turn later, from either
    position: {at: {turn: 3}}
    steps:
      - cases: [28.27]
        covers: [scenario/backdoor#7]
        expect:
          decision: {kind: buy, amount: 3, offers: [{type: buy, unit_type: Wild 2-1, at: Ribex}, {type: buy, unit_type: Urban 2-1, at: Corusa}, {type: put_up, at: Quibron}], not_offered: {type: buy, unit_type: Air 2-1, at: Ribex}}
  - title: none on turn 1
    position: {at: {turn: 1}}
    steps:
      - until: character_movement
        cases: [28.27]
        expect: {turn: 1, no_event: spent}
---
title: Victory in Province Two
# Angoff 5, Quibron and Charkhan 3 each in rebellion, Etreg, Pronox, Lysenda and Cieson 1 each at Unrest.
scenario: backdoor
position:
  at: {turn: 7, side: imperial, stage: interphase}
  planets:
    Quibron: {state: rebellion}
    Charkhan: {state: rebellion}
    Etreg: {loyalty: unrest}
    Pronox: {loyalty: unrest}
    Lysenda: {loyalty: unrest}
    Cieson: {loyalty: unrest}
  pieces: {Angoff/urban: [Odene]}
variants:
  - title: 15 points win, and the dead count for nothing
    position: {dead: [Kogus, Rubel, Barca]}
    steps:
      - cases: [28.14, 28.2, 28.29]
        expect: {result: {winner: rebel, rebel_points: 15, case: 28.29}}
  - title: a Patriotic planet makes it 14
    position: {planets: {Orning: {loyalty: patriotic}}}
    steps:
      - cases: [28.14, 28.29]
        expect: {result: {winner: imperial, rebel_points: 14}}
  - title: prisoners and information count 1 each
    position:
      pieces:
        Angoff/urban: [Odene, {Saytar: {captured: true}}]
        Orning/wild: [Militia, {Rubel: {captured: true}}, {Adam: {captured: true}}, {Kogus: {captured: true}}]
      counters: {rebel_intelligence: 1}
    steps:
      - cases: [28.1, 28.14]
        expect: {result: {rebel_points: 14}}
  - title: the Empire's information
    position: {counters: {imperial_intelligence: 1}}
    steps:
      - cases: [28.14]
        expect: {result: {rebel_points: 14}}
  - title: the game goes on after turn 6
    position: {at: {turn: 6}}
    steps:
      - cases: [28.2]
        expect: {turn: 7, result: absent}
  - title: Orning, Cieson and a third planet win as a turn ends
    position:
      at: {turn: 3, stage: mission_assignment}
      planets:
        Orning: {state: rebel_control}
        Cieson: {state: rebel_control}
        Quibron: {pdb_up: false}
        Charkhan: {pdb_up: false}
      pieces: {Etreg/wild: [Barca]}
    steps:
      - cases: [28.28]
        expect: {result: absent}
      - do: end
        cases: [28.1, 28.28]
        covers: [scenario/backdoor#8]
        expect: {turn: 3, result: {winner: rebel, case: 28.28}}
  - title: not without the third
    position:
      at: {turn: 3}
      planets: {Orning: {state: rebel_control}, Cieson: {state: rebel_control}, Angoff: {state: rebellion}}
    steps:
      - cases: [28.28]
        expect: {result: absent}
  - title: nor without Cieson
    position:
      at: {turn: 3}
      planets: {Orning: {state: rebel_control}, Quibron: {state: rebel_control}}
    steps:
      - cases: [28.28]
        expect: {result: absent}
  - title: nor without Orning
    position:
      at: {turn: 3}
      planets: {Cieson: {state: rebel_control}, Quibron: {state: rebel_control}}
    steps:
      - cases: [28.28]
        expect: {result: absent}
---
title: The Empire's instant win in Province Two
scenario: backdoor
position:
  at: {turn: 3, side: imperial, stage: mission_assignment}
  planets: {Angoff: {state: rebellion_stopped}}
  pieces: {Angoff/urban: [Odene, Barca]}
variants:
  - title: no rebellion and no Rebel unit, from turn 3
    steps:
      - cases: [28.28]
        covers: [scenario/backdoor#9]
        expect: {result: {winner: imperial, case: 28.28}}
  - title: not during turn 2, but as soon as it is over (R130)
    position: {at: {turn: 2}}
    steps:
      - cases: [28.28]
        expect: {result: absent}
      - do: end
        cases: [28.28]
        covers: [scenario/backdoor#10]
        expect: {result: {winner: imperial, case: 28.28}}
  - title: not as turn 1 ends
    position: {at: {turn: 1}}
    steps:
      - do: end
        cases: [28.28]
        expect: {turn: 2, result: absent}
  - title: not while a unit is left
    position: {pieces: {Etreg/orbit: [Wild 2-1]}}
    steps:
      - cases: [28.28]
        expect: {result: absent}
  - title: even as turn 2 ends
    position:
      at: {turn: 2}
      pieces: {Etreg/orbit: [Wild 2-1]}
    steps:
      - do: end
        cases: [28.28]
        expect: {turn: 3, result: absent}
  - title: nor while a planet is in rebellion
    position: {planets: {Angoff: {state: rebellion}}}
    steps:
      - cases: [28.28]
        expect: {result: absent}
