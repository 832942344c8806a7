package sim

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/freedom-galaxy/fitg/engine"
)

// Duel is how two bots compared when each seed was played twice, with the sides swapped.
type Duel struct {
	Scenario string `json:"scenario"`
	Pairs    int    `json:"pairs"`
	// First is the bot that Config names as the Rebel.
	First  Duellist `json:"first"`
	Second Duellist `json:"second"`
	Tied   int      `json:"tied"`
	// Share is First's part of the pairs that were not tied.
	Share   Share   `json:"share"`
	Seconds float64 `json:"seconds"`
}

// Duellist is one bot's half of a Duel.
type Duellist struct {
	Bot string `json:"bot"`
	// Better counts the pairs in which it did better as the Rebel than the other did.
	Better  int     `json:"better"`
	AsRebel *Report `json:"as_rebel"`
}

// Share is a proportion, with its 95% confidence interval.
type Share struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// ShareOf returns a proportion with Wilson's interval. With no trials it knows nothing.
func ShareOf(hits, trials int) Share {
	if trials == 0 {
		return Share{0.5, 0, 1}
	}
	const z = z95
	n := float64(trials)
	p := float64(hits) / n
	centre, spread := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return Share{p, max((centre-spread)/(1+z*z/n), 0), min((centre+spread)/(1+z*z/n), 1)}
}

// Mirror plays each of the seeds twice, and compares the bots by the win, then by Rebel points.
func Mirror(ctx context.Context, c Config) (*Duel, error) {
	if c.Rebel == c.Imperial {
		return nil, errors.New("a mirror needs two different bots: a bot against itself plays the same game twice")
	}
	d := &Duel{Scenario: c.Scenario, Pairs: c.Games}
	for _, side := range []*Duellist{&d.First, &d.Second} {
		report, err := Run(ctx, c)
		if err != nil {
			return nil, err
		}
		side.Bot, side.AsRebel = c.Rebel, report
		d.Seconds += report.Seconds
		c.Rebel, c.Imperial = c.Imperial, c.Rebel
	}
	for i, first := range d.First.AsRebel.Results {
		switch second := d.Second.AsRebel.Results[i]; cmp.Or(cmp.Compare(first.rank(), second.rank()), cmp.Compare(first.RebelPoints, second.RebelPoints)) {
		case 1:
			d.First.Better++
		case -1:
			d.Second.Better++
		default:
			d.Tied++
		}
	}
	d.Share = ShareOf(d.First.Better, d.Pairs-d.Tied)
	return d, nil
}

// rank orders a game's endings as the Rebel would.
func (r Result) rank() int {
	return map[string]int{engine.Rebel.String(): 1, engine.Imperial.String(): -1}[r.Winner]
}
