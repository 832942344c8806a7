package engine_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
)

// observer returns all that a viewer can get out of a game by asking.
type observer func(g *engine.Game, viewer engine.Side, drafts []engine.Action) []any

func observe(g *engine.Game, viewer engine.Side, drafts []engine.Action) []any {
	seen := []any{g.View(viewer), g.Decision(viewer)}
	for _, draft := range drafts {
		options, err := g.Options(viewer, draft)
		seen = append(seen, options, err, g.Check(viewer, draft))
	}
	return seen
}

// checkSecrecy deals anew what a viewer cannot know, which must make no difference to that viewer.
func checkSecrecy(g *engine.Game, viewer engine.Side, seed engine.Seed, drafts []engine.Action, look observer) error {
	other := g.Resample(viewer, seed)
	if _, forced := other.Forced(); forced || other.WaitingFor() != g.WaitingFor() || other.Decision(engine.Referee).Options == nil {
		return fmt.Errorf("whether %s is asked depends on what %s cannot know", g.WaitingFor(), viewer)
	}
	// A clone, like a resampled game, has nothing to undo.
	want, got := encode(look(g.Clone(), viewer, drafts)), encode(look(other, viewer, drafts))
	if bytes.Equal(want, got) {
		return nil
	}
	at := 0
	for at < min(len(want), len(got)) && want[at] == got[at] {
		at++
	}
	const context = 150
	at = max(at-context, 0)
	return fmt.Errorf("%s can tell a resampled game apart:\n     true …%.400s\nresampled …%.400s", viewer, want[at:], got[at:])
}

func TestSecrecyCheckFindsPlantedLeaks(t *testing.T) {
	typesOf := func(test func(*dm.Piece) bool) func(g *dm.Game) any {
		return func(g *dm.Game) any {
			types := map[cards.LocationID]int{}
			for _, id := range g.Select(test) {
				types[g.Where(g.Piece(id))] += int(g.Piece(id).Type)
			}
			return types
		}
	}
	leaks := []struct {
		name   string
		level  cards.Level
		viewer engine.Side
		leak   func(g *dm.Game) any
	}{
		{"face-down units", cards.StarSystem, engine.Rebel, typesOf((*dm.Piece).IsUnit)},
		{"possessions", cards.StarSystem, engine.Imperial, typesOf(func(p *dm.Piece) bool { return p.Kind.Item() })},
		{"the next die", cards.StarSystem, engine.Spectator, func(g *dm.Game) any { next := g.Random; return next.Uint64() % 6 }},
		{"the Rebel base", cards.Galactic, engine.Imperial, func(g *dm.Game) any { return g.Base }},
		{"planet secrets", cards.Galactic, engine.Rebel, func(g *dm.Game) any { return g.Planets }},
		{"the assignment deck", cards.Galactic, engine.Rebel, func(g *dm.Game) any { return g.Pile(dm.AssignmentDeck) }},
	}
	for _, planted := range leaks {
		leaky := func(g *engine.Game, viewer engine.Side, drafts []engine.Action) []any {
			return append(observe(g, viewer, drafts), planted.leak(g.Position()))
		}
		for _, scenario := range stock().Scenarios {
			if scenario.Level != planted.level {
				continue
			}
			t.Run(scenario.Key+"/"+planted.name, func(t *testing.T) {
				const games = 20
				for seed, found := uint64(0), false; !found; seed++ {
					if seed == games {
						t.Fatal("the leak went unnoticed")
					}
					e := newExplorer(t, stock(), scenario.Key, seed)
					e.play(func(engine.Action) bool {
						deal := engine.SeedOf(e.random.Uint64())
						found = e.game.Position().Stage != cards.Setup && checkSecrecy(e.game, planted.viewer, deal, nil, leaky) != nil &&
							checkSecrecy(e.game, planted.viewer, deal, nil, observe) == nil
						return !found
					})
				}
			})
		}
	}
}
