package cluster

import (
	"math/rand/v2"
	"net/http"
	"time"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

// abandoned is the reply to a request whose node has gone, or has lost messages.
var abandoned = wire.Reply{Status: http.StatusBadGateway}

// repeatable requests can be sent again even if they may have been carried out.
var repeatable = func() map[wire.Op]bool {
	ops := map[wire.Op]bool{
		wire.OpOptions: true, wire.OpCheck: true, wire.OpAct: true,
		wire.OpVet: true, wire.OpOpen: true, wire.OpReport: true, wire.OpWaiting: true, wire.OpCensus: true,
	}
	for _, route := range wire.Routes {
		ops[route.Op] = ops[route.Op] || route.Method == http.MethodGet
	}
	return ops
}()

// route sends a request to the node that should answer it, and follows a game that moves.
func (n *Node) route(r wire.Request, answer func(wire.Reply)) {
	n.routeBy(time.Now().Add(patience), r, answer)
}

func (n *Node) routeBy(deadline time.Time, r wire.Request, answer func(wire.Reply)) {
	again := func() {
		if time.Now().After(deadline) || n.ctx.Err() != nil {
			answer(cm.Unanswered)
			return
		}
		time.AfterFunc(retryPause/2, func() { n.routeBy(deadline, r, answer) })
	}
	node := n.nodeFor(&r)
	if node == "" {
		again()
		return
	}
	n.caller.SendTo(node, r, func(reply wire.Reply) {
		switch {
		case reply.Status == cm.Elsewhere.Status, reply.Status == abandoned.Status && repeatable[r.Op]:
			again()
		case reply.Status == abandoned.Status:
			answer(cm.Unanswered)
		default:
			answer(reply)
		}
	})
}

// nodeFor returns "" while a shard is between owners.
func (n *Node) nodeFor(r *wire.Request) string {
	n.mu.Lock()
	defer n.mu.Unlock()
	switch {
	case n.caller == nil:
		return ""
	case r.ForLobby():
		return n.table.Lobby()
	case r.Game != "":
		return n.table.Leases[shardOf(r.Game)].Node
	case r.Op == wire.OpCreate:
		return n.table.Leases[rand.N(Shards)].Node
	}
	return n.name
}

// reroute makes up for the requests, replies and pushes that may have been lost between two tables.
func (n *Node) reroute(before, now *Table) {
	faulty := func(node string) bool {
		member, present := now.Nodes[node]
		return !present || member.Faults != before.Nodes[node].Faults
	}
	_, wasMember := before.Nodes[n.name]
	deaf := wasMember && faulty(n.name) && !n.isLeaving()
	for node := range before.Nodes {
		switch _, present := now.Nodes[node]; {
		case node == n.name && !present:
		case !present:
			// If it left in good order, its last replies are on their way.
			time.AfterFunc(retryPause, func() { n.caller.Abandon(node, abandoned) })
		case deaf || faulty(node):
			n.caller.Abandon(node, abandoned)
		}
	}
	var doubtful [leaseCount]bool
	for shard, lease := range now.Leases {
		// A lobby that has moved says so itself.
		moved := lease != before.Leases[shard] && shard != lobbyLease
		doubtful[shard] = lease.Node != "" && (deaf || moved || faulty(lease.Node))
	}
	if doubtful != [leaseCount]bool{} {
		n.caller.Doubt(func(topic string) bool {
			if !wire.IsGameID(topic) {
				return doubtful[lobbyLease]
			}
			return doubtful[shardOf(topic)]
		})
	}
}

func (n *Node) isLeaving() bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.leaving
}
