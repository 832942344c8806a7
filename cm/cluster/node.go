package cluster

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/host"
	"github.com/freedom-galaxy/fitg/cm/lobby"
)

// leaveTimeout is how long a node tries to hand its games over, before it leaves its leases to run out.
const leaveTimeout = 5 * time.Second

// Config says how a Node runs.
type Config struct {
	// Dir is the node's own data folder.
	Dir string
	// URL is shown to operators.
	URL string
	Log *slog.Logger
	// Lobby is for whenever this node runs it.
	Lobby lobby.Config
}

// Node is one server's part in a cluster. It is the host's host.Cluster.
type Node struct {
	Config
	name  string
	bus   *cm.Bus
	vault *Vault
	games *host.Host
	foyer foyer

	// ctx ends at Stop.
	ctx        context.Context
	cancel     context.CancelFunc
	background sync.WaitGroup
	nudges     chan struct{}
	left       chan struct{}
	hasLeft    func()
	renewal    renewal

	mu sync.Mutex
	// caller carries all of the process's requests. It is nil until Join.
	caller *cm.Caller
	// table is the last that this node wrote, and is never changed in place.
	table   *Table
	tenures [leaseCount]*tenure
	// until is when the leases run out. renewed is closed, and replaced, whenever it moves.
	until   time.Time
	renewed chan struct{}
	beats   int64
	leaving bool
}

// New connects to a cluster, and checks that the data folder belongs to it. It must
// come before anything else connects to the bus. The node owns nothing until Join.
func New(ctx context.Context, bus *cm.Bus, c Config) (*Node, error) {
	if err := lobby.CheckWebhookHosts(c.Lobby.WebhookHosts); err != nil {
		return nil, err
	}
	// A node that restarts is a new one, so no request or lease of its past self can reach it.
	bus.Node = rand.Text()[:10]
	vault, err := OpenVault(ctx, bus, c.Log)
	if err != nil {
		return nil, err
	}
	n := &Node{
		Config: c, name: bus.Node, bus: bus, vault: vault,
		nudges: make(chan struct{}, 1), left: make(chan struct{}), renewed: make(chan struct{}),
	}
	bus.Route, n.foyer.leased = n.route, make(chan struct{}, 1)
	n.hasLeft = sync.OnceFunc(func() { close(n.left) })
	n.ctx, n.cancel = context.WithCancel(context.WithoutCancel(ctx))
	if n.table, err = vault.Table(ctx); err == nil {
		err = adoptFolder(ctx, c.Dir, n.table.ID)
	}
	if err != nil {
		n.Close()
		return nil, err
	}
	return n, nil
}

// Join routes the caller's requests over the cluster, and starts taking a share of the games for the host.
func (n *Node) Join(ctx context.Context, games *host.Host, caller *cm.Caller) (err error) {
	n.mu.Lock()
	n.games, n.caller = games, caller
	n.mu.Unlock()
	if n.foyer.service, err = n.bus.LobbyService(); err != nil {
		return err
	}
	if err := n.foyer.service.Serve(n.foyer.route); err != nil {
		return err
	}
	if n.Ruleset() == "" {
		if n.renewal.firstRules, err = n.vault.upload(ctx, filepath.Join(n.Dir, "rules.db")); err != nil {
			return err
		}
	}
	// A handler, unlike a channel, can drop a nudge without counting as a slow consumer.
	if _, err := n.vault.conn.Subscribe(nudgeSubject, func(*nats.Msg) { signal(n.nudges) }); err != nil {
		return err
	}
	joined := n.renewed
	n.background.Go(n.keepLeases)
	n.background.Go(n.tidy)
	n.background.Go(n.keepLobby)
	select {
	case <-joined:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(startPatience):
		return fmt.Errorf("join the cluster: %w", errNoLease)
	}
}

// signal leaves a value in a channel that has room for one.
func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// Leave hands the node's games over, and must come before its host closes. Its requests still reach the other nodes.
func (n *Node) Leave() {
	n.mu.Lock()
	n.leaving = true
	n.mu.Unlock()
	signal(n.nudges)
	select {
	case <-n.left:
	case <-time.After(leaveTimeout):
		n.Log.Warn("the games could not be handed over; other nodes take them when the leases run out")
	}
}

// Stop ends the node's own work, and whatever of its host's is waiting for JetStream.
func (n *Node) Stop() {
	n.cancel()
	n.background.Wait()
}

// Close disconnects.
func (n *Node) Close() {
	if n.Stop(); n.foyer.service != nil {
		n.foyer.service.Close()
	}
	n.vault.Close()
}

var errNoLease = errors.New("JetStream is not renewing this node's leases")
