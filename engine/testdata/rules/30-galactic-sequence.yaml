title: The Galactic Game-Turn
scenario: campaign
position:
  at: {turn: 2, stage: galactic_event}
  planets: {Orning: {state: rebellion}}   # no tax in Province Two
  pieces: {Niconi/wild: [Kogus], Trov/urban: [Gelba, Elite Army]}
  tracks: {rebel: 3, imperial: 5}
  base: Adrax
  assignment_deck: [131, 127, 140]
cards: {event: [102]}
steps:
  - cases: [30.0, 32.0]
    expect:
      event: [{kind: galactic_event, card: 102}, {kind: maintenance, points: 1}]
      stage: resource
      decision: {side: imperial, kind: buy, amount: 4}
      spectator: {galactic: {event: 102, assignment: absent}}
  - do: end
    cases: [30.0]
    expect: {decision: {side: rebel, kind: buy, amount: 3}, no_event: assignment}
  - do: end
    cases: [30.0, 35.0]
    expect: {event: {kind: assignment, card: 131}, phasing: rebel, player_turn: 1, spectator: {galactic: {assignment: 131}}}
  - until: {side: imperial, stage: mission_assignment}
    cases: [30.0]
    expect: {turn: 2, player_turn: 1}
  - until: {player_turn: 2, side: rebel, stage: mission_assignment}
    cases: [30.0, 32.0]
    expect: {turn: 2, phasing: rebel, player_turn: 2, no_event: [galactic_event, assignment], galactic: {event: 102, assignment: 131}}
  - until: {player_turn: 2, side: imperial, stage: mission_assignment}
    cases: [30.0]
    expect: {turn: 2, phasing: imperial, player_turn: 2}
variants:
  - title: the next Game-Turn has a new event, and opens with the tax
    cards: {event: [102, 105]}
    then:
      - do: end
        cases: [30.0, 32.0]
        expect:
          turn: 3
          player_turn: 1
          decision: {kind: tax}
          spectator: {galactic: {event: 105}}
---
title: Control is checked after each Imperial Player-Turn, and after no Rebel one
scenario: campaign
position:
  planets: {Rhexia: {state: rebellion, pdb_up: true}}
  pieces: {Niconi/wild: [Kogus], Trov/urban: [Gelba]}
variants:
  - title: the Rebel's
    position: {at: {side: rebel, stage: turn_end}}
    steps: [{cases: [30.0], expect: {phasing: imperial, Rhexia: {state: rebellion}}}]
  - title: the first
    position: {at: {side: imperial, stage: turn_end}}
    steps: [{cases: [30.0], expect: {Rhexia: {state: rebel_control}}}]
  - title: the second
    position: {at: {player_turn: 2, side: imperial, stage: turn_end}}
    steps: [{cases: [30.0], expect: {turn: 1, Rhexia: {state: rebel_control}}}]
---
title: The Province Game's rules hold across the whole map
scenario: campaign
position:
  at: {side: rebel, stage: interplanetary_movement}
  pieces: {Cieson/orbit: [Urban Elite 4-4], Niconi/wild: [Kogus]}
steps:
  - do: {type: move, units: [Urban Elite 4-4], to: Scythia/orbit}
    cases: [29.0]   # 21 to 901 to 53, and Navigation 4 is more than 2
    expect: {event: {kind: hyperjump, distance: 2}, Scythia/orbit: [Urban Elite 4-4]}
---
title: An event is never drawn twice
scenario: campaign
seed: 1
position:
  at: {stage: galactic_event}
  pieces: {Niconi/wild: [Kogus]}
  past_events: [98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126]
steps: [{cases: [32.0], expect: {galactic: {event: 116}}}]
