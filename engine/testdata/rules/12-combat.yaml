# Chart cells are quoted as attacker's wounds/defenders' wounds. The attacker's die comes first.
title: Characters attack characters
scenario: egrix
position:
  at: {side: rebel, stage: search}
  pieces:
    Quibron/wild: [Odene Hobar]
    Angoff/urban: [Gelba]
    # Combat and Endurance: Redjac 6/6, Rayner 5/5, Zina 1/2, Oneste 0/3.
    Charkhan/wild: [Redjac, Rayner: {detected: true}, Zina: {detected: true}, Oneste: {detected: true}]
steps:
  - do: {type: search, at: Charkhan/wild, with: characters, units: [Redjac]}
variants:
  - title: the attacker chooses the kind of combat once, and the whole stack defends
    dice: [1]
    then:
      - cases: [12.3, 12.31, 12.32]
        expect:
          decision:
            offers:
              - {type: fight, choice: kill, firefight: true}
              - {type: fight, choice: capture, firefight: true}
              - {type: fight, choice: kill, label: hand-to-hand}
              - {type: fight, choice: capture, label: hand-to-hand}
      - {do: {type: fight, with: characters, choice: maim}, refused: 12.32}
      - do: {type: fight, with: characters, choice: kill}
        cases: [12.0, 12.1, 12.2, 12.11]
        expect:
          event: {kind: combat, pieces: [Rayner, Zina, Oneste]}
          fight: {foe: characters, defender: rebel, strength: 6, round: 1, firefight: false, capture: false}
          decision:
            side: rebel
            kind: defend
            offers:
              # 6 - 5 = +1: four dice in six wound each side.
              - {type: defend, active: [Rayner], label: Fight with, odds: {the defenders are wounded: 4/6, the attacker is wounded: 4/6}}
              - {type: defend, active: [Rayner], break_off: inactive, odds: {the inactive escape: 4/6, the defenders are wounded: 4/6}}
              # Four times in six it fails, and the round is fought on +2..+3.
              - {type: defend, active: [Rayner], break_off: all, odds: {all escape: 2/6, the defenders are wounded: 20/36, the attacker is wounded: 12/36}}
      - {do: {type: defend, active: [Oneste]}, refused: 12.4}
      - {do: {type: defend}, refused: 12.4}
      - {do: {type: defend, active: [Rayner, Odene]}, refused: 12.4}
      - {do: {type: defend, active: [Rayner], break_off: active}, refused: 12.52}
      - {do: {type: defend, active: [Rayner, Zina, Oneste], break_off: inactive}, refused: 12.5}
  - title: the example of 12.5, a 3 on the +1 column
    dice: [1, 3, 2, 3]
    then:
      - do: {type: fight, with: characters, choice: kill}
      - do: {type: defend, active: [Rayner], break_off: all}
        cases: [12.5, 12.51, 12.53, 12.42, 12.6, 12.9]
        expect:
          event:
            - {kind: break_off, column: "+1", needs: 2, escaped: [Zina, Oneste]}
            # On +1 the 2 would have done no harm.
            - {kind: combat_round, column: "+2..+3", defender_wounds: 1, attacker_wounds: 1}
          Rayner: {wounds: 1}
          Redjac: {wounds: 1}
          Zina: {role: absent}
          fight: {round: 2, strength: 5}
      - {do: {type: defend, active: [Rayner, Zina]}, refused: 12.4}
  - title: everyone escapes on the active number
    dice: [1, 2]
    then:
      - do: {type: fight, with: characters, choice: kill}
      - do: {type: defend, active: [Rayner], break_off: all}
        cases: [12.5, 12.0]
        expect: {event: {kind: break_off, escaped: [Rayner, Zina, Oneste]}, no_event: combat_round, fight: absent}
  - title: inactives try alone at no cost (R31), and the split changes each round
    dice: [1, 5, 2, 6, 4, 2, 6, 1, 6]
    then:
      - do: {type: fight, with: characters, choice: kill}
      - do: {type: defend, active: [Rayner], break_off: inactive}
        cases: [12.53, 12.42, 12.5]
        expect: {event: [{kind: break_off, needs: 4, escaped: absent}, {kind: combat_round, column: "+1", defence: 5}]}
      - do: {type: defend, active: [Rayner, Zina], break_off: inactive}
        cases: [12.43, 12.41, 12.5]
        expect: {event: [{kind: break_off, escaped: [Oneste]}, {kind: combat_round, round: 2, column: "0", defence: 6}]}
      # Nobody has been hurt, and the attacker is not asked whether to go on.
      - do: {type: defend, active: [Rayner]}
        cases: [12.43, 12.52, 12.0]
        expect: {event: {kind: combat_round, round: 3, column: "+1"}, decision: {side: rebel, kind: defend, amount: 4}}
  - title: a low roll for the inactives leaves the actives in the fight
    dice: [1, 1, 2, 6]
    then:
      - do: {type: fight, with: characters, choice: kill}
      - do: {type: defend, active: [Rayner], break_off: inactive}
        cases: [12.5]
        expect: {event: [{kind: break_off, escaped: [Zina, Oneste]}, {kind: combat_round, column: "+1"}]}
  - title: the example of 12.7, one wound each
    dice: &two-wounds [1, 6, 6]
    then:
      - do: {type: fight, with: characters, choice: kill}
      - do: {type: defend, active: [Rayner, Zina]}
        cases: [12.7]
        expect:
          decision:
            side: rebel
            kind: wounds
            amount: 2
            offers: [{type: wound, units: [Zina, Rayner]}, {type: wound, units: [2 Zina]}, {type: wound, units: [2 Rayner]}]
      - {do: {type: wound, units: [Oneste, Rayner]}, refused: 12.41}
      - {do: {type: wound, units: [Rayner]}, refused: 12.7}
      - {do: {type: wound, units: [3 Rayner]}, refused: 12.7}
      - {do: pass, refused: 12.7}
      - do: {type: wound, units: [Zina, Rayner]}
        cases: [12.7, 12.73, 12.42]
        expect: {Zina: {wounds: 1, status: active}, Rayner: {wounds: 1}, Oneste: {wounds: 0}}
      # Zina's wound has taken her Combat to 0.
      - {do: {type: defend, active: [Zina]}, refused: 12.4, cases: [12.72]}
  - title: the example of 12.7, both to Zina
    dice: *two-wounds
    then:
      - do: {type: fight, with: characters, choice: kill}
      - do: {type: defend, active: [Rayner, Zina]}
      - do: {type: wound, units: [2 Zina]}
        cases: [12.7, 12.73]
        expect: {Zina: {status: dead}, Rayner: {wounds: 0}}
  - title: the example of 12.7, both to Rayner
    dice: [1, 6, 6, 1, 6]
    then:
      - do: {type: fight, with: characters, choice: kill}
      - do: {type: defend, active: [Rayner, Zina]}
      - do: {type: wound, units: [2 Rayner]}
        cases: [12.7]
        expect: {Zina: {wounds: 0}, Rayner: {wounds: 2}}
      - do: {type: defend, active: [Rayner, Zina]}
        cases: [12.72]
        expect: {event: {kind: combat_round, attack: 6, defence: 4}}
  - title: a firefight doubles the wounds of both sides
    dice: [1, 6, 1]
    then:
      - do: {type: fight, with: characters, choice: kill, firefight: true}
      - do: {type: defend, active: [Rayner, Zina]}
        cases: [12.6, 12.31]
        expect: {event: {kind: combat_round, column: "0", defender_wounds: 4, attacker_wounds: 4}}
      - {do: {type: wound, units: [3 Zina, Rayner]}, refused: 12.73}
      - do: {type: wound, units: [4 Rayner]}
        cases: [12.6]
        expect: {Redjac: {wounds: 4}, fight: {strength: 2, firefight: true}}
  - title: wounds beyond the actives' Endurance are dropped (R32)
    dice: [1, 6, 6]
    then:
      - do: {type: fight, with: characters, choice: kill}
      - do: {type: defend, active: [Zina]}
        cases: [12.7, 12.42]
        expect:
          event: [{kind: combat_round, column: "+4..+6", defender_wounds: 3}, {kind: wounded, wounds: 2}]
          Zina: {status: dead}
          Rayner: {wounds: 0}
          fight: {round: 2}
  - title: kill combat ignores asterisks
    dice: [1, 4, 1]
    then:
      - do: {type: fight, with: characters, choice: kill}
      - do: {type: defend, active: [Rayner]}
        cases: [12.86]
        expect: {event: {kind: combat_round, column: "+1", captures: absent}, no_event: taken, Rayner: {role: inactive}}
  - title: capture is two columns left in every round, breaking off included
    dice: [1, 1, 6, 4, 1, 6]
    then:
      - do: {type: fight, with: characters, choice: capture}
        cases: [12.8]
        expect:
          # On -1 each side's die has one asterisk: 1 - 25/36.
          decision: {offers: {type: defend, active: [Rayner], label: Fight with, odds: {a defender is taken: 11/36}}}
      - do: {type: defend, active: [Rayner]}
        cases: [12.8, 12.6, 12.85]
        expect: {event: {kind: combat_round, column: "-1"}, fight: {capture: true, round: 2}, decision: {side: rebel, kind: defend}}
      - do: {type: defend, active: [Rayner], break_off: all}
        cases: [12.5, 12.6, 12.53, 12.85]
        expect: {event: [{kind: break_off, column: "-1", needs: 3}, {kind: combat_round, column: "0", modifiers: {total: -1}}]}
  - title: an asterisk on each die takes two, even in a firefight (R34)
    dice: [1, 4, 1, 1]
    position: {pieces: {Charkhan/wild: [Redjac, Rayner: {detected: true}, Zina: {detected: true}, Oneste: {detected: true}, Sontag: {detected: true, wounds: 1}]}}
    picks: [Zina, Oneste]
    then:
      - do: {type: fight, with: characters, choice: capture, firefight: true}
      # 6 - 2 = +4, and two left is +1: the 4 is 1*, the 1 is 2*.
      - do: {type: defend, active: [Zina, Oneste, Sontag]}
      - do: {type: wound, units: [2 Oneste]}
        cases: [12.8, 12.86, 12.84]
        expect:
          Zina: {role: taken, status: active}
          Oneste: {role: taken, wounds: 2}
          Sontag: {role: inactive}
          Redjac: {wounds: 4}
          fight: {strength: 2}
      - {do: {type: defend, active: [Rayner, Zina]}, refused: 12.4, cases: [12.84]}
      - do: {type: defend, active: [Rayner], break_off: all}
        cases: [12.8, 12.81]
        expect: {Zina: {captured: true, guard: Redjac}, Oneste: {captured: true}, Sontag: {captured: false}}
  - title: the dead are not taken, nor the inactive
    dice: [1, 4, 6]
    position: {pieces: {Charkhan/wild: [Redjac, Rayner: {detected: true}, Zina: {detected: true}]}}
    then:
      - do: {type: fight, with: characters, choice: capture, firefight: true}
      - do: {type: defend, active: [Zina]}
        cases: [12.8]
        expect: {event: {kind: combat_round, captures: 1}, Zina: {status: dead}, no_event: taken}
  - title: a destroyed attacker keeps no captive, and seizes nothing (R35)
    position: {pieces: {Charkhan/wild: [Redjac: {wounds: 4}, Tourag: {detected: true, holds: [{Scanner: {shown: true}}]}]}}
    dice: [1, 1, 3]
    then:
      - do: {type: fight, with: characters, choice: capture}
      # 2 - 3 = -1, and two left is -6..-4: the defender's 3 is 3*.
      - do: {type: defend, active: [Tourag]}
        cases: [12.83, 12.0]
        expect:
          event: [taken, {kind: combat_over, result: attacker_destroyed}]
          Redjac: {status: dead}
          Tourag: {captured: false, holds: [Scanner]}
  - title: with nobody above Combat 0, anyone may be active (R30)
    position: {pieces: {Charkhan/wild: [Redjac, Zina: {detected: true, wounds: 1}, Oneste: {detected: true}]}}
    dice: [1, 1, 1]
    then:
      - do: {type: fight, with: characters, choice: kill}
      - do: {type: defend, active: [Oneste]}
        cases: [12.4]
        expect: {event: {kind: combat_round, column: "+4..+6"}, Redjac: {wounds: 1}, Oneste: {wounds: 1}}
