title: What missions achieve
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Angoff/urban: [Tourag, Kogus], Quibron/wild: [Odene]}
variants:
  - title: a Coup moves a space for each letter, and leaves a marker
    position: {planets: {Angoff: {loyalty: loyal}}}
    cards: {action: [77, 89, 78]}
    steps:
      - do: {type: assign, mission: coup, group: [Tourag]}
      - do: draw
      - do: draw
      - do: draw
        cases: [13.51]
        expect: {decision: {kind: draw}}
      - do: {type: complete, mission: coup}
        cases: [13.2, 15.1, 15.12]
        covers: [mission/coup]
        expect: {Angoff: {loyalty: unrest, state: imperial_control, coups: [Angoff/urban]}}
  - title: shifts past Unrest are dropped and start no rebellion
    position: {planets: {Angoff: {loyalty: dissent}}}
    cards: {action: [77, 89, 78]}
    steps:
      - do: {type: assign, mission: coup, group: [Tourag]}
      - do: draw
      - do: draw
      - do: draw
      - do: {type: complete, mission: coup}
        cases: [15.13]
        expect: {Angoff: {loyalty: unrest, state: imperial_control}}
  - title: a Coup that moves nothing leaves no marker
    position: {planets: {Angoff: {loyalty: unrest}}}
    cards: {action: [77]}
    steps:
      - do: {type: assign, mission: coup, group: [Tourag]}
      - do: draw
      - do: {type: complete, mission: coup}
        cases: [13.2, 15.13]
        expect: {Angoff: {state: imperial_control, coups: absent}}
  - title: the Empire's Diplomacy stops at Patriotic
    position:
      at: {side: imperial}
      planets: {Angoff: {loyalty: loyal}}
      pieces: {Angoff/urban: [Saytar], Charkhan/air: [Barca]}
    cards: {action: [73, 94]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Saytar]}
      - do: draw
      - do: draw
        cases: [15.1, 15.13]
        expect: {Angoff: {loyalty: patriotic}}
  - title: Scavenge gives the card to a member of the Rebel's choice
    position:
      pieces: {Angoff/urban: [Tourag, Kogus, Rubel]}
      planets: {Angoff: {pdb_up: false}}
    cards: {action: [84], possession: [Scanner]}
    steps:
      - do: {type: assign, mission: scavenge, group: [Tourag, Kogus]}
      - do: draw
        cases: [13.2]
        expect: {decision: {kind: hand_over, not_offered: {type: give, target: Rubel}}}
      - do: {type: give, item: Scanner, target: Kogus}
        cases: [13.2]
        covers: [mission/scavenge]
        expect: {Kogus: {holds: [Scanner]}}
---
title: Gather Information
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces:
    Charkhan/air: [Tourag, Patrol]
    Charkhan/wild: [Line, Saytar]
    Quibron/wild: [Odene, Veteran, Barca]
  planets: {Charkhan: {loyalty: neutral}}
