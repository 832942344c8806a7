title: Galactic Events that act when drawn
scenario: campaign
position:
  at: {turn: 1, stage: galactic_event}
  pieces: {Niconi/wild: [Kogus]}
  base: Adrax
variants:
  - title: pirate raid
    cards: {event: [98]}
    position: {planets: {Angoff: {state: rebellion}}, pieces: {Pronox/urban: [Militia], Tiglyf/orbit: [Patrol], Etreg/orbit: [Wild 2-1]}}
    steps:
      - {do: {type: pick, at: Pronox/urban}, refused: 32.0}
      - {do: {type: pick, at: Tiglyf/urban}, refused: 32.0}
      - {do: {type: pick, at: Angoff/urban}, refused: 32.0}
      - expect: {decision: {side: rebel, offers: {type: pick, at: Etreg/urban}}}
      - {do: {type: pick, at: Pronox/air}, cases: [32.0], covers: [galactic_event/98], expect: {galactic: {rebel_points: 5, imperial_points: 0}}}
  - title: Segunden expose
    cards: {event: [99]}
    steps:
      - expect: {decision: {side: imperial, kind: pick, amount: 3, options: 5}}
      - {do: {type: pick, at: Angoff}, refused: 32.0}
      - do: {type: pick, at: Bajukai}
      - {do: {type: pick, at: Bajukai}, refused: 32.0}
      - do: {type: pick, at: Tiglyf}
      - do: {type: pick, at: Aras}
        covers: [galactic_event/99]
        expect: {Bajukai: {loyalty: neutral}, Tiglyf: {loyalty: loyal}, Aras: {loyalty: neutral}, Lonica: {loyalty: loyal}, decision: {kind: missions}}
  - title: the expose cannot be spent on markers that will not move (R82, R140)
    cards: {event: [99]}
    position: {planets: {Bajukai: {state: rebellion}, Tiglyf: {loyalty: unrest}, Aras: {destroyed: true}}}
    steps:
      - {do: {type: pick, at: Bajukai}, refused: 32.0}
      - {do: {type: pick, at: Tiglyf}, refused: 32.0}
      - {do: {type: pick, at: Aras}, refused: 32.0}
      - {do: {type: pick, at: Lonica}, expect: {Lonica: {loyalty: neutral}, Lysenda: {loyalty: neutral}, decision: {kind: missions}}}
  - title: Imperial games
    cards: {event: [104]}
    position: {planets: {Jura: {loyalty: unrest}, Icid: {state: rebellion}}}
    steps:
      - expect: {decision: {side: rebel, kind: pick, amount: 3, options: 4}}
      - {do: {type: pick, at: Angoff}, refused: 32.0}
      - {do: {type: pick, at: Orlog}, refused: 32.0}   # Patriotic already (R140)
      - {do: {type: pick, at: Icid}, refused: 32.0}
      - do: {type: pick, at: Ownex}
      - do: {type: pick, at: Adare}
      - do: {type: pick, at: Jura}
        covers: [galactic_event/104]
        expect: {Ownex: {loyalty: loyal}, Adare: {loyalty: patriotic}, Jura: {loyalty: dissent}, Bajukai: {loyalty: loyal}}
  - title: backlash on Lonica
    cards: {event: [107]}
    position: {planets: {Lonica: {loyalty: unrest}}}
    steps: [{covers: [galactic_event/107#1], expect: {Lonica: {loyalty: loyal}, decision: {kind: missions}}}]
  - title: a Patriotic Lonica
    cards: {event: [107]}
    position: {planets: {Lonica: {loyalty: patriotic}}}
    steps: [{expect: {Lonica: {loyalty: patriotic}}}]
  - title: Lonica in rebellion
    cards: {event: [107]}
    position: {planets: {Lonica: {state: rebellion}}}
    steps: [{expect: {Lonica: {loyalty: unrest, state: rebellion}}}]
  - title: scandal at Zakir
    cards: {event: [108]}
    steps: [{covers: [galactic_event/108], expect: {Barak: {loyalty: dissent}, Liatris: {loyalty: loyal}, Xan: {loyalty: neutral}}}]
  - title: the scandal starts no rebellion (R82)
    cards: {event: [108]}
    position: {planets: {Barak: {loyalty: unrest}}}
    steps: [{cases: [32.0], expect: {Barak: {state: imperial_control}}}]
  - title: cult at Deblon
    cards: {event: [109]}
    steps: [{covers: [galactic_event/109], expect: {Rhexia: {loyalty: unrest, state: imperial_control}, Tartio: {loyalty: neutral}, decision: {kind: missions}}}]
  - title: the cult moves a Patriotic planet two, with a Domino Effect
    cards: {event: [109]}
    position: {planets: {Tartio: {loyalty: patriotic}}}
    steps: [{expect: {Tartio: {loyalty: neutral}, decision: {side: rebel, kind: domino, case: "23.1", place: Tartio}}}]
  - title: the cult may start a rebellion
    cards: {event: [109]}
    position: {planets: {Rhexia: {loyalty: unrest}}}
    steps:
      - {do: {type: choose, number: Start}, by: rebel, expect: {Rhexia: {state: rebellion}, galactic: {rebel_points: 7}}}
      - {do: end, expect: {decision: {kind: domino, case: "23.2"}}}
  - title: or not
    cards: {event: [109]}
    position: {planets: {Rhexia: {loyalty: unrest}, Tartio: {state: rebellion}}}
    steps: [{do: {type: choose, number: Leave}, expect: {Rhexia: {state: imperial_control}, decision: {kind: missions}}}]
  - title: misrouted supplies
    cards: {event: [113]}
    position: {tracks: {imperial: 7, rebel: 1}}
    steps: [{covers: [galactic_event/113], expect: {galactic: {imperial_points: 2, rebel_points: 6, debt: 0}}}]
  - title: the shortfall comes out of the next tax
    cards: {event: [113]}
    position: {at: {turn: 2}, tracks: {imperial: 1}}
    steps:
      - expect: {galactic: {imperial_points: 0, rebel_points: 5, debt: 4}}
      - {do: {type: tax, at: Quibron, choice: half}, expect: {galactic: {imperial_points: 0, debt: 1}}}
      - {do: {type: tax, at: Etreg, choice: half}, expect: {galactic: {imperial_points: 5, debt: 0}}}
  - title: plague
    cards: {event: [117]}
    position:
      pieces:
        Chim/urban: [Jon Kidu]
        Suti/wild: [Sontag, Tourag, Gelba]
        Suti/subterranean: [Rayner]
        Kelta/orbit: [Ly Mantok, Explorer]
    steps:
      - covers: [galactic_event/117]
        expect:
          Jon Kidu: {wounds: 1}
          Gelba: {wounds: 1}
          Rayner: {wounds: 1}
          Ly Mantok: {wounds: 1}
          Kogus: {wounds: 0}
          Xela Grebb: {wounds: 0}
          no_event: [{kind: wounded, pieces: [Sontag]}, {kind: wounded, pieces: [Tourag]}, healed]
          Suti: {loyalty: dissent}
          Chim: {loyalty: patriotic}
  - title: the Medi-kit, shown against the plague (R104)
    cards: {event: [117]}
    position: &kit {pieces: {Suti/wild: [{Tourag: {holds: [Medi-kit]}}, Rayner]}}
    steps:
      - {do: {type: choose, number: Medi-kit}, expect: {Tourag: {wounds: 0}, Rayner: {wounds: 0}, Suti: {loyalty: dissent}, Medi-kit: {shown: true}}}
  - title: or kept hidden
    cards: {event: [117]}
    position: *kit
    steps:
      - {do: {type: choose, number: nothing}, expect: {Tourag: {wounds: 1}, Suti: {loyalty: neutral}, imperial: {Medi-kit: absent}}}
  - title: any hidden card gets the same question
    cards: {event: [117]}
    position: {pieces: {Suti/wild: [{Tourag: {holds: [Scanner]}}]}}
    steps: [{expect: {decision: {side: rebel, kind: choose, forced: false, options: 1}}}]
  - title: doctor and Medi-kit shift a planet once
    cards: {event: [117]}
    position: {pieces: {Suti/wild: [{Tourag: {holds: [{Medi-kit: {shown: true}}]}}], Suti/subterranean: [Sontag]}}
    steps: [{expect: {Suti: {loyalty: dissent}}}]
  - title: a captive doctor protects nobody
    cards: {event: [117]}
    position: {pieces: {Suti/wild: [Militia, {Sontag: {captured: true}}, Tourag]}}
    steps: [{expect: {Tourag: {wounds: 1}, Suti: {loyalty: neutral}}}]
  - title: a doctor in orbit shifts nothing
    cards: {event: [117]}
    position: {pieces: {Suti/orbit: [Sontag, Explorer]}}
    steps: [{expect: {Suti: {loyalty: neutral}}}]
  - title: nor one in another province
    cards: {event: [117]}
    position: {pieces: {Angoff/urban: [Sontag]}}
    steps: [{expect: {no_event: loyalty}}]
  - title: an Imperial clone never starts on a planet in rebellion
    cards: {event: [119]}
    position: {dead: [Barca], planets: {Angoff: {state: rebellion}}}
    steps: [{do: {type: place, units: [Barca], to: Angoff/urban}, refused: 32.0}]
  - title: clones
    cards: {event: [119]}
    position: {dead: [Tourag, Barca, Rayner, Gelba], planets: {Pronox: {state: rebel_control}, Angoff: {state: rebellion}}}
    picks: [Barca, Tourag, Gelba]
    steps:
      - {do: {type: place, units: [Barca], to: Pronox/urban}, refused: 32.0}
      - {do: {type: place, units: [Barca], to: Angoff/urban}, refused: 32.0}
      - {do: {type: place, units: [Barca], to: Jura/air}, by: imperial}
      - {do: {type: place, units: [Tourag], to: Angoff/urban}, refused: 32.0}
      - {do: {type: place, units: [Tourag], to: Pronox/air}, by: rebel}
      - do: {type: place, units: [Gelba], to: Trov/urban}
        covers: [galactic_event/119]
        expect: {Barca: {place: Jura/air}, Tourag: {status: active, wounds: 0}, Gelba: {status: active}, Rayner: {status: dead}}
  - title: a Rebel with no planet clones on one in rebellion
    cards: {event: [119]}
    position: {dead: [Tourag], planets: {Angoff: {state: rebellion}}}
    steps: [{expect: {Tourag: {status: active, place: Angoff/urban}}}]
  - title: with nowhere to go he stays dead
    cards: {event: [119]}
    position: {dead: [Tourag]}
    steps: [{expect: {Tourag: {status: dead}}}]
  - title: a Suicide Squad is disbanded
    cards: {event: [123]}
    position: {pieces: {Trov/urban: [Suicide Squad, Line], Chim/urban: [Suicide Squad]}}
    steps:
      - {do: {type: pick, target: Line}, refused: 32.0}
      - do: {type: pick, target: Suicide Squad@Trov}
        by: imperial
        covers: [galactic_event/123]
        expect: {Trov/urban: [Line], Chim/urban: [Suicide Squad], decision: {side: rebel}}
  - title: a lone squad is picked too, so that asking does not count them
    cards: {event: [123]}
    position: {pieces: {Trov/urban: [Suicide Squad]}}
    steps: [{expect: {decision: {side: imperial, kind: pick, forced: false}}}]
  - title: the Suvan sermon at home
    cards: {event: [124]}
    steps: [{do: {type: choose, number: 1}, by: rebel, covers: [galactic_event/124], expect: {Mrane: {loyalty: neutral}, decision: {kind: missions}}}]
  - title: or abroad
    cards: {event: [124]}
    steps:
      - {do: {type: choose, number: 2}, expect: {decision: {options: 4}}}
      - {do: {type: pick, at: Mrane}, refused: 32.0}
      - do: {type: pick, at: Orning}
      - {do: {type: pick, at: Fliad}, expect: {Orning: {loyalty: loyal}, Fliad: {loyalty: loyal}, Mrane: {loyalty: loyal}, decision: {kind: missions}}}
  - title: or nowhere
    cards: {event: [124]}
    steps: [{do: {type: choose, number: 3}, expect: {no_event: loyalty}}]
---
title: Fleet stocktaking
scenario: campaign
position:
  at: {turn: 1, stage: galactic_event}
  planets: {Rhexia: {state: rebel_control}}
  pieces: {Diomas/orbit: [Veteran], Orlog/urban: [Jin Voles, Imperial Spaceship], Tartio/orbit: [Wild 2-3]}
  base: Adrax
  assignment_deck: [131, 127]
cards: {event: [115]}
variants:
  - title: units stay in their province, and characters do not
    steps:
      - expect: {decision: {side: rebel, offers: {type: move, to: Jura/orbit}}}
      - until: {side: imperial, stage: interplanetary_movement}
      - {do: {type: move, units: [Veteran], to: Rhexia/orbit}, refused: {case: 32.0, text: cannot leave}, covers: [galactic_event/115]}
      - do: {type: move, units: [Veteran], to: Orlog/orbit}
      - until: character_movement
        expect: {decision: {offers: {type: move, units: [Jin Voles, Imperial Spaceship], to: Heliax/wild}}}
  - title: void if the base is already revealed
    position: {base_revealed: true}
    steps:
      - until: {side: imperial, stage: interplanetary_movement}
        expect: {decision: {offers: {type: move, units: [Veteran], to: Rhexia/orbit}}}
  - title: but not if it is revealed later in the Game-Turn
    position: {tracks: {rebel: 1}}
    steps:
      - do: {type: buy, unit_type: Wild 1-0, at: Adrax/wild}
      - until: {player_turn: 2, side: imperial, stage: interplanetary_movement}
      - {do: {type: move, units: [Veteran], to: Rhexia/orbit}, refused: 32.0}
  - title: it ends with the Game-Turn
    cards: {event: [115, 110]}
    position: {assignment_deck: [131, 132, 127]}
    steps:
      - until: {turn: 2, side: imperial, stage: interplanetary_movement}
        cases: [32.0]
        expect: {decision: {offers: {type: move, units: [Veteran], to: Heliax/orbit}}}
