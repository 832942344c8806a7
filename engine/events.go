package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/gm"
)

// Event says what happened, in words and in ids.
type Event struct {
	Kind      string        `json:"kind"`
	Text      string        `json:"text"`
	Case      string        `json:"case,omitempty"`
	Dice      []int         `json:"dice,omitempty"`
	Column    string        `json:"column,omitempty"`
	Modifiers []dm.Modifier `json:"modifiers,omitempty"`
	// In Go, each fact is an int, a string, a Side, a LocationID or a []PieceRef.
	Facts map[string]any `json:"facts,omitempty" doc:"Numbers, words, location ids (place, from) and lists of {id, type} for pieces"`
}

// PieceRef is a piece in an event. A face-down unit has no id, and a type only
// while it is shown; an unidentified possession has neither.
type PieceRef struct {
	ID   PieceID      `json:"id,omitempty"`
	Type cards.TypeID `json:"type,omitempty"`
}

func projectEvents(rules *Ruleset, records []dm.Record, viewer Side) []Event {
	events := make([]Event, 0, len(records))
	for i := range records {
		if r := &records[i]; hears(viewer, r) {
			events = append(events, projectEvent(rules, r, viewer))
		}
	}
	return events
}

func hears(viewer Side, r *dm.Record) bool {
	return r.Private == Spectator || r.Private == viewer || viewer == Referee
}

func projectEvent(rules *Ruleset, r *dm.Record, viewer Side) Event {
	facts, text := tell(rules, r, viewer, make([]fact, 0, fewFacts))
	e := Event{Kind: r.Kind, Text: text, Case: r.Case, Dice: r.Dice, Column: r.Column, Modifiers: r.Modifiers}
	if len(facts) > 0 {
		e.Facts = make(map[string]any, len(facts))
	}
	for _, f := range facts {
		if e.Facts[f.name] = f.value; f.pieces != nil {
			e.Facts[f.name] = f.pieces
		}
	}
	return e
}

// fact is a dm.Fact as one viewer knows it: some pieces, or else a value.
type fact struct {
	name   string
	value  any
	pieces []PieceRef
}

const fewFacts = 8

// tell adds what a viewer knows of a record to facts, in order of name, and words it.
func tell(rules *Ruleset, r *dm.Record, viewer Side, facts []fact) (_ []fact, text string) {
	owner := Imperial
	for _, f := range r.Facts {
		known := fact{name: f.Name, value: f.Value}
		if seen, ok := f.Value.([]dm.Sighting); ok {
			known.value, known.pieces = nil, projectPieces(seen, viewer)
			if slices.ContainsFunc(seen, func(s dm.Sighting) bool { return s.Hidden && s.Owner == Rebel }) {
				owner = Rebel
			}
		}
		i, repeated := findFact(facts, f.Name)
		if !repeated {
			facts = append(facts, known)
			copy(facts[i+1:], facts[i:])
		}
		facts[i] = known
	}
	count := 0
	text = gm.Fill(r.Text, func(name string) (string, bool) {
		// {s} is the plural ending for the last number.
		if name == "s" {
			return gm.Plural(count), true
		}
		i, known := findFact(facts, name)
		if !known {
			return "", false
		}
		if n, ok := facts[i].value.(int); ok {
			count = n
		}
		return facts[i].inWords(rules, owner), true
	})
	if first, size := utf8.DecodeRuneInString(text); unicode.IsLower(first) {
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	return facts, text
}

// findFact returns where a fact is, or where it belongs.
func findFact(facts []fact, name string) (i int, found bool) {
	for i < len(facts) && facts[i].name < name {
		i++
	}
	return i, i < len(facts) && facts[i].name == name
}

func projectPieces(seen []dm.Sighting, viewer Side) []PieceRef {
	refs := make([]PieceRef, len(seen))
	for i, s := range seen {
		switch {
		case viewer == s.Owner || viewer == Referee || !s.Hidden && !s.Anonymous:
			refs[i] = PieceRef{s.ID, s.Type}
		case !s.Hidden:
			refs[i].Type = s.Type
		}
	}
	// The order must not tell one face-down unit from another.
	slices.SortFunc(refs, func(a, b PieceRef) int { return cmp.Or(cmp.Compare(a.Type-1, b.Type-1), cmp.Compare(a.ID, b.ID)) })
	return refs
}

// inWords words a fact. hider is the side whose pieces in it may be hidden.
func (f *fact) inWords(rules *Ruleset, hider Side) string {
	switch v := f.value.(type) {
	case nil:
		return piecesInWords(rules, f.pieces, hider)
	case string:
		return v
	case int:
		return strconv.Itoa(v)
	case Side:
		return gm.SideName(v)
	case LocationID:
		if place := rules.Place(v); place != nil {
			return place.Name
		}
		return "space"
	}
	return fmt.Sprint(f.value)
}

func piecesInWords(rules *Ruleset, pieces []PieceRef, hider Side) string {
	names := make([]string, 0, 8)
	for _, ref := range pieces {
		if t := rules.Type(ref.Type); t != nil {
			names = append(names, t.Name)
		}
	}
	one, noun := "a face-down unit", " face-down units"
	if hider == Rebel {
		one, noun = "an unknown possession", " unknown possessions"
	}
	if unknown := len(pieces) - len(names); unknown == 1 {
		names = append(names, one)
	} else if unknown > 1 {
		names = append(names, strconv.Itoa(unknown)+noun)
	}
	return gm.List(names)
}

// holdsSecret reports whether viewers may see a record differently.
func holdsSecret(r dm.Record) bool {
	return r.Private != Spectator || slices.ContainsFunc(r.Facts, func(f dm.Fact) bool {
		seen, _ := f.Value.([]dm.Sighting)
		return slices.ContainsFunc(seen, func(s dm.Sighting) bool { return s.Hidden || s.Anonymous })
	})
}
