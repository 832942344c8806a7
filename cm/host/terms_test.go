package host

import (
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
	"github.com/freedom-galaxy/fitg/schema"
)

func TestOnlyTheDecidingSeatIsCharged(t *testing.T) {
	type step struct {
		at, rebel, imperial, deadline int64
		charged                       engine.Side
		handover, paused              bool
	}
	for pace, steps := range map[wire.Pace][]step{
		{Mode: wire.Live, Seconds: 60, Increment: 5}: {
			{at: 0, handover: true, rebel: 60, imperial: 60},
			{at: 100, charged: engine.Rebel, rebel: 60, imperial: 60, deadline: 160},
			{at: 110, charged: engine.Rebel, rebel: 60, imperial: 60, deadline: 160},
			{at: 120, charged: engine.Imperial, handover: true, rebel: 45, imperial: 60, deadline: 180},
			{at: 130, charged: engine.Imperial, paused: true, rebel: 45, imperial: 50},
			{at: 500, charged: engine.Rebel, handover: true, paused: true, rebel: 45, imperial: 50},
			{at: 900, charged: engine.Rebel, rebel: 45, imperial: 50, deadline: 945},
			{at: 946, handover: true, rebel: 0, imperial: 50},
		},
		{Mode: wire.Daily, Days: 1}: {
			{at: 0, charged: engine.Rebel, handover: true, rebel: 86400, imperial: 86400, deadline: 86400},
			{at: 400, charged: engine.Rebel, paused: true, rebel: 86000, imperial: 86400},
			{at: 1000, charged: engine.Rebel, rebel: 86000, imperial: 86400, deadline: 87000},
			{at: 80000, charged: engine.Imperial, handover: true, rebel: 86400, imperial: 86400, deadline: 166400},
			{at: 166400, handover: true, rebel: 86400, imperial: 0},
		},
	} {
		c := newClock(pace)
		for _, s := range steps {
			c.Paused = s.paused
			if runClock(&c, s.charged, s.handover, s.at*second); c.Left != [store.Viewers]int64{0, s.rebel * second, s.imperial * second} || c.Deadline != s.deadline*second {
				t.Errorf("%s: after %+v the clock is %+v", pace.Mode, s, c)
			}
		}
	}
}

// timed returns the seats of a game whose Imperial clock has just started.
func (f fixture) timed(seconds int) (rebel, imperial wire.Created) {
	pace := wire.Pace{Mode: wire.Live, Seconds: seconds}
	must(f, f.call(wire.OpCreate, rebel, wire.CreateRequest{Scenario: "egrix", Side: "imperial", Opponent: wire.Human, Pace: pace}).Into(&imperial))
	if running := f.summary(imperial).Clock.Running; running != "" {
		f.Errorf("the %s clock runs before both seats are taken", running)
	}
	rebel.ID = imperial.ID
	must(f, f.call(wire.OpJoin, rebel, wire.JoinRequest{Invite: imperial.Invite}).Into(&rebel))
	return rebel, imperial
}

func (f fixture) summary(seat wire.Created) (s wire.Summary) {
	must(f, f.call(wire.OpSummary, seat, nil).Into(&s))
	return s
}

func TestRaceOfAMoveAgainstTheClock(t *testing.T) {
	t.Parallel()
	f := start(t, Config{Dir: t.TempDir()})
	var games sync.WaitGroup
	for i := range 12 {
		games.Go(func() {
			_, imperial := f.timed(1)
			time.Sleep(time.Duration(f.summary(imperial).Clock.ImperialMS+int64(i-6)*int64(i-6)*int64(i-6)) * time.Millisecond)
			late := f.resign(imperial) != nil
			log, err := f.host.store.Log(t.Context(), imperial.ID)
			if end := f.summary(imperial); err != nil || len(log) != 1 || late != (log[0].Kind == store.Adjudicate) ||
				late != strings.Contains(end.Result.Reason, "out of time") || !late && i > 6 {
				t.Errorf("game %d: late is %t, the log %+v (%v) and the result %+v", i, late, log, err, end.Result)
			}
		})
	}
	games.Wait()
}

