-- Orlog Besieged (28.3).

INSERT INTO scenarios (id, key, name, rule_case, level, start, turns, minutes, victory_points, victory_case, text, rebel_goal, imperial_goal, score) VALUES
  (4, 'orlog', 'Orlog Besieged', '28.3', 'province', 'armageddon', 10, 240, 35, '28.39',
   'The war reaches the heart of the Empire: fourteen planets, each with a Level 2 defence base, and the Throne itself.',
   'Control {planet:152} and {planet:162} at the end of a turn, or have 35 points after ten turns.',
   'Keep the Rebel under 35 points.',
   'sum(planets, .controller == rebel ? 5 : .revolt ? 3 : .loyalty == unrest ? 1 : .loyalty == patriotic ? -1 : 0)
     + sum(characters, (.side == imperial ? 1 : -1) * (.status == captured ? 1 : 0))
     + counter(rebel_intelligence) - counter(imperial_intelligence)');

INSERT INTO scenario_planets (scenario_key, planet_id, pdb_level, pdb_up)
SELECT 'orlog', id, 2, 1 FROM planets WHERE id < 200;

INSERT INTO scenario_forces (scenario_key, force, type_id, count) VALUES
  ('orlog', 'diomas', 24, 1),
  ('orlog', 'diomas', 28, 1),
  ('orlog', 'diomas', 1002, 1),
  ('orlog', 'throne', 31, 1),
  ('orlog', 'throne', 32, 1),
  ('orlog', 'throne', 21, 1),
  ('orlog', 'throne', 1001, 1),
  ('orlog', 'rebel_characters', 14, 1),
  ('orlog', 'rebel_characters', 8, 1),
  ('orlog', 'rebel_characters', 4, 1),
  ('orlog', 'rebel_characters', 13, 1),
  ('orlog', 'rebel_characters', 19, 1),
  ('orlog', 'rebel_characters', 18, 1),
  ('orlog', 'rebel_characters', 5, 1),
  ('orlog', 'rebel_characters', 7, 1),
  ('orlog', 'rebel_characters', 36, 1),
  ('orlog', 'rebel_characters', 40, 1),
  ('orlog', 'rebel_characters', 38, 1),
  ('orlog', 'camp', 1100, 1);

INSERT INTO scenario_effects (scenario_key, rule_case, text, effect) VALUES
  ('orlog', '19.3', 'The Imperial buys his army.',
   '{"on": "setup", "do": [
      {"buy": 110, "side": "imperial", "at": "filter(places, .controller == imperial)", "where": "!it.atrocity", "elites": 5,
       "suicide_squads": 1, "at_least": 110}]}'),
  ('orlog', '28.32', 'His characters start on the capital and the Throne Planet.',
   '{"on": "setup", "do": [
      {"issue": "diomas"},
      {"place": "imperial", "at": "filter(environs, .planet == 152)", "together": true},
      {"issue": "throne"},
      {"place": "imperial", "at": "[1623]", "together": true}]}'),
  ('orlog', '28.34', 'The Rebel places his characters.',
   '{"on": "setup", "do": [
      {"issue": "rebel_characters"},
      {"draw": "possession", "side": "rebel", "count": 2, "where": "it.kind != ship"},
      {"place": "rebel", "at": "filter(environs, .planet in [122, 141])"}]}'),
  ('orlog', '28.35', 'He places five camps.',
   '{"on": "setup", "do": [
      {"each": "[111, 112, 121, 151, 163]", "do": [{"issue": "camp"}, {"place": "rebel", "at": "it.environs"}]}]}'),
  ('orlog', '28.35', 'They are first tested as his first Mission Phase opens.',
   '{"on": "while", "if": "stage == setup || turn == 1 && phasing == rebel && stage < mission_assignment", "do": [
      {"forbid": "camp_removal"}]}'),
  ('orlog', '28.36', 'He buys his first units.',
   '{"on": "setup", "do": [{"buy": 10, "side": "rebel", "at": "[1413]", "where": "it.environ_type == subterranean"}]}'),
  ('orlog', '28.37', 'The Imperial gets 3 points a turn.',
   '{"on": "reinforcement", "if": "side == imperial && turn >= 2", "do": [
      {"buy": 3, "at": "filter(places, (.capital || .throne) && .controller == imperial)", "where": "!it.atrocity", "elites": 0,
       "pdbs": "planets"}]}'),
  ('orlog', '28.38', 'Two Rebel fleets arrive on turn 2.',
   '{"on": "reinforcement", "if": "side == rebel && turn == 2", "do": [
      {"pick": "filter(stars, .province != 1 && any(.links, .province == 1))", "as": "place",
       "prompt": "pick the star where your first fleet gathers.", "do": [
        {"buy": 35, "at": "place", "at_least": 15, "where": "it.environ_type in [urban, wild]", "pdbs": "planets", "then": [
          {"pick": "filter(stars, .province != 1 && any(.links, .province == 1 && !(# in place.links)))",
           "prompt": "pick the star where your second fleet gathers.", "do": [
            {"buy": "15 + value", "at": "it", "at_least": 15, "where": "it.environ_type in [urban, wild]", "pdbs": "planets"}]}]}]}]}'),
  ('orlog', '28.38', 'Then the Rebel gets 5 points a turn.',
   '{"on": "reinforcement", "if": "side == rebel && turn >= 3", "do": [
      {"buy": 5, "at": "filter(stars, .province != 1 && any(.links, .province == 1))",
       "where": "it.environ_type in [urban, wild]", "pdbs": "planets"}]}'),
  ('orlog', '28.39', NULL,
   '{"on": "game_turn_end", "if": "all([152, 162], .controller == rebel)", "do": [
      {"win": "rebel", "because": "the Rebel controls the capital and the Throne."}]}');
