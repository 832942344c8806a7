package lobby

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// mock is the only host that these tests allow. It reports each call as its path and body.
func mock(t *testing.T) (f *fixture, address string, calls chan string) {
	t.Parallel()
	calls = make(chan string, 16)
	failures := make(chan int, 1)
	failures <- http.StatusServiceUnavailable
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		calls <- r.URL.Path + " " + string(body)
		if r.URL.Path == "/moved" {
			http.Redirect(w, r, "/elsewhere", http.StatusTemporaryRedirect)
		} else if r.URL.Path == "/flaky" && len(failures) > 0 {
			w.WriteHeader(<-failures)
		}
	}))
	t.Cleanup(server.Close)
	return start(t, Config{TestMode: true, WebhookHosts: []string{server.Listener.Addr().String()}}), server.URL, calls
}

func expectCall(t *testing.T, calls chan string, prefix string) {
	t.Helper()
	select {
	case got := <-calls:
		if !strings.HasPrefix(got, prefix) {
			t.Errorf("got  %s\nwant %s", got, prefix)
		}
	case <-time.After(40 * time.Second):
		t.Fatal("there was no call " + prefix)
	}
}

func expectSilence(f *fixture, calls chan string) {
	f.Helper()
	if f.settle(); len(calls) > 0 {
		f.Errorf("there was a call %s", <-calls)
	}
}

func TestAlertsAreInEachFormatAndNamesStayText(t *testing.T) {
	f, address, calls := mock(t)
	for format, want := range map[string]string{
		"discord": `{"allowed_mentions":{"parse":[]},"content":"discord\\, it is your turn as the imperial side in egrix against \\\u003c\\!discord\\\u003e\\."}`,
		"slack":   `{"mrkdwn":false,"text":"slack, it is your turn as the imperial side in egrix against \u0026lt;!slack\u0026gt;."}`,
	} {
		u := f.register(format)
		u.do(wire.OpSetWebhook, wire.Webhook{URL: address + "/hook", Format: format})
		// An open tab does not silence it.
		user{fixture: f}.do(wire.OpAttend, wire.Attendance{Here: []int64{ask[wire.Me](u, wire.OpMe, nil).ID}})
		pair(f.register("<!"+format+">"), u)
		expectCall(t, calls, "/hook "+want)
	}
}

func TestAlertsSpareThoseAtTheBoard(t *testing.T) {
	f, address, calls := mock(t)
	ann, bo := pair(f.register("Ann"), f.register("Bo"))
	handOver := func(u user, side string) {
		for ask[wire.Summary](u, wire.OpSummary, nil).WaitingFor == side {
			u.act()
		}
	}
	handOver(bo, imperial)
	bo.do(wire.OpSetWebhook, wire.Webhook{URL: address + "/bo", Format: "slack"})
	handOver(ann, rebel)
	expectSilence(f, calls)
	f.wait(quietSpell)
	expectCall(t, calls, "/bo")

	handOver(bo, imperial)
	handOver(ann, rebel)
	expectSilence(f, calls)
	bo.do(wire.OpOptions, wire.OptionsRequest{})
	f.wait(quietSpell)
	expectSilence(f, calls)
}

func TestWebhooksRetryButFollowNoRedirect(t *testing.T) {
	f, address, calls := mock(t)
	ann, bo := f.register("Ann"), f.register("Bo")
	for path, tries := range map[string]int{"/flaky": 2, "/moved": 1} {
		bo.do(wire.OpSetWebhook, wire.Webhook{URL: address + path, Format: "slack"})
		pair(ann, bo)
		for range tries {
			expectCall(t, calls, path)
		}
		expectSilence(f, calls)
	}
}

// No call is made: the addresses are only text.
func TestWhichWebhooksAreAllowed(t *testing.T) {
	l := &Lobby{}
	allowed := func(address string) bool { return l.checkWebhook(&wire.Webhook{URL: address, Format: "slack"}) == nil }
	if allowed("https://hooks.example/a") {
		t.Error("a host is allowed by default")
	}
	l.WebhookHosts = []string{"hooks.example"}
	for address, want := range map[string]bool{
		"https://hooks.example/a": true, "https://HOOKS.example/a": true,
		"http://hooks.example/a": false, "https://hooks.example:8443/a": false, "https://hooks.example.test/a": false,
		"https://hooks.example@other.example/a": false, "https://sub.hooks.example/a": false, "https://hookſ.example/a": false, "hooks.example/a": false,
	} {
		if allowed(address) != want {
			t.Errorf("%s: allowed is %t", address, !want)
		}
	}
	if CheckWebhookHosts([]string{"https://hooks.example"}) == nil {
		t.Error("a URL passes for a host")
	}
}
