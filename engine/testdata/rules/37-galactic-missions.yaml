title: Steal Enemy Resources
scenario: campaign
position:
  at: {turn: 2, side: rebel, stage: mission_assignment}
  planets: {Rhexia: {state: rebel_control}}
  pieces: {Kelta/wild: [Kogus], Trov/urban: [Gelba]}
  tracks: {imperial: 20, rebel: 3}
  base: Adrax
variants:
  - title: where the Rebel may steal
    position:
      planets: {Angoff: {state: rebellion}}
      pieces: {Quibron/wild: [Tourag], Chim/urban: [Rayner], Orlog/wild: [Sontag], Angoff/urban: [Ly Mantok]}
    steps:
      - {do: {type: assign, mission: steal_resources, group: [Kogus]}, refused: 37.0}
      - {do: {type: assign, mission: steal_resources, group: [Ly Mantok]}, refused: 37.0}
      - cases: [37.0]
        expect:
          decision:
            offers:
              - {type: assign, mission: steal_resources, group: [Tourag]}
              - {type: assign, mission: steal_resources, group: [Rayner]}
              - {type: assign, mission: steal_resources, group: [Sontag]}
  - title: one point is too few
    position: {tracks: {imperial: 1}, pieces: {Quibron/wild: [Tourag]}}
    steps: [{do: {type: assign, mission: steal_resources, group: [Tourag]}, refused: 37.0}]
  - title: one letter takes 2
    position: {pieces: {Quibron/wild: [Tourag]}}
    cards: {action: [84]}
    steps: &one
      - do: {type: assign, mission: steal_resources, group: [Tourag]}
      - do: draw
      - do: {type: complete, mission: steal_resources}
    then: [{cases: [37.0], covers: [mission/steal_resources], expect: {galactic: {imperial_points: 18, rebel_points: 5}}}]
  - title: two points are enough
    position: {tracks: {imperial: 2}, pieces: {Quibron/wild: [Tourag]}}
    cards: {action: [84]}
    steps: *one
    then: [{cases: [37.0], expect: {galactic: {imperial_points: 0, rebel_points: 5}}}]
  - title: two letters take 8, on bonus draws of Intelligence 2 + 1 for a second member
    position: {pieces: {Quibron/wild: [Tourag, Scott Rubel]}}
    cards: {action: [68, 76, 81, 83, 84, 69, 75]}
    steps: &two
      - do: {type: assign, mission: steal_resources, group: [Tourag, Scott Rubel]}
      - do: draw
    then: [{cases: [37.0], expect: {event: {kind: bonus_draws, draws: 3}, galactic: {imperial_points: 12, rebel_points: 11}}}]
  - title: or what is there
    position: {tracks: {imperial: 5}, pieces: {Quibron/wild: [Tourag, Scott Rubel]}}
    cards: {action: [68, 76, 81, 83, 84, 69, 75]}
    steps: *two
    then: [{cases: [37.0], expect: {galactic: {imperial_points: 0, rebel_points: 8}}}]
  - title: the Imperial cannot find a hidden base by trying
    position: {at: {side: imperial}, pieces: {Adrax/wild: [Barca], Suti/wild: [Dermond]}}
    steps:
      - {do: {type: assign, mission: steal_resources, group: [Barca]}, refused: {case: 37.0, text: revealed Rebel base}}
      - {do: {type: assign, mission: steal_resources, group: [Dermond]}, refused: {case: 37.0, text: revealed Rebel base}}
  - title: he steals at the revealed base, up to his track's limit (R86)
    position: {at: {side: imperial}, base_revealed: true, tracks: {imperial: 98}, pieces: {Adrax/wild: [Barca]}}
    cards: {action: [84]}
    steps:
      - {do: {type: assign, mission: steal_resources, group: [Gelba]}, refused: 37.0}
      - do: {type: assign, mission: steal_resources, group: [Barca]}
      - do: draw
      - {do: {type: complete, mission: steal_resources}, cases: [33.22, 37.0], expect: {galactic: {imperial_points: 99, rebel_points: 1}}}
---
title: Question Prisoner
scenario: campaign
position:
  at: {side: imperial, stage: mission_assignment}
  pieces: {Trov/urban: [Gelba, Dermond, {Zina Adora: {captured: true, guard: Gelba}}], Chim/urban: [Jon Kidu], Niconi/wild: [Kogus]}
  base: Adrax
