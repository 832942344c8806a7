package main

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/schema"
)

func TestEffectReferenceIsCurrent(t *testing.T) {
	for file, flags := range map[string][]string{"effects.md": nil, "effect.schema.json": {"--json-schema"}} {
		want := expectRun(t, exitOK, "", append([]string{"rules", "reference"}, flags...)...)
		if got, err := os.ReadFile("../../docs/" + file); err != nil || string(got) != want {
			t.Errorf("docs/%s is out of date (%v): run go generate ./cmd/fitg", file, err)
		}
		if blank := regexp.MustCompile(`(?m)^\|.*\| \.? \|$`).FindString(want); blank != "" {
			t.Errorf("a word has no meaning in cards/glossary.go: %s", blank)
		}
	}
}

func TestJSONSchemaTakesEveryStockEffectAndNoTypo(t *testing.T) {
	compiled, err := jsonschema.NewCompiler().Compile("../../docs/effect.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	validate := func(effect string) error {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(effect))
		if err != nil {
			t.Fatal(err)
		}
		return compiled.Validate(value)
	}
	rules, err := engine.StockRules(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var all []schema.Ability
	for _, owner := range rules.Catalog.Owners() {
		all = slices.Concat(all, *owner.Abilities)
	}
	if len(all) < 200 {
		t.Errorf("found only %d effects", len(all))
	}
	for _, ability := range all {
		if err := validate(string(ability.Effect)); err != nil {
			t.Errorf("%s: %v", ability.Effect, err)
		}
	}
	for _, typo := range []string{
		`{"on": "whilst", "do": [{"modify": "hiding", "add": 1}]}`,
		`{"on": "while", "do": [{"modify": "hidng", "add": 1}]}`,
		`{"on": "while", "do": [{"modify": "hiding", "plus": 1}]}`,
		`{"on": "check", "do": [{"win": "rebel"}]}`,
		`{"on": "check"}`,
	} {
		if validate(typo) == nil {
			t.Errorf("the schema accepts %s", typo)
		}
	}
}
