package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// interception lets the non-phasing side stop the travellers in an orbit (20.4).
type interception struct {
	Orbit placeID `json:"orbit"`
}

func (q interception) ask(g *Game) Question {
	return Question{
		Side: g.Side.Enemy(), Kind: "intercept", Case: "20.4", Place: q.Orbit,
		Prompt: "You may intercept the enemy stack in {place}. Units that do must attack it.",
	}
}

func (q interception) possible(g *Game) bool {
	return g.Any(moving) && g.open(q.Orbit) && g.HasUnits(g.Side.Enemy(), q.Orbit)
}

func (q interception) insists(g *Game) bool {
	return q.possible(g) && g.Force(g.Side.Enemy(), q.Orbit).Hidden > 0
}

func (q interception) offer(g *Game, draft *Action, o *Offers) {
	if !q.possible(g) {
		return
	}
	fleet := g.fleet(g.Side.Enemy(), q.Orbit)
	offerForce(draft, o, Intercept, fleet, "Intercept with")
	if draft.Type == "" {
		o.plain(Pass, "Let it pass")
	}
}

// fleet lists what a side can name in an orbit: units that are not loads, and characters stacked with them.
func (g *Game) fleet(side cards.Side, orbit placeID) []pieceID {
	return g.Select(func(p *dm.Piece) bool {
		return p.At == orbit && p.Side == side && p.Holder == 0 && (p.IsUnit() || p.Has(dm.Enlisted))
	})
}

// offerForce offers an action with all of some pieces, or with any of them.
// Naming more of them must never make the action illegal.
func offerForce(draft *Action, o *Offers, verb Verb, all []pieceID, label string) {
	whole := Action{Type: verb, Units: all}
	switch {
	case len(all) == 0 || !o.legal(&whole):
	case draft.Type == "":
		if o.action(&whole, label+" {units}"); len(all) > 1 {
			o.draft(&Action{Type: verb}, label+" only some")
		}
	case draft.Type == verb && subset(draft.Units, all):
		if len(draft.Units) > 0 {
			o.action(&Action{Type: verb, Units: draft.Units}, label+" {units}")
		}
		o.subsets(draft.Units, all, "Add {last}", func(chosen []pieceID) Action { return Action{Type: verb, Units: chosen} })
	}
}

func subset(some, all []pieceID) bool {
	return !slices.ContainsFunc(some, func(id pieceID) bool { return !slices.Contains(all, id) })
}

func (q interception) check(g *Game, a *Action) verdict {
	switch {
	case a.Type == Pass:
		return allowed
	case a.Type != Intercept:
		return notNow
	case !subset(a.Units, g.fleet(g.Side.Enemy(), q.Orbit)):
		return no("20.44", "Only free units of yours in that orbit intercept; a load goes with its carrier.")
	}
	return need(slices.ContainsFunc(a.Units, func(id pieceID) bool {
		t := g.Type(g.Piece(id))
		return t.Kind == cards.Military && !t.Suicide && !t.Atrocity
	}), "20.44", "Suicide Squads, Atrocity units and characters intercept only together with other units.")
}

func (q interception) answer(g *Game, a *Action) {
	if a.Type == Pass {
		return
	}
	var t party
	g.muster(g.Side.Enemy(), a.Units, &t)
	hunters, prey, stack := g.travellers(&t), g.Marked(dm.Moving), g.Place(q.Orbit).Planet.Interception.ID
	g.Log("interception", "20.4", "{pieces} intercepted {intercepted} in {place}.").Pieces(hunters...).Who("intercepted", prey...).At(q.Orbit)
	g.SingleOut(hunters, 0)
	for _, id := range slices.Concat(hunters, prey) {
		g.Move(id, stack)
	}
	g.UnmarkAll(dm.Moving)
}

// interceptStragglers offers the units that stayed in a shared orbit, with their characters (R62, R111).
func (g *Game) interceptStragglers() {
	for _, planet := range slices.Backward(g.Scenario.InPlay) {
		if g.HasUnits(g.Side.Enemy(), planet.Orbit.ID) {
			g.Push(stragglers{planet.Orbit.ID})
		}
	}
}

type stragglers struct {
	Orbit placeID `json:"orbit"`
}

func (s stragglers) run(g *Game) {
	var t party
	stayed := g.Those(g.fleet(g.Side, s.Orbit), func(p *dm.Piece) bool { return !p.Has(dm.Moved) })
	if g.muster(g.Side, stayed, &t).ok() && t.units > 0 {
		g.Mark(dm.Moving, g.travellers(&t)...)
		g.Push(interception(s), arrive{})
	}
}

// dissolveInterceptions returns every interception stack to its orbit (20.9).
func (g *Game) dissolveInterceptions() {
	g.dissolve(func(*cards.Place) bool { return true })
}

func (g *Game) dissolve(wanted func(stack *cards.Place) bool) {
	for i := range g.Pieces {
		if place := g.Place(g.Pieces[i].At); place != nil && place.Kind == cards.InInterception && wanted(place) {
			g.Move(g.Pieces[i].ID, place.Planet.Orbit.ID)
		}
	}
}
