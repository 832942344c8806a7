package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/schema"
)

// party is the pieces named in a move, and what follows from naming them.
type party struct {
	side   cards.Side
	from   *cards.Place
	listed []pieceID
	// stack is all that the side keeps in the place. It is Game.stack's, so
	// only the party that was gathered last can be used.
	stack []pieceID
	// These say that some effect may forbid a piece to move, or to act.
	anyStuck, anyIdle bool
	// orders is the Strategic Assignment in force.
	orders schema.Assignment
	// named has the bit of each listed piece. In a large game, others share it.
	named uint64
	large bool
	// units counts the military units named, and ships the ships.
	units, ships int
	// ship is the one flown, if no unit is named.
	ship *dm.Piece
	// evacuates is set if the last units leave a place in space, so that the rest of their stack must go too (R37).
	evacuates bool

	// checkParty notes what each destination must allow for: the units that count
	// toward stacking, a unit that cannot leave its planet, one that cannot land, and
	// whether any traveller may have limits of his own.
	stacked            int
	grounded, airborne *dm.Piece
	limited            bool
}

func (t *party) name(g *Game, listed []pieceID) {
	var named uint64
	for _, id := range listed {
		named |= bitOf(id)
	}
	t.listed, t.named, t.large = listed, named, len(g.Pieces) > 64
}

func (t *party) names(id pieceID) bool {
	return t.named&bitOf(id) != 0 && (!t.large || slices.Contains(t.listed, id))
}

// muster checks that some pieces may set out together, wherever to.
func (g *Game) muster(side cards.Side, listed []pieceID, t *party) verdict {
	if len(listed) == 0 {
		return no("9.0", "Name the pieces that move.")
	}
	pieces, at := g.Pieces, g.Piece(listed[0]).At
	if t.from == nil || t.from.ID != at {
		g.gather(side, at, t)
	}
	t.name(g, listed)
	t.units, t.ships, t.ship, t.evacuates = 0, 0, nil, false
	for _, id := range listed {
		p := &pieces[id.Slot()]
		if !p.Free() || p.Side != side || p.At != at || at == 0 || p.Kind > cards.Ship {
			if v := g.checkOddOne(side, p, t); !v.ok() {
				return v
			}
		}
		if t.units += count(p.Kind == cards.Military); p.Kind == cards.Ship {
			t.ship = p
			t.ships++
		}
	}
	if t.units > 0 {
		t.ship = nil
		t.evacuates = t.from.InSpace() && !slices.ContainsFunc(t.stack, func(id pieceID) bool {
			return g.Piece(id).IsUnit() && g.Piece(id).Holder == 0 && !t.names(id)
		})
	}
	return allowed
}

// checkOddOne checks a piece that is not simply one of the side's free ones in the place.
func (g *Game) checkOddOne(side cards.Side, p *dm.Piece, t *party) verdict {
	switch {
	case p.Keeper() != side:
		return g.about(p.ID, no("9.0", "{piece} is not yours to move."))
	case p.Kind == cards.Camp:
		return no("13.2", "A camp never moves.")
	case p.Kind.Item():
		return g.about(p.ID, no("14.4", "{piece} goes wherever its holder goes."))
	case t.from == nil || !p.OnMap() && t.from.Kind != cards.AtStar:
		return g.about(p.ID, no("9.0", "{piece} is not on the map."))
	}
	return need(p.At == t.from.ID, "9.0", "Pieces that move together must start in one place.")
}

// takes reports whether a piece goes with a party, named or not: loads go with
// their carriers, prisoners with their guards, and passengers with their ship.
func (g *Game) takes(t *party, p *dm.Piece) bool {
	switch {
	case p.At != t.from.ID || p.Keeper() != t.side:
		return false
	case t.names(p.ID):
		return true
	case p.Holder == 0:
		return t.evacuates && (p.Has(dm.Enlisted) || p.Kind == cards.Ship || p.Status == cards.Captured)
	case p.Kind == cards.Ship:
		return t.units > 0 && (t.names(p.Holder) || t.evacuates && g.Piece(p.Holder).Has(dm.Enlisted))
	}
	return g.takes(t, g.Piece(p.Holder))
}

