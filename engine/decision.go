package engine

import (
	"slices"
	"sync"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/gm"
)

// Decision is what a seat is being asked.
type Decision struct {
	Kind    string           `json:"kind"`
	Prompt  string           `json:"prompt"`
	Case    string           `json:"case"`
	Place   cards.LocationID `json:"place,omitempty" doc:"Where it is about"`
	Amount  int              `json:"amount,omitempty" doc:"Points to spend, wounds to share out or strength to lose"`
	Options []Option         `json:"options" nullable:"false"`
}

// WaitingFor returns the side that must act, or Spectator once the game is over.
func (g *Game) WaitingFor() Side { return g.rules.WaitingFor() }

// Question describes the pending decision without its options or its wording.
func (g *Game) Question() gm.Question { return g.rules.Question() }

// Decision returns the pending decision if it is the viewer's, and otherwise nil.
func (g *Game) Decision(viewer Side) *Decision {
	offers := explainers.Get().(*gm.Offers)
	defer explainers.Put(offers)
	d := g.decide(viewer, new(Decision), offers)
	if d != nil {
		d.Options = owned(d.Options)
	}
	return d
}

// decide is Decision in borrowed memory.
func (g *Game) decide(viewer Side, d *Decision, offers *gm.Offers) *Decision {
	q := g.rules.Question()
	if g.Over() || q.Side != viewer && viewer != Referee {
		return nil
	}
	*d = Decision{q.Kind, g.rules.Prompt(q), q.Case, q.Place, q.Amount, g.explain(Action{}, offers)}
	return d
}

var explainers = sync.Pool{New: func() any { return new(gm.Offers) }}

// explain lists options with their labels and odds.
func (g *Game) explain(draft Action, offers *gm.Offers) []Option {
	offers.Reset()
	offers.Explain = true
	g.rules.Options(draft, offers)
	return offers.List
}

// owned copies options into memory of their own.
func owned(options []Option) []Option {
	options = slices.Clone(options)
	for i := range options {
		options[i].Action.Unshare()
	}
	return options
}

// Options lists the continuations of a draft; those of the empty draft are the
// decision's own options. The error is a *Refusal.
func (g *Game) Options(seat Side, draft Action) ([]Option, error) {
	if refusal := g.rules.CheckDraft(seat, &draft); refusal != nil {
		return nil, refusal
	}
	offers := explainers.Get().(*gm.Offers)
	defer explainers.Put(offers)
	if options := g.explain(draft, offers); len(options) > 0 {
		return owned(options), nil
	}
	if refusal := g.rules.Check(seat, draft); refusal != nil && refusal.Code == gm.Illegal {
		return nil, refusal
	}
	return nil, &Refusal{Code: gm.Illegal, Case: g.Question().Case, Detail: "No legal action goes on from that draft."}
}

// Walk is Options for bots and simulations: it fills offers with no wording,
// and trusts that the draft came from an earlier option.
func (g *Game) Walk(draft Action, offers *gm.Offers) { g.rules.Options(draft, offers) }

// Offers returns empty offers for Walk, in memory that the game keeps. The next call takes it back.
func (g *Game) Offers() *gm.Offers {
	if g.offers == nil {
		g.offers = new(gm.Offers)
	}
	g.offers.Reset()
	g.offers.List, g.offers.Explain = g.offers.List[:0], false
	return g.offers
}

// Forced returns the only action of a decision that the engine would have
// taken itself, were the game not Manual.
func (g *Game) Forced() (Action, bool) { return g.rules.Forced() }

// Check returns the *Refusal that Act would, or nil. It changes nothing.
func (g *Game) Check(seat Side, a Action) error {
	if refusal := g.rules.Check(seat, a); refusal != nil {
		if a.Type == gm.Undo && refusal.Code == gm.NotYourTurn {
			refusal.Detail = "Nothing can be undone once the decision has passed to the other side."
		}
		return refusal
	}
	if a.Type == gm.Undo && len(g.history) == 0 {
		return &Refusal{Code: gm.Illegal, Case: "4.0", Detail: "There is nothing to undo since the last roll, draw, reveal or opposing decision."}
	}
	return nil
}

// Allows reports whether the side that must act may take an action other than
// undo or resign. Unlike Check it words no refusal, so it suits bots.
func (g *Game) Allows(a Action) bool { return g.rules.Allows(a) }

// Word fills a label's template, such as "Move {units} to {to}", from a legal action.
func (g *Game) Word(template string, a Action) string { return g.rules.Word(template, &a, 0) }

// Fatal reports whether a legal action would lose the game at once, before the
// last turn has run out. It rests only on what the seat can see.
func (g *Game) Fatal(seat Side, a Action) bool {
	if a.Type == gm.Undo || a.Type == gm.Resign || g.Check(seat, a) != nil {
		return false
	}
	const trials = 12
	for i := range uint64(trials) {
		trial := g.Resample(seat, SeedOf(i))
		err := trial.Play(a)
		if result := trial.rules.Result; err != nil || result.Winner != seat.Enemy() || result.Case == trial.rules.Scenario.VictoryCase {
			return false
		}
	}
	return true
}
