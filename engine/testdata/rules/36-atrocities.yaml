title: When and where an atrocity is committed
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Rhexia: {state: rebel_control}}
  pieces: {Charkhan/wild: [Tourag], Niconi/wild: [Kogus], Trov/urban: [Gelba]}
  base: Adrax
cards: {action: [72]}   # wild: an atrocity
steps:
  - do: {type: assign, mission: scavenge, group: [Tourag]}
  - do: {type: draw, number: 1}
variants:
  - title: nothing there can commit one
    position: {planets: {Charkhan: {pdb_level: 1, pdb_up: true}}, pieces: {Charkhan/air: [Militia], Angoff/orbit: [Resolution]}}
    then: &none [{cases: [36.0, 36.21], expect: {decision: {side: rebel, kind: draw}}}]
  - title: a Level 2 base that is Down (R90)
    position: {planets: {Charkhan: {pdb_level: 2}}}
    then: *none
  - title: the Rebel's own base and elites
    position: {planets: {Charkhan: {state: rebel_control, pdb_level: 2, pdb_up: true}}, pieces: {Charkhan/air: [Wild Elite 4-4, Militia]}}
    then: [{cases: [36.24], expect: {decision: {side: rebel, kind: draw}}}]
  - title: any face-down unit gets the question, so that asking reveals nothing
    position: {pieces: {Charkhan/orbit: [Patrol], Charkhan/air: [Veteran, Wild 1-0]}}
    then:
      - {cases: [36.0], expect: {decision: {side: imperial, kind: atrocity, forced: false, options: 1}}}
      - {do: {type: commit, choice: sneak_attack, at: Charkhan/air}, refused: 36.31}
      - {do: {type: commit, choice: strafing, at: Charkhan}, refused: 36.32}
      - {do: {type: commit, choice: chemicals, at: Charkhan}, refused: 36.33}
      - {do: {type: commit, choice: hypnosis, at: Charkhan}, refused: 36.33}
      - {do: {type: commit, choice: famine, at: Charkhan}, refused: 36.3}
  - title: he picks among those he can commit, or none
    position: {planets: {Charkhan: {pdb_level: 2, pdb_up: true}}, pieces: {Charkhan/orbit: [Peacemaker], Charkhan/air: [Elite Navy, Wild 1-0]}}
    then:
      - cases: [36.2, 36.21, 36.3]
        expect:
          decision:
            offers: [{type: commit, choice: sneak_attack}, {type: commit, choice: strafing}, {type: commit, choice: chemicals}, {type: commit, choice: hypnosis}]
      - {do: {type: commit, choice: destruction, at: Charkhan}, refused: 36.34}
      - {do: pass, cases: [36.2], expect: {decision: {kind: draw}, rebel: {no_event: [atrocity, shown]}}}
  - title: not on another planet, nor at the hidden base
    position: {pieces: &fleets {Charkhan/orbit: [Patrol], Angoff/orbit: [Resolution], Adrax/orbit: [Peacemaker]}}
    then:
      - {do: {type: commit, choice: chemicals, at: Angoff}, refused: 36.2}
      - {do: {type: commit, choice: chemicals, at: Adrax}, refused: 36.2}
      - {cases: [36.22], expect: {decision: {options: 1}}}
  - title: at the revealed base
    position: {base_revealed: true, pieces: *fleets}
    then:
      - {do: {type: commit, choice: chemicals, at: Angoff}, refused: 36.2}
      - {do: {type: commit, choice: chemicals, at: Adrax}, cases: [36.22], expect: {Adrax: {loyalty: neutral}, Charkhan: {loyalty: patriotic}}}
  - title: anywhere in the Emperor's wrath, but only one
    position: {event: 100, pieces: *fleets}
    then:
      - do: {type: commit, choice: chemicals, at: Angoff}
        cases: [36.23]
        covers: [galactic_event/100]
        expect: {Angoff: {loyalty: unrest}}
      - {do: end, cases: [36.24], expect: {decision: {side: rebel, kind: draw}}}
---
title: The atrocities
scenario: campaign
position:
  at: {side: imperial, stage: mission_assignment}
  planets: {Rhexia: {state: rebel_control}, Charkhan: {loyalty: loyal}}
  pieces: {Charkhan/wild: [Gelba], Niconi/wild: [Kogus], Trov/urban: [Dermond]}
  base: Adrax
cards: {action: [72]}
steps:
  - do: {type: assign, mission: gain_characters, group: [Gelba]}
  - do: {type: draw, number: 1}
