package bot

import (
	"math"

	"github.com/freedom-galaxy/fitg/cards"
)

// The weights of the outlook, fitted by least squares to the final scores of steady's Star System games.
const (
	unscoredWeight = 0.9
	// The Rebel's characters do all his work, turn after turn, but get in each other's way.
	rebelCrewWeight, imperialCrewWeight = 1.25, 2.35
	// woundedShare is the part of a character's worth that he has lost at death's door.
	woundedShare = 0.6
	troopWeight  = 0.3
	// victoryWeight is what a win adds to the score.
	victoryWeight = 3.5
)

// outlook forecasts the Rebel's final score, give or take a constant, as a Player-Turn
// begins. Unlike standing, it is meant to be averaged over simulations.
func (m *mind) outlook() float64 {
	g := m.g
	m.sober = true
	m.survey()
	m.sober = false
	turns := float64(m.left + count(g.Side == cards.Rebel && !g.Over()))
	scope := turns / (turns + 3)
	total := m.scale*float64(g.Score()) + m.purse(int(g.Points[cards.Rebel])) - m.purse(int(g.Points[cards.Imperial]))
	if g.Over() && g.Result.Winner != cards.Nobody {
		total += victoryWeight * favour(g.Result.Winner)
	}
	if turns == 0 {
		return total
	}
	for i := range m.fronts {
		total += unscoredWeight * m.fronts[i].unscored()
	}
	var crew [cards.Neutral + 1]float64
	for i := range g.Pieces {
		switch p, t := &g.Pieces[i], g.Type(&g.Pieces[i]); {
		case p.Side == cards.Neutral || !p.OnMap() && (p.Status != cards.Waiting || p.Kind == cards.Sovereign):
		case p.Kind.Person():
			// A prisoner counts in full: the score has charged for him, and he is often freed.
			crew[p.Side] += skill(t) * (1 - woundedShare*float64(p.Damage)/float64(max(t.Endurance, 1)))
		case p.Kind == cards.Military:
			total += favour(p.Side) * troopWeight * scope * float64(t.EnvironStrength)
		case p.Kind == cards.Camp:
			total += m.keptCamp(m.site(p.At))
		default:
			total += favour(p.Side) * m.kit(t) / float64(3+3*p.Damage)
		}
	}
	return total + rebelCrewWeight*turns*math.Sqrt(crew[cards.Rebel]) - imperialCrewWeight*scope*crew[cards.Imperial]
}
