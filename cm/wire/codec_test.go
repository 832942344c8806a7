package wire

import (
	"reflect"
	"testing"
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
