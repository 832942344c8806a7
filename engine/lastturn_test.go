package engine_test

import (
	"slices"
	"testing"
	"time"

	"github.com/freedom-galaxy/fitg/engine"
)

// BenchmarkLastTurn reports the slow end of acting, and of listing the options of each
// draft on the way, over the last turns of campaigns that go their full length.
func BenchmarkLastTurn(b *testing.B) {
	const games, mostSeeds = 3, 100
	var acts, lists []func()
	var scratch engine.Game
	for seed, found := uint64(1), 0; found < games; seed++ {
		if seed > mostSeeds {
			b.Fatal("too few campaigns reach their last turn")
		}
		e, had := newExplorer(b, stock(), "campaign", seed), len(acts)
		e.play(func(engine.Action) bool {
			if position := e.game.Position(); int(position.Turn) < position.Scenario.Turns {
				return true
			}
			game := e.game.Clone()
			action := e.complete(engine.Action{}, func(draft engine.Action, _ []engine.Option) {
				lists = append(lists, func() { _, _ = game.Options(game.WaitingFor(), draft) })
			})
			acts = append(acts, func() {
				game.CopyTo(&scratch)
				if _, err := scratch.Act(game.WaitingFor(), action); err != nil {
					b.Fatal(err)
				}
			})
			return true
		})
		if len(acts) > had {
			found++
		}
	}
	b.Run("act", func(b *testing.B) { reportSlowEnd(b, acts) })
	b.Run("options", func(b *testing.B) { reportSlowEnd(b, lists) })
}

// reportSlowEnd takes each job's median over the rounds, which leaves out the machine's own pauses.
func reportSlowEnd(b *testing.B, jobs []func()) {
	rounds := make([][]time.Duration, len(jobs))
	for b.Loop() {
		for i, job := range jobs {
			began := time.Now()
			job()
			rounds[i] = append(rounds[i], time.Since(began))
		}
	}
	at := func(times []time.Duration, p float64) time.Duration {
		slices.Sort(times)
		return times[int(p*float64(len(times)-1))]
	}
	var typical []time.Duration
	for _, times := range rounds {
		typical = append(typical, at(times, 0.5))
	}
	for unit, p := range map[string]float64{"p50-µs": 0.5, "p99-µs": 0.99, "max-µs": 1} {
		b.ReportMetric(at(typical, p).Seconds()*1e6, unit)
	}
	b.ReportMetric(float64(len(jobs)), "samples")
}
