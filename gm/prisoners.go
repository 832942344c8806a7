package gm

import (
	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// settlePrisoner finds a prisoner a keeper, or lets him go (12.81, 12.82, R37).
func (g *Game) settlePrisoner(p *dm.Piece) {
	captor := p.Keeper()
	if p.Holder != 0 {
		g.Mark(dm.Busy, p.Holder)
		return
	}
	switch {
	case g.Force(captor, p.At).Stacked > 0, g.Barred(cards.AnyGuard, p):
	case g.HasPeople(captor, p.At):
		g.Push(chooseGuard{p.ID})
	case g.Place(p.At).InSpace():
		g.kill([]pieceID{p.ID}, "12.82")
	default:
		g.free(p.ID, "12.82")
	}
}

// chooseGuard asks who guards a prisoner that no military unit can hold.
type chooseGuard struct {
	Prisoner pieceID `json:"prisoner"`
}

func (q chooseGuard) ask(g *Game) Question {
	p := g.Piece(q.Prisoner)
	return Question{
		Side: p.Keeper(), Kind: "guard", Case: "12.81", Place: p.At, Piece: p.ID,
		Prompt: "Choose who guards {piece}. A guard takes no mission.",
	}
}

func (q chooseGuard) offer(g *Game, draft *Action, o *Offers) {
	if draft.Type == "" {
		g.offerGuards(q.Prisoner, o)
	}
}

func (q chooseGuard) check(g *Game, a *Action) verdict {
	if a.Type != Guard || a.Units[0] != q.Prisoner {
		return notNow
	}
	return g.checkGuard(g.Piece(q.Prisoner).Keeper(), a)
}

func (chooseGuard) answer(g *Game, a *Action) { g.assignGuard(a) }

func (g *Game) offerGuards(prisoner pieceID, o *Offers) {
	p := g.Piece(prisoner)
	for _, id := range g.People(p.Keeper(), p.At) {
		o.action(&Action{Type: Guard, Units: o.with(nil, prisoner), Target: id}, "{target} guards {units}")
	}
	o.action(&Action{Type: Guard, Units: o.with(nil, prisoner)}, "The military units hold {units}")
}

func (g *Game) checkGuard(side cards.Side, a *Action) verdict {
	p := g.Piece(a.Units[0])
	switch {
	case len(a.Units) != 1 || p.Status != cards.Captured || p.Keeper() != side:
		return no("12.81", "Name one prisoner that you hold.")
	case p.Holder != 0 && g.Place(p.At).InSpace():
		return no("12.81", "Prisoners change hands only in an environ.")
	case a.Target == 0:
		return need(p.Holder != 0 && g.Force(side, p.At).Stacked > 0, "12.81", "No military unit there can take over {units}.")
	}
	guard := g.Piece(a.Target)
	return need(guard.IsPerson() && guard.Side == side && guard.At == p.At && p.Holder != guard.ID,
		"12.81", "A new guard must be a free character of yours in the same place.")
}

func (g *Game) assignGuard(a *Action) {
	if g.Give(a.Units[0], a.Target); a.Target == 0 {
		g.Log("guarded", "12.81", "The military units took over {pieces}.").Pieces(a.Units...)
		return
	}
	g.Log("guarded", "12.81", "{guard} guards {pieces}.").Pieces(a.Units...).Who("guard", a.Target)
}