variants:
  - title: it reaches the orbit (R51)
    scenario: backdoor
    position: {pieces: {Charkhan/orbit: [Elite Navy, {Gelba: {holds: [Imperial Spaceship]}}]}}
    cards: {action: [73]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Tourag]}
      - do: draw
      - do: {type: complete, mission: gather_information}
        cases: [13.2]
        expect: {rebel: {event: {kind: shown, pieces: [Elite Navy]}}, Gelba: {detected: true}}
  - title: one letter shows the planet, once
    cards: {action: [73]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Tourag]}
      - do: draw
      - do: {type: complete, mission: gather_information}
        cases: [13.2, 16.19]
        covers: [mission/gather_information#1]
        expect:
          rebel: {event: [{kind: shown, pieces: [Patrol]}, {kind: shown, pieces: [Line]}], no_event: {kind: shown, place: Quibron/wild}, Line: absent}
          Saytar: {detected: true}
          Barca: {detected: false}
          Tourag: {detected: false}
          score: 0
  - title: two letters score, once a game
    position: {pieces: {Angoff/urban: [Kogus]}}
    cards: {action: [73, 95, 85, 81]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Tourag]}
      - do: draw
      - do: draw
        cases: [16.17, 16.19]
        covers: [mission/gather_information#2]
        expect: {score: 1}
      - do: {type: assign, mission: gather_information, group: [Kogus]}
      - do: draw
      - do: draw
        cases: [16.19]
        expect: {event: {kind: mission_succeeded, letters: 2}, score: 1}
  - title: the Empire's two letters cost a point, and the two cancel (R51)
    position:
      at: {side: imperial}
      counters: {rebel_intelligence: 1}
    cards: {action: [77, 90]}
    steps:
      - cases: [16.17]
        expect: {score: 1}
      - do: {type: assign, mission: gather_information, group: [Barca]}
      - do: draw
      - do: draw
        cases: [16.17, 16.19]
        covers: [mission/gather_information#2]
        expect: {score: 0, Odene: {detected: true}}
---
title: Sabotage
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Angoff/urban: [Tourag, Militia, Line, Patrol], Quibron/wild: [Odene]}
cards: {action: [79, 92]}
steps:
  - do: {type: assign, mission: sabotage, group: [Tourag]}
  - do: draw
variants:
  - title: one letter removes a 1-0
    cards: {action: [79]}
    then:
      - do: {type: complete, mission: sabotage}
        cases: [13.2]
        expect: {decision: {side: rebel, kind: choose, options: 2}}
      - do: {type: choose, number: 1-0}
        cases: [13.2]
        covers: [mission/sabotage]
        expect: {Angoff/urban: [Tourag, Line, Patrol], Angoff: {pdb_up: true}}
  - title: or puts the base Down
    cards: {action: [79]}
    then:
      - do: {type: complete, mission: sabotage}
      - do: {type: choose, number: Down}
        cases: [13.2]
        expect: {Angoff: {pdb_up: false, pdb_level: 2}, Militia: 1}
  - title: with no 1-0, the base is the only target
    position: {pieces: {Angoff/urban: [Tourag, Line, Urban 1-0]}}
    cards: {action: [79]}
    then:
      - do: {type: complete, mission: sabotage}
        cases: [13.2]
        expect: {Angoff: {pdb_up: false}}
  - title: with no 1-0 and the base Down it does nothing
    position:
      planets: {Angoff: {pdb_up: false}}
      pieces: {Angoff/urban: [Tourag, Line]}
    cards: {action: [79]}
    then:
      - do: {type: complete, mission: sabotage}
        cases: [13.2]
        expect: {Line: 1, Angoff: {pdb_level: 2}, decision: {kind: missions}}
  - title: two letters put it Down and a level lower
    then:
      - do: draw
        cases: [13.51]
        expect: {decision: {side: rebel, kind: choose, options: 2}}
      - do: {type: choose, number: lower}
        cases: [13.2]
        expect: {Angoff: {pdb_up: false, pdb_level: 1}}
  - title: a base that is Down still loses the level
    position:
      planets: {Angoff: {pdb_up: false, pdb_level: 1}}
      pieces: {Angoff/urban: [Tourag]}
    then:
      - do: draw
        cases: [13.2]
        expect: {Angoff: {pdb_up: false, pdb_level: 0}}
  - title: but one that is Down at Level 0 is no target
    position:
      planets: {Angoff: {pdb_up: false, pdb_level: 0}}
      pieces: {Angoff/urban: [Tourag, Militia]}
    then:
      - do: draw
        cases: [13.2]
        expect: {Militia: 0}
  - title: or remove any unit, a face-down one blind (R97)
    picks: [Line]
    then:
      - do: draw
      - do: {type: choose, number: Eliminate a unit}
        cases: [13.2]
        expect:
          decision: {kind: pick, options: 2, offers: [{type: pick, target: Militia}, {type: pick, choice: face_down}]}
      - do: {type: pick, choice: face_down}
        cases: [13.2]
        expect: {Angoff/urban: [Tourag, Militia, Patrol]}
  - title: a base that nobody controls is no target (R49)
    position:
      planets: {Angoff: {state: rebellion}}
      pieces: {Angoff/urban: [Tourag, Militia]}
    then:
      - do: draw
        cases: [13.2]
        expect: {Militia: 0, Angoff: {pdb_up: true, pdb_level: 2}}
---
title: Sabotage by the Empire
scenario: varu
position:
  at: {side: imperial, stage: mission_assignment}
  pieces: {Solvia/urban: [Saytar, Urban 1-0, Urban 2-1, Militia], Horon/liquid: [Odene, Barca]}
cards: {action: [79, 92]}
steps:
  - do: {type: assign, mission: sabotage, group: [Saytar]}
  - do: draw
variants:
  - title: one letter reaches only the enemy's 1-0, and never its own base
    cards: {action: [79]}
    then:
      - do: {type: complete, mission: sabotage}
        cases: [13.2]
        expect: {Solvia/urban: [Saytar, Urban 2-1, Militia], Solvia: {pdb_up: true}}
  - title: two reach any enemy unit
    then:
      - do: draw
        cases: [13.2]
        expect: {decision: {side: imperial, kind: pick, options: 2}}
      - do: {type: pick, target: Urban 2-1}
        cases: [13.2]
        expect: {Solvia/urban: [Saytar, Urban 1-0, Militia]}
---
title: Subvert Troops
# Card 71 has a T, and so has 81, whose mishap wounds Tourag.
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Charkhan/air: [Tourag, 2 Militia, Patrol, Line], Quibron/wild: [Odene]}
cards: {action: [71, 81]}
steps:
  - do: {type: assign, mission: subvert_troops, group: [Tourag]}
  - do: draw
