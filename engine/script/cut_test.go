package script_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/script"
	"github.com/freedom-galaxy/fitg/gm"
)

// exported returns a random game, and the lines of its actions after the set-up.
func exported(t *testing.T, scenario string, actions int, edits ...string) (game *script.Script, lines []int) {
	tb := newTable(t, scenario, edits...)
	if tb.play(actions); !tb.game.Over() {
		tb.act(engine.Rebel, engine.Action{Type: gm.Resign})
	}
	scripts, err := script.Parse("game.yaml", []byte(tb.export()))
	if err != nil {
		t.Fatal(err)
	}
	var trace strings.Builder
	if err := (&script.Runner{Trace: &trace}).Run(t.Context(), scripts[0]); err != nil {
		t.Fatal(err)
	}
	_, played, _ := strings.Cut(trace.String(), "Player-Turn begins")
	for _, step := range regexp.MustCompile(`(?m)^line (\d+): \{by`).FindAllStringSubmatch(played, -1) {
		var line int
		_, _ = fmt.Sscan(step[1], &line)
		lines = append(lines, line)
	}
	return scripts[0], lines
}

func cutOut(t *testing.T, game *script.Script, line int, whole bool) string {
	t.Helper()
	text, err := new(script.Runner).Cut(t.Context(), game, line, whole)
	if err == nil {
		err = runText(t, text)
	}
	if err != nil {
		t.Fatalf("line %d: %v\n%s", line, err, text)
	}
	return text
}

func TestCutsAreShortAndStandAlone(t *testing.T) {
	for _, scenario := range []string{"egrix", "orlog", "campaign"} {
		t.Run(scenario, func(t *testing.T) {
			t.Parallel()
			const cuts = 5
			game, lines := exported(t, scenario, 250)
			short := 0
			for i := 1; i <= cuts; i++ {
				text := cutOut(t, game, lines[i*len(lines)/(cuts+1)], false)
				if setting, _, _ := strings.Cut(text, "expect:"); strings.Count(setting, "\n") <= 20 && !strings.Contains(text, "seed:") {
					short++
				}
			}
			if short < cuts-1 {
				t.Errorf("only %d of %d cuts are short", short, cuts)
			}
		})
	}
}

func TestCutsKeepEditedRulesAndWhatNoPositionCanSay(t *testing.T) {
	t.Parallel()
	game, lines := exported(t, "egrix", 60, "UPDATE characters SET name = 'Kidu: \"#1\", [x]' WHERE name = 'Jon Kidu'")
	const firstAction = 10
	for want, text := range map[string]string{
		`Kidu: \"#1\", [x]`:  cutOut(t, game, lines[len(lines)/2], true),
		"Quibron: {loyalty:": cutOut(t, game, lines[len(lines)/2], true),
		"seed:":              cutOut(t, game, firstAction, false),
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no %s in:\n%s", want, text)
		}
	}
	if _, err := new(script.Runner).Cut(t.Context(), game, 2, false); err == nil || !strings.Contains(err.Error(), "game.yaml:2: this is not an action") {
		t.Errorf("got %v", err)
	}
}
