package host

import (
	"crypto/sha256"
	"fmt"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
)

// mostDelegated is the most actions that one request plays, far above any segment's.
const mostDelegated = 200

// helped reads a request for the computer's help, and checks that the seat may have it now.
func (in *instance) helped(r *wire.Request, body any) (engine.Side, error) {
	seat, err := in.player(r, body)
	switch {
	case err != nil:
	case in.terms().Rated:
		err = wire.Fail(wire.RatedGame, "The computer gives no help in a rated game.")
	case in.game.WaitingFor() != seat:
		// Any action is refused with the reason why.
		err = in.game.Check(seat, engine.Action{})
	}
	return seat, err
}

// helperSeed is the same all game, so asking twice gives one answer, and tells nothing of the dice.
func (in *instance) helperSeed(seat engine.Side) engine.Seed {
	return sha256.Sum256(fmt.Appendf(in.head.Seed[:], " hint %s", seat))
}

func (in *instance) hint(r *wire.Request) (wire.Reply, error) {
	seat, err := in.helped(r, &wire.Empty{})
	if err != nil {
		return wire.Reply{}, err
	}
	hint, err := bot.Advise(in.host.ctx, in.game, seat, in.helperSeed(seat))
	return wire.OK(wire.Hint{Seq: in.head.Seq[seat], Action: hint.Action, Text: hint.Text}), err
}

func (in *instance) delegate(r *wire.Request) (wire.Reply, error) {
	var body wire.DelegateRequest
	seat, err := in.helped(r, &body)
	if err != nil {
		return wire.Reply{}, err
	}
	if body.Seq != in.head.Seq[seat] {
		return wire.Reply{}, in.stale(seat, body.Seq)
	}
	helper, err := bot.New(bot.Default, in.helperSeed(seat))
	if err != nil {
		return wire.Reply{}, err
	}
	step := func() (wire.Reply, error) {
		action, err := bot.Move(in.host.ctx, helper, in.game, seat)
		if err == nil {
			err = in.play(seat, action)
		}
		return wire.Reply{}, err
	}
	var done wire.Delegated
	for first := in.segment(); in.game.WaitingFor() == seat && in.segment() == first && done.Actions < mostDelegated; {
		if failure := in.attempt(step); failure.Status != 0 && done.Actions == 0 {
			return failure, nil
		} else if failure.Status != 0 {
			break // The actions so far stand, so the request has not failed.
		}
		done = wire.Delegated{Seq: in.head.Seq[seat], Actions: done.Actions + 1}
	}
	return wire.OK(done), nil
}

// segment tells the game's segments apart. A Mission Phase, which goes round its three stages, counts as one.
func (in *instance) segment() int32 {
	position := in.game.Position()
	if position.Stage == cards.MissionAction || position.Stage == cards.BonusDraw {
		return position.Clock() - int32(position.Stage-cards.MissionAssignment)
	}
	return position.Clock()
}
