package schema

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/freedom-galaxy/fitg/migrations"
)

// OpenRules opens and migrates the rules.db at path. A missing or empty file
// becomes a copy of the stock game.
func OpenRules(ctx context.Context, path string) (*sql.DB, error) {
	info, err := os.Stat(path)
	missing := errors.Is(err, fs.ErrNotExist)
	if missing || err == nil && info.Mode().IsRegular() && info.Size() == 0 {
		if err := createRules(path, missing); err != nil {
			return nil, fmt.Errorf("create %s: %w", path, err)
		}
	}
	return Open(ctx, path, rulesOptions(false))
}

func rulesOptions(readOnly bool) Options {
	return Options{ReadOnly: readOnly, Migrations: migrations.Rules(), Holds: "stock_files"}
}

// createRules writes beside path first, so a crash leaves no half-made file.
func createRules(path string, missing bool) error {
	image, err := stockImage()
	if err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".rules-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	_, err = file.Write(image)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	// Unlike a rename, a link spares a file that another process has just made.
	// Not every file system has links.
	if missing {
		if err := os.Link(file.Name(), path); err == nil || errors.Is(err, fs.ErrExist) {
			return nil
		}
	}
	return os.Rename(file.Name(), path)
}

// LoadFile loads the rules.db at path, and never creates or changes it. Edits
// apply to a copy, as in [Draft.Edit].
func LoadFile(ctx context.Context, path string, edits ...string) (*Catalog, error) {
	if path == "" {
		return nil, errors.New("the name of the rules file is empty")
	}
	return loadEdited(ctx, path, edits)
}
