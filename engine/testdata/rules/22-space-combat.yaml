# The bases: Angoff Level 1 and the Rebel's; Pronox Level 0, Charkhan Level 1 and Quibron Level 2, all Imperial.
title: Combat between fleets
scenario: backdoor
position:
  at: space_combat
  pieces: {Angoff/urban: [Kogus, Solar Merchant]}
dice: [1, 6]
variants:
  - title: all units fight at space strength, with no environ shift and no aid from Level 0
    position: {pieces: {Pronox/orbit: [Air 2-3, Air 2-1, Urban 4-3, Air 1-0, Line, Militia]}}
    dice: [2, 4]                                               # 3-1: 3 and 1
    steps:
      - do: {type: attack, at: Pronox/orbit}
        expect:
          event: {kind: battle, attack: 7, defence: 2, column: "3-1", modifiers: {total: 0}}
          no_event: [rake, fleet_attack]
          Air 2-1: gone
          Line: gone
          Militia: gone
        cases: [20.54, 22.0, 22.11, 22.13, 22.21, 22.44]
  - title: a Level 1 base aids the defence by one column, and is not hurt
    position: {pieces: {Charkhan/orbit: [2 Air 2-3, Air 2-1, Line]}}
    dice: [6, 6]
    steps:
      - do: {type: attack, at: Charkhan/orbit}
        expect:
          event: {kind: battle, column: "2-1", modifiers: {22.21: -1}, defender_loss: 4}
          Charkhan: {pdb_up: true, pdb_level: 1}
          stage: character_movement                            # the base cannot be attacked as well
        cases: [22.1, 22.12, 22.2, 22.21, 22.23]
  - title: a Level 2 base aids by three
    position: {pieces: {Quibron/orbit: [2 Air 2-3, Air 2-1, Line]}}
    steps:
      - do: {type: attack, at: Quibron/orbit}
        expect: {event: {kind: battle, column: "1-2", modifiers: {22.21: -3}}}
        cases: [22.21]
  - title: a Down base does not
    position: {planets: {Quibron: {pdb_up: false}}, pieces: {Quibron/orbit: [Air 2-1, Line]}}
    steps:
      - do: {type: attack, at: Quibron/orbit}
        expect: {event: {kind: battle, column: "1-2", modifiers: {total: 0}}}
        cases: [22.21]
  - title: the opponent may attack instead, unaided, and that closes the orbit
    position: {pieces: {Quibron/orbit: [Air 2-1, Line]}}
    steps:
      - do: {type: attack, at: Quibron/orbit, choice: pdb}
        refused: 22.0
      - do: end
      - do: {type: attack, at: Quibron/orbit}
        expect: {event: {kind: battle, side: imperial, column: "2-1", modifiers: {total: 0}}, stage: character_movement}
        cases: [22.0, 22.12, 22.21]
  - title: the phasing side's base aids it when it is attacked
    position: {pieces: {Angoff/orbit: [Air 2-1, Line]}}
    steps:
      - do: end
      - do: {type: attack, at: Angoff/orbit}
        expect: {event: {kind: battle, column: "1-1", modifiers: {22.21: -1}}}
        cases: [22.2, 22.21]
  - title: a base does not aid a combat on the ground
    position: {at: military_combat, pieces: {Quibron/wild: [Air 2-1, Line]}}
    steps:
      - do: {type: attack, at: Quibron/wild}
        expect: {event: {kind: battle, modifiers: {total: 0}}}
        cases: [22.2]
  - title: leaders use space Leadership
    position: {pieces: {Pronox/orbit: [Air 2-1, Air 2-3, Rayner, Line, Barca]}}
    steps:
      - do: {type: attack, at: Pronox/orbit}
        expect: {event: {kind: battle, column: "1-2", modifiers: {Rayner: 1, Barca: -3}}}
        cases: [22.4]
  - title: nobody leads without it, or from aboard his own ship
    position: {pieces: {Pronox/orbit: [Air 2-1, Air 2-3, Zina Adora: {military: true}, Ly Mantok: {holds: [Explorer]}, Line]}}
    steps:
      - do: {type: attack, at: Pronox/orbit}
        expect: {event: {kind: battle, column: "2-1", modifiers: {total: 0}}}
        cases: [22.4]
  - title: all that is stacked with a destroyed fleet is lost, but not a ship that stands apart
    position:
      pieces:
        Pronox/orbit:
          - Air 2-1
          - Zina Adora: {military: true, holds: [Sloop]}
          - Gelba: {captured: true, guard: units}
          - Ly Mantok: {holds: [Explorer]}
          - Sontag: {aboard: Explorer}
          - Line
    steps:
      - do: {type: attack, at: Pronox/orbit}                   # 1-2: 0 and 1
        expect: {Pronox/orbit: [Line, Ly Mantok, Sontag, Explorer], Zina Adora: {status: dead}, Gelba: {status: dead}, no_event: combat}
        cases: [20.9, 22.43]
