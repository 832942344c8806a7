# Each title gives the mission card's own draws and then the ability's. The ordinary cards do nothing.
title: Possessions that give bonus draws
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Tamset: {state: rebellion}, Squamot: {state: rebellion}}   # so that Suti's sovereign can be summoned
seed: 1
variants:
  - title: the rifle, Intelligence 3 + 1
    position: {pieces: {Adrax/subterranean: [Odene Hobar: {holds: [Rifle]}, Telmen: {detected: true}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: assassination, group: [Odene Hobar], target: Telmen}
      - do: {type: show, item: Rifle}
      - {do: draw, cases: [14.27], covers: [Rifle#2], expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: a rifle that is not shown, Intelligence 3
    position: {pieces: {Adrax/subterranean: [Odene Hobar: {holds: [Rifle]}, Telmen: {detected: true}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: assassination, group: [Odene Hobar], target: Telmen}
      - {do: draw, cases: [14.2, 14.27], covers: [Rifle], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: the rifle on another mission, Intelligence 3
    position: {pieces: {Adrax/subterranean: [Odene Hobar: {holds: [{Rifle: {shown: true}}]}]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Odene Hobar]}
      - {do: draw, cases: [14.2, 14.27], covers: [Rifle], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: the blade, Intelligence 3 + 3
    position: {pieces: {Adrax/subterranean: [Odene Hobar: {holds: [Blade]}, Telmen: {detected: true}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: assassination, group: [Odene Hobar], target: Telmen}
      - do: {type: use, item: Blade, number: 1}
      - {do: draw, covers: [Blade#1], expect: {event: {kind: bonus_draws, draws: 6}}}
  - title: the gems on assassination, Intelligence 3 + 2
    position: {pieces: {Adrax/subterranean: [Oneste Woada: {holds: [Gems]}, Telmen: {detected: true}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: assassination, group: [Oneste Woada], target: Telmen}
      - do: {type: use, item: Gems, number: 3}
      - {do: draw, covers: [Gems#3], expect: {event: {kind: bonus_draws, draws: 5}}}
  - title: the gems on coup, Leadership 0 + Coup rating 2 + 2
    position: {pieces: {Adrax/subterranean: [Oneste Woada: {holds: [Gems]}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: coup, group: [Oneste Woada]}
      - do: {type: use, item: Gems, number: 3}
      - {do: draw, covers: [Gems#3], expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: the gems on diplomacy, Diplomacy 3 - 2 for loyalty + 2
    position: {pieces: {Adrax/subterranean: [Oneste Woada: {holds: [Gems]}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Oneste Woada]}
      - do: {type: use, item: Gems, number: 3}
      - {do: draw, covers: [Gems#3], expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: the gems on summon sovereign, Diplomacy 3 + Leadership 0 + 2
    position: {pieces: {Suti/subterranean: [Oneste Woada: {holds: [Gems]}]}}
    cards: {action: [82, 73, 69]}
    steps:
      - do: {type: assign, mission: summon_sovereign, group: [Oneste Woada]}
      - do: {type: use, item: Gems, number: 3}
      - {do: draw, covers: [Gems#3], expect: {event: {kind: bonus_draws, draws: 5}}}
  - title: the gems on free prisoners, 0 + 2
    position: {pieces: {Adrax/subterranean: [Oneste Woada: {holds: [Gems]}, Militia, Kogus: {captured: true}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: free_prisoners, group: [Oneste Woada]}
      - do: {type: use, item: Gems, number: 3}
      - {do: draw, covers: [Gems#3], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: the gems on steal resources, Intelligence 3 + 2
    position: {tracks: {imperial: 9}, pieces: {Orlog/subterranean: [Oneste Woada: {holds: [Gems]}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: steal_resources, group: [Oneste Woada]}
      - do: {type: use, item: Gems, number: 3}
      - {do: draw, covers: [Gems#3], expect: {event: {kind: bonus_draws, draws: 5}}}
  - title: the gems on gather information, Intelligence 3 + 2
    position: {pieces: {Adrax/subterranean: [Oneste Woada: {holds: [Gems]}]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Oneste Woada]}
      - do: {type: use, item: Gems, number: 3}
      - {do: draw, covers: [Gems#3], expect: {event: {kind: bonus_draws, draws: 5}}}
  - title: the gems on sabotage, 0 + 2
    position: {pieces: {Adrax/subterranean: [Oneste Woada: {holds: [Gems]}, Militia]}}
    cards: {action: [73, 71]}
    steps:
      - do: {type: assign, mission: sabotage, group: [Oneste Woada]}
      - do: {type: use, item: Gems, number: 3}
      - {do: draw, covers: [Gems#3], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: Cervac, Intelligence 3 + 1
    position: {pieces: {Adrax/subterranean: [Odene Hobar: {holds: [Cervac]}]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Odene Hobar]}
      - do: {type: show, item: Cervac}
      - {do: draw, covers: [Cervac#1], expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: the android, Intelligence 3 + 1
    position: {pieces: {Adrax/subterranean: [Odene Hobar: {holds: [Android]}]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Odene Hobar]}
      - do: {type: show, item: Android}
      - {do: draw, covers: [Android#1], expect: {event: {kind: bonus_draws, draws: 4}}}
  - title: the android, Diplomacy 3 - 2 for loyalty + 1
    position: {pieces: {Adrax/subterranean: [Oneste Woada: {holds: [Android]}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Oneste Woada]}
      - do: {type: show, item: Android}
      - {do: draw, covers: [Android#1], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: the Charsot, Diplomacy 3 - 2 for loyalty + 1
    position: {pieces: {Adrax/subterranean: [Oneste Woada: {holds: [Charsot]}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Oneste Woada]}
      - do: {type: show, item: Charsot}
      - {do: draw, cases: [14.3], covers: [Charsot#1], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: the drug, Intelligence 3 + 2
    position: {pieces: {Adrax/subterranean: [Oneste Woada: {holds: [Drug]}]}}
    cards: {action: [82, 69]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Oneste Woada]}
      - do: {type: use, item: Drug, number: 1}
      - do: {type: choose, number: Intelligence}
      - {do: draw, covers: [Helian Drug], expect: {event: {kind: bonus_draws, draws: 5}}}
  - title: the drug, Leadership 0 + 2
    position: {pieces: {Adrax/subterranean: [Oneste Woada: {holds: [Drug]}, Militia]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: subvert_troops, group: [Oneste Woada]}
      - do: {type: use, item: Drug, number: 1}
      - do: {type: choose, number: "+2 Leadership"}
      - {do: draw, covers: [Helian Drug], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: the drug, Diplomacy 3 - 2 for loyalty + 2
    position: {pieces: {Adrax/subterranean: [Oneste Woada: {holds: [Drug]}]}}
    cards: {action: [82, 73]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Oneste Woada]}
      - do: {type: use, item: Drug, number: 1}
      - do: {type: choose, number: Diplomacy}
      - {do: draw, covers: [Helian Drug], expect: {event: {kind: bonus_draws, draws: 3}}}