variants:
  - title: a sneak attack
    # The elite alone, 5 against 5, two left: 1-3. A 6 costs the Rebel 2, doubled; a 3 costs the Imperial 4.
    position: {pieces: {Charkhan/wild: [Gelba, Rayner, Elite Army, Veteran, Urban 4-3, Urban 1-0]}}
    dice: [6, 3]
    then:
      - do: {type: commit, choice: sneak_attack, at: Charkhan/wild}
        cases: [36.2, 36.31]
        covers: [atrocity/sneak_attack]
        expect:
          event: {kind: battle, attack: 5, defence: 5, column: "1-3", defender_loss: 4, attacker_loss: 4}
          Charkhan/wild: {Urban 4-3: 0, Urban 1-0: 1, Veteran: 1, Elite Army: 1}
          Charkhan: {loyalty: neutral}
          rebel: {no_event: {kind: shown, pieces: [Elite Army, Veteran]}}
  - title: a leader already with the troops counts, and the shift starts no rebellion
    position:
      planets: {Charkhan: {loyalty: unrest}}
      pieces: {Charkhan/air: [Elite Army, {Barca: {military: true}}, Urban 4-3, Urban 1-0]}
    dice: [1, 6]   # 1-1, four right and two left
    then:
      - do: {type: commit, choice: sneak_attack, at: Charkhan/air}
        cases: [36.31]
        expect: {event: {kind: battle, column: "3-1"}, Charkhan: {state: imperial_control}}
  - title: strafing
    position:
      planets: {Charkhan: {pdb_level: 2, pdb_up: true}}
      pieces: {Charkhan/wild: [Gelba, Line], Charkhan/air: [Tourag, Air 2-1], Charkhan/orbit: [Patrol, Rayner, Explorer]}
    then:
      - do: {type: commit, choice: strafing, at: Charkhan}
        cases: [36.32]
        covers: [atrocity/strafing]
        expect:
          event: mission_aborted
          Line: 0
          Air 2-1: 0
          Patrol: 1
          Gelba: {wounds: 1}
          Tourag: {wounds: 1}
          Rayner: {wounds: 0}
          Charkhan: {pdb_level: 1, pdb_up: false, loyalty: dissent}
          decision: {side: rebel, kind: domino, case: "23.1"}
  - title: strafing a planet at Unrest, whose new units come after the losses (R90)
    position: {planets: {Charkhan: {pdb_level: 2, pdb_up: true, loyalty: unrest}}}
    then:
      - {do: {type: commit, choice: strafing, at: Charkhan}, cases: [36.32], expect: {Charkhan: {state: rebellion}, decision: {side: rebel, kind: buy}}}
  - title: strafing at Dissent only reaches Unrest
    position: {planets: {Charkhan: {pdb_level: 2, pdb_up: true, loyalty: dissent}}}
    then:
      - {do: {type: commit, choice: strafing, at: Charkhan}, cases: [36.32], expect: {Charkhan: {state: imperial_control, loyalty: unrest}, decision: {kind: missions}}}
  - title: chemicals
    position:
      pieces:
        Charkhan/wild: [Gelba, Barca, Air 2-1, Liquid 1-0, Militia]
        Charkhan/air: [Tourag, Ly Mantok, Wild 2-1, Urban 1-0]
        Charkhan/orbit: [Patrol, Planet Stabilizer, Resolution, Air 2-3, Boccanegra, Explorer]
    then:
      - do: {type: commit, choice: chemicals, at: Charkhan}
        cases: [36.33]
        covers: [atrocity/chemicals]
        expect:
          Charkhan/wild: {Air 2-1: 0, Liquid 1-0: 0, Militia: 1}
          Charkhan/air: {Wild 2-1: 1, Urban 1-0: 1}
          Air 2-3: 1
          Barca: {wounds: 2}
          Ly Mantok: {wounds: 2}
          Gelba: {wounds: 0}
          Tourag: {wounds: 0}
          Boccanegra: {wounds: 0}
          Charkhan: {loyalty: dissent}
          decision: {side: rebel, kind: domino}
          rebel: {event: {kind: shown, pieces: [Resolution]}, no_event: {kind: shown, pieces: [Planet Stabilizer]}}
  - title: chemicals from the Stabilizer, at Unrest
    position: {planets: {Charkhan: {loyalty: unrest}}, pieces: {Charkhan/orbit: [Patrol, Planet Stabilizer]}}
    then:
      - do: {type: commit, choice: chemicals, at: Charkhan}
        cases: [36.33, 36.34]
        expect: {Charkhan: {state: rebellion}, rebel: {event: {kind: shown, pieces: [Planet Stabilizer]}}}
  - title: the planet is destroyed
    position:
      planets: {Charkhan: {pdb_level: 1, pdb_up: true}, Angoff: {loyalty: unrest}}
      pieces: {Charkhan/air: [Tourag, Air 2-1], Charkhan/orbit: [Planet Stabilizer, Patrol, Rayner, Explorer]}
    then:
      - do: {type: commit, choice: destruction, at: Charkhan}
        cases: [36.34]
        covers: [atrocity/destruction]
        expect:
          Charkhan: {destroyed: true, pdb_level: 0, controller: nobody}
          Charkhan/wild: []
          Charkhan/air: []
          Charkhan/orbit: []
          Gelba: {status: dead}
          Rayner: {status: dead}
          Megda Sheels: gone
          imperial: {galactic: {base: absent}}
          decision: {side: rebel, kind: domino, case: "23.3", offers: {type: shift, at: Angoff, label: rebellion}}
      - {do: end, expect: {decision: {side: imperial, kind: missions}}}
  - title: it hid the base
    position: {base: Charkhan, tracks: {rebel: 30}, pieces: {Charkhan/orbit: [Planet Stabilizer]}}
    then:
      - do: {type: commit, choice: destruction, at: Charkhan}
        cases: [34.2, 34.46]
        expect: {imperial: {galactic: {base: Charkhan, rebel_points: 0}}}
  - title: it was a Rebel planet
    position: {planets: {Charkhan: {state: rebel_control, loyalty: unrest}}, pieces: {Charkhan/orbit: [Planet Stabilizer]}}
    then:
      - expect: {score: 2}
      - {do: {type: commit, choice: destruction, at: Charkhan}, cases: [38.5], expect: {score: 1}}
