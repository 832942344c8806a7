package script

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// named is something that a script can name. Its first name is for messages.
type named[T any] struct {
	value T
	names []string
}

func nameEach[T any](items []T, names func(T) []string) []named[T] {
	all := make([]named[T], len(items))
	for i, item := range items {
		all[i] = named[T]{item, names(item)}
	}
	return all
}

// lookUp finds what has the name; or else has it as whole words; or else has a
// word that begins with it. A number must match exactly.
func lookUp[T any](n *node, what string, all []named[T]) T {
	want := fold(n.str())
	tests := []func(name string) bool{
		func(name string) bool { return name == want },
		func(name string) bool { return strings.Contains(" "+name+" ", " "+want+" ") },
		func(name string) bool { return strings.Contains(" "+name, " "+want) },
	}
	if _, isNumber := n.number(); isNumber || want == "" {
		tests = tests[:1]
	}
	for _, test := range tests {
		var found []string
		var value T
		for _, item := range all {
			if slices.ContainsFunc(item.names, func(name string) bool { return name != "" && test(fold(name)) }) {
				found, value = append(found, item.names[0]), item.value
			}
		}
		if len(found) == 1 {
			return value
		} else if len(found) > 1 {
			n.fail("%q is ambiguous: it could be %.300s", n, strings.Join(found, " or "))
		}
	}
	known := make([]string, len(all))
	for i, item := range all {
		known[i] = item.names[0]
	}
	n.fail("there is no %s %q%s", what, n, cards.DidYouMean(n.text, known))
	panic("unreachable")
}

// names resolves the names of a ruleset.
type names struct{ rules *cards.Ruleset }

func typeNames(t *cards.Type) []string { return []string{t.Name, strconv.Itoa(int(t.ID))} }

func (ns names) pieceType(n *node) *cards.Type {
	return lookUp(n, "piece", nameEach(ns.rules.Types, typeNames))
}

func (ns names) mission(n *node) *cards.Mission {
	return lookUp(n, "mission", nameEach(ns.rules.Missions, func(m *cards.Mission) []string { return []string{m.Key, m.Name} }))
}

func (ns names) secret(n *node) *cards.Secret {
	return lookUp(n, "planet secret", nameEach(ns.rules.Secrets, func(s *cards.Secret) []string { return []string{s.Key, s.Name} }))
}

func (ns names) galacticEvent(n *node) int {
	return lookUp(n, "galactic event", nameEach(ns.rules.GalacticEvents, func(e *cards.GalacticEvent) []string {
		return []string{e.Name, strconv.Itoa(e.ID)}
	})).ID
}

// worlds lists the planets, and the stars that do not share a planet's name.
func (ns names) worlds() (all []named[*cards.Place]) {
	for _, planet := range ns.rules.Planets {
		all = append(all, named[*cards.Place]{planet.Place, []string{planet.Name}})
	}
	for _, star := range ns.rules.Stars {
		if !slices.ContainsFunc(star.Planets, func(p *cards.Planet) bool { return p.Name == star.Name }) {
			all = append(all, named[*cards.Place]{star, []string{star.Name}})
		}
	}
	return all
}

// place resolves an id, a planet, a star, or a part of one such as Angoff/urban.
func (ns names) place(n *node) *cards.Place {
	if _, isNumber := n.number(); isNumber {
		place := ns.rules.Place(cards.LocationID(n.between(1, math.MaxUint16)))
		if place == nil {
			n.fail("there is no location %s", n)
		}
		return place
	}
	head, part, hasPart := strings.Cut(n.str(), "/")
	world := lookUp(n.with(head), "planet or star", ns.worlds())
	if !hasPart {
		return world
	}
	parts := []*cards.Place{ns.rules.Place(world.Star.Drift), ns.rules.Place(world.Star.Drift2), world.Star}
	if planet := world.Planet; planet != nil {
		parts = slices.Concat(planet.Environs, []*cards.Place{planet.Orbit, planet.Interception}, parts)
	}
	return lookUp(n.with(part), "part of "+world.Name+" called", nameEach(parts, func(p *cards.Place) []string {
		if p.Kind == cards.AtStar {
			return []string{"star"}
		}
		suffix := p.Name[strings.LastIndex(p.Name, "/")+1:]
		return []string{suffix, strings.ReplaceAll(suffix, " ", "")}
	}))
}

func side(n *node) cards.Side {
	sides := []named[cards.Side]{{cards.Rebel, []string{"rebel"}}, {cards.Imperial, []string{"imperial", "empire"}}}
	return lookUp(n, "side", sides)
}

// pieceName is a way of naming pieces: "Sontag", "2 Patrol", "Line@Angoff/urban" or a play id.
type pieceName struct {
	*node
	id    dm.PieceID
	kind  *cards.Type
	place *cards.Place
	count int
	// counted is set if the count was written out.
	counted bool
}

var countPrefix = regexp.MustCompile(`^(\d+)\s+(?:[x×]\s+)?(\S.*)$`)

// splitCount takes "2 Patrol" apart.
func splitCount(n *node) (name *node, count int, counted bool) {
	const most = 300
	if m := countPrefix.FindStringSubmatch(n.str()); m != nil {
		return n.with(m[2]), n.with(m[1]).between(1, most), true
	}
	return n, 1, false
}

func (ns names) piece(n *node) pieceName {
	if _, isNumber := n.number(); isNumber {
		return pieceName{node: n, id: dm.PieceID(n.between(1, math.MaxUint16)), count: 1}
	}
	name, count, counted := splitCount(n)
	kind, place, placed := strings.Cut(name.str(), "@")
	p := pieceName{node: n, kind: ns.pieceType(n.with(kind)), count: count, counted: counted}
	if placed {
		p.place = ns.place(n.with(place))
	}
	return p
}

// pieces returns one name for each piece of a list.
func (ns names) pieces(n *node) (all []pieceName) {
	for _, item := range n.each() {
		name := ns.piece(item)
		if all = append(all, slices.Repeat([]pieceName{name}, name.count)...); len(all) > dm.MaxPieces {
			n.fail("the list names over %d pieces", dm.MaxPieces)
		}
	}
	return all
}

// fits reports whether the name can mean a piece.
func (name pieceName) fits(g *dm.Game, p *dm.Piece) bool {
	if p == nil || p.Status == cards.Spare || name.kind == nil {
		return p != nil && p.ID == name.id
	}
	return p.Type == name.kind.ID && (name.place == nil || within(g.Place(g.Where(p)), name.place))
}

// within reports whether a place is, or is part of, another.
func within(place, outer *cards.Place) bool {
	return place != nil && (place == outer || place.Star == outer || place.Planet != nil && place.Planet.Place == outer)
}

// pairUp reports whether each item can be given a name of its own that fits it.
func pairUp[T any](all []pieceName, items []T, fits func(pieceName, T) bool) bool {
	taken := slices.Repeat([]int{-1}, len(all))
	var seat func(item int, tried []bool) bool
	seat = func(item int, tried []bool) bool {
		for i, name := range all {
			if tried[i] || !fits(name, items[item]) {
				continue
			}
			if tried[i] = true; taken[i] < 0 || seat(taken[i], tried) {
				taken[i] = item
				return true
			}
		}
		return false
	}
	for item := range items {
		if !seat(item, make([]bool, len(all))) {
			return false
		}
	}
	return true
}

func (ns names) counter(n *node) string {
	return lookUp(n, "counter", nameEach(ns.rules.Counters, func(name string) []string { return []string{name} }))
}
