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
		!g.AnyOf(dm.Troops, func(p *dm.Piece) bool { return p.Side == g.Side && p.IsUnit() }) {
		w.when = 0
	}
	return w
}

func (movement) insists(g *Game) bool {
	return g.Side == cards.Imperial && g.Stage != cards.CharacterMovement && g.Level() > cards.StarSystem &&
		g.AnyOf(dm.Troops, func(p *dm.Piece) bool { return p.IsUnit() && g.Hidden(p) })
}

func (q movement) offer(g *Game, draft *Action, o *Offers) {
	switch draft.Type {
	case "":
		o.plain(End, "End movement")
		o.branch(&Action{Type: Move}, "Move pieces")
		if g.Stage == cards.InterplanetaryMovement {
			o.branch(&Action{Type: Load}, "Load or unload a 1-0 unit")
		}
		if !o.full() && g.AnyOf(dm.Persons, func(p *dm.Piece) bool { return p.Status == cards.Captured }) {
			o.branch(&Action{Type: Guard}, "Change a prisoner's guard")
		}
		for i := 0; i < len(g.Planets) && g.Stage == cards.Movement && !o.full() && q.checkTurnToPutUp(g).ok(); i++ {
			if p := &g.Planets[i]; !p.PDBUp {
				o.action(&Action{Type: PutUp, At: p.ID}, "Put the defence base of {at} Up")
			}
		}
	case Move:
		g.offerMoves(g.Side, draft, o)
	case Load:
		g.offerLoads(draft, o)
	case Guard:
		for _, id := range g.SelectOf(dm.Persons, func(p *dm.Piece) bool { return p.Status == cards.Captured && p.Keeper() == g.Side }) {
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
	if v := q.checkTurnToPutUp(g); !v.ok() {
		return v
	}
	return g.checkPutUp(g.Side, a.At, "16.16")
}

func (q movement) checkTurnToPutUp(g *Game) verdict {
	switch {
	case g.Level() > cards.StarSystem:
		return no("28.13", "At this level, putting a defence base Up costs a Force Point.")
	case (g.Turn%2 == 1) != (g.Side == cards.Rebel):
		return no("16.16", "The Rebel puts a defence base Up on odd Game-Turns, and the Empire on even ones.")
	case q.Repaired:
		return no("16.16", "Only one defence base is put Up in a turn.")
	}
	return allowed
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
		if (p.Kind == cards.Military || p.Kind == cards.Ship) && g.canMove(g.Side, []pieceID{p.ID}, &party{}) {
			ruleCase := map[cards.PlaceKind]string{cards.AtStar: "28.13", cards.InDrift: "21.4", cards.InDrift2: "21.5"}[g.Place(p.At).Kind]
			return g.about(p.ID, no(ruleCase, "{piece} is between the stars and must move."))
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
