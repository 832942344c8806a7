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
		switch {
		case r.URL.Path == "/moved":
			http.Redirect(w, r, "/elsewhere", http.StatusTemporaryRedirect)
		case r.URL.Path == "/stuck":
			<-r.Context().Done()
		case r.URL.Path == "/flaky" && len(failures) > 0:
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

func handOver(u user, side string) {
	for ask[wire.Summary](u, wire.OpSummary, nil).WaitingFor == side {
		u.act()
	}
}

func TestAlertsSpareThoseAtTheBoard(t *testing.T) {
	f, address, calls := mock(t)
	ann, bo := pair(f.register("Ann"), f.register("Bo"))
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

func TestAlertsSpareThoseWhoActWithTheSeatsOwnToken(t *testing.T) {
	f, address, calls := mock(t)
	created := ask[wire.Created](user{fixture: f}, wire.OpCreate, wire.CreateRequest{Scenario: "egrix", Side: rebel, Opponent: wire.Human, Seed: new(uint64(1))})
	seat := user{fixture: f, game: created.ID, token: created.Token}
	guest := seat
	guest.token = ask[wire.Joined](seat, wire.OpJoin, wire.JoinRequest{Invite: created.Invite}).Token
	ann := f.register("Ann")
	ann.game = created.ID
	ann.do(wire.OpSetWebhook, wire.Webhook{URL: address + "/ann", Format: "slack"})
	ann.do(wire.OpClaim, wire.ClaimRequest{SeatToken: created.Token})
	f.eventually("the host knew of the claim", func() bool {
		return inside(f.lobby, func(t *turn) bool { return value[bool](t, `SELECT opened FROM matches`) })
	})
	handOver(guest, imperial)
	expectCall(t, calls, "/ann")

	// She has just moved, so the next alert waits. She then takes one action of several.
	for {
		handOver(seat, rebel)
		handOver(guest, imperial)
		f.eventually("the alert knew its update", func() bool {
			seq := ask[wire.Summary](seat, wire.OpSummary, nil).Seq
			return inside(f.lobby, func(*turn) bool {
				a := f.lobby.alerts[created.ID]
				return a != nil && a.seq.Load() == int64(seq)
			})
		})
		expectSilence(f, calls)
		if seat.act(); ask[wire.Summary](seat, wire.OpSummary, nil).WaitingFor == rebel {
			break
		}
	}
	f.wait(quietSpell)
	expectSilence(f, calls)
}

func TestStuckWebhooksHoldOnlySoManyCalls(t *testing.T) {
	f, address, calls := mock(t)
	ann, bo := f.register("Ann"), f.register("Bo")
	ann.do(wire.OpSetWebhook, wire.Webhook{URL: address + "/stuck", Format: "slack"})
	bo.do(wire.OpSetWebhook, wire.Webhook{URL: address + "/bo", Format: "slack"})
	waiting := func() int { return inside(f.lobby, func(*turn) int { return len(f.lobby.alerts) }) }
	pair(bo, ann)
	expectCall(t, calls, "/stuck")
	pair(bo, ann)
	f.eventually("her second alert was due", func() bool { return waiting() == 1 })

	// Other accounts take the rest of the calls.
	others := int64(0)
	for others <= maxCalls && f.lobby.calls.begin(-1-others) {
		others++
	}
	pair(ann, bo)
	f.eventually("his alert was due", func() bool { return waiting() == 2 })
	if f.settle(); others != maxCalls-1 || waiting() != 2 {
		t.Fatalf("%d more calls began, and %d alerts wait", others, waiting())
	}
	f.lobby.calls.end(-1)
	f.eventually("his alert went", func() bool { return len(calls) > 0 && strings.HasPrefix(<-calls, "/bo") })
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
