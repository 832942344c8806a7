package bot

import (
	"cmp"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

// jumpStack is the most units that jump with no penalty (21.21).
const jumpStack = 3

// forlorn is the share of survivors at which a column stays away from defence bases and fleets. A planet
// is worth so much more than a unit that otherwise a whole army would go to its death, one unit at a time.
const forlorn = 0.5

// move proposes what the movement segment allows.
func (m *mind) move() {
	g := m.g
	m.survey()
	if g.Stage == cards.Movement {
		m.putUpBases(gm.PutUp)
	}
	if g.Stage != cards.CharacterMovement {
		m.moveUnits()
	}
	// Characters go last, once they can see where the troops will be.
	if (g.Stage == cards.Movement || g.Stage == cards.CharacterMovement) && (m.wide || !slices.ContainsFunc(m.ideas, func(i idea) bool { return m.legal(i.action) })) {
		m.handOverPrisoners()
		m.moveCharacters()
	}
	m.propose(engine.Action{Type: gm.End}, 0, whyStay)
}

func (m *mind) putUpBases(verb gm.Verb) {
	for i := range m.fronts {
		if f := &m.fronts[i]; !f.PDBUp && (f.controller == m.side || m.side == cards.Rebel && f.Rule == cards.Rebellion && f.ground[m.enemy] == 0) {
			m.propose(engine.Action{Type: verb, At: f.ID}, winPoints+when(f.Rule == cards.Rebellion, f.stake)+float64(f.PDBLevel), whyBase)
		}
	}
}

// react proposes single units to meet the enemy (9.6).
func (m *mind) react() {
	m.survey()
	m.moveUnits()
	for i := 0; i < len(m.sites) && m.wide; i++ {
		m.walk(&m.sites[i])
	}
	m.propose(engine.Action{Type: gm.End}, 0, whyStay)
}

// moveUnits proposes, for each stack, its single units and its strongest few.
func (m *mind) moveUnits() {
	g := m.g
	units := m.units[:0]
	for i := range g.Pieces {
		if p := &g.Pieces[i]; p.Kind == cards.Military && p.Side == m.side && p.At != 0 && p.Holder == 0 && !p.Has(dm.Moved) &&
			(p.Free() || g.Place(p.At).Kind == cards.AtStar) && (g.Type(p).Mobile || g.Stage != cards.InterplanetaryMovement) {
			units = append(units, p)
		}
	}
	slices.SortFunc(units, func(a, b *dm.Piece) int {
		s, t := g.Type(a), g.Type(b)
		return cmp.Or(cmp.Compare(a.At, b.At), count(t.Mobile)-count(s.Mobile), t.EnvironStrength-s.EnvironStrength, cmp.Compare(a.Type, b.Type), a.ID.Slot()-b.ID.Slot())
	})
	m.units = units
	wanted := m.wantedPlanets()
	for len(units) > 0 {
		size := 1
		for size < len(units) && units[size].At == units[0].At {
			size++
		}
		stack := units[:size]
		for i, p := range stack {
			if i == 0 || p.Type != stack[i-1].Type {
				m.march(stack[i:i+1], wanted)
			}
			if i > 0 && g.Stage != cards.Reaction && (i < jumpStack || i == size-1 || p.Type != stack[i+1].Type) {
				m.march(stack[:i+1], wanted)
			}
		}
		units = units[size:]
	}
}

// wantedPlanets lists the planets where troops are needed most.
func (m *mind) wantedPlanets() []*cards.Planet {
	const column, most = 6, 8
	planets := m.g.Scenario.InPlay
	if len(planets) <= most || m.g.Stage != cards.InterplanetaryMovement {
		return planets
	}
	need := make([]float64, len(planets))
	for i := range need {
		need[i] = m.fronts[i].withTroops(m.side, column, 0)
	}
	return slices.SortedStableFunc(slices.Values(planets), func(a, b *cards.Planet) int {
		return cmp.Compare(need[m.g.Scenario.Slot(b)], need[m.g.Scenario.Slot(a)])
	})[:most]
}

// column is some units on the move.
type column struct {
	units []*dm.Piece
	// ground and space are its strengths; passing is the one that a defence base fires at.
	ground     int
	space      force
	passing    force
	navigation int
	mobile     bool
	worth      float64
}

func (m *mind) columnOf(units []*dm.Piece) column {
	c, planet := column{units: units, mobile: true, navigation: mostDraws}, m.g.Scenario.InPlay[0]
	for _, p := range units {
		t := m.g.Type(p)
		c.ground, c.worth, c.mobile, c.navigation = c.ground+t.EnvironStrength, c.worth+m.kit(t), c.mobile && t.Mobile, min(c.navigation, t.Navigation)
		c.space.add(t, planet.Orbit)
		c.passing.add(t, planet.Environs[0])
	}
	if c.navigation -= max(len(units)-jumpStack, 0); m.g.Level() > cards.StarSystem {
		c.passing = c.space
	}
	return c
}

// march proposes the best places for some units of one stack.
func (m *mind) march(units []*dm.Piece, wanted []*cards.Planet) {
	g := m.g
	c, origin, from := m.columnOf(units), g.Place(units[0].At), m.site(units[0].At)
	if origin.Kind == cards.InInterception {
		return
	}
	local, away := m.vacating(from, &c), 0.0
	if !origin.InSpace() {
		away = -from.front.withTroops(m.side, -c.ground, 0)
	}
	if from != nil && (g.Stage != cards.InterplanetaryMovement || origin.InSpace()) {
		if origin.InSpace() {
			m.descend(&c, from, origin.Planet, 1, local)
		} else {
			m.land(&c, from, origin.Planet, 1, 0, local)
		}
	}
	if !c.mobile || g.Stage != cards.Movement && g.Stage != cards.InterplanetaryMovement {
		return
	}
	if len(units) == 1 && g.Stage == cards.InterplanetaryMovement && !origin.InSpace() {
		m.liftPrisoners(&c, from, local+away)
	}
	if from == nil { // Units between the stars must move.
		wanted, local = g.Scenario.InPlay, -winPoints
	} else if !origin.InSpace() {
		lost := m.fireLoss(&c, from.front)
		if (1-lost)*m.passage(&c, m.site(origin.Planet.Orbit.ID)) <= forlorn {
			return
		}
		away += lost * (c.worth + away)
	}
	for _, planet := range wanted {
		if planet != origin.Planet {
			t := m.jump(origin, planet, c.navigation)
			m.descend(&c, from, planet, t.arrives, local+away+(t.lost/2+t.damaged/float64(len(units)))*2*c.worth)
		}
	}
}

// vacating is what a site loses with some units, the struggle for its planet aside.
func (m *mind) vacating(s *site, c *column) float64 {
	if s == nil {
		return 0
	}
	rest := s.forces[m.side]
	if s.InSpace() {
		return when(rest.units == len(c.units), m.custody(s))
	}
	rest.units, rest.strength = rest.units-len(c.units), rest.strength-c.ground
	return m.presence(s, &s.forces[m.side]) - m.presence(s, &rest) + when(rest.units <= 0, s.captives[m.enemy])
}

// presence is what a force gains by standing in one environ rather than another of its planet.
func (m *mind) presence(s *site, ours *force) (worth float64) {
	if ours.strength <= 0 {
		return 0
	}
	if prey := s.people[m.enemy]; len(prey) > 0 {
		// Unless it is their turn already, they can still run.
		chance := 0.35 + when(s.seen[m.enemy], 0.2+when(m.g.Stage == cards.Reaction, 0.9))
		worth += chance * m.exposure(s, m.bandOf(prey...), m.side, ours)
	}
	if s.camps > 0 && m.side == cards.Imperial && s.overruns(ours.strength) {
		worth += m.camp(s)
	}
	if s.forces[m.enemy].units > 0 {
		worth += m.prospectOfBattle(s, m.side, ours, m.leadership(s.people[m.side]))
	}
	return worth
}

// fireLoss is the share of a column that a planet's defence base would destroy (9.2, 20.6).
func (m *mind) fireLoss(c *column, f *front) (share float64) {
	charts := &m.g.Rules.Charts
	odds := charts.PDB[f.PDBLevel].FireOdds
	if m.g.Level() > cards.StarSystem {
		odds = charts.PDB[f.PDBLevel].RakeOdds
	}
	if !f.PDBUp || f.controller != m.enemy || odds == 0 || m.g.Stage == cards.Reaction {
		return 0
	}
	for _, cell := range charts.MilitaryCombat.Columns[charts.Odds(odds, 1)].Cells[1:] {
		share += float64(c.passing.loses(cell.DefenderLoss)) / float64(max(c.passing.strength, 1)) / 6
	}
	return share
}

// passage is about the share of a column that gets past the enemy's fleet in an orbit (20.4).
func (m *mind) passage(c *column, orbit *site) float64 {
	fleet := orbit.forces[m.enemy].strength
	if fleet == 0 {
		return 1
	}
	return float64(c.space.strength) / float64(c.space.strength+fleet)
}

// descend proposes bringing a column down from space.
func (m *mind) descend(c *column, from *site, planet *cards.Planet, arrives, cost float64) {
	orbit := m.site(planet.Orbit.ID)
	f := orbit.front
	lost, through := m.fireLoss(c, f), 1.0
	if from != orbit {
		through = m.passage(c, orbit)
	}
	if arrives *= through; through <= forlorn && from != nil {
		return
	}
	// A strong fleet first batters the defence base from orbit, and lands in the Surface Segment.
	batters := lost > 0 && m.g.Stage == cards.InterplanetaryMovement && c.space.strength+when0(from != orbit, orbit.forces[m.side].strength) >= m.g.Rules.Charts.PDB[f.PDBLevel].Defence
	if batters {
		lost /= 3
	}
	gain := f.withTroops(m.side, int(float64(c.ground)*(1-lost)+0.5), 0)*(1-lost/2) - lost*c.worth
	if batters || from == nil {
		m.order(c, from, orbit, arrives*gain-cost-when(!batters, trifle+max(gain, 0)/2))
	}
	if !batters && (1-lost)*through > forlorn {
		m.land(c, from, planet, arrives, gain, cost)
	}
}

func when0(b bool, n int) int { return count(b) * n }

// land proposes each environ of a planet that has room for a column.
func (m *mind) land(c *column, from *site, planet *cards.Planet, arrives, gain, cost float64) {
	for _, environ := range planet.Environs {
		to := m.site(environ.ID)
		joined := to.forces[m.side]
		if to == from || joined.units+len(c.units) > environ.Size {
			continue
		}
		for _, p := range c.units {
			joined.add(m.g.Type(p), environ)
		}
		m.order(c, from, to, arrives*(gain+m.presence(to, &joined)-m.presence(to, &to.forces[m.side]))-cost)
	}
}

// order proposes a move that gains something. Even a search gets no other, or it would shuffle troops whenever little is at stake.
func (m *mind) order(c *column, from, to *site, gain float64) {
	if gain -= worthMoving / 2; gain <= 0 || to == from || m.relieved(c, from, to) {
		return
	}
	why := whyReinforce
	switch {
	case to.forces[m.enemy].units > 0:
		why = whyEngage
	case len(to.people[m.enemy]) > 0:
		why = whyHunt
	}
	m.propose(engine.Action{Type: gm.Move, To: to.ID, Units: m.idsOf(c.units)}, gain, why)
}

// relieved reports that a column would leave a place or a planet where a unit just like one of its own
// has arrived. The two might only be changing places, under fire.
func (m *mind) relieved(c *column, from, to *site) bool {
	return from != nil && m.g.Any(func(p *dm.Piece) bool {
		if !p.Has(dm.Moved) || !slices.ContainsFunc(c.units, func(unit *dm.Piece) bool { return unit.Type == p.Type }) {
			return false
		}
		s := m.site(p.At)
		return s == from || s != nil && s.front == from.front && to.front != from.front
	})
}

// sortStacks takes characters out of military stacks: they can still be named as leaders (10.4).
func (m *mind) sortStacks() {
	for i := range m.g.Pieces {
		if p := &m.g.Pieces[i]; p.Side == m.side && p.Has(dm.Enlisted) && !m.g.Place(p.At).InSpace() {
			m.propose(engine.Action{Type: gm.Detach, Target: p.ID}, 1, whyDetach)
		}
	}
	m.propose(engine.Action{Type: gm.End}, 0, whyRoutine)
}
