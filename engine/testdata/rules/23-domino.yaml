title: Two spaces of Diplomacy
# Charkhan has Yesters in its air environ, as have Angoff, Pronox and their home, Cieson. Wild cards 72 and 82 have a D.
scenario: backdoor
position:
  at: {side: rebel, stage: mission_assignment}
  planets:
    Charkhan: {loyalty: neutral}
    Quibron: {loyalty: neutral}
    Angoff: {state: imperial_control, loyalty: neutral}
  pieces: {Charkhan/wild: [Tourag], Etreg/wild: [Odene]}
cards: {action: [72, 82]}
steps:
  - do: {type: assign, mission: diplomacy, group: [Tourag]}
  - do: draw
variants:
  - title: shift one planet of the system and one of the race, never its home
    then:
      - do: draw
        cases: [23.0, 23.1, 23.42, 23.46]
        expect:
          decision: {side: rebel, kind: domino, case: 23.1, offers: [{type: shift, at: Quibron}, {type: shift, at: Angoff}, {type: shift, at: Pronox}, end], not_offered: [{type: shift, at: Cieson}, {type: shift, at: Lysenda}, {type: shift, at: Charkhan}]}
      - do: {type: shift, at: Quibron}
        cases: [23.0]
        expect: {Quibron: {loyalty: dissent}}
      - do: {type: shift, at: Quibron}
        refused: 23.43
      - do: {type: shift, at: Pronox}
        cases: [23.1]
        expect: {Pronox: {loyalty: neutral}, Angoff: {loyalty: neutral}, decision: {kind: missions}}
  - title: a planet that is both counts as either
    then:
      - do: draw
      - do: {type: shift, at: Angoff}
        cases: [23.1]
        expect: {decision: {kind: domino, offers: [{type: shift, at: Quibron}, {type: shift, at: Pronox}]}}
      - do: {type: shift, at: Quibron}
        cases: [23.1]
        expect: {decision: {kind: missions}}
  - title: each shift is optional
    then:
      - do: draw
      - do: end
        cases: [23.0]
        expect: {Quibron: {loyalty: neutral}, Pronox: {loyalty: loyal}}
  - title: one space sparks nothing
    cards: {action: [72]}
    then:
      - do: {type: complete, mission: diplomacy}
        cases: [23.1]
        expect: {Charkhan: {loyalty: dissent}, decision: {kind: missions}}
  - title: nor do two letters that move one space (R73)
    position: {planets: {Charkhan: {loyalty: dissent}}}
    then:
      - do: draw
        cases: [23.1]
        expect: {Charkhan: {loyalty: unrest}, decision: {kind: missions}}
  - title: the Rebel shifts no Patriotic planet, and none into rebellion
    position:
      planets: {Quibron: {loyalty: unrest}, Pronox: {loyalty: patriotic}, Angoff: {loyalty: dissent}}
    then:
      - do: draw
        cases: [23.1]
        expect:
          decision: {kind: domino, offers: {type: shift, at: Angoff}, not_offered: [{type: shift, at: Quibron}, {type: shift, at: Pronox}]}
  - title: the Star System Game has no Domino Effect
    scenario: egrix
    position:
      pieces: {Etreg/wild: null, Quibron/wild: [Odene]}
    then:
      - do: draw
        cases: [23.0]
        expect: {Charkhan: {loyalty: unrest}, decision: {kind: missions}}
---
title: The Empire's Domino Effects
scenario: backdoor
position:
  at: {side: imperial, stage: mission_assignment}
  planets: {Charkhan: {loyalty: dissent}, Quibron: {loyalty: dissent}, Pronox: {loyalty: neutral}}
  pieces: {Charkhan/wild: [Saytar], Etreg/wild: [Barca]}
variants:
  - title: Diplomacy reaches no planet at Dissent or in revolt
    cards: {action: [72, 82]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Saytar]}
      - do: draw
      - do: draw
        cases: [23.1]
        expect:
          decision: {side: imperial, kind: domino, not_offered: [{type: shift, at: Quibron}, {type: shift, at: Angoff}]}
      - do: {type: shift, at: Pronox}
        cases: [23.1]
        expect: {Pronox: {loyalty: loyal}}
  - title: a stopped rebellion reaches Dissent, but not Unrest or a revolt
    position:
      planets: {Charkhan: {state: rebellion, loyalty: unrest}, Pronox: {loyalty: unrest}}
    cards: {action: [89, 92]}
    steps:
      - do: {type: assign, mission: stop_rebellion, group: [Saytar]}
      - do: draw
        cases: [23.2]
        expect:
          decision: {side: imperial, kind: domino, case: 23.2, not_offered: [{type: shift, at: Pronox}, {type: shift, at: Angoff}]}
      - do: {type: shift, at: Quibron}
        cases: [23.2]
        expect: {Quibron: {loyalty: neutral}}
  - title: a Coup sparks it too, and regaining control does not
    position:
      planets: {Angoff: {state: rebellion_stopped}, Quibron: {loyalty: neutral}}
      pieces: {Angoff/urban: [Gelba, Militia]}
    cards: {action: [77, 89]}
    steps:
      - cases: [23.3]
        expect: {Angoff: {state: imperial_control}, decision: {kind: missions}}
      - do: {type: assign, mission: coup, group: [Gelba]}
      - do: draw
      - do: draw
      - do: {type: complete, mission: coup}
        cases: [23.1]
        expect: {decision: {kind: domino, place: Angoff, offers: {type: shift, at: Quibron}}}
