package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

type battleKind string

const (
	openBattle  battleKind = ""
	uprising    battleKind = "uprising" // 10.7
	baseAssault battleKind = "base"     // 22.22
	sneakAttack battleKind = "sneak"    // 36.31
)

const (
	assaultStrength = 3 // 22.3
	assaultShift    = 2
	lossPerLevel    = 3 // 22.22
	downBaseShift   = 2
)

// battle is one military combat, in an environ or in space (10.0, 22.0).
type battle struct {
	Attacker cards.Side `json:"attacker"`
	At       placeID    `json:"at"`
	Kind     battleKind `json:"kind,omitempty"`
	// Strength is that of an attacking force with no counters.
	Strength   int  `json:"strength,omitempty"`
	Determined bool `json:"determined,omitempty"`
}

// combatants lists the units that fight. Those that aid a base are marked Defending.
func (g *Game) combatants(b battle) (attackers, defenders []pieceID) {
	attackers, defenders = g.Units(b.Attacker, b.At), g.Units(b.Attacker.Enemy(), b.At)
	switch {
	case b.Strength > 0:
		attackers = nil
	case b.Kind == sneakAttack:
		attackers = g.Those(attackers, func(p *dm.Piece) bool { return g.Type(p).Elite })
	case b.Kind == baseAssault:
		defenders = g.Those(defenders, func(p *dm.Piece) bool { return p.Has(dm.Defending) })
	}
	return attackers, defenders
}

func (b battle) run(g *Game) {
	attackers, defenders := g.combatants(b)
	if len(attackers)+b.Strength == 0 || len(defenders) == 0 && b.Kind != baseAssault {
		return
	}
	ruleCase, text := b.declaration(g)
	g.Log("battle_declared", ruleCase, text).Side(b.Attacker).At(b.At)
	g.reveal(slices.Concat(g.inUse(attackers), g.inUse(defenders)), "7.22")
	g.Push(declareAssault{b})
	switch {
	case b.Kind == baseAssault:
		g.Push(aidBase{b.Attacker.Enemy(), b.At})
	case b.Kind != sneakAttack && !g.Place(b.At).InSpace():
		g.Push(nameLeader{b.Attacker, b.At}, nameLeader{b.Attacker.Enemy(), b.At})
	}
}

// Attacker returns the side that declared the military combat whose leaders are being named.
func Attacker(g *dm.Game) cards.Side {
	for _, frame := range slices.Backward(g.Stack) {
		if q, ok := frame.(declareAssault); ok {
			return q.Battle.Attacker
		}
	}
	return cards.Nobody
}

// declaration returns the Case that allows the combat, and the words that announce it.
func (b battle) declaration(g *Game) (ruleCase, text string) {
	switch place := g.Place(b.At); {
	case b.Kind == baseAssault:
		return "22.22", "{side} attacks the defence base from {place}."
	case b.Kind == uprising:
		return "10.7", "The uprising attacks in {place}."
	case b.Kind == sneakAttack:
		return "36.31", "{side} makes a sneak attack in {place}."
	case place.Kind == cards.InInterception:
		return "20.45", "{side} attacks the intercepted units in {place}."
	case place.InSpace():
		return "22.0", "{side} attacks in {place}."
	}
	return "10.1", "{side} attacks in {place}."
}

// aidBase lets the defender add orbiting units to his base (22.24).
type aidBase struct {
	Side  cards.Side `json:"side"`
	Orbit placeID    `json:"orbit"`
}

func (q aidBase) ask(*Game) Question {
	return Question{
		Side: q.Side, Kind: "aid", Case: "22.24", Place: q.Orbit,
		Prompt: "Your units in {place} may add their strength to the defence base. They take no losses.",
	}
}

func (q aidBase) offer(g *Game, draft *Action, o *Offers) {
	offerForce(draft, o, Aid, g.Those(g.fleet(q.Side, q.Orbit), (*dm.Piece).IsUnit), "Aid with")
	if draft.Type == "" {
		o.plain(Pass, "Leave the base to itself")
	}
}

