package bot

import (
	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/gm"
)

// describePosition lists what the deciding side knows of the position.
func (m *mind) describePosition(list *facts) {
	g := m.g
	m.survey()
	phasing, score, kind := int(g.Side), g.Score(), token(m.question.Kind)
	rebels, imperials := min(m.agents[cards.Rebel], 7), min(m.agents[cards.Imperial], 4)
	list.add(ofGame, fact{m.left, phasing}, fact{kind, phasing, int(g.Stage)}, fact{score}, fact{score / 3, m.left},
		fact{rebels, m.left}, fact{imperials, m.left}, fact{rebels, imperials}, fact{int(m.standing() / 3), m.left})
	for _, c := range g.Counters {
		if c.Value != 0 {
			list.add(ofCounter, fact{token(g.Rules.Counters[c.Name]), int(c.Value)})
		}
	}
	for i := range m.fronts {
		m.describePlanet(list, &m.fronts[i])
	}
	for i := range m.sites {
		if s := &m.sites[i]; !s.InSpace() {
			m.describeEnviron(list, s)
		}
	}
	for i := range g.Pieces {
		switch p := &g.Pieces[i]; {
		case p.Kind == cards.Character && p.Free():
			done := count(p.Side == g.Side) * (count(p.Has(dm.Moved)) + 2*count(p.Has(dm.Tasked)))
			list.add(ofCharacter, fact{int(p.Type), int(p.Damage)}, fact{int(p.Type), m.site(p.At).rung()},
				fact{int(p.Side), min(m.room(p), 4), count(p.Damage > 0), count(p.Has(dm.Detected))}, fact{int(p.Side), done})
		case (p.Kind == cards.Ship || p.Kind.Item()) && p.Free() && g.Sees(m.side, p):
			list.add(ofGear, fact{int(p.Type)})
		}
	}
	for _, mission := range g.Missions {
		if which := int(mission.Type); mission.Progress == dm.Drawing {
			s := m.site(g.Site.Place)
			list.add(ofMission, fact{which, phasing, int(mission.Letters), s.rung()}, fact{which, int(s.ID), int(g.Site.Draws)})
		}
	}
	if g.Fight.Foe != 0 {
		list.add(ofFight, fact{int(g.Fight.Foe), int(g.Fight.Defender), count(g.Fight.Firefight), count(g.Fight.Capture)})
	}
	if m.question.Kind == "defend" {
		ours := m.bandOf(m.marked(dm.Defending)...)
		list.add(ofDefence, fact{min(max(gm.FoeStrength(g)-ours.combat, -6), 6), count(g.Fight.Firefight)}, fact{min(ours.members, 4), coarse(max(ours.room, 0))})
	}
}

func (m *mind) describePlanet(list *facts, f *front) {
	id, rung, phasing := int(f.ID), f.rung(), int(m.g.Side)
	rebel, imperial, base := coarse(f.ground[cards.Rebel]), coarse(f.ground[cards.Imperial]), 2*int(f.PDBLevel)+count(f.PDBUp)
	rebels, imperials := min(f.agents[cards.Rebel], 4), min(f.agents[cards.Imperial], 2)
	list.add(ofPlanet, fact{id, rung, int(f.Rule), int(f.Coups)}, fact{id, rung, m.left}, fact{id, base, int(f.controller)},
		fact{id, rung, imperial}, fact{id, rung, rebel}, fact{rung, rebel, imperial},
		fact{id, rung, rebels, imperials}, fact{rung, min(rebels, 2), m.left, phasing},
		fact{max(rung, int(cards.Unrest)), count(imperial > 0) + 2*count(rebel > 0) + 4*count(f.PDBUp), m.left, phasing},
		fact{id, rebels, min(f.ships[cards.Rebel], 1)}, fact{id, imperials, min(f.ships[cards.Imperial], 1)})
}

func (m *mind) describeEnviron(list *facts, s *site) {
	id, phasing := int(s.ID), int(m.g.Side)
	rebel, imperial := coarse(s.forces[cards.Rebel].strength), coarse(s.forces[cards.Imperial].strength)
	list.add(ofEnviron, fact{id, imperial, s.camps}, fact{id, rebel})
	if s.camps > 0 {
		list.add(ofCamp, fact{id, s.rung(), m.left}, fact{s.Size, imperial, phasing})
	}
	for side := cards.Rebel; side <= cards.Imperial; side++ {
		if len(s.people[side]) > 0 {
			m.describeCrew(list, s, side)
		}
		if s.captives[side] > 0 {
			list.add(ofCaptives, fact{int(side), int(s.captives[side] / 4), coarse(s.forces[side.Enemy()].strength)}, fact{int(side), min(s.front.agents[side], 2), m.left})
		}
	}
	if rebel > 0 && imperial > 0 {
		led := min(m.leadership(s.people[cards.Rebel]), 4) - min(m.leadership(s.people[cards.Imperial]), 4)
		list.add(ofBattle, fact{rebel, imperial, phasing}, fact{rebel - imperial, led, s.rung()})
	}
}

func (m *mind) describeCrew(list *facts, s *site, side cards.Side) {
	var diplomacy, leadership int
	for _, p := range s.people[side] {
		diplomacy, leadership = max(diplomacy, m.g.Type(p).Diplomacy), max(leadership, m.g.Type(p).Leadership)
	}
	id, enemy, crew, turn := int(s.ID), side.Enemy(), int(side)+4*s.crew(side), int(m.g.Side)+4*count(m.g.Stage > cards.Search)
	ours, theirs := m.bandOf(s.people[side]...), m.bandOf(s.people[enemy]...)
	list.add(ofCrew, fact{id, crew}, fact{crew, coarse(s.forces[enemy].strength), turn}, fact{crew, s.crew(enemy), turn},
		fact{int(side), s.rung(), diplomacy, m.left}, fact{id, int(side), s.rung(), min(leadership, 3)},
		fact{int(side), coarse(ours.combat), coarse(theirs.combat), turn}, fact{id, int(side), coarse(ours.room - ours.members), ours.wits})
}

// rung is that of the site's planet, or -1 off the map.
func (s *site) rung() int {
	if s == nil {
		return -1
	}
	return s.front.rung()
}

// crew tells how many characters a side has at a site, and whether they can be searched for.
func (s *site) crew(side cards.Side) int { return 2*min(len(s.people[side]), 4) + count(s.seen[side]) }
