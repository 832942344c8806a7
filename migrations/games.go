package migrations

import (
	"embed"
	"io/fs"
)

//go:embed games/*.sql
var gamesFiles embed.FS

// Games returns the goose migrations that give games.db its structure.
func Games() fs.FS { return folder(gamesFiles, "games") }
