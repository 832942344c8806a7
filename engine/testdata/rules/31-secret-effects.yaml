title: Secrets and Rebel missions
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Angoff/urban: [Rayner, Tourag], Niconi/wild: [Kogus], Trov/urban: [Gelba]}   # Intelligence 4 and 2
variants:
  - title: the Casino pays a group with Intelligence 4, even if it fails
    position: {planets: {Angoff: {secret: casino_galactica, revealed: true}}}
    cards: {action: [76], possession: [Scanner]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Rayner, Tourag]}
      - do: {type: draw, number: 1}
      - do: stop
      - {do: {type: give, item: Scanner, target: Tourag}, covers: [secret/casino_galactica], expect: {Tourag: {holds: [Scanner]}}}
  - title: not one with Intelligence 3
    position: {planets: {Angoff: {secret: casino_galactica, revealed: true}}, pieces: {Angoff/urban: [Zina Adora, Rayner]}}
    cards: {action: [76]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Zina Adora]}
      - do: {type: draw, number: 1}
      - {do: stop, expect: {no_event: drawn, decision: {kind: missions}}}
  - title: nor after a rebellion
    position: {planets: {Angoff: {secret: casino_galactica, revealed: true, rebelled: true}}}
    cards: {action: [76]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Rayner]}
      - do: {type: draw, number: 1}
      - {do: stop, expect: {no_event: drawn}}
  - title: nor the Imperial
    position: {at: {side: imperial}, planets: {Angoff: {secret: casino_galactica, revealed: true}}, pieces: {Angoff/urban: [Dermond]}}
    cards: {action: [76]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Dermond]}
      - do: {type: draw, number: 1}
      - {do: stop, expect: {no_event: drawn}}
  - title: the Cloning Complex
    position: {planets: {Angoff: {secret: cloning_complex, revealed: true}}, dead: [Ly Mantok, Sontag, Barca]}
    cards: {action: [92]}
    picks: [Sontag]
    steps:
      - do: {type: assign, mission: gain_characters, group: [Tourag]}
      - do: draw
      - do: {type: choose, number: Clone}
        covers: [secret/cloning_complex]
        expect: {Sontag: {status: active, place: Angoff/urban}, Ly Mantok: {status: dead}}
  - title: it clones for the Imperial too
    position: {at: {side: imperial}, planets: {Angoff: {secret: cloning_complex, revealed: true}}, dead: [Sontag, Barca], pieces: {Angoff/urban: [Dermond]}}
    cards: {action: [92]}
    steps:
      - do: {type: assign, mission: gain_characters, group: [Dermond]}
      - do: draw
      - {do: {type: choose, number: Clone}, expect: {Barca: {status: active, place: Angoff/urban}}}
  - title: with none of his own dead, the usual draw
    position: {planets: {Angoff: {secret: cloning_complex, revealed: true}}, dead: [Barca]}
    cards: {action: [92], character: [Sontag]}
    steps:
      - do: {type: assign, mission: gain_characters, group: [Tourag]}
      - {do: draw, expect: {Sontag: {place: Angoff/urban}}}
  - title: no cloning on another planet
    position: {planets: {Kelta: {secret: cloning_complex, revealed: true}}, dead: [Ly Mantok]}
    cards: {action: [92], character: [Sontag]}
    steps:
      - do: {type: assign, mission: gain_characters, group: [Tourag]}
      - {do: draw, expect: {Sontag: {place: Angoff/urban}}}
  - title: Empire Forever ignores the first D
    position: {planets: {Angoff: {secret: empire_forever, revealed: true}}}
    cards: {action: [73, 94]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - {do: {type: draw, number: 1}, covers: [secret/empire_forever#3], expect: {missions.assigned.diplomacy.letters: 0}}
      - do: {type: draw, number: 1}
      - {do: {type: complete, mission: diplomacy}, expect: {Angoff: {loyalty: dissent}}}
  - title: and the first C, but no other letter
    position: {planets: {Angoff: {secret: empire_forever, revealed: true}}}
    cards: {action: [77, 81]}
    steps:
      - do: {type: assign, mission: coup, group: [Tourag]}
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - do: {type: draw, number: 1}
      - {do: {type: draw, number: 1}, expect: {missions.assigned: {coup: {letters: 0}, gather_information: {letters: 1}}}}
  - title: not after a rebellion
    position: {planets: {Angoff: {secret: empire_forever, revealed: true, rebelled: true}}}
    cards: {action: [73]}
    steps: &counted
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - {do: {type: draw, number: 1}, expect: {missions.assigned.diplomacy.letters: 1}}
  - title: Welcome Rebels counts the Rebel's
    position: {planets: {Angoff: {secret: welcome_rebels, revealed: true}}}
    cards: {action: [73]}
    steps: *counted
  - title: but ignores the Imperial's first D and first C
    position: {at: {side: imperial}, planets: {Angoff: {secret: welcome_rebels, revealed: true}}, pieces: {Angoff/urban: [Dermond, Barca]}}
    cards: {action: [73, 77]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Dermond]}
      - do: {type: assign, mission: coup, group: [Barca]}
      - do: {type: draw, number: 1}
      - {do: {type: draw, number: 1}, covers: [secret/welcome_rebels#3], expect: {missions.assigned: {diplomacy: {letters: 0}, coup: {letters: 0}}}}
  - title: his second letter counts
    position: {at: {side: imperial}, planets: {Angoff: {secret: welcome_rebels, revealed: true}}, pieces: {Angoff/urban: [Dermond]}}
    cards: {action: [73, 94]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Dermond]}
      - {do: draw, expect: {missions.assigned.diplomacy.letters: 1}}
  - title: Deltronics gives the Imperial nothing
    position: {at: {side: imperial}, planets: {Angoff: {secret: imperial_deltronics, revealed: true}}, pieces: {Angoff/urban: [Dermond, Tourag]}}
    cards: {action: [81]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Dermond]}
      - do: draw
      - {do: {type: complete, mission: gather_information}, expect: {no_event: drawn}}
  - title: Empire Forever counts the Imperial's
    position: {at: {side: imperial}, planets: {Angoff: {secret: empire_forever, revealed: true}}, pieces: {Angoff/urban: [Dermond]}}
    cards: {action: [73]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Dermond]}
      - {do: {type: draw, number: 1}, expect: {missions.assigned.diplomacy.letters: 1}}
  - title: the Hyper-World gives two missions one series of cards, and each its bonus draws
    position: {planets: {Kelta: {secret: hyper_world, revealed: true}}, pieces: {Kelta/wild: [Sidir Ganang]}}
    # Gather Information: Intelligence 3. Diplomacy: 1, less 1 for Loyal.
    cards: {action: [82, 69, 68, 71, 76]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Sidir Ganang]}
      - do: {type: assign, mission: gather_information, group: [Sidir Ganang]}
      - {do: {type: assign, mission: scavenge, group: [Sidir Ganang]}, refused: 13.1}
      - do: draw
      - do: draw
        cases: [31.0]
        covers: [secret/hyper_world]
        expect: {missions.assigned: {diplomacy: {letters: 1}, gather_information: {letters: 1}}}
      - do: draw
      - {do: {type: bonus, mission: gather_information}, expect: {event: {kind: bonus_draws, draws: 3}, Kelta: {loyalty: neutral}}}
  - title: Deltronics gives a spaceship for one I
    position:
      planets: {Angoff: {secret: imperial_deltronics, revealed: true}}
      removed: [Explorer, Galactic Freighter, Interstellar Sloop, Planetary Privateer, Solar Merchant, Star Cruiser]
    cards: {action: [81]}
    seed: 1
    steps: &gather
      - do: {type: assign, mission: gather_information, group: [Tourag]}
      - do: draw
      - do: {type: complete, mission: gather_information}
    then: [{covers: [secret/imperial_deltronics#2], expect: {Tourag: {holds: [Stellar Courier]}}}]
  - title: never the S-XIII
    position:
      planets: {Angoff: {secret: imperial_deltronics, revealed: true}}
      removed: [Explorer, Galactic Freighter, Interstellar Sloop, Planetary Privateer, Solar Merchant, Star Cruiser, Stellar Courier]
    cards: {action: [81]}
    steps: *gather
    then: [{expect: {no_event: drawn}}]
  - title: and none after a rebellion
    position: {planets: {Angoff: {secret: imperial_deltronics, revealed: true, rebelled: true}}}
    cards: {action: [81]}
    steps: *gather
    then: [{expect: {no_event: drawn}}]
  - title: nor for another mission
    position: {planets: {Angoff: {secret: imperial_deltronics, revealed: true}}}
    cards: {action: [73]}
    steps: *counted
    then: [{do: {type: complete, mission: diplomacy}, expect: {no_event: drawn}}]
  - title: the Living Planet has no Coup, and rises for one D with no Domino Effect
    position: {planets: {Angoff: {secret: living_planet, revealed: true, loyalty: patriotic}}}
    cards: {action: [73]}
    steps:
      - {do: {type: assign, mission: coup, group: [Tourag]}, refused: 31.0, covers: [secret/living_planet#2]}
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: draw
      - do: {type: complete, mission: diplomacy}
        covers: [secret/living_planet#3]
        expect: {Angoff: {state: rebellion}, galactic: {rebel_points: 9}, decision: {kind: buy, amount: 9}}
      - {do: end, covers: [secret/living_planet#1], expect: {decision: {kind: missions}}}
  - title: it does not rise for the Imperial
    position: {at: {side: imperial}, planets: {Angoff: {secret: living_planet, revealed: true}}, pieces: {Angoff/urban: [Dermond]}}
    cards: {action: [73]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Dermond]}
      - do: draw
      - {do: {type: complete, mission: diplomacy}, expect: {Angoff: {state: imperial_control, loyalty: loyal}}}
  - title: nor for another mission
    position: {planets: {Angoff: {secret: living_planet, revealed: true}}}
    cards: {action: [81]}
    steps: *gather
    then: [{expect: {Angoff: {state: imperial_control}}}]
  - title: and it has no sovereign
    position: {planets: {Aras: {secret: living_planet, revealed: true}, Barak: {state: rebellion}, Xan: {state: rebellion}}, pieces: {Aras/urban: [Sontag]}}
    steps: [{do: {type: assign, mission: summon_sovereign, group: [Sontag]}, refused: 25.11, covers: [secret/living_planet#1]}]
  - title: the Mutant World's creature, even where none is printed
    position: {planets: {Fliad: {secret: mutant_world, revealed: true}}, pieces: {Fliad/wild: [Ly Mantok]}}
    cards: {action: [74]}
    steps:
      - do: {type: assign, mission: scavenge, group: [Ly Mantok]}
      - {do: draw, hold: true, covers: [secret/mutant_world#1], expect: {fight: {foe: creature, strength: 10, endurance: 9, firefight: false}}}
  - title: and its locals
    position: {planets: {Angoff: {secret: mutant_world, revealed: true}}}
    cards: {action: [71]}
    steps:
      - do: {type: assign, mission: scavenge, group: [Rayner]}
      - {do: draw, hold: true, covers: [secret/mutant_world#2], expect: {fight: {foe: locals, strength: 8, endurance: 8, firefight: false}}}
---
title: The Drug World
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Kelta: {secret: drug_world, revealed: true}}
  pieces: {Niconi/wild: [Kogus], Trov/urban: [Gelba]}
seed: 1
variants:
  - title: Intelligence and a talent   # Sontag 4 + 1, and his 2 draws + 1
    position: {pieces: {Kelta/wild: [Sontag]}}
    cards: {action: [76, 81]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Sontag]}
      - {do: draw, hold: true}
      - {do: {type: bonus, mission: gather_information}, hold: true, covers: [secret/drug_world#1, secret/drug_world#2], expect: {event: {kind: bonus_draws, draws: 8}}}
  - title: Diplomacy   # 2 + 1, less 1 for Loyal
    position: {pieces: {Kelta/wild: [Tourag]}}
    cards: {action: [76, 83]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - {do: draw, expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: Leadership   # 1 + 1
    position: {pieces: {Kelta/wild: [Tourag]}}
    cards: {action: [68, 83]}
    steps:
      - do: {type: assign, mission: start_rebel_camp, group: [Tourag]}
      - {do: draw, expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: a rating of 0 stays 0
    position: {pieces: {Kelta/wild: [Mareg]}}
    cards: {action: [68, 83]}
    steps:
      - do: {type: assign, mission: start_rebel_camp, group: [Mareg]}
      - {do: draw, expect: {event: mission_failed, no_event: bonus_draws}}
  - title: Combat   # Saurians 5 against 3 + 1
    position: {pieces: {Kelta/wild: [Tourag]}}
    cards: {action: [91]}
    steps:
      - do: {type: assign, mission: scavenge, group: [Tourag]}
      - do: draw
      - {do: {type: defend, active: [Tourag]}, hold: true, expect: {event: {kind: combat_round, column: "+1"}}}
  - title: Navigation
    position: {at: {stage: character_movement}, planets: {Kelta: {pdb_up: true}}, pieces: {Kelta/wild: [Zina Adora, Explorer]}}
    steps:   # 1 + 1, with Maneuver cut to 3
      - {do: {type: move, units: [Zina Adora, Explorer], to: Kelta/orbit}, expect: {event: {kind: detection, column: "5..6"}}}
  - title: the phasing side's characters are wounded, have Endurance to spare, and do not heal
    position:
      pieces:
        Kelta/wild: [Tourag, {Sontag: {wounds: 1}}, {Rayner: {wounds: 1}}, {Barca: {wounds: 1}}]
        Kelta/orbit: [{Ly Mantok: {wounds: 1}}, Explorer]
    steps:
      - do: end
        covers: [secret/drug_world#1, secret/drug_world#3]
        expect: {Tourag: {wounds: 1}, Sontag: {wounds: 2, status: active}, Barca: {wounds: 1}, Ly Mantok: {wounds: 0}, Kogus: {wounds: 0}, no_event: {kind: wounded, pieces: [Ly Mantok]}}
      - until: {side: rebel, stage: mission_assignment, player_turn: 2}
        covers: [secret/drug_world#2]
        expect: {Rayner: {wounds: 2}, Sontag: {wounds: 2}, Barca: {wounds: 2}}
      - {do: end, expect: {Sontag: {status: dead}}}
---
title: Secrets in combat and detection
scenario: campaign
seed: 1
position:
  planets: {Angoff: {secret: living_planet, revealed: true}}
variants:
  - title: the Living Planet aids a Rebel attack   # 1-1, two right
    position: {at: {side: rebel, stage: military_combat}, pieces: {Angoff/urban: [Wild 1-0, Militia]}}
    steps: [{do: {type: attack, at: Angoff/urban}, covers: [secret/living_planet#4], expect: {event: {kind: battle, column: "3-1"}}}]
  - title: and a Rebel defence
    position: {at: {side: imperial, stage: military_combat}, pieces: {Angoff/urban: [Wild 1-0, Militia]}}
    steps: [{do: {type: attack, at: Angoff/urban}, expect: {event: {kind: battle, column: "1-3"}}}]
  - title: not in orbit
    position: {at: {side: rebel, stage: space_combat}, pieces: {Angoff/orbit: [2 Wild 2-1, Patrol]}}
    steps: [{do: {type: attack, at: Angoff/orbit}, expect: {event: {kind: battle, column: "1-1"}}}]
  - title: Rebel characters   # Yesters 6 against 5, two left
    position: {at: {side: rebel, stage: mission_assignment}, pieces: {Angoff/urban: [Rayner]}}
    cards: {action: [71]}
    steps:
      - do: {type: assign, mission: scavenge, group: [Rayner]}
      - do: draw
      - {do: {type: defend, active: [Rayner]}, hold: true, expect: {event: {kind: combat_round, column: "-1"}}}
  - title: and against Imperial characters, whoever attacks them (R142)   # 6 against 5, two right
    position: {at: {side: imperial, stage: mission_assignment}, pieces: {Angoff/urban: [Barca]}}
    cards: {action: [71]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Barca]}
      - do: draw
      - {do: {type: defend, active: [Barca]}, hold: true, expect: {event: {kind: combat_round, column: "+4..+6"}}}
  - title: Deltronics shifts a Rebel ship's detection two right (R10)   # Tourag 2 + Maneuver 1 would be 3
    position: &works
      at: {side: rebel, stage: character_movement}
      planets: {Angoff: {secret: imperial_deltronics, rebelled: true, pdb_up: true}}
      pieces: {Angoff/orbit: [Tourag, Solar Merchant]}
    steps:
      - do: {type: move, units: [Tourag, Solar Merchant], to: Angoff/urban}
        covers: [secret/imperial_deltronics#1]
        expect: {event: {kind: detection, column: "5..6", modifiers: {31.0: 2}}}
  - title: not the S-XIII's
    position: {<<: *works, pieces: {Angoff/orbit: [Tourag, S-XIII]}}
    steps: [{do: {type: move, units: [Tourag, S-XIII], to: Angoff/urban}, expect: {event: {kind: detection, modifiers: {31.0: 0}}}}]
  - title: nor an Imperial ship's
    position:
      at: {side: imperial, stage: character_movement}
      planets: {Angoff: {secret: imperial_deltronics, state: rebel_control, pdb_up: true}}
      pieces: {Angoff/orbit: [Jin Voles, Imperial Spaceship]}
    steps: [{do: {type: move, units: [Jin Voles, Imperial Spaceship], to: Angoff/urban}, expect: {event: {kind: detection, modifiers: {31.0: 0}}}}]
---
title: Secrets and tax
scenario: campaign
position:
  at: {turn: 2, stage: resource}
variants:
  - title: Empire Forever takes full tax with no shift, once revealed
    position: {planets: {Angoff: {secret: empire_forever}}}
    steps:
      - expect: {decision: {offers: {type: tax, at: Angoff, choice: full, label: shifts}}}
      - do: {type: reveal, at: Angoff}
      - do: {type: tax, at: Angoff, choice: full}
        cases: [31.22, 33.14]
        covers: [secret/empire_forever#2]
        expect: {Angoff: {loyalty: patriotic}, galactic: {imperial_points: 9}}
  - title: not while hidden
    position: {planets: {Angoff: {secret: empire_forever}}}
    steps: &shifts [{do: {type: tax, at: Angoff, choice: full}, cases: [33.14], expect: {Angoff: {loyalty: dissent}}}]
  - title: nor after a rebellion
    position: {planets: {Angoff: {secret: empire_forever, revealed: true, rebelled: true}}}
    steps: *shifts
  - title: no tax still wins it back
    position: {planets: {Angoff: {secret: empire_forever, revealed: true, loyalty: dissent}}}
    steps: [{do: {type: tax, at: Angoff, choice: none}, expect: {Angoff: {loyalty: neutral}}}]
  - title: Welcome Rebels shifts once for full tax
    position: {planets: {Angoff: {secret: welcome_rebels, revealed: true}}}
    steps: *shifts
  - title: and for half
    position: {planets: {Angoff: {secret: welcome_rebels, revealed: true}}}
    steps: [{do: {type: tax, at: Angoff, choice: half}, covers: [secret/welcome_rebels#2], expect: {Angoff: {loyalty: dissent}}}]
  - title: and not at all for none
    position: {planets: {Angoff: {secret: welcome_rebels, revealed: true, loyalty: dissent}}}
    steps: [{do: {type: tax, at: Angoff, choice: none}, expect: {Angoff: {loyalty: dissent}}}]
  - title: no Domino Effect moves Empire Forever toward the Rebel
    position: {planets: {Angoff: {loyalty: unrest}, Quibron: {secret: empire_forever, revealed: true}, Charkhan: {loyalty: loyal}}}
    steps:
      - do: {type: tax, at: Angoff, choice: full}
      - do: end
      - covers: [secret/empire_forever#4]
        expect: {decision: {kind: domino, offers: {type: shift, at: Charkhan}, not_offered: {type: shift, at: Quibron}}}
---
title: Secrets and Galactic Events
scenario: campaign
position:
  at: {stage: galactic_event}
  pieces: {Niconi/wild: [Kogus]}
cards: {event: [108]}
variants:
  - title: Empire Forever holds
    position: {planets: {Liatris: {secret: empire_forever, revealed: true}}}
    steps: [{covers: [secret/empire_forever#4], expect: {Liatris: {loyalty: patriotic}}}]
  - title: not after a rebellion
    position: {planets: {Liatris: {secret: empire_forever, revealed: true, rebelled: true}}}
    steps: [{expect: {Liatris: {loyalty: loyal}}}]
  - title: Welcome Rebels moves toward the Rebel
    position: {planets: {Liatris: {secret: welcome_rebels, revealed: true}}}
    steps: [{expect: {Liatris: {loyalty: loyal}}}]
  - title: Empire Forever moves toward the Empire
    position: {planets: {Fliad: {secret: empire_forever, revealed: true, loyalty: dissent}}}
    cards: {event: [104]}
    steps: [{do: {type: pick, at: Fliad}, expect: {Fliad: {loyalty: neutral}}}]
  - title: Welcome Rebels does not move toward the Empire
    position: {planets: {Fliad: {secret: welcome_rebels, revealed: true, loyalty: dissent}}}
    cards: {event: [104]}
    steps: [{do: {type: pick, at: Fliad}, covers: [secret/welcome_rebels#4], expect: {Fliad: {loyalty: dissent}}}]
---
title: No Domino Effect moves Welcome Rebels toward the Empire
scenario: campaign
position:
  at: {side: imperial, stage: mission_assignment}
  planets: {Quibron: {secret: welcome_rebels, revealed: true, loyalty: neutral}, Charkhan: {loyalty: neutral}}
  pieces: {Angoff/urban: [Dermond]}
cards: {action: [73, 94]}
steps:
  - do: {type: assign, mission: diplomacy, group: [Dermond]}
  - do: draw
  - do: draw
    covers: [secret/welcome_rebels#4]
    expect: {decision: {kind: domino, offers: {type: shift, at: Charkhan}, not_offered: {type: shift, at: Quibron}}}
