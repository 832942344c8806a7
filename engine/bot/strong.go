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
	// simulations is the most that one decision gets on a map of one star system.
	simulations = 320
	// rivals is how many of steady's ideas are compared.
	rivals = 10
	// round is how many simulations each rival gets before the hopeless are dropped.
	round = 4
	// misjudgement is the usual error in steady's worth of an idea, and trust how much of that worth comes true.
	misjudgement, trust = 0.5, 0.3
	// A rival is dropped when it trails the leader by despair times the doubt about it.
	despair = 1.0
	horizon = 2
	endgame = 0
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

// rival is an idea, with what is known of its lead over steady's choice.
type rival struct {
	action engine.Action
	// expected is the lead by rule of thumb; sum and squares add up those in the simulations.
	expected, sum, squares float64
	// lead and doubt are the mean and standard error that follow from both.
	lead, doubt float64
}

// weigh updates the lead after some simulations. It takes clear evidence to overrule steady.
func (r *rival) weigh(simulations int) {
	// A few equal results are no proof that they always are.
	const unseenSpread = 4
	n := float64(simulations)
	evidence, prejudice := n*n/(r.squares-r.sum*r.sum/n+unseenSpread), 1/(misjudgement*misjudgement)
	r.lead, r.doubt = (evidence*r.sum/n+prejudice*r.expected)/(evidence+prejudice), 1/math.Sqrt(evidence+prejudice)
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
	best, field := &rival{action: ideas[0].action}, make([]*rival, len(ideas)-1)
	for i, idea := range ideas[1:] {
		field[i] = &rival{action: idea.action, expected: max(trust*min(idea.worth-ideas[0].worth, 0), -misjudgement) - trifle}
	}
	usual := *best
	// A simulation's cost grows with the map.
	const oneSystem = 3
	left := simulations * oneSystem / max(len(s.guess.Position().Planets)/2, oneSystem)
	// Every decision takes one seed, however many simulations it has time for.
	seeds := rand.NewChaCha8(nextSeed(s.dice))
	for n := 1; len(field) > 0 && left > len(field) && ctx.Err() == nil; n++ {
		seat.ResampleTo(nextSeed(seeds), &s.world)
		s.luck.seed, left, best = seeds.Uint64(), left-len(field)-1, &usual
		par := s.simulate(usual.action, seat.Side())
		for _, r := range field {
			gap := s.simulate(r.action, seat.Side()) - par
			r.sum, r.squares = r.sum+gap, r.squares+gap*gap
			if r.weigh(n); r.lead > best.lead {
				best = r
			}
		}
		if n%round == 0 {
			// A rival that has never made a difference is steady's own plan in another order.
			field = slices.DeleteFunc(field, func(r *rival) bool { return r.squares == 0 || r.lead+despair*r.doubt < best.lead })
			if len(field) == 1 && best.lead > 2*best.doubt {
				break
			}
		}
	}
	return best.action, nil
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
	// The action itself may end the Player-Turn, so the count starts before it.
	first := playerTurn(g)
	for err := s.game.Play(a); !g.Over() && playerTurn(g)-first < turns; {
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
