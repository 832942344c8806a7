package workbench

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/schema"
)

// enlarged returns a rules file with some times the stock game's cards, creatures, scenarios and Cases.
// The map stays, since its ids leave no room for ten.
func enlarged(b *testing.B, times int) string {
	tables, err := readTables(b.Context(), "")
	must(b, err)
	// Each of these starts with its id, or with its owner's id or key.
	copied := strings.Fields(`character_cards character_homes character_abilities possession_cards starship_cards possession_abilities
		action_cards action_environs action_events action_event_missions action_event_effects
		galactic_event_cards galactic_event_effects creatures creature_effects
		scenarios scenario_planets scenario_forces scenario_excluded_cards scenario_effects rule_cases`)
	for _, name := range copied {
		t := tables.Named(name)
		stock := t.Rows
		for n := 1; n < times; n++ {
			for _, row := range stock {
				row = slices.Clone(row)
				for i, v := range row {
					if id, ok := v.(int64); ok && i == 0 {
						row[i] = id + int64(2000+200*n)
					} else if i == 0 || t.Columns[i].Name == "key" || t.Columns[i].Name == "name" {
						row[i] = fmt.Sprintf("%s_%d", v, n)
					}
				}
				t.Rows = append(t.Rows, row)
			}
		}
	}
	path := rulesFile(b, "")
	must(b, schema.Update(b.Context(), path, func(d *schema.Draft) error { return d.Replace(b.Context(), tables) }))
	return path
}

func BenchmarkTools(b *testing.B) {
	for _, times := range []int{1, 10} {
		ctx, path, dir := b.Context(), enlarged(b, times), b.TempDir()
		text, err := ExportSQL(ctx, path)
		must(b, err)
		script := write(b, b.TempDir(), "rules.sql", string(text))
		sheets, err := ExportCSV(ctx, path)
		must(b, err)
		for name, text := range sheets {
			write(b, dir, name, string(text))
		}
		run := func(name string, tool func() (any, error)) {
			b.Run(fmt.Sprintf("%s/x%d", name, times), func(b *testing.B) {
				for b.Loop() {
					_, err := tool()
					must(b, err)
				}
			})
		}
		importing := func(source string) func() (any, error) {
			return func() (any, error) {
				return Import{Sources: []string{source}}.Into(ctx, filepath.Join(b.TempDir(), "rules.db"))
			}
		}
		run("check", func() (any, error) { return CheckFile(ctx, path, Effort{Games: 3}) })
		run("reload", func() (any, error) { return CheckFile(ctx, path, Quick) })
		run("diff", func() (any, error) { return Diff(ctx, "", path) })
		run("export", func() (any, error) { return ExportSQL(ctx, path) })
		run("import-sql", importing(script))
		run("import-csv", importing(dir))
	}
}
