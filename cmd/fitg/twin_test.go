package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"golang.org/x/sync/errgroup"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
)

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

// twinTable plays one game after another.
type twinTable struct {
	*twin
	seed     uint64
	finished []*twin
}

func (k *twinTable) playUntil(ctx context.Context, c client.Client, enough func(*engine.Game) bool) error {
	for {
		if k.twin == nil || k.game.Over() {
			k.seed++
			next, err := newTwin(ctx, c, k.seed)
			if err != nil {
				return errors.Join(errNoReply, err)
			}
			if k.twin != nil {
				k.finished = append(k.finished, k.twin)
			}
			k.twin = next
		}
		if err := k.step(ctx, c); err != nil || enough(k.game) {
			return err
		}
	}
}

func forActions(count int) func(*engine.Game) bool {
	return func(*engine.Game) bool {
		count--
		return count <= 0
	}
}

func newTables(count int) (tables []*twinTable) {
	for i := range count {
		tables = append(tables, &twinTable{seed: uint64(i+1) * 1000})
	}
	return tables
}

// keepBusy plays at each table until the server stops answering, which wait waits for.
func keepBusy(ctx context.Context, c client.Client, tables []*twinTable) (wait func() error) {
	var playing errgroup.Group
	for _, table := range tables {
		playing.Go(func() error {
			if err := table.playUntil(ctx, c, func(*engine.Game) bool { return false }); !errors.Is(err, errNoReply) {
				return err
			}
			return nil
		})
	}
	return playing.Wait
}

func compareAll(ctx context.Context, c client.Client, tables []*twinTable) error {
	for _, table := range tables {
		if table.twin == nil {
			continue
		}
		if err := table.compare(ctx, c); err != nil {
			return fmt.Errorf("seed %d: %w", table.seed, err)
		}
	}
	return nil
}
