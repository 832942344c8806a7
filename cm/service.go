package cm

import (
	"net/http"
	"sync"

	"github.com/nats-io/nats.go"
	fastjson "github.com/segmentio/encoding/json" // For the envelope alone: wire.Decode reads the body.

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// envelopeBytes is room for what Append adds to a body.
const envelopeBytes = 128

// Service is a host's end of the bus.
type Service struct {
	conn          *nats.Conn
	subjects      []string
	stop, stopped chan struct{}
	once          sync.Once
}

// Call is a request that awaits its one Reply.
type Call struct {
	wire.Request
	conn  *nats.Conn
	inbox string
}

// Service connects a host, which takes no requests until Serve.
func (b *Bus) Service() (*Service, error) {
	conn, err := b.connect("fitg host", func() {}) // Callers time out and ask again.
	if err != nil {
		return nil, err
	}
	subjects := []string{hallSubject, gamePrefix + "*"}
	if b.Node != "" {
		subjects = []string{nodePrefix + b.Node}
	}
	return &Service{conn: conn, subjects: subjects, stop: make(chan struct{})}, nil
}

// Serve passes each request to handle, in order of arrival. handle must not block.
func (s *Service) Serve(handle func(*Call)) error {
	requests := make(chan *nats.Msg, backlog)
	for _, subject := range s.subjects {
		if _, err := s.conn.ChanSubscribe(subject, requests); err != nil {
			return err
		}
	}
	s.stopped = make(chan struct{})
	go func() {
		defer close(s.stopped)
		for {
			select {
			case <-s.stop:
				return
			case msg := <-requests:
				if call := (&Call{conn: s.conn, inbox: msg.Reply}); fastjson.Unmarshal(msg.Data, &call.Request) == nil {
					handle(call)
				}
			}
		}
	}()
	return s.conn.Flush()
}

// Reply answers the call. A body too big for one message goes in parts.
// A reply that is lost makes the caller time out, which is all that an error could do.
func (c *Call) Reply(r wire.Reply) {
	send := func(r wire.Reply) {
		_ = c.conn.Publish(c.inbox, r.Append(make([]byte, 0, len(r.Body)+envelopeBytes), c.ID))
	}
	for most := int(c.conn.MaxPayload()) - envelopeBytes; len(r.Body) > most; r.Body = r.Body[most:] {
		send(wire.Reply{Status: http.StatusPartialContent, Body: r.Body[:most]})
	}
	send(r)
}

// Push sends an update to all who watch a seat. They fetch any that is lost,
// and nil tells them to look for some.
func (s *Service) Push(game, seat string, update []byte) {
	_ = s.conn.Publish(pushSubject(game, seat), update)
}

func pushSubject(game, seat string) string { return pushPrefix + game + "." + seat }

// Stop ends the taking of requests. Those already taken can still be answered.
func (s *Service) Stop() {
	s.once.Do(func() { close(s.stop) })
	if s.stopped != nil {
		<-s.stopped
	}
}

// Close sends what is buffered and disconnects.
func (s *Service) Close() {
	s.Stop()
	s.conn.Close()
}
