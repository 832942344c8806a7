package host

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"testing"
	"time"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

type fixture struct {
	*testing.T
	host   *Host
	caller *cm.Caller
}

func start(t *testing.T, c Config) fixture {
	t.Helper()
	bus, err := cm.Open(quiet)
	must(t, err)
	t.Cleanup(bus.Close)
	caller, err := bus.Caller()
	must(t, err)
	t.Cleanup(caller.Close)
	c.Log = quiet
	h, err := Start(t.Context(), bus, c)
	must(t, err)
	t.Cleanup(func() { must(t, h.Close()) })
	return fixture{t, h, caller}
}

func (f fixture) call(op wire.Op, game wire.Created, body any) wire.Reply {
	return f.caller.Call(f.Context(), wire.Request{Op: op, Game: game.ID, Token: game.Token, Body: wire.Encode(body)})
}

// create takes the Imperial seat, which sets up first (16.11), unless the opponent is a bot.
func (f fixture) create(opponent string) (game wire.Created) {
	side := "rebel"
	if opponent == wire.Human {
		side = "imperial"
	}
	must(f, f.call(wire.OpCreate, game, wire.CreateRequest{Scenario: "egrix", Side: side, Opponent: opponent}).Into(&game))
	return game
}

func (f fixture) resign(game wire.Created) error {
	request := wire.ActRequest{Seq: 1, CheckRequest: wire.CheckRequest{Action: engine.Action{Type: gm.Resign}}}
	return f.call(wire.OpAct, game, request).Into(&wire.Update{})
}

func (f fixture) eventually(what string, done func() bool) {
	f.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.Fatal("it never came about that " + what)
		}
	}
}

func (f fixture) inMemory() int {
	var status wire.Status
	must(f, f.call(wire.OpStatus, wire.Created{}, nil).Into(&status))
	return status.Games
}

func TestPanicHarmsNoGame(t *testing.T) {
	f := start(t, Config{Dir: t.TempDir()})
	victim, other := f.create(wire.Human), f.create(wire.Human)
	before := f.call(wire.OpGet, victim, nil)

	// A position with no planets makes the rules themselves panic.
	replies := make(chan wire.Reply)
	f.host.post(victim.ID, func(in *instance) (wire.Reply, error) {
		in.game.Position().Planets = nil
		return wire.OK(in.game.Position().Planet(in.game.Position().Scenario.InPlay[0].ID)), nil
	}, func(reply wire.Reply) { replies <- reply })
	problem, _ := errors.AsType[*wire.Problem]((<-replies).Into(&wire.Empty{}))
	if problem == nil || problem.Code != wire.Internal {
		t.Fatalf("got %v, want an internal error", problem)
	}

	if after := f.call(wire.OpGet, victim, nil); after.Status != http.StatusOK || !bytes.Equal(after.Body, before.Body) {
		t.Errorf("the game was not reloaded from its rows:\n%s\nwant\n%s", after.Body, before.Body)
	}
	must(t, f.resign(other))
	must(t, f.resign(victim))
}

func TestFailedCommitIsShownToNobody(t *testing.T) {
	f := start(t, Config{Dir: t.TempDir()})
	game := f.create(wire.Human)
	before, pushes := f.call(wire.OpGet, game, nil), make(chan []byte, 8)
	unwatch, err := f.caller.Watch(game.ID, "imperial", func(update []byte) { pushes <- update })
	must(t, err)
	defer unwatch()

	// The next change claims a version that the database will refuse.
	f.host.post(game.ID, func(in *instance) (wire.Reply, error) {
		in.head.Version++
		return wire.Reply{}, nil
	}, func(wire.Reply) {})
	if f.resign(game) == nil {
		t.Fatal("the action was acknowledged")
	}
	if after := f.call(wire.OpGet, game, nil); !bytes.Equal(after.Body, before.Body) || len(pushes) > 0 {
		t.Errorf("%d pushes, and the game is now %s", len(pushes), after.Body)
	}
	if must(t, f.resign(game)); len(pushes) != 1 {
		t.Errorf("%d pushes after the retry, want 1", len(pushes))
	}
}

