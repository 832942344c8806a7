package dm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
)

// Scope is what an effect's expressions are about. It also sets the reach of
// a hook: the abilities of Piece (or else of Group) and of their possessions,
// the Mission, the creature being fought, the secret of Place's planet, the
// Galactic Event, the scenario, and whatever is lasting on any of them.
type Scope struct {
	Side     cards.Side       `json:"side,omitempty"`
	Cause    cards.Cause      `json:"cause,omitempty"`
	Foe      cards.Foe        `json:"foe,omitempty"`
	Die      uint8            `json:"die,omitempty"`
	Place    cards.LocationID `json:"place,omitempty"`
	From     cards.LocationID `json:"from,omitempty"`
	Self     PieceID          `json:"self,omitempty"`
	Piece    PieceID          `json:"piece,omitempty"`
	Target   PieceID          `json:"target,omitempty"`
	Mission  uint16           `json:"mission,omitempty"`
	Event    uint16           `json:"event,omitempty"`
	Creature uint16           `json:"creature,omitempty"`
	Clause   uint16           `json:"clause,omitempty"`
	Value    int16            `json:"value,omitempty"`
	It       int32            `json:"it,omitempty"`
	Group    []PieceID        `json:"group,omitempty"`
}

// About returns the scope for a question about one piece.
func (g *Game) About(p *Piece) Scope { return Scope{Side: p.Side, Place: g.Where(p), Piece: p.ID} }

// Eval evaluates an expression that is not a list.
func (g *Game) Eval(e *cards.Expr, s *Scope) int {
	if e.Constant {
		return g.machine.Int(e)
	}
	// Most evaluations are inside no other, and so have no scope to put back.
	if !g.evaluating {
		g.scope, g.evaluating = *s, true
		v := g.machine.Int(e)
		g.evaluating = false
		return v
	}
	outer := g.scope
	g.scope = *s
	v := g.machine.Int(e)
	g.scope = outer
	return v
}

// Test evaluates a condition; a missing one is true.
func (g *Game) Test(e *cards.Expr, s *Scope) bool { return e == nil || g.Eval(e, s) != 0 }

// List evaluates a list expression.
func (g *Game) List(e *cards.Expr, s *Scope) []int {
	outer, evaluating := g.scope, g.evaluating
	g.scope, g.evaluating = *s, true
	list := g.machine.List(e)
	g.scope, g.evaluating = outer, evaluating
	return list
}

// Silent reports, cheaply, that no effect anywhere is on a hook just now.
func (g *Game) Silent(h cards.Hook) bool {
	if g.hooks.Has(h) {
		return false
	}
	for i := range g.Lasting {
		if b := g.Lasting[i].Bearer; b != 0 && g.Rules.Bearers[b].Hooks.Has(h) {
			return false
		}
	}
	return g.Fight.Creature|g.Event == 0 || (g.Fight.Creature == 0 || !g.Rules.Creature(int(g.Fight.Creature)).Effects.Hooks.Has(h)) &&
		(g.Event == 0 || !g.Rules.GalacticEvent(int(g.Event)).Effects.Hooks.Has(h))
}

// Hush lets Silent rule out the effects of the pieces that are not in the game.
func (g *Game) Hush() {
	hooks := g.Scenario.Hooks
	for i := range g.Pieces {
		hooks.Merge(g.Type(&g.Pieces[i]).Hooks)
	}
	g.hooks = hooks
}

// Clauses calls visit for each clause on a hook that reaches the scope and
// whose condition holds, with Self and Clause set in the scope that it is given.
func (g *Game) Clauses(h cards.Hook, s *Scope, visit func(c *cards.Clause, s Scope)) {
	// A rating that depends on itself stops here rather than recurse for ever.
	const deepest = 2
	if g.depth == deepest || g.Silent(h) {
		return
	}
	g.depth++
	if s.Mission != 0 && g.Rules.MissionHooks.Has(h) {
		g.ClausesOf(g.Rules.Mission(int(s.Mission)).Effects, 0, h, s, visit)
	}
	if g.Rules.PieceHooks.Has(h) {
		if s.Piece != 0 {
			g.offerPiece(s.Piece, h, s, visit)
		} else {
			for _, id := range s.Group {
				g.offerPiece(id, h, s, visit)
			}
		}
	}
	for i := range g.Lasting {
		if l := &g.Lasting[i]; l.Bearer != 0 && g.Rules.Bearers[l.Bearer].Hooks.Has(h) && g.reaches(l, s) {
			g.ClausesOf(g.Rules.Bearers[l.Bearer], l.Self, h, s, visit)
		}
	}
	if g.Fight.Creature != 0 {
		g.ClausesOf(g.Rules.Creature(int(g.Fight.Creature)).Effects, 0, h, s, visit)
	}
	if g.Level() == cards.Galactic && g.Rules.SecretHooks.Has(h) {
		g.offerSecret(g.Planet(s.Place), h, s, visit)
	}
	g.offerGlobal(h, s, visit)
	g.depth--
}