---
title: Hypnosis
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Charkhan: {loyalty: loyal}}
  pieces: {Charkhan/wild: [Tourag], Charkhan/orbit: [Resolution], Trov/urban: [Gelba]}
cards: {action: [72]}   # its D is read after the atrocity
steps:
  - do: {type: assign, mission: diplomacy, group: [Tourag]}
  - do: draw
  - do: {type: commit, choice: hypnosis, at: Charkhan}
  - do: {type: pick, target: Resolution}
  - do: {type: complete, mission: diplomacy}
    cases: [36.33]
    covers: [atrocity/hypnosis]
    expect: {event: loyalty_held, Charkhan: {loyalty: loyal}}
variants:
  - title: until he lets go
    then:
      - until: {side: imperial, stage: interplanetary_movement}
      - do: {type: release, target: Resolution}
        cases: [36.33]
        expect: {Charkhan: {loyalty: dissent}, decision: {side: rebel, kind: domino}}
  - title: or the unit leaves
    then:
      - until: {side: imperial, stage: interplanetary_movement}
      - {do: {type: move, units: [Resolution], to: Charkhan/wild}, refused: 36.1}
      - {do: {type: move, units: [Resolution], to: Angoff/orbit}, cases: [36.1, 36.33], expect: {Charkhan: {loyalty: dissent}}}
  - title: or it is destroyed   # 10 against 2
    position: {pieces: {Charkhan/orbit: [Resolution, 2 Wild 2-3, Wild Elite 4-4]}}
    dice: [6, 6]
    then:
      - until: {side: imperial, stage: interplanetary_movement}
      - do: end
      - do: pass   # no interception
      - do: end    # no Imperial attack
      - do: {type: attack, at: Charkhan/orbit}
        by: rebel
      - {do: pass, cases: [36.1, 36.33], expect: {event: {kind: battle, defence: 2}, Resolution: 0, Charkhan: {loyalty: dissent}}}
  - title: only an Atrocity unit can keep it up
    position: {pieces: {Charkhan/orbit: [Resolution, Patrol]}}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: draw
      - do: {type: commit, choice: hypnosis, at: Charkhan}
      - {do: {type: pick, target: Patrol}, refused: 36.33}
  - title: the unit commits no other atrocity
    cards: {action: [72, 72]}
    then:
      - until: {player_turn: 2, side: rebel, stage: mission_assignment}
      - do: {type: assign, mission: scavenge, group: [Tourag]}
      - do: {type: draw, number: 1}
      - {cases: [36.33], expect: {decision: {side: rebel, kind: draw}}}
  - title: a hypnotised planet does not rebel until it wakes (R141)
    position: {planets: {Charkhan: {loyalty: unrest}}}
    cards: {action: [72, 73]}
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: draw
      - do: {type: commit, choice: hypnosis, at: Charkhan}
      - {do: {type: pick, target: Resolution}, cases: [36.33], expect: {event: loyalty_held, Charkhan: {state: imperial_control}}}
      - until: {side: imperial, stage: interplanetary_movement}
      - {do: {type: release, target: Resolution}, cases: [36.33], expect: {Charkhan: {state: rebellion}}}
  - title: nor is its rebellion stopped (R141)
    position: {at: {side: imperial}, planets: {Charkhan: {state: rebellion, loyalty: unrest}}, pieces: {Charkhan/wild: [Barca]}}
    cards: {action: [72, 73, 92]}
    steps:
      - do: {type: assign, mission: stop_rebellion, group: [Barca]}
      - do: draw
      - do: {type: commit, choice: hypnosis, at: Charkhan}
      - {do: {type: pick, target: Resolution}, cases: [36.33], expect: {event: [mission_succeeded, loyalty_held], Charkhan: {state: rebellion}}}
