package workbench

import (
	"cmp"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/schema"
)

// openEnd stands for "or more" in a chart, and its negative for "or less".
const openEnd = 999

// band is one row or column of a chart, which covers the values from low to high.
type band struct {
	row       string
	low, high int64
}

func (c *checker) lintCharts() {
	for _, chart := range []struct {
		table, value string
		from         int64
	}{
		{"detection_columns", "evasion", 0}, {"character_combat_columns", "differential", -openEnd},
		{"squads", "strength", 1}, {"hyperjump_results", "total", 1},
	} {
		t := c.tables.Named(chart.table)
		c.cover(t, chart.value, chart.from, t.Rows)
	}
	c.lintSearchChart()
	for _, chart := range []string{"detection", "military_combat", "character_combat"} {
		columns, cells := c.tables.Named(chart+"_columns"), c.tables.Named(chart+"_results")
		for _, column := range columns.Rows {
			if !slices.ContainsFunc(cells.Rows, func(cell schema.Row) bool { return cell[cells.Index("column_id")] == column[0] }) {
				c.fault(columns.Name, column[0], "", "the column has no rows in %s_results", chart)
			}
		}
	}
	columns := c.Rules.Charts.MilitaryCombat.Columns
	for i := 1; i < len(columns); i++ {
		if left, right := columns[i-1].Cells[1], columns[i].Cells[1]; left.Attacker*right.Defender >= right.Attacker*left.Defender {
			c.fault("military_combat_columns", right.Column, "attacker", "odds must rise from left to right, but %s follows %s", columns[i].Name, columns[i-1].Name)
		}
	}
	c.lintTerms("statuses", cards.AStatus)
	c.lintTerms("stages", cards.AStage)
}

// cover checks that rows, in order, cover every value from one on, once each.
func (c *checker) cover(t *schema.Table, value string, from int64, rows []schema.Row) {
	last := band{high: from - 1}
	for i, row := range rows {
		next := band{t.RowName(row), row[t.Index(value+"_min")].(int64), row[t.Index(value+"_max")].(int64)}
		switch {
		case next.low > last.high+1:
			c.fault(t.Name, next.row, value+"_min", "the chart has a hole: nothing covers %s %d to %d", value, last.high+1, next.low-1)
		case i > 0 && next.low <= last.high:
			c.fault(t.Name, next.row, value+"_min", "it overlaps row %s, which runs to %d", last.row, last.high)
		}
		last = next
	}
	if last.high < openEnd {
		c.fault(t.Name, last.row, value+"_max", "the chart has a hole: nothing covers %s above %d; end it with %d", value, last.high, openEnd)
	}
}

// lintSearchChart checks each band of Hiding Values across, and then the bands themselves.
func (c *checker) lintSearchChart() {
	t := c.tables.Named("search_results")
	low, high := t.Index("hiding_min"), t.Index("hiding_max")
	heads := slices.CompactFunc(slices.Clone(t.Rows), func(a, b schema.Row) bool { return a[low] == b[low] && a[high] == b[high] })
	c.cover(t, "hiding", -openEnd, heads)
	for _, head := range heads {
		c.cover(t, "search", 1, slices.DeleteFunc(slices.Clone(t.Rows), func(row schema.Row) bool { return row[low] != head[low] }))
	}
}

// lintTerms checks a table whose ids the engine stores in saved games.
func (c *checker) lintTerms(table string, sort cards.Sort) {
	t := c.tables.Named(table)
	for id, key := range sort.Words() {
		if id > 0 && !slices.ContainsFunc(t.Rows, func(row schema.Row) bool { return row[0] == int64(id) && row[t.Index("key")] == key }) {
			c.fault(table, id, "key", "the engine needs this row, with the key %s", key)
		}
	}
}

func (c *checker) lintMap() {
	catalog := c.Rules.Catalog
	for _, star := range catalog.Stars {
		if star.Province == 0 && !slices.ContainsFunc(catalog.Routes, func(r schema.Route) bool { return r.A == star.ID || r.B == star.ID }) {
			c.warn("navigation_stars", star.ID, "", "no route in star_system_paths reaches it")
		}
	}
	for _, star := range c.Rules.Stars {
		if len(star.Planets) == 0 {
			c.warn("star_systems", star.ID, "", "%s has no planet", star.Name)
		}
	}
	for _, p := range catalog.Provinces {
		if capital := c.Rules.Place(cards.LocationID(p.Capital)); capital.Province != p.ID {
			c.fault("provinces", p.ID, "capital_id", "%s lies in Province %d", capital.Name, capital.Province)
		}
	}
	for _, planet := range c.Rules.Planets {
		for _, environ := range planet.Environs {
			if len(environ.Races) == 0 {
				c.warn("environs", environ.ID, "", "%s has no row in environ_races, so it has no irate locals", environ.Name)
			} else if c.Rules.Charts.Locals(environ).Endurance == 0 {
				c.warn("irate_locals", "", "", "no row gives the %s of %s a strength there", cmp.Or(c.Rules.Race(environ.Races[0]).Name, "locals"), environ.Name)
			}
		}
	}
}
