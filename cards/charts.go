package cards

import (
	"fmt"
	"slices"

	"github.com/freedom-galaxy/fitg/schema"
)

// Charts holds the game's tables, indexed by column from 0 and by die from 1.
type Charts struct {
	Detection       Table[schema.DetectionCell]
	MilitaryCombat  Table[schema.MilitaryCombatCell]
	CharacterCombat Table[schema.CharacterCombatCell]
	BreakOff        []schema.BreakOffColumn
	PDB             [3]schema.PDBLevel
	rows            *schema.Charts
}

// Table is a chart read by column and die.
type Table[Cell any] struct {
	Columns []Column[Cell]
}

// Column is one column of a Table, with the values that select it.
type Column[Cell any] struct {
	Name     string
	Min, Max int
	Cells    [7]Cell
}

// Find returns the index of the column for a value, or of the nearer end.
func (t *Table[Cell]) Find(value int) int {
	for i := range t.Columns {
		if value <= t.Columns[i].Max {
			return i
		}
	}
	return len(t.Columns) - 1
}

// Clamp holds a shifted index within the table (R12).
func (t *Table[Cell]) Clamp(index int) int { return min(max(index, 0), len(t.Columns)-1) }

// Odds returns the unshifted column for two strengths (10.2, 10.22).
func (c *Charts) Odds(attack, defence int) int {
	best := -1
	for i := range c.MilitaryCombat.Columns {
		head := &c.MilitaryCombat.Columns[i].Cells[1]
		if !head.ShiftOnly && (best < 0 || attack*head.Defender >= defence*head.Attacker) {
			best = i
		}
	}
	return best
}

// Search returns the highest roll that finds (11.4).
func (c *Charts) Search(search, hiding int) int {
	for i := range c.rows.Search {
		if cell := &c.rows.Search[i]; search >= cell.SearchMin && search <= cell.SearchMax && hiding >= cell.HidingMin && hiding <= cell.HidingMax {
			return cell.Needs
		}
	}
	return 0
}

// Squad returns the squad that a strength provides (12.16).
func (c *Charts) Squad(strength int) schema.SquadRow {
	return find(c.rows.Squad, func(row schema.SquadRow) bool { return strength <= row.Max })
}

// Locals returns an environ's irate locals (12.17); it is empty if the chart lacks them.
func (c *Charts) Locals(environ *Place) schema.IrateLocalsRow {
	return find(c.rows.IrateLocals, func(row schema.IrateLocalsRow) bool {
		return len(environ.Races) > 0 && row.Race == environ.Races[0] && row.EnvironType == environ.Type
	})
}

// Hyperjump returns the result for a modified roll (21.7).
func (c *Charts) Hyperjump(total int) schema.HyperjumpRow {
	return find(c.rows.Hyperjump, func(row schema.HyperjumpRow) bool { return total <= row.Max })
}

// Taxed returns the province due for tax in a Game-Turn, or 0 (33.1).
func (c *Charts) Taxed(turn int) int {
	return find(c.rows.Taxation, func(row schema.TaxationRow) bool { return row.Turn == turn }).Province
}

const openEnd = 999

func span(low, high int, format string) string {
	switch {
	case low <= -openEnd:
		return fmt.Sprintf(format+" or less", high)
	case high >= openEnd:
		return fmt.Sprintf(format+" or more", low)
	case low == 0 && high == 0:
		return "0"
	case low == high:
		return fmt.Sprintf(format, low)
	}
	return fmt.Sprintf(format+".."+format, low, high)
}

func (c *compiler) compileCharts() {
	rows := &c.Catalog.Charts
	c.Charts = Charts{rows: rows, BreakOff: rows.BreakOff}
	c.Charts.Detection = table(c, "detection", rows.Detection, func(d schema.DetectionCell) (int, int, Column[schema.DetectionCell]) {
		return d.Column, d.Die, Column[schema.DetectionCell]{Name: span(d.Min, d.Max, "%d"), Min: d.Min, Max: d.Max}
	})
	c.Charts.CharacterCombat = table(c, "character_combat", rows.CharacterCombat, func(d schema.CharacterCombatCell) (int, int, Column[schema.CharacterCombatCell]) {
		return d.Column, d.Die, Column[schema.CharacterCombatCell]{Name: span(d.Min, d.Max, "%+d"), Min: d.Min, Max: d.Max}
	})
	c.Charts.MilitaryCombat = table(c, "military_combat", rows.MilitaryCombat, func(d schema.MilitaryCombatCell) (int, int, Column[schema.MilitaryCombatCell]) {
		return d.Column, d.Die, Column[schema.MilitaryCombatCell]{Name: fmt.Sprintf("%d-%d", d.Attacker, d.Defender)}
	})
	if c.Charts.Odds(1, 1) < 0 {
		c.fault("military_combat_columns", "", "shift_only", "every column is reached only by shifts")
	}
	if len(rows.BreakOff) != len(c.Charts.CharacterCombat.Columns) {
		c.fault("character_combat_columns", "", "", "it needs one row for each of the %d columns of character_combat_results", len(c.Charts.CharacterCombat.Columns))
	}
	for level := range c.Charts.PDB {
		i := slices.IndexFunc(rows.PDBLevels, func(row schema.PDBLevel) bool { return row.Level == level })
		if i < 0 {
			c.fault("pdb_levels", level, "", "the row is missing")
			continue
		}
		c.Charts.PDB[level] = rows.PDBLevels[i]
	}
}

// table arranges cells by column and die, and reports any hole.
func table[Cell any](c *compiler, name string, cells []Cell, head func(Cell) (column, die int, heading Column[Cell])) Table[Cell] {
	const mostColumns = 100
	var t Table[Cell]
	filled := map[[2]int]bool{}
	for _, cell := range cells {
		column, die, heading := head(cell)
		if column < 1 || column > mostColumns || die < 1 || die > 6 {
			c.fault(name+"_results", fmt.Sprintf("%d die %d", column, die), "", "columns run from 1 to %d and dice from 1 to 6", mostColumns)
			continue
		}
		t.Columns = grow(t.Columns, column-1)
		heading.Cells = t.Columns[column-1].Cells
		heading.Cells[die] = cell
		t.Columns[column-1], filled[[2]int{column, die}] = heading, true
	}
	for column := 1; column <= max(len(t.Columns), 1); column++ {
		for die := 1; die <= 6; die++ {
			if !filled[[2]int{column, die}] {
				c.fault(name+"_results", fmt.Sprintf("%d die %d", column, die), "", "the chart has a hole")
			}
		}
	}
	return t
}
