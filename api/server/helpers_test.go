package server_test

import (
	"database/sql"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/api/server"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/schema"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// stack is a real server, and an HTTP client of it.
type stack struct {
	*server.Server
	client.Client
	t      testing.TB
	config server.Config
}

func startWith(t testing.TB, c server.Config) *stack {
	t.Helper()
	if c.Dir == "" {
		c.Dir = t.TempDir()
	}
	s, err := server.Start(t.Context(), c)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return &stack{s, client.New(s.URL), t, c}
}

func start(t testing.TB) *stack { return startWith(t, server.Config{TestMode: true}) }

func (s *stack) restart() {
	must(s.t, s.Close())
	*s = *startWith(s.t, s.config)
}

func (s *stack) dial() *client.Socket {
	socket, err := client.Dial(s.t.Context(), s.URL)
	must(s.t, err)
	s.t.Cleanup(func() { _ = socket.Close() })
	return socket
}

// open opens one of the server's databases as another program would.
func (s *stack) open(name string) *sql.DB {
	db, err := schema.Open(s.t.Context(), filepath.Join(s.config.Dir, name), schema.Options{WAL: name != "rules.db"})
	must(s.t, err)
	s.t.Cleanup(func() { _ = db.Close() })
	return db
}

// table is a game between two people, by side.
type table map[string]client.Seat

func (s *stack) seat(scenario string, seed uint64, public bool) table {
	s.t.Helper()
	rebel, invite, err := s.Create(s.t.Context(), wire.CreateRequest{Scenario: scenario, Side: "rebel", Opponent: wire.Human, Seed: &seed, Public: public})
	must(s.t, err)
	imperial, err := s.Join(s.t.Context(), rebel.Game, invite)
	must(s.t, err)
	return table{"rebel": rebel, "imperial": imperial}
}

func (s *stack) get(seat client.Seat) *wire.Game {
	s.t.Helper()
	game, err := s.Get(s.t.Context(), seat)
	must(s.t, err)
	return game
}

// deciding returns the seat that must act and what it sees, which has no decision once the game is over.
func (s *stack) deciding(seats table) (client.Seat, *wire.Game) {
	if game := s.get(seats["rebel"]); game.View.WaitingFor != "imperial" {
		return seats["rebel"], game
	}
	return seats["imperial"], s.get(seats["imperial"])
}

// play takes random actions until enough says so or the game ends, and returns the last thing seen.
func (s *stack) play(seats table, pick picker, enough func(*wire.Game) bool) (client.Seat, *wire.Game) {
	s.t.Helper()
	for {
		seat, game := s.deciding(seats)
		if game.Decision == nil || enough != nil && enough(game) {
			return seat, game
		}
		action, err := s.Complete(s.t.Context(), seat, game.Decision.Options, pick)
		must(s.t, err)
		_, err = s.Act(s.t.Context(), seat, game.Seq, action)
		must(s.t, err)
	}
}

type picker = func([]engine.Option) int

func randomly(seed uint64) picker {
	dice := rand.New(rand.NewPCG(seed, 0))
	return func(options []engine.Option) int { return dice.IntN(len(options)) }
}

func after(actions int) func(*wire.Game) bool {
	return func(*wire.Game) bool {
		actions--
		return actions < 0
	}
}

func codeOf(err error) wire.Code {
	if problem, ok := errors.AsType[*wire.Problem](err); ok {
		return problem.Code
	}
	return ""
}

func asJSON(t testing.TB, value any) (plain any) {
	must(t, json.Unmarshal(wire.Encode(value), &plain))
	return plain
}

// mergePatch is the algorithm of RFC 7386, section 2.
func mergePatch(target, patch any) any {
	members, isObject := patch.(map[string]any)
	if !isObject {
		return patch
	}
	merged, isObject := target.(map[string]any)
	if !isObject {
		merged = map[string]any{}
	}
	for name, value := range members {
		if value == nil {
			delete(merged, name)
		} else {
			merged[name] = mergePatch(merged[name], value)
		}
	}
	return merged
}
