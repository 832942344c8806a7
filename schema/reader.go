package schema

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

// querier is a transaction, or a connection that has one open.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// reader runs queries until one fails, and keeps that first error.
type reader struct {
	ctx context.Context
	db  querier
	err error
}

func (r *reader) fail(table string, row any, column, message string) {
	if r.err == nil {
		r.err = Faults{{table, fmt.Sprint(row), column, message}}
	}
}

// list returns one T for each row; fields says where the columns go.
func list[T any](r *reader, query string, fields func(*T) []any) []T {
	items := []T{}
	if r.err != nil {
		return items
	}
	rows, err := r.db.QueryContext(r.ctx, query)
	if err != nil {
		r.err = err
		return items
	}
	for r.err == nil && rows.Next() {
		var item T
		r.err = rows.Scan(fields(&item)...)
		items = append(items, item)
	}
	r.err = errors.Join(r.err, rows.Err(), rows.Close())
	return items
}

// grouped is list for child rows, whose first column is their owner.
func grouped[K comparable, T any](r *reader, query string, fields func(*T) []any) map[K][]T {
	type child struct {
		owner K
		item  T
	}
	groups := map[K][]T{}
	for _, c := range list(r, query, func(c *child) []any { return append([]any{&c.owner}, fields(&c.item)...) }) {
		groups[c.owner] = append(groups[c.owner], c.item)
	}
	return groups
}

// value is the fields of a row with one column.
func value[T any](v *T) []any { return []any{v} }

// orEmpty keeps null out of the JSON.
func orEmpty[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}
