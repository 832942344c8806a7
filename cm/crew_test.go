package cm

import (
	"sync"
	"sync/atomic"
	"testing"
)

type task func()

func (t task) Run() { t() }

func TestABlockedTaskDelaysNoOther(t *testing.T) {
	// With a goroutine thought to be on its way, all are queued before any runs.
	c := Crew{spare: true}
	const pairs = 100
	var quick, blocked sync.WaitGroup
	var ran atomic.Int32
	quick.Add(pairs)
	blocked.Add(pairs)
	for range pairs {
		c.Take(task(func() { quick.Wait(); ran.Add(1); blocked.Done() }))
		c.Take(task(func() { ran.Add(1); quick.Done() }))
	}
	go c.work()
	if blocked.Wait(); ran.Load() != 2*pairs {
		t.Errorf("%d tasks ran, want %d", ran.Load(), 2*pairs)
	}
}
