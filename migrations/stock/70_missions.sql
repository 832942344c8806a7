-- Missions, in the order that they are offered: who may try them, and what they do.

INSERT INTO missions (id, key, card_id, name, rule_case, side, level, place, bonus_only, camp, home_bonus, royal_bonus,
                      min_letters, max_letters, bonus_draws, targets, text) VALUES
  (1, 'diplomacy', 54, 'Diplomacy', '13.2', NULL, 'star_system', 'environ', 0, 1, 0, 1, '1', '2',
   'max(map(group, .diplomacy)) + count(group, .kind == character) - 1 + opening_loyalty + (environ.sovereign.side == side ? 2 : environ.sovereign.side == enemy ? -2 : 0)',
   NULL, 'Shift the planet''s loyalty your way by one space for each letter, at most two.'),
  (2, 'coup', 63, 'Coup', '13.2', NULL, 'star_system', 'environ', 0, 1, 0, 1, '1', NULL,
   'max(map(group, .leadership)) + environ.coup_rating', NULL,
   'Shift the planet''s loyalty your way by one space for each letter. An environ has one successful Coup a game.'),
  (3, 'start_rebellion', 55, 'Start Rebellion', '15.2', 'rebel', 'star_system', 'environ', 0, 0, 0, 1, '1', '1', '0', NULL,
   'One letter, drawn while the planet is at Unrest, puts it in rebellion.'),
  (4, 'stop_rebellion', 55, 'Stop Rebellion', '15.3', 'imperial', 'star_system', 'environ', 0, 0, 0, 1, '2', '2', '0', NULL,
   'Two letters stop the rebellion, leaving the planet at Unrest.'),
  (5, 'gather_information', 58, 'Gather Information', '13.2', NULL, 'star_system', 'environ', 0, 1, 0, 1, '1', '2',
   'max(map(group, .intelligence))', NULL,
   'One letter shows the enemy units on and above the planet and detects the enemy characters. Two also score a point or, in the Galactic Game, learn a secret.'),
  (6, 'gain_characters', 57, 'Gain Characters', '13.2', NULL, 'star_system', 'environ', 0, 0, 1, 0, '1', '1', '0', NULL,
   'One letter brings a random new character to the environ.'),
  (7, 'scavenge', 56, 'Scavenge for Possessions', '13.2', 'rebel', 'star_system', 'environ', 0, 0, 1, 0, '1', '1', '0', NULL,
   'One letter draws a random possession for a member of the group.'),
  (8, 'sabotage', 53, 'Sabotage', '13.2', NULL, 'star_system', 'environ', 0, 1, 1, 0, '1', '2', '0', NULL,
   'One letter eliminates an enemy 1-0 unit or puts the enemy defence base Down. Two eliminate any one unit, or put the base Down and a level lower.'),
  (9, 'subvert_troops', 62, 'Subvert Troops', '13.2', 'rebel', 'star_system', 'environ', 0, 1, 0, 1, '1', '2',
   'max(map(group, .leadership))', NULL,
   'One letter turns a Militia into a Rebel 1-0. Two turn two Militia, a Patrol or a Line into a Rebel 2-1.'),
  (10, 'start_rebel_camp', 61, 'Start Rebel Camp', '13.2', 'rebel', 'star_system', 'environ', 0, 0, 1, 0, '1', '1',
   'max(map(group, .leadership))', NULL, 'One letter founds a camp, which runs one mission by itself in each later turn.'),
  (11, 'free_prisoners', 59, 'Free Prisoners', '13.2', NULL, 'star_system', 'environ', 0, 1, 1, 0, '1',
   'count(place.prisoners, .side == side)', '0', NULL, 'Each letter frees one of your characters held in the environ.'),
  (12, 'assassination', 60, 'Assassination', '9.44', NULL, 'star_system', 'environ', 0, 0, 1, 0, '1', '1',
   'max(map(group, .intelligence))',
   'concat(filter(place.characters, .side == enemy && .detected), filter(environ.sovereign, .side != side))',
   'One letter kills a detected enemy character. Failure risks the capture or death of the whole group.'),
  (13, 'summon_sovereign', 64, 'Summon Sovereign', '25.1', NULL, 'province', 'environ', 0, 0, 1, 1,
   'environ.sovereign.side == neutral ? 2 : 1', 'environ.sovereign.side == neutral ? 2 : 1',
   'max(map(group, .diplomacy)) + max(map(group, .leadership))', NULL,
   'Wins over the environ''s sovereign, with his troops and a loyalty shift: one letter if he is friendly, two if neutral. Failure shifts loyalty against you.'),
  (14, 'spaceship_quest', 65, 'Spaceship Quest', '24.0', NULL, 'province', 'orbit', 1, 0, 0, 0, '1', '1',
   'target.evasion + target.cannons', 'map(group, .ship)',
   'One letter frees a prisoner held in this orbit. With none, the ship may be damaged or destroyed.'),
  (15, 'atrocity_quest', 65, 'Spaceship Quest against an Atrocity Unit', '37.3', 'rebel', 'galactic', 'orbit', 1, 0, 0, 0, '2',
   '2', 'target.evasion + target.cannons', 'map(group, .ship)',
   'Two letters destroy an Atrocity unit in this orbit. With none, the ship may be damaged or destroyed.'),
  (16, 'steal_resources', 66, 'Steal Enemy Resources', '37.0', NULL, 'galactic', 'environ', 0, 0, 1, 0, '1', '2',
   'max(map(group, .intelligence)) + count(group, .kind == character) - 1', NULL,
   'One letter takes 2 points from the enemy''s Resource Track, and two take 8.'),
  (17, 'question_prisoner', 67, 'Question Prisoner', '37.1', NULL, 'galactic', 'anywhere', 1, 0, 0, 0, '1', '1',
   '3 + max(map(group, .intelligence)) - target.intelligence', 'filter(place.prisoners, .side == enemy)',
   'One letter learns an enemy secret. The Empire may torture for three more draws.');

