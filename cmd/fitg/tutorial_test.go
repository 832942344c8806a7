package main

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// example is a command from a page of the docs, and some of the lines that it prints.
type example struct {
	command string
	prints  []string
}

var (
	consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")
	// typedCommand takes in a here-document, or lines continued by a backslash.
	typedCommand = regexp.MustCompile(`^(?:.*<<'SQL'\n(?s:.*?)\nSQL|(?:.*\\\n)*.*)`)
	figure       = regexp.MustCompile(`[+-]?\d+\.\d+`)
)

func examplesIn(t *testing.T, page string) (examples []example) {
	text, err := os.ReadFile(page)
	require(t, err)
	for _, block := range consoleBlock.FindAllStringSubmatch(string(text), -1) {
		for _, entry := range strings.Split("\n"+block[1], "\n$ ")[1:] {
			command := typedCommand.FindString(entry)
			examples = append(examples, example{command, strings.FieldsFunc(entry[len(command):], func(r rune) bool { return r == '\n' })})
		}
	}
	return examples
}

// run fails unless the command prints the lines in order, give or take a simulation's figures.
func (e example) run(t *testing.T, dir string) (failed bool) {
	shell := exec.CommandContext(t.Context(), "sh", "-c", e.command)
	shell.Dir = dir
	out, err := shell.CombinedOutput()
	if failed = slices.ContainsFunc(e.prints, func(line string) bool { return strings.HasPrefix(line, "fitg: ") }); failed != (err != nil) {
		t.Fatalf("%s\nended with %v:\n%s", e.command, err, out)
	}
	lines := strings.Split(figure.ReplaceAllString(string(out), "#"), "\n")
	for _, want := range e.prints {
		at := slices.Index(lines, figure.ReplaceAllString(want, "#"))
		if at < 0 {
			t.Fatalf("%s\ndid not print %q:\n%s", e.command, want, out)
		}
		lines = lines[at+1:]
	}
	return failed
}

func TestTheDesignersTutorial(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 800 games")
	}
	sqlite, err := exec.LookPath("sqlite3")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("the sqlite3 shell is not installed")
	}
	bin, dir := t.TempDir(), t.TempDir()
	self, err := os.Executable()
	require(t, cmp.Or(err, os.Symlink(self, filepath.Join(bin, "fitg"))))
	// This is the timeout that the tutorial suggests for ~/.sqliterc.
	require(t, os.WriteFile(filepath.Join(bin, "sqlite3"), []byte("#!/bin/sh\nexec '"+sqlite+"' -cmd '.timeout 5000' \"$@\"\n"), 0o700))
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))

	var server *serverProcess
	for _, e := range examplesIn(t, "../../docs/designing.md") {
		if e.command == "fitg serve" {
			server = startProcess(t, filepath.Join(dir, "fitg-data"))
			continue
		}
		if broken := e.run(t, dir); e.command == "fitg rules check" {
			status, err := server.Status(t.Context())
			if require(t, err); broken != (status.RulesError != "") || broken && !strings.Contains(status.RulesError, e.prints[0]) {
				t.Errorf("the check says %q, and the server %q", e.prints[0], status.RulesError)
			}
		}
	}
	_, _, err = server.Create(t.Context(), wire.CreateRequest{Scenario: "courier", Side: "rebel", Opponent: "steady"})
	require(t, err)
	checkDatabases(t, filepath.Join(dir, "fitg-data"))

	// The server's own files must open in the shell too.
	for _, file := range []string{"rules.db", "games.db", "lobby.db"} {
		example{"sqlite3 -bail fitg-data/" + file + " 'PRAGMA integrity_check'", []string{"ok"}}.run(t, dir)
	}
}
