title: Revealing a Planet Secret
scenario: campaign
position:
  at: {side: rebel, stage: search}
  planets: {Angoff: {secret: hyper_world}, Kelta: {secret: gem_world}}
  pieces: {Niconi/wild: [Kogus], Trov/urban: [Gelba]}
variants:
  - title: a Rebel stands there as the Search Phase begins
    position: {pieces: {Angoff/urban: [Tourag]}}
    steps:
      - cases: [31.1, 31.2]
        expect:
          rebel: {event: {kind: secret, secret: hyper_world}, Angoff: {secret: hyper_world, revealed: true}, Kelta: {secret: absent}}
          spectator: {Angoff: {secret: hyper_world}, Kelta: {secret: absent}}
          imperial: {Kelta: {secret: gem_world, revealed: false}}
  - title: not from orbit
    position: {pieces: {Angoff/orbit: [Tourag, Solar Merchant]}}
    steps: &hidden [{cases: [31.2], expect: {Angoff: {revealed: false}, decision: {kind: missions}}}]
  - title: not by a prisoner, a camp or troops
    position: {planets: {Angoff: {loyalty: loyal}}, pieces: {Angoff/urban: [Militia, {Tourag: {captured: true}}, Rebel Camp, Wild 2-1]}}
    steps: *hidden
  - title: not in the Imperial Player-Turn
    position: {at: {side: imperial}, pieces: {Angoff/urban: [Tourag]}}
    steps: *hidden
  - title: a hidden secret does nothing (R80)
    position: {at: {stage: mission_assignment}, pieces: {Angoff/urban: [Tourag]}}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - {cases: [31.0], expect: {decision: {kind: missions, not_offered: assign}}}
  - title: Professor Mareg passes through the orbit (R81)
    position: {at: {stage: character_movement}, pieces: {Quibron/wild: [Mareg, Explorer]}}
    steps:
      - do: {type: move, units: [Mareg, Explorer], to: Angoff/urban}
        hold: true
        cases: [31.21]
        expect: {Angoff: {revealed: true}, event: {kind: secret, case: "31.21"}}
  - title: another pilot in orbit learns nothing
    position: {at: {stage: character_movement}, pieces: {Quibron/wild: [Tourag, Explorer]}}
    steps:
      - {do: {type: move, units: [Tourag, Explorer], to: Angoff/orbit}, cases: [31.21], expect: {Angoff: {revealed: false}}}
  - title: the Advisor Android in orbit
    position: {at: {stage: character_movement}, pieces: {Quibron/wild: [{Tourag: {holds: [Explorer, {Advisor Android: {shown: true}}]}}]}}
    steps:
      - {do: {type: move, units: [Tourag, Explorer], to: Angoff/orbit}, cases: [31.21], expect: {Angoff: {revealed: true}}}
  - title: the Imperial reveals one when he likes
    position: {at: {side: imperial, stage: mission_assignment}}
    steps:
      - {do: {type: reveal, at: Trov}, refused: 31.22}
      - {do: {type: reveal, at: Kelta}, cases: [31.22], expect: {rebel: {Kelta: {secret: gem_world}, Angoff: {secret: absent}}}}
      - {do: {type: reveal, at: Kelta}, refused: 31.22}
  - title: the Rebel cannot
    position: {at: {stage: mission_assignment}}
    steps:
      - {do: {type: reveal, at: Kelta}, refused: 31.22}
      - {cases: [31.22], expect: {decision: {kind: missions, not_offered: reveal}}}
---
title: What a secret does as it is revealed
scenario: campaign
position:
  at: {side: rebel, stage: search}
  pieces: {Angoff/urban: [Tourag], Niconi/wild: [Kogus], Trov/urban: [Gelba]}