INSERT INTO mission_requirements (mission_key, rule_case, condition, refusal) VALUES
  ('diplomacy', '15.75', '!planet.revolt', 'A planet in Rebellion or Rebel Control has no loyalty to sway.'),
  ('coup', '13.2', 'environ.can_coup', 'A Coup needs an environ with a Coup rating.'),
  ('coup', '13.2', '!environ.coup_marker', 'This environ has had its Coup.'),
  ('coup', '15.75', '!planet.revolt', 'A planet in Rebellion or Rebel Control has no loyalty to sway.'),
  ('coup', '13.2', 'any(group, .kind == camp || .intelligence >= 2)', 'A Coup needs a member with Intelligence 2 or more.'),
  ('start_rebellion', '15.2', '!planet.revolt', 'The planet has rebelled already.'),
  ('start_rebellion', '15.2', 'planet.loyalty == unrest || diplomacy in place.missions || coup in place.missions',
   'The planet must be at Unrest, or have a Diplomacy or Coup mission assigned here first.'),
  ('stop_rebellion', '15.3', 'planet.revolt', 'The planet must be in Rebellion or Rebel Control.'),
  ('gather_information', '15.72',
   'planet.controller != side || any(place.units, .side == enemy) || any(place.characters, .side == enemy)',
   'On a planet that you control, it needs enemy characters or units in the environ.'),
  ('gain_characters', '13.2', 'len(side.deck) > 0 || waived(death) && any(characters, .side == side && .status == dead)',
   'No character is left to gain.'),
  ('gain_characters', '13.2',
   'side == rebel || level == galactic || count(characters, .side == side && .free) <= side.starting_characters',
   'The Empire already has more characters than it started with.'),
  ('scavenge', '13.2', 'len(possession_deck) > 0', 'The possession deck is empty.'),
  ('sabotage', '13.2', 'planet.controller == enemy || any(place.units, .side == enemy)',
   'Sabotage needs enemy units in the environ, or a defence base that the enemy controls.'),
  ('subvert_troops', '13.2', 'any(place.units, .side == enemy)', 'Subvert Troops needs Imperial units in the environ.'),
  ('start_rebel_camp', '13.2', 'planet.loyalty <= loyal', 'A camp needs a Patriotic or Loyal planet.'),
  ('start_rebel_camp', '13.2', 'none(place.pieces, .kind == camp)', 'This environ has a camp already.'),
  ('free_prisoners', '13.2', 'any(place.prisoners, .side == side)', 'None of your characters is held here.'),
  ('summon_sovereign', '25.11', 'environ.sovereign != 0', 'There is no sovereign here to summon.'),
  ('summon_sovereign', '25.12', 'environ.sovereign.side != enemy', 'This sovereign belongs to the enemy.'),
  ('summon_sovereign', '25.11', '!planet.revolt', 'No sovereign is summoned on a planet in rebellion.'),
  ('summon_sovereign', '25.11',
   'count(planets, .revolt && .province == planet.province) >= 2 || count(planets, .revolt && first(environ.races) in .races) >= 2',
   'Two planets of this province, or of this race, must be in rebellion.'),
  ('spaceship_quest', '24.0', 'any(place.prisoners, .side == side)', 'None of your characters is held in this orbit.'),
  ('spaceship_quest', '24.0', 'len(group) == 1 && all(group, .ship != 0 && .navigation >= 2)',
   'A Spaceship Quest is assigned to a pilot with Navigation 2 or more; his passengers share his fate.'),
  ('atrocity_quest', '37.3', 'any(place.units, .hidden || .atrocity)',
   'There is nothing in this orbit that could be an Atrocity unit.'),
  ('atrocity_quest', '24.0', 'len(group) == 1 && all(group, .ship != 0 && .navigation >= 2)',
   'A Spaceship Quest is assigned to a pilot with Navigation 2 or more; his passengers share his fate.'),
  ('steal_resources', '37.0', 'enemy.points >= 2', 'The enemy has fewer than 2 points to steal.'),
  ('steal_resources', '37.0',
   'side == imperial || planet.controller == imperial && (planet.capital || planet.throne || planet.province == taxed_province)',
   'It needs an Imperial planet that is a capital, the Throne, or in the province due for tax.'),
  ('steal_resources', '37.0', 'side == rebel || planet == base', 'The Empire steals only from the revealed Rebel base.'),
  ('question_prisoner', '37.1', 'len(group) == 1', 'Exactly one character does the questioning.');

