package engine

import (
	"bytes"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/segmentio/encoding/json" // Faster than the standard package; it gets only the engine's own values.
)

// These functions append the members of a merge patch, each with a comma. They
// compare Go values, which is far cheaper than encoding both. An invalid
// reflect.Value is an absent member.

// nested appends an object under a key, unless it has no members.
func nested(out []byte, key string, members func(out []byte) []byte) []byte {
	start := len(out)
	if out = members(append(append(out, key...), '{')); len(out) == start+len(key)+1 {
		return out[:start]
	}
	return append(closeObject(out), ',')
}

func closeObject(out []byte) []byte { return append(bytes.TrimSuffix(out, []byte(",")), '}') }

func patchFields(out []byte, from, to reflect.Value) []byte {
	for i, f := range jsonFields(to.Type()) {
		var old reflect.Value
		now := to.Field(i)
		if from.IsValid() {
			if old = from.Field(i); plainlySame(old, now) {
				continue
			}
			old = present(old, f.omitEmpty)
		}
		out = patchMember(out, f.key, old, present(now, f.omitEmpty))
	}
	return out
}

// plainlySame is a quick test that passes over most fields.
func plainlySame(a, b reflect.Value) bool {
	switch kind := a.Kind(); {
	case kind == reflect.String:
		return a.String() == b.String()
	case kind == reflect.Bool:
		return a.Bool() == b.Bool()
	case a.CanInt():
		return a.Int() == b.Int()
	case a.CanUint():
		return a.Uint() == b.Uint()
	}
	return a.IsZero() && b.IsZero()
}

func patchMember(out []byte, key string, from, to reflect.Value) []byte {
	switch {
	case !to.IsValid() && !from.IsValid():
		return out
	case !to.IsValid():
		return append(append(out, key...), "null,"...)
	case to.Kind() == reflect.Struct:
		return nested(out, key, func(out []byte) []byte { return patchFields(out, from, to) })
	case !from.IsValid():
	case to.Kind() == reflect.Map:
		return patchMap(out, key, from, to)
	case to.Kind() == reflect.Slice:
		if reflect.DeepEqual(from.Interface(), to.Interface()) {
			return out
		}
	case from.Equal(to):
		return out
	}
	return append(appendValue(append(out, key...), to), ',')
}

func patchMap(out []byte, key string, from, to reflect.Value) []byte {
	if from.Len() == 0 && to.Len() == 0 {
		return out
	}
	type entry struct {
		key   string
		value reflect.Value
	}
	var entries []entry
	for _, k := range append(from.MapKeys(), to.MapKeys()...) {
		name := string(appendValue(nil, k))
		if k.Kind() != reflect.String {
			name = `"` + name + `"`
		}
		entries = append(entries, entry{name + ":", k})
	}
	slices.SortFunc(entries, func(a, b entry) int { return strings.Compare(a.key, b.key) })
	return nested(out, key, func(out []byte) []byte {
		for _, e := range slices.CompactFunc(entries, func(a, b entry) bool { return a.key == b.key }) {
			out = patchMember(out, e.key, from.MapIndex(e.value), to.MapIndex(e.value))
		}
		return out
	})
}

func appendValue(out []byte, v reflect.Value) []byte {
	switch {
	case v.CanInt():
		return strconv.AppendInt(out, v.Int(), 10)
	case v.CanUint():
		return strconv.AppendUint(out, v.Uint(), 10)
	case v.Kind() == reflect.Bool:
		return strconv.AppendBool(out, v.Bool())
	case v.Kind() == reflect.String && !strings.ContainsFunc(v.String(), func(r rune) bool { return r != '_' && (r < 'a' || r > 'z') }):
		return append(append(append(out, '"'), v.String()...), '"')
	}
	return appendJSON(out, v.Interface())
}

func appendJSON(out []byte, value any) []byte {
	out, _ = json.Append(out, value, json.EscapeHTML|json.SortMapKeys) // Every part of an Update encodes.
	return out
}

// present returns a field as JSON has it: through its pointer, or absent if omitted.
func present(v reflect.Value, omitEmpty bool) reflect.Value {
	if omitEmpty && (v.IsZero() || (v.Kind() == reflect.Map || v.Kind() == reflect.Slice) && v.Len() == 0) {
		return reflect.Value{}
	}
	return reflect.Indirect(v)
}

type jsonField struct {
	key       string
	omitEmpty bool
}

var fieldCache sync.Map

func jsonFields(t reflect.Type) []jsonField {
	if cached, ok := fieldCache.Load(t); ok {
		return cached.([]jsonField)
	}
	fields := make([]jsonField, t.NumField())
	for i := range fields {
		name, options, _ := strings.Cut(t.Field(i).Tag.Get("json"), ",")
		fields[i] = jsonField{`"` + name + `":`, options == "omitempty"}
	}
	fieldCache.Store(t, fields)
	return fields
}
