title: Spending the Rebel track
scenario: campaign
position:
  at: {turn: 1, stage: resource}
  planets: {Rhexia: {state: rebel_control, pdb_level: 1}, Angoff: {state: rebellion}}
  pieces: {Niconi/wild: [Kogus]}
  tracks: {rebel: 40}
  base: Adrax
steps: [{do: end, by: imperial}]
variants:
  - title: saving hides the base
    then:
      - expect: {decision: {side: rebel, kind: buy, amount: 40, place: absent}}
      - do: end
        cases: [34.0, 34.1, 34.31]
        expect:
          rebel: {galactic: {base: Adrax}}
          imperial: {galactic: {base: absent, base_revealed: false, rebel_points: 40}}
          spectator: {galactic: {base: absent}}
  - title: a unit reveals it
    then:
      - {do: {type: buy, unit_type: Subterranean 2-1, at: Adrax/subterranean}, refused: 34.4}
      - {do: {type: buy, unit_type: Wild 2-1, at: Rhexia/wild}, refused: 34.4}
      - do: {type: buy, unit_type: Urban Elite 4-4, at: Adrax/subterranean}
        cases: [34.0, 34.2, 34.4, 34.41]
        expect: {imperial: {event: {kind: base_revealed, place: Adrax}, galactic: {base: Adrax}}, result: absent}
      - do: {type: buy, unit_type: Wild Elite 4-4, at: Adrax/subterranean}
      - {do: {type: buy, unit_type: Wild 1-0, at: Adrax/subterranean}, refused: 9.5}
      - do: {type: buy, unit_type: Wild Elite 4-4, at: Adrax/wild}
      - {do: end, cases: [34.4], expect: {galactic: {rebel_points: 16}}}   # three elites at 8
  - title: whoever is there
    position: {pieces: {Adrax/wild: [3 Line]}, planets: {Adrax: {pdb_up: true, pdb_level: 2}}}
    then:
      - {do: {type: buy, unit_type: Wild 2-1, at: Adrax/orbit}, refused: 34.42}
      - {do: {type: buy, unit_type: Wild 2-1, at: Adrax/wild}, cases: [34.41], expect: {Adrax/wild: [3 Line, Wild 2-1]}}
  - title: an orbit with an Imperial unit
    position: {pieces: {Adrax/orbit: [Patrol]}}
    then: [{do: {type: buy, unit_type: Wild 2-1, at: Adrax/orbit}, refused: 34.42}]
  - title: any number in an orbit whose base is Down
    position: {planets: {Adrax: {pdb_level: 2}}}
    then:
      - &orbit {do: {type: buy, unit_type: Wild 2-1, at: Adrax/orbit}}
      - *orbit
      - *orbit
      - *orbit
      - *orbit
      - {<<: *orbit, cases: [34.42], expect: {Adrax/orbit: [6 Wild 2-1]}}
  - title: an orbit whose base is Up but not Imperial
    position: {planets: {Adrax: {state: rebellion, pdb_up: true}}}
    then: [{<<: *orbit, cases: [34.42], expect: {Adrax/orbit: [Wild 2-1]}}]
  - title: putting bases Up reveals nothing
    position: {planets: {Quibron: {state: rebellion}}, pieces: {Quibron/wild: [Militia]}}
    then:
      - {do: {type: put_up, at: Adrax}, refused: 34.4}
      - {cases: [34.43], expect: {decision: {kind: buy, not_offered: {type: put_up, at: Quibron}}}}
      - do: {type: put_up, at: Angoff}
      - do: {type: put_up, at: Rhexia}
      - do: end
        cases: [34.43]
        expect: {Angoff: {pdb_up: true}, Rhexia: {pdb_up: true}, imperial: {galactic: {base: absent, rebel_points: 38}}}
  - title: a level reveals the base (R89)
    then:
      - {do: {type: upgrade, at: Angoff}, refused: 19.2}
      - do: {type: upgrade, at: Rhexia}
        cases: [34.2, 34.44]
        expect: {Rhexia: {pdb_level: 2}, decision: {amount: 37}, imperial: {galactic: {base: Adrax}}}
  - title: revealing it with no planet loses at once
    position: {planets: {Rhexia: {state: rebellion}}}
    then:
      - expect: {decision: {prompt: would lose the game}}
      - do: {type: buy, unit_type: Wild 1-0, at: Adrax/wild}
        cases: [38.53]
        expect: {result: {winner: imperial, case: "38.53"}}
  - title: with the base destroyed only defence bases are bought
    position: {base_revealed: true, planets: {Adrax: {destroyed: true}}}
    then:
      - cases: [34.46]
        expect: {decision: {offers: [{type: put_up, at: Rhexia}, {type: upgrade, at: Rhexia}], not_offered: buy}}
