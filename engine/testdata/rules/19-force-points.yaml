title: The Empire's points in play
scenario: backdoor
position:
  at: {turn: 2, side: imperial, stage: reinforcement}
  planets: {Etreg: {pdb_up: false}}
  pieces: {Angoff/urban: [Odene, Urban 2-1]}
variants:
  - title: five a turn, for units on or above the capital, which move at once
    steps:
      - cases: [19.31, 28.13, 28.26]
        covers: [scenario/backdoor#5]
        expect: {decision: {side: imperial, kind: buy, amount: 5}}
      - do: {type: buy, unit_type: Patrol, at: Cieson/air}
        refused: 28.26
        cases: [19.31]
      - do: {type: buy, unit_type: Veteran, at: Orning/wild}
        refused: 28.26
        cases: [19.0]
      - do: {type: buy, unit_type: Militia, at: Orning/orbit}
        refused: 19.3
      - do: {type: buy, unit_type: Patrol, at: Orning/orbit}
        cases: [19.0, 19.7]
        expect: {decision: {amount: 2}, rebel: {Patrol: absent, face_down: {Orning/orbit: {count: 1}}}}
      - do: {type: buy, unit_type: Militia, at: Orning/orbit}
        cases: [19.15, 19.3]
        expect: {Militia: {loaded_on: Patrol}, decision: {amount: 1}}
      - do: {type: buy, unit_type: Militia, at: Orning/liquid}
        cases: [19.15]
        expect: {rebel: {Militia@Orning/liquid: 1}}
      - do: end
        cases: [19.32]
        expect: {decision: {kind: move, offers: {type: move, to: Orning/wild}}}
  - title: what is not spent is lost
    steps:
      - do: end
      - until: {turn: 3}
      - do: end
      - until: {turn: 3, side: imperial}
        cases: [19.0]
        expect: {decision: {kind: buy, amount: 5}}
  - title: none on turn 1
    position:
      at: {turn: 1}
      pieces: {Orning/wild: [Line]}
    steps:
      - cases: [28.26]
        expect: {decision: {kind: move}}
  - title: a base goes Up for 1 and gains a level for 3
    steps:
      - do: {type: put_up, at: Etreg}
        cases: [19.2]
        expect: {Etreg: {pdb_up: true, pdb_level: 0}, decision: {amount: 4}}
      - do: {type: upgrade, at: Etreg}
        cases: [19.2]
        expect: {Etreg: {pdb_level: 1}, decision: {amount: 1}}
      - do: {type: upgrade, at: Etreg}
        refused: 19.22
      - do: {type: upgrade, at: Pronox}
        refused: 28.26
      - do: end
      - until: {turn: 3}
      - do: end
      - until: {turn: 3, side: imperial}
      - do: {type: upgrade, at: Etreg}
        cases: [19.22]
        expect: {Etreg: {pdb_level: 2}}
  - title: it need not be Up to gain the level (R66)
    steps:
      - do: {type: upgrade, at: Angoff}
        refused: 19.2
      - do: {type: upgrade, at: Cieson}
        refused: 8.0
      - do: {type: upgrade, at: Etreg}
        cases: [19.22]
        expect: {Etreg: {pdb_up: false, pdb_level: 1}}
  - title: without the capital no unit is bought
    position: {planets: {Orning: {state: rebellion}}}
    steps:
      - cases: [19.33]
        expect: {decision: {kind: buy, offers: {type: put_up, at: Etreg}, not_offered: buy}}
  - title: no base goes Up for free
    position: {pieces: {Orning/wild: [Line]}}
    steps:
      - do: end
        cases: [28.13]
        expect: {decision: {kind: move, not_offered: put_up}}
---
title: The Empire's points in Province One
scenario: orlog
position:
  at: {turn: 2, side: imperial, stage: reinforcement}
  pieces: {Ownex/subterranean: [Odene]}
variants:
  - title: three a turn, on the capital or the Throne
    steps:
      - cases: [19.31, 28.37]
        covers: [scenario/orlog#7]
        expect:
          decision: {kind: buy, amount: 3, offers: [{type: buy, unit_type: Patrol, at: Diomas/wild}, {type: buy, unit_type: Patrol, at: Orlog/orbit}], not_offered: {type: buy, unit_type: Patrol, at: Jura/urban}}
  - title: either is enough
    position: {planets: {Diomas: {state: rebellion}}}
    steps:
      - cases: [19.33]
        expect:
          decision: {kind: buy, offers: {type: buy, unit_type: Patrol, at: Orlog/urban}, not_offered: {type: buy, unit_type: Patrol, at: Diomas/wild}}
  - title: with neither, none
    position:
      planets: {Diomas: {state: rebellion}, Orlog: {state: rebellion}, Jura: {pdb_up: false}}
    steps:
      - cases: [19.33]
        expect: {decision: {kind: buy, offers: {type: put_up, at: Jura}, not_offered: buy}}
  - title: none on turn 1
    position:
      at: {turn: 1}
      pieces: {Orlog/wild: [Line]}
    steps:
      - cases: [28.37]
        expect: {decision: {kind: move}}
---
title: What a rebellion buys
# Etreg: urban 8 and wild 4, unstarred. Lysenda: urban 7, starred.
scenario: backdoor
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Etreg: {loyalty: unrest, pdb_up: false}, Lysenda: {loyalty: unrest}}
  pieces: {Etreg/wild: [Tourag], Lysenda/wild: [Kogus]}
cards: {action: [89]}
variants:
  - title: without a star, only 1-0 and 2-1, and no work on a base
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: draw
        cases: [19.4, 19.43, 28.13]
        expect:
          decision: {kind: buy, amount: 8, offers: {type: buy, unit_type: Urban 2-1, at: Etreg/urban}, not_offered: [{type: buy, unit_type: Urban 2-3, at: Etreg/urban}, put_up, upgrade]}
      - do: {type: put_up, at: Etreg}
        refused: 15.41
        cases: [19.43]
  - title: with a star, any unit of the environ's type
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Kogus]}
      - do: draw
        cases: [19.4]
        expect:
          decision: {kind: buy, amount: 7, offers: [{type: buy, unit_type: Urban 2-3, at: Lysenda/urban}, {type: buy, unit_type: Urban 4-3, at: Lysenda/urban}], not_offered: {type: buy, unit_type: Wild 2-3, at: Lysenda/urban}}
  - title: fervor stars its own environ, but buys no elite
    cards: {action: [94, 89]}
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: draw
        cases: [19.44]
        expect: {decision: {amount: 8, kind: buy, not_offered: {type: buy, unit_type: Urban 2-3, at: Etreg/urban}}}
      - do: end
        cases: [19.4, 19.44]
        expect:
          decision: {kind: buy, amount: 8, offers: {type: buy, unit_type: Wild 4-3, at: Etreg/wild}, not_offered: {type: buy, unit_type: Wild Elite 4-4, at: Etreg/wild}}
