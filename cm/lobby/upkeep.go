package lobby

import (
	"time"

	"github.com/freedom-galaxy/fitg/cm/lobby/pool"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

const (
	beatsPerSecond = int(time.Second / beat)
	// A quick match accepts a distance of firstTolerance, and tolerancePerSecond more for each second of waiting.
	firstTolerance     = 100
	tolerancePerSecond = 10
	// absence is how long someone who has gone stays in the pool, unless they want a game over days.
	absence = time.Minute
	// listsPerBeat bounds the work that a change felt by very many lists makes at once.
	listsPerBeat = 200
)

// upkeep returns a look at what is in memory, which pushes what has changed and gives the commands that are due.
func (l *Lobby) upkeep() []*job {
	l.beats++
	j := l.own("upkeep", "", nil)
	j.handler = func(t *turn) (any, error) {
		t.pushPools()
		t.pushPresence()
		if t.sendAlerts(); l.beats%beatsPerSecond == 0 {
			t.findQuickMatches()
			t.findAbsent()
			t.reopen()
			t.findExpired()
		}
		return nil, nil
	}
	return []*job{j}
}

// order gives one of the lobby's own commands after this one.
func (t *turn) order(op wire.Op, body any) {
	t.after(func() { t.lobby.submit(t.lobby.own(op, "", body)) })
}

func (t *turn) findExpired() {
	if value[bool](t, `SELECT EXISTS (SELECT 1 FROM sessions WHERE expires_at <= ?1)
		OR EXISTS (SELECT 1 FROM challenges WHERE state = 'pending' AND expires_at <= ?1)
		OR EXISTS (SELECT 1 FROM rooms WHERE game_id IS NULL AND created_at <= ?2)`, t.At, t.At-roomLife.Milliseconds()) {
		t.order(opExpire, nil)
	}
}

func (t *turn) expire() (any, error) {
	t.revoke(`id IN (SELECT id FROM sessions WHERE expires_at <= ? LIMIT 1000)`, t.At)
	t.endChallenges(expired, `expires_at <= ?2`)
	t.closeRooms(`r.game_id IS NULL AND r.created_at <= ?`, t.At-roomLife.Milliseconds())
	return wire.Empty{}, nil
}

func (t *turn) poolChanged(ids ...int64) {
	for _, id := range ids {
		t.lobby.unpushed[id] = true
	}
}

// reindex makes the lists agree with an account's row in the pool.
func (t *turn) reindex(id int64) {
	t.indexed = true
	t.lobby.pool.Remove(id)
	t.lobby.quick.Remove(id)
	if s, seeking := t.seeker(id); seeking {
		t.index(&s)
	}
	t.poolChanged(id)
}

func (t *turn) index(s *seeker) {
	if s.Challenging {
		return
	}
	entry := pool.Seeker{ID: s.ID, Rating: s.Rating, Wishes: s.Wishes, Since: s.Since}
	if t.lobby.pool.Put(entry); s.Quick {
		t.lobby.quick.Put(entry)
	}
}

// rebuildIndex also gives everyone in the pool time to come back after a restart.
func (t *turn) rebuildIndex() {
	l := t.lobby
	l.pool, l.quick = pool.Pool{Changed: func(id int64) { l.unpushed[id] = true }}, pool.Pool{}
	for _, s := range all[seeker](t, seekerQuery) {
		t.visit(s.ID)
		t.index(&s)
	}
	l.stale = t.err != nil
}

func (t *turn) pushPools() {
	left := listsPerBeat
	for id := range t.lobby.unpushed {
		if delete(t.lobby.unpushed, id); t.lobby.visitors[id].online(t.At) {
			t.push(wire.OpPool, t.poolOf(id), id)
			if left--; left == 0 {
				return
			}
		}
	}
}

// findQuickMatches pairs those who are within each other's tolerance.
func (t *turn) findQuickMatches() {
	taken := map[int64]bool{}
	for id, s := range t.lobby.quick.All() {
		for _, c := range t.lobby.quick.Nearest(id) {
			waited := (t.At - max(s.Since, c.Since)) / time.Second.Milliseconds()
			if !taken[id] && !taken[c.ID] && int64(c.Distance()) <= firstTolerance+tolerancePerSecond*waited &&
				playable(&s.Wishes, &c.Wishes) && !t.estranged(id, c.ID) {
				taken[id], taken[c.ID] = true, true
				t.order(opPair, []int64{id, c.ID})
			}
		}
	}
}

func (t *turn) findAbsent() {
	for id, s := range t.lobby.pool.All() {
		v := t.lobby.visitors[id]
		if s.Wishes.Pace.Mode != wire.Daily && !v.online(t.At) && (v == nil || t.At-v.seenAt > absence.Milliseconds()) {
			t.order(opDismiss, id)
		}
	}
}
