title: Plot exposed 5, on each face of the die
scenario: orlog
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Fliad: {loyalty: neutral}}
  pieces: {Fliad/liquid: [Tourag, Kogus, Odene, Militia, Saytar], Adare/wild: [Drakir]}
cards: {action: [87]}
steps:
  - do: {type: assign, mission: coup, group: [Tourag, Kogus]}
variants:
  - title: a 1, only the abort
    dice: [1]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_5]
        expect:
          event: mission_aborted
          Fliad: {loyalty: neutral, coups: absent}
          Odene: {status: active, detected: true}
          Saytar: {detected: false}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 2, only the abort
    dice: [2]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_5]
        expect:
          event: mission_aborted
          Fliad: {loyalty: neutral, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 3, loyalty shifts
    dice: [3]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_5]
        expect:
          event: mission_aborted
          Fliad: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 4, loyalty shifts
    dice: [4]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_5]
        expect:
          event: mission_aborted
          Fliad: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 5, the group is found
    dice: [5]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_5]
        expect:
          event: mission_aborted
          Fliad: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          decision: {side: imperial, kind: engage}
  - title: a 6, the group is found
    dice: [6]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_5]
        expect:
          event: mission_aborted
          Fliad: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          decision: {side: imperial, kind: engage}
---
title: Plot exposed 6, on each face of the die
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Angoff: {loyalty: neutral}}
  pieces: {Angoff/urban: [Tourag, Kogus, Odene, Militia, Saytar], Quibron/wild: [Drakir]}
cards: {action: [93]}
steps:
  - do: {type: assign, mission: coup, group: [Tourag, Kogus]}
variants:
  - title: a 1, only the abort
    dice: [1]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_6]
        expect:
          event: mission_aborted
          Angoff: {loyalty: neutral, coups: absent}
          Odene: {status: active, detected: true}
          Saytar: {detected: false}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 2, only the abort
    dice: [2]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_6]
        expect:
          event: mission_aborted
          Angoff: {loyalty: neutral, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 3, loyalty shifts
    dice: [3]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_6]
        expect:
          event: mission_aborted
          Angoff: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 4, loyalty shifts
    dice: [4]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_6]
        expect:
          event: mission_aborted
          Angoff: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 5, the group is captured
    dice: [5]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_6]
        expect:
          event: mission_aborted
          Angoff: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: captured}
          Kogus: {status: captured}
  - title: a 6, the group is captured
    dice: [6]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_6]
        expect:
          event: mission_aborted
          Angoff: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: captured}
          Kogus: {status: captured}
---
title: Plot exposed 7, on each face of the die
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Angoff: {loyalty: neutral}}
  pieces: {Angoff/urban: [Tourag, Kogus, Odene, Militia, Saytar], Quibron/wild: [Drakir]}
cards: {action: [94]}
steps:
  - do: {type: assign, mission: coup, group: [Tourag, Kogus]}
variants:
  - title: a 1, loyalty shifts
    dice: [1]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_7]
        expect:
          event: mission_aborted
          Angoff: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Saytar: {detected: false}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 2, loyalty shifts
    dice: [2]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_7]
        expect:
          event: mission_aborted
          Angoff: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 3, loyalty shifts
    dice: [3]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_7]
        expect:
          event: mission_aborted
          Angoff: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 4, the group is found
    dice: [4]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_7]
        expect:
          event: mission_aborted
          Angoff: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          decision: {side: imperial, kind: engage}
  - title: a 5, the group is found
    dice: [5]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_7]
        expect:
          event: mission_aborted
          Angoff: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          decision: {side: imperial, kind: engage}
  - title: a 6, the group is found
    dice: [6]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_7]
        expect:
          event: mission_aborted
          Angoff: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          decision: {side: imperial, kind: engage}
