-- Views of the map and the scenarios that show names in place of ids.

-- +goose Up
CREATE VIEW routes AS
SELECT star_a, (SELECT name FROM star_systems WHERE id = star_a) AS name_a,
    star_b, (SELECT name FROM star_systems WHERE id = star_b) AS name_b
FROM star_system_paths;

CREATE VIEW worlds AS
-- One row for each environ. Inserting one for a new planet adds the planet to its star, and deleting the last removes it.
SELECT e.id, s.name AS star, p.name AS planet, type, size, resources, starred, coup_rating, creature_key AS creature,
    (SELECT group_concat(name, ', ') FROM
        (SELECT name FROM environ_races JOIN races ON races.id = race_id WHERE environ_id = e.id ORDER BY number)) AS races
FROM environs e JOIN planets p ON p.id = planet_id JOIN star_systems s ON s.id = star_id;

-- +goose StatementBegin
CREATE TRIGGER worlds_insert INSTEAD OF INSERT ON worlds BEGIN
    SELECT RAISE(ABORT, 'star must be a name in star_systems')
    WHERE NEW.star IS NOT NULL AND NOT EXISTS (SELECT 1 FROM star_systems WHERE name = NEW.star COLLATE NOCASE);
    INSERT INTO planets (id, star_id, name)
    SELECT coalesce((SELECT max(id) FROM planets WHERE star_id = s.id), s.id * 10) + 1, s.id, NEW.planet
    FROM star_systems s WHERE name = NEW.star AND NOT EXISTS (SELECT 1 FROM planets WHERE name = NEW.planet);
    SELECT RAISE(ABORT, 'planet must be a name in planets, or a new one with its star')
    WHERE NOT EXISTS (SELECT 1 FROM planets p JOIN star_systems s ON s.id = star_id WHERE p.name = NEW.planet AND s.name = coalesce(NEW.star, s.name));
    INSERT INTO environs (id, planet_id, type, size)
    SELECT coalesce(NEW.id, coalesce((SELECT max(id) FROM environs WHERE planet_id = p.id), p.id * 10 + 2) + 1), p.id, lower(NEW.type), NEW.size
    FROM planets p WHERE name = NEW.planet;
    UPDATE worlds SET resources = coalesce(NEW.resources, 0), starred = coalesce(NEW.starred, 0),
        coup_rating = NEW.coup_rating, creature = NEW.creature, races = NEW.races
    WHERE id = coalesce(NEW.id, (SELECT max(id) FROM worlds WHERE planet = NEW.planet));
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER worlds_update INSTEAD OF UPDATE ON worlds BEGIN
    SELECT RAISE(ABORT, 'an environ cannot move; rename a planet in planets')
    WHERE (NEW.id, NEW.star, NEW.planet) IS NOT (OLD.id, OLD.star, OLD.planet);
    SELECT RAISE(ABORT, 'type must be a key in environ_types')
    WHERE NOT EXISTS (SELECT 1 FROM environ_types WHERE key = NEW.type COLLATE NOCASE);
    SELECT RAISE(ABORT, 'creature must be a key in creatures')
    WHERE NEW.creature IS NOT NULL AND NOT EXISTS (SELECT 1 FROM creatures WHERE key = NEW.creature COLLATE NOCASE);
    SELECT RAISE(ABORT, 'races must be names in races, with commas between them')
    WHERE NEW.races <> '' AND length(NEW.races) - length(replace(NEW.races, ',', '')) + 1
        <> (SELECT count(*) FROM races WHERE instr(',' || replace(lower(NEW.races), ', ', ',') || ',', ',' || lower(name) || ','));
    UPDATE environs SET type = lower(NEW.type), size = NEW.size, resources = NEW.resources, starred = NEW.starred,
        coup_rating = NEW.coup_rating, creature_key = lower(NEW.creature)
    WHERE id = OLD.id;
    DELETE FROM environ_races WHERE environ_id = OLD.id;
    INSERT INTO environ_races (environ_id, race_id)
    SELECT OLD.id, id FROM (SELECT id, instr(',' || replace(lower(NEW.races), ', ', ',') || ',', ',' || lower(name) || ',') AS position FROM races)
    WHERE position > 0 ORDER BY position;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER worlds_delete INSTEAD OF DELETE ON worlds BEGIN
    DELETE FROM environs WHERE id = OLD.id;
    DELETE FROM planets WHERE name = OLD.planet AND id NOT IN (SELECT planet_id FROM environs);
END;
-- +goose StatementEnd

CREATE VIEW scenario_copies AS
-- Always empty. Inserting adds a scenario that begins as the one whose key is copy_of.
SELECT key, name, key AS copy_of FROM scenarios WHERE 0;

-- +goose StatementBegin
CREATE TRIGGER scenario_copies_insert INSTEAD OF INSERT ON scenario_copies BEGIN
    SELECT RAISE(ABORT, 'copy_of must be a key in scenarios')
    WHERE NOT EXISTS (SELECT 1 FROM scenarios WHERE key = lower(NEW.copy_of));
    INSERT INTO scenarios (key, name, text, rule_case, level, start, turns, minutes, victory_points, victory_case, rebel_goal, imperial_goal, score)
    SELECT NEW.key, NEW.name, text, rule_case, level, start, turns, minutes, victory_points, victory_case, rebel_goal, imperial_goal, score
    FROM scenarios WHERE key = lower(NEW.copy_of);
    INSERT INTO scenario_planets SELECT NEW.key, planet_id, pdb_level, pdb_up FROM scenario_planets WHERE scenario_key = lower(NEW.copy_of);
    INSERT INTO scenario_forces SELECT NEW.key, force, type_id, count, number FROM scenario_forces WHERE scenario_key = lower(NEW.copy_of);
    INSERT INTO scenario_excluded_cards SELECT NEW.key, card_id FROM scenario_excluded_cards WHERE scenario_key = lower(NEW.copy_of);
    INSERT INTO scenario_effects SELECT NEW.key, number, rule_case, text, effect FROM scenario_effects WHERE scenario_key = lower(NEW.copy_of);
