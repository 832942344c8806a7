package api

import (
	"net/http"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// takeTurn makes subscribes and unsubscribes take effect in the order sent. Each waits, has its effect, and passes.
func (s *socket) takeTurn() (wait, pass func()) {
	before, mine := s.settled, make(chan struct{})
	s.settled = mine
	return func() {
		if before != nil {
			<-before
		}
	}, func() { close(mine) }
}

// subscribe replaces any subscription of the socket to the same game with the same token, unless it is refused.
func (s *socket) subscribe(r wire.Request, answer func(wire.Reply)) {
	var body wire.SubscribeRequest
	problem := s.client.admit(&r)
	if problem == nil && r.Game == "" {
		problem = wire.Fail(wire.BadRequest, "The op subscribe needs a game.")
	}
	if problem == nil {
		problem = wire.Decode(r.Body, &body)
	}
	if problem == nil {
		problem = s.hold(r.Token)
	}
	if problem != nil {
		answer(problem.Reply())
		return
	}
	sub := &subscription{subscriptionKey: subscriptionKey{r.Game, r.Token}, socket: s, fetching: true}
	wait, pass := s.takeTurn()
	s.api.games.Send(sub.request(wire.OpSummary, nil), func(allowed wire.Reply) {
		go func() {
			wait()
			reply := s.accept(sub, allowed, body.Since)
			if pass(); reply.Status == http.StatusOK {
				reply = sub.begin()
			}
			if reply.Status != http.StatusOK {
				s.forget(sub)
			}
			answer(reply)
			sub.catchUp()
		}()
	})
}

// accept keeps a subscription to the seat that the host has allowed, and returns the host's reply or a refusal.
func (s *socket) accept(sub *subscription, allowed wire.Reply, since *int) wire.Reply {
	var summary wire.Summary
	if allowed.Into(&summary) != nil {
		return allowed
	}
	if since == nil {
		since = &summary.Seq
	}
	sub.seat, sub.last = summary.Seat, *since
	s.mu.Lock()
	defer s.mu.Unlock()
	switch old := s.subscriptions[sub.subscriptionKey]; {
	case *since < 0:
		return wire.Fail(wire.BadRequest, "The field since must not be negative.").Reply()
	case *since > summary.Seq:
		return wire.Fail(wire.StaleSeq, "There is no update %d yet: the latest is %d.", *since, summary.Seq).Reply()
	case s.ctx.Err() != nil:
		return wire.Fail(wire.Unavailable, "The connection has closed.").Reply()
	case old != nil:
		old.end()
	case len(s.subscriptions) >= MaxSubscriptions:
		return wire.Fail(wire.TooManyRequests, "A connection may hold %d subscriptions.", MaxSubscriptions).Reply()
	case s.subscriptions == nil:
		s.subscriptions = map[subscriptionKey]*subscription{}
	}
	s.subscriptions[sub.subscriptionKey] = sub
	return allowed
}

// begin starts watching, and returns the reply to the client.
func (sub *subscription) begin() wire.Reply {
	games := sub.socket.api.games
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
	var summary wire.Summary
	reply := games.Call(sub.socket.ctx, sub.request(wire.OpSummary, nil))
	if reply.Into(&summary) == nil {
		sub.mu.Lock()
		sub.behind = sub.behind || summary.Seq > sub.last
		sub.mu.Unlock()
	}
	return reply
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
	wait, pass := s.takeTurn()
	go func() {
		wait()
		s.mu.Lock()
		sub := s.subscriptions[subscriptionKey{r.Game, r.Token}]
		s.mu.Unlock()
		if sub != nil {
			s.forget(sub)
		}
		pass()
		answer(wire.OK(wire.Empty{}))
	}()
}
