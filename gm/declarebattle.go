package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

const onTheBase = "pdb"

// occupied lists the places of one kind where the phasing side has units.
func (g *Game) occupied(kind cards.PlaceKind) (places []placeID) {
	for _, i := range g.Slots(dm.Troops) {
		if p := &g.Pieces[i]; p.Side == g.Side && p.IsUnit() && g.Place(p.At).Kind == kind && !slices.Contains(places, p.At) && g.open(p.At) {
			places = append(places, p.At)
		}
	}
	slices.Sort(places)
	return places
}

func (g *Game) contested(at placeID) bool {
	return g.HasUnits(cards.Rebel, at) && g.HasUnits(cards.Imperial, at)
}

func (g *Game) beginMilitaryCombat() {
	if open := g.occupied(cards.InEnviron); slices.ContainsFunc(open, g.contested) {
		g.Push(declareBattles{Side: g.Side, Open: open})
	}
}

// spaceCombat fights the interceptions, and then opens the orbits to attack (22.0).
type spaceCombat struct{}

func (spaceCombat) run(g *Game) {
	g.Push(openOrbits{})
	for _, stack := range slices.Backward(g.occupied(cards.InInterception)) {
		g.Push(battle{Attacker: g.Side.Enemy(), At: stack}, settle{}) // 20.45
	}
}

type openOrbits struct{}

func (openOrbits) run(g *Game) { g.Push(declareBattles{Side: g.Side, Open: g.occupied(cards.InOrbit)}) }

// declareBattles lets one side attack in the places that have seen no combat
// yet (10.1, 10.7, 22.0, R101).
type declareBattles struct {
	Side cards.Side `json:"side"`
	Kind battleKind `json:"kind,omitempty"`
	Open []placeID  `json:"open"`
}

func (q declareBattles) ask(g *Game) Question {
	question := Question{Side: q.Side, Kind: "attack", Case: "10.1", Prompt: "You may attack wherever both sides have military units."}
	switch {
	case q.Kind == uprising:
		question.Case, question.Prompt = "10.7", "The new units may attack at once."
	case q.Kind == baseAssault:
		question.Case, question.Prompt = "22.23", "Units in orbit that have not fought may attack the defence base."
	case g.Stage == cards.SpaceCombat:
		question.Case = "22.0"
	}
	return question
}

// hasTarget reports, from public facts alone, whether there is something to attack in a place.
func (q declareBattles) hasTarget(g *Game, at placeID) bool {
	if q.Kind != baseAssault {
		return g.contested(at)
	}
	p := g.Planet(at)
	return g.HasUnits(q.Side, at) && g.Controller(p) != q.Side && (p.PDBUp || p.PDBLevel > 0)
}

// insists covers a lone face-down unit that may be a Suicide Squad.
func (q declareBattles) insists(g *Game) bool {
	return q.Side == cards.Imperial && slices.ContainsFunc(q.Open, func(at placeID) bool { return q.hasTarget(g, at) })
}

func (q declareBattles) offer(g *Game, draft *Action, o *Offers) {
	if draft.Type != "" {
		return
	}
	for _, at := range q.Open {
		a, label := Action{Type: Attack, At: at}, "Attack in {at}"
		if q.Kind == baseAssault {
			a.Choice, label = onTheBase, "Attack the defence base from {at}"
		}
		if option := o.action(&a, label); option != nil {
			option.Odds = g.battleOdds(battle{Attacker: q.Side, At: at, Kind: q.Kind})
		}
	}
	o.plain(End, "Make no attack")
}

func (q declareBattles) check(g *Game, a *Action) verdict {
	switch {
	case a.Type == End:
		return allowed
	case a.Type != Attack:
		return notNow
	case a.Choice != "" && g.Level() == cards.StarSystem:
		return no("9.26", "At this level, military units never attack a defence base.")
	case (a.Choice == onTheBase) != (q.Kind == baseAssault) || a.Choice != "" && a.Choice != onTheBase:
		return no("22.0", "A defence base is attacked, with choice pdb, only after both sides have declined combat in its orbit.")
	case !slices.Contains(q.Open, a.At) || !q.hasTarget(g, a.At):
		return no(q.ask(g).Case, "There is nothing to attack in {at}, or it has had its combat.")
	}
	return need(g.Force(q.Side, a.At).Strength > 0, "19.63", "A Suicide Squad alone cannot attack.")
}

