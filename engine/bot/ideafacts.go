package bot

import (
	"cmp"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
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
	if a.Type == gm.Defend {
		m.describeDefence(list, deed, a.Active)
	}
	if people > 0 {
		m.describeBand(list, deed, a.Type, pieces, from, cmp.Or(to, from))
	}
}

// describeDefence lists how some active defenders measure up to their attacker.
func (m *mind) describeDefence(list *facts, deed int, active []dm.PieceID) {
	g, combat, spare := m.g, 0, 0
	m.describeBand(list, deed, gm.Defend, active, nil, nil)
	for _, id := range active {
		combat, spare = combat+m.combat(g.Piece(id)), spare+m.room(g.Piece(id))-1
	}
	gap, firefight := min(max(gm.FoeStrength(g)-combat, -6), 6), count(g.Fight.Firefight)
	list.add(ofDefenders, fact{deed, gap, firefight}, fact{deed, coarse(max(spare, 0)), firefight}, fact{deed, len(active), min(len(g.Marked(dm.Defending)), 5)})
}

// describeBand lists how fit the characters among some pieces are for a deed at a site, and for getting there.
func (m *mind) describeBand(list *facts, deed int, verb gm.Verb, pieces []dm.PieceID, from, to *site) {
	var buffer [mostWorkers]*dm.Piece
	members, seen, diplomacy := buffer[:0], 0, 0
	for _, id := range pieces {
		if p := m.g.Piece(id); p.Kind.Person() {
			members, seen, diplomacy = append(members, p), max(seen, count(p.Has(dm.Detected))), max(diplomacy, m.g.Type(p).Diplomacy)
		}
	}
	for _, p := range members {
		if p.Kind == cards.Character {
			list.add(ofMember, fact{deed, int(p.Type)}, fact{token(verb), min(m.room(p), 4), count(p.Damage > 0), min(len(members), 3)})
		}
	}
	if to == nil {
		return
	}
	b := m.bandOf(members...)
	list.add(ofBand, fact{token(verb), int(to.ID), coarse(b.combat)}, fact{token(verb), int(to.ID), coarse(max(b.room-b.members, 0))},
		fact{token(verb), seen, coarse(to.forces[m.enemy].strength), coarse(max(b.wits-b.members+2, 0))}, fact{deed, to.rung(), diplomacy})
	if ship := m.g.Piece(pieces[len(pieces)-1]); ship.Kind == cards.Ship && from != nil {
		t := m.flight(m.g.Evasion(ship), m.g.Rating(members[0], cards.Navigation), from.Place, to.Planet, float64(seen))
		list.add(ofFlight, fact{coarse(int(24 * t.damaged)), coarse(int(24 * t.lost))}, fact{int(4 * t.seen), coarse(to.forces[m.enemy].strength)},
			fact{min(from.front.agents[m.side]-len(members), 3), count(from.front == to.front), from.rung()})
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