func TestIdleGamesLeaveMemory(t *testing.T) {
	f := start(t, Config{Dir: t.TempDir(), Idle: 20 * time.Millisecond})
	game := f.create(wire.Human)
	before := f.call(wire.OpGet, game, nil)
	f.eventually("the game left memory", func() bool { return f.inMemory() == 0 })
	if after := f.call(wire.OpGet, game, nil); !bytes.Equal(after.Body, before.Body) {
		t.Errorf("it came back as\n%s\nwant\n%s", after.Body, before.Body)
	}
}

func TestBotResumesUnaskedAfterRestart(t *testing.T) {
	dir := t.TempDir()
	var game wire.Created
	t.Run("with no worker", func(t *testing.T) {
		f := start(t, Config{Dir: dir, BotWorkers: -1})
		game = f.create("random")
		if waiting, err := f.host.store.BotTurns(t.Context()); err != nil || len(waiting) != 1 {
			t.Fatalf("games waiting for a bot: %v, %v", waiting, err)
		}
	})
	f := start(t, Config{Dir: dir})
	// A summary does not load the game, so it cannot be what wakes the bot.
	f.eventually("the bot finished its set-up", func() bool {
		var summary wire.Summary
		must(t, f.call(wire.OpSummary, game, nil).Into(&summary))
		return summary.WaitingFor == "rebel"
	})
}

func TestSummaryLoadsNoGame(t *testing.T) {
	dir := t.TempDir()
	var game wire.Created
	t.Run("create", func(t *testing.T) { game = start(t, Config{Dir: dir}).create(wire.Human) })
	f := start(t, Config{Dir: dir})
	var summary wire.Summary
	must(t, f.call(wire.OpSummary, game, nil).Into(&summary))
	if summary.Scenario != "egrix" || summary.Stage != "setup" || summary.Seat != "imperial" || summary.Joined {
		t.Errorf("got %+v", summary)
	}
	f.eventually("no game is in memory", func() bool { return f.inMemory() == 0 })
}

func TestASummaryDatesNoHiddenStep(t *testing.T) {
	dir := t.TempDir()
	var game wire.Created
	var created int64
	t.Run("in memory", func(t *testing.T) {
		f := start(t, Config{Dir: dir})
		game = f.create(wire.Human)
		created = f.summary(game).UpdatedAt
		time.Sleep(2 * time.Millisecond)
		// New orders are a change that gives nobody an update.
		must(t, f.call(wire.OpSetOrders, game, wire.OrdersRequest{Orders: map[string]string{"search": always}}).Into(&wire.Empty{}))
		if at := f.summary(game).UpdatedAt; at != created || at == 0 {
			t.Errorf("updated at %d, then at %d", created, at)
		}
	})
	f := start(t, Config{Dir: dir})
	if at := f.summary(game).UpdatedAt; at != created {
		t.Errorf("updated at %d, and after a restart at %d", created, at)
	}
	if must(t, f.resign(game)); f.summary(game).UpdatedAt <= created {
		t.Error("the resignation is not dated")
	}
}

func TestASearchHoldsUpNoOtherBot(t *testing.T) {
	f := start(t, Config{Dir: t.TempDir(), BotWorkers: -1})
	slow, fast := f.create("strong"), f.create("steady")
	// Nobody serves the searching lane, as if its workers were all busy.
	ctx, stop := context.WithCancel(t.Context())
	f.host.background.Go(func() { f.host.runBots(ctx, quick) })
	defer stop()
	f.eventually("steady finished its set-up", func() bool { return f.summary(fast).WaitingFor == "rebel" })
	if waiting, _ := f.host.bots.take(searching); waiting.game != slow.ID || f.summary(slow).WaitingFor != "imperial" {
		t.Errorf("the searching lane has %+v, want %s", waiting, slow.ID)
	}
}
