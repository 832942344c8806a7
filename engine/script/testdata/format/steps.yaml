title: Like units
scenario: egrix
position:
  at: {side: imperial}
  pieces:
    Charkhan/air: [2 Patrol, Line]
    Charkhan/wild: [Patrol]
    Quibron/wild: [Tourag]
variants:
  - title: those that can make the move are meant
    steps:
      - do: {type: move, units: [Patrol], to: Charkhan/air}
      - do: {type: move, units: [Patrol], to: Charkhan/wild}
      - do: {type: move, units: [Patrol], to: Charkhan/wild}
        expect:
          Charkhan/wild: [2 Patrol]
          Charkhan/air: {Patrol: 1, Line: 1, Militia: 0}
          3 Patrol: {moved: true}
          event: {kind: move, pieces: [Patrol], from: Charkhan/air, place: Charkhan/wild}
          rebel: {event: {kind: move, pieces: [unknown]}}
  - title: from and @ tell them apart
    steps:
      - do: {type: move, units: [Patrol@Charkhan/wild], to: Angoff/urban}
        expect: {Charkhan/wild: []}
      - do: {type: move, units: [Patrol], from: Charkhan/air, to: Angoff/urban}
        expect: {Charkhan/air: [Line, Patrol]}
  - title: options are found through drafts
    steps:
      - expect:
          decision:
            side: imperial
            kind: move
            offers: [end, {type: move, units: [2 Patrol, Line], to: Angoff/urban}, {type: move, label: from Charkhan/wild}]
            not_offered: [{type: move, units: [3 Patrol]}, {type: move, units: [Tourag]}]
  - title: the wrong seat is refused
    steps:
      - {by: rebel, do: end, refused: {case: 4.0, code: not_your_turn, text: waiting for the imperial}}
  - title: undo and resign are actions
    steps:
      - do: {type: move, units: [Line], to: Charkhan/wild}
      - do: undo
        expect: {Line: {place: Charkhan/air, moved: false}}
      - by: rebel
        do: resign
        expect: {result: {winner: imperial}, decision: absent}
---
title: Moving on
scenario: egrix
position:
  pieces:
    Charkhan/air: [Tourag]
    Angoff/urban: [Patrol]
variants:
  - title: until finds the next stage that fits
    steps:
      - until: mission_assignment
        expect: {turn: 1, phasing: rebel, stage: mission_assignment}
      - until: movement
        expect: {turn: 1, phasing: imperial, stage: movement}
      - until: {side: rebel}
        expect: {turn: 2, phasing: rebel, stage: movement}
      - until: {turn: 4, side: imperial, stage: movement}
        expect: {turn: 4, phasing: imperial, events: [{kind: player_turn, turn: 3}, {kind: player_turn, turn: 4}]}
      - until: game_over
        expect: {result: {winner: imperial, case: 16.27}}
  - title: until does not go round again for a stage that forced decisions have passed
    steps:
      - do: end
      - until: search
        expect: {turn: 1, phasing: rebel, stage: mission_assignment}
  - title: a step can look at a forced decision
    steps:
      - do: end
        expect: {decision: {kind: stack, forced: true}}
      - do: end
        hold: true
        expect: {stage: search}
  - title: sql edits the rules
    sql: UPDATE scenarios SET victory_points = -99, turns = 1
    steps:
      - until: game_over
        expect: {turn: 1, result: {winner: rebel}}
  - title: with no position, until accepts the suggested set-up
    position: null
    seed: 3
    steps:
      - until: movement
        expect: {phasing: rebel, Patrol: 3, Jon Kidu: {status: active}}
