-- Lets the check of a place read only the units that are there. Status 1 is 'active'.

-- +goose Up
CREATE INDEX units_by_place ON units (game_id, location_id, holder_id) WHERE kind = 'military' AND status = 1;

DROP TRIGGER actions_check_places;

-- +goose StatementBegin
CREATE TRIGGER actions_check_places AFTER INSERT ON actions
WHEN EXISTS (SELECT 1 FROM unchecked_places WHERE game_id = NEW.game_id)
BEGIN
    -- A place whose owner is choosing losses is spared, and a game can end at that very decision.
    -- With no statistics, the planner would read all of a game's pieces rather than use the index.
    SELECT CASE
        -- The first count needs the index alone, and seldom leaves a doubt.
        WHEN l.type = 'environ' AND l.size < (
            SELECT count(*) FROM units AS u INDEXED BY units_by_place
            WHERE u.game_id = g.id AND u.location_id = l.id AND u.kind = 'military' AND u.status = 1
        ) AND l.size < (
            SELECT max(sum(u.side = 'rebel'), sum(u.side = 'imperial'))
            FROM units AS u INDEXED BY units_by_place CROSS JOIN ruleset_types AS t
            WHERE u.game_id = g.id AND u.location_id = l.id AND u.kind = 'military' AND u.status = 1
                AND t.ruleset_id = u.ruleset_id AND t.id = u.type_id AND NOT t.suicide)
        THEN RAISE(ABORT, 'an environ holds more of one side''s units than its size')
        WHEN l.type <> 'environ' AND EXISTS (
            SELECT 1 FROM units AS u INDEXED BY units_by_place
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
