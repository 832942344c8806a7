title: Events about one mission
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Angoff: {loyalty: unrest}}
  pieces: {Angoff/urban: [Tourag, Drakir, Militia], Quibron/wild: [Odene]}
variants:
  - title: are ignored whole without it
    cards: {action: [92, 73, 81, 90, 91]}
    steps:
      - do: {type: assign, mission: scavenge, group: [Drakir]}
      - do: {type: draw, number: 1}
        cases: [13.41]
        expect: {event: {kind: event_void, case: 13.41}}
      - do: {type: draw, number: 1}
        cases: [13.41]
        expect: {event: {kind: event_void, case: 13.41}}
      - do: {type: draw, number: 1}
        cases: [13.41]
        expect: {event: {kind: event_void, case: 13.41}}
      - do: {type: draw, number: 1}
        cases: [13.41]
        expect: {event: {kind: event_void, case: 13.41}}
      - do: {type: draw, number: 1}
        cases: [13.41]
        expect:
          event: {kind: event_void, case: 13.41}
          Drakir: {detected: false}
          Angoff: {loyalty: unrest}
          missions.assigned.scavenge.progress: drawing
  - title: or once it is finished
    cards: {action: [94, 90]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: assign, mission: scavenge, group: [Drakir]}
      - do: {type: draw, number: 1}
      - do: {type: complete, mission: diplomacy}
      - do: {type: draw, number: 1}
        cases: [13.41]
        expect: {event: {kind: event_void, case: 13.41}, Angoff: {loyalty: unrest}}
  - title: cold feet
    position: {pieces: {Angoff/urban: [Tourag, Drakir, Saytar]}}
    cards: {action: [73]}
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Drakir]}
      - do: {type: assign, mission: scavenge, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [13.44]
        covers: [action_event/rebellion_abort]
        expect:
          missions.assigned.start_rebellion.progress: aborted
          missions.assigned.scavenge.progress: drawing
          Drakir: {detected: true}
          Saytar: {detected: false}
  - title: cold feet leave Stop Rebellion alone
    position:
      at: {side: imperial}
      planets: {Angoff: {state: rebellion}}
      pieces: {Angoff/urban: [Saytar]}
    cards: {action: [73]}
    steps:
      - do: {type: assign, mission: stop_rebellion, group: [Saytar]}
      - do: {type: draw, number: 1}
        cases: [13.41]
        expect: {event: {kind: event_void, case: 13.41}, Saytar: {detected: false}}
  - title: a breach of etiquette
    cards: {action: [90]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [13.44, 15.12]
        covers: [action_event/diplomacy_blunder]
        expect: {event: mission_aborted, Angoff: {loyalty: dissent}, Tourag: {detected: false}}
  - title: a heated debate beats Diplomacy 1
    cards: {action: [91]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Drakir]}
      - do: {type: draw, number: 1}
        cases: [13.44]
        covers: [action_event/diplomacy_dispute]
        expect: {event: mission_aborted, Angoff: {loyalty: unrest}}
  - title: but not 2, and a breach is another event (R39)
    cards: {action: [91, 90]}
    steps:
      - do: {type: assign, mission: diplomacy, group: [Drakir, Tourag]}
      - do: {type: draw, number: 1}
        cases: [13.44]
        covers: [action_event/diplomacy_dispute]
        expect: {no_event: mission_aborted}
      - do: {type: draw, number: 1}
        cases: [13.42]
        expect: {event: mission_aborted}
  - title: a loyal trooper brings a squad
    position: {pieces: {Angoff/urban: [Tourag, Drakir, Militia, Saytar]}}
    cards: {action: [81]}
    steps:
      - do: {type: assign, mission: subvert_troops, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [13.44]
        covers: [action_event/subvert_abort]
        expect:
          event: mission_aborted
          decision: {side: imperial, kind: engage, not_offered: {type: fight, with: characters}}
  - title: with a leader, even of Leadership 1, the group is captured
    position: {pieces: {Angoff/urban: [Tourag, Drakir, Militia, {Vans: {military: true}}]}}
    cards: {action: [81]}
    steps:
      - do: {type: assign, mission: subvert_troops, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [13.44]
        covers: [action_event/subvert_abort]
        expect: {Tourag: {status: captured}, Drakir: {status: active}, no_event: combat}
  - title: Leadership 0 is no leader
    position: {pieces: {Angoff/urban: [Tourag, Drakir, Militia, {Dermond: {military: true}}]}}
    cards: {action: [81]}
    steps:
      - do: {type: assign, mission: subvert_troops, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [13.44]
        expect: {Tourag: {status: active}, decision: {kind: engage}}
  - title: an exposed Coup captures nobody with no enemy there
    position: {pieces: {Angoff/urban: [Tourag]}}
    cards: {action: [93]}
    dice: [6]
    steps:
      - do: {type: assign, mission: coup, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [12.87]
        expect: {Tourag: {status: active}, Angoff: {loyalty: dissent}}
  - title: nor is the group found
    position: {pieces: {Angoff/urban: [Tourag]}}
    cards: {action: [94]}
    dice: [6]
    steps:
      - do: {type: assign, mission: coup, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [12.15]
        expect: {decision: {side: rebel, kind: missions}, Angoff: {loyalty: dissent}}
  - title: the finder picks his squad or his characters
    position: {pieces: {Angoff/urban: [Tourag, Militia, Saytar]}}
    cards: {action: [94]}
    dice: [6]
    steps:
      - do: {type: assign, mission: coup, group: [Tourag]}
      - do: {type: draw, number: 1}
        cases: [12.15]
        expect: {decision: {kind: engage, offers: [{type: fight, with: squad}, {type: fight, with: characters}]}}
