package schema

import (
	"context"
	"fmt"
	"strings"
)

// checkReferences returns Faults for the dangling references. The sqlite3
// shell lets them in, since it has foreign keys off by default.
func checkReferences(ctx context.Context, db querier) error {
	type dangling struct {
		table, column, parent, to string
		rowid                     int64
	}
	r := &reader{ctx: ctx, db: db}
	found := list(r, `
		SELECT c."table", k."from", c.parent, coalesce(k."to", 'rowid'), coalesce(c.rowid, 0)
		FROM pragma_foreign_key_check c JOIN pragma_foreign_key_list(c."table") k ON k.id = c.fkid
		ORDER BY 1, 5, 2 LIMIT 1000`,
		func(d *dangling) []any { return []any{&d.table, &d.column, &d.parent, &d.to, &d.rowid} })
	var faults Faults
	for _, d := range found {
		table := r.layout(d.table)
		for _, row := range r.rows(table, fmt.Sprintf("WHERE rowid = %d", d.rowid)) {
			missing, hint := row[table.Index(d.column)], ""
			if word, ok := missing.(string); ok {
				hint = DidYouMean(word, list(r, `SELECT `+identifier(d.to)+` FROM `+identifier(d.parent), value[string]))
			}
			faults = append(faults, Fault{d.table, table.RowName(row), d.column, fmt.Sprintf("%.80s is not in %s%s", Literal(missing), d.parent, hint)})
		}
	}
	if r.err != nil {
		return r.err
	}
	return faults.Err()
}

func identifier(name string) string {
	return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
}
