-- The log: one row for each change to a game, written last.

-- +goose Up
CREATE TABLE actions (
    game_id TEXT NOT NULL REFERENCES games (id),
    seq INTEGER NOT NULL,
    kind TEXT NOT NULL CONSTRAINT "kind must be create, join, act, adjudicate or amend"
        CHECK (kind = 'act' OR kind = 'create' OR kind = 'join' OR kind = 'adjudicate' OR kind = 'amend'),
    side TEXT CONSTRAINT "side must be rebel or imperial" CHECK (side = 'rebel' OR side = 'imperial'),
    -- Milliseconds since 1970.
    at INTEGER NOT NULL,
    -- How many updates each viewer has had, this row's included.
    spectator_seq INTEGER NOT NULL,
    rebel_seq INTEGER NOT NULL,
    imperial_seq INTEGER NOT NULL,
    -- How many actions can now be taken back, and the rows that take back this one.
    undo_depth INTEGER NOT NULL,
    action TEXT,
    undo TEXT,
    -- Each viewer's update as it was sent, or NULL if the change showed that viewer nothing.
    spectator_update TEXT,
    rebel_update TEXT,
    imperial_update TEXT,
    CONSTRAINT "an act needs a side and an action" CHECK (kind <> 'act' OR side IS NOT NULL AND action IS NOT NULL),
    UNIQUE (game_id, seq)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER actions_in_order BEFORE INSERT ON actions
WHEN NEW.seq IS NOT 1 + coalesce((SELECT max(seq) FROM actions WHERE game_id = NEW.game_id), 0)
BEGIN SELECT RAISE(ABORT, 'a log row must follow the last one of its game'); END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER actions_no_update BEFORE UPDATE ON actions
BEGIN SELECT RAISE(ABORT, 'the log is never rewritten'); END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER actions_no_delete BEFORE DELETE ON actions
-- A node of a cluster drops the whole of a game that has moved, beginning with its seats.
WHEN EXISTS (SELECT 1 FROM seats WHERE game_id = OLD.game_id)
BEGIN SELECT RAISE(ABORT, 'the log is never rewritten'); END;
-- +goose StatementEnd
