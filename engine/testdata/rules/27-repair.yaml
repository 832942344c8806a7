title: A damaged ship is kept, and grounded
scenario: orlog
position:
  at: {side: rebel, stage: character_movement}
  planets: {Orlog: {pdb_level: 1, pdb_up: true}}
  pieces: {Icid/wild: [Odene Hobar]}
variants:
  - title: it finishes its move
    position: {pieces: {Orlog/orbit: [Zina, Galactic Freighter]}}
    dice: [3]   # Evasion 1: Dd
    steps:
      - do: {type: move, units: [Freighter, Zina], to: Orlog/wild}
        cases: [27.0, 27.1, 14.54]
        expect: {Freighter: {place: Orlog/wild, damaged: true, holder: Zina}}
  - title: it does not fly again
    position: {pieces: {Orlog/wild: [Zina: {holds: [{Explorer: {damaged: true}}]}]}}
    steps:
      - {do: {type: move, units: [Explorer, Zina], to: Orlog/urban}, refused: 27.1}
  - title: but troops take it along
    position:
      at: {stage: surface_movement}
      pieces: {Orlog/wild: [Zina: {holds: [{Explorer: {damaged: true}}]}, Wild 2-1]}
    steps:
      - {do: {type: move, units: [Wild 2-1, Explorer, Zina], to: Orlog/urban}, cases: [27.1], expect: {Explorer: {place: Orlog/urban, damaged: true}}}
  - title: the S-XIII returns to the deck when it lands
    position: {planets: {Orlog: {pdb_level: 2}}, pieces: {Orlog/orbit: [Zina: {detected: true}, S-XIII]}}
    dice: [5]   # Evasion 7, three columns left, is the 3 column: Dd
    steps:
      - do: {type: move, units: [S-XIII, Zina], to: Orlog/wild}
        cases: [27.14]
        covers: [S-XIII]
        expect: {S-XIII: absent, Orlog/wild: [Zina], event: {kind: lost, case: 27.14}}
---
title: Repairs
scenario: orlog
position:
  at: {side: rebel, stage: mission_assignment}
  pieces:
    Icid/wild: [Odene Hobar]
    # Navigation and Intelligence: Kogus 3 and 2, Scott 5 and 1, Sontag 0 and 4.
    Orlog/wild:
      - Kogus: {holds: [{Explorer: {damaged: true}}, {Medi-kit: {damaged: true, shown: true}}, {Scanner: {shown: true}}]}
      - Scott Rubel: {holds: [{Star Cruiser: {damaged: true}}, {Scrambler: {damaged: true, shown: true}}]}
      - Sontag
      - Wild Elite 4-4
      - Wild 4-3
