# Horon's base is Level 1, Solvia's Level 2, and Cercis is the Rebel's.
title: The Detection Routine
scenario: varu
position:
  pieces:
    Cercis/wild: [Tourag, Sontag, Solar Merchant]              # Navigation 4 cut to 2, Maneuver 1: Evasion 3
    Cercis/subterranean: [Zina Adora]
variants:
  - title: U, and the odds
    dice: [1]
    steps:
      - expect:
          decision:
            offers:
              - {type: move, units: [Tourag, Solar Merchant], to: Horon/liquid, odds: {undetected: 1/6, detected: 3/6, damaged: 2/6}}
              - {type: move, units: [Tourag, Solar Merchant], to: Solvia/wild, odds: {detected: 2/6, damaged: 3/6, destroyed: 1/6}}
              - {type: move, units: [Tourag, Solar Merchant], to: Cercis/subterranean, odds: absent}
      - do: {type: move, units: [Tourag, Sontag, Solar Merchant], to: Horon/liquid}
        expect:
          event: {kind: detection, evasion: 3, column: "3", result: undetected, modifiers: {total: 0}}
          Tourag: {place: Horon/liquid, detected: false}
        cases: [9.2, 9.3, 9.31]
  - title: D marks everyone aboard and their friends on the ground; an asterisk is ignored
    position: {pieces: {Horon/liquid: [Kogus, Line]}}
    dice: [3]
    steps:
      - do: {type: move, units: [Tourag, Sontag, Solar Merchant], to: Horon/liquid}
        expect:
          Tourag: {detected: true}
          Sontag: {detected: true}
          Kogus: {detected: true}
          Solar Merchant: {place: Horon/liquid, damaged: false}
          decision: {kind: move}
        cases: [9.31, 9.4]
  - title: U does not help those who land among detected friends
    position: {pieces: {Horon/liquid: [Kogus: {detected: true}]}}
    dice: [1]
    steps:
      - do: {type: move, units: [Tourag, Solar Merchant], to: Horon/liquid}
        expect: {event: {kind: detection, result: undetected}, Tourag: {detected: true}}
        cases: [9.4]
  - title: Dd delivers the passengers, and the ship is lost
    dice: [5]
    steps:
      - do: {type: move, units: [Tourag, Sontag, Solar Merchant], to: Horon/liquid}
        expect: {Horon/liquid: [Tourag, Sontag], Sontag: {detected: true, wounds: 0}, Solar Merchant: gone}
        cases: [9.31]
  - title: Level 2 is two columns left; E kills all aboard
    dice: [6]
    steps:
      - do: {type: move, units: [Tourag, Sontag, Solar Merchant], to: Solvia/wild}
        expect:
          event: {kind: detection, column: "1", result: eliminated, modifiers: {9.3: -2}}
          Tourag: {status: dead}
          Sontag: {status: dead}
          Solar Merchant: gone
        cases: [9.3, 9.31]
  - title: shifts count columns and stop at the edge
    position: {pieces: {Cercis/wild: [Tourag, Galactic Freighter]}}   # Evasion 1
    dice: [3]
    steps:
      - do: {type: move, units: [Tourag, Freighter], to: Solvia/wild}
        expect: {event: {kind: detection, evasion: 1, column: "0", result: detected_damaged}}
        cases: [9.3]
  - title: Level 0 turns Dd into D
    position: {planets: {Horon: {pdb_level: 0}}}
    dice: [6]
    steps:
      - do: {type: move, units: [Tourag, Solar Merchant], to: Horon/liquid}
        expect: {event: {kind: detection, column: "3", result: detected}, Solar Merchant: {place: Horon/liquid, damaged: false}}
        cases: [9.32]
  - title: Level 0 turns E into D
    position: {planets: {Horon: {pdb_level: 0}}, pieces: {Cercis/wild: [Tourag, Galactic Freighter]}}
    dice: [6]
    steps:
      - do: {type: move, units: [Tourag, Freighter], to: Horon/liquid}
        expect: {event: {kind: detection, column: "1", result: detected}, Tourag: {place: Horon/liquid, detected: true}}
        cases: [9.32]
  - title: Level 0 can still miss
    position: {planets: {Horon: {pdb_level: 0}}}
    dice: [1]
    steps:
      - do: {type: move, units: [Tourag, Solar Merchant], to: Horon/liquid}
        expect: {event: {kind: detection, result: undetected}}
        cases: [9.32]
  - title: leaving an unwatched planet clears detection before the arrival
    position: {pieces: {Cercis/wild: [Tourag: {detected: true}, Solar Merchant]}}
    dice: [2]
    steps:
      - do: {type: move, units: [Tourag, Solar Merchant], to: Horon/liquid}
        expect: {event: [{kind: undetected, case: 9.45}, {kind: detection, column: "3", modifiers: {9.43: 0}}]}
        cases: [9.45]
  - title: so does an unwatched flight between environs
    position: {pieces: {Cercis/wild: [Tourag: {detected: true}, Solar Merchant]}}
    steps:
      - do: {type: move, units: [Tourag, Solar Merchant], to: Cercis/subterranean}
        expect: {Tourag: {detected: false}, Zina Adora: {detected: false}}
        cases: [9.45]
  - title: a flight within a planet faces one routine, a column worse if detected
    position: {pieces: {Cercis/wild: [], Solvia/urban: [Kogus: {detected: true}, Explorer]}}
    dice: [1]                                                  # Evasion 7: 7..8, three left to 3
    steps:
      - do: {type: move, units: [Kogus, Explorer], to: Solvia/wild}
        expect:
          event: {kind: detection, evasion: 7, column: "3", modifiers: {9.3: -2, 9.43: -1}}
          Kogus: {place: Solvia/wild, detected: false}
        cases: [9.1, 9.3, 9.31, 9.33, 9.43, 9.7]
  - title: a trip between planets faces two routines
    position: {pieces: {Cercis/wild: [], Horon/liquid: [Kogus, Explorer]}}
    dice: [5, 2]
    steps:
      # Leaving on 7..8: U 4, D 2. Landing on 4 (U 2, D 3, Dd 1) or, detected, on 3 (U 1, D 3, Dd 2).
      - expect:
          decision:
            offers: {type: move, units: [Kogus, Explorer], to: Solvia/wild, odds: {undetected: 10/36, detected: 18/36, damaged: 8/36}}
      - do: {type: move, units: [Kogus, Explorer], to: Solvia/wild}
        expect:
          event:
            - {kind: detection, place: Horon, result: detected}
            - {kind: detection, place: Solvia, column: "3", result: detected}
        cases: [9.2, 9.33, 9.43]
  - title: a ship damaged on leaving still arrives
    position: {pieces: {Cercis/wild: [], Horon/liquid: [Tourag, Solar Merchant]}}
    dice: [5]
    steps:
      - do: {type: move, units: [Tourag, Solar Merchant], to: Cercis/wild}
        expect: {Cercis/wild: [Tourag], Tourag: {detected: true}, Solar Merchant: gone}
        cases: [9.31]
  - title: a second Dd destroys it
    position: {pieces: {Cercis/wild: [], Horon/liquid: [Tourag, Sontag, Solar Merchant]}}
    dice: [5, 1]                                               # Dd on 3, then Dd on 0
    steps:
      - expect:                                                # U then 1: 1/36; D then 0: 9/36; Dd then 0: 12/36
          decision: {offers: {type: move, units: [Tourag, Solar Merchant], to: Solvia/wild, odds: {destroyed: 22/36}}}
      - do: {type: move, units: [Tourag, Sontag, Solar Merchant], to: Solvia/wild}
        expect:
          event: {kind: detection, place: Solvia, column: "0", result: detected_damaged}
          Tourag: {status: dead}
          Sontag: {status: dead}
        cases: [9.36]
  - title: a damaged ship is kept while a possession is used on the way
    position: {pieces: {Cercis/wild: [], Horon/liquid: [Tourag: {holds: [Solar Merchant, Scanner]}]}}
    dice: [5, 1]                                               # Dd on 3; then the Scanner leaves one shift, U on 2
    steps:
      - do: {type: move, units: [Tourag, Solar Merchant], to: Solvia/wild}
        expect: {decision: {kind: declare}}
      - do: pass
      - do: {type: show, item: Scanner}
        expect: {event: {kind: detection, place: Solvia}, Solvia/wild: [Tourag]}
        cases: [9.31]
  - title: a ship shot down on leaving faces nothing more
    position: {pieces: {Cercis/wild: [], Solvia/wild: [Tourag, Solar Merchant]}}
    dice: [6]
    steps:
      - do: {type: move, units: [Tourag, Solar Merchant], to: Horon/liquid}
        expect: {Tourag: {status: dead}, no_event: {kind: detection, place: Horon}}
        cases: [9.31]
