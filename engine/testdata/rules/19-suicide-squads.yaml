title: A Suicide Squad stays face-down while its stack is shown (R150)
scenario: backdoor
position:
  at: {side: rebel}
  pieces: {Etreg/wild: [Odene]}
variants:
  - title: in military combat, and the Empire is asked no more than without it
    # 4 against 4 is 1-1, where two 4s are a loss of 2 each: the Patrol, and nothing for the Rebel, who loses his 4 only on a 1.
    position:
      at: {stage: military_combat}
      pieces: {Pronox/urban: [Suicide Squad, Line, Patrol, Wild 4-3]}
    dice: [4, 4]
    steps:
      - do: {type: attack, at: Pronox/urban}
        hold: true
        cases: [19.62, 7.22]
        expect:
          rebel:
            event: {kind: shown, pieces: [Line, Patrol]}
            face_down: {Pronox/urban: {count: 3, shown: {Line: 1, Patrol: 1, Suicide Squad: absent}}}
      - do: pass   # neither side names a leader
      - do: pass
        hold: true
        expect: {decision: {side: rebel, kind: assault, offers: {type: pass, odds: {the attacker loses units: 1/6}}}}
      - do: pass
        cases: [19.62]
        expect: {decision: {side: imperial, kind: losses, forced: true}}
      - do: {type: lose, units: [Patrol]}
        expect: {Pronox/urban: [Suicide Squad, Line, Wild 4-3], rebel: {face_down: {Pronox/urban: {count: 2, shown: absent}}}}
  - title: until it dies with the stack
    # 4 against 1 is 4-1, where two 6s are no loss and 6.
    position:
      at: {stage: military_combat}
      pieces: {Pronox/urban: [Suicide Squad, Militia, Wild 4-3]}
    dice: [6, 6]
    steps:
      - do: {type: attack, at: Pronox/urban}
        expect: {rebel: {no_event: shown}}
      - do: pass   # neither side names a leader
      - do: pass
      - do: pass
        cases: [19.64]
        expect: {rebel: {event: {kind: eliminated, pieces: [Militia, Suicide Squad]}}}
  - title: alone it is shown, and defends with a strength of 1
    # 2 against 1 is 2-1, where a 1 is a loss of 1 to the defender and a 6 none to the attacker.
    position:
      at: {stage: military_combat}
      pieces: {Pronox/urban: [Suicide Squad, Wild 2-1]}
    dice: [1, 6]
    steps:
      - do: {type: attack, at: Pronox/urban}
        cases: [19.61, 19.63]
        expect:
          rebel: {event: [{kind: shown, pieces: [Suicide Squad]}, {kind: battle, attack: 2, defence: 1, column: "2-1"}]}
          Pronox/urban: [Wild 2-1]
  - title: in a search that fails
    position:
      at: {stage: search}
      pieces: &search {Pronox/urban: [Suicide Squad, Line, {Rubel: {detected: true}}]}
    dice: [6]
    steps:
      - do: {type: search, at: Pronox/urban, with: military}
        cases: [19.62]
        expect: {rebel: {event: {kind: searching, pieces: [Line, unknown]}}}
  - title: but it is shown when it strikes
    position: {at: {stage: search}, pieces: *search}
    dice: [1]
    steps:
      - do: {type: search, at: Pronox/urban, with: military}
        cases: [19.6]
        expect: {rebel: {event: {kind: suicide_attack, squad: [Suicide Squad]}}}
  - title: when the others send out a squad
    position:
      at: {stage: mission_assignment}
      pieces: {Charkhan/wild: [Suicide Squad, Patrol, Rubel]}
    cards: {action: [80]}   # wild: an enemy squad
    steps:
      - do: {type: assign, mission: scavenge, group: [Rubel]}
      - do: draw
      - do: {type: fight, with: squad, choice: kill}
        cases: [19.62, 12.12]
        expect: {rebel: {event: {kind: shown, pieces: [Patrol]}}}
  - title: in a fleet that watches
    position:
      at: {stage: character_movement}
      pieces: {Charkhan/orbit: [Suicide Squad, Line, Kogus, Explorer]}
    dice: [1]
    steps:
      - do: {type: move, units: [Kogus, Explorer], to: Charkhan/wild}
        cases: [19.62, 20.7]
        expect: {rebel: {event: [{kind: shown, pieces: [Line]}, detection]}}
  - title: and alone above a base that watches (R61)
    position:
      at: {stage: character_movement}
      pieces: {Charkhan/orbit: [Suicide Squad, Kogus, Explorer]}
    dice: [1]
    steps:
      - do: {type: move, units: [Kogus, Explorer], to: Charkhan/wild}
        expect: {rebel: {event: detection, no_event: shown}}
  - title: under a base's fire
    # A Level 1 base rakes at 2-1, where a 1 is a loss of 1: too few for a Line.
    position:
      at: {side: imperial}
      planets: {Charkhan: {state: rebel_control}}
      pieces: {Charkhan/orbit: [Suicide Squad, Line]}
    dice: [1]
    steps:
      - do: {type: move, units: [Suicide Squad, Line], to: Charkhan/wild}
      - do: fire
        cases: [19.62, 20.6]
        expect: {rebel: {event: {kind: rake, pieces: [Line, unknown]}}, Charkhan/wild: {Line: 1, Suicide Squad: 1}}
  - title: when the others overrun a camp
    # An environ of size 3 needs a strength of 6.
    position:
      at: {side: imperial}
      planets: {Charkhan: {loyalty: loyal}}
      pieces: {Charkhan/wild: [Rebel Camp, Suicide Squad, 2 Line]}
    steps:
      - cases: [19.62]
        expect: {rebel: {event: {kind: camp_removed, pieces: [2 Line, unknown]}}}
