package api

import (
	"crypto/rand"
	"errors"
	"io"
	"time"

	"github.com/gorilla/websocket"
)

const (
	// heartbeat is how often a client is pinged, and how long it has to answer.
	heartbeat = 30 * time.Second
	// farewell is how long a client has to take its last replies and acknowledge a close.
	farewell = 3 * time.Second
	// lastBytes is how much more of a client's is read meanwhile.
	lastBytes = 16 * MaxFrameBytes
)

// keepAlive pings the client, and answers its pings. Call it before the first read.
func (s *socket) keepAlive() {
	s.conn.SetPongHandler(func(data string) error {
		if asked := s.pinged.Load(); asked != nil && *asked == data {
			s.pinged.Store(nil)
		}
		return nil
	})
	s.conn.SetPingHandler(func(data string) error { return s.control(websocket.PongMessage, data) })
	time.AfterFunc(heartbeat, s.ping)
}

// control sends nothing after the goodbye, which has a time limit of its own.
func (s *socket) control(kind int, data string) error {
	if err := s.conn.WriteControl(kind, []byte(data), time.Now().Add(heartbeat)); !errors.Is(err, websocket.ErrCloseSent) {
		return err
	}
	return nil
}

func (s *socket) ping() {
	data := rand.Text()
	if s.pinged.Swap(&data) != nil || s.control(websocket.PingMessage, data) != nil {
		s.hangUp()
		return
	}
	time.AfterFunc(heartbeat, s.ping)
}

// hangUp ends the reader, and any write that is blocked.
func (s *socket) hangUp() {
	s.cancel()
	_ = s.conn.Close()
}

func (s *socket) goAway() { s.closeGently(websocket.CloseGoingAway, "the server is stopping") }

// closeGently answers the requests under way, takes no more and says goodbye. It does not wait long for a client.
func (s *socket) closeGently(status int, reason string) {
	go func() {
		for range MaxInFlight {
			if !s.takeSlot() {
				return
			}
		}
		s.out.sent()
		s.sayGoodbye(status, reason)
	}()
	select {
	case <-s.gone:
	case <-time.After(farewell):
		s.hangUp()
	}
}

func (s *socket) sayGoodbye(status int, reason string) {
	_ = s.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(status, reason), time.Now().Add(farewell))
	s.cancel()
}

// linger discards what a client sends until it has closed too. Hanging up on unread data could lose it the goodbye.
func (s *socket) linger() {
	conn := s.conn.NetConn()
	if half, ok := conn.(interface{ CloseWrite() error }); ok && half.CloseWrite() == nil {
		_ = conn.SetReadDeadline(time.Now().Add(farewell))
		_, _ = io.CopyN(io.Discard, conn, lastBytes)
	}
}
