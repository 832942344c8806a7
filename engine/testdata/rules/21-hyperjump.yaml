# Egrix (Angoff) is 1 from Ancore (Pronox) and 2 from Phisaria (Etreg) and Gellas (Orning); Phisaria is 3 from Gellas.
# The table: 1 Drift, 2-4 safe, 5 Drift, 6 safe, 7 Drift 2, 8 Drift, 9 Drift 2, 10 Drift and damage,
# 11 Drift 2 and damage, 12 Drift 2 and eliminated.
title: The Navigation of a military stack
scenario: backdoor
position:
  pieces: {Angoff/urban: [Zina Adora]}
variants:
  - title: above the distance, no die is rolled, whatever lies on the route
    position: {pieces: {Angoff/orbit: [3 Wild 4-3], Pronox/orbit: [Veteran], Lysenda/orbit: [Veteran]}}
    steps:
      - expect: {decision: {offers: {type: move, units: [Wild 4-3], to: Etreg/orbit, odds: {arrives: 1}}}}
      - do: {type: move, units: [3 Wild 4-3], to: Etreg/wild}
        expect: {event: {kind: hyperjump, distance: 2, navigation: 3, dice: absent}, Wild 4-3: {place: Etreg/wild}}
        cases: [21.0, 21.1, 21.11, 21.14, 21.2, 21.21]
  - title: a fourth unit costs one, and at the distance a die is rolled
    position: {pieces: {Quibron/orbit: [4 Wild 4-3, Agan Rafa]}}   # he has no space Leadership
    dice: [2]
    steps:
      - do: {type: move, units: [4 Wild 4-3], to: Cieson/orbit}
        expect: {event: {kind: hyperjump, distance: 2, navigation: 2, dice: [2]}, Agan Rafa: {place: Cieson/orbit}}
        cases: [21.0, 21.13, 21.21, 21.22, 21.3]
  - title: a space leader frees the fourth unit
    position: {pieces: {Angoff/orbit: [4 Wild 4-3, Ly Mantok]}}
    steps:
      - do: {type: move, units: [4 Wild 4-3], to: Orning/orbit}
        expect: {event: {kind: hyperjump, distance: 2, navigation: 3}}
        cases: [21.1, 21.22]
  - title: but no more, whatever his rating
    position: {pieces: {Angoff/orbit: [5 Wild 4-3, Ly Mantok, Tourag]}}
    steps:
      - do: {type: move, units: [5 Wild 4-3], to: Pronox/orbit}
        expect: {event: {kind: hyperjump, distance: 1, navigation: 2}}
        cases: [21.11, 21.22]
  - title: the lowest rating counts, and may fall below 0
    position: {pieces: {Angoff/orbit: [4 Wild 4-3, Wild 2-1]}}
    dice: [4]                                                  # 4 + 1 + 1 = 6
    steps:
      - do: {type: move, units: [4 Wild 4-3, Wild 2-1], to: Pronox/orbit}
        expect: {event: {kind: hyperjump, navigation: -1, drift: 0}, Wild 2-1: {place: Pronox/orbit}}
        cases: [21.2, 21.21, 21.23, 21.3]
  - title: loads neither count nor lower it
    position: {pieces: {Angoff/orbit: [3 Wild 4-3, 3 Wild 1-0]}}
    steps:
      - do: {type: move, units: [3 Wild 4-3], to: Etreg/orbit}
        expect: {event: {kind: hyperjump, navigation: 3}, Wild 1-0: {place: Etreg/orbit}}
        cases: [20.51, 20.55, 21.23, 21.23b]
  - title: a stack that arrives can be intercepted
    position: {pieces: {Angoff/orbit: [Wild 4-3], Pronox/orbit: [Veteran]}}
    steps:
      - do: {type: move, units: [Wild 4-3], to: Pronox/air}
        expect: {decision: {kind: intercept, place: Pronox/orbit}}
        cases: [20.0, 20.11]
  - title: Rebel units cannot jump unseen
    position: {pieces: {Angoff/orbit: [Wild 2-1]}}
    steps:
      - do: {type: move, units: [Wild 2-1], to: Pronox/orbit, choice: covert}
        refused: 21.27
---
title: Imperial jumps
scenario: backdoor
position:
  at: {side: imperial}
  pieces: {Angoff/urban: [Zina Adora], Quibron/orbit: [4 Veteran, Suicide Squad]}
