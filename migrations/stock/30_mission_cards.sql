-- The mission cards, 53-67. What each does is in missions.

INSERT INTO mission_cards (id, letter) VALUES
  (53, 'S'), -- Sabotage
  (54, 'D'), -- Diplomacy
  (55, 'R'), -- Start Rebellion / Stop Rebellion
  (56, 'P'), -- Scavenge for Possessions
  (57, 'G'), -- Gain Characters
  (58, 'I'), -- Gather Information
  (59, 'F'), -- Free Prisoners
  (60, 'A'), -- Assassination
  (61, 'B'), -- Start Rebel Camp
  (62, 'T'), -- Subvert Troops
  (63, 'C'), -- Coup
  (64, 'E'), -- Summon Sovereign
  (65, 'J'), -- Spaceship Quest
  (66, 'H'), -- Steal Enemy Resources
  (67, 'Q'); -- Question Prisoner
