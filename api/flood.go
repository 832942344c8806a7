package api

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// Limits on a client that goes on past its allowance. Test mode lifts them.
const (
	// MaxRefusals is how far a WebSocket's 429s can outnumber its other replies before it is closed.
	MaxRefusals = 2000
	// FrameBytesPerSecond paces the reading of a client's frames, each of which counts as leastFrameBytes at least.
	FrameBytesPerSecond = 1 << 20
	leastFrameBytes     = 256
	// ConnectionsPerClient counts HTTP connections, apart from WebSockets.
	ConnectionsPerClient = 1024
)

// pace makes a client wait for the cost of decoding a frame, which even an empty or bad one has.
func (c *client) pace(ctx context.Context, frame []byte) error {
	if c == nil {
		return nil
	}
	return c.frames.WaitN(ctx, max(len(frame), leastFrameBytes))
}

// await charges a client for a request that the server makes on its behalf.
func (c *client) await(ctx context.Context, op wire.Op) {
	if c != nil {
		_ = c.requests.WaitN(ctx, weight(op)) // It fails only once the connection has closed.
	}
}

// strikes is a WebSocket's 429s less its other replies, since it last behaved.
type strikes struct{ count atomic.Int32 }

func (s *strikes) note(status int) {
	if status == http.StatusTooManyRequests {
		s.count.Add(1)
	} else if s.count.Load() > 0 {
		s.count.Add(-1)
	}
}

// floods closes the socket, and says so, if refusals have not slowed its client.
func (s *socket) floods() bool {
	if s.client == nil || s.strikes.count.Load() <= MaxRefusals {
		return false
	}
	s.sayGoodbye(websocket.ClosePolicyViolation, "too many requests")
	return true
}

// ConnState is for http.Server. It keeps one address from using up the process's files.
func (a *API) ConnState(conn net.Conn, state http.ConnState) {
	// Every connection is the proxy's, if there is one.
	if a.config.Unlimited || a.config.TrustProxy || state == http.StateActive || state == http.StateIdle {
		return
	}
	peer, _ := netip.ParseAddrPort(conn.RemoteAddr().String())
	if from := a.clients.at(peer.Addr(), time.Now()); state != http.StateNew {
		from.connections.Add(-1)
	} else if from.connections.Add(1) > ConnectionsPerClient {
		_ = conn.Close()
	}
}
