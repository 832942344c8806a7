package direct

import (
	"unsafe"

	"modernc.org/libc"
	sqlite3 "modernc.org/sqlite/lib"
)

// Log counts the pages in the write-ahead log, and those of them that have been copied into the database.
func (c *Conn) Log() (logged, copied int, err error) {
	return c.checkpoint(sqlite3.SQLITE_CHECKPOINT_NOOP)
}

// Checkpoint copies what it can of the log without waiting for anyone.
func (c *Conn) Checkpoint() error {
	_, _, err := c.checkpoint(sqlite3.SQLITE_CHECKPOINT_PASSIVE)
	return err
}

// Sync puts what has been copied on disk. SQLite does so only in a checkpoint that no commit overtakes.
func (c *Conn) Sync() error {
	file := c.file(sqlite3.SQLITE_FCNTL_FILE_POINTER)
	if file == nil {
		return nil
	}
	sync := function[func(*libc.TLS, uintptr, int32) int32](at[sqlite3.Tsqlite3_io_methods](file.FpMethods).FxSync)
	return c.failure(sync(c.tls, uintptr(unsafe.Pointer(file)), sqlite3.SQLITE_SYNC_NORMAL))
}

func (c *Conn) checkpoint(mode int32) (logged, copied int, err error) {
	const intBytes = 4
	defer c.tls.Free(2 * intBytes)
	out := c.tls.Alloc(2 * intBytes)
	err = c.failure(sqlite3.Xsqlite3_wal_checkpoint_v2(c.tls, c.db, 0, mode, out, out+intBytes))
	return int(*at[int32](out)), int(*at[int32](out + intBytes)), err
}