---
title: The two strengths of a unit
scenario: backdoor
position: {at: {side: imperial, stage: military_combat}}
seed: 1
variants:
  - title: on the ground a Patrol is 1 and a 2-3 is 2
    position: {pieces: {Pronox/urban: [Patrol, Line, Wild 2-3]}}
    steps:
      - do: {type: attack, at: Pronox/urban}
        cases: [19.1, 19.11, 19.13]
        expect: {event: {kind: battle, attack: 4, defence: 2}}
  - title: in orbit they are 2 and 3
    position:
      at: {stage: space_combat}
      pieces: {Pronox/orbit: [2 Patrol, Veteran, Wild 2-3]}
    steps:
      - do: {type: attack, at: Pronox/orbit}
        cases: [19.1, 19.12, 19.14]
        expect: {event: {kind: battle, attack: 8, defence: 3}}
  - title: a search uses the first
    position:
      at: {side: rebel, stage: search}
      pieces: {Pronox/urban: [Patrol, Line, {Rubel: {detected: true}}]}
    steps:
      - do: {type: search, at: Pronox/urban, with: military}
        cases: [19.11]
        expect: {event: {kind: search, search: 4}}
  - title: a hyperjump uses the second
    position:
      at: {stage: interplanetary_movement}
      pieces: {Pronox/orbit: [Veteran]}
    steps:
      - do: {type: move, units: [Veteran], to: Cieson/orbit}
        cases: [19.12, 19.14]
        expect: {event: {kind: hyperjump, navigation: 4}}
  - title: only a 1-0 cannot leave its planet
    position:
      at: {stage: interplanetary_movement}
      pieces: {Pronox/urban: [Militia, Patrol]}
    steps:
      - cases: [19.15]
        expect:
          decision: {kind: move, offers: {type: move, units: [Patrol], to: Pronox/orbit}, not_offered: {type: move, units: [Militia], to: Pronox/orbit}}
          rebel: {Militia: 1, Patrol: absent}
  - title: without an elite, the Empire loses two columns in the air
    # 5 against 2 is 2-1; one column for the Rebel's type and one for the Special environ.
    position: {pieces: {Pronox/air: [Line, 2 Militia, Air 2-1]}}
    steps:
      - do: {type: attack, at: Pronox/air}
        cases: [19.53]
        expect: {event: {kind: battle, column: "1-2"}}
  - title: an elite cancels one of them
    position: {pieces: {Pronox/air: [Elite Army, Air 2-1]}}
    steps:
      - do: {type: attack, at: Pronox/air}
      - do: pass
      - do: pass
      - do: pass
        cases: [19.53]
        expect: {event: {kind: battle, column: "1-1"}}
  - title: an elite adds 2 to a squad's Combat
    # Strength 5 sends a squad of 10-6. Wild card 80 is a patrol.
    position:
      at: {side: rebel, stage: mission_assignment}
      pieces: {Charkhan/wild: [Elite Army, Kogus]}
    cards: {action: [80]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Kogus]}
      - do: {type: draw, number: 1}
      - do: {type: fight, with: squad, choice: kill}
        cases: [19.11, 19.51]
        hold: true
        expect: {fight: {strength: 12, endurance: 6}}
  - title: an elite repairs a ship, and no other unit does
    position:
      at: {side: rebel, stage: mission_assignment}
      pieces: {Angoff/urban: [Wild Elite 4-4, Wild 4-3, {Sontag: {holds: [{Explorer: {damaged: true}}]}}]}
    dice: [4]
    steps:
      - cases: [19.52]
        expect: {decision: {kind: missions, not_offered: {type: repair, target: Wild 4-3}}}
      - do: {type: repair, item: Explorer, target: Wild Elite 4-4}
        cases: [19.52]
        expect: {Explorer: {damaged: false}}
