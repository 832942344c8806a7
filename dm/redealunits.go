package dm

import (
	"cmp"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
)

// redealUnits gives the face-down units new rows, and new types but for those that the Rebel remembers.
func (g *Game) redealUnits() {
	units := g.reorderUnits()
	var shuffles [][]*Piece
	for rest := units; len(rest) > 0 && rest[0].Has(Mixed); {
		size := 1
		for size < len(rest) && rest[size].shuffle() == rest[0].shuffle() {
			size++
		}
		g.reshuffle(rest[:size])
		shuffles, rest = append(shuffles, rest[:size]), rest[size:]
	}
	for _, shuffle := range shuffles {
		g.refit(shuffle)
	}
	// He knows which types were issued, but once the Imperial has bought some too, only what they all cost.
	bought := g.Any(func(p *Piece) bool { return p.Has(Bought) && p.Has(FaceDown) })
	for i := 0; bought && i < len(units); i++ {
		units[i].Flags |= Bought
	}
	if units = slices.DeleteFunc(units, func(p *Piece) bool { return p.Has(Seen) }); bought {
		g.guessPurchases(units)
		return
	}
	issued := make([]cards.TypeID, len(units))
	for i, p := range units {
		issued[i] = p.Type
	}
	slices.Sort(issued)
	Shuffle(g, issued)
	for i, p := range units {
		p.Type = issued[i]
	}
}

// reorderUnits puts the face-down units' rows in an order that rests on no secret, shuffles first, and returns those in use.
func (g *Game) reorderUnits() (units []*Piece) {
	ids := g.Select(g.faceDown)
	rows := make([]Piece, len(ids))
	for i, id := range ids {
		rows[i] = *g.Piece(id)
	}
	slices.SortStableFunc(rows, func(a, b Piece) int {
		if order := cmp.Or(cmp.Compare(b.shuffle(), a.shuffle()), cmp.Compare(a.Status, b.Status), cmp.Compare(a.At, b.At), cmp.Compare(a.Flags&^(Seen|Bought), b.Flags&^(Seen|Bought))); order != 0 {
			return order
		}
		return cmp.Or(truth(g.laden(&a))-truth(g.laden(&b)), a.remembered()-b.remembered())
	})
	renamed := map[PieceID]PieceID{}
	for i, row := range rows {
		p := g.Piece(ids[i])
		*p = row
		if p.ID, renamed[row.ID] = ids[i], ids[i]; p.Status == cards.Spare {
			p.Type = g.cheapestFaceDown().ID
		} else {
			units = append(units, p)
		}
	}
	for i := range g.Pieces {
		if p := &g.Pieces[i]; p.Kind == cards.Military && renamed[p.Holder] != 0 {
			p.Holder = renamed[p.Holder]
		}
	}
	return units
}

func (g *Game) laden(p *Piece) bool { return g.Held(p.ID, cards.Military) != nil }

// reshuffle deals the members of a shuffle to its places.
func (g *Game) reshuffle(places []*Piece) {
	members := make([]Piece, len(places))
	for i, p := range places {
		members[i] = *p
	}
	slices.SortFunc(members, func(a, b Piece) int { return a.remembered() - b.remembered() })
	Shuffle(g, members)
	for i, p := range places {
		exchange(p, &members[i])
	}
}

func exchange(a, b *Piece) {
	differs := (a.Flags ^ b.Flags) & Seen
	a.Type, b.Type, a.Flags, b.Flags = b.Type, a.Type, a.Flags^differs, b.Flags^differs
}

// refit exchanges members that were dealt to where they cannot be. It gives up in the end,
// since an environ may really be overstacked while its owner chooses losses.
func (g *Game) refit(shuffle []*Piece) {
	for range 20 * len(shuffle) {
		i := slices.IndexFunc(shuffle, g.misplaced)
		if i < 0 {
			return
		}
		exchange(shuffle[i], shuffle[below(&g.Random, len(shuffle))])
	}
}

func (g *Game) misplaced(p *Piece) bool {
	t, place := g.Type(p), g.Place(p.At)
	switch {
	case !p.Has(Seen):
		return false
	case t.Suicide || t.Atrocity:
		return g.laden(p) || t.Atrocity && !place.InSpace()
	case place.InSpace():
		return false
	}
	stacked := 0
	for i := range g.Pieces {
		if other := &g.Pieces[i]; other.At == p.At && other.Side == p.Side && other.IsUnit() && (other.Has(Seen) || !g.Hidden(other)) {
			stacked += truth(!g.Type(other).Suicide)
		}
	}
	return stacked > place.Size
}

func (g *Game) cheapestFaceDown() (cheapest *cards.Type) {
	for _, t := range g.Rules.UnitTypes {
		if t.FaceDown() && (cheapest == nil || t.Cost < cheapest.Cost) {
			cheapest = t
		}
	}
	return cheapest
}

// guessPurchases upgrades units at random until they cost about what was spent.
func (g *Game) guessPurchases(units []*Piece) {
	spent, cheapest := 0, g.cheapestFaceDown()
	for _, p := range units {
		if p.Has(Fresh) {
			p.Type = cheapest.ID
		}
		spent += g.Type(p).Cost
		p.Type = cheapest.ID
	}
	var mix []*cards.Type
	var suicide *cards.Type
	left := map[*cards.Type]int{}
	for _, t := range g.Rules.UnitTypes {
		if t.FaceDown() && t.Suicide {
			suicide = t
		} else if t.FaceDown() && !t.Atrocity {
			mix, left[t] = append(mix, slices.Repeat([]*cards.Type{t}, max(t.Count, 1))...), g.Available(t)
		}
	}
	var open []*Piece
	for _, p := range units {
		// Only a Suicide Squad can stand in a full environ.
		if suicide != nil && p.Free() && g.Room(cards.Imperial, g.Place(p.At)) < 0 {
			p.Type = suicide.ID
		} else {
			open = append(open, p)
		}
		spent -= g.Type(p).Cost
	}
	for tries := 6 * len(open); tries > 0 && spent > 0 && len(mix) > 0; tries-- {
		p, t := open[below(&g.Random, len(open))], mix[below(&g.Random, len(mix))]
		if extra := t.Cost - g.Type(p).Cost; extra > 0 && extra <= spent && left[t] > 0 {
			left[g.Type(p)]++
			left[t]--
			p.Type, spent = t.ID, spent-extra
		}
	}
}
