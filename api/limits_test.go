package api

import (
	"net/http"
	"testing"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// No request is sent: the addresses are only text.
func TestWhoCountsAsOneClient(t *testing.T) {
	from := func(peer, forwarded string) *http.Request {
		return &http.Request{RemoteAddr: peer, Header: http.Header{"X-Forwarded-For": {forwarded}}}
	}
	for name, c := range map[string]struct {
		trustProxy bool
		a, b       *http.Request
		same       bool
	}{
		"two ports":                {false, from("192.0.2.1:1", ""), from("192.0.2.1:2", ""), true},
		"two addresses":            {false, from("192.0.2.1:1", ""), from("192.0.2.2:1", ""), false},
		"one IPv6 network":         {false, from("[2001:db8::1]:1", ""), from("[2001:db8::2]:1", ""), true},
		"two IPv6 networks":        {false, from("[2001:db8::1]:1", ""), from("[2001:db8:0:1::1]:1", ""), false},
		"an untrusted header":      {false, from("127.0.0.1:1", "192.0.2.1"), from("127.0.0.1:1", "192.0.2.2"), true},
		"a trusted header":         {true, from("127.0.0.1:1", "192.0.2.1"), from("127.0.0.1:1", "192.0.2.2"), false},
		"the client's own entries": {true, from("127.0.0.1:1", "192.0.2.7, 192.0.2.1"), from("127.0.0.1:1", "192.0.2.8, 192.0.2.1"), true},
	} {
		a := New(nil, Config{TrustProxy: c.trustProxy})
		if same := a.clientOf(c.a) == a.clientOf(c.b); same != c.same {
			t.Errorf("%s: same client %t, want %t", name, same, c.same)
		}
	}
}

func TestFloodIsRefusedAfterTheBurst(t *testing.T) {
	from := New(nil, Config{}).clientOf(&http.Request{})
	admitted := 0
	for admitted < 10*RequestBurst && from.admit(&wire.Request{Op: wire.OpGet}) == nil {
		admitted++
	}
	if admitted < RequestBurst || admitted == 10*RequestBurst {
		t.Errorf("%d requests were admitted, and the burst is %d", admitted, RequestBurst)
	}
}
