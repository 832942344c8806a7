title: Drawing cards and cashing letters
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Charkhan: {loyalty: loyal}}
  pieces: {Charkhan/wild: [Tourag, Drakir], Quibron/wild: [Odene]}
variants:
  - title: the example of 13.5
    # Size 3. The second card has the G; then only the camp mission draws, with Leadership 1.
    cards: {action: [68, 71, 83, 79], character: [Kogus]}
    steps:
      - do: {type: assign, mission: gain_characters, group: [Tourag]}
      - do: {type: assign, mission: start_rebel_camp, group: [Drakir]}
      - do: {type: draw, number: 1}
        cases: [13.3]
        expect: {decision: {kind: draw, amount: 2}, no_event: letter}
      - do: {type: draw, number: 1}
        cases: [13.5]
        covers: [mission/gain_characters]
        expect:
          Kogus: {place: Charkhan/wild}
          missions.assigned.gain_characters.progress: succeeded
          missions.assigned.start_rebel_camp.progress: drawing
      - do: {type: draw, number: 1}
        cases: [13.0, 13.3, 13.6]
        expect:
          event: [action_card, {kind: bonus_draws, mission: start_rebel_camp, draws: 1}, mission_succeeded]
          Rebel Camp: 1
  - title: the example of 13.6
    # Rayner's Diplomacy 3, the Android 1, Rubel 1, Loyal -1: four draws (R7). Card 97 would abort an ordinary draw.
    position: {pieces: {Charkhan/wild: [Rubel, {Rayner: {holds: [{Advisor Android: {shown: true}}]}}]}}
    cards: {action: [68, 82, 71, 90, 74, 97, 91]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Rubel, Rayner]}
      - do: draw
        cases: [13.51, 13.52]
        expect: {missions.draws: 2, missions.assigned.diplomacy.letters: 1, Charkhan: {loyalty: loyal}}
      - do: draw
        cases: [13.51]
        expect: {decision: {kind: draw, amount: 0, offers: [{type: complete, mission: diplomacy}, draw]}}
      - do: draw
        cases: [13.6, 15.12]
        covers: [mission/diplomacy]
        expect:
          event: {kind: bonus_draws, draws: 4}
          no_event: [mission_aborted, combat]
          Charkhan: {loyalty: dissent}
  - title: the same with no D among the bonus cards
    position: {pieces: {Charkhan/wild: [Rubel, {Rayner: {holds: [{Advisor Android: {shown: true}}]}}]}}
    cards: {action: [68, 82, 71, 90, 74, 73, 91]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Rubel, Rayner]}
      - do: draw
      - do: draw
      - do: draw
        cases: [13.52, 13.6]
        expect: {Charkhan: {loyalty: neutral}}
  - title: three letters still move two spaces
    # Diplomacy 2 + 1 other member - 1.
    position: {planets: {Charkhan: {loyalty: loyal}}}
    cards: {action: [68, 82, 71, 72, 97]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag, Drakir]}
      - do: draw
      - do: draw
      - do: draw
        cases: [13.2]
        expect: {event: {kind: bonus_draws, draws: 2}, Charkhan: {loyalty: dissent}}
  - title: one letter is cashed at the owner's choice
    cards: {action: [68, 82]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: draw, number: 1}
      - do: {type: complete, mission: diplomacy}
        refused: 13.51
      - do: {type: draw, number: 2}
        refused: 13.3
      - do: {type: draw, number: 1}
      - do: {type: complete, mission: diplomacy}
        cases: [13.51, 15.1]
        expect: {Charkhan: {loyalty: neutral}, no_event: [action_card, bonus_draws]}
  - title: a mission completes by itself at its maximum
    cards: {action: [82, 72]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: draw, number: 1}
      - do: {type: draw, number: 1}
        cases: [13.51]
        expect: {Charkhan: {loyalty: dissent}, decision: {kind: missions}}
  - title: stopping cashes the letters and gives up the bonus draws
    cards: {action: [82]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: assign, mission: start_rebel_camp, group: [Drakir]}
      - do: {type: draw, number: 1}
      - do: stop
        cases: [13.3, 13.52]
        expect: {Charkhan: {loyalty: neutral}, no_event: bonus_draws, Rebel Camp: 0}
  - title: the event comes before the letters
    # Card 97 betrays the mission, and has a D.
    cards: {action: [82, 97]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: draw, number: 1}
      - do: {type: draw, number: 1}
        cases: [13.3, 13.4, 13.44, 13.52]
        expect: {Charkhan: {loyalty: loyal}, no_event: [letter, bonus_draws]}
  - title: an aborted group takes no more events, letters or bonus draws
    # After the blunder, the mob can only find Drakir.
    cards: {action: [90, 82, 91]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: assign, mission: start_rebel_camp, group: [Drakir]}
      - do: {type: draw, number: 1}
      - do: {type: draw, number: 1}
        cases: [13.44]
        expect: {no_event: letter}
      - do: {type: draw, number: 1}
        cases: [13.44]
        hold: true
        expect: {event: {kind: combat, pieces: [Drakir]}}
  - title: a finished group takes no more events
    cards: {action: [71, 91], character: [Kogus]}
    steps:
      - do: {type: assign, mission: gain_characters, group: [Tourag]}
      - do: {type: assign, mission: start_rebel_camp, group: [Drakir]}
      - do: {type: draw, number: 1}
      - do: {type: draw, number: 1}
        cases: [13.5]
        hold: true
        expect: {event: {kind: combat, pieces: [Drakir]}}
  - title: two missions on one card complete in the owner's order (R43)
    cards: {action: [71], character: [Kogus], possession: [Scanner]}
    steps:
      - do: {type: assign, mission: gain_characters, group: [Tourag]}
      - do: {type: assign, mission: scavenge, group: [Drakir]}
      - do: draw
        cases: [13.5]
        expect: {decision: {kind: complete, options: 2}}
      - do: {type: complete, mission: scavenge}
        cases: [13.5]
        covers: [mission/scavenge]
        expect:
          event: [{kind: mission_succeeded, mission: scavenge}, {kind: mission_succeeded, mission: gain_characters}]
          Drakir: {holds: [Scanner]}
          imperial: {Scanner: absent}
  - title: bonus letters count only for their own mission
    # Diplomacy draws 2 - 1 and gets a B; the camp draws 1 and gets a D.
    cards: {action: [68, 71, 83, 79, 82]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: assign, mission: start_rebel_camp, group: [Drakir]}
      - do: draw
        cases: [13.6]
        expect: {decision: {kind: bonus, options: 2}, stage: bonus_draw}
      - do: {type: bonus, mission: diplomacy}
        cases: [13.6]
        expect:
          event: [{kind: mission_failed, mission: diplomacy}, {kind: mission_failed, mission: start_rebel_camp}]
          Rebel Camp: 0
          Charkhan: {loyalty: loyal}
  - title: a group that breaks off reads the same card's letters (R42)
    # One robot, 4 against 3: column +1, where a 1 escapes. Card 75 has an A.
    position: {pieces: {Charkhan/wild: [Tourag, {Saytar: {detected: true}}]}}
    cards: {action: [75]}
    dice: [1]
    steps:
      - do: {type: assign, mission: assassination, group: [Tourag], target: Saytar}
      - do: draw
      - do: {type: defend, active: [Tourag], break_off: all}
        cases: [13.3]
        expect: {Saytar: {status: dead}}
  - title: a group that is wiped out loses its letters
    # The Charkhans' 5 against Tourag's 1: column +4..+6, where a 6 is three wounds, doubled.
    position: {pieces: {Charkhan/wild: [{Tourag: {wounds: 2}}]}}
    cards: {action: [82, 91]}
    dice: [6, 6]
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: draw, number: 1}
      - do: {type: draw, number: 1}
      - do: {type: defend, active: [Tourag]}
        cases: [13.52]
        expect: {Tourag: {status: dead}, event: {kind: mission_failed, case: 13.52}, Charkhan: {loyalty: loyal}}
