package server_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/coder/websocket"

	"github.com/freedom-galaxy/fitg/api"
	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/api/server"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

func (s *stack) logRows() (rows int) {
	must(s.t, s.open("games.db").QueryRowContext(s.t.Context(), `SELECT count(*) FROM actions`).Scan(&rows))
	return rows
}

func TestBadRequestsChangeNothing(t *testing.T) {
	s := start(t)
	seats, elsewhere := s.seat("egrix", 1, true), s.seat("egrix", 2, false)
	mover, before := s.play(seats, randomly(1), after(3))
	waiter := seats["rebel"]
	if waiter == mover {
		waiter = seats["imperial"]
	}
	legal, err := s.Complete(t.Context(), mover, before.Decision.Options, randomly(1))
	must(t, err)
	act := func(seq int, action string) string { return fmt.Sprintf(`{"seq":%d,"action":%s}`, seq, action) }
	good := act(before.Seq, string(wire.Encode(legal)))
	watcher, stranger := client.Seat{Game: mover.Game}, client.Seat{Game: elsewhere["rebel"].Game}
	rows := s.logRows()

	cases := []struct {
		name string
		op   wire.Op
		seat client.Seat
		body string
		code wire.Code
		// says is part of the detail.
		says string
	}{
		{"not JSON", wire.OpAct, mover, `{"seq":`, wire.BadRequest, "JSON cannot be read"},
		{"more after the JSON", wire.OpAct, mover, good + `,"token":"x"`, wire.BadRequest, "JSON cannot be read"},
		{"junk after the JSON", wire.OpAct, mover, good + `]`, wire.BadRequest, "more after its end"},
		{"a word after the JSON", wire.OpAct, mover, good + ` x`, wire.BadRequest, "more after its end"},
		{"blank body", wire.OpAct, mover, " \n", wire.BadRequest, "seq"},
		{"no body", wire.OpAct, mover, ``, wire.BadRequest, "seq"},
		{"not an object", wire.OpAct, mover, `[1]`, wire.BadRequest, "must be an object"},
		{"no action", wire.OpAct, mover, fmt.Sprintf(`{"seq":%d}`, before.Seq), wire.BadRequest, "needs an action"},
		{"unknown field", wire.OpAct, mover, act(before.Seq, `{"type":"end","speed":3}`), wire.BadRequest, `"speed"`},
		{"wrong type", wire.OpAct, mover, act(before.Seq, `{"type":"move","to":"home"}`), wire.BadRequest, "field action.to must be a whole number"},
		{"id out of range", wire.OpAct, mover, act(before.Seq, `{"type":"move","to":70000}`), wire.BadRequest, "in range"},
		{"oversized", wire.OpAct, mover, act(before.Seq, `{"type":"`+strings.Repeat("x", api.MaxBodyBytes)+`"}`), wire.TooLarge, "bytes"},
		{"too deep", wire.OpAct, mover, act(before.Seq, strings.Repeat("[", 50)+strings.Repeat("]", 50)), wire.TooLarge, "nest"},
		{"unknown verb", wire.OpAct, mover, act(before.Seq, `{"type":"mvoe"}`), wire.MalformedAction, "mvoe"},
		{"unknown piece", wire.OpAct, mover, act(before.Seq, `{"type":"lose","units":[1]}`), wire.MalformedAction, "no piece 1"},
		{"illegal", wire.OpAct, mover, act(before.Seq, `{"type":"fire"}`), wire.IllegalAction, "(Case "},
		{"illegal, when checked", wire.OpCheck, mover, `{"action":{"type":"fire"}}`, wire.IllegalAction, "(Case "},
		{"illegal draft", wire.OpOptions, mover, `{"draft":{"type":"fire"}}`, wire.IllegalAction, "(Case "},
		{"out of turn", wire.OpAct, waiter, act(s.get(waiter).Seq, `{"type":"end"}`), wire.NotYourTurn, "not your decision"},
		{"options out of turn", wire.OpOptions, waiter, `{}`, wire.NotYourTurn, "not your decision"},
		{"stale", wire.OpAct, mover, act(before.Seq-1, `{"type":"resign"}`), wire.StaleSeq, "latest"},
		{"from the future", wire.OpAct, mover, act(before.Seq+1, `{"type":"resign"}`), wire.StaleSeq, "latest"},
		{"spectator acts", wire.OpAct, watcher, good, wire.Unauthorized, "spectator"},
		{"spectator asks for options", wire.OpOptions, watcher, `{}`, wire.Unauthorized, "spectator"},
		{"another game's token", wire.OpAct, client.Seat{Game: mover.Game, Token: elsewhere["rebel"].Token}, good, wire.BadToken, "no seat"},
		{"made-up token", wire.OpGet, client.Seat{Game: mover.Game, Token: "guess"}, ``, wire.BadToken, "no seat"},
		{"private view", wire.OpGet, stranger, ``, wire.Unauthorized, "private"},
		{"private summary", wire.OpSummary, stranger, ``, wire.Unauthorized, "private"},
		{"private history", wire.OpUpdates, stranger, ``, wire.Unauthorized, "private"},
		{"private export", wire.OpExport, stranger, ``, wire.Unauthorized, "private"},
		{"export before the end", wire.OpExport, mover, ``, wire.NotFinished, "secrets"},
		{"negative since", wire.OpUpdates, mover, `{"since":-1}`, wire.BadRequest, "since"},
		{"since in words", wire.OpUpdates, mover, `{"since":"then"}`, wire.BadRequest, "since"},
		{"unknown game", wire.OpGet, client.Seat{Game: wire.NewGameID()}, ``, wire.NotFound, "no game"},
		{"wildcard game", wire.OpGet, client.Seat{Game: ">"}, ``, wire.NotFound, "no game"},
		{"unknown ruleset", wire.OpRuleset, client.Seat{}, `{"ruleset":"abc"}`, wire.NotFound, "no ruleset"},
		{"short nonce", wire.OpJoin, watcher, `{"invite":"x","nonce":"1"}`, wire.BadRequest, "nonce"},
		{"empty invite", wire.OpJoin, watcher, `{}`, wire.BadInvite, "invite"},
		{"token as invite", wire.OpJoin, watcher, `{"invite":"` + mover.Token + `"}`, wire.BadInvite, "invite"},
		{"unknown scenario", wire.OpCreate, client.Seat{}, `{"scenario":"x","side":"rebel","opponent":"human"}`, wire.UnknownScenario, "egrix"},
		{"unknown side", wire.OpCreate, client.Seat{}, `{"scenario":"egrix","side":"neutral","opponent":"human"}`, wire.BadRequest, "rebel or imperial"},
		{"unknown bot", wire.OpCreate, client.Seat{}, `{"scenario":"egrix","side":"rebel","opponent":"x"}`, wire.UnknownOpponent, "random"},
	}
	for transport, c := range map[string]client.Client{"HTTP": s.Client, "WebSocket": s.dial().Client} {
		for _, bad := range cases {
			if transport == "WebSocket" && bad.body != "" && !json.Valid([]byte(bad.body)) {
				continue // It would spoil the whole frame: see TestBadFrames.
			}
			reply, err := c.Do(t.Context(), wire.Request{Op: bad.op, Game: bad.seat.Game, Token: bad.seat.Token, Body: []byte(bad.body)})
			must(t, err)
			if err := reply.Into(&wire.Empty{}); codeOf(err) != bad.code || reply.Status != wire.Statuses[bad.code] || !strings.Contains(err.Error(), bad.says) {
				t.Errorf("%s, %s: got %d %s, want %s", transport, bad.name, reply.Status, reply.Body, bad.code)
			}
		}
	}
	must(t, s.Check(t.Context(), mover, wire.CheckRequest{Action: legal}))
	if now := s.get(mover); !reflect.DeepEqual(now, before) || s.logRows() != rows {
		t.Errorf("the log went from %d rows to %d, and the game is %s", rows, s.logRows(), wire.Encode(now))
	}
}

