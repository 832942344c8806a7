package bot

import (
	"context"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
)

const (
	// round is how many simulations each rival gets before the hopeless are dropped.
	round = 6
	// A rival is dropped when even a standard error more would not put it this far ahead of the leader.
	indifference = 0.1
)

// strong tries steady's best ideas in simulated games. Each simulation deals
// the secrets anew, and all the rivals then meet the same secrets, cards and dice.
type strong struct {
	steady
	dice        *rand.ChaCha8
	world, game engine.Game
	player      mind
	luck        luck
}

func newStrong(seed engine.Seed) Bot {
	return &strong{steady: steady{seed: seed}, dice: rand.NewChaCha8(seed)}
}

func nextSeed(dice *rand.ChaCha8) (seed engine.Seed) {
	for i := 0; i < len(seed); i += 8 {
		binary.LittleEndian.PutUint64(seed[i:], dice.Uint64())
	}
	return seed
}

// Choose returns the best action found so far if the context ends first.
func (s *strong) Choose(ctx context.Context, seat Seat) (engine.Action, error) {
	seat.ResampleTo(s.seed, &s.guess)
	e := effortFor(s.guess.Position(), seat.Question().Kind)
	usual, err := s.mind.decide(&s.guess)
	if err != nil || e.simulations == 0 || e.stakes > 0 && usual.worth < e.stakes {
		return usual.action, err
	}
	ideas, err := s.mind.shortlist(&s.guess, e.rivals)
	if err != nil {
		return engine.Action{}, err
	}
	field := make([]*rival, len(ideas)-1)
	for i, idea := range ideas[1:] {
		field[i] = newRival(idea.action, ideas[0].worth-idea.worth, &e)
	}
	return s.race(ctx, seat, &e, &rival{action: ideas[0].action}, field).action, nil
}

// race simulates steady's usual choice and its rivals, until one is left or the effort is spent.
func (s *strong) race(ctx context.Context, seat Seat, e *effort, usual *rival, field []*rival) *rival {
	// Every decision takes one seed, however many simulations it has time for.
	seeds, best, left := rand.NewChaCha8(nextSeed(s.dice)), usual, e.simulations
	for n := 1; len(field) > 0 && left > len(field) && ctx.Err() == nil; n++ {
		seat.ResampleTo(nextSeed(seeds), &s.world)
		s.luck.seed, left, best = seeds.Uint64(), left-len(field)-1, usual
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
				return r != best && (r.reorders() || r.lead+r.doubt < best.lead+indifference)
			})
			if len(field) == 1 && field[0] == best && best.lead > 1.5*best.doubt {
				break
			}
		}
	}
	return best
}

// simulate takes an action in the imagined world and lets steady play both sides. It returns
// the position's worth to a side at the horizon, and what the rest of the game adds to that.
func (s *strong) simulate(a engine.Action, side engine.Side, e *effort) (soon, later float64) {
	s.world.CopyTo(&s.game)
	g := s.game.Position()
	s.luck.g, s.luck.moment, g.Chance = g, 0, &s.luck
	// The action itself may end the Player-Turn, so the count starts before it.
	horizon := playerTurn(g) + e.horizon
	if s.game.Play(a) != nil {
		return -100 * winPoints, 0
	}
	if soon = s.playUntil(horizon, side); e.toTheEnd {
		later = s.playUntil(math.MaxInt, side) - soon
	}
	return soon, later
}

func (s *strong) playUntil(horizon int, side engine.Side) float64 {
	for g := s.game.Position(); !g.Over() && playerTurn(g) < horizon; {
		if next, err := s.player.decide(&s.game); err != nil || s.game.Play(next.action) != nil {
			return -100 * winPoints
		}
	}
	s.player.attend(&s.game)
	return favour(side) * s.player.outlook()
}

// playerTurn numbers the Player-Turns.
func playerTurn(g *dm.Game) int {
	n := int(g.Turn)
	if g.Level() == cards.Galactic {
		n = 2*n + int(g.Half)
	}
	return 2*n + count(g.Side == cards.Imperial)
}

// luck ties each card and die to the moment and place where it falls, so that
// simulations which differ in one action differ in little else.
type luck struct {
	g            *dm.Game
	seed, moment uint64
	rolls        uint64
}

// Choose implements dm.Chance.
func (l *luck) Choose(lot dm.Lot, options []int) int {
	g := l.g
	moment := uint64(g.Clock())<<32 | uint64(g.Site.Place)<<16 | uint64(g.Site.Draws)
	if moment != l.moment {
		l.moment, l.rolls = moment, 0
	}
	if lot == dm.Die || lot == dm.PieceLot || lot == dm.PlaceLot {
		l.rolls++
		return int(scramble(l.seed^scramble(moment)+l.rolls) % uint64(len(options)))
	}
	// A deck has one order for each place and Player-Turn.
	shuffle, top, highest := scramble(l.seed^uint64(g.Clock()-int32(g.Stage))<<32^uint64(g.Site.Place)), 0, uint64(0)
	for i, card := range options {
		if height := scramble(shuffle + uint64(card)); height > highest {
			top, highest = i, height
		}
	}
	return top
}

// scramble is the SplitMix64 finalizer.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
