-- The order of taxation (33.1). Nothing is taxed on turn 1 (33.13).

INSERT INTO taxation (turn, province_id) VALUES
  (1, NULL),
  (2, 2),
  (3, 3),
  (4, 4),
  (5, 5),
  (6, 1),
  (7, 2),
  (8, 3),
  (9, 4),
  (10, 5),
  (11, 1),
  (12, 2),
  (13, 3),
  (14, 4),
  (15, 5),
  (16, 1),
  (17, 2),
  (18, 3),
  (19, 4),
  (20, 5);
