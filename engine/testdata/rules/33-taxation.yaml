title: Taxing Province Two
scenario: campaign
position:
  at: {turn: 2, stage: resource}
  pieces: {Niconi/wild: [Kogus]}
variants:
  - title: full, half and none
    position: {tracks: {imperial: 4}, planets: {Charkhan: {loyalty: neutral}}}
    steps:
      - cases: [33.0, 33.1]
        expect: {decision: {side: imperial, kind: tax, amount: 8, offers: {type: tax, at: Etreg, choice: full, label: 12 points}}}
      - {do: {type: tax, at: Chim, choice: full}, refused: 33.1}
      - {do: {type: tax, at: Etreg, choice: double}, refused: 33.1}
      - do: {type: tax, at: Etreg, choice: full}
        cases: [33.1, 33.2, 33.21]   # 4 saved + 8 + 4
        expect: {Etreg: {loyalty: loyal}, rebel: {galactic: {imperial_points: 16}}}
      - {do: {type: tax, at: Etreg, choice: half}, refused: 33.1}
      - do: {type: tax, at: Pronox, choice: half}
        cases: [33.1, 33.21]         # (6 + 5) / 2, rounded down
        expect: {Pronox: {loyalty: patriotic}, galactic: {imperial_points: 21}}
      - do: {type: tax, at: Charkhan, choice: none}
        cases: [33.1]
        expect: {Charkhan: {loyalty: loyal}, galactic: {imperial_points: 21}}
      - do: {type: tax, at: Quibron, choice: none}
        cases: [33.1]                # Loyal is its S space
        expect: {Quibron: {loyalty: loyal}, decision: {amount: 4}}
  - title: half is rounded on the planet's total (R83)
    steps:
      - do: {type: tax, at: Charkhan, choice: half}
        cases: [33.1]                # (7 + 5) / 2, not 3 + 2
        expect: {galactic: {imperial_points: 6}}
  - title: a planet better than its S space stays there
    position: {planets: {Angoff: {loyalty: loyal}}}
    steps:
      - {do: {type: tax, at: Angoff, choice: none}, cases: [33.1], expect: {Angoff: {loyalty: loyal}}}
  - title: full tax at Unrest is collected, and the planet rebels
    position: {planets: {Angoff: {loyalty: unrest}}}
    steps:
      - do: {type: tax, at: Angoff, choice: full}
        cases: [33.1, 34.3]
        expect: {Angoff: {state: rebellion}, galactic: {imperial_points: 9, rebel_points: 9}, decision: {side: rebel, kind: buy, amount: 9}}
      - do: end
      - {do: {type: shift, at: Quibron}, by: rebel, cases: [33.1], expect: {Quibron: {loyalty: neutral}}}
      - do: end
        expect: {decision: {kind: tax, amount: 7}}
  - title: half tax at Unrest is safe
    position: {planets: {Angoff: {loyalty: unrest}}}
    steps:
      - {do: {type: tax, at: Angoff, choice: half}, cases: [33.1], expect: {Angoff: {state: imperial_control, loyalty: unrest}}}
  - title: only planets that he controls
    position: {planets: {Angoff: {state: rebellion}}, pieces: {Quibron/wild: [Wild 1-0]}}
    steps:
      - {do: {type: tax, at: Angoff, choice: half}, refused: 33.1}
      - {do: {type: tax, at: Quibron, choice: half}, refused: 33.1}
      - {cases: [33.1], expect: {decision: {kind: tax, amount: 6}}}
  - title: Game-Turn 3
    position: {at: {turn: 3}}
    steps: [{cases: [33.0, 33.1], expect: {decision: {kind: tax, amount: 10, offers: {type: tax, at: Chim}}}}]
  - title: Game-Turn 4
    position: {at: {turn: 4}}
    steps: [{cases: [33.1], expect: {decision: {kind: tax, amount: 9, offers: {type: tax, at: Troliso}}}}]
  - title: Game-Turn 5
    position: {at: {turn: 5}}
    steps: [{cases: [33.1], expect: {decision: {kind: tax, amount: 10, offers: {type: tax, at: Trov}}}}]
  - title: Game-Turn 6
    position: {at: {turn: 6}}
    steps: [{cases: [33.1], expect: {decision: {kind: tax, amount: 14, offers: {type: tax, at: Orlog}}}}]
  - title: Game-Turn 7, the rulebook's example
    position: {at: {turn: 7}}
    steps: [{cases: [33.1], expect: {decision: {kind: tax, amount: 8, offers: {type: tax, at: Orning}}}}]
  - title: the capital is lost
    position: {planets: {Orning: {state: rebellion}}}
    steps: [{cases: [33.11], expect: {no_event: tax, decision: {side: rebel}, galactic: {imperial_points: 0}}}]
  - title: Diomas alone is lost (R85)
    position: {planets: {Diomas: {state: rebellion}}}
    steps: [{cases: [33.12], expect: {decision: {kind: tax}}}]
  - title: Orlog alone is lost (R85)
    position: {planets: {Orlog: {state: rebellion}}}
    steps: [{cases: [33.12], expect: {decision: {kind: tax}}}]
  - title: Diomas and Orlog are lost, but secret income arrives (R84)
    position: {planets: {Diomas: {state: rebellion}, Orlog: {state: rebellion}, Fliad: {secret: gem_world}}}
    steps: [{cases: [33.12, 33.14], expect: {no_event: tax, decision: {side: rebel}, galactic: {imperial_points: 5}}}]
  - title: Game-Turn 1 has no tax, income or maintenance
    position: {at: {turn: 1}, planets: {Fliad: {secret: gem_world}}, pieces: {Trov/urban: [Elite Army]}}
    steps:
      - cases: [33.13, 33.38]
        expect: {no_event: [tax, income, maintenance], decision: {side: rebel}, galactic: {imperial_points: 0}, Trov/urban: [Elite Army]}
