package workbench

import (
	"context"
	"errors"
	"fmt"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
	"github.com/freedom-galaxy/fitg/engine/sim"
)

// enginePanic opens the fault for a game that crashed. That is a bug in the engine, whatever the rules say.
const enginePanic = "the engine crashed"

// tryScenarios uses every core, and reports the first scenario that has faults as one core would.
func (c *checker) tryScenarios(ctx context.Context, effort Effort) {
	results := make([]checker, len(c.Rules.Scenarios))
	var players errgroup.Group
	var failed atomic.Bool
	players.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < len(results) && !failed.Load(); i++ {
		players.Go(func() error {
			results[i].Rules = c.Rules
			if results[i].tryScenario(ctx, c.Rules.Scenarios[i], effort); len(results[i].faults) > 0 {
				failed.Store(true)
			}
			return nil
		})
	}
	_ = players.Wait()
	for _, r := range results {
		c.Games, c.Actions, c.Warnings = c.Games+r.Games, c.Actions+r.Actions, append(c.Warnings, r.Warnings...)
		if c.faults = r.faults; len(c.faults) > 0 {
			return
		}
	}
}

// tryScenario plays a scenario at random, and stops at its first fault.
func (c *checker) tryScenario(ctx context.Context, s *cards.Scenario, effort Effort) {
	for seed := range uint64(max(effort.Games, 1)) {
		t := trial{checker: c, scenario: s}
		err := t.play(ctx, seed+1, effort)
		if c.Actions += t.actions; err != nil {
			c.fault("scenarios", s.Key, "", "%s, %v", t.moment(), err)
			return
		}
		if effort.Games > 0 {
			c.Games++
		}
	}
}

// trial is one random game.
type trial struct {
	*checker
	scenario *cards.Scenario
	game     *engine.Game
	player   bot.Bot
	actions  int
}

func (t *trial) moment() string {
	if t.game == nil || t.game.Position().Stage == cards.Setup {
		return "at set-up"
	}
	return fmt.Sprintf("in Game-Turn %d of a random game", t.game.Position().Turn)
}

func (t *trial) play(ctx context.Context, seed uint64, effort Effort) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("%s: %v, in %s", enginePanic, p, crashSite())
		}
	}()
	if t.player, err = bot.New("random", engine.SeedOf(^seed)); err != nil {
		return err
	}
	if t.game, err = engine.New(t.Rules, engine.Config{Scenario: t.scenario.Key, Seed: engine.SeedOf(seed)}); err != nil {
		return err
	}
	if t.game.Over() {
		return errors.New("the game ended before anybody had a decision: " + t.game.Result().Reason)
	}
	for t.game.Position().Stage <= cards.Reinforcement {
		if err := t.step(ctx); err != nil {
			return err
		}
	}
	if seed == 1 {
		t.inspectSetup()
	}
	for effort.Games > 0 && !t.game.Over() && (effort.Actions == 0 || t.actions < effort.Actions) {
		if err := t.step(ctx); err != nil {
			return err
		}
	}
	return nil
}

// crashSite names the innermost of our own functions that a panic came through.
func crashSite() string {
	callers := make([]uintptr, 16)
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers)])
	var sites []string
	for more := true; more && len(sites) < 4; {
		var frame runtime.Frame
		if frame, more = frames.Next(); strings.Contains(frame.Function, "/fitg/") {
			sites = append(sites, fmt.Sprintf("%s:%d", path.Base(frame.File), frame.Line))
		}
	}
	return strings.Join(sites, " from ")
}

func (t *trial) step(ctx context.Context) error {
	if t.actions++; t.actions > sim.MaxActions {
		return fmt.Errorf("the game has not ended after %d actions", sim.MaxActions)
	}
	action, err := bot.Move(ctx, t.player, t.game, t.game.WaitingFor())
	if err != nil {
		return err
	}
	return t.game.Play(action)
}

func (t *trial) inspectSetup() {
	g, key := t.game.Position(), t.scenario.Key
	if g.Over() {
		t.warn("scenario_effects", key, "effect", "a random game ended as it was set up: %s", t.game.Result().Reason)
	}
	if i := slices.IndexFunc(g.Pieces, func(p dm.Piece) bool { return p.Has(dm.Placing) }); i >= 0 {
		t.fault("scenario_effects", key, "effect", `set-up hands out %s, but no "place" operation follows for that side`, g.Type(&g.Pieces[i]).Name)
	}
	for _, side := range []cards.Side{cards.Rebel, cards.Imperial} {
		if !slices.ContainsFunc(g.Pieces, func(p dm.Piece) bool { return p.Side == side && (p.Status == cards.Waiting || p.Free()) }) {
			t.warn("scenario_effects", key, "effect", "set-up leaves the %s side with no pieces", side)
		}
	}
}