---
title: Domino Effects in Province One
# Rhones: Magro, Adare, Jura, Diomas, Liomax, Orlog. Saurians: Kalgar, Mitrith, Jura, Icid. Kayns: Mimulus (home), Kalgar.
scenario: orlog
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Diomas: {loyalty: neutral}, Orlog: {loyalty: neutral}}
  pieces: {Fliad/wild: [Odene]}
variants:
  - title: a rebellion shifts the whole system and two planets of the race
    position:
      planets: {Liomax: {state: rebellion_stopped}}
      pieces: {Liomax/wild: [Tourag]}
    cards: {action: [89]}
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: draw
        cases: [23.2, 23.45]
        expect:
          decision: {kind: domino, case: 23.2, not_offered: [{type: shift, at: Orlog}, {type: shift, at: Diomas}, {type: shift, at: Kalgar}]}
      - do: {type: shift, at: Magro}
      - do: {type: shift, at: Adare}
      - do: {type: shift, at: Jura}
        refused: 23.2
      - do: {type: shift, at: Icid}
        cases: [23.2]
        expect: {Magro: {loyalty: neutral}, Adare: {loyalty: dissent}, Icid: {loyalty: neutral}}
  - title: each of two races has its own share
    position:
      planets: {Jura: {loyalty: neutral}}
      pieces: {Jura/urban: [Tourag]}
    cards: {action: [73, 94]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: draw
      - do: draw
      - do: {type: shift, at: Magro}
        cases: [23.43]
        expect: {decision: {kind: domino, offers: {type: shift, at: Icid}, not_offered: {type: shift, at: Adare}}}
      - do: {type: shift, at: Icid}
        cases: [23.43]
        expect: {decision: {kind: missions}}
  - title: a capital sparks the ordinary effect, which may reach the Throne
    position: {pieces: {Diomas/wild: [Tourag]}}
    cards: {action: [72, 82]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: draw
      - do: draw
      - do: {type: shift, at: Orlog}
        cases: [23.44, 23.45]
        expect:
          Orlog: {loyalty: dissent}
          decision: {kind: domino, offers: {type: shift, at: Jura}, not_offered: {type: shift, at: Magro}}
  - title: a home planet is reached as a neighbour, and all the system follows a rebellion
    position:
      planets: {Magro: {state: rebellion_stopped}}
      pieces: {Magro/urban: [Tourag]}
    cards: {action: [80]}
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: draw
      - do: {type: shift, at: Adare}
      - do: {type: shift, at: Jura}
      - do: {type: shift, at: Fliad}
      - do: {type: shift, at: Mimulus}
        cases: [23.2, 23.46]
        expect: {Mimulus: {loyalty: neutral}, Fliad: {loyalty: dissent}}
  - title: a planet sparks again and again
    position:
      pieces: {Liomax/wild: [Tourag, Kogus]}
      planets: {Liomax: {state: rebellion_stopped, loyalty: neutral}}
    cards: {action: [72, 82, 89]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: assign, mission: start_rebellion, group: [Kogus]}
      - do: {type: draw, number: 1}
      - do: {type: draw, number: 1}
      - do: {type: shift, at: Magro}
      - do: end
      - do: {type: draw, number: 1}
      # Card 82 was popular fervor, so there are points to decline (15.49).
      - do: end
      - do: {type: shift, at: Magro}
        cases: [23.41]
        expect: {Magro: {loyalty: dissent}}
---
title: A home planet moves its whole race
scenario: backdoor
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Angoff: {state: imperial_control, loyalty: neutral}}
  pieces: {Cieson/air: [Tourag], Etreg/wild: [Odene]}
cards: {action: [75, 96]}
steps:
  - do: {type: assign, mission: diplomacy, group: [Tourag]}
  - do: draw
  - do: draw
  - do: {type: shift, at: Angoff}
  - do: {type: shift, at: Charkhan}
  - do: {type: shift, at: Pronox}
  - do: {type: shift, at: Etreg}
    cases: [23.1]
    expect:
      Angoff: {loyalty: dissent}
      Charkhan: {loyalty: unrest}
      Pronox: {loyalty: neutral}
      Etreg: {loyalty: dissent}
---
title: A home planet in the Galactic Game
# Unarpha is the Saurians' home. Squamot and Kelta share its province; Quibron, Jura and Icid do not. Suti is its neighbour.
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Jura: {loyalty: loyal}, Icid: {loyalty: loyal}}
  pieces: {Unarpha/urban: [Tourag]}
