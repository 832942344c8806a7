package bot

import (
	_ "embed"
	"encoding/json"
	"math"
	"sync"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// yardstick is how a side rates the Rebel's result. It follows the results that steady
// gets in that side's place, so that points count most where those are thickest.
type yardstick struct {
	// The rating climbs by Span around a margin of Par, most of it within two Spreads.
	Span, Par, Spread float64
	// Slope is added for each point, and Victory for a Rebel win.
	Slope, Victory float64
}

//go:embed learned/yardsticks.json
var yardstickFile []byte

// yardsticks is indexed by scenario and side.
var yardsticks = sync.OnceValue(func() (all map[string]map[string]yardstick) {
	_ = json.Unmarshal(yardstickFile, &all) // With no yardsticks, the tests of practice fail.
	return all
})

// payoff is what a finished game of a practised scenario is worth to a side. Any win beats any loss.
func payoff(g *dm.Game, side cards.Side) float64 {
	y := yardsticks()[g.Scenario.Key][side.String()]
	margin, won := float64(int(g.Result.Score)-g.Scenario.VictoryPoints), g.Result.Winner == cards.Rebel
	if won {
		margin = max(1+margin/4, 0)
	} else {
		margin = min(margin, 0)
	}
	return favour(side) * (y.Span*(1/(1+math.Exp((y.Par-margin)/y.Spread))-0.5) + y.Slope*margin + when(won, y.Victory))
}
