package schema

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Tables is a catalog as plain rows, parents before children. It is what
// comparing, exporting, importing and upgrading work on.
type Tables []*Table

// Table is one table of a catalog, with its rows in key order.
type Table struct {
	Name    string
	Columns []Column
	// Key indexes the columns of the primary key.
	Key  []int
	Rows []Row
}

// Column describes one column of a Table.
type Column struct {
	Name          string
	Text, NotNull bool
	// Default is an SQL literal, or empty.
	Default    string
	References []Reference
}

// Reference is the far end of a foreign key.
type Reference struct{ Table, Column string }

// Row holds an int64, a string or nil for each column.
type Row []any

var (
	// registries are filled in by triggers.
	registries = []string{"locations", "drifts", "cards", "unit_types"}
	// bookkeeping is kept by fitg, and is no part of the game.
	bookkeeping = []string{"stock_files", "upgrade_clashes"}
)

// Named returns the table with the name, or nil.
func (ts Tables) Named(name string) *Table {
	if i := slices.IndexFunc(ts, func(t *Table) bool { return t.Name == name }); i >= 0 {
		return ts[i]
	}
	return nil
}

// Index returns the position of a column, or -1.
func (t *Table) Index(column string) int {
	return slices.IndexFunc(t.Columns, func(c Column) bool { return c.Name == column })
}

// Names lists the columns.
func (t *Table) Names() []string {
	names := make([]string, len(t.Columns))
	for i, c := range t.Columns {
		names[i] = c.Name
	}
	return names
}

// RowName words a row's key, as in "12" or "12 number 2". It is unique in the table.
func (t *Table) RowName(row Row) string {
	var parts []string
	for i, column := range t.Key {
		if i > 0 {
			parts = append(parts, t.Columns[column].Name)
		}
		parts = append(parts, fmt.Sprint(row[column]))
	}
	return strings.Join(parts, " ")
}

// ByName indexes the rows by RowName.
func (t *Table) ByName() map[string]Row {
	rows := make(map[string]Row, len(t.Rows))
	for _, row := range t.Rows {
		rows[t.RowName(row)] = row
	}
	return rows
}

// With returns the same table with other rows.
func (t *Table) With(rows []Row) *Table { return &Table{t.Name, t.Columns, t.Key, rows} }

var literalEscapes = strings.NewReplacer("'", "''", "\r", "' || char(13) || '", "\x00", "' || char(0) || '")

// Literal writes a value of a Row in SQL.
func Literal(v any) string {
	switch v := v.(type) {
	case nil:
		return "NULL"
	case string:
		return "'" + literalEscapes.Replace(v) + "'"
	}
	return fmt.Sprint(v)
}

// catalogLayout is the catalog's tables, with no rows. It comes from the
// migrations, so a designer's own tables and columns are left alone.
var catalogLayout = sync.OnceValues(func() (layout Tables, err error) {
	ctx := context.Background()
	d, err := draftOf(ctx, blankImage)
	if err != nil {
		return nil, err
	}
	defer d.Close()
	r := &reader{ctx: ctx, db: d.conn}
	for _, name := range list(r, `
		SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'goose_*' ORDER BY rowid`, value[string]) {
		if !IsRegistry(name) && !slices.Contains(bookkeeping, name) {
			layout = append(layout, r.layout(name))
		}
	}
	return layout, r.err
})

func (r *reader) layout(name string) *Table {
	t, of := &Table{Name: name}, "("+Literal(name)+")"
	references := grouped[string](r, `SELECT "from", "table", coalesce("to", '') FROM pragma_foreign_key_list`+of+` ORDER BY id DESC`,
		func(ref *Reference) []any { return []any{&ref.Table, &ref.Column} })
	t.Columns = list(r, `SELECT name, type = 'TEXT', "notnull" OR pk > 0, coalesce(dflt_value, '') FROM pragma_table_info`+of,
		func(c *Column) []any { return []any{&c.Name, &c.Text, &c.NotNull, &c.Default} })
	for i, c := range t.Columns {
		t.Columns[i].References = references[c.Name]
	}
	t.Key = list(r, `SELECT cid FROM pragma_table_info`+of+` WHERE pk > 0 ORDER BY pk`, value[int])
	return t
}

func (r *reader) rows(t *Table, clause string) []Row {
	var columns []string
	for _, c := range t.Columns {
		// Unqualified, a missing column's quoted name would be read as text.
		columns = append(columns, identifier(t.Name)+"."+identifier(c.Name))
	}
	return list(r, `SELECT `+strings.Join(columns, ", ")+` FROM `+identifier(t.Name)+` `+clause, func(row *Row) []any {
		*row = make(Row, len(columns))
		fields := make([]any, len(columns))
		for i := range fields {
			fields[i] = &(*row)[i]
		}
		return fields
	})
}

func (r *reader) tables(layout Tables) (all Tables) {
	for _, t := range layout {
		var order []string
		for _, column := range t.Key {
			order = append(order, fmt.Sprint(column+1))
		}
		filled := t.With(r.rows(t, "ORDER BY "+strings.Join(order, ", ")))
		if failure, ok := errors.AsType[*sqlite.Error](r.err); ok && failure.Code() == sqlite3.SQLITE_ERROR {
			r.err = Faults{{Table: t.Name, Message: sqliteNoise.ReplaceAllString(failure.Error(), "") + "; fitg needs every table and column that it made"}}
		}
		for _, row := range filled.Rows {
			// Only a table that has lost its STRICT can hold a blob.
			if i := slices.IndexFunc(row, func(v any) bool { _, blob := v.([]byte); return blob }); i >= 0 && r.err == nil {
				r.err = Faults{{t.Name, t.RowName(row), t.Columns[i].Name, "it holds a BLOB, where text or a number is needed"}}
			}
		}
		all = append(all, filled)
	}
	return all
}

// sqliteNoise is what the driver puts around SQLite's own message.
var sqliteNoise = regexp.MustCompile(`^(constraint failed|SQL logic error): | \(\d+\)$`)

// replaceRows makes the tables hold just these rows. Foreign keys must be off.
// It returns Faults for the rows that a constraint refuses.
func replaceRows(ctx context.Context, conn *sql.Conn, tables Tables) error {
	var emptying strings.Builder
	for _, t := range tables {
		emptying.WriteString("DELETE FROM " + t.Name + ";")
	}
	for _, name := range registries {
		emptying.WriteString("DELETE FROM " + name + ";")
	}
	if _, err := conn.ExecContext(ctx, emptying.String()); err != nil {
		return err
	}
	var faults Faults
	for _, t := range tables {
		insert, err := conn.PrepareContext(ctx, fmt.Sprintf("INSERT INTO %s (%s) VALUES (?%s)",
			t.Name, strings.Join(t.Names(), ", "), strings.Repeat(", ?", len(t.Columns)-1)))
		if err != nil {
			return err
		}
		for _, row := range t.Rows {
			if _, err := insert.ExecContext(ctx, row...); err != nil {
				faults = append(faults, Fault{t.Name, t.RowName(row), "", sqliteNoise.ReplaceAllString(err.Error(), "")})
			}
		}
		if err := cmp.Or(insert.Close(), ctx.Err()); err != nil {
			return err
		}
	}
	return faults.Err()
}

// IsRegistry reports whether a table is one that triggers fill in, such as cards.
func IsRegistry(table string) bool { return slices.Contains(registries, table) }
