package schema_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// breach is SQL that a named CHECK must refuse: an INSERT, or else the SET
// clause of an update to the table's first row.
type breach struct{ sql, constraint string }

func one(sql, constraint string) []breach { return []breach{{sql, constraint}} }

func each(columns string, f func(column string) []breach) []breach {
	var all []breach
	for _, column := range strings.Fields(columns) {
		all = append(all, f(column)...)
	}
	return all
}

func within(low, high int, columns string) []breach {
	return each(columns, func(c string) []breach {
		name := fmt.Sprintf("%s must be from %d to %d", c, low, high)
		return []breach{{fmt.Sprint(c, " = ", low-1), name}, {fmt.Sprint(c, " = ", high+1), name}}
	})
}

func flags(columns string) []breach {
	return each(columns, func(c string) []breach { return one(c+" = 2", c+" must be 0 or 1") })
}

func filled(columns string) []breach {
	return each(columns, func(c string) []breach { return one(c+" = ' '", c+" must not be blank") })
}

func oneOf(column, choices string) []breach {
	return one(column+" = 'neutral'", column+" must be "+choices)
}

func ordered(ranges string) []breach {
	return each(ranges, func(r string) []breach {
		return one(r+"_min = 5, "+r+"_max = 4", r+"_min must not be above "+r+"_max")
	})
}

var (
	named = filled("name")
	keyed = slices.Concat(within(1, 9999, "id"), named, []breach{
		{"key = 'two words'", "key must be lower-case letters, digits and _"},
		{"key = ''", "key must be lower-case letters, digits and _"},
	})
	sided    = oneOf("side", "rebel or imperial")
	numbered = one("number = -1", "number must not be negative")
	effect   = slices.Concat(numbered, one(`effect = '{"on": '`, "effect must be valid JSON"))
	ship     = slices.Concat(within(0, 99, "cannons shields maneuver"), within(1, 99, "passengers"))
	counted  = slices.Concat(named, sided, within(0, 999, "count"))
)

