package dm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
)

// Resample deals anew all that a viewer cannot know, the generator included.
// The result depends on the seed and on what the viewer can know, and on nothing else.
func (g *Game) Resample(viewer cards.Side, seed Seed) {
	g.Bind(g.Rules, g.Scenario)
	g.Chance = nil
	g.Random.Seed(seed)
	if g.Over() {
		return
	}
	if viewer != cards.Imperial {
		g.redealUnits()
		g.redealAssignments(viewer)
		if slices.ContainsFunc(g.Planets, func(p Planet) bool { return p.Secret != 0 }) {
			g.DealSecrets()
		}
	}
	if viewer != cards.Rebel {
		g.redealItems()
		if g.Base != 0 && !g.BaseRevealed {
			possible := g.PossibleBases()
			g.Base = possible[below(&g.Random, len(possible))]
		}
	}
}

// PossibleBases lists the planets that the hidden base could be on (34.1).
func (g *Game) PossibleBases() (planets []cards.LocationID) {
	for i, planet := range g.Scenario.InPlay {
		if planet.MayHideBase && !g.Planets[i].RuledOut && !g.Planets[i].Destroyed {
			planets = append(planets, planet.ID)
		}
	}
	return planets
}

func (g *Game) redealItems() {
	hidden := g.Select(func(p *Piece) bool { return p.Kind.Item() && g.Hidden(p) })
	var deck []*cards.Type
	for _, t := range g.Scenario.Possessions {
		seen := g.Any(func(p *Piece) bool { return p.Type == t.ID && p.Has(Shown) })
		if t.Kind.Item() && !seen {
			deck = append(deck, t)
		}
	}
	Shuffle(g, deck)
	for _, id := range hidden {
		g.Piece(id).Kind = cards.Object
	}
	for _, id := range hidden {
		p := g.Piece(id)
		if len(deck) == 0 {
			break
		}
		// Nobody holds two companions (14.13).
		i := max(slices.IndexFunc(deck, func(t *cards.Type) bool {
			return t.Kind != cards.Companion || p.Holder == 0 || g.Held(p.Holder, cards.Companion) == nil
		}), 0)
		if p.Type, p.Kind = deck[i].ID, deck[i].Kind; p.Status != cards.Spare {
			deck = slices.Delete(deck, i, i+1)
		}
	}
}

// AssignmentChoices lists the cards that the Imperial's deck may hold: at
// first all of them, and after those are used, all but the current one (35.4).
func (g *Game) AssignmentChoices() (choices []int) {
	drawn, all := g.Pile(AssignmentsDrawn), len(g.Scenario.Assignments)
	if all > 0 && len(drawn) >= all {
		drawn = drawn[len(drawn)-1-(len(drawn)-all)%max(all-1, 1):]
	}
	for _, card := range g.Scenario.Assignments {
		if !slices.Contains(drawn, card.ID) {
			choices = append(choices, card.ID)
		}
	}
	return choices
}

func (g *Game) redealAssignments(viewer cards.Side) {
	deck := g.Pile(AssignmentDeck)
	if len(deck) == 0 {
		return
	}
	choices := g.AssignmentChoices()
	Shuffle(g, choices)
	if i := slices.Index(choices, deck[0]); g.Peeked && viewer == cards.Rebel && i >= 0 {
		choices[0], choices[i] = choices[i], choices[0]
	}
	for i := range g.Cards {
		if c := &g.Cards[i]; c.Pile == AssignmentDeck && len(choices) > 0 {
			c.ID, choices = uint16(choices[0]), choices[1:]
		}
	}
}
