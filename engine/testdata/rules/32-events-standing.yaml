title: Galactic Events that change missions
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Niconi/wild: [Rayner]}
variants:
  - title: a time warp gives a group two missions
    position: {event: 101, pieces: {Angoff/urban: [Tourag]}}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: assign, mission: scavenge, group: [Tourag]}
        covers: [galactic_event/101]
        expect: {missions.assigned: {diplomacy: {group: 1}, scavenge: {group: 1}}}
      - {do: {type: assign, mission: coup, group: [Tourag]}, refused: 13.1}
  - title: the Imperial too
    position: {event: 101, at: {side: imperial}, pieces: {Angoff/urban: [Gelba]}}
    steps:
      - {do: {type: assign, mission: diplomacy, group: [Gelba]}, expect: {decision: {offers: {type: assign, mission: coup}}}}
  - title: not in the second Player-Turn
    position: {event: 101, at: {player_turn: 2}, pieces: {Angoff/urban: [Tourag]}}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - {do: {type: assign, mission: scavenge, group: [Tourag]}, refused: 13.1}
  - title: and no more on the Hyper-World
    position: {event: 101, planets: {Angoff: {secret: hyper_world, revealed: true}}, pieces: {Angoff/urban: [Tourag]}}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: assign, mission: scavenge, group: [Tourag]}
      - {do: {type: assign, mission: coup, group: [Tourag]}, refused: 13.1}
  - title: no Rebel Diplomacy or Coup on Lonica
    position: {event: 107, pieces: {Lonica/urban: [Tourag]}}
    steps:
      - {do: {type: assign, mission: diplomacy, group: [Tourag]}, refused: 32.0, covers: [galactic_event/107#2]}
      - {do: {type: assign, mission: coup, group: [Tourag]}, refused: 32.0}
      - expect: {decision: {offers: [{type: assign, mission: scavenge, group: [Tourag]}, {type: assign, mission: diplomacy, group: [Rayner]}]}}
  - title: the Imperial is free there
    position: {event: 107, at: {side: imperial}, pieces: {Lonica/urban: [Gelba]}}
    steps: [{expect: {decision: {offers: {type: assign, mission: diplomacy}}}}]
  - title: no bonus draws on Tamset
    position: {event: 110, pieces: {Tamset/wild: [Tourag]}}
    cards: {action: [68, 71, 76, 81, 83]}   # no I
    steps:
      - do: {type: assign, mission: gather_information, group: [Tourag]}
      - {do: draw, covers: [galactic_event/110], expect: {event: mission_failed, no_event: bonus_draws}}
  - title: but elsewhere
    position: {event: 110, pieces: {Kelta/wild: [Tourag]}}
    cards: {action: [76, 81, 83, 68]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Tourag]}
      - {do: draw, expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: war fever voids a ban on bonus draws
    position: {event: 126, pieces: {Kelta/wild: [Tourag]}}
    cards: {action: [78, 96, 83, 68]}   # both kinds of ban
    steps:
      - do: {type: assign, mission: gather_information, group: [Tourag]}
      - {do: draw, covers: [galactic_event/126], expect: {event: {kind: bonus_draws, draws: 2}}}
  - title: and the voided ban does not block an extra draw (R39)
    position: {event: 126, pieces: {Kelta/wild: [Tourag]}}
    cards: {action: [78, 89, 83, 68, 76]}
    steps:
      - do: {type: assign, mission: gather_information, group: [Tourag]}
      - {do: draw, expect: {event: {kind: bonus_draws, draws: 3}}}
  - title: a frenzy at Varu lets creatures attack after they were called off
    position: {event: 111, pieces: {Solvia/wild: [Tourag]}}
    cards: {action: [92, 74]}   # no creatures; a creature
    steps: &beasts
      - do: {type: assign, mission: scavenge, group: [Tourag]}
      - do: {type: draw, number: 1}
      - do: {type: draw, number: 1}
    then: [{covers: [galactic_event/111], expect: {fight: {creature: gadhar}}}]
  - title: on Cercis too
    position: {event: 111, pieces: {Cercis/wild: [Tourag]}}
    cards: {action: [74, 85]}   # no creature lives there; then two sentry robots
    steps: *beasts
    then: [{expect: {fight: {foe: creature}}}]
  - title: and on Horon, where the Snorka fights one round each time
    position: {event: 111, pieces: {Horon/liquid: [Ly Mantok]}}
    cards: {action: [97, 84]}
    seed: 1
    steps:
      - do: {type: assign, mission: scavenge, group: [Ly Mantok]}
      - do: {type: draw, number: 1}
      - {do: {type: draw, number: 1}, hold: true, expect: {event: creature}}
  - title: not in another system
    position: {event: 111, pieces: {Quibron/wild: [Tourag]}}
    cards: {action: [92, 74]}
    steps: *beasts
    then: [{expect: {fight: absent, event: event_void}}]
  - title: nor for another kind of event
    position: {event: 111, pieces: {Solvia/wild: [Tourag]}}
    cards: {action: [77, 89]}   # two extra bonus draws
    steps: *beasts
    then: [{expect: {event: event_void}}]
  - title: the Kayn feud keeps Kayns from missions, and freezes their planets
    position: {event: 120, pieces: {Angoff/urban: [Kogus]}}
    cards: {action: [82]}
    steps:
      - {do: {type: assign, mission: scavenge, group: [Kogus]}, refused: {case: 32.0, text: Kayns}, covers: [galactic_event/120#2]}
      - do: {type: assign, mission: diplomacy, group: [Rayner]}
      - do: draw
      - {do: {type: complete, mission: diplomacy}, covers: [galactic_event/120#1], expect: {event: loyalty_held, Niconi: {loyalty: patriotic}}}
  - title: other planets shift
    position: {event: 120, pieces: {Quibron/wild: [Tourag]}}
    cards: {action: [82]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: draw
      - {do: {type: complete, mission: diplomacy}, expect: {Quibron: {loyalty: neutral}}}
  - title: a blackout stops Domino Effects
    position: {event: 121, planets: {Quibron: {loyalty: unrest}}, pieces: {Quibron/wild: [Tourag]}}
    cards: {action: [73]}
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: draw
      - {do: end, covers: [galactic_event/121#2], expect: {Quibron: {state: rebellion}, decision: {kind: missions}}}
---
title: A Kayn does not lead during the feud
scenario: campaign
position:
  at: {side: imperial, stage: military_combat}
  event: 120
  pieces: {Angoff/urban: [Line, {Barca: {military: true}}, Wild 2-1], Trov/urban: [Gelba]}
dice: [4, 4]
steps:
  - do: {type: attack, at: Angoff/urban}
  - {do: assault, covers: [galactic_event/120#2], expect: {event: {kind: battle, modifiers: {10.4: 0}}}}
---
title: Galactic Events that change movement
scenario: campaign
position:
  at: {side: imperial, stage: interplanetary_movement}
  pieces: {Trov/urban: [Gelba], Niconi/wild: [Kogus]}
variants:
  - title: turbulence out of the core   # Atriard to Pycius is 1
    position: {event: 105, pieces: {Ownex/orbit: [Veteran]}}
    steps: [{do: {type: move, units: [Veteran], to: Chim/orbit}, covers: [galactic_event/105], expect: {event: {kind: hyperjump, distance: 3}}}]
  - title: into the core, for the Rebel too
    position: {event: 105, at: {side: rebel}, pieces: {Chim/orbit: [Urban Elite 4-4]}}
    steps: [{do: {type: move, units: [Urban Elite 4-4], to: Ownex/orbit}, expect: {event: {kind: hyperjump, distance: 3}}}]
  - title: not within it
    position: {event: 105, pieces: {Ownex/orbit: [Veteran]}}
    steps: [{do: {type: move, units: [Veteran], to: Orlog/orbit}, expect: {event: {kind: hyperjump, distance: 1}}}]
  - title: nor between other provinces
    position: {event: 105, pieces: {Orning/orbit: [Veteran]}}
    steps: [{do: {type: move, units: [Veteran], to: Suti/orbit}, expect: {event: {kind: hyperjump, distance: 2}}}]
  - title: a strike slows military units
    position: {event: 116, pieces: {Ownex/orbit: [Veteran]}}
    steps: [{do: {type: move, units: [Veteran], to: Orlog/orbit}, covers: [galactic_event/116], expect: {event: {kind: hyperjump, navigation: 3}}}]
  - title: but not spaceships
    position: {event: 116, at: {stage: character_movement}, pieces: {Ownex/orbit: [Jin Voles, Imperial Spaceship]}}
    steps: [{do: {type: move, units: [Jin Voles, Imperial Spaceship], to: Orlog/urban}, expect: {event: {kind: hyperjump, navigation: 5}}}]
  - title: flux names no star
    position: &flux {event: 118, pieces: {Ownex/orbit: [Veteran]}}
    dice: [2, 6]
    steps: [{do: {type: move, units: [Veteran], to: Orlog/orbit}, expect: {event: {kind: flux, dice: [2, 6]}, Orlog/orbit: [Veteran]}}]
  - title: flux draws the jump to star 31
    position: *flux
    dice: [3, 1]
    steps:
      - do: {type: move, units: [Veteran], to: Orlog/orbit}
      - {do: {type: move, to: Orlog/orbit}, refused: 21.15}
      - {do: {type: move, to: Tamset/orbit}, covers: [galactic_event/118], expect: {Tamset/orbit: [Veteran]}}
  - title: or into Drift 2 of the system named
    position: *flux
    dice: [3, 1]
    steps:
      - do: {type: move, units: [Veteran], to: Orlog/orbit}
      - {do: pass, expect: {Osirius/drift2: [Veteran]}}
  - title: a blackout closes the borders, even toward a rebellion
    position: {event: 121, assignment: 131, planets: {Rhexia: {state: rebellion}}, pieces: {Diomas/orbit: [Veteran], Orlog/urban: [Jin Voles, Imperial Spaceship]}}
    steps:
      - {do: {type: move, units: [Veteran], to: Rhexia/orbit}, refused: 32.0, covers: [galactic_event/121#1]}
      - {do: {type: move, units: [Veteran], to: Orlog/orbit}, expect: {Orlog/orbit: [Veteran]}}
      - until: character_movement
      - {do: {type: move, units: [Jin Voles, Imperial Spaceship], to: Rhexia/wild}, refused: 32.0}
  - title: not to the Rebel
    position: {event: 121, at: {side: rebel}, pieces: {Chim/orbit: [Urban Elite 4-4]}}
    steps: [{do: {type: move, units: [Urban Elite 4-4], to: Ownex/orbit}, expect: {Ownex/orbit: [Urban Elite 4-4]}}]
  - title: a recall grounds all ships but Redjac's
    position:
      event: 125
      at: {stage: character_movement}
      pieces: {Orlog/urban: [Jin Voles, Imperial Spaceship], Diomas/urban: [Redjac, Redjac's Spaceship]}
    steps:
      - {do: {type: move, units: [Jin Voles, Imperial Spaceship], to: Icid/wild}, refused: {case: 32.0, text: grounded}, covers: [galactic_event/125]}
      - {do: {type: move, units: [Redjac, Redjac's Spaceship], to: Icid/wild}, expect: {Redjac: {place: Icid/wild}}}
---
title: The phantom fleet
scenario: campaign
position:
  at: {side: rebel, stage: space_combat}
  event: 106
  planets: {Trov: {pdb_level: 1, pdb_up: true}}
  pieces:
    Trov/orbit: [Veteran, {Gelba: {military: true}}]
    Aras/orbit: [2 Veteran, Line, Wild 2-1, {Rayner: {military: true}}]
    Chim/orbit: [Patrol]
    Niconi/wild: [Kogus]
variants:
  - title: it has no shifts and no help   # 20 against 10; a 6 costs the defender 4, a 1 the attacker 3
    dice: [6, 1]
    steps:
      - {do: {type: pick, at: Chim/orbit}, refused: 32.0}
      - {do: {type: pick, at: Anell/orbit}, refused: 32.0}
      - do: {type: pick, at: Aras/orbit}
        by: rebel
        covers: [galactic_event/106]
        expect:
          event: {kind: battle, attack: 20, defence: 10, column: "2-1", defender_loss: 4}
          Aras/orbit: [Veteran, Line, Wild 2-1, Rayner]
  - title: the Imperial keeps his own   # 5-1, two left for Gelba on his own planet and one for the base
    dice: [1, 1]
    steps: [{do: {type: pick, at: Trov/orbit}, expect: {event: {kind: battle, column: "2-1"}}}]
  - title: not in the second Rebel Player-Turn
    position: {at: {player_turn: 2}}
    steps: [{expect: {decision: {kind: attack}}}]
  - title: nor in the Imperial's
    position: {at: {side: imperial}}
    steps: [{expect: {decision: {kind: attack}}}]
---
title: The invasion of Egrix
scenario: campaign
position:
  at: {turn: 1, stage: interphase}
  event: 114
cards: {event: [110]}
variants:
  - title: the stronger fleet shifts each planet, and a tie shifts nothing
    position: {pieces: {Quibron/orbit: [Wild 2-3, Patrol], Angoff/orbit: [Wild 2-3, Veteran], Charkhan/orbit: [2 Wild 2-1, Patrol]}}
    steps:
      - {do: {type: choose, number: Shift}, by: rebel}
      - do: {type: choose, number: Shift}
        by: imperial
        covers: [galactic_event/114]
        expect: {Quibron: {loyalty: neutral}, Angoff: {loyalty: loyal}, Charkhan: {loyalty: patriotic}, decision: {kind: tax}}
  - title: it is optional, and an empty orbit gives nothing
    position: {pieces: {Charkhan/orbit: [Wild 2-1], Angoff/urban: [Veteran]}}
    steps:
      - expect: {decision: {side: rebel, place: Charkhan}}
      - {do: {type: choose, number: Leave}, expect: {no_event: loyalty, decision: {kind: tax}}}