func TestRepeatedRequestsTakeEffectOnce(t *testing.T) {
	s := start(t)
	creator, invite, err := s.Create(t.Context(), wire.CreateRequest{Scenario: "egrix", Side: "rebel", Opponent: wire.Human})
	must(t, err)
	const copies = 8
	joined, replies := make(chan client.Seat, copies), make([]*wire.Update, copies)
	var senders sync.WaitGroup
	for i := range copies {
		senders.Go(func() {
			if seat, err := s.Join(t.Context(), creator.Game, invite); err == nil {
				joined <- seat
			} else if codeOf(err) != wire.BadInvite {
				t.Error(err)
			}
			replies[i], _ = s.Act(t.Context(), creator, 1, engine.Action{Type: gm.Resign})
		})
	}
	senders.Wait()
	// The log holds the creation, one join and one resignation.
	if len(joined) != 1 || s.logRows() != 3 {
		t.Fatalf("%d joined, and the log has %d rows", len(joined), s.logRows())
	}
	for _, reply := range replies {
		if reply == nil || !reflect.DeepEqual(reply, replies[0]) {
			t.Errorf("got %+v, want %+v", reply, replies[0])
		}
	}
	// The same action from the other seat is not a repeat.
	other := <-joined
	if _, err := s.Act(t.Context(), other, 1, engine.Action{Type: gm.Resign}); codeOf(err) != wire.StaleSeq {
		t.Errorf("the other seat on the old seq: %v", err)
	}
	if _, err := s.Act(t.Context(), other, 2, engine.Action{Type: gm.Resign}); codeOf(err) != wire.GameOver {
		t.Errorf("after the end: %v", err)
	}

	must(t, s.Close())
	stored, err := os.ReadFile(filepath.Join(s.config.Dir, "games.db"))
	must(t, err)
	for _, secret := range []string{creator.Token, other.Token, invite} {
		if bytes.Contains(stored, []byte(secret)) {
			t.Error("games.db holds a token or an invite")
		}
	}
}