func TestClocksSurviveARestartAndSpareTheDowntime(t *testing.T) {
	t.Parallel()
	c := Config{Dir: t.TempDir()}
	var long, short wire.Created
	var left int64
	t.Run("before", func(t *testing.T) {
		f := start(t, c)
		_, long = f.timed(600)
		_, short = f.timed(2)
		left = f.summary(long).Clock.ImperialMS
	})
	// An hour passes, as far as the rows can tell.
	rewind(t, c.Dir, `UPDATE terms SET deadline = deadline - 3600000; UPDATE heartbeat SET at = at - 3600000`)
	f := start(t, c)
	if clock := f.summary(long).Clock; clock.Running != "imperial" || clock.RebelMS != 600*second || clock.ImperialMS > left || clock.ImperialMS < left-60*second {
		t.Errorf("the Imperial seat had %d ms, and now the clock is %+v", left, clock)
	}
	f.eventually("a game that nobody asked for ran out of time", func() bool {
		head, err := f.host.store.Head(t.Context(), short.ID)
		return err == nil && head.Header.Result.Winner == engine.Rebel
	})
	if reply := f.call(wire.OpExport, short, nil); reply.Into(new(string)) != nil {
		t.Errorf("its export is %s", reply.Body)
	}
}

func TestAPauseNeedsBothSeats(t *testing.T) {
	f := start(t, Config{Dir: t.TempDir()})
	rebel, imperial := f.timed(600)
	for i, step := range []struct {
		seat           wire.Created
		pause          bool
		running, offer string
	}{
		{imperial, true, "imperial", "imperial"}, {imperial, true, "imperial", "imperial"}, {rebel, false, "imperial", ""},
		{rebel, true, "imperial", "rebel"}, {imperial, true, "", ""}, {rebel, true, "", ""}, {rebel, false, "imperial", ""},
	} {
		var c wire.Clock
		must(t, f.call(wire.OpPause, step.seat, wire.PauseRequest{Pause: step.pause}).Into(&c))
		if c.Running != step.running || c.PauseOffer != step.offer || c.Paused != (step.running == "") {
			t.Errorf("step %d: %+v", i, c)
		}
	}
}

func TestAPlainGameHasNoTerms(t *testing.T) {
	f := start(t, Config{Dir: t.TempDir()})
	game := f.create(wire.Human)
	must(t, f.resign(game))
	if head, err := f.host.store.Head(t.Context(), game.ID); err != nil || head.Terms != nil {
		t.Errorf("%+v, %v", head, err)
	}
}

func randomAction(dice *rand.Rand, options []engine.Option, next func(engine.Action) []engine.Option) engine.Action {
	for {
		option := options[dice.IntN(len(options))]
		if option.Complete {
			return option.Action
		}
		options = next(option.Action)
	}
}

