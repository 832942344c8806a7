package script

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
)

// order is an action as a script writes it, with its pieces still names.
type order struct {
	// plain holds the fields that name no pieces, and given the indexes of those that were written.
	plain engine.Action
	given []int
	// pieces is keyed by field index.
	pieces map[int][]pieceName
	// label is a `number` that was given in words.
	label *node
}

var actionFields = jsonFields(reflect.TypeFor[engine.Action]())

func (r *run) readOrder(n *node) *order {
	if n.shape == scalar {
		n = &node{line: n.line, shape: mapping, pairs: []pair{{n.with("type"), n}}}
	}
	n.allow(sortedKeys(actionFields)...)
	o := &order{pieces: map[int][]pieceName{}}
	for _, p := range n.pairs {
		key := p.key.word()
		index := actionFields[key][0]
		field := reflect.ValueOf(&o.plain).Elem().Field(index)
		_, isNumber := p.value.number()
		switch field.Interface().(type) {
		case dm.PieceID, []dm.PieceID:
			if o.pieces[index] = r.pieces(p.value); field.Kind() != reflect.Slice && len(o.pieces[index]) != 1 {
				p.value.fail("`%s` takes one piece", key)
			}
			continue
		case int:
			if !isNumber {
				o.label = p.value
				continue
			}
		}
		o.given = append(o.given, index)
		field.Set(reflect.ValueOf(r.fieldValue(key, p.value, field.Interface())).Convert(field.Type()))
	}
	return o
}

func (r *run) fieldValue(key string, n *node, zero any) any {
	switch zero.(type) {
	case cards.LocationID:
		return r.place(n).ID
	case cards.TypeID:
		return r.pieceType(n).ID
	case bool:
		return n.truth()
	case int:
		return n.between(0, math.MaxInt16)
	case []int:
		var numbers []int
		for _, item := range n.each() {
			numbers = append(numbers, item.between(0, math.MaxInt16))
		}
		return numbers
	}
	if key == "mission" {
		return r.mission(n).Key
	}
	return n.word()
}

// resolve turns a step's `do` into an action for the pending decision.
func (r *run) resolve(step *node) (engine.Side, engine.Action) {
	seat, do := r.game.WaitingFor(), step.get("do")
	if by := step.get("by"); by != nil {
		seat = side(by)
	}
	o := r.readOrder(do)
	if o.plain.Type == "" {
		do.fail("the action has no `type`")
	}
	if o.label != nil {
		o.plain.Number = r.numberOf(o)
	}
	return seat, r.cast(o, seat)
}

// numberOf finds the ability or branch whose label has the words given.
func (r *run) numberOf(o *order) int {
	var numbers []int
	for option := range r.offered(o, o.label, false) {
		if mentions(option.Label, o.label) && option.Action.Number != 0 && !slices.Contains(numbers, option.Action.Number) {
			numbers = append(numbers, option.Action.Number)
		}
	}
	if len(numbers) != 1 {
		o.label.fail("expected one option whose label has %q, but found %d%s", o.label, len(numbers), r.pending())
	}
	return numbers[0]
}

// maxCastings bounds the search among like pieces.
const maxCastings = 2000

// role is one name in an action, with the pieces that could play it, likeliest first.
type role struct {
	name       pieceName
	field      int
	candidates []dm.PieceID
}

// casting searches for the pieces that make an order legal.
type casting struct {
	*run
	order *order
	seat  engine.Side
	roles []role
	tries int

	best *cast
	// rival is as good as best, but takes its pieces from other places.
	rival *cast
}

type cast struct {
	action engine.Action
	legal  bool
	cost   int
	places []cards.LocationID
}

