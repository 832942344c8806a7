package sim_test

import (
	"math"
	"testing"

	"github.com/freedom-galaxy/fitg/engine/sim"
)

func TestMirrorComparesByTheWinAndThenByPoints(t *testing.T) {
	c := config(t)
	c.Rebel = "steady"
	duel, err := sim.Mirror(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	first := run(t, c).Results
	c.Rebel, c.Imperial = c.Imperial, c.Rebel
	better, tied := 0, 0
	for i, second := range run(t, c).Results {
		switch {
		case first[i].Winner == second.Winner && first[i].RebelPoints == second.RebelPoints:
			tied++
		case first[i].Winner == second.Winner && first[i].RebelPoints > second.RebelPoints, first[i].Winner == "rebel" && second.Winner != "rebel":
			better++
		}
	}
	if duel.First.Bot != "steady" || duel.First.Better != better || duel.Tied != tied || duel.Second.Better != c.Games-better-tied {
		t.Errorf("the games give steady %d pairs with %d tied, but the duel is %+v", better, tied, duel)
	}
	if _, err := sim.Mirror(t.Context(), config(t)); err == nil {
		t.Error("a bot was mirrored against itself")
	}
}

// The expected intervals are the worked examples of Newcombe (1998), table II.
func TestShareUsesWilsonsInterval(t *testing.T) {
	for _, c := range []struct {
		hits, trials int
		low, high    float64
	}{{81, 263, 0.2553, 0.3662}, {15, 148, 0.0624, 0.1605}, {0, 20, 0, 0.1611}, {1, 29, 0.0061, 0.1718}} {
		if s := sim.ShareOf(c.hits, c.trials); math.Abs(s.Low-c.low) > 1e-4 || math.Abs(s.High-c.high) > 1e-4 {
			t.Errorf("%d of %d gave %+v, want %v to %v", c.hits, c.trials, s, c.low, c.high)
		}
	}
}
