-- Scenarios: map, length, forces and decks. Their set-up and instant wins are in scenario_effects.

-- +goose Up
CREATE TABLE scenarios (
    -- score is an expression: the Rebel's victory points.
    id INTEGER PRIMARY KEY CONSTRAINT "id must be from 1 to 9999" CHECK (id BETWEEN 1 AND 9999),
    key TEXT NOT NULL UNIQUE
        CONSTRAINT "key must be lower-case letters, digits and _" CHECK (key GLOB '[a-z]*' AND key NOT GLOB '*[^a-z0-9_]*'),
    name TEXT NOT NULL COLLATE NOCASE UNIQUE CONSTRAINT "name must not be blank" CHECK (trim(name) <> ''),
    text TEXT NOT NULL DEFAULT '',
    rule_case TEXT REFERENCES rule_cases (id),
    level TEXT NOT NULL DEFAULT 'star_system' REFERENCES levels (key),
    start TEXT NOT NULL DEFAULT 'start_rebellion'
        CONSTRAINT "start must be start_rebellion or armageddon" CHECK (start IN ('start_rebellion', 'armageddon')),
    turns INTEGER NOT NULL CONSTRAINT "turns must be from 1 to 999" CHECK (turns BETWEEN 1 AND 999),
    minutes INTEGER NOT NULL DEFAULT 0
        CONSTRAINT "minutes must be from 0 to 9999" CHECK (minutes BETWEEN 0 AND 9999),
    victory_points INTEGER NOT NULL
        CONSTRAINT "victory_points must be from -9999 to 9999" CHECK (victory_points BETWEEN -9999 AND 9999),
    victory_case TEXT REFERENCES rule_cases (id),
    rebel_goal TEXT NOT NULL DEFAULT '',
    imperial_goal TEXT NOT NULL DEFAULT '',
    score TEXT NOT NULL CONSTRAINT "score must not be blank" CHECK (trim(score) <> '')
) STRICT;

CREATE TABLE scenario_planets (
    scenario_key TEXT NOT NULL REFERENCES scenarios (key) ON UPDATE CASCADE ON DELETE CASCADE,
    planet_id INTEGER NOT NULL REFERENCES planets (id),
    pdb_level INTEGER NOT NULL DEFAULT 0 REFERENCES pdb_levels (level),
    pdb_up INTEGER NOT NULL DEFAULT 0 CONSTRAINT "pdb_up must be 0 or 1" CHECK (pdb_up IN (0, 1)),
    PRIMARY KEY (scenario_key, planet_id)
) STRICT;

CREATE TABLE scenario_forces (
    -- Named lots of pieces, which effects deploy in the order of their numbers.
    scenario_key TEXT NOT NULL REFERENCES scenarios (key) ON UPDATE CASCADE ON DELETE CASCADE,
    force TEXT NOT NULL CONSTRAINT "force must not be blank" CHECK (trim(force) <> ''),
    type_id INTEGER NOT NULL REFERENCES unit_types (id),
    count INTEGER NOT NULL DEFAULT 1 CONSTRAINT "count must be from 1 to 999" CHECK (count BETWEEN 1 AND 999),
    number INTEGER NOT NULL DEFAULT 0 CONSTRAINT "number must not be negative" CHECK (number >= 0), -- leave out for the next free one
    PRIMARY KEY (scenario_key, force, number)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER scenario_forces_next_number AFTER INSERT ON scenario_forces WHEN NEW.number = 0 BEGIN
    UPDATE scenario_forces SET number = (SELECT max(number) + 1 FROM scenario_forces WHERE scenario_key = NEW.scenario_key AND force = NEW.force)
    WHERE rowid = NEW.rowid;
END;
-- +goose StatementEnd

CREATE TABLE scenario_excluded_cards (
    -- Cards left out of a scenario's decks.
    scenario_key TEXT NOT NULL REFERENCES scenarios (key) ON UPDATE CASCADE ON DELETE CASCADE,
    card_id INTEGER NOT NULL REFERENCES cards (id) ON DELETE CASCADE,
    PRIMARY KEY (scenario_key, card_id)
) STRICT;
