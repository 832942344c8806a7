package bot

import (
	"cmp"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

const (
	// worthMoving is the least gain for which pieces leave a place.
	worthMoving = 0.1
	// mostPlanets is how many planets a party considers on a large map.
	mostPlanets = 6
	// longestJump is the excess of distance over Navigation beyond which all jumps count as alike.
	longestJump = 20
)

// trip is the chances of a journey.
type trip struct{ arrives, seen, damaged, lost float64 }

// stay is what some characters expect from being at a site, if seen with some chance.
func (m *mind) stay(s *site, people []*dm.Piece, seen float64) float64 {
	if s == nil || len(people) == 0 {
		return 0
	}
	// A good place is usually good next turn too.
	worth := m.planMissions(s, people).worth * (1 + when(m.left > 0, 0.3))
	if seen > 0 {
		// One more unit can react from elsewhere on the planet (9.6).
		troops := s.forces[m.enemy]
		troops.strength += min(s.front.ground[m.enemy]+s.front.fleet[m.enemy]-troops.strength, 3)
		worth -= seen * m.exposure(s, m.bandOf(people...), m.enemy, &troops)
	}
	worth -= m.assassins(s, people, seen)
	if ours, theirs := &s.forces[m.side], &s.forces[m.enemy]; ours.units > 0 && theirs.units > 0 && !s.InSpace() {
		worth += m.prospectOfBattle(s, m.side, ours, m.leadership(people)) - m.prospectOfBattle(s, m.side, ours, 0)
	}
	return worth
}

// assassins is what some characters expect to lose to the enemy's in his next turn.
func (m *mind) assassins(s *site, people []*dm.Piece, seen float64) float64 {
	if m.murder == nil || s.InSpace() || m.agents[m.enemy] == 0 || m.side == cards.Imperial && m.left == 0 {
		return 0
	}
	const wits = 3
	tries := 0.1
	if s.front.agents[m.enemy] > 0 {
		tries = 0.3
	}
	// The cards give some away who came unseen.
	seen += (1 - seen) * min(0.06*float64(s.Size), 1)
	b := m.bandOf(people...)
	return tries * seen * m.murder.tail[sectionOf(s.Place)][min(s.Size+wits, mostDraws)][1] * b.lives / float64(max(b.members, 1))
}

// joining is what some characters add to a site.
func (m *mind) joining(s *site, party []*dm.Piece, seen float64) float64 {
	var buffer [2 * mostWorkers]*dm.Piece
	there, known := s.people[m.side], when(s.seen[m.side], 1)
	return m.stay(s, append(append(buffer[:0], there...), party...), max(seen, known)) - m.stay(s, there, known)
}

// leaving is what a site loses with some characters.
func (m *mind) leaving(s *site, party []*dm.Piece) float64 {
	if s == nil {
		return 0
	}
	var buffer [2 * mostWorkers]*dm.Piece
	rest := slices.DeleteFunc(append(buffer[:0], s.people[m.side]...), func(p *dm.Piece) bool { return slices.Contains(party, p) })
	seen := when(s.seen[m.side], 1)
	return m.stay(s, s.people[m.side], seen) - m.stay(s, rest, seen)
}

// moveCharacters proposes flights and walks.
func (m *mind) moveCharacters() {
	g := m.g
	for i := range g.Pieces {
		if ship := &g.Pieces[i]; ship.Kind == cards.Ship && ship.Side == m.side && ship.Free() && ship.Holder != 0 && !ship.Has(dm.Moved) {
			m.fly(ship)
		}
	}
	for i := range m.sites {
		m.walk(&m.sites[i])
	}
}

// onFoot lists a site's characters who can still move and hold no ship.
func (m *mind) onFoot(s *site, into []*dm.Piece) []*dm.Piece {
	for _, p := range s.people[m.side] {
		if p.Kind == cards.Character && !p.Has(dm.Moved) && m.g.Held(p.ID, cards.Ship) == nil {
			into = append(into, p)
		}
	}
	return into
}

// stranded is the cost of a character's being far from any ship.
func (m *mind) stranded() float64 { return 0.15 * m.hands[m.side] }

// marooned is what a ship would be worth to the characters on a planet that has none.
func (m *mind) marooned(f *front) float64 {
	return when(f.ships[m.side] == 0, m.stranded()*float64(f.agents[m.side]))
}

func (m *mind) walk(from *site) {
	if len(from.people[m.side]) == 0 || from.InSpace() || len(from.Planet.Environs) == 1 {
		return
	}
	var buffer [mostWorkers]*dm.Piece
	walkers := m.onFoot(from, buffer[:0])
	try := func(party []*dm.Piece) {
		loss := m.leaving(from, party)
		for _, environ := range from.Planet.Environs {
			if to := m.site(environ.ID); to != from {
				lift := float64(len(party)) * 0.05 * m.workPoints * float64(min(to.ships[m.side], 1)-min(from.ships[m.side], 1))
				m.propose(engine.Action{Type: gm.Move, To: to.ID, Units: m.idsOf(party)}, m.joining(to, party, 0)-loss+lift-worthMoving, m.whyGo(from))
			}
		}
	}
	for i := range walkers {
		try(walkers[i : i+1])
	}
	if len(walkers) > 1 {
		try(walkers)
	}
}

func (m *mind) whyGo(from *site) reason {
	if from != nil && from.seen[m.side] && from.forces[m.enemy].units+len(from.people[m.enemy]) > 0 {
		return whyFlee
	}
	return whyTravel
}

func (m *mind) fly(ship *dm.Piece) {
	g := m.g
	var buffer, spare [mostWorkers]*dm.Piece
	from, pilot := m.site(ship.At), g.Piece(ship.Holder)
	if pilot.Has(dm.Moved) || pilot.Has(dm.Enlisted) && g.Place(ship.At).InSpace() && from == nil {
		return
	}
	crew := append(buffer[:0], pilot)
	if from == nil || from.InSpace() {
		for _, id := range g.Aboard(ship.ID) {
			if id != pilot.ID {
				crew = append(crew, g.Piece(id))
			}
		}
		m.flyWith(ship, crew)
		return
	}
	waiting, ships, seats := m.onFoot(from, spare[:0]), from.ships[m.side], g.Type(ship).Passengers-g.Seats(pilot.ID)
	for _, p := range waiting {
		if need := g.Seats(p.ID); need <= seats && len(crew) <= (len(waiting)+ships-1)/ships {
			crew, seats = append(crew, p), seats-need
		}
	}
	m.flyWith(ship, crew)
	if half := (len(crew) + 1) / 2; len(crew) > 3 || m.wide && len(crew) > 1 {
		m.flyWith(ship, crew[:half])
	}
	// On a small map a search can afford to think of leaving each passenger behind.
	for i := 1; i < len(crew) && len(crew) > 2 && m.wide && g.Level() == cards.StarSystem; i++ {
		m.flyWith(ship, append(append(spare[:0], crew[:i]...), crew[i+1:]...))
	}
}

func (m *mind) flyWith(ship *dm.Piece, crew []*dm.Piece) {
	g := m.g
	from, origin, b := m.site(ship.At), g.Place(ship.At), m.bandOf(crew...)
	a := engine.Action{Type: gm.Move, Units: m.keep(append(m.idsOf(crew), ship.ID)...)}
	cost := m.leaving(from, crew) + worthMoving
	navigation, evasion, seen := g.Rating(crew[0], cards.Navigation), g.Evasion(ship), when(crew[0].Has(dm.Detected), 1)
	if navigation == 0 {
		return
	}
	for _, planet := range m.planetsFor(a, origin, navigation) {
		t := m.flight(evasion, navigation, origin, planet, seen)
		risk := t.lost*(b.lives+m.kit(g.Type(ship))) + t.damaged*m.kit(g.Type(ship))*(0.3+when(g.Level() == cards.StarSystem, 0.7))
		lift := 0.0
		if f := m.site(planet.Orbit.ID).front; from == nil || from.front != f {
			lift = m.marooned(f)
			if from != nil && from.front.ships[m.side] == 1 {
				risk += m.stranded() * float64(from.front.agents[m.side]-len(crew))
			}
		}
		visit := func(to *site) {
			if a.To = to.ID; to != from {
				m.propose(a, t.arrives*(1-t.lost)*(m.joining(to, crew, t.seen)+lift)-risk-cost+when(from == nil, winPoints), m.whyGo(from))
			}
		}
		for _, environ := range planet.Environs {
			visit(m.site(environ.ID))
		}
		if orbit := m.site(planet.Orbit.ID); orbit.captives[m.side] > 0 {
			visit(orbit)
		}
	}
}

// planetsFor lists the planets that a ship should consider.
func (m *mind) planetsFor(a engine.Action, from *cards.Place, navigation int) []*cards.Planet {
	planets := m.g.Scenario.InPlay
	if len(planets) <= mostPlanets {
		return planets
	}
	type ranked struct {
		*cards.Planet
		pull float64
	}
	all := make([]ranked, len(planets))
	for i, planet := range planets {
		f := &m.fronts[i]
		pull := favour(m.side) * f.shifted(2*int(favour(m.side)))
		if rung := f.rung(); m.side == cards.Rebel && rung == int(cards.Unrest) {
			pull = m.rising(f)
		} else if m.side == cards.Imperial && rung >= inRebellion {
			pull = (f.worth() - f.base[cards.Unrest]) / 3
		}
		pull /= 1 + 0.3*float64(f.agents[m.side]) + 0.04*float64(f.ground[m.enemy]+f.fleet[m.enemy]) + 0.2*float64(f.agents[m.enemy])
		all[i] = ranked{planet, (pull + m.marooned(f)/2 + trifle) * m.jump(from, planet, navigation).arrives}
	}
	slices.SortStableFunc(all, func(a, b ranked) int { return cmp.Compare(b.pull, a.pull) })
	planets = nil
	for i := 0; i < len(all) && len(planets) < mostPlanets; i++ {
		if a.To = all[i].Environs[0].ID; all[i].Planet == from.Planet || m.legal(a) {
			planets = append(planets, all[i].Planet)
		}
	}
	return planets
}

func (m *mind) jump(from *cards.Place, to *cards.Planet, navigation int) trip {
	distance := from.Distance(to.Place)
	if from.Kind == cards.InDrift2 {
		distance = 2
	}
	if distance == 0 || navigation > distance {
		return trip{arrives: 1}
	}
	return m.jumps[min(distance-navigation, longestJump)]
}

// jumpOdds reads the Hyperjump Table (21.3).
func jumpOdds(charts *cards.Charts, excess int) (t trip) {
	for die := 1; die <= 6; die++ {
		row := charts.Hyperjump(die + excess)
		t.arrives += [...]float64{1, 0.4, 0.1}[min(row.Drift, 2)] / 6
		t.damaged += when(row.Harm == "damaged", 1.0/6)
		t.lost += when(row.Harm == "eliminated", 1.0/6)
	}
	return t
}

// flight follows a ship through its Detection Routines and any jump.
func (m *mind) flight(evasion, navigation int, from *cards.Place, to *cards.Planet, seen float64) trip {
	t := m.jump(from, to, navigation)
	if t.seen = seen; !from.InSpace() {
		if !m.detect(&t, evasion, from.Planet) {
			t.seen = 0
		}
		if from.Planet == to {
			return t
		}
	}
	t.seen = when(from.Star == to.Place.Star, t.seen)
	m.detect(&t, evasion, to)
	return t
}

// detect adds a Detection Routine to a trip, if the enemy can run one (9.3, 20.7).
func (m *mind) detect(t *trip, evasion int, planet *cards.Planet) bool {
	const fleetEyes, fleetStep = 5, 3
	charts, orbit := &m.g.Rules.Charts, m.site(planet.Orbit.ID)
	f, fleet, shift := orbit.front, orbit.forces[m.enemy].strength, count(t.seen > 0.5)
	guarded := f.PDBUp && f.controller == m.enemy
	switch {
	case guarded:
		shift += charts.PDB[f.PDBLevel].DetectionShift + fleet/fleetStep
	case fleet >= fleetEyes:
		shift += (fleet - fleetEyes) / fleetStep
	default:
		return false
	}
	armed, damaged := guarded && f.PDBLevel > 0, t.damaged
	t.seen = 0
	for _, cell := range charts.Detection.Columns[charts.Detection.Clamp(charts.Detection.Find(evasion)-shift)].Cells[1:] {
		hit := when(armed && cell.Result == "detected_damaged", 1) + when(cell.FleetAttack && fleet > 0, 0.3)
		t.seen += when(cell.Result != "undetected", 1.0/6)
		t.damaged += hit / 6
		t.lost += (hit*damaged + when(armed && cell.Result == "eliminated", 1) + when(cell.FleetAttack && fleet > 0, 0.2)) / 6
	}
	return true
}

// enter lands a party that starts in space (16.12).
func (m *mind) enter() {
	g := m.g
	m.survey()
	var party []*dm.Piece
	evasion := 0
	for i := range g.Pieces {
		switch p := &g.Pieces[i]; {
		case p.Side != m.side || p.Status != cards.Waiting || p.At != 0:
		case p.Kind == cards.Character:
			party = append(party, p)
		case p.Kind == cards.Ship:
			evasion = g.Evasion(p)
		}
	}
	for i := range m.sites {
		if s := &m.sites[i]; !s.InSpace() {
			var t trip
			m.detect(&t, evasion, s.Planet)
			// The party must leave past the same watch, and has no other ship.
			const passages = 3
			risk := t.lost*m.bandOf(party...).lives + t.damaged*m.workPoints
			m.propose(engine.Action{Type: gm.Move, To: s.ID}, m.joining(s, party, t.seen)-passages*risk, whyTravel)
		}
	}
}