func (g *Game) travellers(t *party) []pieceID {
	return g.Those(t.stack, func(p *dm.Piece) bool { return g.takes(t, p) })
}

// checkParty checks each traveller, and then the way that they travel.
func (g *Game) checkParty(t *party) verdict {
	seats := 0
	t.stacked, t.grounded, t.airborne, t.limited = 0, nil, nil, t.anyStuck
	maybe := t.named | g.stack.held | g.stack.piloted*uint64(count(t.units > 0)) | -uint64(count(t.evacuates))
	likely, n := g.stack.spare, 0
	for _, id := range t.stack {
		likely[n] = id
		n += count(maybe&bitOf(id) != 0)
	}
	for _, id := range likely[:n] {
		p := g.Piece(id)
		if !t.names(id) && (p.Holder == 0 && !t.evacuates || !g.takes(t, p)) {
			continue
		}
		switch {
		case p.Status == cards.Captured && (!p.Has(dm.Moved) || p.Holder == 0 && !t.names(id)):
			if t.units == 0 && (p.Holder == 0 || !g.takes(t, g.Piece(p.Holder))) {
				return g.about(p.ID, no("12.81", "{piece} moves only with his guard or with military units."))
			}
		case p.Has(dm.Moved):
			return g.about(p.ID, no(movedCase[g.Stage], "{piece} has already moved."))
		case p.Kind == cards.Military && p.Holder != 0 && !t.names(p.Holder):
			return g.about(p.ID, no("20.51", "{piece} is loaded, and moves only with its carrier."))
		case p.Kind == cards.Military:
			unit := g.Type(p)
			if t.stacked += count(!unit.Suicide); !unit.Mobile && p.Holder == 0 {
				t.grounded = p
			} else if unit.Atrocity {
				t.airborne = p
			}
		case p.Kind.Person():
			t.limited = t.limited || p.Kind == cards.Sovereign
			if t.anyIdle {
				if ban := g.RulingOn(cards.NoAction, p); ban != nil {
					return barredBy(ban, "14.2")
				}
			}
			if t.ship != nil {
				seats += g.Seats(p.ID)
			}
		}
	}
	if t.ship == nil {
		return need(t.units > 0 || !t.from.InSpace(), "9.56", "In space, characters move only by ship or with military units.")
	}
	return g.checkFlight(t, seats)
}

var movedCase = [cards.GameOver + 1]string{
	cards.Movement: "9.0", cards.InterplanetaryMovement: "20.0", cards.CharacterMovement: "20.2", cards.SurfaceMovement: "20.3", cards.Reaction: "9.6",
}

func (g *Game) checkFlight(t *party, seats int) verdict {
	ship := t.ship
	switch {
	case t.ships > 1:
		return no("9.54", "Without military units, each ship moves by itself.")
	case ship.Holder == 0 || !g.takes(t, g.Piece(ship.Holder)):
		return g.about(ship.ID, no("9.55", "{piece} moves only with its pilot or with military units."))
	case g.Rating(g.Piece(ship.Holder), cards.Navigation) == 0:
		return g.about(ship.Holder, no("9.55", "{piece} has Navigation 0 and cannot pilot a ship."))
	case seats > g.Type(ship).Passengers && !adrift(t.from):
		return g.about(ship.ID, no("14.5", "{piece} has too few passenger places; companions and prisoners take one each."))
	}
	if !t.from.InSpace() {
		return allowed
	}
	for _, id := range t.listed {
		if other := g.Held(id, cards.Ship); other != nil && other != ship && !g.Piece(id).Has(dm.Enlisted) {
			return g.about(id, no("14.57", "{piece} cannot abandon his own ship in space."))
		}
	}
	return allowed
}

func adrift(p *cards.Place) bool { return p.Kind == cards.InDrift || p.Kind == cards.InDrift2 }