var breaches = map[string][][]breach{
	"rule_cases": {one("id = 'nine'", "id must be a Case number such as 9.31")},

	"provinces": {within(1, 99, "id"), named},
	"star_systems": {
		one("INSERT INTO star_systems VALUES (90, 'Far', 1, 0, 0)", "id must be from 10 to 89"),
		named, within(0, 9999, "x y"),
	},
	"drifts": {within(1, 2, "depth"), one("star_id = 55", "id must be star_id * 100 + depth")},
	"navigation_stars": {
		one("INSERT INTO navigation_stars VALUES (899, 0, 0)", "id must be from 900 to 999"), within(0, 9999, "x y"),
	},
	"star_system_paths": {
		one("star_a = 111", "star_a must be a star"), one("star_b = 111", "star_b must be a star"),
		one("star_b = star_a", "star_a must be lower than star_b"),
	},
	"planets": {
		named, flags("throne secret armageddon_rebel may_hide_base"),
		one("star_id = 12", "id must be star_id followed by a digit from 1 to 9"),
	},
	"races": {
		within(1, 9999, "id"), named, flags("star_faring"), one("star_faring = 0", "only a star-faring race has a home planet"),
	},
	"creatures": {
		keyed, oneOf("rating", "combat, intelligence, fixed_column or none"), oneOf("break_off", "allowed, after_round_1 or never"),
		within(0, 99, "combat"), within(1, 99, "endurance"), flags("firefight"), within(0, 9, "surprise"),
		within(-6, 6, "break_off_modifier"), within(1, 100, "max_rounds"),
	},
	"environs": {
		within(1, 99, "size"), within(0, 99, "resources coup_rating"), flags("starred"),
		one("planet_id = 112", "id must be planet_id followed by a digit from 3 to 9"),
	},
	"environ_races": {numbered},

	"cards":      {within(1, 9999, "id")},
	"unit_types": {within(1, 9999, "id"), oneOf("kind", "character, sovereign, military, ship, weapon, object, companion or camp")},
	"character_cards": {
		named, sided, flags("knight"), within(1, 99, "endurance"), one("title = NULL", "royalty needs a title"),
		within(0, 99, "combat intelligence leadership space_leadership diplomacy navigation"),
	},
	"possession_cards": {
		named, flags("repairable"), within(1, 6, "break_min break_max"), ordered("break"),
		one("INSERT INTO possession_cards (id, name, kind) VALUES (141, 'Hat', 'hat')", "kind must be ship, weapon, object or companion"),
		oneOf("wear", "never, single_use or may_break"),
		one("wear = 'may_break'", "break_min and break_max go with wear may_break, and only with it"),
		one("break_min = 1, break_max = 2", "break_min and break_max go with wear may_break, and only with it"),
	},
	"starship_cards": {ship},
	"starship_types": {counted, ship, flags("repairable")},
	"camp_types":     {counted},
	"sovereigns":     {named, within(0, 99, "combat leadership space_leadership"), within(1, 99, "endurance")},
	"military_units": {
		counted, within(0, 99, "environ_strength space_strength navigation"), within(1, 999, "cost"),
		flags("mobile elite atrocity suicide"),
	},

	"mission_cards": {one("letter = 's'", "letter must be one capital from A to Z")},
	"missions": {
		keyed, sided, oneOf("place", "environ, orbit or anywhere"), flags("bonus_only camp"),
		within(0, 99, "home_bonus royal_bonus"), filled("min_letters max_letters bonus_draws targets"),
	},
	"mission_requirements": {numbered, filled("condition refusal")},
	"action_events":        {keyed, oneOf("target", "random_group, mission_group, characters or environ")},
	"action_environs":      {oneOf("section", "urban, special or wild")},
	"galactic_event_cards": {named},
	"assignment_cards":     {one("province_b = province_a", "province_a and province_b must differ")},
	"planet_secrets":       {keyed},
	"atrocities":           {keyed, filled("places")},

	"detection_columns": {within(1, 99, "id"), ordered("evasion")},
	"detection_results": {
		within(1, 6, "die"), oneOf("result", "undetected, detected, detected_damaged or eliminated"), flags("fleet_attack"),
	},
	"military_combat_columns":  {within(1, 99, "id attacker defender"), flags("shift_only")},
	"military_combat_results":  {within(1, 6, "die"), within(0, 99, "attacker_loss defender_loss")},
	"character_combat_columns": {within(1, 99, "id"), within(0, 6, "break_off_active break_off_inactive"), ordered("differential")},
	"character_combat_results": {
		within(1, 6, "die"), within(0, 99, "attacker_wounds defender_wounds"), flags("attacker_capture defender_capture"),
	},
	"search_results":    {within(0, 6, "needs"), ordered("hiding search")},
	"squads":            {within(0, 99, "combat"), within(1, 99, "endurance"), ordered("strength")},
	"irate_locals":      {within(0, 99, "combat"), within(1, 99, "endurance"), flags("hand_to_hand")},
	"hyperjump_results": {within(0, 2, "drift"), oneOf("harm", "none, damaged or eliminated"), ordered("total")},
	"pdb_levels": {
		within(0, 2, "level"), within(0, 99, "up_cost cost maintenance"), within(1, 99, "defence"),
		within(0, 9, "detection_shift fire_odds rake_odds aid_shift"),
	},
	"taxation": {within(1, 999, "turn")},

	"scenarios": {
		keyed, oneOf("start", "start_rebellion or armageddon"), within(1, 999, "turns"), within(0, 9999, "minutes"),
		within(-9999, 9999, "victory_points"), filled("score"),
	},
	"scenario_planets": {flags("pdb_up")},
	"scenario_forces":  {numbered, filled("force"), within(1, 999, "count")},

	"character_abilities": {effect}, "possession_abilities": {effect}, "unit_abilities": {effect},
	"mission_effects": {effect}, "action_event_effects": {effect}, "galactic_event_effects": {effect},
	"creature_effects": {effect}, "planet_secret_effects": {effect}, "atrocity_effects": {effect},
	"scenario_effects": {effect},
}

func updateFirst(table, set string) string {
	return fmt.Sprintf("UPDATE %s SET %s WHERE rowid = (SELECT min(rowid) FROM %[1]s)", table, set)
}

