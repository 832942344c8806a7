package workbench

import (
	"context"
	"slices"
	"strconv"
	"sync"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/schema"
)

// edition is one set of rules as rows, and compiled if it is sound.
type edition struct {
	tables schema.Tables
	rules  *engine.Ruleset
	// rows finds what a foreign key points at.
	rows map[place]tableRow
	// readings has the words for each effect, by its table and row name.
	readings map[[2]string]string
}

type tableRow struct {
	table *schema.Table
	row   schema.Row
}

func newEdition(tables schema.Tables, rules *engine.Ruleset) edition {
	e := edition{tables, rules, map[place]tableRow{}, map[[2]string]string{}}
	for _, t := range tables {
		for _, row := range t.Rows {
			for _, p := range placesOf(t, row) {
				e.rows[p] = tableRow{t, row}
			}
		}
	}
	if rules != nil {
		for _, owner := range rules.Catalog.Owners() {
			for _, a := range *owner.Abilities {
				e.readings[[2]string{owner.Table, abilityRow(owner, a.Number)}] = strconv.Quote(a.Reading)
			}
		}
	}
	return e
}

func editionOf(ctx context.Context, d *schema.Draft) (edition, error) {
	rules, _ := compile(ctx, d) // Broken rules can still be compared.
	tables, err := d.Tables(ctx)
	return newEdition(tables, rules), err
}

func loadEdition(ctx context.Context, path string, edits ...string) (edition, error) {
	d, err := schema.OpenDraft(ctx, path)
	if err != nil {
		return edition{}, err
	}
	defer d.Close()
	if err := d.Edit(ctx, edits...); err != nil {
		return edition{}, err
	}
	return editionOf(ctx, d)
}

var stockEdition = sync.OnceValues(func() (edition, error) { return loadEdition(context.Background(), "") })

// place is a value that foreign keys may point at.
type place struct {
	schema.Reference
	value any
}

// placesOf lists the ways in which other rows can refer to a row.
func placesOf(t *schema.Table, row schema.Row) (places []place) {
	for i, c := range t.Columns {
		if c.Name != "key" && !slices.Equal(t.Key, []int{i}) {
			continue
		}
		places = append(places, place{schema.Reference{Table: t.Name, Column: c.Name}, row[i]})
		for _, ref := range c.References {
			if schema.IsRegistry(ref.Table) {
				places = append(places, place{ref, row[i]})
			}
		}
	}
	return places
}
