-- The Varu Powderkeg (16.3).

INSERT INTO scenarios (id, key, name, rule_case, level, start, turns, minutes, victory_points, victory_case, text, rebel_goal, imperial_goal, score) VALUES
  (2, 'varu', 'The Varu Powderkeg', '16.3', 'star_system', 'armageddon', 7, 60, 20, '16.37',
   '{planet:433} has thrown off the Empire, and {piece:28} has come to crush it before the revolt spreads.',
   'Control {planet:433} and one more planet, or have 20 points after seven turns.',
   'Hold all three planets with three Rebels dead or captured, or keep the Rebel under 20 points.',
   'sum(planets, .controller == rebel ? 9 : .revolt ? 6 : .loyalty == unrest ? 3 : .loyalty == patriotic ? -2 : 0)
     + sum(characters, (.side == imperial ? 1 : -1) * (.status == dead ? 1 : .status == captured ? 2 : 0))
     + counter(rebel_intelligence) - counter(imperial_intelligence)');

INSERT INTO scenario_planets (scenario_key, planet_id, pdb_level, pdb_up) VALUES
  ('varu', 431, 1, 1),
  ('varu', 432, 2, 1),
  ('varu', 433, 1, 1);

INSERT INTO scenario_forces (scenario_key, force, type_id, count) VALUES
  ('varu', 'imperial_units', 1303, 3),
  ('varu', 'imperial_units', 1301, 3),
  ('varu', 'imperial_characters', 28, 1),
  ('varu', 'imperial_characters', 26, 1),
  ('varu', 'imperial_characters', 1002, 1),
  ('varu', 'rebel_units', 1416, 1),
  ('varu', 'rebel_units', 1407, 2),
  ('varu', 'rebel_characters', 7, 1),
  ('varu', 'rebel_characters', 1, 1),
  ('varu', 'rebel_characters', 11, 1),
  ('varu', 'rebel_characters', 10, 1),
  ('varu', 'rebel_characters', 38, 1),
  ('varu', 'line', 1303, 1),
  ('varu', 'patrol', 1302, 1);

INSERT INTO scenario_effects (scenario_key, rule_case, text, effect) VALUES
  ('varu', '16.13', 'The Imperial sets up his units.',
   '{"on": "setup", "do": [{"issue": "imperial_units"}, {"place": "imperial", "at": "filter(environs, .controller == imperial)"}]}'),
  ('varu', '16.12', 'His characters start together.',
   '{"on": "setup", "do": [
      {"issue": "imperial_characters"},
      {"place": "imperial", "at": "filter(environs, .controller == imperial)", "together": true}]}'),
  ('varu', '16.13', 'The Rebel sets up his units.',
   '{"on": "setup", "do": [
      {"issue": "rebel_units"},
      {"place": "rebel", "at": "filter(environs, .controller == rebel)", "native": true}]}'),
  ('varu', '16.12', 'His characters start together.',
   '{"on": "setup", "do": [
      {"issue": "rebel_characters"},
      {"place": "rebel", "at": "filter(environs, .controller == rebel)", "together": true}]}'),
  ('varu', '16.34', 'The Empire has had its reinforcement, and puts no further defence base Up this turn.',
   '{"on": "reinforcement", "if": "side == imperial && turn % 2 == 0", "do": [
      {"choose": [
        {"label": "Take a Line", "do": [{"issue": "line"}]},
        {"label": "Put a defence base Up and take a Patrol", "if": "any(planets, .controller == imperial && !.pdb_up)", "do": [
          {"pick": "filter(planets, .controller == imperial && !.pdb_up)", "prompt": "pick the base.", "do": [
            {"pdb": "it", "up": true}]},
          {"issue": "patrol"}]}], "prompt": "choose your reinforcement."},
      {"forbid": "pdb_work", "because": "That had to be chosen together with the reinforcement.", "until": "player_turn"}]}'),
  ('varu', '16.15', 'The reinforcement is placed.',
   '{"on": "reinforcement", "if": "side == imperial && turn % 2 == 0", "do": [
      {"place": "side", "at": "filter(environs, .controller == side || .controller == nobody && none(.units, .side == enemy))"}]}'),
  ('varu', '16.35', NULL,
   '{"on": "check", "if": "count(planets, .controller == rebel) >= 2 && all([433], .controller == rebel)", "do": [
      {"win": "rebel", "because": "the Rebel controls his first planet and another."}]}'),
  ('varu', '16.36', NULL,
   '{"on": "check",
     "if": "all(planets, .controller == imperial) && count(characters, .side == rebel && .status in [dead, captured]) >= 3", "do": [
      {"win": "imperial", "because": "the Empire holds every planet, with three Rebels dead or captured."}]}');
