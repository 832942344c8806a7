package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

const (
	covertNavigation = 2 // 21.27
	drift2Distance   = 2 // 21.5
	freeStackSize    = 3 // 21.21
)

// jump is a hyperjump worked out.
type jump struct {
	distance, navigation dm.Sum
	// military is set for a stack of units, which a bad jump thins out rather than damages.
	military bool
}

// plotJump finds the distance and the Navigation of some travellers (21.1, 21.2).
func (g *Game) plotJump(all []pieceID, from, to *cards.Place, unseen bool) (j jump) {
	side := g.Piece(all[0]).Keeper()
	j.distance = g.Sum(from.Distance(to))
	if from.Kind == cards.InDrift2 {
		j.distance.Total = drift2Distance
	}
	g.Modify(&j.distance, cards.JumpDistance, dm.Scope{Side: side, From: from.ID, Place: to.ID})
	units := g.casualties(all)
	if j.military = len(units) > 0; !j.military {
		pilot := g.Piece(g.Piece(g.Those(all, func(p *dm.Piece) bool { return p.Kind == cards.Ship })[0]).Holder)
		j.navigation = g.Sum(g.Rating(pilot, cards.Navigation))
		g.Modify(&j.navigation, cards.JumpNavigation, g.About(pilot))
		return j
	}
	for i, id := range units {
		rating := g.Sum(g.Type(g.Piece(id)).Navigation)
		if unseen {
			rating.Total = covertNavigation
		}
		if g.Modify(&rating, cards.JumpNavigation, g.About(g.Piece(id))); i == 0 || rating.Total < j.navigation.Total {
			j.navigation = rating
		}
	}
	free := freeStackSize
	if slices.ContainsFunc(all, func(id pieceID) bool { p := g.Piece(id); return p.IsPerson() && g.Rating(p, cards.SpaceLeadership) > 0 }) {
		free++ // 21.22
	}
	j.navigation.Add("Large stack", min(free-len(units), 0), "21.21")
	return j
}

func (j *jump) safe() bool { return j.navigation.Total > j.distance.Total }

func (g *Game) jumpOdds(j jump) (list odds) {
	if j.safe() {
		return odds{{"arrives", 1}}
	}
	for die := 1; die <= 6; die++ {
		row := g.Rules.Charts.Hyperjump(die + j.distance.Total - j.navigation.Total)
		list.add([...]string{"arrives", "drift", "drift 2"}[min(row.Drift, 2)], oneFace)
		switch {
		case row.Harm == "damaged" && j.military:
			list.add("loses a unit in the jump", oneFace)
		case row.Harm == shotDown && j.military:
			list.add("loses half its units in the jump", oneFace)
		case row.Harm == "damaged", row.Harm == shotDown:
			list.add(row.Harm+" in the jump", oneFace)
		}
	}
	return list
}

// hyperjump carries the travellers to another system (21.0).
type hyperjump struct {
	Side   cards.Side `json:"side"`
	From   placeID    `json:"from"`
	To     placeID    `json:"to"`
	Covert bool       `json:"covert,omitempty"`
	// Fixed is set once nothing can change the destination.
	Fixed bool `json:"fixed,omitempty"`
}

func (h hyperjump) run(g *Game) {
	all := g.Select(moving)
	if len(all) == 0 || !h.Fixed && h.diverted(g) {
		return
	}
	to, ship := g.Place(h.To), g.flown()
	if !h.Covert {
		g.Show(g.inUse(g.Those(all, func(p *dm.Piece) bool { return p.Kind == cards.Military }))...)
	}
	j := g.plotJump(all, g.Place(h.From), to, h.Covert)
	var dice []int
	drift, harm := 0, "none"
	if !j.safe() {
		dice = []int{g.Roll()}
		row := g.Rules.Charts.Hyperjump(dice[0] + j.distance.Total - j.navigation.Total)
		drift, harm = min(row.Drift, 2), row.Harm
	}
	end := [...]placeID{to.Planet.Orbit.ID, to.Star.Drift, to.Star.Drift2}[drift]
	g.Log("hyperjump", "21.3", "{pieces} jumped a distance of {distance} at Navigation {navigation}, and came out in {place}.").
		Pieces(all...).At(end).Num("distance", j.distance.Total).Num("navigation", j.navigation.Total).Num("drift", drift).Word("harm", harm).
		Dice(dice...).Terms(&j.distance).Terms(&j.navigation)
	if ship != nil {
		g.undetect(all, "21.6")
	}
	if drift == 0 {
		g.approach(h.Side, to)
	}
	g.Push(jumpHarm{h.Side, harm})
	if drift > 0 || harm != "none" {
		g.Push(relocate{end})
	}
}