func (q aidBase) check(g *Game, a *Action) verdict {
	switch a.Type {
	case Pass:
		return allowed
	case Aid:
		return need(subset(a.Units, g.Those(g.fleet(q.Side, q.Orbit), (*dm.Piece).IsUnit)), "22.24", "Only your free units in that orbit can aid the base.")
	}
	return notNow
}

func (aidBase) answer(g *Game, a *Action) {
	g.Mark(dm.Defending, a.Units...)
	g.reveal(g.withoutSquads(a.Units), "22.24")
}

// declareAssault offers a Determined Assault, and then rolls the dice (22.3).
type declareAssault struct {
	Battle battle `json:"battle"`
}

func (q declareAssault) ask(*Game) Question {
	return Question{
		Side: q.Battle.Attacker, Kind: "assault", Case: "22.3", Place: q.Battle.At,
		Prompt: "You may make a Determined Assault in {place}: two columns worse, with both sides' losses doubled.",
	}
}

func (q declareAssault) offer(g *Game, draft *Action, o *Offers) {
	if draft.Type != "" {
		return
	}
	if option := o.plain(Pass, "Attack normally"); option != nil {
		option.Odds = g.battleOdds(q.Battle)
	}
	q.Battle.Determined = true
	if option := o.plain(Assault, "Make a Determined Assault"); option != nil {
		option.Odds = g.battleOdds(q.Battle)
	}
}

func (q declareAssault) check(g *Game, a *Action) verdict {
	b := q.Battle
	switch {
	case a.Type == Pass:
		return allowed
	case a.Type != Assault:
		return notNow
	case g.Level() == cards.StarSystem || b.Kind == baseAssault || b.Kind == sneakAttack || b.Strength > 0:
		return no("22.32", "No Determined Assault can be declared in this combat.")
	}
	return need(g.Force(b.Attacker, b.At).Weakest >= assaultStrength, "22.31", "Every attacking unit must have a strength of 3 or more.")
}

func (q declareAssault) answer(g *Game, a *Action) {
	q.Battle.Determined = a.Type == Assault || q.Battle.Kind == sneakAttack
	g.resolveBattle(q.Battle)
}

type assessment struct {
	attack, defence, column int
	shifts                  dm.Sum
	leaders                 [3]*dm.Piece
}

// assess totals the strengths and finds the column (10.2, 10.21).
func (g *Game) assess(b battle, attackers, defenders []pieceID) (s assessment) {
	var forces [3]dm.Force
	attacker, defender, place := b.Attacker, b.Attacker.Enemy(), g.Place(b.At)
	forces[attacker], forces[defender] = g.ForceOf(attackers), g.ForceOf(defenders)
	s.attack, s.defence, s.shifts = forces[attacker].Strength+b.Strength, forces[defender].Strength, g.Sum(0)
	if b.Kind == baseAssault {
		s.defence += g.Rules.Charts.PDB[g.Planet(b.At).PDBLevel].Defence
	} else if s.defence == 0 {
		s.defence = forces[defender].Suicides // 19.61
	}
	toward := func(side cards.Side, name string, columns int, ruleCase string) {
		if side == defender {
			columns = -columns
		}
		s.shifts.Add(name, columns, ruleCase)
	}
	for _, side := range [...]cards.Side{attacker, defender} {
		if leader, value := g.leader(side, b.At); leader != nil && forces[side].Units > 0 {
			s.leaders[side] = leader
			toward(side, g.Type(leader).Name, value, "10.4")
		}
	}
	if forces[cards.Rebel].Native {
		toward(cards.Rebel, "Home ground", 1, "10.5")
	}
	if place.Terrain.Special() && s.leaders[cards.Imperial] == nil && !forces[cards.Imperial].Elite {
		toward(cards.Rebel, "Special environ", 1, "10.5")
	}
	if b.Kind == uprising && s.leaders[cards.Rebel] == nil {
		toward(cards.Rebel, "Uprising", 1, "10.7")
	}
	if b.Determined {
		toward(defender, "Determined Assault", assaultShift, "22.3")
	}
	switch guarded := g.Guards(defender, b.At); {
	case b.Kind == baseAssault && !guarded:
		toward(attacker, "Base not working", downBaseShift, "22.22")
	case b.Kind != baseAssault && guarded && place.Kind == cards.InOrbit:
		toward(defender, "Defence base", g.Rules.Charts.PDB[g.Planet(b.At).PDBLevel].AidShift, "22.21")
	}
	g.Modify(&s.shifts, cards.BattleShift, dm.Scope{Side: attacker, Place: b.At})
	s.column = g.Rules.Charts.MilitaryCombat.Clamp(g.Rules.Charts.Odds(s.attack, s.defence) + s.shifts.Total)
	return s
}

