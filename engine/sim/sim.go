// Package sim plays many games between bots, with no server.
package sim

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"runtime"
	"runtime/debug"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
	"github.com/freedom-galaxy/fitg/engine/script"
)

// Limits, far above real use.
const (
	MaxGames = 10_000_000
	// MaxActions is the length at which a game counts as stalled.
	MaxActions = 1_000_000
)

// Config says which games to play.
type Config struct {
	Rules    *engine.Ruleset
	Scenario string
	Games    int
	// Seed is the first game's; each later game takes the next number.
	Seed uint64
	// Rebel and Imperial name the bots.
	Rebel, Imperial string
	// Workers is how many games run at once; 0 is one for each core. It does not change the results.
	Workers int
	// Record, if set, is given each finished game, and Progress is told of it.
	// Both are called from several goroutines at once.
	Record   func(seed uint64, game script.Record) error
	Progress func()
	// Track counts each card's use in Result.Uses.
	Track bool
	deck  *deck
}

// Report is what a simulation found.
type Report struct {
	Scenario string   `json:"scenario"`
	Games    int      `json:"games"`
	Wins     Wins     `json:"wins"`
	Actions  int      `json:"actions"`
	Seconds  float64  `json:"seconds"`
	Results  []Result `json:"results"`
}

// Wins counts each side's victories.
type Wins struct {
	Rebel    int `json:"rebel"`
	Imperial int `json:"imperial"`
}

// Result is how one game ended.
type Result struct {
	Seed        uint64 `json:"seed"`
	Winner      string `json:"winner"`
	RebelPoints int    `json:"rebel_points"`
	Turns       int    `json:"turns"`
	Actions     int    `json:"actions"`
	Uses        []Use  `json:"-"`
}

// Check reports what is wrong with the games asked for, without playing any.
func (c *Config) Check() error {
	if c.Games < 1 || c.Games > MaxGames {
		return fmt.Errorf("the number of games must be from 1 to %d", MaxGames)
	}
	if c.Track && c.Games > MaxTrackedGames {
		return fmt.Errorf("a report or a file of results may have %d games at most", MaxTrackedGames)
	}
	if c.Seed > math.MaxUint64-uint64(c.Games-1) {
		return errors.New("the seed is too large for that many games")
	}
	_, err := c.start(new(engine.Game), c.Seed)
	return err
}

// Run plays the games, and reports them in the order of their seeds.
func Run(ctx context.Context, c Config) (*Report, error) {
	if err := c.Check(); err != nil {
		return nil, err
	}
	began := time.Now()
	report := &Report{Scenario: c.Scenario, Games: c.Games, Results: make([]Result, c.Games)}
	if c.Workers < 1 {
		c.Workers = runtime.GOMAXPROCS(0)
	}
	if c.Track {
		c.deck = newDeck(c.Rules)
	}
	var taken atomic.Int64
	workers, ctx := errgroup.WithContext(ctx)
	for range min(c.Workers, c.Games) {
		workers.Go(func() (err error) {
			g := new(engine.Game)
			for i := taken.Add(1) - 1; i < int64(c.Games); i = taken.Add(1) - 1 {
				seed := c.Seed + uint64(i)
				if report.Results[i], err = c.play(ctx, g, seed); err != nil {
					return fmt.Errorf("the game with seed %d: %w", seed, err)
				}
				if c.Progress != nil {
					c.Progress()
				}
			}
			return nil
		})
	}
	if err := workers.Wait(); err != nil {
		return nil, err
	}
	report.tally()
	report.Seconds = time.Since(began).Seconds()
	return report, nil
}

func (r *Report) tally() {
	for _, result := range r.Results {
		r.Actions += result.Actions
		switch result.Winner {
		case engine.Rebel.String():
			r.Wins.Rebel++
		case engine.Imperial.String():
			r.Wins.Imperial++
		}
	}
}

// start begins a game, and returns its bots, indexed by side.
func (c *Config) start(g *engine.Game, seed uint64) (bots [3]bot.Bot, err error) {
	names := [3]string{engine.Rebel: c.Rebel, engine.Imperial: c.Imperial}
	for side := engine.Rebel; side <= engine.Imperial; side++ {
		// A bot must not share the game's stream of random numbers.
		if bots[side], err = bot.New(names[side], sha256.Sum256(fmt.Appendf(nil, "%s bot %d", side, seed))); err != nil {
			return bots, err
		}
	}
	return bots, g.Restart(c.Rules, engine.Config{Scenario: c.Scenario, Seed: engine.SeedOf(seed)})
}

func (c *Config) play(ctx context.Context, g *engine.Game, seed uint64) (result Result, err error) {
	// A crash is of no use without the seed that reproduces it.
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	bots, err := c.start(g, seed)
	if err != nil {
		return result, err
	}
	var moves []script.Move
	cards := tracker{deck: c.deck}
	for ; !g.Over(); result.Actions++ {
		if result.Actions == MaxActions {
			return result, fmt.Errorf("it has not ended after %d actions", MaxActions)
		}
		side := g.WaitingFor()
		action, err := bot.Move(ctx, bots[side], g, side)
		if err != nil {
			return result, err
		}
		if c.deck == nil {
			err = g.Play(action)
		} else {
			err = cards.play(g, action)
		}
		if err != nil {
			return result, fmt.Errorf("action %d, %+v: %w", result.Actions+1, action, err)
		}
		if c.Record != nil {
			moves = append(moves, script.Move{Seat: side, Action: action})
		}
	}
	end := g.Result()
	result.Uses = cards.uses
	result.Seed, result.Winner, result.RebelPoints, result.Turns = seed, end.Winner, end.RebelPoints, int(g.Position().Turn)
	if c.Record == nil {
		return result, nil
	}
	return result, c.Record(seed, script.Record{
		Title: fmt.Sprintf("Seed %d, %s against %s", seed, c.Rebel, c.Imperial),
		Rules: c.Rules, Scenario: c.Scenario, Seed: engine.SeedOf(seed), Actions: moves, Result: end,
	})
}