variants:
  - title: the units are shown, and hidden again; a Suicide Squad does not count
    steps:
      - do: {type: move, units: [3 Veteran, Suicide Squad], to: Orning/orbit}
        expect:
          rebel:
            event: {kind: hyperjump, pieces: [3 Veteran, unknown], navigation: 4}
            face_down: {Orning/orbit: {count: 4, shown: absent}}
        cases: [21.23, 21.26]
  - title: alone, it navigates at 5
    steps:
      - do: {type: move, units: [Suicide Squad], to: Orning/orbit}
        expect: {event: {kind: hyperjump, navigation: 5}}
        cases: [21.2]
  - title: unseen, they navigate at 2, less the stack's penalty
    dice: [2]
    steps:
      - do: {type: move, units: [4 Veteran], to: Charkhan/orbit, choice: covert}
        refused: 21.27
      - expect:
          decision: {offers: {type: move, units: [Veteran], to: Orning/orbit, choice: covert, odds: {arrives: 4/6, drift: 2/6}}}
      - do: {type: move, units: [4 Veteran], to: Orning/orbit, choice: covert}
        expect: {rebel: {event: {kind: hyperjump, pieces: [unknown, unknown, unknown, unknown], navigation: 1}}}
        cases: [21.27]
---
title: Ships jump on their pilot's Navigation
scenario: backdoor
position:
  at: character_movement
  pieces: {Angoff/urban: [Zina Adora]}
variants:
  - title: Maneuver and passengers do not help
    position: {pieces: {Etreg/orbit: [Kogus: {holds: [Explorer]}, Ly Mantok]}}
    dice: [3]
    steps:
      - do: {type: move, units: [Kogus, Explorer], to: Orning/orbit}
        expect: {event: {kind: hyperjump, distance: 3, navigation: 3, dice: [3]}, Ly Mantok: {place: Orning/orbit}}
        cases: [21.0, 21.1, 21.2, 21.25]
  - title: the S-XIII adds one
    position: {pieces: {Etreg/orbit: [Kogus, S-XIII]}}
    steps:
      - do: {type: move, units: [Kogus, S-XIII], to: Orning/orbit}
        expect: {event: {kind: hyperjump, navigation: 4, dice: absent}}
        cases: [21.2]
  - title: a jump clears detection before the landing
    position: {pieces: {Charkhan/air: [Kogus, Explorer]}}
    dice: [5, 4]                                               # D on leaving; U on 7..8, which would be D on 5..6
    steps:
      - do: {type: move, units: [Kogus, Explorer], to: Lysenda/wild}
        expect:
          event: [{kind: detection, result: detected}, hyperjump, {kind: undetected, case: 21.6}, {kind: detection, column: "7..8"}]
          Kogus: {place: Lysenda/wild, detected: false}
        cases: [20.2, 21.6]
  - title: a ship damaged on leaving still makes its jump
    position: {pieces: {Quibron/wild: [Kogus, Explorer]}}
    dice: [6]
    steps:
      - do: {type: move, units: [Kogus, Explorer], to: Lysenda/orbit}
        expect: {Explorer: {place: Lysenda/orbit, damaged: true}, Kogus: {detected: false}}
        cases: [9.31, 21.6]
---
title: Drift
scenario: backdoor
position:
  pieces: {Angoff/urban: [Zina Adora]}
