package engine

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// mergePatch returns the JSON Merge Patch (RFC 7386) from one view to another.
// It compares the Go values, which is far cheaper than encoding both.
func mergePatch(from, to *View) (patch json.RawMessage, changed bool) {
	patch = patchObject(make([]byte, 0, 128), reflect.ValueOf(from).Elem(), reflect.ValueOf(to).Elem())
	return patch, len(patch) > len("{}")
}

// patchObject appends the patch between two structs or two maps.
func patchObject(out []byte, from, to reflect.Value) []byte {
	out = append(out, '{')
	if to.Kind() == reflect.Struct {
		for i, f := range jsonFields(to.Type()) {
			out = patchMember(out, f.key, present(from.Field(i), f.omitEmpty), present(to.Field(i), f.omitEmpty))
		}
	} else {
		for _, k := range mapKeys(from, to) {
			out = patchMember(out, k.key, from.MapIndex(k.value), to.MapIndex(k.value))
		}
	}
	if out[len(out)-1] == ',' {
		out = out[:len(out)-1]
	}
	return append(out, '}')
}

// patchMember appends one member, and a comma, if it differs. An invalid value is an absent one.
func patchMember(out []byte, key string, from, to reflect.Value) []byte {
	switch {
	case !from.IsValid() && !to.IsValid():
		return out
	case !to.IsValid():
		return append(append(out, key...), "null,"...)
	case !from.IsValid():
	case to.Kind() == reflect.Struct, to.Kind() == reflect.Map:
		start := len(out)
		if out = patchObject(append(out, key...), from, to); len(out) == start+len(key)+len("{}") {
			return out[:start]
		}
		return append(out, ',')
	case to.Kind() == reflect.Slice:
		if reflect.DeepEqual(from.Interface(), to.Interface()) {
			return out
		}
	case from.Equal(to):
		return out
	}
	value, _ := json.Marshal(to.Interface()) // Every part of a View encodes.
	return append(append(append(out, key...), value...), ',')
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

type mapKey struct {
	key   string
	value reflect.Value
}

// mapKeys returns the keys of both maps in a fixed order.
func mapKeys(a, b reflect.Value) (keys []mapKey) {
	for _, k := range append(a.MapKeys(), b.MapKeys()...) {
		var name string
		switch {
		case k.CanInt():
			name = `"` + strconv.FormatInt(k.Int(), 10) + `":`
		case k.CanUint():
			name = `"` + strconv.FormatUint(k.Uint(), 10) + `":`
		default:
			quoted, _ := json.Marshal(k.String())
			name = string(quoted) + ":"
		}
		keys = append(keys, mapKey{name, k})
	}
	slices.SortFunc(keys, func(x, y mapKey) int { return cmp.Compare(x.key, y.key) })
	return slices.CompactFunc(keys, func(x, y mapKey) bool { return x.key == y.key })
}
