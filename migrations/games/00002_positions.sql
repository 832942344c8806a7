-- Games, their seats and their current positions.
-- Checks on rows that every action writes compare with OR: a longer IN list builds a table each time.

-- +goose Up
CREATE TABLE games (
    id TEXT NOT NULL PRIMARY KEY,
    ruleset_id INTEGER NOT NULL REFERENCES rulesets (id),
    scenario TEXT NOT NULL,
    public INTEGER NOT NULL CONSTRAINT "public must be 0 or 1" CHECK (public IN (0, 1)),
    seed BLOB NOT NULL CONSTRAINT "seed must be 32 bytes" CHECK (length(seed) = 32),
    -- Milliseconds since 1970.
    created_at INTEGER NOT NULL,
    turn INTEGER NOT NULL CONSTRAINT "turn must not be negative" CHECK (turn >= 0),
    half INTEGER NOT NULL CONSTRAINT "half must be from 0 to 2" CHECK (half BETWEEN 0 AND 2),
    phasing TEXT CONSTRAINT "phasing must be rebel or imperial" CHECK (phasing = 'rebel' OR phasing = 'imperial'),
    stage TEXT NOT NULL,
    waiting_for TEXT
        CONSTRAINT "waiting_for must be rebel or imperial" CHECK (waiting_for = 'rebel' OR waiting_for = 'imperial'),
    bot_turn INTEGER NOT NULL CONSTRAINT "bot_turn must be 0 or 1" CHECK (bot_turn IN (0, 1)),
    -- The overstacked environ whose owner is choosing losses (9.51).
    crowded_id INTEGER,
    winner TEXT CONSTRAINT "winner must be rebel, imperial or nobody"
        CHECK (winner = 'rebel' OR winner = 'imperial' OR winner = 'nobody'),
    -- JSON: the tracks, the missions' site, the fight in progress and the wording of the result.
    details TEXT NOT NULL,
    random BLOB NOT NULL,
    CONSTRAINT "a game has a winner exactly when it is over" CHECK ((winner IS NOT NULL) = (stage = 'game_over')),
    UNIQUE (id, ruleset_id),
    FOREIGN KEY (ruleset_id, stage) REFERENCES ruleset_stages (ruleset_id, key),
    FOREIGN KEY (ruleset_id, crowded_id) REFERENCES ruleset_locations (ruleset_id, id)
) STRICT;

CREATE INDEX games_waiting_for_bots ON games (id) WHERE bot_turn;

-- +goose StatementBegin
CREATE TRIGGER games_stay_pinned BEFORE UPDATE OF id, ruleset_id, scenario, seed ON games
BEGIN SELECT RAISE(ABORT, 'a game keeps its id, ruleset, scenario and seed'); END;
-- +goose StatementEnd

CREATE TABLE seats (
    game_id TEXT NOT NULL REFERENCES games (id),
    side TEXT NOT NULL CONSTRAINT "side must be rebel or imperial" CHECK (side IN ('rebel', 'imperial')),
    bot TEXT,
    token_hash BLOB CONSTRAINT "token_hash must be a SHA-256" CHECK (length(token_hash) = 32),
    invite_hash BLOB CONSTRAINT "invite_hash must be a SHA-256" CHECK (length(invite_hash) = 32),
    CONSTRAINT "a seat has one of a bot, a token and an invite"
        CHECK ((bot IS NOT NULL) + (token_hash IS NOT NULL) + (invite_hash IS NOT NULL) = 1),
    PRIMARY KEY (game_id, side)
) STRICT, WITHOUT ROWID;

