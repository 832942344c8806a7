package schema_test

import (
	"database/sql"
	"fmt"
	"maps"
	"strings"
	"testing"
)

// firing is SQL that sets a trigger off. want is the refusal, or else the answer to query.
type firing struct{ sql, query, want string }

func firings() map[string]firing {
	const (
		notShip    = "only a possession of kind ship has a row in starship_cards"
		badLetters = "letters must be letters of mission_cards"
		hasCard    = "abilities of a card go in character_abilities or possession_abilities"
	)
	all := map[string]firing{
		"provinces_capital_inside_on_insert": {sql: "INSERT INTO provinces VALUES (6, 'Rim', 221)", want: "a capital must lie in its own province"},
		"provinces_capital_inside_on_update": {sql: "UPDATE provinces SET capital_id = 221 WHERE id = 1", want: "a capital must lie in its own province"},
		"cards_id_free":                      {sql: "INSERT OR REPLACE INTO action_cards VALUES (98)", want: "that id belongs to another card"},
		"unit_types_id_free":                 {sql: "INSERT INTO camp_types VALUES (12, 'Hut', 'rebel', 0)", want: "that id belongs to another type of piece"},
		"possession_cards_stay_ship":         {sql: "UPDATE possession_cards SET kind = 'object' WHERE id = 33", want: notShip},
		"possession_cards_copy_kind": {
			"UPDATE possession_cards SET kind = 'object' WHERE id = 41", "SELECT kind FROM unit_types WHERE id = 41", "object",
		},
		"starship_cards_is_ship_on_insert":        {sql: "INSERT INTO starship_cards (id, passengers) VALUES (41, 1)", want: notShip},
		"starship_cards_is_ship_on_update":        {sql: "UPDATE starship_cards SET id = 41 WHERE id = 33", want: notShip},
		"action_environs_known_letters_on_insert": {sql: "REPLACE INTO action_environs VALUES (68, 'wild', 'shelter', 'RZ')", want: badLetters},
		"action_environs_known_letters_on_update": {sql: "UPDATE action_environs SET letters = 'R;H'", want: badLetters},
		"unit_abilities_no_card_on_insert":        {sql: "INSERT INTO unit_abilities (type_id, effect) VALUES (12, '{}')", want: hasCard},
		"unit_abilities_no_card_on_update":        {sql: "UPDATE unit_abilities SET type_id = 33", want: hasCard},
	}
	addRegisters(all)
	addNumbering(all)
	addCascades(all)
	maps.Copy(all, viewFirings())
	all["scenario_forces_next_number"] = firing{
		"INSERT INTO scenario_forces (scenario_key, force, type_id) VALUES ('duel', 'garrison', 1302)",
		"SELECT max(number) FROM scenario_forces WHERE scenario_key = 'duel'", "3",
	}
	return all
}

// addRegisters covers the tables whose rows are mirrored in locations, drifts, cards and unit_types.
func addRegisters(all map[string]firing) {
	for _, r := range []struct {
		table   string
		id      int
		row     string
		mirrors string
	}{
		{"star_systems", 61, "VALUES (61, 'Far', 1, 0, 0)", "star_system drift drift_2 depth_1 depth_2"},
		{"navigation_stars", 921, "VALUES (921, 0, 0)", "navigation_star"},
		{"planets", 114, "(id, star_id, name) VALUES (114, 11, 'New')", "planet orbit interception"},
		{"environs", 1114, "(id, planet_id, type, size) VALUES (1114, 111, 'air', 2)", "environ"},
		{"character_cards", 800, "(id, name, side, endurance) VALUES (800, 'New', 'rebel', 3)", "character character"},
		{"possession_cards", 800, "(id, name, kind) VALUES (800, 'New', 'weapon')", "possession weapon"},
		{"starship_types", 800, "(id, name, side, passengers) VALUES (800, 'New', 'imperial', 3)", "ship"},
		{"camp_types", 800, "(id, name, side) VALUES (800, 'New', 'rebel')", "camp"},
		{"sovereigns", 800, "(id, name, environ_id, allegiance, endurance) VALUES (800, 'New', 1113, 'neutral', 3)", "sovereign"},
		{"military_units", 800, "(id, name, side, cost) VALUES (800, 'New', 'rebel', 3)", "military"},
		{"mission_cards", 800, "VALUES (800, 'Z')", "mission"},
		{"action_cards", 800, "VALUES (800)", "action"},
		{"galactic_event_cards", 800, "(id, name) VALUES (800, 'New')", "galactic_event"},
		{"assignment_cards", 800, "VALUES (800, 2, 4)", "assignment"},
	} {
		insert := fmt.Sprintf("INSERT INTO %s %s;", r.table, r.row)
		mirrors := fmt.Sprintf(`
			SELECT type FROM locations WHERE %d IN (id, parent_id)
			UNION ALL SELECT 'depth_' || depth FROM drifts WHERE star_id = %[1]d
			UNION ALL SELECT type FROM cards WHERE id = %[1]d AND id > 140
			UNION ALL SELECT kind FROM unit_types WHERE id = %[1]d`, r.id)
		all[r.table+"_register"] = firing{insert, mirrors, r.mirrors}
		all[r.table+"_unregister"] = firing{insert + fmt.Sprintf("DELETE FROM %s WHERE id = %d", r.table, r.id), mirrors, ""}
		all[r.table+"_keep_id"] = firing{sql: updateFirst(r.table, "id = 7777"), want: "id cannot change"}
	}
}

