package cards

import (
	"slices"
	"strings"
)

// What an expression reads says when it need not be evaluated again.

func personal(attribute string) bool {
	return attribute == "group" || attribute == "target" || attribute == "waiver.waived"
}

// outline lists the attributes that change only when dm.Game.Reshaped is set. So do those of a piece type.
var outline = []string{
	"turn", "level", "base", "pieces", "characters", "planets", "side.deck",
	"piece.type", "piece.side", "piece.status", "piece.free", "place.controller", "place.state", "place.revolt",
}

func (e *Expr) readsOutline() bool {
	return e == nil || !slices.ContainsFunc(e.reads, func(key string) bool { return !slices.Contains(outline, key) && !strings.HasPrefix(key, "piece type.") })
}

// checksOutline reports whether the only effects on OnCheck that can reach a scenario are its own, and read nothing but the outline.
func (r *Ruleset) checksOutline(s *Scenario) bool {
	for _, c := range r.Clauses {
		if c == nil || c.Hook != OnCheck {
			continue
		}
		owner := find(r.Scenarios, func(s *Scenario) bool { return slices.Contains(s.Effects.Clauses, c) })
		if owner == nil || owner == s && !c.If.readsOutline() {
			return false
		}
	}
	return true
}
