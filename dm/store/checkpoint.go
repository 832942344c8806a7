package store

import (
	"sync/atomic"
	"time"

	"github.com/freedom-galaxy/fitg/dm/store/internal/direct"
)

const (
	// longLog is 64 MB in pages. Starting the log over holds up a commit, so it is done seldom.
	longLog = 16384
	// stride is how many pages are copied at a time. Many more would keep the disk from the commits.
	stride = 4096
	// Each of the last passes copies what was committed during the one before, and so is shorter.
	lastPasses   = 2
	betweenLooks = 20 * time.Millisecond
)

// checkpointer copies the write-ahead log into the database while commits go on. Left
// to SQLite, one commit would do it all, and every game would wait some 50 ms for that.
// After a fault, the log only grows until a later copy works.
type checkpointer struct {
	conn      *direct.Conn
	committed chan struct{}
	stopped   chan struct{}
	// nearlyDone asks the writer to copy the last pages, since the log starts over only if no commit comes between.
	nearlyDone atomic.Bool
	fault      atomic.Pointer[error]
}

func startCheckpointer(path string) (*checkpointer, error) {
	conn, err := direct.Open(path)
	if err != nil {
		return nil, err
	}
	c := &checkpointer{conn: conn, committed: make(chan struct{}, 1), stopped: make(chan struct{})}
	go c.run()
	return c, nil
}

func (c *checkpointer) run() {
	defer close(c.stopped)
	for range c.committed {
		switch logged, copied, _ := c.conn.Log(); {
		case c.nearlyDone.Load():
		case logged >= longLog && copied < logged: // Once it is all copied, the next commit starts it over.
			for range lastPasses {
				c.copy(c.conn)
			}
			c.nearlyDone.Store(true)
		case logged-copied >= stride:
			c.copy(c.conn)
		}
		time.Sleep(betweenLooks)
	}
}

func (c *checkpointer) copy(conn *direct.Conn) {
	if err := conn.Checkpoint(); err != nil {
		c.fault.Store(&err)
	}
}

// CopyFault returns the latest failure to copy the log into the database, once. The log still holds every commit.
func (s *Store) CopyFault() error {
	if err := s.writer.log.fault.Swap(nil); err != nil {
		return *err
	}
	return nil
}

// afterCommit runs on the writer's goroutine, with its connection.
func (c *checkpointer) afterCommit(writer *direct.Conn) {
	if c.nearlyDone.Load() {
		c.copy(writer)
		c.nearlyDone.Store(false)
		return
	}
	select {
	case c.committed <- struct{}{}:
	default:
	}
}

func (c *checkpointer) close() error {
	close(c.committed)
	<-c.stopped
	return c.conn.Close()
}
