# Every section of every action card: its event and its letters (13.32). What the events do is in 13-events.yaml.
title: The urban section of each action card
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Angoff/urban: [Tourag]}
steps:
  - do: {type: assign, mission: gather_information, group: [Tourag]}
variants:
  - title: card 68
    cards: {action: [68]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/68], expect: {event: {kind: action_card, event: creature, letters: RH}}}
  - title: card 69
    cards: {action: [69]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/69], expect: {event: {kind: action_card, event: creature_or_robot, letters: D}}}
  - title: card 70
    cards: {action: [70]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/70], expect: {event: {kind: action_card, event: creature_or_two_robots, letters: PI}}}
  - title: card 71
    cards: {action: [71]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/71], expect: {event: {kind: action_card, event: irate_locals, letters: CJ}}}
  - title: card 72
    cards: {action: [72]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/72], expect: {event: {kind: action_card, event: irate_locals, letters: PG}}}
  - title: card 73
    cards: {action: [73]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/73], expect: {event: {kind: action_card, event: rebellion_abort, letters: D}}}
  - title: card 74
    cards: {action: [74]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/74], expect: {event: {kind: action_card, event: mission_betrayed, letters: P}}}
  - title: card 75
    cards: {action: [75]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/75], expect: {event: {kind: action_card, event: detected, letters: FG}}}
  - title: card 76
    cards: {action: [76]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/76], expect: {event: {kind: action_card, event: shelter, letters: A}}}
  - title: card 77
    cards: {action: [77]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/77], expect: {event: {kind: action_card, event: bad_weather, letters: C}}}
  - title: card 78
    cards: {action: [78]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/78], expect: {event: {kind: action_card, event: extra_bonus_draw, letters: CS}}}
  - title: card 79
    cards: {action: [79]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/79], expect: {event: {kind: action_card, event: extra_bonus_draw, letters: SH}}}
  - title: card 80
    cards: {action: [80]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/80], expect: {event: {kind: action_card, event: extra_bonus_draw, letters: RE}}}
  - title: card 81
    cards: {action: [81]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/81], expect: {event: {kind: action_card, event: subvert_abort, letters: FI}}}
  - title: card 82
    cards: {action: [82]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/82], expect: {event: {kind: action_card, event: civil_war, letters: G}}}
  - title: card 83
    cards: {action: [83]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/83], expect: {event: {kind: action_card, event: locals_raid, letters: DS}}}
  - title: card 84
    cards: {action: [84]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/84], expect: {event: {kind: action_card, event: locals_raid, letters: FP}}}
  - title: card 85
    cards: {action: [85]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/85], expect: {event: {kind: action_card, event: uprising, letters: GI}}}
  - title: card 86
    cards: {action: [86]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/86], expect: {event: {kind: action_card, event: detected_and_search, letters: FI}}}
  - title: card 87
    cards: {action: [87]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/87], expect: {event: {kind: action_card, event: bad_food, letters: SC}}}
  - title: card 88
    cards: {action: [88]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/88], expect: {event: {kind: action_card, event: rumors, letters: T}}}
  - title: card 89
    cards: {action: [89]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/89], expect: {event: {kind: action_card, event: atrocity, letters: CE}}}
  - title: card 90
    cards: {action: [90]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/90], expect: {event: {kind: action_card, event: diplomacy_blunder, letters: B}}}
  - title: card 91
    cards: {action: [91]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/91], expect: {event: {kind: action_card, event: diplomacy_dispute, letters: BE}}}
  - title: card 92
    cards: {action: [92]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/92], expect: {event: {kind: action_card, event: coup_abort_4, letters: SG}}}
  - title: card 93
    cards: {action: [93]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/93], expect: {event: {kind: action_card, event: coup_abort_6, letters: RB}}}
  - title: card 94
    cards: {action: [94]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/94], expect: {event: {kind: action_card, event: coup_abort_7, letters: DQ}}}
  - title: card 95
    cards: {action: [95]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/95], expect: {event: {kind: action_card, event: detected_and_search, letters: RH}}}
  - title: card 96
    cards: {action: [96]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/96], expect: {event: {kind: action_card, event: detected_and_search, letters: AT}}}
  - title: card 97
    cards: {action: [97]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/97], expect: {event: {kind: action_card, event: uprising, letters: F}}}
