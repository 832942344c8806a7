-- Clocks, standing orders and results on their way to the lobby. Times are in milliseconds since 1970.

-- +goose Up
CREATE TABLE terms (
    -- Only a game with a clock, an account or standing orders has a row.
    game_id TEXT NOT NULL PRIMARY KEY REFERENCES games (id),
    -- When the running clock runs out.
    deadline INTEGER,
    -- A standing order is about to answer the pending decision.
    ordered INTEGER NOT NULL CONSTRAINT "ordered must be 0 or 1" CHECK (ordered IN (0, 1)),
    -- JSON: the time control, the time left, any pause, the orders, and whether the game is rated.
    details TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX terms_by_deadline ON terms (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX terms_ordered ON terms (game_id) WHERE ordered;

CREATE TABLE outbox (
    -- Finished games whose results the lobby has not acknowledged.
    game_id TEXT NOT NULL PRIMARY KEY REFERENCES games (id)
) STRICT, WITHOUT ROWID;

CREATE TABLE heartbeat (
    -- The last moment at which the server was known to be up with a clock running.
    id INTEGER PRIMARY KEY CONSTRAINT "there is one heartbeat" CHECK (id = 1),
    at INTEGER NOT NULL
) STRICT;
INSERT INTO heartbeat VALUES (1, 0);
