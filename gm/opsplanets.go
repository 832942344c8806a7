package gm

import (
	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

func planetOperations() map[string]func(*call) {
	each := func(do func(c *call, p *dm.Planet)) func(*call) {
		return func(c *call) { c.planets(func(p *dm.Planet) { do(c, p) }) }
	}
	return map[string]func(*call){
		"loyalty":        each((*call).loyalty),
		"rebel":          each((*call).rebel),
		"stop_rebellion": each((*call).stopRebellion),
		"pdb":            each(func(c *call, p *dm.Planet) { c.g.changePDB(p, c.num("levels"), c.yes("up"), c.Case) }),
		"reveal":         each(func(c *call, p *dm.Planet) { c.g.revealSecret(p.ID, c.Case) }),
		"destroy":        each(func(c *call, p *dm.Planet) { c.g.destroyPlanet(p, c.yes("survivors")) }),
		"coup_marker":    (*call).coupMarker,
		"points":         (*call).points,
		"battle":         (*call).battle,
	}
}

func (c *call) loyalty(p *dm.Planet) {
	s := shift{Planet: p.ID, Toward: c.side("toward"), Spaces: c.amount("by"), Cause: c.scope.Cause, Case: c.Case, Domino: c.yes("domino"), Revolt: c.yes("revolt")}
	if c.Args["to"] != nil {
		if s.Toward, s.Spaces = cards.Rebel, c.num("to")-int(p.Loyalty); s.Spaces < 0 {
			s.Toward, s.Spaces = cards.Imperial, -s.Spaces
		}
	}
	if c.g.shiftLoyalty(s) > 0 {
		c.g.runBlock(c.Blocks["then"], c.scope)
	}
}

// A marker that cannot move can neither enter nor leave Rebellion (R141).
func (c *call) rebel(p *dm.Planet) {
	if !p.Rule.Revolt() && !c.g.holdsLoyalty(p.ID, cards.Rebel, c.scope.Cause) {
		c.g.Push(rebellion{p.ID})
	}
}

func (c *call) stopRebellion(p *dm.Planet) {
	if p.Rule.Revolt() && !c.g.holdsLoyalty(p.ID, cards.Imperial, c.scope.Cause) {
		c.g.stopRebellion(p)
	}
}

func (c *call) coupMarker() {
	for _, at := range c.placesIn(c.Operand) {
		if c.g.open(at) && !c.g.Place(at).InSpace() {
			c.g.MarkCoup(c.g.Place(at))
			c.g.Log("coup_marker", c.Case, "{place} has had its Coup.").At(at)
		}
	}
}

func (c *call) points() {
	g, side, change := c.g, c.side("points"), c.num("add")
	if side == cards.Nobody {
		return
	}
	if short := -change - int(g.Points[side]); short > 0 && side == cards.Imperial && c.yes("debt") {
		g.Debt = int16(min(int(g.Debt)+short, maxAmount))
	}
	g.changePoints(side, change, c.Case)
}

func (g *Game) changePoints(side cards.Side, change int, ruleCase string) {
	before := int(g.Points[side])
	if g.AddPoints(side, change); int(g.Points[side]) != before {
		g.Log("points", ruleCase, "The Resource Track of {side} went from {before} to {points}.").
			Side(side).Num("before", before).Num("points", int(g.Points[side])).Num("change", int(g.Points[side])-before)
	}
}

func (c *call) battle() {
	b := battle{Attacker: c.side("by"), Strength: c.amount("strength")}
	if c.yes("sneak") {
		b.Kind = sneakAttack
	}
	for _, b.At = range c.placesIn(c.Operand) {
		if b.Attacker != cards.Nobody && c.g.open(b.At) && c.g.Fight.Foe == 0 {
			c.g.Push(b)
		}
	}
}
