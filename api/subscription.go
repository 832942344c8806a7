package api

import (
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// A catch-up that fails is tried again, for about a minute in all.
const (
	catchUpPause = time.Second
	catchUpTries = 60
)

type subscriptionKey struct{ game, token string }

// subscription sends a socket one viewer's updates, each once and in order.
// NATS may drop a push, so whatever is missing is fetched from the history.
type subscription struct {
	subscriptionKey
	socket *socket
	seat   string

	mu sync.Mutex
	// last is the latest update sent. While fetching, pushes only note that it has fallen behind.
	last             int
	fetching, behind bool
	ended            bool
	unwatch          func()
}

// subscribe replaces any subscription of the socket to the same game with the same token.
func (s *socket) subscribe(r wire.Request, answer func(wire.Reply)) {
	var body wire.SubscribeRequest
	sub := &subscription{subscriptionKey: subscriptionKey{r.Game, r.Token}, socket: s, fetching: true}
	problem := s.client.admit(&r)
	if problem == nil {
		problem = wire.Decode(r.Body, &body)
	}
	if problem == nil {
		problem = s.hold(r.Token)
	}
	if problem == nil {
		problem = s.keep(sub)
	}
	if problem != nil {
		answer(problem.Reply())
		return
	}
	s.api.games.Send(sub.request(wire.OpSummary, nil), func(allowed wire.Reply) {
		go func() {
			reply := sub.begin(allowed, body.Since)
			if reply.Status != http.StatusOK {
				s.forget(sub)
			}
			answer(reply)
			sub.catchUp()
		}()
	})
}

func (s *socket) keep(sub *subscription) *wire.Problem {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch old := s.subscriptions[sub.subscriptionKey]; {
	case sub.game == "":
		return wire.Fail(wire.BadRequest, "The op subscribe needs a game.")
	case old != nil:
		old.end()
	case len(s.subscriptions) >= MaxSubscriptions:
		return wire.Fail(wire.TooManyRequests, "A connection may hold %d subscriptions.", MaxSubscriptions)
	case s.subscriptions == nil:
		s.subscriptions = map[subscriptionKey]*subscription{}
	}
	s.subscriptions[sub.subscriptionKey] = sub
	return nil
}

func (s *socket) forget(sub *subscription) {
	sub.end()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.subscriptions[sub.subscriptionKey] == sub {
		delete(s.subscriptions, sub.subscriptionKey)
	}
}

func (s *socket) unsubscribe(r wire.Request, answer func(wire.Reply)) {
	if problem := s.client.admit(&r); problem != nil {
		answer(problem.Reply())
		return
	}
	s.mu.Lock()
	sub := s.subscriptions[subscriptionKey{r.Game, r.Token}]
	s.mu.Unlock()
	if sub != nil {
		s.forget(sub)
	}
	answer(wire.OK(wire.Empty{}))
}

func (sub *subscription) request(op wire.Op, body []byte) wire.Request {
	return wire.Request{Op: op, Game: sub.game, Token: sub.token, Body: body}
}

// begin starts watching the seat that the host has allowed, and returns the reply to the client.
func (sub *subscription) begin(allowed wire.Reply, since *int) wire.Reply {
	var summary wire.Summary
	if allowed.Into(&summary) != nil {
		return allowed
	}
	switch {
	case since == nil:
		since = &summary.Seq
	case *since < 0:
		return wire.Fail(wire.BadRequest, "The field since must not be negative.").Reply()
	case *since > summary.Seq:
		return wire.Fail(wire.StaleSeq, "There is no update %d yet: the latest is %d.", *since, summary.Seq).Reply()
	}
	games := sub.socket.api.games
	sub.seat, sub.last = summary.Seat, *since
	unwatch, err := games.Watch(sub.game, sub.seat, sub.pushed)
	if err != nil {
		return wire.Fail(wire.Unavailable, "The game cannot be followed just now. Try again.").Reply()
	}
	sub.mu.Lock()
	if sub.unwatch = unwatch; sub.ended {
		unwatch()
	}
	sub.mu.Unlock()
	// Asked again, the summary covers all that happened before the watch began.
	reply := games.Call(sub.socket.ctx, sub.request(wire.OpSummary, nil))
	if reply.Into(&summary) == nil {
		sub.mu.Lock()
		sub.behind = sub.behind || summary.Seq > sub.last
		sub.mu.Unlock()
	}
	return reply
}

func (sub *subscription) end() {
	sub.mu.Lock()
	defer sub.mu.Unlock()
	if sub.ended = true; sub.unwatch != nil {
		sub.unwatch()
	}
}

// pushed takes an update, a clock, the table that a join has filled, or nil after a possible loss.
func (sub *subscription) pushed(message []byte) {
	sub.mu.Lock()
	defer sub.mu.Unlock()
	switch seq := wire.SeqOf(message); {
	case seq == 0 && wire.IsClock(message):
		sub.send(wire.OpClock, message)
	case message != nil && seq == 0:
		sub.send(wire.OpJoined, message)
	case message != nil && seq <= sub.last:
	case sub.fetching:
		sub.behind = true
	case seq == sub.last+1:
		sub.last = seq
		sub.send(wire.OpUpdate, message)
	default:
		sub.fetching, sub.behind = true, true
		go sub.catchUp()
	}
}

// send needs sub.mu. The game's id and the seat's name need no escaping.
func (sub *subscription) send(op wire.Op, body []byte) {
	if sub.ended {
		return
	}
	sub.socket.out.add(func(frame []byte) []byte {
		for _, part := range [...]string{`{"op":"`, string(op), `","game":"`, sub.game, `","seat":"`, sub.seat, `","body":`} {
			frame = append(frame, part...)
		}
		return append(append(frame, body...), '}')
	})
}

// stillBehind ends the fetching unless there is more to fetch, and returns where that starts.
func (sub *subscription) stillBehind() (since int, behind bool) {
	sub.mu.Lock()
	defer sub.mu.Unlock()
	sub.fetching, sub.behind = sub.behind && !sub.ended, false
	return sub.last, sub.fetching
}

func (sub *subscription) catchUp() {
	for since, behind := sub.stillBehind(); behind; since, behind = sub.stillBehind() {
		sub.fetch(since)
	}
}

// fetch sends one page. A socket fetches one at a time, which bounds its memory.
func (sub *subscription) fetch(since int) {
	s := sub.socket
	s.history.Lock()
	defer s.history.Unlock()
	s.out.wait()
	request := sub.request(wire.OpUpdates, wire.Encode(wire.UpdatesRequest{Since: since}))
	reply := s.api.games.Call(s.ctx, request)
	for try := 1; try < catchUpTries && reply.Status >= http.StatusTooManyRequests && s.ctx.Err() == nil; try++ {
		time.Sleep(catchUpPause)
		reply = s.api.games.Call(s.ctx, request)
	}
	var page wire.Page[json.RawMessage]
	err := reply.Into(&page)
	sub.mu.Lock()
	for _, update := range page.Updates {
		sub.send(wire.OpUpdate, update)
	}
	sub.last, sub.behind = since+len(page.Updates), sub.behind || page.More
	if err != nil {
		sub.send(wire.OpDropped, reply.Body)
	}
	sub.mu.Unlock()
	if err != nil {
		s.forget(sub)
	}
}