// Everywhere is Clauses for a trigger that belongs to no one place. It reaches
// every character, every planet's secret and everything lasting, each with its own place.
func (g *Game) Everywhere(h cards.Hook, side cards.Side, visit func(c *cards.Clause, s Scope)) {
	if onGear := g.Rules.ItemHooks.Has(h); g.Rules.PieceHooks.Has(h) && g.hooks.Has(h) {
		for i := range g.Pieces {
			if p := &g.Pieces[i]; p.Free() && !p.Kind.Item() && p.Kind != cards.Ship && (onGear || g.Type(p).Hooks.Has(h)) {
				g.offerPiece(p.ID, h, &Scope{Side: side, Place: p.At}, visit)
			}
		}
	}
	for _, l := range g.Lasting {
		if l.Bearer != 0 && l.Starts <= g.Clock() {
			g.ClausesOf(g.Rules.Bearers[l.Bearer], l.Self, h, &Scope{Side: side, Place: l.Place, Piece: l.Piece}, visit)
		}
	}
	for i := 0; i < len(g.Planets) && g.Rules.SecretHooks.Has(h); i++ {
		g.offerSecret(&g.Planets[i], h, &Scope{Side: side, Place: g.Planets[i].ID}, visit)
	}
	g.offerGlobal(h, &Scope{Side: side}, visit)
}

func (g *Game) offerSecret(p *Planet, h cards.Hook, s *Scope, visit func(*cards.Clause, Scope)) {
	if p != nil && p.Secret != 0 {
		g.ClausesOf(g.Rules.Secret(int(p.Secret)).Effects, 0, h, s, func(c *cards.Clause, s Scope) {
			if p.Revealed || c.Hidden {
				visit(c, s)
			}
		})
	}
}

func (g *Game) offerGlobal(h cards.Hook, s *Scope, visit func(*cards.Clause, Scope)) {
	if g.Event != 0 {
		g.ClausesOf(g.Rules.GalacticEvent(int(g.Event)).Effects, 0, h, s, visit)
	}
	g.ClausesOf(g.Scenario.Effects, 0, h, s, visit)
}

func (g *Game) offerPiece(id PieceID, h cards.Hook, s *Scope, visit func(*cards.Clause, Scope)) {
	owner := g.Piece(id)
	if owner.Status == cards.Captured && h != cards.Endurance {
		return
	}
	if b := g.Type(owner).Bearer; b.Hooks.Has(h) {
		g.ClausesOf(b, id, h, s, visit)
	}
	if !g.Rules.ItemHooks.Has(h) || owner.Kind != cards.Character {
		return
	}
	for _, i := range g.Slots(Gear) {
		// An item acts once declared (14.2), and a damaged ship still flies its last leg.
		if p := &g.Pieces[i]; p.Holder == id && g.Type(p).Hooks.Has(h) && (p.Kind == cards.Ship || g.declared(p)) {
			g.ClausesOf(g.Type(p).Bearer, p.ID, h, s, visit)
		}
	}
}

func (g *Game) declared(item *Piece) bool {
	return item.Has(Shown) && item.Damage == 0 && (!g.ignoresLate || !item.Has(Late))
}

// ClausesOf is Clauses for one bearer alone.
func (g *Game) ClausesOf(b *cards.Bearer, self PieceID, h cards.Hook, s *Scope, visit func(*cards.Clause, Scope)) {
	if !b.Hooks.Has(h) {
		return
	}
	for _, c := range b.Clauses {
		if c.Hook == h {
			own := *s
			if own.Self, own.Clause = self, c.ID; g.Test(c.If, &own) {
				visit(c, own)
			}
		}
	}
}

func (g *Game) reaches(l *Lasting, s *Scope) bool {
	switch {
	case l.Starts > g.Clock(), l.Late && g.ignoresLate:
		return false
	case l.Piece != 0:
		return s.Piece == l.Piece || s.Piece == 0 && slices.Contains(s.Group, l.Piece)
	case l.Party != 0:
		return s.Piece != 0 && g.Piece(s.Piece).Party == l.Party || len(s.Group) > 0 && g.Piece(s.Group[0]).Party == l.Party
	case l.Place != 0:
		p := g.Planet(s.Place)
		return s.Place == l.Place || p != nil && p.ID == l.Place
	}
	return true
}

// Modify applies every effect on a value to a sum.
func (g *Game) Modify(sum *Sum, h cards.Hook, s Scope) { g.modify(sum, h, &s) }

