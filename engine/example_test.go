package engine_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
	"github.com/freedom-galaxy/fitg/gm"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func newGame() *engine.Game {
	rules := must(engine.StockRules(context.Background()))
	return must(engine.New(rules, engine.Config{Scenario: "egrix", Seed: engine.SeedOf(1)}))
}

// Two random bots play a game to its end.
func Example() {
	ctx := context.Background()
	rules := must(engine.StockRules(ctx))
	game := must(engine.New(rules, engine.Config{Scenario: "egrix"}))
	player := must(bot.New("random", engine.RandomSeed()))
	for !game.Over() {
		action := must(bot.Move(ctx, player, game, game.WaitingFor()))
		if err := game.Play(action); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.View(engine.Spectator).Stage)
	// Output: game_over
}

// A client needs no rules: it follows options until one is complete.
func ExampleGame_Options() {
	game := newGame()
	seat := game.WaitingFor()
	option := game.Decision(seat).Options[0]
	for !option.Complete {
		option = must(game.Options(seat, option.Action))[0]
	}
	_, err := game.Act(seat, option.Action)
	fmt.Println(seat, option.Action.Type, err)
	// Output: imperial place <nil>
}

// A refusal cites the rulebook, and changes nothing.
func ExampleRefusal() {
	_, err := newGame().Act(engine.Rebel, engine.Action{Type: gm.End})
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		fmt.Println(refusal.Code, refusal.Case)
	}
	// Output: not_your_turn 4.0
}

// The Empire sets up a Line, 3 Patrols and 3 Militia. The Rebel can only count the mobile ones.
func ExampleGame_View() {
	game := newGame()
	must(game.Act(engine.Imperial, engine.Action{Type: gm.Accept, Choice: "all"}))
	for _, viewer := range []engine.Side{engine.Imperial, engine.Rebel} {
		hidden := 0
		for _, stack := range game.View(viewer).FaceDown {
			hidden += stack.Count
		}
		fmt.Println(viewer, hidden)
	}
	// Output:
	// imperial 0
	// rebel 4
}

// Undo is an action like any other, open until the next roll, draw, reveal or opposing decision.
func ExampleGame_Act_undo() {
	game := newGame()
	player := must(bot.New("random", engine.SeedOf(2)))
	for !game.View(game.WaitingFor()).CanUndo {
		seat := game.WaitingFor()
		must(game.Act(seat, must(bot.Move(context.Background(), player, game, seat))))
	}
	outcome := must(game.Act(game.WaitingFor(), engine.Action{Type: gm.Undo}))
	fmt.Println(outcome.UndoDepth)
	// Output: 0
}

// A resampled game is safe to experiment on: it holds no secret of the real one.
func ExampleGame_Resample() {
	game := newGame()
	trial := game.Resample(engine.Rebel, engine.SeedOf(2))
	must(trial.Act(engine.Rebel, engine.Action{Type: gm.Resign}))
	fmt.Println(trial.Result().Winner, game.Over())
	// Output: imperial false
}

// SQL edits make a variant of the game without touching any file.
func ExampleStockRules() {
	rules := must(engine.StockRules(context.Background(), `UPDATE scenarios SET turns = 8 WHERE key = 'egrix'`))
	fmt.Println(rules.Scenario("egrix").Turns)
	// Output: 8
}
