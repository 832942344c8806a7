package host

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"sync"
	"time"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
)

const (
	// tick is how often the host looks for clocks that have run out.
	tick = time.Second / 4
	// ticksPerBeat is how often, in ticks, it notes that it is up and sends unacknowledged results again.
	ticksPerBeat = 8
	duePerTick   = 256
)

// terms returns a copy of the game's terms, to be changed.
func (in *instance) terms() *store.Terms {
	if in.head.Terms == nil {
		return &store.Terms{}
	}
	return new(*in.head.Terms)
}

// amend commits a change of the terms alone.
func (in *instance) amend(side engine.Side, terms *store.Terms) error {
	if reflect.DeepEqual(terms, in.terms()) {
		return nil
	}
	c := in.begin(store.Amend, side)
	c.Terms = terms
	return in.commit(c)
}

// carryTerms gives a change the terms that follow from it, if they differ, and returns what to do once it is committed.
func (in *instance) carryTerms(c *store.Change) (tell func()) {
	was, next := in.terms(), new(*cmp.Or(c.Terms, in.head.Terms))
	over, handover := c.WaitingFor == engine.Spectator, c.WaitingFor != in.head.WaitingFor
	runClock(&next.Clock, in.charged(c), handover, in.host.clockTime(c.At))
	if in.game != nil {
		next.Ordered = standingOrder(next, in.game) != ""
	}
	if c.Report = next.Tracked && over && (handover || !was.Tracked); c.Report || c.Kind == store.Create || !reflect.DeepEqual(next, was) {
		c.Terms = next
	}
	return func() {
		if next.Clock != was.Clock {
			in.pushClock()
		}
		switch {
		case c.Report:
			in.report()
		case in.head.BotTurn():
			in.wakeBot()
		case next.Tracked && !over && (handover || was.Ordered):
			turn := wire.Turn{Game: in.id, Seat: c.WaitingFor.String(), Scenario: in.head.Scenario}
			in.tellLobby(wire.OpWaiting, turn, func(wire.Reply) {})
		}
	}
}

func (in *instance) tellLobby(op wire.Op, body any, answer func(wire.Reply)) {
	in.host.lobby.Send(wire.Request{Op: op, Game: in.id, As: wire.Server, Body: wire.Encode(body)}, answer)
}

// report sends a result, which stays in the outbox until the lobby has committed it.
func (in *instance) report() {
	game, h := in.id, in.host
	in.tellLobby(wire.OpReport, engine.Result{Winner: in.head.Header.Result.Winner.String(), Reason: in.head.Header.Result.Reason},
		func(reply wire.Reply) {
			if reply.Into(&wire.Empty{}) != nil {
				return
			}
			// If either of these fails, the result is sent again.
			if h.Cluster == nil {
				go func() { _ = h.store.Reported(game) }()
				return
			}
			select {
			case h.reported <- game:
			default:
			}
		})
}

// keepTerms ends the games whose time has run out, empties the outbox, and logs the store's faults.
func (h *Host) keepTerms(ctx context.Context) {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for ticks := 0; ; ticks++ {
		select {
		case <-ctx.Done():
			_ = h.store.Beat(h.clockNow()) // Failing, it costs nobody any time.
			return
		case <-ticker.C:
		}
		now := h.clockNow()
		due, err := h.store.Due(h.ctx, now, duePerTick)
		if ticks%ticksPerBeat != 0 {
			due.Unreported = nil
		} else if err = errors.Join(err, h.beat(now, due.Ticking)); err != nil {
			h.Log.Error("the clocks cannot be kept", "error", err)
		} else if err := h.store.CopyFault(); err != nil {
			h.Log.Error("games.db-wal cannot be copied into games.db, and grows until it can", "error", err)
		}
		h.visit(due.Overdue, (*instance).checkClock)
		h.visit(due.Unreported, func(in *instance) error {
			in.report()
			return nil
		})
	}
}

// beat notes that the server is up. While a clock runs, that includes being able to write.
func (h *Host) beat(now int64, ticking bool) error {
	if ticking {
		if err := h.store.Beat(now); err != nil {
			return err
		}
	}
	h.uptime.beat(time.Now().UnixMilli())
	return nil
}

// visit does some work on each of some games, and waits for it.
func (h *Host) visit(games []string, work func(*instance) error) {
	var done sync.WaitGroup
	done.Add(len(games))
	for _, game := range games {
		h.post(game, func(in *instance) (wire.Reply, error) {
			if err := in.loadHead(); err != nil {
				return wire.Reply{}, err
			}
			return wire.Reply{}, work(in)
		}, func(wire.Reply) { done.Done() })
	}
	done.Wait()
}
