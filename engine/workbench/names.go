package workbench

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/freedom-galaxy/fitg/schema"
)

// nouns words the rows of the tables whose own names would not do.
var nouns = map[string]string{
	"character_cards": "character", "possession_cards": "possession", "starship_cards": "ship ratings", "starship_types": "ship",
	"galactic_event_cards": "galactic event", "character_homes": "home", "environ_races": "race", "star_system_paths": "route",
	"mission_requirements": "requirement", "action_environs": "section", "action_event_blocks": "voided by", "action_event_missions": "needs",
	"scenario_planets": "planet", "scenario_forces": "force", "scenario_excluded_cards": "leaves out", "irate_locals": "irate locals",
	"detection_results": "die", "military_combat_results": "die", "character_combat_results": "die", "search_results": "Search Table cell",
	"hyperjump_results": "Hyperjump Table row", "squads": "Squad Chart row", "pdb_levels": "defence base level", "taxation": "tax in turn",
	"atrocities": "atrocity", "statuses": "status", "loyalties": "loyalty", "action_event_families": "event family", "rule_cases": "Case",
}

func noun(t *schema.Table) string {
	switch {
	case strings.HasSuffix(t.Name, "_abilities"):
		return "ability"
	case strings.HasSuffix(t.Name, "_effects"):
		return "effect"
	}
	return cmp.Or(nouns[t.Name], strings.TrimSuffix(strings.ReplaceAll(t.Name, "_", " "), "s"))
}

func columnWords(c schema.Column) string {
	return strings.ReplaceAll(strings.TrimSuffix(strings.TrimSuffix(c.Name, "_id"), "_key"), "_", " ")
}

// name is what a row is called in the game, or empty if it has only a number.
func (e edition) name(t *schema.Table, row schema.Row) string {
	if t.Name == "environs" {
		return e.value(t, row, t.Index("planet_id")) + "/" + fmt.Sprint(row[t.Index("type")])
	}
	if i := t.Index("name"); i >= 0 {
		return fmt.Sprint(row[i])
	}
	return ""
}

// subject names the thing that a row is, or else the thing that it is a part of.
func (e edition) subject(t *schema.Table, row schema.Row) (subject, part string) {
	if name := e.name(t, row); name != "" {
		return fmt.Sprintf("%s (%s %v)", name, noun(t), row[max(t.Index("key"), t.Key[0])]), ""
	}
	words := []string{noun(t)}
	for i, column := range t.Key {
		for _, ref := range t.Columns[column].References {
			if owner, found := e.rows[place{ref, row[column]}]; i == 0 && found && owner.table.Name != t.Name {
				subject, _ = e.subject(owner.table, owner.row)
			}
		}
		if i > 0 || subject == "" {
			words = append(words, e.value(t, row, column))
		}
	}
	if subject == "" {
		return strings.Join(words, " "), ""
	}
	return subject, strings.Join(words, " ")
}

// value words one value of a row: a name for an id, and a reading for an effect.
func (e edition) value(t *schema.Table, row schema.Row, i int) string {
	switch {
	case row == nil:
		return ""
	case row[i] == nil:
		return "none"
	case t.Columns[i].Name == "effect":
		return cmp.Or(e.readings[[2]string{t.Name, t.RowName(row)}], compact(row[i]))
	}
	if text, ok := row[i].(string); ok {
		if text == "" || strings.ContainsAny(text, " \n") {
			return fmt.Sprintf("%q", text)
		}
		return text
	}
	for _, ref := range t.Columns[i].References {
		if target, found := e.rows[place{ref, row[i]}]; found && target.table.Name != t.Name {
			return cmp.Or(e.name(target.table, target.row), fmt.Sprint(row[i]))
		}
	}
	return fmt.Sprint(row[i])
}
