-- The results of fitg sim --db. Each command adds one run, or two with --against.

-- +goose Up
CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    label TEXT NOT NULL,
    ruleset TEXT NOT NULL,
    changes TEXT NOT NULL, -- from the rules of the run that it is compared with, or else from the stock game
    against_id INTEGER REFERENCES runs (id),
    scenario TEXT NOT NULL,
    rebel_bot TEXT NOT NULL,
    imperial_bot TEXT NOT NULL,
    games INTEGER NOT NULL,
    rebel_wins INTEGER NOT NULL
) STRICT;

CREATE TABLE games (
    run_id INTEGER NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
    seed INTEGER NOT NULL,
    winner TEXT NOT NULL,
    rebel_points INTEGER NOT NULL,
    turns INTEGER NOT NULL,
    actions INTEGER NOT NULL,
    PRIMARY KEY (run_id, seed)
) STRICT, WITHOUT ROWID;

CREATE TABLE game_cards (
    -- One row for each card or mission that came up in a game. Only missions have successes.
    run_id INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    card INTEGER NOT NULL,
    uses INTEGER NOT NULL,
    successes INTEGER NOT NULL,
    PRIMARY KEY (run_id, seed, kind, name),
    FOREIGN KEY (run_id, seed) REFERENCES games (run_id, seed) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
