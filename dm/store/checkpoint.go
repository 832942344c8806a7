package store

import (
	"context"
	"database/sql"
	"sync/atomic"
	"time"
)

const (
	// longLog is 64 MB in pages, so that busy games' pages are copied once for many commits.
	longLog = 16384
	// Each pass copies what was committed during the last, and so is shorter.
	passes       = 4
	betweenLooks = 20 * time.Millisecond
)

// checkpointer copies the write-ahead log into the database while commits go on. Left
// to SQLite, one commit would do it all, and every game would wait some 50 ms for that.
type checkpointer struct {
	db        *sql.DB
	committed chan struct{}
	stopped   chan struct{}
	// nearlyDone asks the writer to copy the last pages, since the log starts over only if no commit comes between.
	nearlyDone atomic.Bool
}

func startCheckpointer(db *sql.DB) *checkpointer {
	c := &checkpointer{db: db, committed: make(chan struct{}, 1), stopped: make(chan struct{})}
	go c.run()
	return c
}

func (c *checkpointer) run() {
	defer close(c.stopped)
	for range c.committed {
		if c.nearlyDone.Load() || !c.due() {
			time.Sleep(betweenLooks)
			continue
		}
		for range passes {
			c.checkpoint("PASSIVE")
		}
		c.nearlyDone.Store(true)
	}
}

// due is false for a log that has been copied, since the next commit starts it over.
func (c *checkpointer) due() bool {
	logged, copied := c.checkpoint("NOOP")
	return logged >= longLog && copied < logged
}

// checkpoint counts pages, or returns zeros after a fault, which the commits report too.
func (c *checkpointer) checkpoint(mode string) (logged, copied int) {
	var busy int
	_ = c.db.QueryRowContext(context.Background(), `PRAGMA wal_checkpoint(`+mode+`)`).Scan(&busy, &logged, &copied)
	return logged, copied
}

// afterCommit runs on the writer's goroutine.
func (c *checkpointer) afterCommit() {
	if c.nearlyDone.Load() {
		c.checkpoint("PASSIVE")
		c.nearlyDone.Store(false)
		return
	}
	select {
	case c.committed <- struct{}{}:
	default:
	}
}

func (c *checkpointer) stop() {
	close(c.committed)
	<-c.stopped
}
