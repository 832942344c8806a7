package engine

import (
	"encoding/json"
	"slices"

	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/gm"
)

// Update is what one viewer learns from an action.
type Update struct {
	Patch    json.RawMessage `json:"patch" doc:"A JSON Merge Patch (RFC 7386) of the view"`
	Events   []Event         `json:"events" nullable:"false"`
	Decision *Decision       `json:"decision,omitempty"`
}

// Encode returns the JSON of an Update from an Outcome, with a seq as its first member.
func (u *Update) Encode(seq int) []byte { return u.Append(nil, seq) }

// Append is Encode into memory of the caller's.
func (u *Update) Append(out []byte, seq int) []byte {
	return closeUpdate(appendJSON(openUpdate(out, seq, u.Patch), &u.Events), u.Decision)
}

// openUpdate stops where the events go.
func openUpdate(out []byte, seq int, patch []byte) []byte {
	out = appendInt(append(out, `{"seq":`...), seq)
	return append(append(append(out, `,"patch":`...), patch...), `,"events":`...)
}

func closeUpdate(out []byte, decision *Decision) []byte {
	if decision != nil {
		out = appendJSON(append(out, `,"decision":`...), decision)
	}
	return append(out, '}')
}

// Encoded holds the JSON of each viewer's update, or "" if he has none.
type Encoded [3]string

// Encode gives each update the seq after its viewer's last.
func (o *Outcome) Encode(last [3]int) (updates Encoded) {
	for viewer, update := range o.Updates {
		if update != nil {
			updates[viewer] = string(update.Encode(last[viewer] + 1))
		}
	}
	return updates
}

// ActAndEncode is Act and then Encode, in much less time. Its Outcome has no Updates and no Events.
func (g *Game) ActAndEncode(seat Side, a Action, last [3]int) (o *Outcome, updates Encoded, err error) {
	s := scratches.Get().(*scratch)
	defer scratches.Put(s)
	if o, err = g.act(seat, &a, s, s.records[:0]); err != nil {
		return nil, updates, err
	}
	s.records, s.events = o.records, s.events[:0]
	g.eachNews(o, seat, a.Type == gm.Undo, s, func(viewer Side, patch []byte, sameEvents bool) {
		if !sameEvents {
			s.events = appendEvents(s.events[:0], g.rules.Rules, o.records, viewer)
		}
		s.text = append(openUpdate(s.text[:0], last[viewer]+1, patch), s.events...)
		s.text = closeUpdate(s.text, g.decide(viewer, &s.decision, &s.offers))
		updates[viewer] = string(s.text)
	})
	o.records = nil
	return o, updates, nil
}

// publish gives an outcome its Updates.
func (g *Game) publish(o *Outcome, seat Side, undo bool, s *scratch) {
	var events []Event
	g.eachNews(o, seat, undo, s, func(viewer Side, patch []byte, sameEvents bool) {
		if !sameEvents {
			events = o.Events(viewer)
		}
		o.Updates[viewer] = &Update{slices.Clone(patch), events, g.Decision(viewer)}
	})
}

// eachNews visits the viewers who learn something from an action. Unless
// something secret happened, each has the same events as the one before.
func (g *Game) eachNews(o *Outcome, seat Side, undo bool, s *scratch, visit func(viewer Side, patch []byte, sameEvents bool)) {
	now := g.projection()
	g.score, g.scored = now.score, true
	s.patcher.compare(s.was, now, &o.Rows)
	public, sameEvents := !undo && !slices.ContainsFunc(o.records, holdsSecret), false
	for viewer := range Side(len(o.Updates)) {
		if viewer == Spectator && g.Unwatched {
			continue
		}
		patch, changed := s.patcher.patch(viewer)
		if undo && (changed || viewer == seat) {
			o.records = []dm.Record{{Kind: "undo", Text: "{side} took back an action.", Facts: []dm.Fact{{Name: "side", Value: seat}}}}
		} else if undo {
			o.records = nil
		}
		involved := viewer != Spectator && (viewer == seat || viewer == now.waiting)
		if changed || involved || slices.ContainsFunc(o.records, func(r dm.Record) bool { return hears(viewer, &r) }) {
			visit(viewer, patch, sameEvents)
			sameEvents = public
		}
	}
}
