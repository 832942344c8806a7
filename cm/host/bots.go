package host

import (
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"time"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
)

// A searching bot must give the best action that it has found after longestThought.
// When games wait behind it they share that time, down to shortestThought each.
const (
	longestThought  = 800 * time.Millisecond
	shortestThought = 50 * time.Millisecond
)

func (h *Host) runBots(ctx context.Context, l lane) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-h.bots.ready[l]:
		}
		if t, ok := h.bots.take(l); ok {
			h.moveBot(ctx, t)
		}
	}
}

// botTurn is a copy of a game, on which a bot thinks while the game itself serves people.
type botTurn struct {
	head store.Head
	game *engine.Game
}

func (h *Host) moveBot(ctx context.Context, t ticket) {
	game, thought := t.game, longestThought
	if t.lane == searching {
		thought = max(thought/time.Duration(1+t.behind/h.BotWorkers), shortestThought)
	}
	var turn botTurn
	copied := make(chan wire.Reply, 1)
	h.post(game, func(in *instance) (wire.Reply, error) {
		err := in.load()
		switch {
		case err != nil:
		case !in.head.BotTurn():
			h.bots.finish(game, false)
		case t.lane == quick && bot.Searches(in.head.Seats[in.head.WaitingFor].Bot):
			h.bots.enter(searching, game)
		default:
			turn = botTurn{*in.head, in.game.Clone()}
		}
		return wire.Reply{}, err
	}, func(reply wire.Reply) { copied <- reply })
	retryOnFailure := func(reply wire.Reply) {
		if reply.Status >= http.StatusBadRequest && reply.Status != cm.Elsewhere.Status {
			h.bots.retry(game, reply.Status)
		}
	}
	if retryOnFailure(<-copied); turn.game == nil {
		return
	}
	var action engine.Action
	chosen, _ := h.attempt(game, func() (reply wire.Reply, err error) {
		if action, err = turn.choose(ctx, t.failures, thought); ctx.Err() != nil {
			err = wire.Fail(wire.Unavailable, "The server is stopping.")
		}
		return reply, err
	})
	if retryOnFailure(chosen); chosen.Status != 0 {
		return
	}
	h.post(game, func(in *instance) (wire.Reply, error) { return wire.Reply{}, in.playBot(&turn.head, action) }, retryOnFailure)
}

// choose seeds the bot from a hash, so that a game with a known seed is
// repeatable, restarts included, yet the bot learns nothing of the dice.
func (t *botTurn) choose(ctx context.Context, failures int, thought time.Duration) (engine.Action, error) {
	side := t.head.WaitingFor
	seed := sha256.Sum256(fmt.Appendf(t.head.Seed[:], " bot %d %d", t.head.Version, failures))
	if t.head.Seats[side].Bot == "" {
		return followOrder(ctx, t.head.Terms, t.game, seed)
	}
	player, err := bot.New(t.head.Seats[side].Bot, seed)
	if err != nil {
		return engine.Action{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, thought)
	defer cancel()
	return bot.Move(ctx, player, t.game, side)
}

// playBot takes a bot's action, unless the game has moved on from the head that it was chosen at.
func (in *instance) playBot(chosenAt *store.Head, action engine.Action) error {
	if err := in.load(); err != nil {
		return err
	}
	if in.head.Version == chosenAt.Version {
		if err := in.play(chosenAt.WaitingFor, action); err != nil {
			in.host.Log.Error("a bot's action failed", "game", in.id, "error", err)
			return err
		}
	}
	in.host.bots.finish(in.id, in.head.BotTurn())
	return nil
}