---
title: The special section of each action card
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Charkhan/air: [Tourag]}
steps:
  - do: {type: assign, mission: gather_information, group: [Tourag]}
variants:
  - title: card 68
    cards: {action: [68]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/68], expect: {event: {kind: action_card, event: locals_raid, letters: B}}}
  - title: card 69
    cards: {action: [69]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/69], expect: {event: {kind: action_card, event: bad_weather, letters: CS}}}
  - title: card 70
    cards: {action: [70]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/70], expect: {event: {kind: action_card, event: detected, letters: SC}}}
  - title: card 71
    cards: {action: [71]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/71], expect: {event: {kind: action_card, event: rebellion_abort, letters: BT}}}
  - title: card 72
    cards: {action: [72]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/72], expect: {event: {kind: action_card, event: diplomacy_dispute, letters: C}}}
  - title: card 73
    cards: {action: [73]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/73], expect: {event: {kind: action_card, event: bad_weather, letters: GI}}}
  - title: card 74
    cards: {action: [74]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/74], expect: {event: {kind: action_card, event: irate_locals, letters: BH}}}
  - title: card 75
    cards: {action: [75]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/75], expect: {event: {kind: action_card, event: uprising, letters: D}}}
  - title: card 76
    cards: {action: [76]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/76], expect: {event: {kind: action_card, event: creature_or_robot, letters: BE}}}
  - title: card 77
    cards: {action: [77]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/77], expect: {event: {kind: action_card, event: coup_abort_3, letters: SE}}}
  - title: card 78
    cards: {action: [78]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/78], expect: {event: {kind: action_card, event: coup_abort_4, letters: DG}}}
  - title: card 79
    cards: {action: [79]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/79], expect: {event: {kind: action_card, event: creature_or_robot, letters: GP}}}
  - title: card 80
    cards: {action: [80]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/80], expect: {event: {kind: action_card, event: diplomacy_blunder, letters: FP}}}
  - title: card 81
    cards: {action: [81]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/81], expect: {event: {kind: action_card, event: accident, letters: CT}}}
  - title: card 82
    cards: {action: [82]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/82], expect: {event: {kind: action_card, event: bad_weather, letters: RS}}}
  - title: card 83
    cards: {action: [83]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/83], expect: {event: {kind: action_card, event: detected_and_search, letters: RQ}}}
  - title: card 84
    cards: {action: [84]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/84], expect: {event: {kind: action_card, event: creature_or_two_robots, letters: R}}}
  - title: card 85
    cards: {action: [85]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/85], expect: {event: {kind: action_card, event: detected_and_search, letters: R}}}
  - title: card 86
    cards: {action: [86]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/86], expect: {event: {kind: action_card, event: rumors, letters: AJ}}}
  - title: card 87
    cards: {action: [87]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/87], expect: {event: {kind: action_card, event: coup_abort_5, letters: R}}}
  - title: card 88
    cards: {action: [88]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/88], expect: {event: {kind: action_card, event: enemy_squad, letters: F}}}
  - title: card 89
    cards: {action: [89]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/89], expect: {event: {kind: action_card, event: civil_war, letters: P}}}
  - title: card 90
    cards: {action: [90]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/90], expect: {event: {kind: action_card, event: mission_betrayed, letters: CH}}}
  - title: card 91
    cards: {action: [91]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/91], expect: {event: {kind: action_card, event: extra_bonus_draw, letters: P}}}
  - title: card 92
    cards: {action: [92]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/92], expect: {event: {kind: action_card, event: extra_bonus_draw, letters: FI}}}
  - title: card 93
    cards: {action: [93]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/93], expect: {event: {kind: action_card, event: atrocity, letters: F}}}
  - title: card 94
    cards: {action: [94]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/94], expect: {event: {kind: action_card, event: bad_food, letters: FG}}}
  - title: card 95
    cards: {action: [95]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/95], expect: {event: {kind: action_card, event: uprising, letters: FI}}}
  - title: card 96
    cards: {action: [96]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/96], expect: {event: {kind: action_card, event: subvert_abort, letters: DE}}}
  - title: card 97
    cards: {action: [97]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/97], expect: {event: {kind: action_card, event: creature, letters: SH}}}
