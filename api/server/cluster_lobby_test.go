package server_test

import (
	"context"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/api/server"
	"github.com/freedom-galaxy/fitg/cm/cluster"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

const clusterPassword = "correct horse battery"

func askNode[Reply any](s *stack, op wire.Op, as client.Seat, body any) *Reply {
	s.t.Helper()
	reply, err := client.Ask[Reply](s.t.Context(), s.Client, op, as, body)
	must(s.t, err)
	return reply
}

func (s *stack) enrol(name string) client.Seat {
	in, err := s.Register(s.t.Context(), name, clusterPassword)
	must(s.t, err)
	return client.Seat{Token: in.Token}
}

func (s *stack) listenAs(account client.Seat) *client.Socket {
	socket := s.dial()
	_, err := socket.Listen(s.t.Context(), account.Token)
	must(s.t, err)
	return socket
}

// challengeAcross has two accounts meet in the pool, each through its own node, and returns their seats.
func challengeAcross(first, second *stack, ana, ben client.Seat, pace wire.Pace) (rebel, imperial client.Seat) {
	askNode[wire.Pool](first, wire.OpSeek, ana, wire.SeekRequest{Wishes: wire.Wishes{Scenarios: []string{"egrix"}, Side: "rebel", Pace: pace}})
	askNode[wire.Pool](second, wire.OpSeek, ben, wire.SeekRequest{Wishes: wire.Wishes{Scenarios: []string{"egrix"}, Side: "imperial", Pace: pace}})
	challenge := askNode[wire.Pool](first, wire.OpChallenge, ana, wire.NameRequest{Name: "Ben"}).Outgoing.ID
	game := askNode[wire.Pool](second, wire.OpAnswer, ben, wire.AnswerRequest{Challenge: challenge, Accept: true}).Game
	return client.Seat{Game: game, Token: ana.Token}, client.Seat{Game: game, Token: ben.Token}
}

func awaitPush(t *testing.T, socket *client.Socket, op wire.Op) {
	t.Helper()
	waiting, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for {
		if push, err := socket.Next(waiting); push.Op == op {
			return
		} else if err != nil {
			t.Fatalf("waiting for %s: %v", op, err)
		}
	}
}

func TestLobbyWorksAcrossNodesAndOutlivesOne(t *testing.T) {
	site := newSite(t)
	first := site.node()
	ana := first.enrol("Ana")
	second := site.node()
	ben := second.enrol("Ben")
	askNode[wire.Friends](first, wire.OpBefriend, ana, wire.NameRequest{Name: "Ben"})
	askNode[wire.Friends](second, wire.OpBefriend, ben, wire.NameRequest{Name: "Ana"})

	// Ben stays online for as long as he listens on either node.
	leaving, staying := first.listenAs(ben), second.listenAs(ben)
	must(t, leaving.Close())
	askNode[wire.Said](first, wire.OpSay, ana, wire.SayRequest{Channel: "lobby", Text: "Hello"})
	awaitPush(t, staying, wire.OpChat)
	rebel, imperial := challengeAcross(first, second, ana, ben, wire.Pace{})
	second.get(imperial)
	if friends := askNode[wire.Friends](first, wire.OpFriends, ana, nil).Friends; friends[0].Presence != "online" {
		t.Errorf("Ben is %s", friends[0].Presence)
	}

	before := askNode[wire.MyData](first, wire.OpMyData, ana, nil)
	must(t, first.Close())
	if after := askNode[wire.MyData](second, wire.OpMyData, ana, nil); !reflect.DeepEqual(
		[]any{after.Account, after.Matches, after.Challenges, after.Messages}, []any{before.Account, before.Matches, before.Challenges, before.Messages}) {
		t.Errorf("the other node's lobby has %+v, want %+v", after, before)
	}
	_, err := second.Act(t.Context(), rebel, 1, engine.Action{Type: gm.Resign})
	must(t, err)
	waitUntil(t, "the game is rated", func() bool { return askNode[wire.Me](second, wire.OpMe, ben, nil).RatedGames == 1 })
	waitUntil(t, "the outbox is empty", func() bool { return second.count(`SELECT count(*) FROM outbox`) == 0 })

	third := site.node()
	listening := third.listenAs(ana)
	operator, err := server.FindOperator(second.config.Dir)
	must(t, err)
	askNode[wire.Empty](second, wire.OpBan, client.Seat{Token: operator.Token}, wire.Sanction{Name: "Ana", Reason: "Testing"})
	awaitPush(t, listening, wire.OpSignedOut)
	must(t, second.Close())
	if _, err := third.Login(t.Context(), "Ana", clusterPassword); codeOf(err) != wire.Banned {
		t.Errorf("a banned account signs in: %v", err)
	}
	if me := askNode[wire.Me](third, wire.OpMe, ben, nil); me.RatedGames != 1 || me.Rating <= before.Account.Rating {
		t.Errorf("the winner is %+v", me.Player)
	}
}

func TestClusterClocksStopWithItAndRunOutUnasked(t *testing.T) {
	site := newSite(t)
	first := site.node()
	ana, ben := first.enrol("Ana"), first.enrol("Ben")
	rebel, _ := challengeAcross(first, first, ana, ben, wire.Pace{Mode: wire.Live, Seconds: 600})
	timeLeft := func(s *stack) time.Duration {
		clock := s.get(rebel).Clock
		return time.Duration(clock.RebelMS+clock.ImperialMS) * time.Millisecond
	}
	began, before := time.Now(), timeLeft(first)
	challengeAcross(first, first, ana, ben, wire.Pace{Mode: wire.Live, Seconds: 2})
	must(t, first.Close())
	const down = cluster.LeaseTime + time.Second/10
	time.Sleep(down)

	second := site.node()
	if charged, up := before-timeLeft(second), time.Since(began)-down; charged > up+10*time.Millisecond {
		t.Errorf("%s were charged, though a node was up for at most %s", charged, up)
	}
	waitUntil(t, "the short game is lost on time", func() bool { return askNode[wire.Me](second, wire.OpMe, ana, nil).RatedGames == 1 })
}

func TestLobbyMovesIntoAClusterAndBack(t *testing.T) {
	single := start(t)
	ana, ben := single.enrol("Ana"), single.enrol("Ben")
	rebel, _ := challengeAcross(single, single, ana, ben, wire.Pace{Mode: wire.Daily, Days: 1})
	single.get(rebel)
	must(t, single.Close())
	site := newSite(t)
	_, err := site.vault().Import(t.Context(), single.config.Dir)
	must(t, err)

	node := site.node()
	askNode[wire.Said](node, wire.OpSay, ben, wire.SayRequest{Channel: "lobby", Text: "Moved"})
	copied := filepath.Join(t.TempDir(), "copy")
	_, err = site.vault().Backup(t.Context(), copied)
	must(t, err)
	restored := startWith(t, server.Config{Dir: copied, TestMode: true})
	if said := askNode[wire.ChatHistory](restored, wire.OpHistory, ana, wire.HistoryRequest{Channel: "lobby"}).Messages; len(said) != 1 {
		t.Errorf("the backup's chat is %+v", said)
	}
	for _, s := range []*stack{node, restored} {
		clock := s.get(rebel).Clock
		if used := 48*time.Hour - time.Duration(clock.RebelMS+clock.ImperialMS)*time.Millisecond; used < 0 || used > 5*time.Minute {
			t.Errorf("the clock is %+v", clock)
		}
	}
	must(t, node.Close())
	_, err = site.vault().Import(t.Context(), single.config.Dir)
	wantError(t, err, "a lobby of its own")
}
