package schema_test

import (
	"bytes"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/freedom-galaxy/fitg/schema"
)

var (
	createNotes   = &fstest.MapFile{Data: []byte("-- +goose Up\nCREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('kept');")}
	alterNotes    = &fstest.MapFile{Data: []byte("-- +goose Up\nALTER TABLE notes ADD seen INTEGER DEFAULT 7;")}
	firstRelease  = fstest.MapFS{"1_notes.sql": createNotes}
	secondRelease = fstest.MapFS{"1_notes.sql": createNotes, "2_seen.sql": alterNotes}
)

func open(t *testing.T, path string, o schema.Options) *sql.DB {
	t.Helper()
	db, err := schema.Open(t.Context(), path, o)
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

func loadFile(t *testing.T, path string) *schema.Catalog {
	t.Helper()
	c, err := schema.LoadFile(t.Context(), path)
	must(t, err)
	return c
}

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func TestOpenSetsPragmas(t *testing.T) {
	const pragmas = `SELECT format('%s %d %d %d', journal_mode, synchronous, foreign_keys, timeout)
		FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys, pragma_busy_timeout`
	same(t, answer(t, open(t, filepath.Join(t.TempDir(), "a.db"), schema.Options{WAL: true}), pragmas), "wal 2 1 5000")
	rules, _ := newRules(t)
	same(t, answer(t, rules, pragmas), "delete 2 1 5000")
}

func TestOpenTakesOddPaths(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a b.db", "what?mode=memory.db", "50%25#1.db", "règles'.db", ":memory:", "file:x.db"} {
		open(t, name, schema.Options{Migrations: firstRelease})
		if len(contents(t, name)) == 0 {
			t.Errorf("%s is empty", name)
		}
	}
}

func TestOpenAcrossReleases(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.db")
	open(t, path, schema.Options{Migrations: firstRelease})
	if _, err := schema.Open(t.Context(), path, schema.Options{Migrations: secondRelease, ReadOnly: true}); !errors.Is(err, schema.ErrOlder) {
		t.Errorf("read-only open of an older file: %v", err)
	}
	same(t, answer(t, open(t, path, schema.Options{Migrations: secondRelease}), "SELECT text || seen FROM notes"), "kept7")
	if _, err := schema.Open(t.Context(), path, schema.Options{Migrations: firstRelease}); !errors.Is(err, schema.ErrNewer) {
		t.Errorf("open of a newer file: %v", err)
	}
	wantError(t, try(t, open(t, path, schema.Options{ReadOnly: true}), "DELETE FROM notes"), "readonly")
}

func TestWrongFilesAreRefusedUntouched(t *testing.T) {
	folder := t.TempDir()
	text, foreign, notes := filepath.Join(folder, "text"), filepath.Join(folder, "foreign"), filepath.Join(folder, "notes")
	must(t, os.WriteFile(text, bytes.Repeat([]byte("not SQLite\n"), 100), 0o600))
	run(t, open(t, foreign, schema.Options{}), "CREATE TABLE recipes (name)")
	open(t, notes, schema.Options{Migrations: firstRelease})
	for path, want := range map[string]string{text: "not a database", foreign: "another kind of database", notes: "another kind of database"} {
		before := contents(t, path)
		_, err := schema.OpenRules(t.Context(), path)
		wantError(t, err, want)
		_, err = schema.LoadFile(t.Context(), path)
		wantError(t, err, want)
		if !bytes.Equal(before, contents(t, path)) {
			t.Errorf("%s was changed", path)
		}
	}
	if _, err := schema.Open(t.Context(), foreign, schema.Options{Migrations: firstRelease}); !errors.Is(err, schema.ErrForeign) {
		t.Errorf("open of another program's database: %v", err)
	}
	_, err := schema.OpenRules(t.Context(), folder)
	wantError(t, err, "it is a folder")
	if _, err = schema.OpenRules(t.Context(), filepath.Join(folder, "no", "rules.db")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("open in a missing folder: %v", err)
	}
}

