package script

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
)

var (
	viewers    = map[string]engine.Side{"rebel": engine.Rebel, "imperial": engine.Imperial, "spectator": engine.Spectator}
	viewFields = jsonFields(reflect.TypeFor[engine.View]())
)

// expect checks each key of an expectation against what a viewer sees.
func (r *run) expect(want *node, viewer engine.Side) {
	if len(want.entries()) == 0 {
		want.fail("say what is expected")
	}
	view := r.game.View(viewer)
	for _, p := range want.pairs {
		key := p.key.word()
		field, _, _ := strings.Cut(key, ".")
		seat, isViewer := viewers[key]
		switch {
		case isViewer:
			r.expect(p.value, seat)
		case key == "event" || key == "events":
			r.expectEvents(p.value, viewer)
		case key == "no_event":
			r.expectNoEvent(p.value, viewer)
		case key == "decision":
			r.expectDecision(p.value, viewer)
		case key == "view":
			r.must(r.match(p.value, reflect.ValueOf(view), "view"), "")
		case viewFields[field] != nil:
			r.must(r.matchKey(p, reflect.ValueOf(*view), ""), "")
		default:
			r.expectNamed(p, view)
		}
	}
}

func (r *run) events(viewer engine.Side) (events []engine.Event) {
	for _, outcome := range r.outcomes {
		events = append(events, outcome.Events(viewer)...)
	}
	return events
}

// eventPatterns reads one event or several. A word alone is a kind.
func eventPatterns(n *node) (patterns []*node) {
	if len(n.each()) == 0 {
		n.fail("say which event is meant")
	}
	for _, pattern := range n.each() {
		if pattern.shape == scalar {
			pattern = &node{line: pattern.line, shape: mapping, pairs: []pair{{pattern.with("kind"), pattern}}}
		}
		if kind := pattern.get("kind"); kind != nil && !slices.ContainsFunc(engine.EventKinds, kind.is) {
			kind.fail("there is no kind of event %q%s", kind, cards.DidYouMean(kind.text, engine.EventKinds))
		}
		patterns = append(patterns, pattern)
	}
	return patterns
}

// findEvent returns the index of the first event that fits, or else how the first of its kind differs.
func (r *run) findEvent(pattern *node, events []engine.Event) (index int, nearest string) {
	kind := pattern.get("kind")
	for i, event := range events {
		if kind != nil && !kind.is(event.Kind) {
			continue
		}
		mismatch := r.match(pattern, reflect.ValueOf(event), event.Kind)
		if mismatch == nil {
			return i, ""
		}
		if kind != nil && nearest == "" {
			nearest = " (" + mismatch.Message + ")"
		}
	}
	return -1, nearest
}

func (r *run) expectEvents(want *node, viewer engine.Side) {
	events, after := r.events(viewer), ""
	for _, pattern := range eventPatterns(want) {
		i, nearest := r.findEvent(pattern, events)
		if i < 0 {
			pattern.fail("expected the event %s%s, but there was none%s%s", pattern, after, nearest, r.listEvents(viewer))
		}
		events, after = events[i+1:], " after the "+events[i].Kind
	}
}

func (r *run) expectNoEvent(want *node, viewer engine.Side) {
	events := r.events(viewer)
	for _, pattern := range eventPatterns(want) {
		if i, _ := r.findEvent(pattern, events); i >= 0 {
			pattern.fail("expected no event %s, but got %s", pattern, r.show(events[i]))
		}
	}
}

// expectNamed checks a key that names pieces, a creature, a planet or a place.
func (r *run) expectNamed(p pair, view *engine.View) {
	name, _, counted := splitCount(p.key)
	_, isNumber := name.number()
	if counted || strings.Contains(name.text, "@") || isNumber && view.Pieces[r.piece(name).id].Type != 0 {
		r.expectPieces(p, view)
		return
	}
	if isNumber || strings.Contains(name.text, "/") {
		r.expectPlace(r.place(name), p, view)
		return
	}
	var all []named[func()]
	for _, t := range r.rules.Types {
		all = append(all, named[func()]{func() { r.expectPieces(pair{name.with(t.Name), p.value}, view) }, []string{t.Name}})
	}
	for _, planet := range r.rules.Planets {
		all = append(all, named[func()]{func() { r.expectPlace(planet.Place, p, view) }, []string{planet.Name}})
	}
	for _, creature := range r.rules.Creatures {
		all = append(all, named[func()]{func() { r.expectCreature(creature, p, view) }, []string{creature.Name, creature.Key}})
	}
	lookUp(name, "key, piece, planet or creature", all)()
}

