package engine

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/segmentio/encoding/json" // Faster than the standard package; it gets only the engine's own values.
)

// members writes those members of an object that differ from an older one's, each with a comma.
// An optional member is absent when it is zero. Each key has its quotes and its colon.
type members struct {
	out []byte
	// fresh is set inside an object that had no older one.
	fresh bool
}

func (m *members) number(key string, was, is int) {
	if was != is || m.fresh {
		m.out = append(appendInt(append(m.out, key...), is), ',')
	}
}

func (m *members) word(key, was, is string) {
	if was != is || m.fresh {
		m.out = append(appendString(append(m.out, key...), is), ',')
	}
}

func (m *members) flag(key string, was, is bool) {
	if was != is || m.fresh {
		m.out = append(strconv.AppendBool(append(m.out, key...), is), ',')
	}
}

func (m *members) remove(key string) { m.out = append(append(m.out, key...), "null,"...) }

// stays reports whether an optional member has changed to a value. One that has gone is removed.
func (m *members) stays(key string, changed, present bool) bool {
	if changed && !present {
		m.remove(key)
	}
	return changed && present
}

func (m *members) optionalNumber(key string, was, is int) {
	if m.stays(key, was != is, is != 0) {
		m.number(key, was, is)
	}
}

func (m *members) optionalWord(key, was, is string) {
	if m.stays(key, was != is, is != "") {
		m.word(key, was, is)
	}
}

func (m *members) optionalFlag(key string, was, is bool) {
	if m.stays(key, was != is, is) {
		m.flag(key, was, is)
	}
}

func optionalList[Number ~int | ~uint16](m *members, key string, was, is []Number) {
	if m.stays(key, !slices.Equal(was, is), len(is) > 0) {
		m.out = append(appendList(append(m.out, key...), is, func(out []byte, n *Number) []byte { return appendInt(out, *n) }), ',')
	}
}

// nest writes an object, unless it had an older one and nothing differs.
func (m *members) nest(key string, fresh bool, write func()) {
	start, outer := len(m.out), m.fresh
	m.out, m.fresh = append(append(m.out, key...), '{'), fresh
	if write(); !fresh && len(m.out) == start+len(key)+1 {
		m.out = m.out[:start]
	} else {
		m.out = append(closeWith(m.out, '}'), ',')
	}
	m.fresh = outer
}

// object writes an optional member that is absent when nil.
func object[T any](m *members, key string, was, is *T, fields func(m *members, was, is *T)) {
	if m.stays(key, was != nil || is != nil, is != nil) {
		m.nest(key, was == nil, func() {
			if was == nil {
				was = new(T)
			}
			fields(m, was, is)
		})
	}
}

// entries writes the members of a map.
func entries[Key cmp.Ordered, T any](m *members, was, is map[Key]T, name func(Key) string, entry func(m *members, key string, was, is *T)) {
	keys := slices.AppendSeq(slices.AppendSeq(make([]Key, 0, 8), maps.Keys(was)), maps.Keys(is))
	slices.Sort(keys)
	pair := new([2]T)
	for _, key := range slices.Compact(keys) {
		var before, after bool
		pair[0], before = was[key]
		pair[1], after = is[key]
		entry(m, name(key), only(&pair[0], before), only(&pair[1], after))
	}
}

func optionalMap[Key cmp.Ordered, T any](m *members, key string, was, is map[Key]T, name func(Key) string, entry func(*members, string, *T, *T)) {
	if m.stays(key, len(was)+len(is) > 0, len(is) > 0) {
		m.nest(key, len(was) == 0, func() { entries(m, was, is, name, entry) })
	}
}

// countEntry is an entry of a map of numbers, where 0 is a value like any other.
func countEntry(m *members, key string, was, is *int) {
	if m.stays(key, was == nil || is == nil || *was != *is, is != nil) {
		m.out = append(appendInt(append(m.out, key...), *is), ',')
	}
}

func only[T any](value *T, present bool) *T {
	if !present {
		return nil
	}
	return value
}

func idKey[ID ~int | ~uint16](id ID) string {
	return string(append(appendInt(append(make([]byte, 0, 24), '"'), id), `":`...))
}

func wordKey(word string) string { return string(append(appendString(make([]byte, 0, 64), word), ':')) }

func appendInt[Number ~int | ~uint16](out []byte, n Number) []byte {
	return strconv.AppendInt(out, int64(n), 10)
}

func appendString(out []byte, text string) []byte {
	return json.AppendEscape(out, text, json.EscapeHTML)
}

func appendList[T any](out []byte, list []T, item func([]byte, *T) []byte) []byte {
	out = append(out, '[')
	for i := range list {
		out = append(item(out, &list[i]), ',')
	}
	return closeWith(out, ']')
}

// closeWith ends an object or an array, in place of any last comma.
func closeWith(out []byte, bracket byte) []byte {
	if last := len(out) - 1; out[last] == ',' {
		out = out[:last]
	}
	return append(out, bracket)
}

func appendJSON(out []byte, value any) []byte {
	out, _ = json.Append(out, value, json.EscapeHTML|json.SortMapKeys) // Every part of an Update encodes.
	return out
}
