package gm

import (
	"fmt"
	"math"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// step is a frame that runs by itself. It is popped first.
type step interface{ run(g *Game) }

// question is a frame that waits for an action. One with no options is dropped.
type question interface {
	// ask, offer and check change nothing. offer lists the continuations of a
	// draft, whose Type is empty at the start.
	ask(g *Game) Question
	offer(g *Game, draft *Action, o *Offers)
	check(g *Game, a *Action) verdict
	// answer is given a checked action, after the frame has been popped.
	answer(g *Game, a *Action)
}

// secretive questions are asked even with one option, if the number of options
// could give away a hidden fact.
type secretive interface{ insists(g *Game) bool }

// Question describes a pending decision.
type Question struct {
	Side cards.Side
	Kind string
	Case string
	// Prompt is a template for Word, which may use {place}, {piece} and {n}.
	Prompt string
	Place  cards.LocationID
	Piece  dm.PieceID
	Amount int
}

// MaxSteps is the most frames that one action may run, which stops a catalog's
// effects from looping.
const MaxSteps = 200000

// Game runs the rules on a dm.Game.
type Game struct {
	dm.Game
	// Manual leaves decisions with one option to the caller: see Forced.
	Manual bool

	current dm.Frame
	probe   Offers
	memo    memo
	// action is the one being answered. Keeping it here spares an allocation.
	action Action
	// culprit is the piece that the last verdict was about.
	culprit pieceID
	// stack is that of the party last gathered.
	stack stack
	// operation is the one being carried out.
	operation call
}

// Start sets up a newly opened game and runs to the first decision.
func (g *Game) Start() { g.StartAt(cards.Setup) }

// StartAt runs a position from the beginning of a stage.
func (g *Game) StartAt(stage cards.Stage) {
	if !g.CanStartAt(stage) {
		panic(dm.Fault("play cannot begin at the " + stage.String() + " stage of a " + g.Level().String() + " game"))
	}
	g.Stage, g.Unsettled, g.Reshaped = stage, true, true
	g.Push(settle{}, beginStage{stage})
	g.run()
}

// pending returns the question on top of the stack, or nil.
func (g *Game) pending() question {
	if g.still() {
		return g.memo.question
	}
	if r := rolesOf(g.Top()); r.question != nil {
		return as(r.question, g.Top())
	}
	return nil
}

// Question returns the pending decision; its Side is Nobody once the game is over.
func (g *Game) Question() Question {
	if q := g.pending(); q != nil {
		return q.ask(g)
	}
	return Question{}
}

// WaitingFor returns the Side of the pending Question.
func (g *Game) WaitingFor() cards.Side {
	if g.memo.side != cards.Nobody {
		return g.memo.side
	}
	return g.Question().Side
}

// Options replaces o.List with the continuations of a draft that is well formed.
func (g *Game) Options(draft Action, o *Offers) {
	o.start = draft
	g.list(o)
}

func (g *Game) list(o *Offers) {
	q := g.pending()
	if q == nil {
		o.List = o.List[:0]
		return
	}
	o.begin(g, q, math.MaxInt)
	if o.start.Type != "" {
		o.continuations(&o.start)
	} else {
		o.firstSteps()
		g.offerSuggestion(q, o)
	}
	for i := 0; o.Explain && i < len(o.List); i++ {
		o.List[i].Label = g.Word(o.List[i].Label, &o.List[i].Action, 0)
	}
}

// CheckDraft reports why a seat cannot ask for a draft's options, if it cannot.
func (g *Game) CheckDraft(seat cards.Side, draft *Action) *Refusal {
	if refusal := g.checkSeat(seat); refusal != nil || draft.Type == "" && draft.fields() == 0 {
		return refusal
	}
	if problem := g.wellFormed(seat, draft, false); problem != "" {
		return &Refusal{Malformed, "4.0", problem}
	}
	return nil
}

func (g *Game) checkSeat(seat cards.Side) *Refusal {
	switch q := g.Question(); {
	case g.Over():
		return &Refusal{GameIsOver, "16.18", "The game is over."}
	case q.Side != seat:
		return &Refusal{NotYourTurn, "4.0", "It is not your decision: the game is waiting for the " + title(q.Side) + " player."}
	}
	return nil
}

// Check reports why a seat cannot take an action, if it cannot. It changes nothing.
func (g *Game) Check(seat cards.Side, a Action) *Refusal {
	g.action, g.culprit = a, 0
	if refusal := g.checkSeat(seat); refusal != nil && (a.Type != Resign || g.Over() || seat.Enemy() == cards.Nobody) {
		return refusal
	}
	if problem := g.wellFormed(seat, &g.action, true); problem != "" {
		return &Refusal{Malformed, "4.0", problem}
	}
	if a.Type == Resign || a.Type == Undo {
		return nil
	}
	v := g.check(g.pending(), &g.action)
	switch {
	case v.ok():
		return nil
	case v == notNow:
		v.text += " " + g.Prompt(g.Question())
	}
	return &Refusal{Illegal, v.ruleCase, g.Word(v.text, &g.action, g.culprit)}
}

// Allows reports whether an action answers the pending question. It changes nothing.
func (g *Game) Allows(a Action) bool { return g.allows(&a) }

// allows leaves the action in g.action.
func (g *Game) allows(a *Action) bool {
	q := g.pending()
	g.action = *a
	return q != nil && g.wellFormed(g.WaitingFor(), &g.action, true) == "" && g.check(q, &g.action).ok()
}

// Try applies an action if the game Allows it, and reports whether it did.
func (g *Game) Try(a *Action) bool {
	if !g.allows(a) {
		return false
	}
	g.proceed()
	return true
}

// Apply carries out a checked action other than undo, and runs to the next decision.
func (g *Game) Apply(seat cards.Side, a Action) {
	if a.Type == Resign {
		g.Refresh()
		g.Finish(seat.Enemy(), "the "+title(seat)+" player resigned.", "")
		return
	}
	g.action = a
	g.proceed()
}

func (g *Game) proceed() {
	// The flag is not part of the position, so a loaded game must not differ in it.
	g.Unsettled = true
	g.answer()
	g.run()
}

// answer gives g.action to the pending question.
func (g *Game) answer() {
	a, q := &g.action, g.pending()
	if g.memo = (memo{}); a.Type == Accept {
		g.followSuggestion(a.Choice == everything)
		return
	}
	g.current = g.Top()
	if g.Pop(); !g.answerDeclaration(a) {
		q.answer(g, a)
	}
}

// check adds what questions share: suggestions, and declarations.
func (g *Game) check(q question, a *Action) verdict {
	switch a.Type {
	case Accept:
		return g.checkAccept(q, a)
	case Use, Show, Reveal, Release:
		if w, ok := q.(window); ok {
			return g.checkDeclaration(w, a)
		}
	}
	return q.check(g, a)
}

// repeat asks the question being answered again, after any frames pushed later.
func (g *Game) repeat() { g.Stack = append(g.Stack, g.current) }

func (g *Game) run() { g.runAbove(0) }

// runAbove runs frames until one needs a decision, or fewer than floor are left.
func (g *Game) runAbove(floor int) {
	floor = max(floor, 1)
	for range MaxSteps {
		if len(g.Stack) < floor {
			return
		}
		top := g.Top()
		if _, settling := top.(settle); settling && !g.Unsettled {
			g.Pop()
			continue
		}
		r := rolesOf(top)
		if r.step != nil {
			g.current = top
			g.Pop()
			as(r.step, top).run(g)
			continue
		}
		if r.question == nil {
			panic(fmt.Sprintf("frameKinds lacks %T", top))
		}
		q := as(r.question, top)
		g.memo.question, g.memo.window = q, r.windowOf(top)
		switch only, options := g.only(q); {
		case options == 0:
			g.memo = memo{}
			g.Pop()
		case options > 1 || g.Manual:
			g.memo.side = q.ask(g).Side
			return
		default:
			g.action = *only
			g.answer()
		}
	}
	panic(dm.Fault(fmt.Sprintf("the rules' effects did not come to an end in %d steps%s", MaxSteps, g.runaway())))
}

// runaway names the owner of the latest effect on the stack, for the designer to look at.
func (g *Game) runaway() string {
	for _, frame := range slices.Backward(append(g.Stack, g.current)) {
		var scope dm.Scope
		switch frame := frame.(type) {
		case running:
			scope = frame.Scope
		case triggered:
			scope = frame.Scope
		}
		if scope.Clause != 0 {
			c := g.Rules.Clauses[scope.Clause]
			return fmt.Sprintf("; the last was one of %s (%s)", c.Source, c.Origin)
		}
	}
	return ""
}

// Forced returns the one action of a decision that the engine would take
// itself. Only a Manual game ever stops at one.
func (g *Game) Forced() (Action, bool) {
	if q := g.pending(); q != nil {
		if only, options := g.only(q); options == 1 {
			return only.Clone(), true
		}
	}
	return Action{}, false
}

// only counts a question's complete actions, up to two, and returns the action if there is one.
func (g *Game) only(q question) (*Action, int) {
	const several = 2
	if r := rolesOf(g.Top()); r.secretive != nil && as(r.secretive, g.Top()).insists(g) {
		return nil, several
	}
	o := &g.probe
	o.Reset()
	if o.begin(g, q, several); o.window != nil && g.holdsUnknown(o.window) {
		return nil, several
	}
	for o.firstSteps(); ; o.continuations(&o.start) {
		if len(o.List) != 1 {
			return nil, len(o.List)
		}
		if o.List[0].Complete {
			return &o.List[0].Action, 1
		}
		o.start, o.List = o.List[0].Action, o.List[:0]
	}
}

var noDraft Action
