-- The words that other rows refer to.

INSERT INTO levels (key, name) VALUES
  ('star_system', 'Star System'),
  ('province', 'Province'),
  ('galactic', 'Galactic');

INSERT INTO allegiances (key, name) VALUES
  ('rebel', 'Rebel'),
  ('imperial', 'Imperial'),
  ('neutral', 'Neutral');

INSERT INTO loyalties (key, name) VALUES
  ('patriotic', 'Patriotic'),
  ('loyal', 'Loyal'),
  ('neutral', 'Neutral'),
  ('dissent', 'Dissent'),
  ('unrest', 'Unrest');

INSERT INTO environ_types (key, name) VALUES
  ('urban', 'Urban'),
  ('wild', 'Wild'),
  ('liquid', 'Liquid'),
  ('subterranean', 'Subterranean'),
  ('air', 'Air'),
  ('fire', 'Fire');

INSERT INTO location_types (key, name) VALUES
  ('star_system', 'Star System'),
  ('navigation_star', 'Navigation Star'),
  ('drift', 'Drift'),
  ('drift_2', 'Drift 2'),
  ('planet', 'Planet'),
  ('orbit', 'Orbit'),
  ('interception', 'Interception'),
  ('environ', 'Environ');

INSERT INTO card_types (key, name) VALUES
  ('character', 'Character'),
  ('possession', 'Possession'),
  ('mission', 'Mission'),
  ('action', 'Action'),
  ('galactic_event', 'Galactic Event'),
  ('assignment', 'Assignment');

INSERT INTO statuses (id, key, name) VALUES
  (1, 'active', 'Active'),
  (2, 'captured', 'Captured'),
  (3, 'dead', 'Dead'),
  (4, 'removed', 'Removed'),
  (5, 'waiting', 'Waiting'),
  (6, 'spare', 'Back in its deck or counter mix');
