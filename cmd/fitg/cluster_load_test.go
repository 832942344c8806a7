//go:build unix

package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
)

// think is how long a client waits between its moves.
const think = 100 * time.Millisecond

var bothSides = [...]engine.Side{engine.Rebel, engine.Imperial}

// balancer is a load balancer, and a client that sends a request again until its outcome is known.
type balancer struct {
	nodes []*part
	// down is the node that fails its health check.
	down atomic.Pointer[part]
}

func (b *balancer) Do(ctx context.Context, r wire.Request) (wire.Reply, error) {
	for ctx.Err() == nil {
		node := b.nodes[rand.N(len(b.nodes))]
		if node == b.down.Load() {
			continue
		}
		// A frozen node would keep the request for ever.
		try, cancel := context.WithCancel(ctx)
		go func() {
			for try.Err() == nil && b.down.Load() != node {
				time.Sleep(100 * time.Millisecond)
			}
			cancel()
		}()
		reply, err := client.HTTP{URL: node.url}.Do(try, r)
		if cancel(); err == nil && reply.Status != http.StatusServiceUnavailable || r.Op == wire.OpSay {
			return reply, err // Saying it again would say it twice.
		}
		time.Sleep(50 * time.Millisecond)
	}
	return wire.Reply{}, ctx.Err()
}

// match is a game in which two clients race each other for both seats, and all that they were told.
type match struct {
	seed  uint64
	seats [3]client.Seat

	mu      sync.Mutex
	history []porcupine.Operation
}

var testStart = time.Now()

func (m *match) record(q asked, do func() (wire.Reply, error)) (wire.Reply, error) {
	call := time.Since(testStart)
	reply, err := do()
	if err == nil && reply.Status != http.StatusServiceUnavailable {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.history = append(m.history, porcupine.Operation{Input: q, Output: reply, Call: int64(call), Return: int64(time.Since(testStart))})
	}
	return reply, err
}

func (m *match) request(q asked) wire.Request {
	r := wire.Request{Op: q.op, Game: m.seats[q.seat].Game, Token: m.seats[q.seat].Token}
	if q.op == wire.OpAct {
		r.Body = wire.Encode(wire.ActRequest{Seq: q.seq, CheckRequest: wire.CheckRequest{Action: q.action}})
	}
	return r
}

func (m *match) ask(ctx context.Context, via client.Transport, q asked) (wire.Reply, error) {
	return m.record(q, func() (wire.Reply, error) { return via.Do(ctx, m.request(q)) })
}

// readPast records the digest of a seat's whole history.
func (m *match) readPast(ctx context.Context, via client.Transport, seat engine.Side) error {
	q := asked{op: wire.OpUpdates, seat: seat}
	_, err := m.record(q, func() (wire.Reply, error) {
		var past [sha256.Size]byte
		for since, more := 0, true; more; {
			r := m.request(q)
			r.Body = wire.Encode(wire.UpdatesRequest{Since: since})
			var page wire.Page[json.RawMessage]
			reply, err := via.Do(ctx, r)
			if err == nil {
				err = reply.Into(&page)
			}
			if err != nil {
				return reply, err
			}
			for _, update := range page.Updates {
				past = digest(past, update)
			}
			since, more = since+len(page.Updates), page.More
		}
		return wire.Reply{Status: http.StatusOK, Body: past[:]}, nil
	})
	return err
}

// load keeps some tables playing, each one match after another.
type load struct {
	t       *testing.T
	via     *balancer
	stop    atomic.Bool
	running sync.WaitGroup

	mu      sync.Mutex
	matches []*match
	playing []*match
	// acknowledged has the times of each table's actions, and last those of the chat.
	acknowledged [][]time.Time
	chat         chat
}

func startLoad(t *testing.T, via *balancer, tables int) *load {
	l := &load{t: t, via: via, playing: make([]*match, tables), acknowledged: make([][]time.Time, tables+1)}
	t.Cleanup(l.finish)
	l.startChat()
	for table := range tables {
		l.running.Go(func() {
			for seed := uint64(table); l.going(); seed += uint64(tables) {
				if m := l.open(table, seed); m != nil {
					var racers sync.WaitGroup
					for racer := range uint64(2) {
						racers.Go(func() { l.race(table, m, rand.New(rand.NewPCG(seed, racer))) })
					}
					racers.Wait()
				}
			}
		})
	}
	return l
}

