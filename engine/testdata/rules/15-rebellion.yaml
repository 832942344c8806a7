title: Starting a rebellion
# Solvia's environs: urban 7 (size 4), underground 3 (size 3), wild 3 (size 5). Wild card 89 has an R, and 94 is Popular fervor.
scenario: varu
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Solvia: {loyalty: unrest}}
  pieces: {Solvia/wild: [Tourag, Kogus], Horon/liquid: [Odene]}
cards: {action: [89]}
variants:
  - title: the example of 15.41
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: draw
        cases: [15.2, 15.4, 15.41, 13.53]
        covers: [mission/start_rebellion#2]
        expect:
          Solvia: {state: rebellion, controller: nobody, pdb_level: 2}
          decision: {side: rebel, kind: buy, place: Solvia/urban, amount: 7}
      - do: {type: buy, unit_type: Wild 1-0, at: Solvia/urban}
        refused: 15.41
      - do: {type: buy, unit_type: Urban 1-0, at: Solvia/wild}
        refused: 15.41
      - do: {type: buy, unit_type: Urban 2-3, at: Solvia/urban}
        refused: 15.41
      - do: {type: buy, unit_type: Urban 2-1, at: Solvia/urban}
      - do: {type: buy, unit_type: Urban 2-1, at: Solvia/urban}
        cases: [15.41]
        expect: {decision: {amount: 1}}
      - do: {type: buy, unit_type: Urban 2-1, at: Solvia/urban}
        refused: 15.41
      - do: {type: buy, unit_type: Urban 1-0, at: Solvia/urban}
        cases: [15.41]
        expect: {decision: {place: Solvia/subterranean, amount: 3}}
      - do: {type: buy, unit_type: Subterranean 2-1, at: Solvia/subterranean}
        cases: [15.41]
        expect: {decision: {place: Solvia/wild, amount: 3}}
      - do: {type: buy, unit_type: Wild 2-1, at: Solvia/wild}
        cases: [15.41, 15.43]
        expect:
          Solvia/urban: [2 Urban 2-1, Urban 1-0]
          Solvia/subterranean: [Subterranean 2-1]
          Solvia/wild: [Tourag, Kogus, Wild 2-1]
  - title: a starred environ still buys only 1-0 and 2-1 units, and leftovers are lost
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: draw
        cases: [15.42]
        expect:
          decision: {offers: [{type: buy, unit_type: Urban 1-0, at: Solvia/urban}, {type: buy, unit_type: Urban 2-1, at: Solvia/urban}], not_offered: [{type: buy, unit_type: Urban 2-3, at: Solvia/urban}, {type: buy, unit_type: Urban 4-3, at: Solvia/urban}]}
      - do: end
        cases: [15.41]
        expect: {decision: {place: Solvia/subterranean, amount: 3}}
  - title: the counters run out (R14)
    position:
      pieces: {Cercis/wild: [3 Urban 2-1], Cercis/subterranean: [Urban 2-1]}
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: draw
      - do: {type: buy, unit_type: Urban 2-1, at: Solvia/urban}
      - do: {type: buy, unit_type: Urban 2-1, at: Solvia/urban}
        refused: 19.0
  - title: units are placed between cards, among the enemy
    position: {pieces: {Solvia/wild: [Tourag, Kogus, Militia]}}
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: {type: assign, mission: scavenge, group: [Kogus]}
      - do: {type: draw, number: 1}
      - do: end
      - do: end
      - do: {type: buy, unit_type: Wild 2-1, at: Solvia/wild}
      - do: end
        cases: [15.43, 15.45]
        expect:
          Solvia/wild: [Tourag, Kogus, Militia, Wild 2-1]
          decision: {side: rebel, kind: attack, offers: {type: attack, at: Solvia/wild}}
      - do: end
        cases: [15.43]
        expect: {decision: {kind: draw, amount: 4}}
  - title: the new units attack with the old, and only where some were raised (R26)
    # 3 against 1, a column for the wild units and one for having no leader: 5-1. Dice 4 and 4 are 0 and 5.
    position:
      pieces: {Solvia/wild: [Kogus, Wild 1-0, Militia], Solvia/urban: [Urban 1-0, Line]}
    dice: [4, 4]
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Kogus]}
      - do: draw
      - do: end
      - do: end
      - do: {type: buy, unit_type: Wild 2-1, at: Solvia/wild}
        cases: [15.45]
        expect: {decision: {kind: attack, not_offered: {type: attack, at: Solvia/urban}}}
      - do: {type: attack, at: Solvia/wild}
        cases: [15.4, 15.45]
        expect: {event: {kind: battle, attack: 3, defence: 1, column: "5-1"}, Militia: 0}
  - title: units that do not fit wait for room
    position:
      pieces: {Solvia/urban: [3 Wild 2-1], Solvia/subterranean: [Militia]}
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: draw
      - do: {type: buy, unit_type: Urban 2-1, at: Solvia/urban}
      - do: {type: buy, unit_type: Urban 1-0, at: Solvia/urban}
        cases: [15.44]
        expect: {Urban 2-1: {status: active}, Urban 1-0: {status: waiting}}
      - do: end
      - do: end
      - do: end
      - until: {turn: 2, side: rebel, stage: movement}
        cases: [15.44]
        expect: {Urban 1-0: {status: waiting}}
      - do: {type: move, units: [Urban 2-1], to: Solvia/wild}
        cases: [15.43, 15.44]
        expect: {Urban 2-1: {place: Solvia/wild}, Urban 1-0: {status: waiting}}
      - until: {turn: 2, side: imperial}
        cases: [15.44]
        expect: {Urban 1-0: {status: waiting}}
      - do: {type: choose, number: Line}
      - do: {type: place, units: [Line], to: Horon/liquid}
      - until: {turn: 3}
        cases: [15.44]
        expect: {Urban 1-0: {status: active, place: Solvia/urban}}
  - title: the strongest enters first (R103)
    position:
      pieces: {Solvia/urban: [4 Wild 2-1], Solvia/subterranean: [Militia]}
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: draw
      - do: {type: buy, unit_type: Urban 1-0, at: Solvia/urban}
      - do: {type: buy, unit_type: Urban 2-1, at: Solvia/urban}
      - do: end
      - do: end
      - do: end
      - until: {turn: 2, side: rebel, stage: movement}
      - do: {type: move, units: [Wild 2-1], to: Solvia/wild}
      - until: {turn: 2, side: imperial}
      - do: {type: place, units: [Line], to: Horon/liquid}
      - until: {turn: 3}
        cases: [15.44]
        expect: {Urban 2-1: {status: active}, Urban 1-0: {status: waiting}}
  - title: popular fervor doubles its own environ
    cards: {action: [94, 89]}
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: draw
        cases: [15.46]
        expect: {decision: {place: Solvia/urban, amount: 7}}
      - do: end
      - do: end
        cases: [15.42, 15.46]
        covers: [action_event/uprising]
        expect:
          decision: {kind: buy, place: Solvia/wild, amount: 6, not_offered: {type: buy, unit_type: Wild 2-3, at: Solvia/wild}}
  - title: even when another environ starts the rebellion
    position: {pieces: {Solvia/urban: [Rubel]}}
    cards: {action: [97, 89]}
    steps:
      - do: {type: assign, mission: scavenge, group: [Rubel]}
      - do: {type: draw, number: 1}
      - do: stop
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: draw
        cases: [15.46]
        expect: {decision: {place: Solvia/urban, amount: 14}}
  - title: but not in a later phase
    cards: {action: [94, 89]}
    steps:
      - do: {type: assign, mission: scavenge, group: [Tourag]}
      - do: {type: draw, number: 1}
      - do: stop
      - until: {turn: 2, side: rebel, stage: mission_assignment}
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: draw
      - do: end
      - do: end
        cases: [15.46]
        expect: {decision: {place: Solvia/wild, amount: 3}}
  - title: a stopped rebellion rises again without units
    position: {planets: {Solvia: {state: rebellion_stopped}}}
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: draw
        cases: [15.48]
        expect: {Solvia: {state: rebellion}, decision: {kind: missions}}
  - title: unless fervor gives each environ its normal points
    position: {planets: {Solvia: {state: rebellion_stopped}}}
    cards: {action: [94, 89]}
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: draw
        cases: [15.49]
        expect: {decision: {place: Solvia/urban, amount: 7}}
      - do: end
      - do: end
        cases: [15.49]
        expect: {decision: {place: Solvia/wild, amount: 3}}
  - title: back under Imperial Control it yields units again
    position:
      planets: {Solvia: {state: rebellion_stopped, rebelled: true}}
      pieces: {Solvia/urban: [Militia]}
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: draw
        cases: [15.48]
        expect: {decision: {kind: buy, amount: 7}}
  - title: below Unrest it needs Diplomacy or a Coup beside it
    position:
      planets: {Solvia: {loyalty: dissent}}
      pieces: {Solvia/urban: [Drakir, Rubel]}
    cards: {action: [80]}
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Rubel]}
        refused: 15.2
        cases: [15.13]
      - do: {type: assign, mission: coup, group: [Drakir]}
      - do: {type: assign, mission: start_rebellion, group: [Rubel]}
      - do: {type: draw, number: 1}
        cases: [15.2]
        covers: [mission/start_rebellion#1]
        expect: {event: letter_wasted, Solvia: {state: imperial_control}}
  - title: an R is wasted until the letters are cashed (R47)
    position: {planets: {Solvia: {loyalty: dissent}}}
    cards: {action: [82, 89, 92]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: assign, mission: start_rebellion, group: [Kogus]}
      - do: {type: draw, number: 1}
      - do: {type: draw, number: 1}
        cases: [13.52, 15.2]
        covers: [mission/start_rebellion#1]
        expect: {event: letter_wasted, missions.assigned.start_rebellion: {progress: drawing, letters: 0}}
      - do: {type: complete, mission: diplomacy}
      - do: {type: draw, number: 1}
        cases: [15.2]
        expect: {Solvia: {state: rebellion}}
  - title: a stopped rebellion's loyalty moves, and it stays stopped
    position: {planets: {Solvia: {state: rebellion_stopped}}}
    cards: {action: [90]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [15.15, 15.75]
        expect: {Solvia: {loyalty: dissent, state: rebellion_stopped, controller: nobody}}
  - title: a rebellion has no loyalty to shift
    position: {planets: {Solvia: {state: rebellion}}}
    cards: {action: [79]}
    steps:
      - do: {type: assign, mission: scavenge, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [15.14]
        expect: {Solvia: {loyalty: unrest, state: rebellion}, no_event: loyalty}
  - title: nor has a Rebel-controlled planet
    position: {pieces: {Cercis/wild: [Rubel]}}
    cards: {action: [79]}
    steps:
      - do: {type: assign, mission: scavenge, group: [Rubel]}
      - do: {type: draw, number: 1}
        cases: [15.14]
        expect: {Cercis: {loyalty: unrest, state: rebel_control}, no_event: loyalty}
---
title: Stopping a rebellion
scenario: varu
position:
  at: {side: imperial, stage: mission_assignment}
  pieces: {Cercis/wild: [Saytar], Horon/liquid: [Odene, Barca]}
cards: {action: [89, 92]}
steps:
  - do: {type: assign, mission: stop_rebellion, group: [Saytar]}
  - do: {type: draw, number: 1}
variants:
  - title: one letter is not enough
    cards: {action: [89]}
    then:
      - do: {type: complete, mission: stop_rebellion}
        refused: 15.3
        cases: [13.53]
      - do: stop
        cases: [13.53, 15.3]
        expect: {event: mission_failed, Cercis: {state: rebel_control}}
  - title: two stop Rebel Control
    then:
      - do: {type: draw, number: 1}
        cases: [15.3, 15.54, 15.62]
        covers: [mission/stop_rebellion]
        expect: {Cercis: {state: rebellion_stopped, loyalty: unrest, controller: nobody, pdb_level: 1}}
  - title: with Imperial troops alone it returns to the Empire at once
    position:
      planets: {Cercis: {state: rebellion}}
      pieces: {Cercis/subterranean: [Militia]}
    then:
      - do: {type: draw, number: 1}
        cases: [15.54, 15.62]
        expect: {Cercis: {state: imperial_control, loyalty: unrest, controller: imperial, pdb_level: 1}}
  - title: but not while a Rebel unit is there
    position: {pieces: {Cercis/subterranean: [Militia, Wild 1-0]}}
    then:
      - do: {type: draw, number: 1}
        cases: [15.54]
        expect: {Cercis: {state: rebellion_stopped, controller: nobody}}
