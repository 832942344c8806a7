// Package lobby is where players meet: accounts, friends, rooms, chat,
// matchmaking and ratings. One goroutine applies its commands to lobby.db in
// order, so every race has one outcome, and nobody hears of it before the commit.
package lobby

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"sync"
	"time"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/lobby/pool"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
)

// Config says how a Lobby runs. Only Dir and Log are required.
type Config struct {
	// Dir holds lobby.db. The caller keeps other processes out of it.
	Dir string
	Log *slog.Logger
	// TestMode lifts the limits on rates, and hashes passwords cheaply.
	TestMode bool
	// WebhookHosts lists the hosts, each with its port if that is not 443, to which alerts may go.
	WebhookHosts []string
	// PublicURL, if set, is put in alerts.
	PublicURL string
	// Cluster is nil for a single server.
	Cluster *Cluster

	// now replaces time.Now, and committed hears of each command that was applied.
	now       func() time.Time
	committed func(Command)
}

const (
	// backlog is how many commands can wait, and maxBatch how many share a transaction.
	backlog  = 8192
	maxBatch = 256
	// maxErrands is how many requests can be hashing passwords or asking a host.
	maxErrands = 256
	// beat is how often lists and presence are pushed, and what is due is done.
	beat = time.Second / 4
)

// Lobby serves the lobby of one data folder.
type Lobby struct {
	Config
	db        *database
	service   *cm.Service
	games     *cm.Caller
	passwords *passwords
	queue     chan *job
	errands   chan struct{}
	exports   chan struct{}
	calls     calls

	// ctx ends as Close begins.
	ctx    context.Context
	cancel context.CancelFunc
	// background counts errands and webhooks, and applying the goroutine of run.
	background, applying sync.WaitGroup
	stop                 chan struct{}

	// The rest belongs to the goroutine of run, and is not stored.
	visitors map[int64]*visitor
	alerts   map[string]*alert
	// deciding holds, by game, the account with a webhook that it waits for.
	deciding map[string]int64
	// pool and quick index the seekers table. If stale, they hold a change that was rolled back.
	pool, quick pool.Pool
	stale       bool
	// unpushed holds the accounts whose view of the pool has changed.
	unpushed map[int64]bool
	beats    int
}

type job struct {
	Command
	// handler, if set, changes nothing in the database, and so needs no op of its own.
	handler handler
	answer  func(wire.Reply)
}

// Start opens lobby.db and answers requests from the bus.
func Start(ctx context.Context, bus *cm.Bus, c Config) (_ *Lobby, err error) {
	if c.now == nil {
		c.now = time.Now
	}
	if err := CheckWebhookHosts(c.WebhookHosts); err != nil {
		return nil, err
	}
	l := &Lobby{
		Config: c, passwords: newPasswords(c.TestMode), queue: make(chan *job, backlog), errands: make(chan struct{}, maxErrands),
		exports: make(chan struct{}, maxExports), stop: make(chan struct{}),
		visitors: map[int64]*visitor{}, alerts: map[string]*alert{}, deciding: map[string]int64{}, unpushed: map[int64]bool{}, stale: true,
	}
	l.ctx, l.cancel = context.WithCancel(context.WithoutCancel(ctx))
	if l.db, err = openDatabase(ctx, filepath.Join(c.Dir, "lobby.db")); err != nil {
		return nil, err
	}
	if l.games, err = bus.Caller(); err != nil {
		return nil, errors.Join(err, l.db.close())
	}
	if c.Cluster != nil {
		l.service = c.Cluster.Service
		l.applying.Go(l.run)
		return l, nil
	}
	if l.service, err = bus.LobbyService(); err != nil {
		l.games.Close()
		return nil, errors.Join(err, l.db.close())
	}
	l.applying.Go(l.run)
	if err := l.service.Serve(l.Route); err != nil {
		return nil, errors.Join(err, l.Close())
	}
	return l, nil
}

// Close finishes the commands that it has taken, and closes lobby.db.
func (l *Lobby) Close() error {
	if l.Cluster == nil {
		l.service.Stop()
		defer l.service.Close()
	}
	l.cancel()
	close(l.stop)
	l.applying.Wait()
	l.background.Wait()
	l.games.Close()
	return l.db.close()
}

// Route takes a request. It runs on the bus's goroutine, so it only queues.
func (l *Lobby) Route(call *cm.Call) {
	r := &call.Request
	access := r.Op.Access()
	switch errand := errands[r.Op]; {
	case access >= wire.ForOperators && r.As != wire.Server:
		call.Reply(wire.Fail(wire.Forbidden, "Only the server's operator may do that.").Reply())
	case access == wire.ForAccounts && !wire.IsAccountToken(r.Token):
		call.Reply(signInFirst().Reply())
	case access == wire.NotLobby:
		l.submit(&job{l.command(r, nil), func(t *turn) (any, error) { return t.passOn(call) }, call.Reply})
	case errand != nil:
		l.runErrand(errand, call)
	default:
		l.submit(&job{Command: l.command(r, r.Body), answer: call.Reply})
	}
}

// command gives a request all that applying it will need.
func (l *Lobby) command(r *wire.Request, body []byte) Command {
	c := Command{Op: r.Op, Game: r.Game, Body: body, At: l.now().UnixMilli(), Seed: engine.RandomSeed()}
	if wire.IsAccountToken(r.Token) {
		c.Session = wire.TokenHash(r.Token)
	}
	return c
}

func (l *Lobby) submit(j *job) {
	select {
	case l.queue <- j:
	default:
		j.answer(busy().Reply())
	}
}

func busy() *wire.Problem {
	return wire.Fail(wire.TooManyRequests, "The lobby is busy. Try again shortly.")
}

// own makes one of the lobby's own commands, whose reply nobody awaits.
func (l *Lobby) own(op wire.Op, game string, body any) *job {
	return &job{Command: l.command(&wire.Request{Op: op, Game: game}, wire.Encode(body)), answer: func(wire.Reply) {}}
}

func (l *Lobby) run() {
	ticker := time.NewTicker(beat)
	defer ticker.Stop()
	for {
		var batch []*job
		select {
		case j := <-l.queue:
			batch = append(batch, j)
		case <-ticker.C:
			batch = l.upkeep()
		case <-l.stop:
			if len(l.queue) == 0 {
				return
			}
		}
		for len(batch) < maxBatch && len(l.queue) > 0 {
			batch = append(batch, <-l.queue)
		}
		l.apply(batch)
	}
}
