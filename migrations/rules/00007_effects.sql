-- Rules written in the effect language, one table for each kind of owner.
-- A row inserted without a number gets the next free one of its owner.

-- +goose Up
CREATE TABLE character_abilities (
    card_id INTEGER NOT NULL REFERENCES character_cards (id) ON UPDATE CASCADE ON DELETE CASCADE,
    number INTEGER NOT NULL DEFAULT 0 CONSTRAINT "number must not be negative" CHECK (number >= 0),
    rule_case TEXT REFERENCES rule_cases (id),
    text TEXT,
    effect TEXT NOT NULL CONSTRAINT "effect must be valid JSON" CHECK (json_valid(effect)),
    PRIMARY KEY (card_id, number)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER character_abilities_next_number AFTER INSERT ON character_abilities WHEN NEW.number = 0 BEGIN
    UPDATE character_abilities SET number = (SELECT max(number) + 1 FROM character_abilities WHERE card_id = NEW.card_id)
    WHERE rowid = NEW.rowid;
END;
-- +goose StatementEnd

CREATE TABLE possession_abilities (
    card_id INTEGER NOT NULL REFERENCES possession_cards (id) ON UPDATE CASCADE ON DELETE CASCADE,
    number INTEGER NOT NULL DEFAULT 0 CONSTRAINT "number must not be negative" CHECK (number >= 0),
    rule_case TEXT REFERENCES rule_cases (id),
    text TEXT,
    effect TEXT NOT NULL CONSTRAINT "effect must be valid JSON" CHECK (json_valid(effect)),
    PRIMARY KEY (card_id, number)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER possession_abilities_next_number AFTER INSERT ON possession_abilities WHEN NEW.number = 0 BEGIN
    UPDATE possession_abilities SET number = (SELECT max(number) + 1 FROM possession_abilities WHERE card_id = NEW.card_id)
    WHERE rowid = NEW.rowid;
END;
-- +goose StatementEnd

CREATE TABLE unit_abilities (
    -- For types of piece that have no card.
    type_id INTEGER NOT NULL REFERENCES unit_types (id) ON UPDATE CASCADE ON DELETE CASCADE,
    number INTEGER NOT NULL DEFAULT 0 CONSTRAINT "number must not be negative" CHECK (number >= 0),
    rule_case TEXT REFERENCES rule_cases (id),
    text TEXT,
    effect TEXT NOT NULL CONSTRAINT "effect must be valid JSON" CHECK (json_valid(effect)),
    PRIMARY KEY (type_id, number)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER unit_abilities_next_number AFTER INSERT ON unit_abilities WHEN NEW.number = 0 BEGIN
    UPDATE unit_abilities SET number = (SELECT max(number) + 1 FROM unit_abilities WHERE type_id = NEW.type_id)
    WHERE rowid = NEW.rowid;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER unit_abilities_no_card_on_insert BEFORE INSERT ON unit_abilities
WHEN EXISTS (SELECT 1 FROM cards JOIN unit_types USING (id) WHERE id = NEW.type_id AND type IN ('character', 'possession')) BEGIN
    SELECT RAISE(ABORT, 'abilities of a card go in character_abilities or possession_abilities');
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER unit_abilities_no_card_on_update BEFORE UPDATE OF type_id ON unit_abilities
WHEN EXISTS (SELECT 1 FROM cards JOIN unit_types USING (id) WHERE id = NEW.type_id AND type IN ('character', 'possession')) BEGIN
    SELECT RAISE(ABORT, 'abilities of a card go in character_abilities or possession_abilities');
END;
-- +goose StatementEnd

CREATE TABLE mission_effects (
    mission_key TEXT NOT NULL REFERENCES missions (key) ON UPDATE CASCADE ON DELETE CASCADE,
    number INTEGER NOT NULL DEFAULT 0 CONSTRAINT "number must not be negative" CHECK (number >= 0),
    rule_case TEXT REFERENCES rule_cases (id),
    text TEXT,
    effect TEXT NOT NULL CONSTRAINT "effect must be valid JSON" CHECK (json_valid(effect)),
    PRIMARY KEY (mission_key, number)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER mission_effects_next_number AFTER INSERT ON mission_effects WHEN NEW.number = 0 BEGIN
    UPDATE mission_effects SET number = (SELECT max(number) + 1 FROM mission_effects WHERE mission_key = NEW.mission_key)
    WHERE rowid = NEW.rowid;
END;
-- +goose StatementEnd

CREATE TABLE action_event_effects (
    event_key TEXT NOT NULL REFERENCES action_events (key) ON UPDATE CASCADE ON DELETE CASCADE,
    number INTEGER NOT NULL DEFAULT 0 CONSTRAINT "number must not be negative" CHECK (number >= 0),
    rule_case TEXT REFERENCES rule_cases (id),
    text TEXT,
    effect TEXT NOT NULL CONSTRAINT "effect must be valid JSON" CHECK (json_valid(effect)),
    PRIMARY KEY (event_key, number)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER action_event_effects_next_number AFTER INSERT ON action_event_effects WHEN NEW.number = 0 BEGIN
    UPDATE action_event_effects SET number = (SELECT max(number) + 1 FROM action_event_effects WHERE event_key = NEW.event_key)
    WHERE rowid = NEW.rowid;
END;
-- +goose StatementEnd

CREATE TABLE galactic_event_effects (
    card_id INTEGER NOT NULL REFERENCES galactic_event_cards (id) ON UPDATE CASCADE ON DELETE CASCADE,
    number INTEGER NOT NULL DEFAULT 0 CONSTRAINT "number must not be negative" CHECK (number >= 0),
    rule_case TEXT REFERENCES rule_cases (id),
    text TEXT,
    effect TEXT NOT NULL CONSTRAINT "effect must be valid JSON" CHECK (json_valid(effect)),
    PRIMARY KEY (card_id, number)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER galactic_event_effects_next_number AFTER INSERT ON galactic_event_effects WHEN NEW.number = 0 BEGIN
    UPDATE galactic_event_effects SET number = (SELECT max(number) + 1 FROM galactic_event_effects WHERE card_id = NEW.card_id)
    WHERE rowid = NEW.rowid;
END;
-- +goose StatementEnd

CREATE TABLE creature_effects (
    creature_key TEXT NOT NULL REFERENCES creatures (key) ON UPDATE CASCADE ON DELETE CASCADE,
    number INTEGER NOT NULL DEFAULT 0 CONSTRAINT "number must not be negative" CHECK (number >= 0),
    rule_case TEXT REFERENCES rule_cases (id),
    text TEXT,
    effect TEXT NOT NULL CONSTRAINT "effect must be valid JSON" CHECK (json_valid(effect)),
    PRIMARY KEY (creature_key, number)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER creature_effects_next_number AFTER INSERT ON creature_effects WHEN NEW.number = 0 BEGIN
    UPDATE creature_effects SET number = (SELECT max(number) + 1 FROM creature_effects WHERE creature_key = NEW.creature_key)
    WHERE rowid = NEW.rowid;
END;
-- +goose StatementEnd

CREATE TABLE planet_secret_effects (
    secret_key TEXT NOT NULL REFERENCES planet_secrets (key) ON UPDATE CASCADE ON DELETE CASCADE,
    number INTEGER NOT NULL DEFAULT 0 CONSTRAINT "number must not be negative" CHECK (number >= 0),
    rule_case TEXT REFERENCES rule_cases (id),
    text TEXT,
    effect TEXT NOT NULL CONSTRAINT "effect must be valid JSON" CHECK (json_valid(effect)),
    PRIMARY KEY (secret_key, number)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER planet_secret_effects_next_number AFTER INSERT ON planet_secret_effects WHEN NEW.number = 0 BEGIN
    UPDATE planet_secret_effects SET number = (SELECT max(number) + 1 FROM planet_secret_effects WHERE secret_key = NEW.secret_key)
    WHERE rowid = NEW.rowid;
END;
-- +goose StatementEnd

CREATE TABLE atrocity_effects (
    atrocity_key TEXT NOT NULL REFERENCES atrocities (key) ON UPDATE CASCADE ON DELETE CASCADE,
    number INTEGER NOT NULL DEFAULT 0 CONSTRAINT "number must not be negative" CHECK (number >= 0),
    rule_case TEXT REFERENCES rule_cases (id),
    text TEXT,
    effect TEXT NOT NULL CONSTRAINT "effect must be valid JSON" CHECK (json_valid(effect)),
    PRIMARY KEY (atrocity_key, number)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER atrocity_effects_next_number AFTER INSERT ON atrocity_effects WHEN NEW.number = 0 BEGIN
    UPDATE atrocity_effects SET number = (SELECT max(number) + 1 FROM atrocity_effects WHERE atrocity_key = NEW.atrocity_key)
    WHERE rowid = NEW.rowid;
END;
-- +goose StatementEnd

CREATE TABLE scenario_effects (
    scenario_key TEXT NOT NULL REFERENCES scenarios (key) ON UPDATE CASCADE ON DELETE CASCADE,
    number INTEGER NOT NULL DEFAULT 0 CONSTRAINT "number must not be negative" CHECK (number >= 0),
    rule_case TEXT REFERENCES rule_cases (id),
    text TEXT,
    effect TEXT NOT NULL CONSTRAINT "effect must be valid JSON" CHECK (json_valid(effect)),
    PRIMARY KEY (scenario_key, number)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER scenario_effects_next_number AFTER INSERT ON scenario_effects WHEN NEW.number = 0 BEGIN
    UPDATE scenario_effects SET number = (SELECT max(number) + 1 FROM scenario_effects WHERE scenario_key = NEW.scenario_key)
    WHERE rowid = NEW.rowid;
END;
-- +goose StatementEnd