variants:
  - title: one letter turns a Militia
    cards: {action: [71]}
    then:
      - do: {type: complete, mission: subvert_troops}
        cases: [13.2]
        covers: [mission/subvert_troops]
        expect: {Charkhan/air: [Tourag, Militia, Patrol, Line, Air 1-0]}
  - title: and needs one
    position: {pieces: {Charkhan/air: [Tourag, Patrol]}}
    cards: {action: [71]}
    then:
      - do: {type: complete, mission: subvert_troops}
        cases: [13.2]
        expect: {Charkhan/air: [Tourag, Patrol]}
  - title: two letters turn two Militia, at the Empire's choice
    then:
      - do: draw
        cases: [13.2]
        expect: {decision: {side: imperial, kind: choose, options: 3}}
      - do: {type: choose, number: two Militia}
        cases: [13.2]
        expect: {Charkhan/air: [Tourag, Patrol, Line, Air 2-1]}
  - title: or a Patrol
    then:
      - do: draw
      - do: {type: choose, number: Patrol}
        cases: [13.2]
        expect: {Charkhan/air: [Tourag, 2 Militia, Line, Air 2-1]}
  - title: or a Line
    then:
      - do: draw
      - do: {type: choose, number: Line}
        cases: [13.2]
        expect: {Charkhan/air: [Tourag, 2 Militia, Patrol, Air 2-1]}
  - title: one Militia is not a choice while a Line can go
    position: {pieces: {Charkhan/air: [Tourag, Militia, Line]}}
    then:
      - do: draw
        cases: [13.2]
        expect: {decision: {side: imperial, kind: choose, options: 1, forced: false}}
      - do: {type: choose, number: Line}
        cases: [13.2]
        expect: {Charkhan/air: [Tourag, Militia, Air 2-1]}
  - title: or a Patrol can
    position: {pieces: {Charkhan/air: [Tourag, Militia, Patrol]}}
    then:
      - do: draw
        cases: [13.2]
        expect: {decision: {side: imperial, kind: choose, options: 1}}
  - title: with none of those, two letters do what one does (R49)
    position: {pieces: {Charkhan/air: [Tourag, Militia, 2 Veteran]}}
    then:
      - do: draw
      - do: {type: choose, number: a Militia}
        cases: [13.2]
        expect: {Charkhan/air: [Tourag, 2 Veteran, Air 1-0]}
  - title: with both Air 2-1 counters in play, the Rebel gets nothing (R14)
    position:
      pieces: {Charkhan/wild: [2 Air 2-1], Charkhan/air: [Tourag, 2 Militia]}
    then:
      - do: draw
        cases: [13.2]
        expect: {Charkhan/air: [Tourag]}
