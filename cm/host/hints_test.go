package host

import (
	"net/http"
	"testing"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

func TestRatedGamesGetNoHelp(t *testing.T) {
	f := start(t, Config{Dir: t.TempDir()})
	friendly := f.create(wire.Human)
	rated := wire.NewGameID()
	ask := func(op wire.Op, as string, body any) wire.Reply {
		return f.caller.Call(t.Context(), wire.Request{Op: op, Game: rated, As: as, Body: wire.Encode(body)})
	}
	must(t, ask(wire.OpOpen, wire.Server, wire.Opening{Scenario: "egrix", Rated: true}).Into(&wire.Empty{}))
	for op, body := range map[wire.Op]any{wire.OpHint: wire.Empty{}, wire.OpDelegate: wire.DelegateRequest{Seq: 1}} {
		if reply := ask(op, "imperial", body); reply.Status != http.StatusForbidden {
			t.Errorf("%s in a rated game gave %d %s", op, reply.Status, reply.Body)
		}
	}
	must(t, f.call(wire.OpHint, friendly, wire.Empty{}).Into(&wire.Hint{}))
}
