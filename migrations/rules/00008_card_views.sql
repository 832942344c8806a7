-- Views of the cards that show names in place of ids. Their triggers let one statement add or change a whole card.
-- An effects column takes one effect or a JSON list of them.

-- +goose Up
CREATE VIEW next_card AS
-- The number that a card gets when none is given.
SELECT min(id + 1) AS id FROM (SELECT max(id) AS id FROM cards UNION SELECT id FROM unit_types WHERE id > (SELECT max(id) FROM cards))
WHERE id + 1 NOT IN (SELECT id FROM unit_types);

CREATE VIEW piece_list AS
SELECT id, name, 'character' AS kind, side FROM character_cards
UNION ALL SELECT id, name, kind, 'rebel' FROM possession_cards
UNION ALL SELECT id, name, 'ship', side FROM starship_types
UNION ALL SELECT id, name, 'camp', side FROM camp_types
UNION ALL SELECT id, name, 'sovereign', allegiance FROM sovereigns
UNION ALL SELECT id, name, 'military', side FROM military_units;

CREATE VIEW card_list AS
SELECT id, name, 'character' AS type FROM character_cards
UNION ALL SELECT id, name, 'possession' FROM possession_cards
UNION ALL SELECT c.id, (SELECT name FROM missions WHERE card_id = c.id ORDER BY id), 'mission' FROM mission_cards c
UNION ALL SELECT id, 'Action card ' || id, 'action' FROM action_cards
UNION ALL SELECT id, name, 'galactic_event' FROM galactic_event_cards
UNION ALL SELECT id, 'Strategic Assignment ' || id, 'assignment' FROM assignment_cards;

CREATE VIEW characters AS
SELECT id, name, side, (SELECT name FROM races WHERE id = c.race_id) AS race,
    title, (SELECT name FROM planets WHERE id = c.royal_on) AS royal_on, knight,
    combat, endurance, intelligence, leadership, space_leadership, diplomacy, navigation,
    (SELECT group_concat(name, ', ') FROM character_homes JOIN planets ON planets.id = planet_id WHERE card_id = c.id) AS homes,
    (SELECT json_group_array(json(effect)) FROM (SELECT effect FROM character_abilities WHERE card_id = c.id ORDER BY number)) AS effects
FROM character_cards c;

-- +goose StatementBegin
CREATE TRIGGER characters_insert INSTEAD OF INSERT ON characters BEGIN
    INSERT INTO character_cards (id, name, side, endurance) VALUES (coalesce(NEW.id, (SELECT id FROM next_card)), NEW.name, lower(NEW.side), NEW.endurance);
    UPDATE characters SET race = NEW.race, title = NEW.title, royal_on = NEW.royal_on,
        homes = NEW.homes, effects = NEW.effects, knight = coalesce(NEW.knight, 0),
        combat = coalesce(NEW.combat, 0), intelligence = coalesce(NEW.intelligence, 0), leadership = coalesce(NEW.leadership, 0),
        space_leadership = coalesce(NEW.space_leadership, 0), diplomacy = coalesce(NEW.diplomacy, 0), navigation = coalesce(NEW.navigation, 0)
    WHERE name = NEW.name;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER characters_update INSTEAD OF UPDATE ON characters BEGIN
    SELECT RAISE(ABORT, 'id cannot change: add a new row and delete this one')
    WHERE NEW.id IS NOT OLD.id;
    SELECT RAISE(ABORT, 'race must be a name in races')
    WHERE NEW.race IS NOT NULL AND NOT EXISTS (SELECT 1 FROM races WHERE name = NEW.race COLLATE NOCASE);
    SELECT RAISE(ABORT, 'royal_on must be a name in planets')
    WHERE NEW.royal_on IS NOT NULL AND NOT EXISTS (SELECT 1 FROM planets WHERE name = NEW.royal_on COLLATE NOCASE);
    SELECT RAISE(ABORT, 'homes must be names in planets, with commas between them')
    WHERE NEW.homes <> '' AND length(NEW.homes) - length(replace(NEW.homes, ',', '')) + 1
        <> (SELECT count(*) FROM planets WHERE instr(',' || replace(lower(NEW.homes), ', ', ',') || ',', ',' || lower(name) || ','));
    SELECT RAISE(ABORT, 'effects must be valid JSON: one effect, or a list of them')
    WHERE NEW.effects IS NOT NULL AND NOT json_valid(NEW.effects);
    UPDATE character_cards SET name = NEW.name, side = lower(NEW.side), race_id = (SELECT id FROM races WHERE name = NEW.race COLLATE NOCASE),
        royal_on = (SELECT id FROM planets WHERE name = NEW.royal_on COLLATE NOCASE),
        title = NEW.title, knight = NEW.knight, combat = NEW.combat,
        endurance = NEW.endurance, intelligence = NEW.intelligence, leadership = NEW.leadership,
        space_leadership = NEW.space_leadership, diplomacy = NEW.diplomacy, navigation = NEW.navigation
    WHERE id = OLD.id;
    DELETE FROM character_homes WHERE card_id = OLD.id;
    INSERT INTO character_homes (card_id, planet_id) SELECT OLD.id, id FROM planets WHERE instr(',' || replace(lower(NEW.homes), ', ', ',') || ',', ',' || lower(name) || ',');
    DELETE FROM character_abilities WHERE card_id = OLD.id AND json(effect) NOT IN
        (SELECT value FROM json_each(iif(json_type(NEW.effects) = 'object', '[' || NEW.effects || ']', NEW.effects)));
    INSERT INTO character_abilities (card_id, effect) SELECT OLD.id, value FROM json_each(iif(json_type(NEW.effects) = 'object', '[' || NEW.effects || ']', NEW.effects))
    WHERE value NOT IN (SELECT json(effect) FROM character_abilities WHERE card_id = OLD.id);
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER characters_delete INSTEAD OF DELETE ON characters BEGIN
    DELETE FROM character_cards WHERE id = OLD.id;
