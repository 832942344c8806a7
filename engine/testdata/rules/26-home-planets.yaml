title: Bonus draws at home
# Every environ here is made size 1, so one harmless card (urban 77: a storm and a C; or 76: a safe house and an A) leads to the bonus draws.
# Zina Adora is Princess of Adare: Intelligence 3, Leadership 2, Diplomacy 2, +1 on Gather Information.
# Rayner Derban (Intelligence 4, Leadership 4, Diplomacy 3, +2 on Sabotage) has Orlog for a home, and no title.
scenario: orlog
position:
  at: {side: rebel, stage: mission_assignment}
  pieces:
    Adare/urban: [Zina, Militia, {Saytar: {detected: true}}, {Kogus: {captured: true}}]
    Fliad/wild: [Odene]
sql: UPDATE environs SET size = 1, coup_rating = 1 WHERE id IN (1423, 1623)
seed: 1
cards: {action: [77]}
variants:
  - title: assassination, royalty, 3 + 1
    steps:
      - do: {type: assign, mission: assassination, group: [Zina], target: Saytar}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 4}}
  - title: assassination, a commoner, 4 + 1
    position:
      pieces:
        Adare/urban: []
        Orlog/urban: [Rayner, Militia, {Saytar: {detected: true}}, {Kogus: {captured: true}}]
    steps:
      - do: {type: assign, mission: assassination, group: [Rayner], target: Saytar}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 5}}
  - title: start rebel camp, royalty, 2 + 1
    position: {planets: {Adare: {loyalty: loyal}}}
    steps:
      - do: {type: assign, mission: start_rebel_camp, group: [Zina]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 3}}
  - title: start rebel camp, a commoner, 4 + 1
    position:
      planets: {Orlog: {loyalty: loyal}}
      pieces:
        Adare/urban: []
        Orlog/urban: [Rayner, Militia, {Saytar: {detected: true}}, {Kogus: {captured: true}}]
    steps:
      - do: {type: assign, mission: start_rebel_camp, group: [Rayner]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 5}}
  - title: free prisoners, royalty, 0 + 1
    steps:
      - do: {type: assign, mission: free_prisoners, group: [Zina]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 1}}
  - title: free prisoners, a commoner, 0 + 1
    position:
      pieces:
        Adare/urban: []
        Orlog/urban: [Rayner, Militia, {Saytar: {detected: true}}, {Kogus: {captured: true}}]
    steps:
      - do: {type: assign, mission: free_prisoners, group: [Rayner]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 1}}
  - title: gain characters, royalty, 0 + 1
    steps:
      - do: {type: assign, mission: gain_characters, group: [Zina]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 1}}
  - title: gain characters, a commoner, 0 + 1
    position:
      pieces:
        Adare/urban: []
        Orlog/urban: [Rayner, Militia, {Saytar: {detected: true}}, {Kogus: {captured: true}}]
    steps:
      - do: {type: assign, mission: gain_characters, group: [Rayner]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 1}}
  - title: scavenge, royalty, 0 + 1
    steps:
      - do: {type: assign, mission: scavenge, group: [Zina]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 1}}
  - title: scavenge, a commoner, 0 + 1
    position:
      pieces:
        Adare/urban: []
        Orlog/urban: [Rayner, Militia, {Saytar: {detected: true}}, {Kogus: {captured: true}}]
    steps:
      - do: {type: assign, mission: scavenge, group: [Rayner]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 1}}
  - title: sabotage, royalty, 0 + 1
    steps:
      - do: {type: assign, mission: sabotage, group: [Zina]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 1}}
  - title: sabotage, a commoner, 2 + 1
    position:
      pieces:
        Adare/urban: []
        Orlog/urban: [Rayner, Militia, {Saytar: {detected: true}}, {Kogus: {captured: true}}]
    steps:
      - do: {type: assign, mission: sabotage, group: [Rayner]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 3}}
  - title: coup, royalty, 3 + 1
    cards: {action: [76]}
    steps:
      - do: {type: assign, mission: coup, group: [Zina]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 4}}
  - title: coup, a commoner, 5
    position:
      pieces:
        Adare/urban: []
        Orlog/urban: [Rayner, Militia, {Saytar: {detected: true}}, {Kogus: {captured: true}}]
    cards: {action: [76]}
    steps:
      - do: {type: assign, mission: coup, group: [Rayner]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 5}}
  - title: diplomacy, royalty, 2 + 1
    position: {planets: {Adare: {loyalty: neutral}}}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Zina]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 3}}
  - title: diplomacy, a commoner, 3
    position:
      planets: {Orlog: {loyalty: neutral}}
      pieces:
        Adare/urban: []
        Orlog/urban: [Rayner, Militia, {Saytar: {detected: true}}, {Kogus: {captured: true}}]
    steps:
      - do: {type: assign, mission: diplomacy, group: [Rayner]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 3}}
  - title: gather information, royalty, 4 + 1
    steps:
      - do: {type: assign, mission: gather_information, group: [Zina]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 5}}
  - title: gather information, a commoner, 4
    position:
      pieces:
        Adare/urban: []
        Orlog/urban: [Rayner, Militia, {Saytar: {detected: true}}, {Kogus: {captured: true}}]
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 4}}
  - title: start rebellion, royalty, 0 + 1
    position: {planets: {Adare: {loyalty: unrest}}}
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Zina]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 1}}
  - title: start rebellion, a commoner, 0
    position:
      planets: {Orlog: {loyalty: unrest}}
      pieces:
        Adare/urban: []
        Orlog/urban: [Rayner, Militia, {Saytar: {detected: true}}, {Kogus: {captured: true}}]
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Rayner]}
      - do: draw
        cases: [26.0]
        expect: {event: mission_failed, no_event: bonus_card}
  - title: subvert troops, royalty, 2 + 1
    steps:
      - do: {type: assign, mission: subvert_troops, group: [Zina]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 3}}
  - title: subvert troops, a commoner, 4
    position:
      pieces:
        Adare/urban: []
        Orlog/urban: [Rayner, Militia, {Saytar: {detected: true}}, {Kogus: {captured: true}}]
    steps:
      - do: {type: assign, mission: subvert_troops, group: [Rayner]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 4}}
  - title: every member at home adds one
    position: {pieces: {Orlog/urban: [Rayner, Sontag]}}
    steps:
      - do: {type: assign, mission: scavenge, group: [Rayner, Sontag]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 2}}
  - title: away from home, none
    position:
      pieces: {Adare/urban: [], Orlog/urban: [Zina]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Zina]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 4}}
  - title: royalty draws one to stop a rebellion (R46)
    position:
      at: {side: imperial}
      planets: {Orlog: {state: rebellion}}
      pieces: {Orlog/urban: [Thysa, Redjac]}
    steps:
      - do: {type: assign, mission: stop_rebellion, group: [Thysa, Redjac]}
      - do: draw
        cases: [26.0]
        expect: {event: {kind: bonus_draws, draws: 1}}
