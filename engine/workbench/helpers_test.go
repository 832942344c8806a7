package workbench

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/schema"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantText(t *testing.T, got any, wanted ...string) {
	t.Helper()
	text, _ := got.(string)
	if err, ok := got.(error); ok {
		text = err.Error()
	}
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%v", want, got)
		}
	}
}

// rulesFile makes a rules.db and edits it as the sqlite3 shell would, with foreign keys off.
func rulesFile(t testing.TB, edits string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "rules.db")
	must(t, Init(t.Context(), path))
	edit(t, path, edits)
	return path
}

func edit(t testing.TB, path, edits string) {
	t.Helper()
	db, err := schema.OpenRules(t.Context(), path)
	must(t, err)
	_, err = db.ExecContext(t.Context(), "PRAGMA foreign_keys = OFF;"+edits)
	must(t, err)
	must(t, db.Close())
}

func load(t *testing.T, path string) *engine.Ruleset {
	t.Helper()
	rules, err := engine.LoadRules(t.Context(), path)
	must(t, err)
	return rules
}

func write(t testing.TB, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func listed(t *testing.T, changes []Change) string {
	t.Helper()
	var text strings.Builder
	must(t, WriteChanges(&text, changes))
	return text.String()
}
