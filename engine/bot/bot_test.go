package bot_test

import (
	"reflect"
	"testing"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newGame(t *testing.T) *engine.Game {
	return must(engine.New(must(engine.StockRules(t.Context())), engine.Config{Scenario: "egrix", Seed: engine.SeedOf(1)}))
}

// Twins with one seed play a game and its resampled copies, and must never part.
func TestChoicesAreLegalAndRestOnNoSecret(t *testing.T) {
	for _, name := range bot.Names() {
		t.Run(name, func(t *testing.T) {
			game := newGame(t)
			player, twin := must(bot.New(name, engine.SeedOf(2))), must(bot.New(name, engine.SeedOf(2)))
			for i := uint64(0); !game.Over(); i++ {
				seat := game.WaitingFor()
				action := must(bot.Move(t.Context(), player, game, seat))
				if other := must(bot.Move(t.Context(), twin, game.Resample(seat, engine.SeedOf(i)), seat)); !reflect.DeepEqual(action, other) {
					t.Fatalf("it chose %+v, but %+v with other secrets", action, other)
				}
				if err := game.Play(action); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func TestOnlyTheAwaitedSeatMoves(t *testing.T) {
	game := newGame(t)
	for _, seat := range []engine.Side{game.WaitingFor().Enemy(), engine.Spectator, engine.Referee} {
		if action, err := bot.Move(t.Context(), must(bot.New("random", engine.SeedOf(2))), game, seat); err == nil {
			t.Errorf("%s chose %+v", seat, action)
		}
	}
}
