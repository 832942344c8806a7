package lobby

import (
	"slices"
	"time"

	"github.com/freedom-galaxy/fitg/cm/lobby/pool"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

// The states in which a challenge ends.
const (
	accepted  = "accepted"
	declined  = "declined"
	withdrawn = "withdrawn"
	expired   = "expired"
)

const (
	// challengeLife is how long a challenge waits, and dailyChallengeLife one for a game over days.
	challengeLife      = time.Minute
	dailyChallengeLife = 48 * time.Hour
)

// seeker is a row of the pool.
type seeker struct {
	ID      int64       `json:"-"`
	Wishes  wire.Wishes `json:"wishes"`
	Ruleset string      `json:"ruleset"`
	Quick   bool        `json:"quick"`
	Since   int64       `json:"-"`
	Rating  int         `json:"-"`
	// Challenging keeps a seeker off every list until the answer comes.
	Challenging bool `json:"-"`
}

const (
	seekerQuery = `SELECT s.account_id, s.wishes, s.ruleset, s.quick, s.since, p.shown_rating,
		EXISTS (SELECT 1 FROM challenges WHERE from_id = s.account_id AND state = 'pending')
		FROM seekers AS s JOIN players AS p ON p.id = s.account_id `
	challengeQuery = `SELECT c.id, c.scenario, c.side, c.pace, c.state, c.created_at, c.expires_at,
		(SELECT card FROM players WHERE id = c.from_id), (SELECT card FROM players WHERE id = c.to_id) FROM challenges AS c WHERE `
)

func (t *turn) seeker(id int64) (seeker, bool) {
	return one[seeker](t, seekerQuery+`WHERE s.account_id = ?`, id)
}

func (t *turn) poolOf(id int64) wire.Pool {
	view := wire.Pool{
		Opponents: []wire.Opponent{},
		Incoming:  all[wire.Challenge](t, challengeQuery+`c.to_id = ? AND c.state = 'pending' ORDER BY c.id LIMIT ?`, id, pageRows),
	}
	if s, seeking := t.seeker(id); seeking {
		view.Seeking = &wire.SeekRequest{Wishes: s.Wishes, Quick: s.Quick}
	}
	if c, found := one[wire.Challenge](t, challengeQuery+`c.from_id = ? AND c.state = 'pending'`, id); found {
		view.Outgoing = &c
	}
	shunned := all[int64](t, `SELECT other_id FROM relations WHERE account_id = ?1 AND state = 'blocked'
		UNION ALL SELECT account_id FROM relations WHERE other_id = ?1 AND state = 'blocked'`, id)
	for _, c := range t.lobby.pool.Nearest(id) {
		if !slices.Contains(shunned, c.ID) {
			view.Opponents = append(view.Opponents, wire.Opponent{Player: t.player(c.ID), Wishes: c.Wishes, Distance: c.Distance()})
		}
	}
	return view
}

func (t *turn) myPool() (any, error) {
	t.visit(t.me.ID)
	return t.poolOf(t.me.ID), nil
}

func (t *turn) seek(s *seeker) (any, error) {
	t.exec(`INSERT INTO seekers VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET wishes = excluded.wishes, ruleset = excluded.ruleset,
		quick = excluded.quick, since = iif(quick = excluded.quick, since, excluded.since)`, t.me.ID, s.Wishes, s.Ruleset, s.Quick, t.At)
	t.reindex(t.me.ID)
	return t.myPool()
}

func (t *turn) leavePool(*wire.Empty) (any, error) {
	t.withdraw(t.me.ID)
	return t.myPool()
}

func (t *turn) dismiss(id *int64) (any, error) {
	t.withdraw(*id)
	return wire.Empty{}, nil
}

// withdraw takes an account out of the pool, with every pending challenge that it is part of.
func (t *turn) withdraw(id int64) {
	t.exec(`DELETE FROM seekers WHERE account_id = ?`, id)
	t.endChallenges(withdrawn, `from_id = ?3`, id)
	t.endChallenges(declined, `to_id = ?3`, id)
	t.reindex(id)
}

// endChallenges settles the pending challenges that meet a condition, whose arguments start at ?3.
// Their challengers are back on the lists.
func (t *turn) endChallenges(state, where string, args ...any) {
	for _, c := range all[struct{ From, To int64 }](t, `UPDATE challenges SET state = ?1, answered_at = ?2
		WHERE state = 'pending' AND (`+where+`) RETURNING from_id, to_id`, append([]any{state, t.At}, args...)...) {
		t.reindex(c.From)
		t.poolChanged(c.To)
	}
}

// agree draws the terms of a game from two players' wishes. Where they clash, the first player's hold.
func (t *turn) agree(first, second *seeker) (terms wire.Opening, side string) {
	scenarios := slices.DeleteFunc(slices.Clone(first.Wishes.Scenarios), func(s string) bool { return !slices.Contains(second.Wishes.Scenarios, s) })
	if len(scenarios) == 0 {
		scenarios = first.Wishes.Scenarios
	}
	return wire.Opening{
		Scenario: scenarios[t.random().IntN(len(scenarios))], Ruleset: first.Ruleset, Pace: first.Wishes.Pace, Public: true, Rated: true,
	}, t.sideFor(first.Wishes.Side, second.Wishes.Side)
}

func (t *turn) challenge(other int64) (any, error) {
	me, seeking := t.seeker(t.me.ID)
	if crossed, found := one[int64](t, `SELECT id FROM challenges WHERE from_id = ? AND to_id = ? AND state = 'pending'`, other, t.me.ID); found {
		return t.answerChallenge(&wire.AnswerRequest{Challenge: crossed, Accept: true})
	}
	them, found := t.seeker(other)
	switch {
	case !seeking:
		return nil, wire.Fail(wire.Conflict, "Enter the pool before you challenge anyone.")
	case me.Challenging:
		return nil, wire.Fail(wire.Conflict, "Your last challenge still awaits its answer.")
	case t.estranged(t.me.ID, other):
		return nil, unreachable()
	case !found || them.Challenging:
		return nil, wire.Fail(wire.Conflict, "That player is not in the pool just now.")
	}
	terms, side := t.agree(&me, &them)
	life := challengeLife
	if terms.Pace.Mode == wire.Daily {
		life = dailyChallengeLife
	}
	distance := max(me.Rating-them.Rating, them.Rating-me.Rating) + pool.Clash(&me.Wishes, &them.Wishes)
	t.exec(`INSERT INTO challenges (from_id, to_id, scenario, side, pace, ruleset, distance, state, created_at, expires_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, 'pending', ?, ?)`,
		t.me.ID, other, terms.Scenario, side, terms.Pace, terms.Ruleset, distance, t.At, t.At+life.Milliseconds())
	t.reindex(t.me.ID)
	t.poolChanged(other)
	return t.myPool()
}

func (t *turn) answerChallenge(r *wire.AnswerRequest) (any, error) {
	c, found := one[struct {
		From, To    int64
		State, Side string
		wire.Opening
	}](t, `SELECT coalesce(from_id, 0), coalesce(to_id, 0), state, side, scenario, ruleset, pace, 1, 1 FROM challenges
		WHERE id = ?1 AND ?2 IN (from_id, to_id)`, r.Challenge, t.me.ID)
	var game string
	switch {
	case !found:
		return nil, wire.Fail(wire.NotFound, "You have no challenge %d.", r.Challenge)
	case c.State != "pending":
		return nil, wire.Fail(wire.Conflict, "That challenge is no longer open: it is %s.", c.State)
	case c.From == t.me.ID && r.Accept:
		return nil, wire.Fail(wire.Forbidden, "Only the player whom you have challenged can accept.")
	case c.From == t.me.ID:
		t.endChallenges(withdrawn, `id = ?3`, r.Challenge)
	case !r.Accept:
		t.endChallenges(declined, `id = ?3`, r.Challenge)
	default:
		t.endChallenges(accepted, `id = ?3`, r.Challenge)
		game = t.start("challenge", c.Opening, c.From, c.Side, c.To)
		t.exec(`UPDATE challenges SET game_id = ? WHERE id = ?`, game, r.Challenge)
	}
	view := t.poolOf(t.me.ID)
	view.Game = game
	return view, nil
}

// pair makes a quick match, unless something has come between the two since it was found.
func (t *turn) pair(ids *[2]int64) (any, error) {
	first, _ := t.seeker(ids[0])
	second, _ := t.seeker(ids[1])
	if !first.Quick || !second.Quick || first.Challenging || second.Challenging ||
		!playable(&first.Wishes, &second.Wishes) || t.estranged(first.ID, second.ID) {
		return nil, wire.Fail(wire.Conflict, "Those two can no longer be matched.")
	}
	if second.Since < first.Since {
		first, second = second, first
	}
	terms, side := t.agree(&first, &second)
	game := t.start("quick", terms, first.ID, side, second.ID)
	t.exec(`UPDATE entrants SET waited_ms = ? - iif(account_id = ?, ?, ?) WHERE game_id = ?`, t.At, first.ID, first.Since, second.Since, game)
	return wire.Empty{}, nil
}

// playable allows a quick match to cost a player their side, but never their scenarios or kind of pace.
func playable(a, b *wire.Wishes) bool { return pool.Clash(a, b) <= pool.SameSide }
