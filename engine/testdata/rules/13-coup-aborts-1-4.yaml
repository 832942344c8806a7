title: Plot exposed 1, on each face of the die
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Niconi: {loyalty: neutral}}
  pieces: {Niconi/wild: [Tourag, Kogus, Odene, Militia, Saytar], Trov/wild: [Drakir]}
cards: {action: [69]}
steps:
  - do: {type: assign, mission: coup, group: [Tourag, Kogus]}
variants:
  - title: a 1, only the abort
    dice: [1]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_1]
        expect:
          event: mission_aborted
          Niconi: {loyalty: neutral, coups: absent}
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
        covers: [action_event/coup_abort_1]
        expect:
          event: mission_aborted
          Niconi: {loyalty: neutral, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 3, only the abort
    dice: [3]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_1]
        expect:
          event: mission_aborted
          Niconi: {loyalty: neutral, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 4, loyalty shifts
    dice: [4]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_1]
        expect:
          event: mission_aborted
          Niconi: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 5, the group is captured
    dice: [5]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_1]
        expect:
          event: mission_aborted
          Niconi: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: captured}
          Kogus: {status: captured}
  - title: a 6, the group is captured
    dice: [6]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_1]
        expect:
          event: mission_aborted
          Niconi: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: captured}
          Kogus: {status: captured}
---
title: Plot exposed 2, on each face of the die
scenario: campaign
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Niconi: {loyalty: neutral}}
  pieces: {Niconi/wild: [Tourag, Kogus, Odene, Militia, Saytar], Trov/wild: [Drakir]}
cards: {action: [76]}
steps:
  - do: {type: assign, mission: coup, group: [Tourag, Kogus]}
variants:
  - title: a 1, only the abort
    dice: [1]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_2]
        expect:
          event: mission_aborted
          Niconi: {loyalty: neutral, coups: absent}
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
        covers: [action_event/coup_abort_2]
        expect:
          event: mission_aborted
          Niconi: {loyalty: neutral, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 3, only the abort
    dice: [3]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_2]
        expect:
          event: mission_aborted
          Niconi: {loyalty: neutral, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 4, only the abort
    dice: [4]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_2]
        expect:
          event: mission_aborted
          Niconi: {loyalty: neutral, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 5, loyalty shifts
    dice: [5]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_2]
        expect:
          event: mission_aborted
          Niconi: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 6, the group is captured
    dice: [6]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_2]
        expect:
          event: mission_aborted
          Niconi: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: captured}
          Kogus: {status: captured}
---
title: Plot exposed 3, on each face of the die
scenario: orlog
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Fliad: {loyalty: neutral}}
  pieces: {Fliad/liquid: [Tourag, Kogus, Odene, Militia, Saytar], Adare/wild: [Drakir]}
cards: {action: [77]}
steps:
  - do: {type: assign, mission: coup, group: [Tourag, Kogus]}
variants:
  - title: a 1, only the abort
    dice: [1]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_3]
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
        covers: [action_event/coup_abort_3]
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
        covers: [action_event/coup_abort_3]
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
        covers: [action_event/coup_abort_3]
        expect:
          event: mission_aborted
          Fliad: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 5, loyalty shifts
    dice: [5]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_3]
        expect:
          event: mission_aborted
          Fliad: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 6, one is killed and the rest captured
    dice: [6]
    then:
      - do: draw
        expect: {decision: {side: rebel, kind: pick, not_offered: {type: pick, target: Odene}}}
      - do: {type: pick, target: Kogus}
        cases: [13.44]
        covers: [action_event/coup_abort_3]
        expect:
          Fliad: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: captured}
          Kogus: {status: dead}
---
title: Plot exposed 4, on each face of the die
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Angoff: {loyalty: neutral}}
  pieces: {Angoff/urban: [Tourag, Kogus, Odene, Militia, Saytar], Quibron/wild: [Drakir]}
cards: {action: [92]}
steps:
  - do: {type: assign, mission: coup, group: [Tourag, Kogus]}
variants:
  - title: a 1, only the abort
    dice: [1]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_4]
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
        covers: [action_event/coup_abort_4]
        expect:
          event: mission_aborted
          Angoff: {loyalty: neutral, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 3, only the abort
    dice: [3]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_4]
        expect:
          event: mission_aborted
          Angoff: {loyalty: neutral, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 4, loyalty shifts
    dice: [4]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_4]
        expect:
          event: mission_aborted
          Angoff: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 5, loyalty shifts
    dice: [5]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_4]
        expect:
          event: mission_aborted
          Angoff: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: active}
          Kogus: {status: active}
          decision: {kind: missions}
  - title: a 6, the group is killed
    dice: [6]
    then:
      - do: draw
        cases: [13.44]
        covers: [action_event/coup_abort_4]
        expect:
          event: mission_aborted
          Angoff: {loyalty: loyal, coups: absent}
          Odene: {status: active, detected: true}
          Tourag: {status: dead}
          Kogus: {status: dead}
