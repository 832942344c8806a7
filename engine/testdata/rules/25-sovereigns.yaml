title: Summoning an Imperial sovereign
# Megda Sheels rules Charkhan's wild environ: size 3, Resources 5. Angoff starts Rebel-controlled. Wild card 81 has an E.
scenario: backdoor
position:
  at: {side: imperial, stage: mission_assignment}
  planets: {Quibron: {state: rebellion}}
  pieces: {Charkhan/wild: [Barca, Dermond], Etreg/wild: [Telmen]}
variants:
  - title: one letter brings her, her troops and a shift
    cards: {action: [81]}
    steps:
      - cases: [25.0]
        expect: {Megda: {status: waiting, side: imperial}}
      - do: {type: assign, mission: summon_sovereign, group: [Barca]}
      - do: draw
        cases: [25.1, 25.13, 25.14]
        expect:
          Megda: {status: active, place: Charkhan/wild}
          decision: {side: imperial, kind: buy, amount: 5, not_offered: {type: buy, unit_type: Line, at: Charkhan/air}}
      - do: {type: buy, unit_type: Line, at: Charkhan/wild}
      - do: end
        cases: [25.1, 25.15]
        covers: [mission/summon_sovereign#1]
        expect: {Line: 1, Charkhan: {loyalty: neutral}}
  - title: the draws are one member's Diplomacy and one's Leadership; failure shifts against the summoner
    cards: {action: [68, 71, 88, 69, 70, 72, 73, 74, 75, 76, 77]}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Barca, Dermond]}
      - do: draw
        cases: [25.13, 25.15]
        covers: [mission/summon_sovereign#2]
        expect: {event: {kind: bonus_draws, draws: 8}, Charkhan: {loyalty: unrest}, Megda: {status: waiting}}
  - title: so does an abort (R44)
    cards: {action: [97]}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Barca]}
      - do: draw
        cases: [25.15]
        expect: {Charkhan: {loyalty: unrest}}
  - title: and stopping early, which starts no rebellion (R77)
    position: {planets: {Charkhan: {loyalty: unrest}}}
    cards: {action: [68]}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Barca]}
      - do: {type: draw, number: 1}
      - do: stop
        cases: [25.15]
        expect: {Charkhan: {loyalty: unrest, state: imperial_control}}
  - title: one planet in rebellion is too few
    position: {planets: {Quibron: {state: rebellion_stopped}}}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Barca]}
        refused: 25.11
  - title: her own planet must not be in rebellion
    position: {planets: {Charkhan: {state: rebellion}}}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Barca]}
        refused: 25.11
  - title: there must be a sovereign, not yet summoned
    position: {pieces: {Charkhan/wild: [Barca, Megda]}}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Barca]}
        refused: 25.11
      - do: {type: assign, mission: summon_sovereign, group: [Telmen]}
        refused: 25.11
  - title: and alive
    position: {dead: [Megda]}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Barca]}
        refused: 25.11
  - title: the Rebel cannot summon her
    position:
      at: {side: rebel}
      pieces: {Charkhan/wild: [Tourag]}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Tourag]}
        refused: 25.12
---
title: Neutral and Rebel sovereigns
# Balgar (Neutral) rules the Suvans of Mrane: size 3, Resources 3. Special cards 77 and 96 have an E.
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Fliad: {state: rebellion}, Orning: {state: rebellion}}
  pieces: {Mrane/liquid: [Tourag], Trov/wild: [Odene]}
