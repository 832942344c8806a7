package lobby

import (
	"time"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

const (
	// attendanceLife outlasts two of the roll calls that an API sends, so the players of one that has died go offline.
	attendanceLife = 75 * time.Second
	// playingLife is how long after an action someone counts as playing.
	playingLife = 5 * time.Minute
	offline     = "offline"
)

// visitor is an account that has been here lately. A nil one is offline.
type visitor struct {
	// connectedUntil has an entry for each API that holds a connection. Times are in milliseconds since 1970.
	connectedUntil  map[string]int64
	seenAt, actedAt int64
	away            bool
	// shown is the presence that friends were last told.
	shown string
}

func (v *visitor) online(now int64) bool {
	if v != nil {
		for _, until := range v.connectedUntil {
			if until > now {
				return true
			}
		}
	}
	return false
}

func (v *visitor) presence(now int64) string {
	switch {
	case !v.online(now):
		return offline
	case v.away:
		return "away"
	case now-v.actedAt < playingLife.Milliseconds():
		return "playing"
	}
	return "online"
}

// visit notes that an account is here now.
func (t *turn) visit(id int64) *visitor {
	v := t.lobby.visitors[id]
	if v == nil {
		v = &visitor{connectedUntil: map[string]int64{}, shown: offline}
		t.lobby.visitors[id] = v
	}
	v.seenAt = t.At
	return v
}

func (t *turn) attend(a *wire.Attendance) (any, error) {
	for _, id := range a.Here {
		t.visit(id).connectedUntil[a.API] = t.At + attendanceLife.Milliseconds()
	}
	for _, id := range a.Gone {
		v := t.visit(id)
		delete(v.connectedUntil, a.API)
		v.away = v.away && v.online(t.At)
	}
	return wire.Empty{}, nil
}

func (t *turn) setPresence(r *wire.PresenceRequest) (any, error) {
	t.visit(t.me.ID).away = r.Away
	return wire.Empty{}, nil
}

// pushPresence tells friends of each change since the last time, and forgets those long gone.
func (t *turn) pushPresence() {
	for id, v := range t.lobby.visitors {
		if now := v.presence(t.At); now != v.shown {
			v.shown = now
			t.push(wire.OpPresence, wire.Friend{Player: t.player(id), Presence: now},
				all[int64](t, `SELECT other_id FROM relations WHERE account_id = ? AND state = 'friend'`, id)...)
		} else if now == offline && t.At-v.seenAt > playingLife.Milliseconds() {
			delete(t.lobby.visitors, id)
		}
	}
}
