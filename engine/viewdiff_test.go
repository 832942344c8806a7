package engine

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
)

func TestPatchesCoverEveryField(t *testing.T) {
	checkDiff(t, diffPlanet, nil)
	checkDiff(t, diffPiece, nil)
	checkDiff(t, diffFaceDown, nil)
	checkDiff(t, func(m *members, was, is *View) {
		if m.fresh { // A whole view is never made from a patch.
			m.out = append(m.out, `"scenario":"","seat":"","planets":{},"pieces":{},"face_down":{},`...)
		}
		diffCommon(m, was, is)
		diffOwn(m, was, is)
	}, func(v *View) {
		v.Scenario, v.Seat = "", ""
		clear(v.Planets)
		clear(v.Pieces)
		clear(v.FaceDown)
	})
}

// checkDiff compares a diff with another library's, on random values and on absent ones.
func checkDiff[T any](t *testing.T, diff func(m *members, was, is *T), fix func(*T)) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	type holder struct {
		Value *T `json:"value,omitempty"`
	}
	var was holder
	for range 500 {
		var is holder
		if scramble(random, reflect.ValueOf(&is).Elem()); is.Value != nil && fix != nil {
			fix(is.Value)
		}
		m := members{out: []byte("{")}
		object(&m, `"value":`, was.Value, is.Value, diff)
		before, _ := json.Marshal(was)
		after, _ := json.Marshal(is)
		want, err := jsonpatch.CreateMergePatch(before, after)
		if got := closeWith(m.out, '}'); err != nil || !jsonpatch.Equal(got, want) {
			t.Fatalf("from %s\nto %s\n got %s\nwant %s (%v)", before, after, got, want, err)
		}
		was = is
	}
}

// scramble draws from few values, so that two often agree.
func scramble(random *rand.Rand, v reflect.Value) {
	switch n := random.IntN(3); v.Kind() {
	case reflect.Pointer:
		if n > 0 {
			v.Set(reflect.New(v.Type().Elem()))
			scramble(random, v.Elem())
		}
	case reflect.Struct:
		for i := range v.NumField() {
			scramble(random, v.Field(i))
		}
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), n, n))
		for i := range n {
			scramble(random, v.Index(i))
		}
	case reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		for range n {
			key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
			scramble(random, key)
			scramble(random, value)
			v.SetMapIndex(key, value)
		}
	case reflect.String:
		v.SetString([...]string{"", "word", `"<é>\`}[n])
	case reflect.Bool:
		v.SetBool(n == 0)
	default:
		v.Set(reflect.ValueOf(n).Convert(v.Type()))
	}
}
