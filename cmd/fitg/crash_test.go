package main

import (
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/freedom-galaxy/fitg/engine"
)

var killsFlag = flag.Int("kills", 4, "how often TestKillLosesNoAcknowledgedAction kills the server")

func TestKillLosesNoAcknowledgedAction(t *testing.T) {
	t.Parallel()
	ctx, dir, tables := t.Context(), t.TempDir(), newTables(12)
	dice := rand.New(rand.NewPCG(1, 1))
	server, resent := startProcess(t, dir), 0
	for kill := 1; kill <= *killsFlag; kill++ {
		// The first table picks the moment, which now and then is in a fight. The others have actions in flight.
		moment := forActions(1 + dice.IntN(10))
		if kill%4 == 1 {
			moment = func(g *engine.Game) bool { return !g.Over() && g.View(engine.Referee).Fight != nil }
		}
		wait := keepBusy(ctx, server.Client, tables[1:])
		err := tables[0].playUntil(ctx, server.Client, moment)
		time.Sleep(time.Duration(dice.IntN(3000)) * time.Microsecond)
		server.kill()
		if err := errors.Join(err, wait()); err != nil {
			t.Fatalf("before kill %d: %v", kill, err)
		}
		for _, table := range tables {
			if table.twin != nil && table.unanswered != nil {
				resent++
			}
		}
		server = startProcess(t, dir)
		if err := compareAll(ctx, server.Client, tables); err != nil {
			t.Fatalf("after kill %d: %v", kill, err)
		}
	}
	finished := 0
	for _, table := range tables {
		for _, game := range table.finished {
			require(t, game.compare(ctx, server.Client))
			finished++
		}
	}
	server.kill()
	checkDatabases(t, dir)
	t.Logf("%d kills, %d unanswered actions sent again, %d games finished", *killsFlag, resent, finished)
}

func TestBackupOfABusyServerPlaysOn(t *testing.T) {
	t.Parallel()
	ctx, dir, tables := t.Context(), t.TempDir(), newTables(6)
	resting, busy := tables[:2], tables[2:]
	server := startProcess(t, dir)
	wait := keepBusy(ctx, server.Client, busy)
	for _, table := range resting {
		require(t, table.playUntil(ctx, server.Client, forActions(15)))
	}
	copied := filepath.Join(t.TempDir(), "backups", "monday")
	expectRun(t, exitOK, "games.db to", "backup", "--data", dir, copied)
	expectRun(t, exitFailure, "exists already", "backup", "--data", dir, copied)
	server.kill()
	require(t, wait())

	require(t, os.WriteFile(filepath.Join(dir, "cluster-id"), nil, 0o600))
	expectRun(t, exitFailure, "only some of its games", "backup", "--data", dir, copied+"2")

	checkDatabases(t, copied)
	restored := startProcess(t, copied)
	require(t, compareAll(ctx, restored.Client, resting))
	require(t, resting[0].playUntil(ctx, restored.Client, (*engine.Game).Over))
}
