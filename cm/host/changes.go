package host

import (
	"time"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
)

func (in *instance) begin(kind store.Kind, side engine.Side) *store.Change {
	return in.head.Next(kind, side, time.Now().UnixMilli())
}

// commit stores a change, and then tells of it.
func (in *instance) commit(c *store.Change) error {
	in.stage(c)
	return in.save()
}

// stage completes a change. A job may end with one staged, and its reply then waits for the commit.
func (in *instance) stage(c *store.Change) {
	if in.staged, in.tellTerms = c, nil; in.head.Terms != nil || c.Terms != nil {
		in.tellTerms = in.carryTerms(c)
	}
}

// save waits for the staged change to be stored.
func (in *instance) save() error {
	if in.journal == nil {
		return in.announce(in.host.store.Commit(in.staged))
	}
	return in.announce(in.replicate(in.staged))
}

// announce takes the outcome of storing the staged change, and only after a success sends its updates.
func (in *instance) announce(storeErr error) error {
	c := in.staged
	if in.staged = nil; storeErr != nil {
		return storageError(storeErr)
	}
	if in.head.Advance(c); in.tellTerms != nil {
		in.tellTerms()
	}
	for viewer, update := range c.Updates {
		if update != "" && in.head.Seats[viewer].Bot == "" {
			in.host.service.Push(in.id, wire.SeatName(engine.Side(viewer)), update)
		}
	}
	if c.Rows != nil {
		in.wakeBot()
	}
	return nil
}

// describe fills in a change with what the engine did.
func describe(head *store.Head, c *store.Change, game *engine.Game, o *engine.Outcome, updates engine.Encoded) {
	head.Move(c, &o.Rows, game.WaitingFor(), o.Undo, o.UndoDepth)
	for viewer, update := range updates {
		if update != "" && (head.Public || engine.Side(viewer) != engine.Spectator) {
			c.Seq[viewer]++
			c.Updates[viewer] = update
		}
	}
}

// publish commits what the engine did.
func (in *instance) publish(c *store.Change, o *engine.Outcome) error {
	describe(in.head, c, in.game, o, o.Encode(in.head.Seq))
	return in.commit(c)
}

// stageAction takes an action for a person or a bot, and returns the seat's update.
func (in *instance) stageAction(seat engine.Side, action *engine.Action) (string, error) {
	if err := in.checkClock(); err != nil {
		return "", err
	}
	in.game.Unwatched = !in.head.Public
	outcome, updates, err := in.game.ActAndEncode(seat, *action, in.head.Seq)
	if err != nil {
		return "", err
	}
	c := in.begin(store.Act, seat)
	c.Action = wire.EncodeAction(action)
	describe(in.head, c, in.game, outcome, updates)
	in.stage(c)
	return c.Updates[seat], nil
}

// play is stageAction for a job that goes on afterwards.
func (in *instance) play(seat engine.Side, action engine.Action) error {
	if _, err := in.stageAction(seat, &action); err != nil {
		return err
	}
	return in.save()
}