---
title: The income of secret worlds
scenario: campaign
position:
  at: {turn: 2, stage: resource}
  planets: {Orning: {state: rebellion}}
  pieces: {Niconi/wild: [Kogus]}
variants:
  - title: Gem World
    position: {planets: {Fliad: {secret: gem_world}}}
    steps: [{cases: [33.14], covers: [secret/gem_world#1], expect: {galactic: {imperial_points: 5}}}]
  - title: Slave World
    position: {planets: {Fliad: {secret: slave_world}}}
    steps: [{cases: [33.14], covers: [secret/slave_world#1], expect: {galactic: {imperial_points: 5}}}]
  - title: Industrial World
    position: {planets: {Fliad: {secret: industrial_world, revealed: true}}}
    steps: [{cases: [33.14], covers: [secret/industrial_world#1], expect: {galactic: {imperial_points: 3}}}]
  - title: the Rebel sees one total
    position: {planets: {Fliad: {secret: gem_world}, Kelta: {secret: slave_world}, Aras: {secret: industrial_world}}}
    steps:
      - cases: [31.0, 33.14]
        expect:
          rebel:
            event: {kind: income, points: 13, place: absent, modifiers: {total: 0}}
            no_event: secret
            Fliad: {secret: absent, revealed: false}
  - title: not while he does not control it
    position: {planets: {Fliad: {secret: gem_world}}, pieces: {Fliad/wild: [Wild 1-0]}}
    steps: [{cases: [33.14], expect: {no_event: income, galactic: {imperial_points: 0}}}]
  - title: never again after a rebellion
    position:
      planets:
        Fliad: {secret: gem_world, revealed: true, rebelled: true}
        Kelta: {secret: slave_world, revealed: true, rebelled: true}
        Aras: {secret: industrial_world, revealed: true, rebelled: true}
    steps: [{cases: [33.14], expect: {galactic: {imperial_points: 0}}}]
---
title: The Imperial track's limit bites after the Resource Phase (R86)
scenario: campaign
position:
  at: {turn: 2, stage: resource}
  planets: {Orning: {state: rebellion}, Fliad: {secret: gem_world}}
  pieces: {Niconi/wild: [Kogus]}
  tracks: {imperial: 98}
steps: [{cases: [33.22], expect: {decision: {kind: buy, amount: 103}}}]
variants:
  - title: the excess is lost
    then: [{do: end, cases: [33.22], expect: {galactic: {imperial_points: 99}}}]
  - title: or spent
    then:
      - do: {type: buy, unit_type: Line, at: Orlog/urban}
      - {do: end, cases: [33.22, 33.2], expect: {galactic: {imperial_points: 98}}}
---
title: Maintenance
scenario: campaign
position:
  at: {turn: 2, stage: resource}
  planets:
    Orning: {state: rebellion}
    Chim: {pdb_level: 2, pdb_up: false}
    Trov: {pdb_level: 2, pdb_up: true}
    Jura: {pdb_level: 1, pdb_up: true}
    Rhexia: {state: rebel_control, pdb_level: 2, pdb_up: true}
  pieces:
    Niconi/wild: [Kogus, Wild Elite 4-4]
    Trov/urban: [Elite Army, Line, Suicide Squad]
    Chim/orbit: [Elite Navy, Resolution]
variants:
  - title: two elites and two Level 2 bases, Up or Down
    position: {tracks: {imperial: 10, rebel: 2}}
    steps:
      - cases: [33.3, 33.4]
        expect: {rebel: {event: {kind: maintenance, points: 4}}, decision: {side: imperial, kind: buy, amount: 6}}
      - do: end
        cases: [34.45]
        expect: {decision: {side: rebel, kind: buy, amount: 2}, Rhexia: {pdb_level: 2}, Wild Elite 4-4: 1}
  - title: exactly enough
    position: {tracks: {imperial: 4}}
    steps: [{cases: [33.4, 33.41], expect: {galactic: {imperial_points: 0}, Elite Army: 1, Trov: {pdb_level: 2}, decision: {side: rebel}}}]
  - title: two short
    position: {tracks: {imperial: 2}}
    steps:
      - {cases: [33.41], expect: {decision: {side: imperial, kind: arrears, amount: 2, not_offered: [pass, end]}}}
      - {do: {type: pick, target: Line}, refused: 33.41}
      - {do: {type: pick, at: Jura}, refused: 33.41}
      - {do: {type: pick, at: Rhexia}, refused: 33.41}
      - do: {type: pick, target: Elite Army}
        cases: [33.41]
        expect:
          Trov/urban: [Veteran, Line, Suicide Squad]
          rebel: {no_event: demoted, Veteran: absent, face_down: {Trov/urban: {count: 3}}}
      - do: {type: pick, at: Trov}
        cases: [33.41]
        expect: {Trov: {pdb_level: 1, pdb_up: true}, Chim: {pdb_level: 2}, Elite Navy: 1, galactic: {imperial_points: 0}}
  - title: with no Veteran left, a Line (R87)
    position: {tracks: {imperial: 3}, pieces: {Orlog/orbit: [13 Veteran]}}
    steps:
      - {do: {type: pick, target: Elite Army}, cases: [33.41], expect: {Trov/urban: [2 Line, Suicide Squad]}}
  - title: without Diomas and Orlog nothing is paid or bought
    position: {tracks: {imperial: 50}, planets: {Diomas: {state: rebellion}, Orlog: {state: rebellion}}}
    steps:
      - {cases: [33.35], expect: {decision: {kind: arrears, amount: 4}}}
      - do: accept
      - until: {side: rebel, stage: reinforcement}
        cases: [33.35, 33.41]
        expect: {Veteran: 2, Chim: {pdb_level: 1}, Trov: {pdb_level: 1}, galactic: {imperial_points: 50}}
