package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// This file holds what can befall a piece. Each function ignores pieces that
// it does not apply to, so that procedures and effects need no guards.

func alive(p *dm.Piece) bool { return p.Kind.Person() && p.OnMap() }

func (g *Game) detect(ids []pieceID, ruleCase string) {
	if ids = g.Those(ids, func(p *dm.Piece) bool { return p.IsPerson() && !p.Has(dm.Detected) }); len(ids) > 0 {
		g.Mark(dm.Detected, ids...)
		g.Log("detected", ruleCase, "{pieces} became detected.").Pieces(ids...)
	}
}

func (g *Game) undetect(ids []pieceID, ruleCase string) {
	if ids = g.Those(ids, func(p *dm.Piece) bool { return p.IsPerson() && p.Has(dm.Detected) }); len(ids) > 0 {
		g.Unmark(dm.Detected, ids...)
		g.Log("undetected", ruleCase, "{pieces} slipped out of sight.").Pieces(ids...)
	}
}

func (g *Game) wound(id pieceID, wounds int, ruleCase string) {
	if p := g.Find(id); p != nil && alive(p) && wounds > 0 {
		g.Injure(id, wounds)
		g.Log("wounded", ruleCase, "{pieces} took {wounds} wound{s}.").Pieces(id).Num("wounds", wounds)
		if g.Dying(p) {
			g.kill([]pieceID{id}, "12.73")
		}
	}
}

func (g *Game) heal(ids []pieceID, ruleCase string) {
	if ids = g.Those(ids, func(p *dm.Piece) bool { return alive(p) && p.Damage > 0 && !g.Barred(cards.NoHealing, p) }); len(ids) > 0 {
		for _, id := range ids {
			g.Mend(id)
		}
		g.Log("healed", ruleCase, "{pieces} recovered from all wounds.").Pieces(ids...)
	}
}

// orphan marks a character's ship to be passed on when all has settled (14.55).
func (g *Game) orphan(id pieceID) {
	if ship := g.Held(id, cards.Ship); ship != nil {
		g.Mark(dm.Placing, ship.ID)
	}
}

func (g *Game) kill(ids []pieceID, ruleCase string) {
	if ids = g.Those(ids, func(p *dm.Piece) bool { return alive(p) || p.Kind == cards.Sovereign && p.Status == cards.Waiting }); len(ids) > 0 {
		g.Log("killed", ruleCase, "{pieces} died.").Pieces(ids...)
	}
	for _, id := range ids {
		g.orphan(id)
		g.Kill(id)
	}
}

// capture takes prisoners, if their enemy is there to hold them (12.87).
func (g *Game) capture(ids []pieceID, ruleCase string) {
	ids = g.Those(ids, func(p *dm.Piece) bool {
		captor := p.Side.Enemy()
		return p.IsPerson() && (g.Force(captor, p.At).Stacked > 0 || g.HasPeople(captor, p.At) || g.Barred(cards.AnyGuard, p))
	})
	if len(ids) > 0 {
		g.Log("captured", ruleCase, "{pieces} fell into enemy hands.").Pieces(ids...)
	}
	for _, id := range ids {
		items := g.Items(id)
		g.orphan(id)
		if g.Capture(id); len(items) > 0 {
			g.Log("seized", "14.26", "The captors seized {pieces}.").Pieces(items...)
		}
	}
}

func (g *Game) free(id pieceID, ruleCase string) {
	if p := g.Find(id); p != nil && p.Status == cards.Captured {
		g.Restore(id, p.Side, p.At)
		g.Log("freed", ruleCase, "{pieces} went free in {place}.").Pieces(id).At(p.At)
	}
}

// eliminate removes military units and their loads, showing what they were.
func (g *Game) eliminate(ids []pieceID, ruleCase string) {
	ids = g.Select(func(p *dm.Piece) bool {
		return p.Kind == cards.Military && p.Status != cards.Spare && (slices.Contains(ids, p.ID) || slices.Contains(ids, p.Holder))
	})
	if len(ids) == 0 {
		return
	}
	g.Show(ids...)
	for _, side := range [...]cards.Side{cards.Rebel, cards.Imperial} {
		if lost := g.Those(ids, func(p *dm.Piece) bool { return p.Side == side }); len(lost) > 0 {
			g.Log("eliminated", ruleCase, "{side} lost {pieces}.").Side(side).Pieces(lost...)
		}
	}
	for _, id := range ids {
		g.RemoveUnit(id)
	}
}

// discard returns ships, items and camps to their deck or mix (14.24, 14.63).
func (g *Game) discard(ids []pieceID, ruleCase string) {
	ids = g.Those(ids, func(p *dm.Piece) bool {
		return !p.Kind.Person() && p.Kind != cards.Military && p.Status != cards.Removed
	})
	if len(ids) > 0 {
		g.Log("lost", ruleCase, "{pieces} left play.").Pieces(ids...)
	}
	for _, id := range ids {
		if g.Type(g.Piece(id)).OnlyPilot != 0 {
			g.Banish(id)
		} else {
			g.RemoveUnit(id)
		}
	}
}

// destroy removes pieces of any kind.
func (g *Game) destroy(ids []pieceID, ruleCase string) {
	g.eliminate(ids, ruleCase)
	g.kill(ids, ruleCase)
	g.discard(ids, ruleCase)
}

// damage harms a ship, and reports false if that was its second damage (9.36).
func (g *Game) damage(ship pieceID, ruleCase string) bool {
	if g.Piece(ship).Damage > 0 {
		return false
	}
	g.Damage(ship)
	g.Log("damaged", ruleCase, "{pieces} was damaged.").Pieces(ship)
	return true
}

// wreck destroys a ship with everyone aboard: the travellers if it is on its
// way, and otherwise those aboard it in space.
func (g *Game) wreck(ship pieceID, ruleCase string) {
	lost := g.Marked(dm.Moving)
	if !g.Piece(ship).Has(dm.Moving) {
		crew := g.Aboard(ship)
		lost = g.Select(func(p *dm.Piece) bool {
			return p.ID == ship || slices.Contains(crew, p.ID) || p.Status == cards.Captured && slices.Contains(crew, p.Holder)
		})
	}
	g.destroy(lost, ruleCase)
}

// inUse sets aside the Suicide Squads that have other units with them, and
// returns the rest of a stack that is about to be shown (19.62, R150).
func (g *Game) inUse(stack []pieceID) []pieceID {
	if force := g.ForceOf(stack); force.Suicides == 0 || force.Stacked == 0 {
		return stack
	}
	return g.withoutSquads(stack)
}

func (g *Game) withoutSquads(stack []pieceID) (rest []pieceID) {
	for _, id := range stack {
		if g.Type(g.Piece(id)).Suicide {
			g.SetAside(id)
		} else {
			rest = append(rest, id)
		}
	}
	return rest
}

// reveal shows face-down units to the Rebel until the next Conceal.
func (g *Game) reveal(ids []pieceID, ruleCase string) {
	ids = g.Those(ids, g.Hidden)
	for len(ids) > 0 {
		at := g.Where(g.Piece(best(ids, func(id pieceID) int { return -int(g.Where(g.Piece(id))) })))
		here := g.Those(ids, func(p *dm.Piece) bool { return g.Where(p) == at })
		g.Show(here...)
		g.Log("shown", ruleCase, "Shown in {place}: {pieces}.").Pieces(here...).At(at)
		ids = g.Those(ids, func(p *dm.Piece) bool { return g.Where(p) != at })
	}
}
