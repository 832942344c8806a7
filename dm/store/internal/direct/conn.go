// Package direct is a SQLite connection that only writes. It calls SQLite's own interface,
// since the database/sql driver allocates for every value and makes two system calls for every page.
package direct

import (
	"errors"
	"fmt"
	"unsafe"

	"modernc.org/libc"
	"modernc.org/libc/sys/types"
	sqlite3 "modernc.org/sqlite/lib"
)

// SQLite takes a statement's cursors and records from slots like these, rather than from a heap with a lock.
const slotBytes, slots = 4096, 128

// Conn is not safe for concurrent use.
type Conn struct {
	tls      *libc.TLS
	db       uintptr
	prepared map[string]uintptr
	values   values
	gatherer uintptr
}

// Error is a failure that SQLite reported.
type Error struct {
	// Code is a primary result code.
	Code    int
	Message string
}

func (e *Error) Error() string { return e.Message }

// Open connects to a database that is in WAL mode. Foreign keys are on, a lock is
// awaited for five seconds, and a commit is on disk before it returns.
func Open(path string) (*Conn, error) {
	c := &Conn{tls: libc.NewTLS(), prepared: map[string]uintptr{}}
	if err := c.open(path); err != nil {
		return nil, errors.Join(err, c.Close())
	}
	return c, nil
}

func (c *Conn) open(path string) error {
	code := c.withText(path, func(name, out uintptr) int32 {
		defer func() { c.db = *at[uintptr](out) }()
		return sqlite3.Xsqlite3_open_v2(c.tls, name, out, sqlite3.SQLITE_OPEN_READWRITE|sqlite3.SQLITE_OPEN_NOMUTEX, 0)
	})
	if code != sqlite3.SQLITE_OK {
		return c.failure(code)
	}
	args := libc.NewVaList(uintptr(0), int32(slotBytes), int32(slots))
	defer libc.Xfree(c.tls, args)
	if code := sqlite3.Xsqlite3_db_config(c.tls, c.db, sqlite3.SQLITE_DBCONFIG_LOOKASIDE, args); code != sqlite3.SQLITE_OK {
		return c.failure(code)
	}
	c.values.memory, c.gatherer = libc.Xmalloc(c.tls, valueBytes), libc.Xcalloc(c.tls, 1, types.Size_t(unsafe.Sizeof(gatherer{})))
	if c.values.memory == 0 || c.gatherer == 0 {
		return c.failure(sqlite3.SQLITE_NOMEM)
	}
	return c.Script(`PRAGMA busy_timeout = 5000; PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL`)
}

// withText gives a call a C string, and room for the pointer that it hands back.
func (c *Conn) withText(text string, call func(text, out uintptr) int32) int32 {
	copied, err := libc.CString(text)
	if err != nil {
		return sqlite3.SQLITE_NOMEM
	}
	defer libc.Xfree(c.tls, copied)
	defer c.tls.Free(pointerBytes)
	return call(copied, c.tls.Alloc(pointerBytes))
}

func (c *Conn) failure(code int32) error {
	if code == sqlite3.SQLITE_OK {
		return nil
	}
	kind, detail := libc.GoString(sqlite3.Xsqlite3_errstr(c.tls, code)), libc.GoString(sqlite3.Xsqlite3_errmsg(c.tls, c.db))
	if detail != kind {
		kind += ": " + detail
	}
	return &Error{int(code), fmt.Sprintf("%s (%d)", kind, sqlite3.Xsqlite3_extended_errcode(c.tls, c.db))}
}

// Script runs statements that have no parameters.
func (c *Conn) Script(statements string) error {
	return c.failure(c.withText(statements, func(text, _ uintptr) int32 { return sqlite3.Xsqlite3_exec(c.tls, c.db, text, 0, 0, 0) }))
}

// Exec runs a statement, and reports whether it changed a row. Each is prepared once.
// A value is nil, a float64, a string, bytes, a json.RawMessage, or a bool or an integer, which may be behind a pointer.
func (c *Conn) Exec(query string, args ...any) (changed bool, err error) {
	statement, err := c.prepare(query)
	if err == nil {
		err = c.bind(statement, args)
	}
	if err != nil {
		return false, err
	}
	code := int32(sqlite3.SQLITE_ROW)
	for code == sqlite3.SQLITE_ROW {
		code = sqlite3.Xsqlite3_step(c.tls, statement)
	}
	if code != sqlite3.SQLITE_DONE {
		err = c.failure(code)
	}
	sqlite3.Xsqlite3_reset(c.tls, statement) // It only repeats the step's error.
	return err == nil && sqlite3.Xsqlite3_changes(c.tls, c.db) > 0, err
}

func (c *Conn) prepare(query string) (uintptr, error) {
	if statement, known := c.prepared[query]; known {
		return statement, nil
	}
	err := c.failure(c.withText(query, func(text, out uintptr) int32 {
		code := sqlite3.Xsqlite3_prepare_v3(c.tls, c.db, text, -1, sqlite3.SQLITE_PREPARE_PERSISTENT, out, 0)
		if code == sqlite3.SQLITE_OK {
			c.prepared[query] = *at[uintptr](out)
		}
		return code
	}))
	return c.prepared[query], err
}

// file returns the database's file or the log's, or nil if it is not open.
func (c *Conn) file(which int32) *sqlite3.Tsqlite3_file {
	defer c.tls.Free(pointerBytes)
	out := c.tls.Alloc(pointerBytes)
	if sqlite3.Xsqlite3_file_control(c.tls, c.db, 0, which, out) != sqlite3.SQLITE_OK {
		return nil
	}
	if file := *at[*sqlite3.Tsqlite3_file](out); file != nil && file.FpMethods != 0 {
		return file
	}
	return nil
}

// Close rolls back any open transaction.
func (c *Conn) Close() error {
	for _, statement := range c.prepared {
		sqlite3.Xsqlite3_finalize(c.tls, statement)
	}
	err := c.failure(sqlite3.Xsqlite3_close(c.tls, c.db))
	libc.Xfree(c.tls, c.values.memory)
	libc.Xfree(c.tls, c.gatherer)
	c.tls.Close()
	*c = Conn{}
	return err
}
