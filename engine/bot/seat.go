package bot

import (
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

// Seat is one side's window on a game, valid until Choose returns.
type Seat struct {
	game   *engine.Game
	side   engine.Side
	offers *gm.Offers
}

// Side returns the side that the bot plays.
func (s Seat) Side() engine.Side { return s.side }

// Ruleset returns the rules in force.
func (s Seat) Ruleset() *engine.Ruleset { return s.game.Ruleset() }

// Question describes the pending decision.
func (s Seat) Question() gm.Question { return s.game.Question() }

// Options lists, without labels or odds, the continuations of the empty draft
// or of an earlier option. The next call overwrites the list, but an action
// copied from it stays valid.
func (s Seat) Options(draft engine.Action) []engine.Option {
	s.game.Walk(draft, s.offers)
	return s.offers.List
}

// View returns the game as the seat sees it.
func (s Seat) View() *engine.View { return s.game.View(s.side) }

// Resample returns a game to experiment on, in which all that the seat cannot
// know from its view and its history has been dealt anew from the seed.
func (s Seat) Resample(seed engine.Seed) *engine.Game { return s.game.Resample(s.side, seed) }

// ResampleTo is Resample into an existing game, whose memory it reuses.
func (s Seat) ResampleTo(seed engine.Seed, to *engine.Game) { s.game.ResampleTo(s.side, seed, to) }