END;
-- +goose StatementEnd

CREATE VIEW possessions AS
-- The columns from cannons to only_pilot are for ships.
SELECT id, name, kind, wear, break_min, break_max, repairable, cannons, shields, maneuver, passengers,
    (SELECT name FROM character_cards WHERE id = owner_id) AS owner,
    (SELECT name FROM character_cards WHERE id = only_pilot_id) AS only_pilot,
    (SELECT json_group_array(json(effect)) FROM (SELECT effect FROM possession_abilities WHERE card_id = p.id ORDER BY number)) AS effects
FROM possession_cards p LEFT JOIN starship_cards USING (id);

-- +goose StatementBegin
CREATE TRIGGER possessions_insert INSTEAD OF INSERT ON possessions BEGIN
    INSERT INTO possession_cards (id, name, kind) VALUES (coalesce(NEW.id, (SELECT id FROM next_card)), NEW.name, lower(NEW.kind));
    UPDATE possessions SET wear = coalesce(NEW.wear, iif(NEW.break_min IS NULL, 'never', 'may_break')),
        repairable = coalesce(NEW.repairable, kind = 'ship'),
        break_min = NEW.break_min, break_max = NEW.break_max, cannons = NEW.cannons,
        shields = NEW.shields, maneuver = NEW.maneuver, passengers = NEW.passengers,
        owner = NEW.owner, only_pilot = NEW.only_pilot, effects = NEW.effects
    WHERE name = NEW.name;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER possessions_update INSTEAD OF UPDATE ON possessions BEGIN
    SELECT RAISE(ABORT, 'id cannot change: add a new row and delete this one')
    WHERE NEW.id IS NOT OLD.id;
    SELECT RAISE(ABORT, 'owner must be a name in character_cards')
    WHERE NEW.owner IS NOT NULL AND NOT EXISTS (SELECT 1 FROM character_cards WHERE name = NEW.owner COLLATE NOCASE);
    SELECT RAISE(ABORT, 'only_pilot must be a name in character_cards')
    WHERE NEW.only_pilot IS NOT NULL AND NOT EXISTS (SELECT 1 FROM character_cards WHERE name = NEW.only_pilot COLLATE NOCASE);
    SELECT RAISE(ABORT, 'effects must be valid JSON: one effect, or a list of them')
    WHERE NEW.effects IS NOT NULL AND NOT json_valid(NEW.effects);
    DELETE FROM starship_cards WHERE id = OLD.id;
    UPDATE possession_cards SET name = NEW.name, kind = lower(NEW.kind), wear = lower(NEW.wear),
        break_min = NEW.break_min, break_max = NEW.break_max, repairable = NEW.repairable
    WHERE id = OLD.id;
    INSERT INTO starship_cards (id, cannons, shields, maneuver, passengers, owner_id, only_pilot_id)
    SELECT OLD.id, coalesce(NEW.cannons, 0), coalesce(NEW.shields, 0), coalesce(NEW.maneuver, 0), NEW.passengers,
        (SELECT id FROM character_cards WHERE name = NEW.owner COLLATE NOCASE),
        (SELECT id FROM character_cards WHERE name = NEW.only_pilot COLLATE NOCASE)
    WHERE lower(NEW.kind) = 'ship' OR coalesce(NEW.cannons, NEW.shields, NEW.maneuver, NEW.passengers, NEW.owner, NEW.only_pilot) IS NOT NULL;
    DELETE FROM possession_abilities WHERE card_id = OLD.id AND json(effect) NOT IN
        (SELECT value FROM json_each(iif(json_type(NEW.effects) = 'object', '[' || NEW.effects || ']', NEW.effects)));
    INSERT INTO possession_abilities (card_id, effect) SELECT OLD.id, value FROM json_each(iif(json_type(NEW.effects) = 'object', '[' || NEW.effects || ']', NEW.effects))
    WHERE value NOT IN (SELECT json(effect) FROM possession_abilities WHERE card_id = OLD.id);
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER possessions_delete INSTEAD OF DELETE ON possessions BEGIN
    DELETE FROM possession_cards WHERE id = OLD.id;
