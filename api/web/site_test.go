package web_test

import (
	"errors"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/api/server"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
	"github.com/freedom-galaxy/fitg/schema"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// site is a real server, and a client that sets up games on it and checks what browsers did.
type site struct {
	*server.Server
	client.Client
	t      testing.TB
	config server.Config
}

func newSite(t testing.TB, webhookHosts ...string) *site {
	s := &site{t: t, config: server.Config{Dir: t.TempDir(), TestMode: true, WebhookHosts: webhookHosts}}
	s.start()
	return s
}

// start starts the server, at its old address if it has run before.
func (s *site) start() {
	running, err := server.Start(s.t.Context(), s.config)
	must(s.t, err)
	s.t.Cleanup(func() { must(s.t, running.Close()) })
	s.Server, s.Client = running, client.New(running.URL)
	s.config.Addr = strings.TrimPrefix(running.URL, "http://")
}

// edit changes a database under the running server.
func (s *site) edit(file, statement string, args ...any) {
	s.t.Helper()
	db, err := schema.Open(s.t.Context(), filepath.Join(s.config.Dir, file), schema.Options{WAL: file != "rules.db"})
	must(s.t, err)
	_, err = db.ExecContext(s.t.Context(), statement, args...)
	must(s.t, errors.Join(err, db.Close()))
}

func (s *site) page(seat client.Seat) string { return s.URL + "/games/" + seat.Game }

// link is the address that carries a seat to a browser.
func (s *site) link(seat client.Seat) string { return s.page(seat) + "#seat=" + seat.Token }

func (s *site) now(seat client.Seat) *wire.Game {
	s.t.Helper()
	game, err := s.Get(s.t.Context(), seat)
	must(s.t, err)
	return game
}

// match is a public game between two people, which the test can play for them.
type match struct {
	*site
	seats  map[string]client.Seat
	random *rand.Rand
}

func (s *site) newMatch(scenario string, seed uint64) *match {
	request := wire.CreateRequest{Scenario: scenario, Side: "rebel", Opponent: wire.Human, Public: true, Seed: &seed}
	rebel, invite, err := s.Create(s.t.Context(), request)
	must(s.t, err)
	imperial, err := s.Join(s.t.Context(), rebel.Game, invite)
	must(s.t, err)
	return &match{s, map[string]client.Seat{"rebel": rebel, "imperial": imperial}, rand.New(rand.NewPCG(seed, 0))}
}

// deciding returns the seat that must act, with its view and decision.
func (m *match) deciding() (client.Seat, *wire.Game) {
	m.t.Helper()
	summary, err := m.Summary(m.t.Context(), m.seats["rebel"])
	if must(m.t, err); summary.Result != nil {
		m.t.Fatal("the game ended before it reached the position that the test needs")
	}
	seat := m.seats[summary.WaitingFor]
	return seat, m.now(seat)
}

// play takes an action at random, leaning to those that keep a game short and eventful.
func (m *match) play(seat client.Seat, game *wire.Game) {
	m.t.Helper()
	action, err := m.Complete(m.t.Context(), seat, game.Decision.Options, func(options []engine.Option) int {
		eager := slices.IndexFunc(options, func(o engine.Option) bool {
			return slices.Contains([]gm.Verb{gm.Accept, gm.Draw, gm.Search}, o.Action.Type)
		})
		if eager >= 0 {
			return eager
		}
		return m.random.IntN(len(options))
	})
	must(m.t, err)
	_, err = m.Act(m.t.Context(), seat, game.Seq, action)
	must(m.t, err)
}

// playUntil plays for both sides until the deciding seat's game is as wanted.
func (m *match) playUntil(wanted func(*wire.Game) bool) (client.Seat, *wire.Game) {
	m.t.Helper()
	for {
		seat, game := m.deciding()
		if wanted(game) {
			return seat, game
		}
		m.play(seat, game)
	}
}

func asked(side, kind string) func(*wire.Game) bool {
	return func(g *wire.Game) bool { return g.Seat == side && g.Decision.Kind == kind }
}
