package cards

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/freedom-galaxy/fitg/schema"
)

// PlaceKind is the class of a location.
type PlaceKind uint8

// The kinds of location.
const (
	AtStar PlaceKind = iota + 1
	InDrift
	InDrift2
	OnPlanet
	InOrbit
	InInterception
	InEnviron
)

// Place is a location on the map.
type Place struct {
	ID       LocationID
	Kind     PlaceKind
	Name     string
	Province int
	// Star is the system that it lies in; a star's is itself.
	Star *Place
	// Planet is nil for stars and drifts.
	Planet *Planet

	// Environs only. Index is its position on the planet.
	*schema.Environ
	Terrain  Terrain
	Index    int
	Creature *Creature

	// Stars only.
	Drift, Drift2 LocationID
	Planets       []*Planet
	// Links are the named stars that a route reaches past navigation stars alone.
	Links     []*Place
	routes    []*Place
	distances map[*Place]int
}

// Planet is a planet with its places.
type Planet struct {
	*schema.Planet
	ID                  LocationID
	Place               *Place
	Orbit, Interception *Place
	Environs            []*Place
	Races               []int
	Start, Armageddon   Loyalty
	index               int
}

// Seat reports whether the planet is a capital or the Throne.
func (p *Planet) Seat() bool { return p.Capital || p.Throne }

// InSpace reports whether the place is anything but an environ.
func (p *Place) InSpace() bool { return p.Kind != InEnviron }

// Distance counts the links between the stars of two places (21.1).
func (p *Place) Distance(to *Place) int { return p.Star.distances[to.Star] }

func (c *compiler) addPlace(table string, id int, p *Place) *Place {
	p.ID = LocationID(id)
	if c.validID(table, id) {
		c.places = grow(c.places, id)
		c.places[id] = p
	}
	return p
}

func (c *compiler) compileStars() {
	for _, s := range c.Catalog.Stars {
		star := c.addPlace("star_systems", s.ID, &Place{
			Kind: AtStar, Name: cmp.Or(s.Name, "star "+strconv.Itoa(s.ID)), Province: s.Province,
			Drift: LocationID(s.Drift), Drift2: LocationID(s.Drift2),
		})
		star.Star = star
		if s.Province != 0 {
			c.Stars = append(c.Stars, star)
			c.addPlace("drifts", s.Drift, &Place{Kind: InDrift, Name: s.Name + "/drift", Province: s.Province, Star: star})
			c.addPlace("drifts", s.Drift2, &Place{Kind: InDrift2, Name: s.Name + "/drift 2", Province: s.Province, Star: star})
		}
	}
	for _, route := range c.Catalog.Routes {
		a, b := c.placeOf("star_system_paths", route.A, route.A, AtStar), c.placeOf("star_system_paths", route.A, route.B, AtStar)
		if a != nil && b != nil {
			a.routes, b.routes = append(a.routes, b), append(b.routes, a)
		}
	}
	for _, star := range c.Stars {
		star.distances = reach(star, func(*Place) bool { return true })
		near := reach(star, func(through *Place) bool { return through.Province == 0 })
		for _, other := range c.Stars {
			if near[other] > 0 {
				star.Links = append(star.Links, other)
			}
		}
		if _, linked := star.distances[c.Stars[0]]; !linked {
			c.fault("star_system_paths", star.ID, "", "no route leads from %s to %s", star.Name, c.Stars[0].Name)
		}
	}
}

// reach finds the distance to each star, going on only through those that pass.
func reach(from *Place, pass func(*Place) bool) map[*Place]int {
	distances := map[*Place]int{from: 0}
	for queue := []*Place{from}; len(queue) > 0; queue = queue[1:] {
		for _, next := range queue[0].routes {
			if _, seen := distances[next]; !seen {
				if distances[next] = distances[queue[0]] + 1; pass(next) {
					queue = append(queue, next)
				}
			}
		}
	}
	return distances
}

func (c *compiler) placeOf(table string, row any, id int, kind PlaceKind) *Place {
	if p := c.Place(LocationID(id)); p != nil && p.Kind == kind && int(p.ID) == id {
		return p
	}
	c.fault(table, row, "", "it refers to location %d, which is missing or of the wrong type", id)
	return nil
}

func (c *compiler) compilePlanets() {
	for i := range c.Catalog.Planets {
		row := &c.Catalog.Planets[i]
		star := c.placeOf("planets", row.ID, row.Star, AtStar)
		if star == nil {
			continue
		}
		planet := &Planet{
			Planet: row, ID: LocationID(row.ID), index: len(c.Planets),
			Start:      word[Loyalty](c, "planets", row.ID, loyaltyWords, row.StartLoyalty),
			Armageddon: word[Loyalty](c, "planets", row.ID, loyaltyWords, row.ArmageddonLoyalty),
		}
		add := func(id int, kind PlaceKind, suffix string) *Place {
			return c.addPlace("planets", id, &Place{Kind: kind, Name: row.Name + suffix, Province: star.Province, Star: star, Planet: planet})
		}
		planet.Place, planet.Orbit = add(row.ID, OnPlanet, ""), add(row.Orbit, InOrbit, "/orbit")
		planet.Interception = add(row.Interception, InInterception, "/interception")
		star.Planets = append(star.Planets, planet)
		c.Planets = append(c.Planets, planet)
	}
}

func (c *compiler) compileEnvirons() {
	const most = 8 // Planet rows keep one bit for each environ.
	for i := range c.Catalog.Environs {
		row := &c.Catalog.Environs[i]
		on := c.placeOf("environs", row.ID, row.Planet, OnPlanet)
		if on == nil {
			continue
		}
		planet := on.Planet
		environ := c.addPlace("environs", row.ID, &Place{
			Kind: InEnviron, Name: on.Name + "/" + row.Type, Province: on.Province, Star: on.Star, Planet: planet,
			Environ: row, Terrain: word[Terrain](c, "environs", row.ID, terrainWords, row.Type), Index: len(planet.Environs),
			Creature: find(c.Creatures, func(creature *Creature) bool { return creature.Key == row.Creature }),
		})
		switch {
		case len(planet.Environs) == most:
			c.fault("environs", row.ID, "", "a planet has %d environs at most", most)
		case row.Creature != "" && environ.Creature == nil:
			c.fault("environs", row.ID, "creature", "there is no creature %q%s", row.Creature, DidYouMean(row.Creature, c.named[ACreature]))
		case row.Sovereign != 0:
			c.typeOf("environs", row.ID, row.Sovereign)
		}
		planet.Environs = append(planet.Environs, environ)
		for _, race := range row.Races {
			if !slices.Contains(planet.Races, race) {
				planet.Races = append(planet.Races, race)
			}
		}
	}
	for _, planet := range c.Planets {
		if len(planet.Environs) == 0 {
			c.fault("planets", planet.ID, "", "%s has no environ", planet.Name)
		}
	}
}
