package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// sparkKind is what set off a Domino Effect, by its Case.
type sparkKind string

const (
	byShift     sparkKind = "23.1"
	byRebellion sparkKind = "23.2"
	byControl   sparkKind = "23.3"
)

func (g *Game) spark(side cards.Side, source placeID, kind sparkKind) {
	g.Push(sparkDomino{side, source, kind})
}

// sparkDomino works out which planets a Domino Effect can reach, before any moves (R74).
type sparkDomino struct {
	Side   cards.Side `json:"side"`
	Source placeID    `json:"source"`
	Kind   sparkKind  `json:"kind"`
}

func (s sparkDomino) run(g *Game) {
	if g.Level() == cards.StarSystem || g.Holds(cards.NoDomino, &dm.Scope{Side: s.Side, Place: s.Source}) {
		return
	}
	source, q := g.Place(s.Source), domino{Spark: s}
	add := func(most int, wanted func(p *cards.Planet) bool) {
		var planets []placeID
		for _, p := range g.Scenario.InPlay {
			if wanted(p) && s.reaches(g, p) {
				planets = append(planets, p.ID)
			}
		}
		if len(planets) > 0 {
			q.Quotas = append(q.Quotas, quota{planets, most})
		}
	}
	inSystem, ofRace, outside := noLimit, 2, 2
	switch s.Kind {
	case byShift:
		inSystem, ofRace, outside = 1, 1, 1
	case byControl:
		outside = noLimit
	}
	add(inSystem, func(p *cards.Planet) bool { return p.Place.Star == source.Star })
	for _, race := range source.Planet.Races {
		kin := func(p *cards.Planet) bool { return slices.Contains(p.Races, race) && p.HomeOf != race }
		switch {
		case !g.Rules.Race(race).StarFaring:
		case source.Planet.HomeOf != race:
			add(ofRace, kin)
		default:
			add(noLimit, func(p *cards.Planet) bool { return kin(p) && p.Place.Province == source.Province })
			add(outside, func(p *cards.Planet) bool { return kin(p) && p.Place.Province != source.Province })
		}
	}
	g.Push(q)
}

func (s sparkDomino) reaches(g *Game, planet *cards.Planet) bool {
	p := g.Planet(planet.ID)
	switch {
	case p.ID == s.Source || p.Destroyed || p.Rule.Revolt() || p.Loyalty == cards.Patriotic:
		return false
	case planet.Seat() && !g.Place(s.Source).Planet.Seat(): // 23.45
		return false
	case p.Loyalty == cards.Unrest && s.Kind != byControl:
		return false
	case p.Loyalty == cards.Dissent && s.Side == cards.Imperial && s.Kind == byShift:
		return false
	}
	return g.frozen(p.ID, s.Side, cards.ByDomino) == nil
}

// quota is some planets, of which at most Count may be shifted.
type quota struct {
	Planets []placeID `json:"planets"`
	Count   int       `json:"count"`
}

// domino has a side choose the planets that follow the source (23.0).
type domino struct {
	Spark  sparkDomino `json:"spark"`
	Quotas []quota     `json:"quotas,omitempty"`
	Done   []placeID   `json:"done,omitempty"`
	// Rising are the planets that rebel once the effect is over (23.47).
	Rising []placeID `json:"rising,omitempty"`
}

func (q domino) ask(*Game) Question {
	return Question{
		Side: q.Spark.Side, Kind: "domino", Case: string(q.Spark.Kind), Place: q.Spark.Source,
		Prompt: "News from {place} spreads. Choose the planets that shift one space your way.",
	}
}

// fits reports whether each planet can be charged to a quota that lists it.
func (q domino) fits(planets []placeID, used []int) bool {
	if len(planets) == 0 {
		return true
	}
	for i, quota := range q.Quotas {
		if used[i] < quota.Count && slices.Contains(quota.Planets, planets[0]) {
			used[i]++
			ok := q.fits(planets[1:], used)
			// A quota that holds all its planets is never the wrong one to charge.
			if used[i]--; ok || quota.Count >= len(quota.Planets) {
				return ok
			}
		}
	}
	return false
}

func (q domino) open() (planets []placeID) {
	for _, quota := range q.Quotas {
		for _, at := range quota.Planets {
			if !slices.Contains(planets, at) && !slices.Contains(q.Done, at) && q.fits(plus(q.Done, at), make([]int, len(q.Quotas))) {
				planets = append(planets, at)
			}
		}
	}
	return planets
}

func (q domino) offer(g *Game, draft *Action, o *Offers) {
	if draft.Type != "" {
		return
	}
	for _, at := range q.open() {
		label := "Shift {at}"
		if g.Planet(at).Loyalty == cards.Unrest {
			label = "Put {at} into rebellion"
		}
		o.checked(&Action{Type: Shift, At: at}, label)
	}
	o.plain(End, "Shift no more")
}

func (q domino) check(_ *Game, a *Action) verdict {
	switch {
	case a.Type == End:
		return allowed
	case a.Type != Shift:
		return notNow
	case slices.Contains(q.Done, a.At):
		return no("23.43", "No planet moves more than one space in one Domino Effect.")
	}
	return need(slices.Contains(q.open(), a.At), string(q.Spark.Kind), "This Domino Effect does not reach {at}, or has shifted all that it may.")
}

func (q domino) answer(g *Game, a *Action) {
	if a.Type == End {
		for _, at := range slices.Backward(q.Rising) {
			g.Push(rebellion{at})
		}
		return
	}
	if q.Done = plus(q.Done, a.At); g.Planet(a.At).Loyalty == cards.Unrest {
		q.Rising = plus(q.Rising, a.At)
	}
	g.Push(q)
	g.shiftLoyalty(shift{Planet: a.At, Toward: q.Spark.Side, Spaces: 1, Cause: cards.ByDomino, Case: string(q.Spark.Kind)})
}

// suggest shifts all that it may, the most restless planets first.
func (q domino) suggest(g *Game) Action {
	if open := q.open(); len(open) > 0 {
		return Action{Type: Shift, At: best(open, func(at placeID) int { return int(g.Planet(at).Loyalty) })}
	}
	return Action{Type: End}
}
