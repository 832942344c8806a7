package api

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// connected returns the two ends of a WebSocket to a door with no games behind it.
func connected(t *testing.T) (*websocket.Conn, *socket) {
	door := New(nil, Config{Unlimited: true})
	server := httptest.NewServer(door)
	t.Cleanup(server.Close)
	conn, _, err := new(websocket.Dialer).DialContext(t.Context(), "ws"+strings.TrimPrefix(server.URL, "http")+wire.SocketPath, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	for door.Sockets() == 0 {
		time.Sleep(time.Millisecond)
	}
	door.mu.Lock()
	defer door.mu.Unlock()
	for s := range door.sockets {
		return conn, s
	}
	return nil, nil
}

// exchange sends a bad frame and reads the refusal, and with it all that either end sent before.
func exchange(conn *websocket.Conn) error {
	err := conn.WriteMessage(websocket.TextMessage, []byte("?"))
	if err == nil {
		_, _, err = conn.ReadMessage()
	}
	return err
}

func TestOnlyAClientThatAnswersPingsStays(t *testing.T) {
	for _, answers := range []bool{true, false} {
		conn, s := connected(t)
		if !answers {
			conn.SetPingHandler(func(string) error { return conn.WriteMessage(websocket.PongMessage, []byte("a guess")) })
		}
		s.ping()
		if err := errors.Join(exchange(conn), exchange(conn)); err != nil {
			t.Fatal(err)
		}
		s.ping()
		if err := exchange(conn); (err == nil) != answers {
			t.Errorf("a client that answers (%t) got %v", answers, err)
		}
	}
}

func TestAClientsPingIsAnswered(t *testing.T) {
	conn, _ := connected(t)
	var answer string
	conn.SetPongHandler(func(data string) error { answer = data; return nil })
	if err := errors.Join(conn.WriteMessage(websocket.PingMessage, []byte("hello")), exchange(conn)); err != nil || answer != "hello" {
		t.Errorf("got %q, %v", answer, err)
	}
}

func TestAPingDoesNotCutAGoodbyeShort(t *testing.T) {
	conn, s := connected(t)
	s.sayGoodbye(websocket.CloseGoingAway, "")
	s.ping()
	if err := s.conn.NetConn().SetWriteDeadline(time.Time{}); err != nil {
		t.Errorf("the server hung up: %v", err)
	}
	if _, _, err := conn.ReadMessage(); !websocket.IsCloseError(err, websocket.CloseGoingAway) {
		t.Errorf("the client got %v", err)
	}
}

func TestLittleIsReadAfterAFrameThatIsTooLarge(t *testing.T) {
	conn, _ := connected(t)
	const mostFrames = 256 // Four times lastBytes and all that the system buffers.
	frame := make([]byte, 2*MaxFrameBytes)
	for range mostFrames {
		if conn.WriteMessage(websocket.BinaryMessage, frame) != nil {
			return
		}
	}
	t.Error("the server went on reading")
}

func TestASubprotocolCanBeOnAnyLine(t *testing.T) {
	server := httptest.NewServer(New(nil, Config{Unlimited: true}))
	defer server.Close()
	r, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL+wire.SocketPath, nil)
	r.Header = http.Header{
		"Upgrade": {"websocket"}, "Connection": {"Upgrade"}, "Sec-Websocket-Version": {"13"},
		"Sec-Websocket-Key": {"dGhlIHNhbXBsZSBub25jZQ=="}, "Sec-Websocket-Protocol": {"other", wire.CBOR},
	}
	reply, err := server.Client().Do(r)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	if got := reply.Header.Get("Sec-WebSocket-Protocol"); got != wire.CBOR {
		t.Errorf("the server chose %q", got)
	}
}
