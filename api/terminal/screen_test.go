package terminal

import (
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/schema"
)

func TestLinesBreakBetweenWords(t *testing.T) {
	for line, want := range map[string]string{
		"":                      "",
		"2 × Militia":           "2 × Militia",
		"Move each piece once":  "Move each\npiece once",
		"  1. Land in the wild": "  1. Land\n     in the\n     wild",
		"Unbreakable/urban now": "Unbreakable/urban\nnow",
	} {
		if got := wrap(line, 11); got != want {
			t.Errorf("%q became %q, want %q", line, got, want)
		}
	}
}

func TestLookFindsEveryKindOfCard(t *testing.T) {
	var out strings.Builder
	newScreen(&out, &schema.Catalog{
		Missions:       []schema.Mission{{Name: "Red raid", Letter: "R", Text: "One."}, {Name: "Coup"}},
		ActionEvents:   []schema.ActionEvent{{Name: "Red mist", Text: "Two."}},
		GalacticEvents: []schema.GalacticEvent{{Name: "Red dawn", Text: "Three."}},
		PlanetSecrets:  []schema.PlanetSecret{{Name: "Red dust", Text: "Four."}},
		Atrocities:     []schema.Atrocity{{Name: "Red rain", Text: "Five."}},
	}).describe("red")
	const want = `Red raid, mission R: One.
Red mist, action event: Two.
Red dawn, galactic event: Three.
Red dust, planet secret: Four.
Red rain, atrocity: Five.
`
	if out.String() != want {
		t.Errorf("got:\n%s", out.String())
	}
}

func TestAnEventNamesEachOfItsFigures(t *testing.T) {
	var out strings.Builder
	newScreen(&out, &schema.Catalog{}).event(engine.Event{Text: "They broke off.", Dice: []int{4}, Column: "-6..-4", Case: "12.5"})
	if want := "  They broke off. (dice 4, column -6 to -4, rule 12.5)\n"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}
