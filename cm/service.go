package cm

import (
	"net/http"
	"slices"
	"sync"

	"github.com/nats-io/nats.go"
	fastjson "github.com/segmentio/encoding/json" // For the envelope alone: wire.Decode reads the body.

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// envelopeBytes is room for what Append adds to a body.
const envelopeBytes = 128

// Service is a host's end of the bus.
type Service struct {
	bus           *Bus
	link          *link
	subject       string
	stop, stopped chan struct{}
	once          sync.Once
}

// Call is a request that awaits its one Reply.
type Call struct {
	wire.Request
	link  *link
	inbox string
}

// Service connects a host, which takes no requests until Serve.
func (b *Bus) Service() (*Service, error) {
	if b.Node != "" {
		return b.service("fitg host", nodePrefix+b.Node)
	}
	return b.service("fitg host", hostSubject)
}

func (b *Bus) service(name, subject string) (*Service, error) {
	link, err := b.link(name, "", func() {}) // Callers time out and ask again.
	if err != nil {
		return nil, err
	}
	return &Service{bus: b, link: link, subject: subject, stop: make(chan struct{})}, nil
}

// Serve passes each request to handle, in order of arrival. handle must not block.
func (s *Service) Serve(handle func(*Call)) error {
	requests := make(chan *nats.Msg, backlog)
	if err := s.link.listen(s.subject, requests); err != nil {
		return err
	}
	s.stopped = make(chan struct{})
	go func() {
		defer close(s.stopped)
		for {
			select {
			case <-s.stop:
				return
			case msg := <-requests:
				for request := range s.link.unpack(msg.Data) {
					if call := (&Call{link: s.link, inbox: msg.Reply}); fastjson.Unmarshal(request, &call.Request) == nil {
						handle(call)
					}
				}
			}
		}
	}()
	return nil
}

// Reply answers the call. A body too big for one message goes in parts.
// A reply that is lost makes the caller time out, which is all that an error could do.
func (c *Call) Reply(r wire.Reply) {
	send := func(r wire.Reply) {
		_ = c.link.post(c.inbox, func(out []byte) []byte { return r.Append(slices.Grow(out, len(r.Body)+envelopeBytes), c.ID) })
	}
	for most := int(c.link.conn.MaxPayload()) - envelopeBytes; len(r.Body) > most; r.Body = r.Body[most:] {
		send(wire.Reply{Status: http.StatusPartialContent, Body: r.Body[:most]})
	}
	send(r)
}

// Push sends an update to all who watch a seat. They fetch any that is lost,
// and an empty one tells them to look for some.
func (s *Service) Push(game, seat, update string) {
	if !s.link.bundled {
		_ = s.link.conn.Publish(string(appendTopic(nil, game, seat)), []byte(update))
		return
	}
	for _, door := range s.bus.openDoors() {
		_ = s.link.post(door, func(out []byte) []byte { return append(append(appendTopic(out, game, seat), ' '), update...) })
	}
}

func appendTopic(out []byte, game, seat string) []byte {
	return append(append(append(append(out, pushPrefix...), game...), '.'), seat...)
}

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
	s.link.close()
}
