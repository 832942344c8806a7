-- The sequence of play.

INSERT INTO phases (id, key, name) VALUES
  (1, 'setup', 'Set-up'),
  (2, 'galactic', 'Galactic Stage'),
  (3, 'operations', 'Operations Phase'),
  (4, 'search', 'Search Phase'),
  (5, 'mission', 'Mission Phase'),
  (6, 'interphase', 'Interphase');

INSERT INTO stages (id, key, name, phase_key, rule_case, text) VALUES
  (1, 'setup', 'Set-up', 'setup', '16.11', 'Place your starting pieces. Troops hold planets and hunt enemy characters, while characters run the missions that change a planet''s loyalty. An environ holds no more of your troops than its size.'),
  (2, 'galactic_event', 'Galactic Event', 'galactic', '32.0', 'One card is drawn that changes the galaxy, either at once or until this game turn ends. Read it before you plan, since it may close some moves and open others.'),
  (3, 'resource', 'Resources', 'galactic', '33.0', 'The Empire taxes one province, pays its upkeep and buys troops and defence bases; then the Rebel spends. Full taxation brings in more, but pushes the planet toward rebellion. Points that you do not spend are kept for later.'),
  (4, 'strategic_assignment', 'Strategic Assignment', 'galactic', '35.0', 'The Empire turns up its next assignment card, which names two provinces. This game turn its pieces cross freely only between those two, so the Rebel is safer elsewhere.'),
  (5, 'reinforcement', 'Reinforcements', 'operations', '16.15', 'New pieces join you before you move. Put them on a planet that you control, or in an environ free of enemy troops on a planet that nobody controls. They can move this turn.'),
  (6, 'movement', 'Movement', 'operations', '9.0', 'Move each of your pieces once, or leave it where it is. Going between environs of one planet on foot is safe, but a flight past an enemy defence base risks detection or fire. Bring characters to where you want missions run, and troops to where you want to fight or search.'),
  (7, 'interplanetary_movement', 'Interplanetary Movement', 'operations', '20.1', 'Move mobile troops, and any characters with them, into orbit or to other planets. Reaching another star takes a hyperjump, which is riskier the longer it is. Enemy fleets can intercept you on the way and defence bases can fire on you.'),
  (8, 'space_combat', 'Space Combat', 'operations', '22.0', 'Fleets that share an orbit may fight, using their space strengths, and interceptors must. If no fleet battle is declared there, you may attack the planet''s defence base to clear the way for a landing.'),
  (9, 'character_movement', 'Character Movement', 'operations', '20.2', 'Move the characters who did not travel with troops, on foot or by spaceship. A ship cannot be intercepted, but enemy bases and fleets may detect it, and detected characters can be searched for.'),
  (10, 'surface_movement', 'Surface Movement', 'operations', '20.3', 'Move troops between environs of one planet, or land them from its orbit, even if they have moved already. Go where you want to attack or to keep control; an enemy defence base can fire on a landing.'),
  (11, 'stacking', 'Stacking', 'operations', '9.57', 'Choose which characters stay with your troops and which go their own way. A character with troops can lead them in battle, but is detected and cannot take a mission.'),
  (12, 'reaction', 'Reaction', 'operations', '9.6', 'The player whose turn it is not may answer each environ that holds enemy troops or detected characters. Send in one character, or one military unit with or without its leader. Use it to strengthen a defence or to get a searcher next to the enemy.'),
  (13, 'military_combat', 'Military Combat', 'operations', '10.0', 'Where both sides have troops in an environ, a battle may be declared. The ratio of strengths, shifted by leaders and terrain, sets the losses on both sides, so attack at good odds. Troops on a planet decide who controls it.'),
  (14, 'orbit_organization', 'Orbit Organization', 'operations', '20.9', 'Your fleets in each orbit merge into one stack. Choose whether characters in spaceships join it: with the fleet they can lead it, but they share its fate in battle.'),
  (15, 'search', 'Search', 'search', '11.0', 'The player whose turn it is not may search for detected enemy characters wherever he has pieces. Strong searchers find more easily; a small, clever group in a large environ hides best. Those found must fight or escape, and can be killed or captured.'),
  (16, 'mission_assignment', 'Mission Assignment', 'mission', '13.1', 'Form your characters into groups and give each group one mission. Missions are how you sway planets, start or stop rebellions, and gain allies and equipment. Match each mission to characters who earn bonus draws for it.'),
  (17, 'mission_action', 'Mission Action', 'mission', '13.3', 'Draw action cards, up to the size of the environ. Each brings an event, often a dangerous one, and then letters; a mission succeeds when its own letter comes up, and more letters can do more. You may stop early to stay safe, but you then lose your bonus draws.'),
  (18, 'bonus_draw', 'Bonus Draws', 'mission', '13.6', 'Each unfinished mission now draws extra cards, earned by the skills of its group. Events are ignored, so these draws are safe: only the mission''s own letters count.'),
  (19, 'turn_end', 'End of Turn', 'mission', '13.71', 'Your characters who rested all turn lose their wounds. Walking, piloting, leading, guarding, fighting or taking a mission is not rest, but riding as a passenger is.'),
  (20, 'interphase', 'Interphase', 'interphase', '15.52', 'A planet in rebellion passes to Rebel control if it has no Imperial troops and its defence base is up. Then play goes on to the next turn, or to the final score.'),
  (21, 'game_over', 'Game Over', 'interphase', '16.17', 'The game has ended and every secret is shown. Unless a side won outright or resigned, the Rebel wins by reaching the scenario''s victory points, and the Empire wins otherwise.');
