package terminal

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
	"github.com/freedom-galaxy/fitg/schema"
)

// mostPlanets is how many planets are listed unasked; of a larger map, only those with characters or in revolt are.
const mostPlanets = 8

// board prints the planets whose own, star's or province's name contains a text.
func (s *screen) board(v *engine.View, name string) {
	scenario := find(s.catalog.Scenarios, func(c schema.Scenario) bool { return c.Key == v.Scenario })
	s.say("\n== Turn %d of %d. The Rebel has %d of %d points. ==", v.Turn, scenario.Turns, v.Score, scenario.VictoryPoints)
	s.galaxy(v)
	brief := name == "" && len(v.Planets) > mostPlanets
	for _, star := range s.catalog.Stars {
		province := find(s.catalog.Provinces, func(p schema.Province) bool { return p.ID == star.Province })
		for _, planet := range s.catalog.Planets {
			markers, inPlay := v.Planets[cards.LocationID(planet.ID)]
			named := strings.Contains(strings.ToLower(planet.Name+"\n"+star.Name+"\n"+province.Name), name)
			if inPlay && planet.Star == star.ID && named && (!brief || markers.State != "imperial_control" || s.hasCharacters(v, planet)) {
				s.planet(v, planet, star)
			}
		}
		s.stack(v, star.ID, star.Name+", about to jump in", false)
		s.stack(v, star.Drift, star.Name+"/drift", false)
		s.stack(v, star.Drift2, star.Name+"/drift 2", false)
	}
	if brief {
		s.say(`Quiet planets are left out: try "board %s".`, s.catalog.Provinces[0].Name)
	}
}

func (s *screen) galaxy(v *engine.View) {
	g := v.Galactic
	if g == nil {
		return
	}
	s.say("Resource Tracks: Rebel %d, Imperial %d.", g.RebelPoints, g.ImperialPoints)
	if event := find(s.catalog.GalacticEvents, func(e schema.GalacticEvent) bool { return e.ID == g.Event }); event.ID != 0 {
		s.say("Event: %s. %s", event.Name, event.Text)
	}
	if card := find(s.catalog.Assignments, func(a schema.Assignment) bool { return a.ID == g.Assignment }); card.ID != 0 {
		s.say("Strategic Assignment: Provinces %d and %d.", card.ProvinceA, card.ProvinceB)
	}
	if base := find(s.catalog.Planets, func(p schema.Planet) bool { return p.ID == int(g.Base) }); base.ID != 0 {
		s.say("Rebel base: %s%s.", base.Name, bracket(marks(map[string]bool{"revealed": g.BaseRevealed})))
	}
}

func (s *screen) hasCharacters(v *engine.View, planet schema.Planet) bool {
	for _, p := range v.Pieces {
		environ := find(s.catalog.Environs, func(e schema.Environ) bool { return e.ID == int(p.At) })
		if s.types[p.Type].Kind == "character" && (environ.Planet == planet.ID || int(p.At) == planet.Orbit) {
			return true
		}
	}
	return false
}

// marks lists, in order, the words that apply.
func marks(words map[string]bool) []string {
	maps.DeleteFunc(words, func(_ string, applies bool) bool { return !applies })
	return slices.Sorted(maps.Keys(words))
}

func (s *screen) planet(v *engine.View, planet schema.Planet, star schema.Star) {
	m := v.Planets[cards.LocationID(planet.ID)]
	secret := find(s.catalog.PlanetSecrets, func(c schema.PlanetSecret) bool { return c.Key == m.Secret })
	state := strings.ReplaceAll(m.State, "_", " ")
	if m.State != m.Controller+"_control" {
		state += ", held by " + m.Controller
	}
	s.say("%s (%s): %s, %s; defence base level %d %s%s", planet.Name, star.Name, m.Loyalty, state,
		m.PDBLevel, map[bool]string{true: "Up", false: "Down"}[m.PDBUp],
		bracket(marks(map[string]bool{"destroyed": m.Destroyed, "not the base": m.RuledOut, "secret: " + secret.Name: m.Secret != ""})))
	s.stack(v, planet.Orbit, "orbit", false)
	s.stack(v, planet.Interception, "interception", false)
	for _, e := range s.catalog.Environs {
		if e.Planet == planet.ID {
			s.stack(v, e.ID, fmt.Sprintf("%s, size %d, resources %d", e.Type, e.Size, e.Resources), true)
		}
	}
}

func (s *screen) stack(v *engine.View, place int, name string, always bool) {
	at := cards.LocationID(place)
	sides := map[string][]string{}
	for _, id := range slices.Sorted(maps.Keys(v.Pieces)) {
		if p := v.Pieces[id]; p.At == at && at != 0 {
			sides[p.Side] = append(sides[p.Side], s.piece(v, id))
		}
	}
	if n := v.FaceDown[at].Count; n > 0 {
		sides["imperial"] = append(sides["imperial"], slices.Repeat([]string{"face-down unit"}, n)...)
	}
	if len(sides) > 0 || always {
		s.say("  %s", name)
	}
	for _, side := range slices.Sorted(maps.Keys(sides)) {
		s.say("    %s: %s", side, gm.List(sides[side]))
	}
}

func (s *screen) piece(v *engine.View, id engine.PieceID) string {
	p := v.Pieces[id]
	notes := marks(map[string]bool{
		p.Status: p.Status != "active", "detected": p.Detected, "with the troops": p.Military, "loaded": p.Loaded,
		fmt.Sprint("damage ", p.Damage): p.Damage > 0, fmt.Sprint("unknown possessions ", p.Unknown): p.Unknown > 0,
	})
	for _, other := range slices.Sorted(maps.Keys(v.Pieces)) {
		if item := v.Pieces[other]; item.Holder == id && item.At == 0 {
			notes = append(notes, s.types[item.Type].Name)
		}
	}
	return s.types[p.Type].Name + bracket(notes)
}
