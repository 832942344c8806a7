-- Planetary defence bases.

INSERT INTO pdb_levels (level, up_cost, cost, maintenance, detection_shift, fire_odds, rake_odds, aid_shift, defence) VALUES
  (0, 1, 0, 0, 0, 0, 0, 0, 1),
  (1, 1, 3, 0, 0, 1, 2, 1, 4),
  (2, 1, 3, 1, 2, 3, 4, 3, 8);
