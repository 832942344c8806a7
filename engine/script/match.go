package script

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
)

func sortedKeys[K cmp.Ordered, V any](m map[K]V) []K { return slices.Sorted(maps.Keys(m)) }

// jsonFields returns the index of each of a struct's fields, by its name in JSON.
func jsonFields(t reflect.Type) map[string][]int {
	fields := map[string][]int{}
	for _, f := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); name != "" {
			fields[name] = f.Index
		}
	}
	return fields
}

// must stops the script at a mismatch, adding what helps to explain it.
func (r *run) must(mismatch *Error, context string) {
	if mismatch != nil {
		mismatch.Message += context
		panic(mismatch)
	}
}

func (r *run) differs(want *node, path string, got reflect.Value) *Error {
	actual := "absent"
	if got.IsValid() {
		actual = r.show(got.Interface())
	}
	return &Error{Line: want.line, Message: fmt.Sprintf("%s: expected %s, got %s", path, want, actual)}
}

// match compares a value with what a script expects of it, in which a mapping
// names only the keys that matter. It returns the first mismatch. A mistake in
// the script, such as an unknown key, fails at once.
func (r *run) match(want *node, got reflect.Value, path string) *Error {
	for got.Kind() == reflect.Pointer || got.Kind() == reflect.Interface {
		got = got.Elem()
	}
	// JSON leaves out zeros and empty collections, so they count as absent.
	absent := !got.IsValid() || got.Kind() != reflect.Struct && got.IsZero() ||
		(got.Kind() == reflect.Map || got.Kind() == reflect.Slice) && got.Len() == 0
	var same bool
	switch {
	case want.shape == null || want.shape == mapping && len(want.pairs) == 0:
		want.fail("%s: say what is expected, or write `absent`", path)
	case want.is("absent") || want.is("present"):
		same = absent == want.is("absent")
	case !got.IsValid():
	case got.Kind() == reflect.Struct || got.Kind() == reflect.Map || want.shape == mapping:
		return r.matchKeys(want, got, path)
	default:
		same = r.equals(want, got, path)
	}
	if same {
		return nil
	}
	return r.differs(want, path, got)
}

func (r *run) matchKeys(want *node, got reflect.Value, path string) *Error {
	for _, p := range want.entries() {
		if mismatch := r.matchKey(p, got, path); mismatch != nil {
			return mismatch
		}
	}
	return nil
}

// matchKey takes a key such as fight.round for a path.
func (r *run) matchKey(p pair, got reflect.Value, path string) *Error {
	if head, rest, dotted := strings.Cut(p.key.str(), "."); dotted && got.Kind() != reflect.Slice {
		p = pair{p.key.with(head), &node{line: p.key.line, shape: mapping, pairs: []pair{{p.key.with(rest), p.value}}}}
	}
	member := r.member(p.key, got)
	if !member.IsValid() && got.Kind() == reflect.Map && got.Type().Elem().Kind() == reflect.Int {
		member = reflect.ValueOf(0)
	}
	return r.match(p.value, member, strings.TrimPrefix(path+"."+p.key.String(), "."))
}

// member returns the part of a value that a key names; it is invalid if absent.
func (r *run) member(key *node, of reflect.Value) reflect.Value {
	switch v := of.Interface().(type) {
	case []dm.Modifier:
		return reflect.ValueOf(modifierTotal(key, v))
	case engine.Event:
		if _, isField := jsonFields(of.Type())[key.word()]; !isField {
			return reflect.ValueOf(v.Facts[key.word()])
		}
	}
	if of.Kind() == reflect.Map {
		return of.MapIndex(reflect.ValueOf(r.mapKey(key, of)).Convert(of.Type().Key()))
	}
	if of.Kind() != reflect.Struct {
		key.fail("expected a value such as %s here, not keys", r.show(of.Interface()))
	}
	fields := jsonFields(of.Type())
	if fields[key.word()] == nil {
		key.unknownKey(sortedKeys(fields))
	}
	return of.FieldByIndex(fields[key.word()])
}

// modifierTotal adds up the modifiers that have a Case or some words in their name.
func modifierTotal(key *node, modifiers []dm.Modifier) (total int) {
	for _, m := range modifiers {
		if key.is("total") || m.Case == key.str() || mentions(m.Name, key) {
			total += m.Value
		}
	}
	return total
}

func (r *run) mapKey(key *node, of reflect.Value) any {
	switch reflect.Zero(of.Type().Key()).Interface().(type) {
	case cards.LocationID:
		return r.place(key).ID
	case cards.TypeID:
		return r.pieceType(key).ID
	case dm.PieceID:
		g, name := r.game.Position(), r.piece(key)
		ids := g.Select(func(p *dm.Piece) bool { return name.fits(g, p) })
		if len(ids) > 1 {
			key.fail("%q is ambiguous: %d pieces have that name", key, len(ids))
		}
		return append(ids, 0)[0]
	case int:
		return key.between(0, dm.MaxLasting)
	}
	switch of.Interface().(type) {
	case map[string]engine.MissionView:
		return r.mission(key).Key
	case map[string]int:
		return r.counter(key)
	}
	return key.word()
}

func (r *run) equals(want *node, got reflect.Value, path string) bool {
	g := r.game.Position()
	switch v := got.Interface().(type) {
	case cards.LocationID:
		return r.place(want).ID == v
	case cards.TypeID:
		return r.pieceType(want).ID == v
	case dm.PieceID:
		return r.piece(want).fits(g, g.Find(v))
	case []dm.PieceID:
		wanted := r.pieces(want)
		return len(wanted) == len(v) && pairUp(wanted, v, func(name pieceName, id dm.PieceID) bool { return name.fits(g, g.Find(id)) })
	case []engine.PieceRef:
		return r.equalsRefs(want, v)
	case bool:
		return want.truth() == v
	case int:
		// An event has no truth values, only 0 and 1.
		if want.is("true") || want.is("false") {
			return want.truth() == (v != 0)
		}
		number, ok := want.number()
		return ok && number == v
	case string:
		if strings.HasSuffix(path, "text") || strings.HasSuffix(path, "prompt") || strings.HasSuffix(path, "reason") {
			return mentions(v, want)
		}
		return fold(want.str()) == fold(v)
	}
	if got.Kind() != reflect.Slice {
		return want.is(fmt.Sprint(got.Interface()))
	}
	items := want.each()
	for i := 0; i < len(items) && len(items) == got.Len(); i++ {
		if r.match(items[i], got.Index(i), path+"."+strconv.Itoa(i)) != nil {
			return false
		}
	}
	return len(items) == got.Len()
}

// equalsRefs goes by type, since an event's pieces may have moved or gone since.
func (r *run) equalsRefs(want *node, refs []engine.PieceRef) bool {
	var wanted []pieceName
	for _, item := range want.each() {
		if name, count, _ := splitCount(item); name.is("unknown") {
			wanted = append(wanted, make([]pieceName, count)...)
		} else {
			wanted = append(wanted, r.pieces(item)...)
		}
	}
	return len(wanted) == len(refs) && pairUp(wanted, refs, func(name pieceName, ref engine.PieceRef) bool {
		if name.kind != nil {
			return name.kind.ID == ref.Type
		}
		return name.id == ref.ID && (name.id != 0 || ref.Type == 0)
	})
}
