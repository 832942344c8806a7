package host

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"fmt"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
)

// shortestNonce keeps the inviter, who knows the invite, from guessing the token.
const shortestNonce = 16

// joinToken follows from a request that has a nonce, so a lost reply loses no seat.
func joinToken(body *wire.JoinRequest) string {
	if body.Nonce == "" {
		return rand.Text()
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q", body.Invite, body.Nonce))
	return base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(sum[:16])
}

func (in *instance) join(r *wire.Request) (wire.Reply, error) {
	var body wire.JoinRequest
	if problem := wire.Decode(r.Body, &body); problem != nil {
		return wire.Reply{}, problem
	}
	if body.Nonce != "" && len(body.Nonce) < shortestNonce {
		return wire.Reply{}, wire.Fail(wire.BadRequest, "The nonce must be %d random characters or more.", shortestNonce)
	}
	if err := in.loadHead(); err != nil {
		return wire.Reply{}, err
	}
	token := joinToken(&body)
	side := in.holder(token, tokenHash)
	if side == engine.Spectator {
		if side = in.holder(body.Invite, inviteHash); side == engine.Spectator {
			return wire.Reply{}, wire.Fail(wire.BadInvite, "That invite is wrong, or has been used already.")
		}
		if err := in.seat(side, token); err != nil {
			return wire.Reply{}, err
		}
	}
	return wire.OK(wire.Joined{Token: token, Seat: side.String()}), nil
}

// seat gives an open seat to the bearer of a token, and tells the others.
func (in *instance) seat(side engine.Side, token string) error {
	c := in.begin(store.Join, side)
	c.Seats = []store.Seat{{Side: side, TokenHash: hashOf(token)}}
	if err := in.commit(c); err != nil {
		return err
	}
	for _, viewer := range [...]engine.Side{engine.Spectator, side.Enemy()} {
		in.host.service.Push(in.id, wire.SeatName(viewer), string(wire.Encode(in.table(viewer))))
	}
	return nil
}
