package dm

import "github.com/freedom-galaxy/fitg/cards"

func planetID(p *cards.Place) int {
	if p == nil || p.Planet == nil {
		return 0
	}
	return int(p.Planet.ID)
}

func ofPlace(read func(g *Game, p *cards.Place) int) readFunc {
	return func(g *Game, id int) int {
		if p := g.Place(cards.LocationID(id)); p != nil {
			return read(g, p)
		}
		return 0
	}
}

func ofEnviron(read func(g *Game, p *cards.Place) int) readFunc {
	return func(g *Game, id int) int {
		if p := g.Place(cards.LocationID(id)); p != nil && p.Kind == cards.InEnviron {
			return read(g, p)
		}
		return 0
	}
}

func ofPlanet(read func(p *cards.Planet) int) readFunc {
	return func(g *Game, id int) int {
		if p := g.Place(cards.LocationID(id)); p != nil && p.Planet != nil {
			return read(p.Planet)
		}
		return 0
	}
}

func ofMarkers(read func(g *Game, p *Planet) int) readFunc {
	return func(g *Game, id int) int {
		if p := g.Planet(cards.LocationID(id)); p != nil {
			return read(g, p)
		}
		return 0
	}
}

func strength(side cards.Side) readFunc {
	return ofPlace(func(g *Game, p *cards.Place) int { return g.Force(side, p.ID).Strength })
}

func placeAttributes() map[string]readFunc {
	return map[string]readFunc{
		"place.type":      ofEnviron(func(_ *Game, p *cards.Place) int { return int(p.Terrain) }),
		"place.size":      ofEnviron(func(_ *Game, p *cards.Place) int { return p.Size }),
		"place.resources": ofEnviron(func(_ *Game, p *cards.Place) int { return p.Resources }),
		"place.starred":   ofEnviron(func(_ *Game, p *cards.Place) int { return truth(p.Starred) }),
		"place.can_coup":  ofEnviron(func(_ *Game, p *cards.Place) int { return truth(p.CoupRating != nil) }),
		"place.coup_rating": ofEnviron(func(_ *Game, p *cards.Place) int {
			if p.CoupRating == nil {
				return 0
			}
			return *p.CoupRating
		}),
		"place.coup_marker": ofEnviron(func(g *Game, p *cards.Place) int { return truth(g.HasCoup(p)) }),
		"place.creature": ofEnviron(func(g *Game, p *cards.Place) int {
			if c := g.Creature(p); c != nil {
				return c.ID
			}
			return 0
		}),
		"place.sovereign": ofEnviron(func(g *Game, p *cards.Place) int { return idOf(g.Sovereign(p.ID)) }),

		"place.planet":            ofPlace(func(_ *Game, p *cards.Place) int { return planetID(p) }),
		"place.province":          ofPlace(func(_ *Game, p *cards.Place) int { return p.Province }),
		"place.rebel_strength":    strength(cards.Rebel),
		"place.imperial_strength": strength(cards.Imperial),
		"place.imperial_fleet": ofPlace(func(g *Game, p *cards.Place) (total int) {
			for _, id := range g.Units(cards.Imperial, p.ID) {
				total += g.Type(g.Piece(id)).SpaceStrength
			}
			return total
		}),

		"place.orbit":      ofPlanet(func(p *cards.Planet) int { return int(p.Orbit.ID) }),
		"place.capital":    ofPlanet(func(p *cards.Planet) int { return truth(p.Capital) }),
		"place.throne":     ofPlanet(func(p *cards.Planet) int { return truth(p.Throne) }),
		"place.race_home":  ofPlanet(func(p *cards.Planet) int { return truth(p.HomeOf != 0) }),
		"place.has_secret": ofPlanet(func(p *cards.Planet) int { return truth(p.Secret) }),

		"place.loyalty":       ofMarkers(func(_ *Game, p *Planet) int { return int(p.Loyalty) }),
		"place.loyalty_value": ofMarkers(func(g *Game, p *Planet) int { return p.Loyalty.Value(g.scope.Side) }),
		"place.state":         ofMarkers(func(_ *Game, p *Planet) int { return int(p.Rule) }),
		"place.revolt":        ofMarkers(func(_ *Game, p *Planet) int { return truth(p.Rule.Revolt()) }),
		"place.has_rebelled":  ofMarkers(func(_ *Game, p *Planet) int { return truth(p.Rebelled) }),
		"place.controller":    func(g *Game, id int) int { return int(g.Controller(g.Planet(cards.LocationID(id)))) },
		"place.pdb_level":     ofMarkers(func(_ *Game, p *Planet) int { return int(p.PDBLevel) }),
		"place.pdb_up":        ofMarkers(func(_ *Game, p *Planet) int { return truth(p.PDBUp) }),
	}
}