// jumpHarm applies the damage or losses of a jump (21.3, R69).
type jumpHarm struct {
	Side cards.Side `json:"side"`
	Harm string     `json:"harm"`
}

func (h jumpHarm) run(g *Game) {
	switch ship := g.flown(); {
	case h.Harm != "damaged" && h.Harm != shotDown:
		g.Conceal()
	case ship == nil:
		lost := 1
		if h.Harm == shotDown {
			lost = (len(g.casualties(g.Marked(dm.Moving))) + 1) / 2
		}
		g.Push(losses{Side: h.Side, Pool: dm.Moving, Amount: lost, ByCount: true, Case: "21.3"}, checkWipedOut{"21.3"})
	case h.Harm == shotDown || !g.damage(ship.ID, "21.3"):
		g.wreck(ship.ID, "21.3")
	}
}

// diverted rolls for another destination, if an effect calls for that.
func (h hyperjump) diverted(g *Game) bool {
	ruling := g.Ruling(cards.AnyDestination, &dm.Scope{Side: h.Side, From: h.From, Place: h.To})
	if ruling == nil {
		return false
	}
	tens, ones := g.Roll(), g.Roll()
	star := g.Place(placeID(10*tens + ones))
	if star == nil || star.Kind != cards.AtStar || star == g.Place(h.To).Star || !g.hasPlanet(star) {
		g.Log("flux", ruling.Case, "{name}: the jump goes ahead as planned.").Word("name", ruling.Source).Dice(tens, ones)
		return false
	}
	g.Log("flux", ruling.Case, "{name}: the jump is drawn toward {place}.").Word("name", ruling.Source).At(star.ID).Dice(tens, ones)
	g.Push(diversion{h, star.ID})
	return true
}

// diversion offers another star, or Drift 2 of the one named.
type diversion struct {
	Jump hyperjump `json:"jump"`
	Star placeID   `json:"star"`
}

func (q diversion) ask(*Game) Question {
	return Question{
		Side: q.Jump.Side, Kind: "diversion", Case: "21.15", Place: q.Star,
		Prompt: "Jump to a planet of {place} instead, or fall into Drift 2 of the system that you named.",
	}
}

func (q diversion) offer(g *Game, draft *Action, o *Offers) {
	if draft.Type != "" {
		return
	}
	for _, to := range g.Scenario.Places {
		if option := o.action(&Action{Type: Move, To: to.ID}, "Jump to {to}"); option != nil {
			option.Odds = g.jumpOdds(g.plotJump(g.Select(moving), g.Place(q.Jump.From), to, q.Jump.Covert))
		}
	}
	o.plain(Pass, "Fall into Drift 2")
}

func (q diversion) check(g *Game, a *Action) verdict {
	if a.Type == Pass {
		return allowed
	}
	if a.Type != Move || a.fields() != hasTo {
		return notNow
	}
	to := g.Place(a.To)
	if to.Star.ID != q.Star || !g.open(a.To) || to.Kind != cards.InEnviron && to.Kind != cards.InOrbit {
		return no("21.15", "Name an orbit or an environ of the system that the dice named.")
	}
	all := g.Select(moving)
	atrocity := slices.ContainsFunc(all, func(id pieceID) bool { return g.Type(g.Piece(id)).Atrocity })
	return need(to.InSpace() || !atrocity && g.ForceOf(all).Stacked <= g.Room(q.Jump.Side, to), "9.5", "The stack cannot land in {to}.")
}

func (q diversion) answer(g *Game, a *Action) {
	if a.Type == Pass {
		drift := g.Place(q.Jump.To).Star.Drift2
		g.Log("drift", "21.5", "{pieces} fell into {place}.").Pieces(g.Select(moving)...).At(drift)
		g.Push(relocate{drift})
		return
	}
	q.Jump.To, q.Jump.Fixed = a.To, true
	g.Push(q.Jump)
}
