package script

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/freedom-galaxy/fitg/engine"
)

// Record is a finished game.
type Record struct {
	Title    string
	Rules    *engine.Ruleset
	Scenario string
	Seed     engine.Seed
	// Actions are all that the seats sent, undo and resign included.
	Actions []Move
	Result  *engine.Result
	// Adjudicated is set if Game.Adjudicate ended it, after the last action.
	Adjudicated bool
}

// Move is one action of a Record.
type Move struct {
	Seat   engine.Side
	Action engine.Action
}

// Export writes a finished game as a script that replays on its own. It runs no rules.
func Export(ctx context.Context, game Record) ([]byte, error) {
	if game.Result == nil {
		return nil, errors.New("the game has not ended")
	}
	stock, err := engine.StockRules(ctx)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	if game.Title != "" {
		fmt.Fprintf(&out, "title: %q\n", game.Title)
	}
	fmt.Fprintf(&out, "engine: %q\nruleset: %q\nscenario: %q\nseed: \"%x\"\nforced: automatic\n",
		engine.Version, game.Rules.Hash, game.Scenario, game.Seed[:])
	if game.Rules.Hash != stock.Hash {
		changes := changesBetween(stock.Catalog, game.Rules.Catalog)
		out.WriteString("changes:\n")
		for _, key := range sortedKeys(changes) {
			fmt.Fprintf(&out, "  %s: %q\n", key, changes[key])
		}
	}
	out.WriteString("steps:\n")
	for _, move := range game.Actions {
		action, _ := json.Marshal(move.Action) // An Action always encodes.
		fmt.Fprintf(&out, "  - {by: %s, do: %s}\n", move.Seat, action)
	}
	result := game.Result
	if game.Adjudicated {
		fmt.Fprintf(&out, "  - adjudicate: {winner: %s, reason: %q}\n", result.Winner, result.Reason)
	}
	fmt.Fprintf(&out, "  - expect:\n      result: {winner: %s, rebel_points: %d}\n", result.Winner, result.RebelPoints)
	return out.Bytes(), nil
}
