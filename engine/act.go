package engine

import (
	"encoding/json"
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
	// Undo holds the rows that reverse the action, if it can be taken back. Do not change them.
	Undo *dm.Delta
	// UndoDepth is how many actions can now be taken back.
	UndoDepth int
	// Updates is indexed by Spectator, Rebel and Imperial. An entry is nil if
	// the action showed that viewer nothing.
	Updates [3]*Update

	records []dm.Record
	game    *dm.Game
}

// Events returns the action's events as any viewer, the Referee included, sees them.
func (o *Outcome) Events(viewer Side) []Event { return projectEvents(o.game.Rules, o.records, viewer) }

// Opening returns the start of a new game as an Outcome: all its rows, and a
// patch of the empty view for each viewer. Call it before the first action.
func (g *Game) Opening() *Outcome {
	o := &Outcome{Rows: g.Rows(), records: g.opening, game: &g.rules.Game}
	for viewer := range Side(len(o.Updates)) {
		view, _ := json.Marshal(g.View(viewer)) // A View always encodes.
		o.Updates[viewer] = &Update{view, o.Events(viewer), g.Decision(viewer)}
	}
	return o
}

// Act takes an action for a seat. If it returns an error, which for a forbidden
// action is a *Refusal, nothing has changed.
func (g *Game) Act(seat Side, a Action) (*Outcome, error) {
	s := scratches.Get().(*scratch)
	defer scratches.Put(s)
	o, err := g.act(seat, &a, s, nil)
	if err == nil {
		g.publish(o, seat, a.Type == gm.Undo, s)
	}
	return o, err
}

// act is Act up to the updates. What happens is added to records.
func (g *Game) act(seat Side, a *Action, s *scratch, records []dm.Record) (*Outcome, error) {
	if err := g.Check(seat, *a); err != nil {
		return nil, err
	}
	if a.Type != gm.Undo {
		o, err := g.record(s, records, func() { g.rules.Apply(seat, *a) })
		if err == nil {
			g.remember(o, seat, &s.before.State)
		}
		return o, err
	}
	last := len(g.history) - 1
	o, err := g.record(s, records, func() {
		g.rules.Refresh()
		if err := g.rules.State.Apply(g.history[last], gm.Frames); err != nil {
			panic(dm.Fault(err.Error()))
		}
	})
	if err == nil {
		g.history, o.UndoDepth = g.history[:last], last
	}
	return o, err
}

// remember notes how to take back the action that led on from a position, if it can be.
func (g *Game) remember(o *Outcome, seat Side, before *dm.State) {
	if g.rules.Irreversible || g.WaitingFor() != seat || len(g.history) == MaxUndo {
		g.history = nil
		return
	}
	o.Undo = new(dm.Diff(&g.rules.State, before, gm.Frames))
	g.history = append(g.history, o.Undo)
	o.UndoDepth = len(g.history)
}

// Adjudicate ends the game from outside the rules, as a clock or an operator
// does. A winner of Spectator means that nobody wins.
func (g *Game) Adjudicate(winner Side, reason string) (*Outcome, error) {
	if g.Over() {
		return nil, g.Check(Rebel, Action{Type: gm.Resign})
	}
	s := scratches.Get().(*scratch)
	defer scratches.Put(s)
	o, err := g.record(s, nil, func() {
		g.rules.Refresh()
		g.rules.Finish(winner, reason, "")
	})
	if err == nil {
		g.history = nil
		g.publish(o, Spectator, false, s)
	}
	return o, err
}

// scratch is what Act needs only while it runs. Pooling it keeps idle games small.
type scratch struct {
	before  dm.Game
	was     projection
	patcher patcher

	// ActAndEncode makes its updates in these.
	records      []dm.Record
	offers       gm.Offers
	decision     Decision
	events, text []byte
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// record makes a change, or after a fault none. It leaves the old position in s.
func (g *Game) record(s *scratch, records []dm.Record, change func()) (*Outcome, error) {
	now, before := &g.rules.Game, &s.before
	before.Bind(now.Rules, now.Scenario)
	now.CopyTo(&before.State)
	s.was = g.projection()
	s.was.g, g.scored = before, false
	now.Recording, now.Records, now.Irreversible = true, records, false
	err := run(change)
	records, now.Records, now.Recording, g.opening = now.Records, nil, false, nil
	if err != nil {
		// A fault may have struck in the middle of an expression.
		*now = dm.Game{Chance: now.Chance}
		now.Bind(before.Rules, before.Scenario)
		g.rules.Refresh()
		before.CopyTo(&now.State)
		return nil, err
	}
	return &Outcome{Rows: dm.Diff(&before.State, &now.State, gm.Frames), records: records, game: now}, nil
}

func run(change func()) (err error) {
	defer catchFault(&err)
	change()
	return nil
}

// Play takes an action for the side that must act, with no events, updates or
// undo. It is the fast path for bots and simulations. After an error that is
// not a *Refusal, the game cannot go on.
func (g *Game) Play(a Action) (err error) {
	g.history, g.opening, g.scored = nil, nil, false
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
