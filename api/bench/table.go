package bench

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"github.com/freedom-galaxy/fitg/api"
	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

// seat is one player's WebSocket. It decodes no update: it looks for the bytes that the recording expects.
type seat struct {
	conn *websocket.Conn
	client.Seat
	// envelope is the start of each action's frame.
	envelope []byte
	buffer   bytes.Buffer
}

func (s *seat) dial(ctx context.Context, url string) (err error) {
	if s.conn, _, err = new(websocket.Dialer).DialContext(ctx, "ws"+strings.TrimPrefix(url, "http")+wire.SocketPath, nil); err != nil {
		return err
	}
	s.conn.SetReadLimit(api.MaxUnsentBytes)
	context.AfterFunc(ctx, func() { _ = s.conn.Close() })
	return nil
}

// await reads until a frame holds mark, and leaves that frame in the buffer.
func (s *seat) await(mark []byte) error {
	for {
		_, frame, err := s.conn.NextReader()
		if s.buffer.Reset(); err == nil {
			_, err = s.buffer.ReadFrom(frame)
		}
		switch {
		case err != nil || bytes.Contains(s.buffer.Bytes(), mark):
			return err
		case bytes.Contains(s.buffer.Bytes(), []byte(`"detail":`)):
			return fmt.Errorf("the server refused a request: %s", &s.buffer)
		}
	}
}

// Do makes a seat a client.Transport, for the requests that begin a game.
func (s *seat) Do(_ context.Context, r wire.Request) (wire.Reply, error) {
	r.ID = json.RawMessage(`"call"`)
	err := s.conn.WriteMessage(websocket.TextMessage, wire.Encode([]wire.Request{r}))
	if err == nil {
		err = s.await([]byte(`{"id":"call"`))
	}
	var messages []wire.Message
	if err == nil {
		err = json.Unmarshal(s.buffer.Bytes(), &messages)
	}
	for _, m := range messages {
		if m.ID != nil {
			return wire.Reply{Status: m.Status, Body: m.Body}, nil
		}
	}
	return wire.Reply{}, err
}

// sit leaves the seat's last game, and follows another from its first update.
func (s *seat) sit(ctx context.Context, at client.Seat) error {
	if s.Game != "" {
		if _, err := s.Do(ctx, wire.Request{Op: wire.OpUnsubscribe, Game: s.Game, Token: s.Token}); err != nil {
			return err
		}
	}
	s.Seat, s.envelope = at, fmt.Appendf(nil, `[{"op":"act","game":%q,"token":%q,"body":`, at.Game, at.Token)
	subscribe := wire.Request{Op: wire.OpSubscribe, Game: at.Game, Token: at.Token, Body: []byte(`{"since":0}`)}
	if err := s.conn.WriteMessage(websocket.TextMessage, wire.Encode([]wire.Request{subscribe})); err != nil {
		return err
	}
	return s.await([]byte(`"body":{"seq":1,`))
}

// table is two connections that play one game after another, with one action in flight.
type table struct {
	seats [2]seat
	games *library
	moves []move
	frame []byte

	latencies []time.Duration
	finished  int
}

func (t *table) open(ctx context.Context, url string, games *library, leadIn int) error {
	t.games = games
	err := errors.Join(t.seats[0].dial(ctx, url), t.seats[1].dial(ctx, url))
	if err == nil {
		err = t.begin(ctx)
	}
	for ; err == nil && leadIn > 0; leadIn-- {
		if err = t.act(); err == nil && len(t.moves) == 0 {
			err = t.begin(ctx)
		}
	}
	return err
}

func (t *table) begin(ctx context.Context) error {
	game := t.games.next()
	t.moves = game.moves
	first, invite, err := client.Client{Transport: &t.seats[0]}.Create(ctx, wire.CreateRequest{
		Scenario: t.games.scenario, Side: sides[0].String(), Opponent: wire.Human, Seed: &game.seed,
	})
	if err != nil {
		return err
	}
	second, err := client.Client{Transport: &t.seats[1]}.Join(ctx, first.Game, invite)
	if err != nil {
		return err
	}
	return errors.Join(t.seats[0].sit(ctx, first), t.seats[1].sit(ctx, second))
}

// act returns once every seat that the next action gives an update to has that update.
func (t *table) act() error {
	m := &t.moves[0]
	t.moves = t.moves[1:]
	actor, other := &t.seats[m.actor], &t.seats[1-m.actor]
	t.frame = append(append(append(t.frame[:0], actor.envelope...), m.body...), "}]"...)
	err := actor.conn.WriteMessage(websocket.TextMessage, t.frame)
	if err == nil {
		err = actor.await(m.marks[m.actor])
	}
	if mark := m.marks[1-m.actor]; err == nil && mark != nil {
		err = other.await(mark)
	}
	return err
}

// play acts until a time: at once after each action, or else once each period. A paced
// action's latency runs from when it was due, so that a stall counts against all that it delays.
func (t *table) play(ctx context.Context, due, until time.Time, period time.Duration) error {
	t.latencies, t.finished = t.latencies[:0], 0
	for due.Before(until) {
		if period == 0 {
			due = time.Now()
		} else if err := sleepUntil(ctx, due); err != nil {
			return err
		}
		if err := t.act(); err != nil {
			return err
		}
		t.latencies = append(t.latencies, time.Since(due))
		if len(t.moves) == 0 {
			t.finished++
			if err := t.begin(ctx); err != nil {
				return err
			}
		}
		if due = due.Add(period); period == 0 {
			due = time.Now()
		}
	}
	return nil
}

func sleepUntil(ctx context.Context, when time.Time) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(time.Until(when)):
		return nil
	}
}

// store creates games that nobody plays.
func store(ctx context.Context, url, scenario string, count int) error {
	socket, err := client.Dial(ctx, url)
	if err != nil {
		return err
	}
	defer func() { _ = socket.Close() }()
	return forEach(ctx, count, atOnce, func(int) error {
		_, _, err := socket.Create(ctx, wire.CreateRequest{Scenario: scenario, Side: sides[0].String(), Opponent: wire.Human})
		return err
	})
}