---
title: The Action deck
# Five urban sections have a C, and none of these six cards does.
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Angoff/urban: [Tourag], Quibron/wild: [Odene]}
seed: 1
cards: {action: [76, 85, 97, 91, 82, 73]}
steps:
  - do: {type: assign, mission: coup, group: [Tourag]}
variants:
  - title: no card comes twice, so the other 24 hold all five
    sql: UPDATE missions SET bonus_draws = '24' WHERE key = 'coup'
    then:
      - do: draw
        cases: [13.31]
        expect: {event: {kind: mission_succeeded, letters: 5}}
  - title: an empty deck is reshuffled whole (R45)
    sql: UPDATE missions SET bonus_draws = '54' WHERE key = 'coup'
    then:
      - do: draw
        cases: [13.31]
        expect: {event: {kind: mission_succeeded, letters: 10}}
---
title: The example of 13.52
scenario: varu
position:
  at: {side: imperial, stage: mission_assignment}
  pieces: {Solvia/urban: [Saytar], Cercis/wild: [Barca, Odene]}
cards: {action: [77, 89, 92]}
dice: [1]
steps:
  - do: {type: assign, mission: coup, group: [Saytar]}
  - do: {type: draw, number: 1}
    cases: [13.51]
    expect: {decision: {kind: draw, offers: {type: complete, mission: coup}}}
  - do: {type: draw, number: 1}
    cases: [13.52]
    expect: {missions.assigned.coup.letters: 2, Solvia: {loyalty: dissent}}
  - do: {type: draw, number: 1}
    cases: [13.52]
    expect: {event: mission_aborted, Solvia: {loyalty: dissent, coups: absent}}
