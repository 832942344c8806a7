-- The peoples of the galaxy, and how they fight as irate locals (12.17).

INSERT INTO races (id, name, star_faring, home_planet_id) VALUES
  (1, 'Kayns', 1, 111),
  (2, 'Piorads', 1, 451),
  (3, 'Rhones', 1, NULL),
  (4, 'Saurians', 1, 321),
  (5, 'Segundens', 1, 122),
  (6, 'Suvans', 1, 351),
  (7, 'Xanthons', 1, 513),
  (8, 'Yesters', 1, 211),
  (9, 'Anons', 0, NULL),
  (10, 'Ardorats', 0, NULL),
  (11, 'Borks', 0, NULL),
  (12, 'Calmas', 0, NULL),
  (13, 'Cavalkus', 0, NULL),
  (14, 'Charkhans', 0, NULL),
  (15, 'Deaxins', 0, NULL),
  (16, 'Henones', 0, NULL),
  (17, 'Illias', 0, NULL),
  (18, 'Jopers', 0, NULL),
  (19, 'Kirts', 0, NULL),
  (20, 'Leonids', 0, NULL),
  (21, 'Moghas', 0, NULL),
  (22, 'Mowevs', 0, NULL),
  (23, 'Ornotins', 0, NULL),
  (24, 'Phans', 0, NULL),
  (25, 'Rylians', 0, NULL),
  (26, 'Susperans', 0, NULL),
  (27, 'Theshians', 0, NULL),
  (28, 'Thoks', 0, NULL),
  (29, 'Ultraks', 0, NULL),
  (30, 'Urgaks', 0, NULL),
  (31, 'Ursi', 0, NULL);

INSERT INTO irate_locals (race_id, environ_type, combat, endurance, hand_to_hand) VALUES
  (1, 'subterranean', 6, 4, 0), -- Kayns
  (1, 'wild', 7, 6, 0), -- Kayns
  (2, 'subterranean', 6, 6, 0), -- Piorads
  (2, 'urban', 4, 4, 0), -- Piorads
  (3, 'subterranean', 4, 4, 0), -- Rhones
  (3, 'urban', 5, 4, 0), -- Rhones
  (3, 'wild', 4, 4, 0), -- Rhones
  (4, 'liquid', 5, 2, 0), -- Saurians
  (4, 'subterranean', 5, 2, 0), -- Saurians
  (4, 'urban', 5, 6, 0), -- Saurians
  (4, 'wild', 5, 4, 0), -- Saurians
  (5, 'liquid', 5, 2, 0), -- Segundens
  (5, 'urban', 6, 4, 0), -- Segundens
  (6, 'liquid', 7, 4, 0), -- Suvans
  (6, 'urban', 6, 2, 0), -- Suvans
  (7, 'fire', 8, 6, 0), -- Xanthons
  (8, 'air', 6, 4, 0), -- Yesters
  (8, 'urban', 6, 2, 0), -- Yesters
  (9, 'air', 4, 2, 1), -- Anons
  (10, 'wild', 4, 4, 0), -- Ardorats
  (11, 'wild', 8, 2, 0), -- Borks
  (12, 'subterranean', 5, 4, 0), -- Calmas
  (13, 'air', 4, 3, 1), -- Cavalkus
  (14, 'wild', 5, 4, 0), -- Charkhans
  (15, 'wild', 5, 5, 1), -- Deaxins
  (16, 'liquid', 6, 6, 0), -- Henones
  (17, 'wild', 4, 4, 0), -- Illias
  (18, 'urban', 6, 2, 0), -- Jopers
  (19, 'wild', 5, 4, 0), -- Kirts
  (20, 'wild', 6, 4, 0), -- Leonids
  (21, 'wild', 7, 3, 1), -- Moghas
  (22, 'wild', 4, 4, 1), -- Mowevs
  (23, 'urban', 6, 4, 0), -- Ornotins
  (24, 'liquid', 4, 4, 0), -- Phans
  (25, 'subterranean', 8, 2, 1), -- Rylians
  (26, 'urban', 4, 4, 0), -- Susperans
  (27, 'wild', 4, 2, 0), -- Theshians
  (28, 'wild', 6, 5, 1), -- Thoks
  (29, 'urban', 4, 4, 0), -- Ultraks
  (30, 'wild', 6, 4, 0), -- Urgaks
  (31, 'wild', 7, 6, 1); -- Ursi
