package bot

import (
	"runtime"
	"slices"
	"sync"
	"weak"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// Worth is counted in points, scaled so that in every scenario the control of
// an ordinary planet scores planetPoints.
const (
	planetPoints = 9.0
	winPoints    = 20.0
)

// The rungs above the five loyalty spaces on a planet's way to the Rebel.
const (
	inRebellion = int(cards.Unrest) + 1
	inControl   = inRebellion + 1
)

// lore is what a player learns from the rules before a game. It is worked out
// on an empty map, and never changes. It points nowhere into the ruleset, so
// that an unused ruleset can be collected.
type lore struct {
	// index gives a place's position in Scenario.Places, plus one.
	index []int16
	// scale turns the scenario's score into points.
	scale   float64
	planets []planetLore
	// toWin is the fewest planets that win at once for the Rebel, keys of which are fixed.
	toWin, keys int
	// dead and captive are what such a character costs his side on the score.
	dead, captive [cards.Neutral + 1]float64
	missions      []missionLore
	// murder is the mission, if any, that kills or captures a named character.
	murder  *missionLore
	hazards [sections]mishap
	// jumps is indexed by how far the distance exceeds the Navigation.
	jumps [longestJump + 1]trip
	// upheavals lists the action cards whose event can change a planet, whatever the missions.
	upheavals [sections][]int
	perils    perilTable
	// networks names the file that would hold what each side has learned from practice.
	networks [cards.Imperial + 1]string
}

type planetLore struct {
	score [inControl + 1]float64
	// key is set if the Rebel's instant win needs this planet.
	key bool
	// resources is what a rebellion yields, and kin how many planets its Domino Effect reaches.
	resources, kin float64
	// revenue is what a rebellion takes from the Empire's taxes: a capital's stops those of its province (33.11).
	revenue float64
}

var lores sync.Map // weak.Pointer[cards.Scenario] to *lore

func loreOf(rules *cards.Ruleset, scenario *cards.Scenario) *lore {
	key := weak.Make(scenario)
	if known, ok := lores.Load(key); ok {
		return known.(*lore)
	}
	known, raced := lores.LoadOrStore(key, study(rules, scenario))
	if !raced {
		runtime.AddCleanup(scenario, func(key weak.Pointer[cards.Scenario]) { lores.Delete(key) }, key)
	}
	return known.(*lore)
}

func study(rules *cards.Ruleset, scenario *cards.Scenario) *lore {
	l, g := &lore{planets: make([]planetLore, len(scenario.InPlay))}, &dm.Game{}
	for i, place := range scenario.Places {
		l.index = append(l.index, make([]int16, max(int(place.ID)+1-len(l.index), 0))...)
		l.index[place.ID] = int16(i + 1)
	}
	g.Bind(rules, scenario)
	g.Open(dm.Seed{})
	l.studyPlanets(g)
	l.studyInstantWin(g)
	l.studyCharacters(g)
	l.studyMissions(g)
	l.networks = [...]string{cards.Rebel: networkFile(scenario, cards.Rebel), cards.Imperial: networkFile(scenario, cards.Imperial)}
	l.perils.tabulate(&rules.Charts)
	for excess := range l.jumps {
		l.jumps[excess] = jumpOdds(&rules.Charts, excess)
	}
	return l
}

func setRung(p *dm.Planet, rung int) {
	p.Loyalty, p.PDBUp = cards.Loyalty(min(rung, int(cards.Unrest))), true
	p.Rule = [inControl + 1]cards.Rule{inRebellion: cards.Rebellion, inControl: cards.RebelControl}[rung]
}

// studyPlanets tries each planet on each rung, and reads the score.
func (l *lore) studyPlanets(g *dm.Game) {
	var prizes []float64
	for i, planet := range g.Scenario.InPlay {
		known := &l.planets[i]
		setRung(&g.Planets[i], int(cards.Indifferent))
		neutral := g.Score()
		for rung := range known.score {
			setRung(&g.Planets[i], rung)
			known.score[rung] = float64(g.Score() - neutral)
		}
		setRung(&g.Planets[i], int(cards.Indifferent))
		if known.score[inControl] > 0 {
			prizes = append(prizes, known.score[inControl])
		}
		for _, environ := range planet.Environs {
			known.resources += float64(environ.Resources)
		}
		known.kin = kinOf(g, planet)
	}
	for i, planet := range g.Scenario.InPlay {
		for j, other := range g.Scenario.InPlay {
			taxed := i == j || planet.Capital && other.Place.Star.Province == planet.Place.Star.Province
			l.planets[i].revenue += when(taxed && g.Level() == cards.Galactic, l.planets[j].resources)
		}
	}
	l.scale = 1
	if slices.Sort(prizes); len(prizes) > 0 {
		l.scale = planetPoints / prizes[len(prizes)/2]
	}
	for i := range l.planets {
		for rung := range l.planets[i].score {
			l.planets[i].score[rung] *= l.scale
		}
	}
}

// kinOf counts the planets that follow one into rebellion (23.2).
func kinOf(g *dm.Game, planet *cards.Planet) float64 {
	neighbours, ofRace := 0, 0
	for _, other := range g.Scenario.InPlay {
		switch {
		case other == planet || g.Level() == cards.StarSystem:
		case other.Place.Star == planet.Place.Star:
			neighbours++
		case slices.ContainsFunc(planet.Races, func(race int) bool { return g.Rules.Race(race).StarFaring && slices.Contains(other.Races, race) }):
			ofRace++
		}
	}
	return float64(neighbours + min(ofRace, 2+2*count(planet.HomeOf != 0)))
}

// studyInstantWin finds which planets the Rebel must hold to win at once.
func (l *lore) studyInstantWin(g *dm.Game) {
	for i := range g.Planets {
		setRung(&g.Planets[i], inControl)
	}
	if !rebelWins(g) {
		return
	}
	for i := range g.Planets {
		setRung(&g.Planets[i], int(cards.Indifferent))
		l.planets[i].key = !rebelWins(g)
		l.keys += count(l.planets[i].key)
		setRung(&g.Planets[i], inControl)
	}
	for i := range g.Planets {
		if setRung(&g.Planets[i], int(cards.Indifferent)); !rebelWins(g) {
			setRung(&g.Planets[i], inControl)
			l.toWin++
		}
	}
}

func rebelWins(g *dm.Game) (wins bool) {
	for _, c := range g.Scenario.Effects.Clauses {
		for _, op := range g.Rules.Blocks[c.Body] {
			s := dm.Scope{Side: cards.Imperial}
			wins = wins || verbOf(op) == "win" && g.Test(c.If, &s) && g.Test(op.If, &s) && cards.Side(g.Eval(op.Operand, &s)) == cards.Rebel
		}
	}
	return wins
}

// studyCharacters reads from the score what a death and a capture cost.
func (l *lore) studyCharacters(g *dm.Game) {
	for side := cards.Rebel; side <= cards.Imperial; side++ {
		if len(g.Scenario.Characters[side]) == 0 {
			continue
		}
		p := g.Piece(g.Add(g.Scenario.Characters[side][0], cards.Active, g.Scenario.InPlay[0].Environs[0].ID))
		free := g.Score()
		cost := func(status cards.Status) float64 {
			p.Status = status
			return float64(free-g.Score()) * l.scale * favour(side)
		}
		l.dead[side], l.captive[side] = cost(cards.Dead), cost(cards.Captured)
		g.RemoveUnit(p.ID)
	}
}

// favour turns the Rebel's points into a side's.
func favour(side cards.Side) float64 {
	if side == cards.Imperial {
		return -1
	}
	return 1
}

func verbOf(op *cards.Op) string { return cards.Operations[op.Verb].Params[0].Name }

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

func when(b bool, x float64) float64 {
	if b {
		return x
	}
	return 0
}
