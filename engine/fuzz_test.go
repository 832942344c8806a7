package engine_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/schema"
)

// fuzzPositions finds a position for each type of action at each kind of decision, as random games meet them.
func fuzzPositions(f *testing.F) (found []sample) {
	met := map[string]bool{}
	for _, scenario := range stock().Scenarios {
		e := newExplorer(f, stock(), scenario.Key, 2)
		e.play(func(next engine.Action) bool {
			if kind := fmt.Sprintf("%T %s", e.game.Position().Top(), next.Type); !met[kind] {
				met[kind], found = true, append(found, sample{e.game.Clone(), next})
			}
			return true
		})
	}
	return found
}

// fuzzActions starts from each position's own action, whose ids name real pieces.
func fuzzActions(f *testing.F, try func(t *testing.T, game *engine.Game, action engine.Action)) {
	positions := fuzzPositions(f)
	for i, s := range positions {
		f.Add(uint8(i), encode(s.next))
	}
	f.Fuzz(func(t *testing.T, position uint8, text []byte) {
		var action engine.Action
		if json.Unmarshal(text, &action) == nil {
			try(t, positions[int(position)%len(positions)].game.Clone(), action)
		}
	})
}

func isRefusal(err error) bool {
	refusal, ok := errors.AsType[*engine.Refusal](err)
	return ok && refusal.Detail != ""
}

// FuzzAction holds that an action is taken, or refused with nothing changed, and that Check foretells which.
func FuzzAction(f *testing.F) {
	fuzzActions(f, func(t *testing.T, game *engine.Game, action engine.Action) {
		seat, before := game.WaitingFor(), stateOf(game)
		checked := game.Check(seat, action)
		_, err := game.Act(seat, action)
		switch {
		case (checked == nil) != (err == nil):
			t.Fatalf("Check says %v, but Act says %v", checked, err)
		case err != nil && (!isRefusal(err) || !equal(*before, *stateOf(game))):
			t.Fatalf("not a refusal that changes nothing: %v", err)
		case !game.Over() && len(game.Decision(game.WaitingFor()).Options) == 0:
			t.Fatal("the game is left with no option")
		}
	})
}

// FuzzDraft holds that any draft is refused or has options, that the complete ones are legal, and that asking changes nothing.
func FuzzDraft(f *testing.F) {
	fuzzActions(f, func(t *testing.T, game *engine.Game, draft engine.Action) {
		seat, before := game.WaitingFor(), stateOf(game)
		options, err := game.Options(seat, draft)
		if err != nil && !isRefusal(err) || err == nil && len(options) == 0 {
			t.Fatalf("got no options and %v", err)
		}
		for _, option := range options {
			if err := game.Check(seat, option.Action); option.Complete && err != nil {
				t.Fatalf("the option %s is refused: %v", encode(option.Action), err)
			}
		}
		if !equal(*before, *stateOf(game)) {
			t.Fatal("asking changed the game")
		}
	})
}

// effectsIn returns every effect of a catalog, where it can be replaced.
func effectsIn(v reflect.Value) (effects []*json.RawMessage) {
	if ability, ok := reflect.TypeAssert[*schema.Ability](v.Addr()); ok {
		return []*json.RawMessage{&ability.Effect}
	}
	switch v.Kind() {
	case reflect.Slice:
		for i := range v.Len() {
			effects = append(effects, effectsIn(v.Index(i))...)
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				effects = append(effects, effectsIn(value)...)
			}
		}
	default:
	}
	return effects
}

// FuzzEffect puts any text in the place of a stock effect. It must be refused with its faults,
// or give a game that plays with nothing worse than a fault of that effect.
func FuzzEffect(f *testing.F) {
	var catalog schema.Catalog
	if err := json.Unmarshal(encode(stock().Catalog), &catalog); err != nil {
		f.Fatal(err)
	}
	effects := effectsIn(reflect.ValueOf(&catalog).Elem())
	// Compiling is slow, so the seeds are a sample, and a smaller one in a plain test run.
	for i, effect := range effects {
		if fuzzing() && i%7 == 0 || i%60 == 0 {
			f.Add(uint16(i), uint8(i), []byte(*effect))
		}
	}
	f.Fuzz(func(t *testing.T, which uint16, seed uint8, text []byte) {
		// The database holds only valid JSON.
		if !json.Valid(text) {
			return
		}
		effect := effects[int(which)%len(effects)]
		defer func(was json.RawMessage) { *effect = was }(*effect)
		*effect = slices.Clone(text)
		rules, err := cards.Compile(&catalog)
		if faults, _ := errors.AsType[cards.Faults](err); len(faults) > 0 {
			return
		}
		if err == nil {
			err = playAWhile(t, rules, uint64(seed))
		}
		if _, blamed := errors.AsType[dm.Fault](err); err != nil && !blamed {
			t.Fatal(err)
		}
	})
}

func playAWhile(t *testing.T, rules *engine.Ruleset, seed uint64) error {
	const actions = 200
	scenario := rules.Scenarios[int(seed)%len(rules.Scenarios)]
	game, err := engine.New(rules, engine.Config{Scenario: scenario.Key, Seed: engine.SeedOf(seed)})
	e := newExplorer(t, stock(), stock().Scenarios[0].Key, seed)
	e.game = game
	for i := 0; err == nil && !game.Over() && i < actions; i++ {
		_, err = game.Act(game.WaitingFor(), e.complete(engine.Action{}, nil))
	}
	return err
}

func fuzzing() bool { return flag.Lookup("test.fuzz").Value.String() != "" }
