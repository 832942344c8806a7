// Package bot holds the computer players. A bot never sees the game itself: it
// is handed a Seat, which offers only what a person in that seat could know.
package bot

import (
	"context"
	"fmt"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/engine"
)

// Bot decides for one seat of one game. It is not safe for concurrent use.
type Bot interface {
	// Choose returns a complete action for the seat's pending decision.
	Choose(ctx context.Context, seat Seat) (engine.Action, error)
}

// Default is the bot that a player gets unless he names another.
const Default = "steady"

const searcher = "strong"

// kinds lists the bots, weakest first.
var kinds = []struct {
	name string
	make func(engine.Seed) Bot
}{
	{"random", newRandom},
	{Default, newSteady},
	{searcher, newStrong},
}

// Searches reports whether a bot spends on a decision all the time that it is given, up to about a second.
func Searches(name string) bool { return name == searcher }

// Names lists the bots that New can make, weakest first.
func Names() []string {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = kind.name
	}
	return names
}

// New makes a bot. The same seed and decisions give the same choices. The seed
// should not be the game's own, which would tell the bot its dice.
func New(name string, seed engine.Seed) (Bot, error) {
	for _, kind := range kinds {
		if kind.name == name {
			return kind.make(seed), nil
		}
	}
	return nil, fmt.Errorf("there is no bot %.40q%s", name, cards.DidYouMean(name, Names()))
}

// Move asks a bot for the action of the side that the game is waiting for. It
// does not take the action, and nothing else may use the game meanwhile.
func Move(ctx context.Context, b Bot, g *engine.Game, side engine.Side) (action engine.Action, err error) {
	if err := ctx.Err(); err != nil {
		return engine.Action{}, err
	}
	if side == engine.Spectator || g.WaitingFor() != side {
		return engine.Action{}, fmt.Errorf("the game is not waiting for the %s seat", side)
	}
	offers := g.Offers()
	action, err = b.Choose(ctx, Seat{g, side, offers})
	offers.Detach(&action)
	return action, err
}
