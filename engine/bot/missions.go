package bot

import (
	"math/bits"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

// A plan weighs no more workers or prospects than these.
const mostWorkers, mostProspects = 12, 12

// task is a group's mission in a plan; members has a bit for each worker.
type task struct {
	*prospect
	members uint16
	worth   float64
}

type plan struct {
	tasks [mostWorkers]task
	size  int
	worth float64
}

func chosen(workers []*dm.Piece, members uint16, into []*dm.Piece) []*dm.Piece {
	for ; members != 0; members &= members - 1 {
		into = append(into, workers[bits.TrailingZeros16(members)])
	}
	return into
}

// planMissions shares a site's prospects among some workers. The best pairs of
// worker and mission go first, and those left over help where they add most.
func (m *mind) planMissions(s *site, workers []*dm.Piece) (p plan) {
	if len(workers) == 0 {
		return p
	}
	prospects := m.scout(s)
	workers, prospects = workers[:min(len(workers), mostWorkers)], prospects[:min(len(prospects), mostProspects)]
	var alone [mostWorkers][mostProspects]float64
	var risk [mostWorkers]float64
	for w, worker := range workers {
		risk[w] = m.danger(m.bandOf(worker), s.foes[:]...)
		for i := range prospects {
			if alone[w][i] = m.promise(s, prospects[i], worker) - m.rest(worker); alone[w][i] > 0 && !m.qualifies(s, prospects[i], worker) {
				alone[w][i] = 0
			}
		}
	}
	var busy, taken uint16
	groups := m.groupsAt(s)
	for {
		best, worker, which := task{worth: trifle}, 0, 0
		for w := range workers {
			for i := 0; i < len(prospects) && busy>>w&1 == 0; i++ {
				// An event strikes one group, so each further group adds less danger.
				worth := alone[w][i] - when(prospects[i].cards > 0, risk[w]/float64(1+groups+p.size))
				if worth > best.worth && taken>>i&1 == 0 && (!prospects[i].early || groups+p.size > 0) {
					best, worker, which = task{prospects[i], 1 << w, worth}, w, i
				}
			}
		}
		if best.prospect == nil {
			break
		}
		p.tasks[p.size], busy, taken = best, busy|1<<worker, taken|1<<which
		p.size++
	}
	swapLeaders(&p, prospects, &alone)
	// The last missions may be worth less than their members are as helpers and bodyguards.
	best := m.withHelpers(s, p, workers)
	for p.size--; p.size > 0; p.size-- {
		smaller := m.withHelpers(s, p, workers)
		if smaller.worth <= best.worth {
			break
		}
		best = smaller
	}
	// The first group also brings on the events that strike the planet.
	if best.worth += when(best.size > 0 && groups == 0, s.weather*drawnShare*float64(cardsAt(s))); best.worth <= 0 {
		return plan{}
	}
	return best
}

// swapLeaders lets two workers trade missions where that suits their talents.
func swapLeaders(p *plan, prospects []*prospect, alone *[mostWorkers][mostProspects]float64) {
	for i := range p.size {
		for j := range i {
			a, b := &p.tasks[i], &p.tasks[j]
			first, second := &alone[bits.TrailingZeros16(a.members)], &alone[bits.TrailingZeros16(b.members)]
			x, y := slices.Index(prospects, a.prospect), slices.Index(prospects, b.prospect)
			if min(first[y], second[x]) > 0 && first[y]+second[x] > first[x]+second[y] {
				a.members, b.members = b.members, a.members
			}
		}
	}
}

// withHelpers adds the idle workers to a plan's groups, and values the whole.
func (m *mind) withHelpers(s *site, p plan, workers []*dm.Piece) plan {
	var buffer [mostWorkers]*dm.Piece
	var busy uint16
	groups := p.size + m.groupsAt(s)
	for i := range p.size {
		t := &p.tasks[i]
		busy |= t.members
		t.worth = m.groupWorth(s, t.prospect, groups, chosen(workers, t.members, buffer[:0]))
		p.worth += t.worth
	}
	for w, worker := range workers {
		if busy>>w&1 != 0 || !worker.Kind.Person() || m.guards(s, worker) {
			continue
		}
		var best *task
		most := 0.0
		for i := range p.size {
			t := &p.tasks[i]
			if group := chosen(workers, t.members|1<<w, buffer[:0]); !t.BonusOnly && workers[bits.TrailingZeros16(t.members)].Kind != cards.Camp {
				if gain := m.groupWorth(s, t.prospect, groups, group) - t.worth; gain > most {
					best, most = t, gain
				}
			}
		}
		if best != nil {
			best.members |= 1 << w
			best.worth += most
			p.worth += most
		}
	}
	return p
}

// groupWorth is what one of several groups expects from its mission. An event strikes only one of them.
func (m *mind) groupWorth(s *site, p *prospect, groups int, group []*dm.Piece) float64 {
	worth := m.promise(s, p, group...) - when(p.cards > 0, m.danger(m.bandOf(group...), s.foes[:]...)/float64(groups))
	for _, member := range group {
		worth -= m.rest(member)
	}
	return worth
}

// drawnShare is about how many of a site's cards are drawn before a mission is over.
const drawnShare = 0.7

func cardsAt(s *site) int {
	if s.InSpace() {
		return 0
	}
	return s.Size
}

func (m *mind) groupsAt(s *site) int {
	if m.g.Site.Place != s.ID {
		return 0
	}
	return len(m.g.Missions)
}

// rest is what a character gains by taking no mission, and healing (13.71).
func (m *mind) rest(p *dm.Piece) float64 {
	if p.Damage == 0 || p.Has(dm.Busy) || m.left == 0 {
		return 0
	}
	return 0.2 * m.work(m.g.Type(p)) * float64(p.Damage) / float64(max(m.g.Type(p).Endurance, 1))
}

// assignMissions proposes the next group to send, or to draw or to end the phase.
func (m *mind) assignMissions() {
	g := m.g
	m.survey()
	if g.Site.Place == 0 && m.tendShips() {
		return
	}
	lead := 0.0
	for i := range m.sites {
		s := &m.sites[i]
		if len(s.people[m.side])+s.camps == 0 || g.Site.Place != 0 && g.Site.Place != s.ID {
			continue
		}
		// The sites are taken in turn, but a search may prefer another order.
		before := len(m.ideas)
		switch worth := m.assignAt(s); {
		case lead > 0:
			for k := before; k < len(m.ideas); k++ {
				m.ideas[k].worth += lead - worth - 3*trifle
			}
		case worth > 0:
			lead = worth
		}
		if lead > 0 && !m.wide {
			break
		}
	}
	m.propose(engine.Action{Type: gm.Draw}, 0, whyDraw)
	m.propose(engine.Action{Type: gm.End}, 0, whyNoMission)
}

// assignAt proposes the first group of a site's plan, and returns the plan's worth if there is one.
func (m *mind) assignAt(s *site) float64 {
	var buffer, members [mostWorkers]*dm.Piece
	workers := buffer[:0]
	for i := range m.g.Pieces {
		p := &m.g.Pieces[i]
		if p.At == s.ID && p.Side == m.side && p.Free() && (p.Kind.Person() || p.Kind == cards.Camp) && !p.Has(dm.Tasked) &&
			(s.InSpace() || !p.Has(dm.Enlisted)) && len(workers) < mostWorkers {
			workers = append(workers, p)
		}
	}
	p, planned := m.planMissions(s, workers), false
	for i := 0; i < p.size && (!planned || m.wide); i++ {
		if a := m.assignment(p.tasks[i].prospect, chosen(workers, p.tasks[i].members, members[:0])); m.legal(a) {
			m.propose(a, p.worth-when(planned, trifle), whyMission)
			planned = true
		}
	}
	if m.wide && len(workers) > 0 {
		m.assignOtherwise(s, &p, workers)
	}
	return when(planned, p.worth)
}

func (m *mind) assignment(p *prospect, group []*dm.Piece) engine.Action {
	return engine.Action{Type: gm.Assign, Mission: p.Key, Target: p.target, Group: m.idsOf(group)}
}

// assignOtherwise proposes the runners-up to a plan: each mission for each worker alone, for pairs, for all, and for the plan's groups.
func (m *mind) assignOtherwise(s *site, p *plan, workers []*dm.Piece) {
	var buffer [mostWorkers]*dm.Piece
	const mostPaired = 4
	var shares [mostWorkers]float64
	groups := append(make([]uint16, 0, 2*mostWorkers), 1<<len(workers)-1)
	for w := range workers {
		for _, t := range p.tasks[:p.size] {
			shares[w] += when(t.members>>w&1 != 0, t.worth/float64(bits.OnesCount16(t.members)))
			groups = append(groups, t.members)
		}
		groups = append(groups, 1<<w)
		for other := 0; other < w && len(workers) <= mostPaired; other++ {
			groups = append(groups, 1<<w|1<<other)
		}
	}
	slices.Sort(groups)
	for _, members := range slices.Compact(groups) {
		group, forgone := chosen(workers, members, buffer[:0]), 0.0
		for w := range workers {
			forgone += when(members>>w&1 != 0, shares[w])
		}
		for _, prospect := range s.prospects {
			gain := m.groupWorth(s, prospect, max(p.size, 1)+m.groupsAt(s), group) - forgone
			m.propose(m.assignment(prospect, group), p.worth+min(gain, 0)-2*trifle, whyMission)
		}
	}
}

// tendShips repairs what is broken, and gives each ship a better pilot if one is at hand.
func (m *mind) tendShips() bool {
	g := m.g
	for i := range g.Pieces {
		gear := &g.Pieces[i]
		if gear.Side != m.side || !gear.Free() || gear.Kind != cards.Ship && (!gear.Kind.Item() || gear.Damage == 0) || m.site(g.Where(gear)) == nil {
			continue
		}
		present := 0
		if gear.Kind == cards.Ship && gear.Holder != 0 {
			present = g.Type(g.Piece(gear.Holder)).Navigation
		}
		for _, p := range m.site(g.Where(gear)).people[m.side] {
			t := g.Type(p)
			if a := (engine.Action{Type: gm.Repair, Item: gear.ID, Target: p.ID}); gear.Damage > 0 && m.legal(a) {
				m.propose(a, float64(10+t.Navigation+t.Intelligence), whyRepair)
			}
			if a := (engine.Action{Type: gm.Give, Item: gear.ID, Target: p.ID}); gear.Kind == cards.Ship && t.Navigation > present && m.legal(a) {
				m.propose(a, float64(t.Navigation), whyPilot)
			}
		}
	}
	return len(m.ideas) > 0
}

// keepDrawing cashes letters when more would add little, and otherwise draws on.
func (m *mind) keepDrawing() {
	g := m.g
	m.survey()
	s, left := m.site(g.Site.Place), m.question.Amount
	m.propose(engine.Action{Type: gm.Draw}, 0, whyDrawOn)
	if s == nil {
		return
	}
	m.scoutDangers(s, m.fingerprint(s))
	hope, peril, groups := 0.0, 0.0, 0.0
	for i := range g.Missions {
		record := &g.Missions[i]
		if record.Progress != dm.Drawing {
			continue
		}
		var members []*dm.Piece
		for _, id := range g.Party(record.Party) {
			members = append(members, g.Piece(id))
		}
		mission := g.Rules.Mission(int(record.Type))
		now, later := m.cashOrWait(s, mission, record, members, left)
		if now > 0 {
			m.propose(engine.Action{Type: gm.Complete, Mission: mission.Key}, now-later+trifle/10, whyCash)
		}
		hope, groups = hope+max(later-now, 0), groups+1
		peril += m.danger(m.bandOf(members...), s.foes[:]...) * float64(left) / float64(max(s.Size, 1))
	}
	m.propose(engine.Action{Type: gm.Stop}, peril/max(groups, 1)-s.weather*drawnShare*float64(left)-hope-trifle, whyStop)
}

// cashOrWait returns a mission's worth if its letters are cashed now, and if it draws on.
func (m *mind) cashOrWait(s *site, mission *cards.Mission, record *dm.Mission, members []*dm.Piece, left int) (now, later float64) {
	g, section := m.g, sectionOf(s.Place)
	scope := dm.Scope{Side: m.side, Place: s.ID, Mission: record.Type, Target: record.Target, Group: m.idsOf(members), Cause: cards.ByMission}
	gain, need := m.rewards(mission, record, &scope)
	held, draws := min(int(record.Letters), mostLetters), left
	if len(members) > 0 && members[0].Kind != cards.Camp && !g.Holds(cards.NoBonusDraws, &scope) {
		draws += max(g.Value(cards.BonusDraws, g.Eval(mission.Bonus, &scope), scope), 0)
	}
	var known *missionLore
	for i, other := range g.Scenario.Missions {
		if other == mission {
			known = &m.missions[i]
		}
	}
	tail := &known.tail[section][min(draws, mostDraws)]
	later = gain[held]
	for letters := held + 1; letters <= mostLetters; letters++ {
		later += tail[letters-held] * (gain[letters] - gain[letters-1])
	}
	harm := &known.mishaps[section]
	later *= max(1-float64(left)*(harm.abort+m.hazards[section].abort/2), 0)
	later -= 1.5 * float64(left) * harm.loss * m.bandOf(members...).lives
	if held < need {
		// Giving up brings on whatever failure costs.
		later += tail[need-held] * known.failure.loss * m.bandOf(members...).lives
	}
	return gain[held], later
}
