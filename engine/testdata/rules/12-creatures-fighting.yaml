# Rayner and Agan have Combat 5. A 1 and then a 6 hurt nobody on the columns from -3..-2 to +2..+3.
title: Creatures that fight in their own way
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
variants:
  - title: the Alweg strikes once with 8
    position: {pieces: {Unarpha/urban: [Rayner]}}
    cards: {action: [68]}
    dice: [5]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - {do: draw, expect: {fight: {strength: 8}, decision: {kind: defend}}}
      - {do: {type: defend, active: [Rayner], break_off: all}, refused: 13.45}
      - do: {type: defend, active: [Rayner]}
        covers: [creature/alweg]
        expect: {event: {kind: combat_round, attack: 8, dice: [5]}, Rayner: {wounds: 2}, fight: absent}
  - title: the Snorka strikes once with 8
    position: {pieces: {Horon/liquid: [Rayner]}}
    cards: {action: [97]}
    dice: [5]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - {do: draw, expect: {fight: {strength: 8}, decision: {kind: defend}}}
      - {do: {type: defend, active: [Rayner], break_off: all}, refused: 13.45}
      - do: {type: defend, active: [Rayner]}
        covers: [creature/snorka]
        expect: {event: {kind: combat_round, attack: 8, dice: [5]}, Rayner: {wounds: 2}, fight: absent}
  - title: nobody breaks off from the Mish
    position: {pieces: {Xan/fire: [Rayner]}}
    cards: {action: [97]}
    dice: [1, 1, 1, 1]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - do: draw
        covers: [creature/mish]
        expect: {fight: {strength: 6, endurance: 3, firefight: false}, decision: {kind: defend}}
      - {do: {type: defend, active: [Rayner], break_off: all}, refused: 13.45}
      - {do: {type: defend, active: [Rayner]}, expect: {event: {kind: combat_round, column: "+1"}, decision: {kind: defend}}}
      - {do: {type: defend, active: [Rayner], break_off: all}, refused: 13.45}
      - {do: {type: defend, active: [Rayner]}, expect: {fight: absent}}
  - title: the Chantene gains 1 and 1 each round
    position: {pieces: {Suti/wild: [Rayner]}}
    cards: {action: [74]}
    dice: [1, 3, 1, 6]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - {do: draw, expect: {fight: {strength: 5, endurance: 5}}}
      - do: {type: defend, active: [Rayner]}
        covers: [creature/chantene]
        expect: {fight: {strength: 5, endurance: 6, wounds: 1}}
      - {do: {type: defend, active: [Rayner]}, expect: {fight: {strength: 6, endurance: 7}}}
  - title: the Derigion's first two wounds do not weaken it
    position: {pieces: {Cieson/air: [Rayner]}}
    cards: {action: [97]}
    dice: [1, 4, 1, 4, 1, 4]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - {do: draw, expect: {fight: {strength: 4, endurance: 6}}}
      - {do: {type: defend, active: [Rayner]}, expect: {fight: {strength: 4, endurance: 6, wounds: 1}}}
      - do: {type: defend, active: [Rayner]}
        covers: [creature/derigion]
        expect: {fight: {strength: 4, endurance: 6, wounds: 2}}
      - {do: {type: defend, active: [Rayner]}, expect: {fight: {strength: 3, endurance: 6, wounds: 3}}}
  - title: the Dindin gains 1 for each of the first two wounds that it deals
    position: {pieces: {Fliad/liquid: [Agan]}}
    cards: {action: [97]}
    dice: [2, 6, 4, 6, 1]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan]}
      - {do: draw, expect: {fight: {strength: 7, endurance: 5}}}
      - do: {type: defend, active: [Agan]}
        covers: [creature/dindin]
        expect: {fight: {strength: 8}, Agan: {wounds: 1}}
      - {do: {type: defend, active: [Agan]}, expect: {fight: {strength: 9}, Agan: {wounds: 3}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 1}}}
  - title: Drants sting each member once, on the 0 column
    position: {pieces: {Charkhan/air: [Agan, Zina]}}
    cards: {action: [97]}
    dice: [6, 4]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan, Zina]}
      - {do: draw, expect: {decision: {kind: defend, options: 1}}}
      - do: {type: defend, active: [Agan]}
        covers: [creature/drant]
        expect: {event: [{kind: combat_round, column: "0", dice: [6]}, {kind: combat_round, column: "0", dice: [4]}], Agan: {wounds: 2}, Zina: {wounds: 1}, fight: absent}
  - title: Drusers fight with Intelligence, which wounds do not lower
    position: {pieces: {Lysenda/urban: [Rayner]}}
    cards: {action: [68]}
    dice: [3, 3, 2]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - {do: draw, expect: {fight: {strength: 5, endurance: 5}}}
      - do: {type: defend, active: [Rayner]}
        covers: [creature/druser]
        expect: {event: {kind: combat_round, defence: 4}, fight: {strength: 5, endurance: 5, wounds: 1}, Rayner: {wounds: 1}}
      - {do: {type: defend, active: [Rayner], break_off: all}, expect: {event: {kind: break_off, needs: 2, column: "+1"}}}
  - title: the Elilad holds each member on the 0 column until he breaks off (R120)
    position: {pieces: {Akubera/subterranean: [Agan, Rayner]}}
    cards: {action: [97]}
    dice: [6, 3, 4, 3, 1]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan, Rayner]}
      - do: draw
      - do: {type: defend, active: [Agan]}
        covers: [creature/elilad]
        expect: {event: {kind: combat_round, column: "0", dice: [6]}, Agan: {wounds: 2}}
      - do: {type: defend, active: [Agan], break_off: all}
        expect: {event: {kind: break_off, needs: 3, escaped: [Agan]}, decision: {offers: {active: [Rayner], break_off: all, odds: {the defenders are wounded: 1/4}}}}
      - {do: {type: defend, active: [Rayner], break_off: all}, expect: {event: {kind: combat_round, column: "0"}, Rayner: {wounds: 0}}}
      - {do: {type: defend, active: [Rayner], break_off: all}, expect: {fight: absent}}
  - title: the Frost Mist wounds everyone after each round that it survives
    position: {pieces: {Lonica/wild: [Rayner, Oneste]}}
    cards: {action: [74]}
    dice: [4, 1, 1]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner, Oneste]}
      - {do: draw, expect: {fight: {strength: 5, endurance: 5}}}
      - {do: {type: defend, active: [Rayner], break_off: all}, refused: 13.45}
      - do: {type: defend, active: [Rayner]}
        covers: [creature/frost_mist#1, creature/frost_mist#2]
        expect: {event: {kind: combat_round, dice: [4]}, Rayner: {wounds: 1}, Oneste: {wounds: 1}}
      - {do: {type: defend, active: [Rayner]}, expect: {fight: {wounds: 3}}}
      - {do: {type: defend, active: [Rayner]}, expect: {fight: absent, Rayner: {wounds: 2}, Oneste: {wounds: 2}}}
  - title: the Gach hurts itself on the +1 column
    position: {pieces: {Liatris/wild: [Rayner]}}
    cards: {action: [74]}
    dice: [1, 6, 1, 1, 6, 2, 1, 6, 4]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - {do: draw, expect: {fight: {strength: 7, endurance: 6}}}
      - do: {type: defend, active: [Rayner]}
        covers: [creature/gach]
        expect: {fight: {strength: 5, endurance: 6, wounds: 2}}
      - {do: {type: defend, active: [Rayner]}, expect: {fight: {strength: 4, endurance: 6, wounds: 3}}}
      - {do: {type: defend, active: [Rayner]}, expect: {event: {kind: foe_wounded, column: "+1", wounds: 1}}}
  - title: more Gadhars come in rounds 3 and 5
    position: {pieces: {Solvia/wild: [Rayner]}}
    cards: {action: [74]}
    dice: [1, 6, 1, 6, 1, 6, 1, 6]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - {do: draw, expect: {fight: {strength: 5, endurance: 4}}}
      - {do: {type: defend, active: [Rayner]}, expect: {fight: {strength: 5, endurance: 4}}}
      - do: {type: defend, active: [Rayner]}
        covers: [creature/gadhar]
        expect: {fight: {strength: 7, endurance: 6}}
      - {do: {type: defend, active: [Rayner]}, expect: {fight: {strength: 7, endurance: 6}}}
      - {do: {type: defend, active: [Rayner]}, expect: {fight: {strength: 9, endurance: 8}}}
  - title: the Gyrogos is easier to leave from round 2
    position: {pieces: {Mrane/liquid: [Rayner]}}
    cards: {action: [97]}
    dice: [3, 1, 3]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - {do: draw, expect: {fight: {strength: 6}}}
      - do: {type: defend, active: [Rayner], break_off: all}
        expect: {event: [{kind: break_off, needs: 2}, {kind: combat_round, dice: [1]}]}
      - do: {type: defend, active: [Rayner], break_off: all}
        covers: [creature/gyrogos]
        expect: {event: {kind: break_off, needs: 3, escaped: [Rayner]}}
  - title: the Morna attacks Diplomacy 2
    position: {pieces: {Midest/liquid: [Odene]}}
    cards: {action: [97]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Odene]}
      - do: draw
        covers: [creature/morna]
        expect: {fight: {strength: 6, endurance: 4}}
  - title: but not Diplomacy 3
    position: {pieces: {Midest/liquid: [Agan, Rayner]}}
    cards: {action: [97]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan, Rayner]}
      - {do: {type: draw, number: 1}, expect: {event: creature, no_event: combat}}
  - title: the Propang is harder to leave in round 1
    position: {pieces: {Pronox/urban: [Rayner]}}
    cards: {action: [68]}
    dice: [3, 1, 6, 3]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - {do: draw, expect: {fight: {strength: 5, endurance: 3}}}
      - do: {type: defend, active: [Rayner], break_off: all}
        covers: [creature/propang]
        expect: {event: {kind: break_off, needs: 2, escaped: absent}}
      - {do: {type: defend, active: [Rayner], break_off: all}, expect: {event: {kind: break_off, needs: 3, escaped: [Rayner]}}}
  - title: wounds strengthen the Queemer
    position: {pieces: {Tsipa/wild: [Rayner]}}
    cards: {action: [74]}
    dice: [1, 2]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - {do: draw, expect: {fight: {strength: 3, endurance: 5}}}
      - do: {type: defend, active: [Rayner]}
        covers: [creature/queemer]
        expect: {fight: {strength: 5, endurance: 5, wounds: 2}}
  - title: the Telebot fights the Intelligence of the player's pick
    position: {pieces: {Solvia/urban: [Rayner, Kogus]}}
    cards: {action: [68]}
    dice: [2, 2]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner, Kogus]}
      - {do: draw, expect: {decision: {side: rebel, kind: pick}}}
      - do: {type: pick, target: Kogus}
        covers: [creature/telebot]
        expect: {fight: {strength: 3, endurance: 3}, Rayner: {role: absent}}
      - do: {type: defend, active: [Kogus]}
        expect: {event: {kind: combat_round, defence: 2}, fight: {strength: 3, endurance: 3, wounds: 1}}
  - title: the Thunk gains 1 each round, whatever its wounds
    position: {pieces: {Rhexia/wild: [Rayner]}}
    cards: {action: [74]}
    dice: [1, 3, 1, 6]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - {do: draw, expect: {fight: {strength: 5, endurance: 4}}}
      - do: {type: defend, active: [Rayner]}
        covers: [creature/thunk]
        expect: {fight: {strength: 6, endurance: 4, wounds: 1}}
      - {do: {type: defend, active: [Rayner]}, expect: {fight: {strength: 7, endurance: 4}}}
  - title: everyone is active against the Virus, and nobody fights back
    position: {pieces: {Heliax/liquid: [Rayner, Zina]}}
    cards: {action: [97]}
    dice: [3, 1]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner, Zina]}
      - {do: draw, expect: {fight: {strength: 10}}}
      - {do: {type: defend, active: [Rayner]}, refused: 13.45, covers: [creature/virus]}
      - do: {type: defend, active: [Rayner, Zina], break_off: all}
        expect: {event: [{kind: break_off, needs: 2}, {kind: combat_round, column: "+7..+10", dice: [1]}]}
  - title: the Vorozion leaves after a round in which it hurts nobody
    position: {pieces: {Tiglyf/urban: [Rayner]}}
    cards: {action: [68]}
    dice: [2, 1]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - {do: draw, expect: {fight: {strength: 6}, decision: {kind: defend}}}
      - {do: {type: defend, active: [Rayner], break_off: all}, refused: 13.45}
      - do: {type: defend, active: [Rayner]}
        covers: [creature/vorozion]
        expect: {event: [{kind: combat_round, defence: 4, defender_wounds: 1}, {kind: combat_round, round: 2, defence: 4}], fight: absent}
  - title: the best Intelligence weakens the Wyth from 9 to 5 in every round
    position: {pieces: {Niconi/wild: [Agan, Rayner]}}
    cards: {action: [74]}
    dice: [1, 6, 2]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan, Rayner]}
      - do: draw
        covers: [creature/wyth]
        expect: {fight: {strength: 5, endurance: 4}}
      - {do: {type: defend, active: [Agan]}, expect: {fight: {strength: 5, endurance: 4}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 2}}}
  - title: the Ym-Barror rolls twice
    position: {pieces: {Bajukai/wild: [Rayner]}}
    cards: {action: [74]}
    dice: [4, 5, 1]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - {do: draw, expect: {fight: {strength: 4, endurance: 4}, decision: {kind: defend}}}
      - {do: {type: defend, active: [Rayner], break_off: all}, refused: 13.45}
      - do: {type: defend, active: [Rayner]}
        covers: [creature/ym_barror]
        expect: {event: {kind: combat_round, column: "-1", dice: [4, 5, 1]}, Rayner: {wounds: 2}, fight: {wounds: 2}, decision: {offers: {break_off: all}}}
