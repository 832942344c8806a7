package script

import (
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// entry is a piece of a position, with what the script says about it.
type entry struct {
	id          dm.PieceID
	name, marks *node
}

// stack is the pieces of one place, while they are being laid out.
type stack struct {
	arranger
	at      *cards.Place
	entries []entry
}

// listed reads a list of names, each alone or as the key of its marks.
func listed(n *node) (pairs []pair) {
	for _, item := range n.each() {
		if item.shape == mapping {
			pairs = append(pairs, item.pairs...)
		} else {
			pairs = append(pairs, pair{key: item})
		}
	}
	return pairs
}

func (a arranger) fill(where, pieces *node) {
	s := &stack{arranger: a, at: a.place(where)}
	if s.at.Kind == cards.AtStar || s.at.Kind == cards.OnPlanet {
		where.fail("pieces stand in an environ, an orbit or a drift, as in %s/orbit", s.at.Name)
	}
	if s.at.Planet != nil && a.g.Planet(s.at.ID) == nil {
		where.fail("%s is not in this scenario", s.at.Name)
	}
	for _, p := range listed(pieces) {
		s.put(p, 0)
	}
	// Each pass rests on those before it.
	for _, pass := range []func(entry, *dm.Piece){s.mark, s.guard, s.load, s.ownShip, s.handOut, s.board} {
		for _, e := range s.entries {
			pass(e, a.g.Piece(e.id))
		}
	}
}

// add brings in a piece or, for a sovereign who is already waiting, takes that one.
func (a arranger) add(n *node, t *cards.Type, at cards.LocationID) dm.PieceID {
	waiting := a.g.First(func(p *dm.Piece) bool { return p.Type == t.ID && p.Status == cards.Waiting })
	if waiting != nil {
		waiting.Status, waiting.At = cards.Active, at
		return waiting.ID
	}
	if a.g.Available(t) <= 0 {
		n.fail("the game has only %d of %s", t.Count, t.Name)
	}
	if t.Kind.Item() {
		at = 0
	}
	return a.g.Add(t, cards.Active, at)
}

func (s *stack) put(p pair, holder dm.PieceID) {
	name, count, _ := splitCount(p.key)
	t := s.pieceType(name)
	if p.value.allow(marksOf(t.Kind)...); holder != 0 && t.Kind != cards.Ship && !t.Kind.Item() {
		name.fail("a character can hold ships and possessions, but not %s", t.Name)
	}
	for range count {
		id := s.add(name, t, s.at.ID)
		s.entries = append(s.entries, entry{id, name, p.value})
		s.g.Give(id, holder)
		for _, held := range listed(p.value.get("holds")) {
			s.put(held, id)
		}
	}
}

func marksOf(kind cards.Kind) []string {
	switch {
	case kind.Person():
		return strings.Fields("wounds detected military captured guard holds aboard side moved")
	case kind == cards.Military:
		return strings.Fields("loaded_on moved")
	case kind == cards.Ship:
		return strings.Fields("damaged detected holder moved")
	case kind.Item():
		return strings.Fields("damaged shown")
	}
	return []string{"detected"}
}

func (s *stack) mark(e entry, p *dm.Piece) {
	flags := map[string]dm.Flag{"detected": dm.Detected, "military": dm.Enlisted | dm.Detected, "shown": dm.Shown, "moved": dm.Moved}
	for key, flag := range flags {
		if e.marks.get(key).truth() {
			p.Flags |= flag
		}
	}
	if wounds := e.marks.get("wounds"); wounds != nil {
		const most = 99
		s.g.Injure(e.id, wounds.between(0, most))
	}
	if e.marks.get("damaged").truth() {
		s.g.Damage(e.id)
	}
	if n := e.marks.get("side"); n != nil {
		p.Side = side(n)
	} else if p.Kind.Person() && p.Side == cards.Neutral {
		e.name.fail("%s is neutral until summoned: say for whom, as in {side: rebel}", e.name)
	}
	if e.marks.get("captured").truth() || e.marks.get("guard") != nil {
		if p.Status = cards.Captured; e.marks.get("holds") != nil {
			e.name.fail("a prisoner holds nothing")
		}
	}
}

// find returns the first piece here that passes a test and, if there is a name, has it.
func (s *stack) find(name *node, test func(*dm.Piece) bool) dm.PieceID {
	i := slices.IndexFunc(s.entries, func(e entry) bool {
		p := s.g.Piece(e.id)
		return test(p) && (name == nil || p.Type == s.pieceType(name).ID)
	})
	if i >= 0 {
		return s.entries[i].id
	}
	if name != nil {
		name.fail("%s has no %s that can do that", s.at.Name, name)
	}
	return 0
}

func (s *stack) guard(e entry, p *dm.Piece) {
	if name := e.marks.get("guard"); p.Status == cards.Captured && !name.is("units") {
		p.Holder = s.find(name, func(guard *dm.Piece) bool { return guard.IsPerson() && guard.Side == p.Keeper() })
	}
}

func (s *stack) load(e entry, p *dm.Piece) {
	name := e.marks.get("loaded_on")
	if p.Kind != cards.Military || name == nil && (s.g.Type(p).Mobile || !s.at.InSpace()) {
		return
	}
	p.Holder = s.find(name, func(carrier *dm.Piece) bool {
		return carrier.IsUnit() && carrier.Side == p.Side && s.g.Type(carrier).Mobile && s.g.Held(carrier.ID, cards.Military) == nil
	})
	if p.Holder == 0 {
		e.name.fail("%s cannot be in space without a mobile unit to carry it", e.name)
	}
}

// ownShip gives a ship to its stated holder, or else to the character who brings it into play.
func (s *stack) ownShip(e entry, p *dm.Piece) {
	if name := e.marks.get("holder"); p.Kind == cards.Ship && p.Holder == 0 && !name.is("nobody") {
		s.g.Give(e.id, s.find(name, func(owner *dm.Piece) bool {
			return owner.IsPerson() && (name != nil || int(owner.Type) == s.g.Type(p).Owner)
		}))
	}
}

// handOut gives any other ship or possession to the first character who can take it.
func (s *stack) handOut(e entry, p *dm.Piece) {
	if p.Holder != 0 || p.Kind != cards.Ship && !p.Kind.Item() || e.marks.get("holder") != nil {
		return
	}
	s.g.Give(e.id, s.find(nil, func(owner *dm.Piece) bool {
		oneEach := p.Kind == cards.Ship || p.Kind == cards.Companion
		return owner.IsPerson() && owner.Side == p.Side && (!oneEach || s.g.Held(owner.ID, p.Kind) == nil)
	}))
	if p.Holder == 0 && p.Kind.Item() {
		e.name.fail("nobody in %s can hold %s", s.at.Name, e.name)
	}
}

// board puts a character in space aboard a ship or, failing that, with the fleet.
func (s *stack) board(e entry, p *dm.Piece) {
	name := e.marks.get("aboard")
	if !p.IsPerson() || !s.at.InSpace() || p.Has(dm.Enlisted) {
		if name != nil {
			name.fail("only a free character in space, outside the military stack, is aboard a ship")
		}
		return
	}
	if own := s.g.Held(e.id, cards.Ship); own != nil && name == nil {
		p.Holder = own.ID
		return
	}
	p.Holder = s.find(name, func(ship *dm.Piece) bool {
		return ship.Kind == cards.Ship && ship.Side == p.Side && (ship.Holder == 0 || !s.g.Piece(ship.Holder).Has(dm.Enlisted))
	})
	if p.Holder == 0 {
		if !s.g.HasUnits(p.Side, s.at.ID) {
			e.name.fail("%s cannot be in space without a ship or a fleet", e.name)
		}
		p.Flags |= dm.Enlisted | dm.Detected
	}
}
