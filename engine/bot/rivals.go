package bot

import (
	"math"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
)

// effort is how a decision is searched.
type effort struct {
	// simulations is the most that it gets, and rivals how many ideas share them.
	simulations, rivals int
	// horizon is how many Player-Turns are played before the position is judged. It is judged
	// again after some further ones, since a move can matter in ways that the judgement misses.
	horizon, further int
	// stakes is the least worth of steady's choice for which the search is made.
	stakes float64
	// A rival is dropped when even patience standard errors more would not put it indifference ahead of the leader.
	patience, indifference float64
	soon, later            prejudice
}

// prejudice is what a rival's lead is taken to be before any simulation.
type prejudice struct {
	// It lags by a handicap, and by a share of how far it trails at first sight, up to a limit.
	handicap, share, limit float64
	// These are its belief's. With no spread, simulations do not change it.
	spread, unseen float64
}

// effortFor spends simulations where steady errs most: on moves, and on small maps. The
// prejudices are from Star System positions in which every idea was played out many times.
func effortFor(g *dm.Game, kind string) effort {
	const oneSystem, mostSimulations, mostPlayerTurns = 3, 600, 3000
	e := effort{simulations: 240, rivals: 8, horizon: 2, patience: 1, indifference: 0.1, soon: prejudice{handicap: 0.1, share: 0.3, limit: 0.8, spread: 0.6, unseen: 6}}
	switch kind {
	case "move", "enter":
		if g.Level() == cards.StarSystem {
			e.further, e.later = 2*(g.Scenario.Turns+1)-playerTurn(g), prejudice{share: 0.15, limit: 0.4, spread: 0.9, unseen: 24}
			e.simulations = min(mostPlayerTurns/max(e.further, 1), mostSimulations)
		}
	case "react", "attack", "leader", "engage", "choose", "base_fire":
	case "missions", "draw":
		e.simulations, e.soon.handicap = when0(g.Level() == cards.StarSystem, e.simulations), 0.2
	default:
		return effort{}
	}
	if g.Level() > cards.StarSystem {
		e.rivals, e.stakes, e.soon.handicap, e.later = 4, 2, 0.2, prejudice{share: 0.4, limit: math.Inf(1)}
	}
	if g.Level() == cards.Galactic {
		return closingEffort(g, e)
	}
	e.simulations = e.simulations * oneSystem / max(len(g.Planets)/2, oneSystem)
	return e
}

// closingEffort searches a Galactic Game only once the simulations can reach its end. Before
// that, the few that there is time for judge no better than steady does.
func closingEffort(g *dm.Game, e effort) effort {
	const perGameTurn, mostPlayerTurns = 4, 160
	e.horizon = perGameTurn*(g.Scenario.Turns+1) + 2 - playerTurn(g)
	e.simulations = when0(e.horizon <= perGameTurn, min(e.simulations, mostPlayerTurns/max(e.horizon, 1)))
	return e
}

// practisedEffort can afford every decision and many simulations, since a network judges well after
// little play. Its prejudices are in payoff, against the log odds by which a rival trails.
func practisedEffort(g *dm.Game, kind string) effort {
	// A Player-Turn takes longer to play out the more pieces and places there are.
	const work = 315000
	e := effort{
		simulations: work / max(len(g.Pieces), 14) / len(g.Scenario.Places), rivals: 12, horizon: 1, patience: 1.5, indifference: 0.03,
		soon: prejudice{handicap: 0.02, share: 0.02, limit: 0.5, spread: 0.3, unseen: 2}, later: prejudice{share: 0.005, limit: 0.3},
	}
	switch kind {
	case "move", "enter", "place", "react":
		e.simulations, e.further, e.later.spread, e.later.unseen = e.simulations*2/3, 1, 0.25, 4
	}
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
	evidence, firmness := n*n/(b.squares-b.sum*b.sum/n+b.unseen), 1/(b.spread*b.spread)
	return (evidence*b.sum/n + firmness*b.guess) / (evidence + firmness), 1 / (evidence + firmness)
}

// rival is an idea, with what is known of its lead over the usual choice. The part that
// shows by the horizon is far less noisy than the rest, so each is weighed by itself.
type rival struct {
	action      engine.Action
	soon, later belief
	// lead and doubt are the mean and standard error of both together.
	lead, doubt float64
}

func (e *effort) newRival(a engine.Action, trails float64) *rival {
	return &rival{action: a.Clone(), soon: e.soon.belief(trails), later: e.later.belief(trails)}
}

func (p *prejudice) belief(trails float64) belief {
	return belief{guess: -p.handicap - min(p.share*max(trails, 0), p.limit), spread: p.spread, unseen: p.unseen}
}

func (r *rival) weigh(simulations int) {
	soon, soonVariance := r.soon.after(float64(simulations))
	later, laterVariance := r.later.after(float64(simulations))
	r.lead, r.doubt = soon+later, math.Sqrt(soonVariance+laterVariance)
}

// reorders reports that a rival has never made a difference: it is the usual plan in another order.
func (r *rival) reorders() bool { return r.soon.squares+r.later.squares == 0 }
