package api

import (
	"crypto/subtle"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// vouch names the operator to the lobby, which refuses an operator's request from anyone else,
// and the address of a login, by which it counts wrong passwords.
func (a *API) vouch(from *client, r *wire.Request) {
	if r.Op == wire.OpLogin && from != nil {
		r.As = from.addr.String()
	}
	if r.Op.Access() == wire.ForOperators && r.Token != "" && subtle.ConstantTimeCompare([]byte(r.Token), []byte(a.config.OperatorToken)) == 1 {
		r.As = wire.Server
	}
}

// addCensus completes a host's status with the lobby's part, if the lobby answers.
func (a *API) addCensus(status *wire.Status, answer func(wire.Reply)) {
	a.games.Send(wire.Request{Op: wire.OpCensus, As: wire.Server}, func(reply wire.Reply) {
		_ = reply.Into(&status.Census) // The rest of the status is worth having without it.
		answer(wire.OK(status))
	})
}
