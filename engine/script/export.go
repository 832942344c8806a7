package script

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/schema"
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

// sections returns the parts of a catalog as JSON. They stay raw, since the
// order of an effect's keys counts toward the ruleset's hash.
func sections(catalog *schema.Catalog) (parts map[string]json.RawMessage) {
	whole, _ := json.Marshal(catalog) // A catalog that has a hash encodes.
	_ = json.Unmarshal(whole, &parts)
	return parts
}

// rowsOf returns nothing for a section that is not a list.
func rowsOf(section json.RawMessage) (rows []json.RawMessage) {
	_ = json.Unmarshal(section, &rows)
	return rows
}

// changesBetween returns the rows that differ, as "environs/12", or whole
// sections where rows were added or removed.
func changesBetween(stock, edited *schema.Catalog) map[string]string {
	changes, before := map[string]string{}, sections(stock)
	for name, section := range sections(edited) {
		if bytes.Equal(section, before[name]) {
			continue
		}
		was, is := rowsOf(before[name]), rowsOf(section)
		if len(is) == 0 || len(was) != len(is) {
			changes[name] = string(section)
			continue
		}
		for i, row := range is {
			if !bytes.Equal(row, was[i]) {
				changes[name+"/"+strconv.Itoa(i)] = string(row)
			}
		}
	}
	return changes
}

// changed applies an exported game's changes. The hash shows that they were
// made to the same rules as now.
func changed(base *engine.Ruleset, changes, hash *node) *engine.Ruleset {
	parts := sections(base.Catalog)
	split := map[string][]json.RawMessage{}
	for _, p := range changes.entries() {
		name, row, isRow := strings.Cut(p.key.str(), "/")
		value := json.RawMessage(p.value.str())
		if parts[name] == nil || !json.Valid(value) {
			p.key.fail("%s is not a part of the rules with its content in JSON", p.key)
		}
		if !isRow {
			parts[name] = value
			continue
		}
		if split[name] == nil {
			split[name] = rowsOf(parts[name])
		}
		split[name][p.key.with(row).between(0, len(split[name])-1)] = value
	}
	for name, rows := range split {
		parts[name], _ = json.Marshal(rows) // Every row is valid.
	}
	whole, _ := json.Marshal(parts)
	var catalog schema.Catalog
	changes.check(json.Unmarshal(whole, &catalog))
	if hash == nil || catalog.Hash() != hash.str() {
		changes.fail("these changes do not give the `ruleset` that the game was played with: the file was edited, or the stock rules have changed since")
	}
	rules, err := cards.Compile(&catalog)
	changes.check(err)
	return rules
}
