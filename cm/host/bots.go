package host

import (
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
)

// A bot whose move fails tries again, each time waiting twice as long, up to the longest wait.
const (
	firstBotRetry   = time.Second / 2
	longestBotRetry = 10 * time.Minute
	// A fault of storage can pass at any moment, and a player may be waiting.
	longestStorageRetry = 5 * time.Second
)

// longestThought is when a searching bot must give the best action that it has found.
const longestThought = 800 * time.Millisecond

// botQueue lists the games that wait for a bot, each once, oldest first. It
// holds only ids, so a long queue keeps no game in memory.
type botQueue struct {
	ready chan struct{}

	mu       sync.Mutex
	order    []string
	queued   map[string]bool
	failures map[string]int
}

func newBotQueue() *botQueue {
	return &botQueue{ready: make(chan struct{}, 1), queued: map[string]bool{}, failures: map[string]int{}}
}

func (q *botQueue) add(game string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !q.queued[game] {
		q.order, q.queued[game] = append(q.order, game), true
		q.signal()
	}
}

func (q *botQueue) signal() {
	select {
	case q.ready <- struct{}{}:
	default:
	}
}

// take returns a game, which counts as queued until finish, and how often its move has failed.
func (q *botQueue) take() (game string, failures int, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.order) == 0 {
		return "", 0, false
	}
	if game, q.order = q.order[0], q.order[1:]; len(q.order) > 0 {
		q.signal()
	}
	return game, q.failures[game], true
}

// finish lets a game be queued again, and queues it if it needs another turn.
func (q *botQueue) finish(game string, again bool) {
	q.mu.Lock()
	delete(q.queued, game)
	delete(q.failures, game)
	q.mu.Unlock()
	if again {
		q.add(game)
	}
}

func (q *botQueue) retry(game string, status int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	wait := min(firstBotRetry<<min(q.failures[game], 16), longestBotRetry)
	if status == http.StatusServiceUnavailable {
		wait = min(wait, longestStorageRetry)
	}
	q.failures[game]++
	time.AfterFunc(wait, func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		q.order = append(q.order, game)
		q.signal()
	})
}

func (h *Host) runBots(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-h.bots.ready:
		}
		if game, failures, ok := h.bots.take(); ok {
			h.moveBot(ctx, game, failures)
		}
	}
}

// botTurn is a copy of a game, on which a bot thinks while the game itself serves people.
type botTurn struct {
	head store.Head
	game *engine.Game
}

func (h *Host) moveBot(ctx context.Context, game string, failures int) {
	var turn botTurn
	copied := make(chan wire.Reply, 1)
	h.post(game, func(in *instance) (wire.Reply, error) {
		err := in.load()
		switch {
		case err != nil:
		case in.head.BotTurn():
			turn = botTurn{*in.head, in.game.Clone()}
		default:
			h.bots.finish(game, false)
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
	thought, _ := h.attempt(game, func() (reply wire.Reply, err error) {
		if action, err = turn.choose(ctx, failures); ctx.Err() != nil {
			err = wire.Fail(wire.Unavailable, "The server is stopping.")
		}
		return reply, err
	})
	if retryOnFailure(thought); thought.Status != 0 {
		return
	}
	h.post(game, func(in *instance) (wire.Reply, error) { return wire.Reply{}, in.playBot(&turn.head, action) }, retryOnFailure)
}

// choose seeds the bot from a hash, so that a game with a known seed is
// repeatable, restarts included, yet the bot learns nothing of the dice.
func (t *botTurn) choose(ctx context.Context, failures int) (engine.Action, error) {
	side := t.head.WaitingFor
	seed := sha256.Sum256(fmt.Appendf(t.head.Seed[:], " bot %d %d", t.head.Version, failures))
	if t.head.Seats[side].Bot == "" {
		return followOrder(ctx, t.head.Terms, t.game, seed)
	}
	player, err := bot.New(t.head.Seats[side].Bot, seed)
	if err != nil {
		return engine.Action{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, longestThought)
	defer cancel()
	return bot.Move(ctx, player, t.game, side)
}

// playBot takes a bot's action, unless the game has moved on from the head that it was chosen at.
func (in *instance) playBot(chosenAt *store.Head, action engine.Action) error {
	if err := in.load(); err != nil {
		return err
	}
	if in.head.Version == chosenAt.Version {
		if _, err := in.play(chosenAt.WaitingFor, action); err != nil {
			in.host.Log.Error("a bot's action failed", "game", in.id, "error", err)
			return err
		}
	}
	in.host.bots.finish(in.id, in.head.BotTurn())
	return nil
}
