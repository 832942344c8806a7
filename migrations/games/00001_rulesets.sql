-- Pinned rulesets: immutable copies of the catalog, and the parts of them that positions refer to.

-- +goose Up
CREATE TABLE rulesets (
    id INTEGER PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE CONSTRAINT "hash must be a SHA-256 in hex" CHECK (length(hash) = 64),
    catalog TEXT NOT NULL
) STRICT;

CREATE TABLE current_ruleset (
    -- The last ruleset that compiled, which new games get while rules.db is broken.
    id INTEGER PRIMARY KEY CONSTRAINT "there is one current ruleset" CHECK (id = 1),
    ruleset_id INTEGER NOT NULL REFERENCES rulesets (id)
) STRICT;

CREATE TABLE ruleset_locations (
    ruleset_id INTEGER NOT NULL REFERENCES rulesets (id),
    id INTEGER NOT NULL,
    type TEXT NOT NULL,
    -- Environs only.
    size INTEGER,
    PRIMARY KEY (ruleset_id, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE ruleset_types (
    ruleset_id INTEGER NOT NULL REFERENCES rulesets (id),
    id INTEGER NOT NULL,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    mobile INTEGER NOT NULL,
    suicide INTEGER NOT NULL,
    PRIMARY KEY (ruleset_id, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE ruleset_statuses (
    ruleset_id INTEGER NOT NULL REFERENCES rulesets (id),
    id INTEGER NOT NULL,
    key TEXT NOT NULL,
    PRIMARY KEY (ruleset_id, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE ruleset_stages (
    ruleset_id INTEGER NOT NULL REFERENCES rulesets (id),
    key TEXT NOT NULL,
    PRIMARY KEY (ruleset_id, key)
) STRICT, WITHOUT ROWID;

-- +goose StatementBegin
CREATE TRIGGER rulesets_no_update BEFORE UPDATE ON rulesets
BEGIN SELECT RAISE(ABORT, 'a pinned ruleset never changes'); END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER rulesets_no_delete BEFORE DELETE ON rulesets
BEGIN SELECT RAISE(ABORT, 'a pinned ruleset never changes'); END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER ruleset_locations_no_update BEFORE UPDATE ON ruleset_locations
BEGIN SELECT RAISE(ABORT, 'a pinned ruleset never changes'); END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER ruleset_locations_no_delete BEFORE DELETE ON ruleset_locations
BEGIN SELECT RAISE(ABORT, 'a pinned ruleset never changes'); END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER ruleset_types_no_update BEFORE UPDATE ON ruleset_types
BEGIN SELECT RAISE(ABORT, 'a pinned ruleset never changes'); END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER ruleset_types_no_delete BEFORE DELETE ON ruleset_types
BEGIN SELECT RAISE(ABORT, 'a pinned ruleset never changes'); END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER ruleset_statuses_no_update BEFORE UPDATE ON ruleset_statuses
BEGIN SELECT RAISE(ABORT, 'a pinned ruleset never changes'); END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER ruleset_statuses_no_delete BEFORE DELETE ON ruleset_statuses
BEGIN SELECT RAISE(ABORT, 'a pinned ruleset never changes'); END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER ruleset_stages_no_update BEFORE UPDATE ON ruleset_stages
BEGIN SELECT RAISE(ABORT, 'a pinned ruleset never changes'); END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER ruleset_stages_no_delete BEFORE DELETE ON ruleset_stages
BEGIN SELECT RAISE(ABORT, 'a pinned ruleset never changes'); END;
-- +goose StatementEnd
