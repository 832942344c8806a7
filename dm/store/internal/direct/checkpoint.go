package direct

import (
	"errors"
	"sync/atomic"
	"unsafe"

	"modernc.org/libc"
	sqlite3 "modernc.org/sqlite/lib"
)

// regionBytes is the size of each part of the log's index, which connections share.
const regionBytes = 32 << 10

// logIndex is how the first region begins.
type logIndex struct {
	_        [2]sqlite3.TWalIndexHdr
	progress sqlite3.TWalCkptInfo
}

// Log counts the pages in the write-ahead log, and those of them that have been copied into the database.
func (c *Conn) Log() (logged, copied int, err error) {
	return c.checkpoint(sqlite3.SQLITE_CHECKPOINT_NOOP)
}

// Checkpoint copies what it can of the log without waiting for anyone, and puts the copy on disk.
// SQLite syncs only a copy that no commit overtakes, yet counts the others as done.
func (c *Conn) Checkpoint() error {
	_, _, err := c.checkpoint(sqlite3.SQLITE_CHECKPOINT_PASSIVE)
	file := c.file(sqlite3.SQLITE_FCNTL_FILE_POINTER)
	if failure, ok := errors.AsType[*Error](err); ok && failure.Code == sqlite3.SQLITE_BUSY {
		return nil // Another connection is copying.
	} else if err != nil || file == nil {
		return err
	}
	sync := function[func(*libc.TLS, uintptr, int32) int32](at[sqlite3.Tsqlite3_io_methods](file.FpMethods).FxSync)
	if err := c.failure(sync(c.tls, uintptr(unsafe.Pointer(file)), sqlite3.SQLITE_SYNC_NORMAL)); err != nil {
		return errors.Join(err, c.forgetCopies(file))
	}
	return nil
}

// forgetCopies has the whole log copied again, as after a crash. The system may drop
// the pages that it failed to write, and then a later sync succeeds without them.
func (c *Conn) forgetCopies(file *sqlite3.Tsqlite3_file) error {
	defer c.tls.Free(pointerBytes)
	region := c.tls.Alloc(pointerBytes)
	mapIndex := function[func(*libc.TLS, uintptr, int32, int32, int32, uintptr) int32](at[sqlite3.Tsqlite3_io_methods](file.FpMethods).FxShmMap)
	err := c.failure(mapIndex(c.tls, uintptr(unsafe.Pointer(file)), 0, regionBytes, 0, region))
	if err == nil {
		atomic.StoreUint32(&(*at[*logIndex](region)).progress.FnBackfill, 0)
	}
	return err
}

func (c *Conn) checkpoint(mode int32) (logged, copied int, err error) {
	const intBytes = 4
	defer c.tls.Free(2 * intBytes)
	out := c.tls.Alloc(2 * intBytes)
	err = c.failure(sqlite3.Xsqlite3_wal_checkpoint_v2(c.tls, c.db, 0, mode, out, out+intBytes))
	return int(*at[int32](out)), int(*at[int32](out + intBytes)), err
}
