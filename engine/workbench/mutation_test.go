package workbench

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/engine/sim"
	"github.com/freedom-galaxy/fitg/schema"
)

var (
	mutants     = flag.Int("mutants", 30, "how many mutated catalogs to try")
	firstMutant = flag.Int("first-mutant", 1, "the seed of the first")
)

// mutator makes the kinds of edit that a designer might, by intent or by accident.
type mutator struct {
	*rand.Rand
	tables schema.Tables
	log    []string
}

func pick[T any](m *mutator, items []T) T { return items[m.IntN(len(items))] }

var token = regexp.MustCompile(`[a-z_]+|\d+`)

// kin lists words that could stand where this one does.
func (m *mutator) kin(word string) []string {
	if word[0] <= '9' {
		return []string{"0", "1", "2", "-1", "7", "99", "30000", "221", "2223"}
	}
	families := [][]string{{"true", "false"}, cards.Functions[:4]}
	for sort := range cards.AText {
		var attributes, verbs []string
		for _, a := range cards.Attributes {
			if a.Is&^cards.Many == sort && a.Key() == a.Name {
				attributes = append(attributes, a.Name)
			}
		}
		for _, o := range cards.Operations {
			if o.Params[0].Sort&^cards.Many == sort {
				verbs = append(verbs, o.Name())
			}
		}
		families = append(families, sort.Words(), attributes, verbs)
	}
	var triggers []string
	for _, h := range cards.Triggers() {
		triggers = append(triggers, h.Name)
	}
	return slices.Concat(slices.DeleteFunc(append(families, triggers), func(f []string) bool { return !slices.Contains(f, word) })...)
}

// reword swaps one word or number of an effect or an expression for one of its kin.
func (m *mutator) reword(text string) string {
	spans := token.FindAllStringIndex(text, -1)
	for range len(spans) {
		span := pick(m, spans)
		if kin := m.kin(text[span[0]:span[1]]); len(kin) > 0 {
			return text[:span[0]] + pick(m, kin) + text[span[1]:]
		}
	}
	return text
}

func (m *mutator) table(effects bool) (at int) {
	for at = m.IntN(len(m.tables)); len(m.tables[at].Rows) == 0 || effects && m.tables[at].Index("effect") < 0; {
		at = m.IntN(len(m.tables))
	}
	return at
}

func (m *mutator) mutate() {
	at := m.table(m.IntN(2) == 0)
	t := m.tables[at].With(slices.Clone(m.tables[at].Rows))
	m.tables[at] = t
	i, column := m.IntN(len(t.Rows)), m.IntN(len(t.Columns))
	row := slices.Clone(t.Rows[i])
	if effect := t.Index("effect"); effect >= 0 {
		column = effect
	}
	text, isText := row[column].(string)
	switch kind := m.IntN(20); {
	case kind == 0 && len(t.Rows) > 1:
		t.Rows, m.log = t.Rows[:m.IntN(2)], append(m.log, "emptied "+t.Name)
		return
	case kind < 3:
		t.Rows, m.log = slices.Delete(t.Rows, i, i+1), append(m.log, "deleted "+t.Name+" "+t.RowName(row))
		return
	case kind < 10 && t.Columns[column].Name == "effect": // Another owner's effect, perhaps at another moment.
		donor := m.tables[m.table(true)]
		if row[column] = pick(m, donor.Rows)[donor.Index("effect")]; kind < 7 {
			row[column] = regexp.MustCompile(`^\{"on": "(enter|success|setup|event)"`).ReplaceAllString(row[column].(string), `{"on": "`+pick(m, cards.Triggers()[1:]).Name+`"`)
		}
	case kind < 12:
		row[column] = pick(m, t.Rows)[column]
	case isText:
		row[column] = m.reword(text)
	default:
		row[column] = pick(m, []any{int64(0), int64(1), int64(2), int64(6), int64(99), int64(999), int64(-1), nil})
	}
	t.Rows[i], m.log = row, append(m.log, fmt.Sprintf("%s %s: %s = %v", t.Name, t.RowName(row), t.Columns[column].Name, row[column]))
}

// Each seed makes several edits and keeps those that load, so that the games meet many oddities at once.
func TestMutatedCatalogsAreRefusedOrPlay(t *testing.T) {
	stock, err := stockEdition()
	must(t, err)
	for seed := *firstMutant; seed < *firstMutant+*mutants; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			m := &mutator{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), tables: slices.Clone(stock.tables)}
			for range 1 + seed%3*8 {
				m.mutate()
			}
			defer func() {
				if t.Failed() {
					t.Log(strings.Join(m.log, "\n"))
				}
			}()
			for range 5 {
				if !m.try(t, stock.tables) {
					break
				}
			}
		})
	}
}

// try checks the mutant. If it is refused, try restores the tables that were blamed and reports true.
func (m *mutator) try(t *testing.T, stock schema.Tables) (again bool) {
	var found *Findings
	d, err := schema.BuildDraft(t.Context(), m.tables)
	if err == nil {
		defer d.Close()
		found, err = Check(t.Context(), d, Effort{Games: 1, Actions: 3000})
	}
	if err == nil {
		_, err := sim.Run(t.Context(), sim.Config{Rules: found.Rules, Scenario: found.Rules.Scenarios[0].Key, Games: 3, Seed: 1, Rebel: "steady", Imperial: "steady", Track: true})
		if err != nil && strings.Contains(err.Error(), "panic") {
			t.Error(err)
		}
		return false
	}
	faults, ok := errors.AsType[schema.Faults](err)
	if !ok {
		t.Fatalf("the refusal names no table: %v", err)
	}
	for _, f := range faults {
		at := slices.IndexFunc(stock, func(table *schema.Table) bool { return table.Name == f.Table })
		if at < 0 && !schema.IsRegistry(f.Table) || strings.Contains(f.Message, enginePanic) || strings.Contains(f.Message, "offers nothing") {
			t.Fatal(f)
		}
		if at >= 0 && m.tables[at] != stock[at] {
			m.tables[at], again = stock[at], true
		}
	}
	return again
}
