package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

const covert = "covert"

func (g *Game) beginMovement() {
	if g.Stage == cards.SurfaceMovement {
		g.UnmarkAll(dm.Moved) // 20.3
	}
	g.Push(movement{})
	if g.Stage == cards.Movement || g.Stage == cards.CharacterMovement {
		if g.Any(g.inbound) {
			g.Push(enterFromSpace{})
		}
	}
	if g.Stage != cards.InterplanetaryMovement {
		return
	}
	for _, id := range g.Select(func(p *dm.Piece) bool {
		return p.At != 0 && p.Keeper() == g.Side && g.Place(p.At).Kind == cards.InDrift2
	}) {
		if star := g.Place(g.Piece(id).At).Star; !g.hasPlanet(star) {
			g.Move(id, star.Drift) // R70
			g.Mark(dm.Moved, id)
		}
	}
}

// movement is any of the phasing player's movement segments (9.0, 20.1-20.3).
type movement struct {
	// Repaired is set once a defence base has been put Up (16.16).
	Repaired bool `json:"repaired,omitempty"`
}

func (movement) ask(g *Game) Question {
	q := Question{Side: g.Side, Kind: "move", Case: "9.0", Prompt: "Move your pieces, each at most once."}
	switch g.Stage {
	case cards.InterplanetaryMovement:
		q.Case, q.Prompt = "20.1", "Move mobile military units between planets and orbits."
	case cards.CharacterMovement:
		q.Case, q.Prompt = "20.2", "Move your characters, on foot or by ship."
	case cards.SurfaceMovement:
		q.Case, q.Prompt = "20.3", "Move military units to environs of their own planet."
	}
	return q
}

func (movement) window(g *Game) opening {
	w := opening{side: g.Side, when: cards.AtMovement}
	if !g.Begun {
		w.when |= cards.AtTurnStart
	}
	// A side with no units is not stopped in the military segments just to declare.
	if military := g.Stage == cards.InterplanetaryMovement || g.Stage == cards.SurfaceMovement; military &&
		!g.Any(func(p *dm.Piece) bool { return p.Side == g.Side && p.IsUnit() }) {
		w.when = 0
	}
	return w
}

func (movement) insists(g *Game) bool {
	return g.Side == cards.Imperial && g.Stage != cards.CharacterMovement && g.Level() > cards.StarSystem &&
		g.Any(func(p *dm.Piece) bool { return p.IsUnit() && g.Hidden(p) })
}

func (q movement) offer(g *Game, draft Action, o *Offers) {
	switch draft.Type {
	case "":
		o.action(Action{Type: End}, "End movement")
		o.branch(Action{Type: Move}, "Move pieces")
		if g.Stage == cards.InterplanetaryMovement {
			o.branch(Action{Type: Load}, "Load or unload a 1-0 unit")
		}
		o.branch(Action{Type: Guard}, "Change a prisoner's guard")
		for i := 0; i < len(g.Planets) && g.Stage == cards.Movement; i++ {
			o.action(Action{Type: PutUp, At: g.Planets[i].ID}, "Put the defence base of {at} Up")
		}
	case Move:
		g.offerMoves(g.Side, draft, o)
	case Load:
		g.offerLoads(draft, o)
	case Guard:
		for _, id := range g.Select(func(p *dm.Piece) bool { return p.Status == cards.Captured && p.Keeper() == g.Side }) {
			g.offerGuards(id, o)
		}
	}
}

func (q movement) check(g *Game, a *Action) verdict {
	switch a.Type {
	case Move:
		var t party
		return g.checkMove(g.Side, a, &t)
	case Load:
		return g.checkLoad(a)
	case Guard:
		return g.checkGuard(g.Side, a)
	case PutUp:
		return q.checkPutUp(g, a)
	case End:
		return g.checkDuties()
	}
	return notNow
}

func (q movement) answer(g *Game, a *Action) {
	switch a.Type {
	case End:
		g.endMovement()
		return
	case PutUp:
		g.Push(settle{}, movement{Repaired: true})
		g.putUp(a.At, "16.16")
		return
	}
	g.repeat()
	g.Push(settle{})
	switch a.Type {
	case Load:
		g.load(a)
	case Guard:
		g.assignGuard(a)
	default:
		g.Begun = true
		g.setOut(g.Side, a)
	}
}

func (q movement) checkPutUp(g *Game, a *Action) verdict {
	switch {
	case g.Level() > cards.StarSystem:
		return no("28.13", "At this level, putting a defence base Up costs a Force Point.")
	case (g.Turn%2 == 1) != (g.Side == cards.Rebel):
		return no("16.16", "The Rebel puts a defence base Up on odd Game-Turns, and the Empire on even ones.")
	case q.Repaired:
		return no("16.16", "Only one defence base is put Up in a turn.")
	}
	return g.checkPutUp(g.Side, a.At, "16.16")
}

