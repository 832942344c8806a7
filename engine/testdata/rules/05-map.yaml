title: A Star System Game is played on the environs of one system
scenario: egrix
position:
  pieces: {2234: [Kogus, Explorer]}
steps:
  - expect:
      Kogus: {place: Charkhan/wild}
      Quibron: {loyalty: loyal, pdb_level: 1, pdb_up: true}   # the S spaces
      Angoff: {loyalty: neutral, pdb_level: 2, pdb_up: true}
      Charkhan: {loyalty: patriotic, pdb_level: 0, pdb_up: true}
      decision:
        offers:
          - {type: move, units: [Kogus, Explorer], to: 2213}
          - {type: move, units: [Kogus, Explorer], to: 2223}
          - {type: move, units: [Kogus, Explorer], to: 2233}
    cases: [5.0, 5.2, 5.21, 5.3, 8.0, 8.1, 8.11, 8.12]
  - do: {type: move, units: [Kogus, Explorer], to: Pronox/urban}   # same province, another system
    refused: {case: 9.0, text: not in play}
    cases: [5.1]
  - do: {type: move, units: [Kogus, Explorer], to: Charkhan/orbit}
    refused: {case: 9.0, text: only to environs}
  - do: {type: move, units: [Kogus, Explorer], to: Egrix/drift}
    refused: 9.0
---
title: An Armageddon scenario uses the A spaces
scenario: varu
position:
  pieces: {Cercis/wild: [Kogus]}
steps:
  - expect:
      Horon: {loyalty: neutral, controller: imperial, pdb_level: 1, pdb_up: true}
      Solvia: {loyalty: dissent, controller: imperial, pdb_level: 2, pdb_up: true}
      Cercis: {state: rebel_control, controller: rebel, pdb_level: 1, pdb_up: true}
    cases: [5.3, 8.12]
---
title: A Province Game is played on one province
scenario: backdoor
position:
  at: character_movement
  pieces: {Angoff/urban: [Kogus, Explorer]}
steps:
  - expect:
      decision:
        offers:
          - {type: move, units: [Kogus, Explorer], to: Cieson/air}
          - {type: move, units: [Kogus, Explorer], to: Angoff/orbit}
          - {type: move, units: [Kogus, Explorer], to: Lysenda/subterranean}
          - {type: move, units: [Kogus, Explorer], to: Orning/orbit}
    cases: [5.0, 17.0]
  - do: {type: move, units: [Kogus, Explorer], to: Chim/urban}
    refused: {case: 9.0, text: not in play}
    cases: [17.0]
  - do: {type: move, units: [Kogus, Explorer], to: Egrix/drift}
    refused: 20.0
    cases: [5.22]
  - do: {type: move, units: [Kogus, Explorer], to: Ancore/drift2}
    refused: 20.0
    cases: [5.22]
  - do: {type: move, units: [Kogus, Explorer], to: Angoff/interception}
    refused: 20.0
---
title: Imperial units are raised at the province's capital, or at the Throne Planet
scenario: orlog
position:
  at: {turn: 2, side: imperial, stage: reinforcement}
  pieces: {Ownex/subterranean: [Kogus]}
steps:
  - expect:
      decision:
        offers:
          - {type: buy, unit_type: Patrol, at: Diomas/urban}
          - {type: buy, unit_type: Patrol, at: Orlog/urban}
        not_offered: {type: buy, unit_type: Patrol, at: Jura/urban}
    cases: [5.1]
