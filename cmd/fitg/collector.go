package main

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// paceCollector lets the heap grow by a fixed allowance between collections.
// Go's default is a share of the live heap, which collects far too often while
// that is small, and doubles the memory of a server with many idle games.
// Setting GOGC turns this off.
func paceCollector(ctx context.Context) {
	const allowance, leastPercent, smallestHeap = 96 << 20, 30, 4 << 20
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	ticker := time.NewTicker(time.Second / 4)
	defer ticker.Stop()
	for paced := uint64(0); ; {
		// Setting the percentage stops the world, so it is done only after a collection.
		if metrics.Read(live); max(live[0].Value.Uint64(), smallestHeap) != paced {
			paced = max(live[0].Value.Uint64(), smallestHeap)
			debug.SetGCPercent(max(int(100*allowance/paced), leastPercent))
		}
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}
