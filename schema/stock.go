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

// Stock returns the stock game, changed by the given SQL, without touching any
// file. Edits may change rows but not structure, and run as one transaction,
// within [MaxEditTime] and [MaxEditBytes]. With no edits every caller shares
// one Catalog.
func Stock(ctx context.Context, edits ...string) (*Catalog, error) {
	if len(edits) == 0 {
		return stockCatalog()
	}
	return loadStock(ctx, edits)
}

var stockCatalog = sync.OnceValues(func() (*Catalog, error) {
	return loadStock(context.Background(), nil)
})

// stockImage is the content of a new rules.db.
var stockImage = sync.OnceValues(func() ([]byte, error) {
	ctx := context.Background()
	db, err := openMemory()
	if err != nil {
		return nil, err
	}
	defer func() { _ = db.Close() }()
	if err := migrate(ctx, db, migrations.Rules()); err != nil {
		return nil, err
	}
	conn, err := db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { _ = conn.Close() }()
	if err := fill(ctx, conn, migrations.Stock()); err != nil {
		return nil, fmt.Errorf("stock data: %w", err)
	}
	var image []byte
	err = conn.Raw(func(driver any) (err error) {
		image, err = driver.(imager).Serialize()
		return err
	})
	return image, err
})

// imager is the part of the driver's connection that copies a whole database.
type imager interface {
	Serialize() ([]byte, error)
	Deserialize([]byte) error
}

// openMemory leaves foreign keys off, which loads rows faster and in any order.
func openMemory() (*sql.DB, error) {
	db, err := sql.Open("sqlite", ":memory:?_pragma=temp_store(MEMORY)")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1) // each connection would be a database of its own
	return db, nil
}

func fill(ctx context.Context, conn *sql.Conn, stock fs.FS) error {
	names, err := fs.Glob(stock, "*.sql")
	if err != nil {
		return err
	}
	tx, err := conn.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	for _, name := range names {
		if err := runStockFile(ctx, tx, stock, name); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	if err := checkReferences(ctx, tx); err != nil {
		return err
	}
	return tx.Commit()
}

func runStockFile(ctx context.Context, tx *sql.Tx, stock fs.FS, name string) error {
	text, err := fs.ReadFile(stock, name)
	if err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, string(text)); err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx,
		`INSERT INTO stock_files (name, schema_version, sql) SELECT ?, max(version_id), ? FROM goose_db_version`,
		name, string(text))
	return err
}

func loadStock(ctx context.Context, edits []string) (c *Catalog, err error) {
	image, err := stockImage()
	if err != nil {
		return nil, err
	}
	db, err := openMemory()
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	conn, err := db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { _ = conn.Close() }()
	if err := conn.Raw(func(driver any) error { return driver.(imager).Deserialize(image) }); err != nil {
		return nil, err
	}
	if err := applyEdits(ctx, conn, edits); err != nil {
		return nil, err
	}
	return load(ctx, conn)
}