# Gelba has Intelligence 2; Zina has Intelligence 3 and Endurance 2.
steps:
  - {do: {type: assign, mission: question_prisoner, group: [Gelba, Dermond], target: Zina Adora}, refused: 37.1}
  - {do: {type: assign, mission: question_prisoner, group: [Jon Kidu], target: Zina Adora}, refused: 37.1}
  - do: {type: assign, mission: question_prisoner, group: [Gelba], target: Zina Adora}
    cases: [37.1]
    covers: [mission/question_prisoner#1]
    expect: {missions.assigned.question_prisoner.group: 1}
  - do: draw
variants:
  - title: 3 + 2 - 3 draws, reading every section and no event
    cards: {action: [68, 91]}   # Q is in 91's Wild section
    then:
      - do: {type: choose, number: without}
        cases: [34.21, 37.11, 37.13, 37.14]
        covers: [mission/question_prisoner#3]
        expect: {event: {kind: bonus_draws, draws: 2}, no_event: [action_card, combat, roll], decision: {side: rebel, kind: rule_out}}
  - title: no letter, no secret
    cards: {action: [68, 69]}
    then: [{do: {type: choose, number: without}, cases: [37.14], expect: {event: mission_failed, decision: {side: imperial}}}]
  - title: torture, with a die no higher than her Endurance
    dice: [2]
    cards: {action: [68, 69, 70, 71, 72]}
    then:
      - do: {type: choose, number: 2}
        cases: [37.12]
        covers: [mission/question_prisoner#2]
        expect: {event: {kind: bonus_draws, draws: 5}, Zina Adora: {wounds: 0}}
  - title: torture kills her   # (3 - 2) x 2
    dice: [3]
    then: [{do: {type: choose, number: 2}, cases: [37.12], expect: {Zina Adora: {status: dead}, no_event: bonus_draws}}]
---
title: Question Prisoner, in other hands
scenario: campaign
position:
  at: {side: imperial, stage: mission_assignment}
  pieces: {Niconi/wild: [Kogus]}
  base: Adrax
variants:
  - title: in orbit, from a military stack; torture counts what Endurance is left
    position: {pieces: {Trov/orbit: [Line, {Gelba: {military: true}}, {Agan Rafa: {captured: true, guard: units, wounds: 1}}]}}
    dice: [6]   # (6 - 5) x 2
    seed: 1
    steps:
      - do: {type: assign, mission: question_prisoner, group: [Gelba], target: Agan Rafa}
      - do: draw
      - {do: {type: choose, number: 2}, cases: [37.1, 37.12], expect: {Agan Rafa: {wounds: 3}, event: {kind: bonus_draws, draws: 7}}}
  - title: the Rebel never tortures
    position: {at: {side: rebel}, pieces: {Kelta/wild: [Tourag, {Dermond: {captured: true}}]}}
    cards: {action: [83]}   # 3 + 2 - 4; Q is in the Special section
    steps:
      - do: {type: assign, mission: question_prisoner, group: [Tourag], target: Dermond}
      - {do: draw, cases: [37.11, 37.13, 37.14], expect: {event: {kind: bonus_draws, draws: 1}, decision: {side: rebel, kind: spy}}}
---
title: Two letters of Gather Information
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Kelta: {secret: gem_world}, Aras: {secret: ipoc}, Fliad: {secret: trap}, Etreg: {secret: hyper_world, revealed: true}}
  pieces: {Quibron/wild: [Tourag], Niconi/wild: [Kogus], Trov/urban: [Line], Anell/orbit: [Resolution], Chim/urban: [Veteran]}
  base: Adrax
  assignment_deck: [133, 140]
cards: {action: [69, 90]}
steps:
  - do: {type: assign, mission: gather_information, group: [Tourag]}
  - do: draw
  - {do: draw, cases: [37.2], covers: ["mission/gather_information#3"], expect: {score: 0, decision: {side: rebel, kind: spy}}}
variants:
  - title: one look at a province's units
    then:
      - do: {type: pick, choice: units, at: Trov}
        cases: [37.42]
        expect:
          decision: {kind: missions}
          rebel:
            event: [{kind: shown, pieces: [Resolution]}, {kind: shown, pieces: [Line]}]
            no_event: {kind: shown, pieces: [Veteran]}
            Line: absent
            face_down: {Trov/urban: {count: 1, shown: absent}}
  - title: two secrets
    then:
      - {do: {type: pick, choice: secret, at: Etreg}, refused: 37.42}
      - {do: {type: pick, choice: secret, at: Trov}, refused: 37.42}
      - do: {type: pick, choice: secret, at: Kelta}
      - {do: {type: pick, choice: assignment}, refused: 37.42}
      - {do: {type: pick, choice: units, at: Trov}, refused: 37.42}
      - do: {type: pick, choice: secret, at: Aras}
        cases: [31.23, 37.42]
        expect: {rebel: {Kelta: {secret: gem_world}, Aras: {secret: ipoc}, Fliad: {secret: absent}}, decision: {kind: missions}}
  - title: the next assignment
    then:
      - do: {type: pick, choice: assignment}
        cases: [35.1, 37.42]
        expect:
          rebel: {event: {kind: peek, card: 133}, galactic: {upcoming: [133]}}
          spectator: {no_event: peek, galactic: {upcoming: absent}}
  - title: one letter gives no secret
    cards: {action: [69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Tourag]}
      - do: draw
      - {do: {type: complete, mission: gather_information}, cases: [37.2], expect: {decision: {kind: missions}}}
  - title: the Imperial's two letters
    position: {at: {side: imperial}, pieces: {Quibron/wild: [Tourag, Gelba]}}
    steps:
      - do: {type: assign, mission: gather_information, group: [Gelba]}
      - do: draw
      - {do: draw, cases: [34.21, 37.2, 37.41], expect: {score: 0, decision: {side: rebel, kind: rule_out}}}
---
title: A Spaceship Quest against an Atrocity unit
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Trov/orbit: [Mareg, Solar Merchant, Resolution, Elite Navy], Niconi/wild: [Kogus]}
# Evasion 2 + 1 and no cannons: three draws. Cards 71, 86 and 88 have a J.
steps:
  - do: {type: assign, mission: atrocity_quest, group: [Mareg], target: Solar Merchant}
  - do: draw
variants:
  - title: two letters destroy it
    cards: {action: [71, 68, 86]}
    then:
      - cases: [37.3]
        covers: [mission/atrocity_quest#1, mission/atrocity_quest#2]
        expect: {Resolution: 0, Elite Navy: 1, rebel: {event: {kind: shown, pieces: [Resolution]}, Elite Navy: absent}}
  - title: the Peacemaker
    position: {pieces: {Trov/orbit: [Mareg, Solar Merchant, Peacemaker, Planet Stabilizer]}}
    cards: {action: [71, 68, 86]}
    then: [{do: {type: choose, number: Peacemaker}, cases: [37.3], expect: {Peacemaker: 0, Planet Stabilizer: 1}}]
  - title: the Planet Stabilizer
    position: {pieces: {Trov/orbit: [Mareg, Solar Merchant, Planet Stabilizer]}}
    cards: {action: [71, 68, 86]}
    then: [{cases: [37.3], expect: {Planet Stabilizer: 0}}]
  - title: one fails harmlessly
    cards: {action: [71, 68, 69]}
    then: [{cases: [37.3], expect: {event: mission_failed, no_event: roll, Resolution: 1}}]
  - title: none brings the roll, and a 3 does nothing
    cards: &none {action: [70, 68, 69]}
    dice: [3]
    then: [{cases: [37.3], expect: {Solar Merchant: {damaged: false}, Mareg: {status: active}}}]
  - title: a 4 damages the ship
    cards: *none
    dice: [4]
    then: [{cases: [37.3], covers: [mission/atrocity_quest#3], expect: {Solar Merchant: {damaged: true}}}]
  - title: a 5 takes all aboard
    cards: *none
    dice: [5]
    then: [{cases: [37.3], expect: {Solar Merchant: gone, Mareg: {status: captured}}}]
  - title: a 6 kills them
    cards: *none
    dice: [6]
    then: [{cases: [37.3], expect: {Solar Merchant: gone, Mareg: {status: dead}}}]
  - title: among face-down units with no Atrocity unit it lapses (R76)
    position: {pieces: {Trov/orbit: [Mareg, Solar Merchant, Elite Navy]}}
    then: [{cases: [37.3], expect: {event: mission_aborted, no_event: [roll, bonus_draws, shown]}}]
  - title: not in an empty orbit
    position: {pieces: {Trov/orbit: [Mareg, Solar Merchant]}}
    steps: [{do: {type: assign, mission: atrocity_quest, group: [Mareg], target: Solar Merchant}, refused: 37.3}]
