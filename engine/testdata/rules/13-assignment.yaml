title: Forming mission groups
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Angoff/urban: [Tourag, Kogus, Rubel], Quibron/wild: [Odene]}
variants:
  - title: a character has one mission, and a mission one group
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag, Kogus]}
        cases: [13.1]
        expect:
          Tourag: {group: 1}
          Kogus: {group: 1}
          Rubel: {group: absent}
          imperial: {missions.assigned.diplomacy.group: 1}
      - do: {type: assign, mission: scavenge, group: [Tourag]}
        refused: 13.1
      - do: {type: assign, mission: scavenge, group: [Tourag, Kogus]}
        refused: 13.1
      - do: {type: assign, mission: scavenge, group: [Rubel, Kogus]}
        refused: 13.1
      - do: {type: assign, mission: diplomacy, group: [Rubel]}
        refused: 13.1
      - do: {type: assign, mission: scavenge, group: [Rubel]}
        cases: [13.1]
        expect: {Rubel: {group: 2}}
  - title: a group is of one side and in one environ
    position: {pieces: {Angoff/urban: [Tourag, Saytar]}}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag, Odene]}
        refused: 13.1
      - do: {type: assign, mission: diplomacy, group: [Tourag, Saytar]}
        refused: 13.1
      - do: {type: assign, mission: diplomacy, group: [Saytar]}
        refused: 13.1
  - title: environs are taken one at a time, each once
    cards: {action: [76, 68]}
    steps:
      - do: draw
        refused: 13.0
      - do: {type: assign, mission: gain_characters, group: [Tourag]}
      - do: {type: assign, mission: diplomacy, group: [Odene]}
        refused: 13.0
      - do: end
        refused: 13.0
      - do: {type: draw, number: 1}
      - do: stop
        cases: [13.0, 13.3]
        expect: {event: [stopped, mission_failed], stage: mission_assignment, missions: absent}
      - do: {type: assign, mission: diplomacy, group: [Kogus]}
        refused: 13.0
      - do: {type: assign, mission: gain_characters, group: [Odene]}
      - do: {type: draw, number: 1}
        cases: [13.0]
        expect: {event: {kind: action_card, place: Quibron/wild}}
  - title: the deck is whole again for the next environ
    cards: {action: [76, 76]}
    steps:
      - do: {type: assign, mission: gain_characters, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [13.31]
        expect: {missions.cards: [76]}
      - do: stop
      - do: {type: assign, mission: gain_characters, group: [Odene]}
      - do: {type: draw, number: 1}
        cases: [13.31]
        expect: {missions.cards: [76], missions.draws: 1}
  - title: an unassigned character is untouched, but shares the detection
    position: {pieces: {Angoff/urban: [Tourag, Kogus, Saytar]}}
    cards: {action: [74]}
    steps:
      - do: {type: assign, mission: scavenge, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [13.1, 13.44]
        covers: [action_event/mission_betrayed]
        expect:
          event: mission_aborted
          no_event: drawn
          Tourag: {detected: true}
          Kogus: {detected: true}
          Odene: {detected: false}
          Saytar: {detected: false}
  - title: no mission for those with troops, guards and prisoners
    position:
      pieces:
        Angoff/urban: [Urban 1-0, {Tourag: {military: true}}, Kogus, {Saytar: {captured: true, guard: Kogus}}, Barca, {Rubel: {captured: true, guard: Barca}}, Drakir]
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
        refused: 13.7
      - do: {type: assign, mission: diplomacy, group: [Kogus]}
        refused: 13.7
      - do: {type: assign, mission: diplomacy, group: [Rubel]}
        refused: 13.7
      - do: {type: assign, mission: diplomacy, group: [Drakir, Tourag]}
        refused: 13.7
      - do: {type: assign, mission: diplomacy, group: [Drakir]}
        cases: [13.7]
        expect: {event: assigned}
  - title: the missions of the larger games are not used
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Tourag]}
        refused: 13.2
      - do: {type: assign, mission: spaceship_quest, group: [Tourag]}
        refused: 13.2
      - do: {type: assign, mission: steal_resources, group: [Tourag]}
        refused: 13.2
      - do: {type: assign, mission: question_prisoner, group: [Tourag]}
        refused: 13.2
      - do: {type: assign, mission: stop_rebellion, group: [Tourag]}
        refused: 13.2
  - title: what an empty, Neutral, Imperial environ allows
    steps:
      - do: {type: assign, mission: start_rebel_camp, group: [Tourag]}
        refused: 13.2
      - do: {type: assign, mission: subvert_troops, group: [Tourag]}
        refused: 13.2
      - do: {type: assign, mission: free_prisoners, group: [Tourag]}
        refused: 13.2
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
        refused: 15.2
      # Rubel has Intelligence 1, and Kogus 2.
      - do: {type: assign, mission: coup, group: [Rubel]}
        refused: 13.2
      # Quibron has no Coup rating.
      - do: {type: assign, mission: coup, group: [Odene]}
        refused: 13.2
      - cases: [13.2]
        expect:
          decision: {kind: missions, offers: [{type: assign, mission: coup, group: [Rubel, Kogus]}, {type: assign, mission: sabotage, group: [Rubel]}, {type: assign, mission: gather_information, group: [Rubel]}], not_offered: {type: assign, mission: assassination}}
  - title: an environ has one Coup
    position: {planets: {Angoff: {coups: [Angoff/urban]}}}
    steps:
      - do: {type: assign, mission: coup, group: [Tourag]}
        refused: 13.2
  - title: a planet in rebellion
    position: {planets: {Angoff: {state: rebellion}}}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
        refused: 15.75
        cases: [15.47]
      - do: {type: assign, mission: coup, group: [Tourag]}
        refused: 15.75
        cases: [15.47]
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
        refused: 15.2
      # Nobody controls the base (R49).
      - do: {type: assign, mission: sabotage, group: [Tourag]}
        refused: 13.2
  - title: enemy troops are enough for Sabotage
    position:
      planets: {Angoff: {state: rebellion}}
      pieces: {Angoff/urban: [Tourag, Militia]}
    steps:
      - do: {type: assign, mission: sabotage, group: [Tourag]}
        cases: [13.2]
        expect: {event: assigned}
  - title: only a detected enemy in the environ can be assassinated
    position:
      pieces: {Angoff/urban: [Tourag, Saytar], Quibron/wild: [Odene, {Barca: {detected: true}}]}
    steps:
      - do: {type: assign, mission: assassination, group: [Tourag], target: Saytar}
        refused: 9.44
      - do: {type: assign, mission: assassination, group: [Tourag], target: Barca}
        refused: 9.44
      - do: {type: assign, mission: assassination, group: [Odene]}
        refused: 9.44
      - do: {type: assign, mission: assassination, group: [Odene], target: Barca}
        cases: [13.2]
        expect: {imperial: {event: {kind: assigned, target: [Barca]}}}
  - title: nothing is sought in an empty deck (R48)
    position:
      dead: [Zina Adora, Adam Starlight, Agan Rafa, Frun Sentel, Ly Mantok, Vudot Vodot, Ran Jayma, Rayner Derban, Doctor Sontag, Boccanegra, Drakir Grebb, Yarro Latac, Professor Mareg, Oneste Woada, Sidir Ganang, Bridne Murcada]
      removed: [Explorer, Galactic Freighter, Interstellar Sloop, Planetary Privateer, Solar Merchant, Star Cruiser, Stellar Courier, S-XIII, High Energy Sniper's Rifle, Assassin's Blade, Helian Drug, Scanner, Scrambler, Medi-kit of Ptolus, Personal Body Shield, Cache of Rare Gems, Cervac Mk V, Norrocks, Charsot, Advisor Android]
    steps:
      - do: {type: assign, mission: gain_characters, group: [Tourag]}
        refused: 13.2
      - do: {type: assign, mission: scavenge, group: [Tourag]}
        refused: 13.2
  - title: but one card is enough
    position:
      dead: [Adam Starlight, Agan Rafa, Frun Sentel, Ly Mantok, Vudot Vodot, Ran Jayma, Rayner Derban, Doctor Sontag, Boccanegra, Drakir Grebb, Yarro Latac, Professor Mareg, Oneste Woada, Sidir Ganang, Bridne Murcada]
      removed: [Explorer, Galactic Freighter, Interstellar Sloop, Planetary Privateer, Solar Merchant, Star Cruiser, Stellar Courier, S-XIII, High Energy Sniper's Rifle, Assassin's Blade, Helian Drug, Scanner, Scrambler, Medi-kit of Ptolus, Personal Body Shield, Cache of Rare Gems, Cervac Mk V, Norrocks, Charsot]
      starting: {rebel: 1}
    cards: {action: [85], character: [Zina]}
    steps:
      - do: {type: assign, mission: gain_characters, group: [Tourag]}
      - do: {type: assign, mission: scavenge, group: [Kogus]}
        cases: [13.2]
        expect: {event: assigned}
      # The Rebel, unlike the Empire, may outgrow his starting number.
      - do: {type: draw, number: 1}
        cases: [13.2]
        expect: {Zina: {place: Angoff/urban}}
  - title: the odds of drawing the letter
    # Four of the 30 wild sections have a G, and Quibron has size 4: 1 - C(26,4)/C(30,4).
    steps:
      - cases: [13.3]
        expect:
          decision: {kind: missions, offers: {type: assign, mission: gain_characters, group: [Odene], odds: {"draws its letters, events aside": 0.4545}}}
  - title: bonus draws count in the odds
    # Three wild sections have a D. Size 4, Diplomacy 2, Loyal -1: 1 - C(27,5)/C(30,5).
    steps:
      - cases: [13.6]
        expect:
          decision: {kind: missions, offers: {type: assign, mission: diplomacy, group: [Odene], odds: {"draws its letters, events aside": 0.4335}}}