---
title: A rebellion fills the track
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Adrax: {loyalty: unrest}}
  pieces: {Adrax/wild: [Kogus]}
cards: {action: [73]}   # wild: R
steps:
  - do: {type: assign, mission: start_rebellion, group: [Kogus]}
  - do: draw
variants:
  - title: the rulebook's example, 4 + 5 on the ground and 9 on the track
    then:
      - {cases: [34.0, 34.3], expect: {galactic: {rebel_points: 9}, decision: {kind: buy, amount: 4}}}
      - {do: end, cases: [34.3], expect: {galactic: {rebel_points: 9}, decision: {kind: buy, amount: 5}}}
  - title: the track holds 199
    position: {tracks: {rebel: 195}}
    then: [{cases: [34.31], expect: {spectator: {galactic: {rebel_points: 199}}}}]
  - title: Populace Goes Wild doubles its environ's share (R88)
    cards: {action: [82, 73]}
    then: [{cases: [34.3], expect: {galactic: {rebel_points: 14}}}]
  - title: a stopped rebellion yields nothing the second time (R88)
    position: {planets: {Adrax: {state: rebellion_stopped}}}
    then: [{cases: [34.3], expect: {Adrax: {state: rebellion}, galactic: {rebel_points: 0}}}]
---
title: The Imperial learns a Rebel secret from a broken cipher
scenario: campaign
position:
  at: {stage: galactic_event}
  planets: {Magro: &out {ruled_out: true}, Kalgar: *out, Rhexia: {state: rebel_control}}
  pieces: {Niconi/wild: [Kogus]}
  base: Adrax
cards: {event: [112]}
variants:
  - title: two more planets are named
    steps:
      - {cases: [34.21], covers: [galactic_event/112], expect: {decision: {side: rebel, kind: rule_out, not_offered: {type: pick, at: Adrax}}}}
      - {do: {type: pick, at: Adrax}, refused: 34.22}
      - {do: {type: pick, at: Magro}, refused: 34.22}
      - {do: {type: pick, at: Angoff}, refused: 34.22}
      - do: {type: pick, at: Barak}
      - {do: {type: pick, at: Barak}, refused: 34.22}
      - do: {type: pick, at: Suti}
        cases: [34.22, 37.41]
        expect:
          decision: {kind: missions}
          imperial: {Barak: {ruled_out: true}, Suti: {ruled_out: true}, Adrax: {ruled_out: false}, galactic: {base: absent}}
  - title: the eighth secret
    position:
      planets: &fourteen
        {Ownex: *out, Adare: *out, Charkhan: *out, Pronox: *out, Lysenda: *out, Suti: *out, Tsipa: *out, Akubera: *out,
         Lonica: *out, Horon: *out, Solvia: *out, Cercis: *out}
    steps:
      - do: {type: pick, at: Barak}
      - {do: {type: pick, at: Niconi}, cases: [34.23], expect: {imperial: {galactic: {base: absent}}}}
  - title: the ninth secret
    position: {planets: {<<: *fourteen, Barak: *out, Niconi: *out}}
    steps: [{cases: [34.2, 34.23], expect: {imperial: {event: {kind: base_revealed, case: "34.23"}, galactic: {base: Adrax}}}}]
  - title: nothing is left to learn once the base is known
    position: {base_revealed: true}
    steps: [{cases: [34.22], expect: {decision: {kind: missions}}}]
