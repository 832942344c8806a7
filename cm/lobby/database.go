package lobby

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/migrations"
	"github.com/freedom-galaxy/fitg/schema"
)

const (
	// pageRows is the length of a page of any list.
	pageRows = 50
	// maxOffset bounds the rows that a request can make the lobby step over.
	maxOffset = 10_000
)

// database is a connection to lobby.db. After an error its statements do
// nothing and its queries find nothing, so a command is checked once, at its end.
type database struct {
	pool       *sql.DB
	conn       *sql.Conn
	statements map[string]*sql.Stmt
	err        error
}

func openDatabase(ctx context.Context, path string) (*database, error) {
	return openWith(ctx, path, schema.Options{WAL: true, Migrations: migrations.Lobby()})
}

func openWith(ctx context.Context, path string, o schema.Options) (*database, error) {
	pool, err := schema.Open(ctx, path, o)
	if err != nil {
		return nil, err
	}
	d := &database{pool: pool, statements: map[string]*sql.Stmt{}}
	if d.conn, err = pool.Conn(ctx); err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	if _, err := d.conn.ExecContext(ctx, `PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16384`); err != nil {
		return nil, errors.Join(err, d.close())
	}
	return d, nil
}

func (d *database) close() (err error) {
	for _, statement := range d.statements {
		err = errors.Join(err, statement.Close())
	}
	return errors.Join(err, d.conn.Close(), d.pool.Close())
}

// use runs a statement, which is prepared once. Structs and slices among the arguments go as JSON.
func (d *database) use(query string, args []any, run func(*sql.Stmt) error) {
	if d.err != nil {
		return
	}
	var err error
	if d.statements[query] == nil {
		var prepared *sql.Stmt
		if prepared, err = d.conn.PrepareContext(context.Background(), query); err == nil {
			d.statements[query] = prepared
		}
	}
	for i, arg := range args {
		if isJSON(reflect.ValueOf(arg)) {
			args[i] = string(wire.Encode(arg))
		}
	}
	if err == nil {
		err = run(d.statements[query])
	}
	if err != nil {
		d.err = fmt.Errorf("%.60q: %w", query, err)
	}
}

// exec reports whether the statement changed a row.
func (d *database) exec(query string, args ...any) (changed bool) {
	d.use(query, args, func(statement *sql.Stmt) error {
		result, err := statement.ExecContext(context.Background(), args...)
		if err == nil {
			rows, _ := result.RowsAffected() // The driver has the count at hand.
			changed = rows > 0
		}
		return err
	})
	return changed
}

// take returns the error, if there is one, and lets statements run again.
func (d *database) take() (err error) {
	err, d.err = d.err, nil
	return err
}

// all reads rows into values, or into the leading fields of structs. The result is never nil.
func all[Row any](t *turn, query string, args ...any) []Row {
	found := []Row{}
	t.use(query, args, func(statement *sql.Stmt) error {
		rows, err := statement.QueryContext(context.Background(), args...)
		if err != nil {
			return err
		}
		defer rows.Close()
		columns, err := rows.Columns()
		for err == nil && rows.Next() {
			var row Row
			err = rows.Scan(targets(nil, reflect.ValueOf(&row).Elem(), true)[:len(columns)]...)
			found = append(found, row)
		}
		return errors.Join(err, rows.Err())
	})
	return found
}

// one reads the first row, if there is one.
func one[Row any](t *turn, query string, args ...any) (row Row, found bool) {
	if rows := all[Row](t, query, args...); len(rows) > 0 {
		return rows[0], true
	}
	return row, false
}

// value reads the first row, or else gives the zero value.
func value[Row any](t *turn, query string, args ...any) Row {
	row, _ := one[Row](t, query, args...)
	return row
}

// page reads a page of a query that has no LIMIT.
func page[Row any](t *turn, offset int, query string, args ...any) (rows []Row, more bool, err error) {
	if offset < 0 || offset > maxOffset {
		return nil, false, wire.Fail(wire.BadRequest, "An offset is from 0 to %d.", maxOffset)
	}
	rows = all[Row](t, fmt.Sprintf("%s LIMIT %d OFFSET ?%d", query, pageRows+1, len(args)+1), append(args, offset)...)
	return rows[:min(len(rows), pageRows)], len(rows) > pageRows && offset+pageRows <= maxOffset, nil
}

// targets lists where columns go. An embedded struct is spread out; any other is one column of JSON.
func targets(list []any, v reflect.Value, spread bool) []any {
	switch {
	case spread && v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			list = targets(list, v.Field(i), v.Type().Field(i).Anonymous)
		}
		return list
	case isJSON(v):
		return append(list, jsonColumn{v.Addr().Interface()})
	default:
		return append(list, v.Addr().Interface())
	}
}

func isJSON(v reflect.Value) bool {
	return v.Kind() == reflect.Struct || v.Kind() == reflect.Slice || v.Kind() == reflect.Pointer
}

type jsonColumn struct{ into any }

func (c jsonColumn) Scan(column any) error {
	if text, ok := column.(string); ok {
		return json.Unmarshal([]byte(text), c.into)
	}
	return nil
}
