package schema

import (
	"slices"
	"strconv"
)

// Owner points at something in a catalog that has abilities.
type Owner struct {
	// Table holds its abilities, in the rows whose owner column is Key.
	Table, Key string
	Name       *string
	// Text covers all its abilities. It is nil for a piece, whose abilities speak for themselves.
	Text      *string
	Abilities *[]Ability
}

// Owners lists everything in the catalog that can have abilities.
func (c *Catalog) Owners() (all []Owner) {
	for i := range c.PieceTypes {
		t := &c.PieceTypes[i]
		all = append(all, Owner{t.AbilityTable(), strconv.Itoa(t.ID), &t.Name, nil, &t.Abilities})
	}
	for i := range c.Missions {
		m := &c.Missions[i]
		all = append(all, Owner{"mission_effects", m.Key, &m.Name, &m.Text, &m.Abilities})
	}
	for i := range c.ActionEvents {
		e := &c.ActionEvents[i]
		all = append(all, Owner{"action_event_effects", e.Key, &e.Name, &e.Text, &e.Abilities})
	}
	for i := range c.GalacticEvents {
		e := &c.GalacticEvents[i]
		all = append(all, Owner{"galactic_event_effects", strconv.Itoa(e.ID), &e.Name, &e.Text, &e.Abilities})
	}
	for i := range c.Creatures {
		b := &c.Creatures[i]
		all = append(all, Owner{"creature_effects", b.Key, &b.Name, &b.Text, &b.Abilities})
	}
	for i := range c.PlanetSecrets {
		s := &c.PlanetSecrets[i]
		all = append(all, Owner{"planet_secret_effects", s.Key, &s.Name, &s.Text, &s.Abilities})
	}
	for i := range c.Atrocities {
		a := &c.Atrocities[i]
		all = append(all, Owner{"atrocity_effects", a.Key, &a.Name, &a.Text, &a.Abilities})
	}
	for i := range c.Scenarios {
		s := &c.Scenarios[i]
		all = append(all, Owner{"scenario_effects", s.Key, &s.Name, &s.Text, &s.Abilities})
	}
	return all
}

// AbilityTable names the table that holds the type's abilities.
func (t *PieceType) AbilityTable() string {
	switch {
	case t.Kind == "character":
		return "character_abilities"
	case t.Card:
		return "possession_abilities"
	}
	return "unit_abilities"
}

// Rewordable returns a copy of the catalog whose Owners may be written to.
func (c *Catalog) Rewordable() *Catalog {
	d := *c
	d.PieceTypes, d.Missions, d.ActionEvents = slices.Clone(c.PieceTypes), slices.Clone(c.Missions), slices.Clone(c.ActionEvents)
	d.GalacticEvents, d.Creatures, d.PlanetSecrets = slices.Clone(c.GalacticEvents), slices.Clone(c.Creatures), slices.Clone(c.PlanetSecrets)
	d.Atrocities, d.Scenarios = slices.Clone(c.Atrocities), slices.Clone(c.Scenarios)
	for _, owner := range d.Owners() {
		*owner.Abilities = slices.Clone(*owner.Abilities)
	}
	return &d
}