END;
-- +goose StatementEnd

CREATE VIEW scenario_worlds AS
SELECT scenario_key AS scenario, name AS planet, pdb_level, pdb_up FROM scenario_planets JOIN planets ON id = planet_id;

-- +goose StatementBegin
CREATE TRIGGER scenario_worlds_insert INSTEAD OF INSERT ON scenario_worlds BEGIN
    SELECT RAISE(ABORT, 'scenario must be a key in scenarios')
    WHERE NOT EXISTS (SELECT 1 FROM scenarios WHERE key = NEW.scenario COLLATE NOCASE);
    SELECT RAISE(ABORT, 'planet must be a name in planets')
    WHERE NOT EXISTS (SELECT 1 FROM planets WHERE name = NEW.planet COLLATE NOCASE);
    INSERT INTO scenario_planets (scenario_key, planet_id, pdb_level, pdb_up)
    VALUES (lower(NEW.scenario), (SELECT id FROM planets WHERE name = NEW.planet COLLATE NOCASE), coalesce(NEW.pdb_level, 0), coalesce(NEW.pdb_up, 0));
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER scenario_worlds_update INSTEAD OF UPDATE ON scenario_worlds BEGIN
    DELETE FROM scenario_planets WHERE scenario_key = OLD.scenario AND planet_id = (SELECT id FROM planets WHERE name = OLD.planet COLLATE NOCASE);
    INSERT INTO scenario_worlds VALUES (NEW.scenario, NEW.planet, NEW.pdb_level, NEW.pdb_up);
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER scenario_worlds_delete INSTEAD OF DELETE ON scenario_worlds BEGIN
    DELETE FROM scenario_planets WHERE scenario_key = OLD.scenario AND planet_id = (SELECT id FROM planets WHERE name = OLD.planet COLLATE NOCASE);
END;
-- +goose StatementEnd

CREATE VIEW scenario_pieces AS
SELECT scenario_key AS scenario, force, name AS piece, count, number FROM scenario_forces JOIN piece_list ON id = type_id;

-- +goose StatementBegin
CREATE TRIGGER scenario_pieces_insert INSTEAD OF INSERT ON scenario_pieces BEGIN
    SELECT RAISE(ABORT, 'scenario must be a key in scenarios')
    WHERE NOT EXISTS (SELECT 1 FROM scenarios WHERE key = NEW.scenario COLLATE NOCASE);
    SELECT RAISE(ABORT, 'piece must be the name of one row of piece_list')
    WHERE (SELECT count(*) FROM piece_list WHERE name = NEW.piece COLLATE NOCASE) <> 1;
    INSERT INTO scenario_forces (scenario_key, force, type_id, count, number)
    VALUES (lower(NEW.scenario), NEW.force, (SELECT id FROM piece_list WHERE name = NEW.piece COLLATE NOCASE), coalesce(NEW.count, 1), coalesce(NEW.number, 0));
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER scenario_pieces_update INSTEAD OF UPDATE ON scenario_pieces BEGIN
    DELETE FROM scenario_forces WHERE scenario_key = OLD.scenario AND force = OLD.force AND number = OLD.number;
    INSERT INTO scenario_pieces VALUES (NEW.scenario, NEW.force, NEW.piece, NEW.count, NEW.number);
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER scenario_pieces_delete INSTEAD OF DELETE ON scenario_pieces BEGIN
    DELETE FROM scenario_forces WHERE scenario_key = OLD.scenario AND force = OLD.force AND number = OLD.number;
END;
-- +goose StatementEnd

CREATE VIEW scenario_exclusions AS
-- The cards that a scenario leaves out of its decks. To insert, give a card's name or its id.
SELECT scenario_key AS scenario, id, name AS card FROM scenario_excluded_cards JOIN card_list ON id = card_id;

-- +goose StatementBegin
CREATE TRIGGER scenario_exclusions_insert INSTEAD OF INSERT ON scenario_exclusions BEGIN
    SELECT RAISE(ABORT, 'scenario must be a key in scenarios')
    WHERE NOT EXISTS (SELECT 1 FROM scenarios WHERE key = NEW.scenario COLLATE NOCASE);
    SELECT RAISE(ABORT, 'card must be the name of one row of card_list')
    WHERE (SELECT count(*) FROM card_list WHERE id = NEW.id OR name = NEW.card COLLATE NOCASE) <> 1;
    INSERT INTO scenario_excluded_cards (scenario_key, card_id) SELECT lower(NEW.scenario), id FROM card_list WHERE id = NEW.id OR name = NEW.card COLLATE NOCASE;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER scenario_exclusions_delete INSTEAD OF DELETE ON scenario_exclusions BEGIN
    DELETE FROM scenario_excluded_cards WHERE scenario_key = OLD.scenario AND card_id = OLD.id;
END;
-- +goose StatementEnd
