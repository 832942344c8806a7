-- The Empire's Backdoor (28.2).

INSERT INTO scenarios (id, key, name, rule_case, level, start, turns, minutes, victory_points, victory_case, text, rebel_goal, imperial_goal, score) VALUES
  (3, 'backdoor', 'The Empire''s Backdoor', '28.2', 'province', 'armageddon', 7, 150, 15, '28.29',
   'The Second Province is ripe for revolt, and a Rebel fleet is on its way. Adds orbits, hyperjumps and space combat.',
   'Control {planet:241}, {planet:211} and a third planet at the end of a turn, or have 15 points after seven turns.',
   'From turn 3, leave no rebellion and no Rebel unit; or keep the Rebel under 15 points.',
   'sum(planets, .controller == rebel ? 5 : .revolt ? 3 : .loyalty == unrest ? 1 : .loyalty == patriotic ? -1 : 0)
     + sum(characters, (.side == imperial ? 1 : -1) * (.status == captured ? 1 : 0))
     + counter(rebel_intelligence) - counter(imperial_intelligence)');

INSERT INTO scenario_planets (scenario_key, planet_id, pdb_level, pdb_up) VALUES
  ('backdoor', 211, 2, 1),
  ('backdoor', 212, 0, 1),
  ('backdoor', 221, 2, 1),
  ('backdoor', 222, 1, 1),
  ('backdoor', 223, 1, 1),
  ('backdoor', 231, 0, 1),
  ('backdoor', 232, 1, 1),
  ('backdoor', 241, 2, 1);

INSERT INTO scenario_forces (scenario_key, force, type_id, count) VALUES
  ('backdoor', 'imperial_characters', 29, 1),
  ('backdoor', 'imperial_characters', 26, 1),
  ('backdoor', 'imperial_characters', 23, 1),
  ('backdoor', 'imperial_characters', 22, 1),
  ('backdoor', 'imperial_characters', 1001, 2),
  ('backdoor', 'rebel_characters', 12, 1),
  ('backdoor', 'rebel_characters', 10, 1),
  ('backdoor', 'rebel_characters', 20, 1),
  ('backdoor', 'rebel_characters', 6, 1),
  ('backdoor', 'rebel_characters', 2, 1),
  ('backdoor', 'rebel_characters', 1, 1),
  ('backdoor', 'rebel_characters', 3, 1),
  ('backdoor', 'rebel_characters', 33, 1),
  ('backdoor', 'rebel_characters', 35, 1);

INSERT INTO scenario_effects (scenario_key, rule_case, text, effect) VALUES
  ('backdoor', '19.3', 'The Imperial buys his army.',
   '{"on": "setup", "do": [
      {"buy": 65, "side": "imperial", "at": "filter(places, .controller == imperial)", "where": "!it.atrocity", "elites": 3,
       "suicide_squads": 1, "at_least": 65}]}'),
  ('backdoor', '28.22', 'His characters start on or above the capital.',
   '{"on": "setup", "do": [{"issue": "imperial_characters"}, {"place": "imperial", "at": "filter(places, .capital)"}]}'),
  ('backdoor', '28.24', 'The Rebels start aboard two ships.',
   '{"on": "setup", "do": [
      {"issue": "rebel_characters"},
      {"draw": "possession", "side": "rebel", "count": 2, "where": "it.kind != ship", "apart": true},
      {"place": "rebel", "at": "filter(orbits, !(.planet in [211, 241]))", "apart": true}]}'),
  ('backdoor', '28.25', 'The Rebel buys his first units.',
   '{"on": "setup", "do": [{"buy": 9, "side": "rebel", "at": "[2223]", "where": "it.environ_type == urban && !it.elite"}]}'),
  ('backdoor', '28.26', 'The Imperial gets 5 points a turn.',
   '{"on": "reinforcement", "if": "side == imperial && turn >= 2", "do": [
      {"buy": 5, "at": "filter(places, (.capital || .throne) && .controller == imperial)", "where": "!it.atrocity", "elites": 0,
       "pdbs": "planets"}]}'),
  ('backdoor', '28.27', 'The Rebel fleet arrives on turn 2.',
   '{"on": "reinforcement", "if": "side == rebel && turn == 2", "do": [
      {"pick": "[32, 53]", "prompt": "pick the star where your fleet gathers.", "do": [
        {"buy": 35, "at": "it", "where": "it.environ_type in [urban, wild]", "pdbs": "planets"}]}]}'),
  ('backdoor', '28.27', 'Then the Rebel gets 3 points a turn.',
   '{"on": "reinforcement", "if": "side == rebel && turn >= 3", "do": [
      {"buy": 3, "at": "[32, 53]", "where": "it.environ_type in [urban, wild]", "pdbs": "planets"}]}'),
  ('backdoor', '28.28', NULL,
   '{"on": "game_turn_end", "if": "all([211, 241], .controller == rebel) && count(planets, .controller == rebel) >= 3", "do": [
      {"win": "rebel", "because": "the Rebel controls the capital, the home planet and a third."}]}'),
  ('backdoor', '28.28', NULL,
   '{"on": "check", "if": "turn >= 3 && none(planets, .revolt) && none(pieces, .side == rebel && .kind == military)", "do": [
      {"win": "imperial", "because": "no rebellion and no Rebel unit is left."}]}'),
  ('backdoor', '28.28', 'That win is first tested as turn 2 ends, before the Rebel can buy again.',
   '{"on": "game_turn_end", "if": "turn == 2 && none(planets, .revolt) && none(pieces, .side == rebel && .kind == military)", "do": [
      {"win": "imperial", "because": "no rebellion and no Rebel unit is left."}]}');