// jumps reports whether a trip needs a hyperjump (21.0, 21.12).
func jumps(from, to *cards.Place) bool { return from.Star != to.Star || from.Kind == cards.InDrift2 }

// open reports whether a place is on a planet in play that still exists.
func (g *Game) open(at placeID) bool {
	p := g.Planet(at)
	return p != nil && !p.Destroyed
}

func (g *Game) hasPlanet(star *cards.Place) bool {
	return slices.ContainsFunc(star.Planets, func(p *cards.Planet) bool { return g.open(p.ID) })
}

// checkDestination checks where a party that may set out is going.
func (g *Game) checkDestination(t *party, to *cards.Place) verdict {
	switch {
	case to.Kind != cards.InEnviron && (to.Kind != cards.InOrbit || g.Level() == cards.StarSystem):
		if g.Level() == cards.StarSystem {
			return no("9.0", "At this level, pieces move only to environs.")
		}
		return no("20.0", "A move ends in an environ or an orbit.")
	case g.Scenario.Slot(to.Planet) < 0 || g.Level() == cards.StarSystem && to.Star != t.from.Star:
		return no("9.0", "{to} is not in play.")
	case g.Planets[g.Scenario.Slot(to.Planet)].Destroyed:
		return no("36.34", "{to} no longer exists.")
	case to == t.from:
		return no("9.0", "The pieces are already in {to}.")
	case t.from.Kind == cards.InDrift2 && to.Star != t.from.Star:
		return no("21.5", "From Drift 2, the jump must be to a planet of that same system.")
	case t.units == 0 && t.ship == nil && (to.Planet != t.from.Planet || to.InSpace()):
		return no("9.56", "Characters leave a planet only by ship or with mobile military units.")
	}
	// The duty to leave Drift wins over damage, assignments and events (R70).
	bound := !adrift(t.from) || to.Star != t.from.Star && g.hasPlanet(t.from.Star)
	if t.ship != nil && t.ship.Damage > 0 && bound {
		return g.about(t.ship.ID, no("27.1", "{piece} is damaged, and moves only with military units."))
	}
	switch {
	case t.grounded != nil && (to.Planet != t.from.Planet || to.InSpace()):
		ruleCase := [...]string{cards.Rebel: "7.3", cards.Imperial: "7.21"}[t.side]
		if g.Level() > cards.StarSystem {
			ruleCase = "20.5"
		}
		return g.about(t.grounded.ID, no(ruleCase, "{piece} is not mobile, and cannot leave its planet by itself."))
	case t.airborne != nil && !to.InSpace():
		return g.about(t.airborne.ID, no("36.1", "{piece} never enters an environ."))
	}
	for i := 0; t.limited && i < len(t.stack); i++ {
		if p := g.Piece(t.stack[i]); p.Status != cards.Captured && g.takes(t, p) {
			if v := g.checkTraveller(t, p, to, bound); !v.ok() {
				return v
			}
		}
	}
	if bound && t.side == cards.Imperial && g.Orders != 0 {
		if v := g.checkAssignment(&t.orders, t.from, to); !v.ok() {
			return v
		}
	}
	if t.stacked > 0 && t.stacked > g.Room(t.side, to) {
		return no("9.5", "{to} has no room for that many military units.")
	}
	return allowed
}

func (g *Game) checkTraveller(t *party, p *dm.Piece, to *cards.Place, bound bool) verdict {
	if p.Kind == cards.Sovereign {
		home := !to.InSpace() && to.Sovereign == int(p.Type)
		if !home && (g.Type(p).SpaceLeadership == 0 || !to.InSpace() || to.Planet != t.from.Planet) {
			return g.about(p.ID, no("25.21", "{piece} does not leave his environ, except to lead in its orbit."))
		}
	}
	if !bound {
		return allowed
	}
	return barredBy(g.Ruling(cards.NoMove, &dm.Scope{Side: t.side, Piece: p.ID, From: t.from.ID, Place: to.ID}), "32.0")
}
