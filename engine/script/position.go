package script

import (
	"encoding"
	"math"
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/schema"
)

// arranger lays out a script's position on the bare map.
type arranger struct {
	names
	g *dm.Game
}

var galacticKeys = strings.Fields("tracks base base_revealed event past_events assignment past_assignments assignment_deck peeked")

// arrange returns the stage at which play begins.
func (a arranger) arrange(position *node) cards.Stage {
	position.allow(append(strings.Fields("at planets pieces dead removed counters starting face_up"), galacticKeys...)...)
	stage := a.setClock(position.get("at"))
	for _, p := range position.get("planets").entries() {
		a.setPlanet(a.planet(p.key), p.value)
	}
	for _, p := range position.get("pieces").entries() {
		a.fill(p.key, p.value)
	}
	for _, n := range position.get("dead").each() {
		if id := a.add(n, a.pieceType(n), 0); a.g.Piece(id).Kind.Person() {
			a.g.Kill(id)
		} else {
			n.fail("%s cannot die; list it under `removed`", n)
		}
	}
	for _, n := range position.get("removed").each() {
		a.g.Banish(a.add(n, a.pieceType(n), 0))
	}
	for _, p := range position.get("counters").entries() {
		a.g.SetCount(slices.Index(a.rules.Counters, a.counter(p.key)), p.value.between(math.MinInt16, math.MaxInt16))
	}
	a.g.FaceUp = position.get("face_up").truth()
	a.setStarting(position.get("starting"))
	a.setGalactic(position)
	a.g.Unsettled = true
	return stage
}

func parseTerm(n *node, into encoding.TextUnmarshaler) { n.check(into.UnmarshalText([]byte(n.word()))) }

func (a arranger) setClock(at *node) cards.Stage {
	m := moment{turn: 1, half: 1, side: cards.Rebel, stage: cards.Movement}
	if a.g.Level() > cards.StarSystem {
		m.stage = cards.InterplanetaryMovement
	}
	if at != nil {
		m = m.updated(at, a.g)
	}
	if m.stage == cards.Setup || !begins(a.g, m.stage) {
		at.fail("a position of the %s level cannot begin at the stage %s", a.g.Level(), m.stage)
	}
	if m.stage == cards.Interphase {
		m.side, m.half = cards.Imperial, halves(a.g)
	}
	a.g.Turn, a.g.Half, a.g.Side = int16(m.turn), uint8(m.half), m.side
	return m.stage
}

func (a arranger) planet(n *node) *dm.Planet {
	place := a.place(n)
	if place.Kind != cards.OnPlanet || a.g.Planet(place.ID) == nil {
		n.fail("%s is not a planet of this scenario", place.Name)
	}
	return a.g.Planet(place.ID)
}

func (a arranger) setPlanet(planet *dm.Planet, n *node) {
	flags := map[string]*bool{
		"pdb_up": &planet.PDBUp, "revealed": &planet.Revealed, "rebelled": &planet.Rebelled,
		"ruled_out": &planet.RuledOut, "raised": &planet.Raised, "destroyed": &planet.Destroyed,
	}
	n.allow(append(sortedKeys(flags), "loyalty", "state", "pdb_level", "coups", "secret")...)
	for _, p := range n.entries() {
		switch key := p.key.word(); key {
		case "state":
			parseTerm(p.value, &planet.Rule)
			a.g.SetRule(planet, planet.Rule)
		case "loyalty":
		case "pdb_level":
			planet.PDBLevel = uint8(p.value.between(0, len(a.rules.Charts.PDB)-1))
		case "secret":
			planet.Secret = uint16(a.secret(p.value).ID)
		case "coups":
			for _, item := range p.value.each() {
				environ := a.place(item)
				if environ.Kind != cards.InEnviron || environ.Planet.ID != planet.ID {
					item.fail("%s is not an environ of this planet", environ.Name)
				}
				a.g.MarkCoup(environ)
			}
		default:
			*flags[key] = p.value.truth()
		}
	}
	if loyalty := n.get("loyalty"); loyalty != nil {
		parseTerm(loyalty, &planet.Loyalty)
	}
	if planet.Destroyed {
		a.g.DestroyPlanet(planet)
	}
}

func (a arranger) setStarting(starting *node) {
	a.g.CountStartingForces()
	for _, p := range starting.entries() {
		if n := uint8(p.value.between(0, math.MaxUint8)); p.key.is("ships") {
			a.g.StartingShips = n
		} else {
			a.g.Starting[side(p.key)] = n
		}
	}
}

func (a arranger) setGalactic(position *node) {
	g := a.g
	for _, key := range galacticKeys {
		if n := position.get(key); n != nil && g.Level() < cards.Galactic {
			n.fail("only the Galactic Game has `%s`", key)
		}
	}
	const mostPoints = 999
	position.get("tracks").allow("rebel", "imperial", "debt")
	for _, p := range position.get("tracks").entries() {
		if points := int16(p.value.between(0, mostPoints)); p.key.is("debt") {
			g.Debt = points
		} else {
			g.Points[side(p.key)] = points
		}
	}
	if base := position.get("base"); base != nil {
		g.Base = a.planet(base).ID
	}
	g.BaseRevealed, g.Peeked = position.get("base_revealed").truth(), position.get("peeked").truth()
	lay := func(key string, pile dm.Pile, card func(*node) int) (last uint16) {
		for _, n := range position.get(key).each() {
			last = uint16(card(n))
			g.Lay(pile, int(last))
		}
		return last
	}
	lay("past_events", dm.EventsDrawn, a.galacticEvent)
	g.Event = lay("event", dm.EventsDrawn, a.galacticEvent)
	lay("past_assignments", dm.AssignmentsDrawn, a.assignment)
	g.Orders = lay("assignment", dm.AssignmentsDrawn, a.assignment)
	lay("assignment_deck", dm.AssignmentDeck, a.assignment)
}

func (a arranger) assignment(n *node) int {
	id, _ := n.number()
	if !slices.ContainsFunc(a.g.Scenario.Assignments, func(card schema.Assignment) bool { return card.ID == id }) {
		n.fail("%s is not the number of a Strategic Assignment card", n)
	}
	return id
}
