title: Moving under an assignment for Provinces One and Three
scenario: campaign
seed: 1
position:
  at: {side: imperial, stage: interplanetary_movement}
  assignment: 129
  planets: {Rhexia: {state: rebellion}, Barak: {state: rebel_control}, Anell: {state: rebellion_stopped}}
variants:
  - title: the rulebook's example, from Egrix
    position: {pieces: {Quibron/orbit: [Veteran]}}
    steps:
      - {do: {type: move, units: [Veteran], to: Angoff/orbit}, refused: 35.2}
      - {do: {type: move, units: [Veteran], to: Pronox/orbit}, refused: 35.2}
      - {do: {type: move, units: [Veteran], to: Diomas/orbit}, refused: 35.2}
      - {do: {type: move, units: [Veteran], to: Rhexia/orbit}, refused: 35.2}
      - cases: [35.0, 35.2, 35.33]
        expect:
          decision:
            offers: [{type: move, to: Orning/orbit}, {type: move, to: Cieson/orbit}, {type: move, to: Etreg/orbit}, {type: move, to: Quibron/wild}, end]
  - title: freely inside an assigned province
    position: {pieces: {Tamset/orbit: [Veteran]}}
    steps:
      - {do: {type: move, units: [Veteran], to: Orning/orbit}, refused: 35.2}
      - {do: {type: move, units: [Veteran], to: Midest/orbit}, cases: [35.2], expect: {Midest/orbit: [Veteran]}}
  - title: the Throne's system, when Province One is not assigned
    position: {assignment: 137, pieces: {Tiglyf/orbit: [Veteran]}}
    steps:
      - {do: {type: move, units: [Veteran], to: Ownex/orbit}, refused: 35.2}
      - {do: {type: move, units: [Veteran], to: Icid/orbit}, cases: [35.2], expect: {Icid/orbit: [Veteran]}}
  - title: characters too
    position: {at: {stage: character_movement}, pieces: {Quibron/wild: [Jin Voles, Imperial Spaceship]}}
    steps:
      - {do: {type: move, units: [Jin Voles, Imperial Spaceship], to: Pronox/urban}, refused: 35.2}
      - {do: {type: move, units: [Jin Voles, Imperial Spaceship], to: Orning/wild}, cases: [35.0, 35.2], expect: {Jin Voles: {place: Orning/wild}}}
  - title: never the Rebel
    position: {at: {side: rebel}, pieces: {Quibron/orbit: [Wild 4-3]}}
    steps: [{do: {type: move, units: [Wild 4-3], to: Pronox/orbit}, cases: [35.0], expect: {Pronox/orbit: [Wild 4-3]}}]
  - title: from a capital to a revolt
    position: {pieces: {Orning/wild: [Veteran]}}
    steps:
      - {do: {type: move, units: [Veteran], to: Anell/orbit}, refused: 35.2}
      - {do: {type: move, units: [Veteran], to: Tartio/orbit}, refused: 35.2}
      - {cases: [35.31], expect: {decision: {offers: [{type: move, to: Rhexia/wild}, {type: move, to: Barak/orbit}]}}}
  - title: from the Throne
    position: {pieces: {Orlog/orbit: [Veteran]}}
    steps: [{cases: [35.31], expect: {decision: {offers: {type: move, to: Barak/orbit}}}}]
  - title: not back again
    position: {pieces: {Rhexia/orbit: [Veteran]}}
    steps: [{cases: [35.31], expect: {decision: {offers: {type: move, to: Troliso/orbit}, not_offered: {type: move, to: Orlog/orbit}}}}]
  - title: between one planet's environs
    position: {at: {stage: surface_movement}, pieces: {Pronox/urban: [Line]}}
    steps: [{do: {type: move, units: [Line], to: Pronox/air}, cases: [35.33], expect: {Pronox/air: [Line]}}]
  - title: out of Drift, within the system (R70)
    position: {pieces: {Ancore/drift: [Veteran], Trov/urban: [Gelba]}}
    steps: [{do: {type: move, units: [Veteran], to: Pronox/orbit}, cases: [35.2], expect: {Pronox/orbit: [Veteran]}}]
  - title: free deployment
    position: {event: 102, pieces: {Quibron/orbit: [Veteran]}}
    steps:
      - covers: [galactic_event/102]
        expect: {decision: {offers: [{type: move, to: Angoff/orbit}, {type: move, to: Heliax/orbit}]}}
---
title: Drawing the assignments
scenario: campaign
position:
  at: {turn: 3, stage: strategic_assignment}
  planets: {Rhexia: {state: rebel_control}}
  pieces: {Niconi/wild: [Kogus], Quibron/orbit: [Veteran]}
  base: Adrax
  past_assignments: [127, 128]
  assignment_deck: [129, 140, 131]
variants:
  - title: the top card is public, and the rest are the Imperial's to see
    steps:
      - cases: [35.0, 35.1, 35.4]
        expect:
          imperial: {galactic: {upcoming: [140, 131]}}
          rebel: {galactic: {assignment: 129, assignments: [127, 128, 129], upcoming: absent}}
          spectator: {galactic: {assignment: 129, upcoming: absent}}
  - title: a look at one card does not carry over to the next
    position: {peeked: true}
    steps: [{cases: [35.1, 37.42], expect: {rebel: {galactic: {assignment: 129, upcoming: absent}}}}]
  - title: the card in force outlasts the base's revealing, until the Game-Turn ends
    position: {at: {player_turn: 2, side: imperial, stage: interplanetary_movement}, assignment: 135, base_revealed: true}
    cards: {event: [110]}
    steps:
      - {do: {type: move, units: [Veteran], to: Heliax/orbit}, refused: 35.2}
      - until: {turn: 4, side: imperial, stage: interplanetary_movement}
        cases: [35.32]
        expect: {no_event: assignment, galactic: {assignment: absent}, decision: {offers: {type: move, to: Heliax/orbit}}}
  - title: the fourteenth card
    position:
      at: {turn: 14}
      past_assignments: [127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139]
      assignment_deck: [140]
    steps:
      - {cases: [35.4], expect: {decision: {side: imperial, kind: order_assignments, amount: 6}}}
      - {do: {type: order, cards: [127, 128, 129, 130, 131, 140]}, refused: 35.4}
      - {do: {type: order, cards: [127, 128, 129, 130, 131]}, refused: 35.4}
      - {do: {type: order, cards: [127, 128, 129, 130, 131, 131]}, refused: 35.4}
      - do: {type: order, cards: [139, 128, 129, 130, 131, 127]}
        cases: [35.4]
        expect:
          imperial: {galactic: {assignment: 140, upcoming: [139, 128, 129, 130, 131, 127]}}
          rebel: {galactic: {upcoming: absent, assignments: [127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140]}}
  - title: the last card of the game
    position: {at: {turn: 20}, assignment_deck: [140]}
    steps: [{cases: [35.4], expect: {galactic: {assignment: 140}, decision: {side: rebel}}}]
