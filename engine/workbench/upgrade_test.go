package workbench

import (
	"bytes"
	"errors"
	"os"
	"testing"

	"github.com/freedom-galaxy/fitg/schema"
)

// olderFile is a rules.db from a release whose stock data differed by some SQL, with a designer's edits.
func olderFile(t *testing.T, older, edits string) string {
	return rulesFile(t, older+`; INSERT INTO stock_files SELECT '99_older.sql', max(schema_version), `+schema.Literal(older)+` FROM stock_files;`+edits)
}

func TestUpgradeFollowsUntouchedRowsAndListsClashes(t *testing.T) {
	t.Parallel()
	path := olderFile(t, `
		UPDATE character_cards SET combat = 9 WHERE id IN (1, 2, 3);
		DELETE FROM possessions WHERE id IN (41, 47);
		DELETE FROM action_environs WHERE card_id = 70 AND section = 'wild';
		INSERT INTO characters (id, name, side, endurance, homes) VALUES (200, 'Dropped', 'rebel', 1, 'Angoff'), (201, 'Kept', 'rebel', 1, 'Angoff')`, `
		UPDATE character_cards SET combat = 7 WHERE id = 2;
		UPDATE character_cards SET combat = 5 WHERE id = 3;
		UPDATE character_cards SET combat = 8 WHERE id = 4;
		INSERT INTO possessions (id, name, kind) VALUES (47, 'Lucky Coin', 'object');
		DELETE FROM action_deck WHERE id = 70;
		INSERT INTO scenario_pieces (scenario, force, piece) VALUES ('egrix', 'rebel_characters', 'Kept')`)
	o, err := Upgrade(t.Context(), path, false)
	must(t, err)
	rules, stock := load(t, path), load(t, "")
	for what, holds := range map[string]bool{
		"an untouched row follows":                 rules.Type(1).Combat == stock.Type(1).Combat,
		"a row that both changed stays":            rules.Type(2).Combat == 7,
		"a row that only the designer changed":     rules.Type(4).Combat == 8,
		"a new card arrives whole":                 len(rules.Type(41).Abilities) == len(stock.Type(41).Abilities),
		"a new card's abilities go to no other":    rules.Type(47).Name == "Lucky Coin" && len(rules.Type(47).Abilities) == 0,
		"a deleted card stays deleted":             rules.ActionCard(70) == nil,
		"a dropped card goes":                      rules.Type(200) == nil,
		"a dropped card that is used stays, whole": len(rules.Type(201).Homes) == 1,
	} {
		if !holds {
			t.Errorf("not so: %s", what)
		}
	}
	notes := ""
	for _, c := range o.Clashes {
		notes += c.Table + " " + c.Row + ": " + c.Note + "\n"
	}
	wantText(t, notes,
		"character_cards 2: the release changed Adam Starlight (character 2) [combat: 9 → 3], but you have your own version",
		"possession_cards 47: the release added Personal Body Shield", "possession_abilities 47 number 1", "action_environs 70 section wild",
		"character_cards 201: the release removed Kept (character 201), but your rules still use it")
	if len(o.Clashes) != 5 { // Card 3 was changed the same way by both.
		t.Errorf("the clashes are\n%s", notes)
	}

	d, err := schema.OpenDraft(t.Context(), path)
	must(t, err)
	defer d.Close()
	if kept, err := d.Clashes(t.Context()); err != nil || len(kept) != len(o.Clashes) {
		t.Errorf("the file lists %v, %v", kept, err)
	}
	if again, err := Upgrade(t.Context(), path, false); again != nil || err != nil {
		t.Errorf("a second upgrade gave %v, %v", again, err)
	}
}

func TestUpgradeThatWouldBreakTheRulesChangesNothing(t *testing.T) {
	t.Parallel()
	path := olderFile(t, `UPDATE character_cards SET name = 'Old Name' WHERE id = 1`,
		`INSERT INTO characters (name, side, endurance) VALUES ('Zina Adora', 'rebel', 1)`)
	before, _ := os.ReadFile(path)
	_, err := Upgrade(t.Context(), path, false)
	wantText(t, err, "does not fit", "UNIQUE constraint failed: character_cards.name")
	if after, _ := os.ReadFile(path); !bytes.Equal(after, before) {
		t.Error("the file changed")
	}
}

func TestADryRunReadsAnOlderStructureAndLeavesIt(t *testing.T) {
	t.Parallel()
	path := olderFile(t, `UPDATE character_cards SET combat = 9 WHERE id = 1`, "")
	db, err := schema.Open(t.Context(), path, schema.Options{})
	must(t, err)
	// Migration 11 made the cascade triggers.
	var drops string
	must(t, db.QueryRowContext(t.Context(), `SELECT group_concat('DROP TRIGGER ' || name, ';') FROM sqlite_schema WHERE name GLOB '*_cascade_*'`).Scan(&drops))
	_, err = db.ExecContext(t.Context(), drops+`; DELETE FROM goose_db_version WHERE version_id >= 11; UPDATE stock_files SET schema_version = 10`)
	must(t, errors.Join(err, db.Close()))
	before, _ := os.ReadFile(path)
	for _, dryRun := range []bool{true, false} {
		o, err := Upgrade(t.Context(), path, dryRun)
		must(t, err)
		wantText(t, listed(t, o.Changes), "combat: 9 → 1")
		if after, _ := os.ReadFile(path); bytes.Equal(after, before) != dryRun {
			t.Errorf("with dryRun %v, the file is not as it should be", dryRun)
		}
	}
}
