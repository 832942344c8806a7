package server_test

import (
	"context"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/api/server"
	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/cluster"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

// site is a cluster with one NATS server. The tests that kill processes are in cmd/fitg.
type site struct {
	t      *testing.T
	remote cm.Remote
}

func newSite(t *testing.T) site { return site{t, cm.Remote{URLs: startNATS(t).ClientURL()}} }

func (s site) node() *stack { return startWith(s.t, server.Config{TestMode: true, NATS: s.remote}) }

func (s site) vault() *cluster.Vault {
	log := slog.New(slog.DiscardHandler)
	bus, err := cm.Dial(s.remote, log)
	must(s.t, err)
	vault, err := cluster.OpenVault(s.t.Context(), bus, log)
	must(s.t, err)
	s.t.Cleanup(vault.Close)
	return vault
}

// kept counts the messages that JetStream has on a game's subject.
func (s site) kept(game string) uint64 {
	conn, err := nats.Connect(s.remote.URLs)
	must(s.t, err)
	defer conn.Close()
	js, err := jetstream.New(conn)
	must(s.t, err)
	stream, err := js.Stream(s.t.Context(), cluster.StreamName)
	must(s.t, err)
	subject := "fitg.kept.game." + game[:1] + "." + game
	info, err := stream.Info(s.t.Context(), jetstream.WithSubjectFilter(subject))
	must(s.t, err)
	return info.State.Subjects[subject]
}

func waitUntil(t *testing.T, what string, done func() bool) {
	t.Helper()
	for began := time.Now(); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func (s *stack) count(query string, args ...any) (n int) {
	db := s.open("games.db")
	must(s.t, db.QueryRowContext(s.t.Context(), query, args...).Scan(&n))
	must(s.t, db.Close())
	return n
}

// everything is all that a seat can read of a game.
func (s *stack) everything(seat client.Seat) []any {
	updates, err := s.Updates(s.t.Context(), seat, 0)
	must(s.t, err)
	return []any{asJSON(s.t, s.get(seat)), asJSON(s.t, updates)}
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("it is slow, and the other tests of the cluster start the same goroutines")
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want an error about %q", err, words)
	}
}

func TestClusterSpreadsGamesAndHandsThemOver(t *testing.T) {
	site := newSite(t)
	first, second, vault := site.node(), site.node(), site.vault()
	waitUntil(t, "each node has half", func() bool {
		table, err := vault.Table(t.Context())
		must(t, err)
		for name := range table.Nodes {
			if len(table.Held(name)) < cluster.Shards/2 || len(table.Held("")) > 0 {
				return false
			}
		}
		return true
	})
	var games []table
	socket := second.dial()
	for len(games) < 4 || first.count(`SELECT count(*) FROM games`) == 0 || second.count(`SELECT count(*) FROM games`) == 0 {
		if len(games) == 50 {
			t.Fatal("one node has all the games")
		}
		seats := first.seat("egrix", 1, false)
		second.play(seats, randomly(1), after(3))
		_, err := socket.Subscribe(t.Context(), seats["imperial"], first.get(seats["imperial"]).Seq)
		must(t, err)
		games = append(games, seats)
	}
	must(t, first.Close())
	if table, err := vault.Table(t.Context()); err != nil || len(table.Nodes) != 1 {
		t.Errorf("the node that stopped still has its leases: %+v, %v", table, err)
	}
	waiting, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for _, seats := range games {
		_, err := second.Act(waiting, seats["rebel"], second.get(seats["rebel"]).Seq, engine.Action{Type: gm.Resign})
		must(t, err)
		if push, err := socket.Next(waiting); err != nil || push.Game != seats["rebel"].Game || !strings.Contains(string(push.Update.Patch), "winner") {
			t.Fatalf("got %+v, %v", push, err)
		}
	}
}

func TestClusterTrimsItsStreamAndKeepsTheHistory(t *testing.T) {
	skipIfShort(t)
	site := newSite(t)
	first := site.node()
	seats := first.seat("campaign", 1, false)
	actions := 0
	seat, game := first.play(seats, randomly(1), func(game *wire.Game) bool {
		actions++
		return actions > 140 && game.View.CanUndo
	})
	if kept := site.kept(seat.Game); kept == 0 || kept > 65 {
		t.Errorf("the stream has %d messages after %d actions", kept, actions)
	}
	before := first.everything(seat)
	must(t, first.Close())

	second := site.node()
	if !reflect.DeepEqual(second.everything(seat), before) {
		t.Error("the game is not the same on a node with an empty disk")
	}
	_, err := second.Act(t.Context(), seat, game.Seq, engine.Action{Type: gm.Undo})
	must(t, err)
	second.play(seats, randomly(2), after(70))
	before = second.everything(seat)
	must(t, second.Close())

	// The first node's rows are now behind a snapshot.
	if first.restart(); !reflect.DeepEqual(first.everything(seat), before) {
		t.Error("the game is not the same on its old node")
	}
}

func TestClusterPassesOverAChangeThatTheDatabaseRefused(t *testing.T) {
	site := newSite(t)
	first := site.node()
	seats := first.seat("egrix", 1, false)
	const refuse = `CREATE TRIGGER no_resigning BEFORE INSERT ON actions WHEN NEW.action LIKE '%resign%' BEGIN SELECT RAISE(ABORT, 'no'); END`
	_, err := first.open("games.db").ExecContext(t.Context(), refuse)
	must(t, err)
	if _, err := first.Act(t.Context(), seats["rebel"], 1, engine.Action{Type: gm.Resign}); codeOf(err) != wire.Internal {
		t.Fatalf("got %v", err)
	}
	seat, _ := first.play(seats, randomly(1), after(3))
	before := first.everything(seat)
	must(t, first.Close())
	if !reflect.DeepEqual(site.node().everything(seat), before) {
		t.Error("another node has a different game")
	}
}

func TestClusterAgreesOnTheRuleset(t *testing.T) {
	skipIfShort(t)
	site := newSite(t)
	first := site.node()
	old := first.seat("egrix", 1, false)
	stock := first.get(old["rebel"]).Ruleset
	_, err := first.open("rules.db").ExecContext(t.Context(), `UPDATE character_cards SET combat = combat + 1 WHERE id = 1`)
	must(t, err)
	if status, err := first.Status(t.Context()); err != nil || status.Ruleset != stock || !strings.Contains(status.RulesError, "fitg cluster rules") {
		t.Errorf("after an edit on one node: %+v, %v", status, err)
	}
	edited, err := site.vault().SetRules(t.Context(), filepath.Join(first.config.Dir, "rules.db"))
	must(t, err)
	must(t, first.Close())

	// Its own rules.db is the stock one.
	second := site.node()
	if got := second.get(second.seat("egrix", 1, false)["rebel"]).Ruleset; got != edited || got == stock {
		t.Errorf("a new game has ruleset %s, want %s", got, edited)
	}
	if got := second.get(old["rebel"]).Ruleset; got != stock {
		t.Errorf("the old game has ruleset %s, want %s", got, stock)
	}
	for _, hash := range []string{"*", strings.Repeat("0", 64)} {
		if _, err := second.Ruleset(t.Context(), hash); codeOf(err) != wire.NotFound {
			t.Errorf("ruleset %s: %v", hash, err)
		}
	}
}

func TestClusterNodeWithoutJetStreamFailsItsHealthCheck(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	nats := startNATS(t)
	node := site{t, cm.Remote{URLs: nats.ClientURL()}}.node()
	health := func() int {
		response, err := http.Get(node.URL + "/healthz")
		must(t, err)
		must(t, response.Body.Close())
		return response.StatusCode
	}
	same(t, "health at first", health(), http.StatusOK)
	must(t, nats.ShutdownJetStream())
	same(t, "health while an election might be under way", health(), http.StatusOK)
	waitUntil(t, "it is unhealthy", func() bool { return health() == http.StatusServiceUnavailable })
}

func TestDataMovesIntoAClusterAndBack(t *testing.T) {
	skipIfShort(t)
	single := start(t)
	seats := single.seat("varu", 1, false)
	seat, _ := single.play(seats, randomly(1), after(70))
	before := single.everything(seat)
	site := newSite(t)
	vault := site.vault()
	_, err := vault.Import(t.Context(), single.config.Dir)
	wantError(t, err, "another fitg server is using it")

	// A game is left waiting for a bot.
	waiting := single.seat("egrix", 1, false)
	bots, _ := single.deciding(waiting)
	must(t, single.Close())
	_, err = single.open("games.db").ExecContext(t.Context(), `UPDATE games SET bot_turn = 1 WHERE id = ?1;
		UPDATE seats SET bot = 'random', token_hash = NULL WHERE game_id = ?1 AND side = (SELECT waiting_for FROM games WHERE id = ?1)`, bots.Game)
	must(t, err)

	_, err = server.Start(t.Context(), server.Config{Dir: single.config.Dir, NATS: site.remote})
	wantError(t, err, "fitg cluster import")
	for range 2 {
		if games, err := vault.Import(t.Context(), single.config.Dir); games != 2 || err != nil {
			t.Fatalf("moved %d games: %v", games, err)
		}
	}
	node := site.node()
	waitUntil(t, "the bot moves unasked", func() bool { return site.kept(bots.Game) > 1 })
	if !reflect.DeepEqual(node.everything(seat), before) {
		t.Error("the game is not the same in the cluster")
	}
	_, err = vault.Import(t.Context(), single.config.Dir)
	wantError(t, err, "stop the cluster's nodes")

	node.play(seats, randomly(2), after(5))
	before = node.everything(seat)
	copied := filepath.Join(t.TempDir(), "copy")
	if games, err := site.vault().Backup(t.Context(), copied); games != 2 || err != nil {
		t.Fatalf("copied %d games: %v", games, err)
	}
	_, err = vault.Backup(t.Context(), copied)
	wantError(t, err, "exists already")
	_, err = os.Stat(filepath.Join(copied, "rules.db"))
	must(t, err)
	restored := startWith(t, server.Config{Dir: copied, TestMode: true})
	if !reflect.DeepEqual(restored.everything(seat), before) {
		t.Error("the game is not the same in the backup")
	}
	restored.play(seats, randomly(3), after(5))

	must(t, node.Close())
	_, err = server.Start(t.Context(), server.Config{Dir: node.config.Dir})
	wantError(t, err, "belongs to a node")
	_, err = server.Start(t.Context(), server.Config{Dir: node.config.Dir, NATS: newSite(t).remote})
	wantError(t, err, "another cluster")
}
