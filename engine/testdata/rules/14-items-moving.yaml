title: Possessions in the Rebel's movement
scenario: egrix
position:
  at: {side: rebel, stage: movement}
  planets: {Charkhan: {pdb_up: false}}
  pieces: {Charkhan/air: [Odene Hobar]}
variants:
  - title: the Scanner makes a Level 2 base detect as Level 1
    position: {pieces: {Charkhan/wild: [Rayner: {holds: [Star Cruiser, Scanner]}]}}
    dice: [1]
    steps:
      - {do: {type: move, units: [Star Cruiser, Rayner], to: Angoff/urban}, cases: [14.2], expect: {decision: {kind: declare}}}
      - do: {type: show, item: Scanner}
        covers: [Scanner#1]
        expect: {event: {kind: detection, column: "5..6"}, Angoff: {pdb_level: 2}}
  - title: and a Level 1 base as Level 0, which cannot damage
    position: {pieces: {Charkhan/wild: [Zina: {holds: [Freighter, {Scanner: {shown: true}}]}]}}
    dice: [6]
    steps:
      - {do: {type: move, units: [Freighter, Zina], to: Quibron/wild}, covers: [Scanner#1], expect: {event: {kind: detection, result: detected}}}
  - title: the drug gives Navigation until the same segment of the next turn
    position: {pieces: {Charkhan/wild: [Sontag: {holds: [Explorer, Drug]}]}}
    dice: [1]
    steps:
      - do: {type: use, item: Drug, number: 1}
      - do: {type: choose, number: Navigation}
      - {do: {type: move, units: [Explorer, Sontag], to: Quibron/wild}, covers: [Helian Drug], expect: {event: {kind: detection, evasion: 5}}}
      - {until: {turn: 2, side: rebel, stage: movement}}
      - {do: {type: move, units: [Explorer, Sontag], to: Charkhan/wild}, refused: 9.55, cases: [14.4]}
  - title: it lasts through the enemy's turn
    position: {pieces: {Charkhan/wild: [Kogus: {holds: [Drug]}, Gelba: {detected: true}]}}
    dice: [6]
    steps:
      - do: {type: use, item: Drug, number: 1}
      - do: {type: choose, number: Intelligence}
      - until: {side: imperial, stage: search}
      - {do: {type: search, at: Charkhan/wild, with: characters, units: [Kogus]}, cases: [14.4], expect: {event: {kind: search, search: 4}}}
  - title: the Scrambler puts the planet's base Down
    position: {pieces: {Angoff/urban: [Rayner: {holds: [Scrambler]}]}}
    dice: [1]
    steps:
      - {do: {type: use, item: Scrambler, number: 3}, covers: [Scrambler#3], expect: {Angoff: {pdb_up: false, pdb_level: 2}, Quibron: {pdb_up: true}}}
      - {do: {type: use, item: Scrambler, number: 3}, refused: 14.4}
      - {do: {type: use, item: Scrambler, number: 1}, refused: 14.4}
  - title: the gems buy any ship in the deck but the S-XIII
    position: {pieces: {Angoff/urban: [Rayner: {holds: [Gems]}], Quibron/wild: [Kogus: {holds: [Explorer]}]}}
    steps:
      - {do: {type: use, item: Gems, number: 3}, refused: 14.27}
      - do: {type: use, item: Gems, number: 1}
        expect:
          decision:
            offers: [{unit_type: Star Cruiser}, {unit_type: Stellar Courier}]
            not_offered: [{unit_type: S-XIII}, {unit_type: Explorer}, {unit_type: Scanner}]
      - {do: {type: pick, unit_type: Stellar Courier}, cases: [14.23], covers: [Gems#1], expect: {Rayner: {holds: [Stellar Courier]}, Gems: absent}}
  - title: the Medi-kit heals its stack as the turn starts, once, and works on after a 5
    position: {pieces: {Angoff/urban: [Rayner: {wounds: 2, holds: [Medi-kit]}, Kogus: {wounds: 1}, Urban 2-1, Agan: {military: true, wounds: 1}]}}
    dice: [5]
    steps:
      - do: {type: use, item: Medi-kit, number: 1}
        cases: [14.22]
        covers: [Medi-kit]
        expect: {Rayner: {wounds: 0}, Kogus: {wounds: 0}, Agan: {wounds: 1}, Medi-kit: {holder: Rayner}}
      - {do: {type: use, item: Medi-kit, number: 1}, refused: 13.72}
  - title: it is lost on a 6
    position: {pieces: {Angoff/urban: [Rayner: {wounds: 2, holds: [Medi-kit]}]}}
    dice: [6]
    steps:
      - {do: {type: use, item: Medi-kit, number: 1}, cases: [14.22], expect: {Rayner: {wounds: 0}, Medi-kit: absent}}
  - title: and cannot wait until pieces have moved
    position: {pieces: {Angoff/urban: [Rayner: {wounds: 2, holds: [Medi-kit]}]}}
    steps:
      - do: {type: move, units: [Odene], to: Charkhan/wild}
      - {do: {type: use, item: Medi-kit, number: 1}, refused: 13.72}
  - title: Doctor Sontag heals his stack as a Rebel turn starts
    position:
      at: {stage: reinforcement}
      pieces: &ward {Angoff/urban: [Sontag: {wounds: 1}, Kogus: {wounds: 3}, Urban 2-1, Agan: {military: true, wounds: 1}, Gelba: {wounds: 1}]}
    steps:
      - {covers: [Sontag#2], expect: {Sontag: {wounds: 0}, Kogus: {wounds: 0}, Agan: {wounds: 1}, Gelba: {wounds: 1}}}
  - title: but not as an Imperial one does
    position: {at: {side: imperial, stage: reinforcement}, pieces: *ward}
    steps:
      - {covers: [Sontag#2], expect: {Kogus: {wounds: 3}}}
---
title: The gems cancel an enemy Gather Information
scenario: egrix
position:
  at: {side: imperial, stage: mission_assignment}
  pieces: {Charkhan/wild: [Rayner: {holds: [Gems]}, Gelba]}
variants:
  - title: before its first card
    steps:
      - do: {type: assign, mission: gather_information, group: [Gelba]}
      - {do: draw, expect: {decision: {side: rebel, kind: declare}}}
      - {do: {type: use, item: Gems, number: 2}, covers: [Gems#2], expect: {event: mission_aborted, no_event: action_card, Gems: absent}}
  - title: and no other mission
    steps:
      - do: {type: assign, mission: diplomacy, group: [Gelba]}
      - do: draw
      - {do: {type: use, item: Gems, number: 2}, refused: 14.4}
---
title: A possession shown after the first card gives no bonus draws
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Kelta/wild: [Rayner: {holds: [Rifle]}, Telmen: {detected: true}]}
cards: {action: [91, 68, 75, 69, 70, 71]}   # Locals, shelter, and four bonus cards with an A among them
dice: [1]
steps:
  - do: {type: assign, mission: assassination, group: [Rayner], target: Telmen}
  - do: draw
  - do: {type: show, item: Rifle}
  - do: {type: defend, active: [Rayner], break_off: all}
  - {do: draw, cases: [14.27], expect: {event: {kind: bonus_draws, draws: 4}}}
---
title: Cervac disables a detected enemy for one phase
scenario: egrix
position:
  at: {side: rebel, stage: movement}
  pieces:
    Charkhan/wild: [Agan: {detected: true, holds: [Cervac]}, Barca: {detected: true}, Telmen: {detected: true}]
    Charkhan/air: [Gelba]
    Angoff/urban: [Saytar: {detected: true}]
dice: [4]
steps:
  - do: {type: use, item: Cervac, number: 2}
    expect: {decision: {offers: [{target: Barca}, {target: Telmen}], not_offered: [{target: Gelba}, {target: Saytar}, {target: Agan}]}}
  - do: {type: pick, target: Barca}
variants:
  - title: this Search Phase
    then:
      - {do: {type: choose, number: This Search}, cases: [14.22], expect: {event: {kind: wear, result: works}}}
      - until: search
      - {do: {type: search, at: Charkhan/wild, with: characters, units: [Barca]}, refused: 14.3, covers: [Cervac#2]}
      - until: {side: imperial, stage: movement}
      - {do: {type: move, units: [Barca], to: Charkhan/air}, expect: {Barca: {place: Charkhan/air}}}
  - title: this Operations Phase
    position: {pieces: {Charkhan/air: [Gelba, Kogus: {detected: true}]}}
    then:
      - do: {type: choose, number: This Operations}
      - until: reaction
      - {do: {type: move, units: [Barca], to: Charkhan/air}, refused: 14.3, covers: [Cervac#2]}
      - {until: search, expect: {decision: {offers: {type: search, units: [Barca, Telmen]}}}}
  - title: this Mission Phase
    cards: {action: [87]}   # wild: a search
    then:
      - do: {type: choose, number: This Mission}
      - {until: search, expect: {decision: {offers: {type: search, units: [Barca, Telmen]}}}}
      - until: mission_assignment
      - do: {type: assign, mission: diplomacy, group: [Agan]}
      - do: draw
      - {do: {type: search, at: Charkhan/wild, with: characters, units: [Barca]}, refused: 14.3, covers: [Cervac#2]}
  - title: the Imperial Operations Phase, even though Cervac breaks on a 5
    dice: [5]
    then:
      - {do: {type: choose, number: Imperial Operations}, cases: [14.22], expect: {Cervac: absent}}
      - until: {side: imperial, stage: movement}
      - {do: {type: move, units: [Barca], to: Charkhan/air}, refused: 14.3, covers: [Cervac#2]}
      - until: {side: imperial, stage: mission_assignment}
      - {do: {type: assign, mission: diplomacy, group: [Barca]}, expect: {Barca: {group: 1}}}
  - title: the Search Phase of the Imperial turn, in which he is an inactive defender
    dice: [4, 1]
    then:
      - do: {type: choose, number: Search Phase of the Imperial}
      - until: {side: imperial, stage: search}
      - do: {type: search, at: Charkhan/wild, with: characters, units: [Agan]}
      - do: {type: fight, with: characters, choice: kill}
      - {do: {type: defend, active: [Barca, Telmen]}, refused: 14.3, covers: [Cervac#2]}
  - title: the Imperial Mission Phase
    then:
      - do: {type: choose, number: Imperial Mission}
      - until: {side: imperial, stage: mission_assignment}
      - {do: {type: assign, mission: diplomacy, group: [Barca]}, refused: 14.3, covers: [Cervac#2]}
      - {do: {type: assign, mission: diplomacy, group: [Telmen]}, expect: {Telmen: {group: 1}}}
---
title: Kogus is better in all but Endurance beside Zina Adora
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Charkhan: {loyalty: loyal, pdb_up: false}}
  pieces: {Charkhan/wild: [Kogus: {holds: [Explorer]}, Zina]}
seed: 1
variants:
  - title: Combat 6
    cards: {action: [75]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Kogus, Zina]}
      - do: draw
      - {do: {type: defend, active: [Kogus]}, covers: [Kogus#1], expect: {event: {kind: combat_round, defence: 6}}}
  - title: but 5 when she is in another group
    cards: {action: [75]}
    picks: [Kogus]
    steps:
      - do: {type: assign, mission: diplomacy, group: [Kogus]}
      - do: {type: assign, mission: gather_information, group: [Zina]}
      - do: draw
      - {do: {type: defend, active: [Kogus]}, covers: [Kogus#1], expect: {event: {kind: combat_round, defence: 5}}}
  - title: Navigation 4
    position: {at: {stage: movement}}
    steps:
      - {do: {type: move, units: [Explorer, Kogus, Zina], to: Quibron/wild}, covers: [Kogus#1], expect: {event: {kind: detection, evasion: 8}}}
  - title: but 3 when he leaves her behind
    position: {at: {stage: movement}}
    steps:
      - {do: {type: move, units: [Explorer, Kogus], to: Quibron/wild}, covers: [Kogus#1], expect: {event: {kind: detection, evasion: 7}}}
  - title: Intelligence 3
    position: {at: {side: imperial, stage: search}, pieces: {Charkhan/wild: [Kogus, Zina, Gelba: {detected: true}]}}
    steps:
      - {do: {type: search, at: Charkhan/wild, with: characters, units: [Kogus]}, covers: [Kogus#1], expect: {event: {kind: search, search: 3}}}
  - title: Leadership 1 and Diplomacy 1, once Zina's own are out of the way
    sql: UPDATE character_cards SET leadership = 0, diplomacy = 0 WHERE id = 1
    scenario: campaign
    position:
      planets: {Tamset: {state: rebellion}, Squamot: {state: rebellion}}
      pieces: {Suti/subterranean: [Kogus, Zina], Charkhan/wild: null}
    cards: {action: [82, 73, 69]}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Kogus, Zina]}
      - {do: draw, covers: [Kogus#1], expect: {event: {kind: bonus_draws, draws: 2}}}
---
title: In orbit and beyond
scenario: campaign
position:
  at: {side: rebel, stage: interplanetary_movement}
  planets: {Angoff: {secret: gem_world}}
variants:
  - title: Professor Mareg reveals the secret of a planet that he orbits
    position: {at: {stage: character_movement}, pieces: {Quibron/orbit: [Mareg, Explorer]}}
    steps:
      - {do: {type: move, units: [Explorer, Mareg], to: Angoff/orbit}, covers: [Mareg#2], expect: {Angoff: {revealed: true}}}
  - title: so does the android, once it is shown
    position: {at: {stage: character_movement}, pieces: {Quibron/orbit: [Kogus: {holds: [Android]}, Explorer]}}
    steps:
      - {do: {type: move, units: [Explorer, Kogus], to: Angoff/orbit}, expect: {Angoff: {revealed: false}}}
      - {do: {type: show, item: Android}, covers: [Android#3], expect: {Angoff: {revealed: true}}}
  - title: the drug gives a leader Space Leadership
    position: {pieces: {Quibron/orbit: [Wild 2-1, Rayner: {military: true, holds: [Drug]}, Patrol]}}
    seed: 1
    steps:
      - do: {type: use, item: Drug, number: 1}
      - do: {type: choose, number: Space Leadership}
      - until: space_combat
      - {do: {type: attack, at: Quibron/orbit}, covers: [Helian Drug], expect: {event: {kind: battle, modifiers: {total: 3}}}}
  - title: the S-XIII adds 1 to Navigation in a hyperjump
    position: {at: {stage: character_movement}, pieces: {Quibron/orbit: [Kogus, S-XIII]}}
    seed: 1
    steps:
      - {do: {type: move, units: [S-XIII, Kogus], to: Pronox/orbit}, covers: [S-XIII#2], expect: {event: {kind: hyperjump, navigation: 4}}}
