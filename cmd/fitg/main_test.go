package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/schema"
)

const ambush = "../../engine/script/testdata/format/ambush.yaml"

// expectRun runs a command line, checks its exit code and part of what it prints, and returns its standard output.
func expectRun(t *testing.T, code int, printed string, args ...string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	got := Run(t.Context(), args, &Env{strings.NewReader(""), &stdout, &stderr})
	if all := stdout.String() + stderr.String(); got != code || !strings.Contains(all, printed) {
		t.Errorf("fitg %s: want exit %d and %q, got exit %d and:\n%s", strings.Join(args, " "), code, printed, got, all)
	}
	return stdout.String()
}

func TestUsage(t *testing.T) {
	expectRun(t, exitOK, "replay")
	expectRun(t, exitOK, "--scenario", "sim", "--help")
	expectRun(t, exitOK, engine.Version, "--version")
	expectRun(t, exitUsage, `did you mean "replay"`, "replai")
	expectRun(t, exitUsage, "<file>", "replay")
	expectRun(t, exitUsage, "--games", "sim", "--games", "many")
	expectRun(t, exitFailure, "there is no scenario", "sim", "--scenario", "atlantis")
	expectRun(t, exitFailure, "add --rules", "sim", "--scenario", "atlantis")
}

func TestReplayReportsEveryFile(t *testing.T) {
	wrong := filepath.Join(t.TempDir(), "wrong.json")
	if err := os.WriteFile(wrong, []byte(`{"scenario": "egrix", "seed": 1,`+"\n"+`"steps": [{"expect": {"turn": 5}}]}`), 0o600); err != nil {
		t.Fatal(err)
	}
	expectRun(t, exitOK, "1 passed", "replay", ambush)
	expectRun(t, exitOK, "event {kind: combat_round", "replay", "-v", ambush)
	expectRun(t, exitFailure, "wrong.json:2: turn: expected 5, got 1", "replay", wrong)
	expectRun(t, exitFailure, "1 passed, 2 failed", "replay", wrong, wrong+".missing", ambush)
}

func TestSimRecordsGamesThatReplay(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "games")
	printed := expectRun(t, exitOK, "", "sim", "--scenario", "varu", "--games", "3", "--seed", "5", "--rebel", "random", "--imperial", "random", "--record", dir, "--json")
	var report struct {
		Games, Actions int
		Seconds        float64
		Wins           struct{ Rebel, Imperial int }
		Results        []struct {
			Seed        int
			Winner      string
			RebelPoints *int `json:"rebel_points"`
		}
	}
	if err := json.Unmarshal([]byte(printed), &report); err != nil || len(report.Results) != 3 {
		t.Fatalf("%v in %s", err, printed)
	}
	if last := report.Results[2]; report.Games != 3 || report.Wins.Rebel+report.Wins.Imperial != 3 || report.Actions == 0 ||
		report.Seconds == 0 || last.Seed != 7 || last.Winner == "" || last.RebelPoints == nil {
		t.Errorf("the report lacks something: %s", printed)
	}
	expectRun(t, exitOK, "3 passed", "replay", dir)

	games, err := filepath.Glob(filepath.Join(dir, "*"))
	require(t, err)
	expectRun(t, exitFailure, "one exported game", "replay", "--cut", "40", dir)
	cut := expectRun(t, exitOK, "position:", "replay", "--cut", "40", games[0])
	require(t, os.WriteFile(games[0], []byte(cut), 0o600))
	expectRun(t, exitOK, "1 passed", "replay", games[0])
}

func TestCommandsTakeARulesFile(t *testing.T) {
	rules, dir := filepath.Join(t.TempDir(), "rules.db"), t.TempDir()
	db, err := schema.OpenRules(t.Context(), rules)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Exec(`UPDATE character_cards SET combat = 6 WHERE name = 'Tourag'`); err != nil {
		t.Fatal(err)
	}
	expectRun(t, exitFailure, "1 failed", "replay", "--rules", rules, ambush)
	expectRun(t, exitOK, "Rebel wins", "sim", "--games", "2", "--rules", rules, "--record", dir)
	expectRun(t, exitOK, "2 passed", "replay", dir)
	expectRun(t, exitOK, "2 passed", "replay", "--rules", rules, dir)
}
