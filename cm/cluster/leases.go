package cluster

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"
)

// No node reads another's clock. A holder counts from before it writes a renewal, and the
// others from after they have read it, so the holder always gives up first.
const (
	beat = 400 * time.Millisecond
	// LeaseTime is how long a node may fail to renew before the others take its games.
	LeaseTime = 2500 * time.Millisecond
	// trustTime allows for clocks that run at different rates.
	trustTime = LeaseTime * 9 / 10
	// collisionPause spreads out the nodes that have tried to write the table at once.
	collisionPause = 20 * time.Millisecond
)

// renewal is what only the goroutine that keeps the leases touches.
type renewal struct {
	// heard is when each other node's beat was first seen at its present value.
	heard      map[string]sighting
	failures   int64
	failing    bool
	firstRules string
}

type sighting struct {
	beat int64
	at   time.Time
}

// tenure is an unbroken spell of owning a shard.
type tenure struct {
	term int64
	// ctx ends with it.
	ctx context.Context
	end context.CancelFunc

	// Node.mu guards these. A closing tenure starts no more writes, and is given up once it has none.
	closing bool
	writes  int
}

func (n *Node) keepLeases() {
	for {
		wait := beat
		switch err := n.renew(); {
		case n.ctx.Err() != nil:
			return
		case isConflict(err):
			wait = rand.N(collisionPause)
		case err != nil:
			// Nobody else could renew either, so each gets a whole lease's time once JetStream is back.
			if n.renewal.heard, wait = nil, retryPause; !n.renewal.failing {
				n.Log.Warn("the leases cannot be renewed", "error", err)
			}
			n.renewal.failing = true
		}
		select {
		case <-n.ctx.Done():
			return
		case <-n.nudges:
		case <-time.After(wait):
		}
	}
}

func (n *Node) renew() error {
	ctx, cancel := context.WithTimeout(n.ctx, tryTimeout)
	defer cancel()
	began, news := time.Now(), false
	t, err := n.vault.amend(ctx, func(t *Table) {
		leases, nodes, was := t.Leases, len(t.Nodes), t.Nodes[n.name]
		t.passTime(time.Now())
		n.evict(t)
		n.balance(t)
		news = t.Leases != leases || len(t.Nodes) != nodes || t.Nodes[n.name].Faults != was.Faults
	})
	if err != nil {
		return err
	}
	if n.renewal.failing {
		n.renewal.failing = false
		n.renewal.failures++
		n.Log.Info("the leases are being renewed again")
	}
	if n.reroute(n.adopt(t, began), t); news {
		n.vault.nudge()
	}
	return nil
}

// evict removes the nodes that have not been heard from for a whole lease.
func (n *Node) evict(t *Table) {
	heard := map[string]sighting{}
	for name, member := range t.Nodes {
		last, known := n.renewal.heard[name]
		if !known || last.beat != member.Beat {
			last = sighting{member.Beat, time.Now()}
		}
		if heard[name] = last; name != n.name && time.Since(last.at) > LeaseTime {
			t.remove(name)
		}
	}
	n.renewal.heard = heard
}

// balance renews this node's line, and moves it towards its share of the shards.
func (n *Node) balance(t *Table) {
	n.mu.Lock()
	defer n.mu.Unlock()
	t.Ruleset = cmp.Or(t.Ruleset, n.renewal.firstRules)
	// The beat must never repeat, even after an eviction.
	n.beats++
	t.Nodes[n.name] = Member{URL: n.URL, Beat: n.beats, Faults: n.bus.Faults() + n.renewal.failures, Leaving: n.leaving}
	shards := t.Held(n.name)
	// The lobby comes last, so it moves only when it must.
	excess := len(shards) - t.share(n.name)
	for i, shard := range shards {
		held := n.tenures[shard]
		if held == nil || held.term != t.Leases[shard].Term {
			// The write that took it seemed to fail, so the shard has not been used.
			held = &tenure{}
		}
		// The write that gives a shard up may also seem to fail, so a tenure never reopens.
		if held.closing = held.closing || i < excess; held.closing && held.writes == 0 {
			t.Leases[shard].Node = ""
		}
	}
	if t.take(n.name); n.leaving && len(t.Held(n.name)) == 0 {
		t.remove(n.name)
	}
}

// adopt acts on a table that this node began to write at some time, and returns the one before.
func (n *Node) adopt(t *Table, began time.Time) (before *Table) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for shard, lease := range t.Leases {
		if held := n.tenures[shard]; held != nil && lease != (Lease{n.name, held.term}) {
			held.end()
			n.tenures[shard] = nil
		}
		if lease.Node == n.name && n.tenures[shard] == nil {
			ctx, end := context.WithCancel(n.ctx)
			n.tenures[shard] = &tenure{term: lease.Term, ctx: ctx, end: end}
			if shard == lobbyLease {
				signal(n.foyer.leased)
			} else {
				n.background.Go(func() { n.wake(ctx, shard) })
			}
		}
	}
	before, n.table, n.until = n.table, t, began.Add(trustTime)
	close(n.renewed)
	n.renewed = make(chan struct{})
	if held := len(t.Held(n.name)); held != len(before.Held(n.name)) {
		n.Log.Info("this node's share of the games has changed", "shards", held, "of", len(t.Leases), "nodes", len(t.Nodes))
	}
	if _, member := t.Nodes[n.name]; !member {
		n.hasLeft()
	}
	return before
}

// CutOff reports whether the leases ran out longer ago than an election could explain.
// The node may still reach a NATS server, but not one that has a quorum.
func (n *Node) CutOff() bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	return time.Since(n.until) > patience
}

// await returns once the leases are known to hold, or with an error once ctx has ended.
func (n *Node) await(ctx context.Context) error {
	for {
		n.mu.Lock()
		// adopt ends a lost tenure, and so ctx, under the same lock that it extends the others.
		until, renewed, ended := n.until, n.renewed, ctx.Err() != nil
		n.mu.Unlock()
		if ended {
			return errNoLease
		}
		if time.Now().Before(until) {
			return nil
		}
		select {
		case <-ctx.Done():
		case <-renewed:
		}
	}
}
