package cluster

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/host"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm/store"
)

const (
	// wakers is how many of a shard's games are looked at at once after a takeover.
	wakers = 4
	// tidyEvery is how often the rows of games that have moved away are looked for.
	tidyEvery = 10 * time.Second
)

// journal is a game's log, open for one tenure. Only the game's job uses it.
type journal struct {
	node   *Node
	store  *store.Store
	tenure *tenure
	// seq is the place in the stream of the game's last message.
	seq uint64
	// doubtful says that a write has failed, so the stream may be ahead of the rows.
	doubtful bool
}

// tenureOf returns nil for a shard that this node does not own, or is giving up.
func (n *Node) tenureOf(shard int) *tenure {
	n.mu.Lock()
	defer n.mu.Unlock()
	if held := n.tenures[shard]; held != nil && !held.closing {
		return held
	}
	return nil
}

// Open implements host.Cluster. It deletes the rows of a game that another node owns.
func (n *Node) Open(s *store.Store, game string) (host.Journal, error) {
	held := n.tenureOf(shardOf(game))
	if held == nil {
		if err := s.Forget(context.WithoutCancel(n.ctx), game); err != nil {
			n.Log.Warn("the rows of a game that has moved cannot be deleted", "game", game, "error", err)
		}
		return nil, cm.Elsewhere
	}
	seq, err := n.vault.pull(held.ctx, s, game)
	if err == nil {
		ctx, cancel := context.WithTimeout(held.ctx, patience)
		defer cancel()
		err = n.await(ctx)
	}
	if n.tenureOf(shardOf(game)) != held || held.ctx.Err() != nil {
		return nil, cm.Elsewhere
	} else if err != nil {
		return nil, err
	}
	return &journal{node: n, store: s, tenure: held, seq: seq}, nil
}

// Current implements host.Journal.
func (j *journal) Current() bool {
	j.node.mu.Lock()
	defer j.node.mu.Unlock()
	return !j.doubtful && !j.tenure.closing && j.tenure.ctx.Err() == nil && time.Now().Before(j.node.until)
}

// write runs an append, while holding the shard back from being handed over.
func (n *Node) write(held *tenure, appendIt func(context.Context) error) error {
	n.mu.Lock()
	open := !held.closing && held.ctx.Err() == nil
	if open {
		held.writes++
	}
	n.mu.Unlock()
	if !open {
		return cm.Elsewhere
	}
	defer func() {
		n.mu.Lock()
		defer n.mu.Unlock()
		if held.writes--; held.closing && held.writes == 0 {
			signal(n.nudges)
		}
	}()
	ctx, cancel := context.WithTimeout(held.ctx, patience)
	defer cancel()
	if err := appendIt(ctx); err != nil {
		return err
	}
	// If the lease has held until now, any later owner will read what was appended. If not, one
	// may be answering without it already, so it must not be acknowledged.
	return n.await(ctx)
}

// Commit implements host.Journal.
func (j *journal) Commit(c *store.Change, restless bool) error {
	n := j.node
	err := n.write(j.tenure, func(ctx context.Context) (err error) {
		j.seq, err = n.vault.appendChange(ctx, j.store, c, restless, j.seq)
		return err
	})
	if err == nil {
		err = j.store.Commit(c)
	}
	j.doubtful = err != nil
	return err
}

// Snapshot implements host.Journal.
func (j *journal) Snapshot(game string) {
	n := j.node
	err := n.write(j.tenure, func(ctx context.Context) (err error) {
		j.seq, err = n.vault.appendSnapshot(ctx, j.store, game, j.seq)
		return err
	})
	if j.doubtful = err != nil; j.doubtful && !errors.Is(err, cm.Elsewhere) {
		n.Log.Warn("a snapshot has been put off", "game", game, "error", err)
	}
}

// NewGameID implements host.Cluster.
func (n *Node) NewGameID() string {
	n.mu.Lock()
	held := slices.DeleteFunc(n.table.Held(n.name), func(shard int) bool { return shard == lobbyLease })
	n.mu.Unlock()
	id := wire.NewGameID()
	if len(held) == 0 {
		return id
	}
	return firstCharacter(held[rand.IntN(len(held))]) + id[1:]
}

// Ruleset implements host.Cluster.
func (n *Node) Ruleset() string {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.table.Ruleset
}

// Downtime implements host.Cluster.
func (n *Node) Downtime() int64 {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.table.Downtime
}

// Share implements host.Cluster.
func (n *Node) Share(s *store.Store, hash string) error { return n.vault.shareRuleset(n.ctx, s, hash) }

// wake visits the restless games of a shard that has just been taken. The rest wait for a request.
func (n *Node) wake(ctx context.Context, shard int) {
	games, err := n.vault.games(ctx, shard)
	for ; err != nil && pause(ctx, retryPause); games, err = n.vault.games(ctx, shard) {
		n.Log.Warn("a shard's games cannot be listed", "error", err)
	}
	for wait := time.Second; len(games) > 0; wait = min(2*wait, time.Minute) {
		var visits errgroup.Group
		visits.SetLimit(wakers)
		for i, game := range games {
			visits.Go(func() error {
				if ctx.Err() != nil || n.visit(ctx, game) == nil {
					games[i] = ""
				}
				return nil
			})
		}
		_ = visits.Wait() // Those that failed are still listed.
		if games = slices.DeleteFunc(games, func(game string) bool { return game == "" }); !pause(ctx, wait) {
			return
		}
	}
}

func (n *Node) visit(ctx context.Context, game string) error {
	last, err := n.vault.last(ctx, gameSubject(game))
	if last != nil && last.Header.Get(restlessHeader) != "" && n.games.Visit(game) != http.StatusOK {
		return errors.New("it did not load")
	}
	return err
}

// tidy deletes the rows of the games that other nodes now own, by visiting them.
func (n *Node) tidy() {
	var tidied [leaseCount]Lease
	for pause(n.ctx, tidyEvery) {
		n.mu.Lock()
		leases := n.table.Leases
		n.mu.Unlock()
		if leases == tidied {
			continue
		}
		games, err := n.games.Stored()
		for _, game := range games {
			if leases[shardOf(game)].Node != n.name && n.ctx.Err() == nil {
				n.games.Visit(game)
			}
		}
		if err == nil {
			tidied = leases
		}
	}
}
