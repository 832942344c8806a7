package dm

import "slices"

// The Rebel's history tells him one thing that his view does not: the types of the units that have
// been turned face-down again. The marks Seen and Mixed keep that, for Resample alone.
//
// A shuffle is a set of hidden units among which he has lost track. He knows where its members
// stand, and the types of those that are Seen, but not which member is which.

// shuffle is the number of a unit's shuffle in its place among the marks, or 0.
func (p *Piece) shuffle() Flag { return p.Flags & Mixed }

// remembered is a hidden unit's type if it has been seen, and otherwise 0.
func (p *Piece) remembered() int { return truth(p.Has(Seen)) * int(p.Type) }

func (g *Game) faceDown(p *Piece) bool { return p.Has(FaceDown) && g.Hidden(p) }

// SingleOut notes that the Imperial has picked units from a stack. Unless that was all
// of those that share their marks, the Rebel cannot tell which he picked.
func (g *Game) SingleOut(ids []PieceID, marks Flag) {
	for _, id := range ids {
		if p := g.Piece(id); g.faceDown(p) && g.AnyOf(Troops, func(other *Piece) bool { return g.alike(p, other, marks) && !slices.Contains(ids, other.ID) }) {
			g.tidy(g.mingle(p, marks))
			return
		}
	}
}

func (g *Game) alike(p, other *Piece, marks Flag) bool {
	return other.At == p.At && other.Status == p.Status && (other.Flags^p.Flags)&marks == 0 && g.faceDown(other)
}

// mingle makes one shuffle of the units that look like one, and of the shuffles that they are in.
func (g *Game) mingle(p *Piece, marks Flag) (joint Flag) {
	var used, merged [MaxPieces / 64]uint64
	for _, i := range g.Slots(Troops) {
		other := &g.Pieces[i]
		n := other.shuffle() / firstShuffle
		if used[n/64] |= 1 << (n % 64); n != 0 && g.alike(p, other, marks) {
			merged[n/64] |= 1 << (n % 64)
		}
	}
	n := Flag(1)
	for used[n/64]&(1<<(n%64)) != 0 {
		n++
	}
	joint = n * firstShuffle
	for _, i := range g.Slots(Troops) {
		other := &g.Pieces[i]
		if n := other.shuffle() / firstShuffle; merged[n/64]&(1<<(n%64)) != 0 || g.alike(p, other, marks) {
			other.Flags = other.Flags&^Mixed | joint
		}
	}
	return joint
}

// tidy ends a shuffle whose members are all the same to the Rebel.
func (g *Game) tidy(shuffle Flag) {
	first := g.FirstOf(Troops, func(p *Piece) bool { return p.shuffle() == shuffle })
	if g.AnyOf(Troops, func(p *Piece) bool { return p.shuffle() == shuffle && p.remembered() != first.remembered() }) {
		return
	}
	for _, i := range g.Slots(Troops) {
		if p := &g.Pieces[i]; p.shuffle() == shuffle {
			p.Flags &^= Mixed
		}
	}
}

// remember notes a hidden unit that is about to be shown. If the Rebel knows of one of its
// type that could be there, he must suppose that this is it.
func (g *Game) remember(p *Piece) {
	shuffle := g.mingle(p, Moving)
	if !p.Has(Seen) {
		if known := g.FirstOf(Troops, func(other *Piece) bool { return other.shuffle() == shuffle && other.remembered() == int(p.Type) }); known != nil {
			known.Flags &^= Seen
		}
	}
	p.Flags = p.Flags&^Mixed | Seen
	g.tidy(shuffle)
}

// forget drops what the Rebel knows of some hidden units, any of which may have changed.
func (g *Game) forget(changed func(*Piece) bool) {
	for _, i := range g.Slots(Troops) {
		if p := &g.Pieces[i]; g.faceDown(p) && changed(p) {
			if p.Flags &^= Seen; p.Has(Mixed) {
				g.tidy(p.shuffle())
			}
		}
	}
}
