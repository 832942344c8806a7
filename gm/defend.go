package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

const onlyInactive = "inactive"

// defend splits the defenders and tries any break-off, before each round (12.4, 12.5).
type defend struct{}

func (defend) ask(g *Game) Question {
	return Question{
		Side: g.Fight.Defender, Kind: "defend", Case: "12.4", Place: g.Fight.Place, Amount: int(g.Fight.Round),
		Prompt: "Round {n} of the combat in {place}: choose who fights, and whether to try to break off.",
	}
}

func (defend) window(g *Game) opening {
	return opening{side: g.Fight.Defender, when: cards.AtCombat, who: g.Marked(dm.Defending)}
}

// ableDefenders lists those who may be active: all but the disabled, unless there are no others.
func (g *Game) ableDefenders() (able, all []pieceID) {
	all = g.Marked(dm.Defending)
	if g.Silent(cards.NoAction) {
		return all, all
	}
	if able = g.Those(all, func(p *dm.Piece) bool { return !g.Barred(cards.NoAction, p) }); len(able) == 0 {
		able = all
	}
	return able, all
}

func (defend) offer(g *Game, draft *Action, o *Offers) {
	able, all := g.ableDefenders()
	add := func(active []pieceID, breakOff, label string) {
		if o.full() || !g.checkBreakOff(breakOff, active, all).ok() {
			return
		}
		if option := o.checked(&Action{Type: Defend, Active: active, BreakOff: breakOff}, label); option != nil {
			option.Odds = g.roundOdds(&option.Action, len(all))
		}
	}
	active := draft.Active
	switch {
	case draft.Type == "":
		active = able
	case draft.Type != Defend || !subset(active, able):
		return
	}
	if g.checkActive(active, able, all).ok() {
		add(active, "", "Fight with {units}")
		add(active, onlyInactive, "Fight with {units}, while the others try to break off")
		add(active, everything, "Try to break off, with {units} active")
	}
	if draft.Type != "" {
		o.subsets(active, able, "{last} fights", func(chosen []pieceID) Action { return Action{Type: Defend, Active: chosen} })
	} else if len(able) > 1 && g.fightRuling(cards.NoInactives) == nil {
		o.draft(&Action{Type: Defend}, "Keep some out of the fight")
	}
}

func (defend) check(g *Game, a *Action) verdict {
	if a.Type != Defend {
		return notNow
	}
	able, all := g.ableDefenders()
	if v := g.checkActive(a.Active, able, all); !v.ok() {
		return v
	}
	return g.checkBreakOff(a.BreakOff, a.Active, all)
}

func (g *Game) checkActive(active, able, all []pieceID) verdict {
	canFight := func(id pieceID) bool { return g.Rating(g.Piece(id), g.defenceRating()) > 0 }
	switch {
	case len(active) == 0 || !subset(active, all):
		return no("12.4", "Choose at least one active defender from those under attack.")
	case !subset(active, able):
		return no("14.3", "A disabled character is an inactive defender.")
	case !slices.ContainsFunc(active, canFight) && slices.ContainsFunc(able, canFight):
		return no("12.4", "At least one active defender must have a rating above 0 to fight with.")
	}
	if len(active) >= len(able) {
		return allowed
	}
	return barredBy(g.fightRuling(cards.NoInactives), "13.45")
}

func (g *Game) checkBreakOff(breakOff string, active, all []pieceID) verdict {
	switch creature := g.Rules.Creature(int(g.Fight.Creature)); {
	case breakOff == "":
		return allowed
	case breakOff != everything && breakOff != onlyInactive:
		return no("12.52", "Either the inactive defenders or all of them try to break off.")
	case breakOff == onlyInactive && len(active) == len(all):
		return no("12.5", "There are no inactive defenders to break off.")
	case creature != nil && creature.BreakOff == "never":
		return no("13.45", "Nobody can break off from this creature.")
	case creature != nil && creature.BreakOff == "after_round_1" && g.Fight.Round == 1:
		return no("13.45", "Nobody can break off from this creature in the first round.")
	}
	return barredBy(g.fightRuling(cards.NoBreakOff), "13.45")
}

func (defend) answer(g *Game, a *Action) {
	g.Mark(dm.Fighting, a.Active...)
	r := g.plotRound(a.Active)
	if a.BreakOff != "" && g.breakOff(&r, a) {
		g.Push(nextRound{})
		return
	}
	g.fightRound(&r)
}

// breakOff rolls to escape, and reports whether everyone did (12.5, R31).
func (g *Game) breakOff(r *round, a *Action) bool {
	limits, die, everyone := g.Rules.Charts.BreakOff[r.breakOff], g.Roll(), a.BreakOff == everything
	needs := limits.Inactive - r.modifier
	if everyone {
		needs = limits.Active - r.modifier
	}
	escaped := g.Select(func(p *dm.Piece) bool {
		return p.Has(dm.Defending) && (!p.Has(dm.Fighting) && die+r.modifier <= limits.Inactive || everyone && die <= needs)
	})
	text := "{escaped} broke off."
	if len(escaped) == 0 {
		text = "The attempt to break off failed."
	}
	g.Log("break_off", "12.5", text).Who("escaped", escaped...).Num("needs", needs).Dice(die).Column(g.Rules.Charts.CharacterCombat.Columns[r.breakOff].Name)
	g.Unmark(dm.Defending|dm.Fighting, escaped...)
	g.Fight.Escaped = g.Fight.Escaped || len(escaped) > 0
	if everyone && die > needs {
		r.shifts.Add("Failed break-off", r.penalty, "12.53")
	}
	return everyone && die <= needs
}

