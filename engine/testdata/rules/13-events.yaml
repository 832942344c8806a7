title: Creatures, robots and locals
# Charkhan's wild environ has no creature; its Charkhans are 5-4.
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Charkhan/wild: [Tourag], Quibron/wild: [Odene]}
variants:
  - title: the environ's creature comes before any robot
    cards: {action: [74]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Odene]}
      - do: {type: draw, number: 1}
        cases: [13.45]
        covers: [action_event/creature]
        hold: true
        expect: {fight: {creature: snow_giant, strength: 6, endurance: 4}}
  - title: on a card with one robot
    cards: {action: [75]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Odene]}
      - do: {type: draw, number: 1}
        cases: [13.45]
        covers: [action_event/creature_or_robot]
        hold: true
        expect: {fight: {creature: snow_giant}}
  - title: on a card with two
    cards: {action: [95]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Odene]}
      - do: {type: draw, number: 1}
        cases: [13.45]
        covers: [action_event/creature_or_two_robots]
        hold: true
        expect: {fight: {creature: snow_giant}}
  - title: one sentry robot
    cards: {action: [75]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [13.46, 15.71]
        covers: [action_event/creature_or_robot]
        hold: true
        expect: {fight: {creature: sentry_robot, strength: 4, endurance: 2}}
  - title: two sentry robots
    cards: {action: [95]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [13.46]
        covers: [action_event/creature_or_two_robots]
        hold: true
        expect: {fight: {strength: 7, endurance: 4}}
  - title: a card without robots does nothing, yet counts as drawn (R39)
    cards: {action: [74, 75]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [13.46]
        expect: {no_event: combat}
      - do: {type: draw, number: 1}
        cases: [13.42]
        expect: {event: {kind: event_void, case: 13.42}, no_event: combat}
  - title: no robot where nobody controls the planet
    position: {planets: {Charkhan: {state: rebellion}}}
    cards: {action: [75]}
    steps:
      - do: {type: assign, mission: scavenge, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [13.46, 15.71]
        expect: {no_event: [combat, event_void]}
  - title: nor on the phasing player's own planet
    position:
      at: {side: imperial}
      pieces: {Charkhan/wild: [Saytar]}
    cards: {action: [95]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Saytar]}
      - do: {type: draw, number: 1}
        cases: [13.46, 15.71]
        expect: {no_event: [combat, event_void]}
  - title: the Rebel's robots attack the Empire
    scenario: varu
    position:
      at: {side: imperial}
      pieces: {Charkhan/wild: null, Quibron/wild: null, Cercis/wild: [Saytar], Horon/liquid: [Odene]}
    cards: {action: [75]}
    steps:
      - do: {type: assign, mission: sabotage, group: [Saytar]}
      - do: {type: draw, number: 1}
        cases: [13.46, 15.71]
        hold: true
        expect: {fight: {creature: sentry_robot, defender: imperial}}
  - title: dormant beasts void a later attack
    cards: {action: [92, 74]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Odene]}
      - do: {type: draw, number: 1}
      - do: {type: draw, number: 1}
        cases: [13.42]
        covers: [action_event/no_creatures]
        expect: {event: {kind: event_void, case: 13.42}, no_event: combat}
  - title: an event picks one group at random
    position: {pieces: {Charkhan/wild: [Tourag, Kogus, Rubel]}}
    picks: [Kogus]
    cards: {action: [75]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: assign, mission: scavenge, group: [Kogus, Rubel]}
      - do: {type: draw, number: 1}
        cases: [13.43]
        hold: true
        expect: {event: {kind: combat, pieces: [Kogus, Rubel]}}
  - title: irate locals
    cards: {action: [91]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [13.47]
        covers: [action_event/irate_locals]
        hold: true
        expect: {fight: {foe: locals, strength: 5, endurance: 4, firefight: true, capture: false}}
  - title: they spare Rebels in a rebellion
    position: {planets: {Charkhan: {state: rebellion}}}
    cards: {action: [91]}
    steps:
      - do: {type: assign, mission: scavenge, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [13.47]
        expect: {no_event: combat}
  - title: but not the Empire
    position:
      at: {side: imperial}
      planets: {Charkhan: {state: rebellion}}
      pieces: {Charkhan/wild: [Saytar]}
    cards: {action: [91]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Saytar]}
      - do: {type: draw, number: 1}
        cases: [13.47]
        hold: true
        expect: {fight: {foe: locals, defender: imperial}}
  - title: they are the first race listed
    # Urban Segundens are 6-4, and the Piorads listed second 4-4.
    scenario: backdoor
    position: {pieces: {Lysenda/urban: [Kogus]}}
    cards: {action: [71]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Kogus]}
      - do: {type: draw, number: 1}
        cases: [13.47]
        hold: true
        expect: {fight: {strength: 6, endurance: 4}}
---
title: Detection, searches and squads
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Charkhan/wild: [Rubel, Kogus, 2 Line, Saytar], Charkhan/air: [Tourag], Quibron/wild: [Odene]}
steps:
  - do: {type: assign, mission: diplomacy, group: [Rubel]}
variants:
  - title: cover blown
    position: {pieces: {Charkhan/wild: [Rubel, Kogus, 2 Line, Saytar]}}
    cards: {action: [84]}
    then:
      - do: {type: draw, number: 1}
        cases: [13.1]
        covers: [action_event/detected]
        expect:
          Rubel: {detected: true}
          Kogus: {detected: true}
          Saytar: {detected: false}
          Tourag: {detected: false}
          decision: {side: rebel}
  - title: a manhunt searches for each group once
    # Strength 6 against hiding 1 + 3 - 1 = 3 finds on 1-2.
    cards: {action: [86, 87]}
    dice: [3]
    then:
      - do: {type: draw, number: 1}
        cases: [13.48]
        covers: [action_event/detected_and_search]
        expect: {Rubel: {detected: true}, Saytar: {detected: false}, decision: {side: imperial, kind: search}}
      - do: {type: search, at: Charkhan/wild, with: military}
        cases: [13.48]
        expect: {event: {kind: search, pieces: [Rubel], hiding: 3, needs: 2}}
      - do: end
      - do: {type: draw, number: 1}
        cases: [13.48]
        expect: {no_event: event_void, decision: {side: rebel, kind: draw}}
  - title: a second manhunt takes the other group
    cards: {action: [86, 87]}
    picks: [Kogus]
    dice: [6, 6]
    then:
      - do: {type: assign, mission: scavenge, group: [Kogus]}
      - do: {type: draw, number: 1}
      - do: {type: search, at: Charkhan/wild, with: military}
        cases: [13.43, 13.48]
        expect: {event: {kind: search, pieces: [Kogus]}}
      - do: end
      - do: {type: draw, number: 1}
      - do: {type: search, at: Charkhan/wild, with: military}
        cases: [13.42, 13.48]
        expect: {event: {kind: search, pieces: [Rubel]}}
  - title: a safe house voids a manhunt whole (R40)
    cards: {action: [68, 86]}
    then:
      - do: {type: draw, number: 1}
        cases: [13.48]
        expect: {event: effect}
      - do: {type: draw, number: 1}
        cases: [13.48]
        covers: [action_event/shelter]
        expect: {event: {kind: event_void, case: 13.42}, Rubel: {detected: false}}
  - title: so does a storm
    cards: {action: [88, 86]}
    then:
      - do: {type: draw, number: 1}
        cases: [13.48]
        expect: {event: effect}
      - do: {type: draw, number: 1}
        cases: [13.48]
        covers: [action_event/bad_weather]
        expect: {event: {kind: event_void, case: 13.42}, Rubel: {detected: false}}
  - title: a patrol attacks without a search
    # Strength 6 sends a squad of 10-6.
    cards: {action: [80]}
    then:
      - do: {type: draw, number: 1}
        cases: [13.43]
        expect: {decision: {side: imperial, kind: engage, not_offered: [pass, {type: fight, with: characters}]}}
      - do: {type: fight, with: squad, choice: kill}
        cases: [13.43]
        covers: [action_event/enemy_squad]
        hold: true
        expect: {fight: {foe: squad, strength: 10}, event: {kind: combat, pieces: [Rubel]}}
  - title: but only on an enemy planet
    position:
      planets: {Charkhan: {state: rebellion_stopped}}
      pieces: {Charkhan/air: [Tourag, Air 1-0]}
    cards: {action: [80]}
    then:
      - do: {type: draw, number: 1}
        cases: [13.43]
        covers: [action_event/enemy_squad]
        expect: {decision: {side: rebel, kind: draw}}
  - title: and only with troops there
    position: {pieces: {Charkhan/wild: [Rubel, Saytar]}}
    cards: {action: [80]}
    then:
      - do: {type: draw, number: 1}
        cases: [13.43]
        expect: {decision: {side: rebel, kind: draw}}
---
title: Mishaps, raids and strife
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Charkhan/air: [Tourag, Kogus, Rubel, Militia, Line], Charkhan/wild: [Patrol], Quibron/wild: [Odene]}
steps:
  - do: {type: assign, mission: sabotage, group: [Tourag]}
  - do: {type: assign, mission: diplomacy, group: [Kogus]}
  - do: {type: draw, number: 1}
