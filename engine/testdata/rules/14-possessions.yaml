title: Gaining a possession
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Quibron/wild: [Odene Hobar]}
steps:
  - do: {type: assign, mission: scavenge, group: [Rayner, Kogus]}
  - do: draw
variants:
  - title: it goes to a member of the group, and the Imperial sees only a card
    position: {pieces: {Charkhan/wild: [Rayner, Kogus, Zina]}}
    cards: {action: [68], possession: [Scanner]}
    then:
      - {cases: [14.1, 14.11], expect: {decision: {side: rebel, kind: hand_over, offers: [{type: give, target: Rayner}, {type: give, target: Kogus}]}}}
      - {do: {type: give, item: Scanner, target: Zina}, refused: 14.11}
      - {do: pass, refused: 14.11}
      - do: {type: give, item: Scanner, target: Kogus}
        cases: [14.0, 14.1, 14.11, 14.2]
        expect:
          rebel: {Kogus: {holds: [Scanner]}}
          imperial: {Scanner: absent, Kogus: {unknown_items: 1}, no_event: {pieces: [Scanner]}}
          spectator: {Scanner: absent, Kogus: {unknown_items: 1}}
  - title: a second companion goes to the member who has none
    position: {pieces: {Charkhan/wild: [Rayner: {holds: [Charsot]}, Kogus]}}
    cards: {action: [68], possession: [Norrocks]}
    then:
      - {do: {type: give, item: Norrocks, target: Rayner}, refused: 14.13}
      - {do: pass, refused: 14.11}
      - {do: {type: give, item: Norrocks, target: Kogus}, cases: [14.13], expect: {Norrocks: {holder: Kogus}, Charsot: {holder: Rayner}}}
  - title: a ship too many may replace one (R55)
    position: &two-pilots {pieces: {Charkhan/wild: [Rayner: {holds: [Explorer]}, Kogus: {holds: [Star Cruiser]}]}}
    cards: {action: [68], possession: [S-XIII]}
    then:
      - do: {type: give, item: S-XIII, target: Rayner}
        cases: [14.13, 14.24]
        expect: {Rayner: {holds: [S-XIII]}, Explorer: absent, imperial: {S-XIII: {place: Charkhan/wild}}}
  - title: or go back to the deck
    position: *two-pilots
    cards: {action: [68], possession: [S-XIII]}
    then:
      - {do: pass, cases: [14.13], expect: {Rayner: {holds: [Explorer]}, S-XIII: absent}}
---
title: The Empire has no possessions
scenario: egrix
position:
  at: {side: imperial, stage: mission_assignment}
  pieces: {Charkhan/wild: [Gelba, Tourag: {holds: [{Rifle: {shown: true}}]}]}
steps:
  - {do: {type: assign, mission: scavenge, group: [Gelba]}, refused: 13.2, cases: [14.0]}
  - {do: {type: give, item: Rifle, target: Gelba}, refused: 14.12, cases: [14.0]}
---
title: Passing possessions
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces:
    Quibron/wild: [Odene Hobar]
    Charkhan/wild:
      - Tourag: {holds: [Solar Merchant, Charsot, Rifle, Scanner]}
      - Kogus: {holds: [Explorer, Norrocks, Blade, Medi-kit]}
      - Sontag
      - Wild 2-1
      - Rayner: {military: true}
      - Gelba
variants:
  - title: within a stack, at the start of the phase
    steps:
      - {do: {type: give, item: Rifle, target: Odene}, refused: 14.12}
      - {do: {type: give, item: Rifle, target: Rayner}, refused: 14.12}
      - {do: {type: give, item: Rifle, target: Gelba}, refused: 14.12}
      - {do: {type: give, item: Rifle, target: Tourag}, refused: 14.12}
      - {do: {type: give, item: Rifle}, refused: 14.12}
      - {do: {type: give, item: Charsot, target: Kogus}, refused: 14.13, cases: [14.3]}
      - {do: {type: give, item: Solar Merchant, target: Kogus}, refused: 14.13}
      - do: {type: give, item: Rifle, target: Kogus}
      - do: {type: give, item: Scanner, target: Kogus}
        cases: [14.12, 14.13]
        expect: {Kogus: {holds: [Explorer, Norrocks, Blade, Medi-kit, Rifle, Scanner]}, imperial: {Kogus: {unknown_items: 5}}}
      # An owner's ship passes like any other, even to one who cannot fly it (R96).
      - {do: {type: give, item: Solar Merchant, target: Sontag}, cases: [14.51, 14.53], expect: {Solar Merchant: {holder: Sontag}}}
      - do: {type: assign, mission: diplomacy, group: [Tourag]}
      - {do: {type: give, item: Scanner, target: Tourag}, refused: 14.12}
  - title: two pilots exchange ships
    steps:
      - do: {type: give, item: Explorer}
      - do: {type: give, item: Solar Merchant, target: Kogus}
      - do: {type: give, item: Explorer, target: Tourag}
        cases: [14.12, 14.51]
        expect: {Explorer: {holder: Tourag}, Solar Merchant: {holder: Kogus}}
