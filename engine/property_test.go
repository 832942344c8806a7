package engine_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

var (
	gamesFlag = flag.Uint64("games", 0, "games of each scenario for TestRandomGames; 0 is a quick few")
	everyFlag = flag.Int("every", 1, "with -games, make the costly checks at one step in this many")
	seedFlag  = flag.Uint64("seed", 1, "the first seed of TestRandomGames")
)

// A quick run plays a few games, and in the long ones makes the costly checks
// at one step in so many. With -games, it makes them at every step.
var quick = map[cards.Level]struct {
	games uint64
	every int
}{cards.StarSystem: {3, 1}, cards.Province: {1, 8}, cards.Galactic: {1, 40}}

// TestRandomGames holds every scenario to the engine's promises at every step.
func TestRandomGames(t *testing.T) {
	for _, scenario := range stock().Scenarios {
		games, every := *gamesFlag, *everyFlag
		if games == 0 {
			games, every = quick[scenario.Level].games, quick[scenario.Level].every
		}
		for i := range games {
			seed := *seedFlag + i
			t.Run(fmt.Sprintf("%s/seed_%d", scenario.Key, seed), func(t *testing.T) {
				t.Parallel()
				(&audit{explorer: newExplorer(t, stock(), scenario.Key, seed), every: every}).run()
			})
		}
	}
}

// audit follows a game as its clients and its store would.
type audit struct {
	*explorer
	every int
	// patches have yet to be applied to views.
	patches [3][]json.RawMessage
	// views are built from patches alone, and stored from rows alone.
	views  [3][]byte
	stored dm.State
	// undo holds the rows that reverse each action that can be taken back, and earlier the states before them.
	undo    []dm.Delta
	earlier []*dm.State
	// served takes the same actions as a server does.
	served *engine.Game
	// trying is the latest action or draft put to the game.
	trying engine.Action
}

func (a *audit) run() {
	actions := 0
	defer func() {
		if p := recover(); p != nil {
			a.tb.Errorf("panic: %v\n%s", p, debug.Stack())
		}
		if g := a.game.Position(); a.tb.Failed() {
			a.tb.Logf("at action %d, turn %d, %s %s, frame %T, trying %s", actions, g.Turn, g.Side, g.Stage, g.Top(), encode(a.trying))
		}
	}()
	a.views = [3][]byte{[]byte("{}"), []byte("{}"), []byte("{}")}
	a.follow(a.game.Opening())
	a.served = a.game.Clone()
	for ; !a.game.Over(); actions++ {
		if actions == maxActions {
			a.tb.Fatal("the game does not end")
		}
		if a.random.IntN(a.every) == 0 {
			a.step()
		} else {
			a.trying = a.complete(engine.Action{}, nil)
			a.advance(a.trying)
		}
	}
	a.checkViews()
	if result := a.game.Result(); result.Winner == "nobody" || a.game.WaitingFor() != engine.Spectator {
		a.tb.Fatalf("the game ended with %+v, waiting for %s", result, a.game.WaitingFor())
	}
	a.checkRefusals(engine.Action{Type: gm.Resign})
}

func (a *audit) step() {
	seat, before := a.game.WaitingFor(), stateOf(a.game)
	if _, forced := a.game.Forced(); forced {
		a.tb.Fatal("a seat is asked a decision that has one option")
	}
	var drafts []engine.Action
	action := a.complete(engine.Action{}, func(draft engine.Action, options []engine.Option) {
		drafts = append(drafts, draft)
		a.checkOptions(options)
	})
	a.checkRefusals(action)
	for _, viewer := range viewers {
		if err := checkSecrecy(a.game, viewer, engine.SeedOf(a.random.Uint64()), drafts, observe); err != nil {
			a.tb.Fatal(err)
		}
	}
	a.sameState("asking, refusing and resampling", stateOf(a.game), before)

	a.trying = action
	loaded := a.load()
	for _, draft := range drafts { // A loaded game has worked nothing out yet.
		got, _ := a.game.Options(seat, draft)
		if want, _ := loaded.Options(seat, draft); !reflect.DeepEqual(got, want) {
			a.tb.Fatalf("%s has the options\n%s\nand after loading\n%s", encode(draft), encode(got), encode(want))
		}
	}
	a.advance(action)
	if err := loaded.Play(action); err != nil {
		a.tb.Fatalf("the loaded game: %v", err)
	}
	a.sameState("Play on the loaded game", stateOf(loaded), stateOf(a.game))
	a.checkUndo(seat)
	a.checkViews()
}

func (a *audit) advance(action engine.Action) {
	before := stateOf(a.game)
	outcome := a.act(a.game.WaitingFor(), action)
	if outcome.Undo != nil {
		a.undo, a.earlier = append(a.undo, viaJSON(a.tb, *outcome.Undo)), append(a.earlier, before)
	}
	a.undo, a.earlier = a.undo[len(a.undo)-outcome.UndoDepth:], a.earlier[len(a.earlier)-outcome.UndoDepth:]
}

// checkOptions shows that each action offered is accepted, and that each draft leads to one.
func (a *audit) checkOptions(options []engine.Option) {
	seat := a.game.WaitingFor()
	var offers gm.Offers
	for _, option := range options {
		if option.Label == "" || strings.Contains(option.Label, "{") {
			a.tb.Fatalf("%s has the label %q", encode(option.Action), option.Label)
		}
		for offers.Reset(); !option.Complete; option = a.pick(offers.List) {
			a.trying = option.Action
			if a.game.Walk(option.Action, &offers); len(offers.List) == 0 {
				a.tb.Fatal("the draft is a dead end")
			}
		}
		a.trying = option.Action.Clone()
		if err := a.game.Check(seat, option.Action); err != nil {
			a.tb.Fatalf("an option is refused: %v", err)
		}
	}
	a.tryOnClone(a.trying)
}