variants:
  - title: two rebellions of his race will do, and he needs two letters
    cards: {action: [77, 96]}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [25.11, 25.13]
        expect:
          Balgar: {status: waiting, side: neutral}
          decision: {kind: draw, not_offered: {type: complete, mission: summon_sovereign}}
      - do: {type: complete, mission: summon_sovereign}
        refused: 25.1
        cases: [25.13]
      - do: {type: draw, number: 1}
        cases: [25.12, 25.14]
        expect:
          Balgar: {status: active, side: rebel}
          decision: {kind: buy, amount: 3, not_offered: {type: buy, unit_type: Wild 2-1, at: Mrane/liquid}}
      - do: {type: buy, unit_type: Liquid 2-1, at: Mrane/liquid}
        cases: [25.15]
        expect: {Mrane: {loyalty: neutral}}
  - title: one of the race and one of the province will not
    position:
      planets: {Orning: {state: imperial_control}, Kelta: {state: rebellion}}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Tourag]}
        refused: 25.11
  - title: the Empire may summon him too
    position:
      at: {side: imperial}
      pieces: {Mrane/liquid: [Barca]}
    cards: {action: [77, 96]}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Barca]}
      - do: draw
        cases: [25.12, 25.14]
        expect: {Balgar: {side: imperial}}
  - title: a starred environ buys heavy units
    # Yaldor: Resources 7, starred.
    position:
      planets: {Horon: {state: rebellion}, Solvia: {state: rebellion}}
      pieces: {Rhexia/wild: [Kogus]}
    cards: {action: [81]}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Kogus]}
      - do: draw
        cases: [25.14]
        expect: {decision: {kind: buy, amount: 7, offers: {type: buy, unit_type: Wild 4-3, at: Rhexia/wild}}}
  - title: an unstarred one buys light units, and no elite
    # Inzenzia III: Resources 10. Urban card 80 has an E.
    position:
      planets: {Xan: {state: rebellion}, Aras: {state: rebellion}}
      pieces: {Barak/urban: [Kogus]}
    cards: {action: [80]}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Kogus]}
      - do: draw
        cases: [25.14]
        expect:
          decision: {kind: buy, amount: 10, offers: {type: buy, unit_type: Urban 2-1, at: Barak/urban}, not_offered: [{type: buy, unit_type: Urban 2-3, at: Barak/urban}, {type: buy, unit_type: Urban Elite 4-4, at: Barak/urban}]}
  - title: nor does the Empire buy an elite (R77)
    # Tensok Phi: Resources 9.
    position:
      at: {side: imperial}
      planets: {Xan: {state: rebellion}, Barak: {state: rebellion}}
      pieces: {Aras/urban: [Barca]}
    cards: {action: [80, 91]}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Barca]}
      - do: draw
        cases: [25.14]
        expect:
          decision: {kind: buy, amount: 9, offers: {type: buy, unit_type: Veteran, at: Aras/urban}, not_offered: {type: buy, unit_type: Elite Army, at: Aras/urban}}
---
title: A summoned sovereign
scenario: backdoor
position:
  at: {side: imperial, stage: mission_assignment}
  pieces: {Charkhan/wild: [Megda, Dermond], Etreg/wild: [Telmen]}
seed: 1
variants:
  - title: joins a group but forms none
    steps:
      - do: {type: assign, mission: diplomacy, group: [Megda]}
        refused: 25.2
      - do: {type: assign, mission: diplomacy, group: [Dermond, Megda]}
        cases: [25.2, 25.23]
        expect: {Megda: {group: 1}}
  - title: adds nothing to Diplomacy, and no longer sways it
    # Dermond's 4, less 1 for Dissent.
    cards: {action: [68, 71, 88]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Dermond, Megda]}
      - do: draw
        cases: [25.22, 25.3]
        expect: {event: {kind: bonus_draws, draws: 3}}
  - title: fights beside the group
    # Dermond 2 and Megda 2.
    cards: {action: [91]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Dermond, Megda]}
      - do: {type: draw, number: 1}
      - do: {type: defend, active: [Dermond, Megda]}
        cases: [25.2, 25.22]
        expect: {event: {kind: combat_round, defence: 4}}
  - title: leads the troops of her environ
    position:
      at: {stage: military_combat}
      pieces: {Charkhan/wild: [{Megda: {military: true}}, Line, Urban 2-1]}
    steps:
      - do: {type: attack, at: Charkhan/wild}
      - do: pass
      - do: pass
      - do: pass
        cases: [25.2]
        expect: {event: {kind: battle, column: "2-1"}}
  - title: heals by resting
    position:
      at: {stage: turn_end}
      pieces: {Charkhan/wild: [{Megda: {wounds: 1}}]}
    steps:
      - cases: [25.23]
        hold: true
        expect: {Megda: {wounds: 0}}
  - title: holds no possession
    position: {pieces: {Charkhan/wild: [Megda, {Saytar: {holds: [Imperial Spaceship]}}, Barca]}}
    steps:
      - cases: [25.22]
        expect:
          decision: {kind: missions, offers: {type: give, target: Barca}, not_offered: {type: give, target: Megda}}
  - title: does not leave her environ
    position: {at: {stage: character_movement}}
    steps:
      - do: {type: move, units: [Megda], to: Charkhan/air}
        refused: 25.21
  - title: without space Leadership, not even for orbit
    position:
      at: {stage: interplanetary_movement}
      pieces: {Charkhan/wild: [{Megda: {military: true}}, Line]}
    steps:
      - do: {type: move, units: [Line, Megda], to: Charkhan/orbit}
        refused: 25.21
  - title: with it he goes to his own orbit, and back only to his environ
    position:
      at: {stage: interplanetary_movement}
      pieces: {Pronox/urban: [{Ascaill: {military: true}}, Line]}
    steps:
      - do: {type: move, units: [Line, Ascaill], to: Lysenda/orbit}
        refused: 25.21
      - do: {type: move, units: [Line, Ascaill], to: Pronox/orbit}
        cases: [25.21]
        expect: {Ascaill: {place: Pronox/orbit}}
      - until: surface_movement
      - do: {type: move, units: [Line, Ascaill], to: Pronox/air}
        refused: 25.21
      - do: {type: move, units: [Line, Ascaill], to: Pronox/urban}
        cases: [25.21]
        expect: {Ascaill: {place: Pronox/urban}}
  - title: can be assassinated, and scores nothing
    position:
      at: {side: rebel}
      pieces: {Charkhan/wild: [{Megda: {detected: true}}, Kogus]}
    cards: {action: [75]}
    dice: [1]
    steps:
      - do: {type: assign, mission: assassination, group: [Kogus], target: Megda}
      - do: {type: draw, number: 1}
      - do: {type: defend, active: [Kogus], break_off: all}
        cases: [25.24]
        expect: {Megda: gone}
  - title: leaves play when captured
    position: {pieces: {Charkhan/wild: [Megda, Dermond, {Kogus: {detected: true}}]}}
    cards: {action: [68]}
    dice: [4]
    steps:
      - do: {type: assign, mission: assassination, group: [Dermond, Megda], target: Kogus}
      - do: {type: draw, number: 1}
      - do: stop
        cases: [25.24]
        expect: {Dermond: {status: captured}, Megda: gone}
