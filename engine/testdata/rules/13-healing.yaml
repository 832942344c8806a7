title: Resting for a Player-Turn
scenario: egrix
position:
  at: {side: rebel, stage: movement}
  planets: {Charkhan: {pdb_up: false}, Quibron: {pdb_up: false}}
  pieces: {Charkhan/wild: [{Tourag: {wounds: 2}}, {Kogus: {wounds: 3}}], Angoff/urban: [{Saytar: {wounds: 1}}]}
variants:
  - title: heals every wound at the end of the owner's turn
    steps:
      - until: mission_assignment
        cases: [13.71]
        expect: {Tourag: {wounds: 2}}
      - do: end
        cases: [13.71]
        hold: true
        expect: {Tourag: {wounds: 0}, Kogus: {wounds: 0}, Saytar: {wounds: 1}}
      - until: {turn: 2}
        cases: [13.71]
        expect: {Saytar: {wounds: 0}}
  - title: walking is not rest
    steps:
      - do: {type: move, units: [Tourag], to: Charkhan/air}
      - until: {side: imperial}
        cases: [13.71]
        expect: {Tourag: {wounds: 2}, Kogus: {wounds: 0}}
      - until: {turn: 2}
        cases: [13.71]
        expect: {Tourag: {wounds: 2}}
      - until: {turn: 2, side: imperial}
        cases: [13.71]
        expect: {Tourag: {wounds: 0}}
  - title: nor is a mission
    cards: {action: [68]}
    steps:
      - until: mission_assignment
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - do: {type: draw, number: 1}
      - do: stop
      - until: {side: imperial}
        cases: [13.7, 13.71]
        expect: {Tourag: {wounds: 2}, Kogus: {wounds: 0}}
  - title: a passenger rests, and his pilot does not
    position: {pieces: {Charkhan/wild: [{Tourag: {wounds: 2, holds: [Solar Merchant]}}, {Kogus: {wounds: 3}}]}}
    steps:
      - do: {type: move, units: [Tourag, Kogus, Solar Merchant], to: Quibron/wild}
      - until: {side: imperial}
        cases: [13.71]
        expect: {Tourag: {wounds: 2}, Kogus: {wounds: 0, place: Quibron/wild}}
  - title: riding with troops is rest
    position: {pieces: {Charkhan/wild: [Wild 2-1, {Kogus: {wounds: 3, military: true}}]}}
    steps:
      - do: {type: move, units: [Wild 2-1, Kogus], to: Quibron/wild}
      - until: {side: imperial}
        cases: [13.71]
        expect: {Kogus: {wounds: 0, place: Quibron/wild}}
  - title: leading a battle is not
    position:
      pieces:
        Charkhan/wild: [3 Wild 2-1, {Tourag: {wounds: 2, military: true}}, {Kogus: {wounds: 3, military: true}}, Militia]
    dice: [6, 6]
    steps:
      - until: military_combat
      - do: {type: attack, at: Charkhan/wild}
      - until: {side: imperial}
        cases: [13.71]
        expect: {Tourag: {wounds: 2}, Kogus: {wounds: 0}}
  - title: nor is guarding, though a prisoner heals (R52)
    position:
      pieces: {Charkhan/wild: [{Tourag: {wounds: 2}}, {Barca: {captured: true, guard: Tourag, wounds: 1}}]}
    steps:
      - until: {side: imperial}
        cases: [13.71]
        expect: {Tourag: {wounds: 2}, Barca: {wounds: 1}}
      - until: {turn: 2}
        cases: [13.71]
        expect: {Barca: {wounds: 0}}
---
title: Doctor Sontag and the Medi-kit
scenario: egrix
position:
  at: {side: rebel, stage: reinforcement}
  pieces: {Charkhan/wild: [{Sontag: {wounds: 1}}, {Tourag: {wounds: 2}}], Charkhan/air: [{Kogus: {wounds: 3}}]}
variants:
  - title: he heals his stack as the Rebel turn starts, and all may act
    steps:
      - cases: [13.72]
        expect: {Sontag: {wounds: 0}, Tourag: {wounds: 0}, Kogus: {wounds: 3}}
      - until: mission_assignment
      - do: {type: assign, mission: diplomacy, group: [Sontag, Tourag]}
        cases: [13.72]
        expect: {event: assigned}
  - title: not as the Imperial turn starts
    position: {at: {side: imperial}}
    steps:
      - cases: [13.72]
        hold: true
        expect: {Sontag: {wounds: 1}, Tourag: {wounds: 2}}
  - title: the kit heals its owner and his stack
    position: {pieces: {Charkhan/air: [{Kogus: {wounds: 3, holds: [Medi-kit]}}, {Rubel: {wounds: 1}}]}}
    dice: [1]
    steps:
      - do: {type: use, item: Medi-kit, number: 1}
        cases: [13.72]
        expect: {Kogus: {wounds: 0}, Rubel: {wounds: 0}}
