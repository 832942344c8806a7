package gm

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// casualties lists the units among some pieces that count and can be lost: not
// loads, and Suicide Squads only when there is nothing else (19.62, 20.54).
func (g *Game) casualties(ids []pieceID) []pieceID {
	units := g.Those(ids, func(p *dm.Piece) bool { return p.Kind == cards.Military && p.Holder == 0 })
	if others := g.Those(units, func(p *dm.Piece) bool { return !g.Type(p).Suicide }); len(others) > 0 {
		return others
	}
	return units
}

// losses has a side give up strength, or a number of units, from those marked
// Pool or, with no mark, from those in the Crowded environ (10.3, 9.51).
type losses struct {
	Side    cards.Side `json:"side"`
	Pool    dm.Flag    `json:"pool,omitempty"`
	Amount  int        `json:"amount"`
	ByCount bool       `json:"by_count,omitempty"`
	Case    string     `json:"case"`
}

func (q losses) pool(g *Game) []pieceID {
	if q.Pool == 0 {
		return g.Units(q.Side, g.Crowded)
	}
	return g.SelectOf(dm.Troops, func(p *dm.Piece) bool { return p.Has(q.Pool) && p.IsUnit() })
}

// candidates are sorted so that interchangeable units stand together.
func (q losses) candidates(g *Game) []pieceID {
	units := g.Those(g.casualties(q.pool(g)), func(p *dm.Piece) bool { return q.weight(g, p.ID) > 0 })
	slices.SortStableFunc(units, func(a, b pieceID) int { return cmp.Compare(g.class(b), g.class(a)) })
	return units
}

// class is equal for units that only their ids tell apart.
func (g *Game) class(id pieceID) int {
	if load := g.Held(id, cards.Military); load != nil {
		return int(g.Piece(id).Type)<<15 + int(load.Type)
	}
	return int(g.Piece(id).Type) << 15
}

func (q losses) weight(g *Game, id pieceID) int {
	if q.ByCount {
		return 1
	}
	return g.Strength(g.Piece(id))
}

// sums has a bit set for each total that some of the units add up to.
func (q losses) sums(g *Game, units []pieceID) uint64 {
	sums := uint64(1)
	for _, id := range units {
		sums |= sums << q.weight(g, id)
	}
	return sums
}

// due is the highest total that does not exceed the result (R24).
func (q losses) due(g *Game, units []pieceID) int {
	return bits.Len64(q.sums(g, units)&(2<<min(q.Amount, 62)-1)) - 1
}

func (q losses) total(g *Game, ids []pieceID) (total int) {
	for _, id := range ids {
		total += q.weight(g, id)
	}
	return total
}

func (q losses) ask(g *Game) Question {
	units := q.candidates(g)
	question := Question{
		Side: q.Side, Kind: "losses", Case: q.Case, Place: g.Piece(units[0]).At, Amount: q.due(g, units),
		Prompt: "Eliminate units in {place} with a total strength of {n}.",
	}
	if q.ByCount {
		question.Prompt = "Eliminate {n} unit{s} in {place}."
	}
	return question
}

func (q losses) insists(g *Game) bool { return q.Amount > 0 && g.ForceOf(q.pool(g)).Hidden > 0 }

// offer adds units in the order of the candidates, so that each set comes up once.
func (q losses) offer(g *Game, draft *Action, o *Offers) {
	units := q.candidates(g)
	left := q.due(g, units) - q.total(g, g.Those(draft.Units, (*dm.Piece).IsUnit))
	if draft.Type != "" && draft.Type != Lose || !subset(draft.Units, units) || left <= 0 {
		return
	}
	start := 0
	for _, id := range draft.Units {
		start = max(start, slices.Index(units, id)+1)
	}
	for i := start; i < len(units); i++ {
		rest := left - q.weight(g, units[i])
		switch a := (Action{Type: Lose, Units: o.with(draft.Units, units[i])}); {
		case i > start && g.class(units[i]) == g.class(units[i-1]), rest < 0:
		case rest == 0:
			o.action(&a, "Lose {units}")
		case q.sums(g, units[i+1:])>>rest&1 != 0:
			o.draft(&a, "Lose {units}, and more")
		}
	}
}

func (q losses) check(g *Game, a *Action) verdict {
	if a.Type != Lose {
		return notNow
	}
	units := q.candidates(g)
	if !subset(a.Units, units) {
		return no(q.Case, "Losses come from the units involved; loads and Suicide Squads go down with the others.")
	}
	switch total, due := q.total(g, a.Units), q.due(g, units); {
	case total > due:
		return no(q.Case, "That is more than the result calls for.")
	case total < due:
		return no(q.Case, "You must lose as much as you can without exceeding the result.")
	}
	return allowed
}

func (q losses) answer(g *Game, a *Action) {
	lost := a.Units
	if q.Pool == 0 {
		g.Crowded = 0
	} else if len(lost) == len(g.casualties(q.pool(g))) {
		lost = q.pool(g) // 19.64
	}
	g.eliminate(lost, q.Case)
}

// trim has a side remove its excess in an overstacked environ (9.51).
func (g *Game) trim(side cards.Side, place *cards.Place) {
	if excess := -g.Room(side, place); excess > 0 {
		g.Crowded = place.ID
		g.Push(losses{Side: side, Amount: excess, ByCount: true, Case: "9.51"})
	}
}
