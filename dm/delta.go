package dm

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
)

// Delta is the rows by which one position differs from another. Against the
// empty State it is a whole position. It survives a round trip through JSON.
type Delta struct {
	Header Header `json:"header"`
	// Random is the generator's state, if that changed.
	Random []byte `json:"random,omitempty"`
	// Pieces are the new and changed rows, in slot order; Gone are the deleted ones.
	Pieces  []Piece   `json:"pieces,omitempty"`
	Gone    []PieceID `json:"gone,omitempty"`
	Planets []Planet  `json:"planets,omitempty"`
	// Were holds the old rows of the first Pieces. It lets storage write only
	// the columns that changed, and can be left out.
	Were []Piece `json:"-"`
	// Each of these short lists is given whole, if it changed.
	Cards    *[]Card    `json:"cards,omitempty"`
	Missions *[]Mission `json:"missions,omitempty"`
	Lasting  *[]Lasting `json:"lasting,omitempty"`
	Counters *[]Counter `json:"counters,omitempty"`
	// Overlaps compares those four lists with the old ones. Like Were, it only spares storage some work.
	Overlaps struct{ Cards, Missions, Lasting, Counters Overlap } `json:"-"`
	// Kept counts the frames, from the bottom, that stay, and Dropped those above
	// them that go. Frames then follow the kept ones.
	Kept    int        `json:"kept"`
	Dropped int        `json:"dropped,omitempty"`
	Frames  []FrameRow `json:"frames,omitempty"`
}

// Overlap is what a changed list has in common with the old one. The zero value claims nothing.
type Overlap struct {
	// Same counts the first rows that are as they were.
	Same int
	// Covers is set if the list is no shorter than it was.
	Covers bool
}

// FrameRow is a frame as it is stored.
type FrameRow struct {
	Kind string          `json:"kind"`
	Data json.RawMessage `json:"data"`
}

// FrameCodec converts frames to and from rows. gm provides it.
type FrameCodec interface {
	Encode(Frame) FrameRow
	Decode(FrameRow) (Frame, error)
}

// Diff returns the rows that turn one position into another.
func Diff(from, to *State, codec FrameCodec) Delta {
	d := Delta{Header: to.Header, Pieces: changedRows(from.Pieces, to.Pieces), Planets: changedRows(from.Planets, to.Planets)}
	d.Cards, d.Overlaps.Cards = changedList(from.Cards, to.Cards)
	d.Missions, d.Overlaps.Missions = changedList(from.Missions, to.Missions)
	d.Lasting, d.Overlaps.Lasting = changedList(from.Lasting, to.Lasting)
	d.Counters, d.Overlaps.Counters = changedList(from.Counters, to.Counters)
	for _, p := range d.Pieces {
		if p.ID.Slot() < len(from.Pieces) {
			d.Were = append(d.Were, from.Pieces[p.ID.Slot()])
		}
	}
	if from.Random != to.Random {
		d.Random, _ = to.Random.MarshalBinary() // It cannot fail.
	}
	for i := len(to.Pieces); i < len(from.Pieces); i++ {
		d.Gone = append(d.Gone, from.Pieces[i].ID)
	}
	for d.Kept < min(len(from.Stack), len(to.Stack)) && reflect.DeepEqual(from.Stack[d.Kept], to.Stack[d.Kept]) {
		d.Kept++
	}
	d.Dropped = len(from.Stack) - d.Kept
	for _, f := range to.Stack[d.Kept:] {
		d.Frames = append(d.Frames, codec.Encode(f))
	}
	return d
}

func changedRows[Row comparable](from, to []Row) (changed []Row) {
	for i, row := range to {
		if i >= len(from) || from[i] != row {
			changed = append(changed, row)
		}
	}
	return changed
}

func changedList[Row comparable](from, to []Row) (*[]Row, Overlap) {
	if slices.Equal(from, to) {
		return nil, Overlap{}
	}
	o := Overlap{Covers: len(to) >= len(from)}
	for o.Same < min(len(from), len(to)) && from[o.Same] == to[o.Same] {
		o.Same++
	}
	return new(append([]Row{}, to...)), o
}

// Apply changes a position by a Delta. It runs no rules. Pieces and planets
// may come in any order.
func (s *State) Apply(d *Delta, codec FrameCodec) error {
	if d.Kept > len(s.Stack) || len(d.Gone) > len(s.Pieces) {
		return fmt.Errorf("the rows do not fit a position of %d frames and %d pieces", len(s.Stack), len(s.Pieces))
	}
	s.Header, s.Stack, s.Pieces = d.Header, s.Stack[:d.Kept], s.Pieces[:len(s.Pieces)-len(d.Gone)]
	if d.Random != nil {
		if err := s.Random.UnmarshalBinary(d.Random); err != nil {
			return fmt.Errorf("the random generator: %w", err)
		}
	}
	for _, p := range d.Pieces {
		if p.Kind > cards.Camp {
			return fmt.Errorf("piece %d is of no known kind", p.ID)
		}
		s.Pieces = append(s.Pieces, make([]Piece, max(p.ID.Slot()+1-len(s.Pieces), 0))...)
		s.Pieces[p.ID.Slot()] = p
	}
	s.classes = classify(s.Pieces)
	for _, p := range d.Planets {
		i, found := slices.BinarySearchFunc(s.Planets, p, func(a, b Planet) int { return int(a.ID) - int(b.ID) })
		if !found {
			s.Planets = slices.Insert(s.Planets, i, p)
		}
		s.Planets[i] = p
	}
	replace(&s.Cards, d.Cards)
	replace(&s.Missions, d.Missions)
	replace(&s.Lasting, d.Lasting)
	replace(&s.Counters, d.Counters)
	for _, row := range d.Frames {
		f, err := codec.Decode(row)
		if err != nil {
			return err
		}
		s.Stack = append(s.Stack, f)
	}
	return nil
}

func replace[Row any](list, with *[]Row) {
	if with != nil {
		*list = slices.Clone(*with)
	}
}