---
title: An unsummoned sovereign
scenario: backdoor
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Charkhan: {loyalty: neutral}}
  pieces: {Charkhan/wild: [Rayner], Etreg/wild: [Odene]}
cards: {action: [68, 71, 88]}
seed: 1
variants:
  - title: costs the enemy's Diplomacy two draws
    steps:
      - do: {type: assign, mission: diplomacy, group: [Rayner]}
      - do: draw
        cases: [25.3]
        expect: {event: {kind: bonus_draws, draws: 1}}
  - title: gives her own side two
    position:
      at: {side: imperial}
      pieces: {Charkhan/wild: [Barca]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Barca]}
      - do: draw
        cases: [25.3]
        expect: {event: {kind: bonus_draws, draws: 3}}
  - title: but not once dead
    position: {dead: [Megda]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Rayner]}
      - do: draw
        cases: [25.3]
        expect: {event: {kind: bonus_draws, draws: 3}}
  - title: nor in another environ
    position:
      pieces: {Charkhan/wild: [], Charkhan/air: [Rayner]}
    cards: {action: [69, 73, 82, 93, 95]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Rayner]}
      - do: draw
        cases: [25.3]
        expect: {event: {kind: bonus_draws, draws: 3}}
  - title: a Neutral one does neither
    scenario: campaign
    position:
      planets: {Mrane: {loyalty: neutral}}
      pieces: {Mrane/liquid: [Tourag]}
    cards: {action: [69, 73, 82]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: draw
        cases: [25.3]
        expect: {event: {kind: bonus_draws, draws: 2}}
  - title: is no target for her own side (R131)
    position:
      at: {side: imperial}
      pieces: {Charkhan/wild: [Barca]}
    cards: null
    steps:
      - do: {type: assign, mission: assassination, group: [Barca], target: Megda}
        refused: 9.44
        cases: [25.3]
  - title: counts as detected for Assassination
    position: {planets: {Charkhan: {state: rebellion, loyalty: unrest}}}
    cards: {action: [75]}
    steps:
      - do: {type: assign, mission: assassination, group: [Rayner], target: Megda}
      - do: draw
        cases: [25.3]
        expect: {Megda: gone}
  - title: and failure needs no roll
    cards: {action: [68]}
    steps:
      - do: {type: assign, mission: assassination, group: [Rayner], target: Megda}
      - do: {type: draw, number: 1}
      - do: stop
        cases: [25.3]
        expect: {event: mission_failed, no_event: roll}
