package main

import (
	"context"

	"github.com/freedom-galaxy/fitg/api/terminal"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
	"github.com/freedom-galaxy/fitg/schema"
)

// localTable is a terminal.Table against a bot, with no server.
type localTable struct {
	game     *engine.Game
	side     engine.Side
	opponent bot.Bot
	// hintSeed stays the same, so that asking twice gives one answer.
	hintSeed engine.Seed
	unseen   []engine.Event
}

func (t *localTable) Catalog() *schema.Catalog { return t.game.Ruleset().Catalog }

func (t *localTable) Wait(ctx context.Context, see func(engine.Event)) (*engine.View, *engine.Decision, error) {
	for {
		for _, e := range t.unseen {
			see(e)
		}
		if t.unseen = nil; t.game.WaitingFor() != t.side.Enemy() {
			return t.game.View(t.side), t.game.Decision(t.side), nil
		}
		action, err := bot.Move(ctx, t.opponent, t.game, t.side.Enemy())
		if err == nil {
			err = t.act(t.side.Enemy(), action)
		}
		if err != nil {
			return nil, nil, err
		}
	}
}

func (t *localTable) Options(_ context.Context, draft engine.Action) ([]engine.Option, error) {
	return t.game.Options(t.side, draft)
}

func (t *localTable) Hint(ctx context.Context) (engine.Action, string, error) {
	hint, err := bot.Advise(ctx, t.game, t.side, t.hintSeed)
	return hint.Action, hint.Text, err
}

func (t *localTable) Act(_ context.Context, action engine.Action, careful bool) error {
	if careful && t.game.Fatal(t.side, action) {
		return terminal.ErrWouldLose
	}
	return t.act(t.side, action)
}

func (t *localTable) act(side engine.Side, action engine.Action) error {
	outcome, err := t.game.Act(side, action)
	if err == nil && outcome.Updates[t.side] != nil {
		t.unseen = outcome.Updates[t.side].Events
	}
	return err
}
