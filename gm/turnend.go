package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

func (g *Game) endPlayerTurn() {
	g.heal(g.Select(func(p *dm.Piece) bool { return p.Damage > 0 && p.Side == g.Side && !p.Has(dm.Busy) }), "13.71")
	g.Push(fireHook{cards.OnPlayerTurnEnd})
	if g.Side == cards.Imperial {
		g.Push(replaceShips{}, controlCheck{}, settle{})
	}
}

// replaceShips lets Knights make up for lost ships (14.61).
type replaceShips struct{}

func (replaceShips) ask(*Game) Question {
	return Question{Side: cards.Imperial, Kind: "replace_ship", Case: "14.61", Prompt: "A Knight may receive a new spaceship."}
}

func (replaceShips) offer(g *Game, draft *Action, o *Offers) {
	if draft.Type != "" || g.ImperialShips() >= int(g.StartingShips) {
		return
	}
	for _, id := range g.SelectOf(dm.Persons, func(p *dm.Piece) bool { return p.IsPerson() && p.Side == cards.Imperial }) {
		o.action(&Action{Type: Pick, Target: id}, "Give {target} a spaceship")
	}
	o.plain(Pass, "No new spaceship")
}

func (replaceShips) check(g *Game, a *Action) verdict {
	if a.Type == Pass {
		return allowed
	}
	if a.Type != Pick || a.fields() != hasTarget {
		return notNow
	}
	switch p := g.Piece(a.Target); {
	case !p.IsPerson() || p.Side != cards.Imperial || !g.Type(p).Knight:
		return no("14.62", "Only a free Knight receives a replacement ship.")
	case g.Held(p.ID, cards.Ship) != nil:
		return no("14.61", "{target} already has a ship.")
	case g.Place(p.At).InSpace() || g.Controller(g.Planet(p.At)) != cards.Imperial:
		return no("15.73", "{target} must be on a planet that the Empire controls.")
	}
	return need(g.standardShip() != nil, "14.61", "No spaceship counter is left.")
}

func (replaceShips) answer(g *Game, a *Action) {
	if a.Type == Pick {
		g.repeat()
		ship := g.Add(g.standardShip(), cards.Active, g.Piece(a.Target).At)
		g.Give(ship, a.Target)
		g.Log("ship_replaced", "14.61", "{holder} received a new {pieces}.").Pieces(ship).Who("holder", a.Target)
	}
}

func (g *Game) standardShip() *cards.Type {
	for _, t := range g.Rules.Types {
		if t.Kind == cards.Ship && t.Side == cards.Imperial && t.OnlyPilot == 0 && g.Available(t) > 0 {
			return t
		}
	}
	return nil
}

// controlCheck turns rebellions into Rebel Control (15.52, R75).
type controlCheck struct{}

func (controlCheck) run(g *Game) {
	var won []placeID
	for i := range g.Planets {
		if p := &g.Planets[i]; p.Rule == cards.Rebellion && p.PDBUp && !g.Garrisons(p)[cards.Imperial] {
			g.SetRule(p, cards.RebelControl)
			g.Log("rebel_control", "15.52", "{place} came under Rebel Control.").At(p.ID)
			won = append(won, p.ID)
		}
	}
	if len(won) > 0 && g.Level() >= cards.Province {
		g.Push(orderDominoes{won})
	}
}

// orderDominoes runs the Domino Effects of newly won planets in the Rebel's order.
type orderDominoes struct {
	Planets []placeID `json:"planets"`
}

func (orderDominoes) ask(*Game) Question {
	return Question{Side: cards.Rebel, Kind: "order_dominoes", Case: "23.3", Prompt: "Choose the planet whose Domino Effect comes next."}
}

func (q orderDominoes) offer(_ *Game, draft *Action, o *Offers) {
	offerPlaces(draft, o, Pick, q.Planets, "{at}")
}

func (q orderDominoes) check(_ *Game, a *Action) verdict {
	if a.Type != Pick || a.fields() != hasAt {
		return notNow
	}
	return need(slices.Contains(q.Planets, a.At), "23.3", "{at} has not just come under Rebel Control.")
}

func (q orderDominoes) answer(g *Game, a *Action) {
	g.Push(orderDominoes{without(q.Planets, a.At)})
	g.spark(cards.Rebel, a.At, byControl)
}

// offerPlaces offers one action for each of some places.
func offerPlaces(draft *Action, o *Offers, verb Verb, places []placeID, label string) {
	if draft.Type == "" || draft.Type == verb {
		for _, at := range places {
			o.action(&Action{Type: verb, At: at}, label)
		}
	}
}

// without and plus return changed copies, since a pushed frame never changes.
func without[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(other T) bool { return other == item })
}

func plus[T any](list []T, item T) []T { return append(slices.Clip(list), item) }
