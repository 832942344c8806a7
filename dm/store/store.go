// Package store keeps games in games.db: each position as normalized rows, with
// its seats, its log and the ruleset that it is pinned to. It runs no rules.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/freedom-galaxy/fitg/migrations"
	"github.com/freedom-galaxy/fitg/schema"
)

// The errors that callers tell apart.
var (
	ErrNotFound = errors.New("not stored")
	ErrInUse    = errors.New("another fitg server is using it")
	ErrRefused  = errors.New("the database refused the change")
	ErrClosed   = errors.New("the database is closed")
)

const readers = 4

// Store is an open games.db. It is safe for concurrent use.
type Store struct {
	lock, db *sql.DB
	writer   *writer
}

// Open opens, creates or migrates the games.db at path, and keeps every other
// Store away from it until Close or the end of the process.
func Open(ctx context.Context, path string) (*Store, error) {
	lock, err := takeLock(ctx, path+".lock")
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	db, err := schema.Open(ctx, path, schema.Options{WAL: true, Migrations: migrations.Games()})
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	db.SetMaxOpenConns(readers + 1)
	db.SetMaxIdleConns(readers + 1)
	w, err := startWriter(ctx, db)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("open %s: %w", path, err), db.Close(), lock.Close())
	}
	return &Store{lock, db, w}, nil
}

// takeLock holds an empty database's lock, which works on every platform and dies with the process.
func takeLock(ctx context.Context, path string) (*sql.DB, error) {
	lock, err := schema.Open(ctx, path, schema.Options{})
	if err != nil {
		return nil, inUse(err)
	}
	lock.SetMaxOpenConns(1)
	// A reserved lock shuts out a second writer, yet lets it open the file without waiting.
	if _, err := lock.ExecContext(ctx, `PRAGMA busy_timeout = 0; PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE`); err != nil {
		return nil, errors.Join(inUse(err), lock.Close())
	}
	return lock, nil
}

func inUse(err error) error {
	if hasCode(err, sqlite3.SQLITE_BUSY) {
		return ErrInUse
	}
	return err
}

// hasCode reports whether err is SQLite's, with a primary result code.
func hasCode(err error, code int) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && failure.Code()&0xff == code
}

// Close finishes the commits under way and closes the file.
func (s *Store) Close() error {
	return errors.Join(s.writer.close(), s.db.Close(), s.lock.Close())
}

// Commit applies a change, and returns once it is on disk. Changes of many
// games share a transaction, but one that is refused fails alone.
func (s *Store) Commit(c *Change) error { return s.writer.commit(c.apply) }
