package workbench

import (
	"bytes"
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// awkward is a designer's work with every kind of text that an export could garble.
const awkward = `
	INSERT INTO characters (name, side, endurance, title, effects) VALUES
		('=HYPERLINK("x")', 'rebel', 3, '', '{"on": "while", "do": [{"modify": "hiding", "add": 1}]}'),
		('''Tis Zoë; "the, Bold"', 'imperial', 2, ' @home ', NULL),
		('''+1', 'rebel', 2, 'a' || char(13, 10) || '-b', NULL);
	DELETE FROM action_deck WHERE id = 70;
	INSERT INTO scenario_pieces (scenario, force, piece) VALUES ('egrix', 'imperial_units', 'Line')`

func TestSQLGoesOutAndComesBack(t *testing.T) {
	t.Parallel()
	from, dir := rulesFile(t, awkward), t.TempDir()
	text, err := ExportSQL(t.Context(), from)
	must(t, err)
	// As git checks it out on Windows, into a file with edits of its own.
	into := rulesFile(t, `INSERT INTO characters (name, side, endurance) VALUES ('Other', 'rebel', 1)`)
	_, err = Import{Sources: []string{write(t, dir, "rules.sql", "\ufeff"+strings.ReplaceAll(string(text), "\n", "\r\n"))}}.Into(t.Context(), into)
	must(t, err)
	again, err := ExportSQL(t.Context(), into)
	if must(t, err); !bytes.Equal(again, text) || load(t, into).Hash != load(t, from).Hash {
		t.Error("the rules changed on the way")
	}

	cut, _, _ := bytes.Cut(text, []byte("INSERT INTO scenario_effects"))
	_, err = Import{Sources: []string{write(t, dir, "cut.sql", string(cut))}}.Into(t.Context(), into)
	wantText(t, err, "BEGIN but no COMMIT")
}

func TestCSVGoesOutAndComesBackWithNoFormula(t *testing.T) {
	t.Parallel()
	from, dir := rulesFile(t, awkward+`; UPDATE character_cards SET title = NULL WHERE id > 140`), t.TempDir()
	sheets, err := ExportCSV(t.Context(), from)
	must(t, err)
	for name, text := range sheets {
		write(t, dir, name, string(text))
		records, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
		must(t, err)
		for _, cell := range slices.Concat(records...) {
			if cell = strings.TrimSpace(cell); cell != "" && strings.ContainsAny(cell[:1], "=+-@") && !wholeNumber.MatchString(cell) {
				t.Errorf("%s: a spreadsheet would run %q", name, cell)
			}
		}
	}
	into := filepath.Join(t.TempDir(), "new", "rules.db")
	_, err = Import{Sources: []string{dir}}.Into(t.Context(), into)
	if must(t, err); load(t, into).Hash != load(t, from).Hash {
		changes, _ := Diff(t.Context(), from, into)
		t.Errorf("the rules changed on the way:\n%s", listed(t, changes))
	}
}

func TestSheetsAsSpreadsheetsSaveThem(t *testing.T) {
	tables, err := readTables(t.Context(), "")
	must(t, err)
	const clean = "id,key,name,side,rule_case,camp,text\n1,diplomacy,Zoë,rebel,11.0,1,\"+1, or\nmore\"\n2,coup,Coup,,13.6,0,\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.NewReplacer(", ", ", ", ",", "\t").Replace(clean))
	read := func(text string) (string, error) {
		decoded, err := readText(write(t, t.TempDir(), "missions.csv", text), MaxImportBytes)
		if err != nil {
			return "", err
		}
		sheet, _, err := readSheet(tables.Named("missions"), decoded)
		if err != nil {
			return "", err
		}
		var cells []string
		for _, row := range sheet.Rows {
			for _, column := range strings.Fields("id key name side rule_case camp text card_id") {
				cells = append(cells, cellOf(row[sheet.Index(column)]))
			}
		}
		return strings.Join(cells, "|"), nil
	}
	const want = "1|diplomacy|Zoë|rebel|'11.0|1|'+1, or\nmore|54|2|coup|Coup||'13.6|0||63"
	for name, text := range map[string]string{
		"clean":         clean,
		"BOM and CRLF":  "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16 tabs":   utf16,
		"title and gap": "My \"best\" missions,,\n,,,\n" + strings.Replace(clean, "\n2,", "\n,,,,,,\n\n2,", 1) + ",,,,,,\n",
		"German Excel":  "sep=;\nID;Key;Name;Side;Rule Case;Camp;Text;\n1,0;Diplomacy;Zoë ;REBEL;11;TRUE;\"'+1, or\nmore\";\n2;coup;Coup;;13,6;FALSE;;\n",
	} {
		if got, err := read(text); err != nil || got != want {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	for text, cause := range map[string]string{
		strings.Replace(clean, "ë", "\xeb", 1):      "not UTF-8",
		strings.Replace(clean, "camp", "cammp", 1):  `no column "cammp"; did you mean "camp"?`,
		strings.Replace(clean, "\n2,", "\n1,", 1):   "line 4: row 1 is on line 2 too",
		strings.Replace(clean, ",0,", ",1.5,", 1):   `line 4: camp is "1.5", where a whole number is needed`,
		strings.Replace(clean, ",0,\n", "\n", 1):    "line 4: it ends before the column camp",
		strings.Replace(clean, ",0,\n", ",0,,x", 1): `line 4: "x" stands under no heading`,
		strings.Replace(clean, "Coup,", ",", 1):     "line 4: name must not be empty",
		strings.Replace(clean, "id,key", ",key", 1): "it needs the column id",
		"1,diplomacy\n": "no row near the top names the columns",
		"\n\n":          "is empty",
	} {
		_, err := read(text)
		wantText(t, err, cause)
	}
}

func TestImportIsAllOrNothing(t *testing.T) {
	t.Parallel()
	path, dir := rulesFile(t, ""), t.TempDir()
	before, err := os.ReadFile(path)
	must(t, err)
	good := write(t, dir, "Book1 - PDB levels.csv", "level,Remarks,defence\n0,,1\n1,,2\n2,try it,99\n")
	for cause, im := range map[string]Import{
		"squads, row 1: CHECK constraint failed: combat must be from 0 to 99": {
			Sources: []string{good, write(t, dir, "squads.csv", "strength_min,strength_max,combat\n1,999,100\n")}, Delete: true,
		},
		"it lacks 5 of the rows in squads, starting with row 2; add --delete": {Sources: []string{good, filepath.Join(dir, "squads.csv")}},
		"character_cards, row 12: CHECK constraint failed": {
			Sources: []string{write(t, dir, "a.sql", "UPDATE scenarios SET turns = 3; UPDATE character_cards SET combat = 100 WHERE id = 12")},
		},
		"may only insert, update and delete": {Sources: []string{write(t, dir, "b.sql", "UPDATE scenarios SET turns = 3; DROP TABLE squads")}},
		"c.sql, line 5: no such column: turn": {Sources: []string{write(t, dir, "c.sql",
			"-- It's long; too long.\nUPDATE scenarios SET text = 'a;\n--b' /* ; */;\n\nUPDATE scenarios\nSET turn = 3 -- last")}},
		"plain spaces and straight quotes": {Sources: []string{write(t, dir, "d.sql", "UPDATE scenarios SET name = ‘Egrix’")}},
		"not both at once":                 {Sources: []string{good, filepath.Join(dir, "a.sql")}},
		`did you mean "squads"?`:           {Sources: []string{write(t, dir, "sqads.csv", "x")}},
		"save a workbook as CSV":           {Sources: []string{write(t, dir, "squads.xlsx", "x")}},
	} {
		_, err := im.Into(t.Context(), path)
		wantText(t, err, cause)
	}
	o, err := Import{Sources: []string{good}, DryRun: true}.Into(t.Context(), path)
	must(t, err)
	wantText(t, listed(t, o.Changes), "defence base level 2", "→ 99")
	wantText(t, o.Warnings, `pdb_levels: there is no column "Remarks", so that of`)
	if after, _ := os.ReadFile(path); !bytes.Equal(after, before) {
		t.Fatal("the file changed")
	}
	_, err = Import{Sources: []string{good}}.Into(t.Context(), path)
	if must(t, err); load(t, path).Charts.PDB[2].Defence != 99 {
		t.Error("the sheet was not imported")
	}
}

func TestANoBreakSpaceAloneIsNoEdit(t *testing.T) {
	tables, err := readTables(t.Context(), "")
	must(t, err)
	sheet, _, err := readSheet(tables.Named("character_cards"), "id,name\n1,Zina\u00a0Adora")
	if must(t, err); sheet.Rows[0][sheet.Index("name")] != "Zina Adora" {
		t.Errorf("got %q", sheet.Rows[0])
	}
}
