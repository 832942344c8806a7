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

var (
	// simulations is the most that one decision gets on a map of one star system.
	simulations = 320
	// rivals is how many of steady's ideas are compared.
	rivals = 8
	// round is how many simulations each rival gets before the hopeless are dropped.
	round = 6
	// A rival must lead steady's choice by caution standard errors, and is dropped when it trails the leader by despair.
	caution, despair = 0.8, 1.2
	horizon          = 2
	endgame          = 1
)

// searched lists the kinds of decision that are worth simulating.
var searched = []string{"enter", "move", "react", "attack", "leader", "engage", "missions", "draw", "choose", "defend", "base_fire"}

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

// rival is an idea with its results, one for each simulation so far.
type rival struct {
	action  engine.Action
	results []float64
}

// lead returns how far a rival is ahead of another, and the standard error of that.
func (r *rival) lead(other *rival) (mean, doubt float64) {
	n, squares := float64(len(r.results)), 0.0
	for i, result := range r.results {
		gap := result - other.results[i]
		mean, squares = mean+gap/n, squares+gap*gap/n
	}
	// A few equal results are no proof that they always are.
	return mean, math.Sqrt(max(squares-mean*mean, 0)/n) + 1/n
}

// Choose returns the best action found so far if the context ends first.
func (s *strong) Choose(ctx context.Context, seat Seat) (engine.Action, error) {
	if !slices.Contains(searched, seat.Question().Kind) {
		return s.steady.Choose(ctx, seat)
	}
	seat.ResampleTo(s.seed, &s.guess)
	ideas, err := s.mind.shortlist(&s.guess, rivals)
	if err != nil {
		return engine.Action{}, err
	}
	field := make([]*rival, len(ideas))
	for i := range ideas {
		field[i] = &rival{action: ideas[i].action}
	}
	// A simulation's cost grows with the map.
	const oneSystem = 3
	left := simulations * oneSystem / max(len(s.guess.Position().Planets)/2, oneSystem)
	// Every decision takes one seed, however many simulations it has time for.
	seeds := rand.NewChaCha8(nextSeed(s.dice))
	for n := 1; len(field) > 1 && left >= len(field) && ctx.Err() == nil; n++ {
		seat.ResampleTo(nextSeed(seeds), &s.world)
		s.luck.seed = seeds.Uint64()
		for _, r := range field {
			r.results = append(r.results, s.simulate(r.action, seat.Side()))
		}
		if left -= len(field); n%round == 0 {
			leader := leaderOf(field, 0)
			first := field[0]
			field = slices.DeleteFunc(field, func(r *rival) bool {
				mean, doubt := r.lead(leader)
				return r != leader && (mean < -despair*doubt || r != first && slices.Equal(r.results, first.results))
			})
		}
	}
	return leaderOf(field, caution).action, nil
}

// leaderOf returns the rival furthest ahead of the first, after taking off a margin of standard errors.
func leaderOf(field []*rival, margin float64) *rival {
	leader, most := field[0], 0.0
	for _, r := range field[1:] {
		if mean, doubt := r.lead(field[0]); len(r.results) > 0 && mean-margin*doubt > most {
			leader, most = r, mean-margin*doubt
		}
	}
	return leader
}

// simulate takes an action in the imagined world, lets steady play both sides
// for a while, and returns the position's worth to a side.
func (s *strong) simulate(a engine.Action, side engine.Side) float64 {
	s.world.CopyTo(&s.game)
	g := s.game.Position()
	s.luck.g, s.luck.moment, g.Chance = g, 0, &s.luck
	turns := horizon
	switch {
	case g.Level() > cards.StarSystem:
		turns = 1 + count(g.Level() == cards.Province)
	case g.Scenario.Turns-int(g.Turn) <= endgame:
		turns = math.MaxInt
	}
	for phasing, err := g.Side, s.game.Play(a); !g.Over(); {
		if g.Side != phasing {
			if phasing, turns = g.Side, turns-1; turns == 0 {
				break
			}
		}
		var next idea
		if err == nil {
			next, err = s.player.decide(&s.game)
		}
		if err != nil {
			return -100 * winPoints
		}
		err = s.game.Play(next.action)
	}
	s.player.attend(&s.game)
	return favour(side) * s.player.standing()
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
