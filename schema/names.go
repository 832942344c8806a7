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
func (c *Catalog) prose() (all []*string) {
	for _, owner := range c.Owners() {
		if owner.Text != nil {
			all = append(all, owner.Name, owner.Text)
		}
		for i := range *owner.Abilities {
			all = append(all, &(*owner.Abilities)[i].Text)
		}
	}
	for i := range c.Scenarios {
		all = append(all, &c.Scenarios[i].RebelGoal, &c.Scenarios[i].ImperialGoal)
	}
	return all
}
