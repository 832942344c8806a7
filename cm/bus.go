// Package cm is the Connection Manager. It routes JSON messages over NATS
// between the API and the hosts of games, and does nothing more.
package cm

import (
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// The subjects. A request's op, token and id are in its payload, so subjects
// are few and stay in the server's routing cache.
const (
	// hostSubject takes the requests for a single server's host.
	hostSubject = "fitg.host"
	// pushPrefix + id + "." + seat is the topic of a viewer's updates. In a cluster it is their subject.
	// The embedded bus sends them to its doors' inboxes, each after its topic and a space.
	pushPrefix  = "fitg.push."
	inboxPrefix = "fitg.inbox."
	// nodePrefix + name takes all the requests for one node of a cluster.
	nodePrefix = "fitg.node."
)

// backlog is how many messages can wait for a reader before NATS drops them.
const backlog = 1 << 16

const startTimeout = 30 * time.Second

// Bus is a NATS server: an embedded one, or the address of another.
type Bus struct {
	// In a cluster, these are set before anything connects. Node names this process, whose host and
	// lobby take only the requests sent to that name. Route takes over from every Caller's Send.
	Node  string
	Route func(r wire.Request, answer func(wire.Reply))

	url      string
	options  []nats.Option
	embedded *server.Server
	log      *slog.Logger
	faults   atomic.Int64

	mu sync.Mutex
	// doors are the inboxes of the embedded bus's callers that watch. It is only appended to or replaced.
	doors []string
}

// Open starts an embedded server, which opens no port.
func Open(log *slog.Logger) (*Bus, error) {
	s, err := server.NewServer(&server.Options{DontListen: true, NoSigs: true, NoLog: true})
	if err != nil {
		return nil, fmt.Errorf("start NATS: %w", err)
	}
	if s.Start(); !s.ReadyForConnections(startTimeout) {
		s.Shutdown()
		return nil, errors.New("start NATS: it did not become ready")
	}
	return &Bus{embedded: s, log: log}, nil
}

// IsLoopback reports whether a host name or address, with no port, means this machine.
func IsLoopback(host string) bool {
	addr, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && addr.IsLoopback()
}

// Close stops the embedded server, if there is one.
func (b *Bus) Close() {
	if b.embedded != nil {
		b.embedded.Shutdown()
		b.embedded.WaitForShutdown()
	}
}

// setDoor says whether an inbox takes pushes.
func (b *Bus) setDoor(inbox string, open bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if i := slices.Index(b.doors, inbox); open && i < 0 {
		b.doors = append(b.doors, inbox)
	} else if !open && i >= 0 {
		b.doors = slices.Concat(b.doors[:i], b.doors[i+1:])
	}
}

func (b *Bus) openDoors() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.doors
}

// connect calls lost whenever messages may have been.
func (b *Bus) connect(name string, lost func()) (*nats.Conn, error) {
	missed := func() {
		b.faults.Add(1)
		lost()
	}
	options := []nats.Option{
		nats.Name(name), nats.MaxReconnects(-1), nats.ReconnectWait(time.Second / 4),
		nats.ReconnectHandler(func(*nats.Conn) { missed() }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			b.log.Warn("NATS reported a fault", "connection", name, "error", err)
			missed()
		}),
	}
	if b.embedded != nil {
		options = append(options, nats.InProcessServer(b.embedded))
	}
	conn, err := nats.Connect(b.url, append(options, b.options...)...)
	if err != nil {
		return nil, fmt.Errorf("connect to NATS: %w", err)
	}
	return conn, nil
}