variants:
  - title: a stack waits in Drift, and must move next turn
    position: {pieces: {Angoff/orbit: [Wild 2-1, Rayner: {military: true}, Explorer], Angoff/urban: [Zina Adora, Urban 2-1]}}
    dice: [1]
    steps:
      - do: {type: move, units: [Wild 2-1], to: Pronox/air}
        expect: {Ancore/drift: [Wild 2-1, Rayner, Explorer]}
        cases: [5.22, 21.3, 21.4]
      - until: character_movement
      - do: {type: move, units: [Rayner, Explorer], to: Pronox/orbit}
        refused: 20.2
        cases: [21.4]
      - until: surface_movement
      - do: {type: move, units: [Wild 2-1], to: Pronox/air}
        refused: 20.3
        cases: [21.4]
  - title: from Drift it reaches any planet of the system without a jump
    position: {pieces: {Ancore/drift: [Wild 2-1]}}
    steps:
      - do: end
        refused: 21.4
      - do: {type: move, units: [Wild 2-1], to: Lysenda/orbit}
        expect: {Wild 2-1: {place: Lysenda/orbit}, no_event: hyperjump}
        cases: [21.12, 21.4]
  - title: or jumps on
    position: {pieces: {Ancore/drift: [Wild 2-3]}}
    steps:
      - do: {type: move, units: [Wild 2-3], to: Orning/orbit}
        expect: {event: {kind: hyperjump, distance: 2}, Wild 2-3: {place: Orning/orbit}}
        cases: [21.4]
  - title: a ship must leave Drift, even if damaged, but then cannot jump
    position: {at: character_movement, pieces: {Ancore/drift: [Kogus, Explorer: {damaged: true}]}}
    steps:
      - do: end
        refused: 21.4
      - do: {type: move, units: [Kogus, Explorer], to: Angoff/orbit}
        refused: 27.1
      - do: {type: move, units: [Kogus, Explorer], to: Pronox/orbit}
        expect: {Kogus: {place: Pronox/orbit}}
        cases: [21.4]
  - title: nothing is repaired in Drift
    position: {at: mission_assignment, pieces: {Ancore/drift: [Kogus, Explorer: {damaged: true}]}}
    steps:
      - do: {type: repair, item: Explorer, target: Kogus}
        refused: 21.4
  - title: not even by Yarro Latac
    position: {at: mission_assignment, pieces: {Ancore/drift2: [Yarro Latac, Explorer: {damaged: true}]}}
    steps:
      - expect: {Explorer: {damaged: true}}
        cases: [21.5]
  - title: a total of 7 is Drift 2
    position: {pieces: {Angoff/orbit: [Wild 2-1]}}
    dice: [6]
    steps:
      - expect: {decision: {offers: {type: move, units: [Wild 2-1], to: Orning/orbit, odds: {arrives: 4/6, drift: 1/6, drift 2: 1/6}}}}
      - do: {type: move, units: [Wild 2-1], to: Orning/orbit}
        expect: {Wild 2-1: {place: Gellas/drift2}}
        cases: [5.22, 21.3, 21.5]
  - title: from Drift 2 the jump is 2, to the same system, and may fail again
    position: {pieces: {Gellas/drift2: [Wild 2-1, Wild 2-3]}}
    dice: [6]
    steps:
      - do: end
        refused: 21.5
      - do: {type: move, units: [Wild 2-3], to: Angoff/orbit}
        refused: 21.5
      - do: {type: move, units: [Wild 2-3], to: Orning/orbit}
        expect: {event: {kind: hyperjump, distance: 2}, Wild 2-3: {place: Orning/orbit}}
        cases: [21.12, 21.5]
      - do: {type: move, units: [Wild 2-1], to: Orning/orbit}
        expect: {Wild 2-1: {place: Gellas/drift2}}
        cases: [21.5]
      - until: space_combat
        expect: {Wild 2-1: {place: Gellas/drift2}}
---
# Egrix to Bex (Jura) is 5: Ancore, an unnamed star, Atriard, Zamorax, Bex.
title: Long jumps
scenario: campaign
position:
  at: interplanetary_movement
  base: Charkhan
  pieces: {Angoff/urban: [Kogus]}