END;
-- +goose StatementEnd

CREATE VIEW action_deck AS
-- An event is a key of action_events.
SELECT c.id,
    urban.event_key AS urban_event, urban.letters AS urban_letters,
    special.event_key AS special_event, special.letters AS special_letters,
    wild.event_key AS wild_event, wild.letters AS wild_letters
FROM action_cards c
LEFT JOIN action_environs urban ON urban.card_id = c.id AND urban.section = 'urban'
LEFT JOIN action_environs special ON special.card_id = c.id AND special.section = 'special'
LEFT JOIN action_environs wild ON wild.card_id = c.id AND wild.section = 'wild';

-- +goose StatementBegin
CREATE TRIGGER action_deck_insert INSTEAD OF INSERT ON action_deck BEGIN
    INSERT INTO action_cards (id) VALUES (coalesce(NEW.id, (SELECT id FROM next_card)));
    UPDATE action_deck SET urban_event = NEW.urban_event, urban_letters = NEW.urban_letters,
        special_event = NEW.special_event, special_letters = NEW.special_letters,
        wild_event = NEW.wild_event, wild_letters = NEW.wild_letters
    WHERE id = coalesce(NEW.id, (SELECT max(id) FROM action_cards));
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER action_deck_update INSTEAD OF UPDATE ON action_deck BEGIN
    SELECT RAISE(ABORT, 'id cannot change: add a new row and delete this one')
    WHERE NEW.id IS NOT OLD.id;
    SELECT RAISE(ABORT, 'urban_event must be a key in action_events')
    WHERE NOT EXISTS (SELECT 1 FROM action_events WHERE key = NEW.urban_event COLLATE NOCASE);
    SELECT RAISE(ABORT, 'special_event must be a key in action_events')
    WHERE NOT EXISTS (SELECT 1 FROM action_events WHERE key = NEW.special_event COLLATE NOCASE);
    SELECT RAISE(ABORT, 'wild_event must be a key in action_events')
    WHERE NOT EXISTS (SELECT 1 FROM action_events WHERE key = NEW.wild_event COLLATE NOCASE);
    DELETE FROM action_environs WHERE card_id = OLD.id;
    INSERT INTO action_environs (card_id, section, event_key, letters) VALUES
        (OLD.id, 'urban', lower(NEW.urban_event), upper(coalesce(NEW.urban_letters, ''))),
        (OLD.id, 'special', lower(NEW.special_event), upper(coalesce(NEW.special_letters, ''))),
        (OLD.id, 'wild', lower(NEW.wild_event), upper(coalesce(NEW.wild_letters, '')));
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER action_deck_delete INSTEAD OF DELETE ON action_deck BEGIN
    DELETE FROM action_cards WHERE id = OLD.id;
END;
-- +goose StatementEnd

CREATE VIEW mission_deck AS
-- A mission with a new letter adds a card, and the last mission to go takes its card along. missions has more columns.
SELECT card_id AS id, letter, key, name, side, level, min_letters, max_letters, bonus_draws, text,
    (SELECT json_group_array(json(effect)) FROM (SELECT effect FROM mission_effects WHERE mission_key = m.key ORDER BY number)) AS effects
FROM missions m JOIN mission_cards c ON c.id = card_id;

