package dm

import "github.com/freedom-galaxy/fitg/cards"

// Resource Track limits (33.22, 34.31), by side.
var trackLimit = [3]int{cards.Rebel: 199, cards.Imperial: 99}

// Controller returns who actually controls a planet (15.5).
func (g *Game) Controller(p *Planet) cards.Side {
	var claimant cards.Side
	switch {
	case p == nil || p.Destroyed:
		return cards.Nobody
	case p.Rule == cards.ImperialControl:
		claimant = cards.Imperial
	case p.Rule == cards.RebelControl:
		claimant = cards.Rebel
	default:
		return cards.Nobody
	}
	if !p.PDBUp {
		if present := g.Garrisons(p); present[claimant.Enemy()] && !present[claimant] {
			return cards.Nobody
		}
	}
	return claimant
}

// Garrisons reports, by side, who has military units in a planet's environs (R56).
func (g *Game) Garrisons(p *Planet) (present [3]bool) {
	environs := g.Place(p.ID).Planet.Environs
	low, high := environs[0].ID, environs[len(environs)-1].ID
	for _, i := range g.Slots(Troops) {
		if u := &g.Pieces[i]; u.At >= low && u.At <= high && u.IsUnit() {
			place := g.Place(u.At)
			present[u.Side] = present[u.Side] || place.Kind == cards.InEnviron && place.Planet.ID == p.ID
		}
	}
	return present
}

// Guards reports whether a side controls an Up defence base at a place's planet (15.6).
func (g *Game) Guards(side cards.Side, at cards.LocationID) bool {
	p := g.Planet(at)
	return p != nil && p.PDBUp && g.Controller(p) == side
}

// SetLoyalty moves a planet's loyalty marker, stopping at the ends (15.13).
func (g *Game) SetLoyalty(p *Planet, to int) {
	p.Loyalty, g.Unsettled = cards.Loyalty(min(max(to, int(cards.Patriotic)), int(cards.Unrest))), true
}

// SetRule changes a planet's state. All but Imperial Control start at Unrest.
func (g *Game) SetRule(p *Planet, rule cards.Rule) {
	if p.Rule, g.Unsettled, g.Reshaped = rule, true, true; rule != cards.ImperialControl {
		p.Loyalty = cards.Unrest
	}
}

// SetPDB changes a planet's defence base, holding its level between 0 and 2.
func (g *Game) SetPDB(p *Planet, level int, up bool) {
	p.PDBLevel, p.PDBUp = uint8(min(max(level, 0), len(g.Rules.Charts.PDB)-1)), up
	g.Unsettled, g.Reshaped = true, true
}

// RaisePDB adds a level to a defence base, its one for this Game-Turn (19.22).
func (g *Game) RaisePDB(p *Planet) {
	g.SetPDB(p, int(p.PDBLevel)+1, p.PDBUp)
	p.Raised = g.Stage != cards.Setup
}

// MarkCoup leaves a Coup marker in an environ.
func (g *Game) MarkCoup(environ *cards.Place) { g.Planet(environ.ID).Coups |= 1 << environ.Index }

// HasCoup reports whether an environ has a Coup marker.
func (g *Game) HasCoup(environ *cards.Place) bool {
	p := g.Planet(environ.ID)
	return p != nil && environ.Kind == cards.InEnviron && p.Coups&(1<<environ.Index) != 0
}

// MarkRebelled notes that a rebellion on a planet has had all its effects.
func (g *Game) MarkRebelled(p *Planet) { p.Rebelled = true }

// RuleOut notes that a planet is not the Rebel base (34.22).
func (g *Game) RuleOut(p *Planet) { p.RuledOut, g.Irreversible = true, true }

// RevealSecret turns up a planet's secret (31.2).
func (g *Game) RevealSecret(p *Planet) { p.Revealed, g.Irreversible, g.Unsettled = true, true, true }

// HideBase puts the Rebel base on a planet (34.1).
func (g *Game) HideBase(at cards.LocationID) { g.Base, g.Reshaped = at, true }

// RevealBase makes the Rebel base public (34.2).
func (g *Game) RevealBase() {
	g.BaseRevealed, g.Irreversible, g.Unsettled, g.Reshaped = true, true, true, true
}

// DestroyPlanet takes away a planet's markers (36.34).
func (g *Game) DestroyPlanet(p *Planet) {
	*p = Planet{ID: p.ID, Loyalty: cards.Indifferent, Secret: p.Secret, Revealed: p.Revealed, RuledOut: p.RuledOut, Destroyed: true}
	g.Unsettled, g.Reshaped = true, true
}

// DealSecrets deals the secrets that nobody has seen to the planets whose own is still hidden (31.1).
func (g *Game) DealSecrets() {
	var deck []uint16
	for _, secret := range g.Rules.Secrets {
		seen := false
		for _, p := range g.Planets {
			seen = seen || p.Revealed && int(p.Secret) == secret.ID
		}
		if !seen {
			deck = append(deck, uint16(secret.ID))
		}
	}
	Shuffle(g, deck)
	for i, planet := range g.Scenario.InPlay {
		if p := &g.Planets[i]; planet.Secret && !p.Revealed {
			if p.Secret = 0; len(deck) > 0 {
				p.Secret, deck = deck[0], deck[1:]
			}
		}
	}
}

// AddPoints changes a Resource Track. The Imperial's may run over its limit
// until the Resource Phase ends (R86).
func (g *Game) AddPoints(side cards.Side, points int) {
	const phaseLimit = 9999
	limit := trackLimit[side]
	if side == cards.Imperial && g.Stage == cards.Resource {
		limit = phaseLimit
	}
	g.Points[side] = int16(min(max(int(g.Points[side])+points, 0), limit))
}

// Count returns a counter's value.
func (g *Game) Count(name int) int {
	for _, c := range g.Counters {
		if int(c.Name) == name {
			return int(c.Value)
		}
	}
	return 0
}

// SetCount sets a counter.
func (g *Game) SetCount(name, value int) {
	g.Unsettled = true
	for i := range g.Counters {
		if int(g.Counters[i].Name) == name {
			g.Counters[i].Value = int16(value)
			return
		}
	}
	g.Counters = append(g.Counters, Counter{uint16(name), int16(value)})
}
