-- Adds ?1 rated accounts to a lobby.db, and five public matches for each.
WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
INSERT INTO accounts (name, folded, password, created_at, rating, deviation, volatility, rated_games)
SELECT 'p' || i, 'p' || i, '', 0, 1000 + i % 997, 80, 0.06, 10 FROM n;

WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5 * ?1)
INSERT INTO matches (game_id, origin, scenario, ruleset, pace, public, rated, opened, started_at, ended_at, winner)
SELECT 'g' || i, 'room', 'egrix', '', '{}', 1, 1, 1, i, i, 'rebel' FROM n;

INSERT INTO entrants
SELECT game_id, value, 1 + (started_at + key) % ?1, 1500, 1500, NULL, started_at, 0 FROM matches, json_each('["rebel", "imperial"]');
