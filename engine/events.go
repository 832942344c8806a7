package engine

import (
	"cmp"
	"fmt"
	"slices"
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
		if r := &records[i]; r.Private == Spectator || r.Private == viewer || viewer == Referee {
			events = append(events, projectEvent(rules, r, viewer))
		}
	}
	return events
}

func projectEvent(rules *Ruleset, r *dm.Record, viewer Side) Event {
	e := Event{Kind: r.Kind, Case: r.Case, Dice: r.Dice, Column: r.Column, Modifiers: r.Modifiers}
	if len(r.Facts) > 0 {
		e.Facts = make(map[string]any, len(r.Facts))
	}
	owner := Imperial
	for _, fact := range r.Facts {
		if seen, ok := fact.Value.([]dm.Sighting); ok {
			e.Facts[fact.Name] = projectPieces(seen, viewer)
			if slices.ContainsFunc(seen, func(s dm.Sighting) bool { return s.Hidden && s.Owner == Rebel }) {
				owner = Rebel
			}
		} else {
			e.Facts[fact.Name] = fact.Value
		}
	}
	count := 0
	e.Text = gm.Fill(r.Text, func(name string) (string, bool) {
		// {s} is the plural ending for the last number.
		if name == "s" {
			return gm.Plural(count), true
		}
		value, known := e.Facts[name]
		if n, ok := value.(int); ok {
			count = n
		}
		return factInWords(rules, value, owner), known
	})
	if first, size := utf8.DecodeRuneInString(e.Text); unicode.IsLower(first) {
		e.Text = string(unicode.ToUpper(first)) + e.Text[size:]
	}
	return e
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

// factInWords words a fact. hider is the side whose pieces in it may be hidden.
func factInWords(rules *Ruleset, value any, hider Side) string {
	switch v := value.(type) {
	case string:
		return v
	case Side:
		return gm.SideName(v)
	case LocationID:
		if place := rules.Place(v); place != nil {
			return place.Name
		}
		return "space"
	case []PieceRef:
		var names []string
		for _, ref := range v {
			if t := rules.Type(ref.Type); t != nil {
				names = append(names, t.Name)
			}
		}
		one, noun := "a face-down unit", "face-down units"
		if hider == Rebel {
			one, noun = "an unknown possession", "unknown possessions"
		}
		if unknown := len(v) - len(names); unknown == 1 {
			names = append(names, one)
		} else if unknown > 1 {
			names = append(names, fmt.Sprint(unknown, " ", noun))
		}
		return gm.List(names)
	}
	return fmt.Sprint(value)
}

// holdsSecret reports whether viewers may see a record differently.
func holdsSecret(r dm.Record) bool {
	return r.Private != Spectator || slices.ContainsFunc(r.Facts, func(f dm.Fact) bool {
		seen, _ := f.Value.([]dm.Sighting)
		return slices.ContainsFunc(seen, func(s dm.Sighting) bool { return s.Hidden || s.Anonymous })
	})
}
