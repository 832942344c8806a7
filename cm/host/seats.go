package host

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
)

// newSecret returns a token or an invite, and the hash that is stored in its place.
func newSecret() (secret string, hash []byte) {
	secret = rand.Text()
	sum := sha256.Sum256([]byte(secret))
	return secret, sum[:]
}

// holder returns the side whose stored hash is a secret's, or Spectator.
func (in *instance) holder(secret string, stored func(*store.Seat) []byte) engine.Side {
	sum := sha256.Sum256([]byte(secret))
	for _, side := range [...]engine.Side{engine.Rebel, engine.Imperial} {
		if subtle.ConstantTimeCompare(sum[:], stored(&in.head.Seats[side])) == 1 {
			return side
		}
	}
	return engine.Spectator
}

// viewer says who is asking. Someone with no token may watch a public game.
func (in *instance) viewer(r *wire.Request) (engine.Side, error) {
	if err := in.loadHead(); err != nil {
		return engine.Spectator, err
	}
	if r.As != "" {
		return in.vouched(r.As)
	}
	seat := in.holder(r.Token, func(s *store.Seat) []byte { return s.TokenHash })
	switch {
	case r.Token == "" && !in.head.Public:
		return seat, wire.Fail(wire.Unauthorized, "This game is private: send a seat's token.")
	case r.Token != "" && seat == engine.Spectator:
		return seat, wire.Fail(wire.BadToken, "That token holds no seat in this game.")
	}
	return seat, nil
}

// player reads a request that only a seat may make, and loads the game for it.
func (in *instance) player(r *wire.Request, body any) (engine.Side, error) {
	seat, err := in.viewer(r)
	if err != nil {
		return seat, err
	}
	if r.As == wire.Spectator {
		return seat, wire.Fail(wire.BadToken, "Your account holds no seat in this game.")
	}
	if seat == engine.Spectator {
		return seat, wire.Fail(wire.Unauthorized, "A spectator cannot do that: send a seat's token.")
	}
	if problem := wire.Decode(r.Body, body); problem != nil {
		return seat, problem
	}
	return seat, in.load()
}

func (in *instance) join(r *wire.Request) (wire.Reply, error) {
	var body wire.JoinRequest
	if problem := wire.Decode(r.Body, &body); problem != nil {
		return wire.Reply{}, problem
	}
	if err := in.loadHead(); err != nil {
		return wire.Reply{}, err
	}
	side := in.holder(body.Invite, func(s *store.Seat) []byte { return s.InviteHash })
	if side == engine.Spectator {
		return wire.Reply{}, wire.Fail(wire.BadInvite, "That invite is wrong, or has been used already.")
	}
	token, hash := newSecret()
	c := in.begin(store.Join, side)
	c.Seats = []store.Seat{{Side: side, TokenHash: hash}}
	if err := in.commit(c); err != nil {
		return wire.Reply{}, err
	}
	for _, viewer := range [...]engine.Side{engine.Spectator, side.Enemy()} {
		in.host.service.Push(in.id, wire.SeatName(viewer), wire.Encode(in.table(viewer)))
	}
	return wire.OK(wire.Joined{Token: token, Seat: side.String()}), nil
}

func (in *instance) table(viewer engine.Side) wire.Table {
	rebel, imperial := &in.head.Seats[engine.Rebel], &in.head.Seats[engine.Imperial]
	return wire.Table{
		ID: in.id, Seq: in.head.Seq[viewer], Ruleset: in.head.Ruleset, Seat: wire.SeatName(viewer),
		Opponent: cmp.Or(rebel.Bot, imperial.Bot, wire.Human),
		Joined:   rebel.InviteHash == nil && imperial.InviteHash == nil, Public: in.head.Public,
		Rated: in.terms().Rated, Clock: in.clock(),
	}
}