func (g *Game) modify(sum *Sum, h cards.Hook, s *Scope) {
	s.Value = int16(sum.Total)
	added, times, divide := 0, 1, 1
	var scaler *cards.Clause
	g.Clauses(h, s, func(c *cards.Clause, s Scope) {
		if c.Set != nil {
			sum.Add(c.Source, g.Eval(c.Set, &s)-(sum.Total-added), c.Case)
		}
		if c.Add != nil {
			n := g.Eval(c.Add, &s) + g.talent(h, s.Self)
			sum.Add(c.Source, n, c.Case)
			added += n
		}
		if c.Times != nil {
			times, scaler = min(times*g.Eval(c.Times, &s), MaxPieces), c
		}
		if c.Divide != nil {
			divide, scaler = min(divide*max(g.Eval(c.Divide, &s), 1), MaxPieces), c
		}
	})
	if scaler != nil {
		sum.Add(scaler.Source, sum.Total*times/divide-sum.Total, scaler.Case)
	}
	sum.Total = bounded(sum.Total)
}

func bounded(value int) int {
	const most = 999
	return min(max(value, -most), most)
}

func (g *Game) talent(h cards.Hook, self PieceID) int {
	if h != cards.BonusDraws && h != cards.Hiding || self == 0 || g.Piece(self).Kind != cards.Character {
		return 0
	}
	return g.Value(cards.Talent, 0, g.About(g.Piece(self)))
}

// Value returns a value with every effect on it applied.
func (g *Game) Value(h cards.Hook, base int, s Scope) int {
	if g.Silent(h) {
		return bounded(base)
	}
	sum := Sum{Total: base}
	g.modify(&sum, h, &s)
	return sum.Total
}

// Ruling returns a clause that forbids or waives a rule in the scope, or nil.
func (g *Game) Ruling(h cards.Hook, s *Scope) (found *cards.Clause) {
	g.Clauses(h, s, func(c *cards.Clause, _ Scope) { found = c })
	return found
}

// Holds reports whether some effect forbids or waives a rule in the scope.
func (g *Game) Holds(h cards.Hook, s *Scope) bool { return g.Ruling(h, s) != nil }

// Barred reports whether an effect forbids something to one piece.
func (g *Game) Barred(h cards.Hook, p *Piece) bool {
	return g.RulingOn(h, p) != nil
}

// RulingOn is Ruling for one piece.
func (g *Game) RulingOn(h cards.Hook, p *Piece) *cards.Clause {
	if g.Silent(h) {
		return nil
	}
	s := g.About(p)
	return g.Ruling(h, &s)
}

// AsDeclared runs a calculation without the possessions declared since the
// first card of the current missions (14.27).
func (g *Game) AsDeclared(calculate func()) {
	g.ignoresLate = true
	calculate()
	g.ignoresLate = false
}

// Rating returns one of a character's current ratings (12.72).
func (g *Game) Rating(p *Piece, h cards.Hook) int {
	t := g.Type(p)
	var printed int
	switch h {
	case cards.Combat:
		// Wounds come off first, but effects that spare a printed 0 must see the printed rating.
		return max(max(t.Combat-int(p.Damage), 0)+g.Value(h, t.Combat, g.About(p))-t.Combat, 0)
	case cards.Endurance:
		printed = t.Endurance
	case cards.Intelligence:
		printed = t.Intelligence
	case cards.Leadership:
		printed = t.Leadership
	case cards.SpaceLeadership:
		printed = t.SpaceLeadership
	case cards.Diplomacy:
		printed = t.Diplomacy
	default:
		printed = t.Navigation
	}
	if g.Silent(h) {
		return max(bounded(printed), 0)
	}
	return max(g.Value(h, printed, g.About(p)), 0)
}

// Evasion returns the Evasion Value of a ship with its holder as pilot (14.52).
func (g *Game) Evasion(ship *Piece) int {
	if ship.Holder == 0 {
		return 0
	}
	pilot := g.Piece(ship.Holder)
	navigation, maneuver := g.Rating(pilot, cards.Navigation), g.Type(ship).Maneuver
	if g.Barred(cards.AnyEvasion, pilot) {
		return min(navigation, maneuver+1) + maneuver
	}
	return min(navigation, maneuver+1) + min(maneuver, navigation+1)
}

// Creature returns the creature of an environ, or nil.
func (g *Game) Creature(environ *cards.Place) *cards.Creature {
	printed := 0
	if environ.Creature != nil {
		printed = environ.Creature.ID
	}
	return g.Rules.Creature(g.Value(cards.NativeCreature, printed, Scope{Place: environ.ID}))
}
