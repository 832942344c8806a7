// Package host runs games. Each game takes its requests in order,
// and nobody hears of a change until it has been committed.
package host

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/dm/store"
)

// Config says how a Host runs. Only Dir and Log are required.
type Config struct {
	// Dir holds rules.db and games.db.
	Dir string
	Log *slog.Logger
	// TestMode lets clients choose a game's seed.
	TestMode bool
	// Idle is how long a game stays in memory after its last request.
	Idle time.Duration
	// BotWorkers is how many bots search at once, and how many others think.
	BotWorkers int
	// Cluster is nil for a single server.
	Cluster Cluster
}

// The limits.
const (
	defaultIdle = 5 * time.Minute
	// mailbox is how many requests can wait for one game, and hallSeats how many others can be under way.
	mailbox   = 256
	hallSeats = 4096
)

// Host serves all the games of one data folder.
type Host struct {
	Config
	store   *store.Store
	rules   *Rulebook
	service *cm.Service
	lobby   *cm.Caller
	bots    *botQueue
	hall    chan struct{}
	crew    cm.Crew
	uptime  uptime
	// reported takes, in a cluster, the games whose results the lobby has acknowledged.
	reported chan string

	// ctx is for storage, and outlives the requests under way at Close.
	ctx    context.Context
	cancel context.CancelFunc
	// background counts the goroutines that can post to games, and busy the games that have a job.
	background, busy sync.WaitGroup

	mu    sync.Mutex
	games map[string]*instance
}

// Start opens the data folder, answers requests from the bus, and wakes the bots whose turn it is.
func Start(ctx context.Context, bus *cm.Bus, c Config) (_ *Host, err error) {
	c.Idle = cmp.Or(c.Idle, defaultIdle)
	// Half the cores stay free for people's actions.
	c.BotWorkers = cmp.Or(c.BotWorkers, max(runtime.GOMAXPROCS(0)/2, 1))
	h := &Host{
		Config: c, ctx: context.WithoutCancel(ctx), bots: newBotQueue(),
		hall: make(chan struct{}, hallSeats), games: map[string]*instance{},
	}
	if h.store, err = store.Open(ctx, filepath.Join(c.Dir, "games.db")); err != nil {
		return nil, err
	}
	running, cancel := context.WithCancel(h.ctx)
	h.cancel = cancel
	defer func() {
		if err != nil {
			err = errors.Join(err, h.Close())
		}
	}()
	if h.rules, err = OpenRulebook(ctx, filepath.Join(c.Dir, "rules.db"), h.store, c.Log); err != nil {
		return nil, err
	}
	h.rules.cluster = c.Cluster
	waiting, err := h.store.BotTurns(ctx)
	if err != nil {
		return nil, err
	}
	if h.service, err = bus.Service(); err != nil {
		return nil, err
	}
	if h.lobby, err = bus.Caller(); err != nil {
		return nil, err
	}
	h.uptime.lastBeat = time.Now().UnixMilli()
	if c.Cluster != nil {
		h.reported = make(chan string, duePerTick)
		h.background.Go(func() { h.settleResults(running) })
	} else if err := h.store.Resume(h.uptime.lastBeat); err != nil {
		return nil, err
	}
	h.background.Go(func() { h.keepTerms(running) })
	for _, game := range waiting {
		h.bots.add(game)
	}
	for range c.BotWorkers {
		h.background.Go(func() { h.runBots(running, quick) })
		h.background.Go(func() { h.runBots(running, searching) })
	}
	h.background.Go(func() { h.sweep(running) })
	h.background.Go(func() { h.rules.Watch(running) })
	return h, h.service.Serve(h.route)
}

// Close finishes the requests that it has taken, and closes the data folder.
func (h *Host) Close() error {
	if h.service != nil {
		h.service.Stop()
		defer h.service.Close()
	}
	h.cancel()
	h.background.Wait()
	h.busy.Wait()
	if h.lobby != nil {
		h.lobby.Close()
	}
	return h.store.Close()
}
