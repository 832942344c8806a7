package store

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/freedom-galaxy/fitg/dm"
)

// Head reads what a list of games needs, at a cost that is the same for any game.
func (s *Store) Head(ctx context.Context, game string) (*Head, error) {
	h := &Head{ID: game}
	if err := s.read(ctx, func(r *reader) { r.head(h) }); err != nil {
		return nil, fmt.Errorf("game %s: %w", game, err)
	}
	return h, nil
}

func (r *reader) head(h *Head) {
	var seed, rest []byte
	r.row([]any{
		&h.Ruleset, &h.Scenario, &h.Public, &seed, &h.Header.Turn, &h.Header.Half, word{&h.Header.Side}, word{&h.Header.Stage},
		word{&h.WaitingFor}, &h.Header.Crowded, &rest, &h.Version, &h.Seq[0], &h.Seq[1], &h.Seq[2], &h.UndoDepth,
		&h.UpdatedAt[0], &h.UpdatedAt[1], &h.UpdatedAt[2],
	}, `SELECT r.hash, g.scenario, g.public, g.seed, g.turn, g.half, g.phasing, g.stage,
			g.waiting_for, coalesce(g.crowded_id, 0), g.details, a.seq, a.spectator_seq, a.rebel_seq, a.imperial_seq, a.undo_depth,
			iif(a.spectator_seq, (SELECT at FROM actions WHERE game_id = ?1 AND spectator_update IS NOT NULL ORDER BY seq DESC LIMIT 1), 0),
			iif(a.rebel_seq, (SELECT at FROM actions WHERE game_id = ?1 AND rebel_update IS NOT NULL ORDER BY seq DESC LIMIT 1), 0),
			iif(a.imperial_seq, (SELECT at FROM actions WHERE game_id = ?1 AND imperial_update IS NOT NULL ORDER BY seq DESC LIMIT 1), 0)
		FROM games AS g JOIN rulesets AS r ON r.id = g.ruleset_id
		JOIN actions AS a ON a.game_id = g.id AND a.seq = (SELECT max(seq) FROM actions WHERE game_id = ?1)
		WHERE g.id = ?1`, h.ID)
	if r.err != nil {
		return
	}
	copy(h.Seed[:], seed)
	r.err = json.Unmarshal(rest, &details{Header: &h.Header})
	for seat := range each(r, func(s *Seat) []any { return []any{word{&s.Side}, &s.Bot, &s.TokenHash, &s.InviteHash} },
		`SELECT side, coalesce(bot, ''), token_hash, invite_hash FROM seats WHERE game_id = ?`, h.ID) {
		h.Seats[seat.Side] = seat
	}
	r.terms(h)
}

// Position reads the rows of the game at a head, and those that take back its
// last actions, oldest first.
func (s *Store) Position(ctx context.Context, h *Head) (rows *dm.Delta, undo []dm.Delta, err error) {
	rows = &dm.Delta{Header: h.Header}
	err = s.read(ctx, func(r *reader) {
		r.row(only(&rows.Random), `SELECT random FROM games WHERE id = ?`, h.ID)
		rows.Pieces, rows.Planets = r.pieces(h.ID), r.planets(h.ID)
		rows.Cards, rows.Missions = piles.read(r, h.ID), missions.read(r, h.ID)
		rows.Lasting, rows.Counters = lasting.read(r, h.ID), counters.read(r, h.ID)
		rows.Frames = readAll(r, frames.fields, frames.query, h.ID)
		undo = r.undo(h.ID, h.UndoDepth)
	})
	if err != nil {
		return nil, nil, fmt.Errorf("game %s: %w", h.ID, err)
	}
	return rows, undo, nil
}

func (r *reader) pieces(game string) []dm.Piece {
	return readAll(r, func(p *dm.Piece) []any {
		return []any{&p.ID, &p.Type, kindWord{&p.Kind}, word{&p.Side}, &p.Status, &p.Damage, &p.At, &p.Holder, &p.Party, &p.Flags}
	}, `SELECT id, type_id, kind, side, status, damage, coalesce(location_id, 0), coalesce(holder_id, 0), party, flags
		FROM units WHERE game_id = ? ORDER BY slot`, game)
}

func (r *reader) planets(game string) []dm.Planet {
	return readAll(r, func(p *dm.Planet) []any {
		return []any{
			&p.ID, word{&p.Loyalty}, word{&p.Rule}, &p.PDBLevel, &p.PDBUp, &p.Raised, &p.Coups, &p.Secret,
			&p.Revealed, &p.Rebelled, &p.Destroyed, &p.RuledOut,
		}
	}, `SELECT id, loyalty, state, pdb_level, pdb_up, raised, coups, secret, revealed, rebelled, destroyed, ruled_out
		FROM planets WHERE game_id = ? ORDER BY id`, game)
}

// undo walks the log backwards. The latest action at each depth is the one still standing.
func (r *reader) undo(game string, depth int) (undo []dm.Delta) {
	if depth == 0 {
		return nil
	}
	type step struct {
		depth int
		rows  []byte
	}
	for s := range each(r, func(s *step) []any { return []any{&s.depth, &s.rows} },
		`SELECT undo_depth, undo FROM actions WHERE game_id = ? AND undo IS NOT NULL ORDER BY seq DESC`, game) {
		if s.depth != depth {
			continue
		}
		undo = append(undo, dm.Delta{})
		r.err = json.Unmarshal(s.rows, &undo[len(undo)-1])
		if depth--; depth == 0 || r.err != nil {
			break
		}
	}
	slices.Reverse(undo)
	return undo
}

// BotTurns lists the games that are waiting for a bot or a standing order.
func (s *Store) BotTurns(ctx context.Context) (games []string, err error) {
	err = s.read(ctx, func(r *reader) {
		games = readAll(r, only[string], `SELECT id FROM games WHERE bot_turn UNION ALL SELECT game_id FROM terms WHERE ordered`)
	})
	return games, err
}
