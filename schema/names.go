package schema

import (
	"fmt"
	"strings"
)

// fillInNames replaces {planet:421}, {star:43} and {piece:12} in the catalog's
// prose, so that renaming a thing renames it there too.
func (c *Catalog) fillInNames() {
	var pairs []string
	add := func(kind string, id int, name string) {
		pairs = append(pairs, fmt.Sprintf("{%s:%d}", kind, id), name)
	}
	for _, s := range c.Stars {
		add("star", s.ID, s.Name)
	}
	for _, p := range c.Planets {
		add("planet", p.ID, p.Name)
	}
	for _, t := range c.PieceTypes {
		add("piece", t.ID, t.Name)
	}
	names := strings.NewReplacer(pairs...)
	for _, text := range c.prose() {
		*text = names.Replace(*text)
	}
}

// prose points at every text in which a name may stand.
func (c *Catalog) prose() []*string {
	var all []*string
	add := func(owned []Ability, texts ...*string) {
		all = append(all, texts...)
		for i := range owned {
			all = append(all, &owned[i].Text)
		}
	}
	for _, t := range c.PieceTypes {
		add(t.Abilities)
	}
	for i, m := range c.Missions {
		add(m.Abilities, &c.Missions[i].Text)
	}
	for i, e := range c.ActionEvents {
		add(e.Abilities, &c.ActionEvents[i].Text)
	}
	for i, e := range c.GalacticEvents {
		add(e.Abilities, &c.GalacticEvents[i].Name, &c.GalacticEvents[i].Text)
	}
	for i, b := range c.Creatures {
		add(b.Abilities, &c.Creatures[i].Text)
	}
	for i, s := range c.PlanetSecrets {
		add(s.Abilities, &c.PlanetSecrets[i].Text)
	}
	for i, a := range c.Atrocities {
		add(a.Abilities, &c.Atrocities[i].Text)
	}
	for i := range c.Scenarios {
		s := &c.Scenarios[i]
		add(s.Abilities, &s.Name, &s.Text, &s.RebelGoal, &s.ImperialGoal)
	}
	return all
}
