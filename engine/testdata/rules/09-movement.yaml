title: Moving in the Star System Game
scenario: varu
position:
  pieces:
    Cercis/wild: [Zina Adora]
variants:
  - title: each piece moves once, on the ground unwatched
    position: {pieces: {Solvia/urban: [Kogus, Tourag, Wild 2-1, Urban 1-0]}}
    steps:
      - do: {type: move, units: [Kogus], to: Solvia/urban}
        refused: {case: 9.0, text: already in}
      - do: {type: move, units: [Kogus, Zina Adora], to: Solvia/wild}
        refused: {case: 9.0, text: one place}
      - do: {type: move, units: [Kogus], from: Solvia/wild, to: Solvia/subterranean}
        refused: {case: 9.0, text: are not in}
      - do: {type: move, units: [Kogus], to: Solvia/wild}
        expect: {Kogus: {place: Solvia/wild, moved: true}, Tourag: {place: Solvia/urban, moved: false}, no_event: detection}
        cases: [9.0, 9.1]
      - do: {type: move, units: [Kogus], to: Solvia/subterranean}
        refused: {case: 9.0, text: already moved}
      - do: {type: move, units: [Wild 2-1, Urban 1-0], to: Solvia/wild}
        expect: {Solvia/wild: [Kogus, Wild 2-1, Urban 1-0], decision: {side: rebel, kind: move}}
        cases: [9.1]
      - do: {type: move, units: [Wild 2-1], to: Cercis/wild}
        refused: {case: 9.0, text: already moved}
      - until: {side: imperial, stage: turn_end}
        expect: {turn: 2, Kogus: {moved: false}}
  - title: characters need a ship or mobile units to change planet
    position: {pieces: {Cercis/subterranean: [Kogus, Wild 1-0, Wild 2-1]}, planets: {Horon: {pdb_level: 0}}}
    steps:
      - expect:
          decision:
            offers: {type: move, units: [Kogus], to: Cercis/wild, label: Walk}
            not_offered: {type: move, units: [Kogus], to: Horon/liquid}
      - do: {type: move, units: [Kogus], to: Horon/liquid}
        refused: 9.56
      - do: {type: move, units: [Kogus, Wild 1-0], to: Horon/liquid}
        refused: 7.3
      - do: {type: move, units: [Kogus, Wild 2-1], to: Horon/liquid}
        expect:
          Kogus: {place: Horon/liquid, military: true, detected: true}
          no_event: [detection, base_fire]                     # Level 0 cannot fire
        cases: [9.22, 9.34, 9.52, 9.56]
  - title: a ship takes no more than its passenger limit
    position:
      planets: {Horon: {pdb_up: false}}
      pieces: {Cercis/subterranean: [Kogus, Tourag, Sontag, Oneste, Vudot, Interstellar Sloop]}
    steps:
      - do: {type: move, units: [Kogus, Tourag, Sontag, Oneste, Vudot, Sloop], to: Horon/liquid}
        refused: 14.5
        cases: [9.56]
      - do: {type: move, units: [Kogus, Tourag, Sontag, Oneste, Sloop], to: Horon/liquid}
        expect: {Horon/liquid: [Kogus, Tourag, Sontag, Oneste, Sloop], Vudot: {place: Cercis/subterranean}}
        cases: [9.56]
  - title: ships fly singly, but any number go with troops
    position:
      planets: {Horon: {pdb_level: 0}}
      pieces: {Cercis/subterranean: [Kogus: {holds: [Explorer]}, Tourag: {holds: [Solar Merchant]}, Wild 2-1]}
    steps:
      - do: {type: move, units: [Kogus, Explorer, Tourag, Solar Merchant], to: Horon/liquid}
        refused: 9.54
      - do: {type: move, units: [Kogus, Tourag, Wild 2-1], to: Horon/liquid}   # R105
        expect: {Horon/liquid: [Kogus, Explorer, Tourag, Solar Merchant, Wild 2-1], no_event: detection, Kogus: {holds: [Explorer]}}
        cases: [9.34, 9.5, 9.54]
  - title: a ship needs a pilot who can navigate, or troops
    position:
      pieces: {Cercis/subterranean: [Sontag: {holds: [Explorer]}, Kogus, Wild 2-1]}
    steps:
      - do: {type: move, units: [Explorer], to: Cercis/wild}
        refused: {case: 9.55, text: only with its pilot}
      - do: {type: move, units: [Kogus, Explorer], to: Cercis/wild}
        refused: {case: 9.55, text: only with its pilot}
      - do: {type: move, units: [Sontag, Kogus, Explorer], to: Cercis/wild}
        refused: {case: 9.55, text: Navigation 0}
      - do: {type: move, units: [Explorer, Wild 2-1], to: Cercis/wild}
        expect: {Explorer: {place: Cercis/wild, holder: absent}, Sontag: {place: Cercis/subterranean}}
        cases: [9.55]
  - title: Navigation 1 is enough
    position: {pieces: {Cercis/wild: [Zina Adora, Explorer]}}
    steps:
      - do: {type: move, units: [Zina Adora, Explorer], to: Cercis/subterranean}
        expect: {Cercis/subterranean: [Zina Adora, Explorer]}
        cases: [9.55]
  - title: a ship stays behind when its owner walks, and a possession does not
    position: {pieces: {Solvia/urban: [Kogus: {holds: [Explorer, Scanner]}, Tourag, Rebel Camp]}, planets: {Solvia: {loyalty: loyal}}}
    steps:
      - do: {type: move, units: [Rebel Camp], to: Solvia/wild}
        refused: 13.2
      - do: {type: move, units: [Scanner], to: Solvia/wild}
        refused: 14.4
      - do: {type: move, units: [Kogus], to: Solvia/wild}
        expect: {Kogus: {holds: [Scanner]}, Explorer: {place: Solvia/urban}}
        cases: [9.1]
  - title: walking shakes off detection
    position: {pieces: {Solvia/urban: [Kogus: {detected: true}, Tourag: {detected: true}]}}
    steps:
      - do: {type: move, units: [Kogus], to: Solvia/wild}
        expect: {Kogus: {detected: false}, Tourag: {detected: true}}
        cases: [9.35]
  - title: but not beside detected friends
    position: {pieces: {Solvia/urban: [Kogus], Solvia/wild: [Tourag: {detected: true}]}}
    steps:
      - do: {type: move, units: [Kogus], to: Solvia/wild}
        expect: {Kogus: {detected: true}}
        cases: [9.35, 9.4]
  - title: neither the military stack nor the enemy spreads detection
    position:
      pieces:
        Solvia/urban: [Kogus: {detected: true}]
        Solvia/wild: [Wild 2-1, Tourag: {military: true}, Gelba: {detected: true}]
    steps:
      - do: {type: move, units: [Kogus], to: Solvia/wild}
        expect: {Kogus: {detected: false, military: false}, Tourag: {detected: true}}
        cases: [9.35, 9.4]
  - title: a leader who walks off leaves the military stack
    position: {pieces: {Solvia/wild: [Wild 2-1, Tourag: {military: true}], Solvia/urban: [Wild 1-0]}}
    steps:
      - do: {type: move, units: [Tourag], to: Solvia/urban}
        expect: {Tourag: {detected: false, military: false}}
        cases: [9.35]
  - title: a leader whose troops march off stays detected
    position: {pieces: {Solvia/wild: [Wild 2-1, Tourag: {military: true}, Kogus]}}
    steps:
      - do: {type: move, units: [Wild 2-1], to: Solvia/urban}
        expect: {Tourag: {detected: true, military: false, place: Solvia/wild}, Kogus: {detected: true}}
        cases: [9.34, 9.4]
  - title: the stacking limit is for each player, and counts units alone
    position:
      pieces:
        Solvia/subterranean: [2 Wild 1-0, 3 Militia, Tourag]   # size 3
        Solvia/wild: [2 Wild 2-1, Kogus, Explorer]
    steps:
      - do: {type: move, units: [2 Wild 2-1], to: Solvia/subterranean}
        refused: 9.5
      - do: {type: move, units: [Wild 2-1, Kogus, Explorer], to: Solvia/subterranean}
        expect: {Solvia/subterranean: [2 Wild 1-0, Wild 2-1, 3 Militia, Tourag, Kogus, Explorer]}
        cases: [9.5, 9.51]
      - do: {type: move, units: [Wild 2-1@Solvia/wild], to: Solvia/subterranean}
        refused: 9.5
  - title: characters are sorted between the two stacks, however they came
    position: {pieces: {Solvia/urban: [Wild 2-1, Kogus], Solvia/wild: [Tourag, Sontag]}}
    steps:
      - do: {type: move, units: [Wild 2-1, Kogus], to: Solvia/wild}
        expect: {Kogus: {military: true}, Tourag: {military: false, detected: false}}
        cases: [9.4, 9.52]
      - until: stacking
      - do: {type: enlist, target: Zina Adora}
        refused: 9.52
      - do: {type: enlist, target: Wild 2-1}
        refused: 9.57
      - do: {type: enlist, target: Kogus}
        refused: 9.57
      - do: {type: detach, target: Tourag}
        refused: 9.57
      - do: {type: enlist, target: Tourag}
        expect: {Tourag: {military: true, detected: true}, Sontag: {detected: false}}
        cases: [9.52, 9.57]
      - do: {type: detach, target: Kogus}
        expect: {Kogus: {military: false, detected: true}, Sontag: {detected: true}}
        cases: [9.34, 9.4, 9.57]
      - until: mission_assignment
      - expect:
          decision:
            offers: {type: assign, mission: diplomacy, group: [Kogus]}
            not_offered: {type: assign, mission: diplomacy, group: [Tourag]}
        cases: [9.57]
