package schema

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/freedom-galaxy/fitg/migrations"
)

// Stock returns the stock game, changed by the given SQL as in [Draft.Edit],
// without touching any file. With no edits every caller shares one Catalog.
func Stock(ctx context.Context, edits ...string) (*Catalog, error) {
	if len(edits) == 0 {
		return stockCatalog()
	}
	return loadEdited(ctx, "", edits)
}

var stockCatalog = sync.OnceValues(func() (*Catalog, error) {
	return loadEdited(context.Background(), "", nil)
})

func loadEdited(ctx context.Context, path string, edits []string) (*Catalog, error) {
	d, err := OpenDraft(ctx, path)
	if err != nil {
		return nil, err
	}
	defer d.Close()
	if err := d.Edit(ctx, edits...); err != nil {
		return nil, err
	}
	return d.Catalog(ctx)
}

// blankImage is a rules.db with structure and no rows.
var blankImage = sync.OnceValues(func() ([]byte, error) {
	ctx := context.Background()
	d, err := newDraft(ctx, func(db *sql.DB) error { return migrate(ctx, db, migrations.Rules()) })
	if err != nil {
		return nil, err
	}
	defer d.Close()
	return serialize(ctx, d.conn)
})

// stockImage is the content of a new rules.db.
var stockImage = sync.OnceValues(func() ([]byte, error) {
	ctx := context.Background()
	d, err := draftOf(ctx, blankImage)
	if err != nil {
		return nil, err
	}
	defer d.Close()
	if err := d.fill(ctx); err != nil {
		return nil, fmt.Errorf("stock data: %w", err)
	}
	return serialize(ctx, d.conn)
})

// stockFile is one file of stock data.
type stockFile struct{ name, sql string }

// stockFiles are this release's, in the order that they run.
var stockFiles = sync.OnceValues(func() (files []stockFile, err error) {
	names, err := fs.Glob(migrations.Stock(), "*.sql")
	for _, name := range names {
		text, unread := fs.ReadFile(migrations.Stock(), name)
		files, err = append(files, stockFile{name, string(text)}), errors.Join(err, unread)
	}
	return files, err
})

func (d *Draft) fill(ctx context.Context) error {
	files, err := stockFiles()
	if err != nil {
		return err
	}
	tx, err := d.conn.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	for _, file := range files {
		if _, err := tx.ExecContext(ctx, file.sql); err != nil {
			return fmt.Errorf("%s: %w", file.name, err)
		}
	}
	if err := errors.Join(checkReferences(ctx, tx), tx.Commit()); err != nil {
		return err
	}
	return d.noteStock(ctx)
}

// noteStock records this release's stock data as the draft's origin.
func (d *Draft) noteStock(ctx context.Context) error {
	files, err := stockFiles()
	if err != nil {
		return err
	}
	if _, err := d.conn.ExecContext(ctx, `DELETE FROM stock_files`); err != nil {
		return err
	}
	for _, file := range files {
		_, err := d.conn.ExecContext(ctx,
			`INSERT INTO stock_files (name, schema_version, sql) SELECT ?, max(version_id), ? FROM goose_db_version`, file.name, file.sql)
		if err != nil {
			return err
		}
	}
	return nil
}
