-- The strategic assignments, cards 127-140.

INSERT INTO assignment_cards (id, province_a, province_b) VALUES
  (127, 1, 2),
  (128, 1, 2),
  (129, 1, 3),
  (130, 1, 3),
  (131, 1, 4),
  (132, 1, 4),
  (133, 1, 5),
  (134, 1, 5),
  (135, 2, 3),
  (136, 2, 3),
  (137, 4, 5),
  (138, 4, 5),
  (139, 2, 5),
  (140, 3, 4);
