package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// gathering names a stack.
type gathering struct {
	side cards.Side
	at   placeID
}

// gather sets the place that a party starts from.
func (g *Game) gather(side cards.Side, at placeID, t *party) {
	if whose := (gathering{side, at}); !g.still() {
		g.stack.fill(g.Pieces, side, at)
	} else if g.memo.gathered != whose {
		g.stack.fill(g.Pieces, side, at)
		g.memo.gathered = whose
	}
	if g.Orders != 0 {
		t.orders = g.assignment(int(g.Orders))
	}
	t.side, t.from, t.stack = side, g.Place(at), g.stack.ids
	t.anyStuck, t.anyIdle = !g.Silent(cards.NoMove), !g.Silent(cards.NoAction)
}

// stack is what a side keeps in a place.
type stack struct {
	// spare has room for as many ids again.
	ids, spare []pieceID
	// piloted has the bit of each ship that has a holder, and held that of each other piece that has.
	piloted, held uint64
}

func (s *stack) fill(pieces []dm.Piece, side cards.Side, at placeID) {
	// These loops count rather than branch, since a processor cannot foresee who is where.
	ids, there, kept := slices.Grow(s.ids[:0], 2*len(pieces))[:2*len(pieces)], 0, 0
	for i := range pieces {
		ids[there] = pieces[i].ID
		there += count(pieces[i].At == at)
	}
	var bits [2]uint64
	for _, id := range ids[:there] {
		p := &pieces[id.Slot()]
		ids[kept] = id
		kept += count(p.Keeper() == side)
		bits[count(p.Kind == cards.Ship)&1] |= bitOf(id) * uint64(count(p.Holder != 0))
	}
	*s = stack{ids[:kept], ids[kept:], bits[1], bits[0]}
}

// bitOf is a piece's own in a small game, and shared with a few others in a large one.
func bitOf(id pieceID) uint64 { return 1 << (id % 64) }
