package dm

import "github.com/freedom-galaxy/fitg/cards"

func (g *Game) gather(to []int, test func(p *Piece) bool) []int {
	for i := range g.Pieces {
		if p := &g.Pieces[i]; test(p) {
			to = append(to, int(p.ID))
		}
	}
	return to
}

func relatedTo(test func(g *Game, of, p *Piece) bool) listFunc {
	return func(g *Game, id int, to []int) []int {
		if of := g.Find(PieceID(id)); of != nil {
			return g.gather(to, func(p *Piece) bool { return test(g, of, p) })
		}
		return to
	}
}

// Within reports whether a location is a place or, if that is a planet, on or above it.
func (g *Game) Within(at cards.LocationID, place *cards.Place) bool {
	return at == place.ID || place.Kind == cards.OnPlanet && at != 0 && g.Place(at).Planet == place.Planet
}

func inPlace(list func(g *Game, place *cards.Place, to []int) []int) listFunc {
	return func(g *Game, id int, to []int) []int {
		if place := g.Place(cards.LocationID(id)); place != nil {
			return list(g, place, to)
		}
		return to
	}
}

func piecesIn(g *Game, place *cards.Place, to []int) []int {
	return g.gather(to, func(p *Piece) bool { return g.Within(g.Where(p), place) && p.OnMap() })
}

func classIn(class Class, status cards.Status) listFunc {
	return inPlace(func(g *Game, place *cards.Place, to []int) []int {
		for _, i := range g.Slots(class) {
			if p := &g.Pieces[i]; p.Status == status && g.Within(p.At, place) {
				to = append(to, int(p.ID))
			}
		}
		return to
	})
}

func (g *Game) appendPlaces(to []int, places []*cards.Place, kind cards.PlaceKind) []int {
	for _, place := range places {
		if p := g.Planet(place.ID); (kind == 0 || place.Kind == kind) && (p == nil || !p.Destroyed) {
			to = append(to, int(place.ID))
		}
	}
	return to
}

func placesInPlay(kind cards.PlaceKind) listFunc {
	return func(g *Game, _ int, to []int) []int { return g.appendPlaces(to, g.Scenario.Places, kind) }
}

func appendTypes(to []int, types []*cards.Type) []int {
	for _, t := range types {
		to = append(to, int(t.ID))
	}
	return to
}

func listAttributes() map[string]listFunc {
	return map[string]listFunc{
		"group": func(g *Game, _ int, to []int) []int {
			for _, id := range g.scope.Group {
				if g.Piece(id).Free() {
					to = append(to, int(id))
				}
			}
			return to
		},
		"pieces": func(g *Game, _ int, to []int) []int { return g.gather(to, (*Piece).OnMap) },
		"characters": func(g *Game, _ int, to []int) []int {
			for _, i := range g.Slots(Persons) {
				if p := &g.Pieces[i]; p.Kind == cards.Character {
					to = append(to, int(p.ID))
				}
			}
			return to
		},
		"planets": func(g *Game, _ int, to []int) []int {
			for i := range g.Planets {
				if !g.Planets[i].Destroyed {
					to = append(to, int(g.Planets[i].ID))
				}
			}
			return to
		},
		"environs":        placesInPlay(cards.InEnviron),
		"orbits":          placesInPlay(cards.InOrbit),
		"places":          placesInPlay(0),
		"stars":           func(g *Game, _ int, to []int) []int { return g.appendPlaces(to, g.Rules.Stars, 0) },
		"unit_types":      func(g *Game, _ int, to []int) []int { return appendTypes(to, g.Rules.UnitTypes) },
		"possession_deck": func(g *Game, _ int, to []int) []int { return g.appendDeck(to, g.Scenario.Possessions) },
		"side.deck":       func(g *Game, side int, to []int) []int { return g.appendDeck(to, g.Scenario.Characters[side%3]) },

		"piece.items":  relatedTo(func(_ *Game, of, p *Piece) bool { return p.Holder == of.ID && p.Kind.Item() }),
		"piece.stack":  relatedTo((*Game).Together),
		"piece.gear":   relatedTo((*Game).InStack),
		"piece.aboard": relatedTo(func(_ *Game, of, p *Piece) bool { return p.Holder == of.ID && p.IsPerson() }),

		"place.pieces":     inPlace(piecesIn),
		"place.units":      classIn(Troops, cards.Active),
		"place.characters": classIn(Persons, cards.Active),
		"place.prisoners":  classIn(Persons, cards.Captured),
		"place.links":      inPlace(func(g *Game, p *cards.Place, to []int) []int { return g.appendPlaces(to, p.Star.Links, 0) }),
		"place.environs": inPlace(func(g *Game, p *cards.Place, to []int) []int {
			if p.Planet == nil {
				return to
			}
			return g.appendPlaces(to, p.Planet.Environs, 0)
		}),
		"place.races": inPlace(func(_ *Game, p *cards.Place, to []int) []int {
			switch {
			case p.Kind == cards.InEnviron:
				return append(to, p.Races...)
			case p.Planet != nil:
				return append(to, p.Planet.Races...)
			}
			return to
		}),
		"place.missions": inPlace(func(g *Game, p *cards.Place, to []int) []int {
			for _, m := range g.Missions {
				if m.Progress == Drawing && g.Within(g.Site.Place, p) {
					to = append(to, int(m.Type))
				}
			}
			return to
		}),
	}
}
