title: A win comes as soon as a mission brings it, with other missions unfinished (R15)
scenario: egrix
position:
  at: {side: imperial, stage: mission_assignment}
  pieces: {Charkhan/wild: [Jon Kidu, Vans, {Tourag: {detected: true}}]}
steps:
  - do: {type: assign, mission: assassination, group: [Jon Kidu], target: Tourag}
    expect: {event: {kind: assigned, target: [Tourag]}}
  - {do: {type: assign, mission: diplomacy, group: [Vans], target: Tourag}, refused: {case: 13.2, text: has no target}}
  - do: {type: assign, mission: diplomacy, group: [Vans]}
    expect: {event: {kind: assigned, target: absent}}
variants:
  - title: on an ordinary card
    cards: {action: [75]}   # wild: no creature lives here; letters A and H
    picks: [Vans]
    then:
      - do: draw
        cases: [16.26, 16.18]
        expect: {result: {winner: imperial}}
  - title: on a bonus draw
    cards: {action: [68, 71, 76, 75, 69, 70, 73]}   # three ordinary cards, then Intelligence 3 and his own 1
    then:
      - do: draw
      - do: {type: bonus, mission: assassination}
        cases: [16.26, 16.18]
        expect: {result: {winner: imperial}}
---
title: What missions and their events leave behind
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Charkhan/wild: [Tourag], Quibron/wild: [Kogus]}
variants:
  - title: a sabotaged face-down unit is named as it goes
    position: {pieces: {Charkhan/wild: [Tourag, Line]}}
    cards: {action: [84, 73]}   # wild: S twice
    steps:
      - do: {type: assign, mission: sabotage, group: [Tourag]}
      - do: draw
      - do: draw
      - do: {type: choose, number: Eliminate a unit}
        cases: [7.22]
        expect: {rebel: {event: {kind: eliminated, pieces: [Line]}}}
  - title: units that are spied on turn face-down again at once (R51)
    position: {pieces: {Charkhan/air: [Line]}}
    cards: {action: [77]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Tourag]}
      - do: draw
      - do: {type: complete, mission: gather_information}
        cases: [13.2, 7.22]
        expect: {rebel: {event: {kind: shown, pieces: [Line]}, face_down: {Charkhan/air: {count: 1, shown: absent}}}}
  - title: a freed prisoner joins the group that freed him
    position: {pieces: {Charkhan/wild: [Tourag, Rubel, Militia, {Zina: {captured: true}}]}}
    cards: {action: [76]}   # wild: F and B
    steps:
      - do: {type: assign, mission: diplomacy, group: [Rubel]}
      - do: {type: assign, mission: free_prisoners, group: [Tourag]}
      - do: {type: draw, number: 1}
        expect: {Zina: {status: active, group: 2}, Tourag: {group: 2}}
  - title: a capture is announced
    position: {pieces: {Charkhan/wild: [Tourag, Militia, {Barca: {military: true}}]}}
    cards: {action: [73]}   # wild: Subvert Troops is aborted, and a leader captures the group
    steps:
      - do: {type: assign, mission: subvert_troops, group: [Tourag]}
      - do: draw
        expect: {event: {kind: captured, pieces: [Tourag]}}
  - title: a civil war moves a Dissent planet one space the Empire's way
    position: {planets: {Charkhan: {loyalty: dissent}}}
    cards: {action: [79]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [15.12]
        expect: {event: {kind: loyalty, side: imperial, spaces: 1, loyalty: neutral}}
  - title: an accident must befall someone
    position: {pieces: {Charkhan/air: [Rubel, Zina]}}
    cards: {action: [81]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Rubel, Zina]}
      - do: draw
      - {do: pass, refused: {case: 13.43, text: must be picked}}
  - title: shelter ends with the environ's missions
    cards: {action: [68]}   # wild: shelter
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: draw, number: 1}
        expect: {effects: present}
      - do: stop
        cases: [13.48]
        expect: {effects: absent, decision: {kind: missions}}
  - title: nothing is passed on once a mission is assigned
    position: {pieces: {Charkhan/wild: [{Tourag: {holds: [Scanner]}}, Rubel, Zina]}}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Zina]}
      - {do: {type: give, item: Scanner, target: Rubel}, refused: {case: 14.12, text: start of the Mission Phase}}
---
title: An uprising still doubles a rebellion that starts on a bonus draw
# Suti's subterranean environ has 5 Resources and three ordinary cards. Its Prince has one bonus draw (26.0).
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Suti: {loyalty: unrest}}
  pieces: {Suti/subterranean: [Drakir Grebb], Trov/urban: [Gelba]}
cards: {action: [75, 69, 73, 82]}   # special: the uprising, bad weather twice, then an R
steps:
  - do: {type: assign, mission: start_rebellion, group: [Drakir Grebb]}
  - do: draw
    cases: [15.46]
    expect: {decision: {kind: buy, place: Suti/subterranean, amount: 10}}
---
title: The set-up's characters are those that the Empire may add one to
scenario: egrix
dice: [1]
steps:
  - do: {type: accept}
  - do: {type: give, item: Imperial Spaceship, target: Vans}
  - do: {type: place, to: Charkhan/air}
  - until: movement
  - {do: end, refused: 16.12}
  - do: {type: move, to: Charkhan/wild}
  - until: {side: imperial, stage: mission_assignment}
    cases: [13.2]
    expect: {decision: {offers: {type: assign, mission: gain_characters}}}
