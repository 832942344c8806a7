package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// destinations lists the places worth checking for a party.
func (g *Game) destinations(t *party) []*cards.Place {
	if t.from.Planet != nil && (g.Stage == cards.SurfaceMovement || g.Stage == cards.Reaction || t.grounded != nil || t.units == 0 && t.ship == nil) {
		return t.from.Planet.Environs
	}
	return g.Scenario.Places
}

// canMove reports whether exactly these pieces can go somewhere.
func (g *Game) canMove(side cards.Side, listed []pieceID, t *party) bool {
	if !g.checkStart(side, listed, t).ok() {
		return false
	}
	// On a large map, the planet's own orbit is the likeliest place that will do.
	if g.Level() > cards.StarSystem && t.from.Kind == cards.InEnviron && g.checkTrip(t, t.from.Planet.Orbit).ok() {
		return true
	}
	for _, to := range g.destinations(t) {
		if to != t.from && g.checkTrip(t, to).ok() {
			return true
		}
	}
	return false
}

// canGrow reports whether some pieces can go somewhere, by themselves or with
// a lift: one more unit, a ship and its pilot, or a prisoner's guard.
func (g *Game) canGrow(side cards.Side, listed []pieceID, t *party, o *Offers) bool {
	slot := g.alone(listed)
	if open, known := g.memo.movers.get(slot); known {
		return open
	}
	return g.memo.movers.set(slot, g.findsTrip(side, listed, t, o))
}

func (g *Game) findsTrip(side cards.Side, listed []pieceID, t *party, o *Offers) bool {
	last := g.Piece(listed[len(listed)-1])
	// A ship seldom moves without its pilot, so that lift is tried first.
	if last.Kind == cards.Ship && g.lifts(last, side, listed, t, o) || g.canMove(side, listed, t) {
		return true
	}
	// A load is named with its carrier, and no lift helps a unit that cannot be carried.
	if last.Kind == cards.Military && last.Holder == 0 && len(listed) == 1 {
		return false
	}
	for _, id := range t.stack {
		if p := g.Piece(id); (p.Kind == cards.Military || p.Kind == cards.Ship && p != last) && g.lifts(p, side, listed, t, o) {
			return true
		}
	}
	return false
}

// lifts reports whether some pieces can go somewhere with one more unit or ship, and whoever holds that.
func (g *Game) lifts(p *dm.Piece, side cards.Side, listed []pieceID, t *party, o *Offers) bool {
	if p.Side != side || p.Has(dm.Moved) || p.Kind == cards.Ship && p.Holder == 0 {
		return false
	}
	lifted := listed
	if !slices.Contains(lifted, p.ID) {
		lifted = o.with(lifted, p.ID)
	}
	if p.Holder != 0 && !slices.Contains(lifted, p.Holder) {
		lifted = o.with(lifted, p.Holder)
	}
	return len(lifted) > len(listed) && g.canMove(side, lifted, t)
}

func unmoved(side cards.Side, p *dm.Piece) bool {
	return !p.Has(dm.Moved) && p.Keeper() == side && p.At != 0 && p.Kind != cards.Camp && (p.OnMap() || p.Kind == cards.Military)
}

// mayMove reports whether a piece is worth trying in a party.
func (g *Game) mayMove(side cards.Side, p *dm.Piece) bool {
	return unmoved(side, p) && (g.Stage != cards.CharacterMovement || p.Kind != cards.Military)
}

// offerMoves builds a move in three steps: where from, which pieces, where to.
func (g *Game) offerMoves(side cards.Side, draft *Action, o *Offers) {
	var t party
	from := draft.From
	switch {
	case len(draft.Units) > 0:
		if from = g.Piece(draft.Units[0]).At; from == 0 {
			return
		}
		g.offerDestinations(side, draft.Units, &t, o)
	case from == 0:
		g.offerOrigins(side, &t, o)
		return
	}
	g.gather(side, from, &t)
	// One unit reacts at most, and no lift changes that.
	noMoreUnits := g.Stage == cards.Reaction && t.units > 0
	for _, id := range t.stack {
		p := g.Piece(id)
		if o.full() || !g.mayMove(side, p) || noMoreUnits && p.Kind == cards.Military || slices.Contains(draft.Units, p.ID) {
			continue
		}
		if listed := o.with(draft.Units, p.ID); g.canGrow(side, listed, &t, o) {
			o.move(from, listed, 0)
			o.keep("Take {last}", false)
		}
	}
	if len(draft.Units) == 0 && !o.full() {
		g.offerWholeStack(&t, o)
	}
}

