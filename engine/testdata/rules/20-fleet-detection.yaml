# Kogus in the Explorer has Evasion 7 (column 7..8) and Shields 2. Charkhan's base is Level 1.
title: Fleets watch for ships
scenario: backdoor
position:
  at: character_movement
  pieces:
    Angoff/urban: [Kogus, Explorer]
    Etreg/wild: [Zina Adora]
dice: [1]
steps:
  - do: {type: move, units: [Kogus, Explorer], to: Charkhan/air}
variants:
  - title: 2 points beside a base give no shift
    position: {pieces: {Charkhan/orbit: [Patrol]}}
    then:
      - expect: {event: {kind: detection, column: "7..8", modifiers: {20.7: 0}}}
        cases: [20.7]
  - title: the rulebook's 8 points give two, and the fleet is shown for the moment
    position: {pieces: {Charkhan/orbit: [2 Veteran]}}
    then:
      - expect:
          event: {kind: detection, column: "4", modifiers: {20.7: -2}}
          rebel: {event: {kind: shown, pieces: [2 Veteran]}, face_down: {Charkhan/orbit: {count: 2, shown: absent}}}
        cases: [7.22, 20.7]
  - title: 9 points give three
    position: {pieces: {Charkhan/orbit: [Veteran, Elite Navy]}}
    then:
      - expect: {event: {kind: detection, column: "3"}}
        cases: [20.7]
  - title: loads, Suicide Squads and units on the ground add nothing
    position: {pieces: {Charkhan/orbit: [Patrol, Militia, Suicide Squad], Charkhan/air: [Veteran]}}
    then:
      - expect: {event: {kind: detection, column: "7..8"}}
        cases: [20.54, 20.7]
  - title: without a base, 4 points cannot watch
    position: {planets: {Charkhan: {pdb_up: false}}, pieces: {Charkhan/orbit: [Veteran]}}
    dice: []
    then:
      - expect: {no_event: [detection, shown], Kogus: {place: Charkhan/air}}
        cases: [20.76]
  - title: 5 points watch like a Level 0 base
    position: {planets: {Charkhan: {pdb_up: false, pdb_level: 2}}, pieces: {Charkhan/orbit: [Elite Navy]}}
    then:
      - expect: {event: {kind: detection, column: "7..8"}}
        cases: [20.7, 20.76]
  - title: 7 points still give no shift
    position: {planets: {Charkhan: {pdb_up: false}}, pieces: {Charkhan/orbit: [Elite Navy, Patrol]}}
    then:
      - expect: {event: {kind: detection, column: "7..8"}}
        cases: [20.7]
  - title: 8 points give one
    position: {planets: {Charkhan: {pdb_up: false}}, pieces: {Charkhan/orbit: [2 Veteran]}}
    then:
      - expect: {event: {kind: detection, column: "5..6"}}
        cases: [20.7]
  - title: a Level 0 base takes the full shift, but Dd is still D
    position: {planets: {Charkhan: {pdb_level: 0}}, pieces: {Charkhan/orbit: [2 Veteran]}}
    dice: [6]
    then:
      - expect: {event: {kind: detection, column: "4", result: detected}, Explorer: {damaged: false}, decision: {kind: move}}
        cases: [20.7]
  - title: with a Level 1 base Dd damages the ship, which is kept
    position: {pieces: {Charkhan/orbit: [2 Veteran]}}
    dice: [6]
    then:
      - expect: {Explorer: {damaged: true, place: Charkhan/air}, Kogus: {detected: true}}
        cases: [9.31, 20.7]
  - title: an asterisk means nothing without a fleet
    dice: [6]
    then:
      - expect: {Kogus: {detected: true, place: Charkhan/air}, no_event: fleet_attack}
        cases: [20.75]
  - title: nor with a Suicide Squad alone
    position: {pieces: {Charkhan/orbit: [Suicide Squad]}}
    dice: [6]
    then:
      - expect: {Kogus: {detected: true, place: Charkhan/air}}
        cases: [20.75]
  - title: a fleet too small for a shift still attacks
    position: {pieces: {Charkhan/orbit: [Patrol]}}
    dice: [6]
    then:
      - expect: {decision: {side: rebel, kind: fleet_attack}}
        cases: [20.7]
  - title: E with a working base destroys the ship outright
    position: {pieces: {Charkhan/orbit: [3 Veteran]}}          # four left: column 2
    dice: [6]
    then:
      - expect: {Kogus: {status: dead}, no_event: fleet_attack}
        cases: [20.74]
  - title: E with a Level 0 base is D and an attack
    position: {planets: {Charkhan: {pdb_level: 0}}, pieces: {Charkhan/orbit: [3 Veteran]}}
    dice: [6]
    then:
      - expect: {Kogus: {detected: true}, decision: {kind: fleet_attack}}
        cases: [20.74]
  - title: and so is E with no base
    position: {planets: {Charkhan: {pdb_up: false}}, pieces: {Charkhan/orbit: [3 Veteran, Elite Navy]}}
    dice: [6]
    then:
      - expect: {event: {kind: detection, column: "2", result: detected}, decision: {kind: fleet_attack}}
        cases: [20.74]
---
title: Where the routine runs
scenario: backdoor
position:
  at: character_movement
  pieces: {Etreg/wild: [Zina Adora]}
