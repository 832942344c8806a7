package gm

import (
	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

func (g *Game) isLoad(p *dm.Piece) bool { return p.Kind == cards.Military && !g.Type(p).Mobile }

// canCarry reports whether a unit could take on a load (20.56).
func (g *Game) canCarry(p *dm.Piece) bool {
	t := g.Type(p)
	return p.Kind == cards.Military && t.Mobile && !t.Suicide && !t.Atrocity && g.Held(p.ID, cards.Military) == nil
}

func (g *Game) offerLoads(draft *Action, o *Offers) {
	if len(draft.Units) == 0 {
		for _, i := range g.Slots(dm.Troops) {
			if o.full() {
				break
			}
			if p := &g.Pieces[i]; p.IsUnit() && p.Side == g.Side && g.isLoad(p) {
				o.branch(&Action{Type: Load, Units: o.with(nil, p.ID)}, "{units} in {where}")
			}
		}
		return
	}
	at := g.Piece(draft.Units[0]).At
	for _, i := range g.Slots(dm.Troops) {
		if p := &g.Pieces[i]; p.At == at && p.Side == g.Side && p.IsUnit() && !g.isLoad(p) {
			o.action(&Action{Type: Load, Units: draft.Units, Target: p.ID}, "Load it on {target}")
		}
	}
	o.action(&Action{Type: Load, Units: draft.Units}, "Unload it")
}

func (g *Game) checkLoad(a *Action) verdict {
	load := g.Piece(a.Units[0])
	switch {
	case g.Stage != cards.InterplanetaryMovement:
		return no("20.52", "Units are loaded only in the Interplanetary Segment.")
	case len(a.Units) != 1 || load.Side != g.Side || !load.IsUnit() || !g.isLoad(load):
		return no("20.56", "Name one of your non-mobile units; mobile units cannot be carried.")
	case g.Place(load.At).InSpace():
		return no("20.53", "Units are loaded and unloaded only in an environ.")
	case a.Target == 0:
		return need(load.Holder != 0, "20.53", "{units} is not loaded.")
	}
	switch carrier := g.Piece(a.Target); {
	case carrier.At != load.At || carrier.Side != g.Side || !carrier.IsUnit():
		return no("20.51", "The carrier must be a unit of yours in the same environ.")
	case load.Has(dm.Moved) || carrier.Has(dm.Moved):
		return no("20.52", "Units are loaded before either has moved.")
	default:
		return need(g.canCarry(carrier), "20.56", "A mobile unit carries one load; Suicide Squads and Atrocity units carry none.")
	}
}

func (g *Game) load(a *Action) {
	if g.Give(a.Units[0], a.Target); a.Target == 0 {
		g.Log("unloaded", "20.53", "{pieces} was unloaded.").Pieces(a.Units...)
		return
	}
	g.SingleOut([]pieceID{a.Target}, dm.Moved)
	g.Log("loaded", "20.5", "{pieces} was loaded on {carrier}.").Pieces(a.Units...).Who("carrier", a.Target)
}

// unloadLanded frees the loads among some pieces that are in an environ (R100).
func (g *Game) unloadLanded(among func(p *dm.Piece) bool) {
	for _, i := range g.Slots(dm.Troops) {
		if p := &g.Pieces[i]; p.Holder != 0 && p.IsUnit() && !g.Place(p.At).InSpace() && among(p) {
			g.Give(p.ID, 0)
		}
	}
}
