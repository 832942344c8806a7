package host

import (
	"context"
	"slices"
	"time"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// job is a request or a chore for one game. A game's jobs run one at a time, in order.
type job struct {
	work   func(*instance) (wire.Reply, error)
	answer func(wire.Reply)
}

// post queues work for a game. answer is called exactly once.
func (h *Host) post(game string, work func(*instance) (wire.Reply, error), answer func(wire.Reply)) {
	h.mu.Lock()
	in := h.games[game]
	if in == nil {
		in = &instance{host: h, id: game}
		h.games[game] = in
	}
	room := len(in.waiting)+1 < mailbox
	switch {
	case in.job.work == nil:
		in.job = job{work, answer}
		h.busy.Add(1)
		h.crew.Take(in)
	case room:
		in.waiting = append(in.waiting, job{work, answer})
	}
	h.mu.Unlock()
	if !room {
		answer(wire.Fail(wire.TooManyRequests, "This game has too many requests waiting. Try again shortly.").Reply())
	}
}

// Run does the game's job. If that leaves a change staged, the job holds no goroutine while the change
// goes to disk, and Run is called once more to finish it.
func (in *instance) Run() {
	if in.staged != nil {
		in.finish(in.attempt(func() (wire.Reply, error) { return in.reply, in.announce(in.storeErr) }))
		return
	}
	reply := in.attempt(func() (wire.Reply, error) {
		if err := in.claim(); err != nil {
			return wire.Reply{}, err
		}
		reply, err := in.job.work(in)
		if err == nil && in.staged != nil && in.journal != nil {
			err = in.save()
		}
		return reply, err
	})
	if in.staged == nil {
		in.finish(reply)
		return
	}
	in.reply = reply
	in.host.store.CommitThen(in.staged, func(err error) {
		in.storeErr = err
		in.host.crew.Take(in)
	})
}

// finish answers the job, and starts the next. A game with no position loaded is not worth keeping.
func (in *instance) finish(reply wire.Reply) {
	if in.job.answer(reply); in.snapshotDue {
		in.snapshot()
	}
	h := in.host
	h.mu.Lock()
	defer h.mu.Unlock()
	in.job, in.reply, in.sweeps = job{}, wire.Reply{}, 0
	if len(in.waiting) > 0 {
		in.job = in.waiting[0]
		in.waiting = slices.Delete(in.waiting, 0, 1)
		h.crew.Take(in)
		return
	}
	if in.waiting = nil; in.game == nil {
		delete(h.games, in.id)
	}
	h.busy.Done()
}

// sweep takes idle games out of memory.
func (h *Host) sweep(ctx context.Context) {
	const sweepsToIdle = 4
	ticker := time.NewTicker(h.Idle / sweepsToIdle)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		h.mu.Lock()
		for _, in := range h.games {
			if in.sweeps++; in.job.work == nil && in.sweeps > sweepsToIdle {
				delete(h.games, in.id)
			}
		}
		h.mu.Unlock()
	}
}
