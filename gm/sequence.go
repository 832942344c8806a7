package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// The stages of a Player-Turn (4.0, 18.0) and of the Galactic Stage (30.0).
var (
	starSystemTurn = []cards.Stage{
		cards.Reinforcement, cards.Movement, cards.Stacking, cards.Reaction, cards.MilitaryCombat,
		cards.Search, cards.MissionAssignment, cards.TurnEnd,
	}
	provinceTurn = []cards.Stage{
		cards.Reinforcement, cards.InterplanetaryMovement, cards.SpaceCombat, cards.CharacterMovement, cards.SurfaceMovement,
		cards.Stacking, cards.Reaction, cards.MilitaryCombat, cards.OrbitOrganization,
		cards.Search, cards.MissionAssignment, cards.TurnEnd,
	}
	galacticStage = []cards.Stage{cards.GalacticEventStage, cards.Resource, cards.StrategicAssignment}
)

func (g *Game) playerTurn() []cards.Stage {
	if g.Level() == cards.StarSystem {
		return starSystemTurn
	}
	return provinceTurn
}

// CanStartAt reports whether a position of this level can begin at a stage.
func (g *Game) CanStartAt(stage cards.Stage) bool {
	return stage == cards.Setup || stage == cards.Interphase || slices.Contains(g.playerTurn(), stage) ||
		g.Level() == cards.Galactic && slices.Contains(galacticStage, stage)
}

type beginStage struct {
	Stage cards.Stage `json:"stage"`
}

func (b beginStage) run(g *Game) {
	g.Enter(b.Stage)
	g.Push(settle{}, endStage{})
	switch b.Stage {
	case cards.Setup:
		g.Push(sortStacks{cards.Imperial}, sortStacks{cards.Rebel}, countStartingForces{})
		g.fireEverywhere(cards.OnSetup, cards.Imperial)
	case cards.GalacticEventStage:
		g.drawGalacticEvent()
	case cards.Resource:
		g.beginResourcePhase()
	case cards.StrategicAssignment:
		g.drawAssignment()
	case cards.Reinforcement:
		g.beginPlayerTurn()
	case cards.Movement, cards.InterplanetaryMovement, cards.CharacterMovement, cards.SurfaceMovement:
		g.beginMovement()
	case cards.SpaceCombat:
		g.Push(spaceCombat{})
		g.fireEverywhere(cards.OnSpaceCombat, g.Side)
	case cards.Stacking:
		g.Push(sortStacks{g.Side})
	case cards.Reaction:
		g.beginReaction()
	case cards.MilitaryCombat:
		g.beginMilitaryCombat()
	case cards.OrbitOrganization:
		g.dissolveInterceptions()
		g.Push(sortStacks{g.Side})
	case cards.Search:
		g.Push(settle{}, searches{})
		g.discoverSecrets()
	case cards.MissionAssignment:
		g.Unsettled = true
		g.Push(settle{}, planMissions{})
		g.fireEverywhere(cards.OnMissionPhase, g.Side)
	case cards.TurnEnd:
		g.endPlayerTurn()
	default:
		g.Push(settle{}, finalScore{})
		g.fireEverywhere(cards.OnGameTurnEnd, cards.Rebel)
	}
}

// endStage finds the stage that follows.
type endStage struct{}

func (endStage) run(g *Game) {
	next := cards.Reinforcement
	switch {
	case g.Stage == cards.Setup, g.Stage == cards.Interphase:
		if g.Stage == cards.Interphase {
			g.NextGameTurn()
		}
		// The Rebel moves first in every Game-Turn (16.14).
		if g.Side = cards.Rebel; g.Level() == cards.Galactic {
			next = cards.GalacticEventStage
		}
	case g.Stage < cards.Reinforcement:
		next = g.Stage + 1
	case g.Stage != cards.TurnEnd:
		stages := g.playerTurn()
		next = stages[slices.IndexFunc(stages, func(s cards.Stage) bool { return s > g.Stage })]
	case g.Side == cards.Rebel:
		g.Side = cards.Imperial
	case g.Level() == cards.Galactic && g.Half == 1:
		g.Side, g.Half = cards.Rebel, 2
	default:
		next = cards.Interphase
	}
	beginStage{next}.run(g)
}

func (g *Game) beginPlayerTurn() {
	g.Begun, g.Unsettled = false, true
	g.Hush()
	g.UnmarkAll(dm.Moved | dm.Busy | dm.Tasked | dm.Searched | dm.Tinkered)
	g.Log("player_turn", "4.0", "Game-Turn {turn}: the {name} Player-Turn begins.").Side(g.Side).Word("name", title(g.Side)).Num("turn", int(g.Turn))
	if g.Side == cards.Rebel {
		g.admitWaitingUnits()
	}
	g.fireEverywhere(cards.OnReinforcement, g.Side)
}

// finalScore ends the game after its last Game-Turn (16.17).
type finalScore struct{}

func (finalScore) run(g *Game) {
	s := g.Scenario
	switch {
	case int(g.Turn) < s.Turns:
	case g.Score() >= s.VictoryPoints:
		g.Finish(cards.Rebel, "the Rebel has enough victory points after the last turn.", s.VictoryCase)
	default:
		g.Finish(cards.Imperial, "the Rebel has too few victory points after the last turn.", s.VictoryCase)
	}
}

// countStartingForces notes the numbers that 13.2 and 14.61 refer back to.
type countStartingForces struct{}

func (countStartingForces) run(g *Game) { g.CountStartingForces() }
