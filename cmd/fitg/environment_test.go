package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func TestEveryServerFlagHasAVariableAndARowInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../docs/server.md")
	require(t, err)
	for _, flag := range kong.Must(&ServeCmd{}).Model.Flags[1:] {
		name := "FITG_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if !slices.Equal(flag.Envs, []string{name}) {
			t.Errorf("--%s reads %v, not %s", flag.Name, flag.Envs, name)
		}
		if !strings.Contains(string(manual), "`--"+flag.Name) {
			t.Errorf("docs/server.md lacks --%s", flag.Name)
		}
	}
}

func TestCommandsFindTheDataFolderInTheEnvironment(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("FITG_DATA", dir)
	expectRun(t, exitOK, filepath.Join(dir, "rules.db"), "rules", "init")
	startProcess(t, dir)
	expectRun(t, exitOK, "Done", "admin", "announce", "Hello")
	expectRun(t, exitOK, "games.db", "backup", filepath.Join(t.TempDir(), "copy"))
}

func TestAThrowawayServerIgnoresTheOperatorsSettings(t *testing.T) {
	t.Setenv("FITG_PUBLIC_URL", "https://games.example.org")
	expectRun(t, exitOK, "Actions", "bench", "--games", "1", "--seconds", "0.1", "--warm-up", "0")
}

func TestTheShellCompletesCommandsFlagsAndValues(t *testing.T) {
	expectRun(t, exitOK, "-C fitg fitg", "completion", "bash")
	for line, want := range map[string]string{
		"fitg ser": "serve", "fitg rules ch": "check", "fitg serve --pub": "--public-url",
		"fitg sim --scenario cam": "campaign", "fitg play --opponent str": "strong",
	} {
		t.Setenv("COMP_LINE", line)
		if got := strings.TrimSpace(expectRun(t, exitOK, "")); got != want {
			t.Errorf("%q completes to %q, not %q", line, got, want)
		}
	}
}
