package dm

import (
	"math/bits"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
)

// Class is a set of kinds of piece. Most rules are about one, and looking at it alone is several times as fast.
type Class uint8

// The classes.
const (
	// Persons are characters and sovereigns.
	Persons Class = iota
	Troops
	// Gear is ships and items.
	Gear
	Items
	// Actors are persons, ships and camps.
	Actors
	classCount
)

// classesOf has a bit for each class that a kind is in. The kinds of item are in the same ones, since Resample swaps them.
var classesOf = [cards.Camp + 1]uint8{
	cards.Character: 1<<Persons | 1<<Actors, cards.Sovereign: 1<<Persons | 1<<Actors, cards.Military: 1 << Troops,
	cards.Ship: 1<<Gear | 1<<Actors, cards.Camp: 1 << Actors,
	cards.Weapon: 1<<Gear | 1<<Items, cards.Object: 1<<Gear | 1<<Items, cards.Companion: 1<<Gear | 1<<Items,
}

// classOf returns the first class that a kind is in.
func classOf(kind cards.Kind) Class { return Class(bits.TrailingZeros8(classesOf[kind])) }

// classes lists the slots of each class in order. A list is only appended to or replaced, so copies of a State share them.
type classes [classCount][]uint16

func classify(pieces []Piece) (c classes) {
	const few = 12
	room := make([]uint16, few*classCount)
	for class := range c {
		c[class], room = room[:0:few], room[few:]
	}
	for slot := range pieces {
		c.add(slot, pieces[slot].Kind)
	}
	return c
}

func (c *classes) add(slot int, kind cards.Kind) {
	for class := range c {
		if classesOf[kind]>>class&1 != 0 {
			c[class] = append(c[class], uint16(slot))
		}
	}
}

func (c *classes) shareWith(to *classes) {
	for class, slots := range c {
		to[class] = slices.Clip(slots)
	}
}

// Slots lists where a class's pieces are in Pieces, whatever their status. Do not change it.
func (s *State) Slots(c Class) []uint16 { return s.classes[c] }

// FirstOf returns the first piece of a class that passes a test, or nil.
func (g *Game) FirstOf(c Class, test func(p *Piece) bool) *Piece {
	for _, slot := range g.classes[c] {
		if p := &g.Pieces[slot]; test(p) {
			return p
		}
	}
	return nil
}

// AnyOf reports whether some piece of a class passes a test.
func (g *Game) AnyOf(c Class, test func(p *Piece) bool) bool { return g.FirstOf(c, test) != nil }

// SelectOf lists the pieces of a class that pass a test, in slot order.
func (g *Game) SelectOf(c Class, test func(p *Piece) bool) (ids []PieceID) {
	for _, slot := range g.classes[c] {
		if p := &g.Pieces[slot]; test(p) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}
