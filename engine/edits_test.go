package engine_test

import (
	"bytes"
	"testing"

	"github.com/freedom-galaxy/fitg/engine"
)

func TestRenamingChangesNoGame(t *testing.T) {
	// The new names also sort in another order.
	renamed, err := engine.StockRules(t.Context(),
		`UPDATE character_cards SET name = 'Character ' || (999 - id)`, `UPDATE planets SET name = 'Planet ' || (999 - id)`)
	if err != nil {
		t.Fatal(err)
	}
	if renamed.Planets[0].Name == stock().Planets[0].Name || renamed.Type(1).Name == stock().Type(1).Name {
		t.Fatal("nothing was renamed")
	}
	transcript := func(rules *engine.Ruleset, scenario string, seed uint64) []byte {
		var actions []engine.Action
		e := newExplorer(t, rules, scenario, seed)
		e.play(func(next engine.Action) bool {
			actions = append(actions, next)
			return true
		})
		rows := e.game.Rows()
		rows.Header.Result.Reason = "" // It may name a character.
		return encode([]any{actions, rows})
	}
	for _, scenario := range stock().Scenarios {
		for seed := range quick[scenario.Level].games {
			if !bytes.Equal(transcript(stock(), scenario.Key, seed), transcript(renamed, scenario.Key, seed)) {
				t.Errorf("%s with seed %d is another game", scenario.Key, seed)
			}
		}
	}
}
