package host

import (
	"sync"
	"time"
)

// longestSilence is how long, in milliseconds, the heartbeat can go unwritten before the server counts as down.
const longestSilence = 2 * ticksPerBeat * int64(tick/time.Millisecond)

// uptime leaves out the spells in which a single server could store no action: it was frozen, or its disk failed.
type uptime struct {
	mu sync.Mutex
	// lastBeat is by the wall, and lost is the sum of the spells before it.
	lastBeat, lost int64
}

func (u *uptime) at(wall int64) int64 {
	u.mu.Lock()
	defer u.mu.Unlock()
	if wall-u.lastBeat > longestSilence {
		wall = u.lastBeat
	}
	return wall - u.lost
}

func (u *uptime) beat(wall int64) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if silence := wall - u.lastBeat; silence > longestSilence {
		u.lost += silence
	}
	u.lastBeat = wall
}

// clockTime is what deadlines are measured in: the wall's time, less that in which nobody could move.
// A single server that starts again moves its deadlines on instead.
func (h *Host) clockTime(wall int64) int64 {
	if h.Cluster != nil {
		return wall - h.Cluster.Downtime()
	}
	return h.uptime.at(wall)
}

func (h *Host) clockNow() int64 { return h.clockTime(time.Now().UnixMilli()) }
