package engine_test

import (
	"slices"
	"testing"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

// Listing passes over candidates that cannot be legal. This shows that it passes over no others.
func TestLegalActionsAreOffered(t *testing.T) {
	const positions, guesses = 1500, 10
	tried := map[gm.Verb]int{}
	for _, scenario := range stock().Scenarios {
		for seed, left := uint64(0), positions; left > 0; seed++ {
			e := newExplorer(t, stock(), scenario.Key, seed)
			e.play(func(engine.Action) bool {
				for range guesses {
					for _, a := range e.guess() {
						if !e.game.Allows(a) {
							continue
						}
						if tried[a.Type]++; !leadsTo(e.game, engine.Action{}, &a) {
							t.Fatalf("%s, seed %d: %s is legal, but no option leads to it", scenario.Key, seed, encode(a))
						}
					}
				}
				left--
				return left > 0
			})
		}
	}
	for _, verb := range []gm.Verb{gm.Move, gm.Load, gm.Guard, gm.PutUp, gm.Enlist, gm.Search, gm.Give, gm.Assign} {
		if tried[verb] == 0 {
			t.Errorf("no legal %s action was guessed", verb)
		}
	}
}

// guess returns actions about a random piece, and another that is with it.
func (e *explorer) guess() []engine.Action {
	g := e.game.Position()
	p := oneOf(e, g.Pieces)
	place := g.Place(g.Where(&p))
	if place == nil || place.Planet == nil {
		return nil
	}
	var there []engine.PieceID
	for i := range g.Pieces {
		if g.Where(&g.Pieces[i]) == place.ID {
			there = append(there, g.Pieces[i].ID)
		}
	}
	one, other := []engine.PieceID{p.ID}, oneOf(e, there)
	near, mission := oneOf(e, place.Planet.Environs).ID, oneOf(e, g.Scenario.Missions).Key
	return []engine.Action{
		{Type: gm.Move, From: place.ID, Units: one, To: near},
		{Type: gm.Move, From: place.ID, Units: one, To: oneOf(e, g.Scenario.Places).ID},
		{Type: gm.Move, From: place.ID, Units: []engine.PieceID{p.ID, other}, To: near},
		{Type: gm.Load, Units: one, Target: other},
		{Type: gm.Guard, Units: one, Target: other},
		{Type: gm.PutUp, At: place.Planet.ID},
		{Type: gm.Enlist, Target: p.ID},
		{Type: gm.Search, At: place.ID, With: "military"},
		{Type: gm.Search, At: place.ID, With: "characters", Units: one},
		{Type: gm.Give, Item: p.ID, Target: other},
		{Type: gm.Assign, Group: one, Mission: mission},
	}
}

// leadsTo reports whether some options build an action from a draft, naming its pieces in any order.
func leadsTo(g *engine.Game, draft engine.Action, goal *engine.Action) bool {
	var offers gm.Offers
	g.Walk(draft, &offers)
	return slices.ContainsFunc(offers.List, func(o engine.Option) bool {
		a := o.Action
		if a.Type != goal.Type || a.From != 0 && a.From != goal.From || !among(a.Units, goal.Units) || !among(a.Group, goal.Group) {
			return false
		}
		if !o.Complete {
			return leadsTo(g, a, goal)
		}
		if len(a.Units) == len(goal.Units) {
			a.Units = goal.Units
		}
		return a.Equal(goal)
	})
}

func among(some, all []engine.PieceID) bool {
	return !slices.ContainsFunc(some, func(id engine.PieceID) bool { return !slices.Contains(all, id) })
}
