package engine

import (
	"encoding/json"
	"slices"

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

func (g *Game) record(seat Side, change func(), undo bool) (*Outcome, error) {
	if g.before == nil {
		g.before = &dm.Game{}
	}
	now, before := &g.rules.Game, g.before
	before.Bind(now.Rules, now.Scenario)
	now.CopyTo(&before.State)
	waited, couldUndo := g.WaitingFor(), g.undoer()
	now.Recording, now.Irreversible = true, false
	err := run(change)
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
	g.publish(o, seat, newProjection(before, waited, couldUndo), undo)
	return o, nil
}

func run(change func()) (err error) {
	defer catchFault(&err)
	change()
	return nil
}

// publish works out each viewer's update.
func (g *Game) publish(o *Outcome, seat Side, was projection, undo bool) {
	is := g.projection()
	was.only = touchedBetween(was.g, is.g)
	is.only = was.only
	for viewer := range Side(len(o.Updates)) {
		patch, changed := mergePatch(was.view(viewer), is.view(viewer))
		events := o.Events(viewer)
		if undo && (changed || viewer == seat) {
			events = slices.Insert(events, 0, projectEvent(is.g.Rules, &dm.Record{
				Kind: "undo", Text: "{side} took back an action.", Facts: []dm.Fact{{Name: "side", Value: seat}},
			}, viewer))
		}
		if decision := g.Decision(viewer); changed || len(events) > 0 || decision != nil || viewer == seat && seat != Spectator {
			o.Updates[viewer] = &Update{patch, events, decision}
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
	seat := g.WaitingFor()
	if err := g.Check(seat, a); err != nil {
		return err
	}
	defer catchFault(&err)
	g.rules.Apply(seat, a)
	return nil
}
