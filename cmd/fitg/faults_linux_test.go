package main

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/schema"
)

// Each fault returns its cure.
var storageFaults = map[string]func(t *testing.T, server *serverProcess, dir string) (cure func()){
	// A limit on the size of the server's own files makes the kernel refuse its writes.
	"disk I/O error": func(t *testing.T, server *serverProcess, _ string) func() {
		var usual unix.Rlimit
		pid := server.command.Process.Pid
		require(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, nil, &usual))
		require(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Max: usual.Max}, nil))
		return func() { require(t, unix.Prlimit(pid, unix.RLIMIT_FSIZE, &usual, nil)) }
	},
	"database is locked": func(t *testing.T, _ *serverProcess, dir string) func() {
		db, err := schema.Open(t.Context(), filepath.Join(dir, "games.db"), schema.Options{WAL: true})
		require(t, err)
		lock, err := db.BeginTx(t.Context(), nil)
		require(t, err)
		return func() { require(t, errors.Join(lock.Rollback(), db.Close())) }
	},
}

func TestStorageFaultsHealWithoutARestart(t *testing.T) {
	t.Parallel()
	for cause, inflict := range storageFaults {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			ctx, dir, table := t.Context(), t.TempDir(), newTables(1)[0]
			server := startProcess(t, dir, "--log-json")
			require(t, table.playUntil(ctx, server.Client, forActions(5)))

			cure := inflict(t, server, dir)
			err := table.step(ctx, server.Client)
			if problem, _ := errors.AsType[*wire.Problem](err); problem == nil || problem.Code != wire.StorageFailed {
				t.Fatalf("got %v, want %s", err, wire.StorageFailed)
			}
			// Both seats can still read the game, which is as it was before that action.
			failed := table.unanswered
			table.unanswered = nil
			require(t, table.compare(ctx, server.Client))

			cure()
			table.unanswered = failed
			require(t, table.playUntil(ctx, server.Client, forActions(5)))
			require(t, table.compare(ctx, server.Client))

			require(t, server.command.Process.Signal(syscall.SIGTERM))
			require(t, server.command.Wait())
			checkDatabases(t, dir)
			checkLog(t, server.log.String(), cause, table.twin)
		})
	}
}

func checkLog(t *testing.T, log, cause string, game *twin) {
	t.Helper()
	if !strings.Contains(log, cause) || !strings.Contains(log, game.seats[1].Game) {
		t.Error("the log does not name the game and the cause")
	}
	for line := range strings.Lines(log) {
		if !json.Valid([]byte(line)) || strings.Contains(line, game.seats[1].Token) || strings.Contains(line, game.seats[2].Token) {
			t.Errorf("not JSON, or holds a token: %s", line)
		}
	}
}