---
title: Suicide Squads
scenario: backdoor
position: {at: {side: imperial, stage: military_combat}}
seed: 1
variants:
  - title: one squad dies with the group that a search finds
    position:
      at: {side: rebel, stage: search}
      pieces: {Pronox/urban: [2 Suicide Squad, Line, {Rubel: {detected: true}}, {Kogus: {detected: true}}]}
    dice: [1]
    steps:
      - do: {type: search, at: Pronox/urban, with: military}
        cases: [19.6, 19.62]
        expect:
          event: {kind: search, search: 3}
          no_event: combat
          Rubel: {status: dead}
          Kogus: {status: dead}
          Suicide Squad: 1
  - title: or that an event finds, and only that group (R65)
    position:
      at: {side: rebel, stage: mission_assignment}
      pieces: {Charkhan/wild: [Suicide Squad, Militia, Rubel, Kogus]}
    cards: {action: [73]}
    steps:
      - do: {type: assign, mission: subvert_troops, group: [Rubel]}
      - do: {type: draw, number: 1}
        cases: [19.6]
        expect: {Rubel: {status: dead}, Kogus: {status: active}, Suicide Squad: 0}
  - title: stumbling on a patrol does not set it off
    position:
      at: {side: rebel, stage: mission_assignment}
      pieces: {Charkhan/wild: [Suicide Squad, Militia, Rubel]}
    cards: {action: [80]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Rubel]}
      - do: {type: draw, number: 1}
      - do: {type: fight, with: squad, choice: kill}
        cases: [19.6, 19.62]
        hold: true
        expect: {fight: {strength: 4}, Suicide Squad: 1}
  - title: it takes no room
    position:
      at: {stage: surface_movement}
      pieces: {Pronox/urban: [3 Militia], Pronox/air: [Suicide Squad, Line]}
    steps:
      - do: {type: move, units: [Suicide Squad], to: Pronox/urban}
        cases: [19.6]
        expect: {Pronox/urban: [3 Militia, Suicide Squad], rebel: {Suicide Squad: absent}}
  - title: it jumps at Navigation 5
    position:
      at: {stage: interplanetary_movement}
      pieces: {Pronox/orbit: [Suicide Squad]}
    steps:
      - do: {type: move, units: [Suicide Squad], to: Cieson/orbit}
        cases: [19.61]
        expect: {event: {kind: hyperjump, navigation: 5}}
  - title: but does nothing for a stack
    position:
      at: {stage: interplanetary_movement}
      pieces: {Pronox/orbit: [Suicide Squad, Patrol]}
    steps:
      - do: {type: move, units: [Suicide Squad, Patrol], to: Cieson/orbit}
        cases: [19.62]
        expect: {event: {kind: hyperjump, navigation: 2}}
  - title: alone it defends with 1
    position:
      at: {side: rebel}
      pieces: {Pronox/urban: [Suicide Squad, Wild 2-1]}
    steps:
      - do: {type: attack, at: Pronox/urban}
        cases: [19.61, 19.63]
        expect: {event: {kind: battle, attack: 2, defence: 1}}
  - title: but does not attack
    position:
      pieces: {Pronox/urban: [Suicide Squad, Wild 2-1], Pronox/air: [Militia, Wild 1-0]}
    steps:
      - cases: [19.63]
        expect:
          decision: {side: imperial, kind: attack, offers: {type: attack, at: Pronox/air}, not_offered: {type: attack, at: Pronox/urban}}
  - title: or search
    position:
      at: {side: rebel, stage: search}
      pieces:
        Pronox/urban: [Suicide Squad, {Rubel: {detected: true}}]
        Pronox/air: [Line, {Kogus: {detected: true}}]
    steps:
      - cases: [19.63]
        expect:
          decision: {kind: search, offers: {type: search, at: Pronox/air}, not_offered: {type: search, at: Pronox/urban}}
  - title: or guard
    position:
      at: {side: rebel, stage: mission_assignment}
      pieces: {Pronox/urban: [Suicide Squad, {Rubel: {captured: true}}]}
    steps:
      - cases: [19.63]
        expect: {Rubel: {status: active}}
  - title: it adds nothing to a stack, and dies with it
    # 4 against 1 is 4-1, where two 6s are no loss and 6.
    position:
      at: {side: rebel}
      pieces: {Pronox/urban: [Suicide Squad, Militia, Wild 4-3]}
    dice: [6, 6]
    steps:
      - do: {type: attack, at: Pronox/urban}
      - do: pass
      - do: pass
      - do: pass
        cases: [19.62, 19.64]
        expect: {event: {kind: battle, defence: 1}, Pronox/urban: [Wild 4-3]}
  - title: but is never taken as a loss
    # 2 against 3 is 1-2, where two 6s are 1 and 2: too few for the Line.
    position:
      at: {side: rebel}
      pieces: {Pronox/urban: [Suicide Squad, Line, Wild 2-1]}
    dice: [6, 6]
    steps:
      - do: {type: attack, at: Pronox/urban}
        cases: [19.62, 19.64]
        expect: {Pronox/urban: [Suicide Squad, Line, Wild 2-1]}
---
title: Bases are bought at the campaign's set-up
scenario: campaign
seed: 1
steps:
  - do: accept
  - do: {type: pick, at: Magro}
    cases: [19.23]
    expect: {Diomas: {pdb_level: 0, pdb_up: false}, decision: {side: imperial, kind: buy}}
  - do: {type: put_up, at: Diomas}
  - do: {type: upgrade, at: Diomas}
  - do: {type: upgrade, at: Diomas}
    cases: [19.23]
    expect: {Diomas: {pdb_level: 2, pdb_up: true}}
