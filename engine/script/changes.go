package script

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/schema"
)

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

// splice puts rows in place of stock's, from one index up to another.
type splice struct {
	from, to int
	rows     []json.RawMessage
}

// splicesBetween keeps each row of was that is still there, in its order.
func splicesBetween(was, is []json.RawMessage) (splices []splice) {
	index := map[string]int{}
	for i, row := range was {
		index[string(row)] = i
	}
	next := splice{rows: []json.RawMessage{}}
	keep := func(at int) {
		if next.to = at; next.from < at || len(next.rows) > 0 {
			splices = append(splices, next)
		}
		next = splice{from: at + 1, rows: []json.RawMessage{}}
	}
	for _, row := range is {
		if at, found := index[string(row)]; found && at >= next.from {
			keep(at)
		} else {
			next.rows = append(next.rows, row)
		}
	}
	keep(len(was))
	return splices
}

// changesBetween names each splice as "environs/12-13". A section with no rows goes whole.
func changesBetween(stock, edited *schema.Catalog) map[string]string {
	changes, before := map[string]string{}, sections(stock)
	for name, section := range sections(edited) {
		if bytes.Equal(section, before[name]) {
			continue
		}
		is := rowsOf(section)
		if len(is) == 0 {
			changes[name] = string(section)
			continue
		}
		for _, s := range splicesBetween(rowsOf(before[name]), is) {
			rows, _ := json.Marshal(s.rows) // Every row is valid.
			changes[fmt.Sprintf("%s/%d-%d", name, s.from, s.to)] = string(rows)
		}
	}
	return changes
}

// changed applies an exported game's changes. The hash shows that they were
// made to the same rules as now.
func changed(base *engine.Ruleset, changes, hash *node) *engine.Ruleset {
	const mismatch = "these changes do not give the `ruleset` that the game was played with: the file was edited, or the stock rules have changed since"
	parts, splices := sections(base.Catalog), map[string][]splice{}
	for _, p := range changes.entries() {
		name, span, isSplice := strings.Cut(p.key.str(), "/")
		value := json.RawMessage(p.value.str())
		s := splice{rows: rowsOf(value)}
		if _, err := fmt.Sscanf(span, "%d-%d", &s.from, &s.to); parts[name] == nil || !json.Valid(value) || isSplice && err != nil {
			p.key.fail("%s is not a part of the rules with its content in JSON", p.key)
		} else if isSplice {
			splices[name] = append(splices[name], s)
		} else {
			parts[name] = value
		}
	}
	for name, list := range splices {
		was, kept := rowsOf(parts[name]), 0
		var is []json.RawMessage
		slices.SortFunc(list, func(a, b splice) int { return a.from - b.from })
		for _, s := range list {
			if s.from < kept || s.to < s.from || s.to > len(was) {
				changes.fail(mismatch)
			}
			is, kept = append(append(is, was[kept:s.from]...), s.rows...), s.to
		}
		parts[name], _ = json.Marshal(append(is, was[kept:]...)) // Every row is valid.
	}
	whole, _ := json.Marshal(parts)
	var catalog schema.Catalog
	changes.check(json.Unmarshal(whole, &catalog))
	if hash == nil || catalog.Hash() != hash.str() {
		changes.fail(mismatch)
	}
	rules, err := cards.Compile(&catalog)
	changes.check(err)
	return rules
}