---
title: After an interception
scenario: backdoor
position:
  pieces:
    Angoff/urban: [Kogus, Air 2-1, 2 Air 2-3, Rayner]
    Charkhan/orbit: [Patrol, Line, Barca]
variants:
  - title: the survivors of a finished combat join the second one
    dice: [1, 3, 1, 6]
    steps:
      - do: {type: move, units: [Air 2-1], to: Charkhan/orbit}
      - do: pass
      - do: {type: move, units: [Air 2-3, Rayner], to: Charkhan/orbit}
      - do: {type: intercept, units: [Patrol]}
      - do: end
        expect:                                                # 1-2, one left for Rayner; Barca is outside
          event: {kind: battle, column: "1-3", modifiers: {Barca: 0, 22.21: 0}}
        cases: [22.21, 22.41]
      - do: {type: lose, units: [Patrol]}
        expect: {Charkhan/interception: [], Charkhan/orbit: [Line, Barca, Air 2-1, Air 2-3, Rayner]}
        cases: [22.0]
      - do: {type: attack, at: Charkhan/orbit}
        expect: {event: {kind: battle, side: rebel, attack: 4, defence: 2, modifiers: {Barca: -3, Rayner: 1}}}
        cases: [22.0, 22.12]
  - title: while both sides survive, the stack and its leader are left out
    dice: [1, 6, 1, 6]
    steps:
      - do: {type: move, units: [Air 2-1], to: Charkhan/orbit}
      - do: pass
      - do: {type: move, units: [Air 2-3], to: Charkhan/orbit}
      - do: {type: intercept, units: [Patrol, Barca]}
      - do: end
        expect: {event: {kind: battle, column: "3-1", modifiers: {Barca: 3}}}
        cases: [22.41]
      - do: {type: attack, at: Charkhan/orbit}
        expect: {event: {kind: battle, attack: 1, defence: 2, modifiers: {Barca: 0}}}
        cases: [22.0, 22.41]
  - title: characters die with an intercepted stack
    dice: [6, 6]
    steps:
      - do: {type: move, units: [Air 2-1, Rayner], to: Charkhan/orbit}
      - do: {type: intercept, units: [Patrol]}
      - do: end
        expect: {Rayner: {status: dead}, Charkhan/orbit: [Patrol, Line, Barca]}
        cases: [22.0, 22.43]
---
title: Attacking a defence base
scenario: backdoor
position:
  at: space_combat
  pieces: {Angoff/urban: [Kogus, Solar Merchant]}
