-- Accounts and what hangs on them. Times are in milliseconds since 1970.

-- +goose Up
CREATE TABLE site (
    id INTEGER PRIMARY KEY CONSTRAINT "there is one site" CHECK (id = 1),
    registration_open INTEGER NOT NULL,
    announcement TEXT NOT NULL,
    -- In a cluster, the place in its log of the last commands applied.
    log_seq INTEGER NOT NULL
) STRICT;
INSERT INTO site VALUES (1, 1, '', 0);

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    -- The name as PRECIS compares it.
    folded TEXT NOT NULL UNIQUE,
    -- An Argon2id hash in PHC form.
    password TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    provisional INTEGER GENERATED ALWAYS AS (deviation > 110) VIRTUAL,
    rated_games INTEGER NOT NULL DEFAULT 0,
    rated_at INTEGER NOT NULL DEFAULT 0,
    banned_until INTEGER NOT NULL DEFAULT 0,
    ban_reason TEXT NOT NULL DEFAULT '',
    muted_until INTEGER NOT NULL DEFAULT 0,
    mute_reason TEXT NOT NULL DEFAULT '',
    -- JSON: {url, format}.
    webhook TEXT
) STRICT;
CREATE INDEX accounts_by_rating ON accounts (rating DESC) WHERE rated_games > 0;
CREATE INDEX established_by_rating ON accounts (rating DESC) WHERE NOT provisional;

-- What anyone may know of an account, as columns and as JSON.
CREATE VIEW players AS
SELECT *, json_object('name', name, 'rating', shown_rating, 'rated_games', rated_games,
    'provisional', json(iif(provisional, 'true', 'false'))) AS card
FROM (SELECT *, CAST(round(rating) AS INTEGER) AS shown_rating FROM accounts);

CREATE TABLE sessions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token_hash TEXT NOT NULL UNIQUE,
    account_id INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX sessions_by_account ON sessions (account_id);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

CREATE TABLE settings (
    account_id INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    public INTEGER NOT NULL,
    PRIMARY KEY (account_id, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE relations (
    -- A friendship is a row each way.
    account_id INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    other_id INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    state TEXT NOT NULL CHECK (state IN ('asked', 'friend', 'blocked')),
    CONSTRAINT "a relation is with someone else" CHECK (account_id <> other_id),
    PRIMARY KEY (account_id, other_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX relations_by_other ON relations (other_id, state);
