-- The Imperial's reprisals (36.3).

INSERT INTO atrocities (id, key, name, rule_case, places, text) VALUES
  (1, 'sneak_attack', 'Sneak attack', '36.31',
   'filter(planet.environs, any(.units, .side == imperial && .elite) && any(.units, .side == rebel))',
   'The elite units in one environ make a Determined Assault in which only Rebel losses double. Then loyalty shifts 1 toward the Rebel.'),
  (2, 'strafing', 'Strafing', '36.32', 'filter([planet], .controller == imperial && .pdb_up && .pdb_level == 2)',
   'A Level 2 defence base destroys every unit on its planet, aborts all missions there and wounds every character, and is left Level 1 and Down. The planet rebels if at Unrest, or else shifts 2 toward the Rebel.'),
  (3, 'chemicals', 'Chemicals', '36.33', 'filter([planet], len(filter(planet.orbit.units, .atrocity && !.sustaining)) > 0)',
   'An Atrocity unit destroys the Rebel units of special types on the planet, and gives every character who is not a Rhone 2 wounds. The planet rebels if at Unrest, or else shifts 2 toward the Rebel.'),
  (4, 'hypnosis', 'Hypnosis', '36.33', 'filter([planet], len(filter(planet.orbit.units, .atrocity && !.sustaining)) > 0)',
   'An Atrocity unit freezes the planet''s loyalty for as long as it stays. Then the planet rebels if at Unrest, or else shifts 2 toward the Rebel.'),
  (5, 'destruction', 'Planet destruction', '36.34',
   'filter([planet], len(filter(planet.orbit.units, .atrocity && !.sustaining && .type == 1310)) > 0)',
   'The {piece:1310} destroys the planet with everything on it and in its orbit, itself included.');

INSERT INTO atrocity_effects (atrocity_key, rule_case, text, effect) VALUES
  ('sneak_attack', '36.31', NULL,
   '{"on": "enter", "do": [{"battle": "place", "by": "imperial", "sneak": true}, {"loyalty": "planet", "toward": "rebel"}]}'),
  ('strafing', '36.32', NULL,
   '{"on": "enter", "do": [
      {"remove": "filter(planet.units, .place.type != none)"},
      {"abort": "planet.missions"},
      {"wound": "filter(planet.pieces, .kind in [character, sovereign] && .place.type != none)"},
      {"pdb": "planet", "up": false, "levels": -1},
      {"loyalty": "planet", "toward": "rebel", "by": 2, "domino": true, "revolt": true}]}'),
  ('chemicals', '36.33', NULL,
   '{"on": "enter", "do": [
      {"if": "any(planet.orbit.units, .atrocity && !.sustaining && .type != 1310)", "do": [
        {"show": "first(filter(planet.orbit.units, .atrocity && !.sustaining && .type != 1310))"}], "else": [
        {"show": "filter(planet.orbit.units, .type == 1310)"}]},
      {"remove": "filter(planet.units, .side == rebel && .environ_type > wild && .place.type != none)"},
      {"wound": "filter(planet.pieces, .kind in [character, sovereign] && .place.type != none && .race != Rhones)", "by": 2},
      {"loyalty": "planet", "toward": "rebel", "by": 2, "domino": true, "revolt": true}]}'),
  ('hypnosis', '36.33', NULL,
   '{"on": "enter", "do": [
      {"pick": "filter(planet.orbit.units, .atrocity && !.sustaining)", "as": "target", "prompt": "pick the unit.", "do": [
        {"grant": [
          {"on": "while", "do": [{"forbid": "loyalty_shift"}]},
          {"on": "expire", "do": [{"loyalty": "planet", "toward": "rebel", "by": 2, "domino": true, "revolt": true}]}],
         "until": "sustained", "for": "planet"},
        {"show": "target"}]}]}'),
  ('destruction', '36.34', NULL,
   '{"on": "enter", "do": [{"destroy": "planet"}]}');
