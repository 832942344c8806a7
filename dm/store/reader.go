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

// read runs queries on one snapshot.
func (s *Store) read(ctx context.Context, queries func(*reader)) (err error) {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case r, open := <-s.readers:
		if !open {
			return ErrClosed
		}
		defer func() {
			err = r.end()
			s.readers <- r
		}()
		r.exec(`BEGIN`)
		queries(r)
		return nil
	}
}

// reader is a connection that only reads. It prepares each query once, and skips all that follow an error.
type reader struct {
	conn     *sql.Conn
	prepared map[string]*sql.Stmt
	err      error
}

func newReader(ctx context.Context, db *sql.DB) (*reader, error) {
	conn, err := db.Conn(ctx)
	return &reader{conn: conn, prepared: map[string]*sql.Stmt{}}, err
}

// prepare returns nil after an error.
func (r *reader) prepare(query string) *sql.Stmt {
	if r.err != nil {
		return nil
	}
	stmt := r.prepared[query]
	if stmt == nil {
		if stmt, r.err = r.conn.PrepareContext(context.Background(), query); r.err == nil {
			r.prepared[query] = stmt
		}
	}
	return stmt
}

func (r *reader) exec(query string) {
	if stmt := r.prepare(query); stmt != nil {
		_, r.err = stmt.ExecContext(context.Background())
	}
}

// end leaves no transaction open, and returns the first error since the last end.
func (r *reader) end() error {
	err := r.err
	r.err = nil
	r.exec(`ROLLBACK`) // It fails harmlessly if SQLite has ended the transaction already.
	r.err = nil
	return err
}

func (r *reader) close() (err error) {
	for _, stmt := range r.prepared {
		err = errors.Join(err, stmt.Close())
	}
	return errors.Join(err, r.conn.Close())
}

// row reads one row, whose absence is ErrNotFound.
func (r *reader) row(into []any, query string, args ...any) {
	stmt := r.prepare(query)
	if stmt == nil {
		return
	}
	if r.err = stmt.QueryRowContext(context.Background(), args...).Scan(into...); errors.Is(r.err, sql.ErrNoRows) {
		r.err = ErrNotFound
	}
}

// each reads rows for as long as the caller wants them.
func each[Row any](r *reader, fields func(*Row) []any, query string, args ...any) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		stmt := r.prepare(query)
		if stmt == nil {
			return
		}
		rows, err := stmt.QueryContext(context.Background(), args...)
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
