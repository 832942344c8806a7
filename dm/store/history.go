package store

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
)

// Entry is a row of a game's log.
type Entry struct {
	Kind   Kind
	Side   cards.Side
	Action json.RawMessage
	// Update is that of the viewer asked for.
	Update json.RawMessage
}

func (e *Entry) fields() []any {
	return []any{&e.Kind, word{&e.Side}, jsonText{&e.Action}, jsonText{&e.Update}}
}

// A viewer's count grows by one a row at most, so from any row the wanted one
// is at least as many rows on as the count is short. Hopping so finds it in a
// few steps, and spares every action the upkeep of three indexes.
const updatesQuery = `
	WITH RECURSIVE hop (seq) AS (
		SELECT ?2 + 1
		UNION ALL
		SELECT a.seq + ?2 + 1 - a.VIEWER_seq FROM hop JOIN actions AS a ON a.game_id = ?1 AND a.seq = hop.seq
		WHERE a.VIEWER_seq <= ?2)
	SELECT kind, side, action, VIEWER_update FROM actions
	WHERE game_id = ?1 AND seq >= (SELECT max(seq) FROM hop) AND VIEWER_update IS NOT NULL ORDER BY seq`

// Updates returns the entries that hold a viewer's updates after the first
// few, stopping at the one that brings their size to enough bytes.
func (s *Store) Updates(ctx context.Context, game string, viewer cards.Side, since, enough int) (entries []Entry, err error) {
	query := strings.ReplaceAll(updatesQuery, "VIEWER", [Viewers]string{"spectator", "rebel", "imperial"}[viewer])
	err = s.read(ctx, func(r *reader) {
		for e := range each(r, (*Entry).fields, query, game, since) {
			entries = append(entries, e)
			if enough -= len(e.Update); enough <= 0 {
				break
			}
		}
	})
	return entries, err
}

// Log returns a game's actions and adjudications in order, without updates.
func (s *Store) Log(ctx context.Context, game string) (entries []Entry, err error) {
	err = s.read(ctx, func(r *reader) {
		entries = readAll(r, (*Entry).fields,
			`SELECT kind, side, action, NULL FROM actions WHERE game_id = ? AND kind IN ('act', 'adjudicate') ORDER BY seq`, game)
	})
	return entries, err
}
