package bot

import (
	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/gm"
)

// describeIdea lists what sets an idea apart, given how far it trails the best by rule of thumb.
func (m *mind) describeIdea(list *facts, i *idea, trails float64) {
	g, a := m.g, &i.action
	pieces := a.Units
	if a.Type == gm.Assign {
		pieces = a.Group
	}
	var strength, people, ships int
	for _, id := range pieces {
		p := g.Piece(id)
		strength, people, ships = strength+when0(p.IsUnit(), g.Type(p).EnvironStrength), people+count(p.Kind.Person()), ships+count(p.Kind == cards.Ship)
	}
	// A deed is a kind of action: a march is one, a flight another, and so is each mission.
	deed := token(m.question.Kind) + 7*token(a.Type) + 11*token(a.Mission) + 13*token(a.With) + 17*token(a.Choice) + 19*token(a.BreakOff) +
		23*a.Number + 29*int(a.UnitType) + 31*count(a.Firefight) + 37*count(people > 0) + 41*ships
	list.add(ofIdea, fact{deed}, fact{deed, coarse(int(8*trails + 0.99))}, fact{deed, m.left}, fact{deed, coarse(strength), min(people, 5), len(a.Active)},
		fact{deed, count(i.worth > 0), coarse(int(4 * max(i.worth, -i.worth)))})
	var from *site
	if len(pieces) > 0 {
		from = m.site(g.Piece(pieces[0]).At)
	}
	to := m.site(max(a.To, a.At))
	if to == nil && a.Type != gm.Assign {
		to = m.site(m.question.Place)
	}
	local := count(from != nil && to != nil && from.front == to.front)
	if from != nil {
		m.describePlace(list, deed+1+local, from, -strength, -people)
	}
	if to != nil {
		m.describePlace(list, deed+3+local, to, strength, people)
	}
	if from != nil && to != nil {
		list.add(ofRoute, fact{deed, int(from.ID), int(to.ID)}, fact{deed, from.rung(), to.rung(), local})
	}
	if a.Target != 0 {
		list.add(ofNamedPiece, fact{deed, int(g.Piece(a.Target).Type)})
	}
	if a.Type == gm.Assign {
		list.add(ofAssignment, fact{len(g.Missions), min(people, 4), min(len(from.people[m.side]), 5)})
	}
	for _, id := range pieces {
		if p := g.Piece(id); p.Kind == cards.Character {
			list.add(ofMember, fact{deed, int(p.Type)}, fact{token(a.Type), min(m.room(p), 4), count(p.Damage > 0), min(people, 3)})
		}
	}
}

// describePlace lists how things would stand at a site that a deed brings some strength and characters to.
func (m *mind) describePlace(list *facts, deed int, s *site, strength, people int) {
	f, rung := s.front, s.rung()
	ours, theirs := coarse(max(s.forces[m.side].strength+strength, 0)), coarse(s.forces[m.enemy].strength)
	list.add(ofPlace, fact{deed, int(s.ID)}, fact{deed, rung, m.left}, fact{deed, int(f.ID), rung},
		fact{deed, ours, theirs}, fact{deed, rung, coarse(max(f.ground[m.side]+strength, 0)), count(f.ground[m.enemy] > 0)},
		fact{deed, s.crew(m.enemy), ours}, fact{deed, s.crew(m.side), theirs},
		fact{deed, min(f.agents[m.enemy], 3), min(f.agents[m.side]+people, 3), count(f.PDBUp && f.controller == m.enemy) * (1 + int(f.PDBLevel))},
		fact{deed, s.camps, count(s.captives[m.side] > 0), count(s.captives[m.enemy] > 0)})
}
