-- The sqlite3 shell has foreign keys off, so these triggers do there what ON DELETE CASCADE and ON UPDATE CASCADE do elsewhere.

-- +goose Up
-- +goose StatementBegin
CREATE TRIGGER locations_cascade_delete AFTER DELETE ON locations BEGIN
    DELETE FROM star_system_paths WHERE star_a = OLD.id;
    DELETE FROM star_system_paths WHERE star_b = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER races_cascade_delete AFTER DELETE ON races BEGIN
    DELETE FROM irate_locals WHERE race_id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER creatures_cascade_delete AFTER DELETE ON creatures BEGIN
    DELETE FROM creature_effects WHERE creature_key = OLD.key;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER creatures_cascade_update AFTER UPDATE OF key ON creatures BEGIN
    UPDATE environs SET creature_key = NEW.key WHERE creature_key = OLD.key;
    UPDATE creature_effects SET creature_key = NEW.key WHERE creature_key = OLD.key;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER environs_cascade_delete AFTER DELETE ON environs BEGIN
    DELETE FROM environ_races WHERE environ_id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER cards_cascade_delete AFTER DELETE ON cards BEGIN
    DELETE FROM scenario_excluded_cards WHERE card_id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER unit_types_cascade_delete AFTER DELETE ON unit_types BEGIN
    DELETE FROM unit_abilities WHERE type_id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER character_cards_cascade_delete AFTER DELETE ON character_cards BEGIN
    DELETE FROM character_homes WHERE card_id = OLD.id;
    DELETE FROM character_abilities WHERE card_id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER possession_cards_cascade_delete AFTER DELETE ON possession_cards BEGIN
    DELETE FROM starship_cards WHERE id = OLD.id;
    DELETE FROM possession_abilities WHERE card_id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER missions_cascade_delete AFTER DELETE ON missions BEGIN
    DELETE FROM mission_requirements WHERE mission_key = OLD.key;
    DELETE FROM mission_effects WHERE mission_key = OLD.key;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER missions_cascade_update AFTER UPDATE OF key ON missions BEGIN
    UPDATE mission_requirements SET mission_key = NEW.key WHERE mission_key = OLD.key;
    UPDATE action_event_missions SET mission_key = NEW.key WHERE mission_key = OLD.key;
    UPDATE mission_effects SET mission_key = NEW.key WHERE mission_key = OLD.key;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER action_event_families_cascade_update AFTER UPDATE OF key ON action_event_families BEGIN
    UPDATE action_events SET family = NEW.key WHERE family = OLD.key;
    UPDATE action_event_blocks SET family = NEW.key WHERE family = OLD.key;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER action_events_cascade_delete AFTER DELETE ON action_events BEGIN
    DELETE FROM action_event_blocks WHERE event_key = OLD.key;
    DELETE FROM action_event_missions WHERE event_key = OLD.key;
    DELETE FROM action_event_effects WHERE event_key = OLD.key;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER action_events_cascade_update AFTER UPDATE OF key ON action_events BEGIN
    UPDATE action_event_blocks SET event_key = NEW.key WHERE event_key = OLD.key;
    UPDATE action_event_missions SET event_key = NEW.key WHERE event_key = OLD.key;
    UPDATE action_environs SET event_key = NEW.key WHERE event_key = OLD.key;
    UPDATE action_event_effects SET event_key = NEW.key WHERE event_key = OLD.key;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER action_cards_cascade_delete AFTER DELETE ON action_cards BEGIN
    DELETE FROM action_environs WHERE card_id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER galactic_event_cards_cascade_delete AFTER DELETE ON galactic_event_cards BEGIN
    DELETE FROM galactic_event_effects WHERE card_id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER planet_secrets_cascade_delete AFTER DELETE ON planet_secrets BEGIN
    DELETE FROM planet_secret_effects WHERE secret_key = OLD.key;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER planet_secrets_cascade_update AFTER UPDATE OF key ON planet_secrets BEGIN
    UPDATE planet_secret_effects SET secret_key = NEW.key WHERE secret_key = OLD.key;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER atrocities_cascade_delete AFTER DELETE ON atrocities BEGIN
    DELETE FROM atrocity_effects WHERE atrocity_key = OLD.key;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER atrocities_cascade_update AFTER UPDATE OF key ON atrocities BEGIN
    UPDATE atrocity_effects SET atrocity_key = NEW.key WHERE atrocity_key = OLD.key;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER detection_columns_cascade_delete AFTER DELETE ON detection_columns BEGIN
    DELETE FROM detection_results WHERE column_id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER detection_columns_cascade_update AFTER UPDATE OF id ON detection_columns BEGIN
    UPDATE detection_results SET column_id = NEW.id WHERE column_id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER military_combat_columns_cascade_delete AFTER DELETE ON military_combat_columns BEGIN
    DELETE FROM military_combat_results WHERE column_id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER military_combat_columns_cascade_update AFTER UPDATE OF id ON military_combat_columns BEGIN
    UPDATE military_combat_results SET column_id = NEW.id WHERE column_id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER character_combat_columns_cascade_delete AFTER DELETE ON character_combat_columns BEGIN
    DELETE FROM character_combat_results WHERE column_id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER character_combat_columns_cascade_update AFTER UPDATE OF id ON character_combat_columns BEGIN
    UPDATE character_combat_results SET column_id = NEW.id WHERE column_id = OLD.id;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER scenarios_cascade_delete AFTER DELETE ON scenarios BEGIN
    DELETE FROM scenario_planets WHERE scenario_key = OLD.key;
    DELETE FROM scenario_forces WHERE scenario_key = OLD.key;
    DELETE FROM scenario_excluded_cards WHERE scenario_key = OLD.key;
    DELETE FROM scenario_effects WHERE scenario_key = OLD.key;
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER scenarios_cascade_update AFTER UPDATE OF key ON scenarios BEGIN
    UPDATE scenario_planets SET scenario_key = NEW.key WHERE scenario_key = OLD.key;
    UPDATE scenario_forces SET scenario_key = NEW.key WHERE scenario_key = OLD.key;
    UPDATE scenario_excluded_cards SET scenario_key = NEW.key WHERE scenario_key = OLD.key;
    UPDATE scenario_effects SET scenario_key = NEW.key WHERE scenario_key = OLD.key;
END;
-- +goose StatementEnd
