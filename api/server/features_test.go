//go:build unix

package server_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
	"github.com/freedom-galaxy/fitg/engine/script"
	"github.com/freedom-galaxy/fitg/gm"
)

// sizes differ tenfold in how long the campaign has run, and in how many other games and accounts are stored.
var sizes = []struct {
	name            string
	actions, stored int
}{{"small", 140, 200}, {"large", 1400, 2000}}

// BenchmarkFeatures times each request over each transport, and the library's work behind the costly
// ones. Only history, export and replay should cost more when large. The client shares the process.
func BenchmarkFeatures(b *testing.B) {
	rules, err := engine.StockRules(b.Context())
	must(b, err)
	for _, size := range sizes {
		b.Run(size.name, func(b *testing.B) {
			s := start(b)
			s.fill(size.stored)
			s.addVeterans(5 * size.stored)
			c := s.campaigns(rules, size.actions)
			for _, transport := range []struct {
				name string
				client.Client
			}{{"http", s.Client}, {"socket", s.dial().Client}} {
				b.Run(transport.name, func(b *testing.B) { c.timeRequests(b, s, transport.Client) })
			}
			exported, err := s.Export(b.Context(), c.ended)
			must(b, err)
			must(b, s.Close())
			b.Run("library", func(b *testing.B) { c.timeLibrary(b, rules, s.config.Dir, exported) })
		})
	}
}

// cpuUsed is the process's CPU time, which a busy machine disturbs less than the clock.
func cpuUsed(b *testing.B) time.Duration {
	var usage syscall.Rusage
	must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func timeCPU(b *testing.B, name string, work func() error) {
	b.Run(name, func(b *testing.B) {
		b.ReportAllocs()
		before := cpuUsed(b)
		for b.Loop() {
			must(b, work())
		}
		b.ReportMetric(float64((cpuUsed(b)-before).Microseconds())/float64(b.N), "cpu-µs/op")
	})
}

func (s *stack) fill(games int) {
	socket := s.dial()
	var creating errgroup.Group
	creating.SetLimit(100)
	for range games {
		creating.Go(func() error {
			_, _, err := socket.Create(s.t.Context(), wire.CreateRequest{Scenario: "egrix", Side: "rebel", Opponent: wire.Human})
			return err
		})
	}
	must(s.t, creating.Wait())
}

func (s *stack) addVeterans(accounts int) {
	inserts, err := os.ReadFile("testdata/veterans.sql")
	must(s.t, err)
	_, err = s.open("lobby.db").ExecContext(s.t.Context(), string(inserts), accounts)
	must(s.t, err)
}

// campaigns is one campaign played three times: live and busy wait for an action that can be undone, and ended
// has been resigned. Only busy takes that action, since a game loads more slowly after thousands of undos in a row.
type campaigns struct {
	live, busy, ended client.Seat
	next              engine.Action
}

func (s *stack) campaigns(rules *engine.Ruleset, actions int) (c campaigns) {
	const seed = 1
	ctx := s.t.Context()
	game, err := engine.New(rules, engine.Config{Scenario: "campaign", Seed: engine.SeedOf(seed)})
	must(s.t, err)
	player, err := bot.New("steady", engine.SeedOf(seed+1))
	must(s.t, err)
	live, busy, ended := s.seat("campaign", seed, false), s.seat("campaign", seed, false), s.seat("campaign", seed, false)
	seq := [3]int{1, 1, 1}
	for taken := 0; ; taken++ {
		side := game.WaitingFor()
		c.live, c.busy, c.ended = live[side.String()], busy[side.String()], ended[side.String()]
		c.next, err = bot.Move(ctx, player, game, side)
		must(s.t, err)
		outcome, err := game.Act(side, c.next)
		must(s.t, err)
		if taken >= actions && outcome.Undo != nil {
			_, err = s.Act(ctx, c.ended, seq[side], engine.Action{Type: gm.Resign})
			must(s.t, err)
			return c
		}
		for _, seat := range []client.Seat{c.live, c.busy, c.ended} {
			_, err = s.Act(ctx, seat, seq[side], c.next)
			must(s.t, err)
		}
		for viewer, update := range outcome.Updates {
			if update != nil {
				seq[viewer]++
			}
		}
	}
}

func (c campaigns) timeRequests(b *testing.B, s *stack, over client.Client) {
	// Replies stay undecoded, so that the cost is the server's.
	send := func(op wire.Op, seat client.Seat, body any) error {
		request := wire.Request{Op: op, Game: seat.Game, Token: seat.Token}
		if body != nil {
			request.Body = wire.Encode(body)
		}
		reply, err := over.Do(b.Context(), request)
		if err == nil && reply.Status >= 400 {
			err = reply.Into(nil)
		}
		return err
	}
	game, none := s.get(c.live), client.Seat{}
	for _, r := range []struct {
		name string
		op   wire.Op
		seat client.Seat
		body any
	}{
		{"status", wire.OpStatus, none, nil},
		{"scenarios", wire.OpScenarios, none, nil},
		{"ruleset", wire.OpRuleset, none, wire.RulesetRequest{Ruleset: game.Ruleset}},
		{"create egrix", wire.OpCreate, none, wire.CreateRequest{Scenario: "egrix", Side: "rebel", Opponent: wire.Human}},
		{"create campaign", wire.OpCreate, none, wire.CreateRequest{Scenario: "campaign", Side: "rebel", Opponent: wire.Human}},
		{"get", wire.OpGet, c.live, nil},
		{"summary", wire.OpSummary, c.live, nil},
		{"options", wire.OpOptions, c.live, wire.OptionsRequest{}},
		{"check", wire.OpCheck, c.live, wire.CheckRequest{Action: c.next}},
		{"first page", wire.OpUpdates, c.ended, wire.UpdatesRequest{}},
		{"last ten updates", wire.OpUpdates, c.ended, wire.UpdatesRequest{Since: s.get(c.ended).Seq - 10}},
		{"export", wire.OpExport, c.ended, nil},
		{"leaderboard", wire.OpLeaderboard, none, wire.LeaderboardRequest{}},
		{"public games", wire.OpMatches, none, wire.MatchFilter{}},
		{"one player's games", wire.OpMatches, none, wire.MatchFilter{Name: "p7"}},
	} {
		timeCPU(b, r.name, func() error { return send(r.op, r.seat, r.body) })
	}
	seq := s.get(c.busy).Seq
	timeCPU(b, "act and undo", func() (err error) {
		for _, action := range []engine.Action{c.next, {Type: gm.Undo}} {
			if err == nil {
				err = send(wire.OpAct, c.busy, wire.ActRequest{Seq: seq, CheckRequest: wire.CheckRequest{Action: action}})
			}
			seq++
		}
		return err
	})
}

func (c campaigns) timeLibrary(b *testing.B, rules *engine.Ruleset, dir string, exported []byte) {
	ctx := b.Context()
	games, err := store.Open(ctx, filepath.Join(dir, "games.db"))
	must(b, err)
	defer func() { must(b, games.Close()) }()
	timeCPU(b, "load", func() error {
		head, err := games.Head(ctx, c.live.Game)
		must(b, err)
		rows, undo, err := games.Position(ctx, head)
		must(b, err)
		_, err = engine.Load(rules, head.Scenario, rows, undo)
		return err
	})
	timeCPU(b, "replay", func() error {
		scripts, err := script.Parse("export.yaml", exported)
		must(b, err)
		return (&script.Runner{}).Run(ctx, scripts[0])
	})
}