// checkDuties keeps a segment open while pieces must still leave Drift or jump in (21.4, 21.5, R79).
func (g *Game) checkDuties() verdict {
	if g.Stage != cards.InterplanetaryMovement && g.Stage != cards.CharacterMovement {
		return allowed
	}
	for i := range g.Pieces {
		p := &g.Pieces[i]
		if p.At == 0 || p.Side != g.Side || p.Has(dm.Moved) || g.Place(p.At).Planet != nil {
			continue
		}
		if (p.Kind == cards.Military || p.Kind == cards.Ship) && g.canMove(g.Side, []pieceID{p.ID}) {
			ruleCase := map[cards.PlaceKind]string{cards.AtStar: "28.13", cards.InDrift: "21.4", cards.InDrift2: "21.5"}[g.Place(p.At).Kind]
			return no(ruleCase, "{piece} is between the stars and must move.").about(p.ID)
		}
	}
	return allowed
}

func (g *Game) endMovement() {
	if g.Stage != cards.InterplanetaryMovement {
		return
	}
	g.unloadLanded((*dm.Piece).Free)
	g.eliminate(g.Select(func(p *dm.Piece) bool {
		return p.Status == cards.Waiting && p.At != 0 && g.Place(p.At).Kind == cards.AtStar
	}), "28.13")
	g.interceptStragglers()
}

// checkMove checks a whole move in any segment, and fills in its party.
func (g *Game) checkMove(side cards.Side, a *Action, t *party) verdict {
	if v := g.checkStart(side, a.Units, t); !v.ok() {
		return v
	}
	to := g.Place(a.To)
	if a.From != 0 && a.From != t.from.ID {
		return no("9.0", "The pieces are not in {from}.")
	}
	if v := g.checkTrip(t, to); !v.ok() || a.Choice == "" {
		return v
	}
	return need(a.Choice == covert && jumps(t.from, to) && g.ForceOf(a.Units).Hidden > 0,
		"21.27", "The only choice is covert, for a hyperjump by face-down units.")
}

var interceptedCase = [cards.GameOver + 1]string{
	cards.InterplanetaryMovement: "20.4", cards.CharacterMovement: "20.46", cards.SurfaceMovement: "20.3", cards.Reaction: "20.8",
}

// checkStart checks that a party may set out in this segment.
func (g *Game) checkStart(side cards.Side, listed []pieceID, t *party) verdict {
	if v := g.muster(side, listed, t); !v.ok() {
		return v
	}
	switch {
	case t.from.Kind == cards.InInterception:
		return no(interceptedCase[g.Stage], "Pieces in an interception stack stay where they are.")
	case g.Stage == cards.InterplanetaryMovement && t.units == 0:
		return no("20.1", "Characters move in this segment only with military units.")
	case g.Stage == cards.CharacterMovement && t.units > 0:
		return no("20.2", "No military unit moves in the Character Segment.")
	case g.Stage == cards.SurfaceMovement && t.units == 0:
		return no("20.3", "Characters move in this segment only with military units.")
	case g.Stage == cards.Reaction:
		if v := g.checkReactors(t); !v.ok() {
			return v
		}
	}
	return g.checkParty(t)
}

// checkTrip checks a destination in this segment.
func (g *Game) checkTrip(t *party, to *cards.Place) verdict {
	surface := to.Kind == cards.InEnviron && to.Planet == t.from.Planet
	switch {
	case g.Stage == cards.InterplanetaryMovement && surface && !t.from.InSpace():
		return no("20.1", "Moves between environs of one planet wait for the Surface Segment.")
	case g.Stage == cards.SurfaceMovement && !surface:
		return no("20.3", "In the Surface Segment, units move only to an environ of the same planet.")
	case g.Stage == cards.Reaction && !surface:
		return no("9.61", "A reaction comes from elsewhere on the same planet.")
	case g.Stage == cards.Reaction && !slices.Contains(g.reactionTargets(), to.ID):
		return no("9.6", "A reaction goes to an environ with enemy units or detected enemy characters, once for each.")
	}
	return g.checkDestination(t, to)
}

// destinations lists the places worth checking for a party.
func (g *Game) destinations(t *party) []*cards.Place {
	if t.from.Planet != nil && (g.Stage == cards.SurfaceMovement || g.Stage == cards.Reaction || t.grounded != nil || t.units == 0 && t.ship == nil) {
		return t.from.Planet.Environs
	}
	return g.Scenario.Places
}

// canMove reports whether exactly these pieces can go somewhere.
func (g *Game) canMove(side cards.Side, listed []pieceID) bool {
	var t party
	if !g.checkStart(side, listed, &t).ok() {
		return false
	}
	// On a large map, the planet's own orbit is the likeliest place that will do.
	if g.Level() > cards.StarSystem && t.from.Kind == cards.InEnviron && g.checkTrip(&t, t.from.Planet.Orbit).ok() {
		return true
	}
	for _, to := range g.destinations(&t) {
		if to != t.from && g.checkTrip(&t, to).ok() {
			return true
		}
	}
	return false
}

