package schema

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"slices"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// MaxFileBytes is the largest rules file that is read. The stock game is under 1 MiB.
const MaxFileBytes = 64 << 20

// ErrLocked is returned for a rules file that another program is writing.
var ErrLocked = errors.New("another program has it locked; commit or close there first")

// Draft is a private copy of a rules.db, in memory. Nothing done to it touches a file.
type Draft struct {
	db   *sql.DB
	conn *sql.Conn
}

// OpenDraft copies what is committed in the rules.db at path, or the stock game if the path is empty.
func OpenDraft(ctx context.Context, path string) (*Draft, error) {
	if path == "" {
		return draftOf(ctx, stockImage)
	}
	return copyFile(ctx, path, rulesOptions(true))
}

// PeekDraft is OpenDraft for a file, but returns ErrLocked rather than wait for a writer.
func PeekDraft(ctx context.Context, path string) (*Draft, error) {
	o := rulesOptions(true)
	o.impatient = true
	return copyFile(ctx, path, o)
}

// BuildDraft makes a draft that holds just these rows, or returns Faults for those that a constraint refuses.
func BuildDraft(ctx context.Context, tables Tables) (*Draft, error) {
	d, err := draftOf(ctx, blankImage)
	if err != nil {
		return nil, err
	}
	if err := d.Replace(ctx, tables); err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

func copyFile(ctx context.Context, path string, o Options) (d *Draft, err error) {
	read := func(file *sql.Conn) error {
		d, err = draftOf(ctx, func() ([]byte, error) { return serialize(ctx, file) })
		return err
	}
	err = inTransaction(ctx, path, o, "BEGIN", read)
	if failure, ok := errors.AsType[*sqlite.Error](err); ok && failure.Code() == sqlite3.SQLITE_READONLY_ROLLBACK {
		// A tool died halfway through a write, which only a connection that may write can roll back.
		o.rollsBack = true
		err = inTransaction(ctx, path, o, "BEGIN", read)
	}
	return d, err
}

// inTransaction rolls back whatever use does not commit.
func inTransaction(ctx context.Context, path string, o Options, begin string, use func(*sql.Conn) error) (err error) {
	defer func() {
		if failure, ok := errors.AsType[*sqlite.Error](err); ok && failure.Code()&0xff == sqlite3.SQLITE_BUSY {
			err = fmt.Errorf("%s: %w", path, ErrLocked)
		}
	}()
	db, err := Open(ctx, path, o)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	if _, err := conn.ExecContext(ctx, "PRAGMA foreign_keys = OFF; "+begin); err != nil {
		return err
	}
	return use(conn)
}

// imager is the part of the driver's connection that copies a whole database.
type imager interface {
	Serialize() ([]byte, error)
	Deserialize([]byte) error
}

func serialize(ctx context.Context, conn *sql.Conn) (image []byte, err error) {
	var size int64
	if err := conn.QueryRowContext(ctx, `SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`).Scan(&size); err != nil {
		return nil, err
	}
	if size > MaxFileBytes {
		return nil, fmt.Errorf("a rules file may have %d MiB at most", MaxFileBytes>>20)
	}
	if err := conn.Raw(func(driver any) (err error) { image, err = driver.(imager).Serialize(); return err }); err != nil {
		return nil, err
	}
	// A database in memory cannot use a write-ahead log, which these bytes of the header may ask for.
	image[18], image[19] = 1, 1
	return image, nil
}

// newDraft is empty. Its foreign keys are off, which loads rows faster and in any order.
func newDraft(ctx context.Context, prepare func(*sql.DB) error) (*Draft, error) {
	db, err := sql.Open("sqlite", ":memory:?_pragma=temp_store(MEMORY)")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1) // each connection would be a database of its own
	d := &Draft{db: db}
	if err = prepare(db); err == nil {
		d.conn, err = db.Conn(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return d, nil
}

func draftOf(ctx context.Context, source func() ([]byte, error)) (*Draft, error) {
	image, err := source()
	if err != nil {
		return nil, err
	}
	d, err := newDraft(ctx, func(*sql.DB) error { return nil })
	if err != nil {
		return nil, err
	}
	if err := d.conn.Raw(func(driver any) error { return driver.(imager).Deserialize(image) }); err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

// Close frees the draft's memory.
func (d *Draft) Close() { _, _ = d.conn.Close(), d.db.Close() }

// Edit runs SQL that may change rows but not structure, within [MaxEditTime]
// and [MaxEditBytes]. It is the last change that a draft can take.
func (d *Draft) Edit(ctx context.Context, edits ...string) error {
	return applyEdits(ctx, d.conn, edits)
}

// Import is Edit with the checks on single values put off, so that [BuildDraft] can name each row that fails one.
func (d *Draft) Import(ctx context.Context, edits ...string) error {
	if _, err := d.conn.ExecContext(ctx, "PRAGMA ignore_check_constraints = ON"); err != nil {
		return err
	}
	return d.Edit(ctx, edits...)
}

// Catalog loads the draft, as [Load] does.
func (d *Draft) Catalog(ctx context.Context) (*Catalog, error) { return load(ctx, d.conn) }

// Tables reads the draft's rows, whether or not they make a sound game.
func (d *Draft) Tables(ctx context.Context) (Tables, error) {
	layout, err := catalogLayout()
	r := &reader{ctx: ctx, db: d.conn, err: err}
	tables := r.tables(layout)
	return tables, r.err
}

// Replace makes the draft hold just these rows, or returns Faults for those that a constraint refuses.
func (d *Draft) Replace(ctx context.Context, tables Tables) error {
	if _, err := d.conn.ExecContext(ctx, "SAVEPOINT replacing"); err != nil {
		return err
	}
	if err := replaceRows(ctx, d.conn, tables); err != nil {
		return err
	}
	_, err := d.conn.ExecContext(ctx, "RELEASE replacing")
	return err
}

// Update hands change a draft of the rules.db at path, and writes the draft's
// rows back in one transaction unless change fails. Other writers wait meanwhile.
func Update(ctx context.Context, path string, change func(*Draft) error) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	return inTransaction(ctx, path, rulesOptions(false), "BEGIN IMMEDIATE", func(file *sql.Conn) error {
		d, err := draftOf(ctx, func() ([]byte, error) { return serialize(ctx, file) })
		if err != nil {
			return err
		}
		defer d.Close()
		if err := change(d); err != nil {
			return err
		}
		return d.writeTo(ctx, file)
	})
}

func (d *Draft) writeTo(ctx context.Context, file *sql.Conn) error {
	layout, err := catalogLayout()
	r := &reader{ctx: ctx, db: d.conn, err: err}
	for _, name := range bookkeeping {
		layout = append(slices.Clip(layout), r.layout(name))
	}
	tables := r.tables(layout)
	if r.err != nil {
		return r.err
	}
	if err := replaceRows(ctx, file, tables); err != nil {
		return err
	}
	_, err = file.ExecContext(ctx, "COMMIT")
	return err
}
