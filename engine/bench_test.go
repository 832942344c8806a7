package engine_test

import (
	"testing"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
	"github.com/freedom-galaxy/fitg/gm"
)

// sample is a position from a random game, with the action that was taken there.
type sample struct {
	game *engine.Game
	next engine.Action
}

// benchmarkPositions times an operation over positions from all parts of each scenario.
func benchmarkPositions(b *testing.B, operation func(b *testing.B, s sample)) {
	const enough = 1000
	for _, scenario := range stock().Scenarios {
		b.Run(scenario.Key, func(b *testing.B) {
			var samples []sample
			for seed := uint64(0); len(samples) < enough; seed++ {
				e := newExplorer(b, stock(), scenario.Key, seed)
				e.play(func(next engine.Action) bool {
					samples = append(samples, sample{e.game.Clone(), next})
					return true
				})
			}
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				operation(b, samples[i%len(samples)])
			}
		})
	}
}

// BenchmarkAct includes each viewer's patch, events and decision, and one CopyTo.
func BenchmarkAct(b *testing.B) {
	var scratch engine.Game
	benchmarkPositions(b, func(b *testing.B, s sample) {
		s.game.CopyTo(&scratch)
		if _, err := scratch.Act(scratch.WaitingFor(), s.next); err != nil {
			b.Fatal(err)
		}
	})
}

func BenchmarkOptions(b *testing.B) {
	benchmarkPositions(b, func(_ *testing.B, s sample) { s.game.Decision(s.game.WaitingFor()) })
}

func BenchmarkWalk(b *testing.B) {
	var offers gm.Offers
	benchmarkPositions(b, func(_ *testing.B, s sample) {
		offers.Reset()
		s.game.Walk(engine.Action{}, &offers)
	})
}

func BenchmarkView(b *testing.B) {
	benchmarkPositions(b, func(_ *testing.B, s sample) { s.game.View(engine.Rebel) })
}

var kept *engine.Game

func BenchmarkClone(b *testing.B) {
	benchmarkPositions(b, func(_ *testing.B, s sample) { kept = s.game.Clone() })
}

func BenchmarkCopyTo(b *testing.B) {
	var scratch engine.Game
	benchmarkPositions(b, func(_ *testing.B, s sample) { s.game.CopyTo(&scratch) })
}

func BenchmarkResample(b *testing.B) {
	seed := engine.SeedOf(1)
	benchmarkPositions(b, func(_ *testing.B, s sample) { kept = s.game.Resample(s.game.WaitingFor(), seed) })
}

// BenchmarkRandomPlay times one action of the random bot: choosing it and playing it.
func BenchmarkRandomPlay(b *testing.B) {
	for _, scenario := range stock().Scenarios {
		b.Run(scenario.Key, func(b *testing.B) {
			player, err := bot.New("random", engine.SeedOf(0))
			if err != nil {
				b.Fatal(err)
			}
			var game *engine.Game
			b.ReportAllocs()
			for seed := uint64(1); b.Loop(); {
				if game == nil || game.Over() {
					game, seed = newExplorer(b, stock(), scenario.Key, seed).game, seed+1
				}
				action, err := bot.Move(b.Context(), player, game, game.WaitingFor())
				if err == nil {
					err = game.Play(action)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "actions/s")
		})
	}
}
