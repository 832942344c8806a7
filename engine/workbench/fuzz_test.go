package workbench

import (
	"reflect"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/schema"
)

// FuzzSheet holds that a sheet is refused, or else gives rows that an export and a second import leave alone.
func FuzzSheet(f *testing.F) {
	tables, err := readTables(f.Context(), "")
	must(f, err)
	for i, t := range tables {
		text, err := sheetOf(t.With(t.Rows[:min(len(t.Rows), 2)]))
		must(f, err)
		f.Add(uint8(i), text)
		f.Add(uint8(i), []byte("A title\r\n\r\n"+strings.ToUpper(strings.ReplaceAll(string(text[3:]), ",", ";"))))
	}
	f.Fuzz(func(t *testing.T, which uint8, raw []byte) {
		read := func(into *schema.Table, raw []byte) (*schema.Table, error) {
			text, err := decode("sheet.csv", strings.NewReader(string(raw)), MaxImportBytes)
			if err != nil {
				return nil, err
			}
			sheet, _, err := readSheet(into, text)
			return sheet, err
		}
		first, err := read(tables[int(which)%len(tables)], raw)
		if err != nil || len(first.ByName()) < len(first.Rows) { // Rows that await a number share a name.
			return
		}
		text, err := sheetOf(first)
		must(t, err)
		if second, err := read(first, text); err != nil || !reflect.DeepEqual(first.Rows, second.Rows) {
			t.Fatalf("%q came back as %v, %v", text, second, err)
		}
	})
}

// FuzzImport holds that SQL or CSV is refused, or else gives rules that play.
func FuzzImport(f *testing.F) {
	for _, text := range []string{
		awkward,
		"BEGIN; UPDATE scenarios SET turns = 2, score = 'turn' WHERE id = 1; COMMIT;",
		"DELETE FROM abilities WHERE owner = 'egrix' AND number = 2",
		"INSERT INTO worlds (star, planet, type, size) VALUES ('Egrix', 'Outpost', 'urban', 3)",
	} {
		f.Add("rules.sql", text)
	}
	f.Add("pdb_levels.csv", "level,defence\n0,1\n1,2\n2,99\n")
	f.Add("character_abilities.csv", "card_id;number;effect\n1;0;\"{\"\"on\"\": \"\"success\"\", \"\"do\"\": [{\"\"heal\"\": \"\"group\"\"}]}\"\n")
	f.Fuzz(func(t *testing.T, name, text string) {
		err := rehearse(t.Context(), "", func(d *schema.Draft) error {
			_, err := Import{Delete: true}.revise(t.Context(), d, []source{{name, text}})
			return err
		})
		if err != nil && strings.Contains(err.Error(), enginePanic) {
			t.Fatal(err)
		}
	})
}
