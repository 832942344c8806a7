package gm

import (
	"slices"
	"strconv"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
)

// Fill replaces each {name} in a template. Names that fill does not know stay
// as they are, and what it returns is never read as a template.
func Fill(template string, fill func(name string) (string, bool)) string {
	if !strings.Contains(template, "{") {
		return template
	}
	var out strings.Builder
	out.Grow(len(template) + 48)
	for {
		before, rest, opened := strings.Cut(template, "{")
		name, after, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			out.WriteString(template)
			return out.String()
		}
		text, known := fill(name)
		if !known {
			text = "{" + name + "}"
		}
		out.WriteString(before)
		out.WriteString(text)
		template = after
	}
}

// List joins names as a sentence does, counting repeats: "2 Patrol and Line".
func List(names []string) string {
	if len(names) == 1 {
		return names[0]
	}
	parts := make([]string, 0, 8)
	for i, name := range names {
		if slices.Index(names, name) < i {
			continue
		}
		n := 0
		for _, other := range names {
			if other == name {
				n++
			}
		}
		if n > 1 {
			name = strconv.Itoa(n) + " × " + name
		}
		parts = append(parts, name)
	}
	if last := len(parts) - 1; last > 0 {
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
	return strings.Join(append(parts, "nobody")[:1], "")
}

// Plural returns the ending of a noun that counts n things.
func Plural(n int) string {
	if n == 1 {
		return ""
	}
	return "s"
}

func title(s cards.Side) string { return [...]string{"Nobody", "Rebel", "Imperial", "Neutral"}[s&3] }

// SideName names a side within a sentence.
func SideName(s cards.Side) string {
	return [...]string{"nobody", "the Rebel", "the Empire", "nobody"}[s&3]
}

func (g *Game) names(ids ...pieceID) string {
	names := make([]string, 0, len(ids))
	for _, id := range ids {
		if p := g.Find(id); p != nil {
			names = append(names, g.Type(p).Name)
		}
	}
	return List(names)
}

func (g *Game) placeName(id placeID) string {
	if place := g.Place(id); place != nil {
		return place.Name
	}
	return "that place"
}

// Word fills a label or a refusal from the fields of the action that it is about.
func (g *Game) Word(template string, a *Action, piece pieceID) string {
	return Fill(template, func(name string) (string, bool) {
		switch name {
		case "units":
			return g.names(slices.Concat(a.Units, a.Group, a.Active)...), true
		case "last":
			all := slices.Concat(a.Units, a.Group, a.Active)
			return g.names(all[max(len(all)-1, 0):]...), true
		case "piece":
			return g.names(piece), true
		case "target":
			return g.names(a.Target), true
		case "item":
			return g.names(a.Item), true
		case "from":
			return g.placeName(a.From), true
		case "to":
			return g.placeName(a.To), true
		case "at", "place":
			return g.placeName(a.At), true
		case "where":
			return g.placeName(g.Where(g.Piece(slices.Concat(a.Units, a.Group, []pieceID{max(a.Target, a.Item)})[0]))), true
		case "choice":
			return a.Choice, true
		case "order":
			return strconv.Itoa(len(a.Cards)), true
		case "s":
			return Plural(a.Number), true
		case "n":
			return strconv.Itoa(a.Number), true
		}
		if t := g.Rules.Type(a.UnitType); t != nil && name == "type" {
			return t.Name, true
		} else if t != nil && name == "cost" {
			return strconv.Itoa(t.Cost), true
		}
		if m := g.Rules.MissionNamed(a.Mission); m != nil && name == "mission" {
			return m.Name, true
		}
		return "", false
	})
}

// Prompt returns a question's prompt in words.
func (g *Game) Prompt(q Question) string {
	return g.Word(q.Prompt, &Action{At: q.Place, Number: q.Amount}, q.Piece)
}