func (l *load) going() bool { return !l.stop.Load() && l.t.Context().Err() == nil }

func (l *load) finish() {
	l.stop.Store(true)
	l.running.Wait()
}

// open returns nil if the reply to the join was lost, which leaves a used invite.
func (l *load) open(table int, seed uint64) *match {
	ctx, c := l.t.Context(), client.Client{Transport: l.via}
	rebel, invite, err := c.Create(ctx, wire.CreateRequest{Scenario: "egrix", Side: "rebel", Opponent: wire.Human, Seed: &seed})
	m := &match{seed: seed}
	if m.seats[engine.Rebel] = rebel; err == nil {
		m.seats[engine.Imperial], err = c.Join(ctx, rebel.Game, invite)
	}
	if err != nil {
		if problem, _ := err.(*wire.Problem); problem != nil && problem.Code != wire.BadInvite { //nolint:errorlint // The client does not wrap it.
			l.t.Errorf("open a game: %v", err)
		}
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.matches, l.playing[table] = append(l.matches, m), m
	return m
}

func (l *load) race(table int, m *match, dice *rand.Rand) {
	ctx, c := l.t.Context(), client.Client{Transport: l.via}
	for seat := engine.Rebel; l.going(); time.Sleep(think) {
		var game wire.Game
		reply, err := m.ask(ctx, l.via, asked{op: wire.OpGet, seat: seat})
		if err != nil || reply.Into(&game) != nil || game.View.Result != nil {
			return // The check of the history reports a refusal.
		}
		if game.Decision == nil {
			seat = seat.Enemy()
			continue
		}
		action, ok := chooseAction(ctx, c, m.seats[seat], game.Decision.Options, dice)
		if !ok {
			continue
		}
		if reply, _ := m.ask(ctx, l.via, asked{wire.OpAct, seat, game.Seq, action}); reply.Status == http.StatusOK {
			l.acknowledge(table)
		}
	}
}

func (l *load) acknowledge(table int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.acknowledged[table] = append(l.acknowledged[table], time.Now())
}

// chooseAction fails if the other racer moves the game on from under a draft.
func chooseAction(ctx context.Context, c client.Client, seat client.Seat, options []engine.Option, dice *rand.Rand) (engine.Action, bool) {
	for len(options) > 0 {
		chosen := options[dice.IntN(len(options))]
		if chosen.Complete {
			return chosen.Action, true
		}
		options, _ = c.Options(ctx, seat, chosen.Action)
	}
	return engine.Action{}, false
}

// resumed waits until every table has had a few more actions, and returns the longest that any has stalled since a time.
func (l *load) resumed(since time.Time) (stall time.Duration) {
	l.t.Helper()
	const few = 4
	from := time.Now()
	for table := 0; table < len(l.acknowledged); {
		l.mu.Lock()
		times := slices.Clone(l.acknowledged[table])
		l.mu.Unlock()
		if len(times) < few || times[len(times)-few].Before(from) {
			if time.Sleep(20 * time.Millisecond); time.Since(from) > 90*time.Second {
				l.t.Fatalf("table %d has stopped for good", table)
			}
			continue
		}
		last := since
		for _, at := range times {
			if at.After(last) {
				stall, last = max(stall, at.Sub(last)), at
			}
		}
		table++
	}
	return stall
}

// check ends the load, and holds every game's history against the ideal server's.
func (l *load) check() {
	l.finish()
	l.checkChat()
	requests := 0
	for _, m := range l.matches {
		for _, seat := range bothSides {
			if err := m.readPast(l.t.Context(), l.via, seat); err != nil {
				l.t.Error(err)
			}
		}
		if requests += len(m.history); !linearizable(openIdeal(l.t, m.seed), m.history) {
			l.t.Errorf("the history of game %s, with seed %d, is not linearizable", m.seats[engine.Rebel].Game, m.seed)
		}
	}
	l.t.Logf("checked %d requests to %d games", requests, len(l.matches))
}
