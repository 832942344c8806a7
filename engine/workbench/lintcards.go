package workbench

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/schema"
)

func abilityRow(owner schema.Owner, number int) string {
	return fmt.Sprintf("%s number %d", owner.Key, number)
}

func (c *checker) lintCards() {
	var letters strings.Builder
	for _, card := range c.Rules.ActionCards {
		letters.WriteString(card.AllLetters())
	}
	for _, m := range c.Rules.Missions {
		if !strings.Contains(letters.String(), m.Letter) {
			c.warn("mission_cards", m.Card, "letter", "no row of action_environs has the letter %s, so %s cannot succeed", m.Letter, m.Name)
		}
	}
	for _, t := range c.Rules.Types {
		c.lintTriggers(t.Bearer, t.AbilityTable(), t.ID, t.Kind.Item() || t.Kind == cards.Ship)
	}
	c.lintCounters()
}

// lintTriggers finds the effects of a piece or a scenario that can never fire.
func (c *checker) lintTriggers(b *cards.Bearer, table string, owner any, usable bool) {
	for _, clause := range b.Clauses {
		switch row := fmt.Sprintf("%v number %d", owner, clause.Ability); {
		case clause.Hook == cards.OnUse && !usable:
			c.warn(table, row, "effect", `"use" is offered only for a possession or a ship, which %s is not`, b.Name)
		case clause.Hook == cards.OnEnter:
			c.warn(table, row, "effect", `"enter" fires only for an event, mission, creature, secret or atrocity, which %s is not`, b.Name)
		}
	}
}

// operands lists what every operation of one name in a block names, however deep it lies.
func operands(rules *engine.Ruleset, block cards.BlockID, name string) (found []int) {
	for _, op := range rules.Blocks[block] {
		if cards.Operations[op.Verb].Name() == name {
			found = append(found, new(cards.Machine).Int(op.Operand))
		}
		inner := slices.Sorted(maps.Values(op.Blocks))
		for _, branch := range op.Branches {
			inner = append(inner, branch.Body)
		}
		if op.Grant != nil {
			for _, clause := range op.Grant.Clauses {
				inner = append(inner, clause.Body)
			}
		}
		for _, block := range inner {
			found = append(found, operands(rules, block, name)...)
		}
	}
	return found
}

// lintCounters finds misspelt counters, which compile since any name will do.
func (c *checker) lintCounters() {
	var set []string
	for _, clause := range c.Rules.Clauses[1:] {
		for _, counter := range operands(c.Rules, clause.Body, "count") {
			set = append(set, c.Rules.Counters[counter])
		}
	}
	slices.Sort(set)
	set = slices.Compact(set)
	for _, name := range c.Rules.Counters {
		if slices.Contains(set, name) {
			continue
		}
		reads := regexp.MustCompile(`counter\(\W*` + regexp.QuoteMeta(name) + `\W*\)`)
		c.eachText(func(t *schema.Table, row schema.Row, column, text string) {
			if reads.MatchString(text) {
				c.warn(t.Name, rowName(t, row), column, "nothing sets the counter %q, so it is always 0%s", name, cards.DidYouMean(name, set))
			}
		})
	}
}

// rowName prefers a row's key to its id, as the compiler's faults do.
func rowName(t *schema.Table, row schema.Row) any {
	if i := t.Index("key"); i >= 0 {
		return row[i]
	}
	return t.RowName(row)
}

func (c *checker) eachText(visit func(t *schema.Table, row schema.Row, column, text string)) {
	for _, t := range c.tables {
		for _, row := range t.Rows {
			for i, value := range row {
				if text, ok := value.(string); ok {
					visit(t, row, t.Columns[i].Name, text)
				}
			}
		}
	}
}

var (
	placeholder  = regexp.MustCompile(`\{(star|planet|piece):\d+\}`)
	signedNumber = regexp.MustCompile(`(?:^|\s)([+-]\d+)\b`)
)

