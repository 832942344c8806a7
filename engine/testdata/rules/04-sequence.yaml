title: The order of a Star System Game-Turn
scenario: varu
position:
  pieces:
    Solvia/urban: [Wild 2-1, Kogus: {detected: true}, Line]
    Solvia/wild: [Patrol, Gelba]
    Cercis/wild: [Zina Adora]
steps:
  - expect: {turn: 1, phasing: rebel, stage: movement, decision: {side: rebel, kind: move, case: 9.0}}
    cases: [4.0]
  - do: {type: attack, at: Solvia/urban}
    refused: 4.0
  - do: end
    expect: {stage: stacking, decision: {side: rebel, kind: stack}}
    cases: [4.0, 9.57]
  - do: end
    expect: {phasing: rebel, stage: reaction, decision: {side: imperial, kind: react}}
    cases: [4.0]
  - do: end
    expect: {stage: military_combat, decision: {side: rebel, kind: attack}}
    cases: [4.0, 10.0]
  - do: end
    expect: {stage: military_combat, decision: {side: imperial, kind: attack}}
    cases: [10.1]
  - do: end
    expect: {phasing: rebel, stage: search, decision: {side: imperial, kind: search}, no_event: battle}
    cases: [4.0, 7.1, 9.41, 10.0]
  - do: end
    expect: {stage: mission_assignment, decision: {side: rebel, kind: missions}}
    cases: [4.0]
  - do: end
    expect: {turn: 1, phasing: imperial, stage: movement, event: {kind: player_turn, side: imperial, turn: 1}}
    cases: [4.0]
  - until: {side: imperial, stage: military_combat}
    expect: {decision: {side: imperial, kind: attack}}
    cases: [10.0]
  - do: end
    expect: {decision: {side: rebel, kind: attack}}
    cases: [10.1]
  - until: {turn: 2, side: rebel, stage: movement}
    expect: {turn: 2, phasing: rebel, stage: movement}
    cases: [4.0]
---
title: The Rebel control check waits for the Interphase
scenario: egrix
position:
  at: {stage: mission_assignment}
  planets: {Quibron: {state: rebellion, pdb_up: true}}
  pieces: {Quibron/wild: [Kogus], Angoff/urban: [Line]}
steps:
  - do: end
    expect: {phasing: imperial, Quibron: {state: rebellion}}
    cases: [4.0]
  - do: end
    expect: {Quibron: {state: rebel_control}, result: {winner: rebel}}
    cases: [4.0]
