package cm

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	fastjson "github.com/segmentio/encoding/json" // For the envelope alone: wire.Decode reads the body.

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// CallTimeout is how long a request waits for its reply.
const CallTimeout = 20 * time.Second

// Caller is the API's end of the bus. Replies and pushes arrive on one
// goroutine, in the order that their host sent them, so callbacks must not block.
type Caller struct {
	bus           *Bus
	link          *link
	arrivals      chan *nats.Msg
	missed        chan struct{}
	stop, stopped chan struct{}

	mu      sync.Mutex
	lastID  uint64
	pending map[uint64]*pendingCall
	topics  map[string]*topic
}

type pendingCall struct {
	subject  string
	answer   func(wire.Reply)
	deadline time.Time
	parts    []byte
}

// topic is one subscription, shared by all who watch a seat.
type topic struct {
	game string
	// subscription is nil on the embedded bus.
	subscription *nats.Subscription
	// watchers is only appended to or replaced, so that delivery needs no lock.
	watchers []*func([]byte)
}

// Caller connects the API.
func (b *Bus) Caller() (*Caller, error) {
	c := &Caller{
		bus:      b,
		arrivals: make(chan *nats.Msg, backlog), missed: make(chan struct{}, 1),
		stop: make(chan struct{}), stopped: make(chan struct{}),
		pending: map[uint64]*pendingCall{}, topics: map[string]*topic{},
	}
	var err error
	c.link, err = b.link("fitg api", inboxPrefix+rand.Text(), func() {
		select {
		case c.missed <- struct{}{}:
		default:
		}
	})
	if err != nil {
		return nil, err
	}
	if err := c.link.listen(c.link.inbox, c.arrivals); err != nil {
		c.link.conn.Close()
		return nil, err
	}
	go c.run()
	return c, nil
}

// Name differs from every other caller's.
func (c *Caller) Name() string { return c.link.inbox }

// Connected reports whether requests can be sent just now.
func (c *Caller) Connected() bool { return c.link.conn.IsConnected() }

// Close disconnects, and fails the requests that have no reply yet.
func (c *Caller) Close() {
	c.bus.setDoor(c.link.inbox, false)
	c.link.close()
	close(c.stop)
	<-c.stopped
	c.expire(time.Now().Add(CallTimeout))
}

// Send routes a request, and calls answer exactly once.
func (c *Caller) Send(r wire.Request, answer func(wire.Reply)) {
	if r.Body = bytes.TrimSpace(r.Body); len(r.Body) > 0 && !fastjson.Valid(r.Body) {
		answer(cmp.Or(wire.Decode(r.Body, new(any)), wire.Fail(wire.BadRequest, "The JSON cannot be read.")).Reply())
		return
	}
	switch {
	case r.Game != "" && !wire.IsGameID(r.Game):
		answer(wire.NoSuchGame(r.Game).Reply())
	case c.bus.Route != nil:
		c.bus.Route(r, answer)
	case r.ForLobby():
		c.send(lobbySubject, r, answer)
	default:
		c.send(hostSubject, r, answer)
	}
}

func (c *Caller) send(subject string, r wire.Request, answer func(wire.Reply)) {
	c.mu.Lock()
	c.lastID++
	id := c.lastID
	c.pending[id] = &pendingCall{subject: subject, answer: answer, deadline: time.Now().Add(CallTimeout)}
	c.mu.Unlock()

	r.ID = strconv.AppendUint(nil, id, 10)
	if c.link.post(subject, func(out []byte) []byte {
		// Send has checked the body, so it goes as it came, and nothing else can fail.
		out, _ = fastjson.Append(out, &r, fastjson.TrustRawMessage)
		return out
	}) != nil {
		c.finish(id, wire.Fail(wire.Unavailable, "The games cannot be reached just now. Try again.").Reply())
	}
}

// Call sends a request and waits for its reply.
func (c *Caller) Call(ctx context.Context, r wire.Request) wire.Reply {
	replies := make(chan wire.Reply, 1)
	c.Send(r, func(reply wire.Reply) { replies <- reply })
	select {
	case reply := <-replies:
		return reply
	case <-ctx.Done():
		return wire.Fail(wire.Unavailable, "The request was abandoned.").Reply()
	}
}

