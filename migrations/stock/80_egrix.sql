-- Flight to Egrix (16.2).

INSERT INTO scenarios (id, key, name, rule_case, level, start, turns, minutes, victory_points, victory_case, text, rebel_goal, imperial_goal, score) VALUES
  (1, 'egrix', 'Flight to Egrix', '16.2', 'star_system', 'start_rebellion', 6, 45, 12, '16.27',
   'Three fugitives slip into the {star:22} system to stir up a rebellion. The shortest game, and the one to learn on.',
   'Take control of any planet, or have 12 points after six turns.',
   'Kill or capture every Rebel while holding all three planets, or keep the Rebel under 12 points.',
   'sum(planets, .controller == rebel ? 9 : .revolt ? 6 : .loyalty == unrest ? 3 : .loyalty == patriotic ? -2 : 0)
     + sum(characters, (.side == imperial ? 1 : -1) * (.status == dead ? 1 : .status == captured ? 2 : 0))
     + counter(rebel_intelligence) - counter(imperial_intelligence)');

INSERT INTO scenario_planets (scenario_key, planet_id, pdb_level, pdb_up) VALUES
  ('egrix', 221, 1, 1),
  ('egrix', 222, 2, 1),
  ('egrix', 223, 0, 1);

INSERT INTO scenario_forces (scenario_key, force, type_id, count) VALUES
  ('egrix', 'imperial_units', 1303, 1),
  ('egrix', 'imperial_units', 1302, 3),
  ('egrix', 'imperial_units', 1301, 3),
  ('egrix', 'imperial_characters', 25, 1),
  ('egrix', 'imperial_characters', 30, 1),
  ('egrix', 'imperial_characters', 1001, 1),
  ('egrix', 'rebel_characters', 14, 1),
  ('egrix', 'rebel_characters', 12, 1),
  ('egrix', 'rebel_characters', 4, 1),
  ('egrix', 'rebel_characters', 36, 1),
  ('egrix', 'line', 1303, 1);

INSERT INTO scenario_effects (scenario_key, rule_case, text, effect) VALUES
  ('egrix', '16.13', 'The Imperial sets up his units.',
   '{"on": "setup", "do": [{"issue": "imperial_units"}, {"place": "imperial", "at": "filter(environs, .controller == imperial)"}]}'),
  ('egrix', '16.12', 'His characters start together.',
   '{"on": "setup", "do": [
      {"issue": "imperial_characters"},
      {"place": "imperial", "at": "filter(environs, .controller == imperial)", "together": true}]}'),
  ('egrix', '16.12', 'The Rebels arrive from space.',
   '{"on": "setup", "do": [
      {"issue": "rebel_characters"},
      {"place": "rebel", "at": "filter(environs, .controller == rebel)", "together": true}]}'),
  ('egrix', '16.24', 'Each rebellion earns the Imperial a Line.',
   '{"on": "rebellion", "do": [{"count": "lines_due", "to": "counter(lines_due) + 1"}]}'),
  ('egrix', '16.15', 'It arrives in his next turn.',
   '{"on": "reinforcement", "if": "side == imperial && counter(lines_due) > 0", "do": [
      {"issue": "line", "times": "counter(lines_due)"},
      {"count": "lines_due", "to": 0},
      {"place": "side", "at": "filter(environs, .controller == side || .controller == nobody && none(.units, .side == enemy))"}]}'),
  ('egrix', '16.25', NULL,
   '{"on": "check", "if": "any(planets, .controller == rebel)", "do": [
      {"win": "rebel", "because": "the Rebel controls a planet."}]}'),
  ('egrix', '16.26', NULL,
   '{"on": "check",
     "if": "none(characters, .side == rebel && .status in [active, waiting]) && any(characters, .side == rebel) && all(planets, .controller == imperial)", "do": [
      {"win": "imperial", "because": "every Rebel is dead or a prisoner, and the Empire holds every planet."}]}');
