package cards

import (
	"fmt"
	"slices"

	"github.com/freedom-galaxy/fitg/schema"
)

const (
	maxID       = 65535
	maxFamilies = 64
)

// Faults is the error of Compile: everything wrong that it found.
type Faults = schema.Faults

// DidYouMean is [schema.DidYouMean].
func DidYouMean(word string, known []string) string { return schema.DidYouMean(word, known) }

type compiler struct {
	*Ruleset
	faults Faults
	// pending holds what must wait until every name is known.
	pending []func()
	// bearers finds, by an owner's table and key, its bearer and then those that it grants.
	bearers map[[2]string][]*Bearer
}

// Compile turns a catalog into a ruleset, or returns Faults. The ruleset's
// Catalog is a copy in which every effect has been put into words.
func Compile(catalog *schema.Catalog) (*Ruleset, error) {
	catalog = catalog.Rewordable()
	c := &compiler{bearers: map[[2]string][]*Bearer{}, Ruleset: &Ruleset{
		Catalog: catalog,
		Bearers: []*Bearer{nil}, Clauses: []*Clause{nil}, Blocks: [][]*Op{nil},
		named: map[Sort][]string{ARace: {"none"}, AMission: {"none"}, AnEvent: {"none"}, AFamily: {"none"}, ACreature: {"none"}, AForce: {"none"}},
	}}
	for _, race := range catalog.Races {
		c.name(ARace, "races", race.ID, race.Name)
	}
	c.compileTypes()
	c.compileGuide()
	c.compileStars()
	c.compilePlanets()
	c.compileEnvirons()
	c.compileCharts()
	c.compileMissions()
	c.compileActionDeck()
	c.compileScenarios()
	c.index()
	for _, compile := range c.pending {
		compile()
	}
	if len(c.Blocks) > maxID || len(c.Clauses) > maxID || len(c.Bearers) > maxID {
		c.fault("cards", "", "", "the catalog has more than %d effects or blocks", maxID)
	}
	if len(c.faults) > 0 {
		return nil, c.faults
	}
	c.gatherHooks()
	c.describe()
	c.Hash = catalog.Hash()
	return c.Ruleset, nil
}

func (c *compiler) fault(table string, row any, column, format string, args ...any) {
	c.faults = append(c.faults, schema.Fault{Table: table, Row: fmt.Sprint(row), Column: column, Message: fmt.Sprintf(format, args...)})
}

func (c *compiler) validID(table string, id int) bool {
	if id < 1 || id > maxID {
		c.fault(table, id, "id", "ids run from 1 to %d", maxID)
	}
	return id >= 1 && id <= maxID
}

func grow[T any](items []T, index int) []T {
	return append(items, make([]T, max(index+1-len(items), 0))...)
}

// name makes a word stand for an id in expressions.
func (c *compiler) name(sort Sort, table string, id int, word string) {
	if c.validID(table, id) {
		c.named[sort] = grow(c.named[sort], id)
		c.named[sort][id] = word
	}
}

// intern gives a word with no id of its own a place in its sort.
func (c *compiler) intern(sort Sort, word string) int {
	if !slices.Contains(c.named[sort], word) {
		c.named[sort] = append(c.named[sort], word)
	}
	return slices.Index(c.named[sort], word)
}

func word[T ~uint8 | ~int8](c *compiler, table string, row any, words []string, text string) (value T) {
	if err := parseWord(&value, "word", words, []byte(text)); err != nil && text != "" {
		c.fault(table, row, "", "%v", err)
	}
	return value
}

func (c *compiler) typeOf(table string, row any, id int) *Type {
	t := c.Type(TypeID(id))
	if t == nil || int(t.ID) != id {
		c.fault(table, row, "", "there is no piece type %d", id)
		return nil
	}
	return t
}

