package schema_test

import (
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/freedom-galaxy/fitg/schema"
)

func counterIn(t *testing.T, dir, name string) *sql.DB {
	t.Helper()
	db, err := schema.Open(t.Context(), filepath.Join(dir, name), schema.Options{WAL: true})
	if err == nil {
		t.Cleanup(func() { _ = db.Close() })
		_, err = db.ExecContext(t.Context(), `CREATE TABLE IF NOT EXISTS counter AS SELECT 0 AS n`)
	}
	if err != nil {
		t.Fatal(err)
	}
	return db
}

// A writer counts in games.db and then in lobby.db, so at any instant the first is level or one ahead.
func TestBackupIsOfOneInstant(t *testing.T) {
	dir := t.TempDir()
	games, lobby := counterIn(t, dir, "games.db"), counterIn(t, dir, "lobby.db")
	writing, stop := context.WithCancel(t.Context())
	var writer errgroup.Group
	writer.Go(func() (err error) {
		for i := 0; err == nil && writing.Err() == nil; i++ {
			_, err = [...]*sql.DB{games, lobby}[i%2].Exec(`UPDATE counter SET n = n + 1`)
		}
		return err
	})
	for i := range 20 {
		to := filepath.Join(t.TempDir(), "a b?", strconv.Itoa(i))
		names, err := schema.Backup(t.Context(), dir, to)
		if err != nil || len(names) != 2 {
			t.Fatalf("copied %v: %v", names, err)
		}
		var counts [2]int
		for j, name := range [...]string{"games.db", "lobby.db"} {
			if err := counterIn(t, to, name).QueryRow(`SELECT n FROM counter`).Scan(&counts[j]); err != nil {
				t.Fatal(err)
			}
		}
		if lead := counts[0] - counts[1]; lead != 0 && lead != 1 {
			t.Errorf("the copies hold %v, which the databases never did", counts)
		}
	}
	if stop(); writer.Wait() != nil {
		t.Error(writer.Wait())
	}
}

func TestFailedBackupLeavesNothing(t *testing.T) {
	good, damaged, out := t.TempDir(), t.TempDir(), t.TempDir()
	counterIn(t, good, "games.db")
	if err := os.WriteFile(filepath.Join(damaged, "games.db"), []byte(strings.Repeat("text", 100)), 0o600); err != nil {
		t.Fatal(err)
	}
	for says, folders := range map[string][2]string{
		"exists already":                {good, out},
		"games.db: file does not exist": {out, filepath.Join(out, "new")},
		"not a database":                {damaged, filepath.Join(out, "new")},
	} {
		_, err := schema.Backup(t.Context(), folders[0], folders[1])
		if left, _ := os.ReadDir(out); err == nil || !strings.Contains(err.Error(), says) || len(left) > 0 {
			t.Errorf("got %v, leaving %v; want %q", err, left, says)
		}
	}
}
