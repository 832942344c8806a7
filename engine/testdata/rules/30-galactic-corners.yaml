title: Rare turns of the Galactic Game
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Niconi/wild: [Kogus], Trov/urban: [Gelba]}
variants:
  - title: the Drug World adds nothing to space Leadership in its orbit
    # Tourag's space Leadership is 1.
    position:
      at: {stage: space_combat}
      planets: {Kelta: {secret: drug_world, revealed: true}}
      pieces: {Kelta/orbit: [Wild 2-1, {Tourag: {military: true}}, Patrol]}
    dice: [1, 6]
    steps:
      - {do: {type: attack, at: Kelta/orbit}, cases: [31.0], expect: {event: {kind: battle, modifiers: {Tourag: 1}}}}
  - title: nor to what a possession gives
    # Kogus has Intelligence 2 + 1, and the Rifle its usual 1.
    position:
      planets: {Kelta: {secret: drug_world, revealed: true}}
      pieces: {Niconi/wild: [Odene], Kelta/wild: [{Kogus: {holds: [{Rifle: {shown: true}}]}}, {Barca: {detected: true}}]}
    cards: {action: [76, 81, 75, 68, 69, 70]}
    steps:
      - do: {type: assign, mission: assassination, group: [Kogus], target: Barca}
      - {do: draw, cases: [31.0], expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: the Chlorofix hinders only the group that met it
    # Sontag has Intelligence 4, and 2 draws of his own.
    position: {pieces: {Diomas/wild: [Tourag, Sontag]}}
    cards: {action: [74, 68, 71]}
    picks: [Tourag]
    seed: 1
    steps:
      - do: {type: assign, mission: sabotage, group: [Tourag]}
      - do: {type: assign, mission: gather_information, group: [Sontag]}
      - do: draw
      - {do: {type: bonus, mission: gather_information}, hold: true, cases: [13.45], expect: {event: {kind: bonus_draws, draws: 6}}}
  - title: a creature that cannot be killed has no Endurance
    position: {pieces: {Heliax/liquid: [Tourag]}}
    cards: {action: [97]}   # special: the Virus
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - {do: draw, cases: [13.45], expect: {event: {kind: combat, strength: 10, endurance: 0}}}
  - title: a change to a Resource Track is announced
    position: {at: galactic_event, tracks: {rebel: 3, imperial: 20}}
    cards: {event: [113]}
    steps:
      - expect: {event: [{kind: points, side: rebel, before: 3, points: 8}, {kind: points, side: imperial, change: -5}]}
  - title: a recruit shortage stops purchases, but not a sovereign's troops
    position:
      at: {side: imperial}
      event: 103
      planets: {Angoff: {state: rebellion}, Quibron: {state: rebellion}}
      pieces: {Charkhan/wild: [Dermond]}
    cards: {action: [81]}   # wild: E
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Dermond]}
      - do: draw
      - {do: {type: buy, unit_type: Line, at: Charkhan/wild}, cases: [25.14], expect: {Line: 1}}
  - title: an unpaid elite with no counter to become is lost (R87)
    position:
      at: {turn: 2, stage: resource}
      planets: {Orning: {state: rebellion}}
      tracks: {imperial: 0}
      pieces: {Orlog/orbit: [13 Veteran, 17 Line, 24 Patrol], Chim/orbit: [Elite Navy]}
    steps:
      - {do: {type: pick, target: Elite Navy}, cases: [33.41], expect: {Chim/orbit: []}}
  - title: only a planet that was just won sets off a Domino Effect
    position:
      at: {side: imperial, stage: turn_end}
      planets: {Angoff: {state: rebellion, pdb_up: true}, Quibron: {state: rebellion, pdb_up: true}}
    steps:
      - {do: {type: pick, at: Charkhan}, refused: 23.3}