func (a *audit) tryOnClone(action engine.Action) {
	if err := a.game.Clone().Play(action); err != nil {
		a.tb.Fatalf("an action passes its check and then fails: %v", err)
	}
}

// checkRefusals tries near misses and garbage, from any seat. The caller checks that nothing changed.
func (a *audit) checkRefusals(legal engine.Action) {
	seat := a.game.WaitingFor()
	for _, action := range []engine.Action{a.mutate(legal), a.mutate(legal), a.mutate(a.mutate(legal)), a.garbage(), a.garbage()} {
		a.trying = action
		options, _ := a.game.Options(seat, action)
		for _, option := range options {
			if err := a.game.Check(seat, option.Action); option.Complete && err != nil {
				a.tb.Fatalf("the option %s of a made-up draft is refused: %v", encode(option.Action), err)
			}
		}
		if a.game.Check(seat, action) != nil {
			a.mustRefuse(seat, action)
		} else if action.Type != gm.Undo {
			a.tryOnClone(action)
		}
	}
	a.mustRefuse(engine.Spectator, legal)
	a.mustRefuse(seat.Enemy(), legal)
}

func (a *audit) mustRefuse(seat engine.Side, action engine.Action) {
	_, err := a.game.Act(seat, action)
	if refusal, ok := errors.AsType[*engine.Refusal](err); !ok || refusal.Detail == "" || !knownCases()[refusal.Case] {
		a.tb.Fatalf("%s from %s: want a refusal that cites a Case of the rules, got %v", encode(action), seat, err)
	}
}

func (a *audit) act(seat engine.Side, action engine.Action) *engine.Outcome {
	outcome, err := a.game.Act(seat, action)
	if err != nil {
		a.tb.Fatal(err)
	}
	a.follow(outcome)
	last := [3]int{1, 20, 300}
	if _, got, err := a.served.ActAndEncode(seat, action, last); err != nil || got != outcome.Encode(last) {
		a.tb.Fatalf("ActAndEncode gave (%v)\n%s\nand Act\n%s", err, got, outcome.Encode(last))
	}
	return outcome
}

// follow applies an outcome's rows, which must give the game, and keeps its patches.
func (a *audit) follow(outcome *engine.Outcome) {
	rows := viaJSON(a.tb, outcome.Rows)
	if err := a.stored.Apply(&rows, gm.Frames); err != nil {
		a.tb.Fatal(err)
	}
	a.sameState("the changed rows", copyOf(&a.stored), stateOf(a.game))
	for viewer, update := range outcome.Updates {
		if update != nil && string(update.Patch) != "{}" {
			a.patches[viewer] = append(a.patches[viewer], update.Patch)
		}
	}
	for _, event := range outcome.Events(engine.Referee) {
		if event.Text == "" || strings.Contains(event.Text, "{") || event.Case != "" && !knownCases()[event.Case] {
			a.tb.Fatalf("an event has unfinished text or an unknown Case: %s", encode(event))
		}
	}
}

func (a *audit) checkViews() {
	for _, viewer := range viewers {
		for _, patch := range a.patches[viewer] {
			var err error
			if a.views[viewer], err = jsonpatch.MergePatch(a.views[viewer], patch); err != nil {
				a.tb.Fatal(err)
			}
		}
		a.patches[viewer] = nil
		if view := encode(a.game.View(viewer)); !reflect.DeepEqual(decode[any](a.tb, a.views[viewer]), decode[any](a.tb, view)) {
			missed, _ := jsonpatch.CreateMergePatch(a.views[viewer], view)
			a.tb.Fatalf("the patches for %s missed %s", viewer, missed)
		}
	}
}

func (a *audit) load() *engine.Game {
	rows := viaJSON(a.tb, a.game.Rows())
	loaded, err := engine.Load(a.game.Ruleset(), a.game.Position().Scenario.Key, &rows, a.undo)
	if err != nil {
		a.tb.Fatal(err)
	}
	a.sameState("saving and loading", stateOf(loaded), stateOf(a.game))
	return loaded
}

// checkUndo now and then takes everything back in a loaded copy, and one action in the game itself.
func (a *audit) checkUndo(seat engine.Side) {
	undo := engine.Action{Type: gm.Undo}
	if len(a.undo) == 0 {
		a.mustRefuse(seat, undo)
		return
	}
	last := len(a.undo) - 1
	if a.earlier[last].Random != a.game.Position().Random {
		a.tb.Fatal("a roll or draw can be undone")
	}
	if a.random.IntN(8) > 0 {
		return
	}
	loaded := a.load()
	for _, state := range slices.Backward(a.earlier) {
		if _, err := loaded.Act(seat, undo); err != nil {
			a.tb.Fatalf("undo after loading: %v", err)
		}
		a.sameState("undo after loading", stateOf(loaded), state)
	}
	a.act(seat, undo)
	a.sameState("undo", stateOf(a.game), a.earlier[last])
	a.undo, a.earlier = a.undo[:last], a.earlier[:last]
}

func (a *audit) sameState(after string, got, want *dm.State) {
	if !equal(*got, *want) {
		a.tb.Fatalf("%s gave another state:\n got %s\nwant %s", after, encode(dm.Diff(want, got, gm.Frames)), encode(dm.Diff(got, want, gm.Frames)))
	}
}

func viaJSON(tb testing.TB, rows dm.Delta) dm.Delta { return decode[dm.Delta](tb, encode(rows)) }

func decode[T any](tb testing.TB, data []byte) (decoded T) {
	if err := json.Unmarshal(data, &decoded); err != nil {
		tb.Fatal(err)
	}
	return decoded
}
