package script_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/script"
)

const asserting = "steps: [{expect: {turn: 1}}]\n"

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v\nwant one with %q", err, want)
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	laughs := "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		laughs += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 10))
	}
	for name, test := range map[string]struct{ text, want string }{
		"empty":          {"# nothing\n", "f.yaml: the file holds no script"},
		"not YAML":       {"scenario: [egrix\n", "f.yaml: yaml: line 1"},
		"not a mapping":  {"- egrix\n", "f.yaml:1: expected keys and values"},
		"no scenario":    {asserting, "names no scenario"},
		"unknown key":    {"scenario: egrix\npositon: {}\n" + asserting, `f.yaml:2: unknown key "positon"; did you mean "position"?`},
		"repeated key":   {"scenario: egrix\nScenario: varu\n" + asserting, "f.yaml:2: the key Scenario is already on line 1"},
		"no expectation": {"scenario: egrix\nsteps: [{do: end}]\n", "expects nothing"},
		"empty expect":   {"scenario: egrix\nsteps:\n- expect:\n", "`expect` is empty"},
		"bare citation":  {"scenario: egrix\nsteps:\n- {do: end, cases: [4.0]}\n", "f.yaml:3: `cases` and `covers` need an `expect`"},
		"two deeds":      {"scenario: egrix\nsteps:\n- {do: end, until: search}\n", "only one of"},
		"refusal alone":  {"scenario: egrix\nsteps:\n- {refused: 4.0}\n", "need a `do`"},
		"dead steps":     {"scenario: egrix\n" + asserting + "variants:\n- " + asserting, "f.yaml:2: these steps never run"},
		"alias bomb":     {laughs, "over 2000000 values"},
		"alias loop":     {"a: &a [*a]\n", "an alias holds itself"},
		"too large":      {strings.Repeat("#", script.MaxFileBytes+1), "over 8 MiB"},
		"escape codes":   {"scenario: egrix\n\"\\e[2J\": 1\n", `unknown key "\x1b[2J"`},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := script.Parse("f.yaml", []byte(test.text))
			wantError(t, err, test.want)
		})
	}
}

func parse(t *testing.T, text string) []*script.Script {
	t.Helper()
	scripts, err := script.Parse("f.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return scripts
}

func TestDocumentsAndVariantsAreScripts(t *testing.T) {
	scripts := parse(t, `
title: shared
scenario: egrix
steps: [{do: end, refused: 13.10}]
variants:
  - {title: longer, then: [{expect: {turn: 1}, cases: [4.0, 13.10]}]}
  - {steps: [{do: end, refused: {case: 9.0}}]}
---
# An empty document is skipped.
---
{"scenario": "varu", "steps": [{"expect": {"turn": 1}}]}
`)
	var got []string
	for _, s := range scripts {
		got = append(got, fmt.Sprint(s, s.Cases()))
	}
	want := []string{"f.yaml:6 shared: longer [13.10 4.0]", "f.yaml:7 shared: variant 2 [9.0]", "f.yaml:11 []"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCoversNamesSubjects(t *testing.T) {
	rules, err := engine.StockRules(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	covers := func(list string) ([]script.Subject, error) {
		return parse(t, "scenario: egrix\nsteps: [{expect: {turn: 1}, covers: "+list+"}]")[0].Covers(rules)
	}
	got, err := covers("[69, creature/LABOROID, Patrol, mission/diplomacy#1]")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []script.Subject{
		{Kind: "action_card", Name: "69"}, {Kind: "creature", Name: "laboroid"}, {Kind: "piece", Name: "Patrol"},
		{Kind: "mission", Name: "diplomacy"}, {Kind: "mission", Name: "diplomacy", Ability: 1},
	} {
		if !slices.Contains(got, want) || !slices.Contains(script.Subjects(rules), want) {
			t.Errorf("%v is missing from %v, or from all the subjects", want, got)
		}
	}
	_, err = covers("[Patrol#7]")
	wantError(t, err, "piece/Patrol has no ability 7")
	_, err = covers("[creature/Tourag]")
	wantError(t, err, `there is no card, creature or secret "Tourag"`)
}

func TestLoadTakesAFolder(t *testing.T) {
	dir := t.TempDir()
	_, err := script.Load(dir)
	wantError(t, err, "holds no .yaml")
	for _, name := range []string{"a.yaml", "deep/b.YML", "notes.txt"} {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte("\ufeffscenario: egrix\r\n"+asserting), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if scripts, err := script.Load(dir); err != nil || len(scripts) != 2 {
		t.Errorf("got %v and %v, want two scripts", scripts, err)
	}
}
