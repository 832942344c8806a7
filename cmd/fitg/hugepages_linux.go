package main

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// askForHugePages marks the addresses that a busy server's heap will use, by taking them and letting them go untouched.
// An action reads a little from all over the heap, and many systems give huge pages only to those who ask.
func askForHugePages() {
	// Go clears the whole of a block that overlaps used memory, so the blocks are small.
	const block, bytes = 4 << 20, 192 << 20
	blocks := make([][]byte, bytes/block)
	for i := range blocks {
		blocks[i] = make([]byte, block)
		_ = unix.Madvise(blocks[i], unix.MADV_HUGEPAGE) // It is only advice.
	}
	clear(blocks)
	runtime.GC()
}
