package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/freedom-galaxy/fitg/"

// layers lists the top-level folders. Each imports only from itself and those after it.
var layers = []string{"cmd", "api", "cm", "engine", "gm", "dm", "cards", "schema", "migrations"}

var repository = os.DirFS("../..")

func layerOf(path string) int {
	top, _, _ := strings.Cut(path, "/")
	return slices.Index(layers, top)
}

func TestTopLevelFoldersAreTheLayers(t *testing.T) {
	entries, err := fs.ReadDir(repository, ".")
	if err != nil {
		t.Fatal(err)
	}
	// What git ignores, such as a server's data folder, is not part of the layout.
	ignored, _ := fs.ReadFile(repository, ".gitignore")
	for _, entry := range entries {
		name := entry.Name()
		isIgnored := slices.ContainsFunc(strings.Fields(string(ignored)), func(line string) bool { return strings.Trim(line, "/") == name })
		if entry.IsDir() && layerOf(name) < 0 && name != "docs" && !strings.HasPrefix(name, ".") && !isIgnored {
			t.Errorf("%s/ is not one of %v or docs", name, layers)
		}
	}
}

func TestImportsRunOneWay(t *testing.T) {
	for _, layer := range layers {
		err := fs.WalkDir(repository, layer, func(path string, entry fs.DirEntry, err error) error {
			if entry == nil || !strings.HasSuffix(path, ".go") {
				return err
			}
			for _, imported := range importsOf(t, path) {
				if inside, ours := strings.CutPrefix(imported, module); ours && layerOf(inside) < layerOf(path) {
					t.Errorf("%s imports %s, which is above it", path, inside)
				}
				if imported == "testing" && !strings.HasSuffix(path, "_test.go") && !strings.Contains(path, "test/") {
					t.Errorf("%s would link the testing package into the binary", path)
				}
			}
			return err
		})
		if err != nil {
			t.Error(err)
		}
	}
}

func importsOf(t *testing.T, path string) (imports []string) {
	t.Helper()
	source, err := fs.ReadFile(repository, path)
	if err != nil {
		t.Fatal(err)
	}
	file, err := parser.ParseFile(token.NewFileSet(), path, source, parser.ImportsOnly)
	if err != nil {
		t.Fatal(err)
	}
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		imports = append(imports, imported)
	}
	return imports
}
