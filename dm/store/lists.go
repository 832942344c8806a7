package store

import (
	"encoding/json"
	"strings"

	"github.com/freedom-galaxy/fitg/dm"
)

// list is a table that holds an ordered list for each game.
type list[Row any] struct {
	insert, truncate, query string
	// fields points at a row's fields in the order of the columns, for both writing and reading.
	fields func(*Row) []any
}

func newList[Row any](table, columns string, fields func(*Row) []any) list[Row] {
	marks := strings.Repeat("?, ", strings.Count(columns, ",")+1)
	// Updating in place checks fewer keys than replacing the row.
	update := `(` + columns + `) = (excluded.` + strings.ReplaceAll(columns, ", ", ", excluded.") + `)`
	return list[Row]{
		insert:   `INSERT INTO ` + table + ` (` + columns + `, game_id, position) VALUES (` + marks + `?, ?) ON CONFLICT DO UPDATE SET ` + update,
		truncate: `DELETE FROM ` + table + ` WHERE game_id = ? AND position >= ?`,
		query:    `SELECT ` + columns + ` FROM ` + table + ` WHERE game_id = ? ORDER BY position`,
		fields:   fields,
	}
}

var (
	piles    = newList("piles", "pile, card_id", func(c *dm.Card) []any { return []any{&c.Pile, &c.ID} })
	counters = newList("counters", "name, value", func(c *dm.Counter) []any { return []any{&c.Name, &c.Value} })
	frames   = newList("frames", "kind, data", func(f *dm.FrameRow) []any { return []any{&f.Kind, jsonText{&f.Data}} })
	missions = newList("missions", "type_id, party, progress, target_id, letters, matches, opening, searched",
		func(m *dm.Mission) []any {
			return []any{&m.Type, &m.Party, &m.Progress, &m.Target, &m.Letters, &m.Matches, &m.Opening, &m.Searched}
		})
	lasting = newList("lasting_effects", "bearer, clause, self_id, piece_id, party, place_id, until, starts, ends, late",
		func(l *dm.Lasting) []any {
			return []any{&l.Bearer, &l.Clause, &l.Self, &l.Piece, &l.Party, &l.Place, &l.Until, &l.Starts, &l.Ends, &l.Late}
		})
)

// replace stores a list that changed.
func (l list[Row]) replace(s *session, game string, rows *[]Row, old dm.Overlap) {
	if rows == nil {
		return
	}
	if !old.Covers {
		s.exec(l.truncate, game, int64(len(*rows)))
	}
	for i := old.Same; i < len(*rows); i++ {
		s.exec(l.insert, append(l.fields(&(*rows)[i]), game, int64(i))...)
	}
}

// read returns nil for an empty list, as dm.Diff does.
func (l list[Row]) read(r *reader, game string) *[]Row {
	if rows := readAll(r, l.fields, l.query, game); len(rows) > 0 {
		return &rows
	}
	return nil
}

// jsonText scans JSON from a TEXT column.
type jsonText struct{ data *json.RawMessage }

func (j jsonText) Scan(value any) error {
	if text, ok := value.(string); ok {
		*j.data = json.RawMessage(text)
	}
	return nil
}