---
title: What the Empire may try
scenario: varu
position:
  at: {side: imperial, stage: mission_assignment}
  pieces: {Solvia/urban: [Saytar], Cercis/wild: [Barca], Horon/liquid: [Odene]}
variants:
  - title: the Rebel's own missions are closed to it
    position: {planets: {Solvia: {loyalty: loyal}}}
    steps:
      - do: {type: assign, mission: scavenge, group: [Saytar]}
        refused: 13.2
      - do: {type: assign, mission: subvert_troops, group: [Saytar]}
        refused: 13.2
      - do: {type: assign, mission: start_rebel_camp, group: [Saytar]}
        refused: 13.2
      - do: {type: assign, mission: start_rebellion, group: [Saytar]}
        refused: 13.2
      - do: {type: assign, mission: stop_rebellion, group: [Saytar]}
        refused: 15.3
      - do: {type: assign, mission: sabotage, group: [Saytar]}
        refused: 13.2
  - title: a Rebel-controlled planet
    steps:
      - do: {type: assign, mission: diplomacy, group: [Barca]}
        refused: 15.75
      - cases: [15.3, 15.72]
        expect:
          decision: {kind: missions, offers: [{type: assign, mission: stop_rebellion, group: [Barca]}, {type: assign, mission: sabotage, group: [Barca]}, {type: assign, mission: gather_information, group: [Barca]}]}
  - title: the odds of two letters
    # Five wild sections have an R, and the size is 3: (10 x 25 + 10) / 4060.
    steps:
      - cases: [13.53]
        expect:
          decision: {kind: missions, offers: {type: assign, mission: stop_rebellion, group: [Barca], odds: {"draws its letters, events aside": 0.064}}}
  - title: no Gather Information at home with the enemy in another environ
    position: {pieces: {Solvia/wild: [Tourag, Wild 1-0]}}
    steps:
      - do: {type: assign, mission: gather_information, group: [Saytar]}
        refused: 15.72
  - title: but an enemy character in the environ allows it
    position: {pieces: {Solvia/urban: [Saytar, Tourag]}}
    steps:
      - do: {type: assign, mission: gather_information, group: [Saytar]}
        cases: [15.72]
        expect: {event: assigned}
  - title: and so does an enemy unit
    position: {pieces: {Solvia/urban: [Saytar, Urban 1-0]}}
    steps:
      - do: {type: assign, mission: gather_information, group: [Saytar]}
        cases: [15.72]
        expect: {event: assigned}
  - title: Gain Characters with as many as it started with
    position: {starting: {rebel: 1, imperial: 2}}
    cards: {action: [85], character: [Gelba]}
    steps:
      - do: {type: assign, mission: gain_characters, group: [Saytar]}
      - do: draw
        cases: [13.2]
        covers: [mission/gain_characters]
        expect: {Gelba: {place: Solvia/urban}}
      # Three now outnumber the two (R48).
      - do: {type: assign, mission: gain_characters, group: [Barca]}
        refused: 13.2
  - title: prisoners do not count against it
    position:
      starting: {rebel: 1, imperial: 2}
      pieces: {Horon/liquid: [Odene, {Gelba: {captured: true}}]}
    steps:
      - do: {type: assign, mission: gain_characters, group: [Saytar]}
        cases: [13.2]
        expect: {event: assigned}