func (c *compiler) bearer(table string, owner any, name, text string, cause Cause, abilities []schema.Ability) *Bearer {
	b := c.newBearer(name, text)
	c.pending = append(c.pending, func() {
		granted := len(c.Bearers)
		for _, a := range abilities {
			row := fmt.Sprintf("%v number %d", owner, a.Number)
			compiler := effectCompiler{rules: c.Ruleset, source: name, origin: table + ", row " + row, ability: a, cause: cause}
			if compiler.ability.Text == "" {
				compiler.ability.Text = text
			}
			if err := compiler.effect(a.Effect, b); err != nil {
				c.fault(table, row, "effect", "%v", err)
			}
		}
		c.bearers[[2]string{table, fmt.Sprint(owner)}] = append([]*Bearer{b}, c.Bearers[granted:]...)
	})
	return b
}

// expression compiles a column, if it is not empty, once every name is known.
func (c *compiler) expression(into **Expr, table string, row any, column, source string, want Sort) {
	c.pending = append(c.pending, func() {
		var err error
		if *into, err = c.compileExpr(source, want, Anything); err != nil {
			c.fault(table, row, column, "%v", err)
		}
	})
}

func (c *compiler) compileTypes() {
	for i := range c.Catalog.PieceTypes {
		row := &c.Catalog.PieceTypes[i]
		if !c.validID("unit_types", row.ID) {
			continue
		}
		t := &Type{
			PieceType: row, ID: TypeID(row.ID), Name: row.Name,
			Kind:    word[Kind](c, "unit_types", row.ID, kindWords, row.Kind),
			Side:    word[Side](c, "unit_types", row.ID, sideWords, row.Side),
			Terrain: word[Terrain](c, "unit_types", row.ID, terrainWords, row.EnvironType),
		}
		t.Bearer = c.bearer(row.AbilityTable(), row.ID, row.Name, "", ByMission, row.Abilities)
		c.types = grow(c.types, row.ID)
		c.types[row.ID], c.Types = t, append(c.Types, t)
		if t.Kind == Military {
			c.UnitTypes = append(c.UnitTypes, t)
		}
	}
}

// compileGuide compiles creatures, secrets, atrocities and galactic events.
func (c *compiler) compileGuide() {
	for i := range c.Catalog.Creatures {
		row := &c.Catalog.Creatures[i]
		c.name(ACreature, "creatures", row.ID, row.Key)
		c.Creatures = append(c.Creatures, &Creature{
			row, c.bearer("creature_effects", row.Key, row.Name, row.Text, ByActionEvent, row.Abilities),
			word[Contest](c, "creatures", row.Key, contestWords, row.Rating),
		})
	}
	for i := range c.Catalog.PlanetSecrets {
		row := &c.Catalog.PlanetSecrets[i]
		c.validID("planet_secrets", row.ID)
		c.Secrets = append(c.Secrets, &Secret{row, c.bearer("planet_secret_effects", row.Key, row.Name, row.Text, 0, row.Abilities)})
	}
	for i := range c.Catalog.GalacticEvents {
		row := &c.Catalog.GalacticEvents[i]
		if !c.validID("galactic_event_cards", row.ID) {
			continue
		}
		e := &GalacticEvent{row, c.bearer("galactic_event_effects", row.ID, row.Name, row.Text, ByGalacticEvent, row.Abilities)}
		c.GalacticEvents = append(c.GalacticEvents, e)
	}
	for i := range c.Catalog.Atrocities {
		row := &c.Catalog.Atrocities[i]
		a := &Atrocity{Atrocity: row, Effects: c.bearer("atrocity_effects", row.Key, row.Name, row.Text, ByAtrocity, row.Abilities)}
		c.expression(&a.Sites, "atrocities", row.Key, "places", row.Places, places)
		c.Atrocities = append(c.Atrocities, a)
	}
}

