package main

import (
	"errors"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/api/server"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

func TestAdminLooksAfterARunningServer(t *testing.T) {
	t.Parallel()
	ctx, dir := t.Context(), t.TempDir()
	admin := func(code int, printed string, args ...string) string {
		t.Helper()
		words := strings.Fields(expectRun(t, code, printed, append([]string{"admin", "--data", dir}, args...)...))
		return strings.Join(words[max(len(words)-1, 0):], "")
	}
	refused := func(err error, code wire.Code, detail string) {
		t.Helper()
		if problem, ok := errors.AsType[*wire.Problem](err); !ok || problem.Code != code || !strings.Contains(problem.Detail, detail) {
			t.Errorf("got %v, want %s with %q", err, code, detail)
		}
	}
	admin(exitFailure, "no server is running", "announce", "Hello")
	s, err := server.Start(ctx, server.Config{Dir: dir, TestMode: true})
	require(t, err)
	t.Cleanup(func() { require(t, s.Close()) })
	c := client.New(s.URL)

	admin(exitOK, "Done", "registration", "closed")
	_, err = c.Register(ctx, "Ann", "correct horse")
	refused(err, wire.RegistrationClosed, "")
	first := admin(exitOK, "The password is", "add-account", "Ann")
	second := admin(exitOK, "The password is", "reset-password", "ann")
	_, err = c.Login(ctx, "Ann", first)
	refused(err, wire.BadCredentials, "")
	in, err := c.Login(ctx, "Ann", second)
	require(t, err)

	say := func() error {
		_, err := client.Ask[wire.Said](ctx, c, wire.OpSay, client.Seat{Token: in.Token}, wire.SayRequest{Channel: "lobby", Text: "Hello"})
		return err
	}
	for verb, code := range map[string]wire.Code{"mute": wire.Muted, "ban": wire.Banned} {
		admin(exitUsage, "a second or more", verb, "Ann", "--for", "0s")
		admin(exitFailure, `no player "Bo"`, verb, "Bo")
		admin(exitOK, "Done", verb, "Ann", "--for", "1h", "--reason", "Shouting")
		refused(say(), code, "Shouting")
		admin(exitOK, "Done", verb, "Ann", "--lift")
		require(t, say())
	}

	admin(exitOK, "Done", "announce", "Back", "at", "six")
	if status, err := c.Status(ctx); err != nil || status.Announcement != "Back at six" || status.RegistrationOpen {
		t.Errorf("the status is %+v, %v", status, err)
	}

	seat, _, err := c.Create(ctx, wire.CreateRequest{Scenario: "egrix", Side: "rebel", Opponent: wire.Human})
	require(t, err)
	admin(exitFailure, "rebel", "end-game", seat.Game, "--winner", "pirates")
	admin(exitOK, "Done", "end-game", seat.Game, "--winner", "rebel", "--reason", "Abandoned")
	ended, err := client.Ask[wire.Summary](ctx, c, wire.OpSummary, seat, nil)
	if require(t, err); ended.Result == nil || ended.Result.Winner != "rebel" || !strings.Contains(ended.Result.Reason, "Abandoned") {
		t.Errorf("the result is %+v", ended.Result)
	}
}