---
title: What detection leads to
scenario: varu
variants:
  - title: the undetected draw no reaction and no search
    position: {pieces: {Solvia/urban: [Kogus, Line], Solvia/wild: [Patrol]}}
    steps:
      - do: end
        expect: {stage: mission_assignment, phasing: rebel}
        cases: [9.41, 9.6]
  - title: the detected draw both
    position: {pieces: {Solvia/urban: [Kogus: {detected: true}], Solvia/wild: [Line]}}
    steps:
      - do: end
      - do: {type: move, units: [Line], to: Solvia/urban}
        expect: {stage: search, decision: {side: imperial, offers: {type: search, at: Solvia/urban, with: military}}}
        cases: [7.1, 9.41, 9.62]
  - title: an Action Event detects a group
    position: {at: mission_assignment, pieces: {Solvia/urban: [Tourag]}}
    cards: {action: [75]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: draw, number: 1}
        expect: {Tourag: {detected: true}}
        cases: [9.42]
  - title: only a detected character can be assassinated
    position:
      at: mission_assignment
      pieces: {Solvia/urban: [Kogus, Gelba], Solvia/wild: [Tourag, Barca: {detected: true}]}
    steps:
      - expect:
          decision:
            offers: {type: assign, mission: assassination, group: [Tourag], target: Barca}
            not_offered: {type: assign, mission: assassination, group: [Kogus], target: Gelba}
        cases: [9.44]