func (c *compiler) compileMissions() {
	requirements := 0
	for i := range c.Catalog.Missions {
		row := &c.Catalog.Missions[i]
		c.name(AMission, "missions", row.ID, row.Key)
		m := &Mission{
			Mission: row, Effects: c.bearer("mission_effects", row.Key, row.Name, row.Text, ByMission, row.Abilities),
			Side:         word[Side](c, "missions", row.Key, sideWords, row.Side),
			Level:        word[Level](c, "missions", row.Key, levelWords, row.Level),
			Requirements: make([]Requirement, len(row.Requirements)),
		}
		c.expression(&m.Min, "missions", row.Key, "min_letters", row.MinLetters, Number)
		c.expression(&m.Bonus, "missions", row.Key, "bonus_draws", row.BonusDraws, Number)
		if row.MaxLetters != "" {
			c.expression(&m.Max, "missions", row.Key, "max_letters", row.MaxLetters, Number)
		}
		if row.Targets != "" {
			c.expression(&m.Target, "missions", row.Key, "targets", row.Targets, pieces)
		}
		for j, need := range row.Requirements {
			m.Requirements[j] = Requirement{Case: need.Case, Refusal: need.Refusal, Index: requirements}
			requirements++
			c.expression(&m.Requirements[j].If, "mission_requirements", fmt.Sprintf("%s number %d", row.Key, need.Number), "condition", need.Condition, Truth)
		}
		c.Missions = append(c.Missions, m)
	}
}

func (c *compiler) compileActionDeck() {
	for i := range c.Catalog.ActionEvents {
		row := &c.Catalog.ActionEvents[i]
		c.name(AnEvent, "action_events", row.ID, row.Key)
		e := &ActionEvent{
			ActionEvent: row, Effects: c.bearer("action_event_effects", row.Key, row.Name, row.Text, ByActionEvent, row.Abilities),
			Family: c.intern(AFamily, row.Family), Mission: c.MissionNamed(row.Mission),
		}
		for _, family := range row.BlockedBy {
			e.BlockedBy |= 1 << c.intern(AFamily, family)
		}
		if row.Mission == "" && row.Target == "mission_group" {
			c.fault("action_events", row.Key, "target", "mission_group needs a row in action_event_missions that names the mission")
		} else if row.Mission != "" && e.Mission == nil {
			c.fault("action_event_missions", row.Key, "mission_key", "there is no mission %q%s", row.Mission, DidYouMean(row.Mission, c.named[AMission]))
		}
		c.ActionEvents = append(c.ActionEvents, e)
	}
	if len(c.named[AFamily]) > maxFamilies {
		c.fault("action_events", "", "family", "there may be %d families at most", maxFamilies-1)
	}
	for _, row := range c.Catalog.ActionCards {
		c.validID("action_cards", row.ID)
		card := &ActionCard{ID: row.ID}
		for i, section := range []schema.ActionSection{row.Urban, row.Wild, row.Special} {
			card.sections[i] = Section{find(c.ActionEvents, func(e *ActionEvent) bool { return e.Key == section.Event }), section.Letters}
			if card.sections[i].Event == nil {
				c.fault("action_environs", row.ID, "", "there is no action event %q%s", section.Event, DidYouMean(section.Event, c.named[AnEvent]))
			}
		}
		c.ActionCards = append(c.ActionCards, card)
	}
}

func (c *compiler) gatherHooks() {
	for _, t := range c.Types {
		if c.PieceHooks.Merge(t.Hooks); t.Kind == Ship || t.Kind.Item() {
			c.ItemHooks.Merge(t.Hooks)
		}
	}
	for _, s := range c.Secrets {
		c.SecretHooks.Merge(s.Effects.Hooks)
	}
	for _, m := range c.Missions {
		c.MissionHooks.Merge(m.Effects.Hooks)
	}
	for _, s := range c.Scenarios {
		s.Hooks, s.ChecksOutline = s.Effects.Hooks, c.checksOutline(s)
		for _, m := range s.Missions {
			if m.Level <= s.Level {
				s.Hooks.Merge(m.Effects.Hooks)
			}
		}
		if s.Level == Galactic {
			s.Hooks.Merge(c.SecretHooks)
		}
	}
}
