package script

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
	"github.com/freedom-galaxy/fitg/schema"
)

// maxAnswers bounds the decisions that one step may answer for the script.
const maxAnswers = 20000

// run is one playing of a script.
type run struct {
	names
	script *Script
	trace  io.Writer
	game   *engine.Game
	// at is the step being run, to blame for what goes wrong inside the engine.
	at *node
	// acted is where the game stood when a step last acted.
	acted moment
	// outcomes hold the events that an expectation looks at.
	outcomes []*engine.Outcome
}

func (r *run) all(ctx context.Context) {
	r.checkCitations()
	luck := newLuck(r)
	r.start(luck)
	steps := r.script.steps
	for i, step := range steps {
		step.check(ctx.Err())
		r.at = step
		r.tracef("line %d: %s", step.line, step.without("expect", "cases", "covers"))
		if do := step.get("do"); do != nil {
			r.do(step, do)
		} else if until := step.get("until"); until != nil {
			if i > 0 && asserts(steps[i-1]) {
				r.outcomes = nil
			}
			r.decline(until)
		} else if verdict := step.get("adjudicate"); verdict != nil {
			r.adjudicate(verdict)
		}
		r.answerForced(func() bool { return r.holds(step) || r.awaits(steps[i+1:]) })
		if expect := step.get("expect"); expect != nil {
			r.expect(expect, engine.Referee)
		}
	}
	luck.checkAllUsed()
}

func (r *run) checkCitations() {
	for _, step := range r.script.steps {
		for _, cited := range citations(step) {
			if !slices.ContainsFunc(r.rules.Catalog.Cases, func(c schema.Case) bool { return c.ID == cited.str() }) {
				cited.fail("the rules have no Case %s", cited)
			}
		}
	}
	r.script.covers(r.rules)
}

func (r *run) start(luck *luck) {
	root := r.script.root
	scenario := lookUp(root.get("scenario"), "scenario", nameEach(r.rules.Scenarios, func(s *cards.Scenario) []string { return []string{s.Key, s.Name} }))
	config := engine.Config{Scenario: scenario.Key, Seed: seedOf(root.get("seed")), Chance: luck, Manual: true}
	if forced := root.get("forced"); forced != nil {
		config.Manual = lookUp(forced, "setting", []named[bool]{{true, []string{"manual"}}, {false, []string{"automatic"}}})
	}
	if position := root.get("position"); position != nil {
		r.at = position
		config.Arrange = func(g *dm.Game) (cards.Stage, error) {
			luck.table = g
			stage := arranger{r.names, g}.arrange(position)
			r.acted = now(g)
			r.acted.stage = stage - 1
			return stage, nil
		}
	}
	game, err := engine.New(r.rules, config)
	r.at.check(err)
	r.game, luck.table = game, game.Position()
	r.note(game.Opening())
}

func (r *run) act(seat engine.Side, action engine.Action) error {
	outcome, err := r.game.Act(seat, action)
	if err == nil {
		r.note(outcome)
	}
	return err
}

// answerForced takes the decisions that have one option, until told to stop.
func (r *run) answerForced(stop func() bool) {
	for range maxAnswers {
		action, forced := r.game.Forced()
		if !forced || stop() {
			return
		}
		r.answer("forced", action)
	}
	r.at.fail("the forced decisions do not come to an end")
}

func (r *run) answer(why string, action engine.Action) {
	if r.trace != nil {
		r.tracef("  %s: %s", why, r.show(action))
	}
	r.at.check(r.act(r.game.WaitingFor(), action))
}

// holds reports whether a step wants to look at the pending decision.
func (r *run) holds(step *node) bool {
	expect := step.get("expect")
	return step.get("hold").truth() || slices.ContainsFunc([]*node{expect, expect.get("rebel"), expect.get("imperial")}, func(n *node) bool {
		decision := n.get("decision")
		q := r.game.Question()
		return decision.get("kind").is(q.Kind) && (decision.get("side") == nil || side(decision.get("side")) == q.Side)
	})
}

// awaits reports whether the steps to come have a use for the pending decision.
func (r *run) awaits(steps []*node) bool {
	for _, step := range steps {
		if step.get("do") != nil {
			return r.answers(step)
		}
		if until := step.get("until"); until != nil && !r.reached(goal(until, r.game.Position(), r.acted)) {
			return false
		}
		if r.holds(step) {
			return true
		}
	}
	return false
}

