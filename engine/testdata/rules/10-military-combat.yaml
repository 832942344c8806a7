title: Declaring combat
scenario: varu
position:
  at: military_combat
  pieces:
    Solvia/urban: [2 Wild 2-1, Line]
    Solvia/wild: [2 Urban 2-1, Line]
    Solvia/subterranean: [Wild 2-1, Gelba]
    Horon/liquid: [Militia]
    Cercis/wild: [Kogus]
variants:
  - title: one round in each environ, in the phasing player's order
    dice: [1, 6, 1, 6]                                         # 1-1: no losses
    steps:
      - do: {type: attack, at: Solvia/subterranean}
        refused: 10.1
      - do: {type: attack, at: Horon/liquid}
        refused: 10.1
      - do: {type: attack, at: Solvia/wild}
        expect: {event: {kind: battle, side: rebel, attack: 4, defence: 3}}
        cases: [10.0, 10.1]
      - do: {type: attack, at: Solvia/wild}
        refused: 10.1
        cases: [10.0]
      - do: end
      - do: {type: attack, at: Solvia/wild}
        refused: 10.1
      - do: {type: attack, at: Solvia/urban}                   # 3 to 4
        expect: {event: {kind: battle, side: imperial, attack: 3, defence: 4, column: "1-2"}}
        cases: [10.1]
  - title: only a side that sees the defence is given odds
    position: {pieces: {Solvia/urban: [2 Wild 2-1, 2 Militia]}}
    steps:
      - expect:                                                # 2-1: the defender loses 1+ always, the attacker 2+ on 1-3
          decision:
            offers:
              - {type: attack, at: Solvia/wild, odds: absent}
              - {type: attack, at: Solvia/urban, odds: {the defender loses units at 2-1: 1, the attacker loses units: 1/2}}
  - title: there is no Determined Assault at this level
    position: {at: {side: imperial, stage: military_combat}}
    dice: [1, 6]
    steps:
      - do: {type: attack, at: Solvia/wild}
      - do: assault
        refused: 22.32
      - do: pass
        expect: {event: {kind: battle, column: "1-2"}}
---
title: Paying a loss
scenario: varu
position:
  at: military_combat
  pieces: {Cercis/wild: [Kogus]}
variants:
  - title: the rulebook's two 3-point units ignore a loss of 2
    position: {pieces: {Solvia/wild: [3 Urban 2-1, 2 Line]}}
    dice: [4, 3]                                               # 1-1: 2 and 2
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {event: {kind: battle, defender_loss: 2, attacker_loss: 2}, Solvia/wild: [2 Urban 2-1, 2 Line]}
        cases: [10.3]
  - title: the rulebook's two 1-point units are both lost
    position: {pieces: {Solvia/wild: [Urban 2-1, Militia, Patrol]}}
    dice: [4, 5]                                               # 1-1: 2 and 1
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {Solvia/wild: [Urban 2-1]}
        cases: [10.3]
  - title: the owner chooses only among the highest totals
    position: {pieces: {Solvia/wild: [3 Urban 2-1, Line, 2 Militia, Patrol]}}
    dice: [6, 6]                                               # 1-1: 3 and 0
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect:
          decision:
            side: imperial
            kind: losses
            amount: 3
            offers: [{type: lose, units: [Line]}, {type: lose, units: [2 Militia, Patrol]}]
        cases: [10.3]
      - do: {type: lose, units: [2 Militia]}
        refused: {case: 10.3, text: as much as you can}
      - do: {type: lose, units: [Line, Militia]}
        refused: {case: 10.3, text: more than}
      - do: {type: lose, units: [Urban 2-1]}
        refused: {case: 10.3, text: units involved}
      - do: {type: lose, units: [Line]}
        expect: {Solvia/wild: [3 Urban 2-1, 2 Militia, Patrol]}
        cases: [10.3]
  - title: both losses are paid, though one side is wiped out
    position: {pieces: {Solvia/wild: [Urban 2-1, 2 Militia]}}
    dice: [4, 1]                                               # 1-1: 2 and 4
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {event: {kind: battle, dice: [4, 1], defender_loss: 2, attacker_loss: 4}, Solvia/wild: []}
        cases: [10.0, 10.23]
---
title: Naming leaders
scenario: varu
position:
  at: military_combat
  pieces:
    Solvia/wild: [2 Urban 2-1, Tourag: {military: true}, Zina Adora, Adam Starlight, Oneste, Line, Gelba]
    Solvia/urban: [Rayner]
dice: [1, 6]
steps:
  - do: {type: attack, at: Solvia/wild}
    expect: {decision: {side: rebel, kind: leader}}
    cases: [10.4]
variants:
  - title: the attacker names first, and each leader joins the troops
    then:
      - do: {type: lead, target: Oneste}                       # Leadership 0
        refused: 10.4
      - do: {type: lead, target: Rayner}                       # elsewhere
        refused: 10.4
      - do: {type: lead, target: Gelba}
        refused: 10.4
      - do: {type: lead, target: Adam Starlight}               # no better than Tourag
        refused: 10.43
      - do: {type: lead, target: Zina Adora}
        expect: {Zina Adora: {military: true, detected: true}, Oneste: {detected: false}, decision: {side: imperial, kind: leader}}
        cases: [10.4, 10.43]
      - do: {type: lead, target: Gelba}
        expect: {event: {kind: battle, column: "1-2", modifiers: {Zina: 2, Gelba: -3, Tourag: 0}}}
        cases: [6.1, 10.4, 10.41]
  - title: a character who is not named does not lead
    then:
      - do: pass
      - do: pass
        expect: {event: {kind: battle, column: "2-1", modifiers: {total: 1}}, Gelba: {military: false}}
        cases: [9.53, 10.4]
