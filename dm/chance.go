package dm

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

// Lot is a kind of random choice.
type Lot string

// The lots, with what their options are.
const (
	Die            Lot = "die"        // 1 to 6
	ActionLot      Lot = "action"     // card numbers
	EventLot       Lot = "event"      // card numbers
	CharacterLot   Lot = "character"  // card numbers
	PossessionLot  Lot = "possession" // card numbers
	PieceLot       Lot = "piece"      // play ids; a mission group goes by its first member
	PlaceLot       Lot = "place"      // location ids
	UnscriptedLots Lot = ""           // deals and suggestions, always left to the generator
)

// Chance lets a script decide what would be random.
type Chance interface {
	// Choose returns an index into options, or -1 to leave it to the generator.
	Choose(lot Lot, options []int) int
}

// below returns a number under n. Its bias is under n in 2^64.
func below(random *rand.ChaCha8, n int) int {
	high, _ := bits.Mul64(random.Uint64(), uint64(n))
	return int(high)
}

// Choose picks one of n options at random and returns its index.
func (g *Game) Choose(lot Lot, n int, option func(i int) int) int {
	if n == 1 && (lot == PieceLot || lot == PlaceLot) {
		return 0
	}
	g.Irreversible = true
	if g.Chance != nil && lot != UnscriptedLots {
		options := make([]int, n)
		for i := range options {
			options[i] = option(i)
		}
		if i := g.Chance.Choose(lot, options); i >= 0 {
			return i
		}
	}
	return below(&g.Random, n)
}

// Roll rolls one die.
func (g *Game) Roll() int { return 1 + g.Choose(Die, 6, func(i int) int { return i + 1 }) }

// PickPiece picks one of some pieces at random.
func (g *Game) PickPiece(ids []PieceID) PieceID {
	return ids[g.Choose(PieceLot, len(ids), func(i int) int { return int(ids[i]) })]
}

// Shuffle puts items in a random order.
func Shuffle[T any](g *Game, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := g.Choose(UnscriptedLots, i+1, nil)
		items[i], items[j] = items[j], items[i]
	}
}

// Draw moves a random card of a deck that is not yet in a pile to that pile,
// and returns its number, or 0 if none is left.
func (g *Game) Draw(lot Lot, pile Pile, deck []int) int {
	var laid sieve
	for _, c := range g.Cards {
		laid.add(c.ID)
	}
	left := deck
	if len(g.Cards) > 0 {
		left = make([]int, 0, 32)
		for _, id := range deck {
			if !laid.mayHold(uint16(id)) || !slices.Contains(g.Cards, Card{pile, uint16(id)}) {
				left = append(left, id)
			}
		}
	}
	if len(left) == 0 {
		return 0
	}
	drawn := left[g.Choose(lot, len(left), func(i int) int { return left[i] })]
	g.Lay(pile, drawn)
	return drawn
}

// Lay puts a card at the end of a pile.
func (g *Game) Lay(pile Pile, card int) { g.Cards = append(g.Cards, Card{pile, uint16(card)}) }

// Pile lists the cards of a pile in order.
func (g *Game) Pile(pile Pile) (ids []int) {
	for _, c := range g.Cards {
		if c.Pile == pile {
			ids = append(ids, int(c.ID))
		}
	}
	return ids
}

// ClearPile returns a pile's cards to their deck.
func (g *Game) ClearPile(pile Pile) {
	g.Cards = slices.DeleteFunc(g.Cards, func(c Card) bool { return c.Pile == pile })
}

// TurnUpAssignment puts the top Strategic Assignment in force, if there is one (35.0).
func (g *Game) TurnUpAssignment() {
	if i := slices.IndexFunc(g.Cards, func(c Card) bool { return c.Pile == AssignmentDeck }); i >= 0 {
		g.Cards[i].Pile, g.Orders, g.Peeked, g.Irreversible = AssignmentsDrawn, g.Cards[i].ID, false, true
	}
}