variants:
  - title: on a climb
    position: {pieces: {Charkhan/air: [Kogus, Explorer]}}
    dice: [5]
    steps:
      - do: {type: move, units: [Kogus, Explorer], to: Charkhan/orbit}
        expect: {Kogus: {place: Charkhan/orbit, detected: true}}
        cases: [20.7]
  - title: once on a flight between environs, fleet included
    position: {pieces: {Charkhan/air: [Kogus, Explorer], Charkhan/orbit: [Veteran]}}
    dice: [4]
    steps:
      - expect: {decision: {offers: {type: move, units: [Kogus, Explorer], to: Charkhan/wild, odds: absent}}}
      - do: {type: move, units: [Kogus, Explorer], to: Charkhan/wild}
        expect: {event: {kind: detection, column: "5..6"}, Kogus: {place: Charkhan/wild}}
        cases: [20.7]
  - title: not between orbits, which clears nothing either
    position: {pieces: {Charkhan/orbit: [Kogus: {detected: true}, Explorer], Quibron/orbit: [3 Veteran]}}
    steps:
      - do: {type: move, units: [Kogus, Explorer], to: Quibron/orbit}
        expect: {Kogus: {place: Quibron/orbit, detected: true}, no_event: hyperjump}
        cases: [20.7, 21.12, 21.6]
  - title: units in an interception stack do not watch
    position:
      at: interplanetary_movement
      pieces: {Angoff/urban: [Kogus, Explorer, Urban 4-3], Charkhan/orbit: [Veteran]}
    dice: [1, 6, 6]
    steps:
      - do: {type: move, units: [Urban 4-3], to: Charkhan/orbit}
      - do: {type: intercept, units: [Veteran]}
      - do: end
      - until: character_movement
      - do: {type: move, units: [Kogus, Explorer], to: Charkhan/air}
        expect: {event: {kind: detection, column: "7..8"}, Kogus: {place: Charkhan/air}}
        cases: [20.7, 20.75]
  - title: the Rebel's fleet watches too, and its odds are open
    position:
      at: {side: imperial, stage: character_movement}
      pieces: {Quibron/wild: [Barca, Imperial Spaceship], Angoff/orbit: [Wild 2-3]}
    steps:
      - expect:                                                # Evasion 3 + 2 = 5, one left to 4: U U D D* D* Dd
          decision:
            offers:
              type: move
              units: [Barca, Imperial Spaceship]
              to: Angoff/urban
              odds: {undetected: 2/6, detected: 3/6, damaged: 1/6, attacked by the fleet: 2/6}
        cases: [20.7]
---
title: A fleet detachment attacks
scenario: backdoor
position:
  at: character_movement
  pieces:
    Angoff/urban: [Kogus, Sontag, Explorer]
    Charkhan/orbit: [Patrol, Veteran]                          # two left to 4; the strongest, 4, less Shields 2 is +2
    Etreg/wild: [Zina Adora]
steps:
  - do: {type: move, units: [Kogus, Sontag, Explorer], to: Charkhan/air}
    expect:
      decision:
        kind: fleet_attack
        offers:                                                # +2..+3: 0 1 1 1 2 2; +4..+6: 1 1 1 2 2 3
          - {type: defend, label: Hold course, odds: {unharmed: 1/6, damaged: 3/6, destroyed: 2/6}}
          - {type: defend, break_off: all, odds: {escapes: 2/6, damaged: 2/6, destroyed: 2/6}}
    cases: [20.71]
variants:
  - title: a miss ends it, and the ship lands detected
    dice: [4, 1]
    then:
      - do: {type: defend, break_off: inactive}
        refused: 20.71
      - do: defend
        expect:
          event: {kind: fleet_attack, column: "+2..+3", hits: 0, dice: [1]}
          Explorer: {place: Charkhan/air, damaged: false}
          Sontag: {detected: true}
          Charkhan/orbit: [Patrol, Veteran]
        cases: [20.71, 20.72, 20.73]
  - title: one hit damages the ship
    dice: [4, 4]
    then:
      - do: defend
        expect: {Explorer: {place: Charkhan/air, damaged: true}, Kogus: {wounds: 0}}
        cases: [20.71, 20.73]
  - title: two destroy it
    dice: [4, 5]
    then:
      - do: defend
        expect: {Explorer: gone, Kogus: {status: dead}, Sontag: {status: dead}}
        cases: [20.71]
  - title: it breaks off on 2 or less
    dice: [4, 2]
    then:
      - do: {type: defend, break_off: all}
        expect: {event: {kind: break_off, needs: 2}, no_event: fleet_attack, Kogus: {place: Charkhan/air, detected: true}}
        cases: [20.71, 20.73]
  - title: failing to is one column worse
    dice: [4, 3, 1]
    then:
      - do: {type: defend, break_off: all}
        expect: {event: {kind: fleet_attack, column: "+4..+6", hits: 1}, Explorer: {damaged: true}}
        cases: [20.71]
---
title: One hit destroys a ship that was damaged on leaving
scenario: backdoor
position:
  at: character_movement
  pieces:
    Quibron/wild: [Kogus, Explorer]
    Charkhan/orbit: [Patrol]
    Etreg/wild: [Zina Adora]
dice: [6, 5, 4]                                                # Dd on 4; D* on 5..6; one hit at 0
steps:
  - do: {type: move, units: [Kogus, Explorer], to: Charkhan/air}
    expect: {decision: {offers: {type: defend, label: Hold course, odds: {unharmed: 1/2, destroyed: 1/2}}}}
  - do: defend
    expect: {event: {kind: fleet_attack, hits: 1}, Kogus: {status: dead}}
    cases: [20.71]
