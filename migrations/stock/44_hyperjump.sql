-- The Hyperjump Table (21.7).

INSERT INTO hyperjump_results (total_min, total_max, drift, harm) VALUES
  (1, 1, 1, 'none'),
  (2, 2, 0, 'none'),
  (3, 3, 0, 'none'),
  (4, 4, 0, 'none'),
  (5, 5, 1, 'none'),
  (6, 6, 0, 'none'),
  (7, 7, 2, 'none'),
  (8, 8, 1, 'none'),
  (9, 9, 2, 'none'),
  (10, 10, 1, 'damaged'),
  (11, 11, 2, 'damaged'),
  (12, 999, 2, 'eliminated');