// roundOdds returns the chances of escaping, and of each side being hurt this round.
func (g *Game) roundOdds(a *Action, defenders int) []Odds {
	r, table := g.plotRound(a.Active), &g.Rules.Charts.CharacterCombat
	limits, fought := g.Rules.Charts.BreakOff[r.breakOff], 1.0
	var list odds
	if a.BreakOff == everything {
		list = rollUnder(limits.Active-r.modifier, "all escape")
		fought, r.shifts.Total = 1-list[0].Chance, r.shifts.Total+r.penalty
	}
	if a.BreakOff != "" && len(a.Active) < defenders {
		list = append(list, rollUnder(limits.Inactive-r.modifier, "the inactive escape")...)
	}
	unhurt, untaken, hitBack := 1.0, 1.0, 0.0
	var spared, free, freeOnReturn float64
	for _, cell := range table.Columns[table.Clamp(r.base+r.shifts.Total)].Cells[1:] {
		spared += float64(count(g.woundsFor(dm.Defending, cell.DefenderWounds) == 0)) * oneFace
		free += float64(count(!cell.DefenderCapture)) * oneFace
		freeOnReturn += float64(count(!cell.AttackerCapture || !r.returnRoll)) * oneFace
		hitBack += float64(count(r.returnRoll && cell.AttackerWounds > 0)) * oneFace
	}
	for range r.attackRolls {
		unhurt, untaken = unhurt*spared, untaken*free
	}
	list.add("the defenders are wounded", fought*(1-unhurt))
	list.add("the attacker is wounded", fought*hitBack)
	if g.Fight.Capture {
		list.add("a defender is taken", fought*(1-untaken*freeOnReturn))
	}
	return list
}

// shareWounds has a side spread wounds over its active characters (12.7, R32).
type shareWounds struct {
	Among  dm.Flag `json:"among"`
	Wounds int     `json:"wounds"`
}

func (q shareWounds) side(g *Game) cards.Side {
	if q.Among == dm.Attacking {
		return g.Fight.Defender.Enemy()
	}
	return g.Fight.Defender
}

// room returns the wounds that a character can still take, beyond those already given to him.
func (g *Game) room(id pieceID, given []pieceID) int {
	p := g.Piece(id)
	room := g.Rating(p, cards.Endurance) - int(p.Damage)
	for _, other := range given {
		room -= count(other == id)
	}
	return room
}

// due returns the wounds to share out, and whether they kill everyone.
func (q shareWounds) due(g *Game, among []pieceID) (wounds int, fatal bool) {
	room := 0
	for _, id := range among {
		room += max(g.room(id, nil), 0)
	}
	wounds = max(q.Wounds-int(g.Fight.Absorbed), 0)
	return min(wounds, room), wounds >= room
}

func (q shareWounds) ask(g *Game) Question {
	wounds, _ := q.due(g, g.Marked(q.Among))
	return Question{Side: q.side(g), Kind: "wounds", Case: "12.7", Place: g.Fight.Place, Amount: wounds, Prompt: "Share out {n} wound{s} among those who fought."}
}

func (q shareWounds) window(g *Game) opening {
	w := opening{side: q.side(g), when: cards.AtCombat | cards.AtWounds, who: g.Marked(dm.Defending)}
	if q.Among == dm.Attacking {
		w.who = g.Marked(dm.Attacking)
	}
	if wounds, _ := q.due(g, g.Marked(q.Among)); wounds == 0 {
		w.when = 0
	}
	return w
}

func (q shareWounds) offer(g *Game, draft *Action, o *Offers) {
	among := g.Marked(q.Among)
	wounds, fatal := q.due(g, among)
	switch {
	case draft.Type != "" && (draft.Type != Wound || len(draft.Units) >= wounds || !q.fits(g, draft.Units, among)):
	case wounds == 0:
		o.plain(Pass, "No wounds are left")
	case fatal || len(among) == 1:
		var all []pieceID
		for _, id := range among {
			all = append(all, slices.Repeat([]pieceID{id}, min(max(g.room(id, nil), 0), wounds))...)
		}
		o.action(&Action{Type: Wound, Units: all}, "Take the wounds")
	default:
		for _, id := range among {
			switch a := (Action{Type: Wound, Units: o.with(draft.Units, id)}); {
			case g.room(id, draft.Units) <= 0:
			case len(a.Units) == wounds:
				o.action(&a, "A wound to {last}")
			default:
				o.draft(&a, "A wound to {last}")
			}
		}
	}
}

func (shareWounds) fits(g *Game, given, among []pieceID) bool {
	return subset(given, among) && !slices.ContainsFunc(given, func(id pieceID) bool { return g.room(id, given) < 0 })
}

func (q shareWounds) check(g *Game, a *Action) verdict {
	among := g.Marked(q.Among)
	switch wounds, _ := q.due(g, among); {
	case a.Type == Pass:
		return need(wounds == 0, "12.7", "The wounds must be shared out.")
	case a.Type != Wound:
		return notNow
	case !subset(a.Units, among):
		return no("12.41", "Only those who were active take wounds.")
	case !q.fits(g, a.Units, among):
		return no("12.73", "Nobody takes more wounds than kill him.")
	default:
		return need(len(a.Units) == wounds, "12.7", "Name a character once for each wound, no more and no fewer.")
	}
}

func (shareWounds) answer(g *Game, a *Action) {
	g.Fight.Absorbed = 0
	for i, id := range a.Units {
		if slices.Index(a.Units, id) == i {
			g.wound(id, g.room(id, nil)-g.room(id, a.Units), "12.7")
		}
	}
}