variants:
  - title: Level 0 defends at 1, and cannot fall lower
    position: {pieces: {Pronox/orbit: [2 Air 4-3]}}
    dice: [6, 6]
    steps:
      - do: end
      - do: end
        expect: {decision: {side: rebel, case: 22.23}}
      - do: {type: attack, at: Pronox/orbit}
        refused: 22.0
      - do: {type: attack, at: Pronox/orbit, choice: pdb}
      - do: assault
        refused: 22.32
        cases: [22.23]
      - do: pass
        expect: {event: {kind: battle, defence: 1, column: "5-1", defender_loss: 7}, Pronox: {pdb_level: 0, pdb_up: false}}
        cases: [22.2, 22.22, 22.23]
  - title: Level 1 defends at 4, shrugs off 1, and fires back
    position: {pieces: {Charkhan/orbit: [2 Air 4-3]}}
    dice: [2, 2]
    steps:
      - expect:                                                # 1-1: the base takes 2+ on 4-6, the attacker 3+ on 1-2
          decision: {offers: {type: attack, choice: pdb, odds: {the base is hit at 1-1: 1/2, the attacker loses units: 2/6}}}
      - do: {type: attack, at: Charkhan/orbit, choice: pdb}
        expect: {event: {kind: battle, defence: 4, column: "1-1"}, Charkhan: {pdb_up: true}, Air 4-3: 1}
        cases: [22.22]
  - title: Level 2 defends at 8, and goes Down on 2
    position: {pieces: {Quibron/orbit: [3 Air 4-3]}}
    dice: [4, 6]
    steps:
      - do: {type: attack, at: Quibron/orbit, choice: pdb}
        expect: {event: {kind: battle, defence: 8, column: "1-1"}, Quibron: {pdb_up: false, pdb_level: 2}}
        cases: [8.31, 22.22]
  - title: a loss of 4 costs no level
    position: {pieces: {Quibron/orbit: [6 Wild 4-3]}}
    dice: [6, 6]
    steps:
      - do: {type: attack, at: Quibron/orbit, choice: pdb}
        expect: {event: {kind: battle, defender_loss: 4}, Quibron: {pdb_up: false, pdb_level: 2}}
        cases: [22.22]
  - title: a loss of 5 costs one
    position: {pieces: {Quibron/orbit: [6 Wild 4-3, Rayner]}}
    dice: [6, 6]
    steps:
      - do: {type: attack, at: Quibron/orbit, choice: pdb}
        expect: {event: {kind: battle, column: "3-1", defender_loss: 5}, Quibron: {pdb_up: false, pdb_level: 1}}
        cases: [22.22]
  - title: a loss of 8 costs two
    position: {pieces: {Quibron/orbit: [6 Wild 4-3, 5 Wild 2-3, Ly Mantok]}}
    dice: [6, 6]
    steps:
      - do: {type: attack, at: Quibron/orbit, choice: pdb}
        expect: {event: {kind: battle, column: "6-1", defender_loss: 8}, Quibron: {pdb_level: 0}}
        cases: [22.22]
  - title: a Down base is two columns weaker, and the rulebook's loss of 6 costs two levels
    position: {planets: {Quibron: {pdb_up: false}}, pieces: {Quibron/orbit: [6 Wild 4-3]}}
    dice: [6, 6]
    steps:
      - do: {type: attack, at: Quibron/orbit, choice: pdb}
        expect: {event: {kind: battle, column: "4-1", modifiers: {22.22: 2}, defender_loss: 6}, Quibron: {pdb_level: 0}}
        cases: [22.22]
  - title: an uncontrolled base is two columns weaker too
    position: {planets: {Quibron: {state: rebellion}}, pieces: {Quibron/orbit: [6 Wild 4-3]}}
    dice: [2, 6]
    steps:
      - do: {type: attack, at: Quibron/orbit, choice: pdb}
        expect: {event: {kind: battle, column: "4-1", defender_loss: 3}, Quibron: {pdb_up: false, pdb_level: 2}}
        cases: [22.22]
  - title: nobody attacks his own base, a ruined one, or in the other's turn
    position:
      planets: {Pronox: {pdb_up: false}}
      pieces: {Angoff/orbit: [Air 2-3, Line], Pronox/orbit: [Air 2-3]}
    steps:
      - do: end
      - do: end
        expect: {stage: character_movement}
        cases: [22.23]
  - title: units aid the base as their owner chooses, bring their leader, and take no losses
    position: {pieces: {Charkhan/orbit: [6 Wild 4-3, Line, Veteran, Jin Voles]}}
    dice: [6, 6]
    steps:
      - do: end
      - do: end
      - do: {type: attack, at: Charkhan/orbit, choice: pdb}
        expect: {decision: {side: imperial, kind: aid}, rebel: {face_down: {Charkhan/orbit: {shown: absent}}}}
        cases: [22.0, 22.24]
      - do: {type: aid, units: [Wild 4-3]}
        refused: 22.24
      - do: {type: aid, units: [Line]}
        expect:
          event: {kind: battle, defence: 6, column: "2-1", modifiers: {total: -1}, defender_loss: 4}
          rebel: {event: {kind: shown, pieces: [Line]}}
          Line: 1
          Charkhan: {pdb_up: false}
        cases: [22.24, 22.42, 22.44]
  - title: without units the leader does not help the base
    position: {pieces: {Charkhan/orbit: [6 Wild 4-3, Line, Jin Voles]}}
    dice: [1, 6]
    steps:
      - do: end
      - do: end
      - do: {type: attack, at: Charkhan/orbit, choice: pdb}
      - do: pass
        expect: {event: {kind: battle, defence: 4, column: "4-1"}}
        cases: [22.42]