func TestLoadFileNeverCreates(t *testing.T) {
	path := filepath.Join(t.TempDir(), "rules.db")
	_, err := schema.LoadFile(t.Context(), path)
	_, statErr := os.Stat(path)
	if !errors.Is(err, fs.ErrNotExist) || statErr == nil {
		t.Errorf("load: %v; stat: %v", err, statErr)
	}
}

func TestOpenRulesFillsAnEmptyFileAndKeepsEdits(t *testing.T) {
	path := filepath.Join(t.TempDir(), "rules.db")
	must(t, os.WriteFile(path, nil, 0o600))
	for _, want := range []int{3, 4} {
		db, err := schema.OpenRules(t.Context(), path)
		must(t, err)
		run(t, db, "UPDATE character_cards SET combat = combat + 1 WHERE id = 12")
		c, err := schema.Load(t.Context(), db)
		must(t, errors.Join(err, db.Close()))
		same(t, byID(t, c.PieceTypes, 12).Combat, want)
	}
}

func TestRacingOpensMakeOneFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "rules.db")
	var racers sync.WaitGroup
	for range 6 {
		racers.Go(func() {
			db, err := schema.OpenRules(t.Context(), path)
			if err == nil {
				err = errors.Join(try(t, db, "UPDATE character_cards SET combat = combat + 1 WHERE id = 12"), db.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	racers.Wait()
	same(t, byID(t, loadFile(t, path).PieceTypes, 12).Combat, 2+6)
	if files, err := os.ReadDir(folder); err != nil || len(files) != 1 {
		t.Errorf("the folder holds %v (%v)", files, err)
	}
}

func TestAnOpenWriteNeitherBlocksNorShows(t *testing.T) {
	designer, path := newRules(t)
	designer.SetMaxOpenConns(1)
	undone(t, designer, func() {
		run(t, designer, "UPDATE environs SET size = 9")
		db, err := schema.OpenRules(t.Context(), path)
		must(t, err)
		c, err := schema.Load(t.Context(), db)
		must(t, errors.Join(err, db.Close()))
		same(t, c.Hash(), stock(t).Hash())
		same(t, loadFile(t, path).Hash(), stock(t).Hash())
	})
}

func TestAWriteThatWasCutOffIsRolledBack(t *testing.T) {
	designer, path := newRules(t)
	designer.SetMaxOpenConns(1)
	left := filepath.Join(t.TempDir(), "rules.db")
	run(t, designer, "PRAGMA cache_size = 1")
	undone(t, designer, func() {
		run(t, designer, "UPDATE environs SET size = 9; UPDATE rule_cases SET text = text || text")
		for _, suffix := range []string{"", "-journal"} {
			content, err := os.ReadFile(path + suffix)
			must(t, errors.Join(err, os.WriteFile(left+suffix, content, 0o600)))
		}
	})
	same(t, loadFile(t, left).Hash(), stock(t).Hash())
}

// shellOnNewRules runs SQL in the sqlite3 shell, and gives its output as one line.
func shellOnNewRules(t *testing.T) (shell func(string) string, path string) {
	t.Helper()
	if _, err := exec.LookPath("sqlite3"); err != nil && os.Getenv("CI") == "" {
		t.Skip("the sqlite3 shell is not installed")
	}
	_, path = newRules(t)
	return func(statements string) string {
		t.Helper()
		out, err := exec.CommandContext(t.Context(), "sqlite3", "-bail", path, statements).CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		return strings.Join(strings.Fields(string(out)), " ")
	}, path
}

func TestRulesOpenInTheShell(t *testing.T) {
	shell, path := shellOnNewRules(t)
	same(t, shell("PRAGMA integrity_check; PRAGMA foreign_key_check"), "ok")
	const edit = additions + `INSERT INTO character_cards (id, name, side, endurance) VALUES (141, 'New', 'rebel', 3);
		INSERT INTO planets (id, star_id, name) VALUES (114, 11, 'New')`
	shell(edit)
	same(t, loadFile(t, path).Hash(), stock(t, edit).Hash())

	shell("UPDATE planets SET start_loyalty = 'loyall' WHERE id = 111")
	_, err := schema.LoadFile(t.Context(), path)
	wantError(t, err, `planets, row 111, column start_loyalty: 'loyall' is not in loyalties; did you mean "loyal"?`)
}
