package terminal

import "testing"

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
