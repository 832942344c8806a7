-- The second line behind the Database Manager: triggers that refuse impossible positions.
-- Status 1 is 'active'.

-- +goose Up
CREATE TABLE unchecked_places (
    -- Places whose military units have changed. The next log row checks and clears them,
    -- so the cost of a check does not grow with the size of the game.
    game_id TEXT NOT NULL,
    location_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, location_id)
) STRICT, WITHOUT ROWID;

-- +goose StatementBegin
CREATE TRIGGER units_added AFTER INSERT ON units
BEGIN
    SELECT CASE
        WHEN t.kind <> NEW.kind THEN RAISE(ABORT, 'a piece must be of the kind of its type')
        WHEN NEW.kind <> 'military' OR NEW.status <> 1 THEN NULL
        WHEN l.type IS NULL OR l.type IN ('star', 'planet')
            THEN RAISE(ABORT, 'a military unit must be in an environ, an orbit or a drift')
        WHEN l.type <> 'environ' AND NOT t.mobile AND NEW.holder_id IS NULL
            THEN RAISE(ABORT, 'a non-mobile unit in space needs a carrier')
    END
    FROM ruleset_types AS t
    LEFT JOIN ruleset_locations AS l ON l.ruleset_id = NEW.ruleset_id AND l.id = NEW.location_id
    WHERE t.ruleset_id = NEW.ruleset_id AND t.id = NEW.type_id;
    INSERT OR IGNORE INTO unchecked_places (game_id, location_id)
    SELECT NEW.game_id, NEW.location_id WHERE NEW.kind = 'military' AND NEW.status = 1;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER units_changed AFTER UPDATE OF type_id, kind, side, status, location_id, holder_id ON units
WHEN NEW.type_id <> OLD.type_id OR NEW.kind <> OLD.kind OR NEW.kind = 'military' AND (
    NEW.location_id IS NOT OLD.location_id OR NEW.status <> OLD.status
    OR NEW.holder_id IS NOT OLD.holder_id OR NEW.side <> OLD.side)
BEGIN
    SELECT CASE
        WHEN t.kind <> NEW.kind THEN RAISE(ABORT, 'a piece must be of the kind of its type')
        WHEN NEW.kind <> 'military' OR NEW.status <> 1 THEN NULL
        WHEN l.type IS NULL OR l.type IN ('star', 'planet')
            THEN RAISE(ABORT, 'a military unit must be in an environ, an orbit or a drift')
        WHEN l.type <> 'environ' AND NOT t.mobile AND NEW.holder_id IS NULL
            THEN RAISE(ABORT, 'a non-mobile unit in space needs a carrier')
    END
    FROM ruleset_types AS t
    LEFT JOIN ruleset_locations AS l ON l.ruleset_id = NEW.ruleset_id AND l.id = NEW.location_id
    WHERE t.ruleset_id = NEW.ruleset_id AND t.id = NEW.type_id;
    INSERT OR IGNORE INTO unchecked_places (game_id, location_id)
    SELECT NEW.game_id, NEW.location_id WHERE NEW.kind = 'military' AND NEW.status = 1;
    INSERT OR IGNORE INTO unchecked_places (game_id, location_id)
    SELECT OLD.game_id, l.id FROM ruleset_locations AS l
    WHERE OLD.kind = 'military' AND l.ruleset_id = OLD.ruleset_id AND l.id = OLD.location_id AND l.type <> 'environ';
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER actions_check_places AFTER INSERT ON actions
WHEN EXISTS (SELECT 1 FROM unchecked_places WHERE game_id = NEW.game_id)
BEGIN
    -- A place whose owner is choosing losses is spared, and a game can end at that very decision.
    SELECT CASE
        WHEN l.type = 'environ' AND l.size < (
            SELECT max(sum(u.side = 'rebel'), sum(u.side = 'imperial'))
            FROM units AS u CROSS JOIN ruleset_types AS t
            WHERE u.game_id = g.id AND u.location_id = l.id AND u.kind = 'military' AND u.status = 1
                AND t.ruleset_id = u.ruleset_id AND t.id = u.type_id AND NOT t.suicide)
        THEN RAISE(ABORT, 'an environ holds more of one side''s units than its size')
        WHEN l.type <> 'environ' AND EXISTS (
            SELECT 1 FROM units AS u
            WHERE u.game_id = g.id AND u.location_id = l.id AND u.kind = 'military' AND u.status = 1
                AND u.holder_id IS NOT NULL AND NOT EXISTS (
                    SELECT 1 FROM units AS carrier
                    WHERE carrier.game_id = g.id AND carrier.slot = u.holder_id % 1024
                        AND carrier.status = 1 AND carrier.location_id = l.id))
        THEN RAISE(ABORT, 'a carried unit must be in the same place as its carrier')
    END
    FROM games AS g CROSS JOIN unchecked_places AS p CROSS JOIN ruleset_locations AS l
    WHERE g.id = NEW.game_id AND g.winner IS NULL
        AND p.game_id = g.id AND p.location_id IS NOT g.crowded_id
        AND l.ruleset_id = g.ruleset_id AND l.id = p.location_id;
    DELETE FROM unchecked_places
    WHERE game_id = NEW.game_id
        AND location_id IS NOT (SELECT crowded_id FROM games WHERE id = NEW.game_id AND winner IS NULL);
END;
-- +goose StatementEnd
