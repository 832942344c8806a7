package server_test

import (
	"context"
	"fmt"
	"reflect"
	"testing"
	"time"

	natsserver "github.com/nats-io/nats-server/v2/server"
	"golang.org/x/sync/errgroup"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/api/server"
	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

// checkHistory rebuilds a finished game's view from its updates alone.
func (s *stack) checkHistory(seat client.Seat) {
	s.t.Helper()
	updates, err := s.Updates(s.t.Context(), seat, 0)
	must(s.t, err)
	var view any
	for i, update := range updates {
		if view = mergePatch(view, asJSON(s.t, update.Patch)); update.Seq != i+1 {
			s.t.Fatalf("update %d has seq %d", i+1, update.Seq)
		}
	}
	game := s.get(seat)
	if game.View.Result == nil || game.Seq != len(updates) || !reflect.DeepEqual(view, asJSON(s.t, game.View)) {
		s.t.Errorf("%d updates give\n%s\nbut the game is\n%s", len(updates), wire.Encode(view), wire.Encode(game))
	}
	summary, err := s.Summary(s.t.Context(), seat)
	if must(s.t, err); !reflect.DeepEqual(summary.Result, game.View.Result) || summary.Table != game.Table {
		s.t.Errorf("the summary is %s", wire.Encode(summary))
	}
}

// follow plays a seat, or watches, from pushed updates alone, to the verdict.
func follow(ctx context.Context, socket *client.Socket, seat client.Seat, pick picker) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	if _, err := socket.Subscribe(ctx, seat, 0); err != nil {
		return err
	}
	for seq := 1; ; seq++ {
		push, err := socket.Next(ctx)
		if err != nil {
			return err
		}
		if push.Update.Seq != seq {
			return fmt.Errorf("update %d was pushed in place of %d", push.Update.Seq, seq)
		}
		for _, event := range push.Update.Events {
			if event.Kind == "game_over" {
				return nil
			}
		}
		if decision := push.Update.Decision; decision != nil {
			action, err := socket.Complete(ctx, seat, decision.Options, pick)
			if err == nil {
				_, err = socket.Act(ctx, seat, seq, action)
			}
			if err != nil {
				return err
			}
		}
	}
}

func (s *stack) followAll(seats ...client.Seat) {
	s.t.Helper()
	group, ctx := errgroup.WithContext(s.t.Context())
	for i, seat := range seats {
		socket := s.dial()
		group.Go(func() error { return follow(ctx, socket, seat, randomly(uint64(i))) })
	}
	must(s.t, group.Wait())
	for _, seat := range seats {
		s.checkHistory(seat)
	}
}

func TestPlayToAVerdict(t *testing.T) {
	for _, scenario := range []string{"egrix", "varu"} {
		t.Run(scenario+" over HTTP", func(t *testing.T) {
			s := start(t)
			seats := s.seat(scenario, 1, false)
			s.play(seats, randomly(1), nil)
			s.checkHistory(seats["rebel"])
			s.checkHistory(seats["imperial"])
		})
		t.Run(scenario+" over WebSocket, with a spectator", func(t *testing.T) {
			s := start(t)
			seats := s.seat(scenario, 2, true)
			s.followAll(seats["rebel"], seats["imperial"], client.Seat{Game: seats["rebel"].Game})
		})
		t.Run(scenario+" against the bot", func(t *testing.T) {
			s := start(t)
			for _, side := range []string{"rebel", "imperial"} {
				seat, _, err := s.Create(t.Context(), wire.CreateRequest{Scenario: scenario, Side: side, Opponent: "random", Seed: new(uint64(3))})
				must(t, err)
				if s.followAll(seat); s.get(seat).Opponent != "random" {
					t.Errorf("the opponent is %q", s.get(seat).Opponent)
				}
			}
		})
	}
}

func startNATS(t *testing.T) *natsserver.Server {
	return startNATSWith(t, &natsserver.Options{JetStream: true})
}

func startNATSWith(t *testing.T, o *natsserver.Options) *natsserver.Server {
	o.Host, o.Port, o.NoSigs, o.NoLog, o.StoreDir = "127.0.0.1", natsserver.RANDOM_PORT, true, true, t.TempDir()
	nats, err := natsserver.NewServer(o)
	must(t, err)
	nats.Start()
	t.Cleanup(nats.Shutdown)
	if !nats.ReadyForConnections(30 * time.Second) {
		t.Fatal("NATS did not start")
	}
	return nats
}