// Watch calls push with each message pushed to a seat, and with nil when some may have been lost.
// The caller has checked that the watcher may see them. In a cluster, the watch is sure
// to have begun once the game has answered a later request, which travels the same way.
func (c *Caller) Watch(game, seat string, push func([]byte)) (stop func(), err error) {
	subject := string(appendTopic(nil, game, seat))
	c.mu.Lock()
	defer c.mu.Unlock()
	t := c.topics[subject]
	if t == nil {
		t = &topic{game: game}
		if c.link.bundled {
			c.bus.setDoor(c.link.inbox, true)
		} else if t.subscription, err = c.link.conn.ChanSubscribe(subject, c.arrivals); err != nil {
			return nil, err
		}
		c.topics[subject] = t
	}
	t.watchers = append(t.watchers, &push)
	return sync.OnceFunc(func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		t.watchers = slices.DeleteFunc(slices.Clone(t.watchers), func(w *func([]byte)) bool { return w == &push })
		if len(t.watchers) == 0 {
			delete(c.topics, subject)
			if t.subscription != nil {
				_ = t.subscription.Unsubscribe() // It fails only on a closed connection.
			}
		}
	}), nil
}

func (c *Caller) run() {
	defer close(c.stopped)
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-c.stop:
			return
		case now := <-ticker.C:
			c.expire(now)
		case <-c.missed:
			c.Doubt(func(string) bool { return true })
		case msg := <-c.arrivals:
			c.deliver(msg)
			for range len(c.arrivals) {
				c.deliver(<-c.arrivals)
			}
		}
	}
}

func (c *Caller) deliver(msg *nats.Msg) {
	if msg.Subject != c.link.inbox {
		c.pushed([]byte(msg.Subject), msg.Data)
		return
	}
	for message := range c.link.unpack(msg.Data) {
		if bytes.HasPrefix(message, []byte(pushPrefix)) {
			subject, push, _ := bytes.Cut(message, []byte(" "))
			c.pushed(subject, push)
		} else if id, reply, ok := wire.CutReply(message); ok {
			c.finish(id, reply)
		}
	}
}

func (c *Caller) pushed(subject, message []byte) {
	if len(message) == 0 {
		message = nil
	}
	var watchers []*func([]byte)
	c.mu.Lock()
	if t := c.topics[string(subject)]; t != nil {
		watchers = t.watchers
	}
	c.mu.Unlock()
	for _, push := range watchers {
		(*push)(message)
	}
}

func (c *Caller) finish(id uint64, reply wire.Reply) {
	partial := reply.Status == http.StatusPartialContent
	c.mu.Lock()
	call := c.pending[id]
	if call != nil && (partial || call.parts != nil) {
		call.parts = append(call.parts, reply.Body...)
		reply.Body = call.parts
	}
	if !partial {
		delete(c.pending, id)
	}
	c.mu.Unlock()
	if call != nil && !partial {
		call.answer(reply)
	}
}

// Unanswered is the reply to a request that may or may not have been carried out.
var Unanswered = wire.Fail(wire.Unavailable, "The game did not answer in time. Send the same request again.").Reply()

func (c *Caller) expire(now time.Time) {
	c.fail(Unanswered, func(call *pendingCall) bool { return !now.Before(call.deadline) })
}

func (c *Caller) fail(reply wire.Reply, which func(*pendingCall) bool) {
	var failed []*pendingCall
	c.mu.Lock()
	for id, call := range c.pending {
		if which(call) {
			failed = append(failed, call)
			delete(c.pending, id)
		}
	}
	c.mu.Unlock()
	for _, call := range failed {
		call.answer(reply)
	}
}

// Doubt tells those who watch some games that pushes may have been lost.
func (c *Caller) Doubt(which func(game string) bool) {
	var watchers []*func([]byte)
	c.mu.Lock()
	for _, t := range c.topics {
		if which(t.game) {
			watchers = append(watchers, t.watchers...)
		}
	}
	c.mu.Unlock()
	for _, push := range watchers {
		(*push)(nil)
	}
}
