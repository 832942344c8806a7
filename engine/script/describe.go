package script

import (
	"cmp"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
)

// nodeOf makes a scalar of anything but a node or a list of them.
func nodeOf(value any) *node {
	switch v := value.(type) {
	case *node:
		return v
	case []*node:
		return &node{shape: list, items: v}
	}
	return &node{text: fmt.Sprint(value)}
}

func newMapping() *node { return &node{shape: mapping} }

func (n *node) empty() bool { return n.shape != scalar && len(n.items)+len(n.pairs) == 0 }

// set adds a key to a mapping, unless the value is an empty one.
func (n *node) set(key string, value any) *node {
	if v := nodeOf(value); !v.empty() {
		n.pairs = append(n.pairs, pair{nodeOf(key), v})
	}
	return n
}

func (n *node) setIf(wanted bool, key string, value any) *node {
	if wanted {
		n.set(key, value)
	}
	return n
}

func (n *node) flag(key string, on bool) *node { return n.setIf(on, key, true) }

var needsNoQuotes = regexp.MustCompile(`^-?[\pL\d](?:[\pL\d _/@'.-]*[\pL\d])?$`)

// flow writes a node as one line of YAML.
func (n *node) flow() string {
	var parts []string
	for _, item := range n.items {
		parts = append(parts, item.flow())
	}
	for _, p := range n.pairs {
		parts = append(parts, p.key.flow()+": "+p.value.flow())
	}
	switch {
	case n.shape == list:
		return "[" + strings.Join(parts, ", ") + "]"
	case n.shape == mapping:
		return "{" + strings.Join(parts, ", ") + "}"
	case needsNoQuotes.MatchString(n.text) && !strings.EqualFold(n.text, "null"):
		return n.text
	}
	return strconv.Quote(n.text)
}

// describer puts a game into a script's words. It is the reverse of arranger.
type describer struct{ *dm.Game }

// position leaves out what a script cannot say, such as lasting effects and a mission under way.
func (d describer) position() *node {
	at := newMapping().set("turn", d.Turn).setIf(d.Half > 1, "player_turn", d.Half).set("side", d.Side).set("stage", d.Stage)
	planets, places, counters := newMapping(), newMapping(), newMapping()
	for i := range d.Planets {
		planets.set(d.Place(d.Planets[i].ID).Name, d.planet(&d.Planets[i]))
	}
	var dead, removed []*node
	stacks := map[cards.LocationID][]*node{}
	for i := range d.Pieces {
		switch p := &d.Pieces[i]; {
		case p.Status == cards.Dead:
			dead = append(dead, nodeOf(d.Type(p).Name))
		case p.Status == cards.Removed:
			removed = append(removed, nodeOf(d.Type(p).Name))
		case (p.Free() || p.Status == cards.Captured) && p.At != 0 && !held(p):
			stacks[p.At] = append(stacks[p.At], d.piece(p))
		}
	}
	for _, id := range sortedKeys(stacks) {
		places.set(d.Place(id).Name, tallied(stacks[id]))
	}
	for _, c := range d.Counters {
		counters.set(d.Rules.Counters[c.Name], c.Value)
	}
	starting := newMapping().set("rebel", d.Starting[cards.Rebel]).set("imperial", d.Starting[cards.Imperial]).set("ships", d.StartingShips)
	n := newMapping().set("at", at).set("planets", planets).set("pieces", places).set("dead", dead).set("removed", removed).
		set("counters", counters).set("starting", starting).flag("face_up", d.FaceUp)
	if d.Level() == cards.Galactic {
		d.addGalactic(n)
	}
	return n
}

func (d describer) addGalactic(n *node) {
	pile := func(pile dm.Pile, inForce uint16) (ids []*node) {
		for _, id := range d.Pile(pile) {
			if id != int(inForce) {
				ids = append(ids, nodeOf(id))
			}
		}
		return ids
	}
	n.set("tracks", newMapping().set("rebel", d.Points[cards.Rebel]).set("imperial", d.Points[cards.Imperial]).set("debt", d.Debt))
	if d.Base != 0 {
		n.set("base", d.Place(d.Base).Name).flag("base_revealed", d.BaseRevealed)
	}
	n.setIf(d.Event != 0, "event", d.Event).set("past_events", pile(dm.EventsDrawn, d.Event))
	n.setIf(d.Orders != 0, "assignment", d.Orders).set("past_assignments", pile(dm.AssignmentsDrawn, d.Orders))
	n.set("assignment_deck", pile(dm.AssignmentDeck, 0)).flag("peeked", d.Peeked)
}

