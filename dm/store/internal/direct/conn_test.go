package direct

import (
	"database/sql"
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"unsafe"

	"modernc.org/libc"
	_ "modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// open returns a connection to a new database, and a way to ask it things through the usual driver.
func open(t *testing.T) (*Conn, func(query string) string) {
	path := filepath.Join(t.TempDir(), "test.db")
	db, err := sql.Open("sqlite", path)
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	_, err = db.Exec(`PRAGMA journal_mode = WAL; CREATE TABLE t (a CHECK (a IS NOT 13), b)`)
	must(t, err)
	c, err := Open(path)
	must(t, err)
	t.Cleanup(func() { must(t, c.Close()) })
	return c, func(query string) (answer string) {
		must(t, db.QueryRow(query).Scan(&answer))
		return answer
	}
}

func TestValuesAreStoredAsGiven(t *testing.T) {
	c, ask := open(t)
	long := strings.Repeat("ab", valueBytes/3)
	for _, test := range []struct {
		value any
		want  string
	}{
		{nil, "NULL"}, {int64(-1 << 62), "-4611686018427387904"}, {uint8(200), "200"}, {new(int16(-3)), "-3"}, {1.5, "1.5"}, {true, "1"}, {new(false), "0"},
		{"", "''"}, {"it's é", "'it''s é'"}, {json.RawMessage("{}"), "'{}'"}, {json.RawMessage(nil), "NULL"},
		{[]byte{0, 255}, "X'00FF'"}, {[]byte{}, "X''"}, {[]byte(nil), "NULL"},
		{long, "'" + long + "'"}, // The second does not fit beside the first.
	} {
		_, err := c.Exec(`INSERT INTO t VALUES (?, ?)`, test.value, test.value)
		must(t, err)
		if got := ask(`SELECT quote(a) || quote(b) FROM t ORDER BY rowid DESC`); got != test.want+test.want {
			t.Errorf("%.40v was stored twice as %.80s", test.value, got)
		}
	}
}

func TestFaultsAreReported(t *testing.T) {
	c, _ := open(t)
	_, err := c.Exec(`INSERT INTO t VALUES (?, 0)`, 13)
	if failure, ok := errors.AsType[*Error](err); !ok || failure.Code != sqlite3.SQLITE_CONSTRAINT || !strings.Contains(err.Error(), "a IS NOT 13") {
		t.Errorf("a broken check gave %v", err)
	}
	for name, args := range map[string][]any{"no value": {}, "a value of no known type": {struct{}{}}} {
		if _, err := c.Exec(`INSERT INTO t VALUES (?, 0)`, args...); err == nil {
			t.Errorf("%s was taken", name)
		}
	}
	if _, err := Open(filepath.Join(t.TempDir(), "missing.db")); err == nil {
		t.Error("a missing file was opened")
	}
}

// standIn gives a file a copy of its methods, for the test to change.
func (c *Conn) standIn(which int32) (methods *sqlite3.Tsqlite3_io_methods, restore func()) {
	file := c.file(which)
	own, memory := file.FpMethods, libc.Xmalloc(c.tls, 1024)
	methods, file.FpMethods = at[sqlite3.Tsqlite3_io_methods](memory), memory
	*methods = *at[sqlite3.Tsqlite3_io_methods](own)
	return methods, func() {
		file.FpMethods = own
		libc.Xfree(c.tls, memory)
	}
}

// disk stands in for the log's own way of writing, and is full after some writes.
var disk struct {
	write        transfer
	writes, room int
}

func writeToDisk(tls *libc.TLS, file, data uintptr, size int32, offset int64) int32 {
	if disk.writes++; disk.writes > disk.room {
		return sqlite3.SQLITE_FULL
	}
	return disk.write(tls, file, data, size, offset)
}

func TestACommitJoinsItsWritesAndFailsWhole(t *testing.T) {
	c, ask := open(t)
	must(t, c.Script(`INSERT INTO t VALUES (0, 0)`))
	methods, restore := c.standIn(sqlite3.SQLITE_FCNTL_JOURNAL_POINTER)
	defer restore()
	disk.write, methods.FxWrite = function[transfer](methods.FxWrite), address(writeToDisk)

	// These are some 75 pages, which fill the gatherer twice and leave a part for the sync to send.
	const size, writes = gatherBytes * 5 / 2, 3
	for disk.room = 0; disk.room <= writes; disk.room++ {
		must(t, c.Script(`BEGIN IMMEDIATE`))
		_, err := c.Exec(`INSERT INTO t VALUES (1, ?)`, strings.Repeat("x", size))
		must(t, err)
		disk.writes = 0
		err = c.Commit()
		_ = c.Script(`ROLLBACK`)
		stored := ask(`SELECT count(*) FROM t WHERE a = 1`) == "1"
		if fits := disk.room == writes; stored != fits || (err == nil) != fits {
			t.Fatalf("with room for %d writes, the commit gave %v and stored is %t", disk.room, err, stored)
		}
	}
	if got := ask(`PRAGMA integrity_check`) + ask(`SELECT ltrim(b, 'x') || length(b) FROM t WHERE a = 1`); got != "ok317440" {
		t.Errorf("got %.80s", got)
	}
}

// A failing disk takes the pages of a copy, drops them, and says so only at the sync.
func dropWrite(*libc.TLS, uintptr, uintptr, int32, int64) int32 { return sqlite3.SQLITE_OK }
func failSync(*libc.TLS, uintptr, int32) int32                  { return sqlite3.SQLITE_IOERR_FSYNC }

func TestPagesThatASyncLostAreCopiedAgain(t *testing.T) {
	c, ask := open(t)
	must(t, c.Script(`INSERT INTO t VALUES (1, 'kept'); CREATE TABLE later (a)`))
	// A reader holds the copy short of the last commit, so SQLite does not sync it.
	reader, err := Open(ask(`SELECT file FROM pragma_database_list`))
	must(t, err)
	must(t, reader.Script(`BEGIN; SELECT * FROM t`))
	must(t, c.Script(`INSERT INTO later VALUES (2)`))

	methods, restore := c.standIn(sqlite3.SQLITE_FCNTL_FILE_POINTER)
	methods.FxWrite, methods.FxSync = address(dropWrite), address(failSync)
	err = c.Checkpoint()
	if restore(); err == nil || !strings.Contains(err.Error(), "disk I/O error") {
		t.Errorf("the failed sync gave %v", err)
	}
	must(t, reader.Close())

	must(t, c.Checkpoint())
	must(t, c.Script(`PRAGMA wal_checkpoint(TRUNCATE)`))
	if got := ask(`PRAGMA integrity_check`) + ask(`SELECT b || later.a FROM t, later`); got != "okkept2" {
		t.Errorf("got %.80s", got)
	}
}

func TestAnotherConnectionsCopyIsNoFault(t *testing.T) {
	c, ask := open(t)
	must(t, c.Script(`INSERT INTO t VALUES (1, 2)`))
	other, err := Open(ask(`SELECT file FROM pragma_database_list`))
	must(t, err)
	defer func() { must(t, other.Close()) }()
	must(t, other.Script(`SELECT * FROM t`))
	const checkpointLock = 1
	file := other.file(sqlite3.SQLITE_FCNTL_FILE_POINTER)
	lock := function[func(*libc.TLS, uintptr, int32, int32, int32) int32](at[sqlite3.Tsqlite3_io_methods](file.FpMethods).FxShmLock)
	must(t, other.failure(lock(other.tls, uintptr(unsafe.Pointer(file)), checkpointLock, 1, sqlite3.SQLITE_SHM_LOCK|sqlite3.SQLITE_SHM_EXCLUSIVE)))
	must(t, c.Checkpoint())
	if logged, copied, err := c.Log(); err != nil || copied == logged {
		t.Errorf("%d of %d pages were copied in spite of the lock: %v", copied, logged, err)
	}
}