---
title: Rebel attackers add their weapons, and all of them share the wounds
scenario: egrix
position:
  at: {side: imperial, stage: search}
  pieces:
    # Sidir has 3 - 1. Oneste has 0, not 0 - 2, before the rifle's 1.
    Charkhan/wild: [Saytar: {detected: true}, Sidir: {wounds: 1}, Oneste: {wounds: 2, holds: [{Rifle: {shown: true}}]}]
dice: [1, 1, 1]
steps:
  - do: {type: search, at: Charkhan/wild, with: characters, units: [Sidir, Oneste]}
  - do: {type: fight, with: characters, choice: kill}
  - do: {type: defend, active: [Saytar]}
    by: imperial
    cases: [12.11, 12.72, 12.44]
    covers: [Saytar, Rifle#1]
    expect:
      event: {kind: combat_round, attack: 3, defence: 4, attacker_wounds: 2}
      decision: {side: rebel, kind: wounds, amount: 2, offers: {type: wound, units: [Sidir, Oneste]}}
---
title: Squads
scenario: egrix
position:
  at: {side: rebel, stage: search}
  pieces: {Quibron/wild: [Odene Hobar]}
dice: [1]
steps:
  - do: {type: search, at: Charkhan/wild, with: military}
variants:
  - title: a squad fights a firefight, weakens with wounds, and its units are not harmed
    position: {pieces: {Charkhan/wild: [Militia, Patrol, Agan Rafa: {detected: true}]}}
    dice: [1, 2, 2, 1, 5]
    then:
      - {do: {type: fight, with: squad, choice: kill, firefight: true}, refused: 12.31}
      - do: {type: fight, with: squad, choice: kill}
        cases: [12.12, 12.31]
        expect: {fight: {foe: squad, strength: 6, endurance: 4, firefight: true}}
      - do: {type: defend, active: [Agan Rafa]}
        cases: [12.74]
        expect: {fight: {strength: 4, wounds: 2}}
      - do: {type: defend, active: [Agan Rafa]}
        cases: [12.74, 12.12]
        expect:
          event: [{kind: combat_round, column: "-1", attacker_wounds: 2}, {kind: combat_over, result: attacker_destroyed}]
          Charkhan/wild: [Militia, Patrol, Agan Rafa]
          rebel: {face_down: {Charkhan/wild: {count: 1, shown: absent}}}
  - title: units hold a squad's captive, and seize all but his ship
    position: {pieces: {Charkhan/wild: [Line, Agan Rafa: {detected: true, holds: [Medi-kit, Explorer]}, Zina: {detected: true}]}}
    dice: [1, 3, 6, 1]
    steps:
      - do: {type: search, at: Charkhan/wild, with: military}
      - do: pass
      - do: {type: fight, with: squad, choice: capture}
    then:
      # 8 - 5 = +3, and two left is 0: the attacker's 3 is 0*.
      - do: {type: defend, active: [Agan Rafa]}
        cases: [12.8, 14.26]
        expect: {Agan Rafa: {role: taken, holds: [Medi-kit, Explorer]}, imperial: {Medi-kit: absent}}
      - do: {type: defend, active: [Zina], break_off: all}
        cases: [12.81, 14.26, 14.55]
        expect:
          Agan Rafa: {captured: true, guard: absent, holds: absent}
          Medi-kit: {status: removed}
          imperial: {event: {kind: seized, pieces: [Medi-kit]}}
          Explorer: {holder: Zina}
  - title: strength 1
    position: {pieces: {Charkhan/wild: [Militia, Agan Rafa: {detected: true}]}}
    then:
      - {do: {type: fight, with: squad, choice: kill}, cases: [12.12, 12.16], expect: {fight: {strength: 4, endurance: 4}}}
  - title: strength 2
    position: {pieces: {Charkhan/wild: [2 Militia, Agan Rafa: {detected: true}]}}
    then:
      - {do: {type: fight, with: squad, choice: kill}, cases: [12.12, 12.16], expect: {fight: {strength: 6, endurance: 4}}}
  - title: strength 3
    position: {pieces: {Charkhan/wild: [Line, Agan Rafa: {detected: true}]}}
    then:
      - {do: {type: fight, with: squad, choice: kill}, cases: [12.12, 12.16], expect: {fight: {strength: 8, endurance: 6}}}
  - title: strength 4
    position: {pieces: {Charkhan/wild: [Line, Militia, Agan Rafa: {detected: true}]}}
    then:
      - {do: {type: fight, with: squad, choice: kill}, cases: [12.12, 12.16], expect: {fight: {strength: 8, endurance: 6}}}
  - title: strength 5
    position: {pieces: {Charkhan/wild: [Line, 2 Militia, Agan Rafa: {detected: true}]}}
    then:
      - {do: {type: fight, with: squad, choice: kill}, cases: [12.12, 12.16], expect: {fight: {strength: 10, endurance: 6}}}
  - title: strength 7
    position: {pieces: {Charkhan/wild: [2 Line, Militia, Agan Rafa: {detected: true}]}}
    then:
      - {do: {type: fight, with: squad, choice: kill}, cases: [12.12, 12.16], expect: {fight: {strength: 10, endurance: 6}}}
  - title: strength 9
    position: {pieces: {Charkhan/wild: [3 Line, Agan Rafa: {detected: true}]}}
    then:
      - {do: {type: fight, with: squad, choice: kill}, cases: [12.12, 12.16], expect: {fight: {strength: 12, endurance: 8}}}
  - title: strength 5, an elite (R29)
    position: {pieces: {Charkhan/wild: [Elite Army, Agan Rafa: {detected: true}]}}
    then:
      - {do: {type: fight, with: squad, choice: kill}, cases: [12.12, 12.16], expect: {fight: {strength: 12, endurance: 6}}}
  - title: strength 11, an elite
    position: {pieces: {Charkhan/wild: [Elite Army, 2 Line, Agan Rafa: {detected: true}]}}
    then:
      - {do: {type: fight, with: squad, choice: kill}, cases: [12.12, 12.16], expect: {fight: {strength: 14, endurance: 8}}}
  - title: strength 12, an elite
    position: {pieces: {Charkhan/wild: [Elite Army, Elite Navy, Line, Agan Rafa: {detected: true}]}}
    then:
      - {do: {type: fight, with: squad, choice: kill}, cases: [12.12, 12.16], expect: {fight: {strength: 16, endurance: 8}}}
  - title: strength 3 with a leader (R29)
    position: {pieces: {Charkhan/wild: [Line, Barca: {military: true}, Agan Rafa: {detected: true}]}}
    then:
      - {do: {type: fight, with: squad, choice: kill}, cases: [12.12, 12.16], expect: {fight: {strength: 8, endurance: 8}}}
  - title: strength 3 with a character of Leadership 0
    position: {pieces: {Charkhan/wild: [Line, Dermond: {military: true}, Agan Rafa: {detected: true}]}}
    then:
      - {do: {type: fight, with: squad, choice: kill}, cases: [12.12, 12.16], expect: {fight: {strength: 8, endurance: 6}}}