---
title: Characters whose troops are wiped out
scenario: varu
position:
  at: {side: imperial, stage: military_combat}
  pieces:
    Solvia/wild: [Line, Militia, Urban 2-1, Tourag: {military: true}, Oneste]
    Cercis/wild: [Kogus]
variants:
  - title: a squad of the survivors must attack them, and only them
    dice: [4, 5]                                               # 2-1, one left to 1-1: 2 and 1
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect:
          Solvia/wild: [Line, Tourag, Oneste]
          Tourag: {wounds: 0, military: false}
          decision: {side: imperial, kind: engage, case: 10.6}
        cases: [10.45, 10.6]
      - do: {type: fight, with: characters, choice: kill}
        refused: 11.23
      - do: pass
        refused: 10.6
      - do: {type: fight, with: squad, choice: capture}
        expect:
          event: {kind: combat, pieces: [Tourag]}
          fight: {foe: squad, strength: 8, endurance: 6, defender: rebel, capture: true}   # strength 3
        cases: [7.1, 10.6]
  - title: the squad is drawn from what survives
    position: {pieces: {Solvia/wild: [Line, Militia, Urban 2-1, Tourag: {military: true}]}}
    dice: [4, 2]                                               # 2 and 3: the Line is lost
    steps:
      - do: {type: attack, at: Solvia/wild}
      - do: {type: fight, with: squad, choice: kill}
        expect: {fight: {strength: 4, endurance: 4}}
        cases: [10.6]
  - title: no enemy left, no attack
    dice: [4, 1]                                               # 2 and 4
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {Solvia/wild: [Tourag, Oneste], no_event: combat, Tourag: {military: false}, Oneste: {detected: true}}
        cases: [10.6]
  - title: one unit left shields them
    position: {pieces: {Solvia/wild: [2 Line, Urban 2-1, Urban 1-0, Tourag: {military: true}]}}
    dice: [4, 6]                                               # 1-1: 2 and 0
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {Solvia/wild: [2 Line, Urban 1-0, Tourag], Tourag: {military: true, wounds: 0}, no_event: combat}
        cases: [10.45, 10.6]
  - title: a beaten attacker's leader is attacked too
    position: {pieces: {Solvia/wild: [Militia, Jin Voles: {military: true}, Urban 2-1]}}
    dice: [1, 5]                                               # 1-1: 0 and 1
    steps:
      - do: {type: attack, at: Solvia/wild}
        expect: {decision: {side: rebel, kind: engage, case: 10.6}}
        cases: [10.45, 10.6]
---
title: The attack at the start of a rebellion
scenario: varu
position:
  at: mission_assignment
  planets: {Solvia: {loyalty: unrest}}
  pieces:
    Solvia/urban: [Tourag, Wild 2-1, Line]
    Solvia/wild: [Urban 2-1, Militia]
cards: {action: [80]}                                          # urban: letter R
steps:
  - do: {type: assign, mission: start_rebellion, group: [Tourag]}
  - do: draw
  - do: {type: buy, unit_type: Urban 2-1, at: Solvia/urban}
  - do: end
  - do: end
  - do: end
    expect:
      decision:
        side: rebel
        case: 10.7
        offers: {type: attack, at: Solvia/urban}
        not_offered: {type: attack, at: Solvia/wild}           # no new unit there
    cases: [7.32, 10.7]
variants:
  - title: old and new units attack, with a shift for want of a leader
    dice: [1, 6]
    then:
      - do: {type: attack, at: Solvia/urban}
      - do: pass
        expect: {event: {kind: battle, attack: 4, defence: 3, column: "3-1", modifiers: {10.5: 1, 10.7: 1}}}
        cases: [10.7]
  - title: a leader replaces that shift
    position: {pieces: {Solvia/urban: [Tourag, Wild 2-1, Line, Zina Adora: {military: true}]}}
    dice: [1, 6]
    then:
      - do: {type: attack, at: Solvia/urban}
        expect: {event: {kind: battle, column: "4-1", modifiers: {10.4: 2, 10.7: 0}}}
        cases: [10.7]
  - title: the Empire may not attack, and the turn goes on
    then:
      - do: end
        expect: {no_event: battle, phasing: imperial, stage: movement}
        cases: [10.7]
  - title: a character who is still on a mission cannot lead it
    position: {pieces: {Solvia/urban: [Tourag, Wild 2-1, Line, Zina Adora, Adam Starlight]}}
    steps:
      - do: {type: assign, mission: start_rebellion, group: [Tourag]}
      - do: {type: assign, mission: gain_characters, group: [Zina Adora]}
      - do: draw
      - do: {type: buy, unit_type: Urban 2-1, at: Solvia/urban}
      - do: end
      - do: end
      - do: end
      - do: {type: attack, at: Solvia/urban}
        expect: {decision: {kind: leader, offers: {type: lead, target: Adam Starlight}}}
      - do: {type: lead, target: Zina Adora}
        refused: {case: 10.4, text: unfinished mission}