func addNumbering(all map[string]firing) {
	for table, row := range map[string]string{
		"environ_races":          "(environ_id, race_id) VALUES (1113, 2)",
		"mission_requirements":   "(mission_key, condition, refusal) VALUES ('heist', 'false', 'no')",
		"character_abilities":    "(card_id, effect) VALUES (1, '{}')",
		"possession_abilities":   "(card_id, effect) VALUES (41, '{}')",
		"unit_abilities":         "(type_id, effect) VALUES (1301, '{}')",
		"mission_effects":        "(mission_key, effect) VALUES ('heist', '{}')",
		"action_event_effects":   "(event_key, effect) VALUES ('alarm', '{}')",
		"galactic_event_effects": "(card_id, effect) VALUES (98, '{}')",
		"creature_effects":       "(creature_key, effect) VALUES ('alweg', '{}')",
		"planet_secret_effects":  "(secret_key, effect) VALUES ('casino_galactica', '{}')",
		"atrocity_effects":       "(atrocity_key, effect) VALUES ('curfew', '{}')",
		"scenario_effects":       "(scenario_key, effect) VALUES ('duel', '{}')",
	} {
		owner, _, _ := strings.Cut(row[1:], ",")
		aheadOfSiblings := fmt.Sprintf(`
			SELECT number - (SELECT max(number) FROM %s WHERE %s = new.%[2]s AND rowid < new.rowid)
			FROM %[1]s new ORDER BY rowid DESC LIMIT 1`, table, owner)
		all[table+"_next_number"] = firing{"INSERT INTO " + table + " " + row, aheadOfSiblings, "1"}
	}
}

// addCascades covers the parents whose children must follow them with foreign keys off.
func addCascades(all map[string]firing) {
	const dangling = `SELECT DISTINCT c."table" FROM pragma_foreign_key_check c JOIN pragma_foreign_key_list(c."table") k ON k.id = c.fkid
		WHERE k.%s = 'CASCADE'`
	for _, parent := range strings.Fields(`locations races creatures environs cards unit_types character_cards possession_cards missions
		action_events action_cards galactic_event_cards planet_secrets atrocities scenarios
		detection_columns military_combat_columns character_combat_columns`) {
		all[parent+"_cascade_delete"] = firing{"PRAGMA defer_foreign_keys = ON; DELETE FROM " + parent, fmt.Sprintf(dangling, "on_delete"), ""}
	}
	for change, parents := range map[string]string{
		"key = key || '_2'": "creatures missions action_event_families action_events planet_secrets atrocities scenarios",
		"id = id + 50":      "detection_columns military_combat_columns character_combat_columns",
	} {
		for _, parent := range strings.Fields(parents) {
			all[parent+"_cascade_update"] = firing{"UPDATE " + parent + " SET " + change, fmt.Sprintf(dangling, "on_update"), ""}
		}
	}
}

func (f firing) outcome(t *testing.T, db *sql.DB) (got string, wanted bool) {
	t.Helper()
	if err := try(t, db, f.sql); err != nil {
		return err.Error(), f.query == "" && strings.Contains(err.Error(), f.want)
	}
	if f.query == "" {
		return "accepted", false
	}
	got = answer(t, db, f.query)
	return got, got == f.want
}

func TestTriggers(t *testing.T) {
	db := fullRules(t)
	for _, foreignKeys := range []string{"ON", "OFF"} { // the shell has them off
		run(t, db, "PRAGMA foreign_keys = "+foreignKeys)
		for trigger, f := range firings() {
			t.Run(trigger+"/foreign keys "+foreignKeys, func(t *testing.T) {
				undone(t, db, func() {
					if got, wanted := f.outcome(t, db); !wanted {
						t.Errorf("got %q, want %q", got, f.want)
					}
				})
			})
		}
	}
}

func TestEveryTriggerIsTested(t *testing.T) {
	db := fullRules(t)
	run(t, db, "PRAGMA foreign_keys = OFF")
	all := firings()
	for _, trigger := range column(t, db, "SELECT name FROM sqlite_schema WHERE type = 'trigger'") {
		f, ok := all[trigger]
		if !ok {
			t.Errorf("%s has no entry in firings", trigger)
			continue
		}
		undone(t, db, func() {
			run(t, db, "DROP TRIGGER "+trigger)
			if _, wanted := f.outcome(t, db); wanted {
				t.Errorf("the entry for %s passes without the trigger", trigger)
			}
		})
	}
}
