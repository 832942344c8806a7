package engine_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

var stock = sync.OnceValue(func() *engine.Ruleset {
	rules, err := engine.StockRules(context.Background())
	if err != nil {
		panic(err)
	}
	return rules
})

var viewers = []engine.Side{engine.Spectator, engine.Rebel, engine.Imperial}

// maxActions is far above the length of any game.
const maxActions = 100_000

// explorer plays at random, but would sooner act than decline, so that its
// games come to missions, fights and rebellions.
type explorer struct {
	tb     testing.TB
	game   *engine.Game
	random *rand.Rand
	// keenness is how much it prefers acting. It differs from game to game.
	keenness int
}

func newExplorer(tb testing.TB, rules *engine.Ruleset, scenario string, seed uint64) *explorer {
	tb.Helper()
	game, err := engine.New(rules, engine.Config{Scenario: scenario, Seed: engine.SeedOf(seed)})
	if err != nil {
		tb.Fatal(err)
	}
	return &explorer{tb, game, rand.New(rand.NewPCG(seed, 0)), []int{2, 4, 12}[seed%3]}
}

func (e *explorer) weight(o engine.Option) int {
	switch o.Action.Type {
	case gm.End, gm.Pass, gm.Stop, gm.Accept:
		return 2
	case gm.Give, gm.Enlist, gm.Detach, gm.Guard, gm.Load:
		// These can be done over and over.
		return 1
	case gm.Assign, gm.Attack, gm.Search, gm.Fight, gm.Commit, gm.Use:
		return 4 * e.keenness
	default:
		return e.keenness
	}
}

func (e *explorer) pick(options []engine.Option) engine.Option {
	total := 0
	for _, o := range options {
		total += e.weight(o)
	}
	left := e.random.IntN(total)
	return options[slices.IndexFunc(options, func(o engine.Option) bool {
		left -= e.weight(o)
		return left < 0
	})]
}

// complete follows a draft to an action, showing visit each list of options on the way.
func (e *explorer) complete(draft engine.Action, visit func(draft engine.Action, options []engine.Option)) engine.Action {
	const longest = 400
	for range longest {
		options, err := e.game.Options(e.game.WaitingFor(), draft)
		if err != nil {
			e.tb.Fatalf("the draft %s is a dead end: %v", encode(draft), err)
		}
		if visit != nil {
			visit(draft, options)
		}
		option := e.pick(options)
		if draft = option.Action; option.Complete {
			return draft
		}
	}
	e.tb.Fatalf("the draft %s never becomes an action", encode(draft))
	return draft
}

// play takes actions for as long as visit, which sees each one first, says so.
func (e *explorer) play(visit func(next engine.Action) bool) {
	for !e.game.Over() {
		action := e.complete(engine.Action{}, nil)
		if !visit(action) {
			return
		}
		if err := e.game.Play(action); err != nil {
			e.tb.Fatal(err)
		}
	}
}

// mutate changes one field of an action, mostly to a value that names something.
func (e *explorer) mutate(a engine.Action) engine.Action {
	a = a.Clone()
	field := reflect.ValueOf(&a).Elem().Field(e.random.IntN(reflect.TypeOf(a).NumField()))
	// Changing a field that is in use gets further into the rules.
	for tries := 0; field.IsZero() && tries < 12; tries++ {
		field = reflect.ValueOf(&a).Elem().Field(e.random.IntN(reflect.TypeOf(a).NumField()))
	}
	switch {
	case e.random.IntN(8) == 0:
		field.SetZero()
	case field.Kind() != reflect.Slice:
		field.Set(e.anyValue(field.Type()))
	case field.Len() > 0 && e.random.IntN(2) == 0:
		field.Index(e.random.IntN(field.Len())).Set(e.anyValue(field.Type().Elem()))
	default:
		field.Set(reflect.Append(field, e.anyValue(field.Type().Elem())))
	}
	return a
}

// garbage returns an action of any type whose fields are of the right shape and no more.
func (e *explorer) garbage() engine.Action {
	verb := oneOf(e, gm.Verbs)
	a := engine.Action{Type: verb.Verb}
	for f, field := range reflect.ValueOf(&a).Elem().Fields() {
		name := f.Tag.Get("json")[:max(len(f.Tag.Get("json"))-len(",omitempty"), 0)]
		switch {
		case !slices.Contains(slices.Concat(verb.Needs(), verb.May()), name) || e.random.IntN(4) == 0:
		case field.Kind() == reflect.Slice:
			field.Set(reflect.Append(field, e.anyValue(f.Type.Elem())))
		default:
			field.Set(e.anyValue(f.Type))
		}
	}
	return a
}

func oneOf[T any](e *explorer, items []T) T { return items[e.random.IntN(len(items))] }

func (e *explorer) anyValue(t reflect.Type) reflect.Value {
	g := e.game.Position()
	var value any
	switch reflect.Zero(t).Interface().(type) {
	case gm.Verb:
		value = oneOf(e, gm.Verbs).Verb
	case dm.PieceID:
		value = oneOf(e, append(g.Select(func(*dm.Piece) bool { return true }), dm.PieceID(e.random.Uint32())))
	case cards.LocationID:
		near, far := oneOf(e, g.Scenario.Places), oneOf(e, g.Rules.Planets)
		value = oneOf(e, []cards.LocationID{
			near.ID, near.ID, near.ID, near.Planet.ID, near.Planet.Interception.ID, near.Star.ID, near.Star.Drift, near.Star.Drift2,
			far.ID, far.Orbit.ID, far.Environs[0].ID, cards.LocationID(e.random.Uint32()),
		})
	case cards.TypeID:
		value = oneOf(e, g.Rules.Types).ID
	case bool:
		value = true
	case int:
		value = oneOf(e, []int{-1, 1, 2, 3, 4, 130, 135, 1 << 30})
	default:
		value = oneOf(e, []string{
			oneOf(e, g.Rules.Missions).Key, oneOf(e, g.Rules.Missions).Key, "all", "inactive", "military", "leaderless", "characters",
			"squad", "kill", "capture", "covert", "pdb", "face_down", "full", "half", "none", "{units}\x00",
		})
	}
	return reflect.ValueOf(value).Convert(t)
}

func encode(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

func stateOf(g *engine.Game) *dm.State { return copyOf(&g.Position().State) }

// copyOf makes every empty list nil, which equal relies on.
func copyOf(s *dm.State) *dm.State {
	var c dm.State
	s.CopyTo(&c)
	return &c
}

// equal goes by meaning: a generator may hold the same stream in two ways, and a frame's empty list may be nil.
func equal(a, b dm.State) bool {
	if a.Random != b.Random {
		x, _ := a.Random.MarshalBinary()
		if y, _ := b.Random.MarshalBinary(); bytes.Equal(x, y) {
			a.Random = b.Random
		}
	}
	if slices.EqualFunc(a.Stack, b.Stack, func(x, y dm.Frame) bool {
		return reflect.DeepEqual(x, y) || fmt.Sprintf("%T%+[1]v", x) == fmt.Sprintf("%T%+[1]v", y)
	}) {
		a.Stack, b.Stack = nil, nil
	}
	return reflect.DeepEqual(a, b)
}

var knownCases = sync.OnceValue(func() map[string]bool {
	known := map[string]bool{}
	for _, c := range stock().Catalog.Cases {
		known[c.ID] = true
	}
	return known
})
