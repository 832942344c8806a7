package api

import (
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
)

// keepAlive pings the client, and answers its pings. Call it before the first read.
func (s *socket) keepAlive() {
	s.conn.SetPongHandler(func(string) error {
		s.pinged.Store(false)
		return nil
	})
	s.conn.SetPingHandler(func(data string) error {
		_ = s.control(websocket.PongMessage, []byte(data)) // The next ping finds any fault.
		return nil
	})
	time.AfterFunc(heartbeat, s.ping)
}

func (s *socket) control(kind int, data []byte) error {
	return s.conn.WriteControl(kind, data, time.Now().Add(heartbeat))
}

func (s *socket) ping() {
	if s.pinged.Swap(true) || s.control(websocket.PingMessage, nil) != nil {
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
func (s *socket) linger(readErr error) {
	_ = s.conn.SetReadDeadline(time.Now().Add(farewell))
	for readErr == nil {
		_, _, readErr = s.conn.NextReader()
	}
	if errors.Is(readErr, websocket.ErrReadLimit) {
		_, _ = io.Copy(io.Discard, s.conn.NetConn())
	}
}
