package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/freedom-galaxy/fitg/api/bench"
)

// The load takes the process down to one thread, so these tests do not run beside others.
func runBench(t *testing.T, flags ...string) (report bench.Report) {
	t.Helper()
	printed := expectRun(t, exitOK, "actions_per_s", append([]string{"bench", "--json", "--games", "2", "--warm-up", "0"}, flags...)...)
	require(t, json.Unmarshal([]byte(printed), &report))
	return report
}

func TestBenchPlaysOnPastTheEndOfAGame(t *testing.T) {
	// The lead-in gives the second table 400 actions, which is several games of Egrix.
	profile := filepath.Join(t.TempDir(), "heap")
	r := runBench(t, "--seconds", "0.3", "--lead-in", "800", "--heap-profile", profile)
	if r.Actions < 2 || r.P50 <= 0 || r.P99 < r.P50 || r.UpdateBytes <= 0 || r.Seconds < 0.3 {
		t.Errorf("got %+v", r)
	}
	if info, err := os.Stat(profile); err != nil || info.Size() == 0 {
		t.Errorf("no profile: %v", err)
	}
}

func TestBenchKeepsToARate(t *testing.T) {
	if r := runBench(t, "--seconds", "0.5", "--rate", "40", "--stored", "3"); r.Actions != 20 || r.Stored != 3 || r.Ready <= 0 {
		t.Errorf("got %+v, want 20 actions", r)
	}
}

func TestBenchRefusesBadFlags(t *testing.T) {
	expectRun(t, exitFailure, "number of games", "bench", "--games", "0")
	expectRun(t, exitFailure, "number of seconds", "bench", "--seconds", "0")
	expectRun(t, exitFailure, "negative", "bench", "--rate=-1")
	expectRun(t, exitFailure, "there is no scenario", "bench", "--scenario", "atlantis")
}
