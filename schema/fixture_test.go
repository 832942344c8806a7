package schema_test

import (
	"database/sql"
	"path/filepath"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/schema"
)

// additions is a designer's work: a row for every table of effects and scenarios.
const additions = `
INSERT INTO missions (id, key, card_id, name, text, rule_case, side, level, place, bonus_only, camp,
	home_bonus, royal_bonus, min_letters, max_letters, bonus_draws, targets)
VALUES (900, 'heist', 66, 'Heist', 'Rob {planet:111}.', '13.2', 'rebel', 'province', 'orbit', 1, 0, 2, 3, '4', '5', '6', 'pieces');
INSERT INTO mission_requirements (mission_key, rule_case, condition, refusal) VALUES ('heist', '13.1', 'true', 'never');
INSERT INTO action_events (id, key, name, family) VALUES (900, 'alarm', 'Alarm', 'detected');
INSERT INTO action_event_missions VALUES ('alarm', 'heist');
INSERT INTO atrocities VALUES (900, 'curfew', 'Curfew', 'Lights out.', '36.3', 'planet');
INSERT INTO scenarios VALUES (900, 'duel', 'Duel at {star:11}', 'Short.', '16.2', 'province', 'armageddon', 2, 10, 7, '16.17', 'Win.', 'Hold.', '1');
INSERT INTO scenario_planets VALUES ('duel', 112, 2, 1), ('duel', 111, 0, 0);
INSERT INTO scenario_forces (scenario_key, force, type_id, count) VALUES ('duel', 'reserve', 1302, 1), ('duel', 'garrison', 1303, 2), ('duel', 'garrison', 1301, 3);
INSERT INTO upgrade_clashes VALUES ('planets', '111', 'Both renamed it.');
INSERT INTO scenario_excluded_cards VALUES ('duel', 40), ('duel', 12);
INSERT INTO character_abilities (card_id, effect) VALUES (1, '{"of": "character"}');
INSERT INTO possession_abilities (card_id, effect) VALUES (41, '{"of": "possession"}');
INSERT INTO unit_abilities (type_id, effect) VALUES (1301, '{"of": "unit"}');
INSERT INTO mission_effects (mission_key, rule_case, text, effect) VALUES ('heist', '13.5', 'Ask {piece:12}.', '{ "of":  "mission" }');
INSERT INTO action_event_effects (event_key, effect) VALUES ('alarm', '{"of": "action event"}');
INSERT INTO galactic_event_effects (card_id, effect) VALUES (98, '{"of": "galactic event"}');
INSERT INTO creature_effects (creature_key, effect) VALUES ('alweg', '{"of": "creature"}');
INSERT INTO planet_secret_effects (secret_key, effect) VALUES ('casino_galactica', '{"of": "secret"}');
INSERT INTO atrocity_effects (atrocity_key, effect) VALUES ('curfew', '{"of": "atrocity"}');
INSERT INTO scenario_effects (scenario_key, effect) VALUES ('duel', '{"of": "scenario"}');
`

// newRules makes a stock rules.db in a temporary folder.
func newRules(t *testing.T) (db *sql.DB, path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "rules.db")
	db, err := schema.OpenRules(t.Context(), path)
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db, path
}

// fullRules is a rules.db in which no table is empty, on a single connection.
func fullRules(t *testing.T) *sql.DB {
	t.Helper()
	db, _ := newRules(t)
	db.SetMaxOpenConns(1)
	run(t, db, "BEGIN;"+additions+"COMMIT")
	return db
}

// undone runs f in a transaction that it then rolls back.
func undone(t *testing.T, db *sql.DB, f func()) {
	t.Helper()
	run(t, db, "BEGIN")
	defer run(t, db, "ROLLBACK")
	f()
}

func stock(t testing.TB, edits ...string) *schema.Catalog {
	t.Helper()
	c, err := schema.Stock(t.Context(), edits...)
	must(t, err)
	return c
}

func run(t *testing.T, db *sql.DB, statements string) {
	t.Helper()
	must(t, try(t, db, statements))
}

func try(t *testing.T, db *sql.DB, statements string) error {
	_, err := db.ExecContext(t.Context(), statements)
	return err
}

// column returns the one column of a query's rows.
func column(t *testing.T, db *sql.DB, query string) []string {
	t.Helper()
	rows, err := db.QueryContext(t.Context(), query)
	must(t, err)
	defer func() { must(t, rows.Close()) }()
	var values []string
	for rows.Next() {
		var v string
		must(t, rows.Scan(&v))
		values = append(values, v)
	}
	must(t, rows.Err())
	return values
}

func answer(t *testing.T, db *sql.DB, query string) string {
	t.Helper()
	return strings.Join(column(t, db, query), " ")
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one with %q", err, text)
	}
}
