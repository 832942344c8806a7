package api

import "sync"

// flushers writes every outbox's frames.
var flushers crew

// crew flushes outboxes on few goroutines, since starting one and growing its stack costs a third as
// much as a write. While any outbox waits, one goroutine is spare, so a write that blocks delays no other.
type crew struct {
	mu          sync.Mutex
	first, last *outbox
	spare       bool
}

// take queues an outbox that is not being flushed.
func (c *crew) take(o *outbox) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.first == nil {
		c.first = o
	} else {
		c.last.behind = o
	}
	c.last = o
	c.keepSpare()
}

func (c *crew) keepSpare() {
	if c.first != nil && !c.spare {
		c.spare = true
		go c.work()
	}
}

func (c *crew) work() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for c.spare = false; c.first != nil; c.mu.Lock() {
		o := c.first
		c.first, o.behind = o.behind, nil
		c.keepSpare()
		c.mu.Unlock()
		o.flush()
	}
	c.last = nil
}
