package dm

import (
	"math"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
)

// The clock gives each Player-Turn a span of readings, one for each stage.
const (
	playerTurnSpan = 32
	gameTurnSpan   = 4 * playerTurnSpan
	// MaxLasting is the most effects that can be in force at once.
	MaxLasting = 256
)

// Clock returns a number that grows with every stage of the game.
func (g *Game) Clock() int32 { return g.playerTurn(0) + int32(g.Stage) }

// playerTurn returns the clock's reading at the start of this Player-Turn, or a later one.
func (g *Game) playerTurn(ahead int) int32 {
	perTurn := 2
	if g.Level() == cards.Galactic {
		perTurn = 4
	}
	n := 2*int(g.Half-1) + ahead
	if g.Side == cards.Imperial && g.Stage != cards.Setup {
		n++
	}
	return int32((int(g.Turn)+n/perTurn)*gameTurnSpan + n%perTurn*playerTurnSpan)
}

// The first and last stages of the Operations, Search and Mission Phases.
var phases = [3][2]cards.Stage{
	{cards.Reinforcement, cards.OrbitOrganization}, {cards.Search, cards.Search}, {cards.MissionAssignment, cards.BonusDraw},
}

// Begin puts a lasting effect in force.
func (g *Game) Begin(l Lasting) {
	l.Ends, l.Late = math.MaxInt32, g.Site.Draws > 0 && l.Self != 0
	switch l.Until {
	case cards.UntilRoll, cards.UntilRound, cards.UntilCombat:
		l.Ends = g.Clock() + 1 // In case that moment never comes.
	case cards.UntilPhase:
		l.Ends = g.Clock() + 1
		for _, phase := range phases {
			if g.Stage >= phase[0] && g.Stage <= phase[1] {
				l.Ends = g.playerTurn(0) + int32(phase[1]) + 1
			}
		}
	case cards.UntilPlayerTurn:
		l.Ends = g.playerTurn(1)
	case cards.UntilGameTurn:
		l.Ends = int32(g.Turn+1) * gameTurnSpan
	case cards.UntilCycle:
		l.Ends = g.playerTurn(2) + int32(min(g.Stage, cards.MissionAssignment))
	default:
		if n := int(l.Until) - int(cards.ThisOperations); n >= 0 {
			start, phase := g.playerTurn(n/len(phases)), phases[n%len(phases)]
			l.Starts, l.Ends = start+int32(phase[0]), start+int32(phase[1])+1
		}
	}
	if len(g.Lasting) == MaxLasting {
		fault("more than %d effects are in force", MaxLasting)
	}
	g.Lasting = append(g.Lasting, l)
}

// Expire ends the effects of one duration.
func (g *Game) Expire(d cards.Duration) { g.End(func(l Lasting) bool { return l.Until == d }) }

// End ends the effects that pass a test.
func (g *Game) End(test func(Lasting) bool) {
	if before := len(g.Lasting); before > 0 {
		g.Lasting = slices.DeleteFunc(g.Lasting, test)
		g.Unsettled = g.Unsettled || len(g.Lasting) != before
	}
}

// InForce reports whether a piece's clause has been used and still has an effect or a bar in force.
func (g *Game) InForce(clause uint16, self PieceID) bool {
	return slices.ContainsFunc(g.Lasting, func(l Lasting) bool { return l.Clause == clause && l.Self == self })
}

// Sustains reports whether a piece keeps up a sustained effect (36.33).
func (g *Game) Sustains(id PieceID) bool {
	return slices.ContainsFunc(g.Lasting, func(l Lasting) bool { return l.Until == cards.Sustained && l.Self == id })
}

// Enter moves the game to a stage, and ends the effects whose time is up.
func (g *Game) Enter(stage cards.Stage) {
	g.Stage = stage
	now := g.Clock()
	g.End(func(l Lasting) bool { return l.Ends <= now })
}

// NextGameTurn advances the turn marker.
func (g *Game) NextGameTurn() {
	g.Turn, g.Half, g.Side, g.Event, g.Orders = g.Turn+1, 1, cards.Rebel, 0, 0
	g.Reshaped = true
	for i := range g.Planets {
		g.Planets[i].Raised = false
	}
}

// CloseSite ends the missions in a place: groups dissolve and cards return (13.31).
func (g *Game) CloseSite() {
	g.Site, g.Missions = Site{}, g.Missions[:0]
	for i := range g.Pieces {
		g.Pieces[i].Party, g.Pieces[i].Flags = 0, g.Pieces[i].Flags&^Late
	}
	g.End(func(l Lasting) bool { return l.Until == cards.UntilMissions || l.Party != 0 })
	for i := range g.Lasting {
		g.Lasting[i].Late = false
	}
	g.ClearPile(ActionsDrawn)
}
