title: Setting up the campaign
scenario: campaign
seed: 7
steps:
  - cases: [38.0, 38.11, 38.12, 38.14, 38.15, 38.16, 31.1]
    covers: [scenario/campaign#1]
    expect:
      decision: {side: imperial, kind: order_assignments, amount: 14}
      galactic: {rebel_points: 0, imperial_points: 0}
      Orlog: {loyalty: patriotic, controller: imperial, pdb_level: 0, pdb_up: false, secret: absent}
      Rhexia: {loyalty: dissent, state: imperial_control, pdb_level: 0, pdb_up: false}
      Ownex: {loyalty: neutral, state: imperial_control}
      imperial:
        {Fliad: &dealt {secret: present, revealed: false}, Tiglyf: *dealt, Mitrith: *dealt, Etreg: *dealt, Quibron: *dealt, Angoff: *dealt,
         Tamset: *dealt, Squamot: *dealt, Midest: *dealt, Kelta: *dealt, Tartio: *dealt, Liatris: *dealt, Aras: *dealt, Capilax: *dealt,
         Scythia: *dealt, Anell: *dealt}
      rebel: {Fliad: {secret: absent}, Anell: {secret: absent}}
      spectator: {Fliad: {secret: absent}}
  - {do: {type: order, cards: [127, 128]}, refused: 35.1}
  - do: {type: order, cards: [140, 139, 138, 137, 136, 135, 134, 133, 132, 131, 130, 129, 128, 127]}
    cases: [35.1, 38.16, 38.17]
    expect:
      imperial: {galactic: {upcoming: [140, 139, 138, 137, 136, 135, 134, 133, 132, 131, 130, 129, 128, 127]}}
      rebel: {galactic: {upcoming: absent}}
      decision: {side: rebel, kind: hide_base, offers: {type: pick, at: Barak}}
  - {do: {type: pick, at: Angoff}, refused: 34.1}    # it has a secret
  - {do: {type: pick, at: Mrane}, refused: 34.1}     # a race's home
  - {do: {type: pick, at: Jura}, refused: 34.1}      # in a capital's system
  - do: {type: pick, at: Adrax}
    cases: [34.1, 38.17, 38.2]
    covers: [scenario/campaign#2]
    expect:
      rebel: {galactic: {base: Adrax}}
      imperial: {galactic: {base: absent}, event: {kind: base_hidden, place: absent}}
      decision: {side: imperial, kind: buy, amount: 70}
variants:
  - title: units in Province One
    then:
      - {do: {type: buy, unit_type: Line, at: Chim/urban}, refused: 38.21}
      - {do: {type: buy, unit_type: Suicide Squad, at: Orlog/urban}, refused: 38.24}
      - {do: {type: buy, unit_type: Resolution, at: Orlog/orbit}, refused: 38.24}
      - do: {type: buy, unit_type: Elite Navy, at: Orlog/orbit}
        cases: [38.25]
        expect: {decision: {amount: 60}, rebel: {Elite Navy: absent, face_down: {Orlog/orbit: {count: 1}}}}
      - do: {type: buy, unit_type: Elite Navy, at: Orlog/orbit}
      - {do: {type: buy, unit_type: Elite Army, at: Orlog/urban}, refused: 38.23}
      - {do: end, refused: 38.25}
      - &veteran {do: {type: buy, unit_type: Veteran, at: Orlog/orbit}}
      - *veteran
      - *veteran
      - *veteran
      - *veteran
      - {do: {type: buy, unit_type: Patrol, at: Orlog/orbit}, refused: 38.25}   # 15 left, and 13 bare planets
      - {do: {type: buy, unit_type: Patrol, at: Icid/orbit}, cases: [38.25], expect: {decision: {amount: 12}}}
  - title: defence bases in Province One
    then:
      - {do: {type: put_up, at: Chim}, refused: 38.21}
      - {do: {type: upgrade, at: Orlog}, refused: 38.26}
      - {do: {type: put_up, at: Orlog}, cases: [38.26], expect: {decision: {amount: 69}}}
      - {do: {type: upgrade, at: Orlog}, cases: [38.26], expect: {decision: {amount: 66}}}
      - {do: {type: upgrade, at: Orlog}, cases: [38.26], expect: {decision: {amount: 63}, Orlog: {pdb_level: 2, pdb_up: true}}}
      - do: {type: put_up, at: Diomas}
      - do: {type: upgrade, at: Diomas}
      - do: {type: upgrade, at: Diomas}
      - do: {type: put_up, at: Jura}
      - do: {type: upgrade, at: Jura}
      - do: {type: upgrade, at: Jura}
      - do: {type: put_up, at: Icid}
      - do: {type: upgrade, at: Icid}
      - do: {type: upgrade, at: Icid}
      - do: {type: put_up, at: Magro}
      - do: {type: upgrade, at: Magro}
      - do: {type: upgrade, at: Magro}
      - {do: {type: put_up, at: Adare}, refused: 38.22}   # 35 spent
  - title: an outer province
    then:
      - do: accept
        cases: [38.2, 38.21]
        expect: {decision: {amount: 35, prompt: Province 2}}
      - do: {type: buy, unit_type: Elite Army, at: Orning/wild}
      - {do: {type: buy, unit_type: Elite Army, at: Orning/wild}, refused: 38.23}
      - do: {type: put_up, at: Orning}
      - do: {type: upgrade, at: Orning}
      - do: {type: upgrade, at: Orning}
      - do: {type: put_up, at: Etreg}
      - do: {type: upgrade, at: Etreg}
      - do: {type: upgrade, at: Etreg}
      - do: {type: put_up, at: Cieson}
      - do: {type: put_up, at: Quibron}
      - do: {type: put_up, at: Angoff}
      - {do: {type: put_up, at: Pronox}, refused: 38.22}   # 17 spent
  - title: Barca joins a stack even if none can fly
    then:
      - do: {type: buy, unit_type: Militia, at: Mimulus/wild}
      - do: {type: buy, unit_type: Militia, at: Magro/urban}
      - do: {type: buy, unit_type: Militia, at: Fliad/wild}
      - do: {type: buy, unit_type: Militia, at: Kalgar/subterranean}
      - do: {type: buy, unit_type: Militia, at: Bajukai/urban}
      - do: {type: buy, unit_type: Militia, at: Tiglyf/urban}
      - do: {type: buy, unit_type: Militia, at: Ownex/subterranean}
      - do: {type: buy, unit_type: Militia, at: Adare/urban}
      - do: {type: buy, unit_type: Militia, at: Mitrith/wild}
      - do: {type: buy, unit_type: Militia, at: Jura/urban}
      - do: {type: buy, unit_type: Militia, at: Diomas/urban}
      - do: {type: buy, unit_type: Militia, at: Liomax/wild}
      - do: {type: buy, unit_type: Militia, at: Orlog/urban}
      - do: {type: buy, unit_type: Militia, at: Icid/wild}
      - {do: end, cases: [38.2], expect: {decision: {amount: 35}, galactic: {imperial_points: 0}}}   # R91
      - do: accept
      - do: accept
      - do: accept
      - do: accept
      - {do: {type: place, units: [Barca], to: Orlog/wild}, refused: 38.3}
      - expect: {decision: {kind: place, options: 16}}   # the 14 stacks, and the two ways to accept a suggestion
      - {do: {type: place, units: [Barca], to: Icid/wild}, cases: [38.3], expect: {Barca: {place: Icid/wild}}}
  - title: characters, and the first Game-Turn
    cards:
      character: [Sontag, Mareg, Agan Rafa, Frun Sentel, Ran Jayma, Scott Rubel, Yarro Latac, Sidir Ganang]
      possession: [Scanner, Scrambler, Helian Drug]
      event: [110]
    then:
      - do: {type: buy, unit_type: Elite Navy, at: Jura/orbit}
      - do: {type: buy, unit_type: Veteran, at: Icid/orbit}
      - do: {type: buy, unit_type: Patrol, at: Icid/orbit}
      - do: {type: buy, unit_type: Militia, at: Mimulus/wild}
      - do: {type: buy, unit_type: Militia, at: Magro/urban}
      - do: {type: buy, unit_type: Militia, at: Fliad/wild}
      - do: {type: buy, unit_type: Militia, at: Kalgar/subterranean}
      - do: {type: buy, unit_type: Militia, at: Bajukai/urban}
      - do: {type: buy, unit_type: Militia, at: Tiglyf/urban}
      - do: {type: buy, unit_type: Militia, at: Ownex/subterranean}
      - do: {type: buy, unit_type: Militia, at: Adare/urban}
      - do: {type: buy, unit_type: Militia, at: Mitrith/wild}
      - do: {type: buy, unit_type: Militia, at: Jura/urban}
      - do: {type: buy, unit_type: Militia, at: Diomas/urban}
      - do: {type: buy, unit_type: Militia, at: Liomax/wild}
      - do: {type: buy, unit_type: Militia, at: Orlog/urban}
      - do: {type: buy, unit_type: Militia, at: Icid/wild}
      - do: end
      - do: accept
      - do: accept
      - do: accept
      - do: accept
      - {do: {type: place, units: [Barca], to: Jura/orbit}, refused: 38.3}   # 5, against 6 at Icid
      - do: {type: place, units: [Barca], to: Icid/orbit}
        cases: [38.3]
        covers: [scenario/campaign#3]
        expect:
          Thysa Kymbo: {place: Orlog/urban}
          Coreguya: {place: Orlog/urban}
          Dermond: {place: Diomas/urban}
          Jon Kidu: {place: Chim/urban}
          Gelba: {place: Trov/urban}
          Barca: {place: Icid/orbit, military: true}
      - {do: {type: place, to: Fliad/wild}, refused: 38.3}
      - {do: {type: place, to: Pronox/urban}, refused: 38.3}
      - do: {type: place, to: Cieson/air}
      - {do: {type: place, to: Angoff/urban}, refused: 38.3}
      - {do: {type: place, to: Fliad/wild}, refused: 38.3}
      - do: {type: place, to: Kelta/wild}
      - {do: {type: place, to: Mrane/liquid}, refused: 38.3}
      - {do: {type: place, to: Fliad/wild}, refused: 38.3}
      - do: {type: place, to: Ayod/subterranean}
      - {do: {type: place, to: Tartio/urban}, refused: 38.3}
      - {do: {type: place, to: Fliad/wild}, refused: 38.3}
      - do: {type: place, to: Anell/air}
        cases: [38.3]
        expect:
          Redjac: {place: Cieson/air, holds: [Redjac's Spaceship]}
          Jin Voles: {place: Kelta/wild, holds: [Imperial Spaceship]}
          Vans: {place: Ayod/subterranean, holds: [Imperial Spaceship]}
          Els Taroff: {place: Anell/air, holds: [Imperial Spaceship]}
          Saytar: absent
          Telmen: absent
      - {do: {type: give, item: Scanner, target: Sontag}, cases: [38.41], expect: {Sontag: {holds: [Scanner]}, imperial: {Scanner: absent}}}
      - do: {type: give, item: Star Cruiser, target: Rayner}
      - {do: {type: give, item: Scrambler, target: Sontag}, refused: 14.11}
      - do: {type: give, item: Scrambler, target: Kogus}
      - do: {type: give, item: Helian Drug, target: Tourag}
        cases: [38.4, 38.41, 38.43]   # he knows all four groups before he places any
        covers: [scenario/campaign#4]
        expect: {decision: {side: rebel, kind: place}, Ran Jayma: {group: 2}, Zina Adora: {group: 3}, Sidir Ganang: {group: 4}}
      - {do: {type: place, to: Adare/urban}, refused: 38.43}
      - {do: {type: place, to: Orning/wild}, refused: 38.43}
      - {do: {type: place, to: Cieson/air}, refused: 38.43}
      - {do: {type: place, to: Angoff/urban}, refused: 38.43}
      - {do: {type: place, to: Pronox/orbit}, refused: 38.43}
      - do: {type: place, to: Pronox/air}
      - {do: {type: place, to: Lysenda/wild}, refused: 38.43}
      - {do: {type: place, to: Adare/urban}, refused: 38.43}
      - {do: {type: place, to: Chim/wild}, refused: 38.43}
      - {do: {type: place, to: Mrane/liquid}, refused: 38.43}
      - {do: {type: place, to: Kelta/wild}, refused: 38.43}
      - do: {type: place, to: Suti/wild}
      - {do: {type: place, to: Tsipa/wild}, refused: 38.43}
      - {do: {type: place, to: Adare/urban}, refused: 38.43}
      - {do: {type: place, to: Troliso/urban}, refused: 38.43}
      - {do: {type: place, to: Ayod/subterranean}, refused: 38.43}
      - {do: {type: place, to: Tartio/urban}, refused: 38.43}
      - do: {type: place, to: Rhexia/wild}
      - {do: {type: place, to: Horon/liquid}, refused: 38.43}
      - {do: {type: place, to: Adare/urban}, refused: 38.43}
      - {do: {type: place, to: Trov/wild}, refused: 38.43}
      - {do: {type: place, to: Xan/fire}, refused: 38.43}
      - {do: {type: place, to: Aras/urban}, refused: 38.43}
      - do: {type: place, to: Barak/urban}
        cases: [38.4, 38.43, 38.44]
        covers: [scenario/campaign#5]
        expect:
          Boccanegra: {place: Pronox/air, holds: [Planetary Privateer]}
          Sontag: {place: Pronox/air}
          Mareg: {place: Pronox/air, group: absent}
          Ly Mantok: {place: Suti/wild, holds: [Explorer]}
          Agan Rafa: {place: Suti/wild}
          Ran Jayma: {place: Suti/wild}
          Zina Adora: {place: Rhexia/wild}
          Kogus: {place: Rhexia/wild, holds: [Scrambler]}
          Rayner: {place: Rhexia/wild, holds: [Star Cruiser]}
          Tourag: {place: Barak/urban, holds: [Solar Merchant, Helian Drug]}
          Scott Rubel: {place: Barak/urban}
          Sidir Ganang: {place: Barak/urban}
          Adam Starlight: absent
          Odene Hobar: absent
          Vudot Vodot: absent
          Drakir Grebb: absent
          Oneste Woada: absent
          Bridne Murcada: absent
      - until: {side: rebel, stage: reinforcement}
        cases: [33.38, 38.13, 38.18, 38.44]
        expect:
          event: [{kind: galactic_event, card: 110}, {kind: assignment, card: 140}]
          no_event: [tax, income, maintenance]
          turn: 1
          stage: character_movement   # he has no troops to move first
---
title: A random card is never a spaceship or a named character
scenario: campaign
# A quarter of the deck is ships, so twelve set-ups would all but surely draw one for each group.
steps:
  - do: accept   # the assignments
  - do: accept   # the base
  - do: {type: accept, choice: all}
  - do: accept   # who holds three possessions and the Star Cruiser
  - do: accept
  - do: accept
  - do: accept
    cases: [38.4]
    expect: {decision: {prompt: where Boccanegra starts, amount: 3}, Ly Mantok: {group: 2}, Kogus: {group: 3}, Zina Adora: {group: 3}, Rayner: {group: 3}, Tourag: {group: 4}}
  - until: {side: rebel, stage: reinforcement}
    cases: [38.42]
    expect: {Galactic Freighter: absent, Interstellar Sloop: absent, Stellar Courier: absent, S-XIII: absent, Kogus: {status: active}}
cards: {event: [110]}
variants:
  - {title: seed 1, seed: 1}
  - {title: seed 2, seed: 2}
  - {title: seed 3, seed: 3}
  - {title: seed 4, seed: 4}
  - {title: seed 5, seed: 5}
  - {title: seed 6, seed: 6}
  - {title: seed 7, seed: 7}
  - {title: seed 8, seed: 8}
  - {title: seed 9, seed: 9}
  - {title: seed 10, seed: 10}
  - {title: seed 11, seed: 11}
  - {title: seed 12, seed: 12}
---
title: Scoring and winning the campaign
scenario: campaign
position:
  at: {turn: 5, side: imperial, stage: turn_end}
  pieces: {Niconi/wild: [Kogus], Jura/urban: [Gelba]}
  base: Adrax
variants:
  - {title: the Throne, position: {planets: {Orlog: &won {state: rebel_control}}}, steps: [{cases: [38.5], expect: {score: 5}}]}
  - {title: Diomas, position: {planets: {Diomas: *won}}, steps: [{cases: [38.5], expect: {score: 5}}]}
  - {title: another capital, position: {planets: {Chim: *won}}, steps: [{cases: [38.5], expect: {score: 4}}]}
  - {title: a race's home, position: {planets: {Xan: *won}}, steps: [{cases: [38.5], expect: {score: 3}}]}
  - {title: any other planet, position: {planets: {Icid: *won, Suti: *won}}, steps: [{cases: [38.5], expect: {score: 2}}]}
  - title: a rebellion, or a planet that he has lost, counts nothing (R57)
    position: {planets: {Chim: *won, Xan: {state: rebellion}}, pieces: {Chim/urban: [Militia]}}
    steps: [{cases: [38.5], expect: {score: 0}}]
  - title: 25 points are too few
    position: {planets: &twenty_five {Orlog: *won, Diomas: *won, Chim: *won, Trov: *won, Orning: *won, Xan: *won}}
    steps: [{cases: [38.51], expect: {score: 25, result: absent}}]
  - title: the control check brings the 26th
    position: {planets: {<<: *twenty_five, Rhexia: {state: rebellion, pdb_up: true}}}
    steps:
      - do: end   # the Domino Effect
        cases: [38.51]
        covers: [scenario/campaign#6]
        expect: {turn: 5, player_turn: 1, result: {winner: rebel, rebel_points: 26, case: "38.51"}}
  - title: not at the end of a Rebel Player-Turn
    position: {at: {side: rebel}, planets: {<<: *twenty_five, Rhexia: *won}}
    steps: [{cases: [38.51], expect: {score: 26, phasing: imperial, result: absent}}]
  - title: the twentieth Game-Turn ends
    position: {at: {turn: 20, player_turn: 2}, planets: *twenty_five}
    steps: [{cases: [38.0, 38.52], expect: {result: {winner: imperial, rebel_points: 25, case: "38.52"}}}]
  - title: the nineteenth does not end it
    position: {at: {turn: 19, player_turn: 2}}
    cards: {event: [110]}
    steps: [{cases: [38.52], expect: {turn: 20, result: absent}}]
  - title: all twenty Rebels are dead or prisoners
    position:
      pieces: {Niconi/wild: [Militia, {Kogus: {captured: true}}]}
      dead: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 16, 17, 18, 19, 20]
    steps: [{cases: [38.53], covers: [scenario/campaign#7], expect: {result: {winner: imperial, reason: dead or a prisoner}}}]
  - title: one is free
    position: {dead: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 16, 17, 18, 19, 20]}
    steps: [{cases: [38.53], expect: {result: absent}}]
  - title: one is still to be recruited (R59)
    position:
      pieces: {Niconi/wild: [Militia, {Kogus: {captured: true}}]}
      dead: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 16, 17, 18, 19]
    steps: [{cases: [38.53], expect: {result: absent}}]
  - title: with the base revealed, he loses his last planet
    position: {at: {stage: interplanetary_movement}, base_revealed: true, planets: {Rhexia: *won}, pieces: {Rhexia/orbit: [Line]}}
    steps:
      - expect: {result: absent}
      - do: {type: move, units: [Line], to: Rhexia/wild}
        cases: [38.53]
        covers: [scenario/campaign#8]
        expect: {result: {winner: imperial, reason: controls no planet}}
