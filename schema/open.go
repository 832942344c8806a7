package schema

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
)

// A commit need not wait for the file's timestamps. Where there is no fdatasync, SQLite goes on with fsync.
var _, _ = sqlite.Fdatasync(true)

// Why a database is refused.
var (
	ErrForeign = errors.New("not a database made by fitg")
	ErrNewer   = errors.New("made by a newer release of fitg; upgrade fitg to use it")
	ErrOlder   = errors.New("made by an older release of fitg; run fitg rules upgrade on it")
)

// Options says how to open a database.
type Options struct {
	// WAL picks the write-ahead log over the rollback journal. Either way a commit is on disk before
	// it returns. It is for the server's own files, which hold secrets, so only its owner can read a new one.
	WAL bool
	// ReadOnly never creates or changes the file, which must be up to date.
	ReadOnly bool
	// Migrations holds goose files at its root. Nil leaves the structure alone.
	Migrations fs.FS
	// Holds names a table that the file must have unless it is empty, which
	// keeps another database, named by mistake, from being migrated.
	Holds string

	// impatient waits for a lock only as long as a quick commit takes.
	impatient bool
	// rollsBack lets SQLite undo an interrupted write, even if ReadOnly is set.
	rollsBack bool
}

// Open opens the SQLite file at path, creating and migrating it unless it is
// read-only. Foreign keys are on, a lock is awaited for five seconds, and a
// transaction that is not read-only takes the write lock as it begins.
func Open(ctx context.Context, path string, o Options) (*sql.DB, error) {
	db, err := open(ctx, path, o)
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	return db, nil
}

func open(ctx context.Context, path string, o Options) (*sql.DB, error) {
	if err := checkPath(path, o.ReadOnly); err != nil {
		return nil, err
	}
	if o.WAL && !o.ReadOnly {
		_ = createPrivate(path) // It may exist already, and SQLite reports any other fault.
	}
	name, err := dataSource(path, o)
	if err != nil {
		return nil, err
	}
	db, err := sql.Open("sqlite", name)
	if err != nil {
		return nil, err
	}
	if err := prepare(ctx, db, o); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// createPrivate makes an empty file that only its owner can read, where SQLite would let anyone.
// SQLite gives its side files the same mode.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// checkPath names the causes that SQLite reports only as "unable to open".
func checkPath(path string, mustExist bool) error {
	info, err := os.Stat(path)
	switch {
	case err == nil && info.IsDir():
		return errors.New("it is a folder, not a database file")
	case errors.Is(err, fs.ErrNotExist) && mustExist:
		return fs.ErrNotExist
	case errors.Is(err, fs.ErrNotExist):
		_, err = os.Stat(filepath.Dir(path))
	}
	return err
}

func dataSource(path string, o Options) (string, error) {
	abs, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	wait := "busy_timeout(5000)"
	if o.impatient {
		wait = "busy_timeout(20)"
	}
	query := url.Values{"_pragma": {wait, "foreign_keys(ON)", "synchronous(FULL)"}}
	switch {
	case o.rollsBack:
		query.Set("mode", "rw")
	case o.ReadOnly:
		query.Set("mode", "ro")
	default:
		query.Set("_txlock", "immediate")
	}
	// A Windows path needs the leading slash too.
	abs = "/" + strings.TrimPrefix(filepath.ToSlash(abs), "/")
	return (&url.URL{Scheme: "file", Path: abs, RawQuery: query.Encode()}).String(), nil
}

// prepare checks the version before it writes, so a refused file is untouched.
func prepare(ctx context.Context, db *sql.DB, o Options) error {
	if o.Holds != "" {
		var fits bool
		err := db.QueryRowContext(ctx, `SELECT coalesce(max(name = ?), true) FROM sqlite_schema`, o.Holds).Scan(&fits)
		if err == nil && !fits {
			err = fmt.Errorf("it is another kind of database, with no table %s", o.Holds)
		}
		if err != nil {
			return err
		}
	}
	behind, err := isBehind(ctx, db, o)
	if err != nil || o.ReadOnly {
		return err
	}
	journal := "DELETE"
	if o.WAL {
		journal = "WAL"
	}
	if _, err := db.ExecContext(ctx, "PRAGMA journal_mode = "+journal); err != nil {
		return err
	}
	if behind {
		return migrate(ctx, db, o.Migrations)
	}
	return nil
}

// isBehind reports whether db lacks migrations, and refuses one that cannot take them.
func isBehind(ctx context.Context, db *sql.DB, o Options) (bool, error) {
	if o.Migrations == nil {
		return false, db.PingContext(ctx)
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, o.Migrations)
	if err != nil {
		return false, err
	}
	sources := provider.ListSources()
	want := sources[len(sources)-1].Version
	have, err := version(ctx, db)
	switch {
	case err != nil:
		return false, err
	case have > want:
		return false, fmt.Errorf("%w (its schema is version %d, and this release knows %d)", ErrNewer, have, want)
	case have == 0 && o.ReadOnly:
		return false, ErrForeign
	case have < want && o.ReadOnly:
		return false, ErrOlder
	}
	return have < want, nil
}

// version is 0 for an empty database. Asking goose would create its table.
func version(ctx context.Context, db *sql.DB) (int64, error) {
	var objects, managed int
	err := db.QueryRowContext(ctx,
		`SELECT count(*), count(*) FILTER (WHERE name = 'goose_db_version') FROM sqlite_schema`).Scan(&objects, &managed)
	switch {
	case err != nil || objects == 0:
		return 0, err
	case managed == 0:
		return 0, ErrForeign
	}
	var v int64
	err = db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&v)
	return v, err
}

func migrate(ctx context.Context, db *sql.DB, migrations fs.FS) error {
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, migrations)
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}
