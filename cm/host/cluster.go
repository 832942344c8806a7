package host

import (
	"context"
	"errors"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
)

// Cluster is what a host needs in order to be one node of several. The store
// that it passes is its own, which is then only a copy of part of the cluster's.
type Cluster interface {
	// Open brings a game's rows up to date. The error is cm.Elsewhere if this node does not own the game.
	Open(s *store.Store, game string) (Journal, error)
	// NewGameID returns an id that this node owns, if it owns any.
	NewGameID() string
	// Ruleset is the hash of the ruleset for new games.
	Ruleset() string
	// Share makes sure that both the store and the cluster have a ruleset. The error is store.ErrNotFound if neither does.
	Share(s *store.Store, hash string) error
	// Downtime is how long, in milliseconds, the cluster has ever had no node running.
	Downtime() int64
}

// Journal is the cluster's log of one game, open to its owner.
type Journal interface {
	// Current reports whether the game's rows are certain to be the latest.
	Current() bool
	// Commit stores a change in the cluster and then in the rows. If the game
	// is then restless, whoever takes it over visits it without being asked.
	Commit(c *store.Change, restless bool) error
	// Snapshot stores the rows in place of the changes so far. If it fails, the next one makes up for it.
	Snapshot(game string)
}

// claim comes before each job, and makes sure that the game is this node's and up to date.
func (in *instance) claim() (err error) {
	h := in.host
	if h.Cluster == nil || in.journal != nil && in.journal.Current() {
		return nil
	}
	in.head, in.game = nil, nil
	if in.journal, err = h.Cluster.Open(h.store, in.id); err != nil {
		return storageError(in.lost(err))
	}
	if err = in.loadHead(); err == nil {
		in.wakeBot()
	} else if _, missing := errors.AsType[*wire.Problem](err); missing {
		return nil // The job may be to create it.
	}
	return err
}

func (in *instance) replicate(c *store.Change) error {
	after := *in.head
	after.Advance(c)
	if err := in.journal.Commit(c, restless(&after)); err != nil {
		// It may have been stored all the same, or another node's change in its place.
		for viewer := range engine.Side(store.Viewers) {
			in.host.service.Push(in.id, wire.SeatName(viewer), "")
		}
		return in.lost(err)
	}
	in.snapshotDue = in.snapshotDue || c.Version%SnapshotEvery == 0 || after.Header.Over()
	return nil
}

// SnapshotEvery is the most changes that a takeover has to replay for one game.
const SnapshotEvery = 64

// snapshot comes after a job's reply, so that nobody waits for it.
func (in *instance) snapshot() {
	if in.snapshotDue = false; in.head != nil && in.journal.Current() {
		in.journal.Snapshot(in.id)
	}
}

// lost leaves the bot of a game that has moved to its new owner.
func (in *instance) lost(err error) error {
	if in.head, in.game = nil, nil; errors.Is(err, cm.Elsewhere) {
		in.host.bots.finish(in.id, false)
	}
	return err
}

// restless is store.Restless for a change that is not yet in the rows.
func restless(h *store.Head) bool {
	return h.BotTurn() || h.Terms != nil && (h.Terms.Clock.Deadline != 0 || h.Terms.Tracked && h.Header.Over())
}

// settleResults takes games out of the outbox with a snapshot, so that no later owner reports them again.
func (h *Host) settleResults(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case game := <-h.reported:
			games := []string{game}
			for range len(h.reported) {
				games = append(games, <-h.reported)
			}
			h.visit(games, func(in *instance) error {
				in.snapshotDue = true
				return storageError(h.store.Reported(in.id))
			})
		}
	}
}

// Visit claims a game as a request would, and returns the status that a request would get.
func (h *Host) Visit(game string) (status int) {
	replies := make(chan wire.Reply, 1)
	h.post(game, func(*instance) (wire.Reply, error) { return wire.OK(wire.Empty{}), nil }, func(r wire.Reply) { replies <- r })
	return (<-replies).Status
}

// Stored lists the games whose rows are in this host's store.
func (h *Host) Stored() ([]string, error) { return h.store.Games(h.ctx) }
