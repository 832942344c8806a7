-- Matches, rooms, the pool and chat. A pace is JSON: {mode, seconds, increment, days}.

-- +goose Up
CREATE TABLE matches (
    game_id TEXT NOT NULL PRIMARY KEY,
    origin TEXT NOT NULL CHECK (origin IN ('room', 'challenge', 'quick', 'claim')),
    scenario TEXT NOT NULL,
    ruleset TEXT NOT NULL,
    pace TEXT NOT NULL,
    public INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    -- 0 until a host has confirmed the game. Till then the lobby keeps asking.
    opened INTEGER NOT NULL DEFAULT 0,
    started_at INTEGER NOT NULL,
    ended_at INTEGER,
    playing INTEGER GENERATED ALWAYS AS (ended_at IS NULL) VIRTUAL,
    winner TEXT CHECK (winner IN ('rebel', 'imperial', 'nobody')),
    reason TEXT,
    CONSTRAINT "a match has a winner exactly when it has ended" CHECK ((winner IS NULL) = (ended_at IS NULL))
) STRICT;
CREATE INDEX matches_unopened ON matches (started_at) WHERE NOT opened;
CREATE INDEX public_matches ON matches (started_at) WHERE public;
CREATE INDEX public_matches_by_state ON matches (playing, started_at) WHERE public;

CREATE TABLE entrants (
    game_id TEXT NOT NULL REFERENCES matches (game_id),
    side TEXT NOT NULL CHECK (side IN ('rebel', 'imperial')),
    account_id INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    rating_before INTEGER NOT NULL,
    rating_after INTEGER,
    -- How long a quick match took to find.
    waited_ms INTEGER,
    -- Copies of the match's, so that an index can list a player's games.
    started_at INTEGER NOT NULL,
    playing INTEGER NOT NULL,
    PRIMARY KEY (game_id, side),
    UNIQUE (account_id, game_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_start ON entrants (account_id, started_at);
CREATE INDEX entrants_by_state ON entrants (account_id, playing, started_at);

CREATE TABLE records (
    -- An account's part of the tallies.
    account_id INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    scenario TEXT NOT NULL,
    side TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (account_id, scenario, side)
) STRICT, WITHOUT ROWID;

CREATE TABLE tallies (
    -- Rated games, counted as they end.
    scenario TEXT NOT NULL,
    side TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (scenario, side)
) STRICT, WITHOUT ROWID;

CREATE TABLE rooms (
    id TEXT NOT NULL PRIMARY KEY,
    host_id INTEGER NOT NULL REFERENCES accounts (id),
    guest_id INTEGER REFERENCES accounts (id) CONSTRAINT "the guest is not the host" CHECK (guest_id <> host_id),
    title TEXT NOT NULL,
    scenario TEXT NOT NULL,
    side TEXT NOT NULL CHECK (side IN ('rebel', 'imperial', 'any')),
    pace TEXT NOT NULL,
    ruleset TEXT NOT NULL,
    public INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    locked INTEGER NOT NULL,
    host_ready INTEGER NOT NULL,
    guest_ready INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL,
    game_id TEXT UNIQUE REFERENCES matches (game_id),
    rematch_of TEXT UNIQUE REFERENCES matches (game_id)
) STRICT;
CREATE INDEX rooms_by_host ON rooms (host_id);
CREATE INDEX rooms_by_guest ON rooms (guest_id);
CREATE INDEX rooms_by_age ON rooms (game_id, created_at);
CREATE INDEX open_rooms ON rooms (game_id, guest_id, created_at) WHERE public AND NOT locked;

CREATE TABLE admissions (
    room_id TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    account_id INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    state TEXT NOT NULL CHECK (state IN ('invited', 'kicked')),
    PRIMARY KEY (room_id, account_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX admissions_by_account ON admissions (account_id);

CREATE TABLE seekers (
    account_id INTEGER PRIMARY KEY REFERENCES accounts (id),
    -- JSON: {scenarios, side, pace}.
    wishes TEXT NOT NULL,
    ruleset TEXT NOT NULL,
    quick INTEGER NOT NULL,
    since INTEGER NOT NULL
) STRICT;

CREATE TABLE challenges (
    id INTEGER PRIMARY KEY,
    from_id INTEGER REFERENCES accounts (id) ON DELETE SET NULL,
    to_id INTEGER REFERENCES accounts (id) ON DELETE SET NULL,
    scenario TEXT NOT NULL,
    -- The challenger's.
    side TEXT NOT NULL,
    pace TEXT NOT NULL,
    ruleset TEXT NOT NULL,
    distance INTEGER NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('pending', 'accepted', 'declined', 'withdrawn', 'expired')),
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    answered_at INTEGER,
    game_id TEXT REFERENCES matches (game_id)
) STRICT;
CREATE UNIQUE INDEX one_pending_challenge ON challenges (from_id) WHERE state = 'pending';
CREATE INDEX challenges_by_expiry ON challenges (expires_at) WHERE state = 'pending';
CREATE INDEX challenges_from ON challenges (from_id, state);
CREATE INDEX challenges_to ON challenges (to_id, state);

CREATE TABLE channels (
    id TEXT NOT NULL PRIMARY KEY,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    last_seq INTEGER NOT NULL DEFAULT 0,
    last_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO channels VALUES ('lobby', 'lobby', '', 0, 0);

CREATE TABLE members (
    channel_id TEXT NOT NULL REFERENCES channels (id) ON DELETE CASCADE,
    account_id INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    read_seq INTEGER NOT NULL,
    -- 0 once the channel has fallen off the end of the member's list, until someone speaks in it.
    listed INTEGER NOT NULL,
    PRIMARY KEY (channel_id, account_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_account ON members (account_id, listed);
CREATE INDEX unlisted_members ON members (channel_id, listed) WHERE listed = 0;

CREATE TABLE messages (
    channel_id TEXT NOT NULL REFERENCES channels (id) ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    author_id INTEGER NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    at INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (channel_id, seq)
) STRICT, WITHOUT ROWID;
CREATE INDEX messages_by_author ON messages (author_id, at);