INSERT INTO mission_effects (mission_key, rule_case, text, effect) VALUES
  ('diplomacy', '13.2', NULL,
   '{"on": "success", "do": [{"loyalty": "planet", "by": "letters", "domino": true}]}'),
  ('coup', '13.2', NULL,
   '{"on": "success", "do": [{"loyalty": "planet", "by": "letters", "domino": true, "then": [{"coup_marker": "environ"}]}]}'),
  ('start_rebellion', '15.2', NULL,
   '{"on": "while", "if": "planet.loyalty != unrest", "do": [{"forbid": "letter"}]}'),
  ('start_rebellion', '15.2', NULL,
   '{"on": "success", "if": "planet.loyalty == unrest", "do": [{"rebel": "planet"}]}'),
  ('stop_rebellion', '15.3', NULL,
   '{"on": "success", "do": [{"stop_rebellion": "planet"}]}'),
  ('gather_information', '13.2', NULL,
   '{"on": "success", "do": [
      {"show": "filter(planet.units, .side == enemy)"},
      {"detect": "filter(planet.characters, .side == enemy)"}]}'),
  ('gather_information', '16.19', NULL,
   '{"on": "success", "if": "letters == 2 && level < galactic", "do": [
      {"count": "rebel_intelligence", "to": 1, "if": "side == rebel"},
      {"count": "imperial_intelligence", "to": 1, "if": "side == imperial"}]}'),
  ('gather_information', '37.2', NULL,
   '{"on": "success", "if": "letters == 2 && level == galactic", "do": [{"invoke": "enemy_secret"}]}'),
  ('gain_characters', '13.2', NULL,
   '{"on": "success", "do": [
      {"choose": [
        {"label": "Draw a new character", "if": "len(side.deck) > 0", "do": [{"draw": "character"}]},
        {"label": "Clone a dead character", "if": "waived(death) && any(characters, .side == side && .status == dead)", "do": [
          {"pick": "filter(characters, .side == side && .status == dead)", "by": "nobody", "do": [{"revive": "it"}]}]}],
       "prompt": "choose who joins you."}]}'),
  ('scavenge', '14.1', NULL,
   '{"on": "success", "do": [{"draw": "possession"}]}'),
  ('sabotage', '13.2', NULL,
   '{"on": "success", "do": [
      {"choose": [
        {"label": "Eliminate a 1-0 unit", "if": "letters == 1 && any(place.units, .side == enemy && !.mobile)", "do": [
          {"pick": "filter(place.units, .side == enemy && !.mobile)", "prompt": "pick the unit.", "do": [{"remove": "it"}]}]},
        {"label": "Put the defence base Down", "if": "letters == 1 && planet.controller == enemy && planet.pdb_up", "do": [
          {"pdb": "planet", "up": false}]},
        {"label": "Eliminate a unit", "if": "letters == 2 && any(place.units, .side == enemy)", "do": [
          {"pick": "filter(place.units, .side == enemy)", "prompt": "pick the unit.", "do": [{"remove": "it"}]}]},
        {"label": "Put the defence base Down and a level lower",
         "if": "letters == 2 && planet.controller == enemy && (planet.pdb_up || planet.pdb_level > 0)", "do": [
          {"pdb": "planet", "up": false, "levels": -1}]}], "prompt": "choose the target."}]}'),
  ('subvert_troops', '13.2', NULL,
   '{"on": "success", "do": [
      {"choose": [
        {"label": "Lose two Militia", "if": "letters == 2 && count(place.units, .type == 1301) >= 2", "do": [
          {"remove": "first(filter(place.units, .type == 1301))"},
          {"remove": "first(filter(place.units, .type == 1301))"},
          {"create": "first(filter(unit_types, .environ_type == environ.type && .environ_strength == 2 && .space_strength == 1))"}]},
        {"label": "Lose a Patrol", "if": "letters == 2 && any(place.units, .type == 1302)", "do": [
          {"remove": "first(filter(place.units, .type == 1302))"},
          {"create": "first(filter(unit_types, .environ_type == environ.type && .environ_strength == 2 && .space_strength == 1))"}]},
        {"label": "Lose a Line", "if": "letters == 2 && any(place.units, .type == 1303)", "do": [
          {"remove": "first(filter(place.units, .type == 1303))"},
          {"create": "first(filter(unit_types, .environ_type == environ.type && .environ_strength == 2 && .space_strength == 1))"}]},
        {"label": "Lose a Militia",
         "if": "any(place.units, .type == 1301) && (letters == 1 || count(place.units, .type == 1301) == 1 && none(place.units, .type in [1302, 1303]))", "do": [
          {"remove": "first(filter(place.units, .type == 1301))"},
          {"create": "first(filter(unit_types, .environ_type == environ.type && .environ_strength == 1 && .space_strength == 0))"}]}],
       "by": "enemy", "secret": "letters == 2 && any(place.units, .hidden)",
       "prompt": "choose the troops that go over to the Rebel."}]}'),
  ('start_rebel_camp', '13.2', NULL,
   '{"on": "success", "do": [{"create": 1100}]}'),
  ('free_prisoners', '13.2', NULL,
   '{"on": "success", "do": [
      {"pick": "filter(place.prisoners, .side == side)", "count": "letters", "prompt": "pick who goes free.", "do": [
        {"free": "it"}]}]}'),
  ('assassination', '13.2', NULL,
   '{"on": "success", "do": [{"kill": "target"}]}'),
  ('assassination', '13.2', NULL,
   '{"on": "failure", "if": "!aborted && len(group) > 0 && target.kind != sovereign", "do": [
      {"roll": [{"from": 4, "to": 5, "do": [{"capture": "group"}]}, {"from": 6, "to": 6, "do": [{"kill": "group"}]}]}]}'),
  ('summon_sovereign', '25.14', NULL,
   '{"on": "success", "if": "environ.sovereign != 0", "do": [
      {"summon": "environ.sovereign"},
      {"buy": "environ.resources", "at": "environ",
       "where": "!it.elite && !it.suicide && !it.atrocity && (side == imperial || it.environ_type == environ.type && (environ.starred || it.space_strength <= 1))"},
      {"loyalty": "planet"}]}'),
  ('summon_sovereign', '25.15', NULL,
   '{"on": "failure", "do": [{"loyalty": "planet", "toward": "enemy"}]}'),
  ('spaceship_quest', '24.0', NULL,
   '{"on": "success", "if": "target.seats > 0", "do": [
      {"pick": "filter(place.prisoners, .side == side)", "prompt": "pick who goes free.", "do": [{"free": "it"}]}]}'),
  ('spaceship_quest', '24.0', NULL,
   '{"on": "failure", "if": "letters == 0 && !aborted && target.free", "do": [
      {"roll": [
        {"from": 4, "to": 4, "do": [{"damage": "target"}]},
        {"from": 5, "to": 5, "do": [{"capture": "target.aboard"}, {"remove": "target"}]},
        {"from": 6, "to": 6, "do": [{"kill": "target.aboard"}, {"remove": "target"}]}]}]}'),
  ('atrocity_quest', '37.3', NULL,
   '{"on": "enter", "do": [
      {"show": "filter(place.units, .atrocity)"},
      {"abort": "mission", "if": "none(place.units, .atrocity)"}]}'),
  ('atrocity_quest', '37.3', NULL,
   '{"on": "success", "do": [
      {"choose": [
        {"label": "Destroy the Resolution", "if": "any(place.units, .type == 1308)", "do": [
          {"remove": "filter(place.units, .type == 1308)"}]},
        {"label": "Destroy the Peacemaker", "if": "any(place.units, .type == 1309)", "do": [
          {"remove": "filter(place.units, .type == 1309)"}]},
        {"label": "Destroy the Planet Stabilizer", "if": "any(place.units, .type == 1310)", "do": [
          {"remove": "filter(place.units, .type == 1310)"}]}], "prompt": "choose the target."}]}'),
  ('atrocity_quest', '24.0', NULL,
   '{"on": "failure", "if": "letters == 0 && !aborted && target.free", "do": [
      {"roll": [
        {"from": 4, "to": 4, "do": [{"damage": "target"}]},
        {"from": 5, "to": 5, "do": [{"capture": "target.aboard"}, {"remove": "target"}]},
        {"from": 6, "to": 6, "do": [{"kill": "target.aboard"}, {"remove": "target"}]}]}]}'),
  ('steal_resources', '37.0', NULL,
   '{"on": "success", "do": [
      {"points": "side", "add": "min(letters == 2 ? 8 : 2, enemy.points)"},
      {"points": "enemy", "add": "-min(letters == 2 ? 8 : 2, enemy.points)"}]}'),
  ('question_prisoner', '37.1', NULL,
   '{"on": "while", "do": [{"waive": "duty"}]}'),
  ('question_prisoner', '37.12', NULL,
   '{"on": "enter", "if": "side == imperial", "do": [
      {"choose": [
        {"label": "Question without torture", "do": []},
        {"label": "Torture: three more draws, but the prisoner may die", "do": [
          {"roll": [{"from": 1, "to": 6, "do": [{"wound": "target", "by": "2 * (die - target.endurance + target.wounds)"}]}]},
          {"if": "target.status == dead", "do": [
            {"abort": "mission"}], "else": [
            {"modify": "bonus_draws", "add": 3, "until": "missions", "for": "group"}]}]}], "prompt": "choose how."}]}'),
  ('question_prisoner', '37.14', NULL,
   '{"on": "success", "do": [{"invoke": "enemy_secret"}]}');
