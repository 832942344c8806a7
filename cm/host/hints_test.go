package host

import (
	"net/http"
	"testing"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

func TestRatedGamesGetNoHelp(t *testing.T) {
	var rated wire.Created
	f := start(t, Config{Dir: t.TempDir(), Rated: func(game string) bool { return game == rated.ID }})
	friendly := f.create(wire.Human)
	rated = f.create(wire.Human)
	for op, body := range map[wire.Op]any{wire.OpHint: wire.Empty{}, wire.OpDelegate: wire.DelegateRequest{Seq: 1}} {
		if reply := f.call(op, rated, body); reply.Status != http.StatusForbidden {
			t.Errorf("%s in a rated game gave %d %s", op, reply.Status, reply.Body)
		}
	}
	must(t, f.call(wire.OpHint, friendly, wire.Empty{}).Into(&wire.Hint{}))
}
