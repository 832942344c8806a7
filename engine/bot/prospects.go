package bot

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// prospect is a mission that is worth trying at a site, whoever goes.
type prospect struct {
	*cards.Mission
	known  *missionLore
	target dm.PieceID
	// gain is its worth by the letters cashed.
	gain [mostLetters + 1]float64
	// cards and bonus are the draws that the site gives, and need the letters that success takes.
	cards, bonus, need int
	section            int
	// holds is the chance that its letters count, and setback the cost of a loyalty shift.
	holds, setback float64
	// early is set if it waits on another mission that brings the planet to Unrest.
	early bool
}

// mostExplored bounds the prospects that a mind remembers.
const mostExplored = 1 << 15

// fingerprint sums up what a site's prospects depend on. Reading the effects is
// most of a decision's work, and little changes from one decision to the next.
func (m *mind) fingerprint(s *site) uint64 {
	f, sum := s.front, m.mood+s.contents
	for _, fact := range [...]int{
		int(s.ID), int(f.Loyalty)<<8 | int(f.Rule)<<4 | int(f.controller), int(f.PDBLevel)<<10 | int(f.Coups)<<2 | count(f.PDBUp)<<1 | count(f.Destroyed),
		f.ground[cards.Rebel]<<16 | f.ground[cards.Imperial], f.agents[m.enemy]<<8 | f.camps, int(f.stake * 64),
	} {
		sum = scramble(sum) + uint64(fact)
	}
	return scramble(sum)
}

// scout lists a site's prospects for the deciding side.
func (m *mind) scout(s *site) []*prospect {
	if s.scouted {
		return s.prospects
	}
	g, state := m.g, m.fingerprint(s)
	s.scouted, s.prospects = true, s.prospects[:0]
	for i, mission := range g.Scenario.Missions {
		if mission.Level > g.Level() || mission.Side == m.enemy || s.front.Destroyed ||
			mission.Where != "anywhere" && (mission.Where == "orbit") != s.InSpace() ||
			g.Site.Place == s.ID && slices.ContainsFunc(g.Missions, func(o dm.Mission) bool { return g.Rules.Mission(int(o.Type)).Card == mission.Card }) {
			continue
		}
		key := state + uint64(i) + uint64(len(g.Missions)*count(m.missions[i].follows))<<32
		p, known := m.explored[key]
		if !known {
			if p = m.explore(s, mission, &m.missions[i]); len(m.explored) == mostExplored {
				clear(m.explored)
				clear(m.forecasts)
			}
			m.explored[key] = p
		}
		if p != nil {
			s.prospects = append(s.prospects, p)
		}
	}
	m.scoutDangers(s, state)
	return s.prospects
}

// explore returns a mission's prospect, or nil if it is not open or of no use.
func (m *mind) explore(s *site, mission *cards.Mission, known *missionLore) *prospect {
	g, p := m.g, prospect{Mission: mission, known: known, section: sectionOf(s.Place)}
	scope := dm.Scope{Side: m.side, Place: s.ID, Mission: uint16(p.ID), Cause: cards.ByMission}
	p.holds = 1
	// A mission that needs Unrest can wait for another to bring it about (15.2).
	if was := s.front.Loyalty; m.side == cards.Rebel && was == cards.Dissent && p.Effects.Hooks.Has(cards.NoLetter) && g.Holds(cards.NoLetter, &scope) {
		s.front.Loyalty, p.holds, p.early = cards.Unrest, 0.3, true
		defer func() { s.front.Loyalty = was }()
	}
	for i, r := range p.Requirements {
		if !p.known.ofGroup[i] && !g.Test(r.If, &scope) {
			return nil
		}
	}
	if p.Effects.Hooks.Has(cards.NoLetter) && g.Holds(cards.NoLetter, &scope) {
		return nil
	}
	targets := []int{0}
	if p.Target != nil {
		if scope.Group = m.idsOf(s.people[m.side]); s.InSpace() && len(scope.Group) == 0 {
			scope.Group = m.pilots()
		}
		targets, scope.Group = g.List(p.Target, &scope), nil
	}
	m.suppose(s, &p, func(record *dm.Mission) {
		for _, target := range targets {
			scope.Target = dm.PieceID(target)
			if gain, need := m.rewards(p.Mission, record, &scope); p.need == 0 || gain[mostLetters] > p.gain[mostLetters] {
				p.gain, p.need, p.target, p.bonus = gain, need, scope.Target, g.Eval(p.Bonus, &scope)
			}
		}
	})
	if p.need == 0 || p.gain[mostLetters] <= trifle && !m.gifted {
		return nil
	}
	if !p.BonusOnly {
		p.cards = cardsAt(s)
	}
	p.holds *= max(1-drawnShare*float64(p.cards)*(p.known.mishaps[p.section].abort+m.hazards[p.section].abort/2), 0.1)
	p.setback = -favour(m.side) * s.front.shifted(int(favour(m.enemy)))
	return new(p)
}

