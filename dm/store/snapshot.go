package store

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// Snapshot is all of a game's rows but its log. With the log's rows, it moves the game to another store.
type Snapshot struct {
	Game, Ruleset string
	Version       int
	Tables        []Table
}

// Table is some rows of a table, as SQLite gave them.
type Table struct {
	Name    string
	Columns []string
	Rows    [][]any
}

// The tables are asked of the schema, so that a new one moves with its game. Parents come first.
const gameTables = `SELECT t.name FROM sqlite_schema AS t JOIN pragma_table_info(t.name) AS c
	WHERE t.type = 'table' AND c.name = 'game_id' ORDER BY t.rowid`

// Games lists every stored game.
func (s *Store) Games(ctx context.Context) (games []string, err error) {
	err = s.read(ctx, func(r *reader) { games = readAll(r, only[string], `SELECT id FROM games`) })
	return games, err
}

// Version is that of a game's last change, or 0 if the game is not stored.
func (s *Store) Version(ctx context.Context, game string) (version int, err error) {
	err = s.read(ctx, func(r *reader) {
		r.row(only(&version), `SELECT coalesce(max(seq), 0) FROM actions WHERE game_id = ?`, game)
	})
	return version, err
}

// Snapshot reads a game's position and seats.
func (s *Store) Snapshot(ctx context.Context, game string) (*Snapshot, error) {
	var snapshot *Snapshot
	err := s.read(ctx, func(r *reader) {
		h := &Head{ID: game}
		r.head(h)
		snapshot = &Snapshot{game, h.Ruleset, h.Version, []Table{r.table("games", `id = ?`, game)}}
		for _, name := range readAll(r, only[string], gameTables) {
			// Triggers fill unchecked_places again.
			if name != "actions" && name != "unchecked_places" {
				snapshot.Tables = append(snapshot.Tables, r.table(name, `game_id = ?`, game))
			}
		}
	})
	return snapshot, err
}

// LogRows reads the rows of a game's log that come after one version, up to another.
func (s *Store) LogRows(ctx context.Context, game string, after, last int) (rows Table, err error) {
	err = s.read(ctx, func(r *reader) {
		rows = r.table("actions", `game_id = ? AND seq > ? AND seq <= ? ORDER BY seq`, game, after, last)
	})
	return rows, err
}

func (r *reader) table(name, where string, args ...any) Table {
	t := Table{Name: name, Columns: readAll(r, only[string], `SELECT name FROM pragma_table_info(?)`, name)}
	t.Rows = readAll(r, func(row *[]any) (fields []any) {
		*row = make([]any, len(t.Columns))
		for i := range *row {
			fields = append(fields, &(*row)[i])
		}
		return fields
	}, `SELECT `+quoted(t.Columns...)+` FROM `+quoted(name)+` WHERE `+where, args...)
	return t
}

// Restore replaces whatever is stored of a game with a snapshot and the whole of its log. Its ruleset must be pinned.
func (s *Store) Restore(ctx context.Context, snapshot *Snapshot, log []Table) error {
	return s.replace(ctx, snapshot.Game, func(s *session) {
		for _, t := range slices.Concat(snapshot.Tables, log) {
			marks := slices.Repeat([]string{"?"}, len(t.Columns))
			// Each store numbers its rulesets for itself.
			ruleset := slices.Index(t.Columns, "ruleset_id")
			if ruleset >= 0 {
				marks[ruleset] = `(SELECT id FROM rulesets WHERE hash = ?)`
			}
			insert := fmt.Sprintf(`INSERT INTO %s (%s) VALUES (%s)`, quoted(t.Name), quoted(t.Columns...), strings.Join(marks, ", "))
			for _, row := range t.Rows {
				if ruleset >= 0 {
					row[ruleset] = snapshot.Ruleset
				}
				s.exec(insert, row...)
			}
		}
	})
}

// Forget deletes a game that is kept elsewhere.
func (s *Store) Forget(ctx context.Context, game string) error {
	if version, err := s.Version(ctx, game); version == 0 {
		return err
	}
	return s.replace(ctx, game, func(*session) {})
}

func (s *Store) replace(ctx context.Context, game string, insert func(*session)) error {
	var tables []string
	if err := s.read(ctx, func(r *reader) { tables = readAll(r, only[string], gameTables) }); err != nil {
		return err
	}
	return s.writer.commit(func(s *session) {
		// The log cannot be deleted while the game has seats.
		for _, name := range slices.Backward(append(tables, "seats")) {
			s.exec(`DELETE FROM `+quoted(name)+` WHERE game_id = ?`, game)
		}
		s.exec(`DELETE FROM games WHERE id = ?`, game)
		insert(s)
	})
}

func quoted(names ...string) string {
	all := make([]string, len(names))
	for i, name := range names {
		all[i] = `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return strings.Join(all, ", ")
}
