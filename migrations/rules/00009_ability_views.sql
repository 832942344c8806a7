-- Every effect in one view, by its owner's name.
-- Ids are cast to text: where a column mixes types, SQLite 3.40 gives a trigger's OLD and NEW different ones.

-- +goose Up
CREATE VIEW ability_owners (kind, key, name) AS
SELECT 'character', CAST(id AS TEXT), name FROM character_cards
UNION ALL SELECT 'possession', CAST(id AS TEXT), name FROM possession_cards
UNION ALL SELECT 'unit', CAST(id AS TEXT), name FROM piece_list WHERE id NOT IN (SELECT id FROM character_cards UNION SELECT id FROM possession_cards)
UNION ALL SELECT 'mission', key, name FROM missions
UNION ALL SELECT 'action_event', key, name FROM action_events
UNION ALL SELECT 'galactic_event', CAST(id AS TEXT), name FROM galactic_event_cards
UNION ALL SELECT 'creature', key, name FROM creatures
UNION ALL SELECT 'planet_secret', key, name FROM planet_secrets
UNION ALL SELECT 'atrocity', key, name FROM atrocities
UNION ALL SELECT 'scenario', key, name FROM scenarios;

CREATE VIEW abilities (kind, owner, owner_key, number, rule_case, text, effect) AS
-- To insert, give effect and owner, as a name or a key. kind is needed only when two owners answer to it.
SELECT 'character', o.name, CAST(o.id AS TEXT), number, a.rule_case, a.text, effect FROM character_abilities a JOIN character_cards o ON o.id = card_id
UNION ALL SELECT 'possession', o.name, CAST(o.id AS TEXT), number, a.rule_case, a.text, effect FROM possession_abilities a JOIN possession_cards o ON o.id = card_id
UNION ALL SELECT 'unit', o.name, CAST(o.id AS TEXT), number, a.rule_case, a.text, effect FROM unit_abilities a JOIN piece_list o ON o.id = type_id
UNION ALL SELECT 'mission', o.name, o.key, number, a.rule_case, a.text, effect FROM mission_effects a JOIN missions o ON o.key = mission_key
UNION ALL SELECT 'action_event', o.name, o.key, number, a.rule_case, a.text, effect FROM action_event_effects a JOIN action_events o ON o.key = event_key
UNION ALL SELECT 'galactic_event', o.name, CAST(o.id AS TEXT), number, a.rule_case, a.text, effect FROM galactic_event_effects a JOIN galactic_event_cards o ON o.id = card_id
UNION ALL SELECT 'creature', o.name, o.key, number, a.rule_case, a.text, effect FROM creature_effects a JOIN creatures o ON o.key = creature_key
UNION ALL SELECT 'planet_secret', o.name, o.key, number, a.rule_case, a.text, effect FROM planet_secret_effects a JOIN planet_secrets o ON o.key = secret_key
UNION ALL SELECT 'atrocity', o.name, o.key, number, a.rule_case, a.text, effect FROM atrocity_effects a JOIN atrocities o ON o.key = atrocity_key
UNION ALL SELECT 'scenario', o.name, o.key, number, a.rule_case, a.text, effect FROM scenario_effects a JOIN scenarios o ON o.key = scenario_key;