variants:
  - title: Diplomacy reaches one planet outside the province
    cards: {action: [73, 94]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: draw
      - do: draw
      - do: {type: shift, at: Jura}
        cases: [23.1]
        expect:
          decision: {kind: domino, offers: [{type: shift, at: Squamot}, {type: shift, at: Kelta}, {type: shift, at: Suti}], not_offered: {type: shift, at: Icid}}
  - title: a rebellion two
    position: {planets: {Unarpha: {state: rebellion_stopped}}}
    cards: {action: [80]}
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: draw
      - do: {type: shift, at: Jura}
      - do: {type: shift, at: Icid}
        cases: [23.2]
        expect: {decision: {kind: domino, offers: {type: shift, at: Kelta}, not_offered: {type: shift, at: Quibron}}}
  - title: Rebel Control all
    position:
      at: {side: imperial, stage: turn_end}
      planets: {Unarpha: {state: rebellion, pdb_up: true}}
    steps:
      - do: {type: shift, at: Jura}
      - do: {type: shift, at: Icid}
      - do: {type: shift, at: Quibron}
        cases: [23.3]
        expect: {Quibron: {loyalty: neutral}}
---
title: Rebel Control
scenario: backdoor
position:
  at: {side: imperial, stage: turn_end}
  planets: {Charkhan: {state: rebellion}, Angoff: {state: imperial_control, loyalty: dissent}}
  pieces: {Etreg/wild: [Odene]}
variants:
  - title: a planet at Unrest rebels afterwards, with its own effect
    steps:
      - cases: [23.3]
        expect:
          decision: {side: rebel, kind: domino, case: 23.3, offers: {type: shift, at: Quibron, label: rebellion}}
      - do: {type: shift, at: Quibron}
        cases: [23.47]
        expect: {Quibron: {state: imperial_control}}
      - do: {type: shift, at: Pronox}
      - do: end
        cases: [23.3, 23.47]
        expect:
          Quibron: {state: rebellion}
          Pronox: {loyalty: neutral}
          decision: {kind: buy, place: Quibron/wild, amount: 6}
      - do: end
        cases: [23.47]
        expect: {decision: {kind: domino, case: 23.2, place: Quibron}}
      # The new rebellion waits for the next check (R75).
      - do: {type: shift, at: Angoff}
        cases: [23.47]
        expect: {Angoff: {loyalty: unrest}, Quibron: {state: rebellion}, turn: 2}
  - title: the second effect may move a planet again
    position: {planets: {Angoff: {loyalty: neutral}}}
    steps:
      - do: {type: shift, at: Quibron}
      - do: {type: shift, at: Angoff}
      - do: end
      - do: end
      - do: {type: shift, at: Angoff}
        cases: [23.47]
        expect: {Angoff: {loyalty: unrest}}
  - title: a planet moved to Unrest does not also rebel (R74)
    position: {planets: {Pronox: {loyalty: patriotic}}}
    steps:
      - do: {type: shift, at: Angoff}
        cases: [23.3]
        expect: {decision: {kind: domino, not_offered: [{type: shift, at: Angoff}, {type: shift, at: Pronox}]}}
      - do: end
        cases: [23.3]
        expect: {Angoff: {loyalty: unrest, state: imperial_control}}
  - title: two planets are converted together, and spark in the Rebel's order (R75)
    position: {planets: {Cieson: {state: rebellion}}}
    steps:
      - cases: [23.3]
        expect:
          Cieson: {state: rebel_control}
          Charkhan: {state: rebel_control}
          decision: {side: rebel, kind: order_dominoes}
      - do: {type: pick, at: Charkhan}
        cases: [23.3]
        expect: {decision: {kind: domino, place: Charkhan}}
      - do: end
        cases: [23.3]
        expect: {decision: {kind: domino, place: Cieson}}
  - title: a planet that began Rebel-controlled sparks nothing
    position:
      planets: {Charkhan: {state: imperial_control}, Angoff: {state: rebel_control, loyalty: unrest}}
    steps:
      - cases: [23.3]
        expect: {turn: 2}