---
title: Determined Assault
scenario: backdoor
position:
  at: space_combat
  pieces: {Angoff/urban: [Kogus, Solar Merchant]}
variants:
  - title: two columns left, and both losses doubled; a load is ignored
    position: {pieces: {Pronox/orbit: [4 Wild 2-3, Wild 1-0, Veteran]}}
    dice: [4, 3]                                               # 3-1 to 1-1: 2 and 2
    steps:
      - do: {type: attack, at: Pronox/orbit}
        expect: {decision: {side: rebel, kind: assault}}
      - do: assault
        expect: {event: {kind: battle, column: "1-1", modifiers: {22.3: -2}, defender_loss: 4, attacker_loss: 4}}
        cases: [22.3]
  - title: it is optional
    position: {pieces: {Pronox/orbit: [4 Wild 2-3, Veteran]}}
    dice: [4, 3]
    steps:
      - do: {type: attack, at: Pronox/orbit}
      - do: pass
        expect: {event: {kind: battle, column: "3-1", defender_loss: 3, attacker_loss: 2}}
        cases: [22.3]
  - title: not with a unit under 3, and never for the defender
    position: {at: {side: imperial, stage: space_combat}, pieces: {Pronox/orbit: [Wild 4-3, Veteran, Line]}}
    dice: [1, 6]
    steps:
      - do: {type: attack, at: Pronox/orbit}
      - do: assault
        refused: 22.31
      - do: pass
        expect: {event: {kind: battle, column: "2-1"}}
        cases: [22.31]
  - title: on the ground it goes by environ strength
    position: {at: {side: imperial, stage: military_combat}, pieces: {Pronox/urban: [Wild 2-3, 2 Line, Suicide Squad]}}
    dice: [2, 6]
    steps:
      - do: {type: attack, at: Pronox/urban}
      - do: assault
        expect: {event: {kind: battle, column: "1-1", defender_loss: 2}, Wild 2-3: gone}
        cases: [22.3, 22.32]
  - title: where a 2-3 is too weak
    position: {at: military_combat, pieces: {Pronox/urban: [Wild 2-3, Line]}}
    dice: [1, 6]
    steps:
      - do: {type: attack, at: Pronox/urban}
      - do: assault
        refused: 22.31
      - do: pass
  - title: interceptors may make one
    position: {at: interplanetary_movement, pieces: {Angoff/orbit: [Air 2-1], Quibron/orbit: [Veteran]}}
    dice: [1, 6]
    steps:
      - do: {type: move, units: [Air 2-1], to: Quibron/orbit}
      - do: {type: intercept, units: [Veteran]}
      - do: end
      - do: assault
        expect: {event: {kind: battle, side: imperial, column: "2-1", defender_loss: 2}}
        cases: [22.32]
