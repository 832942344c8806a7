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

func TestADelegationThatFailsHalfwayReportsWhatItDid(t *testing.T) {
	dir := t.TempDir()
	f := start(t, Config{Dir: dir, TestMode: true})
	var game wire.Created
	must(t, f.call(wire.OpCreate, game, wire.CreateRequest{Scenario: "egrix", Side: "imperial", Opponent: wire.Human, Seed: new(uint64(1))}).Into(&game))
	// The log takes the creation and one action.
	rewind(t, dir, `CREATE TRIGGER jam BEFORE INSERT ON actions WHEN new.seq > 2 BEGIN SELECT raise(ABORT, 'jammed'); END`)
	var done wire.Delegated
	if err := f.call(wire.OpDelegate, game, wire.DelegateRequest{Seq: 1}).Into(&done); err != nil || done != (wire.Delegated{Seq: 2, Actions: 1}) {
		t.Fatalf("got %+v, %v", done, err)
	}
	if reply := f.call(wire.OpDelegate, game, wire.DelegateRequest{Seq: 2}); reply.Status < http.StatusInternalServerError || f.summary(game).Seq != 2 {
		t.Errorf("the next got %d %s", reply.Status, reply.Body)
	}
}
