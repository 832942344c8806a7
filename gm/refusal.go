package gm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
)

// Refusal says why an action is not allowed.
type Refusal struct {
	Code string
	// Case is the rulebook Case that forbids it.
	Case   string
	Detail string
}

// The codes of a Refusal.
const (
	Malformed   = "malformed_action"
	NotYourTurn = "not_your_turn"
	GameIsOver  = "game_over"
	Illegal     = "illegal_action"
)

func (r *Refusal) Error() string { return fmt.Sprintf("%s (Case %s)", r.Detail, r.Case) }

// verdict is the result of a check. Every option offered passes through one, so
// it allocates nothing and fits in registers. Its text is a template for Word.
type verdict struct{ ruleCase, text string }

var (
	allowed = verdict{}
	notNow  = no("4.0", "That cannot be done now.")
)

func no(ruleCase, text string) verdict { return verdict{ruleCase: ruleCase, text: text} }

// about names the piece that the text calls {piece}.
func (g *Game) about(id pieceID, v verdict) verdict {
	g.culprit = id
	return v
}

func (v verdict) ok() bool { return v.text == "" }

// need is allowed if the condition holds.
func need(condition bool, ruleCase, text string) verdict {
	if condition {
		return allowed
	}
	return no(ruleCase, text)
}

// barredBy turns an effect's ban, if there is one, into a verdict.
func barredBy(c *cards.Clause, fallbackCase string) verdict {
	if c == nil {
		return allowed
	}
	return banOf(c, fallbackCase)
}

func banOf(c *cards.Clause, fallbackCase string) verdict {
	v := no(c.Case, c.Text)
	if v.ruleCase == "" {
		v.ruleCase = fallbackCase
	}
	if v.text == "" {
		v.text = "That is barred by " + c.Source + "."
	}
	return v
}

// maxListed bounds the lists in an action, well above any real stack.
const maxListed = 300

// wellFormed checks what is the same for every question: the action's shape,
// and that each id names something that the seat can see. An id that is hidden
// from the seat gets the same answer as one that does not exist.
func (g *Game) wellFormed(seat cards.Side, a *Action, complete bool) string {
	info := a.Type.info()
	if info == nil {
		var known []string
		for _, v := range Verbs {
			known = append(known, string(v.Verb))
		}
		return fmt.Sprintf("There is no action of type %.40q%s", a.Type, cards.DidYouMean(string(a.Type), known))
	}
	present := a.fields()
	if present|info.needs == 0 {
		return ""
	}
	if extra := present &^ (info.needs | info.may); extra != 0 {
		return fmt.Sprintf("A %s action has no %s.", a.Type, strings.Join(extra.names(), " or "))
	}
	if missing := info.needs &^ present; missing != 0 && complete {
		return fmt.Sprintf("A %s action needs %s.", a.Type, strings.Join(missing.names(), " and "))
	}
	if len(a.Units)+len(a.Group)+len(a.Active)+len(a.Cards) > maxListed {
		return fmt.Sprintf("An action lists %d things at most.", maxListed)
	}
	for _, id := range [...]placeID{a.From, a.To, a.At} {
		if id != 0 && g.Place(id) == nil {
			return fmt.Sprintf("There is no location %d.", id)
		}
	}
	if a.UnitType != 0 && g.Rules.Type(a.UnitType) == nil {
		return fmt.Sprintf("There is no piece type %d.", a.UnitType)
	}
	if a.Mission != "" && g.Rules.MissionNamed(a.Mission) == nil {
		return fmt.Sprintf("There is no mission %.40q.", a.Mission)
	}
	if present&(hasTarget|hasItem|hasUnits|hasGroup|hasActive) == 0 {
		return ""
	}
	return g.namesPieces(seat, a)
}

func (g *Game) namesPieces(seat cards.Side, a *Action) string {
	unknown := func(id pieceID) bool {
		p := g.Find(id)
		return p == nil || !g.Sees(seat, p)
	}
	for _, id := range [...]pieceID{a.Target, a.Item} {
		if id != 0 && unknown(id) {
			return fmt.Sprintf("There is no piece %d.", id)
		}
	}
	for _, list := range [...][]pieceID{a.Units, a.Group, a.Active} {
		for i, id := range list {
			if unknown(id) {
				return fmt.Sprintf("There is no piece %d.", id)
			}
			if a.Type != Wound && slices.Contains(list[:i], id) {
				return fmt.Sprintf("Piece %d is listed twice.", id)
			}
		}
	}
	return ""
}
