title: Setting up Orlog Besieged
scenario: orlog
cards: {possession: [Scanner, Charsot]}
steps:
  - cases: [28.31]
    expect:
      Mimulus: &two {pdb_level: 2, pdb_up: true, controller: imperial}
      Magro: *two
      Fliad: *two
      Kalgar: *two
      Bajukai: *two
      Tiglyf: *two
      Adare: *two
      Mitrith: *two
      Jura: *two
      Diomas: *two
      Liomax: *two
      Orlog: *two
      Icid: *two
      Ownex: {pdb_level: 2, pdb_up: true, controller: rebel}
  - cases: [28.33]
    covers: [scenario/orlog#1]
    expect: {decision: {side: imperial, kind: buy, amount: 110}}
  - do: {type: buy, unit_type: Elite Army, at: Mimulus/wild}
  - do: {type: buy, unit_type: Elite Army, at: Mimulus/wild}
  - do: {type: buy, unit_type: Elite Navy, at: Orlog/orbit}
  - do: {type: buy, unit_type: Elite Navy, at: Orlog/orbit}
  - do: {type: buy, unit_type: Elite Navy, at: Orlog/orbit}
  - do: {type: buy, unit_type: Elite Navy, at: Orlog/orbit}
    refused: 19.34
    cases: [28.33]
  - do: {type: buy, unit_type: Suicide Squad, at: Orlog/urban}
  - do: {type: buy, unit_type: Suicide Squad, at: Orlog/urban}
    refused: 19.34
    cases: [28.33]
  - do: end
    refused: 19.3
  # 52 points are left.
  - do: {type: buy, unit_type: Veteran, at: Diomas/orbit}
  - do: {type: buy, unit_type: Veteran, at: Diomas/orbit}
  - do: {type: buy, unit_type: Veteran, at: Diomas/orbit}
  - do: {type: buy, unit_type: Veteran, at: Diomas/orbit}
  - do: {type: buy, unit_type: Veteran, at: Diomas/orbit}
  - do: {type: buy, unit_type: Veteran, at: Diomas/orbit}
  - do: {type: buy, unit_type: Veteran, at: Diomas/orbit}
  - do: {type: buy, unit_type: Patrol, at: Jura/air}
  - do: end
  - do: {type: place, to: Orlog/urban}
    refused: 28.32
  - do: {type: place, to: Diomas/wild}
  - do: {type: give, item: Imperial Spaceship, target: Els}
    cases: [28.32]
    covers: [scenario/orlog#2]
    expect:
      Diomas/wild: [Telmen, Redjac, Redjac's Spaceship]
      Orlog/urban: [Els, Coreguya, Thysa, Imperial Spaceship, Suicide Squad]
  - do: {type: give, item: S-XIII, target: Ran Jayma}
  - do: {type: give, item: Star Cruiser, target: Rubel}
  - do: {type: give, item: Scanner, target: Frun}
  - do: {type: give, item: Charsot, target: Frun}
  - do: {type: place, units: [Frun], to: Adare/urban}
    refused: 28.34
  - do: {type: place, units: [Boccanegra], to: Ownex/orbit}
    refused: 28.34
  - do: {type: place, units: [Boccanegra], to: Ownex/subterranean}
  - do: {type: place, units: [Ran Jayma], to: Bajukai/urban}
  - do: {type: place, units: [Rubel], to: Bajukai/liquid}
  - do: {type: place, units: [Frun], to: Bajukai/wild}
  - do: {type: place, units: [Sidir], to: Bajukai/wild}
  - do: {type: place, units: [Oneste], to: Bajukai/wild}
  - do: {type: place, units: [Odene], to: Bajukai/wild}
  - do: {type: place, units: [Vudot], to: Bajukai/wild}
    cases: [28.34]
    covers: [scenario/orlog#3]
    expect:
      Ownex/subterranean: [Boccanegra, Planetary Privateer]
      Bajukai/urban: [Ran Jayma, S-XIII]
      Frun: {holds: [Scanner, Charsot]}
  - do: {type: place, units: [Rebel Camp], to: Adare/urban}
    refused: 28.35
  - do: {type: place, units: [Rebel Camp], to: Magro/air}
  - do: {type: place, units: [Rebel Camp], to: Jura/urban}
    cases: [28.35]
    covers: [scenario/orlog#4]
    expect: {Rebel Camp: 5, Rebel Camp@Mimulus: 1, Rebel Camp@Kalgar: 1, Rebel Camp@Icid: 1}
  - cases: [19.41, 28.36]
    covers: [scenario/orlog#6]
    expect:
      decision: {kind: buy, amount: 10, place: Ownex/subterranean, offers: {type: buy, unit_type: Subterranean 4-3, at: Ownex/subterranean}, not_offered: {type: buy, unit_type: Wild 2-1, at: Ownex/subterranean}}
  - do: end
  # Two Elite Armies are 10 against Mimulus's size 4 + 3.
  - until: character_movement
    cases: [28.35]
    covers: [scenario/orlog#5]
    expect: {Rebel Camp: 5}
  - until: mission_assignment
    cases: [28.35]
    expect: {Rebel Camp@Mimulus: 0, Rebel Camp: 4, rebel: {event: {kind: camp_removed, pieces: [2 Elite Army]}}}
  - do: {type: assign, mission: diplomacy, group: [Rebel Camp@Icid]}
    cases: [28.35]
    expect: {event: assigned}
---
title: The Rebel's fleets
scenario: orlog
position:
  at: {turn: 2, side: rebel, stage: reinforcement}
  pieces: {Ownex/subterranean: [Odene]}
variants:
  - title: 50 points in two groups of at least 15, linked to different systems
    steps:
      - cases: [28.38]
        expect:
          decision: {kind: pick, options: 10, offers: [{type: pick, at: 21}, {type: pick, at: 23}, {type: pick, at: 31}, {type: pick, at: 33}, {type: pick, at: 42}, {type: pick, at: 44}, {type: pick, at: 45}, {type: pick, at: 52}, {type: pick, at: 53}, {type: pick, at: 55}]}
      - do: {type: pick, at: Corusa}
        cases: [28.38]
        covers: [scenario/orlog#8]
        expect: {decision: {kind: buy, amount: 35, not_offered: {type: buy, unit_type: Air 2-3, at: Corusa}}}
      - do: {type: buy, unit_type: Wild 4-3, at: Corusa}
      - do: {type: buy, unit_type: Wild 4-3, at: Corusa}
      - do: end
        refused: 28.38
      - do: {type: buy, unit_type: Wild 1-0, at: Corusa}
      # Phisaria and Eudox lead to Tardyn, as Corusa does.
      - do: end
        cases: [28.38]
        expect:
          decision: {kind: pick, options: 7, not_offered: [{type: pick, at: Corusa}, {type: pick, at: Eudox}, {type: pick, at: Phisaria}]}
      - do: {type: pick, at: Moda}
        cases: [28.38]
        expect: {decision: {kind: buy, amount: 35}}
      - do: {type: buy, unit_type: Urban 4-3, at: Moda}
      - do: {type: buy, unit_type: Urban 4-3, at: Moda}
      - do: end
        refused: 28.38
      - do: {type: buy, unit_type: Urban 1-0, at: Moda}
      - do: end
        cases: [28.38]
        expect: {decision: {offers: move, not_offered: end}}
  - title: no more than 20 go on bases, which leaves 15 for each group
    position:
      planets:
        Mimulus: &low {state: rebel_control, pdb_level: 0}
        Magro: *low
        Fliad: *low
        Kalgar: *low
        Bajukai: *low
        Tiglyf: *low
        Adare: *low
        Ownex: {pdb_up: false}
        Icid: {state: rebellion, pdb_up: false}
        Jura: {state: rebellion, pdb_up: false}
    steps:
      - do: {type: pick, at: Corusa}
      - do: {type: upgrade, at: Mimulus}
      - do: {type: upgrade, at: Magro}
      - do: {type: upgrade, at: Fliad}
      - do: {type: upgrade, at: Kalgar}
      - do: {type: upgrade, at: Bajukai}
      - do: {type: upgrade, at: Tiglyf}
      - do: {type: upgrade, at: Adare}
        refused: 28.38
      - do: {type: put_up, at: Ownex}
      - do: {type: put_up, at: Icid}
        cases: [28.38]
        expect: {decision: {amount: 15}}
      - do: {type: put_up, at: Jura}
        refused: 28.38
  - title: then 5 a turn, from any of the ten
    position: {at: {turn: 3}}
    steps:
      - cases: [28.38]
        covers: [scenario/orlog#9]
        expect:
          decision: {kind: buy, amount: 5, offers: [{type: buy, unit_type: Wild 2-3, at: Corusa}, {type: buy, unit_type: Urban 2-3, at: Moda}], not_offered: [{type: buy, unit_type: Wild 2-3, at: Ribex}, {type: buy, unit_type: Wild 2-3, at: Tardyn}, {type: buy, unit_type: Air 2-3, at: Moda}]}
---
title: Victory in Province One
# Seven planets at 5 each, Diomas and Orlog -1 each at Patriotic, Icid and Jura 1 each at Unrest.
scenario: orlog
position:
  at: {turn: 10, side: imperial, stage: interphase}
  planets:
    Mimulus: &won {state: rebel_control}
    Magro: *won
    Fliad: *won
    Kalgar: *won
    Bajukai: *won
    Tiglyf: *won
    Icid: {loyalty: unrest}
    Jura: {loyalty: unrest}
  pieces: {Ownex/subterranean: [Odene]}
variants:
  - title: 35 points win
    position: {dead: [Kogus]}
    steps:
      - cases: [28.14, 28.3, 28.39]
        expect: {result: {winner: rebel, rebel_points: 35, case: 28.39}}
  - title: 34 do not
    position: {counters: {imperial_intelligence: 1}}
    steps:
      - cases: [28.39]
        expect: {result: {winner: imperial, rebel_points: 34}}
  - title: a rebellion counts 3, and prisoners and information 1 each
    position:
      planets: {Adare: {state: rebellion}}
      pieces:
        Ownex/subterranean: [Odene, {Saytar: {captured: true}}]
        Orlog/wild: [Militia, {Rubel: {captured: true}}, {Adam: {captured: true}}, {Kogus: {captured: true}}]
      counters: {rebel_intelligence: 1}
    steps:
      - cases: [28.14]
        expect: {result: {rebel_points: 37}}
  - title: the game goes on after turn 9
    position: {at: {turn: 9}}
    steps:
      - cases: [28.3]
        expect: {turn: 10, result: absent}
  - title: the capital and the Throne win as a turn ends
    position:
      at: {turn: 3}
      planets: {Diomas: *won, Orlog: *won}
    steps:
      - cases: [28.39]
        covers: [scenario/orlog#10]
        expect: {turn: 3, result: {winner: rebel}}
  - title: the capital alone does not
    position:
      at: {turn: 3}
      planets: {Diomas: *won}
    steps:
      - cases: [28.39]
        expect: {result: absent}
  - title: nor the Throne alone
    position:
      at: {turn: 3}
      planets: {Orlog: *won}
    steps:
      - cases: [28.39]
        expect: {result: absent}
