package store

import (
	"context"
	"database/sql"
	"encoding"
	"errors"
	"fmt"
	"iter"

	"github.com/freedom-galaxy/fitg/cards"
)

// reader runs queries on one snapshot, and skips all that follow an error.
type reader struct {
	ctx context.Context
	tx  *sql.Tx
	err error
}

func (s *Store) read(ctx context.Context, queries func(*reader)) error {
	tx, err := s.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	r := &reader{ctx: ctx, tx: tx}
	queries(r)
	return r.err
}

// row reads one row, whose absence is ErrNotFound.
func (r *reader) row(into []any, query string, args ...any) {
	if r.err != nil {
		return
	}
	if r.err = r.tx.QueryRowContext(r.ctx, query, args...).Scan(into...); errors.Is(r.err, sql.ErrNoRows) {
		r.err = ErrNotFound
	}
}

// each reads rows for as long as the caller wants them.
func each[Row any](r *reader, fields func(*Row) []any, query string, args ...any) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		if r.err != nil {
			return
		}
		rows, err := r.tx.QueryContext(r.ctx, query, args...)
		if err != nil {
			r.err = err
			return
		}
		defer func() { r.err = errors.Join(r.err, rows.Err(), rows.Close()) }()
		for rows.Next() {
			var row Row
			if r.err = rows.Scan(fields(&row)...); r.err != nil || !yield(row) {
				return
			}
		}
	}
}

func readAll[Row any](r *reader, fields func(*Row) []any, query string, args ...any) (all []Row) {
	for row := range each(r, fields, query, args...) {
		all = append(all, row)
	}
	return all
}

func only[T any](value *T) []any { return []any{value} }

// word scans a term from its name, and leaves it alone for NULL.
type word struct{ term encoding.TextUnmarshaler }

func (w word) Scan(value any) error {
	if text, ok := value.(string); ok {
		return w.term.UnmarshalText([]byte(text))
	}
	return nil
}

// kindWord scans a kind of piece from its name.
type kindWord struct{ kind *cards.Kind }

func (w kindWord) Scan(value any) error {
	for *w.kind = cards.Character; *w.kind <= cards.Camp; *w.kind++ {
		if value == w.kind.String() {
			return nil
		}
	}
	return fmt.Errorf("unknown kind of piece %q", value)
}
