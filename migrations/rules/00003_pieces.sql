-- Everything that can be a piece. Triggers keep cards and unit_types in step with the tables that describe them.

-- +goose Up
CREATE TABLE cards (
    -- Every card number. Filled in by triggers.
    id INTEGER PRIMARY KEY CONSTRAINT "id must be from 1 to 9999" CHECK (id BETWEEN 1 AND 9999),
    type TEXT NOT NULL REFERENCES card_types (key)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER cards_id_free BEFORE INSERT ON cards WHEN EXISTS (SELECT 1 FROM cards WHERE id = NEW.id) BEGIN
    SELECT RAISE(ABORT, 'that id belongs to another card');
END;
-- +goose StatementEnd

CREATE TABLE unit_types (
    -- Every type of piece. Characters and possessions use their card number. Filled in by triggers.
    id INTEGER PRIMARY KEY CONSTRAINT "id must be from 1 to 9999" CHECK (id BETWEEN 1 AND 9999),
    kind TEXT NOT NULL
        CONSTRAINT "kind must be character, sovereign, military, ship, weapon, object, companion or camp" CHECK (kind IN ('character', 'sovereign', 'military', 'ship', 'weapon', 'object', 'companion', 'camp'))
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER unit_types_id_free BEFORE INSERT ON unit_types WHEN EXISTS (SELECT 1 FROM unit_types WHERE id = NEW.id) BEGIN
    SELECT RAISE(ABORT, 'that id belongs to another type of piece');
END;
-- +goose StatementEnd

CREATE TABLE character_cards (
    id INTEGER PRIMARY KEY REFERENCES cards (id) REFERENCES unit_types (id),
    name TEXT NOT NULL COLLATE NOCASE UNIQUE CONSTRAINT "name must not be blank" CHECK (trim(name) <> ''),
    side TEXT NOT NULL REFERENCES allegiances (key)
        CONSTRAINT "side must be rebel or imperial" CHECK (side IN ('rebel', 'imperial')),
    race_id INTEGER REFERENCES races (id),
    title TEXT, -- shown as 'Prince of Xan' when royal_on names Xan
    royal_on INTEGER REFERENCES planets (id),
    knight INTEGER NOT NULL DEFAULT 0 CONSTRAINT "knight must be 0 or 1" CHECK (knight IN (0, 1)),
    combat INTEGER NOT NULL DEFAULT 0 CONSTRAINT "combat must be from 0 to 99" CHECK (combat BETWEEN 0 AND 99),
    endurance INTEGER NOT NULL CONSTRAINT "endurance must be from 1 to 99" CHECK (endurance BETWEEN 1 AND 99),
    intelligence INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "intelligence must be from 0 to 99" CHECK (intelligence BETWEEN 0 AND 99),
    leadership INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "leadership must be from 0 to 99" CHECK (leadership BETWEEN 0 AND 99),
    space_leadership INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "space_leadership must be from 0 to 99" CHECK (space_leadership BETWEEN 0 AND 99),
    diplomacy INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "diplomacy must be from 0 to 99" CHECK (diplomacy BETWEEN 0 AND 99),
    navigation INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "navigation must be from 0 to 99" CHECK (navigation BETWEEN 0 AND 99),
    CONSTRAINT "royalty needs a title" CHECK (royal_on IS NULL OR title IS NOT NULL)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER character_cards_register AFTER INSERT ON character_cards BEGIN
    INSERT INTO cards (id, type) SELECT NEW.id, 'character'
    WHERE NOT EXISTS (SELECT 1 FROM cards WHERE id = NEW.id AND type = 'character');
    INSERT INTO unit_types (id, kind) SELECT NEW.id, 'character'
    WHERE NOT EXISTS (SELECT 1 FROM unit_types WHERE id = NEW.id AND kind = 'character');
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER character_cards_unregister AFTER DELETE ON character_cards BEGIN
    DELETE FROM cards WHERE id = OLD.id;
    DELETE FROM unit_types WHERE id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER character_cards_keep_id BEFORE UPDATE OF id ON character_cards WHEN NEW.id <> OLD.id BEGIN
    SELECT RAISE(ABORT, 'id cannot change: add a new row and delete this one');
END;
-- +goose StatementEnd

CREATE TABLE character_homes (
    card_id INTEGER NOT NULL REFERENCES character_cards (id) ON DELETE CASCADE,
    planet_id INTEGER NOT NULL REFERENCES planets (id),
    PRIMARY KEY (card_id, planet_id)
) STRICT;

CREATE TABLE possession_cards (
    -- A ship also needs a row in starship_cards.
    id INTEGER PRIMARY KEY REFERENCES cards (id) REFERENCES unit_types (id),
    name TEXT NOT NULL COLLATE NOCASE UNIQUE CONSTRAINT "name must not be blank" CHECK (trim(name) <> ''),
    kind TEXT NOT NULL
        CONSTRAINT "kind must be ship, weapon, object or companion" CHECK (kind IN ('ship', 'weapon', 'object', 'companion')),
    wear TEXT NOT NULL DEFAULT 'never'
        CONSTRAINT "wear must be never, single_use or may_break" CHECK (wear IN ('never', 'single_use', 'may_break')),
    break_min INTEGER CONSTRAINT "break_min must be from 1 to 6" CHECK (break_min BETWEEN 1 AND 6),
    break_max INTEGER CONSTRAINT "break_max must be from 1 to 6" CHECK (break_max BETWEEN 1 AND 6),
    repairable INTEGER NOT NULL DEFAULT 0 CONSTRAINT "repairable must be 0 or 1" CHECK (repairable IN (0, 1)),
    CONSTRAINT "break_min must not be above break_max" CHECK (break_min <= break_max),
    CONSTRAINT "break_min and break_max go with wear may_break, and only with it"
        CHECK ((wear = 'may_break') = (break_min IS NOT NULL) AND (break_min IS NULL) = (break_max IS NULL))
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER possession_cards_register AFTER INSERT ON possession_cards BEGIN
    INSERT INTO cards (id, type) SELECT NEW.id, 'possession'
    WHERE NOT EXISTS (SELECT 1 FROM cards WHERE id = NEW.id AND type = 'possession');
    INSERT INTO unit_types (id, kind) SELECT NEW.id, NEW.kind
    WHERE NOT EXISTS (SELECT 1 FROM unit_types WHERE id = NEW.id AND kind = NEW.kind);
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER possession_cards_unregister AFTER DELETE ON possession_cards BEGIN
    DELETE FROM cards WHERE id = OLD.id;
    DELETE FROM unit_types WHERE id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER possession_cards_keep_id BEFORE UPDATE OF id ON possession_cards WHEN NEW.id <> OLD.id BEGIN
    SELECT RAISE(ABORT, 'id cannot change: add a new row and delete this one');
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER possession_cards_copy_kind AFTER UPDATE OF kind ON possession_cards BEGIN
    UPDATE unit_types SET kind = NEW.kind WHERE id = NEW.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER possession_cards_stay_ship BEFORE UPDATE OF kind ON possession_cards
WHEN NEW.kind <> 'ship' AND EXISTS (SELECT 1 FROM starship_cards WHERE id = NEW.id) BEGIN
    SELECT RAISE(ABORT, 'only a possession of kind ship has a row in starship_cards');
END;
-- +goose StatementEnd

CREATE TABLE starship_cards (
    -- The ratings of a possession that is a ship.
    id INTEGER PRIMARY KEY REFERENCES possession_cards (id) ON DELETE CASCADE,
    cannons INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "cannons must be from 0 to 99" CHECK (cannons BETWEEN 0 AND 99),
    shields INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "shields must be from 0 to 99" CHECK (shields BETWEEN 0 AND 99),
    maneuver INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "maneuver must be from 0 to 99" CHECK (maneuver BETWEEN 0 AND 99),
    passengers INTEGER NOT NULL CONSTRAINT "passengers must be from 1 to 99" CHECK (passengers BETWEEN 1 AND 99),
    owner_id INTEGER REFERENCES character_cards (id), -- who brings it into play (14.53)
    only_pilot_id INTEGER REFERENCES character_cards (id) -- the one character who may fly it (14.6)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER starship_cards_is_ship_on_insert BEFORE INSERT ON starship_cards
WHEN (SELECT kind FROM possession_cards WHERE id = NEW.id) <> 'ship' BEGIN
    SELECT RAISE(ABORT, 'only a possession of kind ship has a row in starship_cards');
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER starship_cards_is_ship_on_update BEFORE UPDATE OF id ON starship_cards
WHEN (SELECT kind FROM possession_cards WHERE id = NEW.id) <> 'ship' BEGIN
    SELECT RAISE(ABORT, 'only a possession of kind ship has a row in starship_cards');
END;
-- +goose StatementEnd

CREATE TABLE starship_types (
    -- Ships that are counters and have no card (14.6).
    id INTEGER PRIMARY KEY REFERENCES unit_types (id),
    name TEXT NOT NULL COLLATE NOCASE UNIQUE CONSTRAINT "name must not be blank" CHECK (trim(name) <> ''),
    side TEXT NOT NULL REFERENCES allegiances (key)
        CONSTRAINT "side must be rebel or imperial" CHECK (side IN ('rebel', 'imperial')),
    count INTEGER NOT NULL DEFAULT 1 CONSTRAINT "count must be from 0 to 999" CHECK (count BETWEEN 0 AND 999), -- counters in the mix; 0 is no limit
    repairable INTEGER NOT NULL DEFAULT 1 CONSTRAINT "repairable must be 0 or 1" CHECK (repairable IN (0, 1)),
    cannons INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "cannons must be from 0 to 99" CHECK (cannons BETWEEN 0 AND 99),
    shields INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "shields must be from 0 to 99" CHECK (shields BETWEEN 0 AND 99),
    maneuver INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "maneuver must be from 0 to 99" CHECK (maneuver BETWEEN 0 AND 99),
    passengers INTEGER NOT NULL CONSTRAINT "passengers must be from 1 to 99" CHECK (passengers BETWEEN 1 AND 99),
    owner_id INTEGER REFERENCES character_cards (id), -- who brings it into play (14.53)
    only_pilot_id INTEGER REFERENCES character_cards (id) -- the one character who may fly it (14.6)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER starship_types_register AFTER INSERT ON starship_types BEGIN
    INSERT INTO unit_types (id, kind) SELECT NEW.id, 'ship'
    WHERE NOT EXISTS (SELECT 1 FROM unit_types WHERE id = NEW.id AND kind = 'ship');
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER starship_types_unregister AFTER DELETE ON starship_types BEGIN
    DELETE FROM unit_types WHERE id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER starship_types_keep_id BEFORE UPDATE OF id ON starship_types WHEN NEW.id <> OLD.id BEGIN
    SELECT RAISE(ABORT, 'id cannot change: add a new row and delete this one');
END;
-- +goose StatementEnd

CREATE TABLE camp_types (
    id INTEGER PRIMARY KEY REFERENCES unit_types (id),
    name TEXT NOT NULL COLLATE NOCASE UNIQUE CONSTRAINT "name must not be blank" CHECK (trim(name) <> ''),
    side TEXT NOT NULL REFERENCES allegiances (key)
        CONSTRAINT "side must be rebel or imperial" CHECK (side IN ('rebel', 'imperial')),
    count INTEGER NOT NULL DEFAULT 1 CONSTRAINT "count must be from 0 to 999" CHECK (count BETWEEN 0 AND 999) -- counters in the mix; 0 is no limit
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER camp_types_register AFTER INSERT ON camp_types BEGIN
    INSERT INTO unit_types (id, kind) SELECT NEW.id, 'camp'
    WHERE NOT EXISTS (SELECT 1 FROM unit_types WHERE id = NEW.id AND kind = 'camp');
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER camp_types_unregister AFTER DELETE ON camp_types BEGIN
    DELETE FROM unit_types WHERE id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER camp_types_keep_id BEFORE UPDATE OF id ON camp_types WHEN NEW.id <> OLD.id BEGIN
    SELECT RAISE(ABORT, 'id cannot change: add a new row and delete this one');
END;
-- +goose StatementEnd

CREATE TABLE sovereigns (
    id INTEGER PRIMARY KEY REFERENCES unit_types (id),
    name TEXT NOT NULL COLLATE NOCASE UNIQUE CONSTRAINT "name must not be blank" CHECK (trim(name) <> ''),
    environ_id INTEGER NOT NULL UNIQUE REFERENCES environs (id),
    allegiance TEXT NOT NULL REFERENCES allegiances (key),
    combat INTEGER NOT NULL DEFAULT 0 CONSTRAINT "combat must be from 0 to 99" CHECK (combat BETWEEN 0 AND 99),
    endurance INTEGER NOT NULL CONSTRAINT "endurance must be from 1 to 99" CHECK (endurance BETWEEN 1 AND 99),
    leadership INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "leadership must be from 0 to 99" CHECK (leadership BETWEEN 0 AND 99),
    space_leadership INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "space_leadership must be from 0 to 99" CHECK (space_leadership BETWEEN 0 AND 99)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER sovereigns_register AFTER INSERT ON sovereigns BEGIN
    INSERT INTO unit_types (id, kind) SELECT NEW.id, 'sovereign'
    WHERE NOT EXISTS (SELECT 1 FROM unit_types WHERE id = NEW.id AND kind = 'sovereign');
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER sovereigns_unregister AFTER DELETE ON sovereigns BEGIN
    DELETE FROM unit_types WHERE id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER sovereigns_keep_id BEFORE UPDATE OF id ON sovereigns WHEN NEW.id <> OLD.id BEGIN
    SELECT RAISE(ABORT, 'id cannot change: add a new row and delete this one');
END;
-- +goose StatementEnd

CREATE TABLE military_units (
    id INTEGER PRIMARY KEY REFERENCES unit_types (id),
    name TEXT NOT NULL COLLATE NOCASE UNIQUE CONSTRAINT "name must not be blank" CHECK (trim(name) <> ''),
    side TEXT NOT NULL REFERENCES allegiances (key)
        CONSTRAINT "side must be rebel or imperial" CHECK (side IN ('rebel', 'imperial')),
    environ_type TEXT REFERENCES environ_types (key),
    environ_strength INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "environ_strength must be from 0 to 99" CHECK (environ_strength BETWEEN 0 AND 99),
    space_strength INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "space_strength must be from 0 to 99" CHECK (space_strength BETWEEN 0 AND 99),
    navigation INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "navigation must be from 0 to 99" CHECK (navigation BETWEEN 0 AND 99),
    mobile INTEGER NOT NULL DEFAULT 0 CONSTRAINT "mobile must be 0 or 1" CHECK (mobile IN (0, 1)),
    elite INTEGER NOT NULL DEFAULT 0 CONSTRAINT "elite must be 0 or 1" CHECK (elite IN (0, 1)),
    atrocity INTEGER NOT NULL DEFAULT 0 CONSTRAINT "atrocity must be 0 or 1" CHECK (atrocity IN (0, 1)),
    suicide INTEGER NOT NULL DEFAULT 0 CONSTRAINT "suicide must be 0 or 1" CHECK (suicide IN (0, 1)),
    cost INTEGER NOT NULL CONSTRAINT "cost must be from 1 to 999" CHECK (cost BETWEEN 1 AND 999),
    count INTEGER NOT NULL DEFAULT 1 CONSTRAINT "count must be from 0 to 999" CHECK (count BETWEEN 0 AND 999) -- counters in the mix; 0 is no limit
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER military_units_register AFTER INSERT ON military_units BEGIN
    INSERT INTO unit_types (id, kind) SELECT NEW.id, 'military'
    WHERE NOT EXISTS (SELECT 1 FROM unit_types WHERE id = NEW.id AND kind = 'military');
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER military_units_unregister AFTER DELETE ON military_units BEGIN
    DELETE FROM unit_types WHERE id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER military_units_keep_id BEFORE UPDATE OF id ON military_units WHEN NEW.id <> OLD.id BEGIN
    SELECT RAISE(ABORT, 'id cannot change: add a new row and delete this one');
END;
-- +goose StatementEnd
