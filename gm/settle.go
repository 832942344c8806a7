package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// settle applies the rules that hold continuously, and then tests the instant
// wins (R15). Procedures schedule it for when their consequences are complete.
// It is not run unless the game is Unsettled.
type settle struct{}

func (settle) run(g *Game) {
	depth := len(g.Stack)
	g.repeat()
	for g.Unsettled {
		g.Unsettled = false
		g.settlePieces(depth + 1)
		g.settlePlanets()
		g.settleSustained()
		if len(g.Stack) > depth+1 {
			// Something must be decided or run first, and then all is looked at again.
			g.Unsettled = true
			return
		}
	}
	if g.Pop(); g.Stage != cards.Setup && (g.Reshaped || !g.Scenario.ChecksOutline) {
		g.fire(cards.OnCheck, dm.Scope{Side: g.Side})
		g.Reshaped = len(g.Stack) > depth
	}
}

// settlePieces stops once a piece has scheduled something above a depth.
func (g *Game) settlePieces(depth int) {
	mixed := g.mixed()
	for _, i := range g.Slots(dm.Actors) {
		p := &g.Pieces[i]
		switch {
		case !p.OnMap():
			continue
		case p.Damage > 0 && g.Dying(p):
			g.kill([]pieceID{p.ID}, "12.73")
		case p.Status == cards.Captured:
			g.settlePrisoner(p)
		case p.Kind == cards.Ship:
			if p.Damage == 0 && p.Holder != 0 {
				continue
			}
			g.settleShip(p)
		case p.Kind == cards.Camp:
			g.settleCamp(p)
		default:
			spreads := g.Unsettled || mixed != 0 && mixed&whereabouts(p) != 0
			if !spreads && !p.Has(dm.Enlisted) && !g.Place(p.At).InSpace() {
				continue
			}
			g.settlePerson(p, spreads)
		}
		if len(g.Stack) != depth {
			return
		}
	}
}

// whereabouts is a bit that all of a side's pieces in one place share, and few others.
func whereabouts(p *dm.Piece) uint64 { return 1 << ((2*uint(p.At) + uint(p.Side)) % 64) }

// mixed returns the whereabouts of both detected and undetected characters, which
// spares most detected ones a look for companions.
func (g *Game) mixed() uint64 {
	var places [2]uint64
	for _, i := range g.Slots(dm.Persons) {
		p := &g.Pieces[i]
		places[p.Flags&dm.Detected] |= whereabouts(p)
	}
	return places[0] & places[1]
}

// settlePerson may be told that there is nobody for his detection to spread to.
func (g *Game) settlePerson(p *dm.Piece, spreads bool) {
	if p.Has(dm.Enlisted) && !g.HasUnits(p.Side, p.At) {
		g.Unmark(dm.Enlisted, p.ID)
	}
	if p.Has(dm.Enlisted) {
		return
	}
	if p.Holder == 0 && g.Place(p.At).InSpace() {
		if ship := g.berth(p, p.At); ship != nil {
			g.Give(p.ID, ship.ID)
		} else if g.HasUnits(p.Side, p.At) {
			g.Mark(dm.Enlisted|dm.Detected, p.ID)
		} else {
			g.kill([]pieceID{p.ID}, "14.54")
		}
		return
	}
	if count(spreads)&count(p.Has(dm.Detected)) == 0 {
		return
	}
	// Detection spreads through the character stack (9.4).
	g.detect(g.SelectOf(dm.Persons, func(q *dm.Piece) bool {
		return q.At == p.At && q.Side == p.Side && q.IsPerson() && !q.Has(dm.Enlisted|dm.Detected) && q.Holder == p.Holder
	}), "9.4")
}

// berth finds a ship in space that a character can board: his own, or one with room.
func (g *Game) berth(p *dm.Piece, at placeID) *dm.Piece {
	if own := g.Held(p.ID, cards.Ship); own != nil {
		return own
	}
	return g.FirstOf(dm.Gear, func(ship *dm.Piece) bool {
		return ship.Kind == cards.Ship && ship.Side == p.Side && ship.At == at && ship.Free() &&
			(ship.Holder == 0 || !g.Piece(ship.Holder).Has(dm.Enlisted)) && g.FreeSeats(ship) >= g.Seats(p.ID)
	})
}

func (g *Game) settleShip(ship *dm.Piece) {
	t := g.Type(ship)
	switch {
	case ship.Damage > 0 && g.Level() == cards.StarSystem:
		g.discard([]pieceID{ship.ID}, "14.54")
	case ship.Damage > 0 && !t.Repairable && !g.Place(ship.At).InSpace():
		g.discard([]pieceID{ship.ID}, "27.14")
	case ship.Holder != 0:
	case t.OnlyPilot != 0:
		g.discard([]pieceID{ship.ID}, "14.6")
	case !g.HasPeople(ship.Side, ship.At) && !g.HasUnits(ship.Side, ship.At):
		g.discard([]pieceID{ship.ID}, "14.59")
	case ship.Has(dm.Placing):
		g.Unmark(dm.Placing, ship.ID)
		heirs := g.Aboard(ship.ID)
		if len(heirs) == 0 {
			heirs = g.People(ship.Side, ship.At)
		}
		g.Push(handOver{Item: ship.ID, Among: heirs, Inherited: true})
	}
}

func (g *Game) settleCamp(camp *dm.Piece) {
	switch {
	case g.Barred(cards.NoCampRemoval, camp):
	case g.Planet(camp.At).Loyalty >= cards.Dissent:
		g.Log("camp_removed", "13.2", "The camp in {place} broke up: the planet no longer needs it.").At(camp.At)
		g.RemoveUnit(camp.ID)
	case g.Force(cards.Imperial, camp.At).Strength >= g.Place(camp.At).Size+3:
		units := g.Units(cards.Imperial, camp.At)
		g.Show(g.inUse(units)...)
		g.Log("camp_removed", "13.2", "{pieces} overran the camp in {place}.").Pieces(units...).At(camp.At)
		g.Conceal()
		g.RemoveUnit(camp.ID)
	}
}

func (g *Game) settlePlanets() {
	for i := range g.Planets {
		if p := &g.Planets[i]; p.Rule == cards.RebellionStopped {
			if present := g.Garrisons(p); present[cards.Imperial] && !present[cards.Rebel] {
				g.SetRule(p, cards.ImperialControl)
				g.Log("imperial_control", "15.54", "{place} returned to Imperial Control.").At(p.ID)
			}
		}
	}
}

// settleSustained ends an effect whose unit has left or been destroyed (36.33).
func (g *Game) settleSustained() {
	if i := slices.IndexFunc(g.Lasting, func(l dm.Lasting) bool {
		return l.Until == cards.Sustained && (l.Self == 0 || l.Place != 0 && !g.Within(g.Piece(l.Self).At, g.Place(l.Place)))
	}); i >= 0 {
		g.endSustained(g.Lasting[i])
	}
}

func (g *Game) endSustained(l dm.Lasting) {
	g.End(func(other dm.Lasting) bool { return other == l })
	g.Conceal()
	b := g.Rules.Bearers[l.Bearer]
	g.Log("effect_ended", "36.33", "{name} ended at {place}.").Word("name", b.Name).At(l.Place)
	g.fireOwn(b, cards.OnExpire, dm.Scope{Side: g.Side, Place: l.Place})
}