---
title: Royalty summons with two more draws
# Drakir Grebb, Prince of Suti, has Diplomacy 1 and Leadership 1.
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Kelta: {state: rebellion}, Mrane: {state: rebellion}}
  pieces: {Suti/subterranean: [Drakir]}
seed: 1
cards: {action: [69, 73, 82]}
steps:
  - do: {type: assign, mission: summon_sovereign, group: [Drakir]}
  - do: draw
    cases: [26.0]
    expect: {event: {kind: bonus_draws, draws: 4}}
---
title: The Star System Game has no home planets
scenario: varu
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Cercis/wild: [Mareg], Horon/liquid: [Odene]}
cards: {action: [72, 82, 88]}
steps:
  - do: {type: assign, mission: scavenge, group: [Mareg]}
  - do: draw
    cases: [26.0]
    expect: {event: mission_failed, no_event: bonus_card}
---
title: Royalty leads better at home
# 3 against 3 is 1-1 before the leader.
scenario: orlog
position: {at: {side: imperial, stage: military_combat}}
seed: 1
variants:
  - title: the Emperor's 2 is 3 on Orlog
    position: {pieces: {Orlog/urban: [Line, {Coreguya: {military: true}}, Wild 2-1, Wild 1-0]}}
    steps:
      - do: {type: attack, at: Orlog/urban}
      - do: pass
      - do: pass
      - do: pass
        cases: [26.0]
        expect: {event: {kind: battle, column: "4-1"}}
  - title: and 2 elsewhere
    position: {pieces: {Diomas/urban: [Line, {Coreguya: {military: true}}, Wild 2-1, Wild 1-0]}}
    steps:
      - do: {type: attack, at: Diomas/urban}
      - do: pass
      - do: pass
      - do: pass
        cases: [26.0]
        expect: {event: {kind: battle, column: "3-1"}}
  - title: his space Leadership of 1 is 2 in its orbit
    position:
      at: {stage: space_combat}
      pieces: {Orlog/orbit: [Veteran, Coreguya, Wild 2-3]}
    steps:
      - do: {type: attack, at: Orlog/orbit}
      - do: pass
        cases: [26.0]
        expect: {event: {kind: battle, column: "3-1"}}
  - title: a Knight at home is not royalty (R78)
    position: {pieces: {Orlog/urban: [Line, {Redjac: {military: true}}, Wild 2-1, Wild 1-0]}}
    steps:
      - do: {type: attack, at: Orlog/urban}
      - do: pass
      - do: pass
      - do: pass
        cases: [26.0]
        expect: {event: {kind: battle, column: "3-1"}}
