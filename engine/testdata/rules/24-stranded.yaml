title: What a quest leaves behind in orbit
# Tourag in the Solar Merchant has three draws. A J is on cards 71, 86 and 88.
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Niconi/wild: [Odene], Trov/urban: [Gelba]}
variants:
  - title: the last unit is destroyed, so its officer and its prisoner die in space (R37)
    position: {pieces: {Charkhan/orbit: [Tourag, Solar Merchant, Resolution, {Barca: {military: true}}, {Kogus: {captured: true, guard: units}}]}}
    cards: {action: [71, 86, 68]}
    steps:
      - do: {type: assign, mission: atrocity_quest, group: [Tourag], target: Solar Merchant}
      - do: draw
        cases: [37.3, 14.54, 12.82]
        expect: {Resolution: 0, Barca: {status: dead}, Kogus: {status: dead}, Tourag: {status: active}}
  - title: a prisoner whom the units alone held dies with them
    position: {pieces: {Charkhan/orbit: [Tourag, Solar Merchant, Resolution, {Kogus: {captured: true}}]}}
    cards: {action: [71, 86, 68]}
    steps:
      - do: {type: assign, mission: atrocity_quest, group: [Tourag], target: Solar Merchant}
      - do: draw
        cases: [12.82]
        expect: {event: {kind: killed, case: "12.82", pieces: [Kogus]}, no_event: freed}
  - title: a second damage destroys the ship, with its passengers and their prisoner but nobody else
    position:
      pieces:
        Charkhan/orbit:
          - Tourag: {holds: [{Solar Merchant: {damaged: true}}]}
          - Zina: {aboard: Solar Merchant}
          - Barca: {captured: true, guard: Zina}
          - Rubel: {holds: [Explorer]}
          - Line
          - Kogus: {captured: true}
    cards: {action: [68, 69, 70]}
    dice: [4]
    steps:
      - do: {type: assign, mission: spaceship_quest, group: [Tourag], target: Solar Merchant}
      - do: draw
        cases: [24.0, 9.36]
        expect: {Charkhan/orbit: [Rubel, Explorer, Line, Kogus], Zina: {status: dead}, Barca: {status: dead}, Solar Merchant: gone}
  - title: the rescued prisoner boards his rescuer's ship, and no other
    position: {pieces: {Charkhan/orbit: [{Rubel: {holds: [Explorer]}}, {Tourag: {holds: [Solar Merchant]}}, Line, {Kogus: {captured: true}}]}}
    cards: {action: [71, 68, 69]}
    steps:
      - do: {type: assign, mission: spaceship_quest, group: [Tourag], target: Solar Merchant}
      - do: draw
        cases: [24.0]
        expect: {Kogus: {status: active, aboard: Solar Merchant}}
  - title: a quest is not for an environ
    position: {pieces: {Charkhan/wild: [Tourag, Solar Merchant, Line, {Kogus: {captured: true}}]}}
    steps:
      - do: {type: assign, mission: spaceship_quest, group: [Tourag], target: Solar Merchant}
        refused: {case: 24.0, text: is done in orbit}
  - title: a sprung Trap! keeps no prisoner in orbit
    position:
      at: {stage: character_movement}
      planets: {Etreg: {secret: trap, revealed: true}}
      counters: {trap_sprung: 1}
      pieces: {Etreg/urban: [{Rayner: {captured: true}}], Etreg/orbit: [{Kogus: {captured: true}}]}
    steps:
      - {cases: [31.0, 12.82], expect: {Rayner: {status: captured}, Kogus: {status: dead}}}
