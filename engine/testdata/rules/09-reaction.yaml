title: Reaction
scenario: varu
position:
  at: reaction
  pieces:
    Solvia/urban: [Wild 2-1]
    Solvia/subterranean: [Kogus: {detected: true}]
    Solvia/wild:
      - Line
      - Patrol
      - Militia
      - Barca: {military: true}
      - Gelba: {military: true}
      - Dermond: {military: true}
      - Telmen: {holds: [Imperial Spaceship]}
      - Saytar
    Horon/liquid: [Line]
variants:
  - title: one piece for each environ, from the same planet
    steps:
      - do: {type: move, units: [Line@Horon/liquid], to: Solvia/urban}
        refused: 9.61
      - do: {type: move, units: [Patrol, Militia], to: Solvia/urban}
        refused: 9.6
      - do: {type: move, units: [Telmen, Saytar], to: Solvia/urban}
        refused: 9.6
      - do: {type: move, units: [Militia], to: Solvia/urban}
        expect: {event: {kind: reaction, case: 9.6}, Militia: {place: Solvia/urban}, decision: {kind: react}}
        cases: [7.1, 9.6]
      - do: {type: move, units: [Patrol], to: Solvia/urban}
        refused: {case: 9.6, text: once for each}
      - do: {type: move, units: [Militia], to: Solvia/subterranean}
        refused: {case: 9.6, text: already moved}
      - do: {type: move, units: [Saytar], to: Solvia/subterranean}
        expect: {Saytar: {place: Solvia/subterranean}, stage: military_combat}
        cases: [9.6]
  - title: a unit brings one leader who is stacked with it, and they fight at once
    dice: [1, 6]
    steps:
      - do: {type: move, units: [Patrol, Saytar], to: Solvia/urban}       # not in the military stack
        refused: 9.6
      - do: {type: move, units: [Patrol, Dermond], to: Solvia/urban}      # Leadership 0
        refused: 9.6
      - do: {type: move, units: [Patrol, Barca, Gelba], to: Solvia/urban}
        refused: 9.6
      - do: {type: move, units: [Patrol, Imperial Spaceship], to: Solvia/urban}
        refused: 9.6
      - do: {type: move, units: [Patrol, Barca], to: Solvia/urban}
      - until: military_combat
      - do: end
      - do: {type: attack, at: Solvia/urban}                               # 1-2, four right
        expect: {event: {kind: battle, side: imperial, column: "4-1", modifiers: {Barca: 4}}}
        cases: [9.53, 9.6, 9.62]
  - title: a pilot reacts alone
    steps:
      - do: {type: move, units: [Telmen, Saytar, Imperial Spaceship], to: Solvia/urban}
        refused: 14.56
      - do: {type: move, units: [Telmen, Imperial Spaceship], to: Solvia/urban}
        expect: {Solvia/urban: [Wild 2-1, Telmen, Imperial Spaceship]}
        cases: [9.6]
  - title: not into an environ where the enemy is unseen
    position: {pieces: {Solvia/subterranean: [Kogus]}}
    steps:
      - do: {type: move, units: [Patrol], to: Solvia/subterranean}
        refused: 9.6
  - title: not past the stacking limit
    position: {pieces: {Solvia/subterranean: [Kogus: {detected: true}, 3 Militia]}}
    steps:
      - do: {type: move, units: [Patrol], to: Solvia/subterranean}
        refused: 9.5
        cases: [9.62]
---
title: A unit that moved in its own turn may react, and moves again in the next
scenario: varu
position:
  pieces:
    Cercis/subterranean: [Wild 2-1, Kogus]
    Solvia/urban: [Wild 1-0]
    Solvia/subterranean: [Line]
steps:
  - do: {type: move, units: [Wild 1-0], to: Solvia/wild}
  - until: {side: imperial, stage: reaction}
  - do: {type: move, units: [Wild 1-0], to: Solvia/subterranean}
    expect: {Wild 1-0: {place: Solvia/subterranean}}
    cases: [9.6]
  - until: {turn: 2, side: rebel, stage: movement}
  - do: {type: move, units: [Wild 1-0], to: Solvia/urban}
    expect: {Wild 1-0: {place: Solvia/urban}}
    cases: [9.0]
