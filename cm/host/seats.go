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
	return secret, hashOf(secret)
}

func hashOf(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

func tokenHash(s *store.Seat) []byte  { return s.TokenHash }
func inviteHash(s *store.Seat) []byte { return s.InviteHash }

// holder returns the side whose stored hash is a secret's, or Spectator.
func (in *instance) holder(secret string, stored func(*store.Seat) []byte) engine.Side {
	hash := hashOf(secret)
	for _, side := range [...]engine.Side{engine.Rebel, engine.Imperial} {
		if subtle.ConstantTimeCompare(hash, stored(&in.head.Seats[side])) == 1 {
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
	seat := in.holder(r.Token, tokenHash)
	switch {
	case r.Token == "" && !in.head.Public:
		return seat, wire.Fail(wire.Unauthorized, "This game is private: send a seat's token.")
	case r.Token != "" && seat == engine.Spectator:
		return seat, wire.Fail(wire.BadToken, "That token holds no seat in this game.")
	}
	return seat, nil
}

// reader reads a request that any viewer may make.
func (in *instance) reader(r *wire.Request, body any) (engine.Side, error) {
	viewer, err := in.viewer(r)
	if err != nil {
		return viewer, err
	}
	if problem := wire.Decode(r.Body, body); problem != nil {
		return viewer, problem
	}
	return viewer, nil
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

func (in *instance) table(viewer engine.Side) wire.Table {
	rebel, imperial := &in.head.Seats[engine.Rebel], &in.head.Seats[engine.Imperial]
	return wire.Table{
		ID: in.id, Seq: in.head.Seq[viewer], Ruleset: in.head.Ruleset, Seat: wire.SeatName(viewer),
		Opponent: cmp.Or(rebel.Bot, imperial.Bot, wire.Human),
		Joined:   rebel.InviteHash == nil && imperial.InviteHash == nil, Public: in.head.Public,
		Rated: in.terms().Rated, Clock: in.clock(),
	}
}
