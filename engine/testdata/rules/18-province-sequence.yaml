title: The seven segments of a Province Operations Phase
scenario: backdoor
position:
  pieces:
    Angoff/urban: [Urban 2-3, Kogus: {detected: true}, Line]
    Angoff/orbit: [Wild 2-3, Tourag: {military: true}, Solar Merchant, Veteran]
steps:
  - expect: {phasing: rebel, stage: interplanetary_movement, decision: {side: rebel, case: 20.1}}
    cases: [18.0]
  - do: end
    expect: {stage: interplanetary_movement, decision: {side: imperial, kind: intercept}}
    cases: [20.4]
  - do: pass
    expect: {stage: space_combat, decision: {side: rebel, kind: attack, case: 22.0}}
    cases: [18.0]
  - do: end
    expect: {stage: space_combat, decision: {side: imperial, kind: attack}}
    cases: [22.0]
  - do: end
  - until: character_movement
    expect: {stage: character_movement, decision: {side: rebel, case: 20.2}}
    cases: [18.0]
  - do: end
    expect: {stage: surface_movement, decision: {side: rebel, case: 20.3}}
    cases: [18.0]
  - do: end
    expect: {stage: stacking, decision: {offers: {type: enlist, target: Kogus}}}
    cases: [20.91]
  - do: {type: detach, target: Tourag, item: Solar Merchant}
    refused: 20.91
  - do: end
    expect: {stage: reaction, decision: {side: imperial, kind: react}}
    cases: [18.0]
  - do: end
    expect:
      stage: military_combat
      decision: {side: rebel, offers: {type: attack, at: Angoff/urban}, not_offered: {type: attack, at: Angoff/orbit}}
    cases: [17.0, 18.0]
  - do: end
  - do: end
    expect: {stage: orbit_organization, decision: {side: rebel, offers: {type: detach, target: Tourag}}}
    cases: [18.0, 20.9]
  - do: {type: enlist, target: Kogus}
    refused: 20.91
  - do: {type: detach, target: Tourag, item: Solar Merchant}
    expect: {Tourag: {aboard: Solar Merchant, military: false, detected: true}}
    cases: [20.9]
  - do: end
    expect:
      stage: search
      decision: {side: imperial, offers: {type: search, at: Angoff/urban}, not_offered: {type: search, at: Angoff/orbit}}
    cases: [18.0]
  - do: end
    expect: {stage: mission_assignment}
    cases: [18.0]
  - do: end
    expect: {turn: 1, phasing: imperial, stage: interplanetary_movement}
    cases: [18.0]
---
title: Sorting the stacks in orbit
scenario: backdoor
position:
  at: orbit_organization
  pieces: {Angoff/urban: [Zina Adora]}
variants:
  - title: those aboard a ship stay apart until their pilot joins the fleet
    position: {pieces: {Angoff/orbit: [Wild 2-3, Tourag, Sontag, Solar Merchant]}}
    steps:
      - expect: {Tourag: {military: false, detected: false}, Sontag: {aboard: Solar Merchant}}
        cases: [20.9]
      - do: {type: enlist, target: Tourag}
        expect: {Tourag: {military: true, aboard: absent}, Sontag: {military: true, detected: true}}
        cases: [20.9]
      - do: {type: detach, target: Sontag, item: Solar Merchant}
        refused: {case: 20.9, text: must leave the fleet first}
      - do: {type: detach, target: Tourag}
        refused: {case: 20.9, text: needs a ship}
      - do: {type: detach, target: Tourag, item: Solar Merchant}
      - do: {type: detach, target: Sontag, item: Solar Merchant}
        expect: {Sontag: {aboard: Solar Merchant, military: false}}
        cases: [20.9]
  - title: a full ship takes nobody from the fleet
    position: {pieces: {Angoff/orbit: [Wild 2-3, Tourag, Sontag, Oneste, Vudot, Sloop, Kogus: {military: true}]}}
    steps:
      - do: {type: detach, target: Kogus, item: Sloop}
        refused: 14.5