func TestAJoinWithANonceCanBeSentAgain(t *testing.T) {
	s := start(t)
	creator, invite, err := s.Create(t.Context(), wire.CreateRequest{Scenario: "egrix", Side: "rebel", Opponent: wire.Human})
	must(t, err)
	request := wire.JoinRequest{Invite: invite, Nonce: "0123456789abcdef"}
	first, err := s.JoinWith(t.Context(), creator.Game, request)
	must(t, err)
	s.restart()
	if again, err := s.JoinWith(t.Context(), creator.Game, request); err != nil || again != first || s.get(again).Seat != "imperial" || s.logRows() != 2 {
		t.Errorf("first %v, then %v, %v", first, again, err)
	}
	for _, request.Nonce = range []string{"", "0123456789abcdeg"} {
		if _, err := s.JoinWith(t.Context(), creator.Game, request); codeOf(err) != wire.BadInvite {
			t.Errorf("with the nonce %q: %v", request.Nonce, err)
		}
	}
}

func (s *stack) fetch(method, path string, header ...string) (*http.Response, []byte) {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.URL+path, nil)
	must(s.t, err)
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	must(s.t, err)
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	must(s.t, err)
	return response, body
}

// The names in headers are only text: every request goes to the test's own server.
func TestTheDoor(t *testing.T) {
	s := startWith(t, server.Config{PublicURL: "https://games.test:443/"})
	for _, c := range []struct {
		method, path string
		header       []string
		code         wire.Code
	}{
		{"GET", "/healthz", nil, ""},
		{"GET", "/api/v1/status", []string{"Origin", s.URL}, ""},
		{"GET", "/api/v1/status", []string{"Origin", "https://games.test", "Host", "games.test"}, ""},
		{"GET", "/api/v1/status", []string{"Origin", "http://games.test", "Host", "games.test"}, wire.BadOrigin},
		{"POST", "/api/v1/games", []string{"Origin", "https://other.test"}, wire.BadOrigin},
		{"POST", "/api/v1/games", []string{"Origin", "null"}, wire.BadOrigin},
		{"GET", "/api/v1/ws", []string{"Origin", "https://other.test", "Upgrade", "websocket"}, wire.BadOrigin},
		{"GET", "/api/v1/status", []string{"Origin", "http://other.test", "Host", "other.test"}, wire.BadHost},
		{"GET", "/api/v1/ws", nil, wire.BadRequest},
		{"GET", "/api/v1/status?token=x", nil, wire.BadRequest},
		{"GET", "/api/v1/leaderboard?ofset=50", nil, wire.BadRequest},
		{"GET", "/api/v1/leaderboard?offset=50", nil, ""},
		{"GET", "/api/v1/nothing", nil, wire.NotFound},
		{"DELETE", "/api/v1/games", nil, wire.MethodNotAllowed},
	} {
		response, body := s.fetch(c.method, c.path, c.header...)
		err := wire.Reply{Status: response.StatusCode, Body: body}.Into(&wire.Empty{})
		if codeOf(err) != c.code || (response.Header.Get("Content-Type") == "application/problem+json") != (c.code != "") {
			t.Errorf("%s %s %v: got %s %s, want %q", c.method, c.path, c.header, response.Header.Get("Content-Type"), body, c.code)
		}
	}
	if status, err := s.Status(t.Context()); err != nil || status.Loopback || status.PublicURL != "https://games.test" {
		t.Errorf("behind a proxy: %+v, %v", status, err)
	}
	if status, err := start(t).Status(t.Context()); err != nil || !status.Loopback {
		t.Errorf("on loopback: %+v, %v", status, err)
	}
}

