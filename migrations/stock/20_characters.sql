-- The characters, cards 1-32.

INSERT INTO character_cards (id, name, side, race_id, title, royal_on, knight, combat, endurance, intelligence, leadership, space_leadership, diplomacy, navigation) VALUES
  (1, 'Zina Adora', 'rebel', 3, 'Princess', 142, 0, 1, 2, 3, 2, 0, 2, 1),
  (2, 'Adam Starlight', 'rebel', 3, NULL, NULL, 0, 3, 4, 2, 1, 1, 0, 4),
  (3, 'Agan Rafa', 'rebel', 3, NULL, NULL, 0, 5, 6, 1, 2, 0, 0, 3),
  (4, 'Frun Sentel', 'rebel', 7, 'Prince', 513, 0, 5, 5, 1, 1, 0, 1, 3),
  (5, 'Odene Hobar', 'rebel', 20, 'Prince', 412, 0, 3, 4, 3, 2, 1, 2, 2),
  (6, 'Ly Mantok', 'rebel', 4, NULL, NULL, 0, 5, 4, 4, 3, 2, 1, 5),
  (7, 'Vudot Vodot', 'rebel', 6, NULL, NULL, 0, 1, 2, 4, 2, 0, 4, 0),
  (8, 'Ran Jayma', 'rebel', 2, NULL, NULL, 0, 4, 5, 2, 1, 0, 0, 5),
  (9, 'Tourag', 'rebel', 3, NULL, NULL, 0, 3, 3, 2, 1, 1, 2, 4),
  (10, 'Rayner Derban', 'rebel', 3, NULL, NULL, 0, 5, 5, 4, 4, 1, 3, 4),
  (11, 'Kogus', 'rebel', 1, NULL, NULL, 0, 5, 5, 2, 0, 0, 0, 3),
  (12, 'Doctor Sontag', 'rebel', 3, NULL, NULL, 0, 2, 2, 4, 1, 0, 3, 0),
  (13, 'Scott Rubel', 'rebel', 3, NULL, NULL, 0, 3, 4, 1, 1, 0, 0, 5),
  (14, 'Boccanegra', 'rebel', 2, NULL, NULL, 0, 5, 5, 2, 2, 1, 0, 4),
  (15, 'Drakir Grebb', 'rebel', 12, 'Prince', 322, 0, 3, 4, 3, 1, 0, 1, 2),
  (16, 'Yarro Latac', 'rebel', 27, NULL, NULL, 0, 2, 3, 3, 1, 0, 0, 4),
  (17, 'Professor Mareg', 'rebel', 17, NULL, NULL, 0, 3, 4, 4, 0, 0, 0, 2),
  (18, 'Oneste Woada', 'rebel', 16, NULL, NULL, 0, 0, 3, 3, 0, 0, 3, 1),
  (19, 'Sidir Ganang', 'rebel', 5, NULL, NULL, 0, 3, 3, 3, 0, 0, 1, 3),
  (20, 'Bridne Murcada', 'rebel', 31, NULL, NULL, 0, 3, 3, 4, 0, 0, 0, 3),
  (21, 'Thysa Kymbo', 'imperial', 3, 'Princess', 162, 0, 1, 2, 3, 1, 1, 1, 0),
  (22, 'Barca', 'imperial', 1, NULL, NULL, 0, 5, 4, 4, 4, 3, 1, 4),
  (23, 'Saytar', 'imperial', 14, NULL, NULL, 0, 4, 4, 2, 2, 2, 1, 3),
  (24, 'Telmen', 'imperial', 3, NULL, NULL, 0, 4, 4, 3, 3, 2, 0, 4),
  (25, 'Jon Kidu', 'imperial', 4, 'Governor', 311, 0, 3, 4, 3, 3, 1, 1, 1),
  (26, 'Gelba', 'imperial', 3, 'Governor', 542, 0, 3, 3, 2, 3, 1, 2, 1),
  (27, 'Senator Dermond', 'imperial', 3, NULL, NULL, 0, 2, 2, 4, 0, 0, 4, 0),
  (28, 'Redjac', 'imperial', 3, 'Knight of the Empire', NULL, 1, 6, 6, 3, 2, 2, 1, 5),
  (29, 'Jin Voles', 'imperial', 5, 'Knight of the Empire', NULL, 1, 5, 5, 2, 1, 1, 0, 5),
  (30, 'Vans Ka-Tie-A', 'imperial', 3, 'Knight of the Empire', NULL, 1, 4, 5, 2, 1, 1, 1, 4),
  (31, 'Els Taroff', 'imperial', 3, 'Knight of the Empire', NULL, 1, 4, 5, 3, 1, 1, 0, 5),
  (32, 'Emperor Coreguya', 'imperial', 3, 'King', 162, 0, 2, 3, 2, 2, 1, 2, 1);

INSERT INTO character_homes (card_id, planet_id) VALUES
  (1, 142), -- Zina Adora, Adare
  (2, 161), -- Adam Starlight, Liomax
  (3, 231), -- Agan Rafa, Pronox
  (4, 513), -- Frun Sentel, Xan
  (5, 412), -- Odene Hobar, Heliax
  (6, 151), -- Ly Mantok, Jura
  (7, 342), -- Vudot Vodot, Akubera
  (8, 141), -- Ran Jayma, Ownex
  (9, 152), -- Tourag, Diomas
  (10, 162), -- Rayner Derban, Orlog
  (11, 551), -- Kogus, Niconi
  (12, 162), -- Doctor Sontag, Orlog
  (13, 523), -- Scott Rubel, Adrax
  (14, 451), -- Boccanegra, Ayod
  (15, 322), -- Drakir Grebb, Suti
  (16, 441), -- Yarro Latac, Rhexia
  (17, 433), -- Professor Mareg, Cercis
  (18, 431), -- Oneste Woada, Horon
  (19, 122), -- Sidir Ganang, Bajukai
  (20, 232), -- Bridne Murcada, Lysenda
  (21, 162), -- Thysa Kymbo, Orlog
  (22, 121), -- Barca, Kalgar
  (23, 223), -- Saytar, Charkhan
  (24, 323), -- Telmen, Tsipa
  (25, 311), -- Jon Kidu, Chim
  (25, 331), -- Jon Kidu, Squamot
  (26, 542), -- Gelba, Trov
  (26, 523), -- Gelba, Adrax
  (27, 152), -- Senator Dermond, Diomas
  (28, 112), -- Redjac, Magro
  (28, 152), -- Redjac, Diomas
  (28, 162), -- Redjac, Orlog
  (29, 131), -- Jin Voles, Tiglyf
  (30, 421), -- Vans Ka-Tie-A, Lonica
  (31, 161), -- Els Taroff, Liomax
  (32, 162); -- Emperor Coreguya, Orlog
