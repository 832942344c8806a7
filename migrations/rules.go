package migrations

import (
	"embed"
	"io/fs"
)

//go:embed rules/*.sql stock/*.sql
var rulesFiles embed.FS

// Rules returns the goose migrations that give rules.db its structure.
func Rules() fs.FS { return folder(rulesFiles, "rules") }

// Stock returns the stock game's data: SQL files to run in name order, in one
// transaction, into an empty rules.db.
func Stock() fs.FS { return folder(rulesFiles, "stock") }

func folder(files embed.FS, name string) fs.FS {
	sub, err := fs.Sub(files, name)
	if err != nil {
		panic(err) // only a malformed name fails, and the names are constants
	}
	return sub
}