func (r *run) expectCreature(creature *cards.Creature, p pair, view *engine.View) {
	fight := view.Fight
	if fight != nil && fight.Creature != creature.Key {
		fight = nil
	}
	r.must(r.match(p.value, reflect.ValueOf(fight), "the fight with "+creature.Name), "")
}

// planetFacts is a planet as an expectation sees it.
type planetFacts struct {
	engine.PlanetView
	Rebelled bool `json:"rebelled"`
}

func (r *run) expectPlace(place *cards.Place, p pair, view *engine.View) {
	g := r.game.Position()
	if place.Planet != nil && g.Planet(place.ID) == nil {
		p.key.fail("%s is not in this scenario", place.Name)
	}
	if place.Kind == cards.OnPlanet && p.value.shape != list {
		r.must(r.match(p.value, reflect.ValueOf(planetFacts{view.Planets[place.ID], g.Planet(place.ID).Rebelled}), place.Name), "")
		return
	}
	here := g.Select(func(piece *dm.Piece) bool {
		return view.Pieces[piece.ID].Type != 0 && piece.OnMap() && within(g.Place(piece.At), place)
	})
	if p.value.shape != mapping || len(p.value.pairs) == 0 {
		r.must(r.match(p.value, reflect.ValueOf(here), place.Name), "")
		return
	}
	for _, each := range p.value.pairs {
		r.expectPieces(pair{each.key.with(fmt.Sprintf("%s@%d", each.key.str(), place.ID)), each.value}, view)
	}
}

// pieceFacts is a piece as an expectation sees it, with the words that a position uses.
type pieceFacts struct {
	engine.PieceView
	Place    cards.LocationID `json:"place"`
	Wounds   int              `json:"wounds"`
	Damaged  bool             `json:"damaged"`
	Captured bool             `json:"captured"`
	Shown    bool             `json:"shown"`
	Guard    dm.PieceID       `json:"guard"`
	Aboard   dm.PieceID       `json:"aboard"`
	LoadedOn dm.PieceID       `json:"loaded_on"`
	Holds    []dm.PieceID     `json:"holds"`
}

func (r *run) factsOf(id dm.PieceID, view *engine.View) pieceFacts {
	g, v := r.game.Position(), view.Pieces[id]
	piece := g.Piece(id)
	facts := pieceFacts{PieceView: v, Place: g.Where(piece), Wounds: v.Damage, Damaged: v.Damage > 0, Shown: !v.Hidden}
	switch {
	case piece.Status == cards.Captured:
		facts.Captured, facts.Guard = true, v.Holder
	case piece.Kind.Person():
		facts.Aboard = v.Holder
	case piece.Kind == cards.Military:
		facts.LoadedOn = v.Holder
	}
	facts.Holds = g.Select(func(held *dm.Piece) bool {
		return view.Pieces[held.ID].Holder == id && (held.Kind == cards.Ship || held.Kind.Item())
	})
	return facts
}

func (r *run) expectPieces(p pair, view *engine.View) {
	g, name, want := r.game.Position(), r.piece(p.key), p.value
	path := p.key.String()
	if name.place != nil {
		path = name.kind.Name + "@" + name.place.Name
	}
	seen := g.Select(func(piece *dm.Piece) bool { return view.Pieces[piece.ID].Type != 0 && name.fits(g, piece) })
	inPlay := slices.DeleteFunc(slices.Clone(seen), func(id dm.PieceID) bool {
		return g.Piece(id).Status == cards.Dead || g.Piece(id).Status == cards.Removed
	})
	_, isCount := want.number()
	switch {
	case isCount:
		r.must(r.match(want, reflect.ValueOf(len(inPlay)), "the number of "+path), "")
	case want.is("gone") && len(inPlay) == 0, want.is("absent") && len(seen) == 0:
	case len(seen) == 0:
		r.must(r.differs(want, path, reflect.Value{}), "")
	case want.is("gone"):
		r.must(r.differs(want, path, reflect.ValueOf(view.Pieces[inPlay[0]])), "")
	case name.counted:
		fitting := slices.DeleteFunc(seen, func(id dm.PieceID) bool { return r.match(want, reflect.ValueOf(r.factsOf(id, view)), path) != nil })
		if len(fitting) != name.count {
			want.fail("expected %s with %s, got %d", p.key, want, len(fitting))
		}
	default:
		for _, id := range seen {
			r.must(r.match(want, reflect.ValueOf(r.factsOf(id, view)), path), "")
		}
	}
}
