package cluster

import (
	"log/slog"
	"testing"
	"time"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/host"
	"github.com/freedom-galaxy/fitg/cm/lobby"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

func startNode(t *testing.T, remote cm.Remote, botWorkers int) *Node {
	dir, log := t.TempDir(), slog.New(slog.DiscardHandler)
	bus, err := cm.Dial(remote, log)
	must(t, err)
	n, err := New(t.Context(), bus, Config{Dir: dir, Log: log, Lobby: lobby.Config{Dir: dir, Log: log}})
	must(t, err)
	t.Cleanup(n.Close)
	caller, err := bus.Caller()
	must(t, err)
	t.Cleanup(caller.Close)
	games, err := host.Start(t.Context(), bus, host.Config{Dir: dir, Log: log, Cluster: n, BotWorkers: botWorkers})
	must(t, err)
	t.Cleanup(func() {
		n.Stop()
		must(t, games.Close())
	})
	must(t, n.Join(t.Context(), games, caller))
	return n
}

func TestABotPlaysOnUnaskedWhenItsNodeDies(t *testing.T) {
	t.Parallel()
	remote := startNATS(t)
	// The first node has nobody to move for the bot, which sets up first (16.11).
	first := startNode(t, remote, -1)
	var game wire.Created
	must(t, first.caller.Call(t.Context(), wire.Request{
		Op: wire.OpCreate, Body: wire.Encode(wire.CreateRequest{Scenario: "egrix", Side: "rebel", Opponent: "random"}),
	}).Into(&game))
	// Reading the stream is no request to the game.
	version := func() int {
		last, err := first.vault.last(t.Context(), gameSubject(game.ID))
		must(t, err)
		return versionOf(last)
	}
	first.Stop()
	left := version()
	startNode(t, remote, 1)
	for began := time.Now(); version() == left; time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatal("the bot has not moved")
		}
	}
}