CREATE TABLE units (
    -- Every piece: characters, sovereigns, military units, ships, possessions and camps.
    game_id TEXT NOT NULL,
    slot INTEGER NOT NULL,
    id INTEGER NOT NULL CONSTRAINT "id must end in the piece's slot" CHECK (id % 1024 = slot),
    ruleset_id INTEGER NOT NULL,
    location_id INTEGER,
    type_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    side TEXT NOT NULL CONSTRAINT "side must be rebel, imperial or neutral"
        CHECK (side = 'rebel' OR side = 'imperial' OR side = 'neutral'),
    status INTEGER NOT NULL,
    damage INTEGER NOT NULL CONSTRAINT "damage must be from 0 to 255" CHECK (damage BETWEEN 0 AND 255),
    -- An item's or ship's owner, a load's carrier, a prisoner's guard, or the ship that a character is aboard.
    holder_id INTEGER CONSTRAINT "a piece cannot hold itself" CHECK (holder_id <> id),
    party INTEGER NOT NULL,
    flags INTEGER NOT NULL,
    CONSTRAINT "an item has no location but its holder's"
        CHECK (location_id IS NULL OR kind <> 'weapon' AND kind <> 'object' AND kind <> 'companion'),
    PRIMARY KEY (game_id, slot),
    FOREIGN KEY (game_id, ruleset_id) REFERENCES games (id, ruleset_id),
    FOREIGN KEY (ruleset_id, type_id) REFERENCES ruleset_types (ruleset_id, id),
    FOREIGN KEY (ruleset_id, status) REFERENCES ruleset_statuses (ruleset_id, id),
    FOREIGN KEY (ruleset_id, location_id) REFERENCES ruleset_locations (ruleset_id, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE planets (
    game_id TEXT NOT NULL,
    id INTEGER NOT NULL,
    ruleset_id INTEGER NOT NULL,
    loyalty TEXT NOT NULL CONSTRAINT "loyalty must be a space of the track"
        CHECK (loyalty = 'patriotic' OR loyalty = 'loyal' OR loyalty = 'neutral' OR loyalty = 'dissent' OR loyalty = 'unrest'),
    state TEXT NOT NULL CONSTRAINT "state must be one of the four of 15.5"
        CHECK (state = 'imperial_control' OR state = 'rebellion' OR state = 'rebel_control' OR state = 'rebellion_stopped'),
    pdb_level INTEGER NOT NULL CONSTRAINT "pdb_level must be from 0 to 2" CHECK (pdb_level BETWEEN 0 AND 2),
    pdb_up INTEGER NOT NULL CONSTRAINT "pdb_up must be 0 or 1" CHECK (pdb_up IN (0, 1)),
    raised INTEGER NOT NULL,
    -- A bit for each environ with a Coup marker.
    coups INTEGER NOT NULL,
    secret INTEGER NOT NULL,
    revealed INTEGER NOT NULL,
    rebelled INTEGER NOT NULL,
    destroyed INTEGER NOT NULL,
    ruled_out INTEGER NOT NULL,
    PRIMARY KEY (game_id, id),
    FOREIGN KEY (game_id, ruleset_id) REFERENCES games (id, ruleset_id),
    FOREIGN KEY (ruleset_id, id) REFERENCES ruleset_locations (ruleset_id, id)
) STRICT, WITHOUT ROWID;

-- The tables below are lists, in order of position from 0.

CREATE TABLE piles (
    -- Cards that are not in a shuffled deck. A deck is the scenario's cards less these.
    game_id TEXT NOT NULL REFERENCES games (id),
    position INTEGER NOT NULL,
    -- 1 action cards drawn, 2 Galactic Events drawn, 3 the Strategic Assignment deck, 4 assignments drawn.
    pile INTEGER NOT NULL CONSTRAINT "pile must be from 1 to 4" CHECK (pile BETWEEN 1 AND 4),
    card_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE missions (
    game_id TEXT NOT NULL REFERENCES games (id),
    position INTEGER NOT NULL,
    type_id INTEGER NOT NULL,
    party INTEGER NOT NULL,
    -- 0 drawing, 1 succeeded, 2 failed, 3 aborted.
    progress INTEGER NOT NULL CONSTRAINT "progress must be from 0 to 3" CHECK (progress BETWEEN 0 AND 3),
    target_id INTEGER NOT NULL,
    letters INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    opening INTEGER NOT NULL,
    searched INTEGER NOT NULL,
    PRIMARY KEY (game_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE lasting_effects (
    game_id TEXT NOT NULL REFERENCES games (id),
    position INTEGER NOT NULL,
    bearer INTEGER NOT NULL,
    clause INTEGER NOT NULL,
    self_id INTEGER NOT NULL,
    piece_id INTEGER NOT NULL,
    party INTEGER NOT NULL,
    place_id INTEGER NOT NULL,
    until INTEGER NOT NULL,
    starts INTEGER NOT NULL,
    ends INTEGER NOT NULL,
    late INTEGER NOT NULL,
    PRIMARY KEY (game_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE counters (
    game_id TEXT NOT NULL REFERENCES games (id),
    position INTEGER NOT NULL,
    name INTEGER NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (game_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE frames (
    -- The suspended procedures. The last is the pending decision.
    game_id TEXT NOT NULL REFERENCES games (id),
    position INTEGER NOT NULL,
    kind TEXT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (game_id, position)
) STRICT, WITHOUT ROWID;
