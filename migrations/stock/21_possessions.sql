-- The possessions, cards 33-52, and the ships that have no card.

INSERT INTO possession_cards (id, name, kind, wear, break_min, break_max, repairable) VALUES
  (33, 'Explorer', 'ship', 'never', NULL, NULL, 1),
  (34, 'Galactic Freighter', 'ship', 'never', NULL, NULL, 1),
  (35, 'Interstellar Sloop', 'ship', 'never', NULL, NULL, 1),
  (36, 'Planetary Privateer', 'ship', 'never', NULL, NULL, 1),
  (37, 'Solar Merchant', 'ship', 'never', NULL, NULL, 1),
  (38, 'Star Cruiser', 'ship', 'never', NULL, NULL, 1),
  (39, 'Stellar Courier', 'ship', 'never', NULL, NULL, 1),
  (40, 'S-XIII', 'ship', 'never', NULL, NULL, 0),
  (41, 'High Energy Sniper''s Rifle', 'weapon', 'never', NULL, NULL, 0),
  (42, 'Assassin''s Blade', 'weapon', 'single_use', NULL, NULL, 0),
  (43, 'Helian Drug', 'object', 'single_use', NULL, NULL, 0),
  (44, 'Scanner', 'object', 'never', NULL, NULL, 0),
  (45, 'Scrambler', 'object', 'may_break', 3, 6, 1),
  (46, 'Medi-kit of Ptolus', 'object', 'may_break', 6, 6, 1),
  (47, 'Personal Body Shield', 'object', 'never', NULL, NULL, 0),
  (48, 'Cache of Rare Gems', 'object', 'single_use', NULL, NULL, 0),
  (49, 'Cervac Mk V', 'companion', 'may_break', 5, 6, 1),
  (50, 'Norrocks', 'companion', 'may_break', 6, 6, 1),
  (51, 'Charsot', 'companion', 'never', NULL, NULL, 0),
  (52, 'Advisor Android', 'companion', 'never', NULL, NULL, 0);

INSERT INTO starship_cards (id, cannons, shields, maneuver, passengers, owner_id, only_pilot_id) VALUES
  (33, 2, 2, 4, 8, 6, NULL), -- Explorer
  (34, 0, 1, 0, 16, NULL, NULL), -- Galactic Freighter
  (35, 2, 1, 2, 4, NULL, NULL), -- Interstellar Sloop
  (36, 3, 2, 3, 6, 14, NULL), -- Planetary Privateer
  (37, 0, 1, 1, 14, 9, NULL), -- Solar Merchant
  (38, 1, 2, 2, 10, NULL, NULL), -- Star Cruiser
  (39, 2, 3, 4, 4, NULL, NULL), -- Stellar Courier
  (40, 0, 4, 6, 5, NULL, NULL); -- S-XIII

INSERT INTO starship_types (id, name, side, count, cannons, shields, maneuver, passengers, owner_id, only_pilot_id) VALUES
  (1001, 'Imperial Spaceship', 'imperial', 3, 1, 1, 2, 4, NULL, NULL),
  (1002, 'Redjac''s Spaceship', 'imperial', 1, 2, 3, 4, 4, 28, 28);
