package api

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/gorilla/websocket"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// The read buffer holds a usual request, and a longer frame is read past it. An idle socket has no write buffer.
var upgrader = websocket.Upgrader{
	ReadBufferSize: 512, WriteBufferPool: new(sync.Pool), Subprotocols: []string{wire.CBOR},
	CheckOrigin: func(*http.Request) bool { return true }, // guard has done that.
}

// socket is one WebSocket. An idle one has a single goroutine, its reader.
type socket struct {
	api    *API
	client *client
	conn   *websocket.Conn
	out    outbox
	// ctx ends once no more requests are taken, and gone is closed with the connection.
	ctx    context.Context
	cancel context.CancelFunc
	gone   chan struct{}
	// pinged holds the data of a ping that has no answer yet.
	pinged   atomic.Pointer[string]
	inFlight chan struct{}
	strikes  strikes
	signedIn signedIn
	// history is held while a page of missed updates is fetched.
	history sync.Mutex
	// settled is closed once the latest subscribe or unsubscribe has taken effect. Only the reader sets it.
	settled chan struct{}

	mu            sync.Mutex
	subscriptions map[subscriptionKey]*subscription
}

func (a *API) upgrade(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Upgrade") == "" {
		refuse(w, wire.Fail(wire.BadRequest, "This path is for WebSocket connections."))
		return
	}
	from := a.clientOf(r)
	if a.Sockets() >= MaxSockets {
		refuse(w, wire.Fail(wire.TooManyRequests, "The server is full. Try again later."))
		return
	}
	if problem := from.connect(); problem != nil {
		refuse(w, problem)
		return
	}
	// The upgrader reads only one line of this header.
	const protocols = "Sec-WebSocket-Protocol"
	r.Header.Set(protocols, strings.Join(r.Header.Values(protocols), ", "))
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		from.disconnect()
		return
	}
	conn.SetReadLimit(MaxFrameBytes)
	s := &socket{api: a, client: from, conn: conn, gone: make(chan struct{}), inFlight: make(chan struct{}, MaxInFlight)}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	s.out.start(conn)
	// Returning lets net/http free the request.
	go s.run()
}

func (s *socket) run() {
	defer s.close()
	s.api.mu.Lock()
	s.api.sockets[s] = struct{}{}
	closed := s.api.closed
	s.api.mu.Unlock()
	if closed {
		return
	}
	s.keepAlive()
	var err error
	for err == nil && s.ctx.Err() == nil {
		err = s.read()
	}
	if err == nil || errors.Is(err, websocket.ErrReadLimit) {
		s.linger()
	}
}

// read takes a frame's requests, which keep no part of it.
func (s *socket) read() error {
	_, frame, err := s.conn.NextReader()
	if err != nil {
		return err
	}
	spare := spareFrames.Get().(*[]byte)
	defer spareFrame(spare)
	buffer := bytes.NewBuffer((*spare)[:0])
	_, err = buffer.ReadFrom(frame)
	if *spare = buffer.Bytes(); err == nil && !s.floods() && s.client.pace(s.ctx, *spare) == nil {
		s.receive(*spare)
	}
	return err
}

func (s *socket) close() {
	s.out.close()
	s.hangUp()
	close(s.gone)
	s.mu.Lock()
	ending := s.subscriptions
	s.subscriptions = nil
	s.mu.Unlock()
	for _, sub := range ending {
		sub.end()
	}
	s.signOut()
	s.client.disconnect()
	s.api.mu.Lock()
	defer s.api.mu.Unlock()
	delete(s.api.sockets, s)
}

// takeSlot waits for room for one more request. Every request is answered, if only by its timeout.
func (s *socket) takeSlot() bool {
	select {
	case s.inFlight <- struct{}{}:
		return true
	default: // Spares most requests the slower choice below.
	}
	select {
	case s.inFlight <- struct{}{}:
		return true
	case <-s.ctx.Done():
		return false
	}
}

func (s *socket) receive(frame []byte) {
	requests, problem := s.readFrame(frame)
	if problem != nil {
		s.reply(nil, cmp.Or(s.client.spend(1), problem).Reply())
		return
	}
	for _, r := range requests {
		if !s.takeSlot() {
			return
		}
		id := r.ID
		answer := func(reply wire.Reply) {
			s.reply(id, reply)
			<-s.inFlight
		}
		switch r.Op {
		case wire.OpSubscribe:
			s.subscribe(r, s.api.observed(r.Op, answer))
		case wire.OpListen:
			s.listen(r, answer)
		case wire.OpUnsubscribe:
			s.unsubscribe(r, answer)
		default:
			s.api.send(s.client, r, answer)
		}
	}
}

func (s *socket) readFrame(frame []byte) (requests []wire.Request, problem *wire.Problem) {
	if s.conn.Subprotocol() == wire.CBOR {
		if frame, problem = fromCBOR(frame); problem != nil {
			return nil, problem
		}
	}
	if !bytes.HasPrefix(bytes.TrimSpace(frame), []byte("[")) {
		return nil, wire.Fail(wire.BadRequest, "A frame must be a JSON array of requests.")
	}
	requests = make([]wire.Request, 0, 1) // The decoder would make room for ten.
	if problem := wire.Decode(frame, &requests); problem != nil {
		return nil, problem
	}
	if len(requests) > MaxFrameMessages {
		return nil, wire.Fail(wire.TooLarge, "A frame may hold %d requests at most.", MaxFrameMessages)
	}
	for _, r := range requests {
		if r.As != "" {
			return nil, wire.Fail(wire.BadRequest, `The JSON cannot be read: unknown field "as".`)
		}
		if len(r.ID) > MaxNameBytes {
			return nil, wire.Fail(wire.TooLarge, "A request's id may be %d bytes at most.", MaxNameBytes)
		}
	}
	return requests, nil
}

func (s *socket) reply(id []byte, reply wire.Reply) {
	s.strikes.note(reply.Status)
	s.out.add(func(frame []byte) []byte { return reply.Append(frame, id) })
}
