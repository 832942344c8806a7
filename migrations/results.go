package migrations

import (
	"embed"
	"io/fs"
)

//go:embed results/*.sql
var resultsFiles embed.FS

// Results returns the goose migrations for the file in which fitg sim keeps its games.
func Results() fs.FS { return folder(resultsFiles, "results") }
