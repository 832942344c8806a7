package script_test

import (
	"context"
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/engine/script"
)

var runner script.Runner

func runText(t *testing.T, text string) error {
	t.Helper()
	var errs []error
	for _, s := range parse(t, text) {
		errs = append(errs, runner.Run(t.Context(), s))
	}
	return errors.Join(errs...)
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestFormat(t *testing.T) {
	if scripts := script.RunDir(t, "testdata/format"); len(scripts) == 0 {
		t.Error("no script ran")
	}
}

func TestManualsScriptsPass(t *testing.T) {
	blocks := regexp.MustCompile("(?s)```yaml\n((?:title|scenario):.*?)```").FindAllStringSubmatch(read(t, "../../docs/scripts.md"), -1)
	if len(blocks) == 0 {
		t.Fatal("the manual has no script")
	}
	for _, block := range blocks {
		if err := runText(t, block[1]); err != nil {
			t.Error(err)
		}
	}
}

// TestMismatchesAreReported spoils one thing at a time in a script that passes.
func TestMismatchesAreReported(t *testing.T) {
	good := read(t, "testdata/format/ambush.yaml")
	for _, test := range []struct{ old, spoilt, want string }{
		{"Tourag: {wounds: 1}", "Tourag: {wounds: 2}", "f.yaml:20: Tourag.wounds: expected 2, got 1"},
		{"Laboroid: {wounds: 2}", "Laboroid: {wounds: 0}", "f.yaml:21: the fight with Laboroid.wounds: expected 0, got 2"},
		{"Laboroid: {wounds: 2}", "Mugger: {wounds: 2}", "got absent"},
		{"loyalty: dissent", "loyalty: unrest", "f.yaml:28: Angoff.loyalty: expected unrest, got dissent"},
		{"needs: 3", "needs: 4", "break_off.needs: expected 4, got 3"},
		{"needs: 3", "neds: 3", "The events were:\n    {kind: break_off"},
		{"escaped: [Tourag]", "escaped: [Kogus]", "expected [Kogus], got [Tourag]"},
		{"event: {kind: break_off,", "no_event: {kind: break_off,", "expected no event"},
		{"event: {kind: break_off,", "no_event: {kind: brake_off,", `did you mean "break_off"?`},
		{"refused: 13.2 ", "refused: 13.45 ", "f.yaml:11: expected the refusal 13.45, but got illegal_action"},
		{"mission: start_rebel_camp", "mission: diplomacy", "but the action is allowed"},
		{"    refused: 13.2 ", "    hold: no ", "f.yaml:10: expected {type: assign, mission: start_rebel_camp, group: [Tourag]} to be accepted"},
		{"[3, 1, 3]", "[3, 1]", "f.yaml:22: too few dice: the script gives 2"},
		{"[3, 1, 3]", "[3, 1]\nseed: 1", "too few dice"},
		{"dice: [3, 1, 3]", "", "too few dice: the script gives 0"},
		{"[3, 1, 3]", "[3, 1, 3, 6]", "f.yaml:7: unused dice: the game took 3 and left [6]"},
		{"[3, 1, 3]", "[3, 7, 3]", "from 1 to 6, but found 7"},
		{"[69]", "[69, 70]", "unused cards.action"},
		{"[69]", "[12]", "cannot draw 12"},
		{"[12.5]", "[12.50]", "the rules have no Case 12.50"},
		{"Tourag: {wounds: 1}", "Tourag: {wonds: 1}", `unknown key "wonds"; did you mean "wounds"?`},
		{"Tourag: {wounds: 1}", "Tourag: {}", "say what is expected"},
		{"Tourag: {wounds: 1}", "Tourag: gone", "expected gone"},
		{"Tourag: {wounds: 1}", "Tourag: absent", "expected absent"},
		{"Tourag: {wounds: 1}", "Kogus: {wounds: 0}", "Kogus: expected {wounds: 0}, got absent"},
		{"Tourag: {wounds: 1}", "2 Tourag: {wounds: 1}", "got 1"},
		{"Tourag: {wounds: 1}", "Angoff/urban: []", "Angoff/urban: expected [], got [Tourag]"},
		{"Tourag: {wounds: 1}", "Angoff/urban: {Patrol: 1}", "the number of Patrol@Angoff/urban: expected 1, got 0"},
		{"Tourag: {wounds: 1}", "imperial: {fight.round: 9}", "fight.round: expected 9"},
		{"Tourag: {wounds: 1}", "decision: {side: imperial}", "decision.side: expected imperial, got rebel"},
		{"Tourag: {wounds: 1}", "decision: {offers: draw}", "expected the option draw, but it is not offered"},
		{"Tourag: {wounds: 1}", "decision: {offers: defend, not_offered: {break_off: all}}", "expected no option {break_off: all}"},
		{"Tourag: {wounds: 1}", "decision: {offers: defend, not_offered: deffend}", `did you mean "defend"?`},
		{"Tourag: {wounds: 1}", "decision: {not_offered: draw}", "needs the decision's `kind`"},
		{"Tourag: {wounds: 1}", "decision: {offers: {break_off: all, odds: absent}}", "expected the odds absent"},
		{"- do: {type: complete, mission: diplomacy}", "- until: {turn: 1}", "will not come to"},
		{`- do: {type: defend, active: [Tourag]}`, "- until: turn_end", "cannot be declined"},
		{"urban: [Tourag]", "urban: [Grebb]", `"Grebb" is ambiguous: it could be Drakir Grebb or Xela Grebb`},
		{"urban: [Tourag]", "urban: [Toorag]", `did you mean "Tourag"?`},
		{"urban: [Tourag]", "urban: [Tourag, Tourag]", "the game has only 1 of Tourag"},
		{"urban: [Tourag]", "urban: [{Tourag: {loaded_on: Line}}]", `unknown key "loaded_on"`},
		{"Angoff/urban: [Tourag]", "Angoff: [Tourag]", "pieces stand in an environ"},
		{"Angoff/urban: [Tourag]", "Orlog/urban: [Tourag]", "is not in this scenario"},
		{"Angoff/urban: [Tourag]", "Angoff/orbit: [Tourag]", "without a ship or a fleet"},
		{"stage: mission_assignment", "stage: space_combat", "cannot begin at"},
		{"scenario: egrix", "scenario: egrix\nsql: DROP TABLE planets", "f.yaml:3: SQL edit 1"},
		{"scenario: egrix", "scenario: egrix\nseed: -1", "a seed is a whole number"},
	} {
		t.Run(test.spoilt, func(t *testing.T) {
			if !strings.Contains(good, test.old) {
				t.Fatalf("the script has no %q", test.old)
			}
			wantError(t, runText(t, strings.Replace(good, test.old, test.spoilt, 1)), test.want)
		})
	}
}

func TestRunObeysItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := runner.Run(ctx, parse(t, read(t, "testdata/format/ambush.yaml"))[0]); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestLikeUnitsInTwoPlacesAreAmbiguous(t *testing.T) {
	const position = "scenario: egrix\nposition: {at: {side: imperial}, pieces: {Charkhan/air: [Patrol], Charkhan/wild: [Patrol]}}\n"
	for action, want := range map[string]string{
		"{type: move, units: [Patrol], to: Angoff/urban}":   "it could take pieces from [Charkhan/air] or from [Charkhan/wild]",
		"{type: move, units: [3 Patrol], to: Angoff/urban}": "more pieces than there are",
		"{type: move, units: [Line], to: Angoff/urban}":     "Line is not in the game",
	} {
		wantError(t, runText(t, position+"steps: [{do: "+action+", expect: {turn: 1}}]"), want)
	}
}
