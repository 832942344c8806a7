package gm

import (
	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// tripOdds returns the odds of a move, as far as its owner can work them out.
func (g *Game) tripOdds(t *party, to *cards.Place, unseen bool) []Odds {
	if t.ship == nil && t.units == 0 {
		return nil
	}
	all := g.travellers(t)
	var list odds
	if jumps(t.from, to) {
		list = g.jumpOdds(g.plotJump(all, t.from, to, unseen))
	}
	if t.ship != nil {
		return append(list, g.flightOdds(t.ship, g.Those(all, (*dm.Piece).IsPerson), t.from, to)...)
	}
	if g.Stage == cards.Reaction || t.from.Planet == to.Planet && !t.from.InSpace() && !to.InSpace() {
		return list
	}
	for i, end := range [...]*cards.Place{t.from, to} {
		if column := g.fireColumn(t.side, end.ID); !end.InSpace() && column != nil {
			outcome := [...]string{"loses units on leaving, if fired on", "loses units on landing, if fired on"}[i]
			for _, cell := range column.Cells[1:] {
				if cell.DefenderLoss >= g.weakest(all) {
					list.add(outcome, oneFace)
				}
			}
		}
	}
	return list
}

// weakest returns the least strength that defence base fire could take from a stack.
func (g *Game) weakest(all []pieceID) int {
	least := dm.MaxPieces
	for _, id := range g.casualties(all) {
		if t := g.Type(g.Piece(id)); g.Level() == cards.StarSystem {
			least = min(least, t.EnvironStrength)
		} else {
			least = min(least, t.SpaceStrength)
		}
	}
	return least
}

// flightOdds follows a ship through its Detection Routines, supposing that any
// jump arrives. It returns nothing if a face-down fleet could be watching.
func (g *Game) flightOdds(ship *dm.Piece, crew []pieceID, from, to *cards.Place) []Odds {
	type state struct{ detected, damaged bool }
	type branch struct {
		state
		chance float64
	}
	branches, lost, attacked, rolls := []branch{{state{g.anyDetected(crew), ship.Damage > 0}, 1}}, 0.0, 0.0, false
	for leg, end := range [...]*cards.Place{from, to} {
		if end == nil || end.InSpace() || leg == 1 && from != nil && from.Planet == to.Planet && !from.InSpace() {
			continue
		}
		if g.Force(ship.Side.Enemy(), end.Planet.Orbit.ID).Hidden > 0 {
			return nil
		}
		var next []branch
		for _, b := range branches {
			b.detected = b.detected && (leg == 0 || from == nil || !jumps(from, to))
			w, runs := g.watching(ship, crew, end.ID, b.detected)
			if rolls = rolls || runs; !runs {
				next = append(next, branch{state{b.detected && leg == 1, b.damaged}, b.chance})
			}
			for die := 1; die <= 6 && runs; die++ {
				result, fleet := g.result(&w, die)
				if fleet {
					attacked += b.chance * oneFace
				}
				if result == shotDown || result == hit && b.damaged {
					lost += b.chance * oneFace
				} else {
					next = append(next, branch{state{result != unseen, b.damaged || result == hit}, b.chance * oneFace})
				}
			}
		}
		branches = next
	}
	if !rolls {
		return nil
	}
	list := odds{}
	for _, wanted := range [...]string{"undetected", "detected", "damaged"} {
		for _, b := range branches {
			outcome := "undetected"
			if b.damaged && ship.Damage == 0 {
				outcome = "damaged"
			} else if b.detected && (!to.InSpace() || from == nil || !jumps(from, to)) {
				outcome = "detected"
			}
			if outcome == wanted {
				list.add(outcome, b.chance)
			}
		}
	}
	list.add("destroyed", lost)
	list.add("attacked by the fleet", min(attacked, 1))
	return list
}