// suppose assigns a mission for the length of an appraisal, since its effects read its record.
func (m *mind) suppose(s *site, p *prospect, appraise func(record *dm.Mission)) {
	g, assigned := m.g, len(m.g.Missions)
	g.Missions = append(g.Missions, dm.Mission{Type: uint16(p.ID), Letters: uint8(p.need), Opening: int8(s.front.Loyalty.Value(m.side))})
	appraise(&g.Missions[assigned])
	g.Missions = g.Missions[:assigned]
}

// rewards appraises a mission's success with each number of letters.
func (m *mind) rewards(mission *cards.Mission, record *dm.Mission, s *dm.Scope) (gain [mostLetters + 1]float64, need int) {
	need, most, held := max(m.g.Eval(mission.Min, s), 1), mostLetters, record.Letters
	if mission.Max != nil {
		most = m.g.Eval(mission.Max, s)
	}
	for letters := need; letters <= mostLetters; letters++ {
		if gain[letters] = gain[letters-1]; letters <= most {
			record.Letters = uint8(letters)
			gain[letters] = m.appraiseAll(mission.Effects, cards.OnSuccess, s)
		}
	}
	record.Letters = held
	return gain, min(need, mostLetters)
}

// forecast appraises the events that strike a site itself.
func (m *mind) forecast(s *site, state uint64) float64 {
	weather, known := m.forecasts[state]
	if deck := m.g.Scenario.ActionCards; !known {
		for _, i := range m.upheavals[sectionOf(s.Place)] {
			weather += m.appraiseAll(deck[i].For(s.Terrain).Event.Effects, cards.OnEnter, &dm.Scope{Side: m.side, Place: s.ID}) / float64(len(deck))
		}
		m.forecasts[state] = weather
	}
	return weather
}

// scoutDangers lists what the cards may bring to a mission group at a site.
func (m *mind) scoutDangers(s *site, state uint64) {
	if s.foes, s.weather = [4]foe{}, 0; s.InSpace() {
		return
	}
	s.weather = m.forecast(s, state)
	g, hazards, troops := m.g, &m.hazards[sectionOf(s.Place)], &s.forces[m.enemy]
	met := func(perCard float64) float64 { n := perCard * float64(s.Size); return n / (1 + n) }
	if s.Creature != nil {
		s.foes[0] = creatureFoe(s.Creature, when(s.Creature.Rating != "none", met(hazards.creature)))
	} else if s.front.controller == m.enemy {
		// Sentries stand in for a creature (13.46), and are about as bad as the weakest squad.
		s.foes[0] = foe{chance: met(hazards.creature), combat: g.Rules.Charts.Squad(1).Combat + 1}
	}
	if locals := g.Rules.Charts.Locals(s.Place); m.side == cards.Imperial || !s.front.Rule.Revolt() {
		s.foes[1] = foe{chance: met(hazards.locals), combat: locals.Combat, firefight: !locals.HandToHand}
	}
	s.foes[2], s.foes[3] = m.hunters(s, m.enemy, s.Size+1, troops)
	s.foes[2].chance = s.foes[2].chance*met(hazards.search) + when(troops.strength > 0 && s.front.controller == m.enemy, met(hazards.squad))
	s.foes[3].chance *= met(hazards.search)
}

// hunters returns a side's squad and characters at a site, each with its chance of finding those who hide.
func (m *mind) hunters(s *site, side cards.Side, hiding int, troops *force) (squad, agents foe) {
	charts, wits := &m.g.Rules.Charts, 0
	if troops.strength > 0 {
		squad = foe{chance: float64(charts.Search(troops.strength, hiding)) / 6, combat: charts.Squad(troops.strength).Combat + 2*count(troops.elites > 0), firefight: true}
	}
	for _, p := range s.people[side] {
		wits += m.g.Type(p).Intelligence
		agents.combat += m.combat(p)
	}
	if wits > 0 {
		agents.chance, agents.firefight = float64(charts.Search(wits, hiding))/6, true
	}
	return squad, agents
}

func (m *mind) combat(p *dm.Piece) int { return max(m.g.Type(p).Combat-int(p.Damage), 0) }

// room is the wounds that kill a character.
func (m *mind) room(p *dm.Piece) int { return m.g.Type(p).Endurance - int(p.Damage) }

// band sums up some characters as defenders.
type band struct {
	members, combat, room, wits int
	lives                       float64
}

