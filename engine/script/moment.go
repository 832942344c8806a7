package script

import (
	"cmp"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/gm"
)

// moment is a point in the sequence of play.
type moment struct {
	turn, half int
	side       cards.Side
	stage      cards.Stage
}

func now(g *dm.Game) moment { return moment{int(g.Turn), int(g.Half), g.Side, g.Stage} }

// begins reports whether a stage is in the game's sequence of play, rather than
// of another level or inside the Mission Phase.
func begins(g *dm.Game, stage cards.Stage) bool {
	var rules gm.Game
	rules.Bind(g.Rules, g.Scenario)
	return rules.CanStartAt(stage)
}

func halves(g *dm.Game) int {
	if g.Level() == cards.Galactic {
		return 2
	}
	return 1
}

// updated returns the moment with the parts that a script gives: a stage, or some keys.
func (m moment) updated(n *node, g *dm.Game) moment {
	if n.shape == scalar {
		parseTerm(n, &m.stage)
		return m
	}
	n.allow("turn", "player_turn", "side", "stage")
	for _, p := range n.pairs {
		switch p.key.word() {
		case "turn":
			m.turn = p.value.between(1, g.Scenario.Turns)
		case "player_turn":
			m.half = p.value.between(1, halves(g))
		case "side":
			m.side = side(p.value)
		default:
			parseTerm(p.value, &m.stage)
		}
	}
	return m
}

// compare orders moments. The stages outside the Player-Turns belong to neither side.
func (m moment) compare(o moment) int {
	const afterPlayerTurns = 99
	slot := func(m moment) int {
		switch {
		case m.stage <= cards.StrategicAssignment:
			return 0
		case m.stage >= cards.Interphase:
			return afterPlayerTurns
		}
		return 2*m.half + int(m.side)
	}
	return cmp.Or(cmp.Compare(m.turn, o.turn), cmp.Compare(slot(m), slot(o)), cmp.Compare(m.stage, o.stage))
}

// goal returns the moment that an `until` means: the present one if that fits,
// and otherwise the first that fits after the script last acted.
func goal(until *node, g *dm.Game, acted moment) moment {
	if here := now(g); here.updated(until, g) == here {
		return here
	}
	named := moment{stage: cards.Setup}.updated(until, g).stage
	if !begins(g, named) && named != cards.MissionAction && named != cards.BonusDraw && named != cards.GameOver {
		until.fail("the %s level has no stage %s", g.Level(), named)
	}
	for turn := 1; turn <= g.Scenario.Turns; turn++ {
		first, found := moment{}, false
		for slot := range 2 * halves(g) {
			for stage := cards.Setup; stage < cards.GameOver; stage++ {
				m := moment{turn, 1 + slot/2, cards.Rebel + cards.Side(slot%2), stage}
				// With a side or Player-Turn but no stage, the goal is the start of that Player-Turn.
				outside := stage < cards.Reinforcement && until.get("stage") == nil && (until.get("side") != nil || until.get("player_turn") != nil)
				if m.updated(until, g) == m && !outside && m.compare(acted) > 0 && (!found || m.compare(first) < 0) {
					first, found = m, true
				}
			}
		}
		if found {
			return first
		}
	}
	if named != cards.GameOver {
		until.fail("the game will not come to %s again", until)
	}
	return moment{turn: g.Scenario.Turns + 1}
}
