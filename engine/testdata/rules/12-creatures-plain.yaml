# Agan Rafa has Combat 5. The column is the creature's strength less 5, then right for surprise;
# the break-off number is that of the second round's column, less the creature's modifier.
title: Creatures with no rule of their own
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
variants:
  - title: Arag
    position: {pieces: {Suti/subterranean: [Agan Rafa]}}
    cards: {action: [97]}
    dice: [1, 6, 3]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/arag]
        expect: {fight: {creature: arag, strength: 4, endurance: 3, firefight: false}, decision: {offers: {break_off: all}}}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "-1", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 3, escaped: [Agan]}}}
  - title: Batranoban
    position: {pieces: {Lysenda/wild: [Agan Rafa]}}
    cards: {action: [74]}
    dice: [1, 6, 3]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/batranoban]
        expect: {fight: {creature: batranoban, strength: 4, endurance: 3, firefight: false}, decision: {kind: defend}}
      - {do: {type: defend, active: [Agan], break_off: all}, refused: 13.45}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "0", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 3, escaped: [Agan]}}}
  - title: Chardireed
    position: {pieces: {Aras/urban: [Agan Rafa]}}
    cards: {action: [68]}
    dice: [1, 6, 3]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/chardireed]
        expect: {fight: {creature: chardireed, strength: 4, endurance: 4, firefight: false}, decision: {kind: defend}}
      - {do: {type: defend, active: [Agan], break_off: all}, refused: 13.45}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "0", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 3, escaped: [Agan]}}}
  - title: Gamel
    position: {pieces: {Tartio/subterranean: [Agan Rafa]}}
    cards: {action: [97]}
    dice: [1, 6, 3]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/gamel]
        expect: {fight: {creature: gamel, strength: 3, endurance: 2, firefight: false}, decision: {offers: {break_off: all}}}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "-3..-2", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 3, escaped: [Agan]}}}
  - title: Gilekite
    position: {pieces: {Orning/liquid: [Agan Rafa]}}
    cards: {action: [97]}
    dice: [1, 6, 3]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/gilekite]
        expect: {fight: {creature: gilekite, strength: 3, endurance: 3, firefight: false}, decision: {kind: defend}}
      - {do: {type: defend, active: [Agan], break_off: all}, refused: 13.45}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "0", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 3, escaped: [Agan]}}}
  - title: Glane
    position: {pieces: {Magro/air: [Agan Rafa]}}
    cards: {action: [97]}
    dice: [1, 6, 2]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/glane]
        expect: {fight: {creature: glane, strength: 6, endurance: 6, firefight: true}, decision: {offers: {break_off: all}}}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "+1", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 2, escaped: [Agan]}}}
  - title: Gragg
    position: {pieces: {Tamset/wild: [Agan Rafa]}}
    cards: {action: [74]}
    dice: [1, 6, 3]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/gragg]
        expect: {fight: {creature: gragg, strength: 3, endurance: 2, firefight: false}, decision: {kind: defend}}
      - {do: {type: defend, active: [Agan], break_off: all}, refused: 13.45}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "-1", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 3, escaped: [Agan]}}}
  - title: Kinsog
    position: {pieces: {Cercis/subterranean: [Agan Rafa]}}
    cards: {action: [97]}
    dice: [1, 6, 3]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/kinsog]
        expect: {fight: {creature: kinsog, strength: 3, endurance: 2, firefight: false}, decision: {kind: defend}}
      - {do: {type: defend, active: [Agan], break_off: all}, refused: 13.45}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "0", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 3, escaped: [Agan]}}}
  - title: Laboroid
    position: {pieces: {Angoff/urban: [Agan Rafa]}}
    cards: {action: [68]}
    dice: [1, 6, 3]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/laboroid]
        expect: {fight: {creature: laboroid, strength: 3, endurance: 3, firefight: false}, decision: {kind: defend}}
      - {do: {type: defend, active: [Agan], break_off: all}, refused: 13.45}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "0", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 3, escaped: [Agan]}}}
  - title: Leonus
    position: {pieces: {Kelta/wild: [Agan Rafa]}}
    cards: {action: [74]}
    dice: [1, 6, 3]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/leonus]
        expect: {fight: {creature: leonus, strength: 5, endurance: 4, firefight: false}, decision: {kind: defend}}
      - {do: {type: defend, active: [Agan], break_off: all}, refused: 13.45}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "+1", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 3, escaped: [Agan]}}}
  - title: Lomrel
    position: {pieces: {Liomax/wild: [Agan Rafa]}}
    cards: {action: [74]}
    dice: [1, 6, 3]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/lomrel]
        expect: {fight: {creature: lomrel, strength: 5, endurance: 3, firefight: false}, decision: {offers: {break_off: all}}}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "0", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 3, escaped: [Agan]}}}
  - title: Namdasn
    position: {pieces: {Chim/urban: [Agan Rafa]}}
    cards: {action: [68]}
    dice: [1, 6, 3]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/namdasn]
        expect: {fight: {creature: namdasn, strength: 4, endurance: 4, firefight: false}, decision: {kind: defend}}
      - {do: {type: defend, active: [Agan], break_off: all}, refused: 13.45}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "+1", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 3, escaped: [Agan]}}}
  - title: Onflam
    position: {pieces: {Capilax/fire: [Agan Rafa]}}
    cards: {action: [97]}
    dice: [1, 6, 1]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/onflam]
        expect: {fight: {creature: onflam, strength: 6, endurance: 2, firefight: false}, decision: {offers: {break_off: all}}}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "+1", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 1, escaped: [Agan]}}}
  - title: Prox
    position: {pieces: {Mimulus/wild: [Agan Rafa]}}
    cards: {action: [74]}
    dice: [1, 6, 3]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/prox]
        expect: {fight: {creature: prox, strength: 6, endurance: 4, firefight: false}, decision: {offers: {break_off: all}}}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "+1", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 3, escaped: [Agan]}}}
  - title: Sekeker
    position: {pieces: {Troliso/urban: [Agan Rafa]}}
    cards: {action: [68]}
    dice: [1, 6, 2]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/sekeker]
        expect: {fight: {creature: sekeker, strength: 6, endurance: 2, firefight: false}, decision: {offers: {break_off: all}}}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "+1", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 2, escaped: [Agan]}}}
  - title: Sentry Robot
    position: {pieces: {Charkhan/wild: [Agan Rafa]}}
    cards: {action: [75]}
    dice: [1, 6, 3]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/sentry_robot]
        expect: {fight: {creature: sentry_robot, strength: 4, endurance: 2, firefight: false}, decision: {offers: {break_off: all}}}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "-1", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 3, escaped: [Agan]}}}
  - title: Sentry Robot Pair
    position: {pieces: {Charkhan/wild: [Agan Rafa]}}
    cards: {action: [95]}
    dice: [1, 6, 2]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/sentry_robot_pair]
        expect: {fight: {creature: sentry_robot_pair, strength: 7, endurance: 4, firefight: false}, decision: {offers: {break_off: all}}}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "+2..+3", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 2, escaped: [Agan]}}}
  - title: Snow Giant
    position: {pieces: {Quibron/wild: [Agan Rafa]}}
    cards: {action: [74]}
    dice: [1, 6, 2]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/snow_giant]
        expect: {fight: {creature: snow_giant, strength: 6, endurance: 4, firefight: false}, decision: {offers: {break_off: all}}}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "+1", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 2, escaped: [Agan]}}}
  - title: Spithid
    position: {pieces: {Ayod/subterranean: [Agan Rafa]}}
    cards: {action: [97]}
    dice: [1, 6, 2]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/spithid]
        expect: {fight: {creature: spithid, strength: 6, endurance: 1, firefight: false}, decision: {offers: {break_off: all}}}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "+1", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 2, escaped: [Agan]}}}
  - title: Stromuse
    position: {pieces: {Ownex/subterranean: [Agan Rafa]}}
    cards: {action: [97]}
    dice: [1, 6, 3]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/stromuse]
        expect: {fight: {creature: stromuse, strength: 2, endurance: 2, firefight: false}, decision: {kind: defend}}
      - {do: {type: defend, active: [Agan], break_off: all}, refused: 13.45}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "+1", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 3, escaped: [Agan]}}}
  - title: Thinagig
    position: {pieces: {Adrax/wild: [Agan Rafa]}}
    cards: {action: [74]}
    dice: [1, 6, 3]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/thinagig]
        expect: {fight: {creature: thinagig, strength: 8, endurance: 8, firefight: false}, decision: {offers: {break_off: all}}}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "+2..+3", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 3, escaped: [Agan]}}}
  - title: Verfusier
    position: {pieces: {Tamset/air: [Agan Rafa]}}
    cards: {action: [97]}
    dice: [1, 6, 2]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/verfusier]
        expect: {fight: {creature: verfusier, strength: 4, endurance: 4, firefight: false}, decision: {offers: {break_off: all}}}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "-1", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 2, escaped: [Agan]}}}
  - title: Vrialta
    position: {pieces: {Midest/wild: [Agan Rafa]}}
    cards: {action: [74]}
    dice: [1, 6, 2]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/vrialta]
        expect: {fight: {creature: vrialta, strength: 10, endurance: 10, firefight: true}, decision: {offers: {break_off: all}}}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "+4..+6", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 2, escaped: [Agan]}}}
  - title: Zernipak
    position: {pieces: {Adare/urban: [Agan Rafa]}}
    cards: {action: [68]}
    dice: [1, 6, 3]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/zernipak]
        expect: {fight: {creature: zernipak, strength: 5, endurance: 4, firefight: false}, decision: {offers: {break_off: all}}}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "0", attacker_wounds: 0}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 3, escaped: [Agan]}}}
  - title: Mutant
    position: {planets: {Quibron: {secret: mutant_world, revealed: true}}, pieces: {Quibron/wild: [Agan Rafa]}}
    cards: {action: [74]}
    dice: [1, 6, 2]
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - do: draw
        covers: [creature/mutant]
        expect: {fight: {creature: mutant, strength: 10, endurance: 9, firefight: false}, decision: {offers: {break_off: all}}}
      - {do: {type: defend, active: [Agan]}, expect: {event: {kind: combat_round, column: "+4..+6", defender_wounds: 1}}}
      - {do: {type: defend, active: [Agan], break_off: all}, expect: {event: {kind: break_off, needs: 2, escaped: [Agan]}}}
