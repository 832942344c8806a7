package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// shift is a move of a planet's loyalty marker.
type shift struct {
	Planet placeID
	Toward cards.Side
	Spaces int
	Cause  cards.Cause
	Case   string
	// Domino lets a move of two spaces spark 23.1, and Revolt makes a planet already at Unrest rebel.
	Domino, Revolt bool
}

// frozen returns the effect that holds a planet's loyalty against a shift, or nil.
func (g *Game) frozen(planet placeID, toward cards.Side, cause cards.Cause) *cards.Clause {
	return g.Ruling(cards.NoLoyaltyShift, &dm.Scope{Side: toward, Place: planet, Cause: cause})
}

// holdsLoyalty reports, and logs, that an effect stops a shift.
func (g *Game) holdsLoyalty(planet placeID, toward cards.Side, cause cards.Cause) bool {
	ban := g.frozen(planet, toward, cause)
	if ban != nil {
		g.Log("loyalty_held", ban.Case, "{name} keeps the loyalty of {place} from moving.").Word("name", ban.Source).At(planet)
	}
	return ban != nil
}

// shiftLoyalty moves the marker, and returns how many spaces it really moved (15.13, 15.14).
func (g *Game) shiftLoyalty(s shift) int {
	p := g.Planet(s.Planet)
	if p.Destroyed || p.Rule.Revolt() || s.Spaces == 0 || s.Toward == cards.Nobody {
		return 0
	}
	if g.holdsLoyalty(p.ID, s.Toward, s.Cause) {
		return 0
	}
	if s.Revolt && s.Toward == cards.Rebel && p.Loyalty == cards.Unrest {
		g.Push(rebellion{p.ID})
		return 0
	}
	before := p.Loyalty
	g.SetLoyalty(p, int(before)+s.Spaces*cards.Dissent.Value(s.Toward))
	moved := p.Loyalty.Value(s.Toward) - before.Value(s.Toward)
	if moved == 0 {
		return 0
	}
	g.Log("loyalty", s.Case, "Loyalty on {place} went from {before} to {loyalty}.").
		At(p.ID).Word("before", before.String()).Word("loyalty", p.Loyalty.String()).Side(s.Toward).Num("spaces", moved)
	const sparking = 2 // 23.1
	if s.Domino && g.Value(cards.DominoSpaces, moved, dm.Scope{Side: s.Toward, Place: p.ID, Cause: s.Cause}) >= sparking {
		g.spark(s.Toward, p.ID, byShift)
	}
	return moved
}

// rebellion puts a planet in Rebellion (15.4).
type rebellion struct {
	Planet placeID `json:"planet"`
}

func (r rebellion) run(g *Game) {
	p := g.Planet(r.Planet)
	if p.Destroyed || p.Rule.Revolt() {
		return
	}
	g.Push(raiseRebels{r.Planet, p.Rule == cards.RebellionStopped})
	g.SetRule(p, cards.Rebellion)
	g.Log("rebellion", "15.4", "{place} rose in rebellion.").At(p.ID)
	g.revealSecret(p.ID, "31.2")
}

// raiseRebels gives a rebellion its units (15.41, 15.46-15.49, 34.3).
type raiseRebels struct {
	Planet placeID `json:"planet"`
	// Again is set if the planet rose from Rebellion Stopped.
	Again bool `json:"again,omitempty"`
}

func (r raiseRebels) run(g *Game) {
	if !g.open(r.Planet) {
		return
	}
	environs := g.Place(r.Planet).Planet.Environs
	wild := func(environ *cards.Place) bool { return g.Value(cards.Fervor, 0, dm.Scope{Place: environ.ID}) > 0 }
	after := afterRising{Planet: r.Planet}
	for _, environ := range environs {
		after.Before = append(after.Before, g.Force(cards.Rebel, environ.ID).Units)
	}
	g.Push(after)
	track := 0
	for _, environ := range slices.Backward(environs) {
		s, points := dm.Scope{Side: cards.Rebel, Place: environ.ID}, environ.Resources
		doubled := !r.Again && wild(environ)
		switch {
		case doubled:
			points *= 2
		case r.Again && !slices.ContainsFunc(environs, wild):
			points = 0
		}
		track += g.Value(cards.TrackPoints, points, s)
		heavy := g.Level() > cards.StarSystem && (environ.Starred || doubled || g.Holds(cards.AnyResources, &s))
		g.Push(purchase{
			Side: cards.Rebel, Points: max(g.Value(cards.GroundPoints, points, s), 0), Case: "15.41",
			Places: []placeID{environ.ID}, Types: g.levies(environ, heavy), Overflow: true,
		})
	}
	if g.Level() == cards.Galactic {
		g.changePoints(cards.Rebel, track, "34.3")
	}
	g.fire(cards.OnRebellion, dm.Scope{Side: cards.Rebel, Place: r.Planet})
}

// levies lists the units that an environ can raise (15.42, 19.4).
func (g *Game) levies(environ *cards.Place, heavy bool) (types []cards.TypeID) {
	const lightest = 1 // The space strength of a 2-1.
	for _, t := range g.Rules.UnitTypes {
		if t.Side == cards.Rebel && t.Terrain == environ.Terrain && !t.Elite && (heavy || t.SpaceStrength <= lightest) {
			types = append(types, t.ID)
		}
	}
	return types
}

// afterRising lets the new units attack (10.7), and then sparks the Domino Effect (23.2).
type afterRising struct {
	Planet placeID `json:"planet"`
	// Before is the number of Rebel units that each environ had.
	Before []int `json:"before"`
}

func (r afterRising) run(g *Game) {
	var raised []placeID
	for i, environ := range g.Place(r.Planet).Planet.Environs {
		if g.Force(cards.Rebel, environ.ID).Units > r.Before[i] {
			raised = append(raised, environ.ID)
		}
	}
	g.MarkRebelled(g.Planet(r.Planet))
	g.Push(declareBattles{cards.Rebel, uprising, raised}, sparkDomino{cards.Rebel, r.Planet, byRebellion})
}

func (g *Game) stopRebellion(p *dm.Planet) {
	if p.Rule.Revolt() {
		g.SetRule(p, cards.RebellionStopped)
		g.Log("rebellion_stopped", "15.3", "The rebellion on {place} was stopped.").At(p.ID)
		g.spark(cards.Imperial, p.ID, byRebellion)
	}
}
