package api

import (
	"time"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// Sockets counts the open WebSockets.
func (a *API) Sockets() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return len(a.sockets)
}

// observed makes a request's answer tell Observe.
func (a *API) observed(op wire.Op, answer func(wire.Reply)) func(wire.Reply) {
	if a.Observe == nil {
		return answer
	}
	began := time.Now()
	return func(reply wire.Reply) {
		a.Observe(op, reply.Status, time.Since(began))
		answer(reply)
	}
}