// canGrow reports whether some pieces can go somewhere, by themselves or with
// a lift: one more unit, a ship and its pilot, or a prisoner's guard.
func (g *Game) canGrow(side cards.Side, listed []pieceID, o *Offers) bool {
	if g.canMove(side, listed) {
		return true
	}
	// A load is named with its carrier, and no lift helps a unit that cannot be carried.
	at := g.Piece(listed[0]).At
	if last := g.Piece(listed[len(listed)-1]); last.Kind == cards.Military && last.Holder == 0 && len(listed) == 1 {
		return false
	}
	for i := range g.Pieces {
		p := &g.Pieces[i]
		if p.At != at || p.Side != side || p.Has(dm.Moved) || p.Kind != cards.Military && (p.Kind != cards.Ship || p.Holder == 0) {
			continue
		}
		lifted := listed
		for _, id := range [...]pieceID{p.ID, p.Holder} {
			if id != 0 && !slices.Contains(lifted, id) {
				lifted = o.with(lifted, id)
			}
		}
		if len(lifted) > len(listed) && g.canMove(side, lifted) {
			return true
		}
	}
	return false
}

func mayMove(side cards.Side, p *dm.Piece) bool {
	return p.At != 0 && p.Keeper() == side && !p.Has(dm.Moved) && p.Kind != cards.Camp && (p.OnMap() || p.Kind == cards.Military)
}

// offerMoves builds a move in three steps: where from, which pieces, where to.
func (g *Game) offerMoves(side cards.Side, draft Action, o *Offers) {
	if len(draft.Units) > 0 {
		draft.From = g.Piece(draft.Units[0]).At
		g.offerDestinations(side, draft, o)
	}
	var buffer [16]placeID
	offered := buffer[:0]
	for i := 0; i < len(g.Pieces) && !o.full(); i++ {
		p := &g.Pieces[i]
		if draft.From != 0 && p.At != draft.From || !mayMove(side, p) || g.Stage == cards.CharacterMovement && p.Kind == cards.Military ||
			slices.Contains(offered, p.At) || slices.Contains(draft.Units, p.ID) {
			continue
		}
		switch listed := o.with(draft.Units, p.ID); {
		case !g.canGrow(side, listed, o):
		case draft.From == 0:
			offered = append(offered, p.At)
			o.draft(Action{Type: Move, From: p.At}, "From {from}")
		default:
			o.draft(Action{Type: Move, From: p.At, Units: listed}, "Take {last}")
		}
	}
	if draft.From != 0 && len(draft.Units) == 0 && !o.full() {
		g.offerWholeStack(side, draft.From, o)
	}
}

// offerWholeStack offers all that can move from a place as one step or, failing
// that, all its units or all its characters.
func (g *Game) offerWholeStack(side cards.Side, from placeID, o *Offers) {
	for _, wanted := range [...]func(p *dm.Piece) bool{
		func(p *dm.Piece) bool { return p.Has(dm.Enlisted) || p.Kind == cards.Military && g.Type(p).Mobile },
		func(p *dm.Piece) bool { return p.Has(dm.Enlisted) || p.Kind == cards.Military },
		func(p *dm.Piece) bool { return p.Kind == cards.Ship || p.IsPerson() && !p.Has(dm.Enlisted) },
	} {
		var stack []pieceID
		for i := range g.Pieces {
			if p := &g.Pieces[i]; p.At == from && mayMove(side, p) && wanted(p) {
				stack = o.with(stack, p.ID)
			}
		}
		repeated := len(o.List) > 0 && slices.Equal(o.List[len(o.List)-1].Action.Units, stack)
		if len(stack) > 1 && !repeated && g.canMove(side, stack) {
			o.draft(Action{Type: Move, From: from, Units: stack}, "Take the stack: {units}")
		}
	}
}

func (g *Game) offerDestinations(side cards.Side, draft Action, o *Offers) {
	var t party
	if !g.checkStart(side, draft.Units, &t).ok() {
		return
	}
	label := "Move to {to}"
	switch {
	case t.ship != nil:
		label = "Fly to {to}"
	case t.units == 0 && slices.ContainsFunc(draft.Units, func(id pieceID) bool { return g.Held(id, cards.Ship) != nil }):
		label = "Walk to {to}, leaving the ship behind"
	case t.units == 0:
		label = "Walk to {to}"
	}
	hidden := g.Stage == cards.InterplanetaryMovement && g.ForceOf(draft.Units).Hidden > 0
	for _, to := range g.destinations(&t) {
		if o.full() || !g.checkTrip(&t, to).ok() {
			continue
		}
		a := Action{Type: Move, From: draft.From, Units: draft.Units, To: to.ID}
		if option := o.checked(a, label); option != nil {
			option.Odds = g.tripOdds(&t, to, false)
		}
		if a.Choice = covert; hidden && jumps(t.from, to) {
			if option := o.checked(a, "Jump unseen, at Navigation 2, to {to}"); option != nil {
				option.Odds = g.tripOdds(&t, to, true)
			}
		}
	}
}
