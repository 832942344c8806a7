package bot

import (
	"math"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

// mind weighs one decision in an imagined game. It carries no plan from one
// decision to the next, so a restart costs it nothing.
type mind struct {
	game     *engine.Game
	g        *dm.Game
	scenario *cards.Scenario
	*lore
	question    gm.Question
	side, enemy cards.Side

	surveyed bool
	// mood is a hash of what missions anywhere may depend on.
	mood uint64
	// left is how many Rebel Player-Turns are still to begin.
	left   int
	sites  []site
	fronts []front
	// agents counts each side's characters on the map.
	agents [3]int
	// gifted is set if one of the deciding side's adds to a success, which can make any mission worth doing.
	gifted bool
	// unitPoints is the worth of a point of military strength, and workPoints of an average character's remaining work.
	unitPoints, workPoints float64
	// hands is workPoints as each side sees it.
	hands [cards.Neutral + 1]float64

	// sober has instant wins count for about what they add to the final score, not as something to strive for.
	sober bool
	// wide asks for the runners-up too, which only a search needs.
	wide      bool
	ideas     []idea
	ranked    []*idea
	units     []*dm.Piece
	ids       []dm.PieceID
	explored  map[uint64]*prospect
	forecasts map[uint64]float64
	offers    gm.Offers
	// deeper and trial play out choices that have no rule of thumb.
	deeper *mind
	trial  engine.Game
	depth  int
}

// site is what stands in one of Scenario.Places.
type site struct {
	*cards.Place
	front  *front
	forces [3]force
	// people lists the free characters and sovereigns, and camps counts camps.
	people [3][]*dm.Piece
	camps  int
	ships  [3]int
	// captives is what each side loses by its characters who are held here.
	captives [3]float64
	// seen is set if some of them can be searched for.
	seen [3]bool

	// contents is a hash of the pieces that missions could be about.
	contents  uint64
	scouted   bool
	prospects []*prospect
	// weather is what an average card does for the side that draws it here.
	weather float64
	foes    [4]foe
}

// force is a side's units in a place, or on their way to it.
type force struct {
	units, strength, weakest int
	natives, elites          int
}

func (f *force) add(t *cards.Type, at *cards.Place) {
	if t.Suicide {
		return
	}
	strength := t.EnvironStrength
	if at.InSpace() {
		strength = t.SpaceStrength
	}
	if f.weakest == 0 || strength > 0 && strength < f.weakest {
		f.weakest = strength
	}
	f.units++
	f.strength += strength
	f.natives += count(t.Terrain != 0 && t.Terrain == at.Terrain)
	f.elites += count(t.Elite)
}

// loses returns about how much of a combat result the force must pay (10.3).
func (f *force) loses(result int) int {
	if result >= f.strength {
		return f.strength
	}
	return result - result%max(f.weakest, 1)
}

// attend turns the mind to a game's pending decision.
func (m *mind) attend(game *engine.Game) {
	g := game.Position()
	if m.scenario != g.Scenario {
		m.scenario, m.lore = g.Scenario, loreOf(g.Rules, g.Scenario)
		m.explored, m.forecasts = map[uint64]*prospect{}, map[uint64]float64{}
		m.sites, m.fronts = make([]site, len(g.Scenario.Places)), make([]front, len(g.Planets))
		for i, place := range g.Scenario.Places {
			m.sites[i] = site{Place: place, front: &m.fronts[g.Scenario.Slot(place.Planet)]}
		}
	}
	m.game, m.g, m.question, m.surveyed = game, g, game.Question(), false
	m.side, m.enemy = m.question.Side, m.question.Side.Enemy()
	m.ideas, m.ids = m.ideas[:0], m.ids[:0]
	m.offers.Reset()
}

// site returns an environ or orbit in play, and otherwise nil.
func (m *mind) site(at cards.LocationID) *site {
	if int(at) >= len(m.index) || m.index[at] == 0 {
		return nil
	}
	return &m.sites[m.index[at]-1]
}

// survey counts up the map, once for a decision.
func (m *mind) survey() {
	if m.surveyed {
		return
	}
	g := m.g
	m.surveyed, m.agents, m.gifted = true, [3]int{}, false
	m.measureTime()
	m.mood = scramble(uint64(m.left)<<48 | uint64(m.side)<<40 | uint64(min(g.Points[m.enemy], 8))<<32 | uint64(len(g.Counters))<<8 | uint64(count(g.BaseRevealed)))
	for i := range m.sites {
		s := &m.sites[i]
		s.captives, s.ships = [3]float64{}, [3]int{}
		s.forces, s.camps, s.seen, s.scouted, s.contents = [3]force{}, 0, [3]bool{}, false, 0
		s.people[cards.Rebel], s.people[cards.Imperial] = s.people[cards.Rebel][:0], s.people[cards.Imperial][:0]
	}
	for i := range m.fronts {
		m.fronts[i] = front{Planet: &g.Planets[i], planetLore: &m.planets[i]}
		m.mood += uint64(count(g.Planets[i].Rule.Revolt())) << 16
	}
	for i := range g.Pieces {
		p := &g.Pieces[i]
		s := m.site(p.At)
		switch {
		case p.Side == m.side && p.Free() && p.Kind != cards.Camp && (s == nil || !s.InSpace() || p.Kind != cards.Ship):
			m.mood += uint64(count(p.Kind == cards.Character))
		case s != nil:
			s.contents += scramble(uint64(p.ID)<<32 | uint64(p.Type)<<16 | uint64(p.Status)<<8 | uint64(p.Flags&dm.Detected))
		}
		switch {
		case s != nil && p.Status == cards.Captured:
			s.captives[p.Side] += m.liberty(p)
		case s == nil || !p.Free() || p.Side == cards.Neutral:
		case p.Kind == cards.Military:
			if s.forces[p.Side].add(g.Type(p), s.Place); !s.InSpace() {
				s.front.ground[p.Side] += g.Type(p).EnvironStrength
			} else {
				s.front.fleet[p.Side] += g.Type(p).EnvironStrength
			}
		case p.Kind.Person():
			s.people[p.Side] = append(s.people[p.Side], p)
			s.seen[p.Side] = s.seen[p.Side] || p.Has(dm.Detected) && !p.Has(dm.Enlisted)
			s.front.agents[p.Side]++
			m.agents[p.Side]++
			m.gifted = m.gifted || p.Side == m.side && g.Type(p).Hooks.Has(cards.OnSuccess)
		case p.Kind == cards.Ship:
			s.ships[p.Side]++
			s.front.ships[p.Side]++
		case p.Kind == cards.Camp:
			s.camps++
			s.front.camps++
		}
	}
	m.mood += uint64(count(m.gifted)) << 63
	m.weighFronts()
}

func (m *mind) measureTime() {
	g := m.g
	m.left = g.Scenario.Turns - int(g.Turn)
	if g.Level() == cards.Galactic {
		m.left = 2*m.left + 2 - int(g.Half)
	}
	m.left += count(g.Stage < cards.Reinforcement)
	m.unitPoints = 0.05 + 0.04*float64(min(m.left, 6))
	m.workPoints = 0.2 + 0.52*min(float64(m.left), 36)
	crew := 0
	for i := range g.Pieces {
		p := &g.Pieces[i]
		crew += count(p.Kind == cards.Character && p.Side == cards.Rebel && (p.Free() || p.Status == cards.Waiting))
	}
	// The fewer the Rebel's characters, the more he needs each. The Empire has troops to do much of its work.
	const usualCrew = 4
	m.hands = [...]float64{cards.Rebel: 0.85 * m.workPoints * math.Pow(usualCrew/float64(max(crew, 2)), 0.5), cards.Imperial: 0.7 * m.workPoints, cards.Neutral: m.workPoints}
}

// keep copies some ids to memory that lasts as long as the decision.
func (m *mind) keep(ids ...dm.PieceID) []dm.PieceID {
	start := len(m.ids)
	m.ids = append(m.ids, ids...)
	return m.ids[start:len(m.ids):len(m.ids)]
}

func (m *mind) idsOf(pieces []*dm.Piece) []dm.PieceID {
	start := len(m.ids)
	for _, p := range pieces {
		m.ids = append(m.ids, p.ID)
	}
	return m.ids[start:len(m.ids):len(m.ids)]
}

func (m *mind) legal(a engine.Action) bool { return m.game.Allows(a) }

// leaves visits the complete actions that the decision offers, up to a limit.
func (m *mind) leaves(most int, visit func(a engine.Action)) {
	for drafts := []engine.Action{{}}; len(drafts) > 0 && most > 0; {
		draft := drafts[len(drafts)-1]
		drafts = drafts[:len(drafts)-1]
		m.game.Walk(draft, &m.offers)
		for _, option := range m.offers.List {
			switch a := option.Action; {
			case a.Type == gm.Use || a.Type == gm.Show || a.Type == gm.Reveal || a.Type == gm.Release || a.Type == gm.Accept:
			case !option.Complete:
				drafts = append(drafts, a)
			case most > 0:
				most--
				visit(a)
			}
		}
	}
}
