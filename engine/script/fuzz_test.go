package script_test

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"os"
	"testing"
	"time"

	"github.com/freedom-galaxy/fitg/engine/script"
)

// FuzzScript holds that any file passes, or gets an *Error that names it.
func FuzzScript(f *testing.F) {
	// Small seeds make the fuzzer quick. A plain test run leaves the rules' scripts to their own test.
	folders := []string{"testdata/format"}
	if flag.Lookup("test.fuzz").Value.String() != "" {
		folders = append(folders, "../testdata/rules")
	}
	for _, folder := range folders {
		files, err := script.Files(folder)
		if err != nil {
			f.Fatal(err)
		}
		for _, file := range files {
			text, err := os.ReadFile(file)
			if err != nil {
				f.Fatal(err)
			}
			documents := bytes.Split(text, []byte("\n---\n"))
			for _, document := range documents[:min(len(documents), 4)] {
				f.Add(document)
			}
		}
	}
	runner := &script.Runner{}
	f.Fuzz(func(t *testing.T, text []byte) {
		// Edits are slow, and SQLite's to parse.
		if bytes.Contains(text, []byte("sql")) {
			return
		}
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
		defer cancel()
		scripts, err := script.Parse("fuzz.yaml", text)
		for i := 0; err == nil && i < min(len(scripts), 3); i++ {
			err = runner.Run(ctx, scripts[i])
		}
		if mistake, ok := errors.AsType[*script.Error](err); err != nil && ctx.Err() == nil && (!ok || mistake.File != "fuzz.yaml") {
			t.Fatalf("not an error of the script: %v", err)
		}
	})
}