// lintTexts finds written text that no longer matches its effect.
func (c *checker) lintTexts(stock *engine.Ruleset) {
	originals := map[[2]string]schema.Owner{}
	for _, owner := range stock.Catalog.Owners() {
		originals[[2]string{owner.Table, owner.Key}] = owner
	}
	for _, owner := range c.Rules.Catalog.Owners() {
		original, isStock := originals[[2]string{owner.Table, owner.Key}]
		for _, a := range *owner.Abilities {
			if name := placeholder.FindString(a.Text); name != "" {
				c.warn(owner.Table, abilityRow(owner, a.Number), "text", "%s names nothing", name)
			}
			switch {
			case a.Text != "" && a.Text != a.Reading && (quotesOtherNumber(a) || isStock && outgrew(a, original)):
				c.warn(owner.Table, abilityRow(owner, a.Number), "text",
					"%s says %q, but its effect reads %q; reword the text, or set it to NULL to have it generated", *owner.Name, a.Text, a.Reading)
			case a.Text == "" && isStock && *owner.Text == *original.Text && outgrew(a, original):
				c.warn(owner.Table, abilityRow(owner, a.Number), "effect",
					"it now reads %q, but the text of %s has not changed; reword that, or set it to '' to have it generated", a.Reading, *owner.Name)
			}
		}
	}
}

// outgrew reports whether an ability has a stock one's text and another effect.
func outgrew(a schema.Ability, stock schema.Owner) bool {
	return slices.ContainsFunc(*stock.Abilities, func(was schema.Ability) bool {
		return was.Number == a.Number && was.Text == a.Text && !bytes.Equal(was.Effect, a.Effect)
	})
}

func quotesOtherNumber(a schema.Ability) bool {
	inEffect := signedNumber.FindAllStringSubmatch(a.Reading, -1)
	return len(inEffect) > 0 && slices.ContainsFunc(signedNumber.FindAllStringSubmatch(a.Text, -1), func(quoted []string) bool {
		return !slices.ContainsFunc(inEffect, func(actual []string) bool { return actual[1] == quoted[1] })
	})
}

func (c *checker) lintScenario(s *cards.Scenario) {
	c.lintTriggers(s.Effects, "scenario_effects", s.Key, false)
	var forces, issued []string
	for _, force := range s.Forces {
		forces = append(forces, force.Name)
	}
	forces = slices.Compact(forces)
	for _, clause := range s.Effects.Clauses {
		for _, word := range operands(c.Rules, clause.Body, "issue") {
			name := c.Rules.Force(word)
			if issued = append(issued, name); !slices.Contains(forces, name) {
				c.fault("scenario_effects", fmt.Sprintf("%s number %d", s.Key, clause.Ability), "effect",
					"this scenario has no force %q in scenario_forces%s", name, cards.DidYouMean(name, forces))
			}
		}
	}
	for _, name := range forces {
		if !slices.Contains(issued, name) {
			c.warn("scenario_forces", s.Key+" force "+name, "", "no effect of the scenario issues this force")
		}
	}
	for _, force := range s.Forces {
		switch t, row := c.Rules.Type(cards.TypeID(force.Type)), s.Key+" force "+force.Name; {
		case t.Count > 0 && force.Count > t.Count:
			c.fault("scenario_forces", row, "count", "it has %d of %s, but the game has only %d", force.Count, t.Name, t.Count)
		case t.Kind == cards.Sovereign:
			c.fault("scenario_forces", row, "type_id", `%s is a sovereign, who enters by "summon" and not in a force`, t.Name)
		}
	}
	for turn := 1; s.Level == cards.Galactic && turn <= s.Turns; turn++ {
		if !slices.ContainsFunc(c.Rules.Catalog.Charts.Taxation, func(row schema.TaxationRow) bool { return row.Turn == turn }) {
			c.warn("taxation", turn, "", "the row is missing, so %s has no tax in that Game-Turn", s.Name)
			break
		}
	}
}
