title: The rules hold for what only an edited scenario asks
# No stock scenario places units together or in orbit, offers a camp a taken environ, or leaves a trigger in force.
scenario: backdoor
sql:
  - UPDATE military_units SET navigation = 1 WHERE name = 'Elite Army'
  - INSERT INTO scenario_forces (scenario_key, force, type_id, count) VALUES
    ('backdoor', 'line', 1303, 1), ('backdoor', 'militia', 1301, 1), ('backdoor', 'patrol', 1302, 1), ('backdoor', 'camp', 1100, 1)
  - >-
    INSERT INTO scenario_effects (scenario_key, rule_case, effect) VALUES
    ('backdoor', '16.15', '{"on": "reinforcement", "if": "turn == 1 && side == imperial", "do": [
      {"issue": "line", "times": 4}, {"place": "imperial", "at": "[2233, 2234]", "together": true},
      {"issue": "militia"}, {"issue": "patrol"}, {"place": "imperial", "at": "[2231, 2234]"}]}'),
    ('backdoor', '16.15', '{"on": "reinforcement", "if": "turn == 1 && side == rebel", "do": [
      {"issue": "camp"}, {"place": "rebel", "at": "[2231, 2233, 2234]"},
      {"grant": [{"on": "player_turn_end", "do": [{"count": "ticks", "to": "counter(ticks) + 1"}]}], "until": "game_turn"}]}')
position:
  at: {side: imperial, stage: reinforcement}
  planets: {Charkhan: {loyalty: loyal}}
  pieces: {Etreg/wild: [Odene], Pronox/urban: [Vans]}
variants:
  - title: units need room, and in orbit must be mobile
    steps:
      - {do: {type: place, to: Charkhan/wild}, refused: 9.5}
      - do: {type: place, to: Charkhan/air}
      - {do: {type: place, units: [Militia], to: Charkhan/orbit}, refused: 19.3}
      - {do: {type: place, units: [Patrol], to: Charkhan/orbit}, expect: {Charkhan/orbit: [Patrol]}}
  - title: a camp needs an environ to itself, and a trigger left in force fires
    position: {at: {side: rebel}, pieces: {Charkhan/air: [Rebel Camp]}}
    steps:
      - {cases: [13.2], expect: {decision: {kind: place, forced: true, offers: {type: place, to: Charkhan/wild}}}}
      - do: {type: place, units: [Rebel Camp], to: Charkhan/wild}
      - until: {side: imperial, stage: reinforcement}
        expect: {counters: {ticks: 1}}
  - title: an elite repairs by its space strength, whatever its Navigation
    position: {at: {stage: mission_assignment}, pieces: {Pronox/urban: [Vans, {Imperial Spaceship: {damaged: true}}, Elite Army]}}
    dice: [4]
    steps:
      - {do: {type: repair, item: Imperial Spaceship, target: Elite Army}, cases: [27.1], expect: {event: {kind: repair, needs: 4}}}
---
title: A lasting ban or waiver holds by itself
# In the stock game a later Manhunt is void (R40), so nothing else puts the ban on searching to the test.
scenario: egrix
sql:
  - DELETE FROM action_event_blocks WHERE family = 'search_ban'
  - >-
    INSERT INTO scenario_effects (scenario_key, rule_case, effect) VALUES
    ('egrix', '13.7', '{"on": "mission_phase", "do": [{"waive": "duty", "until": "phase"}]}')
position:
  at: {side: rebel, stage: mission_assignment}
  pieces: {Charkhan/wild: [Rubel, Line]}
variants:
  - title: a safe house
    cards: {action: [68, 86]}
    steps: &unsearched
      - do: {type: assign, mission: diplomacy, group: [Rubel]}
      - do: {type: draw, number: 1}
      - do: {type: draw, number: 1}
        cases: [13.48]
        expect: {Rubel: {detected: true}, decision: {side: rebel, kind: draw}}
  - title: a storm
    cards: {action: [71, 86]}
    steps: *unsearched
  - title: a waived duty lets a character with the troops take a mission
    position: {pieces: {Charkhan/wild: [{Rubel: {military: true}}, Wild 1-0]}}
    steps:
      - {do: {type: assign, mission: diplomacy, group: [Rubel]}, expect: {event: assigned}}
