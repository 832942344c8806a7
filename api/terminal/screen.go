package terminal

import (
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/schema"
)

// screen puts a catalog's things into words.
type screen struct {
	out     io.Writer
	catalog *schema.Catalog
	types   map[cards.TypeID]schema.PieceType
	// taught holds the stages whose explanation has been shown.
	taught map[string]bool
}

func newScreen(out io.Writer, catalog *schema.Catalog) *screen {
	s := &screen{out, catalog, map[cards.TypeID]schema.PieceType{}, map[string]bool{}}
	for _, t := range catalog.PieceTypes {
		s.types[cards.TypeID(t.ID)] = t
	}
	return s
}

// write drops control characters, so that a name cannot command the terminal.
func (s *screen) write(text string) {
	_, _ = io.WriteString(s.out, strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsControl(r) {
			return -1
		}
		return r
	}, text))
}

func (s *screen) say(format string, args ...any) {
	for line := range strings.SplitSeq(fmt.Sprintf(format, args...), "\n") {
		s.write(wrap(line, s.width()) + "\n")
	}
}

// width is that of the terminal. Files and pipes get whole lines.
func (s *screen) width() int {
	if file, ok := s.out.(*os.File); ok {
		if columns, _, err := term.GetSize(int(file.Fd())); err == nil && columns > 0 {
			return columns
		}
	}
	return math.MaxInt
}

// wrap breaks a line between words. An indented line goes on under a deeper indent.
func wrap(line string, width int) string {
	text := strings.TrimLeft(line, " ")
	indent, hanging := line[:len(line)-len(text)], ""
	if indent != "" {
		hanging = indent + "   "
	}
	words := strings.Split(text, " ")
	rows := []string{indent + words[0]}
	for _, word := range words[1:] {
		if longer := rows[len(rows)-1] + " " + word; utf8.RuneCountInString(longer) <= width {
			rows[len(rows)-1] = longer
		} else {
			rows = append(rows, hanging+word)
		}
	}
	return strings.Join(rows, "\n")
}

func find[T any](items []T, match func(T) bool) (found T) {
	if i := slices.IndexFunc(items, match); i >= 0 {
		found = items[i]
	}
	return found
}

func (s *screen) event(e engine.Event) {
	var notes []string
	if len(e.Dice) > 0 {
		notes = append(notes, "dice "+strings.Trim(fmt.Sprint(e.Dice), "[]"))
	}
	if e.Column != "" {
		notes = append(notes, "column "+strings.Replace(e.Column, "..", " to ", 1))
	}
	for _, m := range e.Modifiers {
		notes = append(notes, fmt.Sprintf("%s %+d", m.Name, m.Value))
	}
	if e.Case != "" {
		notes = append(notes, "rule "+e.Case)
	}
	s.say("  %s%s", strings.TrimSpace(e.Text), bracket(notes))
}

func bracket(notes []string) string {
	if len(notes) == 0 {
		return ""
	}
	return " (" + strings.Join(notes, ", ") + ")"
}

func (s *screen) goals(v *engine.View) {
	scenario := find(s.catalog.Scenarios, func(c schema.Scenario) bool { return c.Key == v.Scenario })
	s.say("\n%s: you are the %s player.\nRebel goal: %s\nImperial goal: %s\n", scenario.Name, v.Seat, scenario.RebelGoal, scenario.ImperialGoal)
}

func (s *screen) situation(v *engine.View, d *engine.Decision) {
	stage := find(s.catalog.Stages, func(c schema.Stage) bool { return c.Key == v.Stage })
	if s.say("\n[Turn %d, %s: %s]", v.Turn, v.Phasing, stage.Name); !s.taught[stage.Key] {
		s.taught[stage.Key] = true
		s.say("%s", stage.Text)
	}
	if f := v.Fight; f != nil {
		s.say("Against %s: strength %d, %d wounds.", f.Name, f.Strength, f.Wounds)
	}
	s.say("%s (rule %s)", d.Prompt, d.Case)
}

func (s *screen) options(options []engine.Option) {
	for i, o := range options {
		var notes []string
		for _, odds := range o.Odds {
			notes = append(notes, fmt.Sprintf("%s %.0f%%", odds.Outcome, 100*odds.Chance))
		}
		if o.Suggested {
			notes = append(notes, "suggested")
		}
		if !o.Complete {
			o.Label += "…"
		}
		s.say("%3d. %s%s", i+1, o.Label, bracket(notes))
	}
}

func (s *screen) rule(id string) {
	if c := find(s.catalog.Cases, func(c schema.Case) bool { return c.ID == id }); c.ID != "" {
		s.say("%s  %s", c.ID, c.Text)
	} else {
		s.say("There is no Case %.20q.", id)
	}
}

// describe prints everything in the catalog whose name contains a text.
func (s *screen) describe(text string) {
	found := false
	match := func(name string) bool {
		matches := text != "" && strings.Contains(strings.ToLower(name), text)
		found = found || matches
		return matches
	}
	for _, t := range s.catalog.PieceTypes {
		if match(t.Name) {
			s.say("%s, %s %s%s", t.Name, t.Side, t.Kind, bracket(ratings(t)))
			for _, a := range t.Abilities {
				s.say("  %s", a.Text)
			}
		}
	}
	for _, c := range s.catalog.Creatures {
		if match(c.Name) {
			s.say("%s, creature (combat %d, endurance %d) %s", c.Name, c.Combat, c.Endurance, c.Text)
		}
	}
	card := func(name, kind, text string) {
		if match(name) {
			s.say("%s, %s: %s", name, kind, text)
		}
	}
	for _, m := range s.catalog.Missions {
		card(m.Name, "mission "+m.Letter, m.Text)
	}
	for _, e := range s.catalog.ActionEvents {
		card(e.Name, "action event", e.Text)
	}
	for _, e := range s.catalog.GalacticEvents {
		card(e.Name, "galactic event", e.Text)
	}
	for _, p := range s.catalog.PlanetSecrets {
		card(p.Name, "planet secret", p.Text)
	}
	for _, a := range s.catalog.Atrocities {
		card(a.Name, "atrocity", a.Text)
	}
	if !found {
		s.say("Nothing is called %.40q.", text)
	}
}

func ratings(t schema.PieceType) (notes []string) {
	for _, r := range []struct {
		name  string
		value int
	}{
		{"combat", t.Combat}, {"endurance", t.Endurance}, {"intelligence", t.Intelligence}, {"leadership", t.Leadership},
		{"space leadership", t.SpaceLeadership}, {"diplomacy", t.Diplomacy}, {"environ strength", t.EnvironStrength},
		{"space strength", t.SpaceStrength}, {"navigation", t.Navigation}, {"cost", t.Cost},
		{"cannons", t.Cannons}, {"shields", t.Shields}, {"maneuver", t.Maneuver}, {"passengers", t.Passengers},
	} {
		if r.value != 0 {
			notes = append(notes, fmt.Sprint(r.name, " ", r.value))
		}
	}
	return notes
}
