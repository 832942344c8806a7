// Package store keeps games in games.db: each position as normalized rows, with
// its seats, its log and the ruleset that it is pinned to. It runs no rules.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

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
	db      *sql.DB
	writer  *writer
	readers chan *reader
	// closers undo Open, last first.
	closers []func() error
}

// Open opens, creates or migrates the games.db at path, and keeps every other
// Store away from it until Close or the end of the process.
func Open(ctx context.Context, path string) (*Store, error) {
	s := &Store{readers: make(chan *reader, readers)}
	if err := s.open(ctx, path); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) open(ctx context.Context, path string) error {
	lock, err := takeLock(ctx, path+".lock")
	if err != nil {
		return fmt.Errorf("open %s: %w", path, err)
	}
	s.closers = append(s.closers, lock.Close)
	if s.db, err = schema.Open(ctx, path, schema.Options{WAL: true, Migrations: migrations.Games()}); err != nil {
		return err
	}
	s.closers = append(s.closers, s.db.Close, func() error {
		close(s.readers)
		return nil
	})
	for range readers {
		r, err := newReader(ctx, s.db)
		if err != nil {
			return err
		}
		s.readers <- r
		s.closers = append(s.closers, func() error { return (<-s.readers).close() })
	}
	if s.writer, err = startWriter(path); err == nil {
		s.closers = append(s.closers, s.writer.close)
	}
	return err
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
	if failure, ok := errors.AsType[*sqlite.Error](err); ok && failure.Code()&0xff == sqlite3.SQLITE_BUSY {
		return ErrInUse
	}
	return err
}

// Close finishes the commits under way and closes the file.
func (s *Store) Close() (err error) {
	for _, closer := range slices.Backward(s.closers) {
		err = errors.Join(err, closer())
	}
	s.closers = nil
	return err
}

// Commit applies a change, and returns once it is on disk. Changes of many
// games share a transaction, but one that is refused fails alone.
func (s *Store) Commit(c *Change) error { return s.writer.await(job{change: c}) }

// CommitThen is Commit, but waits only for room in the queue. It calls then exactly once,
// on a goroutine that it must not hold up, so then must not use the store.
func (s *Store) CommitThen(c *Change, then func(error)) { s.writer.submit(job{change: c, then: then}) }
