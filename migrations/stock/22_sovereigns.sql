-- The sovereigns (25.0).

INSERT INTO sovereigns (id, name, environ_id, allegiance, combat, endurance, leadership, space_leadership) VALUES
  (1201, 'Nam Nhuk', 1413, 'rebel', 4, 4, 2, 2),
  (1202, 'Treb Eyro', 2123, 'imperial', 3, 3, 2, 0),
  (1203, 'Megda Sheels', 2234, 'imperial', 2, 2, 1, 0),
  (1204, 'Ascaill', 2313, 'imperial', 3, 3, 2, 1),
  (1205, 'Shirofune', 3124, 'rebel', 5, 5, 2, 0),
  (1206, 'Xela Grebb', 3223, 'neutral', 3, 3, 2, 0),
  (1207, 'Balgar', 3513, 'neutral', 4, 4, 2, 1),
  (1208, 'Odel Hobar', 4124, 'imperial', 3, 3, 2, 0),
  (1209, 'Yaldor', 4413, 'rebel', 4, 4, 2, 0),
  (1210, 'Inzenzia III', 5113, 'rebel', 3, 3, 1, 0),
  (1211, 'Tensok Phi', 5213, 'neutral', 3, 3, 1, 0),
  (1212, 'Darb Selesh', 5413, 'neutral', 5, 4, 2, 0);
