package bot

import (
	"math"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// front is the struggle for one planet.
type front struct {
	*dm.Planet
	*planetLore
	// ground is each side's strength in its environs, and agents its characters on or above it.
	// fleet is the ground strength of those in orbit.
	ground, fleet, agents, ships [3]int
	camps                        int
	controller                   cards.Side
	// stake is what Rebel Control would add to a rebellion.
	stake float64
	// A rung is worth base, plus reach times the Rebel's grip on the stake.
	base, reach [inRebellion + 1]float64
}

// weighFronts values each rung of each planet by its score, and by the chance of climbing on from it.
func (m *mind) weighFronts() {
	missingKeys, spare := m.keys, m.toWin-m.keys
	for i := range m.fronts {
		f := &m.fronts[i]
		if f.controller = m.g.Controller(f.Planet); f.controller == cards.Rebel {
			missingKeys -= count(f.key)
			spare -= count(!f.key)
		}
	}
	time := float64(m.left)
	climb := 0.54 * time / (time + 1)
	climb += 0.1 * max(time-8, 0) / (time + 1)
	for i := range m.fronts {
		f := &m.fronts[i]
		held := count(f.controller == cards.Rebel)
		f.stake = f.score[inControl] - f.score[inRebellion] + f.kin*climb
		if m.toWin > 0 && (f.key || spare+held > 0) {
			missing := float64(max(missingKeys+max(spare, 0)+held, 1))
			f.stake += winPoints * (0.65 - when(m.sober, 0.55)) / (missing * math.Sqrt(missing))
		}
		f.base[inRebellion], f.reach[inRebellion] = f.score[inRebellion]+0.005*f.revenue*time, 1
		next := f.base[inRebellion] + f.kin*climb
		if f.Rule == cards.ImperialControl {
			next += m.levy(f)
		}
		for rung := int(cards.Unrest); rung >= 0; rung-- {
			f.base[rung], f.reach[rung] = f.score[rung]+climb*(next-f.score[rung]), climb*f.reach[rung+1]
			next = f.base[rung]
		}
	}
}

// levyShare is the strength that a rebellion raises for each point of resources.
const levyShare = 0.7

// levy is what the points that a rebellion yields are worth; in the Galactic Game they come twice (34.3).
func (m *mind) levy(f *front) float64 {
	return f.resources * m.unitPoints * levyShare * (1 + when(m.g.Level() == cards.Galactic, 0.7))
}

// rising is what the Rebel gains if a planet rebels now.
func (m *mind) rising(f *front) float64 {
	if f.Rule.Revolt() {
		return 0
	}
	ground, gain := f.ground, when(m.left > 0, 0.7*f.kin)
	if f.Rule == cards.ImperialControl {
		ground[cards.Rebel] += int(levyShare * f.resources)
		gain += m.levy(f)
	}
	return gain + f.onRung(inRebellion, ground) - f.worth()
}

// grip is the Rebel's chance of holding a planet against the troops that are on it.
func grip(rebel, imperial float64) float64 {
	ours, theirs := rebel+1.5, 1.5*imperial+when(imperial > 0, 1.5)+1.5
	return 0.75 * ours * ours / (ours*ours + theirs*theirs)
}

// onRung is the planet's worth to the Rebel, were it on a rung with some troops.
func (f *front) onRung(rung int, ground [3]int) float64 {
	rebel, imperial := float64(ground[cards.Rebel]), float64(ground[cards.Imperial])
	switch {
	case f.Destroyed:
		return 0
	case rung == inControl && (f.PDBUp || rebel > 0 || imperial == 0):
		return f.base[inRebellion] + f.stake*(0.55+0.6*grip(rebel, imperial)+when(f.PDBUp, 0.05))
	case rung == inRebellion && imperial == 0:
		return f.base[inRebellion] + f.stake*(0.3+when(f.PDBUp, 0.2)+0.6*grip(rebel, 0))
	case rung >= inRebellion:
		return f.base[inRebellion] + f.stake*grip(rebel, imperial)
	case f.Rule == cards.ImperialControl:
		rebel += levyShare * f.resources
	}
	return f.base[rung] + f.reach[rung]*f.stake*grip(rebel, imperial)
}

func (f *front) rung() int {
	switch f.Rule {
	case cards.Rebellion:
		return inRebellion
	case cards.RebelControl:
		return inControl
	}
	return int(f.Loyalty)
}

func (f *front) worth() float64 { return f.onRung(f.rung(), f.ground) }

// unscored is the part of the planet's worth that the score does not show yet.
func (f *front) unscored() float64 {
	scored := f.rung() - count(f.Rule == cards.RebelControl && f.controller != cards.Rebel)
	return f.worth() - when(!f.Destroyed, f.score[scored])
}

// withTroops is what a side gains if both sides' strengths there change.
func (f *front) withTroops(side cards.Side, ours, theirs int) float64 {
	ground := f.ground
	ground[side], ground[side.Enemy()] = max(ground[side]+ours, 0), max(ground[side.Enemy()]+theirs, 0)
	return favour(side) * (f.onRung(f.rung(), ground) - f.worth())
}

// shifted is what the Rebel gains if loyalty moves some spaces his way.
func (f *front) shifted(spaces int) float64 {
	if f.Rule.Revolt() {
		return 0
	}
	return f.onRung(min(max(int(f.Loyalty)+spaces, 0), int(cards.Unrest)), f.ground) - f.worth()
}

// skill is a character's usefulness against an average one's. A sovereign never leaves home.
func skill(t *cards.Type) float64 {
	const average = 12.0
	ratings := float64(t.Combat+t.Intelligence+t.Leadership+2*t.Diplomacy) + float64(t.Navigation)/2
	return (0.5 + 0.5*ratings/average) / float64(1+count(t.Kind == cards.Sovereign))
}

// work is what a side gets from a character's future missions.
func (m *mind) work(t *cards.Type) float64 { return m.hands[t.Side] * skill(t) }

// life is what a character's death costs his side.
func (m *mind) life(p *dm.Piece) float64 {
	return m.work(m.g.Type(p)) + when(p.Kind == cards.Character, m.dead[p.Side])
}

// liberty is what his capture costs: he may be freed.
func (m *mind) liberty(p *dm.Piece) float64 {
	return 0.8*m.work(m.g.Type(p)) + when(p.Kind == cards.Character, m.captive[p.Side])
}

// kit is what a type of piece other than a character is worth to its owner.
func (m *mind) kit(t *cards.Type) float64 {
	switch t.Kind {
	case cards.Military:
		return m.unitPoints * (0.8*float64(t.EnvironStrength) + 0.3*float64(t.SpaceStrength))
	case cards.Ship:
		return 0.7 * m.workPoints
	}
	return 0.1 * min(m.workPoints, 4)
}

// camp is what a Rebel camp is worth: it sways its planet until the planet no longer needs it (13.2).
func (m *mind) camp(s *site) float64 {
	if s == nil {
		return 0
	}
	time := float64(m.left)
	return time / (time + 4) * s.front.shifted(int(cards.Dissent-s.front.Loyalty)) / float64(1+s.front.camps)
}

// overruns reports whether some Imperial strength destroys a camp at the site (13.2).
func (s *site) overruns(strength int) bool { return strength >= s.Size+3 }

// keptCamp is a camp's worth, given that the Empire would like to overrun it.
func (m *mind) keptCamp(s *site) float64 {
	switch {
	case s == nil || s.overruns(s.forces[cards.Imperial].strength):
		return 0
	case s.overruns(s.front.ground[cards.Imperial] + s.front.fleet[cards.Imperial]):
		return 0.15 * m.camp(s)
	}
	return 0.6 * m.camp(s)
}

// defences is what a defence base is worth to whoever controls it.
func (m *mind) defences(level int, up bool) float64 {
	return m.unitPoints * (0.5*float64(level) + when(up, 0.5+0.7*float64(level)))
}

// purse is what the points on a Resource Track are worth: the more there are, the less there is to spend them on.
func (m *mind) purse(points int) float64 {
	const plenty = 70
	saved := float64(min(points, plenty))
	return 0.5 * m.unitPoints * (saved - saved*saved/(2*plenty))
}

// standing is the whole position's worth to the Rebel.
func (m *mind) standing() float64 {
	g := m.g
	if g.Over() {
		return m.scale*float64(g.Result.Score) + when(g.Result.Winner != cards.Nobody, 3*winPoints*favour(g.Result.Winner))
	}
	m.survey()
	total := m.scale*float64(g.Score()) + m.purse(int(g.Points[cards.Rebel])) - m.purse(int(g.Points[cards.Imperial]))
	for i := range m.fronts {
		f := &m.fronts[i]
		total += f.unscored()
		total += when(f.controller != cards.Nobody, favour(f.controller)*m.defences(int(f.PDBLevel), f.PDBUp))
	}
	for i := range g.Pieces {
		switch p := &g.Pieces[i]; {
		case p.Side == cards.Neutral || !p.OnMap() && (p.Status != cards.Waiting || p.Kind == cards.Sovereign):
		case p.Kind == cards.Camp:
			total += m.keptCamp(m.site(p.At))
		case !p.Kind.Person():
			total += favour(p.Side) * m.kit(g.Type(p)) / float64(1+p.Damage)
		case p.Status == cards.Captured:
			total += favour(p.Side) * 0.2 * m.work(g.Type(p))
		default:
			total += favour(p.Side) * m.work(g.Type(p)) * (1 - 0.3*float64(p.Damage)/float64(max(g.Type(p).Endurance, 1)))
		}
	}
	return total
}
