package gm

import (
	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// A move is a chain of frames that act on the pieces marked Moving. One that
// stops or destroys them clears the mark, and the rest of the chain does nothing.

func moving(p *dm.Piece) bool { return p.Has(dm.Moving) }

// flown returns the ship that is on its way with no military unit, or nil.
func (g *Game) flown() *dm.Piece {
	if g.AnyOf(dm.Troops, moving) {
		return nil
	}
	return g.FirstOf(dm.Gear, func(p *dm.Piece) bool { return moving(p) && p.Kind == cards.Ship })
}

// setOut starts a checked move.
func (g *Game) setOut(side cards.Side, a *Action) {
	var t party
	g.muster(side, a.Units, &t)
	to, all := g.Place(a.To), g.travellers(&t)
	g.SingleOut(all, dm.Moved)
	g.Mark(dm.Moving|dm.Moved, all...)
	kind, ruleCase := "move", movedCase[g.Stage]
	if g.Stage == cards.Reaction {
		kind = "reaction"
	}
	g.Log(kind, ruleCase, "{pieces} set out from {from} for {place}.").Pieces(all...).From(t.from.ID).At(to.ID).Side(side)
	for _, id := range all {
		g.embark(&t, g.Piece(id))
	}
	g.Push(arrive{})
	switch {
	case t.ship != nil:
		g.fly(side, t.from, to)
	case t.units > 0:
		g.march(side, t.from, to, a.Choice == covert)
	default:
		g.undetect(all, "9.35")
		g.Push(relocate{to.ID})
	}
}

func (g *Game) embark(t *party, p *dm.Piece) {
	switch {
	case p.Kind != cards.Military && p.Holder != 0 && !moving(g.Piece(p.Holder)):
		g.Give(p.ID, 0)
	case p.IsPerson() && t.units > 0:
		g.Give(p.ID, 0)
	}
	if !p.IsPerson() {
		return
	}
	if t.units > 0 {
		g.Mark(dm.Enlisted|dm.Detected, p.ID) // 9.34
		return
	}
	if g.Unmark(dm.Enlisted, p.ID); t.ship == nil || t.ship.Holder == p.ID {
		g.Mark(dm.Busy, p.ID) // 13.71
	}
	if ship := g.Held(p.ID, cards.Ship); ship != nil && !moving(ship) {
		g.Give(ship.ID, 0) // R54
	}
}

// fly schedules the legs of a ship's trip (9.33, 20.7).
func (g *Game) fly(side cards.Side, from, to *cards.Place) {
	switch {
	case from.Planet == to.Planet && !from.InSpace() && !to.InSpace():
		g.Push(relocate{to.ID})
	case g.Level() == cards.StarSystem:
		g.Push(relocate{to.ID}, detection{At: to.ID})
	default:
		g.travel(side, from, to, false)
		if !from.InSpace() {
			g.Push(relocate{from.Planet.Orbit.ID})
		}
	}
	if !from.InSpace() {
		g.Push(detection{At: from.ID, Lifting: true})
	}
}

// march schedules the legs of a military stack's trip (9.2, 20.11-20.13).
func (g *Game) march(side cards.Side, from, to *cards.Place, unseen bool) {
	switch {
	case from.Planet == to.Planet && !from.InSpace() && !to.InSpace(), g.Stage == cards.Reaction:
		g.Push(relocate{to.ID})
	case g.Level() == cards.StarSystem:
		g.Push(baseFire{side, from.ID}, relocate{to.ID}, baseFire{side, to.ID})
	default:
		g.travel(side, from, to, unseen)
		if from.Planet != nil && g.Stage == cards.InterplanetaryMovement {
			g.Push(interception{from.Planet.Orbit.ID})
		}
		if !from.InSpace() {
			g.Push(relocate{from.Planet.Orbit.ID}, baseFire{side, from.ID})
		}
	}
}

// travel schedules what follows once the travellers are in space.
func (g *Game) travel(side cards.Side, from, to *cards.Place, unseen bool) {
	switch {
	case jumps(from, to):
		g.Push(hyperjump{Side: side, From: from.ID, To: to.ID, Covert: unseen})
	case from.Planet != to.Planet:
		g.approach(side, to)
	default:
		g.descend(side, to)
	}
}

// approach schedules the arrival in a planet's orbit, and any descent.
func (g *Game) approach(side cards.Side, to *cards.Place) {
	g.descend(side, to)
	if g.flown() == nil {
		g.Push(interception{to.Planet.Orbit.ID})
	}
	g.Push(relocate{to.Planet.Orbit.ID})
}

func (g *Game) descend(side cards.Side, to *cards.Place) {
	switch {
	case to.InSpace():
	case g.flown() != nil:
		g.Push(detection{At: to.ID}, relocate{to.ID})
	default:
		g.Push(baseFire{side, to.ID}, relocate{to.ID})
	}
}

// relocate carries the travellers to their next place.
type relocate struct {
	To placeID `json:"to"`
}

func (r relocate) run(g *Game) {
	to, all := g.Place(r.To), g.Marked(dm.Moving)
	if len(all) == 0 {
		all = g.Select(moving) // They come from off the map.
	}
	// A secret seen from orbit may have proved that there is nowhere to land.
	if len(all) == 0 || !to.InSpace() && !g.open(to.ID) {
		return
	}
	var berth pieceID
	if ship := g.flown(); ship != nil && to.InSpace() {
		berth = ship.ID
	}
	for _, id := range all {
		if g.Move(id, to.ID); g.Piece(id).IsPerson() {
			g.Give(id, berth)
		}
	}
	if to.Kind == cards.InOrbit && g.Level() == cards.Galactic {
		g.fire(cards.OnOrbit, dm.Scope{Side: g.Piece(all[0]).Keeper(), Place: to.ID, Group: g.Those(all, (*dm.Piece).IsPerson)})
	}
}

// arrive ends a move, where it was bound or wherever it was stopped.
type arrive struct{}

func (arrive) run(g *Game) {
	g.unloadLanded(moving)
	g.UnmarkAll(dm.Moving)
	g.Conceal()
}

func (g *Game) inbound(p *dm.Piece) bool {
	return p.Status == cards.Waiting && p.At == 0 && p.Side == g.Side && (p.Kind == cards.Character || p.Kind == cards.Ship)
}

// enterFromSpace brings on a party that had no planet to start on (16.12, R16).
type enterFromSpace struct{}

func (enterFromSpace) ask(g *Game) Question {
	return Question{Side: g.Side, Kind: "enter", Case: "16.12", Prompt: "Your party arrives from space. Choose the environ where it lands."}
}

func (enterFromSpace) offer(g *Game, draft *Action, o *Offers) {
	if draft.Type != "" {
		return
	}
	for _, to := range g.Scenario.Places {
		if option := o.action(&Action{Type: Move, To: to.ID}, "Land in {to}"); option != nil {
			if ship := g.First(func(p *dm.Piece) bool { return g.inbound(p) && p.Kind == cards.Ship }); ship != nil {
				option.Odds = g.flightOdds(ship, g.Those(g.Select(g.inbound), func(p *dm.Piece) bool { return p.Kind.Person() }), nil, to)
			}
		}
	}
}

func (enterFromSpace) check(g *Game, a *Action) verdict {
	if a.Type != Move || a.fields() != hasTo {
		return no("16.12", "Your party must first land, all together: give a move with only a destination.")
	}
	return need(g.Place(a.To).Kind == cards.InEnviron && g.open(a.To), "16.12", "The party lands in an environ in play.")
}

func (enterFromSpace) answer(g *Game, a *Action) {
	all := g.Select(g.inbound)
	g.Mark(dm.Moving|dm.Moved, all...)
	g.Log("move", "16.12", "{pieces} came down from space to {place}.").Pieces(all...).At(a.To).Side(g.Side)
	if ship := g.flown(); ship != nil && ship.Holder != 0 {
		g.Mark(dm.Busy, ship.Holder)
	}
	g.Push(relocate{a.To}, detection{At: a.To}, arrive{}, settle{})
}
