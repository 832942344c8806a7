package bot_test

import (
	"testing"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
	"github.com/freedom-galaxy/fitg/gm"
)

// rebelMissions counts the Rebel's missions by key and by planet, in some games of Egrix.
func rebelMissions(t *testing.T, edits ...string) (byKey map[string]int, byPlanet map[engine.LocationID]int) {
	rules := must(engine.StockRules(t.Context(), edits...))
	byKey, byPlanet = map[string]int{}, map[engine.LocationID]int{}
	for seed := range uint64(40) {
		game, player := newGame(rules, "egrix", seed), newBot("steady")
		playOut(t, game, func(seat engine.Side) engine.Action {
			a := must(bot.Move(t.Context(), player, game, seat))
			if g := game.Position(); a.Type == gm.Assign && seat == engine.Rebel {
				byKey[a.Mission]++
				byPlanet[g.Planet(g.Piece(a.Group[0]).At).ID]++
			}
			return a
		})
	}
	return byKey, byPlanet
}

func TestSteadyReadsWhatAMissionDoes(t *testing.T) {
	scavenging := func(effect string) int {
		byKey, _ := rebelMissions(t, `UPDATE mission_effects SET effect = '{"on": "success", "do": [`+effect+`]}' WHERE mission_key = 'scavenge'`)
		return byKey["scavenge"]
	}
	harmful, helpful := scavenging(`{"loyalty": "planet", "toward": "enemy"}`), scavenging(`{"loyalty": "planet", "by": 2}`)
	if harmful > 0 || helpful < 40 {
		t.Errorf("in 40 games it took a harmful mission %d times, and a helpful one %d times", harmful, helpful)
	}
}

func TestSteadyReadsTheScore(t *testing.T) {
	const charkhan = 223
	_, usual := rebelMissions(t)
	_, edited := rebelMissions(t, `UPDATE scenarios SET score = 'sum([223], .revolt ? 60 : .loyalty == unrest ? 40 : .loyalty == dissent ? 30 : .loyalty == neutral ? 20 : .loyalty == loyal ? 10 : 0)'`,
		`DELETE FROM scenario_effects WHERE scenario_key = 'egrix' AND rule_case = '16.25'`)
	if edited[charkhan] <= edited[221]+edited[222] || edited[charkhan] <= usual[charkhan] {
		t.Errorf("with only Charkhan scoring, its missions by planet were %v; they are usually %v", edited, usual)
	}
}

func TestSteadyReadsWhatACharacterAddsToASuccess(t *testing.T) {
	const useless = `DELETE FROM mission_effects WHERE mission_key = 'scavenge'`
	usual, _ := rebelMissions(t, useless)
	gifted, _ := rebelMissions(t, useless, `INSERT INTO character_abilities (card_id, effect)
		VALUES (12, '{"on": "success", "if": "mission == scavenge", "do": [{"loyalty": "planet", "by": 2}]}')`)
	if usual["scavenge"] > 0 || gifted["scavenge"] < 40 {
		t.Errorf("in 40 games it scavenged %d times with a character who sways planets by it, and %d times without", gifted["scavenge"], usual["scavenge"])
	}
}