func (r *run) cast(o *order, seat engine.Side) engine.Action {
	c := &casting{run: r, order: o, seat: seat}
	for _, field := range sortedKeys(o.pieces) {
		for _, name := range o.pieces[field] {
			c.roles = append(c.roles, role{name, field, c.candidates(name)})
		}
	}
	c.search(nil)
	if c.best == nil {
		r.at.fail("the action names more pieces than there are")
	}
	if c.rival != nil {
		r.at.fail("the action is ambiguous: it could take pieces from %s or from %s; say which, as in Patrol@Angoff/urban",
			r.show(slices.Compact(c.best.places)), r.show(slices.Compact(c.rival.places)))
	}
	return c.best.action
}

func (c *casting) candidates(name pieceName) []dm.PieceID {
	if name.kind == nil {
		return []dm.PieceID{name.id}
	}
	g := c.game.Position()
	ids := g.Select(func(p *dm.Piece) bool { return name.fits(g, p) })
	if len(ids) == 0 {
		name.fail("%s is not in the game%s", strings.TrimSpace(name.text), c.pending())
	}
	slices.SortStableFunc(ids, func(a, b dm.PieceID) int { return cmp.Compare(c.cost(a), c.cost(b)) })
	return ids
}

// cost is how unlikely it is that the script means a piece.
func (c *casting) cost(id dm.PieceID) (cost int) {
	g := c.game.Position()
	p := g.Find(id)
	if p == nil {
		return 0
	}
	hint := g.Place(cmp.Or(c.order.plain.From, c.order.plain.At, c.game.Question().Place))
	for _, unlikely := range []bool{
		p.Status == cards.Dead || p.Status == cards.Removed,
		hint != nil && !within(g.Place(g.Where(p)), hint),
		p.At == c.order.plain.To && p.At != 0,
		p.Has(dm.Moved),
	} {
		if cost *= 2; unlikely {
			cost++
		}
	}
	return cost
}

// alike reports whether two pieces differ only in their ids.
func (c *casting) alike(a, b dm.PieceID) bool {
	g := c.game.Position()
	x, y := *g.Piece(a), *g.Piece(b)
	x.ID = y.ID
	return x == y && !g.Any(func(p *dm.Piece) bool { return p.Holder == a || p.Holder == b })
}

func (c *casting) search(chosen []dm.PieceID) {
	if len(chosen) == len(c.roles) {
		c.consider(chosen)
		return
	}
	role := c.roles[len(chosen)]
	candidates := role.candidates
	// A piece that is one of a kind may be named twice, as wounds are.
	unique := role.name.kind == nil || role.name.kind.Count == 1
	if last := len(chosen) - 1; !unique && last >= 0 && c.roles[last].name.node == role.name.node {
		candidates = candidates[slices.Index(candidates, chosen[last]):]
	}
	var tried []dm.PieceID
	for _, id := range candidates {
		if c.tries++; c.tries > maxCastings && (c.best != nil || c.tries > 100*maxCastings) {
			return
		}
		if (unique || !slices.Contains(chosen, id)) && !slices.ContainsFunc(tried, func(other dm.PieceID) bool { return c.alike(id, other) }) {
			tried = append(tried, id)
			c.search(append(chosen, id))
		}
	}
}

func (c *casting) consider(chosen []dm.PieceID) {
	next := &cast{action: c.order.plain}
	g := c.game.Position()
	for i, id := range chosen {
		field := reflect.ValueOf(&next.action).Elem().Field(c.roles[i].field)
		if field.Kind() == reflect.Slice {
			field.Set(reflect.Append(field, reflect.ValueOf(id)))
		} else {
			field.SetUint(uint64(id))
		}
		if p := g.Find(id); p != nil {
			next.cost, next.places = next.cost+c.cost(id), append(next.places, g.Where(p))
		}
	}
	slices.Sort(next.places)
	// Pieces that stand together are likelier to be meant together.
	next.cost += len(slices.Compact(slices.Clone(next.places)))
	next.legal = c.game.Check(c.seat, next.action) == nil
	switch best := c.best; {
	case best == nil || next.legal && !best.legal || next.legal == best.legal && next.cost < best.cost:
		c.best, c.rival = next, nil
	case next.legal && next.cost == best.cost && !slices.Equal(next.places, best.places):
		c.rival = next
	}
}
