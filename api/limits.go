package api

import (
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// Limits on every request and connection.
const (
	MaxBodyBytes   = 16 << 10
	MaxHeaderBytes = 16 << 10
	MaxNesting     = 8
	// MaxNameBytes bounds a request's id, op, game and token.
	MaxNameBytes = 128

	MaxFrameBytes    = 256 << 10
	MaxFrameMessages = 256
	// MaxInFlight is how many of a WebSocket's requests can be unanswered before reading pauses.
	MaxInFlight      = 256
	MaxSubscriptions = 1024
	// MaxUnsentBytes is how far a client can fall behind in reading before it is cut off.
	MaxUnsentBytes = 4 << 20
	MaxSockets     = 50000
)

// Limits on each client, which is an IPv4 address or an IPv6 /64. Test mode lifts them.
const (
	RequestsPerSecond = 500
	RequestBurst      = 2000
	GamesPerMinute    = 30
	GameBurst         = 100
	SocketsPerClient  = 256
	// PasswordsPerMinute counts the requests that hash one.
	PasswordsPerMinute = 20
	PasswordBurst      = 60
)

// weights makes the requests that are costly, or whose replies can be large, count as several.
var weights = map[wire.Op]int{wire.OpRuleset: 25, wire.OpExport: 25, wire.OpUpdates: 5, wire.OpSubscribe: 5, wire.OpHint: 10, wire.OpDelegate: 100}

// weight counts a request to the lobby, which may write or list, as several too.
func weight(op wire.Op) int {
	switch {
	case op == wire.OpMyData:
		return RequestBurst / 4
	case op.Access() != wire.NotLobby:
		return 10
	}
	return max(weights[op], 1)
}

var hashing = map[wire.Op]bool{wire.OpRegister: true, wire.OpLogin: true, wire.OpChangePassword: true, wire.OpDeleteMe: true}

// forgetAfter is long enough for all of a client's allowances to refill.
const forgetAfter = 5 * time.Minute

// client is the allowance of one address. A nil client has no limits.
type client struct {
	addr                               netip.Addr
	requests, games, frames, passwords *rate.Limiter
	sockets, connections               atomic.Int32
	seen                               time.Time
}

type clients struct {
	mu     sync.Mutex
	known  map[netip.Addr]*client
	pruned time.Time
}

func (a *API) clientOf(r *http.Request) *client {
	if a.config.Unlimited {
		return nil
	}
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // Peers with no address share one allowance.
	addr := peer.Addr()
	if hops := strings.Join(r.Header.Values("X-Forwarded-For"), ","); a.config.TrustProxy {
		if last, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			addr = last
		}
	}
	return a.clients.at(addr, time.Now())
}

func (cs *clients) at(addr netip.Addr, now time.Time) *client {
	if addr = addr.Unmap(); addr.Is6() {
		addr = netip.PrefixFrom(addr, 64).Masked().Addr()
	}
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if now.Sub(cs.pruned) > forgetAfter {
		kept := map[netip.Addr]*client{}
		for addr, c := range cs.known {
			if c.sockets.Load() > 0 || c.connections.Load() > 0 || now.Sub(c.seen) < forgetAfter {
				kept[addr] = c
			}
		}
		cs.known, cs.pruned = kept, now
	}
	c := cs.known[addr]
	if c == nil {
		c = &client{
			addr:      addr,
			requests:  rate.NewLimiter(RequestsPerSecond, RequestBurst),
			games:     rate.NewLimiter(rate.Every(time.Minute/GamesPerMinute), GameBurst),
			passwords: rate.NewLimiter(rate.Every(time.Minute/PasswordsPerMinute), PasswordBurst),
			frames:    rate.NewLimiter(FrameBytesPerSecond, FrameBytesPerSecond),
		}
		cs.known[addr] = c
	}
	c.seen = now
	return c
}

// spend takes some requests from the client's allowance.
func (c *client) spend(requests int) *wire.Problem {
	if c != nil && !c.requests.AllowN(time.Now(), requests) {
		return wire.Fail(wire.TooManyRequests, "An address may send %d requests a second. Slow down.", RequestsPerSecond)
	}
	return nil
}

// metered counts a page that no game serves as some requests.
func (a *API) metered(requests int, next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if problem := a.clientOf(r).spend(requests); problem != nil {
			refuse(w, problem)
			return
		}
		next(w, r)
	}
}

// admit applies the limits to a request.
func (c *client) admit(r *wire.Request) *wire.Problem {
	if problem := c.spend(weight(r.Op)); problem != nil {
		return problem
	}
	switch {
	case len(r.Body) > MaxBodyBytes:
		return bodyTooLarge()
	case max(len(r.Op), len(r.Game), len(r.Token)) > MaxNameBytes:
		return wire.Fail(wire.TooLarge, "An op, a game or a token may be %d bytes at most.", MaxNameBytes)
	case tooDeep(r.Body):
		return wire.Fail(wire.TooLarge, "A request's body may nest %d deep at most.", MaxNesting)
	case c != nil && hashing[r.Op] && !c.passwords.Allow():
		return wire.Fail(wire.TooManyRequests, "An address may send %d passwords a minute. Try again shortly.", PasswordsPerMinute)
	case c != nil && r.Op == wire.OpCreate && !c.games.Allow():
		return wire.Fail(wire.TooManyRequests, "An address may create %d games a minute. Try again shortly.", GamesPerMinute)
	}
	return nil
}

// connect counts a WebSocket in, if there is room.
func (c *client) connect() *wire.Problem {
	problem := c.spend(1)
	if problem == nil && c != nil && c.sockets.Add(1) > SocketsPerClient {
		c.disconnect()
		return wire.Fail(wire.TooManyRequests, "There are too many connections: an address may hold %d.", SocketsPerClient)
	}
	return problem
}

func (c *client) disconnect() {
	if c != nil {
		c.sockets.Add(-1)
	}
}

func bodyTooLarge() *wire.Problem {
	return wire.Fail(wire.TooLarge, "A request's body may be %d bytes at most.", MaxBodyBytes)
}

func tooDeep(json []byte) bool {
	depth, quoted := 0, false
	for i := 0; i < len(json) && depth <= MaxNesting; i++ {
		switch b := json[i]; {
		case b == '"':
			quoted = !quoted
		case quoted && b == '\\':
			i++
		case quoted:
		case b == '{' || b == '[':
			depth++
		case b == '}' || b == ']':
			depth--
		}
	}
	return depth > MaxNesting
}
