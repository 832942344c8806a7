package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
	"github.com/freedom-galaxy/fitg/schema"
)

const serveDataVariable = "FITG_TEST_SERVE_DATA"

// spawnServer runs fitg serve in a copy of the test binary, and returns a way to kill it.
func spawnServer(t *testing.T, dir string) (c client.Client, kill func()) {
	t.Helper()
	process := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=5m")
	process.Env, process.Stderr = append(os.Environ(), serveDataVariable+"="+dir), os.Stderr
	stdout, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	kill = func() { _, _ = process.Process.Kill(), process.Wait() }
	t.Cleanup(kill)
	line, err := bufio.NewReader(stdout).ReadString('\n')
	_, url, ready := strings.Cut(strings.TrimSpace(line), "Open ")
	if !ready {
		t.Fatalf("the server printed %q: %v", line, err)
	}
	return client.New(url), kill
}

// twin is a game on the server, and the same game in this process, which is never interrupted.
type twin struct {
	seats  [3]client.Seat
	seq    [3]int
	game   *engine.Game
	player bot.Bot
	// unanswered was sent, but the server died before it replied.
	unanswered *engine.Action
}

func newTwin(ctx context.Context, c client.Client, seed uint64) (*twin, error) {
	rules, err := engine.StockRules(ctx)
	if err != nil {
		return nil, err
	}
	w := &twin{seq: [3]int{1, 1, 1}}
	rebel, invite, createErr := c.Create(ctx, wire.CreateRequest{Scenario: "varu", Side: "rebel", Opponent: wire.Human, Seed: &seed})
	imperial, joinErr := c.Join(ctx, rebel.Game, invite)
	w.seats[engine.Rebel], w.seats[engine.Imperial] = rebel, imperial
	w.player, _ = bot.New("random", engine.SeedOf(seed+1))
	w.game, err = engine.New(rules, engine.Config{Scenario: "varu", Seed: engine.SeedOf(seed)})
	return w, errors.Join(createErr, joinErr, err)
}

var errNoReply = errors.New("no reply")

// step takes one action in both games, sending the last again if it had no reply.
func (w *twin) step(ctx context.Context, c client.Client) error {
	seat := w.game.WaitingFor()
	if w.unanswered == nil {
		action, err := bot.Move(ctx, w.player, w.game, seat)
		if err != nil {
			return err
		}
		w.unanswered = &action
	}
	got, err := c.Act(ctx, w.seats[seat], w.seq[seat], *w.unanswered)
	if _, refused := errors.AsType[*wire.Problem](err); refused {
		return err
	} else if err != nil {
		return errNoReply
	}
	outcome, err := w.game.Act(seat, *w.unanswered)
	if w.unanswered = nil; err != nil {
		return err
	}
	for viewer, update := range outcome.Updates {
		if update != nil {
			w.seq[viewer]++
		}
	}
	if want := outcome.Updates[seat]; got.Seq != w.seq[seat] || !bytes.Equal(got.Patch, want.Patch) {
		return fmt.Errorf("update %d is %s, want update %d, %s", got.Seq, got.Patch, w.seq[seat], want.Patch)
	}
	return nil
}

func (w *twin) compare(ctx context.Context, c client.Client) error {
	if w.unanswered != nil {
		if err := w.step(ctx, c); err != nil {
			return err
		}
	}
	for _, side := range []engine.Side{engine.Rebel, engine.Imperial} {
		got, err := c.Get(ctx, w.seats[side])
		if err != nil {
			return err
		}
		want := wire.Game{Table: got.Table, View: w.game.View(side), Decision: w.game.Decision(side)}
		if want.Seq = w.seq[side]; !bytes.Equal(wire.Encode(got), wire.Encode(want)) {
			return fmt.Errorf("the game is\n%s\nwant\n%s", wire.Encode(got), wire.Encode(want))
		}
	}
	return nil
}

// killTable plays one game after another.
type killTable struct {
	*twin
	seed uint64
}

func (k *killTable) playUntil(ctx context.Context, c client.Client, enough func(*engine.Game) bool) error {
	for {
		if k.twin == nil || k.game.Over() {
			k.seed++
			next, err := newTwin(ctx, c, k.seed)
			if err != nil {
				return errors.Join(errNoReply, err)
			}
			k.twin = next
		}
		if err := k.step(ctx, c); err != nil || enough(k.game) {
			return err
		}
	}
}

func TestKillLosesNoAcknowledgedAction(t *testing.T) {
	if dir := os.Getenv(serveDataVariable); dir != "" {
		os.Exit(Run(context.Background(), []string{"serve", "--addr", "127.0.0.1:0", "--test-mode", "--data", dir}, &Env{nil, os.Stdout, os.Stderr}))
	}
	ctx, dir := t.Context(), t.TempDir()
	tables := []*killTable{{seed: 1000}, {seed: 2000}, {seed: 3000}, {seed: 4000}}
	c, kill := spawnServer(t, dir)
	for round := range 4 {
		// The server dies when the first table is in a fight, and the others have actions in flight.
		var others errgroup.Group
		for _, table := range tables[1:] {
			others.Go(func() error {
				if err := table.playUntil(ctx, c, func(*engine.Game) bool { return false }); !errors.Is(err, errNoReply) {
					return err
				}
				return nil
			})
		}
		err := tables[0].playUntil(ctx, c, func(g *engine.Game) bool { return !g.Over() && g.View(engine.Referee).Fight != nil })
		kill()
		if err := errors.Join(err, others.Wait()); err != nil {
			t.Fatalf("before kill %d: %v", round+1, err)
		}
		c, kill = spawnServer(t, dir)
		for _, table := range tables {
			if table.twin == nil {
				continue
			}
			if err := table.compare(ctx, c); err != nil {
				t.Fatalf("after kill %d, seed %d: %v", round+1, table.seed, err)
			}
		}
	}
	kill()

	db, err := schema.Open(ctx, filepath.Join(dir, "games.db"), schema.Options{WAL: true})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	var integrity string
	var dangling int
	err = db.QueryRowContext(ctx, `SELECT integrity_check, (SELECT count(*) FROM pragma_foreign_key_check) FROM pragma_integrity_check`).Scan(&integrity, &dangling)
	if err != nil || integrity != "ok" || dangling != 0 {
		t.Errorf("integrity %q, %d dangling keys, %v", integrity, dangling, err)
	}
}
