package host

import (
	"errors"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
)

// instance is one game. Only its current job touches head and game, which
// between jobs are either nil or equal to the game's rows.
type instance struct {
	host *Host
	id   string
	head *store.Head
	game *engine.Game
	// journal is nil on a single server.
	journal     Journal
	snapshotDue bool

	// staged is a change on its way to disk, tellTerms and reply await it, and storeErr is how it fared.
	staged    *store.Change
	tellTerms func()
	reply     wire.Reply
	storeErr  error

	// Host.mu guards these: the job under way, those after it, and the sweeps since the last.
	job     job
	waiting []job
	sweeps  int
}

// attempt forgets the game after a fault, so that it is loaded again from its rows.
func (in *instance) attempt(work func() (wire.Reply, error)) wire.Reply {
	reply, sound := in.host.attempt(in.id, work)
	if !sound {
		in.head, in.game, in.staged = nil, nil, nil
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
