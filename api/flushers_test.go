package api

import (
	"sync"
	"testing"
)

func TestABlockedFlushDelaysNoOther(t *testing.T) {
	// With a goroutine thought to be on its way, all are queued before any is flushed.
	c, boxes := crew{spare: true}, make([]outbox, 4)
	for i := range boxes {
		boxes[i].start(nil)
		boxes[i].writing = true
		c.take(&boxes[i])
	}
	boxes[0].mu.Lock()
	boxes[2].mu.Lock()
	var working sync.WaitGroup
	working.Go(c.work)
	boxes[1].sent()
	boxes[3].sent()
	boxes[0].mu.Unlock()
	boxes[2].mu.Unlock()
	if working.Wait(); boxes[0].writing {
		t.Error("the blocked outbox was never flushed")
	}
}
