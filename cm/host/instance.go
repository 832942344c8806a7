package host

import (
	"errors"
	"sync"
	"time"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
)

// instance is one game. Only its own goroutine touches head and game, which
// between jobs are either nil or equal to the game's rows.
type instance struct {
	host *Host
	id   string
	jobs chan *job
	head *store.Head
	game *engine.Game
	// journal is nil on a single server.
	journal     Journal
	snapshotDue bool

	// Host.mu guards these: the jobs not yet done, and the sweeps since the last.
	pending, sweeps int
}

type job struct {
	work   func(*instance) (wire.Reply, error)
	answer func(wire.Reply)
}

func (in *instance) run() {
	for j := range in.jobs {
		reply := in.attempt(func() (wire.Reply, error) {
			if err := in.claim(); err != nil {
				return wire.Reply{}, err
			}
			return j.work(in)
		})
		if j.answer(reply); in.snapshotDue {
			in.snapshot()
		}
		in.host.release(in)
	}
}

// attempt forgets the game after a fault, so that it is loaded again from its rows.
func (in *instance) attempt(work func() (wire.Reply, error)) wire.Reply {
	reply, sound := in.host.attempt(in.id, work)
	if !sound {
		in.head, in.game = nil, nil
	}
	return reply
}

// loadHead is enough for requests that need no position.
func (in *instance) loadHead() (err error) {
	if in.head != nil {
		return nil
	}
	if in.head, err = in.host.store.Head(in.host.ctx, in.id); errors.Is(err, store.ErrNotFound) {
		return wire.NoSuchGame(in.id)
	}
	return storageError(err)
}

func (in *instance) load() error {
	if err := in.loadHead(); err != nil || in.game != nil {
		return err
	}
	rules, err := in.host.rules.Pinned(in.host.ctx, in.head.Ruleset)
	if err != nil {
		return err
	}
	rows, undo, err := in.host.store.Position(in.host.ctx, in.head)
	if err != nil {
		return storageError(err)
	}
	if in.game, err = engine.Load(rules, in.head.Scenario, rows, undo); err != nil {
		return err
	}
	in.wakeBot()
	return nil
}

func (in *instance) wakeBot() {
	if in.head.BotTurn() {
		in.host.bots.add(in.id)
	}
}

func (in *instance) begin(kind store.Kind, side engine.Side) *store.Change {
	return in.head.Next(kind, side, time.Now().UnixMilli())
}

// commit stores a change, and is the one place that does.
func (in *instance) commit(c *store.Change) error {
	announce := func() {}
	if in.head.Terms != nil || c.Terms != nil {
		announce = in.carryTerms(c)
	}
	if in.journal != nil {
		if err := in.replicate(c); err != nil {
			return err
		}
	} else if err := in.host.store.Commit(c); err != nil {
		return storageError(err)
	} else {
		in.head.Advance(c)
	}
	announce()
	return nil
}

var spareUpdates = sync.Pool{New: func() any { return new([]byte) }}

// describe fills in a change with what the engine did.
func describe(head *store.Head, c *store.Change, game *engine.Game, o *engine.Outcome) {
	head.Move(c, &o.Rows, game.WaitingFor(), o.Undo, o.UndoDepth)
	encoded := spareUpdates.Get().(*[]byte)
	defer spareUpdates.Put(encoded)
	for viewer, update := range o.Updates {
		if update != nil && (head.Public || engine.Side(viewer) != engine.Spectator) {
			c.Seq[viewer]++
			*encoded = update.Append((*encoded)[:0], c.Seq[viewer])
			c.Updates[viewer] = string(*encoded)
		}
	}
}

// publish commits what the engine did, and only then pushes the updates.
func (in *instance) publish(c *store.Change, o *engine.Outcome) error {
	describe(in.head, c, in.game, o)
	if err := in.commit(c); err != nil {
		return err
	}
	for viewer, update := range c.Updates {
		if update != "" && in.head.Seats[viewer].Bot == "" {
			in.host.service.Push(in.id, wire.SeatName(engine.Side(viewer)), update)
		}
	}
	in.wakeBot()
	return nil
}

// play takes an action for a person or a bot, and returns the seat's update.
func (in *instance) play(seat engine.Side, action engine.Action) (string, error) {
	if err := in.checkClock(); err != nil {
		return "", err
	}
	in.game.Unwatched = !in.head.Public
	outcome, err := in.game.Act(seat, action)
	if err != nil {
		return "", err
	}
	c := in.begin(store.Act, seat)
	c.Action = wire.Encode(&action)
	err = in.publish(c, outcome)
	return c.Updates[seat], err
}