func TestPushesLostByNATSAreFetched(t *testing.T) {
	nats := startNATS(t)
	s := startWith(t, server.Config{TestMode: true, NATS: cm.Remote{URLs: nats.ClientURL()}})
	seats := s.seat("egrix", 1, false)
	socket := s.dial()
	_, err := socket.Subscribe(t.Context(), seats["imperial"], 1)
	must(t, err)

	// With games.db locked, the resignation waits until the API has been cut off.
	lock, err := s.open("games.db").BeginTx(t.Context(), nil)
	must(t, err)
	sending, giveUp := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer giveUp()
	if _, err := s.dial().Act(sending, seats["rebel"], 1, engine.Action{Type: gm.Resign}); err == nil {
		t.Fatal("an action was acknowledged while the database was locked")
	}
	connections, err := nats.Connz(nil)
	must(t, err)
	for _, connection := range connections.Conns {
		if connection.Name == "fitg api" {
			must(t, nats.DisconnectClientByID(connection.Cid))
		}
	}
	must(t, lock.Rollback())

	waiting, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if push, err := socket.Next(waiting); err != nil || push.Update.Seq != 2 {
		t.Fatalf("got %+v, %v", push, err)
	}
}

func TestUndoAndRetryAfterRestart(t *testing.T) {
	s := start(t)
	seats, pick := s.seat("egrix", 1, false), randomly(1)
	var past []*wire.Game
	seat, game := s.play(seats, pick, func(game *wire.Game) bool {
		if !game.View.CanUndo {
			past = nil
		}
		past = append(past, game)
		return len(past) == 3
	})
	if len(past) != 3 {
		t.Fatal("the game never had two actions to undo")
	}
	undo := engine.Action{Type: gm.Undo}
	for i := range 2 {
		s.restart()
		first, err := s.Act(t.Context(), seat, game.Seq+i, undo)
		must(t, err)
		s.restart()
		again, err := s.Act(t.Context(), seat, game.Seq+i, undo)
		if must(t, err); !reflect.DeepEqual(again, first) {
			t.Errorf("sent again, the undo got %+v, want %+v", again, first)
		}
		if now, want := s.get(seat), past[1-i]; !reflect.DeepEqual(now.View, want.View) || !reflect.DeepEqual(now.Decision, want.Decision) {
			t.Errorf("undo %d gave\n%s\nwant\n%s", i+1, wire.Encode(now), wire.Encode(want))
		}
	}
	if _, err := s.Act(t.Context(), seat, game.Seq+2, undo); codeOf(err) != wire.IllegalAction {
		t.Errorf("a third undo: %v", err)
	}
}

func TestSubscriptions(t *testing.T) {
	s := start(t)
	seat, invite, err := s.Create(t.Context(), wire.CreateRequest{Scenario: "egrix", Side: "rebel", Opponent: wire.Human})
	must(t, err)
	tab, otherTab := s.dial(), s.dial()
	for _, socket := range []*client.Socket{tab, otherTab} {
		if summary, err := socket.Subscribe(t.Context(), seat, 1); err != nil || summary.Joined {
			t.Fatalf("got %+v, %v", summary, err)
		}
	}
	if _, err := s.dial().Subscribe(t.Context(), client.Seat{Game: seat.Game}, 0); codeOf(err) != wire.Unauthorized {
		t.Errorf("a stranger subscribing to a private game: %v", err)
	}
	// The refusal leaves the tab's subscription as it was.
	if _, err := tab.Subscribe(t.Context(), seat, 2); codeOf(err) != wire.StaleSeq {
		t.Errorf("subscribing from the future: %v", err)
	}
	_, err = s.Join(t.Context(), seat.Game, invite)
	must(t, err)
	for _, socket := range []*client.Socket{tab, otherTab} {
		if push, err := socket.Next(t.Context()); err != nil || push.Op != wire.OpJoined || push.Game != seat.Game || push.Seat != "rebel" {
			t.Errorf("after the join: %+v, %v", push, err)
		}
	}

	must(t, tab.Unsubscribe(t.Context(), seat))
	brief, err := tab.ActWith(t.Context(), seat, wire.ActRequest{Seq: 1, Brief: true, CheckRequest: wire.CheckRequest{Action: engine.Action{Type: gm.Resign}}})
	if must(t, err); brief.Seq != 2 || brief.Patch != nil {
		t.Errorf("the brief reply is %+v", brief)
	}
	if push, err := otherTab.Next(t.Context()); err != nil || push.Update.Seq != 2 {
		t.Errorf("the other tab got %+v, %v", push, err)
	}
	// A push would have come before the reply.
	now, cancel := context.WithCancel(t.Context())
	cancel()
	if push, err := tab.Next(now); err == nil {
		t.Errorf("after unsubscribing: %+v", push)
	}
}
