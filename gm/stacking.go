package gm

import (
	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// sortStacks shares characters between the military and character stacks (9.57, 20.9, R94).
type sortStacks struct {
	Side cards.Side `json:"side"`
}

func (q sortStacks) ask(*Game) Question {
	return Question{
		Side: q.Side, Kind: "stack", Case: "9.57",
		Prompt: "Sort your stacks. Characters with the troops can lead and cannot be searched for, but are detected and take no mission.",
	}
}

func (q sortStacks) offer(g *Game, draft *Action, o *Offers) {
	if draft.Type != "" {
		return
	}
	o.plain(End, "Keep the stacks as they are")
	for _, i := range g.Slots(dm.Persons) {
		if o.full() {
			break
		}
		switch p := &g.Pieces[i]; {
		case p.Side != q.Side || !p.Free() || !g.HasUnits(p.Side, p.At):
		case !p.Has(dm.Enlisted):
			o.action(&Action{Type: Enlist, Target: p.ID}, "{target} joins the troops in {where}")
		case !g.Place(p.At).InSpace():
			o.action(&Action{Type: Detach, Target: p.ID}, "{target} leaves the troops in {where}")
		default:
			for _, ship := range g.SelectOf(dm.Gear, func(ship *dm.Piece) bool { return ship.At == p.At && ship.Kind == cards.Ship }) {
				o.action(&Action{Type: Detach, Target: p.ID, Item: ship}, "{target} boards {item}")
			}
		}
	}
}

func (q sortStacks) check(g *Game, a *Action) verdict {
	if a.Type == End {
		return allowed
	}
	if a.Type != Enlist && a.Type != Detach {
		return notNow
	}
	p := g.Piece(a.Target)
	if p.Side != q.Side || !p.IsPerson() {
		return no("9.57", "Name a free character of yours.")
	}
	place, sorted := g.Place(p.At), cards.InOrbit
	if g.Stage == cards.Stacking {
		sorted = cards.InEnviron
	}
	switch {
	case !g.HasUnits(q.Side, p.At):
		return no("9.52", "There is no military stack where {target} is.")
	case g.Stage != cards.Setup && place.Kind != sorted:
		return no("20.91", "Environs are sorted after the Surface Segment, and orbits in Orbit Organization.")
	case p.Has(dm.Enlisted) == (a.Type == Enlist):
		return no("9.57", "{target} is in that stack already.")
	case a.Type == Detach && place.InSpace():
		return g.checkBoarding(p, a.Item)
	case a.Item != 0:
		return no("9.57", "In an environ nobody is aboard a ship.")
	}
	return barredBy(g.RulingOn(cards.NoAction, p), "14.2")
}

func (g *Game) checkBoarding(p *dm.Piece, id pieceID) verdict {
	ship, own := g.Find(id), g.Held(p.ID, cards.Ship)
	switch {
	case ship == nil || ship.Kind != cards.Ship || ship.At != p.At || ship.Side != p.Side || own != nil && own != ship:
		return no("20.9", "To leave a fleet, {target} needs a ship there: his own, if he has one.")
	case own == nil && (ship.Holder == 0 || g.Piece(ship.Holder).Has(dm.Enlisted)):
		return no("20.9", "The pilot of {item} must leave the fleet first.")
	}
	return need(g.FreeSeats(ship) >= g.Seats(p.ID), "14.5", "{item} has too few passenger places.")
}

func (q sortStacks) answer(g *Game, a *Action) {
	if a.Type == End {
		return
	}
	g.repeat()
	g.Push(settle{})
	if a.Type == Detach {
		g.Unmark(dm.Enlisted, a.Target)
		g.Give(a.Target, a.Item)
		g.Log("detached", "9.57", "{pieces} left the military stack.").Pieces(a.Target)
		return
	}
	joining := []pieceID{a.Target}
	// A pilot in space brings his passengers with him.
	if ship := g.Held(a.Target, cards.Ship); ship != nil && g.Piece(a.Target).Holder == ship.ID {
		joining = g.Aboard(ship.ID)
	}
	g.enlist(joining, "9.57")
}

func (sortStacks) suggest(*Game) Action { return Action{Type: End} }

func (g *Game) enlist(ids []pieceID, ruleCase string) {
	for _, id := range ids {
		g.Give(id, 0)
	}
	g.Mark(dm.Enlisted|dm.Detected, ids...)
	g.Log("enlisted", ruleCase, "{pieces} joined the military stack.").Pieces(ids...)
}
