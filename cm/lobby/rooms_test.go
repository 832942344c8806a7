package lobby

import (
	"encoding/json"
	"testing"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

func TestOnlyAChangeToARoomIsPushed(t *testing.T) {
	t.Parallel()
	f := start(t, Config{TestMode: true})
	ann, bo := f.register("Ann"), f.register("Bo")
	ann.do(wire.OpBefriend, wire.NameRequest{Name: "Bo"})
	bo.do(wire.OpBefriend, wire.NameRequest{Name: "Ann"})
	room := ask[wire.Room](ann, wire.OpHostRoom, wire.HostRequest{Scenario: "egrix", Public: true}).ID
	// A command's notices arrive before its reply.
	pushes := make(chan wire.Op, 64)
	stop, err := f.caller.Notices(func(encoded []byte) {
		var notices []struct{ Message wire.Message }
		_ = json.Unmarshal(encoded, &notices) // What cannot be read is missed below.
		for _, n := range notices {
			if n.Message.Op == wire.OpRoom {
				pushes <- n.Message.Op
			}
		}
	})
	must(t, err)
	defer stop()
	for i, r := range []request{
		{ann, wire.OpLockRoom, wire.LockRequest{Room: room, Locked: true}},
		{ann, wire.OpInvite, wire.InviteRequest{Room: room, Name: "Bo"}},
		{bo, wire.OpJoinRoom, wire.RoomRequest{Room: room}},
		{ann, wire.OpLockRoom, wire.LockRequest{Room: room}},
		{ann, wire.OpReady, wire.ReadyRequest{Room: room, Ready: true}},
		{ann, wire.OpReady, wire.ReadyRequest{Room: room}},
		{bo, wire.OpReady, wire.ReadyRequest{Room: room, Ready: true}},
		{ann, wire.OpReady, wire.ReadyRequest{Room: room, Ready: true}},
	} {
		first, again := r.by.call(r.op, r.body), r.by.call(r.op, r.body)
		if len(pushes) != i+1 || first.Status != 200 || string(first.Body) != string(again.Body) {
			t.Fatalf("%d changes made %d pushes, and %s got %s and then %s", i+1, len(pushes), r.op, first.Body, again.Body)
		}
	}
}