---
title: The wild section of each action card
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Quibron/wild: [Tourag]}
steps:
  - do: {type: assign, mission: gather_information, group: [Tourag]}
variants:
  - title: card 68
    cards: {action: [68]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/68], expect: {event: {kind: action_card, event: shelter, letters: P}}}
  - title: card 69
    cards: {action: [69]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/69], expect: {event: {kind: action_card, event: coup_abort_1, letters: PI}}}
  - title: card 70
    cards: {action: [70]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/70], expect: {event: {kind: action_card, event: locals_raid, letters: RG}}}
  - title: card 71
    cards: {action: [71]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/71], expect: {event: {kind: action_card, event: bad_weather, letters: PG}}}
  - title: card 72
    cards: {action: [72]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/72], expect: {event: {kind: action_card, event: atrocity, letters: DH}}}
  - title: card 73
    cards: {action: [73]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/73], expect: {event: {kind: action_card, event: subvert_abort, letters: RS}}}
  - title: card 74
    cards: {action: [74]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/74], expect: {event: {kind: action_card, event: creature, letters: C}}}
  - title: card 75
    cards: {action: [75]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/75], expect: {event: {kind: action_card, event: creature_or_robot, letters: AH}}}
  - title: card 76
    cards: {action: [76]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/76], expect: {event: {kind: action_card, event: coup_abort_2, letters: FB}}}
  - title: card 77
    cards: {action: [77]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/77], expect: {event: {kind: action_card, event: extra_bonus_draw, letters: FI}}}
  - title: card 78
    cards: {action: [78]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/78], expect: {event: {kind: action_card, event: rumors, letters: FP}}}
  - title: card 79
    cards: {action: [79]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/79], expect: {event: {kind: action_card, event: civil_war, letters: B}}}
  - title: card 80
    cards: {action: [80]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/80], expect: {event: {kind: action_card, event: enemy_squad, letters: CS}}}
  - title: card 81
    cards: {action: [81]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/81], expect: {event: {kind: action_card, event: diplomacy_dispute, letters: E}}}
  - title: card 82
    cards: {action: [82]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/82], expect: {event: {kind: action_card, event: uprising, letters: D}}}
  - title: card 83
    cards: {action: [83]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/83], expect: {event: {kind: action_card, event: rebellion_abort, letters: F}}}
  - title: card 84
    cards: {action: [84]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/84], expect: {event: {kind: action_card, event: detected, letters: SH}}}
  - title: card 85
    cards: {action: [85]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/85], expect: {event: {kind: action_card, event: creature_or_two_robots, letters: SE}}}
  - title: card 86
    cards: {action: [86]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/86], expect: {event: {kind: action_card, event: detected_and_search, letters: CT}}}
  - title: card 87
    cards: {action: [87]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/87], expect: {event: {kind: action_card, event: detected_and_search, letters: FG}}}
  - title: card 88
    cards: {action: [88]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/88], expect: {event: {kind: action_card, event: bad_weather, letters: BJ}}}
  - title: card 89
    cards: {action: [89]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/89], expect: {event: {kind: action_card, event: extra_bonus_draw, letters: R}}}
  - title: card 90
    cards: {action: [90]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/90], expect: {event: {kind: action_card, event: diplomacy_blunder, letters: GI}}}
  - title: card 91
    cards: {action: [91]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/91], expect: {event: {kind: action_card, event: irate_locals, letters: RQ}}}
  - title: card 92
    cards: {action: [92]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/92], expect: {event: {kind: action_card, event: no_creatures, letters: RT}}}
  - title: card 93
    cards: {action: [93]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/93], expect: {event: {kind: action_card, event: diplomacy_blunder, letters: SC}}}
  - title: card 94
    cards: {action: [94]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/94], expect: {event: {kind: action_card, event: uprising, letters: BE}}}
  - title: card 95
    cards: {action: [95]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/95], expect: {event: {kind: action_card, event: creature_or_two_robots, letters: B}}}
  - title: card 96
    cards: {action: [96]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/96], expect: {event: {kind: action_card, event: bad_food, letters: P}}}
  - title: card 97
    cards: {action: [97]}
    then: {do: {type: draw, number: 1}, hold: true, cases: [13.32], covers: [action_card/97], expect: {event: {kind: action_card, event: mission_betrayed, letters: D}}}
