package server_test

import (
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/freedom-galaxy/fitg/api"
	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/api/server"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/schema"
)

func (s *stack) page(url string) (status int, body string) {
	response, err := http.Get(url)
	must(s.t, err)
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	must(s.t, err)
	return response.StatusCode, string(text)
}

func TestMetricsAndProfilesHaveTheirOwnAddress(t *testing.T) {
	if s := start(t); s.MetricsURL != "" {
		t.Errorf("unasked, there are metrics at %s", s.MetricsURL)
	}
	s := startWith(t, server.Config{TestMode: true, MetricsAddr: "127.0.0.1:0"})
	s.get(s.seat("egrix", 1, false)["rebel"])
	_, err := s.dial().Do(t.Context(), wire.Request{Op: "dance"})
	must(t, err)
	_, metrics := s.page(s.MetricsURL + "/metrics")
	for _, want := range []string{
		`fitg_request_seconds_count{op="create",status="201"} 1`, `fitg_request_seconds_count{op="other",status="400"} 1`,
		"fitg_websockets 1", "fitg_games_in_memory 1", "go_goroutines",
	} {
		if !strings.Contains(metrics, "\n"+want) {
			t.Errorf("the metrics lack %s", want)
		}
	}
	if status, _ := s.page(s.MetricsURL + "/debug/pprof/heap"); status != http.StatusOK {
		t.Errorf("the heap profile: %d", status)
	}
	if status, _ := s.page(s.MetricsURL + "/debug/pprof/cmdline"); status != http.StatusNotFound {
		t.Errorf("the command line: %d", status)
	}
	for _, path := range []string{"/metrics", "/debug/pprof/goroutine?debug=1"} {
		if _, body := s.page(s.URL + path); strings.Contains(body, "goroutines") || strings.Contains(body, "goroutine profile") {
			t.Errorf("players can read %s", path)
		}
	}
}

func TestShutdownAnswersTheActionsUnderWay(t *testing.T) {
	s := start(t)
	seat, conn := s.seat("egrix", 1, false)["rebel"], s.rawSocket()
	// The lock holds up the commit. The reply to the second request shows that the first has been taken.
	lock, err := s.open("games.db").BeginTx(t.Context(), nil)
	must(t, err)
	must(t, conn.Write(t.Context(), websocket.MessageText, wire.Encode([]wire.Request{
		{ID: []byte("1"), Op: wire.OpAct, Game: seat.Game, Token: seat.Token, Body: []byte(`{"seq":1,"action":{"type":"resign"}}`)},
		{ID: []byte("2"), Op: wire.OpStatus},
	})))
	must(t, readUntil(conn, `{"id":2,"status":200`))
	closed := make(chan error)
	go func() { closed <- s.Close() }()
	time.Sleep(100 * time.Millisecond)
	must(t, lock.Rollback())

	must(t, readUntil(conn, `{"id":1,"status":200`))
	if _, _, err := conn.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusGoingAway {
		t.Errorf("the connection ended with %v", err)
	}
	must(t, <-closed)
}

func TestFloodingClientIsCutOffAlone(t *testing.T) {
	s := startWith(t, server.Config{TrustProxy: true})
	flooder, _, err := websocket.Dial(t.Context(), s.URL+wire.SocketPath, &websocket.DialOptions{HTTPHeader: http.Header{"X-Forwarded-For": {"192.0.2.1"}}})
	must(t, err)
	defer func() { _ = flooder.CloseNow() }()
	flooder.SetReadLimit(-1)
	// Each of these counts as 25 requests, so no machine is too slow to pass the limit.
	frame := wire.Encode(slices.Repeat([]wire.Request{{Op: wire.OpRuleset, Body: json.RawMessage(`{}`)}}, api.MaxFrameMessages))
	go func() {
		for range 4 * api.MaxRefusals / api.MaxFrameMessages {
			_ = flooder.Write(t.Context(), websocket.MessageText, frame)
		}
	}()
	defer time.AfterFunc(30*time.Second, func() { _ = flooder.CloseNow() }).Stop()
	for err == nil {
		_, _, err = flooder.Read(t.Context())
	}
	if websocket.CloseStatus(err) != websocket.StatusPolicyViolation {
		t.Errorf("the connection ended with %v", err)
	}
	_, err = s.dial().Status(t.Context())
	must(t, err)
}

func TestOneAddressCannotHoldEveryConnection(t *testing.T) {
	s := startWith(t, server.Config{})
	var last net.Conn
	for range api.ConnectionsPerClient + 1 {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(s.URL, "http://"))
		must(t, err)
		defer func() { _ = conn.Close() }()
		last = conn
	}
	must(t, last.SetDeadline(time.Now().Add(10*time.Second)))
	if _, err := last.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("one connection too many was kept open")
	}
}

func TestDatabaseOfANewerReleaseIsRefused(t *testing.T) {
	s := start(t)
	seat := s.seat("egrix", 1, false)["rebel"]
	must(t, s.Close())
	db := s.open("games.db")
	_, err := db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (99999, 1)`)
	must(t, err)
	if _, err := server.Start(t.Context(), s.config); !errors.Is(err, schema.ErrNewer) {
		t.Fatalf("got %v, want %v", err, schema.ErrNewer)
	}
	_, err = db.Exec(`DELETE FROM goose_db_version WHERE version_id = 99999`)
	must(t, err)
	_, err = client.New(startWith(t, s.config).URL).Get(t.Context(), seat)
	must(t, err)
}

func TestOnlyTheOwnerCanReadTheSecrets(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	s := start(t)
	s.seat("egrix", 1, false)
	for _, name := range []string{"games.db", "games.db-wal", "lobby.db", "lobby.db-wal", "operator.json"} {
		if info, err := os.Stat(filepath.Join(s.config.Dir, name)); err != nil || info.Mode().Perm() != 0o600 {
			t.Errorf("%s: %v, %v", name, info.Mode(), err)
		}
	}
}
