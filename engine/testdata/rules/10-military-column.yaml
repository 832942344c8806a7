# Solvia's environs are urban (size 4), subterranean (3) and wild (5).
title: Finding the column
scenario: varu
position:
  at: {side: imperial, stage: military_combat}
  pieces: {Cercis/wild: [Kogus]}
dice: [1, 6]
variants:
  - title: the rulebook's 12 to 5 is 2-1
    position: {pieces: {Solvia/wild: [4 Line, 2 Urban 2-1, Urban 1-0]}}
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {event: {kind: battle, attack: 12, defence: 5, column: "2-1", defender_loss: 1, attacker_loss: 0}}
        cases: [10.0, 10.2, 10.23, 10.8]
  - title: the rulebook's 3 to 1 is 3-1
    position: {pieces: {Solvia/wild: [Line, Urban 1-0]}}
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {event: {kind: battle, column: "3-1"}}
        cases: [10.2]
  - title: the rulebook's 14 to 3 is 4-1
    position: {pieces: {Solvia/wild: [3 Line, Elite Army, Urban 2-1, Urban 1-0]}}
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {event: {kind: battle, attack: 14, defence: 3, column: "4-1"}}
        cases: [10.2]
  - title: equal strengths are 1-1
    position: {pieces: {Solvia/wild: [Line, Urban 2-1, Urban 1-0]}}
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {event: {kind: battle, column: "1-1"}}
        cases: [10.2]
  - title: 3 to 4 is 1-2
    position: {pieces: {Solvia/wild: [Line, 2 Urban 2-1]}}
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {event: {kind: battle, column: "1-2"}}
        cases: [10.2]
  - title: 3 to 6 is 1-2
    position: {pieces: {Solvia/wild: [Line, 3 Urban 2-1]}}
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {event: {kind: battle, column: "1-2"}}
        cases: [10.2]
  - title: 3 to 7 is 1-3
    position: {pieces: {Solvia/wild: [Line, 3 Urban 2-1, Urban 1-0]}}
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {event: {kind: battle, column: "1-3"}}
        cases: [10.2]
  - title: 9 to 1 is 5-1
    position: {pieces: {Solvia/wild: [3 Line, Urban 1-0]}}
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {event: {kind: battle, column: "5-1"}}
        cases: [10.22]
  - title: 1 to 9 is 1-5
    position: {pieces: {Solvia/wild: [Patrol, 4 Urban 2-1, Urban 1-0]}}
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {event: {kind: battle, column: "1-5"}}
        cases: [10.22]
  - title: the ratio is clamped before a shift back
    position: {pieces: {Solvia/wild: [3 Line, Wild 1-0]}}
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {event: {kind: battle, column: "4-1", modifiers: {10.5: -1}}}
        cases: [7.31, 10.21, 10.22, 10.5]
  - title: a leader reaches 6-1, and no further
    position: {pieces: {Solvia/wild: [3 Line, Barca: {military: true}, Urban 1-0]}}
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {event: {kind: battle, column: "6-1", modifiers: {10.4: 4}}}
        cases: [10.21, 10.4, 10.42]
  - title: a defending leader reaches 1-6
    position: {pieces: {Solvia/wild: [Patrol, 3 Urban 2-1, Zina Adora: {military: true}]}}
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {event: {kind: battle, column: "1-6", modifiers: {10.4: -2}}}
        cases: [10.4, 10.42]
  - title: shifts are summed before they are clamped
    position: {pieces: {Solvia/wild: [3 Line, Gelba: {military: true}, Wild 1-0, Zina Adora: {military: true}]}}
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {event: {kind: battle, column: "5-1", modifiers: {total: 0}}}   # +3 -2 -1
        cases: [10.21, 10.41]
  - title: only the difference between two leaders counts
    position: {pieces: {Solvia/wild: [Line, Gelba: {military: true}, Urban 2-1, Rayner: {military: true}]}}
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {event: {kind: battle, column: "1-2", modifiers: {10.4: -1}}}   # 1-1, +3 -4
        cases: [10.41]
  - title: only the best leader of a stack counts
    position: {pieces: {Solvia/wild: [Line, Jin Voles: {military: true}, Saytar: {military: true}, Vans: {military: true}, Urban 2-1]}}
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {event: {kind: battle, column: "3-1", modifiers: {total: 2}}}
        cases: [9.53, 10.43]
  - title: a character with Leadership 0 adds nothing
    position: {pieces: {Solvia/wild: [Line, Dermond: {military: true}, Urban 2-1]}}
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {event: {kind: battle, attack: 3, column: "1-1"}}
        cases: [10.4, 10.6]
  - title: one unit of the environ's type gives one shift in attack
    position: {at: {side: rebel}, pieces: {Solvia/urban: [Urban 2-1, Urban 1-0, Wild 2-1, Line]}}
    steps:
      - do: {type: attack, at: Solvia/urban}
        expect: {event: {kind: battle, column: "2-1", modifiers: {10.5: 1}}}
        cases: [7.31, 7.32, 10.5]
  - title: a special environ hampers an Imperial attack
    position: {pieces: {Solvia/subterranean: [Line, Wild 2-1]}}
    steps:
      - do: {type: attack, at: Solvia/subterranean}
        expect: {event: {kind: battle, column: "1-2", modifiers: {10.5: -1}}}
        cases: [10.5]
  - title: it hampers his defence too, on top of the matching type
    position: {at: {side: rebel}, pieces: {Solvia/subterranean: [Subterranean 2-1, Wild 1-0, Line]}}
    steps:
      - do: {type: attack, at: Solvia/subterranean}
        expect: {event: {kind: battle, column: "3-1", modifiers: {10.5: 2}}}
        cases: [10.5]
  - title: an Imperial leader cancels that, and still leads
    position: {pieces: {Solvia/subterranean: [Line, Jin Voles: {military: true}, Wild 2-1]}}
    steps:
      - do: {type: attack, at: Solvia/subterranean}
        expect: {event: {kind: battle, column: "2-1", modifiers: {10.4: 1, 10.5: 0}}}
        cases: [10.44]
  - title: he does not cancel the matching type
    position: {pieces: {Solvia/subterranean: [Line, Jin Voles: {military: true}, Subterranean 2-1]}}
    steps:
      - do: {type: attack, at: Solvia/subterranean}
        expect: {event: {kind: battle, column: "1-1", modifiers: {10.4: 1, 10.5: -1}}}
        cases: [10.44, 10.5]
  - title: a character who cannot lead cancels nothing
    position: {pieces: {Solvia/subterranean: [Line, Dermond: {military: true}, Wild 2-1]}}
    steps:
      - do: {type: attack, at: Solvia/subterranean}
        expect: {event: {kind: battle, column: "1-2"}}
        cases: [10.44]
  - title: a Rebel leader does not cancel it
    position: {pieces: {Solvia/subterranean: [Line, Wild 2-1, Tourag: {military: true}]}}
    steps:
      - do: {type: attack, at: Solvia/subterranean}
        expect: {event: {kind: battle, column: "1-3", modifiers: {10.5: -1}}}
        cases: [10.5]
  - title: an elite unit cancels it
    position: {pieces: {Solvia/subterranean: [Elite Army, 2 Wild 2-1]}}
    steps:
      - do: {type: attack, at: Solvia/subterranean}
        expect: {event: {kind: battle, column: "1-1", modifiers: {10.5: 0}}}
        cases: [10.5]