variants:
  - title: Empire Forever
    position: {planets: {Angoff: {secret: empire_forever, loyalty: unrest}}}
    steps: [{covers: [secret/empire_forever#1], expect: {Angoff: {loyalty: patriotic}}}]
  - title: Welcome Rebels
    position: {planets: {Angoff: {secret: welcome_rebels, loyalty: patriotic}}}
    steps: [{covers: [secret/welcome_rebels#1], expect: {Angoff: {loyalty: dissent}, decision: {kind: missions}}}]
  - title: Welcome Rebels at Unrest
    position: {planets: {Angoff: {secret: welcome_rebels, loyalty: unrest}}}
    steps: [{expect: {Angoff: {loyalty: unrest, revealed: true}}}]
  - title: Trap! takes the detected, and holds them with no guard
    position:
      planets: {Etreg: {secret: trap}}
      pieces: {Etreg/urban: [{Rayner: {detected: true}}], Etreg/wild: [Ly Mantok, {Barca: {detected: true}}], Etreg/orbit: [{Boccanegra: {detected: true}}, Explorer]}
    steps:
      - covers: [secret/trap#1]
        expect: {Rayner: {status: captured}, Ly Mantok: {status: active}, Boccanegra: {status: active}, Barca: {status: active}}
      - until: {side: imperial, stage: mission_assignment}
        covers: [secret/trap#2]
        expect: {Rayner: {status: captured}}
  - title: Trap! holds no Imperial prisoner
    position:
      at: {stage: character_movement}
      planets: {Etreg: {secret: trap, revealed: true}}
      counters: {trap_sprung: 1}
      pieces: {Etreg/urban: [{Barca: {captured: true}}]}
    steps: [{expect: {Barca: {status: active}}}]
  - title: Trap! springs once
    position: {planets: {Angoff: {secret: trap, revealed: true}}, counters: {trap_sprung: 1}, pieces: {Angoff/urban: [{Tourag: {detected: true}}]}}
    steps: [{expect: {Tourag: {status: active}}}]
  - title: the Dead World
    position:
      face_up: true   # or he is asked to move in every segment
      planets: {Angoff: {secret: dead_world, pdb_level: 2, pdb_up: true}, Quibron: {loyalty: unrest}}
      pieces: {Angoff/urban: [{Tourag: {detected: true}}, Solar Merchant, Veteran, Wild 2-3], Trov/urban: []}
    steps:
      - covers: [secret/dead_world]
        expect:
          Angoff: {destroyed: true, pdb_level: 0, pdb_up: false, controller: nobody}
          Angoff/urban: [Tourag, Solar Merchant, Veteran, Wild 2-3]
          decision: {side: rebel, kind: domino, case: "23.3", offers: {type: shift, at: Quibron, label: rebellion}}
      - {do: end, expect: {decision: {kind: missions}, no_event: search}}
      - {do: {type: assign, mission: scavenge, group: [Tourag]}, refused: 13.1}
      - until: {side: imperial, stage: interplanetary_movement}
        expect: {decision: {offers: {type: move, units: [Veteran], to: Quibron/wild}, not_offered: [{type: move, to: Angoff/orbit}, {type: move, to: Angoff/urban}]}}
      - do: end
        expect: {phasing: rebel, player_turn: 2}   # no combat or search there
      - until: {side: rebel, stage: character_movement}
        expect: {decision: {offers: {type: move, units: [Tourag, Solar Merchant], to: Quibron/wild}}}
---
title: The Imperial Archives
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  planets:
    Angoff: {secret: imperial_archives, revealed: true}
    Kelta: {secret: trap}
    Aras: {secret: empire_forever}
  pieces: {Angoff/urban: [Tourag], Kelta/wild: [{Kogus: {detected: true}}], Trov/urban: [Gelba]}
variants:
  - title: one letter reveals every secret, and Trap! is discarded
    cards: {action: [81]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Tourag]}
      - do: draw
      - do: {type: complete, mission: gather_information}
        cases: [31.24]
        covers: [secret/imperial_archives]
        expect: {rebel: {Kelta: {secret: trap}, Aras: {secret: empire_forever, loyalty: patriotic}}, Kogus: {status: active}}
  - title: another mission does not
    cards: {action: [73]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: draw
      - {do: {type: complete, mission: diplomacy}, cases: [31.24], expect: {Aras: {revealed: false}}}
  - title: nor the Imperial's
    position: {at: {side: imperial}, pieces: {Angoff/urban: [Tourag, Barca]}}
    cards: {action: [81]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Barca]}
      - do: draw
      - {do: {type: complete, mission: gather_information}, cases: [31.24], expect: {Aras: {revealed: false}}}
---
title: A rebellion on a secret planet
scenario: campaign
# Etreg has 8 in its Urban environ and 4 in its Wild one, neither starred.
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Etreg: {loyalty: unrest}}
  pieces: {Etreg/wild: [Tourag], Niconi/wild: [Kogus], Trov/urban: [Gelba, Line]}
cards: {action: [73]}
steps:
  - do: {type: assign, mission: start_rebellion, group: [Tourag]}
  - do: draw
variants:
  - title: Gem World
    position: {planets: {Etreg: {secret: gem_world}}}
    then:
      - cases: [31.2]
        covers: [secret/gem_world#2]
        expect: {Etreg: {revealed: true}, galactic: {rebel_points: 36}, decision: {amount: 8, not_offered: {type: buy, unit_type: Urban 4-3}, kind: buy}}
  - title: Gem World going wild doubles the ground's points alone
    position: {planets: {Etreg: {secret: gem_world}}}
    cards: &wild {action: [82, 73]}
    then: [{do: end, expect: {galactic: {rebel_points: 36}, decision: {place: Etreg/wild, amount: 8}}}]
  - title: Gem World a second time
    position: {planets: {Etreg: {secret: gem_world, revealed: true, rebelled: true}}}
    then: &plain [{expect: {galactic: {rebel_points: 12}, decision: {amount: 8}}}]
  - title: Industrial World
    position: {planets: {Etreg: {secret: industrial_world}}}
    then: [{covers: [secret/industrial_world#2], expect: {galactic: {rebel_points: 24}, decision: {amount: 8}}}]
  - title: Industrial World going wild
    position: {planets: {Etreg: {secret: industrial_world}}}
    cards: *wild
    then: [{do: end, expect: {galactic: {rebel_points: 24}, decision: {place: Etreg/wild, amount: 8}}}]
  - title: Industrial World a second time
    position: {planets: {Etreg: {secret: industrial_world, revealed: true, rebelled: true}}}
    then: *plain
  - title: Slave World
    position: {planets: {Etreg: {secret: slave_world}}}
    then:
      - covers: [secret/slave_world#2]
        expect: {galactic: {rebel_points: 12}, decision: {amount: 24, offers: {type: buy, unit_type: Urban 4-3}}}
  - title: Slave World going wild doubles the track's points alone
    position: {planets: {Etreg: {secret: slave_world}}}
    cards: *wild
    then: [{do: end, expect: {galactic: {rebel_points: 16}, decision: {place: Etreg/wild, amount: 12}}}]
  - title: Slave World a second time
    position: {planets: {Etreg: {secret: slave_world, revealed: true, rebelled: true}}}
    then: *plain
  - title: Welcome Rebels
    position: {planets: {Etreg: {secret: welcome_rebels}}}
    then: [{covers: [secret/welcome_rebels#2], expect: {galactic: {rebel_points: 24}, decision: {amount: 16}}}]
  - title: Welcome Rebels ignores Populace Goes Wild
    position: {planets: {Etreg: {secret: welcome_rebels, revealed: true}}}
    cards: *wild
    then: [{do: end, covers: [secret/welcome_rebels#5], expect: {galactic: {rebel_points: 24}, decision: {place: Etreg/wild, amount: 8}}}]
  - title: IPOC turns every unit face-up
    position: {planets: {Etreg: {secret: ipoc}}, pieces: {Orlog/orbit: [Resolution, Suicide Squad]}}
    then: [{covers: [secret/ipoc], expect: {rebel: {Trov/urban: [Gelba, Line], Orlog/orbit: [Resolution, Suicide Squad], face_down: absent}}}]
  - title: Empire Forever lapses (R80)
    position: {planets: {Etreg: {secret: empire_forever}}}
    then: [{cases: [31.0], expect: {Etreg: {state: rebellion, loyalty: unrest, revealed: true}}}]
  - title: Trap! lapses (R80)
    position: {planets: {Etreg: {secret: trap}}, pieces: {Etreg/wild: [{Tourag: {detected: true}}]}}
    then: [{cases: [31.0], expect: {Tourag: {status: active}, Etreg: {revealed: true}}}]
  - title: a rebellion opens a sprung Trap!
    position:
      planets: {Etreg: {secret: trap, revealed: true}}
      counters: {trap_sprung: 1}
      pieces: {Etreg/urban: [{Rayner: {captured: true}}]}
    then:
      - expect: {Rayner: {status: captured}}
      - until: {side: imperial, stage: mission_assignment}
        expect: {Rayner: {status: active}}
  - title: the Dead World replaces the rebellion (R80)
    position: {planets: {Etreg: {secret: dead_world}}}
    then: [{cases: [31.0], expect: {Etreg: {destroyed: true}, galactic: {rebel_points: 0}, decision: {kind: domino, case: "23.3"}}}]
---
title: IPOC hides nothing until it rebels, and then units built later are face-up too
scenario: campaign
position:
  at: {turn: 1, stage: resource}
  planets: {Etreg: {secret: ipoc, revealed: true}}
  tracks: {imperial: 10}
steps: [{do: {type: buy, unit_type: Line, at: Orlog/urban}}]
variants:
  - {title: before, then: [{expect: {rebel: {Line: absent}}}]}
  - {title: after, position: {face_up: true}, then: [{expect: {rebel: {Orlog/urban: [Line]}}}]}
---
title: A destroyed planet has no secret left to reveal
scenario: campaign
position:
  at: {side: imperial, stage: mission_assignment}
  planets: {Quibron: {secret: gem_world}, Kelta: {secret: trap}}
  pieces: {Quibron/wild: [Gelba], Quibron/orbit: [Planet Stabilizer], Trov/urban: [Dermond]}
cards: {action: [72]}
steps:
  - do: {type: assign, mission: gain_characters, group: [Gelba]}
  - do: draw
  - do: {type: commit, choice: destruction, at: Quibron}
  - do: end
    cases: [36.34]
    expect: {rebel: {Quibron: {secret: absent}}, decision: {offers: {type: reveal, at: Kelta}, not_offered: {type: reveal, at: Quibron}}}
