package direct

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"modernc.org/libc"
	"modernc.org/libc/sys/types"
	sqlite3 "modernc.org/sqlite/lib"
)

// valueBytes holds the values of any usual statement.
const valueBytes = 64 << 10

// values holds a statement's texts where SQLite can point at them. The next statement overwrites
// them, so each run binds every parameter anew.
type values struct {
	memory uintptr
	used   int
}

func (c *Conn) bind(statement uintptr, args []any) error {
	if len(args) != int(sqlite3.Xsqlite3_bind_parameter_count(c.tls, statement)) {
		return errors.New("a statement needs one value for each parameter")
	}
	c.values.used = 0
	for i, arg := range args {
		if code := c.bindOne(statement, int32(i+1), arg); code == sqlite3.SQLITE_MISMATCH {
			return fmt.Errorf("parameter %d is a %v, which cannot be stored", i+1, reflect.TypeOf(arg))
		} else if code != sqlite3.SQLITE_OK {
			return c.failure(code)
		}
	}
	return nil
}

func (c *Conn) bindOne(statement uintptr, parameter int32, arg any) int32 {
	switch value := arg.(type) {
	case nil:
		return sqlite3.Xsqlite3_bind_null(c.tls, statement, parameter)
	case int64:
		return sqlite3.Xsqlite3_bind_int64(c.tls, statement, parameter, value)
	case float64:
		return sqlite3.Xsqlite3_bind_double(c.tls, statement, parameter, value)
	case string:
		return bindBytes(c, statement, parameter, value, sqlite3.Xsqlite3_bind_text)
	case json.RawMessage:
		if value == nil {
			return c.bindOne(statement, parameter, nil)
		}
		return bindBytes(c, statement, parameter, value, sqlite3.Xsqlite3_bind_text)
	case []byte:
		if value == nil {
			return c.bindOne(statement, parameter, nil)
		}
		return bindBytes(c, statement, parameter, value, sqlite3.Xsqlite3_bind_blob)
	}
	var number int64
	switch value := reflect.Indirect(reflect.ValueOf(arg)); {
	case value.CanInt():
		number = value.Int()
	case value.CanUint():
		number = int64(value.Uint())
	case value.Kind() != reflect.Bool:
		return sqlite3.SQLITE_MISMATCH
	case value.Bool():
		number = 1
	}
	return sqlite3.Xsqlite3_bind_int64(c.tls, statement, parameter, number)
}

// binder is SQLite's function for a text or a blob.
type binder func(tls *libc.TLS, statement uintptr, parameter int32, data uintptr, size int32, release uintptr) int32

func bindBytes[Bytes ~string | ~[]byte](c *Conn, statement uintptr, parameter int32, value Bytes, bind binder) int32 {
	const kept, copied = uintptr(0), ^uintptr(0) // SQLITE_STATIC and SQLITE_TRANSIENT.
	if len(value) > sqlite3.SQLITE_MAX_LENGTH {
		return sqlite3.SQLITE_TOOBIG
	}
	data, release := c.values.memory+uintptr(c.values.used), kept
	if c.values.used+len(value) <= valueBytes {
		c.values.used += len(value)
	} else if data, release = libc.Xmalloc(c.tls, types.Size_t(len(value))), copied; data == 0 {
		return sqlite3.SQLITE_NOMEM
	} else {
		defer libc.Xfree(c.tls, data)
	}
	copy(libc.GoBytes(data, len(value)), value)
	return bind(c.tls, statement, parameter, data, int32(len(value)), release)
}
