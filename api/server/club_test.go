package server_test

import (
	"context"
	"encoding/json"
	"testing"
	"time"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/api/server"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

const password = "correct horse"

// member is someone who makes requests of the lobby.
type member struct {
	s           *stack
	name, token string
	// game is named in each request, for the routes that have one.
	game string
}

func (s *stack) register(name string) member {
	s.t.Helper()
	in, err := s.Register(s.t.Context(), name, password)
	must(s.t, err)
	return member{s: s, name: in.Name, token: in.Token}
}

func (s *stack) operator() member {
	o, err := server.FindOperator(s.config.Dir)
	must(s.t, err)
	return member{s: s, token: o.Token}
}

func (m member) in(game string) member {
	m.game = game
	return m
}

func (m member) seat() client.Seat { return client.Seat{Game: m.game, Token: m.token} }

func (m member) named() wire.NameRequest { return wire.NameRequest{Name: m.name} }

func ask[Reply any](m member, op wire.Op, body any) *Reply {
	m.s.t.Helper()
	reply, err := client.Ask[Reply](m.s.t.Context(), m.s.Client, op, m.seat(), body)
	must(m.s.t, err)
	return reply
}

func (m member) do(op wire.Op, body any) {
	m.s.t.Helper()
	ask[wire.Empty](m, op, body)
}

func (m member) try(op wire.Op, body any) error {
	_, err := client.Ask[wire.Empty](m.s.t.Context(), m.s.Client, op, m.seat(), body)
	return err
}

func (m member) refused(want wire.Code, op wire.Op, body any) {
	m.s.t.Helper()
	if err := m.try(op, body); codeOf(err) != want {
		m.s.t.Errorf("%s %s %+v: got %q (%v), want %s", m.name, op, body, codeOf(err), err, want)
	}
}

func (m member) befriend(other member) {
	m.do(wire.OpBefriend, other.named())
	other.do(wire.OpBefriend, m.named())
}

func (m member) resign() {
	m.s.t.Helper()
	_, err := m.s.Act(m.s.t.Context(), m.seat(), ask[wire.Summary](m, wire.OpSummary, nil).Seq, engine.Action{Type: gm.Resign})
	must(m.s.t, err)
}

func (m member) listen() *client.Socket {
	socket := m.s.dial()
	_, err := socket.Listen(m.s.t.Context(), m.token)
	must(m.s.t, err)
	return socket
}

func seeking(side string, scenarios ...string) wire.SeekRequest {
	return wire.SeekRequest{Wishes: wire.Wishes{Scenarios: scenarios, Side: side}}
}

// meet starts a game in a room, with the host as the Rebel.
func meet(host, guest member, terms wire.HostRequest) (rebel, imperial member) {
	host.s.t.Helper()
	terms.Scenario, terms.Side = "egrix", "rebel"
	room := ask[wire.Room](host, wire.OpHostRoom, terms).ID
	guest.do(wire.OpJoinRoom, wire.RoomRequest{Room: room})
	host.do(wire.OpReady, wire.ReadyRequest{Room: room, Ready: true})
	game := ask[wire.Room](guest, wire.OpReady, wire.ReadyRequest{Room: room, Ready: true}).Game
	return host.in(game), guest.in(game)
}

// patience is far more than anything takes, even on a crowded machine.
const patience = 40 * time.Second

// pushed skips pushes until one of an op is as wanted.
func pushed[Body any](t testing.TB, socket *client.Socket, op wire.Op, wanted func(*Body) bool) *Body {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	for {
		push, err := socket.Next(ctx)
		if err != nil {
			t.Fatalf("waiting for %s: %v", op, err)
		}
		if body := new(Body); push.Op == op {
			if must(t, json.Unmarshal(push.Body, body)); wanted == nil || wanted(body) {
				return body
			}
		}
	}
}

func (m member) ended() *wire.Match {
	m.s.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if match := ask[wire.Match](m, wire.OpMatch, nil); match.EndedAt != 0 {
			return match
		}
	}
	m.s.t.Fatal("the result never reached the lobby")
	return nil
}

func same[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
