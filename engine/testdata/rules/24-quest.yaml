title: Spaceship Quest
# Tourag's Navigation 4 and the Solar Merchant's Maneuver 1 give evasion 2 + 1 (14.52), and it has no cannons: three draws.
# A J is on the urban section of card 71, the special of 86 and the wild of 88.
scenario: backdoor
position:
  at: {side: rebel, stage: mission_assignment}
  pieces:
    Pronox/orbit: [{Tourag: {holds: [Solar Merchant]}}, Rubel, Line, {Kogus: {captured: true}}, {Adam: {captured: true}}]
    Etreg/wild: [Odene]
cards: {action: [68, 69, 70]}
variants:
  - title: one letter on any section frees one prisoner, and no event is read
    cards: {action: [74, 86, 68]}
    steps:
      - do: {type: assign, mission: spaceship_quest, group: [Tourag], target: Solar Merchant}
      - do: draw
        cases: [24.0]
        expect: {event: {kind: bonus_draws, draws: 3}, no_event: action_card}
      - do: {type: pick, target: Kogus}
        cases: [24.0]
        covers: [mission/spaceship_quest#1]
        expect: {Kogus: {status: active, aboard: Solar Merchant}, Adam: {status: captured}, no_event: roll}
  - title: two letters free no more
    cards: {action: [71, 88, 68]}
    steps:
      - do: {type: assign, mission: spaceship_quest, group: [Tourag], target: Solar Merchant}
      - do: draw
      - do: {type: pick, target: Adam}
        cases: [24.0]
        expect: {Kogus: {status: captured}, Adam: {status: active}, decision: {kind: missions}}
  - title: the urban section counts too
    cards: {action: [68, 69, 71]}
    steps:
      - do: {type: assign, mission: spaceship_quest, group: [Tourag], target: Solar Merchant}
      - do: draw
        cases: [24.0]
        expect: {event: mission_succeeded}
  - title: cannons add to the draws
    # Navigation 4 in the Explorer, Maneuver 4, and 2 cannons.
    position: {pieces: {Pronox/orbit: [{Tourag: {holds: [Explorer]}}, Line, {Kogus: {captured: true}}]}}
    cards: {action: [68, 69, 70, 72, 73, 74, 75, 76, 77, 88]}
    steps:
      - do: {type: assign, mission: spaceship_quest, group: [Tourag], target: Explorer}
      - do: draw
        cases: [24.0]
        expect: {event: {kind: bonus_draws, draws: 10}, Kogus: {status: active}}
  - title: one seat is enough
    position:
      pieces:
        Pronox/orbit: [{Tourag: {holds: [Interstellar Sloop]}}, Rubel, Adam, Line, {Kogus: {captured: true}}]
    seed: 1
    cards: {action: [71]}
    steps:
      - do: {type: assign, mission: spaceship_quest, group: [Tourag], target: Interstellar Sloop}
      - do: draw
        cases: [24.0]
        expect: {Kogus: {status: active}}
  - title: a full ship frees nobody (R76)
    position:
      pieces:
        Pronox/orbit: [{Tourag: {holds: [Interstellar Sloop]}}, Rubel, Adam, Drakir, Line, {Kogus: {captured: true}}]
    seed: 1
    cards: {action: [71]}
    steps:
      - do: {type: assign, mission: spaceship_quest, group: [Tourag], target: Interstellar Sloop}
      - do: draw
        cases: [24.0]
        expect: {Kogus: {status: captured}, no_event: roll}
  - title: with no letter, a 3 is safe
    dice: [3]
    steps:
      - do: {type: assign, mission: spaceship_quest, group: [Tourag], target: Solar Merchant}
      - do: draw
        cases: [24.0]
        covers: [mission/spaceship_quest#2]
        expect: {Solar Merchant: {damaged: false}, Tourag: {status: active}}
  - title: a 4 damages the ship
    dice: [4]
    steps:
      - do: {type: assign, mission: spaceship_quest, group: [Tourag], target: Solar Merchant}
      - do: draw
        cases: [24.0]
        expect: {Solar Merchant: {damaged: true}, Tourag: {status: active}}
  - title: a 5 destroys it and captures all aboard
    dice: [5]
    steps:
      - do: {type: assign, mission: spaceship_quest, group: [Tourag], target: Solar Merchant}
      - do: draw
        cases: [24.0]
        expect: {Solar Merchant: gone, Tourag: {status: captured}, Rubel: {status: captured}}
  - title: a 6 kills them
    dice: [6]
    steps:
      - do: {type: assign, mission: spaceship_quest, group: [Tourag], target: Solar Merchant}
      - do: draw
        cases: [24.0]
        expect: {Solar Merchant: gone, Tourag: {status: dead}, Rubel: {status: dead}, Kogus: {status: captured}}
  - title: it needs a pilot, an orbit and a prisoner
    position:
      pieces:
        Lysenda/orbit: [{Drakir: {holds: [Explorer]}}]
        Cieson/orbit: [{Zina: {holds: [Star Cruiser]}}, Line, {Vudot: {captured: true}}]
    cards: null
    steps:
      - do: {type: assign, mission: spaceship_quest, group: [Drakir], target: Explorer}
        refused: 24.0
      - do: {type: assign, mission: spaceship_quest, group: [Zina], target: Star Cruiser}
        refused: 24.0
      - do: {type: assign, mission: spaceship_quest, group: [Rubel], target: Solar Merchant}
        refused: 24.0
      - do: {type: assign, mission: spaceship_quest, group: [Odene]}
        refused: 24.0
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
        refused: 13.1
      - do: {type: assign, mission: steal_resources, group: [Odene]}
        refused: 24.0
      - do: {type: assign, mission: question_prisoner, group: [Odene]}
        refused: 24.0
  - title: Navigation 2 is enough
    position: {pieces: {Cieson/orbit: [{Drakir: {holds: [Star Cruiser]}}, Line, {Vudot: {captured: true}}]}}
    cards: null
    steps:
      - do: {type: assign, mission: spaceship_quest, group: [Drakir], target: Star Cruiser}
        cases: [24.0]
        expect: {event: assigned}
