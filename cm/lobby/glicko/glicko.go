// Package glicko computes ratings by Mark Glickman's Glicko-2 system. The steps
// are numbered as in his "Example of the Glicko-2 system".
package glicko

import "math"

// Rating is a player's strength, on the scale whose middle is 1500.
type Rating struct{ Value, Deviation, Volatility float64 }

// Unrated is the rating of a new player.
var Unrated = Rating{1500, 350, 0.06}

// Game is a result: a score of 1 for a win and 0 for a loss.
type Game struct {
	Opponent Rating
	Score    float64
}

const (
	scale     = 173.7178
	tau       = 0.5
	tolerance = 1e-6
)

// Rested returns the rating after periods with no games, which make it less certain.
func (r Rating) Rested(periods float64) Rating {
	r.Deviation = min(math.Hypot(r.Deviation, scale*r.Volatility*math.Sqrt(periods)), Unrated.Deviation)
	return r
}

// After returns the rating at the end of a period with at least one game.
func (r Rating) After(games ...Game) Rating {
	var information, surprise float64
	for _, game := range games { // Steps 2 to 4.
		theirs := game.Opponent.Deviation / scale
		weight := 1 / math.Sqrt(1+3*theirs*theirs/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Value-game.Opponent.Value)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (game.Score - expected)
	}
	phi := r.Deviation / scale
	sigma := volatility(r.Volatility, phi*phi+1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information) // Steps 6 and 7.
	return Rating{r.Value + scale*phi*phi*surprise, scale * phi, sigma}
}

// volatility is step 5: it finds the root of f by the Illinois method. spread is φ² + v.
func volatility(sigma, spread, delta float64) float64 {
	start := math.Log(sigma * sigma)
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(delta*delta-spread-e)/(2*(spread+e)*(spread+e)) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if delta*delta > spread {
		b = math.Log(delta*delta - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
