package bot

import (
	"context"
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot/internal/network"
)

// round is how many simulations each rival gets before the hopeless are dropped.
const round = 6

// strong tries its best ideas in simulated games. Each simulation deals
// the secrets anew, and all the rivals then meet the same secrets, cards and dice.
type strong struct {
	// seed is for the one guess at the secrets that its ideas come from.
	seed               engine.Seed
	dice               *rand.ChaCha8
	guess, world, game engine.Game
	player             instinct
	// network is nil in a scenario that it has not practised.
	network *network.Network
	luck    luck
}

func newStrong(seed engine.Seed) Bot { return &strong{seed: seed, dice: rand.NewChaCha8(seed)} }

func nextSeed(dice *rand.ChaCha8) (seed engine.Seed) {
	for i := 0; i < len(seed); i += 8 {
		binary.LittleEndian.PutUint64(seed[i:], dice.Uint64())
	}
	return seed
}

// Choose returns the best action found so far if the context ends first.
func (s *strong) Choose(ctx context.Context, seat Seat) (engine.Action, error) {
	seat.ResampleTo(s.seed, &s.guess)
	g, nominate, plan := s.guess.Position(), s.byRuleOfThumb, effortFor
	s.network = loadNetwork(loreOf(g.Rules, g.Scenario).networks[seat.Side()])
	if s.network != nil {
		nominate, plan = s.byInstinct, practisedEffort
	}
	e := plan(g, seat.Question().Kind)
	usual, field, err := nominate(&e)
	if err != nil {
		return engine.Action{}, err
	}
	return s.race(ctx, seat, &e, &rival{action: usual}, field).action, nil
}

// byRuleOfThumb returns steady's choice and, if that is worth a search, its runners-up.
func (s *strong) byRuleOfThumb(e *effort) (usual engine.Action, field []*rival, err error) {
	best, err := s.player.decide(&s.guess)
	if usual = best.action.Clone(); err != nil || e.simulations == 0 || e.stakes > 0 && best.worth < e.stakes {
		return usual, nil, err
	}
	ideas, err := s.player.shortlist(&s.guess, e.rivals)
	for _, idea := range ideas {
		if !idea.action.Equal(&usual) {
			field = append(field, e.newRival(idea.action, best.worth-idea.worth))
		}
	}
	return usual, field, err
}

// byInstinct returns the idea that the network likes best, and its runners-up.
func (s *strong) byInstinct(e *effort) (usual engine.Action, field []*rival, err error) {
	ideas, err := s.player.weigh(s.network, &s.guess)
	if err != nil {
		return usual, nil, err
	}
	slices.SortStableFunc(ideas, func(a, b *idea) int { return byUrge(b, a) })
	for _, idea := range ideas[1:min(len(ideas), e.rivals)] {
		field = append(field, e.newRival(idea.action, ideas[0].urge-idea.urge))
	}
	return ideas[0].action.Clone(), field, nil
}

// race simulates the usual choice and its rivals, until one is left or the effort is spent.
func (s *strong) race(ctx context.Context, seat Seat, e *effort, usual *rival, field []*rival) *rival {
	// Every decision takes one seed, however many simulations it has time for.
	seeds, best, left := rand.NewChaCha8(nextSeed(s.dice)), usual, e.simulations
	s.luck.seed = seeds.Uint64()
	for n := 1; len(field) > 0 && left > len(field) && ctx.Err() == nil; n++ {
		seat.ResampleTo(nextSeed(seeds), &s.world)
		s.luck.deal, left, best = uint64(n-1), left-len(field)-1, usual
		soonPar, laterPar := s.simulate(usual.action, seat.Side(), e)
		for _, r := range field {
			soon, later := s.simulate(r.action, seat.Side(), e)
			r.soon.add(soon - soonPar)
			r.later.add(later - laterPar)
			if r.weigh(n); r.lead > best.lead {
				best = r
			}
		}
		if n%round == 0 {
			field = slices.DeleteFunc(field, func(r *rival) bool {
				return r != best && (r.reorders() && float64(n) >= round*e.patience || r.lead+e.patience*r.doubt < best.lead+e.indifference)
			})
			if len(field) == 1 && field[0] == best && best.lead > (e.patience+0.5)*best.doubt {
				break
			}
		}
	}
	return best
}

// simulate takes an action in the imagined world and plays on. It returns the
// position's worth to a side at the horizon, and what further play adds to that.
func (s *strong) simulate(a engine.Action, side engine.Side, e *effort) (soon, later float64) {
	s.world.CopyTo(&s.game)
	g := s.game.Position()
	s.luck.g, s.luck.moment, g.Chance = g, 0, &s.luck
	// The action itself may end the Player-Turn, so the count starts before it.
	horizon := playerTurn(g) + e.horizon
	if s.game.Play(a) != nil {
		return -100 * winPoints, 0
	}
	if soon = s.playUntil(horizon, side); e.further > 0 {
		later = s.playUntil(horizon+e.further, side) - soon
	}
	return soon, later
}

// playUntil has steady play the enemy, and its own side too unless it has a network.
func (s *strong) playUntil(horizon int, side engine.Side) float64 {
	g := s.game.Position()
	for !g.Over() && playerTurn(g) < horizon {
		var next idea
		var err error
		if s.network != nil && s.game.WaitingFor() == side {
			next, err = s.player.prefer(s.network, &s.game)
		} else {
			next, err = s.player.decide(&s.game)
		}
		if err != nil || s.game.Play(next.action) != nil {
			return -100 * winPoints
		}
	}
	switch {
	case s.network == nil:
		s.player.attend(&s.game)
		return favour(side) * s.player.outlook()
	case g.Over():
		return payoff(g, side)
	}
	return s.player.sizeUp(s.network, &s.game, side)
}

// playerTurn numbers the Player-Turns.
func playerTurn(g *dm.Game) int {
	n := int(g.Turn)
	if g.Level() == cards.Galactic {
		n = 2*n + int(g.Half)
	}
	return 2*n + count(g.Side == cards.Imperial)
}
