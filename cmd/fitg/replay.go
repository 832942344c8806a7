package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/script"
)

// ReplayCmd runs scripts and exported games.
type ReplayCmd struct {
	Rules   string   `placeholder:"FILE" help:"A rules.db to use in place of the stock game."`
	Verbose bool     `short:"v" help:"Print every event, decision and option."`
	Quiet   bool     `short:"q" help:"Print only failures and the total."`
	Cut     int      `placeholder:"LINE" help:"Print a short script that repeats the action on this line of an exported game."`
	Whole   bool     `help:"With --cut, keep the whole position."`
	Files   []string `arg:"" name:"file" help:"Scripts in YAML or JSON, or folders of them."`
}

// Run goes on past a failure, so that one run reports them all.
func (c *ReplayCmd) Run(ctx context.Context, env *Env) (err error) {
	runner := &script.Runner{RulesFile: c.Rules}
	// A fault in the rules is told once, and not for every script.
	if _, err := engine.LoadRules(ctx, c.Rules); err != nil {
		return err
	}
	if c.Cut != 0 || c.Whole {
		return c.cut(ctx, runner, env)
	}
	if c.Verbose {
		runner.Trace = env.Stdout
	}
	passed, failed := 0, 0
	fail := func(format string, args ...any) {
		failed++
		_, _ = fmt.Fprintf(env.Stdout, "FAIL "+format+"\n", args...)
	}
	for _, s := range c.load(func(err error) { fail("%v", err) }) {
		switch err := runner.Run(ctx, s); {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			fail("%s\n%v", s, err)
		case c.Quiet:
			passed++
		default:
			passed++
			_, _ = fmt.Fprintf(env.Stdout, "ok   %s\n", s)
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d passed, %d failed", passed, failed)
	}
	_, err = fmt.Fprintf(env.Stdout, "%d passed\n", passed)
	return err
}

func (c *ReplayCmd) cut(ctx context.Context, runner *script.Runner, env *Env) error {
	games, err := script.Load(c.Files[0])
	if err != nil {
		return err
	}
	if c.Cut < 1 || len(c.Files) > 1 || len(games) > 1 {
		return errors.New("--cut takes a line number and one exported game")
	}
	text, err := runner.Cut(ctx, games[0], c.Cut, c.Whole)
	if err == nil {
		_, err = io.WriteString(env.Stdout, text)
	}
	return err
}

func (c *ReplayCmd) load(report func(error)) (all []*script.Script) {
	for _, path := range c.Files {
		files, err := script.Files(path)
		if err != nil {
			report(err)
			continue
		}
		for _, file := range files {
			scripts, err := script.Load(file)
			if all = append(all, scripts...); err != nil {
				report(err)
			}
		}
	}
	return all
}
