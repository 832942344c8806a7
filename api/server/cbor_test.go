package server_test

import (
	"reflect"
	"testing"

	"github.com/coder/websocket"
	"github.com/fxamacker/cbor/v2"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

func TestCBORCarriesTheSameMessages(t *testing.T) {
	s := start(t)
	seat := s.seat("egrix", 1, false)["imperial"]
	conn, _, err := websocket.Dial(t.Context(), s.URL+wire.SocketPath, &websocket.DialOptions{Subprotocols: []string{wire.CBOR}})
	must(t, err)
	t.Cleanup(func() { _ = conn.CloseNow() })
	conn.SetReadLimit(1 << 20)
	decoding, err := cbor.DecOptions{DefaultMapType: reflect.TypeFor[map[string]any]()}.DecMode()
	must(t, err)
	exchange := func(frame []byte) (reply map[string]any, size int) {
		must(t, conn.Write(t.Context(), websocket.MessageBinary, frame))
		kind, frame, err := conn.Read(t.Context())
		must(t, err)
		same(t, "the kind of frame", kind, websocket.MessageBinary)
		var messages []map[string]any
		must(t, decoding.Unmarshal(frame, &messages))
		return messages[0], len(frame)
	}

	// Cut short; a key that is a number; NaN; a tag; JSON.
	for _, bad := range []string{"\x81", "\x81\xa1\x01\x02", "\x81\xa1\x62id\xf9\x7e\x00", "\xc1\x80", `[{"op":"status"}]`} {
		reply, _ := exchange([]byte(bad))
		same(t, "the status for a bad frame", reply["status"], any(uint64(400)))
	}
	request, err := cbor.Marshal([]map[string]any{{"id": uint64(1<<63 + 1), "op": "get", "game": seat.Game, "token": seat.Token}})
	must(t, err)
	reply, size := exchange(request)
	same(t, "the id", reply["id"], any(uint64(1<<63+1)))
	want := s.get(seat)
	if !reflect.DeepEqual(asJSON(t, reply["body"]), asJSON(t, want)) || size >= len(wire.Encode(want)) {
		t.Errorf("%d bytes of CBOR hold %v, and %d of JSON %s", size, reply["body"], len(wire.Encode(want)), wire.Encode(want))
	}
}
