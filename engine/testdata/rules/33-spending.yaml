title: Imperial spending when Province Two is due
scenario: campaign
# One planet of the province is left to tax.
position:
  at: {turn: 2, stage: resource}
  planets: {Cieson: &lost {state: rebellion}, Etreg: *lost, Quibron: *lost, Angoff: *lost, Charkhan: *lost, Pronox: *lost, Lysenda: *lost}
  pieces: {Niconi/wild: [Kogus]}
  tracks: {imperial: 90}
steps: [{do: {type: tax, at: Orning, choice: none}}]
variants:
  - title: prices, and what the Rebel sees
    then:
      - do: {type: buy, unit_type: Militia, at: Orning/wild}
        cases: [33.3, 33.31, 33.32]
        expect: {decision: {amount: 89}, rebel: {Orning/wild: [Militia]}}
      - do: {type: buy, unit_type: Veteran, at: Orning/orbit}
        cases: [33.31, 33.32]
        expect:
          decision: {amount: 82}
          rebel: &blind
            Veteran: absent
            face_down: {Orning/orbit: {count: 1, shown: absent}}
            event: {kind: bought, pieces: [unknown]}
            galactic: {imperial_points: 90}   # a running total would give each price away
          spectator: *blind
      - {do: {type: buy, unit_type: Patrol, at: Diomas/wild}, cases: [33.31, 33.32], expect: {decision: {amount: 79}}}
      - {do: {type: buy, unit_type: Line, at: Orlog/orbit}, cases: [33.31, 33.32], expect: {decision: {amount: 74}}}
      - {do: {type: buy, unit_type: Line, at: Chim/urban}, refused: 33.32}
      - {do: {type: buy, unit_type: Line, at: Jura/urban}, refused: 33.32}
      - {do: end, cases: [33.2, 33.3], expect: {rebel: {event: {kind: spent, points: 16}, galactic: {imperial_points: 74}}}}
  - title: no more than he has
    position: {tracks: {imperial: 5}}
    then:
      - {do: {type: buy, unit_type: Veteran, at: Orlog/urban}, refused: 33.3}
      - {do: {type: buy, unit_type: Line, at: Orlog/urban}, cases: [33.3], expect: {decision: {side: imperial, kind: buy, amount: 0}}}
  - title: defence bases
    then:
      - {do: {type: upgrade, at: Orning}, cases: [33.31, 33.33], expect: {Orning: {pdb_level: 1, pdb_up: false}, decision: {amount: 87}}}
      - {do: {type: upgrade, at: Orning}, refused: 19.22}
      - {do: {type: upgrade, at: Jura}, cases: [33.33], expect: {Jura: {pdb_level: 1}}}
      - {do: {type: upgrade, at: Chim}, refused: 33.33}
      - {do: {type: put_up, at: Tamset}, cases: [33.31, 33.33], expect: {Tamset: {pdb_up: true}, decision: {amount: 83}}}
      - {do: {type: put_up, at: Angoff}, refused: 33.3}
  - title: a province without its capital
    position: {planets: {Chim: {state: rebellion}}}
    then:
      - {do: {type: put_up, at: Tamset}, refused: 33.34}
      - {do: {type: put_up, at: Heliax}, cases: [33.34], expect: {Heliax: {pdb_up: true}}}
  - title: Orlog without Diomas
    position: {planets: {Diomas: {state: rebellion}}}
    then:
      - {do: {type: buy, unit_type: Line, at: Diomas/urban}, refused: 33.32}
      - {do: {type: put_up, at: Orlog}, refused: 33.34}
      - {do: {type: upgrade, at: Jura}, refused: 33.34}
      - {do: {type: buy, unit_type: Line, at: Orlog/urban}, cases: [33.34, 33.35], expect: {Orlog/urban: [Line]}}
  - title: Atrocity units
    then:
      - {do: {type: buy, unit_type: Resolution, at: Orning/orbit}, refused: 33.36}
      - {do: {type: buy, unit_type: Resolution, at: Orlog/urban}, refused: 33.36}
      - do: {type: buy, unit_type: Resolution, at: Diomas/orbit}
        cases: [33.36, 36.1]
        expect: {decision: {amount: 75}, rebel: {Resolution: absent, face_down: {Diomas/orbit: {count: 1}}}}
      - {do: {type: buy, unit_type: Peacemaker, at: Orlog/orbit}, refused: 33.37}
  - title: the Planet Stabilizer
    then: [{do: {type: buy, unit_type: Planet Stabilizer, at: Orlog/orbit}, cases: [33.36, 36.1], expect: {decision: {amount: 65}}}]
  - title: two elites and one Suicide Squad
    then:
      - do: {type: buy, unit_type: Elite Army, at: Orlog/urban}
      - do: {type: buy, unit_type: Elite Navy, at: Orlog/orbit}
      - {do: {type: buy, unit_type: Elite Army, at: Orlog/urban}, refused: 33.37}
      - {do: {type: buy, unit_type: Suicide Squad, at: Orlog/urban}, cases: [33.37], expect: {decision: {amount: 61}}}   # 9 + 10 + 10
      - {do: {type: buy, unit_type: Suicide Squad, at: Orlog/urban}, refused: 33.37}
  - title: the counter mix
    position: {pieces: {Trov/orbit: [Resolution]}}
    then:
      - {do: {type: buy, unit_type: Resolution, at: Orlog/orbit}, refused: 19.0}
      - {cases: [33.37, 36.1], expect: {decision: {offers: {type: buy, unit_type: Peacemaker}, not_offered: {type: buy, unit_type: Resolution}}}}
  - title: a recruit shortage
    position: {event: 103, tracks: {rebel: 5}, base: Adrax, planets: {Rhexia: {state: rebel_control}}}
    then:
      - {do: {type: buy, unit_type: Militia, at: Orlog/urban}, refused: {case: 32.0, text: no recruits}, covers: [galactic_event/103]}
      - {do: {type: put_up, at: Orlog}, expect: {Orlog: {pdb_up: true}}}
      - do: end
      - {do: {type: buy, unit_type: Wild 1-0, at: Adrax/wild}, expect: {Adrax/wild: [Wild 1-0]}}
  - title: a shortage of parts
    position: {event: 122, tracks: {rebel: 5}, base: Adrax}
    then:
      - {do: {type: put_up, at: Orlog}, refused: {case: 32.0, text: no parts}, covers: [galactic_event/122]}
      - {do: {type: upgrade, at: Orlog}, refused: 32.0}
      - {do: {type: buy, unit_type: Militia, at: Orlog/urban}, expect: {Orlog/urban: [Militia]}}
      - do: end
      - {do: {type: put_up, at: Angoff}, expect: {Angoff: {pdb_up: true}}}
---
title: Nothing is spent in the province that is due if its capital is lost
scenario: campaign
position:
  at: {turn: 2, stage: resource}
  planets: {Orning: {state: rebellion}}
  tracks: {imperial: 20}
steps:
  - {do: {type: upgrade, at: Etreg}, refused: 33.34}
  - {do: {type: put_up, at: Etreg}, refused: 33.34}
  - {cases: [33.34], expect: {decision: {kind: buy, not_offered: {type: buy, at: Orning/wild}}}}
