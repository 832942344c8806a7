package bot

import (
	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

// clash is a military combat that might be fought; forces and leaders are indexed by side.
type clash struct {
	*site
	attacker   cards.Side
	forces     [3]force
	leaders    [3]int
	shift      int
	determined bool
}

func (m *mind) leadership(people []*dm.Piece) (best int) {
	for _, p := range people {
		if t := m.g.Type(p); p.At != 0 && m.g.Place(p.At).InSpace() && p.Has(dm.Enlisted) {
			best = max(best, t.SpaceLeadership)
		} else if p.Party == 0 {
			best = max(best, t.Leadership)
		}
	}
	return best
}

func (m *mind) clashAt(s *site, attacker cards.Side) clash {
	c := clash{site: s, attacker: attacker, forces: s.forces}
	if !s.InSpace() {
		c.leaders = [3]int{cards.Rebel: m.leadership(s.people[cards.Rebel]), cards.Imperial: m.leadership(s.people[cards.Imperial])}
	} else if f := s.front; f.PDBUp && f.controller == attacker.Enemy() {
		c.shift = -m.g.Rules.Charts.PDB[f.PDBLevel].AidShift
	}
	return c
}

// outcome is what the attacker expects to gain from a combat (10.2).
func (m *mind) outcome(c *clash) (gain float64) {
	charts, defender := &m.g.Rules.Charts, c.attacker.Enemy()
	attack, defence := &c.forces[c.attacker], &c.forces[defender]
	if attack.strength <= 0 || defence.strength <= 0 {
		return 0
	}
	ground := count(c.forces[cards.Rebel].natives > 0) + count(c.Terrain.Special() && c.leaders[cards.Imperial]+c.forces[cards.Imperial].elites == 0)
	shift, scale := c.shift+c.leaders[c.attacker]-c.leaders[defender]+ground*int(favour(c.attacker)), 1
	if c.determined {
		shift, scale = shift-2, 2
	}
	dealt, taken := 0, 0
	cells := charts.MilitaryCombat.Columns[charts.MilitaryCombat.Clamp(charts.Odds(attack.strength, defence.strength)+shift)].Cells[1:]
	// Units that are only being thought of are not yet part of the front.
	ours, theirs := attack.strength-c.site.forces[c.attacker].strength, defence.strength-c.site.forces[defender].strength
	for i := range cells {
		kills, losses := defence.loses(scale*cells[i].DefenderLoss), attack.loses(scale*cells[i].AttackerLoss)
		if dealt, taken = dealt+kills, taken+losses; !c.InSpace() {
			gain += c.front.withTroops(c.attacker, ours-losses, theirs-kills) / 6
		}
	}
	if !c.InSpace() {
		gain -= c.front.withTroops(c.attacker, ours, theirs)
	}
	return gain + m.unitPoints*(float64(dealt)-float64(taken))/6
}

// prospectOfBattle is what a side expects from having a force beside the enemy's, when either may attack.
func (m *mind) prospectOfBattle(s *site, side cards.Side, ours *force, leader int) float64 {
	c := m.clashAt(s, side)
	c.forces[side], c.leaders[side] = *ours, leader
	attacking := m.outcome(&c)
	c.attacker = side.Enemy()
	return max(attacking, 0) - max(m.outcome(&c), 0)
}

// attack declares the combats that are worth their losses.
func (m *mind) attack() {
	m.survey()
	m.leaves(mostLeaves, func(a engine.Action) {
		s := m.site(a.At)
		switch {
		case a.Type != gm.Attack || s == nil:
			m.propose(a, 0, whyNoAttack)
		case a.Choice != "":
			m.propose(a, m.batter(s), whyBatter)
		default:
			c := m.clashAt(s, m.side)
			c.shift += count(m.g.Stage >= cards.MissionAssignment && c.leaders[m.side] == 0) // 10.7
			m.propose(a, m.outcome(&c)-trifle/10, whyAttack)
		}
	})
}

// batter is the gain from attacking a defence base (22.22).
func (m *mind) batter(orbit *site) (gain float64) {
	charts, f, ours := &m.g.Rules.Charts, orbit.front, &orbit.forces[m.side]
	if f.controller != m.enemy || !f.PDBUp {
		return -1
	}
	prize := m.defences(int(f.PDBLevel), true) + 2*m.unitPoints*float64(f.PDBLevel)
	for _, cell := range charts.MilitaryCombat.Columns[charts.Odds(ours.strength, charts.PDB[f.PDBLevel].Defence+orbit.forces[m.enemy].strength)].Cells[1:] {
		gain += (when(cell.DefenderLoss >= 2, prize) - m.unitPoints*float64(ours.loses(cell.AttackerLoss))) / 6
	}
	return gain
}

func (m *mind) assault() {
	m.survey()
	m.propose(engine.Action{Type: gm.Pass}, 0, whyNoAssault)
	if s := m.site(m.question.Place); s != nil {
		c := m.clashAt(s, m.side)
		usual := m.outcome(&c)
		c.determined = true
		m.propose(engine.Action{Type: gm.Assault}, m.outcome(&c)-usual-trifle/10, whyAssault)
	}
}

// nameLeader weighs a leader's shift against the mission that he would miss, and the risk of being overrun.
func (m *mind) nameLeader() {
	m.survey()
	m.propose(engine.Action{Type: gm.Pass}, 0, whyNoLeader)
	s := m.site(m.question.Place)
	for _, p := range s.people[m.side] {
		c := m.clashAt(s, gm.Attacker(m.g))
		c.leaders[m.side] = 0
		unled := m.outcome(&c)
		c.leaders[m.side] = m.g.Type(p).Leadership
		gain := favour(m.side) * favour(c.attacker) * (m.outcome(&c) - unled)
		if m.g.Side == m.side && !p.Has(dm.Tasked) {
			gain -= m.leaving(s, []*dm.Piece{p})
		}
		if ours, theirs := s.forces[m.side].strength, s.forces[m.enemy].strength; ours <= 3 {
			gain -= m.danger(m.bandOf(p), foe{chance: 0.3 * float64(theirs) / float64(max(ours+theirs, 1)), combat: m.g.Rules.Charts.Squad(theirs).Combat, firefight: true})
		}
		m.propose(engine.Action{Type: gm.Lead, Target: p.ID}, gain, whyLeader)
	}
}

// intercept stops a passing stack with the whole fleet, if the fight is fair or the landing would hurt.
func (m *mind) intercept() {
	m.survey()
	orbit := m.site(m.question.Place)
	c, ground := clash{site: orbit, attacker: m.side}, 0
	c.forces[m.side] = orbit.forces[m.side]
	for _, id := range m.g.Marked(dm.Moving) {
		if p := m.g.Piece(id); p.IsUnit() {
			c.forces[m.enemy].add(m.g.Type(p), orbit.Place)
			ground += m.g.Type(p).EnvironStrength
		}
	}
	m.propose(engine.Action{Type: gm.Pass}, 0, whyLetPass)
	m.propose(engine.Action{Type: gm.Intercept, Units: m.g.Select(func(p *dm.Piece) bool {
		return p.At == orbit.ID && p.Side == m.side && p.IsUnit() && p.Holder == 0
	})}, m.outcome(&c)+orbit.front.withTroops(m.enemy, ground, 0)/3, whyIntercept)
}

// fireBase fires unless the stack cannot be hurt, or its reply would cost more (9.2).
func (m *mind) fireBase() {
	m.survey()
	m.propose(engine.Action{Type: gm.Pass}, 0, whyHoldFire)
	gain := 1.0
	if g := m.g; g.Level() == cards.StarSystem {
		var stack force
		planet := g.Place(m.question.Place).Planet
		for _, id := range g.Marked(dm.Moving) {
			if p := g.Piece(id); p.IsUnit() {
				stack.add(g.Type(p), planet.Environs[0])
			}
		}
		f, charts := m.site(planet.Orbit.ID).front, &g.Rules.Charts
		gain = 0
		for _, cell := range charts.MilitaryCombat.Columns[charts.Odds(charts.PDB[f.PDBLevel].FireOdds, 1)].Cells[1:] {
			gain += 2*m.unitPoints*float64(stack.loses(cell.DefenderLoss)) - when(cell.AttackerLoss >= 2, m.defences(int(f.PDBLevel), true))
		}
	}
	m.propose(engine.Action{Type: gm.Fire}, gain, whyFire)
}

// takeLosses gives up the cheapest units.
func (m *mind) takeLosses() {
	m.measureTime()
	m.leaves(mostLeaves, func(a engine.Action) {
		cost := 0.0
		for _, id := range a.Units {
			cost += m.kit(m.g.Type(m.g.Piece(id)))
		}
		m.propose(a, -cost, whyCheapest)
	})
}