-- +goose StatementBegin
CREATE TRIGGER mission_deck_insert INSTEAD OF INSERT ON mission_deck BEGIN
    INSERT INTO mission_cards (id, letter) SELECT coalesce(NEW.id, (SELECT id FROM next_card)), upper(NEW.letter)
    WHERE NOT EXISTS (SELECT 1 FROM mission_cards WHERE letter = upper(NEW.letter));
    INSERT INTO missions (card_id, key, name) SELECT id, NEW.key, NEW.name FROM mission_cards WHERE letter = upper(NEW.letter);
    UPDATE mission_deck SET side = NEW.side, level = coalesce(NEW.level, level), min_letters = coalesce(NEW.min_letters, min_letters),
        max_letters = NEW.max_letters, bonus_draws = coalesce(NEW.bonus_draws, bonus_draws), text = NEW.text, effects = NEW.effects
    WHERE key = NEW.key;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER mission_deck_update INSTEAD OF UPDATE ON mission_deck BEGIN
    SELECT RAISE(ABORT, 'a mission cannot change its id or letter: add a new row and delete this one')
    WHERE (NEW.id, NEW.letter) IS NOT (OLD.id, OLD.letter);
    SELECT RAISE(ABORT, 'effects must be valid JSON: one effect, or a list of them')
    WHERE NEW.effects IS NOT NULL AND NOT json_valid(NEW.effects);
    UPDATE missions SET key = NEW.key, name = NEW.name, side = lower(NEW.side), level = lower(NEW.level),
        min_letters = NEW.min_letters, max_letters = NEW.max_letters, bonus_draws = NEW.bonus_draws, text = coalesce(NEW.text, '')
    WHERE key = OLD.key;
    DELETE FROM mission_effects WHERE mission_key = NEW.key AND json(effect) NOT IN
        (SELECT value FROM json_each(iif(json_type(NEW.effects) = 'object', '[' || NEW.effects || ']', NEW.effects)));
    INSERT INTO mission_effects (mission_key, effect) SELECT NEW.key, value FROM json_each(iif(json_type(NEW.effects) = 'object', '[' || NEW.effects || ']', NEW.effects))
    WHERE value NOT IN (SELECT json(effect) FROM mission_effects WHERE mission_key = NEW.key);
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER mission_deck_delete INSTEAD OF DELETE ON mission_deck BEGIN
    DELETE FROM missions WHERE key = OLD.key;
    DELETE FROM mission_cards WHERE id = OLD.id AND id NOT IN (SELECT card_id FROM missions);
END;
-- +goose StatementEnd

CREATE VIEW galactic_events AS
SELECT id, name, text,
    (SELECT json_group_array(json(effect)) FROM (SELECT effect FROM galactic_event_effects WHERE card_id = g.id ORDER BY number)) AS effects
FROM galactic_event_cards g;

-- +goose StatementBegin
CREATE TRIGGER galactic_events_insert INSTEAD OF INSERT ON galactic_events BEGIN
    INSERT INTO galactic_event_cards (id, name) VALUES (coalesce(NEW.id, (SELECT id FROM next_card)), NEW.name);
    UPDATE galactic_events SET text = NEW.text, effects = NEW.effects WHERE name = NEW.name;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER galactic_events_update INSTEAD OF UPDATE ON galactic_events BEGIN
    SELECT RAISE(ABORT, 'effects must be valid JSON: one effect, or a list of them')
    WHERE NEW.effects IS NOT NULL AND NOT json_valid(NEW.effects);
    UPDATE galactic_event_cards SET id = NEW.id, name = NEW.name, text = coalesce(NEW.text, '') WHERE id = OLD.id;
    DELETE FROM galactic_event_effects WHERE card_id = OLD.id AND json(effect) NOT IN
        (SELECT value FROM json_each(iif(json_type(NEW.effects) = 'object', '[' || NEW.effects || ']', NEW.effects)));
    INSERT INTO galactic_event_effects (card_id, effect) SELECT OLD.id, value FROM json_each(iif(json_type(NEW.effects) = 'object', '[' || NEW.effects || ']', NEW.effects))
    WHERE value NOT IN (SELECT json(effect) FROM galactic_event_effects WHERE card_id = OLD.id);
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER galactic_events_delete INSTEAD OF DELETE ON galactic_events BEGIN
    DELETE FROM galactic_event_cards WHERE id = OLD.id;
END;
-- +goose StatementEnd
