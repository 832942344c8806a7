package main

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/freedom-galaxy/fitg/engine/sim"
)

// mirror plays each seed twice, and prints which bot did better.
func (c *SimCmd) mirror(ctx context.Context, env *Env, config sim.Config) error {
	bar := progressBar(env.Stderr, 2*c.Games)
	config.Progress = func() { _ = bar.Add(1) }
	duel, err := sim.Mirror(ctx, config)
	if _ = bar.Clear(); err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(env.Stdout).Encode(duel)
	}
	percent := func(n int) float64 { return 100 * float64(n) / float64(duel.Pairs) }
	fmt.Fprintf(env.Stdout, "Pairs          %d of %s, seeds %d to %d, in %.2f s\n", duel.Pairs, duel.Scenario, c.Seed, c.Seed+uint64(c.Games-1), duel.Seconds)
	for _, d := range []sim.Duellist{duel.First, duel.Second} {
		fmt.Fprintf(env.Stdout, "%-14s better in %d (%.1f%%); won %d as the Rebel\n", d.Bot, d.Better, percent(d.Better), d.AsRebel.Wins.Rebel)
	}
	fmt.Fprintf(env.Stdout, "Tied           %d (%.1f%%)\n", duel.Tied, percent(duel.Tied))
	if duel.Tied < duel.Pairs {
		_, err = fmt.Fprintf(env.Stdout, "Share          %s did better in %.1f%% of the pairs that were not tied (95%% interval %.1f%% to %.1f%%)\n",
			duel.First.Bot, 100*duel.Share.Value, 100*duel.Share.Low, 100*duel.Share.High)
	}
	return err
}
