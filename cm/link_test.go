package cm

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// The messages fill many bundles, and one is too large for any.
func TestPushesAndRepliesKeepTheirOrder(t *testing.T) {
	const game, count = "aaaaaaaaaaaaaaaa", 500
	bus, service := openService(t)
	must(t, service.Serve(func(c *Call) {
		service.Push(game, "imperial", "not watched")
		if service.Push(game, "rebel", "push "+string(c.Body)); len(c.Body) == count/2 {
			service.Push(game, "rebel", strings.Repeat("x", 2<<20))
		}
		c.Reply(wire.Reply{Status: http.StatusOK, Body: c.Body})
	}))
	heard, overheard := make(chan string, 3*count), make(chan string, 2*count)
	var caller *Caller
	var err error
	for _, pushes := range []chan string{overheard, heard} {
		caller, err = bus.Caller()
		must(t, err)
		t.Cleanup(caller.Close)
		_, err = caller.Watch(game, "rebel", func(message []byte) { pushes <- string(message) })
		must(t, err)
	}
	body := func(i int) string { return strconv.Quote(strings.Repeat(" ", i)) }
	for i := range count {
		caller.Send(wire.Request{Op: wire.OpGet, Game: game, Body: []byte(body(i))}, func(r wire.Reply) { heard <- string(r.Body) })
	}
	for i := range count {
		if push, reply, other := <-heard, <-heard, <-overheard; push != "push "+body(i) || reply != body(i) || other != push {
			t.Fatalf("request %d: got %d bytes, then %d, and %d for the other caller", i, len(push), len(reply), len(other))
		}
	}
}

// The caller has sent nothing, so nothing but its opening can have told NATS of its inbox.
func TestANewCallerMissesNoPush(t *testing.T) {
	const game = "aaaaaaaaaaaaaaaa"
	bus, service := openService(t)
	for range 100 {
		caller, err := bus.Caller()
		must(t, err)
		known := bus.embedded.GlobalAccount().SubscriptionInterest(caller.Name())
		t.Cleanup(caller.Close)
		if !known {
			t.Fatal("NATS would drop what is sent to the caller")
		}
		heard := make(chan string, 1)
		stop, err := caller.Watch(game, "rebel", func(message []byte) { heard <- string(message) })
		must(t, err)
		if service.Push(game, "rebel", caller.Name()); <-heard != caller.Name() {
			t.Fatal("the caller heard another's push")
		}
		stop()
	}
}
