package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/schema"
)

// fireColumn returns the column on which a planet's base fires at a side's
// stacks, or nil if it cannot (9.22, 20.61).
func (g *Game) fireColumn(mover cards.Side, at placeID) *cards.Column[schema.MilitaryCombatCell] {
	if !g.Guards(mover.Enemy(), at) {
		return nil
	}
	level := &g.Rules.Charts.PDB[g.Planet(at).PDBLevel]
	ratio := level.FireOdds
	if g.Level() > cards.StarSystem {
		ratio = level.RakeOdds
	}
	if ratio == 0 {
		return nil
	}
	return &g.Rules.Charts.MilitaryCombat.Columns[g.Rules.Charts.Odds(ratio, 1)]
}

// baseFire lets a defence base fire on a passing stack (9.2), or rake it (20.6).
type baseFire struct {
	Mover cards.Side `json:"mover"`
	At    placeID    `json:"at"`
}

func (q baseFire) ask(g *Game) Question {
	question := Question{
		Side: q.Mover.Enemy(), Kind: "base_fire", Case: "9.2", Place: g.Planet(q.At).ID,
		Prompt: "The defence base of {place} may fire on the passing stack, which will fire back.",
	}
	if g.Level() > cards.StarSystem {
		question.Case, question.Prompt = "20.6", "The defence base of {place} may rake the passing stack."
	}
	return question
}

func (q baseFire) offer(g *Game, draft *Action, o *Offers) {
	column := g.fireColumn(q.Mover, q.At)
	if draft.Type != "" || column == nil || !g.Any(moving) {
		return
	}
	if option := o.plain(Fire, "Fire"); option != nil {
		all := g.Marked(dm.Moving)
		var list odds
		for _, cell := range column.Cells[1:] {
			if (q.Mover == cards.Rebel || g.ForceOf(all).Hidden == 0) && cell.DefenderLoss >= g.weakest(all) {
				list.add(StackLosesUnits, oneFace)
			}
			if g.Level() == cards.StarSystem && cell.AttackerLoss >= knocksDown {
				list.add("the base goes Down", oneFace)
			}
		}
		option.Odds = list
	}
	o.plain(Pass, "Hold fire")
}

func (baseFire) check(_ *Game, a *Action) verdict {
	if a.Type != Fire && a.Type != Pass {
		return notNow
	}
	return allowed
}

// knocksDown is the loss that puts a base Down (9.25, 22.22).
const knocksDown = 2

func (q baseFire) answer(g *Game, a *Action) {
	if a.Type == Pass {
		return
	}
	column, planet, all := g.fireColumn(q.Mover, q.At), g.Planet(q.At), g.Marked(dm.Moving)
	units := g.Those(all, (*dm.Piece).IsUnit)
	g.Show(g.inUse(units)...)
	die := g.Roll()
	loss := column.Cells[die].DefenderLoss
	if g.Level() > cards.StarSystem {
		g.Push(losses{Side: q.Mover, Pool: dm.Moving, Amount: loss, Case: "20.63"}, checkWipedOut{"20.6"})
		g.Log("rake", "20.6", "The base of {place} raked {pieces} for a loss of {loss}.").
			Pieces(units...).At(planet.ID).Num("loss", loss).Dice(die).Column(column.Name)
		return
	}
	g.Push(losses{Side: q.Mover, Pool: dm.Moving, Amount: loss, Case: "9.24"}, checkWipedOut{"9.2"})
	reply := g.Roll()
	harm := column.Cells[reply].AttackerLoss
	g.Log("base_fire", "9.2", "The base of {place} fired on {pieces}: a loss of {loss} to the stack and {base_loss} to the base.").
		Pieces(units...).At(planet.ID).Num("loss", loss).Num("base_loss", harm).Dice(die, reply).Column(column.Name)
	if harm >= knocksDown {
		g.changePDB(planet, -min(harm-knocksDown, 1), false, "9.25")
	}
}

// checkWipedOut destroys whatever travelled with a stack that has no unit left (R21).
type checkWipedOut struct {
	Case string `json:"case"`
}

func (c checkWipedOut) run(g *Game) {
	if all := g.Marked(dm.Moving); !slices.ContainsFunc(all, func(id pieceID) bool { return g.Piece(id).IsUnit() }) {
		g.destroy(all, c.Case)
	}
}

func (g *Game) changePDB(p *dm.Planet, levels int, up bool, ruleCase string) {
	before := *p
	if g.SetPDB(p, int(p.PDBLevel)+levels, up); *p != before {
		g.logPDB(p, ruleCase)
	}
}

func (g *Game) logPDB(p *dm.Planet, ruleCase string) {
	state := "Down"
	if p.PDBUp {
		state = "Up"
	}
	g.Log("pdb", ruleCase, "The defence base of {place} is now Level {level}, {state}.").At(p.ID).Num("level", int(p.PDBLevel)).Word("state", state)
}

// checkPutUp checks that a side may put a planet's base Up (15.52, 15.61).
func (g *Game) checkPutUp(side cards.Side, at placeID, ruleCase string) verdict {
	p := g.Planet(at)
	switch {
	case p == nil || p.ID != at || p.Destroyed:
		return no(ruleCase, "Name a planet in play.")
	case p.PDBUp:
		return no(ruleCase, "The defence base of {at} is already Up.")
	case side == cards.Rebel && p.Rule == cards.Rebellion:
		if g.Garrisons(p)[cards.Imperial] {
			return no("15.52", "The base of {at} cannot be put Up while Imperial units are on the planet.")
		}
	case g.Controller(p) != side:
		return no("15.6", "You do not control {at}.")
	}
	return barredBy(g.Ruling(cards.NoPDBWork, &dm.Scope{Side: side, Place: at}), ruleCase)
}

func (g *Game) putUp(at placeID, ruleCase string) { g.changePDB(g.Planet(at), 0, true, ruleCase) }
