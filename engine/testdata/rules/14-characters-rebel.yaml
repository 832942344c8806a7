# Each title gives the mission card's own draws and then the ability's. The ordinary cards do nothing.
title: The bonus draws of Rebel characters
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Tamset: {state: rebellion}, Squamot: {state: rebellion}}   # so that Suti's sovereign can be summoned
seed: 1
variants:
  - title: Zina Adora, Intelligence 3 + 1
    position: {pieces: {Adrax/subterranean: [Zina Adora]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Zina Adora]}
      - {do: draw, covers: [Zina Adora#1], expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: Zina Adora on another mission, Intelligence 3
    position: {pieces: {Adrax/subterranean: [Zina Adora, Telmen: {detected: true}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: assassination, group: [Zina Adora], target: Telmen}
      - {do: draw, covers: [Zina Adora], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: Adam Starlight on another mission, Intelligence 2
    position: {pieces: {Adrax/subterranean: [Adam Starlight]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Adam Starlight]}
      - {do: draw, covers: [Adam Starlight], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: Agan Rafa, Intelligence 1 + 1
    position: {pieces: {Adrax/subterranean: [Agan Rafa]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Agan Rafa]}
      - {do: draw, covers: [Agan Rafa#1], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: Agan Rafa, Intelligence 1 + 2
    position: {pieces: {Adrax/subterranean: [Agan Rafa, Telmen: {detected: true}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: assassination, group: [Agan Rafa], target: Telmen}
      - {do: draw, covers: [Agan Rafa#2], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: Agan Rafa on another mission, Leadership 2
    position: {pieces: {Adrax/subterranean: [Agan Rafa, Militia]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: subvert_troops, group: [Agan Rafa]}
      - {do: draw, covers: [Agan Rafa], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: Frun Sentel, Leadership 1 + 1
    position: {pieces: {Adrax/subterranean: [Frun Sentel]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: start_rebel_camp, group: [Frun Sentel]}
      - {do: draw, covers: [Frun Sentel#1], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: Frun Sentel, Intelligence 1 + 2
    position: {pieces: {Adrax/subterranean: [Frun Sentel, Telmen: {detected: true}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: assassination, group: [Frun Sentel], target: Telmen}
      - {do: draw, covers: [Frun Sentel#2], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: Frun Sentel on another mission, Intelligence 1
    position: {pieces: {Adrax/subterranean: [Frun Sentel]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Frun Sentel]}
      - {do: draw, covers: [Frun Sentel], expect: {event: {kind: bonus_draws, draws: 1}}}
  - title: Odene Hobar on another mission, Intelligence 3
    position: {pieces: {Adrax/subterranean: [Odene Hobar]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Odene Hobar]}
      - {do: draw, covers: [Odene Hobar], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: Ly Mantok, Leadership 3 + 2
    position: {pieces: {Adrax/subterranean: [Ly Mantok, Militia]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: subvert_troops, group: [Ly Mantok]}
      - {do: draw, covers: [Ly Mantok#1], expect: {event: {kind: bonus_draws, draws: 5}}}
  - title: Ly Mantok on another mission, Intelligence 4
    position: {pieces: {Adrax/subterranean: [Ly Mantok]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Ly Mantok]}
      - {do: draw, covers: [Ly Mantok], expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: Vudot Vodot, Leadership 2 + Coup rating 2 + 2
    position: {pieces: {Adrax/subterranean: [Vudot Vodot]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: coup, group: [Vudot Vodot]}
      - {do: draw, covers: [Vudot Vodot#1], expect: {event: {kind: bonus_draws, draws: 6}}}
  - title: Vudot Vodot, Diplomacy 4 + Leadership 2 + 2
    position: {pieces: {Suti/subterranean: [Vudot Vodot]}}
    cards: {action: [82, 73, 69]}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Vudot Vodot]}
      - {do: draw, covers: [Vudot Vodot#2], expect: {event: {kind: bonus_draws, draws: 8}}}
  - title: Vudot Vodot on another mission, Intelligence 4
    position: {pieces: {Adrax/subterranean: [Vudot Vodot]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Vudot Vodot]}
      - {do: draw, covers: [Vudot Vodot], expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: Ran Jayma, Intelligence 2 + 1
    position: {pieces: {Adrax/subterranean: [Ran Jayma, Telmen: {detected: true}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: assassination, group: [Ran Jayma], target: Telmen}
      - {do: draw, covers: [Ran Jayma#1], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: Ran Jayma on another mission, Intelligence 2
    position: {pieces: {Adrax/subterranean: [Ran Jayma]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Ran Jayma]}
      - {do: draw, covers: [Ran Jayma], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: Tourag, Leadership 1 + 1
    position: {pieces: {Adrax/subterranean: [Tourag, Militia]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: subvert_troops, group: [Tourag]}
      - {do: draw, covers: [Tourag#1], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: Tourag, 0 + 2
    position: {pieces: {Adrax/subterranean: [Tourag]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: scavenge, group: [Tourag]}
      - {do: draw, covers: [Tourag#2], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: Tourag on another mission, Intelligence 2
    position: {pieces: {Adrax/subterranean: [Tourag]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Tourag]}
      - {do: draw, covers: [Tourag], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: Rayner Derban, 0 + 2
    position: {pieces: {Adrax/subterranean: [Rayner Derban, Militia]}}
    cards: {action: [73, 71]}
    steps:
      - do: {type: assign, mission: sabotage, group: [Rayner Derban]}
      - {do: draw, covers: [Rayner Derban#1], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: Rayner Derban on another mission, Intelligence 4
    position: {pieces: {Adrax/subterranean: [Rayner Derban]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Rayner Derban]}
      - {do: draw, covers: [Rayner Derban], expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: Kogus on another mission, Intelligence 2
    position: {pieces: {Adrax/subterranean: [Kogus]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Kogus]}
      - {do: draw, covers: [Kogus], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: Doctor Sontag, Intelligence 4 + 2
    position: {pieces: {Adrax/subterranean: [Doctor Sontag]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Doctor Sontag]}
      - {do: draw, covers: [Doctor Sontag#1], expect: {event: {kind: bonus_draws, draws: 6}}}
  - title: Doctor Sontag on another mission, Intelligence 4
    position: {pieces: {Adrax/subterranean: [Doctor Sontag, Telmen: {detected: true}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: assassination, group: [Doctor Sontag], target: Telmen}
      - {do: draw, covers: [Doctor Sontag], expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: Scott Rubel on another mission, Intelligence 1
    position: {pieces: {Mitrith/fire: [Scott Rubel]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Scott Rubel]}
      - {do: draw, covers: [Scott Rubel], expect: {event: {kind: bonus_draws, draws: 1}}}
  - title: Boccanegra on another mission, Intelligence 2
    position: {pieces: {Adrax/subterranean: [Boccanegra]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Boccanegra]}
      - {do: draw, covers: [Boccanegra], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: Drakir Grebb on another mission, Intelligence 3
    position: {pieces: {Adrax/subterranean: [Drakir Grebb]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Drakir Grebb]}
      - {do: draw, covers: [Drakir Grebb], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: Yarro Latac on another mission, Intelligence 3
    position: {pieces: {Adrax/subterranean: [Yarro Latac]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Yarro Latac]}
      - {do: draw, covers: [Yarro Latac], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: Professor Mareg on another mission, Intelligence 4
    position: {pieces: {Adrax/subterranean: [Professor Mareg]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Professor Mareg]}
      - {do: draw, covers: [Professor Mareg], expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: Oneste Woada on another mission, Intelligence 3
    position: {pieces: {Adrax/subterranean: [Oneste Woada]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Oneste Woada]}
      - {do: draw, covers: [Oneste Woada], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: Sidir Ganang, Leadership 0 + Coup rating 2 + 1
    position: {pieces: {Adrax/subterranean: [Sidir Ganang]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: coup, group: [Sidir Ganang]}
      - {do: draw, covers: [Sidir Ganang#1], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: Sidir Ganang, Leadership 0 + 1
    position: {pieces: {Adrax/subterranean: [Sidir Ganang]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: start_rebel_camp, group: [Sidir Ganang]}
      - {do: draw, covers: [Sidir Ganang#2], expect: {event: {kind: bonus_draws, draws: 1}}}
  - title: Sidir Ganang on another mission, Intelligence 3
    position: {pieces: {Adrax/subterranean: [Sidir Ganang]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Sidir Ganang]}
      - {do: draw, covers: [Sidir Ganang], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: Bridne Murcada, Intelligence 4 + 3
    position: {pieces: {Adrax/subterranean: [Bridne Murcada, Telmen: {detected: true}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: assassination, group: [Bridne Murcada], target: Telmen}
      - {do: draw, covers: [Bridne Murcada#1], expect: {event: {kind: bonus_draws, draws: 7}}}
  - title: Bridne Murcada on another mission, Intelligence 4
    position: {pieces: {Adrax/subterranean: [Bridne Murcada]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Bridne Murcada]}
      - {do: draw, covers: [Bridne Murcada], expect: {event: {kind: bonus_draws, draws: 4}}}
