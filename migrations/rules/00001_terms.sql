-- The vocabulary that other tables refer to, and the sequence of play.

-- +goose Up
CREATE TABLE stock_files (
    -- The stock data that this file began from, against which edits can be told apart.
    name TEXT PRIMARY KEY,
    schema_version INTEGER NOT NULL,
    sql TEXT NOT NULL
) STRICT;

CREATE TABLE upgrade_clashes (
    -- Rows that an upgrade left as the designer had them. Delete an entry once it is dealt with.
    table_name TEXT NOT NULL,
    row_name TEXT NOT NULL,
    note TEXT NOT NULL,
    PRIMARY KEY (table_name, row_name)
) STRICT;

CREATE TABLE levels (
    -- The three sizes of game. Each keeps the rules of those below it.
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;

CREATE TABLE allegiances (
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;

CREATE TABLE loyalties (
    -- The spaces of the political track (15.1).
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;

CREATE TABLE environ_types (
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;

CREATE TABLE location_types (
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;

CREATE TABLE card_types (
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;

CREATE TABLE rule_cases (
    -- Rulebook Cases, restated. Tags such as [R12] are rows of docs/rulings.md.
    id TEXT PRIMARY KEY CONSTRAINT "id must be a Case number such as 9.31" CHECK (id GLOB '[0-9]*.[0-9]*'),
    level TEXT NOT NULL DEFAULT 'star_system' REFERENCES levels (key),
    text TEXT NOT NULL
) STRICT;

CREATE TABLE statuses (
    -- The states that a piece can be in.
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL
) STRICT;

CREATE TABLE phases (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL
) STRICT;

CREATE TABLE stages (
    -- The steps of play. text is shown to a new player when the step first comes up.
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    phase_key TEXT NOT NULL REFERENCES phases (key),
    rule_case TEXT NOT NULL REFERENCES rule_cases (id),
    text TEXT NOT NULL
) STRICT;