func (q declareBattles) answer(g *Game, a *Action) {
	switch {
	case a.Type == Attack:
		g.Push(battle{Attacker: q.Side, At: a.At, Kind: q.Kind}, settle{}, declareBattles{q.Side, q.Kind, without(q.Open, a.At)})
	case q.Kind != openBattle:
	case q.Side == g.Side:
		g.Push(declareBattles{Side: q.Side.Enemy(), Open: q.Open})
	case g.Stage == cards.SpaceCombat:
		g.Push(declareBattles{g.Side, baseAssault, q.Open})
	}
}

// battleOdds returns each side's chance of losing units, if the attacker can see the defence.
func (g *Game) battleOdds(b battle) []Odds {
	attackers, defenders := g.combatants(b)
	if b.Attacker == cards.Rebel && g.ForceOf(defenders).Hidden > 0 {
		return nil
	}
	var list odds
	attack, defence := g.ForceOf(attackers), g.ForceOf(defenders)
	column := g.Rules.Charts.MilitaryCombat.Columns[g.assess(b, attackers, defenders).column]
	scale := 1
	if b.Determined {
		scale = 2
	}
	for _, cell := range column.Cells[1:] {
		switch loss := cell.DefenderLoss * scale; {
		case b.Kind == baseAssault && loss >= knocksDown:
			list.add("the base is hit at "+column.Name, oneFace)
		case b.Kind != baseAssault && loss >= max(defence.Weakest, 1):
			list.add("the defender loses units at "+column.Name, oneFace)
		}
	}
	for _, cell := range column.Cells[1:] {
		if cell.AttackerLoss*scale >= attack.Weakest {
			list.add("the attacker loses units", oneFace)
		}
	}
	return list
}

// nameLeader offers a better leader from outside the military stack (10.4, R25, R95).
type nameLeader struct {
	Side cards.Side `json:"side"`
	At   placeID    `json:"at"`
}

func (q nameLeader) ask(*Game) Question {
	return Question{
		Side: q.Side, Kind: "leader", Case: "10.4", Place: q.At,
		Prompt: "You may name a leader for the combat in {place}. He joins the military stack.",
	}
}

func (q nameLeader) offer(g *Game, draft *Action, o *Offers) {
	if draft.Type != "" {
		return
	}
	for _, id := range g.People(q.Side, q.At) {
		o.action(&Action{Type: Lead, Target: id}, "{target} leads")
	}
	o.plain(Pass, "Name no new leader")
}

func (q nameLeader) check(g *Game, a *Action) verdict {
	if a.Type == Pass {
		return allowed
	}
	if a.Type != Lead {
		return notNow
	}
	p := g.Piece(a.Target)
	switch _, present := g.leader(q.Side, q.At); {
	case p.Side != q.Side || p.At != q.At || !p.IsPerson() || g.leadership(p) == 0:
		return no("10.4", "A leader is a free character there with Leadership 1 or more.")
	case g.onMission(p):
		return no("10.4", "{target} is on an unfinished mission.")
	default:
		return need(g.leadership(p) > present, "10.43", "The stack already has a leader at least as good.")
	}
}

func (nameLeader) answer(g *Game, a *Action) {
	if a.Type == Lead {
		g.enlist([]pieceID{a.Target}, "10.4")
	}
}

// leadership returns what a character adds when leading in combat where he is (22.4, 26.0).
func (g *Game) leadership(p *dm.Piece) int {
	place, rating := g.Place(p.At), cards.Leadership
	if place.InSpace() {
		rating = cards.SpaceLeadership
	}
	value := g.Rating(p, rating)
	if value == 0 || g.Barred(cards.NoLeading, p) || g.Barred(cards.NoAction, p) {
		return 0
	}
	if g.Level() > cards.StarSystem && place.Planet != nil && g.Type(p).RoyalOn == int(place.Planet.ID) {
		value++
	}
	return value
}

// leader returns the best leader in a side's military stack, and his value.
func (g *Game) leader(side cards.Side, at placeID) (best *dm.Piece, value int) {
	for i := range g.Pieces {
		if p := &g.Pieces[i]; p.At == at && p.Side == side && p.Has(dm.Enlisted) {
			if v := g.leadership(p); v > value {
				best, value = p, v
			}
		}
	}
	return best, value
}
