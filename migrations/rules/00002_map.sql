-- The map. Triggers keep locations and drifts in step with stars, planets and environs.

-- +goose Up
CREATE TABLE locations (
    -- Every place on the map. Filled in by triggers.
    id INTEGER PRIMARY KEY,
    type TEXT NOT NULL REFERENCES location_types (key),
    parent_id INTEGER REFERENCES locations (id)
) STRICT;

CREATE TABLE provinces (
    id INTEGER PRIMARY KEY CONSTRAINT "id must be from 1 to 99" CHECK (id BETWEEN 1 AND 99),
    name TEXT NOT NULL COLLATE NOCASE UNIQUE CONSTRAINT "name must not be blank" CHECK (trim(name) <> ''),
    capital_id INTEGER NOT NULL REFERENCES planets (id) DEFERRABLE INITIALLY DEFERRED
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER provinces_capital_inside_on_insert BEFORE INSERT ON provinces
WHEN (SELECT province_id FROM star_systems WHERE id = NEW.capital_id / 10) <> NEW.id BEGIN
    SELECT RAISE(ABORT, 'a capital must lie in its own province');
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER provinces_capital_inside_on_update BEFORE UPDATE OF capital_id ON provinces
WHEN (SELECT province_id FROM star_systems WHERE id = NEW.capital_id / 10) <> NEW.id BEGIN
    SELECT RAISE(ABORT, 'a capital must lie in its own province');
END;
-- +goose StatementEnd

CREATE TABLE star_systems (
    -- x and y are for drawing only, from the top left.
    id INTEGER PRIMARY KEY REFERENCES locations (id)
        CONSTRAINT "id must be from 10 to 89" CHECK (id BETWEEN 10 AND 89),
    name TEXT NOT NULL COLLATE NOCASE UNIQUE CONSTRAINT "name must not be blank" CHECK (trim(name) <> ''),
    province_id INTEGER NOT NULL REFERENCES provinces (id),
    x INTEGER NOT NULL CONSTRAINT "x must be from 0 to 9999" CHECK (x BETWEEN 0 AND 9999),
    y INTEGER NOT NULL CONSTRAINT "y must be from 0 to 9999" CHECK (y BETWEEN 0 AND 9999)
) STRICT;

CREATE TABLE drifts (
    -- The Drift area (depth 1) and Drift 2 box of each system (5.22). Filled in by triggers.
    id INTEGER PRIMARY KEY REFERENCES locations (id),
    star_id INTEGER NOT NULL REFERENCES star_systems (id) ON DELETE CASCADE,
    depth INTEGER NOT NULL CONSTRAINT "depth must be from 1 to 2" CHECK (depth BETWEEN 1 AND 2),
    CONSTRAINT "id must be star_id * 100 + depth" CHECK (id = star_id * 100 + depth)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER star_systems_register AFTER INSERT ON star_systems BEGIN
    INSERT INTO locations (id, type, parent_id) VALUES
        (NEW.id, 'star_system', NULL),
        (NEW.id * 100 + 1, 'drift', NEW.id),
        (NEW.id * 100 + 2, 'drift_2', NEW.id)
    ON CONFLICT DO NOTHING;
    INSERT INTO drifts (id, star_id, depth) VALUES (NEW.id * 100 + 1, NEW.id, 1), (NEW.id * 100 + 2, NEW.id, 2)
    ON CONFLICT DO NOTHING;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER star_systems_unregister AFTER DELETE ON star_systems BEGIN
    DELETE FROM drifts WHERE star_id = OLD.id;
    DELETE FROM locations WHERE id IN (OLD.id, OLD.id * 100 + 1, OLD.id * 100 + 2);
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER star_systems_keep_id BEFORE UPDATE OF id ON star_systems WHEN NEW.id <> OLD.id BEGIN
    SELECT RAISE(ABORT, 'id cannot change: add a new row and delete this one');
END;
-- +goose StatementEnd

CREATE TABLE navigation_stars (
    -- Stars with no planets, which only lengthen routes.
    id INTEGER PRIMARY KEY REFERENCES locations (id)
        CONSTRAINT "id must be from 900 to 999" CHECK (id BETWEEN 900 AND 999),
    x INTEGER NOT NULL CONSTRAINT "x must be from 0 to 9999" CHECK (x BETWEEN 0 AND 9999),
    y INTEGER NOT NULL CONSTRAINT "y must be from 0 to 9999" CHECK (y BETWEEN 0 AND 9999)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER navigation_stars_register AFTER INSERT ON navigation_stars BEGIN
    INSERT INTO locations (id, type, parent_id) VALUES
        (NEW.id, 'navigation_star', NULL)
    ON CONFLICT DO NOTHING;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER navigation_stars_unregister AFTER DELETE ON navigation_stars BEGIN
    DELETE FROM locations WHERE id IN (OLD.id);
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER navigation_stars_keep_id BEFORE UPDATE OF id ON navigation_stars WHEN NEW.id <> OLD.id BEGIN
    SELECT RAISE(ABORT, 'id cannot change: add a new row and delete this one');
END;
-- +goose StatementEnd

CREATE TABLE star_system_paths (
    -- Two-way routes between stars of either kind, each of length 1 (21.1).
    star_a INTEGER NOT NULL REFERENCES locations (id) ON DELETE CASCADE
        CONSTRAINT "star_a must be a star" CHECK (star_a BETWEEN 10 AND 89 OR star_a BETWEEN 900 AND 999),
    star_b INTEGER NOT NULL REFERENCES locations (id) ON DELETE CASCADE
        CONSTRAINT "star_b must be a star" CHECK (star_b BETWEEN 10 AND 89 OR star_b BETWEEN 900 AND 999),
    PRIMARY KEY (star_a, star_b),
    CONSTRAINT "star_a must be lower than star_b" CHECK (star_a < star_b)
) STRICT;

CREATE TABLE planets (
    -- The two loyalties are the opening positions of the two kinds of scenario (5.3).
    id INTEGER PRIMARY KEY REFERENCES locations (id),
    star_id INTEGER NOT NULL REFERENCES star_systems (id),
    name TEXT NOT NULL COLLATE NOCASE UNIQUE CONSTRAINT "name must not be blank" CHECK (trim(name) <> ''),
    throne INTEGER NOT NULL DEFAULT 0 CONSTRAINT "throne must be 0 or 1" CHECK (throne IN (0, 1)),
    secret INTEGER NOT NULL DEFAULT 0 CONSTRAINT "secret must be 0 or 1" CHECK (secret IN (0, 1)),
    start_loyalty TEXT NOT NULL DEFAULT 'neutral' REFERENCES loyalties (key),
    armageddon_loyalty TEXT NOT NULL DEFAULT 'neutral' REFERENCES loyalties (key),
    armageddon_rebel INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "armageddon_rebel must be 0 or 1" CHECK (armageddon_rebel IN (0, 1)),
    may_hide_base INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "may_hide_base must be 0 or 1" CHECK (may_hide_base IN (0, 1)),
    CONSTRAINT "id must be star_id followed by a digit from 1 to 9" CHECK (id - star_id * 10 BETWEEN 1 AND 9)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER planets_register AFTER INSERT ON planets BEGIN
    INSERT INTO locations (id, type, parent_id) VALUES
        (NEW.id, 'planet', NEW.star_id),
        (NEW.id * 10 + 1, 'orbit', NEW.id),
        (NEW.id * 10 + 2, 'interception', NEW.id)
    ON CONFLICT DO NOTHING;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER planets_unregister AFTER DELETE ON planets BEGIN
    DELETE FROM locations WHERE id IN (OLD.id, OLD.id * 10 + 1, OLD.id * 10 + 2);
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER planets_keep_id BEFORE UPDATE OF id ON planets WHEN NEW.id <> OLD.id BEGIN
    SELECT RAISE(ABORT, 'id cannot change: add a new row and delete this one');
END;
-- +goose StatementEnd

CREATE TABLE races (
    id INTEGER PRIMARY KEY CONSTRAINT "id must be from 1 to 9999" CHECK (id BETWEEN 1 AND 9999),
    name TEXT NOT NULL COLLATE NOCASE UNIQUE CONSTRAINT "name must not be blank" CHECK (trim(name) <> ''),
    star_faring INTEGER NOT NULL DEFAULT 0 CONSTRAINT "star_faring must be 0 or 1" CHECK (star_faring IN (0, 1)),
    home_planet_id INTEGER UNIQUE REFERENCES planets (id),
    CONSTRAINT "only a star-faring race has a home planet" CHECK (star_faring OR home_planet_id IS NULL)
) STRICT;

CREATE TABLE creatures (
    -- What a creature event meets in an environ (13.45).
    id INTEGER PRIMARY KEY CONSTRAINT "id must be from 1 to 9999" CHECK (id BETWEEN 1 AND 9999),
    key TEXT NOT NULL UNIQUE
        CONSTRAINT "key must be lower-case letters, digits and _" CHECK (key GLOB '[a-z]*' AND key NOT GLOB '*[^a-z0-9_]*'),
    name TEXT NOT NULL COLLATE NOCASE UNIQUE CONSTRAINT "name must not be blank" CHECK (trim(name) <> ''),
    text TEXT NOT NULL DEFAULT '',
    rating TEXT NOT NULL DEFAULT 'combat'
        CONSTRAINT "rating must be combat, intelligence, fixed_column or none" CHECK (rating IN ('combat', 'intelligence', 'fixed_column', 'none')),
    combat INTEGER NOT NULL DEFAULT 0 CONSTRAINT "combat must be from 0 to 99" CHECK (combat BETWEEN 0 AND 99),
    endurance INTEGER CONSTRAINT "endurance must be from 1 to 99" CHECK (endurance BETWEEN 1 AND 99), -- NULL: it cannot be killed
    firefight INTEGER NOT NULL DEFAULT 0 CONSTRAINT "firefight must be 0 or 1" CHECK (firefight IN (0, 1)),
    surprise INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "surprise must be from 0 to 9" CHECK (surprise BETWEEN 0 AND 9),
    break_off TEXT NOT NULL DEFAULT 'allowed'
        CONSTRAINT "break_off must be allowed, after_round_1 or never" CHECK (break_off IN ('allowed', 'after_round_1', 'never')),
    break_off_modifier INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "break_off_modifier must be from -6 to 6" CHECK (break_off_modifier BETWEEN -6 AND 6),
    max_rounds INTEGER CONSTRAINT "max_rounds must be from 1 to 100" CHECK (max_rounds BETWEEN 1 AND 100)
) STRICT;

CREATE TABLE environs (
    id INTEGER PRIMARY KEY REFERENCES locations (id),
    planet_id INTEGER NOT NULL REFERENCES planets (id),
    type TEXT NOT NULL REFERENCES environ_types (key),
    size INTEGER NOT NULL CONSTRAINT "size must be from 1 to 99" CHECK (size BETWEEN 1 AND 99),
    resources INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "resources must be from 0 to 99" CHECK (resources BETWEEN 0 AND 99),
    starred INTEGER NOT NULL DEFAULT 0 CONSTRAINT "starred must be 0 or 1" CHECK (starred IN (0, 1)),
    coup_rating INTEGER CONSTRAINT "coup_rating must be from 0 to 99" CHECK (coup_rating BETWEEN 0 AND 99), -- NULL: no Coup here
    creature_key TEXT REFERENCES creatures (key) ON UPDATE CASCADE,
    CONSTRAINT "id must be planet_id followed by a digit from 3 to 9"
        CHECK (id - planet_id * 10 BETWEEN 3 AND 9)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER environs_register AFTER INSERT ON environs BEGIN
    INSERT INTO locations (id, type, parent_id) VALUES
        (NEW.id, 'environ', NEW.planet_id)
    ON CONFLICT DO NOTHING;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER environs_unregister AFTER DELETE ON environs BEGIN
    DELETE FROM locations WHERE id IN (OLD.id);
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER environs_keep_id BEFORE UPDATE OF id ON environs WHEN NEW.id <> OLD.id BEGIN
    SELECT RAISE(ABORT, 'id cannot change: add a new row and delete this one');
END;
-- +goose StatementEnd

CREATE TABLE environ_races (
    -- Who lives where. The first race supplies the irate locals (13.47).
    environ_id INTEGER NOT NULL REFERENCES environs (id) ON DELETE CASCADE,
    number INTEGER NOT NULL DEFAULT 0 CONSTRAINT "number must not be negative" CHECK (number >= 0), -- leave out for the next free one
    race_id INTEGER NOT NULL REFERENCES races (id),
    PRIMARY KEY (environ_id, number),
    UNIQUE (environ_id, race_id)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER environ_races_next_number AFTER INSERT ON environ_races WHEN NEW.number = 0 BEGIN
    UPDATE environ_races SET number = (SELECT max(number) + 1 FROM environ_races WHERE environ_id = NEW.environ_id)
    WHERE rowid = NEW.rowid;
END;
-- +goose StatementEnd