// In random games, every order is tried on every decision that it can be given for.
func TestOrdersDoWhatTheySay(t *testing.T) {
	t.Parallel()
	rules, err := stockRules()
	must(t, err)
	seen := map[string]bool{}
	for seed := range uint64(24) {
		game, err := engine.New(rules, engine.Config{Scenario: []string{"egrix", "varu", "orlog"}[seed%3], Seed: engine.SeedOf(seed)})
		must(t, err)
		for dice := rand.New(rand.NewPCG(seed, 0)); !game.Over(); {
			side := game.WaitingFor()
			decision := game.Decision(side)
			for _, order := range orderChoices[decision.Kind] {
				terms := &store.Terms{}
				if terms.Orders[side] = map[string]string{decision.Kind: order}; standingOrder(terms, game) == "" || order == computer && seen[decision.Kind] {
					continue
				}
				action, err := followOrder(t.Context(), terms, game, engine.SeedOf(seed))
				must(t, err)
				must(t, game.Check(side, action))
				declined := action.Type == gm.Pass || action.Type == gm.End
				possible := func(least float64) bool {
					return slices.ContainsFunc(decision.Options, func(o engine.Option) bool {
						return o.Complete && o.Action.Type == orderVerbs[decision.Kind] && (least == 0 || len(o.Odds) > 0 && o.Odds[0].Chance > least)
					})
				}
				// Some attacks must be made (10.6, 12.15).
				optional := decision.Kind != "engage" || game.Check(side, engine.Action{Type: gm.Pass}) == nil
				if order == never && declined != optional || order == always && declined == possible(0) ||
					order == goodOdds && decision.Kind == "search" && declined == possible(0.49) {
					t.Fatalf("%s gave %+v at %+v", order, action, decision)
				}
				seen[decision.Kind], seen[decision.Kind+" "+order+" "+string(action.Type)] = seen[decision.Kind] || order == computer, true
			}
			must(t, game.Play(randomAction(dice, decision.Options, func(draft engine.Action) []engine.Option {
				options, err := game.Options(side, draft)
				must(t, err)
				return options
			})))
		}
	}
	for _, want := range []string{"search good_odds search", "search good_odds end", "intercept good_odds intercept", "intercept good_odds pass", "react never end"} {
		if !seen[want] {
			t.Errorf("no game came to %q", want)
		}
	}
}

func TestOrdersKeepAGameMoving(t *testing.T) {
	t.Parallel()
	f := start(t, Config{Dir: t.TempDir(), TestMode: true})
	var rebel, imperial wire.Created
	must(t, f.call(wire.OpCreate, rebel, wire.CreateRequest{Scenario: "egrix", Side: "imperial", Opponent: wire.Human, Seed: new(uint64(1))}).Into(&imperial))
	rebel.ID = imperial.ID
	must(t, f.call(wire.OpJoin, rebel, wire.JoinRequest{Invite: imperial.Invite}).Into(&rebel))
	if f.call(wire.OpSetOrders, rebel, wire.OrdersRequest{Orders: map[string]string{"move": computer}}).Into(&wire.Empty{}) == nil {
		t.Error("the computer may take over a seat's own moves")
	}
	seats, dice, answered := map[string]wire.Created{"rebel": rebel, "imperial": imperial}, rand.New(rand.NewPCG(1, 0)), 0
	for s := f.summary(rebel); s.Result == nil; s = f.summary(rebel) {
		var game wire.Game
		seat := seats[s.WaitingFor]
		if must(t, f.call(wire.OpGet, seat, nil).Into(&game)); game.Decision == nil {
			continue
		}
		if kind := game.Decision.Kind; kind == "search" || kind == "react" {
			// The test never answers these itself.
			must(t, f.call(wire.OpSetOrders, seat, wire.OrdersRequest{Orders: map[string]string{"search": always, "react": never}}).Into(&wire.Empty{}))
			f.eventually("the order was followed", func() bool { return f.summary(seat).Seq > game.Seq })
			answered++
			continue
		}
		action := randomAction(dice, game.Decision.Options, func(draft engine.Action) []engine.Option {
			var reply wire.Options
			must(t, f.call(wire.OpOptions, seat, wire.OptionsRequest{Draft: draft}).Into(&reply))
			return reply.Options
		})
		must(t, f.call(wire.OpAct, seat, wire.ActRequest{Seq: game.Seq, CheckRequest: wire.CheckRequest{Action: action}}).Into(&wire.Empty{}))
	}
	if answered == 0 {
		t.Error("the game had no routine decision")
	}
}

func rewind(t *testing.T, dir, update string) {
	db, err := schema.Open(t.Context(), filepath.Join(dir, "games.db"), schema.Options{WAL: true})
	must(t, err)
	defer db.Close()
	_, err = db.Exec(update)
	must(t, err)
}
