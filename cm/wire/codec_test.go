package wire

import (
	"reflect"
	"testing"

	"github.com/freedom-galaxy/fitg/engine"
)

// The quick decoder may pass anything on, but what it accepts must be what the standard one makes of it.
func FuzzDecode(f *testing.F) {
	for _, seed := range []string{
		`[{"id":7,"op":"act","game":"g","token":"t","body":{"seq":1}}]`, `[{"id":null,"body":null},{"op":"\ud800\u00e9"}] `,
		`{"seq":3,"action":{"type":"move","units":[1,2],"to":2223},"brief":true}`, `{"action":{"units":[],"cards":null}}`,
		`{"action":{"units":[1,2]},"action":{"units":[null]}}`, `{"seq":1.0}`, `{"seq":01}`, `{"seq":-0}`, `{"Seq":1}`, `{"seq":1,}`,
		`{"seq":25000000000000000000}`, `{"action":{"to":70000}}`, `{"action":{"to":-0}}`, `{"other":1}`, `{}x`, `[{},]`, `[]`, `null`, ``,
		"[{\"op\":\"\xff\"}]", "[{\"op\":\"a\tb\"}]", `[{"body":{"a":tru}}]`, `[{"id":"\x"}]`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		decodesAlike[[]Request](t, data)
		decodesAlike[ActRequest](t, data)
	})
}

func decodesAlike[T any](t *testing.T, data []byte) {
	t.Helper()
	var got, want T
	gotProblem, wantProblem := Decode(data, &got), decodeAny(data, &want)
	if !reflect.DeepEqual(gotProblem, wantProblem) || !reflect.DeepEqual(got, want) {
		t.Errorf("%q:\n got %#v, %v\nwant %#v, %v", data, got, gotProblem, want, wantProblem)
	}
}

// An action that is sent again is compared with the bytes stored, which an earlier release may have written.
func TestEncodeActionIsEncode(t *testing.T) {
	for _, a := range []*engine.Action{{Type: "end", Units: []engine.PieceID{}}, {
		Type: "move", From: 1, To: 2, At: 3, Target: 4, Item: 5, UnitType: 6, Firefight: true, Number: -7, Units: []engine.PieceID{8, 9},
		Group: []engine.PieceID{10}, Active: []engine.PieceID{11}, Cards: []int{12}, BreakOff: "all", Mission: `<é & "\>`, With: "\u2028\n", Choice: "x",
	}} {
		if got, want := EncodeAction(a), Encode(a); string(got) != string(want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
