package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
)

// suggest garrisons bare planets, then sees to the defence bases, and then
// spends the rest on the strongest ordinary units where they are most needed.
func (q purchase) suggest(g *Game) Action {
	for _, next := range [...]func(*Game) (Action, bool){q.suggestGarrison, q.suggestPDB, q.suggestUnit} {
		if a, ok := next(g); ok {
			return a
		}
	}
	return Action{Type: End}
}

// bestBuy returns the legal purchase that scores highest, and whether there is one scoring above 0.
func (q purchase) bestBuy(g *Game, places []placeID, worth func(t *cards.Type) int) (Action, bool) {
	types := slices.Clone(q.Types)
	slices.SortStableFunc(types, func(a, b cards.TypeID) int { return worth(g.Rules.Type(b)) - worth(g.Rules.Type(a)) })
	for _, id := range types {
		t := g.Rules.Type(id)
		legal := slices.DeleteFunc(slices.Clone(places), func(at placeID) bool { return worth(t) <= 0 || !q.checkUnit(g, t, g.Place(at)).ok() })
		if len(legal) > 0 {
			return Action{Type: Buy, UnitType: id, At: best(legal, func(at placeID) int { return g.appeal(q.Side, at, t) })}, true
		}
	}
	return Action{}, false
}

func (q purchase) suggestGarrison(g *Game) (Action, bool) {
	if !q.Garrison || len(q.bare(g)) == 0 {
		return Action{}, false
	}
	planet := g.Planet(q.bare(g)[0])
	places := slices.DeleteFunc(slices.Clone(q.Places), func(at placeID) bool { return g.Planet(at) != planet })
	// There are too few 1-0 counters for every planet, so they go to the quietest.
	return q.bestBuy(g, places, func(t *cards.Type) int {
		return noLimit - t.Cost - 10*count(!t.Mobile && planet.Loyalty > cards.Patriotic)
	})
}

func (q purchase) suggestPDB(g *Game) (Action, bool) {
	for _, at := range q.PutUp {
		if a := (Action{Type: PutUp, At: at}); q.checkPDB(g, &a).ok() {
			return a, true
		}
	}
	// Raising a level would reveal the Rebel base.
	if q.Track && q.Side == cards.Rebel && !g.BaseRevealed || 3*q.PDBSpent > q.Points {
		return Action{}, false
	}
	for _, at := range q.Raise {
		a, p := Action{Type: Upgrade, At: at}, g.Planet(at)
		if q.checkPDB(g, &a).ok() && p.PDBLevel == 0 && (g.Place(at).Planet.Seat() || p.Loyalty >= cards.Indifferent) {
			return a, true
		}
	}
	return Action{}, false
}

func (q purchase) suggestUnit(g *Game) (Action, bool) {
	const planetsToRisk = 3
	held := 0
	for i := range g.Planets {
		held += count(g.Controller(&g.Planets[i]) == cards.Rebel)
	}
	if q.Track && q.Side == cards.Rebel && !g.BaseRevealed && held < planetsToRisk {
		return Action{}, false
	}
	spare := q.left(g)
	if q.Track && q.Side == cards.Imperial {
		spare -= g.maintenanceDue()
	}
	mustSpend := g.basket().cost < q.AtLeast
	return q.bestBuy(g, q.places(g), func(t *cards.Type) int {
		worth := 2*t.EnvironStrength + t.SpaceStrength
		switch {
		case t.Cost > spare || t.Suicide || t.Atrocity || t.Elite && q.Side == cards.Imperial:
			return count(mustSpend)
		case !t.Mobile && q.Track:
			return 0
		case q.Side == cards.Imperial && t.SpaceStrength > t.EnvironStrength && g.basket().cost%2 == 1:
			return t.EnvironStrength // Alternating keeps the army mixed.
		}
		return worth
	})
}