-- +goose StatementBegin
CREATE TRIGGER abilities_insert INSTEAD OF INSERT ON abilities BEGIN
    SELECT RAISE(ABORT, 'owner must be a name or a key in ability_owners')
    WHERE NOT EXISTS (SELECT 1 FROM ability_owners WHERE (name = NEW.owner COLLATE NOCASE OR key = NEW.owner) AND kind = coalesce(NEW.kind, kind));
    SELECT RAISE(ABORT, 'two owners have that name: give kind too')
    WHERE (SELECT count(*) FROM ability_owners WHERE (name = NEW.owner COLLATE NOCASE OR key = NEW.owner) AND kind = coalesce(NEW.kind, kind)) > 1;
    INSERT INTO character_abilities (card_id, number, rule_case, text, effect) SELECT key, coalesce(NEW.number, 0), NEW.rule_case, NEW.text, NEW.effect
    FROM ability_owners WHERE (name = NEW.owner COLLATE NOCASE OR key = NEW.owner) AND kind = coalesce(NEW.kind, kind) AND kind = 'character';
    INSERT INTO possession_abilities (card_id, number, rule_case, text, effect) SELECT key, coalesce(NEW.number, 0), NEW.rule_case, NEW.text, NEW.effect
    FROM ability_owners WHERE (name = NEW.owner COLLATE NOCASE OR key = NEW.owner) AND kind = coalesce(NEW.kind, kind) AND kind = 'possession';
    INSERT INTO unit_abilities (type_id, number, rule_case, text, effect) SELECT key, coalesce(NEW.number, 0), NEW.rule_case, NEW.text, NEW.effect
    FROM ability_owners WHERE (name = NEW.owner COLLATE NOCASE OR key = NEW.owner) AND kind = coalesce(NEW.kind, kind) AND kind = 'unit';
    INSERT INTO mission_effects (mission_key, number, rule_case, text, effect) SELECT key, coalesce(NEW.number, 0), NEW.rule_case, NEW.text, NEW.effect
    FROM ability_owners WHERE (name = NEW.owner COLLATE NOCASE OR key = NEW.owner) AND kind = coalesce(NEW.kind, kind) AND kind = 'mission';
    INSERT INTO action_event_effects (event_key, number, rule_case, text, effect) SELECT key, coalesce(NEW.number, 0), NEW.rule_case, NEW.text, NEW.effect
    FROM ability_owners WHERE (name = NEW.owner COLLATE NOCASE OR key = NEW.owner) AND kind = coalesce(NEW.kind, kind) AND kind = 'action_event';
    INSERT INTO galactic_event_effects (card_id, number, rule_case, text, effect) SELECT key, coalesce(NEW.number, 0), NEW.rule_case, NEW.text, NEW.effect
    FROM ability_owners WHERE (name = NEW.owner COLLATE NOCASE OR key = NEW.owner) AND kind = coalesce(NEW.kind, kind) AND kind = 'galactic_event';
    INSERT INTO creature_effects (creature_key, number, rule_case, text, effect) SELECT key, coalesce(NEW.number, 0), NEW.rule_case, NEW.text, NEW.effect
    FROM ability_owners WHERE (name = NEW.owner COLLATE NOCASE OR key = NEW.owner) AND kind = coalesce(NEW.kind, kind) AND kind = 'creature';
    INSERT INTO planet_secret_effects (secret_key, number, rule_case, text, effect) SELECT key, coalesce(NEW.number, 0), NEW.rule_case, NEW.text, NEW.effect
    FROM ability_owners WHERE (name = NEW.owner COLLATE NOCASE OR key = NEW.owner) AND kind = coalesce(NEW.kind, kind) AND kind = 'planet_secret';
    INSERT INTO atrocity_effects (atrocity_key, number, rule_case, text, effect) SELECT key, coalesce(NEW.number, 0), NEW.rule_case, NEW.text, NEW.effect
    FROM ability_owners WHERE (name = NEW.owner COLLATE NOCASE OR key = NEW.owner) AND kind = coalesce(NEW.kind, kind) AND kind = 'atrocity';
    INSERT INTO scenario_effects (scenario_key, number, rule_case, text, effect) SELECT key, coalesce(NEW.number, 0), NEW.rule_case, NEW.text, NEW.effect
    FROM ability_owners WHERE (name = NEW.owner COLLATE NOCASE OR key = NEW.owner) AND kind = coalesce(NEW.kind, kind) AND kind = 'scenario';
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER abilities_update INSTEAD OF UPDATE ON abilities BEGIN
    SELECT RAISE(ABORT, 'an ability cannot change its owner: add a new row and delete this one')
    WHERE (NEW.kind, NEW.owner, NEW.owner_key) IS NOT (OLD.kind, OLD.owner, OLD.owner_key);
    UPDATE character_abilities SET number = NEW.number, rule_case = NEW.rule_case, text = NEW.text, effect = NEW.effect
    WHERE OLD.kind = 'character' AND card_id = OLD.owner_key AND number = OLD.number;
    UPDATE possession_abilities SET number = NEW.number, rule_case = NEW.rule_case, text = NEW.text, effect = NEW.effect
    WHERE OLD.kind = 'possession' AND card_id = OLD.owner_key AND number = OLD.number;
    UPDATE unit_abilities SET number = NEW.number, rule_case = NEW.rule_case, text = NEW.text, effect = NEW.effect
    WHERE OLD.kind = 'unit' AND type_id = OLD.owner_key AND number = OLD.number;
    UPDATE mission_effects SET number = NEW.number, rule_case = NEW.rule_case, text = NEW.text, effect = NEW.effect
    WHERE OLD.kind = 'mission' AND mission_key = OLD.owner_key AND number = OLD.number;
    UPDATE action_event_effects SET number = NEW.number, rule_case = NEW.rule_case, text = NEW.text, effect = NEW.effect
    WHERE OLD.kind = 'action_event' AND event_key = OLD.owner_key AND number = OLD.number;
    UPDATE galactic_event_effects SET number = NEW.number, rule_case = NEW.rule_case, text = NEW.text, effect = NEW.effect
    WHERE OLD.kind = 'galactic_event' AND card_id = OLD.owner_key AND number = OLD.number;
    UPDATE creature_effects SET number = NEW.number, rule_case = NEW.rule_case, text = NEW.text, effect = NEW.effect
    WHERE OLD.kind = 'creature' AND creature_key = OLD.owner_key AND number = OLD.number;
    UPDATE planet_secret_effects SET number = NEW.number, rule_case = NEW.rule_case, text = NEW.text, effect = NEW.effect
    WHERE OLD.kind = 'planet_secret' AND secret_key = OLD.owner_key AND number = OLD.number;
    UPDATE atrocity_effects SET number = NEW.number, rule_case = NEW.rule_case, text = NEW.text, effect = NEW.effect
    WHERE OLD.kind = 'atrocity' AND atrocity_key = OLD.owner_key AND number = OLD.number;
    UPDATE scenario_effects SET number = NEW.number, rule_case = NEW.rule_case, text = NEW.text, effect = NEW.effect
    WHERE OLD.kind = 'scenario' AND scenario_key = OLD.owner_key AND number = OLD.number;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER abilities_delete INSTEAD OF DELETE ON abilities BEGIN
    DELETE FROM character_abilities WHERE OLD.kind = 'character' AND card_id = OLD.owner_key AND number = OLD.number;
    DELETE FROM possession_abilities WHERE OLD.kind = 'possession' AND card_id = OLD.owner_key AND number = OLD.number;
    DELETE FROM unit_abilities WHERE OLD.kind = 'unit' AND type_id = OLD.owner_key AND number = OLD.number;
    DELETE FROM mission_effects WHERE OLD.kind = 'mission' AND mission_key = OLD.owner_key AND number = OLD.number;
    DELETE FROM action_event_effects WHERE OLD.kind = 'action_event' AND event_key = OLD.owner_key AND number = OLD.number;
    DELETE FROM galactic_event_effects WHERE OLD.kind = 'galactic_event' AND card_id = OLD.owner_key AND number = OLD.number;
    DELETE FROM creature_effects WHERE OLD.kind = 'creature' AND creature_key = OLD.owner_key AND number = OLD.number;
    DELETE FROM planet_secret_effects WHERE OLD.kind = 'planet_secret' AND secret_key = OLD.owner_key AND number = OLD.number;
    DELETE FROM atrocity_effects WHERE OLD.kind = 'atrocity' AND atrocity_key = OLD.owner_key AND number = OLD.number;
    DELETE FROM scenario_effects WHERE OLD.kind = 'scenario' AND scenario_key = OLD.owner_key AND number = OLD.number;
END;
-- +goose StatementEnd
