package script

import (
	"fmt"
	"iter"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

// maxDrafts bounds the search for an option.
const maxDrafts = 20000

// pendingDecision is the decision as an expectation sees it.
type pendingDecision struct {
	Side   engine.Side       `json:"side"`
	Kind   string            `json:"kind"`
	Case   string            `json:"case"`
	Prompt string            `json:"prompt"`
	Place  engine.LocationID `json:"place"`
	Amount int               `json:"amount"`
	Forced bool              `json:"forced"`
	// Options counts those at the first step.
	Options int `json:"options"`
}

func (r *run) expectDecision(want *node, viewer engine.Side) {
	d := r.game.Decision(viewer)
	if want.shape != mapping || d == nil {
		r.must(r.match(want, reflect.ValueOf(d), "decision"), r.pending())
		return
	}
	if len(want.pairs) == 0 {
		want.fail("{} expects nothing")
	}
	_, forced := r.game.Forced()
	if facts := want.without("offers", "not_offered"); len(facts.pairs) > 0 {
		actual := pendingDecision{r.game.WaitingFor(), d.Kind, d.Case, d.Prompt, d.Place, d.Amount, forced, len(d.Options)}
		r.must(r.match(facts, reflect.ValueOf(actual), "decision"), r.pending())
	}
	for _, pattern := range want.get("offers").each() {
		option, found := r.findOption(pattern)
		if !found {
			pattern.fail("expected the option %s, but it is not offered%s", pattern, r.pending())
		}
		r.expectOdds(pattern.get("odds"), option)
	}
	for _, pattern := range want.get("not_offered").each() {
		if want.get("kind") == nil && want.get("offers") == nil {
			pattern.fail("`not_offered` needs the decision's `kind` or `offers` beside it, or it would hold at any other decision")
		}
		if option, found := r.findOption(pattern); found {
			pattern.fail("expected no option %s, but %q is offered: %s", pattern, option.Label, r.show(option.Action))
		}
	}
}

func (r *run) findOption(pattern *node) (engine.Option, bool) {
	fields := pattern
	if pattern.shape == mapping {
		fields = pattern.without("label", "odds", "suggested")
	}
	o := r.readOrder(fields)
	verbs := make([]string, len(gm.Verbs))
	for i, info := range gm.Verbs {
		verbs[i] = string(info.Verb)
	}
	if verb := string(o.plain.Type); verb != "" && !slices.Contains(verbs, verb) {
		pattern.fail("there is no action of type %.40q%s", verb, cards.DidYouMean(verb, verbs))
	}
	label, suggested := pattern.get("label"), pattern.get("suggested")
	if label == nil {
		label = o.label
	}
	for option := range r.offered(o, pattern, pattern.get("odds") != nil) {
		if (label == nil || mentions(option.Label, label)) && (suggested == nil || suggested.truth() == option.Suggested) {
			return option, true
		}
	}
	return engine.Option{}, false
}

// offered walks the drafts, and returns the options that have all of an order's fields.
func (r *run) offered(o *order, at *node, complete bool) iter.Seq[engine.Option] {
	return func(yield func(engine.Option) bool) {
		seen := map[string]bool{}
		var walk func(draft engine.Action) bool
		walk = func(draft engine.Action) bool {
			options, _ := r.game.Options(r.game.WaitingFor(), draft)
			for _, option := range options {
				possible, exact := r.compare(o, option, complete)
				if exact && !yield(option) {
					return false
				}
				if key := draftKey(option.Action); possible && !option.Complete && !seen[key] {
					if seen[key] = true; len(seen) > maxDrafts {
						at.fail("too many options could lead to %s: give more of the action's fields", at)
					}
					if !walk(option.Action) {
						return false
					}
				}
			}
			return true
		}
		walk(engine.Action{})
	}
}

// draftKey is the same for drafts that list the same pieces in another order.
func draftKey(draft engine.Action) string {
	draft = draft.Clone()
	slices.Sort(draft.Units)
	slices.Sort(draft.Group)
	slices.Sort(draft.Active)
	return fmt.Sprint(draft)
}

// compare reports whether an option can still grow into an order, and whether it has.
func (r *run) compare(o *order, option engine.Option, complete bool) (possible, exact bool) {
	g, action := r.game.Position(), reflect.ValueOf(option.Action)
	exact = option.Complete || !complete
	for _, index := range o.given {
		have, want := action.Field(index), reflect.ValueOf(o.plain).Field(index)
		if reflect.DeepEqual(have.Interface(), want.Interface()) {
			exact = exact && (option.Complete || !want.IsZero())
			continue
		}
		if exact = false; !have.IsZero() && (have.Kind() != reflect.Slice || have.Len() >= want.Len() ||
			!reflect.DeepEqual(have.Interface(), want.Slice(0, have.Len()).Interface())) {
			return false, false
		}
	}
	for index, wanted := range o.pieces {
		ids, isList := action.Field(index).Interface().([]dm.PieceID)
		if id, _ := action.Field(index).Interface().(dm.PieceID); id != 0 {
			ids = []dm.PieceID{id}
		}
		if !pairUp(wanted, ids, func(name pieceName, id dm.PieceID) bool { return name.fits(g, g.Find(id)) }) {
			return false, false
		}
		exact = exact && len(ids) == len(wanted) && (option.Complete || !isList)
	}
	return true, exact
}

func (r *run) expectOdds(want *node, option engine.Option) {
	const tolerance = 0.005
	if want == nil || want.is("absent") && len(option.Odds) == 0 {
		return
	}
	if want.is("absent") || len(option.Odds) == 0 {
		want.fail("expected the odds %s, but %q has %s", want, option.Label, r.show(option.Odds))
	}
	outcomes := make([]named[float64], len(option.Odds))
	for i, odds := range option.Odds {
		outcomes[i] = named[float64]{odds.Chance, []string{odds.Outcome}}
	}
	for _, p := range want.entries() {
		if got := lookUp(p.key, "outcome", outcomes); math.Abs(got-chance(p.value)) > tolerance {
			p.value.fail("odds of %s: expected %s, got %.3f", p.key, p.value, got)
		}
	}
}

// chance reads 1/6, 0.17 or 17%.
func chance(n *node) float64 {
	text, percent := strings.CutSuffix(n.str(), "%")
	above, below, isFraction := strings.Cut(text, "/")
	if !isFraction {
		below = "1"
	}
	top, errTop := strconv.ParseFloat(above, 64)
	bottom, errBottom := strconv.ParseFloat(below, 64)
	if percent {
		bottom *= 100
	}
	if value := top / bottom; errTop != nil || errBottom != nil || math.IsNaN(value) {
		n.fail("expected a chance such as 1/6, 0.17 or 17%%, but found %s", n)
	}
	return top / bottom
}
