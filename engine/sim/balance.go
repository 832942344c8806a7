package sim

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/freedom-galaxy/fitg/engine"
)

// z95 is how many standard errors a 95% confidence interval spans each way.
const z95 = 1.959964

// Difference is a change in a rate or a mean, with its 95% confidence interval.
type Difference Share

// Clear reports whether the interval leaves out "no change".
func (d Difference) Clear() bool { return d.Low > 0 || d.High < 0 }

// Balance is how a set of rules plays, alone or against another on the same seeds.
type Balance struct {
	*Arm
	Against *Arm `json:"against,omitempty"`
	// Change is set with Against.
	Change *Change `json:"change,omitempty"`
	// Edits words how the rules differ from Against's, or else from the stock game.
	Edits    string `json:"-"`
	Rebel    string `json:"rebel"`
	Imperial string `json:"imperial"`
}

// Arm is the games played with one set of rules.
type Arm struct {
	*Report
	Label   string `json:"label"`
	Ruleset string `json:"ruleset"`
	// WinRate is the Rebel's.
	WinRate Share       `json:"rebel_win_rate"`
	Cards   []CardStats `json:"cards,omitempty"`
}

// Change is what the rules make of each measure, less what those they are compared with make of it.
type Change struct {
	WinRate Difference `json:"rebel_win_rate"`
	Points  Difference `json:"rebel_points"`
	Turns   Difference `json:"turns"`
	// ToRebel and ToImperial count the seeds that changed hands.
	ToRebel    int `json:"to_rebel"`
	ToImperial int `json:"to_imperial"`
}

// CardStats sums up one card over the games in which it came up.
type CardStats struct {
	Card
	Games     int `json:"games"`
	RebelWins int `json:"rebel_wins"`
	Uses      int `json:"uses"`
	Successes int `json:"successes"`
	// Effect is the Rebel's win rate in those games less that in the others. It
	// is a correlation, and is missing if either kind of game is too rare.
	Effect *Difference `json:"effect,omitempty"`
}

// Baseline is a second set of rules to play on the same seeds.
type Baseline struct {
	Rules *engine.Ruleset
	Label string
}

// Measure plays the games, and again with the baseline's rules if there is one.
func Measure(ctx context.Context, c Config, label string, against *Baseline) (b *Balance, err error) {
	b = &Balance{Rebel: c.Rebel, Imperial: c.Imperial}
	if against == nil {
		b.Arm, err = measure(ctx, c, label)
		return b, err
	}
	other := c
	other.Rules, other.Record = against.Rules, nil
	if err := other.Check(); err != nil {
		return nil, fmt.Errorf("in %s, %w", against.Label, err)
	}
	if b.Arm, err = measure(ctx, c, label); err != nil {
		return nil, err
	}
	if b.Against, err = measure(ctx, other, against.Label); err != nil {
		return nil, fmt.Errorf("in %s, %w", against.Label, err)
	}
	b.Change = Compare(b.Results, b.Against.Results)
	return b, nil
}

func measure(ctx context.Context, c Config, label string) (*Arm, error) {
	report, err := Run(ctx, c)
	if err != nil {
		return nil, err
	}
	return &Arm{report, label, c.Rules.Hash, ShareOf(report.Wins.Rebel, report.Games), cardStats(report)}, nil
}

func (r Result) rebelWon() bool { return r.Winner == engine.Rebel.String() }

// Compare pairs the results of two runs, seed by seed.
func Compare(results, against []Result) *Change {
	c := &Change{
		Points: pairedMean(results, against, func(r Result) int { return r.RebelPoints }),
		Turns:  pairedMean(results, against, func(r Result) int { return r.Turns }),
	}
	for i, r := range results {
		c.ToRebel += int(one(r.rebelWon() && !against[i].rebelWon()))
		c.ToImperial += int(one(!r.rebelWon() && against[i].rebelWon()))
	}
	// Agresti and Min's interval adds half a game to each kind of pair, so it holds when few seeds change hands.
	n, gained, lost := float64(len(results))+2, float64(c.ToRebel)+0.5, float64(c.ToImperial)+0.5
	c.WinRate = rateDifference(float64(c.ToRebel-c.ToImperial)/float64(len(results)), (gained-lost)/n, math.Sqrt(gained+lost-(gained-lost)*(gained-lost)/n)/n)
	return c
}

func rateDifference(seen, centre, standardError float64) Difference {
	return Difference{seen, max(centre-z95*standardError, -1), min(centre+z95*standardError, 1)}
}

func pairedMean(results, against []Result, of func(Result) int) Difference {
	var sum, squares float64
	for i, r := range results {
		d := float64(of(r) - of(against[i]))
		sum, squares = sum+d, squares+d*d
	}
	n := float64(len(results))
	mean, spread := sum/n, z95*math.Sqrt(max(squares-sum*sum/n, 0)/max(n-1, 1)/n)
	return Difference{mean, mean - spread, mean + spread}
}

func cardStats(r *Report) (all []CardStats) {
	const fewest = 10 // games with the card, and without, from which to tell its effect
	byCard := map[*Card]*CardStats{}
	for _, result := range r.Results {
		for _, use := range result.Uses {
			if byCard[use.Card] == nil {
				byCard[use.Card] = &CardStats{Card: *use.Card}
			}
			s := byCard[use.Card]
			s.Games, s.RebelWins = s.Games+1, s.RebelWins+int(one(result.rebelWon()))
			s.Uses, s.Successes = s.Uses+int(use.Uses), s.Successes+int(use.Successes)
		}
	}
	for _, s := range byCard {
		if min(s.Games, r.Games-s.Games) >= fewest {
			s.Effect = new(unpairedRates(s.RebelWins, s.Games, r.Wins.Rebel-s.RebelWins, r.Games-s.Games))
		}
		all = append(all, *s)
	}
	slices.SortFunc(all, func(a, b CardStats) int { return cmp.Or(cmp.Compare(a.Number, b.Number), cmp.Compare(a.Name, b.Name)) })
	return all
}

// unpairedRates uses Agresti and Caffo's interval, which adds a win and a loss to each group.
func unpairedRates(hitsA, a, hitsB, b int) Difference {
	rate := func(hits, n int) float64 { return float64(hits) / float64(n) }
	p, q := rate(hitsA+1, a+2), rate(hitsB+1, b+2)
	return rateDifference(rate(hitsA, a)-rate(hitsB, b), p-q, math.Sqrt(p*(1-p)/float64(a+2)+q*(1-q)/float64(b+2)))
}
