package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/coder/websocket"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// Socket is a Client on one WebSocket, which can also have updates pushed to it.
// It does not reconnect: dial again, and subscribe from the last seq seen.
type Socket struct {
	Client
	conn *websocket.Conn
	// ctx ends with the connection, and its cause says why.
	ctx     context.Context
	arrived chan struct{}

	mu      sync.Mutex
	lastID  int
	waiting map[string]chan wire.Reply
	pushes  []wire.Message
}

// Push is news of a game that the socket subscribes to, or from the lobby.
type Push struct {
	Game, Seat string
	// Op says what the news is. Body holds it, unless it is an Update.
	Op     wire.Op
	Body   json.RawMessage
	Update *wire.Update
}

// Dial opens a WebSocket to the server at a URL such as http://127.0.0.1:8080.
func Dial(ctx context.Context, serverURL string) (*Socket, error) {
	conn, _, err := websocket.Dial(ctx, strings.TrimSuffix(serverURL, "/")+wire.SocketPath, nil)
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(maxReplyBytes)
	open, end := context.WithCancelCause(context.WithoutCancel(ctx))
	s := &Socket{conn: conn, ctx: open, arrived: make(chan struct{}, 1), waiting: map[string]chan wire.Reply{}}
	s.Client = Client{socketTransport{s}}
	go func() {
		end(fmt.Errorf("the connection has ended: %w", s.read()))
		_ = conn.CloseNow()
	}()
	return s, nil
}

// Close ends the connection.
func (s *Socket) Close() error { return s.conn.Close(websocket.StatusNormalClosure, "") }

func (s *Socket) read() error {
	for {
		_, frame, err := s.conn.Read(context.Background())
		if err != nil {
			return err
		}
		var messages []wire.Message
		if err := json.Unmarshal(frame, &messages); err != nil {
			return err
		}
		for _, m := range messages {
			if m.Op == "" && m.ID == nil { // The server could not read a frame.
				return errors.Join(errors.New("a frame was refused"), wire.Reply{Status: m.Status, Body: m.Body}.Into(&wire.Empty{}))
			}
			s.take(m)
		}
	}
}

func (s *Socket) take(m wire.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if m.Op != "" {
		s.pushes = append(s.pushes, m)
		select {
		case s.arrived <- struct{}{}:
		default:
		}
	} else if replies := s.waiting[string(m.ID)]; replies != nil {
		delete(s.waiting, string(m.ID))
		replies <- wire.Reply{Status: m.Status, Body: m.Body}
	}
}

type socketTransport struct{ *Socket }

func (s socketTransport) Do(ctx context.Context, r wire.Request) (wire.Reply, error) {
	replies := make(chan wire.Reply, 1)
	s.mu.Lock()
	s.lastID++
	id := strconv.Itoa(s.lastID)
	r.ID, s.waiting[id] = json.RawMessage(id), replies
	s.mu.Unlock()
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.waiting, id)
	}()
	frame, err := json.Marshal([]wire.Request{r})
	if err == nil {
		err = s.conn.Write(ctx, websocket.MessageText, frame)
	}
	if err != nil {
		return wire.Reply{}, err
	}
	select {
	case reply := <-replies:
		return reply, nil
	case <-ctx.Done():
		return wire.Reply{}, ctx.Err()
	case <-s.ctx.Done():
		return wire.Reply{}, context.Cause(s.ctx)
	}
}

// Subscribe has the viewer's updates after the one numbered since delivered
// by Next, each once and in order. From 0, the first holds the whole view.
func (s *Socket) Subscribe(ctx context.Context, seat Seat, since int) (*wire.Summary, error) {
	return call[wire.Summary](ctx, s.Client, wire.OpSubscribe, seat, wire.SubscribeRequest{Since: &since})
}

// Unsubscribe ends a subscription.
func (s *Socket) Unsubscribe(ctx context.Context, seat Seat) error {
	_, err := call[wire.Empty](ctx, s.Client, wire.OpUnsubscribe, seat, nil)
	return err
}

// Next waits for a push. They are kept until it is called, by one goroutine at a time.
// A *wire.Problem means that the server has dropped the subscription that Push names, or signed the socket out.
func (s *Socket) Next(ctx context.Context) (Push, error) {
	for {
		ended := context.Cause(s.ctx)
		if m, ok := s.oldestPush(); ok {
			return decodePush(m)
		} else if ended != nil {
			return Push{}, ended
		}
		select {
		case <-s.arrived:
		case <-s.ctx.Done():
		case <-ctx.Done():
			return Push{}, ctx.Err()
		}
	}
}

func (s *Socket) oldestPush() (m wire.Message, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if ok = len(s.pushes) > 0; ok {
		m, s.pushes = s.pushes[0], s.pushes[1:]
	}
	return m, ok
}

func decodePush(m wire.Message) (push Push, err error) {
	push = Push{Game: m.Game, Seat: m.Seat, Op: m.Op}
	switch m.Op {
	case wire.OpUpdate:
		err = json.Unmarshal(m.Body, &push.Update)
	case wire.OpDropped, wire.OpSignedOut:
		problem := &wire.Problem{}
		if err = json.Unmarshal(m.Body, problem); err == nil {
			err = problem
		}
	default:
		push.Body = m.Body
	}
	return push, err
}