---
title: A defence base fires on passing troops
scenario: varu
position:
  pieces:
    Cercis/wild: [3 Wild 2-1, Kogus, Explorer]
    Cercis/subterranean: [Zina Adora]
variants:
  - title: firing is optional
    steps:
      - expect:                                                # a loss of 2 or more: 3 faces on 1-1, all on 3-1
          decision:
            offers:
              - {type: move, units: [Wild 2-1], to: Horon/liquid, odds: {"loses units on landing, if fired on": 1/2}}
              - {type: move, units: [Wild 2-1], to: Solvia/wild, odds: {"loses units on landing, if fired on": 1}}
      - do: {type: move, units: [Wild 2-1], to: Horon/liquid}
        expect:
          decision: {side: imperial, case: 9.2, offers: {type: fire, odds: {the stack loses units: 1/2, the base goes Down: 4/6}}}
      - do: pass
        expect: {Horon/liquid: [Wild 2-1], no_event: base_fire}
        cases: [9.2]
  - title: Level 1 fires on 1-1 whatever the stack and its leader; a loss of 1 leaves it unharmed
    position: {pieces: {Cercis/wild: [3 Wild 2-1, Rayner]}}
    dice: [4, 5]
    steps:
      - do: {type: move, units: [3 Wild 2-1, Rayner], to: Horon/liquid}
      - do: fire
        expect:
          event: {kind: base_fire, column: "1-1", dice: [4, 5], loss: 2, base_loss: 1}
          Horon/liquid: [2 Wild 2-1, Rayner]                   # environ strength 2, not space strength 1
          Horon: {pdb_up: true, pdb_level: 1}
        cases: [9.21, 9.22, 9.23, 9.24, 9.25]
  - title: Level 2 fires on 3-1; a loss of 2 puts it Down
    dice: [5, 2]
    steps:
      - do: {type: move, units: [3 Wild 2-1], to: Solvia/wild}
      - do: fire
        expect:
          event: {kind: base_fire, column: "3-1", loss: 4, base_loss: 2}
          Solvia/wild: [Wild 2-1]
          Solvia: {pdb_up: false, pdb_level: 2}
        cases: [8.31, 9.22, 9.24, 9.25]
  - title: a loss of 3 also costs it a level
    dice: [2, 1]
    steps:
      - do: {type: move, units: [3 Wild 2-1], to: Solvia/wild}
      - do: fire
        expect:
          event: {kind: base_fire, loss: 3, base_loss: 3}
          Solvia/wild: [2 Wild 2-1]
          Solvia: {pdb_up: false, pdb_level: 1}
        cases: [9.24, 9.25]
  - title: a loss of 4 costs only one level
    sql: UPDATE military_combat_results SET attacker_loss = 4 WHERE attacker_loss = 3
    dice: [1, 1]
    steps:
      - do: {type: move, units: [3 Wild 2-1], to: Solvia/wild}
      - do: fire
        expect: {event: {kind: base_fire, base_loss: 4}, Solvia: {pdb_up: false, pdb_level: 1}}
        cases: [9.25]
  - title: all that travels with a destroyed stack is lost
    position: {pieces: {Cercis/wild: [Wild 2-1, Kogus, Explorer, Gelba: {captured: true, guard: Kogus}, Tourag]}}
    dice: [4, 6]
    steps:
      - do: {type: move, units: [Wild 2-1, Kogus], to: Horon/liquid}
      - do: fire
        expect: {Horon/liquid: [], Kogus: {status: dead}, Gelba: {status: dead}, Explorer: gone, Tourag: {status: active}}
        cases: [9.2]
  - title: one move is fired on at both ends
    position: {pieces: {Solvia/wild: [3 Wild 2-1], Cercis/wild: []}}
    dice: [1, 6, 4, 6]                                         # 2 on 3-1, then 2 on 1-1
    steps:
      - do: {type: move, units: [3 Wild 2-1], to: Horon/liquid}
        expect: {decision: {kind: base_fire, place: Solvia}}
      - do: fire
        expect: {Wild 2-1: 2, decision: {kind: base_fire, place: Horon}}
        cases: [9.2, 9.27]
      - do: fire
        expect: {Horon/liquid: [Wild 2-1]}
        cases: [9.27]
  - title: face-down units are shown while they are fired on
    position: {at: {side: imperial}, pieces: {Horon/liquid: [Line, Patrol]}}
    dice: [2, 6]
    steps:
      - do: {type: move, units: [Line, Patrol], to: Cercis/wild}
        expect: {decision: {side: rebel, offers: {type: fire, odds: {the base goes Down: 4/6}}}}
      - do: fire
        expect:
          rebel: {event: {kind: base_fire, pieces: [Line, Patrol], loss: 1}}
          Patrol: gone
          Line: {place: Cercis/wild}
        cases: [7.22, 9.24]
      - expect: {rebel: {face_down: {Cercis/wild: {count: 1, shown: absent}}}}
        cases: [7.22]
  - title: troops never attack a base
    position: {at: military_combat, pieces: {Horon/liquid: [Wild 2-1, Militia]}}
    steps:
      - do: {type: attack, at: Horon/liquid, choice: pdb}
        refused: 9.26
