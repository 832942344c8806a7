package gm

import (
	"fmt"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/schema"
)

func (g *Game) assignment(card int) schema.Assignment {
	if i := slices.IndexFunc(g.Scenario.Assignments, func(a schema.Assignment) bool { return a.ID == card }); i >= 0 {
		return g.Scenario.Assignments[i]
	}
	return schema.Assignment{}
}

// drawAssignment turns up the Game-Turn's Strategic Assignment (35.0, 35.32, 35.4).
func (g *Game) drawAssignment() {
	g.changePoints(cards.Imperial, 0, "33.22") // The Resource Phase is over, so the track's limit applies.
	if g.BaseRevealed {
		return
	}
	if g.TurnUpAssignment(); g.Orders == 0 {
		return
	}
	card := g.assignment(int(g.Orders))
	g.Log("assignment", "35.0", "Strategic Assignment {card}: Provinces {province_a} and {province_b}.").
		Num("card", card.ID).Num("province_a", card.ProvinceA).Num("province_b", card.ProvinceB)
	if len(g.Pile(dm.AssignmentDeck)) == 0 {
		g.Push(orderAssignments{})
	}
}

// checkAssignment holds an Imperial move to the Strategic Assignment (35.2, 35.31, 35.33).
func (g *Game) checkAssignment(card *schema.Assignment, from, to *cards.Place) verdict {
	named := func(p *cards.Place) bool { return p.Province == card.ProvinceA || p.Province == card.ProvinceB }
	switch {
	case from.Planet == to.Planet, named(from) && named(to):
	case from.Planet != nil && from.Planet.Seat() && g.Planet(to.ID).Rule.Revolt():
	case g.Holds(cards.AnyAssignment, &dm.Scope{Side: cards.Imperial, From: from.ID, Place: to.ID}):
	case from.Province != to.Province:
		return no("35.2", "The Strategic Assignment lets pieces cross a border only between its two provinces.")
	case !slices.ContainsFunc(to.Star.Planets, func(p *cards.Planet) bool { return p.Seat() || p.HomeOf != 0 }):
		return no("35.2", "Outside the assigned provinces, pieces go only to a system with a capital, the Throne or a star-faring race's home.")
	}
	return allowed
}

// orderAssignments has the Imperial stack his deck for the Game-Turns to come (35.1, 35.4).
type orderAssignments struct{}

func (orderAssignments) needed(g *Game) int {
	turns := g.Scenario.Turns - int(g.Turn) + count(g.Stage == cards.Setup)
	return max(min(turns, len(g.AssignmentChoices())), 0)
}

func (q orderAssignments) ask(g *Game) Question {
	return Question{
		Side: cards.Imperial, Kind: "order_assignments", Case: "35.1", Amount: q.needed(g),
		Prompt: "Put {n} Strategic Assignment{s} in order, in secret. Each names the two provinces where you move freely for a Game-Turn.",
	}
}

func (q orderAssignments) offer(g *Game, draft *Action, o *Offers) {
	needed := q.needed(g)
	switch {
	case len(draft.Cards) >= needed:
	case draft.Type == "":
		o.draft(&Action{Type: Order}, "Order the cards myself")
	case draft.Type == Order && q.distinct(g, draft.Cards):
		var offered []schema.Assignment
		for _, id := range g.AssignmentChoices() {
			card := g.assignment(id)
			if card.ID = 0; slices.Contains(draft.Cards, id) || slices.Contains(offered, card) {
				continue
			}
			offered = append(offered, card)
			a := Action{Type: Order, Cards: plus(draft.Cards, id)}
			if label := fmt.Sprintf("Card {order}: Provinces %d and %d", card.ProvinceA, card.ProvinceB); len(a.Cards) == needed {
				o.action(&a, label)
			} else {
				o.draft(&a, label)
			}
		}
	}
}

func (orderAssignments) distinct(g *Game, order []int) bool {
	choices := g.AssignmentChoices()
	for i, id := range order {
		if !slices.Contains(choices, id) || slices.Contains(order[:i], id) {
			return false
		}
	}
	return true
}

func (q orderAssignments) check(g *Game, a *Action) verdict {
	if a.Type != Order {
		return notNow
	}
	ruleCase := "35.4"
	if g.Stage == cards.Setup {
		ruleCase = "35.1"
	}
	return need(len(a.Cards) == q.needed(g) && q.distinct(g, a.Cards), ruleCase, "List the right number of different cards, from those that are available.")
}

func (orderAssignments) answer(g *Game, a *Action) {
	for _, id := range a.Cards {
		g.Lay(dm.AssignmentDeck, id)
	}
	g.Log("assignments_ordered", "35.1", "The Empire put its Strategic Assignments in order.")
}

func (orderAssignments) suggestsAtRandom() {}

func (q orderAssignments) suggest(g *Game) Action {
	order := g.AssignmentChoices()
	dm.Shuffle(&g.Game, order)
	return Action{Type: Order, Cards: order[:q.needed(g)]}
}