variants:
  - title: the owner picks who on a mission is hurt
    cards: {action: [81]}
    then:
      - cases: [13.1]
        expect:
          decision: {side: rebel, kind: pick, offers: [{type: pick, target: Tourag}, {type: pick, target: Kogus}], not_offered: {type: pick, target: Rubel}}
      - do: {type: pick, target: Kogus}
        cases: [13.3]
        covers: [action_event/accident]
        expect: {Kogus: {wounds: 1}, Tourag: {wounds: 0}}
  - title: a partisan strike costs the enemy a unit of his choice
    cards: {action: [68]}
    then:
      - cases: [13.3]
        expect: {decision: {side: imperial, kind: choose, options: 2}}
      - do: {type: choose, number: unit}
        cases: [13.3]
        expect: {decision: {side: imperial, kind: pick, options: 2}}
      - do: {type: pick, target: Line}
        cases: [13.3]
        covers: [action_event/locals_raid]
        expect: {Line: 0, Militia: 1, Charkhan: {pdb_up: true}}
  - title: or his base
    cards: {action: [68]}
    then:
      - do: {type: choose, number: Down}
        cases: [13.3]
        covers: [action_event/locals_raid]
        expect: {Line: 1, Charkhan: {pdb_up: false}}
  - title: a base that is Down is no choice
    position: {planets: {Charkhan: {pdb_up: false}}}
    cards: {action: [68]}
    then:
      - cases: [13.3]
        expect: {decision: {side: imperial, kind: pick}}
  - title: strife takes Unrest to Neutral
    position: {planets: {Charkhan: {loyalty: unrest}}}
    cards: {action: [89]}
    then:
      - cases: [15.12]
        covers: [action_event/civil_war]
        expect: {Charkhan: {loyalty: neutral}}
  - title: and Dissent
    position: {planets: {Charkhan: {loyalty: dissent}}}
    cards: {action: [89]}
    then:
      - cases: [15.12]
        expect: {Charkhan: {loyalty: neutral}}
  - title: but leaves a planet that favours the enemy
    position: {planets: {Charkhan: {loyalty: loyal}}}
    cards: {action: [89]}
    then:
      - cases: [15.12]
        covers: [action_event/civil_war]
        expect: {Charkhan: {loyalty: loyal}}
  - title: a reprisal is for the Galactic Game only
    cards: {action: [93]}
    then:
      - cases: [13.3]
        covers: [action_event/atrocity]
        expect: {decision: {side: rebel, kind: draw}}
---
title: A reprisal in the Galactic Game
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Charkhan: {loyalty: neutral}}
  pieces: {Charkhan/air: [Tourag, Elite Army, Air 1-0]}
cards: {action: [93]}
steps:
  - do: {type: assign, mission: diplomacy, group: [Tourag]}
  - do: {type: draw, number: 1}
    cases: [19.54]
    covers: [action_event/atrocity]
    expect: {decision: {side: imperial, kind: atrocity, offers: {type: commit}}}
