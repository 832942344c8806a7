# Gather Information gets as many bonus draws as the best Intelligence: Rayner 4, Odene 3, Kogus 2, Agan 1.
# The cards after the creature's have no event that matters, and no I.
title: Creatures that do more than wound
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
variants:
  - title: the Chlorofix costs one bonus draw
    position: {pieces: {Diomas/wild: [Rayner]}}
    cards: {action: [74, 68, 71]}
    seed: 1
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - do: draw
        covers: [creature/chlorofix]
        expect: {event: {kind: bonus_draws, draws: 3}}
  - title: the Crunge deals each member 4 less the best Intelligence
    position: {pieces: {Kalgar/subterranean: [Agan, Kogus]}}
    cards: {action: [97]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan, Kogus]}
      - do: {type: draw, number: 1}
        covers: [creature/crunge]
        expect: {Agan: {wounds: 2}, Kogus: {wounds: 2}, no_event: combat}
  - title: and so nothing to Intelligence 4
    position: {pieces: {Kalgar/subterranean: [Agan, Rayner]}}
    cards: {action: [97]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan, Rayner]}
      - {do: {type: draw, number: 1}, expect: {event: creature, no_event: wounded}}
  - title: the Fog leads Intelligence 2 astray
    position: {pieces: {Anell/air: [Kogus]}}
    cards: {action: [97, 82, 69, 71]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Kogus]}
      - do: draw
        covers: [creature/fog]
        expect: {no_event: bonus_draws, event: mission_failed}
  - title: but not Intelligence 3
    position: {pieces: {Anell/air: [Kogus, Odene]}}
    cards: {action: [97, 82, 69, 71]}
    seed: 1
    steps:
      - do: {type: assign, mission: gather_information, group: [Kogus, Odene]}
      - {do: draw, expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: the Sandiab costs every bonus draw
    position: {pieces: {Orning/wild: [Rayner]}}
    cards: {action: [74, 68, 71, 88, 83]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - do: draw
        covers: [creature/sandiab]
        expect: {no_event: bonus_draws, event: mission_failed}
  - title: the Valaterix costs every bonus draw
    position: {pieces: {Trov/urban: [Rayner]}}
    cards: {action: [68, 76, 77, 73]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - do: draw
        covers: [creature/valaterix]
        expect: {no_event: bonus_draws, event: mission_failed}
  - title: Hysnatons that outlive round 2 cost every bonus draw
    position: {pieces: {Barak/urban: [Rayner]}}
    cards: {action: [68, 76, 77, 73, 90]}
    dice: [1, 6, 1, 6, 1]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - {do: draw, expect: {fight: {strength: 5, endurance: 4}}}
      - do: {type: defend, active: [Rayner]}
      - {do: {type: defend, active: [Rayner]}, expect: {fight: {round: 3}}}
      - do: {type: defend, active: [Rayner], break_off: all}
      - do: draw
        covers: [creature/hysnaton]
        expect: {no_event: bonus_draws, event: mission_failed}
  - title: those killed in round 2 cost none
    position: {pieces: {Barak/urban: [Rayner]}}
    cards: {action: [68, 76, 77, 73, 90]}
    dice: [1, 1, 1, 1]
    seed: 1
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - do: draw
      - do: {type: defend, active: [Rayner]}
      - {do: {type: defend, active: [Rayner]}, expect: {fight: absent}}
      - {do: draw, expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: the Magron wounds its victim while the others cut him free
    position: {pieces: {Etreg/wild: [Agan, Zina]}}
    cards: {action: [74]}
    dice: [1, 1, 4]
    picks: [Agan]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan, Zina]}
      - do: draw
        covers: [creature/magron#1]
        expect: {fight: {strength: 0, endurance: 5}, Agan: {role: absent}}
      - do: {type: defend, active: [Zina]}
        covers: [creature/magron#2, creature/magron#3]
        expect: {event: {kind: combat_round, column: "-1", dice: [1]}, Agan: {wounds: 1}}
      - do: {type: defend, active: [Zina]}
      - {do: {type: defend, active: [Zina]}, expect: {fight: absent, Agan: {wounds: 2, status: active}, Zina: {wounds: 0}}}
  - title: it kills a victim who is abandoned (R99)
    position: {pieces: {Etreg/wild: [Agan, Zina]}}
    cards: {action: [74]}
    dice: [3]
    picks: [Agan]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan, Zina]}
      - do: draw
      - do: {type: defend, active: [Zina], break_off: all}
        covers: [creature/magron#4]
        expect: {Agan: {status: dead}, Zina: {status: active}}
  - title: or who is alone
    position: {pieces: {Etreg/wild: [Agan, Zina]}}
    cards: {action: [74]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan]}
      - do: draw
        covers: [creature/magron#1]
        expect: {Agan: {status: dead}, no_event: combat}
  - title: Muggers run off after round 3 with one of the group's possessions
    position: {pieces: {Diomas/urban: [Rayner: {holds: [Explorer, {Scanner: {shown: true}}]}, Kogus: {holds: [{Rifle: {shown: true}}]}]}}
    cards: {action: [68]}
    dice: [1, 6, 1, 6, 1, 6]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - {do: draw, expect: {fight: {strength: 5, endurance: 4}, decision: {kind: defend}}}
      - {do: {type: defend, active: [Rayner], break_off: all}, refused: 13.45}
      - do: {type: defend, active: [Rayner]}
        covers: [creature/mugger]
        expect: {event: [{kind: combat_round, round: 3}, lost], fight: absent, Scanner: absent, Rayner: {holds: [Explorer]}, Kogus: {holds: [Rifle]}}
  - title: those killed in round 3 take nothing
    position: {pieces: {Diomas/urban: [Rayner: {holds: [Explorer, {Scanner: {shown: true}}]}, Kogus: {holds: [{Rifle: {shown: true}}]}]}}
    cards: {action: [68]}
    dice: [1, 6, 1, 1, 1, 1]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - {do: draw, expect: {fight: absent, Rayner: {holds: [Explorer, Scanner]}}}
  - title: a Rotron that outlives round 2 damages the ship
    position: {pieces: {Icid/wild: [Rayner: {holds: [Explorer]}]}}
    cards: {action: [74]}
    dice: [6, 6]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - do: draw
        covers: [creature/rotron#1]
        expect: {fight: {strength: 3, endurance: 3}}
      - do: {type: defend, active: [Rayner]}
        covers: [creature/rotron#2]
        expect: {event: {kind: combat_round, column: "-3..-2", dice: [6]}, Explorer: {damaged: false}}
      - do: {type: defend, active: [Rayner]}
        covers: [creature/rotron#3]
        expect: {fight: absent, Explorer: {damaged: true}, Rayner: {wounds: 0}}
  - title: a dead one does not
    position: {pieces: {Icid/wild: [Rayner: {holds: [Explorer]}]}}
    cards: {action: [74]}
    dice: [1]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - do: draw
      - {do: {type: defend, active: [Rayner]}, expect: {fight: absent, Explorer: {damaged: false}}}
  - title: leaving it damages one ship, at random (R99)
    position: {pieces: {Icid/wild: [Rayner: {holds: [Explorer]}, Kogus: {holds: [Star Cruiser]}]}}
    cards: {action: [74]}
    dice: [1]
    picks: [Star Cruiser]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner, Kogus]}
      - do: draw
      - {do: {type: defend, active: [Rayner], break_off: all}, expect: {Star Cruiser: {damaged: true}, Explorer: {damaged: false}}}
  - title: it ignores a group with no ship
    position: {pieces: {Icid/wild: [Rayner: {holds: [Explorer]}, Kogus]}}
    cards: {action: [74]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Kogus]}
      - {do: {type: draw, number: 1}, expect: {event: creature, no_event: combat}}
  - title: beating the Synestins shifts loyalty, and counts toward a mission's Domino Effect
    position: {planets: {Akubera: {loyalty: neutral}}, pieces: {Akubera/urban: [Rayner]}}
    cards: {action: [68, 73]}
    dice: [1, 1, 1, 1]
    steps:
      - do: {type: assign, mission: diplomacy, group: [Rayner]}
      - {do: draw, expect: {fight: {strength: 5, endurance: 4}}}
      - do: {type: defend, active: [Rayner]}
      - do: {type: defend, active: [Rayner]}
        covers: [creature/synestin]
        expect: {Akubera: {loyalty: dissent}}
      - do: draw
      - {do: {type: complete, mission: diplomacy}, expect: {Akubera: {loyalty: unrest}, decision: {kind: domino, case: 23.1}}}
  - title: leaving them shifts nothing
    position: {planets: {Akubera: {loyalty: neutral}}, pieces: {Akubera/urban: [Rayner]}}
    cards: {action: [68]}
    dice: [1]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - do: draw
      - {do: {type: defend, active: [Rayner], break_off: all}, expect: {fight: absent, Akubera: {loyalty: neutral}}}
  - title: nor does an Imperial win
    position: {at: {side: imperial}, planets: {Akubera: {loyalty: neutral}}, pieces: {Akubera/urban: [Jin Voles]}}
    cards: {action: [68]}
    dice: [1, 1, 1, 1]
    steps:
      - do: {type: assign, mission: diplomacy, group: [Jin Voles]}
      - do: draw
      - do: {type: defend, active: [Jin]}
      - {do: {type: defend, active: [Jin]}, expect: {event: {kind: combat_over, result: attacker_destroyed}, Akubera: {loyalty: neutral}}}
  - title: the Zop gives the first Rebels a possession, and later ones nothing
    position: {pieces: {Mitrith/wild: [Rayner]}}
    cards: {action: [74, 74], possession: [Scanner]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - do: {type: draw, number: 1}
        covers: [creature/zop]
        expect: {Rayner: {holds: [Scanner]}}
      - do: stop
      - until: {turn: 1, player_turn: 2, side: rebel, stage: mission_assignment}
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - {do: {type: draw, number: 1}, expect: {event: creature, Rayner: {holds: [Scanner]}}}
  - title: it ignores Imperials
    position: {at: {side: imperial}, pieces: {Mitrith/wild: [Jin Voles]}}
    cards: {action: [74]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Jin Voles]}
      - {do: {type: draw, number: 1}, expect: {event: creature, Jin: {holds: absent}, decision: {kind: draw}}}
