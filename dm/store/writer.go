package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/freedom-galaxy/fitg/dm/store/internal/direct"
)

// maxBatch bounds a transaction, and so how long its first change waits.
const maxBatch = 512

// SQLite's own checkpoint comes only if the checkpointer falls far behind.
const writerPragmas = `PRAGMA temp_store = MEMORY; PRAGMA cache_size = -8192;
	PRAGMA wal_autocheckpoint = 65536; PRAGMA journal_size_limit = 134217728`

// writer is the one goroutine and connection that write.
type writer struct {
	session session
	log     *checkpointer
	queue   chan job
	stopped chan struct{}
	batches *batcher

	mu     sync.RWMutex
	closed bool
}

// job has either a change or some other write.
type job struct {
	change *Change
	write  func(*session)
	err    error
	then   func(error)
}

func startWriter(path string) (*writer, error) {
	conn, err := direct.Open(path)
	if err != nil {
		return nil, err
	}
	w := &writer{session: session{conn: conn}, queue: make(chan job, maxBatch), stopped: make(chan struct{}), batches: newBatcher()}
	if err = conn.Script(writerPragmas); err == nil {
		w.log, err = startCheckpointer(path)
	}
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	go w.run()
	return w, nil
}

func (w *writer) commit(write func(*session)) error { return w.await(job{write: write}) }

func (w *writer) await(j job) error {
	done := make(chan error, 1)
	j.then = func(err error) { done <- err }
	w.submit(j)
	return <-done
}

func (w *writer) submit(j job) {
	w.mu.RLock()
	defer w.mu.RUnlock()
	if w.closed {
		j.then(ErrClosed)
		return
	}
	w.queue <- j
	w.batches.queued(len(w.queue))
}

func (w *writer) close() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.closed = true
	close(w.queue)
	<-w.stopped
	return errors.Join(w.log.close(), w.session.conn.Close())
}

func (w *writer) run() {
	defer close(w.stopped)
	var batch []job
	for first := range w.queue {
		batch = w.batches.gather(batch, first, w.queue)
		err := w.transact(batch)
		for _, j := range batch {
			if err != nil {
				j.err = fmt.Errorf("commit: %w", err)
			}
			j.then(j.err)
		}
		clear(batch)
		w.log.afterCommit(w.session.conn)
	}
}

// transact returns an error only if the whole batch is lost, as on a full disk.
// Savepoints copy every page that a change touches, so they are used only once
// a constraint has refused some change of the batch.
func (w *writer) transact(batch []job) error {
	s := &w.session
	s.exec(`BEGIN IMMEDIATE`)
	w.write(batch...)
	w.batches.applying.Store(false)
	if err := s.end(); !refused(err) {
		return err
	}
	s.exec(`BEGIN IMMEDIATE`)
	for i, j := range batch {
		if s.exec(`SAVEPOINT change`); s.err != nil {
			break
		}
		if w.write(j); refused(s.err) {
			batch[i].err, s.err = fmt.Errorf("%w: %w", ErrRefused, s.err), nil
			s.exec(`ROLLBACK TO change`)
		}
		s.exec(`RELEASE change`)
	}
	return s.end()
}

func (w *writer) write(jobs ...job) {
	changes := make([]*Change, 0, maxBatch)
	for _, j := range jobs {
		if j.change == nil {
			j.write(&w.session)
		} else {
			changes = append(changes, j.change)
		}
	}
	// In this order, one change finds the pages that the last has just used.
	slices.SortStableFunc(changes, func(a, b *Change) int { return strings.Compare(a.Game, b.Game) })
	// A game's second change waits for the checks on its first.
	start := 0
	for i := 1; i < len(changes); i++ {
		if changes[i].Game == changes[i-1].Game {
			apply(&w.session, changes[start:i]...)
			start = i
		}
	}
	apply(&w.session, changes[start:]...)
}

func refused(err error) bool {
	failure, ok := errors.AsType[*direct.Error](err)
	return ok && failure.Code == sqlite3.SQLITE_CONSTRAINT
}
