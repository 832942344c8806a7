// Package workbench holds the designer's tools for a rules.db: checking,
// comparing, exporting, importing and upgrading it.
package workbench

import (
	"cmp"
	"context"
	"fmt"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/schema"
)

// Effort says how much random play a check ends with. Every scenario is set up at least once.
type Effort struct {
	// Games is the number for each scenario.
	Games int
	// Actions, if set, cuts each game short.
	Actions int
}

// Quick is the effort that the server spends on an edit, small enough to go unnoticed.
var Quick = Effort{Games: 1, Actions: 1000}

// Findings is what a check learned about sound rules.
type Findings struct {
	Rules *engine.Ruleset
	// Warnings are things that play, but are probably not what was meant.
	Warnings schema.Faults
	// Games and Actions count the random play.
	Games, Actions int
}

// Check looks for all that SQLite lets through, and then plays random games.
// If the rules cannot be used, the error is usually schema.Faults.
func Check(ctx context.Context, d *schema.Draft, effort Effort) (*Findings, error) {
	tables, err := d.Tables(ctx)
	if err != nil {
		return nil, err
	}
	// A tool may have dropped a constraint or ignored it, so the rows meet fresh ones.
	fresh, err := schema.BuildDraft(ctx, tables)
	if err != nil {
		return nil, err
	}
	defer fresh.Close()
	rules, err := compile(ctx, fresh)
	if err != nil {
		return nil, err
	}
	stock, err := stockEdition()
	if err != nil {
		return nil, err
	}
	c := &checker{Findings: Findings{Rules: rules}, tables: tables}
	c.lintCharts()
	c.lintMap()
	c.lintCards()
	c.lintTexts(stock.rules)
	for _, s := range rules.Scenarios {
		c.lintScenario(s)
	}
	if len(c.faults) == 0 {
		c.tryScenarios(ctx, effort)
	}
	if err := cmp.Or(ctx.Err(), c.faults.Err()); err != nil {
		return nil, err
	}
	return &c.Findings, nil
}

// CheckFile is Check for the rules.db at path, or the stock game if the path is empty, after any SQL edits to a copy.
func CheckFile(ctx context.Context, path string, effort Effort, edits ...string) (*Findings, error) {
	d, err := schema.OpenDraft(ctx, path)
	if err != nil {
		return nil, err
	}
	defer d.Close()
	if err := d.Edit(ctx, edits...); err != nil {
		return nil, err
	}
	return Check(ctx, d, effort)
}

func compile(ctx context.Context, d *schema.Draft) (*engine.Ruleset, error) {
	catalog, err := d.Catalog(ctx)
	if err != nil {
		return nil, err
	}
	return cards.Compile(catalog)
}

type checker struct {
	Findings
	tables schema.Tables
	faults schema.Faults
}

func (c *checker) fault(table string, row any, column, format string, args ...any) {
	c.faults = append(c.faults, faultAt(table, row, column, format, args...))
}

func (c *checker) warn(table string, row any, column, format string, args ...any) {
	c.Warnings = append(c.Warnings, faultAt(table, row, column, format, args...))
}

func faultAt(table string, row any, column, format string, args ...any) schema.Fault {
	return schema.Fault{Table: table, Row: fmt.Sprint(row), Column: column, Message: fmt.Sprintf(format, args...)}
}
