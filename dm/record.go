package dm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
)

// Record is the referee's note of something that happened, secrets and all.
type Record struct {
	Kind, Case string
	// Text names facts in braces, as in "{pieces} moved to {place}."
	Text string
	// Private, if set, is the one side that learns of it.
	Private   cards.Side
	Dice      []int
	Column    string
	Modifiers []Modifier
	Facts     []Fact
}

// Fact is a named part of a Record. Value is an int, a string, a cards.Side,
// a cards.LocationID, a cards.TypeID or a []Sighting.
type Fact struct {
	Name  string
	Value any
}

// Sighting is a piece as it could be seen when a record was made.
type Sighting struct {
	ID    PieceID
	Type  cards.TypeID
	Owner cards.Side
	// Hidden withholds the type from others, and Anonymous the id.
	Hidden, Anonymous bool
}

// Modifier is one term of a sum that a roll or a column rests on.
type Modifier struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
	Case  string `json:"case,omitempty"`
}

// Entry is a Record being filled in. The zero Entry ignores everything.
type Entry struct {
	g *Game
	r *Record
}

// Log starts a record. It costs next to nothing when the game is not recording.
func (g *Game) Log(kind, ruleCase, text string) Entry {
	if !g.Recording {
		return Entry{}
	}
	return g.record(kind, ruleCase, text)
}

func (g *Game) record(kind, ruleCase, text string) Entry {
	n := len(g.Records)
	g.Records = slices.Grow(g.Records, 1)[:n+1]
	// Records past the end are finished with, so their lists can be used again.
	r := &g.Records[n]
	*r = Record{Kind: kind, Case: ruleCase, Text: text, Dice: r.Dice[:0], Modifiers: r.Modifiers[:0], Facts: r.Facts[:0]}
	return Entry{g, r}
}

func note[T any](e Entry, name string, value T) Entry {
	if e.r != nil {
		e.r.Facts = append(e.r.Facts, Fact{name, value})
	}
	return e
}

// Num adds a number.
func (e Entry) Num(name string, n int) Entry { return note(e, name, n) }

// Word adds a word or a phrase.
func (e Entry) Word(name, word string) Entry { return note(e, name, word) }

// Side adds the fact "side".
func (e Entry) Side(s cards.Side) Entry { return note(e, "side", s) }

// At adds the fact "place".
func (e Entry) At(place cards.LocationID) Entry { return note(e, "place", place) }

// From adds the fact "from".
func (e Entry) From(place cards.LocationID) Entry { return note(e, "from", place) }

// Pieces adds the fact "pieces".
func (e Entry) Pieces(ids ...PieceID) Entry { return e.Who("pieces", ids...) }

// Who adds pieces under another name.
func (e Entry) Who(name string, ids ...PieceID) Entry {
	if e.r == nil {
		return e
	}
	seen := make([]Sighting, len(ids))
	for i, id := range ids {
		p := e.g.Piece(id)
		seen[i] = Sighting{id, p.Type, p.Side, e.g.Hidden(p) || p.Has(Aside), e.g.Anonymous(p)}
	}
	return note(e, name, seen)
}

// Dice adds the dice rolled.
func (e Entry) Dice(dice ...int) Entry {
	if e.r != nil {
		e.r.Dice = append(e.r.Dice, dice...)
	}
	return e
}

// Column adds the chart column read.
func (e Entry) Column(name string) Entry {
	if e.r != nil {
		e.r.Column = name
	}
	return e
}

// Terms adds the parts of a sum as modifiers.
func (e Entry) Terms(s *Sum) Entry {
	if e.r != nil {
		e.r.Modifiers = append(e.r.Modifiers, s.terms...)
	}
	return e
}

// Only keeps the record from everyone but one side.
func (e Entry) Only(s cards.Side) Entry {
	if e.r != nil {
		e.r.Private = s
	}
	return e
}

// Sum is a total that remembers its terms when the game is recording.
type Sum struct {
	Total int
	keep  bool
	terms []Modifier
}

// Sum starts a sum at a value that needs no explaining.
func (g *Game) Sum(start int) Sum { return Sum{Total: start, keep: g.Recording} }

// Add adds a named term.
func (s *Sum) Add(name string, value int, ruleCase string) {
	if s.Total += value; s.keep && value != 0 {
		s.terms = append(s.terms, Modifier{name, value, ruleCase})
	}
}
