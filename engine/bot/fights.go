package bot

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

func (m *mind) marked(f dm.Flag) (pieces []*dm.Piece) {
	for i := range m.g.Pieces {
		if p := &m.g.Pieces[i]; p.Has(f) && p.IsPerson() {
			pieces = append(pieces, p)
		}
	}
	return pieces
}

// quarry sums up the enemy characters who can be attacked at a site.
func (m *mind) quarry(s *site) band {
	return m.bandOf(slices.DeleteFunc(slices.Clone(s.people[m.enemy]), func(p *dm.Piece) bool { return p.Has(dm.Enlisted) })...)
}

// search always uses the troops, who risk nothing, and the characters if they could win the fight.
func (m *mind) search() {
	m.survey()
	m.propose(engine.Action{Type: gm.End}, 0, whyNoSearch)
	for i := range m.sites {
		s := &m.sites[i]
		if !s.seen[m.enemy] || s.InSpace() {
			continue
		}
		if s.forces[m.side].units > 0 {
			m.propose(engine.Action{Type: gm.Search, At: s.ID, With: "military"}, winPoints, whySearch)
		}
		if hunters := slices.DeleteFunc(slices.Clone(s.people[m.side]), func(p *dm.Piece) bool { return p.Has(dm.Searched) }); len(hunters) > 0 {
			m.hunt(s, hunters)
			for k := 0; k < len(hunters) && len(hunters) > 1 && m.wide; k++ {
				m.hunt(s, slices.Concat(hunters[:k], hunters[k+1:]))
			}
		}
	}
}

func (m *mind) hunt(s *site, hunters []*dm.Piece) {
	ours := m.bandOf(hunters...)
	gain := m.duel(ours, m.quarry(s), true, false) - when(!s.seen[m.side], m.exposure(s, ours, m.enemy, &s.forces[m.enemy]))
	m.propose(engine.Action{Type: gm.Search, At: s.ID, With: "characters", Units: m.idsOf(hunters)}, gain-trifle, whySearchInPerson)
}

// duel is what attackers expect from a combat against defenders who try to break off.
// Attackers with no lives at stake are a squad.
func (m *mind) duel(ours, theirs band, firefight, capture bool) (gain float64) {
	if theirs.members == 0 {
		return 0
	}
	charts, scale := &m.g.Rules.Charts, float64(1+count(firefight))
	table := &charts.CharacterCombat
	each := theirs.lives / float64(theirs.members)
	taken := 0.8*(each-m.dead[m.enemy]) + m.captive[m.enemy]
	going, dealt, suffered, captives := 1.0, 0.0, 0.0, 0.0
	for range 6 {
		column := table.Clamp(table.Find(ours.combat-theirs.combat+int(dealt-suffered)) - 2*count(capture))
		going *= max(1-float64(charts.BreakOff[column].Active)/6, 0)
		var wounds, hurt, marks float64
		for _, cell := range table.Columns[table.Clamp(column+1)].Cells[1:] {
			wounds, hurt = wounds+scale*float64(cell.DefenderWounds)/6, hurt+scale*float64(cell.AttackerWounds)/6
			marks += when(capture, float64(count(cell.DefenderCapture)+count(cell.AttackerCapture))/6)
		}
		before := toll(theirs, dealt)*(1-captives/float64(theirs.members)) - toll(ours, suffered) + captives*taken
		dealt, suffered = dealt+wounds, suffered+hurt
		captives = min(captives+marks, float64(theirs.members)) * min(max(float64(ours.room)-suffered, 0)/2, 1)
		gain += going * (toll(theirs, dealt)*(1-captives/float64(theirs.members)) - toll(ours, suffered) + captives*taken - before)
		if suffered >= float64(ours.room) {
			break
		}
	}
	return gain
}

// toll is what some wounds cost a band: little until they near its limit.
func toll(b band, wounds float64) float64 {
	share := min(wounds/float64(max(b.room, 1)), 1)
	return b.lives * share * (0.2 + 0.8*share*share)
}

// engage chooses how to attack characters who have been found.
func (m *mind) engage() {
	m.survey()
	s := m.site(m.question.Place)
	m.leaves(mostLeaves, func(a engine.Action) {
		if a.Type != gm.Fight || s == nil {
			m.propose(a, 0, whyNoFight)
			return
		}
		ours, capture := m.bandOf(s.people[m.side]...), a.Choice == "capture"
		if a.With == "squad" {
			row := m.g.Rules.Charts.Squad(s.forces[m.side].strength)
			ours = band{combat: row.Combat, room: row.Endurance}
		}
		gain := m.duel(ours, m.quarry(s), a.Firefight || a.With == "squad", capture) + when(a.With == "squad", trifle)
		m.propose(a, gain, [...]reason{whyKill, whyCapture}[count(capture)])
	})
}

