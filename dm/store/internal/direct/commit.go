package direct

import (
	"unsafe"

	"modernc.org/libc"
	sqlite3 "modernc.org/sqlite/lib"
)

// gatherBytes is under the 128 KB that SQLite's files take in one write.
const gatherBytes = 124 << 10

// gatherer stands in for the methods of the write-ahead log's file during a commit, and joins
// writes that follow on from each other. Every other use of the file's content sends them first.
// That includes the sync with which SQLite ends a commit, before any connection can see it.
type gatherer struct {
	// methods comes first, so that a file's pointer to it leads to the rest.
	methods sqlite3.Tsqlite3_io_methods
	own     uintptr
	offset  int64
	size    int32
	data    [gatherBytes]byte
}

// Commit ends the transaction that is open.
func (c *Conn) Commit() error {
	g := at[gatherer](c.gatherer)
	g.size = 0
	if log := c.file(sqlite3.SQLITE_FCNTL_JOURNAL_POINTER); log != nil {
		g.own, g.methods = log.FpMethods, *at[sqlite3.Tsqlite3_io_methods](log.FpMethods)
		g.methods.FxWrite, g.methods.FxRead, g.methods.FxSync = address(gatherWrite), address(gatherRead), address(gatherSync)
		g.methods.FxTruncate, g.methods.FxFileSize = address(gatherTruncate), address(gatherFileSize)
		log.FpMethods = c.gatherer
		defer func() { log.FpMethods = g.own }()
	}
	_, err := c.Exec(`COMMIT`)
	// With synchronous=FULL and powersafe overwrite, which Open leaves on, a sync follows the last write.
	if err == nil && g.size > 0 {
		panic("SQLite ended a commit without a sync")
	}
	return err
}

// transfer is the type of a file's methods for reading and writing.
type transfer = func(tls *libc.TLS, file, data uintptr, size int32, offset int64) int32

func gatherWrite(tls *libc.TLS, file, data uintptr, size int32, offset int64) int32 {
	g := gathererOf(file)
	if offset != g.offset+int64(g.size) || g.size+size > gatherBytes {
		if code := g.send(tls, file); code != sqlite3.SQLITE_OK {
			return code
		}
		g.offset = offset
	}
	// SQLite writes at most a page at a time, and none is over 64 KB.
	g.size += int32(copy(g.data[g.size:g.size+size], libc.GoBytes(data, int(size))))
	return sqlite3.SQLITE_OK
}

func (g *gatherer) send(tls *libc.TLS, file uintptr) int32 {
	size := g.size
	if g.size = 0; size == 0 {
		return sqlite3.SQLITE_OK
	}
	return function[transfer](g.ownMethods().FxWrite)(tls, file, uintptr(unsafe.Pointer(&g.data)), size, g.offset)
}

func gatherRead(tls *libc.TLS, file, data uintptr, size int32, offset int64) int32 {
	g := gathererOf(file)
	if code := g.send(tls, file); code != sqlite3.SQLITE_OK {
		return code
	}
	return function[transfer](g.ownMethods().FxRead)(tls, file, data, size, offset)
}

func gatherSync(tls *libc.TLS, file uintptr, flags int32) int32 {
	return sendThen(tls, file, gathererOf(file).ownMethods().FxSync, flags)
}

func gatherTruncate(tls *libc.TLS, file uintptr, size int64) int32 {
	return sendThen(tls, file, gathererOf(file).ownMethods().FxTruncate, size)
}

func gatherFileSize(tls *libc.TLS, file, out uintptr) int32 {
	return sendThen(tls, file, gathererOf(file).ownMethods().FxFileSize, out)
}

func sendThen[Arg any](tls *libc.TLS, file, method uintptr, arg Arg) int32 {
	if code := gathererOf(file).send(tls, file); code != sqlite3.SQLITE_OK {
		return code
	}
	return function[func(*libc.TLS, uintptr, Arg) int32](method)(tls, file, arg)
}

func gathererOf(file uintptr) *gatherer {
	return at[gatherer](at[sqlite3.Tsqlite3_file](file).FpMethods)
}

func (g *gatherer) ownMethods() *sqlite3.Tsqlite3_io_methods {
	return at[sqlite3.Tsqlite3_io_methods](g.own)
}
