package store

import (
	"encoding/json"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// apply writes changes of different games table by table, since a statement is much quicker when it has just run.
// The log rows come last, because the checks that span rows fire on them.
func apply(s *session, changes ...*Change) {
	for _, write := range [...]func(*Change, *session){(*Change).writeGame, (*Change).writePieces, (*Change).writePlanets, (*Change).writeLists} {
		for _, c := range changes {
			if c.Rows != nil {
				write(c, s)
			}
		}
	}
	for _, c := range changes {
		if c.Terms != nil {
			c.writeTerms(s)
		}
		c.writeSeats(s)
		c.writeLog(s)
	}
}

func (c *Change) writeSeats(s *session) {
	for _, seat := range c.Seats {
		s.exec(`INSERT OR REPLACE INTO seats (game_id, side, bot, token_hash, invite_hash) VALUES (?, ?, ?, ?, ?)`,
			c.Game, seat.Side.String(), orNull(seat.Bot), seat.TokenHash, seat.InviteHash)
	}
}

func (c *Change) writeLog(s *session) {
	s.exec(`INSERT INTO actions (game_id, seq, kind, side, at, spectator_seq, rebel_seq, imperial_seq,
			undo_depth, action, undo, spectator_update, rebel_update, imperial_update)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		c.Game, int64(c.Version), string(c.Kind), sideOrNull(c.Side), c.At, int64(c.Seq[0]), int64(c.Seq[1]), int64(c.Seq[2]),
		int64(c.UndoDepth), c.Action, c.Undo,
		orNull(c.Updates[0]), orNull(c.Updates[1]), orNull(c.Updates[2]))
}

// details is a header less the fields that have columns, which those here shadow.
type details struct {
	*dm.Header
	Turn    *struct{} `json:"turn,omitempty"`
	Half    *struct{} `json:"half,omitempty"`
	Side    *struct{} `json:"side,omitempty"`
	Stage   *struct{} `json:"stage,omitempty"`
	Crowded *struct{} `json:"crowded,omitempty"`
}

func (c *Change) writeGame(s *session) {
	if c.SameHeader {
		if c.Rows.Random != nil {
			s.exec(`UPDATE games SET random = ? WHERE id = ?`, c.Rows.Random, c.Game)
		}
		return
	}
	h := &c.Rows.Header
	rest, _ := json.Marshal(details{Header: h}) // A Header always encodes.
	if c.sameStage {
		s.exec(`UPDATE games SET waiting_for = ?, details = ?, random = coalesce(?, random) WHERE id = ?`,
			sideOrNull(c.WaitingFor), json.RawMessage(rest), c.Rows.Random, c.Game)
		return
	}
	var winner any
	if h.Over() {
		winner = h.Result.Winner.String()
	}
	args := []any{
		int64(h.Turn), int64(h.Half), sideOrNull(h.Side), h.Stage.String(), sideOrNull(c.WaitingFor), c.BotTurn,
		orNull(int64(h.Crowded)), winner, json.RawMessage(rest), c.Rows.Random, c.Game,
	}
	if c.Setup == nil {
		s.exec(`UPDATE games SET turn = ?, half = ?, phasing = ?, stage = ?, waiting_for = ?, bot_turn = ?,
			crowded_id = ?, winner = ?, details = ?, random = coalesce(?, random) WHERE id = ?`, args...)
		return
	}
	s.exec(`INSERT INTO games (turn, half, phasing, stage, waiting_for, bot_turn, crowded_id, winner, details, random, id,
			ruleset_id, scenario, public, seed, created_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT id FROM rulesets WHERE hash = ?), ?, ?, ?, ?)`,
		append(args, c.Setup.Ruleset, c.Setup.Scenario, c.Setup.Public, c.Setup.Seed[:], c.At)...)
}

// upsert tries the update first, which checks fewer keys than an insert that meets a conflict.
// The insert takes the game's id once more, to find its ruleset.
func (c *Change) upsert(s *session, update, insert string, args ...any) {
	if c.Setup != nil || !s.exec(update, args...) {
		s.exec(insert, append(args, c.Game)...)
	}
}

func (c *Change) writePieces(s *session) {
	for _, id := range c.Rows.Gone {
		s.exec(`DELETE FROM units WHERE game_id = ? AND slot = ?`, c.Game, id.Slot())
	}
	for i, p := range c.Rows.Pieces {
		if i < len(c.Rows.Were) && c.writeLittle(s, c.Rows.Were[i], p) {
			continue
		}
		c.upsert(s,
			`UPDATE units SET id = ?, type_id = ?, kind = ?, side = ?, status = ?, damage = ?, location_id = ?,
				holder_id = ?, party = ?, flags = ? WHERE game_id = ? AND slot = ?`,
			`INSERT INTO units (id, type_id, kind, side, status, damage, location_id, holder_id, party, flags, game_id, slot, ruleset_id)
				VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT ruleset_id FROM games WHERE id = ?))`,
			int64(p.ID), int64(p.Type), p.Kind.String(), p.Side.String(), int64(p.Status), int64(p.Damage), orNull(int64(p.At)),
			orNull(int64(p.Holder)), int64(p.Party), int64(p.Flags), c.Game, int64(p.ID.Slot()))
	}
}

// writeLittle stores a piece that was only marked or moved. SQLite checks the foreign key of every column that is set.
func (c *Change) writeLittle(s *session, was, p dm.Piece) (done bool) {
	if was.Damage, was.Party, was.Flags = p.Damage, p.Party, p.Flags; was == p {
		return s.exec(`UPDATE units SET damage = ?, party = ?, flags = ? WHERE game_id = ? AND slot = ?`,
			int64(p.Damage), int64(p.Party), int64(p.Flags), c.Game, int64(p.ID.Slot()))
	}
	was.At, was.Holder = p.At, p.Holder
	return was == p && s.exec(`UPDATE units SET damage = ?, party = ?, flags = ?, location_id = ?, holder_id = ? WHERE game_id = ? AND slot = ?`,
		int64(p.Damage), int64(p.Party), int64(p.Flags), orNull(int64(p.At)), orNull(int64(p.Holder)), c.Game, int64(p.ID.Slot()))
}

func (c *Change) writePlanets(s *session) {
	for _, p := range c.Rows.Planets {
		c.upsert(s,
			`UPDATE planets SET loyalty = ?, state = ?, pdb_level = ?, pdb_up = ?, raised = ?, coups = ?, secret = ?,
				revealed = ?, rebelled = ?, destroyed = ?, ruled_out = ? WHERE game_id = ? AND id = ?`,
			`INSERT INTO planets (loyalty, state, pdb_level, pdb_up, raised, coups, secret, revealed, rebelled, destroyed,
					ruled_out, game_id, id, ruleset_id)
				VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT ruleset_id FROM games WHERE id = ?))`,
			p.Loyalty.String(), p.Rule.String(), p.PDBLevel, p.PDBUp, p.Raised, p.Coups, p.Secret,
			p.Revealed, p.Rebelled, p.Destroyed, p.RuledOut, c.Game, p.ID)
	}
}

func (c *Change) writeLists(s *session) {
	rows := c.Rows
	piles.replace(s, c.Game, rows.Cards, rows.Overlaps.Cards)
	missions.replace(s, c.Game, rows.Missions, rows.Overlaps.Missions)
	lasting.replace(s, c.Game, rows.Lasting, rows.Overlaps.Lasting)
	counters.replace(s, c.Game, rows.Counters, rows.Overlaps.Counters)
	// Deleting a range would build a temporary table.
	for i := len(rows.Frames); i < rows.Dropped; i++ {
		s.exec(`DELETE FROM frames WHERE game_id = ? AND position = ?`, c.Game, int64(rows.Kept+i))
	}
	for i, f := range rows.Frames {
		s.exec(frames.insert, f.Kind, f.Data, c.Game, int64(rows.Kept+i))
	}
}

func orNull[T comparable](value T) any {
	var zero T
	if value == zero {
		return nil
	}
	return value
}

func sideOrNull(side cards.Side) any {
	if side == cards.Nobody {
		return nil
	}
	return side.String()
}
