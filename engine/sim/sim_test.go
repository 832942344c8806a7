package sim_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/script"
	"github.com/freedom-galaxy/fitg/engine/sim"
)

func config(t *testing.T, edits ...string) sim.Config {
	t.Helper()
	rules, err := engine.StockRules(t.Context(), edits...)
	if err != nil {
		t.Fatal(err)
	}
	return sim.Config{Rules: rules, Scenario: "egrix", Games: 24, Seed: 100, Rebel: "random", Imperial: "random"}
}

func run(t *testing.T, c sim.Config) *sim.Report {
	t.Helper()
	report, err := sim.Run(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestResultsDependOnTheSeedAlone(t *testing.T) {
	c := config(t)
	var finished atomic.Int64
	c.Workers, c.Progress = 1, func() { finished.Add(1) }
	alone := run(t, c)
	if alone.Wins.Rebel+alone.Wins.Imperial != c.Games || int(finished.Load()) != c.Games {
		t.Errorf("%d games gave the wins %+v and %d reports of progress", c.Games, alone.Wins, finished.Load())
	}
	c.Workers = 7
	if together := run(t, c); !reflect.DeepEqual(together.Results, alone.Results) || together.Actions != alone.Actions {
		t.Errorf("7 workers gave %v, and 1 gave %v", together.Results, alone.Results)
	}
	c.Seed, c.Games = 105, 1
	if again := run(t, c).Results[0]; !reflect.DeepEqual(again, alone.Results[5]) || again.Seed != 105 {
		t.Errorf("seed 105 gave %+v by itself, and %+v in a run", again, alone.Results[5])
	}
}

func TestAnEditedThresholdChangesWhoWins(t *testing.T) {
	stock, easy := run(t, config(t)), run(t, config(t, `UPDATE scenarios SET score = '1000'`))
	if easy.Wins.Rebel <= stock.Wins.Rebel {
		t.Errorf("the Rebel won %d games with 1000 points, and %d without", easy.Wins.Rebel, stock.Wins.Rebel)
	}
}

func TestBadConfigsAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(*sim.Config){
		"number of games":       func(c *sim.Config) { c.Games = 0 },
		"from 1 to":             func(c *sim.Config) { c.Games = sim.MaxGames + 1 },
		"seed is too large":     func(c *sim.Config) { c.Seed = math.MaxUint64 },
		`did you mean "egrix"`:  func(c *sim.Config) { c.Scenario = "egrics" },
		`there is no bot "hal"`: func(c *sim.Config) { c.Imperial = "hal" },
		"seed 100: disk full": func(c *sim.Config) {
			c.Games, c.Record = 1, func(uint64, script.Record) error { return errors.New("disk full") }
		},
	} {
		c := config(t)
		spoil(&c)
		if _, err := sim.Run(t.Context(), c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRunObeysItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	c := config(t)
	c.Games, c.Progress = 100_000, cancel
	if _, err := sim.Run(ctx, c); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