// answers reports whether a step's action is meant for the pending, forced decision.
func (r *run) answers(step *node) bool {
	seat, action, err := r.tryResolve(step)
	if err != nil {
		return false
	}
	if action.Type == gm.Undo || action.Type == gm.Resign {
		return false
	}
	refusal, refused := errors.AsType[*engine.Refusal](r.game.Check(seat, action))
	if !refused || step.get("refused") == nil {
		return !refused
	}
	// Case 4.0 is the answer of a decision that has no use for the verb.
	forced, _ := r.game.Forced()
	return refusal.Code == gm.Illegal && (refusal.Case != "4.0" || forced.Type == action.Type)
}

// tryResolve lets an action name pieces and options that are not there yet.
func (r *run) tryResolve(step *node) (seat engine.Side, action engine.Action, err error) {
	defer catch("", &err)
	seat, action = r.resolve(step)
	return seat, action, nil
}

func (r *run) do(step, do *node) {
	r.answerForced(func() bool { return r.answers(step) })
	seat, action := r.resolve(step)
	if refused := step.get("refused"); refused != nil {
		r.expectRefusal(refused, r.game.Check(seat, action))
		return
	}
	if err := r.game.Check(seat, action); err != nil {
		do.fail("expected %s to be accepted, but it was refused: %v%s", do, err, r.pending())
	}
	r.acted, r.outcomes = now(r.game.Position()), nil
	do.check(r.act(seat, action))
}

func (r *run) expectRefusal(refused *node, err error) {
	refusal, _ := errors.AsType[*engine.Refusal](err)
	ruleCase, code, text := refusedCase(refused), refused.get("code"), refused.get("text")
	if refusal == nil {
		refused.fail("expected a refusal under Case %s, but the action is allowed%s", ruleCase, r.pending())
	}
	r.tracef("  refused: %v", refusal)
	if refusal.Case != ruleCase.str() || code != nil && !code.is(refusal.Code) || text != nil && !mentions(refusal.Detail, text) {
		refused.fail("expected the refusal %s, but got %s: %v%s", refused, refusal.Code, refusal, r.pending())
	}
}

func mentions(text string, part *node) bool { return strings.Contains(fold(text), fold(part.str())) }

func (r *run) reached(target moment) bool {
	return r.game.Over() || now(r.game.Position()).compare(target) >= 0
}

// decline turns down every decision before a stage.
func (r *run) decline(until *node) {
	target := goal(until, r.game.Position(), r.acted)
	for answers := 0; !r.reached(target); answers++ {
		action, ok := r.declining()
		if !ok || answers == maxAnswers {
			until.fail("a decision before %s cannot be declined%s", until, r.pending())
		}
		r.answer("declined", action)
	}
	if r.game.Over() && target.turn <= r.game.Position().Scenario.Turns && now(r.game.Position()).compare(target) < 0 {
		until.fail("expected to come to %s, but the game ended: %s", until, r.game.Result().Reason)
	}
	r.acted = target
}

func (r *run) declining() (engine.Action, bool) {
	if action, forced := r.game.Forced(); forced {
		return action, true
	}
	var offers gm.Offers
	r.game.Walk(engine.Action{}, &offers)
	for _, verb := range []gm.Verb{gm.Pass, gm.End, gm.Accept} {
		if action := (engine.Action{Type: verb}); r.game.Check(r.game.WaitingFor(), action) == nil {
			return action, true
		}
		if i := slices.IndexFunc(offers.List, func(o engine.Option) bool { return o.Complete && o.Action.Type == verb }); i >= 0 {
			return offers.List[i].Action, true
		}
	}
	return engine.Action{}, false
}

func (r *run) adjudicate(verdict *node) {
	verdict.allow("winner", "reason")
	winner, reason := verdict.get("winner"), verdict.get("reason")
	if winner == nil || reason == nil {
		verdict.fail("`adjudicate` needs a winner and a reason")
	}
	seat := engine.Spectator
	if !winner.is("nobody") {
		seat = side(winner)
	}
	outcome, err := r.game.Adjudicate(seat, reason.str())
	verdict.check(err)
	r.outcomes = nil
	r.note(outcome)
}

// blameVersion adds to the mismatch of an exported game that its rules were not these.
func (r *run) blameVersion() {
	version, hash := r.script.root.get("engine"), r.script.root.get("ruleset")
	if (version == nil || version.text == engine.Version) && (hash == nil || hash.text == r.rules.Hash) {
		return
	}
	p := recover()
	if e, ok := p.(*Error); ok {
		e.Message += fmt.Sprintf("\n  The game was recorded with another engine or other rules than these (engine %s, ruleset %.12s).", engine.Version, r.rules.Hash)
	}
	if p != nil {
		panic(p)
	}
}
