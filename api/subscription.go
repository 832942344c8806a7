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

func (sub *subscription) request(op wire.Op, body []byte) wire.Request {
	return wire.Request{Op: op, Game: sub.game, Token: sub.token, Body: body}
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
	s.client.await(s.ctx, wire.OpUpdates)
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
