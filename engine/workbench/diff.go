package workbench

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/schema"
)

// Change is one row that differs between two sets of rules.
type Change struct {
	// Subject is the thing in the game that the row belongs to, as in "Doctor Sontag (character 12)".
	Subject string `json:"subject"`
	// Part is set if the row is only a part of it, as in "ability 2".
	Part   string  `json:"part,omitempty"`
	Kind   string  `json:"kind"`
	Table  string  `json:"table"`
	Row    string  `json:"row"`
	Fields []Field `json:"fields,omitempty"`
}

// The kinds of Change.
const (
	Added   = "added"
	Removed = "removed"
	Changed = "changed"
)

// Field is one value of a Change, with names for ids and words for effects.
type Field struct {
	Column string `json:"column"`
	From   string `json:"from,omitempty"`
	To     string `json:"to,omitempty"`
}

// Diff lists what turns one rules file into another, after any SQL edits to a
// copy of the second. An empty path is the stock game.
func Diff(ctx context.Context, from, to string, edits ...string) ([]Change, error) {
	before, err := loadEdition(ctx, from)
	if err != nil {
		return nil, err
	}
	after, err := loadEdition(ctx, to, edits...)
	if err != nil {
		return nil, err
	}
	return diff(before, after), nil
}

func diff(before, after edition) []Change {
	changes := []Change{}
	for i, t := range after.tables {
		was, is := before.tables[i].ByName(), t.ByName()
		for _, row := range t.Rows {
			if old := was[t.RowName(row)]; !sameRow(t, old, row) {
				changes = append(changes, change(t, before, after, old, row))
			}
		}
		for _, row := range before.tables[i].Rows {
			if is[t.RowName(row)] == nil {
				changes = append(changes, change(t, before, after, row, nil))
			}
		}
	}
	first := map[string]int{}
	for i, c := range slices.Backward(changes) {
		first[c.Subject] = i
	}
	slices.SortStableFunc(changes, func(a, b Change) int { return cmp.Compare(first[a.Subject], first[b.Subject]) })
	return changes
}

// sameRow counts a missing row as nil, and ignores the layout of an effect's JSON.
func sameRow(t *schema.Table, a, b schema.Row) bool {
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	for i, c := range t.Columns {
		if !sameValue(c, a[i], b[i]) {
			return false
		}
	}
	return true
}

func sameValue(c schema.Column, a, b any) bool {
	return a == b || c.Name == "effect" && compact(a) == compact(b)
}

func compact(effect any) string {
	var text bytes.Buffer
	if err := json.Compact(&text, fmt.Append(nil, effect)); err != nil {
		return fmt.Sprint(effect)
	}
	return text.String()
}

func change(t *schema.Table, before, after edition, old, now schema.Row) Change {
	c, in, row := Change{Kind: Changed, Table: t.Name}, after, now
	if old == nil {
		c.Kind = Added
	} else if now == nil {
		c.Kind, in, row = Removed, before, old
	}
	c.Row = t.RowName(row)
	c.Subject, c.Part = in.subject(t, row)
	for i, column := range t.Columns {
		unremarkable := row[i] == nil || schema.Literal(row[i]) == column.Default || column.Name == "name"
		if slices.Contains(t.Key, i) || c.Kind == Changed && sameValue(column, old[i], now[i]) || c.Kind != Changed && unremarkable {
			continue
		}
		field := Field{columnWords(column), before.value(t, old, i), after.value(t, now, i)}
		if field.From == field.To { // What changed is something that the words leave out.
			field.From, field.To = compact(old[i]), compact(now[i])
		}
		c.Fields = append(c.Fields, field)
	}
	return c
}

// WriteChanges lists changes for people, one subject at a time.
func WriteChanges(out io.Writer, changes []Change) error {
	var text strings.Builder
	for i, c := range changes {
		mark := map[string]string{Added: "+ ", Removed: "- ", Changed: "~ "}[c.Kind]
		if c.Part == "" {
			text.WriteString(mark + c.Subject + "\n")
		} else if i == 0 || changes[i-1].Subject != c.Subject {
			text.WriteString("~ " + c.Subject + "\n")
		}
		var values []string
		for _, f := range c.Fields {
			if c.Kind == Changed {
				text.WriteString("    " + strings.TrimPrefix(c.Part+", ", ", ") + f.Column + ": " + f.From + " → " + f.To + "\n")
			} else {
				values = append(values, f.Column+": "+f.From+f.To)
			}
		}
		switch list := strings.Join(values, ", "); {
		case c.Kind != Changed && c.Part != "":
			text.WriteString("    " + mark + strings.TrimSuffix(c.Part+", "+list, ", ") + "\n")
		case list != "":
			text.WriteString("    " + list + "\n")
		}
	}
	_, err := io.WriteString(out, text.String())
	return err
}