func (d describer) planet(p *dm.Planet) *node {
	var coups []*node
	for i, environ := range d.Place(p.ID).Planet.Environs {
		if p.Coups&(1<<i) != 0 {
			coups = append(coups, nodeOf(environ.Name))
		}
	}
	n := newMapping().set("loyalty", p.Loyalty).set("state", p.Rule).set("pdb_level", p.PDBLevel).set("pdb_up", p.PDBUp).set("coups", coups)
	if secret := d.Rules.Secret(int(p.Secret)); secret != nil {
		n.set("secret", secret.Key)
	}
	return n.flag("revealed", p.Revealed).flag("rebelled", p.Rebelled).flag("ruled_out", p.RuledOut).flag("raised", p.Raised).flag("destroyed", p.Destroyed)
}

func held(p *dm.Piece) bool { return p.Holder != 0 && (p.Kind == cards.Ship || p.Kind.Item()) }

func (d describer) piece(p *dm.Piece) *node {
	holder := "units"
	if p.Holder != 0 {
		holder = d.Type(d.Piece(p.Holder)).Name
	}
	var holds []*node
	for _, id := range d.Select(func(item *dm.Piece) bool { return item.Holder == p.ID && held(item) }) {
		holds = append(holds, d.piece(d.Piece(id)))
	}
	captured := p.Status == cards.Captured
	marks := newMapping().setIf(p.Damage > 0, "wounds", p.Damage).flag("damaged", p.Damage > 0).setIf(p.Side != d.Type(p).Side, "side", p.Side).
		flag("detected", p.Has(dm.Detected)).flag("military", p.Has(dm.Enlisted)).flag("shown", p.Has(dm.Shown)).flag("moved", p.Has(dm.Moved)).
		setIf(captured, "guard", holder).setIf(p.Holder != 0 && !captured, "aboard", holder).setIf(p.Holder != 0, "loaded_on", holder).
		setIf(p.Holder == 0, "holder", "nobody").set("holds", holds)
	marks.pairs = slices.DeleteFunc(marks.pairs, func(m pair) bool { return !slices.Contains(marksOf(p.Kind), m.key.text) })
	if marks.empty() {
		return nodeOf(d.Type(p).Name)
	}
	return newMapping().set(d.Type(p).Name, marks)
}

// tallied writes Patrol, Patrol as "2 Patrol".
func tallied(items []*node) (short []*node) {
	counts := map[string]int{}
	for _, item := range items {
		counts[item.text]++
	}
	for _, item := range items {
		switch n := counts[item.text]; {
		case item.shape != scalar || n == 1:
			short = append(short, item)
		case n > 1:
			short, counts[item.text] = append(short, nodeOf(strconv.Itoa(n)+" "+item.text)), 0
		}
	}
	return short
}

// name gives a piece's place too if one of its kind stands elsewhere.
func (d describer) name(id dm.PieceID) *node {
	p := d.Piece(id)
	if p.At != 0 && d.Any(func(twin *dm.Piece) bool { return twin.Type == p.Type && twin.Free() && twin.At != p.At }) {
		return nodeOf(d.Type(p).Name + "@" + d.Place(p.At).Name)
	}
	return nodeOf(d.Type(p).Name)
}

func (d describer) action(a engine.Action) *node {
	n, keys := newMapping(), sortedKeys(actionFields)
	slices.SortFunc(keys, func(a, b string) int { return cmp.Compare(actionFields[a][0], actionFields[b][0]) })
	for _, key := range keys {
		if field := reflect.ValueOf(a).FieldByIndex(actionFields[key]); !field.IsZero() {
			n.set(key, d.value(field.Interface()))
		}
	}
	if len(n.pairs) == 1 {
		return nodeOf(a.Type)
	}
	return n
}

func (d describer) value(value any) *node {
	var items []*node
	switch v := value.(type) {
	case cards.LocationID:
		return nodeOf(d.Place(v).Name)
	case cards.TypeID:
		return nodeOf(d.Rules.Type(v).Name)
	case dm.PieceID:
		return d.name(v)
	case []dm.PieceID:
		for _, id := range v {
			items = append(items, d.name(id))
		}
		return nodeOf(tallied(items))
	case []int:
		for _, number := range v {
			items = append(items, nodeOf(number))
		}
		return nodeOf(items)
	}
	return nodeOf(value)
}

func (d describer) draw(lot dm.Lot, option int) *node {
	switch lot {
	case dm.PieceLot:
		return d.value(dm.PieceID(option))
	case dm.PlaceLot:
		return d.value(cards.LocationID(option))
	case dm.CharacterLot, dm.PossessionLot:
		return d.value(cards.TypeID(option))
	default:
		return nodeOf(option)
	}
}
