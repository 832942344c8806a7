package bot_test

import (
	"context"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var stock = sync.OnceValue(func() *engine.Ruleset { return must(engine.StockRules(context.Background())) })

func newGame(rules *engine.Ruleset, scenario string, seed uint64) *engine.Game {
	return must(engine.New(rules, engine.Config{Scenario: scenario, Seed: engine.SeedOf(seed)}))
}

func newBot(name string) bot.Bot { return must(bot.New(name, engine.SeedOf(2))) }

// playOut plays the actions that choose returns, until the game ends.
func playOut(t testing.TB, game *engine.Game, choose func(seat engine.Side) engine.Action) {
	t.Helper()
	const stalled = 20000
	for actions := 0; !game.Over(); actions++ {
		action := choose(game.WaitingFor())
		if err := game.Play(action); err != nil || actions == stalled {
			t.Fatalf("action %d, %+v: %v", actions, action, err)
		}
	}
}

// twinOf returns a game that differs only in what a seat cannot know. What the
// Empire spent on its units is known, and a resampled army only comes near that.
func twinOf(game *engine.Game, seat engine.Side, seed uint64) *engine.Game {
	spent := func(game *engine.Game) (points int) {
		g := game.Position()
		for i := range g.Pieces {
			if p := &g.Pieces[i]; p.Has(dm.FaceDown) && p.Status != cards.Spare && g.Hidden(p) {
				points += g.Type(p).Cost
			}
		}
		return points
	}
	for try := range uint64(20) {
		if twin := game.Resample(seat, engine.SeedOf(seed<<8+try)); spent(twin) == spent(game) {
			return twin
		}
	}
	return game
}

// Twins with one seed play a game and its resampled copies, and must never part.
func TestChoicesAreLegalAndRestOnNoSecret(t *testing.T) {
	type trial struct {
		name, scenario string
		// every is how often the twins decide; steady takes the other decisions.
		every uint64
	}
	trials := []trial{{"random", "egrix", 1}, {"strong", "egrix", 3}, {"strong", "varu", 11}, {"strong", "backdoor", 3}}
	for _, scenario := range stock().Scenarios {
		trials = append(trials, trial{"steady", scenario.Key, 1})
	}
	for _, trial := range trials {
		t.Run(trial.name+"/"+trial.scenario, func(t *testing.T) {
			game, player, twin, other, i := newGame(stock(), trial.scenario, 1), newBot(trial.name), newBot(trial.name), newBot("steady"), uint64(0)
			twins := 0
			playOut(t, game, func(seat engine.Side) engine.Action {
				if i++; i%trial.every != 0 {
					return must(bot.Move(t.Context(), other, game, seat))
				}
				action := must(bot.Move(t.Context(), player, game, seat))
				elsewhere := twinOf(game, seat, i)
				if elsewhere != game {
					twins++
				}
				if other := must(bot.Move(t.Context(), twin, elsewhere, seat)); !reflect.DeepEqual(action, other) {
					t.Fatalf("it chose %+v, but %+v with other secrets", action, other)
				}
				return action
			})
			if uint64(twins) < i/trial.every/2 {
				t.Errorf("only %d of %d decisions were tried with other secrets", twins, i/trial.every)
			}
		})
	}
}

// A server makes a new bot for each decision, and a hint may be asked for after any play at all.
func TestHintsAreLegalAndWordedInAnyPosition(t *testing.T) {
	for _, scenario := range stock().Scenarios {
		t.Run(scenario.Key, func(t *testing.T) {
			game, chaos, i := newGame(stock(), scenario.Key, 3), newBot("random"), uint64(0)
			playOut(t, game, func(seat engine.Side) engine.Action {
				i++
				hint := must(bot.Advise(t.Context(), game, seat, engine.SeedOf(i)))
				what, why, _ := strings.Cut(hint.Text, ": ")
				if err := game.Check(seat, hint.Action); err != nil || what == "" || len(why) < 2 || strings.ContainsAny(hint.Text, "{}") || strings.Contains(what, "that place") {
					t.Fatalf("the hint %+v: %v", hint, err)
				}
				if i%4 == 0 {
					return must(bot.Move(t.Context(), chaos, game, seat))
				}
				return hint.Action
			})
		})
	}
}

// expiring is a context that ends once it has been asked a number of times.
type expiring struct {
	context.Context
	left, late int
}

func (e *expiring) Err() error {
	if e.left--; e.left >= 0 {
		return nil
	}
	e.late++
	return context.DeadlineExceeded
}

func TestStrongAnswersWhenItsTimeRunsOut(t *testing.T) {
	game, steady := newGame(stock(), "egrix", 1), newBot("steady")
	for game.Question().Kind != "enter" {
		if err := game.Play(must(bot.Move(t.Context(), steady, game, game.WaitingFor()))); err != nil {
			t.Fatal(err)
		}
	}
	for _, checks := range []int{1, 3} {
		ctx := &expiring{Context: t.Context(), left: checks}
		if err := game.Check(engine.Rebel, must(bot.Move(ctx, newBot("strong"), game, engine.Rebel))); err != nil || ctx.late != 1 {
			t.Errorf("it looked at the clock %d times after its time was up, and its action gave %v", ctx.late, err)
		}
	}
}

func TestOnlyTheAwaitedSeatMoves(t *testing.T) {
	game := newGame(stock(), "egrix", 1)
	for _, seat := range []engine.Side{game.WaitingFor().Enemy(), engine.Spectator, engine.Referee} {
		if action, err := bot.Move(t.Context(), newBot("random"), game, seat); err == nil {
			t.Errorf("%s chose %+v", seat, action)
		}
	}
}

func BenchmarkSteadyGame(b *testing.B) {
	for _, scenario := range stock().Scenarios {
		b.Run(scenario.Key, func(b *testing.B) {
			for seed := uint64(1); b.Loop(); seed++ {
				game, bots := newGame(stock(), scenario.Key, seed), [...]bot.Bot{engine.Rebel: newBot("steady"), engine.Imperial: newBot("steady")}
				playOut(b, game, func(seat engine.Side) engine.Action { return must(bot.Move(b.Context(), bots[seat], game, seat)) })
			}
		})
	}
}

// Strong plays both sides, with no limit on its time.
func BenchmarkStrongGame(b *testing.B) {
	for _, scenario := range stock().Scenarios {
		b.Run(scenario.Key, func(b *testing.B) {
			var decision, playerTurn time.Duration
			for seed := uint64(1); b.Loop(); seed++ {
				game, bots := newGame(stock(), scenario.Key, seed), [...]bot.Bot{engine.Rebel: newBot("strong"), engine.Imperial: newBot("strong")}
				phasing, turnBegan := game.Position().Side, time.Now()
				playOut(b, game, func(seat engine.Side) engine.Action {
					began := time.Now()
					if side := game.Position().Side; side != phasing {
						phasing, turnBegan = side, began
					}
					action := must(bot.Move(b.Context(), bots[seat], game, seat))
					decision, playerTurn = max(decision, time.Since(began)), max(playerTurn, time.Since(turnBegan))
					return action
				})
			}
			b.ReportMetric(decision.Seconds(), "s/slowest-decision")
			b.ReportMetric(playerTurn.Seconds(), "s/slowest-turn")
		})
	}
}

func ExampleAdvise() {
	game := newGame(stock(), "egrix", 1)
	hint, _ := bot.Advise(context.Background(), game, game.WaitingFor(), engine.SeedOf(1))
	fmt.Println(hint.Action.Type)
	// Output: place
}