---
title: Free Prisoners
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces:
    Angoff/urban: [Tourag, Militia, {Kogus: {captured: true}}, {Rubel: {captured: true}}]
    Quibron/wild: [Odene]
    Charkhan/air: [Militia, {Adam: {captured: true}}]
steps:
  - do: {type: assign, mission: free_prisoners, group: [Tourag]}
  - do: draw
variants:
  - title: one letter frees the one chosen
    cards: {action: [97]}
    then:
      - do: {type: complete, mission: free_prisoners}
        cases: [13.2]
        expect: {decision: {side: rebel, kind: pick, options: 2}}
      - do: {type: pick, target: Rubel}
        cases: [13.2]
        covers: [mission/free_prisoners]
        expect: {Rubel: {status: active, place: Angoff/urban}, Kogus: {status: captured}}
  - title: a letter for each prisoner completes it
    cards: {action: [97, 81]}
    then:
      - do: draw
      - do: {type: pick, target: Rubel}
        cases: [13.2, 13.51]
        expect: {Rubel: {status: active}, Kogus: {status: active}, Adam: {status: captured}}
---
title: Assassination
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces:
    Angoff/urban: [Tourag, Kogus, Rubel, {Saytar: {detected: true}}, {Barca: {detected: true}}]
    Quibron/wild: [Odene]
cards: {action: [77]}
steps:
  - do: {type: assign, mission: assassination, group: [Tourag, Kogus], target: Saytar}
  - do: {type: draw, number: 1}
variants:
  - title: one letter kills the target
    cards: {action: [76]}
    then:
      - cases: [13.2, 13.5]
        covers: [mission/assassination#1]
        expect: {Saytar: {status: dead}, Barca: {status: active}, no_event: roll}
  - title: a 3 after stopping is safe (R44)
    dice: [3]
    then:
      - do: stop
        cases: [13.2, 13.3]
        covers: [mission/assassination#2]
        expect: {Tourag: {status: active}, Saytar: {status: active}}
  - title: a 4 captures the group
    dice: [4]
    then:
      - do: stop
        cases: [13.2, 13.3]
        covers: [mission/assassination#2]
        expect: {Tourag: {status: captured}, Kogus: {status: captured}, Rubel: {status: active}}
  - title: so does a 5
    dice: [5]
    then:
      - do: stop
        cases: [13.2]
        expect: {Tourag: {status: captured}, Kogus: {status: captured}}
  - title: a 6 kills it
    dice: [6]
    then:
      - do: stop
        cases: [13.2]
        expect: {Tourag: {status: dead}, Kogus: {status: dead}, Rubel: {status: active}}
  - title: a group that is already dead rolls nothing
    # The Yesters' 6 against 2: column +4..+6, where a 6 is three wounds, doubled.
    position: {pieces: {Angoff/urban: [{Tourag: {wounds: 2}}, {Kogus: {wounds: 4}}, {Saytar: {detected: true}}]}}
    cards: {action: [71]}
    dice: [6, 6]
    then:
      - do: {type: defend, active: [Tourag, Kogus]}
        cases: [13.2]
        expect: {Kogus: {status: dead}, event: mission_failed, no_event: roll}
  - title: an aborted attempt rolls nothing
    cards: {action: [74]}
    then:
      - cases: [13.2]
        expect: {event: mission_aborted, no_event: roll}