// move stages a move, or a draft of one.
func (o *Offers) move(from placeID, units []pieceID, to placeID) *Action {
	a := o.next()
	*a = Action{}
	a.Type, a.From, a.Units, a.To = Move, from, units, to
	return a
}

func (g *Game) offerOrigins(side cards.Side, t *party, o *Offers) {
	if o.full() {
		return
	}
	var buffer [16]placeID
	offered := buffer[:0]
	pieces := g.Pieces
	for i := range pieces {
		p := &pieces[i]
		if p.Side != side && p.Status != cards.Captured || slices.Contains(offered, p.At) || !g.mayMove(side, p) || g.stuck(p) {
			continue
		}
		if g.canGrow(side, o.with(nil, p.ID), t, o) {
			offered = append(offered, p.At)
			o.move(p.At, nil, 0)
			if o.keep("From {from}", false); o.full() {
				return
			}
		}
	}
}

// stuck knows the commonest pieces that have nowhere to go, which spares checking every place for them.
func (g *Game) stuck(p *dm.Piece) bool {
	if g.Stage == cards.Reaction {
		return !g.nearTarget(p.At)
	}
	return g.Stage == cards.InterplanetaryMovement && p.Holder == 0 && g.isLoad(p) && !g.Place(p.At).InSpace()
}

// offerWholeStack offers all that can move from a place as one step or, failing
// that, all its units or all its characters.
func (g *Game) offerWholeStack(t *party, o *Offers) {
	for _, wanted := range [...]func(p *dm.Piece) bool{
		func(p *dm.Piece) bool { return p.Has(dm.Enlisted) || p.Kind == cards.Military && g.Type(p).Mobile },
		func(p *dm.Piece) bool { return p.Has(dm.Enlisted) || p.Kind == cards.Military },
		func(p *dm.Piece) bool { return p.Kind == cards.Ship || p.IsPerson() && !p.Has(dm.Enlisted) },
	} {
		start := len(o.ids)
		for _, id := range t.stack {
			p := g.Piece(id)
			if unmoved(t.side, p) && wanted(p) {
				o.ids = append(o.ids, p.ID)
			}
		}
		stack := slices.Clip(o.ids[start:])
		repeated := len(o.List) > 0 && slices.Equal(o.List[len(o.List)-1].Action.Units, stack)
		if len(stack) > 1 && !repeated && g.canMove(t.side, stack, t) {
			o.draft(&Action{Type: Move, From: t.from.ID, Units: stack}, "Take the stack: {units}")
		}
	}
}

func (g *Game) offerDestinations(side cards.Side, units []pieceID, t *party, o *Offers) {
	if !g.checkStart(side, units, t).ok() {
		return
	}
	label := "Move to {to}"
	switch {
	case t.ship != nil:
		label = "Fly to {to}"
	case t.units == 0 && o.Explain && slices.ContainsFunc(units, func(id pieceID) bool { return g.Held(id, cards.Ship) != nil }):
		label = "Walk to {to}, leaving the ship behind"
	case t.units == 0:
		label = "Walk to {to}"
	}
	hidden := g.Stage == cards.InterplanetaryMovement && g.ForceOf(units).Hidden > 0
	for _, to := range g.destinations(t) {
		if o.full() || !g.checkTrip(t, to).ok() {
			continue
		}
		o.move(t.from.ID, units, to.ID)
		if option := o.keep(label, true); option != nil {
			option.Odds = g.tripOdds(t, to, false)
		}
		if hidden && jumps(t.from, to) && !o.full() {
			o.move(t.from.ID, units, to.ID).Choice = covert
			if option := o.keep("Jump unseen, at Navigation 2, to {to}", true); option != nil {
				option.Odds = g.tripOdds(t, to, true)
			}
		}
	}
}
