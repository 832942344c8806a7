package store

import (
	"runtime"
	"sync/atomic"
	"time"
)

const (
	// After a batch of busyBatch, the next gathers for a moment, unless it is ample before that:
	// a commit's sync and shared pages cost as much for few changes as for many. A quiet server never waits.
	busyBatch, ampleBatch = 6, 80
	moment                = 3 * time.Millisecond
	// census is how long the games that are busy are counted for.
	census = 100 * time.Millisecond
)

// batcher decides when the writer begins a batch, and how large it is.
type batcher struct {
	// ample is at most two fifths of the busy games, since the others are on their way to their players and back.
	ample   atomic.Int32
	reached chan struct{}
	// applying is set while the writer is applying a batch and has yet to commit it.
	applying atomic.Bool

	// Only the writer uses these. recent is the size of the last batches.
	last, recent int
	busy         map[string]struct{}
	counted      time.Time
}

func newBatcher() *batcher {
	return &batcher{reached: make(chan struct{}, 1), busy: map[string]struct{}{}}
}

// queued is told by each who queues a job how many are waiting.
func (b *batcher) queued(waiting int) {
	if waiting < max(int(b.ample.Load()), busyBatch) || b.applying.Load() {
		return
	}
	select {
	case b.reached <- struct{}{}:
	default:
	}
	// Goroutines have no priorities. Left waiting for a core, the writer would soon hold up every game.
	runtime.Gosched()
}

// gather returns a batch that begins with first, in the memory of the last.
func (b *batcher) gather(batch []job, first job, queue <-chan job) []job {
	// One small batch in a busy spell does not end it.
	if b.recent = max(b.last, b.recent/2); b.recent >= busyBatch {
		b.wait(queue)
	}
	b.applying.Store(true)
	// Large batches are evened out. If one took every busy game, the other cores would
	// idle while it was written, and the writer would then idle while they caught up.
	waiting := 1 + len(queue)
	b.last = min(waiting, maxBatch, max((b.last+waiting)/2, ampleBatch*5/4))
	for batch = append(batch[:0], first); len(batch) < b.last; {
		batch = append(batch, <-queue)
	}
	b.count(batch)
	return batch
}

func (b *batcher) wait(queue <-chan job) {
	enough := time.After(moment)
	for ample := int(b.ample.Load()); ample >= busyBatch && len(queue) < ample; {
		select {
		case <-b.reached:
		case <-enough:
			return
		}
	}
}

func (b *batcher) count(batch []job) {
	for _, j := range batch {
		if j.change != nil {
			b.busy[j.change.Game] = struct{}{}
		}
	}
	if now := time.Now(); now.Sub(b.counted) >= census {
		b.ample.Store(int32(min(len(b.busy)*2/5, ampleBatch)))
		clear(b.busy)
		b.counted = now
	}
}