variants:
  - title: a ship, on the repairer's Navigation
    dice: [3]
    steps:
      - cases: [27.1, 27.2]
        expect:
          decision:
            offers:
              - {type: repair, item: Explorer, target: Scott, odds: {repaired: 5/6}}
              - {type: repair, item: Explorer, target: Wild Elite 4-4, odds: {repaired: 4/6}}
              - {type: repair, item: Medi-kit, target: Sontag, odds: {repaired: 4/6}}
              - {type: repair, item: Scrambler, target: Kogus, odds: {repaired: 2/6}}
      - {do: {type: repair, item: Scanner, target: Kogus}, refused: 27.0}
      - {do: {type: repair, item: Explorer, target: Odene}, refused: 27.1}
      - {do: {type: repair, item: Explorer, target: Sontag}, refused: 27.1}
      - {do: {type: repair, item: Explorer, target: Wild 4-3}, refused: 27.1}
      - {do: {type: repair, item: Medi-kit, target: Odene}, refused: 27.2}
      - {do: {type: repair, item: Medi-kit, target: Wild Elite 4-4}, refused: 27.2}
      - {do: {type: use, item: Scrambler, number: 3}, refused: 27.2}
      - {do: {type: repair, item: Explorer, target: Kogus}, cases: [27.0, 27.1], expect: {Explorer: {damaged: false}}}
      - {do: {type: repair, item: Medi-kit, target: Kogus}, refused: 27.11}
      - {do: {type: assign, mission: diplomacy, group: [Kogus]}, cases: [27.13], expect: {Kogus: {group: 1}}}
      - {do: {type: repair, item: Star Cruiser, target: Scott}, refused: 27.11}
  - title: a failure waits for the next turn
    scenario: campaign
    dice: [4, 1]
    steps:
      - {do: {type: repair, item: Explorer, target: Kogus}, cases: [27.1], expect: {Explorer: {damaged: true}}}
      - {do: {type: repair, item: Explorer, target: Scott}, refused: 27.12}
      - until: {turn: 1, player_turn: 2, side: rebel, stage: mission_assignment}
      - {do: {type: repair, item: Explorer, target: Kogus}, cases: [27.11, 27.12], expect: {Explorer: {damaged: false}}}
  - title: possessions, on Intelligence
    dice: [4, 3]
    steps:
      - {do: {type: repair, item: Medi-kit, target: Sontag}, cases: [27.2], expect: {Medi-kit: {damaged: false}, event: {kind: repair, case: 27.2}}}
      - {do: {type: repair, item: Scrambler, target: Kogus}, cases: [27.2], expect: {Scrambler: {damaged: true}}}
  - title: an elite unit has one attempt too
    dice: [4]
    steps:
      - {do: {type: repair, item: Explorer, target: Wild Elite 4-4}, cases: [27.1], expect: {Explorer: {damaged: false}}}
      - {do: {type: repair, item: Star Cruiser, target: Wild Elite 4-4}, refused: 27.11}
  - title: an Imperial elite uses its space strength, and is shown only for the attempt
    position:
      at: {side: imperial}
      pieces: {Orlog/urban: [Gelba: {holds: [{Imperial Spaceship: {damaged: true}}]}, Elite Army]}
    dice: [5]
    steps:
      - {do: {type: repair, item: Explorer, target: Gelba}, refused: 27.0}
      - do: {type: repair, item: Imperial Spaceship, target: Elite Army}
        cases: [27.1]
        expect:
          rebel: {event: {kind: repair, needs: 4, result: failed, worker: [Elite Army]}, face_down: {Orlog/urban: {count: 1, shown: absent}}}
  - title: in orbit a character repairs but an elite does not, and nobody repairs the S-XIII
    position:
      pieces:
        Orlog/wild: null
        Orlog/orbit: [Kogus: {holds: [{Explorer: {damaged: true}}]}, Wild Elite 4-4]
        Icid/orbit: [Yarro Latac: {holds: [{S-XIII: {damaged: true}}]}]
    dice: [1]
    steps:
      - {do: {type: repair, item: S-XIII, target: Yarro}, refused: 27.14}
      - {do: {type: repair, item: Explorer, target: Wild Elite 4-4}, refused: 27.1}
      - {do: {type: repair, item: Explorer, target: Kogus}, cases: [27.1, 27.14], expect: {Explorer: {damaged: false}, S-XIII: {damaged: true}}}
  - title: Yarro Latac repairs all in his stack with no roll, and nothing else
    position:
      pieces:
        Orlog/urban: [Yarro Latac, Zina: {holds: [{Sloop: {damaged: true}}, {Norrocks: {damaged: true}}]}, Rayner: {holds: [{Courier: {damaged: true}}]}]
    steps:
      - cases: [27.3]
        covers: [Yarro Latac#1]
        expect: {Sloop: {damaged: false}, Courier: {damaged: false}, Norrocks: {damaged: false}, Explorer: {damaged: true}, imperial: {Norrocks: absent}}
      - {do: {type: assign, mission: diplomacy, group: [Yarro]}, cases: [27.13], expect: {Yarro: {group: 1}}}
  - title: but not in the Imperial turn
    position:
      at: {side: imperial}
      pieces: {Orlog/urban: [Gelba, Yarro Latac: {holds: [{Sloop: {damaged: true}}]}]}
    steps:
      - {cases: [27.3], expect: {Sloop: {damaged: true}, phasing: imperial}}
