package bot

import (
	"cmp"
	"testing"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/engine"
)

// rebelResult plays a side by its network alone against steady, and ranks the result as the Rebel would.
func rebelResult(t *testing.T, rules *engine.Ruleset, scenario string, seed uint64, side cards.Side, player *instinct) float64 {
	learnt := loadNetwork(networkFile(rules.Scenario(scenario), side))
	if learnt == nil {
		t.Fatalf("the %s has no network for %s as it now stands: see docs/bots.md", side, scenario)
	}
	result := playOnGuesses(t, rules, scenario, seed, func(game *engine.Game, guess func(cards.Side) *engine.Game) (idea, error) {
		if game.WaitingFor() == side {
			return player.prefer(learnt, guess(side))
		}
		return player.decide(guess(side.Enemy()))
	}).Position().Result
	return float64(result.Score) + when(result.Winner == cards.Rebel, 1000)
}

// A network that no longer fits its facts, or steady's ideas, would take about half of the pairs or fewer.
func TestInstinctAloneDoesBetterThanSteady(t *testing.T) {
	rules, err := engine.StockRules(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for scenario, pairs := range map[string]uint64{"egrix": 600, "varu": 300} {
		t.Run(scenario, func(t *testing.T) {
			t.Parallel()
			var player instinct
			tally := map[int]float64{}
			for seed := range pairs {
				tally[cmp.Compare(rebelResult(t, rules, scenario, seed, cards.Rebel, &player), rebelResult(t, rules, scenario, seed, cards.Imperial, &player))]++
			}
			if share := tally[1] / (tally[1] + tally[-1]); share < 0.56 {
				t.Errorf("it did better in %.0f pairs and worse in %.0f", tally[1], tally[-1])
			}
		})
	}
}

func TestANetworkIsUsedOnlyForTheGameThatItLearned(t *testing.T) {
	for edit, used := range map[string]bool{
		`UPDATE character_cards SET combat = 4 WHERE id = 14`:                               true,
		`UPDATE scenarios SET name = 'First Flight', minutes = 30 WHERE key = 'egrix'`:      true,
		`UPDATE scenarios SET turns = 8 WHERE key = 'egrix'`:                                false,
		`UPDATE scenarios SET score = 'sum(planets, .revolt ? 12 : 0)'`:                     false,
		`DELETE FROM scenario_effects WHERE scenario_key = 'egrix' AND rule_case = '16.25'`: false,
		`DELETE FROM mission_effects WHERE mission_key = 'scavenge'`:                        false,
	} {
		rules, err := engine.StockRules(t.Context(), edit)
		if err != nil {
			t.Fatal(err)
		}
		if found := loadNetwork(networkFile(rules.Scenario("egrix"), cards.Rebel)) != nil; found != used {
			t.Errorf("after %s, the network's use was %t", edit, found)
		}
	}
}
