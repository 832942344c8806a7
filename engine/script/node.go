package script

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/freedom-galaxy/fitg/cards"
)

// Limits on one file. An exported campaign takes under a fifth of each.
const (
	MaxFileBytes = 8 << 20
	// MaxValues counts values once aliases and variants have been expanded.
	MaxValues = 2_000_000
	maxDepth  = 50
)

type shape uint8

const (
	scalar shape = iota
	list
	mapping
	null
)

// node is a YAML value. Scalars stay text until their use is known, so that
// Case 13.10 is not the number 13.1. A nil node is a key that was left out.
type node struct {
	line  int
	shape shape
	text  string
	items []*node
	pairs []pair
}

type pair struct{ key, value *node }

// fail stops the reading or running of a script: see catch.
func (n *node) fail(format string, args ...any) {
	panic(&Error{Line: n.line, Message: fmt.Sprintf(format, args...)})
}

// check fails on an error.
func (n *node) check(err error) {
	if err != nil {
		n.fail("%v", err)
	}
}

// budget counts the values that a file may still expand to.
type budget int

func (b *budget) spend(at *node, values int) {
	if *b -= budget(values); *b < 0 {
		at.fail("with its aliases and variants expanded, the file has over %d values", MaxValues)
	}
}

func readDocuments(data []byte, b *budget) (documents []*node) {
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return documents
		} else if err != nil {
			panic(&Error{Message: err.Error()})
		}
		if n := convert(document.Content[0], b, 0); n.shape != null {
			documents = append(documents, n)
		}
	}
}

func convert(y *yaml.Node, b *budget, depth int) *node {
	n := &node{line: y.Line, text: y.Value}
	if b.spend(n, 1); depth > maxDepth {
		n.fail("values are nested over %d deep, or an alias holds itself", maxDepth)
	}
	switch {
	case y.Kind == yaml.AliasNode:
		return convert(y.Alias, b, depth+1)
	case y.Kind == yaml.SequenceNode:
		n.shape = list
		for _, item := range y.Content {
			n.items = append(n.items, convert(item, b, depth+1))
		}
	case y.Kind == yaml.MappingNode:
		n.shape = mapping
		n.convertPairs(y.Content, b, depth+1)
	case y.Tag == "!!null":
		n.shape = null
	}
	return n
}

func (n *node) convertPairs(content []*yaml.Node, b *budget, depth int) {
	var merged []*node
	lines := map[string]int{}
	for kv := range slices.Chunk(content, 2) {
		p := pair{convert(kv[0], b, depth), convert(kv[1], b, depth)}
		if kv[0].Tag == "!!merge" {
			merged = append(merged, p.value.each()...)
		} else if name := fold(p.key.str()); lines[name] != 0 {
			p.key.fail("the key %s is already on line %d", p.key, lines[name])
		} else {
			lines[name], n.pairs = p.key.line, append(n.pairs, p)
		}
	}
	for _, source := range merged {
		for _, p := range source.entries() {
			if name := fold(p.key.text); lines[name] == 0 {
				lines[name], n.pairs = p.key.line, append(n.pairs, p)
			}
		}
	}
}

// fold is the form in which names and keys are compared.
func fold(s string) string {
	return strings.Join(strings.Fields(folder.Replace(strings.ToLower(s))), " ")
}

var folder = strings.NewReplacer("_", " ", "’", "'")

// String shows a value on one line, cut short if it is long.
func (n *node) String() string {
	var parts []string
	switch n.shape {
	case list:
		for _, item := range n.items {
			parts = append(parts, item.String())
		}
		return fmt.Sprintf("[%.300s]", strings.Join(parts, ", "))
	case mapping:
		for _, p := range n.pairs {
			parts = append(parts, p.key.String()+": "+p.value.String())
		}
		return fmt.Sprintf("{%.300s}", strings.Join(parts, ", "))
	case null:
		return "nothing"
	default:
		return fmt.Sprintf("%.120s", n.text)
	}
}

// with returns a scalar on the same line.
func (n *node) with(text string) *node { return &node{line: n.line, text: text} }

func (n *node) str() string {
	if n.shape != scalar {
		n.fail("expected one word or number, but found %s", n)
	}
	return strings.TrimSpace(n.text)
}

// word returns a scalar as the engine spells its keys.
func (n *node) word() string { return strings.ReplaceAll(fold(n.str()), " ", "_") }

// is reports whether the node is the given keyword.
func (n *node) is(keyword string) bool { return n != nil && n.shape == scalar && n.word() == keyword }

func (n *node) number() (int, bool) {
	value, err := strconv.Atoi(strings.TrimSpace(n.text))
	return value, err == nil && n.shape == scalar
}

func (n *node) between(low, high int) int {
	value, ok := n.number()
	if !ok || value < low || value > high {
		n.fail("expected a whole number from %d to %d, but found %s", low, high, n)
	}
	return value
}

// truth is false for a key that was left out.
func (n *node) truth() bool {
	if n == nil || n.is("false") || n.is("no") {
		return false
	}
	if !n.is("true") && !n.is("yes") {
		n.fail("expected true or false, but found %s", n)
	}
	return true
}

// each returns a list's items. Any other value is a list of one.
func (n *node) each() []*node {
	switch {
	case n == nil || n.shape == null:
		return nil
	case n.shape == list:
		return n.items
	}
	return []*node{n}
}

func (n *node) entries() []pair {
	if n == nil || n.shape == null {
		return nil
	}
	if n.shape != mapping {
		n.fail("expected keys and values, but found %s", n)
	}
	return n.pairs
}

func (n *node) get(key string) *node {
	if n == nil {
		return nil
	}
	for _, p := range n.pairs {
		if p.key.is(key) {
			return p.value
		}
	}
	return nil
}

// allow refuses any key that is not among those given.
func (n *node) allow(keys ...string) {
	for _, p := range n.entries() {
		if !slices.Contains(keys, p.key.word()) {
			p.key.unknownKey(keys)
		}
	}
}

func (n *node) unknownKey(known []string) {
	hint := cards.DidYouMean(n.text, known)
	if hint == "" {
		hint = "; the keys here are " + strings.Join(known, ", ")
	}
	n.fail("unknown key %q%s", n, hint)
}

// without returns a mapping less some keys.
func (n *node) without(keys ...string) *node {
	rest := *n
	rest.pairs = slices.DeleteFunc(slices.Clone(n.entries()), func(p pair) bool { return slices.Contains(keys, p.key.word()) })
	return &rest
}

// overlay lays a variant over what it shares: mappings merge, null removes a
// key, and anything else replaces.
func overlay(base, over *node) *node {
	if base == nil || base.shape != mapping || over.shape != mapping {
		return over
	}
	merged := &node{line: over.line, shape: mapping, pairs: slices.Clone(base.pairs)}
	index := map[string]int{}
	for i, p := range base.pairs {
		index[p.key.word()] = i
	}
	for _, p := range over.pairs {
		if i, shared := index[p.key.word()]; shared {
			merged.pairs[i].value = overlay(merged.pairs[i].value, p.value)
		} else {
			merged.pairs = append(merged.pairs, p)
		}
	}
	merged.pairs = slices.DeleteFunc(merged.pairs, func(p pair) bool { return p.value.shape == null })
	return merged
}

func (n *node) size() int {
	total := 1
	for _, item := range n.items {
		total += item.size()
	}
	for _, p := range n.pairs {
		total += 1 + p.value.size()
	}
	return total
}
