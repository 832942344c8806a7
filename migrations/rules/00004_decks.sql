-- Missions, the action, event and assignment decks, planet secrets and atrocities.

-- +goose Up
CREATE TABLE mission_cards (
    id INTEGER PRIMARY KEY REFERENCES cards (id),
    letter TEXT NOT NULL UNIQUE CONSTRAINT "letter must be one capital from A to Z" CHECK (letter GLOB '[A-Z]')
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER mission_cards_register AFTER INSERT ON mission_cards BEGIN
    INSERT INTO cards (id, type) SELECT NEW.id, 'mission'
    WHERE NOT EXISTS (SELECT 1 FROM cards WHERE id = NEW.id AND type = 'mission');
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER mission_cards_unregister AFTER DELETE ON mission_cards BEGIN
    DELETE FROM cards WHERE id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER mission_cards_keep_id BEFORE UPDATE OF id ON mission_cards WHEN NEW.id <> OLD.id BEGIN
    SELECT RAISE(ABORT, 'id cannot change: add a new row and delete this one');
END;
-- +goose StatementEnd

CREATE TABLE missions (
    -- One use of a mission card. min_letters, max_letters, bonus_draws and targets are expressions.
    id INTEGER PRIMARY KEY CONSTRAINT "id must be from 1 to 9999" CHECK (id BETWEEN 1 AND 9999),
    key TEXT NOT NULL UNIQUE
        CONSTRAINT "key must be lower-case letters, digits and _" CHECK (key GLOB '[a-z]*' AND key NOT GLOB '*[^a-z0-9_]*'),
    card_id INTEGER NOT NULL REFERENCES mission_cards (id),
    name TEXT NOT NULL COLLATE NOCASE UNIQUE CONSTRAINT "name must not be blank" CHECK (trim(name) <> ''),
    text TEXT NOT NULL DEFAULT '',
    rule_case TEXT REFERENCES rule_cases (id),
    side TEXT REFERENCES allegiances (key)
        CONSTRAINT "side must be rebel or imperial" CHECK (side IN ('rebel', 'imperial')), -- NULL: both
    level TEXT NOT NULL DEFAULT 'star_system' REFERENCES levels (key),
    place TEXT NOT NULL DEFAULT 'environ'
        CONSTRAINT "place must be environ, orbit or anywhere" CHECK (place IN ('environ', 'orbit', 'anywhere')),
    bonus_only INTEGER NOT NULL DEFAULT 0 CONSTRAINT "bonus_only must be 0 or 1" CHECK (bonus_only IN (0, 1)),
    camp INTEGER NOT NULL DEFAULT 0 CONSTRAINT "camp must be 0 or 1" CHECK (camp IN (0, 1)),
    home_bonus INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "home_bonus must be from 0 to 99" CHECK (home_bonus BETWEEN 0 AND 99),
    royal_bonus INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "royal_bonus must be from 0 to 99" CHECK (royal_bonus BETWEEN 0 AND 99),
    min_letters TEXT NOT NULL DEFAULT '1'
        CONSTRAINT "min_letters must not be blank" CHECK (trim(min_letters) <> ''),
    max_letters TEXT CONSTRAINT "max_letters must not be blank" CHECK (trim(max_letters) <> ''),
    bonus_draws TEXT NOT NULL DEFAULT '0'
        CONSTRAINT "bonus_draws must not be blank" CHECK (trim(bonus_draws) <> ''),
    targets TEXT CONSTRAINT "targets must not be blank" CHECK (trim(targets) <> '')
) STRICT;

CREATE TABLE mission_requirements (
    -- What must hold for a mission to be assigned, and what to say when it does not.
    mission_key TEXT NOT NULL REFERENCES missions (key) ON UPDATE CASCADE ON DELETE CASCADE,
    number INTEGER NOT NULL DEFAULT 0 CONSTRAINT "number must not be negative" CHECK (number >= 0), -- leave out for the next free one
    rule_case TEXT REFERENCES rule_cases (id),
    condition TEXT NOT NULL CONSTRAINT "condition must not be blank" CHECK (trim(condition) <> ''),
    refusal TEXT NOT NULL CONSTRAINT "refusal must not be blank" CHECK (trim(refusal) <> ''),
    PRIMARY KEY (mission_key, number)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER mission_requirements_next_number AFTER INSERT ON mission_requirements WHEN NEW.number = 0 BEGIN
    UPDATE mission_requirements SET number = (SELECT max(number) + 1 FROM mission_requirements WHERE mission_key = NEW.mission_key)
    WHERE rowid = NEW.rowid;
END;
-- +goose StatementEnd

CREATE TABLE action_event_families (
    -- Kinds of event that count as the same one (13.42).
    key TEXT PRIMARY KEY
) STRICT;

CREATE TABLE action_events (
    id INTEGER PRIMARY KEY CONSTRAINT "id must be from 1 to 9999" CHECK (id BETWEEN 1 AND 9999),
    key TEXT NOT NULL UNIQUE
        CONSTRAINT "key must be lower-case letters, digits and _" CHECK (key GLOB '[a-z]*' AND key NOT GLOB '*[^a-z0-9_]*'),
    name TEXT NOT NULL COLLATE NOCASE UNIQUE CONSTRAINT "name must not be blank" CHECK (trim(name) <> ''),
    text TEXT NOT NULL DEFAULT '',
    family TEXT NOT NULL REFERENCES action_event_families (key) ON UPDATE CASCADE,
    target TEXT NOT NULL DEFAULT 'environ'
        CONSTRAINT "target must be random_group, mission_group, characters or environ" CHECK (target IN ('random_group', 'mission_group', 'characters', 'environ'))
) STRICT;

CREATE TABLE action_event_blocks (
    -- An event is void once one of this family has been drawn in the environ (13.42).
    event_key TEXT NOT NULL REFERENCES action_events (key) ON UPDATE CASCADE ON DELETE CASCADE,
    family TEXT NOT NULL REFERENCES action_event_families (key) ON UPDATE CASCADE,
    PRIMARY KEY (event_key, family)
) STRICT;

CREATE TABLE action_event_missions (
    -- An event is void unless this mission is under way (13.41).
    event_key TEXT PRIMARY KEY REFERENCES action_events (key) ON UPDATE CASCADE ON DELETE CASCADE,
    mission_key TEXT NOT NULL REFERENCES missions (key) ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED
) STRICT;

CREATE TABLE action_cards (
    -- Each needs three rows in action_environs.
    id INTEGER PRIMARY KEY REFERENCES cards (id)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER action_cards_register AFTER INSERT ON action_cards BEGIN
    INSERT INTO cards (id, type) SELECT NEW.id, 'action'
    WHERE NOT EXISTS (SELECT 1 FROM cards WHERE id = NEW.id AND type = 'action');
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER action_cards_unregister AFTER DELETE ON action_cards BEGIN
    DELETE FROM cards WHERE id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER action_cards_keep_id BEFORE UPDATE OF id ON action_cards WHEN NEW.id <> OLD.id BEGIN
    SELECT RAISE(ABORT, 'id cannot change: add a new row and delete this one');
END;
-- +goose StatementEnd

CREATE TABLE action_environs (
    -- One section of an action card. special serves liquid, subterranean, air and fire (13.32).
    card_id INTEGER NOT NULL REFERENCES action_cards (id) ON DELETE CASCADE,
    section TEXT NOT NULL
        CONSTRAINT "section must be urban, special or wild" CHECK (section IN ('urban', 'special', 'wild')),
    event_key TEXT NOT NULL REFERENCES action_events (key) ON UPDATE CASCADE,
    letters TEXT NOT NULL DEFAULT '', -- mission letters, such as 'RH'
    PRIMARY KEY (card_id, section)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER action_environs_known_letters_on_insert BEFORE INSERT ON action_environs
WHEN ltrim(NEW.letters, (SELECT group_concat(letter, '') FROM mission_cards)) <> '' BEGIN
    SELECT RAISE(ABORT, 'letters must be letters of mission_cards, with nothing between them');
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER action_environs_known_letters_on_update BEFORE UPDATE OF letters ON action_environs
WHEN ltrim(NEW.letters, (SELECT group_concat(letter, '') FROM mission_cards)) <> '' BEGIN
    SELECT RAISE(ABORT, 'letters must be letters of mission_cards, with nothing between them');
END;
-- +goose StatementEnd

CREATE TABLE galactic_event_cards (
    id INTEGER PRIMARY KEY REFERENCES cards (id),
    name TEXT NOT NULL COLLATE NOCASE UNIQUE CONSTRAINT "name must not be blank" CHECK (trim(name) <> ''),
    text TEXT NOT NULL DEFAULT ''
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER galactic_event_cards_register AFTER INSERT ON galactic_event_cards BEGIN
    INSERT INTO cards (id, type) SELECT NEW.id, 'galactic_event'
    WHERE NOT EXISTS (SELECT 1 FROM cards WHERE id = NEW.id AND type = 'galactic_event');
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER galactic_event_cards_unregister AFTER DELETE ON galactic_event_cards BEGIN
    DELETE FROM cards WHERE id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER galactic_event_cards_keep_id BEFORE UPDATE OF id ON galactic_event_cards WHEN NEW.id <> OLD.id BEGIN
    SELECT RAISE(ABORT, 'id cannot change: add a new row and delete this one');
END;
-- +goose StatementEnd

CREATE TABLE assignment_cards (
    -- The two provinces between which the Empire may move (35.2).
    id INTEGER PRIMARY KEY REFERENCES cards (id),
    province_a INTEGER NOT NULL REFERENCES provinces (id),
    province_b INTEGER NOT NULL REFERENCES provinces (id),
    CONSTRAINT "province_a and province_b must differ" CHECK (province_a <> province_b)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER assignment_cards_register AFTER INSERT ON assignment_cards BEGIN
    INSERT INTO cards (id, type) SELECT NEW.id, 'assignment'
    WHERE NOT EXISTS (SELECT 1 FROM cards WHERE id = NEW.id AND type = 'assignment');
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER assignment_cards_unregister AFTER DELETE ON assignment_cards BEGIN
    DELETE FROM cards WHERE id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER assignment_cards_keep_id BEFORE UPDATE OF id ON assignment_cards WHEN NEW.id <> OLD.id BEGIN
    SELECT RAISE(ABORT, 'id cannot change: add a new row and delete this one');
END;
-- +goose StatementEnd

CREATE TABLE planet_secrets (
    id INTEGER PRIMARY KEY CONSTRAINT "id must be from 1 to 9999" CHECK (id BETWEEN 1 AND 9999),
    key TEXT NOT NULL UNIQUE
        CONSTRAINT "key must be lower-case letters, digits and _" CHECK (key GLOB '[a-z]*' AND key NOT GLOB '*[^a-z0-9_]*'),
    name TEXT NOT NULL COLLATE NOCASE UNIQUE CONSTRAINT "name must not be blank" CHECK (trim(name) <> ''),
    text TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE TABLE atrocities (
    -- places is an expression: where on the target planet it can be committed.
    id INTEGER PRIMARY KEY CONSTRAINT "id must be from 1 to 9999" CHECK (id BETWEEN 1 AND 9999),
    key TEXT NOT NULL UNIQUE
        CONSTRAINT "key must be lower-case letters, digits and _" CHECK (key GLOB '[a-z]*' AND key NOT GLOB '*[^a-z0-9_]*'),
    name TEXT NOT NULL COLLATE NOCASE UNIQUE CONSTRAINT "name must not be blank" CHECK (trim(name) <> ''),
    text TEXT NOT NULL DEFAULT '',
    rule_case TEXT REFERENCES rule_cases (id),
    places TEXT NOT NULL CONSTRAINT "places must not be blank" CHECK (trim(places) <> '')
) STRICT;
