package schema_test

import (
	"context"
	"errors"
	"os"
	"testing"
	"time"

	"github.com/freedom-galaxy/fitg/schema"
)

const endless = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) `

func TestEditsApplyInOrderToACopy(t *testing.T) {
	edited := stock(t,
		"\ufeffPRAGMA foreign_keys = ON;\r\nBEGIN;\r\nUPDATE character_cards SET combat = 4 WHERE id = 12;\r\nCOMMIT;\r\n-- done",
		"",
		"UPDATE character_cards SET combat = combat * 2 WHERE id = 12")
	same(t, byID(t, edited.PieceTypes, 12).Combat, 8)
	same(t, byID(t, stock(t).PieceTypes, 12).Combat, 2)
	same(t, byID(t, stock(t, "SELECT 1").PieceTypes, 12).Combat, 2)
}

func TestEditsMayReferToLaterRows(t *testing.T) {
	c := stock(t,
		"INSERT INTO environs (id, planet_id, type, size) VALUES (1143, 114, 'air', 2)",
		"INSERT INTO planets (id, star_id, name) VALUES (114, 11, 'New')")
	same(t, byID(t, c.Planets, 114).Orbit, 1141)
	same(t, byID(t, c.Environs, 1143), schema.Environ{ID: 1143, Planet: 114, Type: "air", Size: 2, Races: []int{}})
}

func TestBadEditsAreRefused(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	const rowsOnly = "may only insert, update and delete rows"
	for edit, want := range map[string]string{
		"UPDATE nothing_here SET x = 1":                                         "SQL edit 2: no such table",
		"UPDATE environs SET size = 0":                                          "size must be from 1 to 99",
		"UPDATE environs SET size = 'big'":                                      "environs.size",
		"UPDATE environs SET creature_key = 'yeti' WHERE id = 2223":             "environs, row 2223, column creature_key: 'yeti' is not in creatures",
		"INSERT INTO action_cards VALUES (800)":                                 "action_cards, row 800: a card needs urban, special and wild rows",
		"INSERT INTO possession_cards (id, name, kind) VALUES (800,'X','ship')": "possession_cards, row 800, column kind: a ship needs a row in starship_cards",
		"SELECT 1;\x00UPDATE environs SET size = 9":                             "has a NUL byte",
		"ATTACH 'other.db' AS other":                                            rowsOnly,
		"COMMIT; VACUUM INTO 'copy.db'":                                         "cannot VACUUM",
		"PRAGMA max_page_count = 1000000":                                       rowsOnly,
		"DROP TABLE planets":                                                    rowsOnly,
		"CREATE VIEW v AS SELECT 1":                                             rowsOnly,
		"ROLLBACK":                                                              rowsOnly,
		"UPDATE stages SET text = hex(zeroblob(1000000))":                       "too big",
		"UPDATE rule_cases SET text = hex(zeroblob(100000))":                    "the rules grew past 16 MiB",
	} {
		t.Run(edit, func(t *testing.T) {
			_, err := schema.Stock(t.Context(), "SELECT 1", edit)
			wantError(t, err, want)
		})
	}
	if files, err := os.ReadDir(folder); err != nil || len(files) > 0 {
		t.Errorf("the edits left %v (%v)", files, err)
	}
}

func TestEndlessEditIsStopped(t *testing.T) {
	t.Parallel()
	_, err := schema.Stock(t.Context(), endless+"SELECT count(*) FROM n")
	wantError(t, err, "stopped after 5s")
}

func TestEditObeysItsContext(t *testing.T) {
	stock(t) // so that the time below goes to the edit
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if _, err := schema.Stock(ctx, endless+"SELECT count(*) FROM n"); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the context's error", err)
	}
}
