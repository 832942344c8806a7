package main

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/freedom-galaxy/fitg/api/bench"
)

// BenchCmd times a server in a process of its own.
type BenchCmd struct {
	Scenario    string  `default:"egrix" predictor:"scenario" help:"The scenario's key."`
	Games       int     `default:"200" help:"How many games are open at once, each with two connections."`
	Seconds     float64 `default:"5" help:"How long to measure."`
	WarmUp      float64 `default:"2" help:"How many seconds to play before measuring."`
	LeadIn      int     `placeholder:"N" help:"First spread the games over their first N actions, so that long games are not all timed at set-up."`
	Rate        float64 `placeholder:"N" help:"Take N actions a second in all, in place of as many as possible."`
	Stored      int     `placeholder:"N" help:"First store N other games, and time five restarts."`
	CPUProfile  string  `name:"cpu-profile" placeholder:"FILE" help:"Save the server's CPU profile of the measured time."`
	HeapProfile string  `placeholder:"FILE" help:"Save the server's heap profile at the end."`
	JSON        bool    `help:"Print the report as JSON."`
}

// Run starts this very program as the server.
func (c *BenchCmd) Run(ctx context.Context, env *Env) error {
	program, err := selfWithoutSettings()
	if err != nil {
		return err
	}
	seconds := func(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }
	r, err := bench.Run(ctx, bench.Config{
		Program: program, ServerLog: env.Stderr, Scenario: c.Scenario, Games: c.Games,
		Duration: seconds(c.Seconds), WarmUp: seconds(c.WarmUp), LeadIn: c.LeadIn, Rate: c.Rate, Stored: c.Stored,
		CPUProfile: c.CPUProfile, HeapProfile: c.HeapProfile,
	})
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(env.Stdout).Encode(r)
	}
	_, err = fmt.Fprintf(env.Stdout, `Games     %d of %s at once; %d finished and were replaced
Actions   %d in %.2f s: %.0f a second, and %.0f a second of the server's CPU
Latency   %.2f ms at the median, %.2f ms at p99
Updates   %.0f bytes a seat on average
Memory    %.0f MB under load, %.0f MB when ready
Ready in  %.0f ms, with %d stored games
`, r.Games, r.Scenario, r.Finished, r.Actions, r.Seconds, r.ActionsPerSecond, r.ActionsPerCPUSecond, r.P50, r.P99,
		r.UpdateBytes, r.RSS, r.ReadyRSS, r.Ready, r.Stored)
	return err
}