// defend fights with everyone who can stand a wound, and breaks off unless the attackers are the ones in danger.
func (m *mind) defend() {
	m.measureTime()
	all := m.marked(dm.Defending)
	ours, strength := m.bandOf(all...), gm.FoeStrength(m.g)
	everyone := engine.Action{Type: gm.Defend, Active: m.idsOf(all)}
	stand := 0.5
	if m.g.Fight.Foe == cards.FoeCharacters && ours.combat >= strength+2 && ours.room > 2*ours.members {
		stand = 3
	}
	m.propose(everyone, stand, whyStand)
	everyone.BreakOff = "all"
	m.propose(everyone, 1, whyBreakOff)
	if m.wide && len(all) > 1 {
		m.splitDefenders(all)
	}
	if fit := slices.DeleteFunc(all, func(p *dm.Piece) bool { return m.combat(p) == 0 }); len(fit) > 0 && len(fit) < ours.members {
		m.propose(engine.Action{Type: gm.Defend, Active: m.idsOf(fit), BreakOff: "all"}, 2, whyBreakOff)
	}
}

// splitDefenders proposes to keep the weakest out of the fight, first one and then more, or to leave it to any one.
func (m *mind) splitDefenders(all []*dm.Piece) {
	propose := func(active []*dm.Piece, worth float64) {
		for _, breakOff := range [...]string{"all", "inactive"} {
			m.propose(engine.Action{Type: gm.Defend, Active: m.idsOf(active), BreakOff: breakOff}, worth, whyBreakOff)
		}
	}
	all = slices.Clone(all)
	slices.SortStableFunc(all, func(a, b *dm.Piece) int { return m.room(a) - m.room(b) })
	for i := 1; i < len(all); i++ {
		propose(all[i:], 0.8-0.05*float64(i))
		propose(all[i-1:i], 0.4)
	}
}

// shareWounds gives each wound to whoever can best bear it, and if someone must die, lets him take all that he can.
func (m *mind) shareWounds() {
	m.measureTime()
	among := m.marked(dm.Fighting)
	if m.side != m.g.Fight.Defender {
		among = m.marked(dm.Attacking)
	}
	room, spare := make([]int, len(among)), 0
	for i, p := range among {
		room[i] = m.g.Rating(p, cards.Endurance) - int(p.Damage)
		spare += max(room[i]-1, 0)
	}
	var wounds []dm.PieceID
	for len(wounds) < m.question.Amount {
		doomed, best, most := m.question.Amount-len(wounds) > spare, -1, 0.0
		for i, p := range among {
			fitness := float64(room[i]) - m.life(p)/100
			if doomed {
				fitness = -m.life(p)
			}
			if room[i] > 0 && (best < 0 || fitness > most) {
				best, most = i, fitness
			}
		}
		if best < 0 {
			return
		}
		taken := 1
		if doomed {
			taken = min(room[best], m.question.Amount-len(wounds))
		}
		spare -= min(taken, room[best]-1)
		wounds, room[best] = append(wounds, slices.Repeat([]dm.PieceID{among[best].ID}, taken)...), room[best]-taken
	}
	m.propose(engine.Action{Type: gm.Wound, Units: wounds}, 0, whyWounds)
}

// declare shows each possession that would count, and uses those that are worth their wear.
func (m *mind) declare() {
	g := m.g
	for i := range g.Pieces {
		item := &g.Pieces[i]
		if !item.Kind.Item() || item.Side != m.side || !item.Free() || item.Holder == 0 || item.Damage > 0 {
			continue
		}
		if a := (engine.Action{Type: gm.Show, Item: item.ID}); !item.Has(dm.Shown) && m.legal(a) {
			m.propose(a, 1, whyShow)
		}
		for _, c := range g.Type(item).Clauses {
			if a := (engine.Action{Type: gm.Use, Item: item.ID, Number: c.Ability}); c.Hook == cards.OnUse && m.worthUsing(item, c) && m.legal(a) {
				m.propose(a, 1, whyUse)
			}
		}
	}
}

func (m *mind) worthUsing(item *dm.Piece, c *cards.Clause) bool {
	g, t := m.g, m.g.Type(item)
	ops, holder := g.Rules.Blocks[c.Body], g.Piece(item.Holder)
	lasting := len(ops) > 0 && ops[0].Grant != nil
	switch kind := m.question.Kind; {
	case c.Once == 0 && !lasting && (!c.Wear || t.Wear == "never"):
		return false // It could be used for ever.
	case kind == "defend":
		return gm.FoeStrength(g) > m.bandOf(m.marked(dm.Defending)...).combat
	case kind == "declare" || kind == "missions" && holder.Party != 0:
		return lasting
	case kind != "move" || lasting:
		return false
	}
	m.survey()
	s := dm.Scope{Side: m.side, Place: holder.At, Self: item.ID, Clause: c.ID, Group: m.keep(holder.ID)}
	return m.appraise(c.Body, &s) > when(t.Wear == "single_use", m.kit(t))+5*trifle
}
