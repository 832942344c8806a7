package script

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
)

// show writes a value as a script would, with names for ids.
func (r *run) show(value any) string {
	switch v := value.(type) {
	case cards.LocationID:
		if place := r.rules.Place(v); place != nil {
			return place.Name
		}
		return "absent"
	case cards.TypeID:
		if t := r.rules.Type(v); t != nil {
			return t.Name
		}
		return "unknown"
	case dm.PieceID:
		if p := r.game.Position().Find(v); p != nil {
			return r.show(p.Type)
		}
		return "absent"
	case engine.PieceRef:
		return r.show(v.Type)
	case dm.Modifier:
		return strings.TrimSuffix(fmt.Sprintf("%s: %+d (%s)", v.Name, v.Value, v.Case), " ()")
	case engine.Event:
		text, facts := v.Text, r.members(reflect.ValueOf(v.Facts))
		v.Text, v.Facts = "", nil
		return "{" + strings.Join(append(r.members(reflect.ValueOf(v)), facts...), ", ") + "}  # " + text
	case float64:
		return strconv.FormatFloat(v, 'f', 3, 64)
	case string:
		return cmp.Or(v, "absent")
	}
	v := reflect.Indirect(reflect.ValueOf(value))
	switch v.Kind() {
	case reflect.Slice:
		items := make([]string, v.Len())
		for i := range items {
			items[i] = r.show(v.Index(i).Interface())
		}
		return "[" + strings.Join(items, ", ") + "]"
	case reflect.Struct, reflect.Map:
		return "{" + strings.Join(r.members(v), ", ") + "}"
	default:
		return fmt.Sprint(value)
	}
}

// members shows the entries of a map, or the fields of a struct that are set.
func (r *run) members(v reflect.Value) (parts []string) {
	if v.Kind() == reflect.Map {
		for _, key := range v.MapKeys() {
			parts = append(parts, r.show(key.Interface())+": "+r.show(v.MapIndex(key).Interface()))
		}
		slices.Sort(parts)
		return parts
	}
	fields := jsonFields(v.Type())
	keys := sortedKeys(fields)
	slices.SortFunc(keys, func(a, b string) int { return slices.Compare(fields[a], fields[b]) })
	for _, key := range keys {
		if field := v.FieldByIndex(fields[key]); !field.IsZero() {
			parts = append(parts, key+": "+r.show(field.Interface()))
		}
	}
	return parts
}

func (r *run) listEvents(viewer engine.Side) string {
	const most = 60
	var out strings.Builder
	events := r.events(viewer)
	if len(events) > 0 {
		out.WriteString("\n  The events were:")
	}
	if len(events) > most {
		fmt.Fprintf(&out, "\n    … %d earlier ones", len(events)-most)
	}
	for _, event := range events[max(len(events)-most, 0):] {
		out.WriteString("\n    " + r.show(event))
	}
	return out.String()
}

// pending describes the decision for a message, with its first options.
func (r *run) pending() string {
	const most = 25
	return "\n" + r.describeDecision(most)
}

func (r *run) describeDecision(most int) string {
	d := r.game.Decision(engine.Referee)
	if d == nil {
		return "  The game is over: " + r.show(r.game.Result())
	}
	var out strings.Builder
	g := r.game.Position()
	_, forced := r.game.Forced()
	fmt.Fprintf(&out, "  decision %s  # turn %d, %s %s: %s",
		r.show(pendingDecision{Side: r.game.WaitingFor(), Kind: d.Kind, Case: d.Case, Place: d.Place, Amount: d.Amount, Forced: forced}),
		g.Turn, g.Side, g.Stage, d.Prompt)
	for _, option := range d.Options[:min(most, len(d.Options))] {
		out.WriteString("\n    - " + r.show(option.Action))
		if !option.Complete {
			out.WriteString(" …")
		}
		out.WriteString("  # " + option.Label)
		for _, odds := range option.Odds {
			fmt.Fprintf(&out, " [%s: %.3f]", odds.Outcome, odds.Chance)
		}
	}
	if len(d.Options) > most {
		fmt.Fprintf(&out, "\n    and %d more", len(d.Options)-most)
	}
	return out.String()
}

func (r *run) tracef(format string, args ...any) {
	if r.trace != nil {
		_, _ = fmt.Fprintln(r.trace, printable(fmt.Sprintf(format, args...)))
	}
}

// note keeps an outcome's events for the expectations to come.
func (r *run) note(outcome *engine.Outcome) {
	r.outcomes = append(r.outcomes, outcome)
	if r.trace == nil {
		return
	}
	for _, event := range outcome.Events(engine.Referee) {
		r.tracef("  event %s", r.show(event))
	}
	r.tracef("%s", r.describeDecision(maxDrafts))
}
