# Each title gives the mission card's own draws and then the ability's. The ordinary cards do nothing.
title: The bonus draws of Imperial characters
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Tamset: {state: rebellion}, Squamot: {state: rebellion}}   # so that Suti's sovereign can be summoned
seed: 1
variants:
  - title: Thysa Kymbo, Intelligence 3 + 2
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Thysa Kymbo, Kogus]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Thysa Kymbo]}
      - {do: draw, covers: [Thysa Kymbo#1], expect: {event: {kind: bonus_draws, draws: 5}}}
  - title: Thysa Kymbo, Leadership 1 + Coup rating 2 + 1
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Thysa Kymbo]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: coup, group: [Thysa Kymbo]}
      - {do: draw, covers: [Thysa Kymbo#2], expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: Thysa Kymbo, Diplomacy 1 + Leadership 1 + 2
    position: {at: {side: imperial}, pieces: {Suti/subterranean: [Thysa Kymbo]}}
    cards: {action: [82, 73, 69]}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Thysa Kymbo]}
      - {do: draw, covers: [Thysa Kymbo#3], expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: Thysa Kymbo on another mission, Intelligence 3
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Thysa Kymbo, Kogus: {detected: true}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: assassination, group: [Thysa Kymbo], target: Kogus}
      - {do: draw, covers: [Thysa Kymbo], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: Barca, 0 + 2
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Barca, Subterranean 1-0]}}
    cards: {action: [73, 71]}
    steps:
      - do: {type: assign, mission: sabotage, group: [Barca]}
      - {do: draw, covers: [Barca#1], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: Barca on another mission, Intelligence 4
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Barca, Kogus]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Barca]}
      - {do: draw, covers: [Barca], expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: Saytar on another mission, Intelligence 2
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Saytar, Kogus]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Saytar]}
      - {do: draw, covers: [Saytar], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: Telmen on another mission, Intelligence 3
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Telmen, Kogus]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Telmen]}
      - {do: draw, covers: [Telmen], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: Jon Kidu, Intelligence 3 + 1
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Jon Kidu, Kogus: {detected: true}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: assassination, group: [Jon Kidu], target: Kogus}
      - {do: draw, covers: [Jon Kidu#1], expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: Jon Kidu, Leadership 3 + Coup rating 2 + 1
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Jon Kidu]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: coup, group: [Jon Kidu]}
      - {do: draw, covers: [Jon Kidu#2], expect: {event: {kind: bonus_draws, draws: 6}}}
  - title: Jon Kidu on another mission, Intelligence 3
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Jon Kidu, Kogus]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Jon Kidu]}
      - {do: draw, covers: [Jon Kidu], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: Gelba, Leadership 3 + Coup rating 2 + 1
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Gelba]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: coup, group: [Gelba]}
      - {do: draw, covers: [Gelba#1], expect: {event: {kind: bonus_draws, draws: 6}}}
  - title: Gelba on another mission, Intelligence 2
    position: {at: {side: imperial}, pieces: {Mitrith/fire: [Gelba, Kogus]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Gelba]}
      - {do: draw, covers: [Gelba], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: Senator Dermond, Leadership 0 + Coup rating 2 + 2
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Senator Dermond]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: coup, group: [Senator Dermond]}
      - {do: draw, covers: [Senator Dermond#1], expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: Senator Dermond on another mission, Intelligence 4
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Senator Dermond, Kogus]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Senator Dermond]}
      - {do: draw, covers: [Senator Dermond], expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: Redjac, Intelligence 3 + 1
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Redjac, Kogus: {detected: true}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: assassination, group: [Redjac], target: Kogus}
      - {do: draw, covers: [Redjac#1], expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: Redjac, 0 + 1
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Redjac, Subterranean 1-0]}}
    cards: {action: [73, 71]}
    steps:
      - do: {type: assign, mission: sabotage, group: [Redjac]}
      - {do: draw, covers: [Redjac#2], expect: {event: {kind: bonus_draws, draws: 1}}}
  - title: Redjac, Diplomacy 1 + Leadership 2 + 1
    position: {at: {side: imperial}, pieces: {Suti/subterranean: [Redjac]}}
    cards: {action: [82, 73, 69]}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Redjac]}
      - {do: draw, covers: [Redjac#3], expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: Redjac on another mission, Intelligence 3
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Redjac, Kogus]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Redjac]}
      - {do: draw, covers: [Redjac], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: Jin Voles, Intelligence 2 + 1
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Jin Voles, Kogus: {detected: true}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: assassination, group: [Jin Voles], target: Kogus}
      - {do: draw, covers: [Jin Voles#1], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: Jin Voles on another mission, Intelligence 2
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Jin Voles, Kogus]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Jin Voles]}
      - {do: draw, covers: [Jin Voles], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: Vans Ka-Tie-A, Intelligence 2 + 1
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Vans Ka-Tie-A, Kogus]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Vans Ka-Tie-A]}
      - {do: draw, covers: [Vans Ka-Tie-A#1], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: Vans Ka-Tie-A on another mission, Intelligence 2
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Vans Ka-Tie-A, Kogus: {detected: true}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: assassination, group: [Vans Ka-Tie-A], target: Kogus}
      - {do: draw, covers: [Vans Ka-Tie-A], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: Els Taroff, 0 + 1
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Els Taroff, Subterranean 1-0]}}
    cards: {action: [73, 71]}
    steps:
      - do: {type: assign, mission: sabotage, group: [Els Taroff]}
      - {do: draw, covers: [Els Taroff#1], expect: {event: {kind: bonus_draws, draws: 1}}}
  - title: Els Taroff on another mission, Intelligence 3
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Els Taroff, Kogus]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Els Taroff]}
      - {do: draw, covers: [Els Taroff], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: Emperor Coreguya, Leadership 2 + Coup rating 2 + 1
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Emperor Coreguya]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: coup, group: [Emperor Coreguya]}
      - {do: draw, covers: [Emperor Coreguya#1], expect: {event: {kind: bonus_draws, draws: 5}}}
  - title: Emperor Coreguya, Diplomacy 2 + Leadership 2 + 3
    position: {at: {side: imperial}, pieces: {Suti/subterranean: [Emperor Coreguya]}}
    cards: {action: [82, 73, 69]}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Emperor Coreguya]}
      - {do: draw, covers: [Emperor Coreguya#2], expect: {event: {kind: bonus_draws, draws: 7}}}
  - title: Emperor Coreguya on another mission, Intelligence 2
    position: {at: {side: imperial}, pieces: {Adrax/subterranean: [Emperor Coreguya, Kogus]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Emperor Coreguya]}
      - {do: draw, covers: [Emperor Coreguya], expect: {event: {kind: bonus_draws, draws: 2}}}