---
title: The number of bonus draws
# Solvia's underground environ has size 3, and cards 69, 82 and 93 are harmless there.
scenario: varu
position:
  at: {side: rebel, stage: mission_assignment}
  pieces:
    Solvia/subterranean: [Drakir, Rubel, Odene, Militia, {Saytar: {detected: true}}]
    Horon/liquid: [Adam]
seed: 1
cards: {action: [69, 82, 93]}
variants:
  - title: Diplomacy at Dissent is the best rating 2, two others and +1
    steps:
      - do: {type: assign, mission: diplomacy, group: [Drakir, Rubel, Odene]}
      - do: draw
        cases: [13.2, 13.6, 15.11]
        expect: {event: {kind: bonus_draws, draws: 5}}
  - title: at Unrest, +2
    position: {planets: {Solvia: {loyalty: unrest}}}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Odene]}
      - do: draw
        cases: [15.11]
        expect: {event: {kind: bonus_draws, draws: 4}}
  - title: at Neutral, 0
    position: {planets: {Solvia: {loyalty: neutral}}}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Odene]}
      - do: draw
        cases: [15.11]
        expect: {event: {kind: bonus_draws, draws: 2}}
  - title: at Patriotic, -2
    position: {planets: {Solvia: {loyalty: patriotic}}}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Odene, Rubel]}
      - do: draw
        cases: [15.11]
        expect: {event: {kind: bonus_draws, draws: 1}}
  - title: never fewer than none
    position: {planets: {Solvia: {loyalty: patriotic}}}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Rubel]}
      - do: draw
        cases: [13.6]
        expect: {event: mission_failed, no_event: bonus_card}
  - title: the Empire reads Patriotic as +2
    position:
      at: {side: imperial}
      planets: {Solvia: {loyalty: patriotic}}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Saytar]}
      - do: draw
        cases: [15.11]
        expect: {event: {kind: bonus_draws, draws: 3}}
  - title: loyalty counts as the mission began
    # Card 89 takes Dissent to Neutral.
    cards: {action: [89, 82, 93]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Odene]}
      - do: draw
        cases: [13.2]
        expect: {event: {kind: bonus_draws, draws: 3}}
  - title: Gather Information is the best Intelligence
    steps:
      - do: {type: assign, mission: gather_information, group: [Drakir, Rubel]}
      - do: draw
        cases: [13.2]
        expect: {event: {kind: bonus_draws, draws: 3}}
  - title: Assassination is the best Intelligence
    steps:
      - do: {type: assign, mission: assassination, group: [Drakir, Rubel], target: Saytar}
      - do: draw
        cases: [13.2]
        expect: {event: {kind: bonus_draws, draws: 3}}
  - title: Subvert Troops is the best Leadership
    steps:
      - do: {type: assign, mission: subvert_troops, group: [Drakir, Odene]}
      - do: draw
        cases: [13.2]
        expect: {event: {kind: bonus_draws, draws: 2}}
  - title: Start Rebel Camp is the best Leadership
    position: {planets: {Solvia: {loyalty: loyal}}}
    steps:
      - do: {type: assign, mission: start_rebel_camp, group: [Drakir, Odene]}
      - do: draw
        cases: [13.2]
        expect: {event: {kind: bonus_draws, draws: 2}}
  - title: a Coup is the best Leadership and the Coup rating 2
    position:
      pieces: {Solvia/subterranean: [], Solvia/urban: [Drakir, Odene]}
    cards: {action: [76, 85, 97, 91]}
    steps:
      - do: {type: assign, mission: coup, group: [Drakir, Odene]}
      - do: draw
        cases: [13.2]
        expect: {event: {kind: bonus_draws, draws: 4}}
  - title: Free Prisoners has none
    position: {pieces: {Solvia/subterranean: [Drakir, Militia, {Kogus: {captured: true}}]}}
    cards: {action: [69, 82, 75]}
    steps:
      - do: {type: assign, mission: free_prisoners, group: [Drakir]}
      - do: draw
        cases: [13.2]
        expect: {event: mission_failed, no_event: bonus_card}
  - title: Gain Characters, Scavenge, Sabotage and Start Rebellion have none
    position:
      planets: {Solvia: {loyalty: unrest}}
      pieces: {Solvia/subterranean: [Drakir, Rubel, Odene, Kogus]}
    cards: {action: [75, 72, 93]}
    steps:
      - do: {type: assign, mission: gain_characters, group: [Drakir]}
      - do: {type: assign, mission: scavenge, group: [Rubel]}
      - do: {type: assign, mission: sabotage, group: [Odene]}
      - do: {type: assign, mission: start_rebellion, group: [Kogus]}
      - do: draw
        cases: [13.2]
        expect: {no_event: [bonus_card, mission_succeeded], decision: {kind: missions}}
  - title: Barca draws two for Sabotage, whose card gives none
    position:
      at: {side: imperial}
      pieces: {Solvia/subterranean: [Barca, Subterranean 1-0]}
    cards: {action: [75, 72, 93]}
    steps:
      - do: {type: assign, mission: sabotage, group: [Barca]}
      - do: draw
        cases: [13.6]
        expect: {event: {kind: bonus_draws, draws: 2}}
  - title: every member's special counts (R46)
    # Bridne's Intelligence 4, her 3 and Agan Rafa's 2.
    position: {pieces: {Solvia/subterranean: [Bridne, Agan, {Saytar: {detected: true}}]}}
    steps:
      - do: {type: assign, mission: assassination, group: [Bridne, Agan], target: Saytar}
      - do: draw
        cases: [13.6]
        expect: {event: {kind: bonus_draws, draws: 9}}
  - title: helpful contacts give one draw, once, even where the card gives none
    cards: {action: [91, 92, 93]}
    steps:
      - do: {type: assign, mission: sabotage, group: [Drakir]}
      - do: draw
        cases: [13.42, 13.6]
        covers: [action_event/extra_bonus_draw]
        expect: {event: [{kind: event_void, case: 13.42}, {kind: bonus_draws, draws: 1}]}
  - title: false leads take them all, and later contacts are ignored
    cards: {action: [86, 91, 93]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Odene]}
      - do: draw
        cases: [13.42, 13.6]
        covers: [action_event/rumors]
        expect: {event: {kind: event_void, case: 13.42}, no_event: bonus_card}
  - title: so does bad food
    cards: {action: [94, 82, 93]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Odene]}
      - do: draw
        cases: [13.6]
        covers: [action_event/bad_food]
        expect: {event: mission_failed, no_event: bonus_card}
  - title: but not after the contacts (R40)
    cards: {action: [91, 94, 86]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Odene]}
      - do: draw
        cases: [13.42]
        expect: {event: {kind: bonus_draws, draws: 4}}
