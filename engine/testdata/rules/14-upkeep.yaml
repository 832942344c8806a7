title: Handing on, repairing and using up
scenario: backdoor
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Etreg/wild: [Odene]}
variants:
  - title: a ship that is set aside is announced as having no pilot
    position: {pieces: {Charkhan/wild: [{Tourag: {holds: [Solar Merchant]}}, {Kogus: {holds: [Explorer]}}]}}
    steps:
      - do: {type: give, item: Explorer}
        expect: {event: {kind: given, case: "14.51", text: has no pilot}}
  - title: only his own ships and possessions are passed
    position: {pieces: {Charkhan/wild: [Tourag, Kogus, Vans, Imperial Spaceship]}}
    steps:
      - {do: {type: give, item: Imperial Spaceship, target: Tourag}, refused: {case: 14.12, text: possession of yours}}
      - {do: {type: give, item: Kogus, target: Tourag}, refused: {case: 14.12, text: possession of yours}}
  - title: a sovereign holds nothing
    position: {at: {side: imperial}, pieces: {Charkhan/wild: [Vans, Imperial Spaceship, Megda Sheels]}}
    steps:
      - {do: {type: give, item: Imperial Spaceship, target: Megda Sheels}, refused: 25.22}
  - title: an elite repairs only a ship that is with it
    position: {pieces: {Charkhan/wild: [Tourag, {Solar Merchant: {damaged: true}}], Charkhan/air: [Wild Elite 4-4]}}
    steps:
      - {do: {type: repair, item: Solar Merchant, target: Wild Elite 4-4}, refused: 27.1}
  - title: nothing is repaired once a mission is assigned
    position: {pieces: {Charkhan/wild: [Tourag, Kogus, {Solar Merchant: {damaged: true}}]}}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Kogus]}
      - {do: {type: repair, item: Solar Merchant, target: Tourag}, refused: 27.11}
  - title: whoever tries a repair does not heal (R52)
    position: {pieces: {Charkhan/wild: [{Tourag: {wounds: 1}}, {Kogus: {wounds: 1}}, {Solar Merchant: {damaged: true}}], Pronox/urban: [Vans]}}
    dice: [6]
    steps:
      - do: {type: repair, item: Solar Merchant, target: Tourag}
      - do: end
        cases: [13.71]
        expect: {Tourag: {wounds: 1}, Kogus: {wounds: 0}}
  - title: the Gems do not buy the S-XIII, or anything but a ship
    position: {pieces: {Charkhan/wild: [{Kogus: {holds: [Cache of Rare Gems]}}]}}
    steps:
      - do: {type: use, item: Cache of Rare Gems, number: buy}
      - {do: {type: pick, unit_type: S-XIII}, refused: 14.4}
      - {do: {type: pick, unit_type: Scanner}, refused: 14.4}
  - title: what was used for a round ends with the combat, if the round is never fought
    position: {pieces: {Charkhan/wild: [{Kogus: {holds: ["Assassin's Blade"]}}]}}
    cards: {action: [91]}   # wild: irate locals
    dice: [1]
    steps:
      - do: {type: assign, mission: diplomacy, group: [Kogus]}
      - do: draw
      - do: {type: use, item: "Assassin's Blade", number: Combat}
        expect: {effects: present}
      - do: {type: defend, active: [Kogus], break_off: all}
        cases: [14.4]
        expect: {fight: absent, effects: absent, decision: {kind: draw}}
---
title: Replacing Imperial ships
scenario: backdoor
position:
  at: {side: imperial, stage: turn_end}
  starting: {ships: 2}
  pieces: {Etreg/wild: [Odene], Pronox/urban: [Vans, Jin Voles]}
variants:
  - title: two in one turn
    steps:
      - do: {type: pick, target: Vans}
      - do: {type: pick, target: Jin Voles}
        cases: [14.61]
        expect: {Imperial Spaceship: 2}
  - title: or none
    steps:
      - do: pass
        cases: [14.61]
        expect: {Imperial Spaceship: 0, turn: 2}
  - title: Redjac's own ship is not made up for once the three others are in play
    position:
      starting: {ships: 4}
      pieces:
        Pronox/urban: [Redjac, {Vans: {holds: [Imperial Spaceship]}}, {Jin Voles: {holds: [Imperial Spaceship]}}, {Els: {holds: [Imperial Spaceship]}}]
    steps:
      - {do: {type: pick, target: Redjac}, refused: {case: 14.61, text: No spaceship counter}}
