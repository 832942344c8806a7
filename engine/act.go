package engine

import (
	"encoding/json"
	"slices"
	"strconv"
	"sync"

	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/gm"
)

// MaxUndo is how many actions in a row can be taken back.
const MaxUndo = 200

// Outcome is all that one action did.
type Outcome struct {
	// Rows are the rows that changed.
	Rows dm.Delta
	// Undo holds the rows that reverse the action, if it can be taken back.
	Undo *dm.Delta
	// UndoDepth is how many actions can now be taken back.
	UndoDepth int
	// Updates is indexed by Spectator, Rebel and Imperial. An entry is nil if
	// the action showed that viewer nothing.
	Updates [3]*Update

	records []dm.Record
	game    *dm.Game
}

// Update is what one viewer learns from an action.
type Update struct {
	Patch    json.RawMessage `json:"patch" doc:"A JSON Merge Patch (RFC 7386) of the view"`
	Events   []Event         `json:"events" nullable:"false"`
	Decision *Decision       `json:"decision,omitempty"`

	list *eventList
}

// eventList lets viewers who see the same events share their encoding.
type eventList struct {
	events  []Event
	encoded []byte
}

// Encode returns the JSON of an Update from an Outcome, with a seq as its first member.
func (u *Update) Encode(seq int) []byte { return u.Append(nil, seq) }

// Append is Encode into memory of the caller's.
func (u *Update) Append(out []byte, seq int) []byte {
	out = strconv.AppendInt(append(out, `{"seq":`...), int64(seq), 10)
	out = append(append(append(out, `,"patch":`...), u.Patch...), `,"events":`...)
	if start := len(out); u.list.encoded == nil {
		out = appendJSON(out, &u.Events)
		u.list.encoded = slices.Clone(out[start:])
	} else {
		out = append(out, u.list.encoded...)
	}
	if u.Decision != nil {
		out = appendJSON(append(out, `,"decision":`...), u.Decision)
	}
	return append(out, '}')
}

// Events returns the action's events as any viewer, the Referee included, sees them.
func (o *Outcome) Events(viewer Side) []Event { return projectEvents(o.game.Rules, o.records, viewer) }

// Opening returns the start of a new game as an Outcome: all its rows, and a
// patch of the empty view for each viewer. Call it before the first action.
func (g *Game) Opening() *Outcome {
	o := &Outcome{Rows: g.Rows(), records: g.opening, game: &g.rules.Game}
	for viewer := range Side(len(o.Updates)) {
		view, _ := json.Marshal(g.View(viewer)) // A View always encodes.
		o.Updates[viewer] = &Update{view, o.Events(viewer), g.Decision(viewer), &eventList{}}
	}
	return o
}

// Act takes an action for a seat. If it returns an error, which for a forbidden
// action is a *Refusal, nothing has changed.
func (g *Game) Act(seat Side, a Action) (*Outcome, error) {
	if err := g.Check(seat, a); err != nil {
		return nil, err
	}
	return g.record(seat, func() {
		if a.Type != gm.Undo {
			g.rules.Apply(seat, a)
		}
	}, a.Type == gm.Undo)
}

// Adjudicate ends the game from outside the rules, as a clock or an operator
// does. A winner of Spectator means that nobody wins.
func (g *Game) Adjudicate(winner Side, reason string) (*Outcome, error) {
	if g.Over() {
		return nil, g.Check(Rebel, Action{Type: gm.Resign})
	}
	return g.record(Spectator, func() { g.rules.Finish(winner, reason, "") }, false)
}

// scratch is what Act needs only while it runs. Pooling it keeps idle games small.
type scratch struct {
	before  dm.Game
	patcher patcher
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

func (g *Game) record(seat Side, change func(), undo bool) (*Outcome, error) {
	scratch := scratches.Get().(*scratch)
	defer scratches.Put(scratch)
	now, before := &g.rules.Game, &scratch.before
	before.Bind(now.Rules, now.Scenario)
	now.CopyTo(&before.State)
	waited, couldUndo := g.WaitingFor(), g.undoer()
	now.Recording, now.Irreversible = true, false
	err := run(change)
	if err != nil {
		// A fault may have struck in the middle of an expression.
		*now = dm.Game{Chance: now.Chance}
		now.Bind(before.Rules, before.Scenario)
	}
	o := &Outcome{records: now.Records, game: now}
	now.Recording, now.Records, g.opening = false, nil, nil
	switch last := len(g.history) - 1; {
	case err != nil:
		before.CopyTo(&now.State)
		return nil, err
	case undo:
		now.State, g.history = g.history[last], g.history[:last]
	case now.Irreversible || g.WaitingFor() != seat || len(g.history) == MaxUndo:
		g.history = nil
	default:
		back := dm.Diff(&now.State, &before.State, gm.Frames)
		o.Undo, g.history = &back, append(g.history, dm.State{})
		before.CopyTo(&g.history[last+1])
	}
	o.Rows, o.UndoDepth = dm.Diff(&before.State, &now.State, gm.Frames), len(g.history)
	g.publish(o, seat, newProjection(before, waited, couldUndo), undo, &scratch.patcher)
	return o, nil
}

func run(change func()) (err error) {
	defer catchFault(&err)
	change()
	return nil
}

// publish works out each viewer's update.
func (g *Game) publish(o *Outcome, seat Side, was projection, undo bool, patcher *patcher) {
	patcher.compare(was, g.projection())
	// Unless something secret happened, all viewers share one list of events.
	var shared *eventList
	for viewer := range Side(len(o.Updates)) {
		if viewer == Spectator && g.Unwatched {
			continue
		}
		patch, changed := patcher.patch(viewer)
		if undo && (changed || viewer == seat) {
			o.records = []dm.Record{{Kind: "undo", Text: "{side} took back an action.", Facts: []dm.Fact{{Name: "side", Value: seat}}}}
		} else if undo {
			o.records = nil
		}
		if shared == nil || undo || slices.ContainsFunc(o.records, holdsSecret) {
			shared = &eventList{events: o.Events(viewer)}
		}
		if decision := g.Decision(viewer); changed || len(shared.events) > 0 || decision != nil || viewer == seat && seat != Spectator {
			o.Updates[viewer] = &Update{patch, shared.events, decision, shared}
		}
	}
}

// undoer returns the side that can undo, if either can.
func (g *Game) undoer() Side {
	if len(g.history) == 0 {
		return Spectator
	}
	return g.WaitingFor()
}

// Play takes an action for the side that must act, with no events, updates or
// undo. It is the fast path for bots and simulations. After an error that is
// not a *Refusal, the game cannot go on.
func (g *Game) Play(a Action) (err error) {
	g.history, g.opening = nil, nil
	defer catchFault(&err)
	if g.rules.Try(&a) {
		return nil
	}
	// It is a resignation, or a refusal that needs wording.
	seat := g.WaitingFor()
	if err := g.Check(seat, a); err != nil {
		return err
	}
	g.rules.Apply(seat, a)
	return nil
}
