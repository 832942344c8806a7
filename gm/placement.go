package gm

import (
	"cmp"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// muster sets the pieces that await placing aside as a group (38.43).
func (c *call) muster() {
	for _, id := range c.g.Select(func(p *dm.Piece) bool { return p.Has(dm.Placing) }) {
		c.g.Unmark(dm.Placing, id)
		c.g.Enrol(id, uint8(min(max(c.operand(), 1), maxAmount)))
	}
}

func (c *call) place() {
	side, group := c.side("place"), c.num("group")
	for _, id := range c.g.Select(func(p *dm.Piece) bool { return group != 0 && int(p.Party) == group && p.Status == cards.Waiting }) {
		c.g.Mark(dm.Placing, id)
		c.g.Enrol(id, 0)
	}
	c.g.Push(placement{
		Side: side, Places: slices.DeleteFunc(c.placesIn(c.Args["at"]), func(at placeID) bool { return !c.g.landable(at) }),
		Together: c.yes("together"), Apart: c.yes("apart"), Native: c.yes("native"), Case: cmp.Or(c.Case, "16.13"),
	}, unplaced{side})
}

// landable reports whether a place is an environ, or an orbit at a level that has them.
func (g *Game) landable(at placeID) bool {
	kind := g.Place(at).Kind
	return g.open(at) && (kind == cards.InEnviron || kind == cards.InOrbit && g.Level() > cards.StarSystem)
}

// placement puts a side's waiting pieces on the map (16.12, 16.13, 16.15).
type placement struct {
	Side     cards.Side `json:"side"`
	Places   []placeID  `json:"places"`
	Together bool       `json:"together,omitempty"`
	Apart    bool       `json:"apart,omitempty"`
	Native   bool       `json:"native,omitempty"`
	Case     string     `json:"case"`
}

func placing(g *Game, side cards.Side) []pieceID {
	return g.Select(func(p *dm.Piece) bool {
		return p.Has(dm.Placing) && p.Side == side && p.Status == cards.Waiting && !gear(p)
	})
}

func (q placement) ask(g *Game) Question {
	waiting := placing(g, q.Side)
	question := Question{Side: q.Side, Kind: "place", Case: q.Case, Amount: len(waiting), Prompt: "Place your {n} waiting piece{s}."}
	if q.Together && len(waiting) > 0 {
		question.Piece, question.Prompt = waiting[0], "Choose where {piece} starts, with the rest of the party."
		if len(waiting) == 1 {
			question.Prompt = "Choose where {piece} starts."
		}
	}
	return question
}

// insists hides how many kinds of face-down unit are left, and where the strongest fleet is.
func (q placement) insists(g *Game) bool {
	if q.Side != cards.Imperial || q.Together || !g.Any(func(p *dm.Piece) bool { return p.Has(dm.FaceDown) && g.Hidden(p) }) {
		return false
	}
	return slices.ContainsFunc(placing(g, q.Side), func(id pieceID) bool { return q.hasSpot(g, id) })
}

func (q placement) hasSpot(g *Game, id pieceID) bool {
	return slices.ContainsFunc(q.Places, func(to placeID) bool { return q.checkSpot(g, g.Piece(id), g.Place(to)).ok() })
}

func (q placement) spots(g *Game, id pieceID) (spots []placeID) {
	for _, to := range q.Places {
		if q.checkSpot(g, g.Piece(id), g.Place(to)).ok() {
			spots = append(spots, to)
		}
	}
	return spots
}

func (q placement) offer(g *Game, draft *Action, o *Offers) {
	waiting := placing(g, q.Side)
	if len(waiting) == 0 || draft.Type != "" && draft.Type != Place {
		return
	}
	units := draft.Units
	if !q.Together && len(units) == 0 {
		kinds := g.Those(waiting, func(p *dm.Piece) bool {
			return waiting[slices.IndexFunc(waiting, func(id pieceID) bool { return g.Piece(id).Type == p.Type })] == p.ID
		})
		if units = kinds; len(kinds) > 1 {
			for _, id := range kinds {
				o.branch(&Action{Type: Place, Units: o.with(nil, id)}, "Place {units}")
			}
			return
		}
	}
	label := "Place {units} in {to}"
	if q.Together {
		label = "Start in {to}"
	}
	for _, to := range q.Places {
		o.action(&Action{Type: Place, Units: units, To: to}, label)
	}
}

func (q placement) check(g *Game, a *Action) verdict {
	if a.Type != Place {
		return notNow
	}
	waiting, to := placing(g, q.Side), g.Place(a.To)
	switch {
	case !slices.Contains(q.Places, a.To):
		return no(q.Case, "They cannot be placed in {to}.")
	case q.Together && len(a.Units) > 0:
		return no(q.Case, "These pieces start together: name only the place.")
	case q.Together:
		units := g.Those(waiting, func(p *dm.Piece) bool { return p.Kind == cards.Military })
		return need(!to.InSpace() && len(units) <= g.Room(q.Side, to), "9.5", "{to} has no room for them all.")
	case len(a.Units) != 1 || !slices.Contains(waiting, a.Units[0]):
		return no(q.Case, "Name one of the pieces that are waiting.")
	}
	return q.checkSpot(g, g.Piece(a.Units[0]), to)
}

func (q placement) checkSpot(g *Game, p *dm.Piece, to *cards.Place) verdict {
	switch t := g.Type(p); p.Kind {
	case cards.Camp:
		camped := g.Any(func(other *dm.Piece) bool { return other.Kind == cards.Camp && other.At == to.ID })
		return need(!to.InSpace() && !camped, "13.2", "A camp needs an environ that has none.")
	case cards.Military:
		if q.Native && t.Terrain != 0 && t.Terrain != to.Terrain {
			return no("16.13", "A Rebel unit starts in an environ of its own type.")
		}
		if to.InSpace() {
			return need(t.Mobile, "19.3", "A 1-0 unit is never alone in orbit.")
		}
		return need(!t.Atrocity && (t.Suicide || g.Room(q.Side, to) > 0), "9.5", "{to} has no room for it.")
	}
	if g.Held(p.ID, cards.Ship) != nil {
		taken := g.Any(func(other *dm.Piece) bool {
			return other.Kind == cards.Ship && other.Side == q.Side && other.At == to.ID
		})
		return need(!q.Apart || !taken, q.Case, "The ships start in different places.")
	}
	return need(!to.InSpace() || g.berth(p, to.ID) != nil || g.HasUnits(q.Side, to.ID), "9.56", "In orbit a character needs a seat in a ship, or military units to be with.")
}

func (q placement) answer(g *Game, a *Action) {
	g.repeat()
	placed := slices.Clone(a.Units)
	if q.Together {
		placed = placing(g, q.Side)
	}
	for _, id := range placed {
		if ship := g.Held(id, cards.Ship); ship != nil {
			placed = append(placed, ship.ID)
		}
	}
	for _, id := range placed {
		g.Move(id, a.To)
	}
	g.Unmark(dm.Placing, placed...)
	g.Log("placed", q.Case, "{side} placed {pieces} in {place}.").Side(q.Side).Pieces(placed...).At(a.To)
	if p := g.Piece(placed[0]); p.IsPerson() && g.Place(a.To).InSpace() {
		g.settlePerson(p, true)
	}
}

func (q placement) suggest(g *Game) Action {
	if q.Together {
		return Action{Type: Place, To: best(q.Places, func(at placeID) int { return g.appeal(q.Side, at, nil) })}
	}
	id := best(placing(g, q.Side), func(id pieceID) int {
		return count(q.hasSpot(g, id))*100 + count(g.Held(id, cards.Ship) != nil)*10 + g.Type(g.Piece(id)).EnvironStrength
	})
	return Action{Type: Place, Units: []pieceID{id}, To: best(q.spots(g, id), func(at placeID) int { return g.appeal(q.Side, at, g.Type(g.Piece(id))) })}
}

// appeal rates a place for a new piece: restless and rich planets draw both
// sides, units spread out, and characters keep together.
func (g *Game) appeal(side cards.Side, at placeID, t *cards.Type) int {
	place, planet := g.Place(at), g.Planet(at)
	if planet == nil {
		return 0
	}
	score := 6*int(planet.Loyalty) + 4*count(place.Planet.Seat())
	if !place.InSpace() {
		score += place.Resources + place.Size + 4*count(t != nil && t.Terrain == place.Terrain)
	}
	if t == nil || t.Kind != cards.Military {
		return score + 20*count(g.HasPeople(side, at)) - 8*count(g.HasUnits(side.Enemy(), at))
	}
	return score - 3*g.Force(side, at).Strength + 12*count(!place.InSpace() && !g.Garrisons(planet)[side])
}

// unplaced deals with pieces that had nowhere to go: characters will enter from
// space (16.12), and units are forfeited (16.15).
type unplaced struct {
	Side cards.Side `json:"side"`
}

func (u unplaced) run(g *Game) {
	for _, id := range placing(g, u.Side) {
		if g.Unmark(dm.Placing, id); g.Piece(id).Kind != cards.Character {
			g.Log("forfeited", "16.15", "{pieces} had nowhere to go, and was forfeited.").Pieces(id)
			g.RemoveUnit(id)
		}
	}
}
