package script

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/schema"
)

// Subject is something in a ruleset that a script can say it covers.
type Subject struct {
	// Kind is piece, mission, action_card, action_event, galactic_event,
	// assignment, creature, secret, atrocity or scenario.
	Kind string
	// Name is its key or, if it has none, its name or number.
	Name string
	// Ability is the number of one of its abilities, or 0 for the thing as a whole.
	Ability int
}

// String returns the subject as `covers` takes it.
func (s Subject) String() string {
	if s.Ability != 0 {
		return s.Kind + "/" + s.Name + "#" + strconv.Itoa(s.Ability)
	}
	return s.Kind + "/" + s.Name
}

type coverable struct {
	Subject
	abilities []schema.Ability
}

func coverables(rules *cards.Ruleset) (all []named[coverable]) {
	add := func(kind string, abilities []schema.Ability, names ...string) {
		subject := Subject{Kind: kind, Name: names[0]}
		all = append(all, named[coverable]{coverable{subject, abilities}, slices.Insert(names, 0, subject.String())})
	}
	c := rules.Catalog
	for _, t := range c.PieceTypes {
		add("piece", t.Abilities, t.Name, strconv.Itoa(t.ID))
	}
	for _, m := range c.Missions {
		add("mission", m.Abilities, m.Key, m.Name)
	}
	for _, card := range c.ActionCards {
		add("action_card", nil, strconv.Itoa(card.ID))
	}
	for _, e := range c.ActionEvents {
		add("action_event", e.Abilities, e.Key, e.Name)
	}
	for _, e := range c.GalacticEvents {
		add("galactic_event", e.Abilities, strconv.Itoa(e.ID), e.Name)
	}
	for _, card := range c.Assignments {
		add("assignment", nil, strconv.Itoa(card.ID))
	}
	for _, creature := range c.Creatures {
		add("creature", creature.Abilities, creature.Key, creature.Name)
	}
	for _, secret := range c.PlanetSecrets {
		add("secret", secret.Abilities, secret.Key, secret.Name)
	}
	for _, a := range c.Atrocities {
		add("atrocity", a.Abilities, a.Key, a.Name)
	}
	for _, s := range c.Scenarios {
		add("scenario", s.Abilities, s.Key)
	}
	return all
}

// Subjects lists all that a script can cover: each thing, then each of its abilities.
func Subjects(rules *cards.Ruleset) (subjects []Subject) {
	for _, c := range coverables(rules) {
		subjects = append(subjects, c.value.Subject)
		for _, a := range c.value.abilities {
			subjects = append(subjects, Subject{c.value.Kind, c.value.Name, a.Number})
		}
	}
	return subjects
}

// Covers lists what the script's `covers` keys name, each once. An ability
// covers its owner too, and the owner of a single ability covers that.
func (s *Script) Covers(rules *cards.Ruleset) (subjects []Subject, err error) {
	defer catch(s.File, &err)
	return s.covers(rules), nil
}

func (s *Script) covers(rules *cards.Ruleset) (subjects []Subject) {
	for _, step := range s.steps {
		for _, n := range step.get("covers").each() {
			subjects = append(subjects, covered(n, coverables(rules))...)
		}
	}
	slices.SortFunc(subjects, func(a, b Subject) int { return cmp.Compare(a.String(), b.String()) })
	return slices.Compact(subjects)
}

func covered(n *node, all []named[coverable]) []Subject {
	name, ability, hasAbility := strings.Cut(n.str(), "#")
	if kind, rest, hasKind := strings.Cut(name, "/"); hasKind {
		name, all = rest, slices.DeleteFunc(all, func(c named[coverable]) bool { return !n.with(kind).is(c.value.Kind) })
	}
	c := lookUp(n.with(name), "card, creature or secret", all)
	subjects := []Subject{c.Subject}
	number, _ := n.with(ability).number()
	for _, a := range c.abilities {
		if hasAbility && a.Number == number || !hasAbility && len(c.abilities) == 1 {
			subjects = append(subjects, Subject{c.Kind, c.Name, a.Number})
		}
	}
	if hasAbility && len(subjects) == 1 {
		n.fail("%s has no ability %.20s; it has %d", c.Subject, ability, len(c.abilities))
	}
	return subjects
}