func TestChecksRefuseBadRows(t *testing.T) {
	db := fullRules(t)
	for table, groups := range breaches {
		for _, b := range slices.Concat(groups...) {
			t.Run(table+"/"+b.sql, func(t *testing.T) {
				statement := b.sql
				if !strings.HasPrefix(statement, "INSERT") {
					statement = updateFirst(table, b.sql)
				}
				undone(t, db, func() { wantError(t, try(t, db, statement), "CHECK constraint failed: "+b.constraint) })
			})
		}
	}
}

const ourTables = `(SELECT name, sql FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('goose_db_version', 'sqlite_sequence'))`

func TestEveryCheckIsNamedAndTested(t *testing.T) {
	db, _ := newRules(t)
	check := regexp.MustCompile(`(?:CONSTRAINT "([^"]+)"\s+)?CHECK \(`)
	for _, table := range column(t, db, "SELECT name FROM "+ourTables) {
		definition := answer(t, db, "SELECT sql FROM "+ourTables+" WHERE name = '"+table+"'")
		if !strings.HasSuffix(definition, "STRICT") {
			t.Errorf("%s is not STRICT", table)
		}
		tested := slices.Concat(breaches[table]...)
		for _, match := range check.FindAllStringSubmatch(definition, -1) {
			if !slices.ContainsFunc(tested, func(b breach) bool { return b.constraint == match[1] }) {
				t.Errorf("%s: the check named %q has no entry in breaches", table, match[1])
			}
		}
	}
}

func TestEveryReferenceHasAForeignKey(t *testing.T) {
	db, _ := newRules(t)
	loose := answer(t, db, `
		SELECT t.name || '.' || c.name FROM `+ourTables+` t, pragma_table_info(t.name) c
		WHERE (c.name GLOB '*_id' OR c.name GLOB '*_key' OR c.name GLOB '*_case' OR c.name GLOB '*_loyalty'
			OR c.name IN ('side', 'allegiance', 'type', 'environ_type', 'family', 'royal_on'))
		AND c.name NOT IN (SELECT "from" FROM pragma_foreign_key_list(t.name))`)
	if loose != "" {
		t.Errorf("no foreign key on %s", loose)
	}
}

func TestForeignKeysRefuseDanglingRows(t *testing.T) {
	db := fullRules(t)
	run(t, db, "PRAGMA ignore_check_constraints = ON") // so that only the key can refuse
	// A trigger fixes each id, so there the parent is taken away instead.
	statements := column(t, db, `
		SELECT iif(k."from" = 'id' AND k.on_delete <> 'CASCADE',
			format('DELETE FROM %s WHERE id = (SELECT min(id) FROM %s)', k."table", t.name),
			format('UPDATE %s SET %s = 7777 WHERE rowid = (SELECT min(rowid) FROM %s)', t.name, k."from", t.name))
		FROM `+ourTables+` t, pragma_foreign_key_list(t.name) k`)
	if len(statements) == 0 {
		t.Fatal("found no foreign keys")
	}
	for _, statement := range statements {
		t.Run(statement, func(t *testing.T) {
			undone(t, db, func() { wantError(t, try(t, db, statement+"; COMMIT"), "FOREIGN KEY constraint failed") })
		})
	}
}

func TestUniqueKeysRefuseRepeats(t *testing.T) {
	db := fullRules(t)
	// Each statement gives every row the first row's key; a lone row is copied instead.
	statements := column(t, db, `
		SELECT format('UPDATE %s SET (%s) = (SELECT %s FROM %s ORDER BY rowid LIMIT 1); INSERT INTO %s SELECT * FROM %s',
			name, columns, columns, name, name, name)
		FROM (SELECT t.name, (SELECT group_concat(name) FROM pragma_index_info(i.name)) AS columns
			FROM `+ourTables+` t, pragma_index_list(t.name) i WHERE i."unique")`)
	statements = append(statements, "UPDATE planets SET name = 'ORLOG' WHERE id = 111")
	for _, statement := range statements {
		t.Run(statement, func(t *testing.T) {
			undone(t, db, func() { wantError(t, try(t, db, statement), "UNIQUE constraint failed") })
		})
	}
}