variants:
  - title: the rulebook's Varu to Wex is 2
    position: {pieces: {Horon/orbit: [Wild 2-3]}}
    steps:
      - do: {type: move, units: [Wild 2-3], to: Lonica/orbit}
        expect: {event: {kind: hyperjump, distance: 2}}
        cases: [21.1]
  - title: damage costs a stack one unit, of its owner's choice
    position: {pieces: {Angoff/orbit: [2 Wild 2-1, Wild 4-3]}}
    dice: [6]                                                  # 6 + 5 - 1 = 10
    steps:
      - do: {type: move, units: [2 Wild 2-1, Wild 4-3], to: Jura/orbit}
        expect: {event: {kind: hyperjump, distance: 5}, decision: {side: rebel, kind: losses, amount: 1}}
        cases: [21.15, 21.3]
      - do: {type: lose, units: [Wild 4-3]}
        expect: {Bex/drift: [2 Wild 2-1]}
        cases: [21.3]
  - title: a total of 12 costs half, rounded up
    position: {pieces: {Angoff/orbit: [5 Wild 2-1]}}
    dice: [6]                                                  # 6 + 5 + 1
    steps:
      - expect:                                                # totals of 7 to 12
          decision:
            offers:
              type: move
              units: [5 Wild 2-1]
              to: Jura/orbit
              odds: {drift: 2/6, drift 2: 4/6, loses a unit in the jump: 2/6, loses half its units in the jump: 1/6}
        cases: [21.7]
      - do: {type: move, units: [5 Wild 2-1], to: Jura/orbit}
        expect: {Bex/drift2: [2 Wild 2-1]}
        cases: [21.3]
  - title: characters are lost with the last unit
    position: {pieces: {Angoff/orbit: [Wild 2-1, Sontag]}}
    dice: [6]
    steps:
      - do: {type: move, units: [Wild 2-1], to: Jura/orbit}
        expect: {Sontag: {status: dead}, event: {kind: killed, case: 21.3}}
        cases: [21.3]
  - title: a ship is damaged
    position: {at: character_movement, pieces: {Angoff/orbit: [Zina Adora, Explorer]}}
    dice: [6]
    steps:
      - do: {type: move, units: [Zina Adora, Explorer], to: Jura/orbit}
        expect: {Explorer: {place: Bex/drift, damaged: true}, Zina Adora: {aboard: Explorer}}
        cases: [21.3]
  - title: an event lengthens a jump into the First Province, and the ship is lost
    position: {at: character_movement, event: 105, pieces: {Angoff/orbit: [Zina Adora, Explorer]}}
    dice: [6]                                                  # 6 + 7 - 1
    steps:
      - expect:
          decision:
            offers: {type: move, units: [Zina Adora, Explorer], to: Jura/orbit, odds: {damaged in the jump: 2/6, eliminated in the jump: 1/6}}
        cases: [21.7]
      - do: {type: move, units: [Zina Adora, Explorer], to: Jura/orbit}
        expect: {event: {kind: hyperjump, distance: 7}, Zina Adora: {status: dead}, Explorer: gone}
        cases: [21.15, 21.3]
  - title: an event lowers Navigation
    position: {event: 116, pieces: {Angoff/orbit: [Wild 4-3]}}
    steps:
      - do: {type: move, units: [Wild 4-3], to: Pronox/orbit}
        expect: {event: {kind: hyperjump, navigation: 2}}
        cases: [21.24]
  - title: and lowers an unseen jump's too
    position: {at: {side: imperial, stage: interplanetary_movement}, event: 116, pieces: {Angoff/orbit: [Veteran]}}
    dice: [2]
    steps:
      - do: {type: move, units: [Veteran], to: Pronox/orbit, choice: covert}
        expect: {event: {kind: hyperjump, navigation: 1}}
        cases: [21.24, 21.27]
  - title: from Drift 2 of a system with no planet left, a stack falls into Drift
    position: {planets: {Orning: {destroyed: true}}, pieces: {Gellas/drift2: [Wild 2-3], Angoff/orbit: [Wild 2-1]}}
    steps:
      - expect: {Wild 2-3: {place: Gellas/drift, moved: true}}
        cases: [21.5]
      - do: {type: move, units: [Wild 2-1], to: Orning/orbit}
        refused: 36.34
---
title: Hyperspace flux draws a jump toward the star that two dice name
scenario: campaign
position:
  at: interplanetary_movement
  base: Charkhan
  event: 118
  pieces: {Angoff/urban: [Kogus, Explorer], Angoff/orbit: [3 Wild 4-3]}
steps:
  - do: {type: move, units: [3 Wild 4-3], to: Pronox/orbit}
variants:
  - title: there is no star 26
    dice: [2, 6]
    then:
      - expect: {Wild 4-3: {place: Pronox/orbit}}
        cases: [21.15]
  - title: star 23 is where it was going
    dice: [2, 3]
    then:
      - expect: {Wild 4-3: {place: Pronox/orbit}}
        cases: [21.15]
  - title: it jumps to star 21 instead, at that distance
    position: {pieces: {Cieson/air: [Air 1-0]}}
    dice: [2, 1]
    then:
      - expect: {decision: {kind: diversion, offers: {type: move, to: Etreg/wild, odds: {arrives: 1}}}}
      - do: {type: move, to: Pronox/orbit}
        refused: 21.15
      - do: {type: move, to: Phisaria/drift}
        refused: 21.15
      - do: {type: move, to: Cieson/air}                       # size 3
        refused: 9.5
      - do: {type: move, to: Cieson/orbit}
        expect: {event: {kind: hyperjump, distance: 2}, Wild 4-3: {place: Cieson/orbit}}
        cases: [21.15]
  - title: or falls into Drift 2 of the system that was named
    dice: [2, 1]
    then:
      - do: pass
        expect: {Wild 4-3: {place: Ancore/drift2}}
        cases: [21.15]
