package cm

import (
	"slices"
	"sync"
)

// Task is work for a Crew.
type Task interface{ Run() }

// Crew runs tasks in turn on few goroutines, whose stacks stay grown and in the processor's cache.
// While any task waits, one goroutine is spare, so a task that blocks delays no other. The zero Crew is ready.
type Crew struct {
	mu    sync.Mutex
	queue []Task
	// next indexes the first task that waits.
	next  int
	spare bool
}

// Take queues a task. It never blocks.
func (c *Crew) Take(t Task) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.next > len(c.queue)/2 {
		c.queue, c.next = slices.Delete(c.queue, 0, c.next), 0
	}
	c.queue = append(c.queue, t)
	c.keepSpare()
}

func (c *Crew) keepSpare() {
	if c.next < len(c.queue) && !c.spare {
		c.spare = true
		go c.work()
	}
}

func (c *Crew) work() {
	c.mu.Lock()
	for c.spare = false; c.next < len(c.queue); c.mu.Lock() {
		t := c.queue[c.next]
		c.queue[c.next] = nil
		c.next++
		c.keepSpare()
		c.mu.Unlock()
		t.Run()
	}
	c.mu.Unlock()
}
