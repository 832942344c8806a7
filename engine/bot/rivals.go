package bot

import (
	"math"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
)

// effort is how a decision is searched.
type effort struct {
	// simulations is the most that it gets, and rivals how many of steady's ideas share them.
	simulations, rivals int
	// horizon is how many Player-Turns are played before the position is judged.
	horizon int
	// toTheEnd plays on from there, since a move can matter in ways that the judgement misses.
	toTheEnd bool
	// stakes is the least worth of steady's choice for which the search is made.
	stakes float64
	// handicap is how far behind steady's choice an equal-looking idea usually proves.
	handicap float64
	// deference is the share of steady's preference that stands for what lies beyond the horizon, if that is not played.
	deference float64
}

// effortFor spends simulations where steady errs most: on moves, and on small maps.
func effortFor(g *dm.Game, kind string) effort {
	const oneSystem, mostSimulations, mostPlayerTurns = 3, 600, 3000
	e := effort{simulations: 240, rivals: 8, horizon: 2, handicap: 0.1}
	switch kind {
	case "move", "enter":
		if g.Level() == cards.StarSystem {
			e.toTheEnd, e.simulations = true, min(mostPlayerTurns/max(2*(g.Scenario.Turns+1)-playerTurn(g), 1), mostSimulations)
		}
	case "react", "attack", "leader", "engage", "choose", "base_fire":
	case "missions", "draw":
		e.simulations, e.handicap = when0(g.Level() == cards.StarSystem, e.simulations), 0.2
	default:
		return effort{}
	}
	if g.Level() > cards.StarSystem {
		e.rivals, e.stakes, e.handicap, e.deference = 4, 2, 0.2, 0.4
		e.horizon = 1 + count(g.Level() == cards.Province)
	}
	e.simulations = e.simulations * oneSystem / max(len(g.Planets)/2, oneSystem)
	return e
}

// belief is what is known of a difference in points: a guess, and some simulations.
type belief struct {
	// guess is off by about spread.
	guess, spread float64
	// unseen is added to the squared errors, since a few equal results are no proof that they always are.
	unseen       float64
	sum, squares float64
}

func (b *belief) add(gap float64) { b.sum, b.squares = b.sum+gap, b.squares+gap*gap }

// after returns the mean and variance that follow from the guess and n simulations.
func (b *belief) after(n float64) (mean, variance float64) {
	if b.spread == 0 {
		return b.guess, 0
	}
	evidence, prejudice := n*n/(b.squares-b.sum*b.sum/n+b.unseen), 1/(b.spread*b.spread)
	return (evidence*b.sum/n + prejudice*b.guess) / (evidence + prejudice), 1 / (evidence + prejudice)
}

// rival is an idea, with what is known of its lead over steady's choice. The part that
// shows by the horizon is far less noisy than the rest, so each is weighed by itself.
type rival struct {
	action      engine.Action
	soon, later belief
	// lead and doubt are the mean and standard error of both together.
	lead, doubt float64
}

// newRival starts from how far an idea trails by rule of thumb. The figures are
// from Star System positions in which every idea was played out many times.
func newRival(a engine.Action, trails float64, e *effort) *rival {
	trails = max(trails, 0)
	r := &rival{action: a, soon: belief{guess: -min(0.3*trails, 0.8) - e.handicap, spread: 0.6, unseen: 6}}
	if e.toTheEnd {
		r.later = belief{guess: -min(0.15*trails, 0.4), spread: 0.9, unseen: 24}
	} else {
		r.later.guess = -e.deference * trails
	}
	return r
}

func (r *rival) weigh(simulations int) {
	soon, soonVariance := r.soon.after(float64(simulations))
	later, laterVariance := r.later.after(float64(simulations))
	r.lead, r.doubt = soon+later, math.Sqrt(soonVariance+laterVariance)
}

// reorders reports that a rival has never made a difference: it is steady's own plan in another order.
func (r *rival) reorders() bool { return r.soon.squares+r.later.squares == 0 }