func (m *mind) bandOf(people ...*dm.Piece) (b band) {
	for _, p := range people {
		if p.Kind.Person() {
			b = band{b.members + 1, b.combat + m.combat(p), b.room + m.room(p), max(b.wits, m.g.Type(p).Intelligence), b.lives + m.life(p)}
		}
	}
	return b
}

// danger is what some characters expect to lose to some foes. They share out
// wounds, so the first dies when all are nearly dead.
func (m *mind) danger(b band, foes ...foe) (loss float64) {
	if b.members == 0 {
		return 0
	}
	var death, wounds float64
	for i := range foes {
		if f := &foes[i]; f.chance > 0 {
			p := m.perils.of(f, b.combat, b.room-b.members+1)
			death, wounds = death+f.chance*float64(p.death), wounds+f.chance*float64(p.wounds)
		}
	}
	return m.caution()*death*b.lives/(0.7+0.3*float64(b.members)) + 0.032*wounds*min(m.workPoints-0.2, 4)
}

// caution scales the dangers of a mission. The Empire can win without its characters, so it risks them more freely.
func (m *mind) caution() float64 { return 1 - when(m.side == cards.Imperial, 0.45) }

// exposure is what detected characters expect to lose to a search at a site.
func (m *mind) exposure(s *site, b band, seekers cards.Side, troops *force) float64 {
	if b.members == 0 || s.InSpace() || troops.strength == 0 && len(s.people[seekers]) == 0 {
		return 0
	}
	squad, agents := m.hunters(s, seekers, b.wits+s.Size-b.members, troops)
	return 1.3 * m.danger(b, squad, agents)
}

// promise is what a group expects from a mission, common dangers aside.
func (m *mind) promise(s *site, p *prospect, group ...*dm.Piece) float64 {
	best, extra, lives := 0, (len(group)-1)*p.known.perMember, 0.0
	for _, member := range group {
		if member.Kind == cards.Camp {
			best, extra = -mostDraws, 0
			continue
		}
		t, talent := m.g.Type(member), p.known.talents[member.Type]
		best, extra, lives = max(best, int(talent.best)), extra+int(talent.extra), lives+m.liberty(member)
		if planet := int(s.front.ID); m.g.Level() > cards.StarSystem {
			extra += p.HomeBonus*count(slices.Contains(t.Homes, planet)) + p.RoyalBonus*count(t.RoyalOn == planet)
		}
	}
	// An event sometimes cancels the bonus draws.
	draws := p.cards + (max(p.bonus+best+extra, 0)*7+4)/8
	tail, gain := &p.known.tail[p.section][min(draws, mostDraws)], 0.0
	for letters := p.need; letters <= mostLetters; letters++ {
		gain += tail[letters] * (p.gain[letters] - p.gain[letters-1])
	}
	gain += tail[p.need] * m.flair(s, p, group)
	mishap, failure := &p.known.mishaps[p.section], &p.known.failure
	// With nobody there to hold them, captives go free (12.87).
	lives *= 0.3 + when(s.forces[m.enemy].units+len(s.people[m.enemy]) > 0, 0.7)
	return gain*p.holds - when(lives > 0, drawnShare*float64(p.cards)*(m.caution()*mishap.setback*p.setback+mishap.loss*lives)) -
		1.6*(1-tail[p.need])*(failure.setback*p.setback+failure.loss*lives)
}

// flair is what a group's own abilities add to a mission's success.
func (m *mind) flair(s *site, p *prospect, group []*dm.Piece) (gain float64) {
	for _, member := range group {
		if t := m.g.Type(member); t.Hooks.Has(cards.OnSuccess) {
			m.suppose(s, p, func(*dm.Mission) {
				gain += m.appraiseAll(t.Bearer, cards.OnSuccess,
					&dm.Scope{Side: m.side, Place: s.ID, Mission: uint16(p.ID), Target: p.target, Self: member.ID, Group: m.idsOf(group), Cause: cards.ByMission})
			})
		}
	}
	return gain
}

func (m *mind) guards(s *site, p *dm.Piece) bool {
	return s.captives[m.enemy] > 0 && m.g.Guarding(p.ID)
}

// qualifies reports whether a piece can lead a group on a mission.
func (m *mind) qualifies(s *site, p *prospect, leader *dm.Piece) bool {
	if leader.Kind == cards.Sovereign || leader.Kind == cards.Camp && !p.Camp || m.guards(s, leader) && !p.Effects.Hooks.Has(cards.AnyDuty) {
		return false
	}
	for i, r := range p.Requirements {
		if p.known.ofGroup[i] && !m.g.Test(r.If, &dm.Scope{Side: m.side, Place: s.ID, Mission: uint16(p.ID), Target: p.target, Group: m.keep(leader.ID)}) {
			return false
		}
	}
	return true
}