---
title: Rebel camps
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Angoff: {loyalty: loyal}}
  pieces: {Angoff/urban: [Rebel Camp, Tourag], Quibron/wild: [Odene]}
variants:
  - title: what a camp may do
    position:
      pieces: {Angoff/urban: [Rebel Camp, Tourag, Militia, {Kogus: {captured: true}}, {Saytar: {detected: true}}]}
    steps:
      - cases: [13.2]
        expect:
          decision: {kind: missions, offers: [{type: assign, mission: coup, group: [Rebel Camp]}, {type: assign, mission: diplomacy, group: [Rebel Camp]}, {type: assign, mission: free_prisoners, group: [Rebel Camp]}, {type: assign, mission: gather_information, group: [Rebel Camp]}, {type: assign, mission: sabotage, group: [Rebel Camp]}, {type: assign, mission: subvert_troops, group: [Rebel Camp]}]}
      - do: {type: assign, mission: gain_characters, group: [Rebel Camp]}
        refused: 13.2
      - do: {type: assign, mission: scavenge, group: [Rebel Camp]}
        refused: 13.2
      - do: {type: assign, mission: start_rebellion, group: [Rebel Camp]}
        refused: 13.2
      - do: {type: assign, mission: assassination, group: [Rebel Camp], target: Saytar}
        refused: 13.2
      - do: {type: assign, mission: diplomacy, group: [Rebel Camp, Tourag]}
        refused: 13.2
      - do: {type: assign, mission: start_rebel_camp, group: [Tourag]}
        refused: 13.2
      - do: {type: assign, mission: diplomacy, group: [Rebel Camp]}
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
        refused: 13.1
  - title: events pass it by, and it has no bonus draws
    # A blunder, an informer, a mob, detection, an extra draw, and a creature with a D.
    cards: {action: [90, 74, 71, 75, 78, 69]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Rebel Camp]}
      - do: draw
        cases: [13.2, 13.43]
        expect:
          no_event: [mission_aborted, combat, bonus_card]
          Tourag: {detected: false}
          Angoff: {loyalty: neutral}
          Rebel Camp: 1
  - title: events aimed at the planet still apply (R41)
    cards: {action: [84]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Rebel Camp]}
      - do: {type: draw, number: 1}
        cases: [13.2]
        expect: {Angoff: {pdb_up: false}}
  - title: a random event never picks the camp
    cards: {action: [74]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Rebel Camp]}
      - do: {type: assign, mission: gain_characters, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [13.43]
        expect: {missions.assigned.gain_characters.progress: aborted, missions.assigned.diplomacy.progress: drawing}
  - title: it breaks up at Dissent
    cards: {action: [73, 94]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Rebel Camp]}
      - do: draw
      - do: draw
        cases: [13.2]
        expect: {Angoff: {loyalty: dissent}, Rebel Camp: 0}
  - title: strength 8 is one short of size 6 + 3
    position: {pieces: {Angoff/urban: [Rebel Camp, Tourag, 2 Line, 2 Militia]}}
    steps:
      - cases: [13.2]
        expect: {Rebel Camp: 1, rebel: {Line: absent}}
  - title: strength 9 removes it, and is shown (R50)
    position: {pieces: {Angoff/urban: [Rebel Camp, Tourag, 3 Line]}}
    steps:
      - cases: [13.2]
        expect: {Rebel Camp: 0, rebel: {event: {kind: camp_removed, pieces: [3 Line]}, Line: absent}}
  - title: a camp is founded on a Patriotic planet too
    position: {pieces: {Charkhan/wild: [Kogus]}}
    cards: {action: [88]}
    steps:
      - do: {type: assign, mission: start_rebel_camp, group: [Kogus]}
      - do: draw
        cases: [13.2]
        expect: {Rebel Camp@Charkhan/wild: 1}
  - title: a new camp works from the next turn, and never moves
    cards: {action: [88]}
    steps:
      - do: {type: assign, mission: start_rebel_camp, group: [Odene]}
      - do: draw
        cases: [13.2]
        covers: [mission/start_rebel_camp]
        expect: {Quibron/wild: [Odene, Rebel Camp]}
      - until: {turn: 2, side: rebel, stage: movement}
        cases: [13.2]
        expect: {decision: {kind: move, not_offered: {type: move, units: [Rebel Camp@Quibron/wild]}}}
      - until: mission_assignment
      - do: {type: assign, mission: diplomacy, group: [Rebel Camp@Quibron/wild]}
        cases: [13.2]
        expect: {event: assigned}
