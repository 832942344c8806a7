package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// beginReaction fixes the environs that the opponent may react into (R22).
func (g *Game) beginReaction() {
	g.UnmarkAll(dm.Moved)
	targets := make([]placeID, 0, 16)
	for _, class := range [...]dm.Class{dm.Troops, dm.Persons} {
		for _, i := range g.Slots(class) {
			p := &g.Pieces[i]
			if p.Side == g.Side && p.Free() && (class == dm.Troops || p.Has(dm.Detected)) && !slices.Contains(targets, p.At) && !g.Place(p.At).InSpace() {
				targets = append(targets, p.At)
			}
		}
	}
	if slices.Sort(targets); len(targets) > 0 {
		g.Push(reaction{slices.Clone(targets)})
	}
}

// reaction is the non-phasing player's segment (9.6, 20.8).
type reaction struct {
	Targets []placeID `json:"targets"`
}

func (g *Game) reactionTargets() []placeID { return g.Top().(reaction).Targets }

// nearTarget reports whether a reaction from a place is worth checking.
func (g *Game) nearTarget(from placeID) bool {
	planet := g.Place(from).Planet
	return slices.ContainsFunc(g.reactionTargets(), func(at placeID) bool { return at != from && g.Place(at).Planet == planet })
}

func (reaction) ask(g *Game) Question {
	return Question{
		Side: g.Side.Enemy(), Kind: "react", Case: "9.6",
		Prompt: "You may move one unit or character into each environ where the enemy is in sight, from elsewhere on that planet.",
	}
}

// insists covers face-down units that might or might not be able to come in.
func (q reaction) insists(g *Game) bool {
	return g.Side == cards.Rebel && g.Level() > cards.StarSystem && slices.ContainsFunc(q.Targets, func(at placeID) bool {
		planet := g.Place(at).Planet.Place
		return g.open(at) && g.AnyOf(dm.Troops, func(p *dm.Piece) bool {
			return p.IsUnit() && g.Hidden(p) && !p.Has(dm.Moved) && p.At != at && g.Within(p.At, planet)
		})
	})
}

func (reaction) offer(g *Game, draft *Action, o *Offers) {
	switch draft.Type {
	case "":
		o.plain(End, "Do not react")
		o.branch(&Action{Type: Move}, "React")
	case Move:
		g.offerMoves(g.Side.Enemy(), draft, o)
	}
}

func (reaction) check(g *Game, a *Action) verdict {
	switch a.Type {
	case End:
		return allowed
	case Move:
		var t party
		return g.checkMove(g.Side.Enemy(), a, &t)
	}
	return notNow
}

// checkReactors holds a party to one unit with its leader, or one character (9.6, 14.56).
func (g *Game) checkReactors(t *party) verdict {
	if t.evacuates && slices.ContainsFunc(g.travellers(t), func(id pieceID) bool { return g.Piece(id).IsPerson() && !t.names(id) }) {
		return no("9.6", "The last unit in an orbit leaves no character behind, and reacts with nobody but one named leader.") // R37
	}
	people := 0
	for _, id := range t.listed {
		p := g.Piece(id)
		if !p.IsPerson() {
			if t.units > 0 && p.Kind == cards.Ship && !slices.Contains(t.listed, p.Holder) {
				return no("9.6", "A reacting unit brings only its leader and what he holds.")
			}
			continue
		}
		if people++; t.units > 0 && (!p.Has(dm.Enlisted) || g.Rating(p, cards.Leadership) == 0) {
			return no("9.6", "Only a leader already stacked with a unit reacts with it.")
		}
	}
	if t.ship != nil && !t.from.InSpace() {
		return need(people <= 1, "14.56", "A reacting pilot takes nobody along.")
	}
	return need(t.units <= 1 && (people <= 1 || t.ship != nil), "9.6", "A reaction is one character, one unit, or one unit with its leader.")
}

func (q reaction) answer(g *Game, a *Action) {
	if a.Type == Move {
		g.Push(settle{}, reaction{without(q.Targets, a.To)})
		g.setOut(g.Side.Enemy(), a)
	}
}