func TestSeedsAndRatesOutsideTestMode(t *testing.T) {
	s := startWith(t, server.Config{})
	request := wire.CreateRequest{Scenario: "egrix", Side: "rebel", Opponent: wire.Human, Seed: new(uint64(0))}
	allowed := 0
	_, _, err := s.Create(t.Context(), request)
	for ; codeOf(err) == wire.TestModeOnly && allowed < 10*api.GameBurst; allowed++ {
		_, _, err = s.Create(t.Context(), request)
	}
	if codeOf(err) != wire.TooManyRequests || allowed < api.GameBurst {
		t.Errorf("after %d requests: %v", allowed, err)
	}
	for range api.SocketsPerClient {
		s.dial()
	}
	if _, err := client.Dial(t.Context(), s.URL); err == nil || !strings.Contains(err.Error(), "429") {
		t.Errorf("one connection too many: %v", err)
	}
}

func TestPagesCountTowardsTheRate(t *testing.T) {
	s := startWith(t, server.Config{})
	for asked := 0; ; asked++ {
		if response, _ := s.fetch("HEAD", "/api/v1/openapi.json"); response.StatusCode == http.StatusTooManyRequests {
			return
		} else if asked > api.RequestBurst {
			t.Fatalf("%d requests for the OpenAPI document, and none refused", asked)
		}
	}
}

func TestRefusedStarts(t *testing.T) {
	running := start(t)
	for says, c := range map[string]server.Config{
		"another fitg server is using it": {Dir: running.config.Dir},
		"only on loopback":                {Dir: t.TempDir(), Addr: ":0", TestMode: true},
		"no public URL":                   {Dir: t.TempDir(), PublicURL: "https://games.test", TestMode: true},
		"public URL must look like":       {Dir: t.TempDir(), PublicURL: "games.test"},
		"address must look like":          {Dir: t.TempDir(), Addr: "8080"},
	} {
		if _, err := server.Start(t.Context(), c); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
	running.seat("egrix", 1, false)
}

func (s *stack) rawSocket() *websocket.Conn {
	conn, _, err := websocket.Dial(s.t.Context(), s.URL+wire.SocketPath, nil)
	must(s.t, err)
	conn.SetReadLimit(-1)
	s.t.Cleanup(func() { _ = conn.CloseNow() })
	return conn
}

func TestBadFrames(t *testing.T) {
	conn := start(t).rawSocket()
	for frame, want := range map[string]string{
		`{"op":"status"}`:              "must be a JSON array",
		`[{"op":`:                      "JSON cannot be read",
		`[{"op":"status","extra":1}]`:  `unknown field \"extra\"`,
		`[{"id":"a","op":"dance"}]`:    `[{"id":"a","status":400,`,
		`[{"id":7,"op":"get"}]`:        "needs a game",
		`[{"id":7,"op":"subscribe"}]`:  "needs a game",
		`[{"id":"<b>","op":"status"}]`: `[{"id":"<b>","status":200,`,
		`[` + strings.Repeat(`{},`, api.MaxFrameMessages) + `{}]`: "too_large",
	} {
		must(t, conn.Write(t.Context(), websocket.MessageText, []byte(frame)))
		if _, got, err := conn.Read(t.Context()); err != nil || !json.Valid(got) || !strings.Contains(string(got), want) {
			t.Errorf("%.40s: got %s, %v, want %s", frame, got, err, want)
		}
	}
	_ = conn.Write(t.Context(), websocket.MessageText, bytes.Repeat([]byte(" "), api.MaxFrameBytes+2))
	if _, _, err := conn.Read(t.Context()); err == nil {
		t.Error("an oversized frame was answered")
	}
}

func TestClientThatStopsReadingIsCutOff(t *testing.T) {
	s := start(t)
	status, err := s.Status(t.Context())
	must(t, err)
	conn := s.rawSocket()
	// Each reply is a whole catalog, so these come to far more than the network buffers.
	const requests = 400
	frame := wire.Encode([]wire.Request{{Op: wire.OpRuleset, Body: wire.Encode(wire.RulesetRequest{Ruleset: status.Ruleset})}})
	for sent := 0; conn.Write(t.Context(), websocket.MessageText, frame) == nil; sent++ {
		if _, err := s.Ruleset(t.Context(), status.Ruleset); err != nil || sent == requests {
			t.Fatalf("after %d requests it is still connected, and another client got %v", sent, err)
		}
	}
}
