package engine_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/freedom-galaxy/fitg/engine"
)

func TestEventKindsAreThoseLogged(t *testing.T) {
	// Two calls work out their kind: these are what they can come to.
	computed := map[string][]string{
		`kind`:                        {"move", "reaction"},
		`"mission_"+outcome.String()`: {"mission_succeeded", "mission_failed", "mission_aborted"},
	}
	files, err := filepath.Glob("../[dg]m/*.go")
	if err != nil {
		t.Fatal(err)
	}
	call := regexp.MustCompile(`\.Log\(("(\w+)"|[^,]+),`)
	logged := []string{"undo"} // which the engine tells of itself
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range call.FindAllStringSubmatch(string(source), -1) {
			if m[2] != "" {
				logged = append(logged, m[2])
			} else if logged = append(logged, computed[m[1]]...); computed[m[1]] == nil {
				t.Errorf("%s: cannot tell which kinds Log(%s, …) records", file, m[1])
			}
		}
	}
	slices.Sort(logged)
	if logged = slices.Compact(logged); !slices.Equal(logged, engine.EventKinds) {
		t.Errorf("EventKinds is\n%v\nbut the rules log\n%v", engine.EventKinds, logged)
	}
}