func (g *Game) resolveBattle(b battle) {
	attackers, defenders := g.combatants(b)
	s := g.assess(b, attackers, defenders)
	for _, leader := range s.leaders {
		if leader != nil {
			g.Mark(dm.Busy, leader.ID)
		}
	}
	column := &g.Rules.Charts.MilitaryCombat.Columns[s.column]
	attackDie, defenceDie := g.Roll(), g.Roll()
	defenderLoss, attackerLoss := column.Cells[attackDie].DefenderLoss, column.Cells[defenceDie].AttackerLoss
	if b.Determined {
		if defenderLoss *= 2; b.Kind != sneakAttack {
			attackerLoss *= 2
		}
	}
	g.Log("battle", "10.2", "{side} attacked in {place}, {attack} against {defence}: a loss of {attacker_loss} to the attacker and {defender_loss} to the defender.").
		Side(b.Attacker).At(b.At).Num("attack", s.attack).Num("defence", s.defence).Num("attacker_loss", attackerLoss).Num("defender_loss", defenderLoss).
		Dice(attackDie, defenceDie).Column(column.Name).Terms(&s.shifts)
	g.Mark(dm.Attacking, attackers...)
	g.Push(aftermath{b.At})
	if b.Kind == baseAssault {
		g.batterBase(g.Planet(b.At), defenderLoss)
	} else {
		g.Mark(dm.Defending, defenders...)
		g.Push(losses{Side: b.Attacker.Enemy(), Pool: dm.Defending, Amount: defenderLoss, Case: "10.3"})
	}
	g.Push(losses{Side: b.Attacker, Pool: dm.Attacking, Amount: attackerLoss, Case: "10.3"})
}

// batterBase applies a loss to a defence base (R71).
func (g *Game) batterBase(p *dm.Planet, loss int) {
	if p.PDBUp {
		if loss -= knocksDown; loss < 0 {
			return
		}
	}
	g.changePDB(p, -(loss / lossPerLevel), false, "22.22")
}

// aftermath deals with the characters of a stack that was wiped out (10.6, 22.43).
type aftermath struct {
	At placeID `json:"at"`
}

func (f aftermath) run(g *Game) {
	g.UnmarkAll(dm.Attacking | dm.Defending)
	g.Conceal()
	place := g.Place(f.At)
	for _, side := range [...]cards.Side{cards.Rebel, cards.Imperial} {
		if g.HasUnits(side, f.At) {
			continue
		}
		stack := g.Select(func(p *dm.Piece) bool { return p.At == f.At && p.Side == side && p.Has(dm.Enlisted) })
		if place.InSpace() {
			t := party{units: 1, evacuates: true}
			t.name(g, stack)
			g.gather(side, place.ID, &t)
			g.destroy(g.travellers(&t), "22.43")
			g.dissolve(func(stack *cards.Place) bool { return stack == place })
		} else if g.Unmark(dm.Enlisted, stack...); len(stack) > 0 {
			g.Push(engagement{Defender: side, At: f.At, Prey: stack, Squad: true, Case: "10.6"})
		}
	}
}
