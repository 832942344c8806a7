package gm

import (
	"cmp"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

const (
	maxRounds    = 100 // R33
	captureShift = 2   // 12.8
)

// beginFight starts a character combat (12.0). Its state is in Game.Fight and
// in the marks Attacking, Defending, Fighting and Taken.
func (g *Game) beginFight(f dm.Fight, defenders []pieceID) {
	if defenders = g.Those(defenders, (*dm.Piece).IsPerson); len(defenders) == 0 || g.Fight.Foe != 0 {
		return
	}
	f.Defender = g.Piece(defenders[0]).Side
	g.Fight, g.Site.Eventful = f, g.Site.Place != 0
	g.Mark(dm.Defending|dm.Busy, defenders...)
	if f.Foe == cards.FoeCreature || f.Foe == cards.FoeLocals {
		g.Fight.Firefight = g.Value(cards.Firefight, count(f.Firefight), fightScope(&g.Game)) > 0
	}
	g.Fight.Round = 1
	style, aim := "hand-to-hand", toKill
	if g.Fight.Firefight {
		style = "in a firefight"
	}
	if f.Capture {
		aim = toCapture
	}
	if g.Recording {
		g.Log("combat", "12.0", "{foe} attacked {pieces} {style}, to {aim}.").Word("foe", FoeName(&g.Game)).Pieces(defenders...).At(f.Place).
			Word("style", style).Word("aim", aim).Num("strength", FoeStrength(&g.Game)).Num("endurance", FoeEndurance(&g.Game))
	}
	g.Push(defend{})
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

func fightScope(g *dm.Game) dm.Scope {
	f := &g.Fight
	return dm.Scope{Side: f.Defender, Place: f.Place, Target: f.Target, Creature: f.Creature, Group: g.Marked(dm.Defending)}
}

// fightRuling returns a clause that forbids something in the combat, or nil.
func (g *Game) fightRuling(h cards.Hook) *cards.Clause {
	if g.Silent(h) {
		return nil
	}
	s := fightScope(&g.Game)
	return g.Ruling(h, &s)
}

// FoeName names the attacker in the character combat.
func FoeName(g *dm.Game) string {
	switch f := &g.Fight; f.Foe {
	case cards.FoeCreature:
		return g.Rules.Creature(int(f.Creature)).Name
	case cards.FoeLocals:
		return "irate " + g.Rules.Race(g.Rules.Charts.Locals(g.Place(f.Place)).Race).Name
	case cards.FoeSquad:
		return [...]string{cards.Rebel: "an Imperial squad", cards.Imperial: "a Rebel squad"}[f.Defender]
	}
	var names []string
	for _, id := range g.Marked(dm.Attacking) {
		names = append(names, g.Type(g.Piece(id)).Name)
	}
	return List(names)
}

func contest(g *dm.Game) cards.Contest {
	if g.Fight.Creature == 0 {
		return cards.ByCombat
	}
	return g.Rules.Creature(int(g.Fight.Creature)).Contest
}

// FoeStrength returns the attacker's current strength (12.11, 12.74).
func FoeStrength(g *dm.Game) (strength int) {
	if g.Fight.Foe == cards.FoeCharacters {
		return sumRatings(g, g.Marked(dm.Attacking), cards.Combat)
	}
	if strength = g.Value(cards.FoeCombat, int(g.Fight.Combat), fightScope(g)); contest(g) == cards.ByCombat {
		strength -= int(g.Fight.Wounds)
	}
	return max(strength, 0)
}

// FoeEndurance returns the Endurance of a squad, creature or mob, or 0 if it cannot be killed.
func FoeEndurance(g *dm.Game) int {
	if g.Fight.Endurance == 0 {
		return 0
	}
	return max(g.Value(cards.FoeEndurance, int(g.Fight.Endurance), fightScope(g)), 1)
}

func sumRatings(g *dm.Game, ids []pieceID, rating cards.Hook) (total int) {
	for _, id := range ids {
		total += g.Rating(g.Piece(id), rating)
	}
	return total
}

// defenceRating is the rating that the defenders fight with.
func (g *Game) defenceRating() cards.Hook {
	if contest(&g.Game) == cards.ByIntelligence {
		return cards.Intelligence
	}
	return cards.Combat
}

// round is a round of combat worked out for one choice of active defenders.
type round struct {
	attack, defence int
	// breakOff is the column for breaking off, and shifts those from base for the dice.
	base, breakOff int
	shifts         dm.Sum
	// penalty is the shift after a failed break-off.
	penalty     int
	modifier    int
	attackRolls int
	returnRoll  bool
}

func (g *Game) plotRound(active []pieceID) (r round) {
	f, table, s := &g.Fight, &g.Rules.Charts.CharacterCombat, fightScope(&g.Game)
	if contest(&g.Game) != cards.FixedColumn {
		r.attack, r.defence = FoeStrength(&g.Game), sumRatings(&g.Game, active, g.defenceRating())
		r.penalty = 1 // 12.53, R120
	}
	r.base, r.shifts = table.Find(r.attack-r.defence), g.Sum(0)
	if f.Capture {
		r.shifts.Add("Capture", -captureShift, "12.8")
	}
	g.Modify(&r.shifts, cards.CombatShift, s)
	r.breakOff = table.Clamp(r.base + r.shifts.Total)
	if creature := g.Rules.Creature(int(f.Creature)); creature != nil {
		if r.modifier = creature.BreakOffModifier; f.Round == 1 {
			r.shifts.Add("Surprise", g.Value(cards.Surprise, creature.Surprise, s), "13.45")
		}
	}
	const mostRolls = 10
	r.modifier, r.attackRolls = g.Value(cards.BreakOffRoll, r.modifier, s), min(g.Value(cards.AttackRolls, 1, s), mostRolls)
	r.returnRoll = (f.Foe == cards.FoeCharacters || f.Endurance > 0) && !g.Holds(cards.NoReturnRoll, &s)
	return r
}

// fightRound rolls the dice of a round (12.6).
func (g *Game) fightRound(r *round) {
	f, table := &g.Fight, &g.Rules.Charts.CharacterCombat
	column := &table.Columns[table.Clamp(r.base+r.shifts.Total)]
	var dice []int
	var toDefenders, toAttackers, marks int
	for range r.attackRolls {
		dice = append(dice, g.Roll())
		cell := &column.Cells[dice[len(dice)-1]]
		toDefenders += g.woundsFor(dm.Defending, cell.DefenderWounds)
		marks += count(cell.DefenderCapture)
	}
	if r.returnRoll {
		dice = append(dice, g.Roll())
		cell := &column.Cells[dice[len(dice)-1]]
		toAttackers = g.woundsFor(dm.Attacking, cell.AttackerWounds)
		marks += count(cell.AttackerCapture)
	}
	marks *= count(f.Capture) // 12.86
	g.Log("combat_round", "12.6", "Round {round}, {attack} against {defence}: {defender_wounds} wound{s} to the defenders and {attacker_wounds} to the attacker.").
		Num("round", int(f.Round)).Num("attack", r.attack).Num("defence", r.defence).Num("defender_wounds", toDefenders).
		Num("attacker_wounds", toAttackers).Num("captures", marks).Dice(dice...).Column(column.Name).Terms(&r.shifts)
	g.Expire(cards.UntilRound)
	f.Hit = int16(toDefenders)
	f.Dealt += f.Hit
	g.Push(endRound{marks})
	if f.Foe != cards.FoeCharacters {
		f.Wounds += int16(toAttackers)
	} else if toAttackers > 0 {
		g.Push(shareWounds{dm.Attacking, toAttackers})
	}
	if toDefenders > 0 {
		g.Push(shareWounds{dm.Fighting, toDefenders})
	}
}

// woundsFor turns a chart result into wounds for one side.
func (g *Game) woundsFor(side dm.Flag, result int) int {
	if result > 0 {
		s := fightScope(&g.Game)
		if side == dm.Attacking {
			s.Side, s.Group = s.Side.Enemy(), g.Marked(dm.Attacking)
		}
		result = max(g.Value(cards.WoundsTaken, result, s), 0)
	}
	return result * (1 + count(g.Fight.Firefight))
}

// endRound takes captives, and lets effects act if the combat goes on (12.8, R34).
type endRound struct {
	Captures int `json:"captures,omitempty"`
}

func (e endRound) run(g *Game) {
	for range e.Captures {
		if active := g.Marked(dm.Fighting); len(active) > 0 {
			id := g.PickPiece(active)
			g.Unmark(dm.Fighting|dm.Defending, id)
			g.Mark(dm.Taken, id)
			g.Log("taken", "12.8", "{pieces} was overpowered.").Pieces(id)
		}
	}
	g.UnmarkAll(dm.Fighting)
	if g.Push(nextRound{}); !g.fightIsOver() {
		g.fire(cards.OnRoundEnd, fightScope(&g.Game))
	}
}

func (g *Game) fightIsOver() bool {
	f := &g.Fight
	if f.Foe == cards.FoeCharacters {
		f.Beaten = len(g.Marked(dm.Attacking)) == 0
	} else {
		f.Beaten = f.Beaten || f.Endurance > 0 && int(f.Wounds) >= FoeEndurance(&g.Game)
	}
	return f.Beaten || !g.Any(func(p *dm.Piece) bool { return p.Has(dm.Defending) && p.Free() })
}

type nextRound struct{}

func (nextRound) run(g *Game) {
	f, limit := &g.Fight, maxRounds
	if creature := g.Rules.Creature(int(f.Creature)); creature != nil {
		limit = min(cmp.Or(creature.MaxRounds, limit), limit)
	}
	if g.fightIsOver() || f.Ending || int(f.Round) >= limit {
		g.Push(endFight{})
		g.fire(cards.OnCombatEnd, fightScope(&g.Game))
		return
	}
	f.Round, f.Hit = f.Round+1, 0
	g.Push(defend{})
}

// endFight makes captures final, unless the attacker was destroyed (12.83, R35).
type endFight struct{}

func (endFight) run(g *Game) {
	beaten, taken := g.Fight.Beaten, g.Marked(dm.Taken)
	text, result := "The combat in {place} is over.", "over"
	if beaten {
		text, result = "The attacker in {place} was destroyed.", "attacker_destroyed"
	}
	g.Log("combat_over", "12.0", text).At(g.Fight.Place).Word("result", result)
	g.Fight = dm.Fight{}
	g.UnmarkAll(dm.Attacking | dm.Defending | dm.Fighting | dm.Taken)
	g.End(func(l dm.Lasting) bool { return l.Until == cards.UntilRound || l.Until == cards.UntilCombat })
	if g.Conceal(); !beaten {
		g.capture(taken, "12.8")
	}
}
