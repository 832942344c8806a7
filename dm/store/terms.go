package store

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/freedom-galaxy/fitg/cards"
)

// Terms is what is agreed about a game outside its rules. Most games have none.
// Once in a Change or a Head, it is not changed in place.
type Terms struct {
	// Tracked games are reported to the lobby.
	Tracked bool  `json:"tracked,omitempty"`
	Rated   bool  `json:"rated,omitempty"`
	Clock   Clock `json:"clock,omitzero"`
	// Orders holds each side's standing orders, by kind of decision.
	Orders [Viewers]map[string]string `json:"orders,omitzero"`
	// Ordered says that one of them answers the pending decision.
	Ordered bool `json:"ordered,omitempty"`
}

// Clock is in milliseconds. With no Allowance, there is no clock.
type Clock struct {
	Allowance int64 `json:"allowance"`
	Increment int64 `json:"increment,omitempty"`
	// PerTurn gives the whole Allowance anew whenever the decision changes sides.
	PerTurn bool `json:"per_turn,omitempty"`
	// Left is each side's time when its clock last stopped.
	Left       [Viewers]int64 `json:"left"`
	Running    cards.Side     `json:"running,omitempty"`
	Deadline   int64          `json:"deadline,omitempty"`
	Paused     bool           `json:"paused,omitempty"`
	PauseOffer cards.Side     `json:"pause_offer,omitempty"`
}

func (c *Change) writeTerms(s *session) {
	details := *c.Terms
	details.Clock.Deadline = 0
	text, _ := json.Marshal(details) // Terms always encode.
	s.exec(`INSERT OR REPLACE INTO terms (game_id, deadline, ordered, details) VALUES (?, ?, ?, ?)`,
		c.Game, orNull(c.Terms.Clock.Deadline), c.Terms.Ordered, string(text))
	if clock := &c.Terms.Clock; clock.Deadline != 0 {
		s.exec(beat, clock.Deadline-clock.Left[clock.Running])
	}
	if c.Report {
		s.exec(`INSERT OR IGNORE INTO outbox VALUES (?)`, c.Game)
	}
}

func (r *reader) terms(h *Head) {
	var text []byte
	var deadline int64
	if r.err != nil {
		return
	}
	switch r.row([]any{&text, &deadline}, `SELECT details, coalesce(deadline, 0) FROM terms WHERE game_id = ?`, h.ID); {
	case errors.Is(r.err, ErrNotFound):
		r.err = nil
	case r.err == nil:
		h.Terms = &Terms{}
		r.err = json.Unmarshal(text, h.Terms)
		h.Terms.Clock.Deadline = deadline
	}
}

const beat = `UPDATE heartbeat SET at = max(at, ?)`

// Beat notes that the server is up.
func (s *Store) Beat(now int64) error {
	return s.writer.commit(func(s *session) { s.exec(beat, now) })
}

// Resume puts every deadline off by the time since the last Beat. Call it before any game is loaded.
func (s *Store) Resume(now int64) error {
	return s.writer.commit(func(s *session) {
		s.exec(`UPDATE terms SET deadline = deadline + ? - (SELECT at FROM heartbeat) WHERE deadline IS NOT NULL`, now)
		s.exec(`UPDATE heartbeat SET at = ?`, now)
	})
}

// Due is what awaits a host's attention.
type Due struct {
	// Ticking says that some clock is running.
	Ticking bool
	// Overdue games have run out of time, and Unreported ones are in the outbox.
	Overdue, Unreported []string
}

// Due lists at most some games of each kind.
func (s *Store) Due(ctx context.Context, now int64, most int) (due Due, err error) {
	err = s.read(ctx, func(r *reader) {
		r.row(only(&due.Ticking), `SELECT EXISTS (SELECT 1 FROM terms WHERE deadline IS NOT NULL)`)
		due.Overdue = readAll(r, only[string], `SELECT game_id FROM terms WHERE deadline <= ? LIMIT ?`, now, most)
		due.Unreported = readAll(r, only[string], `SELECT game_id FROM outbox LIMIT ?`, most)
	})
	return due, err
}

// Reported takes a game out of the outbox.
func (s *Store) Reported(game string) error {
	return s.writer.commit(func(s *session) { s.exec(`DELETE FROM outbox WHERE game_id = ?`, game) })
}

// ReportAgain puts a game back in the outbox, if it is one that was ever there.
func (s *Store) ReportAgain(game string) error {
	return s.writer.commit(func(s *session) {
		s.exec(`INSERT OR IGNORE INTO outbox SELECT id FROM games JOIN terms ON game_id = id
			WHERE id = ? AND winner IS NOT NULL AND terms.details ->> 'tracked'`, game)
	})
}

// StopClocks makes Resume count the time down from a given moment.
func (s *Store) StopClocks(at int64) error {
	return s.writer.commit(func(s *session) { s.exec(`UPDATE heartbeat SET at = ?`, at) })
}

// Restless reports whether a game has to move on even if nobody sends it a request.
func (s *Store) Restless(ctx context.Context, game string) (restless bool, err error) {
	err = s.read(ctx, func(r *reader) {
		r.row(only(&restless), `SELECT bot_turn OR EXISTS (SELECT 1 FROM outbox WHERE game_id = ?1)
			OR EXISTS (SELECT 1 FROM terms WHERE game_id = ?1 AND (ordered OR deadline IS NOT NULL)) FROM games WHERE id = ?1`, game)
	})
	return restless, err
}
