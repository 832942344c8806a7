package glicko

import (
	"math"
	"testing"
)

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if math.Abs(got-want) > within {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// The paper rounds as it goes, so its last digit may be one out.
func TestGlickmansWorkedExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(
		Game{Rating{Value: 1400, Deviation: 30}, 1}, Game{Rating{Value: 1550, Deviation: 100}, 0}, Game{Rating{Value: 1700, Deviation: 300}, 0})
	near(t, "rating", got.Value, 1464.06, 0.01)
	near(t, "deviation", got.Deviation, 151.52, 0.01)
	near(t, "volatility", got.Volatility, 0.05999, 0.00001)
}

func TestAnUpsetRaisesVolatility(t *testing.T) {
	favourite := Rating{2200, 40, 0.06}
	if got := favourite.After(Game{Rating{1200, 40, 0.06}, 0}); got.Volatility <= favourite.Volatility || got.Value >= favourite.Value {
		t.Errorf("got %+v", got)
	}
}

func TestRestWidensTheDeviationUpToANewPlayers(t *testing.T) {
	// φ′ = √(φ² + σ²), which on this scale is √(200² + 10.423²).
	near(t, "one period", Rating{1500, 200, 0.06}.Rested(1).Deviation, 200.2714, 0.0001)
	near(t, "many", Rating{1500, 200, 0.06}.Rested(5000).Deviation, 350, 0)
}