---
title: What a dead character leaves
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Charkhan/air: [Odene Hobar]}
cards: {action: [74]}
dice: [6, 6]   # The Snow Giant's 6 against 1: three wounds
steps:
  - do: {type: assign, mission: diplomacy, group: [Zina]}
  - do: draw
  - do: {type: defend, active: [Zina]}
variants:
  - title: her possessions leave the game, and her ship passes to a friend
    position: {pieces: {Quibron/wild: [Zina: {holds: [Explorer, {Scanner: {shown: true}}]}, Kogus, Rayner]}}
    then:
      - {cases: [14.25], expect: {Zina: {status: dead}, Scanner: {status: removed}, decision: {kind: hand_over, case: 14.55}}}
      - {do: {type: give, item: Explorer, target: Odene}, refused: 14.55}
      - {do: pass, refused: 14.55}
      - {do: {type: give, item: Explorer, target: Kogus}, cases: [14.55, 14.25], expect: {Explorer: {holder: Kogus}}}
  - title: or to the troops
    position: {pieces: {Quibron/wild: [Zina: {holds: [Explorer]}, Kogus, Wild 2-1]}}
    then:
      - {do: pass, cases: [14.55], expect: {Explorer: {place: Quibron/wild, holder: absent}}}
  - title: with nobody there it returns to the deck
    position: {pieces: {Quibron/wild: [Zina: {holds: [Explorer]}, Line]}}
    then:
      - {cases: [14.59, 14.24], expect: {Explorer: absent, event: {kind: lost, case: 14.59}}}
---
title: A freed prisoner does not get his possessions back
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Quibron/wild: [Odene Hobar], Angoff/urban: [Rayner: {holds: [Scanner]}, Kogus, Militia]}
cards: {action: [93, 97]}   # urban: the Coup is captured on a 5; then F
dice: [5]
steps:
  - do: {type: assign, mission: coup, group: [Rayner]}
  - do: draw
  - until: {turn: 2, side: rebel, stage: mission_assignment}
  - do: {type: assign, mission: free_prisoners, group: [Kogus]}
  - do: draw
  - do: {type: complete, mission: free_prisoners}
    cases: [14.26]
    expect: {Rayner: {status: active, holds: absent}, Scanner: {status: removed}}
---
title: An owner who is gained in play brings his ship, if it is in the deck
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Quibron/wild: [Odene Hobar], Charkhan/wild: [Rayner]}
steps:
  - do: {type: assign, mission: gain_characters, group: [Rayner]}
  - do: draw
variants:
  - {title: Ly Mantok, cards: {action: [71], character: [Ly Mantok]}, then: [{cases: [14.53], covers: [Ly Mantok], expect: {Ly Mantok: {holds: [Explorer]}}}]}
  - {title: Boccanegra, cards: {action: [71], character: [Boccanegra]}, then: [{cases: [14.53], expect: {Boccanegra: {holds: [Planetary Privateer]}}}]}
  - {title: Tourag, cards: {action: [71], character: [Tourag]}, then: [{cases: [14.53], expect: {Tourag: {holds: [Solar Merchant]}}}]}
  - title: his ship is in play already
    position: {pieces: {Quibron/wild: [Odene Hobar: {holds: [Solar Merchant]}]}}
    cards: {action: [71], character: [Tourag]}
    then: [{cases: [14.53], expect: {Tourag: {place: Charkhan/wild, holds: absent}, Solar Merchant: {holder: Odene}}}]
---
title: An owner starts with his ship
scenario: egrix
seed: 1
steps:
  - do: {type: accept, choice: all}
  - {cases: [14.53, 14.1, 14.6], expect: {Planetary Privateer: {holder: Boccanegra}, Imperial Spaceship: 1}}
---
title: The suggested holder is the best pilot for a ship, and otherwise the best fighter
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Quibron/wild: [Odene Hobar], Charkhan/wild: [Zina, Kogus, Scott Rubel]}
steps:
  - do: {type: assign, mission: scavenge, group: [Zina, Kogus, Scott Rubel]}
  - do: draw
  - do: accept
variants:
  - {title: a ship, cards: {action: [68], possession: [Explorer]}, then: [{cases: [14.11], expect: {Explorer: {holder: Scott Rubel}}}]}
  - {title: a weapon, cards: {action: [68], possession: [Rifle]}, then: [{cases: [14.11], expect: {Rifle: {holder: Kogus}}}]}
---
title: A lone finder who holds a card is asked, so that a companion does not show itself
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Charkhan/wild: [Kogus: {holds: [{Charsot: {shown: true}}]}]}
cards: {action: [68], possession: [Rifle]}
steps:
  - do: {type: assign, mission: scavenge, group: [Kogus]}
  - {do: draw, cases: [14.2], expect: {decision: {kind: hand_over, forced: false}}}
