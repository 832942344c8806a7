package host

import (
	"encoding/json"
	"flag"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"sync"
	"testing"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
	"github.com/freedom-galaxy/fitg/gm"
)

var actions = flag.Int("actions", 600, "how many actions of each scenario TestStoredRowsAreTheGame stores")

var quiet = slog.New(slog.DiscardHandler)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func stockStore(t testing.TB) (*store.Store, *engine.Ruleset) {
	t.Helper()
	rules, err := engine.StockRules(t.Context())
	must(t, err)
	s, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "games.db"))
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	must(t, s.Pin(rules.Hash, rules.Catalog))
	return s, rules
}

// playChanges plays a random game, with some undoing, until it ends or each returns false.
func playChanges(t testing.TB, rules *engine.Ruleset, scenario string, seed uint64, each func(*engine.Game, *store.Change) bool) {
	t.Helper()
	head, _ := newHead(wire.NewGameID(), rules, &wire.CreateRequest{Scenario: scenario, Side: "rebel", Opponent: wire.Human, Seed: &seed})
	game, err := engine.New(rules, engine.Config{Scenario: scenario, Seed: head.Seed})
	must(t, err)
	player, err := bot.New("random", engine.SeedOf(seed+1000))
	must(t, err)
	whim := rand.New(rand.NewPCG(seed, 0))
	c, outcome := head.Next(store.Create, engine.Spectator, 0), game.Opening()
	for describe(head, c, game, outcome, outcome.Encode(head.Seq)); each(game, c) && !game.Over(); describe(head, c, game, outcome, outcome.Encode(head.Seq)) {
		head.Advance(c)
		seat, action := game.WaitingFor(), engine.Action{Type: gm.Undo}
		if outcome.UndoDepth == 0 || whim.IntN(8) > 0 {
			action, err = bot.Move(t.Context(), player, game, seat)
			must(t, err)
		}
		outcome, err = game.Act(seat, action)
		must(t, err)
		c = head.Next(store.Act, seat, 0)
		c.Action = wire.Encode(action)
	}
}

func loadGame(t *testing.T, s *store.Store, rules *engine.Ruleset, id string) (*engine.Game, *store.Head) {
	t.Helper()
	head, err := s.Head(t.Context(), id)
	must(t, err)
	rows, undo, err := s.Position(t.Context(), head)
	must(t, err)
	game, err := engine.Load(rules, head.Scenario, rows, undo)
	must(t, err)
	return game, head
}

func TestStoredRowsAreTheGame(t *testing.T) {
	s, rules := stockStore(t)
	for _, scenario := range rules.Scenarios {
		t.Run(scenario.Key, func(t *testing.T) {
			t.Parallel()
			for seed, left := uint64(1), *actions; left > 0; seed++ {
				// before holds the position at each depth of undo.
				before := map[int]any{}
				playChanges(t, rules, scenario.Key, seed, func(game *engine.Game, c *store.Change) bool {
					// Some go as a cluster replays them, without the hints that spare work.
					sent := c
					if c.Version%3 == 0 {
						sent = new(store.Change)
						must(t, json.Unmarshal(wire.Encode(c), sent))
					}
					if err := s.Commit(sent); err != nil {
						t.Fatalf("seed %d, version %d, %s: %v", seed, c.Version, c.Action, err)
					}
					loaded, head := loadGame(t, s, rules, c.Game)
					if !reflect.DeepEqual(loaded.Rows(), game.Rows()) || head.WaitingFor != game.WaitingFor() {
						t.Fatalf("seed %d, version %d: loaded\n%s\nwant\n%s", seed, c.Version, wire.Encode(loaded.Rows()), wire.Encode(game.Rows()))
					}
					if before[c.UndoDepth] = game.Rows(); c.UndoDepth > 0 {
						_, err := loaded.Act(head.WaitingFor, engine.Action{Type: gm.Undo})
						if err != nil || !reflect.DeepEqual(loaded.Rows(), before[c.UndoDepth-1]) {
							t.Fatalf("seed %d, version %d: undo after loading went wrong: %v", seed, c.Version, err)
						}
					}
					left--
					return left > 0
				})
			}
		})
	}
}

// BenchmarkCommit stores the changes of real games, with synchronous=FULL. Creating them is part of the time.
func BenchmarkCommit(b *testing.B) {
	for _, load := range []struct {
		scenario string
		games    int
	}{{"egrix", 1}, {"egrix", 200}, {"campaign", 200}} {
		games := load.games
		b.Run(fmt.Sprint(load.scenario, "/", games, " games"), func(b *testing.B) {
			s, rules := stockStore(b)
			var recorded [8][]store.Change
			for i := range recorded {
				playChanges(b, rules, load.scenario, uint64(i), func(_ *engine.Game, c *store.Change) bool {
					recorded[i] = append(recorded[i], *c)
					return true
				})
			}
			b.ReportAllocs()
			b.ResetTimer()
			var players sync.WaitGroup
			for i := range games {
				players.Go(func() {
					changes, id := recorded[i%len(recorded)], ""
					for n := range (b.N + i) / games {
						c := changes[n%len(changes)]
						if c.Kind == store.Create {
							id = wire.NewGameID()
						}
						c.Game = id
						if err := s.Commit(&c); err != nil {
							b.Error(err)
							return
						}
					}
				})
			}
			players.Wait()
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "commits/s")
		})
	}
}
