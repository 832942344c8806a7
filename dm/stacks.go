package dm

import "github.com/freedom-galaxy/fitg/cards"

// Select lists the pieces that pass a test, in slot order.
func (g *Game) Select(test func(p *Piece) bool) (ids []PieceID) {
	for i := range g.Pieces {
		if p := &g.Pieces[i]; test(p) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// Those lists those of some pieces that exist and pass a test.
func (g *Game) Those(ids []PieceID, test func(p *Piece) bool) []PieceID {
	g.blank(len(ids))
	kept := g.claim(len(ids))[:0] // The test may make lists too.
	for _, id := range ids {
		if p := g.Find(id); p != nil && test(p) {
			kept = append(kept, id)
		}
	}
	if len(kept) == 0 {
		return nil
	}
	return kept
}

// blank returns room for a new list of up to n pieces, which claim then takes.
// Most lists are short, and cutting them from one block saves allocating each.
func (g *Game) blank(n int) []PieceID {
	const block = 128
	if len(g.spare) < n {
		g.spare = make([]PieceID, n+block)
	}
	return g.spare
}

func (g *Game) claim(n int) (ids []PieceID) {
	if n > 0 {
		ids, g.spare = g.spare[:n:n], g.spare[n:]
	}
	return ids
}

// First returns the first piece that passes a test, or nil.
func (g *Game) First(test func(p *Piece) bool) *Piece {
	for i := range g.Pieces {
		if p := &g.Pieces[i]; test(p) {
			return p
		}
	}
	return nil
}

// Any reports whether some piece passes a test.
func (g *Game) Any(test func(p *Piece) bool) bool { return g.First(test) != nil }

// Marked lists the pieces on the map that have any of the marks.
func (g *Game) Marked(f Flag) []PieceID {
	pieces, marked, n := g.Pieces, 0, 0
	ids := g.blank(len(pieces))[:len(pieces)]
	for i := range pieces {
		ids[marked] = pieces[i].ID
		marked += truth(pieces[i].Has(f))
	}
	for _, id := range ids[:marked] {
		ids[n] = id
		n += truth(pieces[id.Slot()].OnMap())
	}
	return g.claim(n)
}

// Units lists a side's military units in a place.
func (g *Game) Units(side cards.Side, at cards.LocationID) []PieceID {
	return g.SelectOf(Troops, func(p *Piece) bool { return p.At == at && p.Side == side && p.IsUnit() })
}

// People lists a side's free characters and sovereigns in a place.
func (g *Game) People(side cards.Side, at cards.LocationID) []PieceID {
	ids, n := g.blank(len(g.Pieces)), 0
	for _, i := range g.Slots(Persons) {
		p := &g.Pieces[i]
		ids[n] = p.ID
		n += truth(p.At == at) & truth(p.Side == side) & truth(p.Free())
	}
	return g.claim(n)
}

// Party lists the free members of a mission group.
func (g *Game) Party(party uint8) []PieceID {
	ids, pieces, n := g.blank(len(g.Pieces)), g.Pieces, 0
	for _, i := range g.Slots(Actors) {
		if p := &pieces[i]; p.Party == party && p.Free() {
			ids[n] = p.ID
			n++
		}
	}
	return g.claim(n)
}

// Items lists the possessions that a character holds, ships aside.
func (g *Game) Items(owner PieceID) []PieceID {
	return g.SelectOf(Items, func(p *Piece) bool { return p.Holder == owner && p.Kind.Item() && p.Free() })
}

// Held returns the ship or item of a kind that a character holds, or a carrier's load, or nil.
func (g *Game) Held(owner PieceID, kind cards.Kind) *Piece {
	return g.FirstOf(classOf(kind), func(p *Piece) bool { return p.Holder == owner && p.Kind == kind })
}

// Where returns a piece's place, which for an item is its holder's.
func (g *Game) Where(p *Piece) cards.LocationID {
	if p.Kind.Item() && p.Holder != 0 {
		return g.Piece(p.Holder).At
	}
	return p.At
}

// Together reports whether two characters are in one stack or, while either
// is on a mission, in one group.
func (g *Game) Together(a, b *Piece) bool {
	return a.At == b.At && a.Side == b.Side && a.IsPerson() && b.IsPerson() &&
		a.Has(Enlisted) == b.Has(Enlisted) && a.Holder == b.Holder && a.Party == b.Party
}

// Companions lists the characters who are Together with one, himself included.
func (g *Game) Companions(of *Piece) []PieceID {
	return g.SelectOf(Persons, func(p *Piece) bool { return g.Together(of, p) })
}

// InStack reports whether a ship or item is in a character's stack. A ship
// that nobody holds is with anyone of its side in the place.
func (g *Game) InStack(of, gear *Piece) bool {
	switch {
	case !gear.Free() || gear.Kind != cards.Ship && !gear.Kind.Item():
		return false
	case gear.Holder == 0:
		return gear.At == of.At && gear.Side == of.Side
	}
	return g.Together(of, g.Piece(gear.Holder))
}

// Seats returns how many passenger places a character takes, with his
// companion and his prisoners (14.5).
func (g *Game) Seats(id PieceID) int {
	seats := 1
	for _, i := range g.Slots(Items) {
		seats += truth(g.Pieces[i].Holder == id && g.Pieces[i].Kind == cards.Companion)
	}
	for _, i := range g.Slots(Persons) {
		seats += truth(g.Pieces[i].Holder == id && g.Pieces[i].Status == cards.Captured)
	}
	return seats
}

// Aboard lists the free characters aboard a ship in space.
func (g *Game) Aboard(ship PieceID) []PieceID {
	return g.SelectOf(Persons, func(p *Piece) bool { return p.Holder == ship && p.IsPerson() })
}

// FreeSeats returns the empty places of a ship in space.
func (g *Game) FreeSeats(ship *Piece) int {
	free := g.Type(ship).Passengers
	for _, id := range g.Aboard(ship.ID) {
		free -= g.Seats(id)
	}
	return free
}

// Force sums up one side's military units in one place.
type Force struct {
	// Units counts them all, and Stacked those that count toward stacking (9.5, 19.6).
	Units, Stacked int
	// Strength is in the strength that applies there. It leaves out loads and
	// Suicide Squads (19.62, 20.54), and Weakest is its smallest term.
	Strength, Weakest int
	Suicides          int
	// Hidden counts the face-down units that are not shown.
	Hidden int
	Mobile bool
	Elite  bool
	// Native is set if some unit has the environ's type (10.5).
	Native bool
}

// Force sums up a side's units in a place.
func (g *Game) Force(side cards.Side, at cards.LocationID) (f Force) {
	for _, i := range g.Slots(Troops) {
		if p := &g.Pieces[i]; p.At == at && p.Side == side && p.IsUnit() {
			g.muster(&f, p)
		}
	}
	return f
}

// ForceOf sums up the units among some pieces.
func (g *Game) ForceOf(ids []PieceID) (f Force) {
	for _, id := range ids {
		if p := g.Piece(id); p.Kind == cards.Military {
			g.muster(&f, p)
		}
	}
	return f
}

func (g *Game) muster(f *Force, p *Piece) {
	t := g.Type(p)
	f.Units++
	f.Mobile = f.Mobile || t.Mobile
	if g.Hidden(p) {
		f.Hidden++
	}
	if t.Suicide {
		f.Suicides++
		return
	}
	if f.Stacked++; p.Holder != 0 {
		return
	}
	strength := g.Strength(p)
	if f.Strength == 0 || strength < f.Weakest {
		f.Weakest = strength
	}
	f.Strength += strength
	f.Elite = f.Elite || t.Elite
	f.Native = f.Native || t.Terrain != 0 && t.Terrain == g.Place(p.At).Terrain
}

// Strength returns a unit's strength where it is (19.13, 19.14).
func (g *Game) Strength(unit *Piece) int {
	if g.Place(unit.At).InSpace() {
		return g.Type(unit).SpaceStrength
	}
	return g.Type(unit).EnvironStrength
}

// Room returns how many more units a side may put in a place (9.5, 20.92).
func (g *Game) Room(side cards.Side, place *cards.Place) int {
	if place.InSpace() {
		return MaxPieces
	}
	room, pieces, at := place.Size, g.Pieces, place.ID
	for _, i := range g.Slots(Troops) {
		if p := &pieces[i]; truth(p.At == at)&truth(p.Side == side) != 0 && p.Free() && !g.Type(p).Suicide {
			room--
		}
	}
	return room
}

// HasUnits reports whether a side has a military unit in a place.
func (g *Game) HasUnits(side cards.Side, at cards.LocationID) bool {
	return g.AnyOf(Troops, func(p *Piece) bool { return p.At == at && p.Side == side && p.IsUnit() })
}

// HasPeople reports whether a side has a free character or sovereign in a place.
func (g *Game) HasPeople(side cards.Side, at cards.LocationID) bool {
	return g.AnyOf(Persons, func(p *Piece) bool { return p.At == at && p.Side == side && p.IsPerson() })
}

// Guarding reports whether a character guards a prisoner (12.81).
func (g *Game) Guarding(id PieceID) bool {
	return g.AnyOf(Persons, func(p *Piece) bool { return p.Holder == id && p.Status == cards.Captured })
}

// Sovereign returns an environ's living, unsummoned sovereign, or nil (25.3).
func (g *Game) Sovereign(at cards.LocationID) *Piece {
	p := g.FirstOf(Persons, func(p *Piece) bool { return p.At == at && p.Kind == cards.Sovereign && p.Status == cards.Waiting })
	if p == nil || g.Holds(cards.NoSovereign, &Scope{Place: at}) {
		return nil
	}
	return p
}

// Mission returns the mission of a type at the Site, or nil.
func (g *Game) Mission(missionType uint16) *Mission {
	for i := range g.Missions {
		if g.Missions[i].Type == missionType {
			return &g.Missions[i]
		}
	}
	return nil
}

// ImperialShips counts the Imperial ships in play.
func (g *Game) ImperialShips() (ships int) {
	for _, i := range g.Slots(Gear) {
		p := &g.Pieces[i]
		ships += truth(p.Kind == cards.Ship && p.Side == cards.Imperial && (p.OnMap() || p.Status == cards.Waiting))
	}
	return ships
}
