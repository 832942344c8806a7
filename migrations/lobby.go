package migrations

import (
	"embed"
	"io/fs"
)

//go:embed lobby/*.sql
var lobbyFiles embed.FS

// Lobby returns the goose migrations that give lobby.db its structure.
func Lobby() fs.FS { return folder(lobbyFiles, "lobby") }
