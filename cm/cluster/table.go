// Package cluster lets several servers share their games through NATS JetStream,
// which does all the consensus and replication.
//
// Games fall into shards, which nodes lease in a table in the key-value store.
// A game's owner appends each change to a stream, naming the message that it
// must follow, and only then applies it to its own SQLite. The leases decide
// who serves a game; the expected sequence alone keeps it from forking.
package cluster

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// Shards is how many groups of games there are. A game's is the first character of its id.
const Shards = len(wire.GameIDDigits)

// The lobby is leased as if it were one more shard.
const (
	lobbyLease = Shards
	leaseCount = Shards + 1
)

func shardOf(game string) int { return strings.IndexByte(wire.GameIDDigits, game[0]) }

func firstCharacter(shard int) string { return wire.GameIDDigits[shard : shard+1] }

// Table is what the nodes agree on. It is one value, which each replaces by compare-and-set.
type Table struct {
	// ID tells this cluster's data from any other's.
	ID string `json:"id"`
	// Ruleset is the hash of the one that new games get.
	Ruleset string            `json:"ruleset"`
	Nodes   map[string]Member `json:"nodes"`
	Leases  [leaseCount]Lease `json:"leases"`
	// At is when a node was last known to be running, and Downtime is the sum of the spells when none was. Both are in milliseconds.
	At       int64 `json:"at"`
	Downtime int64 `json:"downtime"`
}

// Member is a node's line in the table.
type Member struct {
	URL string `json:"url"`
	// Beat grows each time that the node renews its leases.
	Beat int64 `json:"beat"`
	// Faults grows whenever messages to or from the node may have been lost.
	Faults int64 `json:"faults"`
	// Leaving nodes get no share of the shards.
	Leaving bool `json:"leaving,omitempty"`
}

// Lease names a shard's owner, if it has one. Term grows each time that it is taken.
type Lease struct {
	Node string `json:"node"`
	Term int64  `json:"term"`
}

// Lobby names the node that runs the lobby, if one does.
func (t *Table) Lobby() string { return t.Leases[lobbyLease].Node }

// passTime moves the table on to now. A gap longer than any lease means that nobody could play.
func (t *Table) passTime(now time.Time) {
	if gap := now.UnixMilli() - t.At; t.At != 0 && gap > LeaseTime.Milliseconds() {
		t.Downtime += gap
	}
	t.At = max(t.At, now.UnixMilli())
}

// Held lists a node's shards.
func (t *Table) Held(node string) (shards []int) {
	for shard, lease := range t.Leases {
		if lease.Node == node {
			shards = append(shards, shard)
		}
	}
	return shards
}

// share is how many shards a node should hold. The shares add up to all of them.
func (t *Table) share(node string) int {
	staying := slices.DeleteFunc(slices.Sorted(maps.Keys(t.Nodes)), func(name string) bool { return t.Nodes[name].Leaving })
	rank := slices.Index(staying, node)
	if rank < 0 {
		return 0
	}
	return (len(t.Leases) + len(staying) - 1 - rank) / len(staying)
}

// take gives a node free shards, up to its share.
func (t *Table) take(node string) {
	free := t.Held("")
	for _, shard := range free[:min(len(free), max(t.share(node)-len(t.Held(node)), 0))] {
		t.Leases[shard] = Lease{node, t.Leases[shard].Term + 1}
	}
}

// remove takes a node out, and frees its shards.
func (t *Table) remove(node string) {
	delete(t.Nodes, node)
	for _, shard := range t.Held(node) {
		t.Leases[shard].Node = ""
	}
}
