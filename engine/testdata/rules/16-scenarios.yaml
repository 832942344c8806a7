title: Setting up Flight to Egrix
scenario: egrix
dice: [1]
steps:
  - cases: [16.11, 16.14, 16.21, 16.23]
    expect:
      Quibron: {loyalty: loyal, controller: imperial, pdb_level: 1, pdb_up: true}
      Angoff: {loyalty: neutral, controller: imperial, pdb_level: 2, pdb_up: true}
      Charkhan: {loyalty: patriotic, controller: imperial, pdb_level: 0, pdb_up: true}
      decision: {side: imperial, kind: place, amount: 7}
      Line: {status: waiting}
  - do: {type: place, units: [Militia], to: Charkhan/wild}
  - do: {type: place, units: [Militia], to: Charkhan/wild}
  - do: {type: place, units: [Militia], to: Charkhan/wild}
  - do: {type: place, units: [Line], to: Charkhan/wild}
    refused: 9.5
    cases: [16.13]
  - do: {type: place, units: [Line], to: Angoff/urban}
  - do: {type: place, units: [Patrol], to: Quibron/wild}
  - do: {type: place, units: [Patrol], to: Quibron/wild}
  - do: {type: place, units: [Patrol], to: Angoff/urban}
    cases: [16.13, 16.23]
    covers: [scenario/egrix#1]
    expect:
      Militia: 3
      Patrol: 3
      Line: 1
      rebel: {Militia: 3, Line: absent, face_down: {Angoff/urban: {count: 2}}}
  - do: {type: give, item: Imperial Spaceship, target: Vans}
  - do: {type: place, units: [Vans], to: Charkhan/air}
    refused: 16.12
  - do: {type: place, to: Charkhan/air}
    cases: [16.12, 16.23]
    covers: [scenario/egrix#2]
    expect: {Charkhan/air: [Jon Kidu, Vans, Imperial Spaceship]}
  - cases: [16.12, 16.14, 16.22]
    covers: [scenario/egrix#3]
    expect:
      turn: 1
      phasing: rebel
      Boccanegra: {status: waiting, holds: [Planetary Privateer]}
      Sontag: {status: waiting}
      Frun: {status: waiting}
      decision: {side: rebel, kind: enter, options: 4, not_offered: end}
  # Evasion 4 + 3: a 1 is undetected. The landing is their move, so nothing is left to move.
  - do: {type: move, to: Charkhan/wild}
    cases: [16.12, 16.22]
    expect:
      event: detection
      Charkhan/wild: [3 Militia, Boccanegra, Sontag, Frun, Planetary Privateer]
      Sontag: {detected: false}
      decision: {kind: move, forced: true}
---
title: Setting up The Varu Powderkeg
scenario: varu
steps:
  - cases: [16.11, 16.31]
    expect:
      Solvia: {loyalty: dissent, controller: imperial, pdb_level: 2, pdb_up: true}
      Horon: {loyalty: neutral, controller: imperial, pdb_level: 1, pdb_up: true}
      Cercis: {state: rebel_control, controller: rebel, pdb_level: 1, pdb_up: true}
      decision: {side: imperial, amount: 6}
  - do: {type: place, units: [Line], to: Cercis/wild}
    refused: 16.13
  - do: {type: place, units: [Line], to: Solvia/urban}
  - do: {type: place, units: [Line], to: Solvia/urban}
  - do: {type: place, units: [Line], to: Solvia/urban}
  - do: {type: place, units: [Militia], to: Horon/liquid}
  - do: {type: place, units: [Militia], to: Horon/liquid}
  - do: {type: place, units: [Militia], to: Horon/liquid}
    cases: [16.33]
    covers: [scenario/varu#1]
    expect: {Line: 3, Militia: 3}
  - do: {type: place, to: Cercis/wild}
    refused: 16.12
  - do: {type: place, to: Solvia/wild}
    cases: [16.14, 16.33]
    covers: [scenario/varu#2]
    expect:
      Solvia/wild: [Redjac, Gelba, Redjac's Spaceship]
      Redjac: {holds: [Redjac's Spaceship]}
      decision: {side: rebel, amount: 3}
  - do: {type: place, units: [Wild 2-1], to: Cercis/subterranean}
    refused: 16.13
  - do: {type: place, units: [Wild 2-1], to: Solvia/wild}
    refused: 16.13
  - do: {type: place, units: [Wild 2-1], to: Cercis/wild}
  - do: {type: place, units: [Wild 2-1], to: Cercis/wild}
    cases: [16.32]
    covers: [scenario/varu#3]
    expect: {Cercis/wild: [2 Wild 2-1], Cercis/subterranean: [Subterranean 2-1]}
  - do: {type: give, item: Star Cruiser, target: Rayner}
  - do: {type: place, to: Solvia/wild}
    refused: 16.12
  - do: {type: place, to: Cercis/subterranean}
    cases: [16.12, 16.32]
    covers: [scenario/varu#4]
    expect:
      Cercis/subterranean: [Subterranean 2-1, Vudot, Zina, Kogus, Rayner, Star Cruiser]
      Zina: {detected: false}
  - until: movement
    cases: [16.14]
    expect: {turn: 1, phasing: rebel}
  - until: {side: imperial, stage: movement}
    cases: [16.14, 16.34]
    expect: {turn: 1, Line: 3}
  - until: {turn: 2}
    cases: [16.14]
    expect: {phasing: rebel}
---
title: A rebellion at Egrix earns the Empire a Line
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  planets: {Charkhan: {state: rebellion_stopped, pdb_up: false}}
  pieces: {Charkhan/wild: [Tourag, Wild 1-0], Quibron/wild: [Odene, Wild 1-0]}
cards: {action: [89]}
steps:
  - do: {type: assign, mission: start_rebellion, group: [Tourag]}
  - do: draw
    cases: [16.24]
    covers: [scenario/egrix#4]
    expect: {Line: 0}
variants:
  - title: on its own planets, or where a free planet has no Rebel unit
    then:
      - until: {side: imperial}
        cases: [16.15, 16.24]
        expect:
          phasing: imperial
          decision: {side: imperial, kind: place, amount: 1, offers: [{type: place, units: [Line], to: Quibron/wild}, {type: place, units: [Line], to: Charkhan/air}, {type: place, units: [Line], to: Angoff/urban}], not_offered: {type: place, units: [Line], to: Charkhan/wild}}
      - do: {type: place, units: [Line], to: Angoff/urban}
        cases: [16.15]
        covers: [scenario/egrix#5]
        expect: {Line: 1, decision: {kind: move, offers: {type: move, units: [Line]}}}
      - until: {turn: 2, side: imperial, stage: movement}
        cases: [16.24]
        expect: {Line: 1}
  - title: one for each rebellion (R58)
    position: {planets: {Quibron: {state: rebellion_stopped, pdb_up: false}}}
    cards: {action: [89, 89]}
    then:
      - do: {type: assign, mission: start_rebellion, group: [Odene]}
      - do: draw
      - until: {side: imperial}
        cases: [16.24]
        expect: {decision: {side: imperial, kind: place, amount: 2}}
  - title: with nowhere to go it is forfeited
    position:
      planets: {Angoff: {state: rebellion, pdb_up: false}, Quibron: {state: rebellion, pdb_up: false}}
      pieces: {Angoff/urban: [Urban 1-0], Charkhan/air: [Air 1-0]}
    then:
      - until: {side: imperial}
        cases: [16.15]
        hold: true
        expect: {event: forfeited, Line: 0}
---
title: Reinforcements at Varu
scenario: varu
position:
  at: {turn: 2, side: imperial, stage: reinforcement}
  pieces: {Cercis/wild: [Odene], Horon/liquid: [Saytar]}
variants:
  - title: a Line on turn 2, never on a Rebel planet (R8)
    steps:
      - do: {type: place, units: [Line], to: Cercis/subterranean}
        refused: 16.15
      - do: {type: place, units: [Line], to: Solvia/urban}
        cases: [16.34]
        covers: [scenario/varu#5, scenario/varu#6]
        expect: {Line: 1, Patrol: 0}
  - title: on a planet that nobody controls, only clear of Rebel units
    position:
      planets: {Solvia: {state: rebellion}}
      pieces: {Solvia/wild: [Wild 1-0], Solvia/urban: [Militia]}
    steps:
      - do: {type: place, units: [Line], to: Solvia/wild}
        refused: 16.15
      - do: {type: place, units: [Line], to: Solvia/urban}
        cases: [16.15]
        expect: {Line: 1}
  - title: on turn 4
    position: {at: {turn: 4}}
    steps:
      - do: {type: place, units: [Line], to: Solvia/urban}
        cases: [16.34]
        expect: {Line: 1}
  - title: on turn 6
    position: {at: {turn: 6}}
    steps:
      - do: {type: place, units: [Line], to: Solvia/urban}
        cases: [16.34]
        expect: {Line: 1}
  - title: none on turn 3
    position: {at: {turn: 3}}
    steps:
      - cases: [16.34]
        expect: {Line: 0, decision: {kind: move}}
  - title: a Patrol if a base goes Up, and only one base does
    position:
      planets: {Solvia: {pdb_up: false}, Horon: {pdb_up: false}, Cercis: {pdb_up: false}}
    steps:
      - do: {type: choose, number: Patrol}
        cases: [16.34]
        expect: {decision: {kind: pick, options: 2}}
      - do: {type: pick, at: Horon}
      - do: {type: place, units: [Patrol], to: Solvia/urban}
        cases: [16.34]
        covers: [scenario/varu#5]
        expect: {Line: 0, Horon: {pdb_up: true}, Solvia: {pdb_up: false}}
      - do: {type: put_up, at: Solvia}
        refused: 16.34
  - title: having taken the Line, no base goes Up
    position: {planets: {Solvia: {pdb_up: false}}}
    steps:
      - do: {type: choose, number: Line}
      - do: {type: place, units: [Line], to: Solvia/urban}
      - do: {type: put_up, at: Solvia}
        refused: 16.34
---
title: Victory at Egrix
scenario: egrix
position:
  at: {turn: 6, side: imperial, stage: interphase}
  planets: {Quibron: {state: rebellion}, Angoff: {state: rebellion}, Charkhan: {loyalty: neutral}}
  pieces: {Charkhan/wild: [Odene]}
variants:
  - title: 12 points win
    steps:
      - cases: [16.17, 16.2, 16.27]
        expect: {result: {winner: rebel, rebel_points: 12, case: 16.27}}
  - title: 11 do not
    position: {dead: [Kogus]}
    steps:
      - cases: [16.17, 16.27]
        expect: {result: {winner: imperial, rebel_points: 11}}
  - title: the game goes on after turn 5
    position: {at: {turn: 5}}
    steps:
      - cases: [16.2]
        expect: {turn: 6, result: absent}
  - title: each line of the schedule
    # Unrest 3, Patriotic -2, rebellion 6; Imperials: three dead 3, one prisoner 2; Rebels: one dead -1, two prisoners -4.
    position:
      planets: {Quibron: {state: rebellion_stopped}, Charkhan: {loyalty: patriotic}}
      pieces:
        Charkhan/wild: [Odene, {Saytar: {captured: true}}]
        Charkhan/air: [Militia, {Rubel: {captured: true}}, {Adam: {captured: true}}]
      dead: [Barca, Gelba, Telmen, Kogus]
    steps:
      - cases: [16.17]
        expect: {result: {rebel_points: 7}}
  - title: Rebel Control, worth 9 a planet, wins at once
    position: {at: {turn: 2, stage: turn_end}}
    steps:
      - cases: [16.18, 16.25]
        covers: [scenario/egrix#6]
        expect: {turn: 2, result: {winner: rebel, case: 16.25, rebel_points: 18}}
---
title: The Empire's instant win at Egrix
# The last free Rebel fails an Assassination.
scenario: egrix
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Angoff/urban: [Tourag, {Saytar: {detected: true}}]}
  dead: [Kogus]
cards: {action: [77]}
dice: [4]
steps:
  - do: {type: assign, mission: assassination, group: [Tourag], target: Saytar}
  - do: {type: draw, number: 1}
variants:
  - title: every Rebel dead or a prisoner
    then:
      - do: stop
        cases: [16.18, 16.26]
        covers: [scenario/egrix#7]
        expect: {phasing: rebel, result: {winner: imperial, case: 16.26}}
  - title: not while one is free
    position: {pieces: {Quibron/wild: [Odene]}}
    then:
      - do: stop
        cases: [16.26]
        expect: {result: absent}
  - title: nor while a planet is out of its control
    position:
      planets: {Quibron: {pdb_up: false}}
      pieces: {Quibron/wild: [Wild 1-0]}
    then:
      - do: stop
        cases: [16.26]
        expect: {decision: {kind: missions}, result: absent}
---
title: Victory at Varu
scenario: varu
position:
  at: {turn: 7, side: imperial, stage: interphase}
  planets: {Solvia: {state: rebellion}, Horon: {loyalty: unrest}}
  pieces: {Cercis/wild: [Odene]}
  dead: [Barca, Gelba]
variants:
  - title: 9 + 6 + 3 + 2 points win
    steps:
      - cases: [16.17, 16.3, 16.37]
        expect: {result: {winner: rebel, rebel_points: 20, case: 16.37}}
  - title: 19 do not
    position: {dead: [Barca]}
    steps:
      - cases: [16.37]
        expect: {result: {winner: imperial, rebel_points: 19}}
  - title: the game goes on after turn 6
    position: {at: {turn: 6}}
    steps:
      - cases: [16.3]
        expect: {turn: 7, result: absent}
  - title: each line of the schedule
    # Cercis, which nobody controls, 6 (R57); rebellion 6; Patriotic -2; one Imperial prisoner 2; Rebels: one dead -1, two prisoners -4; information +1.
    position:
      planets: {Cercis: {pdb_up: false}, Horon: {loyalty: patriotic}}
      pieces:
        Cercis/wild: [Odene, {Saytar: {captured: true}}]
        Cercis/subterranean: [Militia, {Rubel: {captured: true}}, {Adam: {captured: true}}]
      dead: [Kogus]
      counters: {rebel_intelligence: 1}
    steps:
      - cases: [16.17]
        expect: {result: {rebel_points: 8}}
  - title: a Neutral planet scores nothing
    position: {planets: {Horon: {loyalty: neutral}}}
    steps:
      - cases: [16.17]
        expect: {result: {rebel_points: 17}}
  - title: the Empire's information costs a point
    position: {counters: {imperial_intelligence: 1}}
    steps:
      - cases: [16.19]
        expect: {result: {rebel_points: 19}}
  - title: Cercis and a second planet win at once
    position: {at: {turn: 2, stage: turn_end}}
    steps:
      - cases: [16.18, 16.35]
        covers: [scenario/varu#7]
        expect: {turn: 2, result: {winner: rebel, case: 16.35}}
  - title: two planets without Cercis do not
    position:
      at: {turn: 2, stage: turn_end}
      planets: {Horon: {state: rebellion}, Cercis: {state: rebellion_stopped}}
    steps:
      - cases: [16.35]
        expect: {Horon: {controller: rebel}, Solvia: {controller: rebel}, result: absent}
---
title: The Empire's instant win at Varu
scenario: varu
position:
  at: {side: rebel, stage: movement}
  planets: {Cercis: {state: imperial_control}}
  pieces: {Cercis/wild: [Odene], Solvia/wild: [Militia, {Rubel: {captured: true}}]}
  dead: [Kogus, Zina]
variants:
  - title: three planets, and three Rebels dead or prisoners
    steps:
      - until: {side: imperial}
        cases: [16.36]
        covers: [scenario/varu#8]
        expect: {result: {winner: imperial, case: 16.36}}
  - title: two Rebels are too few
    position: {dead: [Kogus, Barca]}
    steps:
      - until: {side: imperial}
        cases: [16.36]
        expect: {result: absent}
  - title: and so are two planets
    position: {planets: {Cercis: {state: rebellion_stopped}}}
    steps:
      - until: {side: imperial}
        cases: [16.36]
        expect: {result: absent}
---
title: The Empire is asked where a face-down unit goes even if it has one place, and is given a suggestion
scenario: egrix
position:
  at: {side: imperial, stage: reinforcement}
  planets: {Angoff: {state: rebellion}, Charkhan: {state: rebellion}}
  counters: {lines_due: 1}
  pieces: {Angoff/urban: [Tourag, Urban 1-0], Charkhan/air: [Air 1-0], Charkhan/wild: [Wild 1-0]}
steps:
  - cases: [16.15]
    expect: {decision: {kind: place, forced: false, offers: {type: place, units: [Line], to: Quibron/wild, suggested: true}}}
