package schema

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"github.com/pressly/goose/v3"

	"github.com/freedom-galaxy/fitg/migrations"
)

// Clash is a row that a release and the designer both changed. The designer's stays.
type Clash struct{ Table, Row, Note string }

func (r *reader) stockFiles() []stockFile {
	return list(r, `SELECT name, sql FROM stock_files ORDER BY name`, func(f *stockFile) []any { return []any{&f.name, &f.sql} })
}

// Behind reports whether the draft began from other stock data than this release's.
func (d *Draft) Behind(ctx context.Context) (bool, error) {
	current, err := stockFiles()
	r := &reader{ctx: ctx, db: d.conn, err: err}
	same := slices.Equal(r.stockFiles(), current)
	return !same, r.err
}

// Origin rebuilds the stock game that the draft began from, in today's structure.
func (d *Draft) Origin(ctx context.Context) (Tables, error) {
	r := &reader{ctx: ctx, db: d.conn}
	files, versions := r.stockFiles(), list(r, `SELECT DISTINCT schema_version FROM stock_files`, value[int64])
	if r.err == nil && len(versions) != 1 {
		r.err = errors.New("stock_files does not say which stock game this file began from")
	}
	if r.err != nil {
		return nil, r.err
	}
	origin, err := newDraft(ctx, func(db *sql.DB) error { return rebuild(ctx, db, versions[0], files) })
	if err != nil {
		return nil, fmt.Errorf("stock_files: %w", err)
	}
	defer origin.Close()
	return origin.Tables(ctx)
}

// rebuild runs old stock data in the structure of its time, then migrates it as the file was migrated.
func rebuild(ctx context.Context, db *sql.DB, version int64, files []stockFile) error {
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, migrations.Rules())
	if err != nil {
		return err
	}
	if _, err := provider.UpTo(ctx, version); err != nil {
		return err
	}
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	var texts []string
	for _, file := range files {
		texts = append(texts, file.sql)
	}
	if err = applyEdits(ctx, conn, texts); err == nil {
		_, err = conn.ExecContext(ctx, "COMMIT")
	}
	if err := errors.Join(err, conn.Close()); err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// NoteUpgrade records that the draft now rests on this release's stock data, with these clashes.
func (d *Draft) NoteUpgrade(ctx context.Context, clashes []Clash) error {
	for _, c := range clashes {
		_, err := d.conn.ExecContext(ctx,
			`INSERT OR REPLACE INTO upgrade_clashes (table_name, row_name, note) VALUES (?, ?, ?)`, c.Table, c.Row, c.Note)
		if err != nil {
			return err
		}
	}
	return d.noteStock(ctx)
}

// Clashes lists those of past upgrades that the designer has not yet deleted.
func (d *Draft) Clashes(ctx context.Context) ([]Clash, error) {
	r := &reader{ctx: ctx, db: d.conn}
	clashes := list(r, `SELECT table_name, row_name, note FROM upgrade_clashes ORDER BY 1, 2`,
		func(c *Clash) []any { return []any{&c.Table, &c.Row, &c.Note} })
	return clashes, r.err
}
