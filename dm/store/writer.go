package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime"
	"sync"

	sqlite3 "modernc.org/sqlite/lib"
)

// maxBatch bounds a transaction, and so how long its first change waits.
const maxBatch = 512

// The log is checkpointed at 64 MB, so that busy games' pages are copied once for many commits.
const writerPragmas = `PRAGMA temp_store = MEMORY; PRAGMA cache_size = -32768;
	PRAGMA wal_autocheckpoint = 16384; PRAGMA journal_size_limit = 134217728`

// writer is the one goroutine and connection that write.
type writer struct {
	session session
	queue   chan *job
	stopped chan struct{}

	mu     sync.RWMutex
	closed bool
}

type job struct {
	write func(*session)
	err   error
	done  chan struct{}
}

func startWriter(ctx context.Context, db *sql.DB) (*writer, error) {
	conn, err := db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := conn.ExecContext(ctx, writerPragmas); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	w := &writer{
		session: session{conn: conn, prepared: map[string]*sql.Stmt{}},
		queue:   make(chan *job, maxBatch), stopped: make(chan struct{}),
	}
	go w.run()
	return w, nil
}

func (w *writer) commit(write func(*session)) error {
	j := &job{write: write, done: make(chan struct{})}
	w.mu.RLock()
	if w.closed {
		w.mu.RUnlock()
		return ErrClosed
	}
	w.queue <- j
	w.mu.RUnlock()
	<-j.done
	return j.err
}

func (w *writer) close() (err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.closed {
		return nil
	}
	w.closed = true
	close(w.queue)
	<-w.stopped
	for _, stmt := range w.session.prepared {
		err = errors.Join(err, stmt.Close())
	}
	return errors.Join(err, w.session.conn.Close())
}

func (w *writer) run() {
	defer close(w.stopped)
	var batch []*job
	for first := range w.queue {
		runtime.Gosched() // Games that are ready to run can still join this batch.
		batch = append(batch[:0], first)
		for len(batch) < maxBatch && len(w.queue) > 0 {
			batch = append(batch, <-w.queue)
		}
		err := w.transact(batch)
		for _, j := range batch {
			if err != nil {
				j.err = fmt.Errorf("commit: %w", err)
			}
			close(j.done)
		}
		clear(batch)
	}
}

// transact returns an error only if the whole batch is lost, as on a full disk.
func (w *writer) transact(batch []*job) error {
	s := &w.session
	s.exec(`BEGIN IMMEDIATE`)
	for _, j := range batch {
		if s.exec(`SAVEPOINT change`); s.err != nil {
			break
		}
		if j.write(s); hasCode(s.err, sqlite3.SQLITE_CONSTRAINT) {
			j.err, s.err = fmt.Errorf("%w: %w", ErrRefused, s.err), nil
			s.exec(`ROLLBACK TO change`)
		}
		s.exec(`RELEASE change`)
	}
	s.exec(`COMMIT`)
	err := s.err
	if s.err = nil; err != nil {
		s.exec(`ROLLBACK`) // It fails harmlessly if SQLite has rolled back already.
		s.err = nil
	}
	return err
}

// session runs prepared statements, and skips all that follow an error.
type session struct {
	conn     *sql.Conn
	prepared map[string]*sql.Stmt
	err      error
}

// exec reports whether the statement changed a row.
func (s *session) exec(query string, args ...any) (changed bool) {
	if s.err != nil {
		return false
	}
	stmt := s.prepared[query]
	if stmt == nil {
		if stmt, s.err = s.conn.PrepareContext(context.Background(), query); s.err != nil {
			return false
		}
		s.prepared[query] = stmt
	}
	var result sql.Result
	if result, s.err = stmt.ExecContext(context.Background(), args...); s.err != nil {
		return false
	}
	rows, _ := result.RowsAffected() // The driver has the count at hand.
	return rows > 0
}
