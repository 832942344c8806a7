package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/mattn/go-isatty"
	"github.com/schollz/progressbar/v3"

	"github.com/freedom-galaxy/fitg/engine/script"
	"github.com/freedom-galaxy/fitg/engine/sim"
)

// SimCmd plays games between bots.
type SimCmd struct {
	Scenario string `default:"egrix" predictor:"scenario" help:"The scenario's key."`
	Games    int    `default:"100" help:"How many games to play."`
	Seed     uint64 `default:"1" help:"The first game's seed; each later game takes the next number."`
	Rebel    string `default:"random" predictor:"bot" placeholder:"BOT" help:"The Rebel's bot: ${bots}."`
	Imperial string `default:"random" predictor:"bot" placeholder:"BOT" help:"The Empire's bot: ${bots}."`
	Rules    string `placeholder:"FILE" help:"A rules.db to use in place of the stock game."`
	Record   string `placeholder:"DIR" xor:"mirror" help:"Write each game to this folder as a script."`
	Mirror   bool   `xor:"mirror" help:"Play each seed twice with the bots swapped, and report which did better."`
	JSON     bool   `help:"Print the report as JSON, with each game's result."`
	BalanceFlags
}

// Run plays the games on all cores and prints the report.
func (c *SimCmd) Run(ctx context.Context, env *Env) error {
	rules, err := loadChecked(ctx, env, c.Rules, c.SQL...)
	if err != nil {
		return err
	}
	config := sim.Config{Rules: rules, Scenario: c.Scenario, Games: c.Games, Seed: c.Seed, Rebel: c.Rebel, Imperial: c.Imperial, Track: c.tracks()}
	if err := config.Check(); err != nil && c.Rules == "" && rules.Scenario(c.Scenario) == nil {
		return fmt.Errorf("%w; for a scenario of your own, add --rules %s", err, servedRules())
	} else if err != nil {
		return err
	}
	if c.Record != "" {
		if err := os.MkdirAll(c.Record, 0o750); err != nil {
			return err
		}
		config.Record = func(seed uint64, game script.Record) error { return c.write(ctx, seed, game) }
	}
	if c.Mirror && (c.tracks() || c.Against != "") {
		return errors.New("--mirror compares bots, and does not go with --against, --report or --db")
	} else if c.Mirror {
		return c.mirror(ctx, env, config)
	}
	balance, err := c.measure(ctx, env, config)
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(env.Stdout).Encode(balance)
	}
	defer printChange(env.Stdout, balance)
	return c.print(env.Stdout, balance.Report)
}

// write names a file after all that decides its game, so that two runs can share a folder.
func (c *SimCmd) write(ctx context.Context, seed uint64, game script.Record) error {
	text, err := script.Export(ctx, game)
	if err != nil {
		return err
	}
	name := fmt.Sprintf("%s-%d-%s-%s-%.8s.yaml", filepath.Base(c.Scenario), seed, c.Rebel, c.Imperial, game.Rules.Hash)
	return os.WriteFile(filepath.Join(c.Record, name), text, 0o600)
}

func (c *SimCmd) print(out io.Writer, r *sim.Report) error {
	points := 0
	for _, result := range r.Results {
		points += result.RebelPoints
	}
	each := func(total int) float64 { return float64(total) / float64(r.Games) }
	_, err := fmt.Fprintf(out, `Games          %d of %s, seeds %d to %d
Rebel wins     %d (%.1f%%, %s)
Imperial wins  %d (%.1f%%, %s)
Rebel points   %.1f on average
Actions        %d in %.2f s, %.0f a second
`, r.Games, r.Scenario, c.Seed, r.Results[r.Games-1].Seed,
		r.Wins.Rebel, 100*each(r.Wins.Rebel), c.Rebel, r.Wins.Imperial, 100*each(r.Wins.Imperial), c.Imperial,
		each(points), r.Actions, r.Seconds, float64(r.Actions)/r.Seconds)
	return err
}

// progressBar draws only on a terminal.
func progressBar(out io.Writer, games int) *progressbar.ProgressBar {
	if file, ok := out.(*os.File); !ok || !isatty.IsTerminal(file.Fd()) {
		return progressbar.DefaultSilent(int64(games))
	}
	return progressbar.NewOptions(games, progressbar.OptionSetWriter(out), progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
}
