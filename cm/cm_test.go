package cm

import (
	"bytes"
	"log/slog"
	"net/http"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

var quiet = slog.New(slog.DiscardHandler)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openService(t *testing.T) (*Bus, *Service) {
	t.Helper()
	bus, err := Open(quiet)
	must(t, err)
	t.Cleanup(bus.Close)
	service, err := bus.Service()
	must(t, err)
	t.Cleanup(service.Close)
	return bus, service
}

func connectBoth(t *testing.T, handle func(*Call)) (*Bus, *Caller) {
	t.Helper()
	bus, service := openService(t)
	must(t, service.Serve(handle))
	caller, err := bus.Caller()
	must(t, err)
	t.Cleanup(caller.Close)
	return bus, caller
}

func TestReplyLargerThanAMessage(t *testing.T) {
	body := wire.Encode(strings.Repeat(`,"body":}`, 400000))
	_, caller := connectBoth(t, func(c *Call) { c.Reply(wire.Reply{Status: http.StatusCreated, Body: body}) })
	if got := caller.Call(t.Context(), wire.Request{Op: wire.OpStatus}); got.Status != http.StatusCreated || !bytes.Equal(got.Body, body) {
		t.Errorf("got status %d and %d bytes, want %d", got.Status, len(got.Body), len(body))
	}
}

func TestGameIDsStayOutOfSubjects(t *testing.T) {
	_, caller := connectBoth(t, func(c *Call) { c.Reply(wire.OK(wire.Empty{})) })
	for _, id := range []string{"*", ">", "aaaaaaa.aaaaaaaa", "aaaaaaa aaaaaaaa", "aaaaaaa\r\naaaaaaa"} {
		if got := caller.Call(t.Context(), wire.Request{Op: wire.OpGet, Game: id}); got.Status != http.StatusNotFound {
			t.Errorf("%q: status %d", id, got.Status)
		}
	}
}

// Open makes no connection, so these names are never looked up.
func TestRemoteNATSNeedsTLSAndCredentials(t *testing.T) {
	for address, allowed := range map[string]bool{
		"nats://127.0.0.1:4222":                     true,
		"tls://fitg:secret@nats.invalid":            true,
		"tls://nats.invalid":                        false,
		"tls://@nats.invalid":                       false,
		"ws://fitg:secret@nats.invalid":             false,
		"nats://127.0.0.1@nats.invalid":             false,
		"nats://fitg:secret@nats.invalid":           false,
		"nats://localhost:4222,nats://nats.invalid": false,
		"4222": false,
	} {
		if _, err := Dial(Remote{URLs: address}, quiet); (err == nil) != allowed || err != nil && strings.Contains(err.Error(), "fitg:secret") {
			t.Errorf("%s: %v", address, err)
		}
	}
}

func TestCredentialsMayComeFromFiles(t *testing.T) {
	for remote, allowed := range map[Remote]bool{
		{URLs: "tls://nats.invalid", Creds: "fitg.creds"}:           true,
		{URLs: "tls://nats.invalid", Cert: "a.pem", Key: "a.key"}:   true,
		{URLs: "tls://nats.invalid", CA: "ca.pem"}:                  false,
		{URLs: "tls://fitg:secret@nats.invalid", Cert: "alone.pem"}: false,
		{URLs: "nats://nats.invalid", Creds: "fitg.creds"}:          false,
	} {
		if _, err := Dial(remote, quiet); (err == nil) != allowed {
			t.Errorf("%+v: %v", remote, err)
		}
	}
}
