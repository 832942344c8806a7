package dm

import (
	"cmp"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
)

// Resample deals anew all that a viewer cannot know, the generator included.
// The result depends on the seed and on what the viewer can know, and on nothing else.
func (g *Game) Resample(viewer cards.Side, seed Seed) {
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

// redealUnits gives the face-down units new rows and new types. The Rebel can
// tell which types were issued, and what was spent on the rest.
func (g *Game) redealUnits() {
	ids := g.Select(func(p *Piece) bool { return p.Has(FaceDown) && g.Hidden(p) })
	rows := make([]Piece, len(ids))
	for i, id := range ids {
		rows[i] = *g.Piece(id)
	}
	laden := func(p Piece) int { return truth(g.Held(p.ID, cards.Military) != nil) }
	slices.SortStableFunc(rows, func(a, b Piece) int {
		return cmp.Or(cmp.Compare(a.Status, b.Status), cmp.Compare(a.At, b.At), cmp.Compare(a.Flags, b.Flags), laden(a)-laden(b))
	})
	renamed := map[PieceID]PieceID{}
	var issued []cards.TypeID
	var issuedTo, bought []*Piece
	spent := 0
	for i, row := range rows {
		p := g.Piece(ids[i])
		*p = row
		p.ID, renamed[row.ID] = ids[i], ids[i]
		switch {
		case p.Status == cards.Spare:
		case !p.Has(Bought):
			issued, issuedTo = append(issued, p.Type), append(issuedTo, p)
		case p.Has(Fresh):
			bought = append(bought, p)
			spent += g.cheapestFaceDown().Cost
		default:
			bought = append(bought, p)
			spent += g.Type(p).Cost
		}
		p.Type = g.cheapestFaceDown().ID
	}
	for i := range g.Pieces {
		if p := &g.Pieces[i]; p.Kind == cards.Military && renamed[p.Holder] != 0 {
			p.Holder = renamed[p.Holder]
		}
	}
	slices.Sort(issued)
	Shuffle(g, issued)
	for i, p := range issuedTo {
		p.Type = issued[i]
	}
	g.guessPurchases(bought, spent)
}

func (g *Game) cheapestFaceDown() (cheapest *cards.Type) {
	for _, t := range g.Rules.UnitTypes {
		if t.FaceDown() && (cheapest == nil || t.Cost < cheapest.Cost) {
			cheapest = t
		}
	}
	return cheapest
}

// guessPurchases upgrades units at random until they cost about what was spent.
func (g *Game) guessPurchases(units []*Piece, spent int) {
	if len(units) == 0 {
		return
	}
	var mix []*cards.Type
	var suicide *cards.Type
	left := map[*cards.Type]int{}
	for _, t := range g.Rules.UnitTypes {
		if t.FaceDown() && t.Suicide {
			suicide = t
		} else if t.FaceDown() && !t.Atrocity {
			mix, left[t] = append(mix, slices.Repeat([]*cards.Type{t}, max(t.Count, 1))...), g.Available(t)
		}
	}
	var open []*Piece
	for _, p := range units {
		// Only a Suicide Squad can stand in a full environ.
		if suicide != nil && p.Free() && g.Room(cards.Imperial, g.Place(p.At)) < 0 {
			p.Type = suicide.ID
		} else {
			open = append(open, p)
		}
		spent -= g.Type(p).Cost
	}
	for tries := 6 * len(open); tries > 0 && spent > 0 && len(mix) > 0; tries-- {
		p, t := open[below(&g.Random, len(open))], mix[below(&g.Random, len(mix))]
		if extra := t.Cost - g.Type(p).Cost; extra > 0 && extra <= spent && left[t] > 0 {
			left[g.Type(p)]++
			left[t]--
			p.Type, spent = t.ID, spent-extra
		}
	}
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
