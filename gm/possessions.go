package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

func gear(p *dm.Piece) bool { return p.Kind >= cards.Ship && p.Kind <= cards.Companion }

// checkHolder checks that a character can hold a ship or item (14.13, 14.6, 25.22).
func (g *Game) checkHolder(item, holder *dm.Piece) verdict {
	switch only := g.Type(item).OnlyPilot; {
	case holder.Kind == cards.Sovereign:
		return no("25.22", "A sovereign holds no possessions.")
	case holder.Kind != cards.Character || holder.Side != item.Side:
		return no("14.0", "Only a character of its own side can hold {item}.")
	case only != 0 && only != int(holder.Type):
		return no("14.6", "{item} has only one pilot.")
	}
	return need(g.rival(item, holder.ID) == nil, "14.13", "A character holds one ship and one companion at most.")
}

// rival returns the ship or companion that keeps a character from holding another.
func (g *Game) rival(item *dm.Piece, holder pieceID) *dm.Piece {
	if item.Kind != cards.Ship && item.Kind != cards.Companion {
		return nil
	}
	return g.Held(holder, item.Kind)
}

func (g *Game) give(item, holder pieceID) {
	if g.Give(item, holder); holder == 0 {
		g.Log("given", "14.51", "{pieces} now has no pilot.").Pieces(item)
		return
	}
	g.Log("given", "14.11", "{holder} now holds {pieces}.").Pieces(item).Who("holder", holder)
}

func (g *Game) offerGifts(draft *Action, o *Offers) {
	if draft.Item == 0 {
		for _, i := range g.Slots(dm.Gear) {
			if o.full() {
				break
			}
			if p := &g.Pieces[i]; p.Side == g.Side && p.Free() {
				o.branch(&Action{Type: Give, Item: p.ID}, "{item}")
			}
		}
		return
	}
	at := g.Where(g.Piece(draft.Item))
	for _, i := range g.Slots(dm.Persons) {
		if o.full() {
			break
		}
		if p := &g.Pieces[i]; p.IsPerson() && p.At == at && p.Side == g.Side {
			o.action(&Action{Type: Give, Item: draft.Item, Target: p.ID}, "Give {item} to {target}")
		}
	}
	o.action(&Action{Type: Give, Item: draft.Item}, "Set {item} aside, so that its pilot can take another ship")
}

// checkGift checks passing a possession within a stack (14.12).
func (g *Game) checkGift(a *Action) verdict {
	item := g.Piece(a.Item)
	switch {
	case !gear(item) || item.Side != g.Side || !item.Free():
		return no("14.12", "Name a ship or possession of yours.")
	case a.Target == 0:
		other := g.AnyOf(dm.Gear, func(p *dm.Piece) bool {
			return p.Kind == cards.Ship && p.At == item.At && p.Side == g.Side && p != item
		})
		return need(item.Kind == cards.Ship && item.Holder != 0 && other && g.Type(item).OnlyPilot == 0 && !g.Place(item.At).InSpace(),
			"14.12", "Only a ship in an environ is set aside, to exchange it for another there.")
	}
	holder := g.Piece(a.Target)
	aboardOther := holder.Holder != 0 && item.Kind == cards.Ship && holder.Holder != item.ID
	if !holder.IsPerson() || item.Holder == holder.ID || !g.InStack(holder, item) || aboardOther {
		return no("14.12", "Possessions pass only to another character in the same stack.")
	}
	return g.checkHolder(item, holder)
}

// handOver finds a holder for a new ship or possession (14.11, R55), or for the
// ship of a pilot who was killed or captured (14.55).
type handOver struct {
	Item      pieceID   `json:"item"`
	Among     []pieceID `json:"among"`
	Inherited bool      `json:"inherited,omitempty"`
}

func (q handOver) ask(g *Game) Question {
	question := Question{Side: g.Piece(q.Item).Side, Kind: "hand_over", Case: "14.11", Piece: q.Item, Prompt: "Choose who holds {piece}."}
	if q.Inherited {
		question.Case, question.Prompt = "14.55", "{piece} has lost its pilot. Choose who takes it over."
	}
	return question
}

// insists covers the limit on companions, which an unidentified card may be.
func (q handOver) insists(g *Game) bool {
	return g.Hidden(g.Piece(q.Item)) && slices.ContainsFunc(q.Among, func(id pieceID) bool { return len(g.Items(id)) > 0 })
}

func (q handOver) takers(g *Game) []pieceID {
	return g.Those(q.Among, func(p *dm.Piece) bool { return g.checkHolder(g.Piece(q.Item), p).ok() })
}

func (q handOver) offer(g *Game, draft *Action, o *Offers) {
	if draft.Type != "" {
		return
	}
	for _, id := range q.Among {
		label := "{target} takes {item}"
		if g.rival(g.Piece(q.Item), id) != nil {
			label += ", and gives up the one that he has"
		}
		o.action(&Action{Type: Give, Item: q.Item, Target: id}, label)
	}
	o.plain(Pass, "Nobody takes it")
}

func (q handOver) check(g *Game, a *Action) verdict {
	nobodyCan := len(q.takers(g)) == 0
	switch {
	case a.Type == Pass:
		ship := g.Piece(q.Item)
		return need(nobodyCan || q.Inherited && g.HasUnits(ship.Side, ship.At), q.ask(g).Case, "Somebody must take it.")
	case a.Type != Give || a.Item != q.Item:
		return notNow
	case !slices.Contains(q.Among, a.Target):
		return no(q.ask(g).Case, "It must go to one of the characters who are with it.")
	case nobodyCan && !q.Inherited && g.rival(g.Piece(q.Item), a.Target) != nil:
		return allowed
	}
	return g.checkHolder(g.Piece(q.Item), g.Piece(a.Target))
}

func (q handOver) answer(g *Game, a *Action) {
	if a.Type == Pass {
		if !q.Inherited {
			g.discard([]pieceID{q.Item}, "14.13")
		}
		return
	}
	if old := g.rival(g.Piece(q.Item), a.Target); old != nil {
		g.discard([]pieceID{old.ID}, "14.13")
	}
	g.give(q.Item, a.Target)
}

// suggest gives a ship to the best pilot, and anything else to the best fighter.
func (q handOver) suggest(g *Game) Action {
	takers, rating := q.takers(g), cards.Combat
	if len(takers) == 0 {
		return Action{Type: Pass}
	}
	if g.Piece(q.Item).Kind == cards.Ship {
		rating = cards.Navigation
	}
	return Action{Type: Give, Item: q.Item, Target: best(takers, func(id pieceID) int { return g.Rating(g.Piece(id), rating) })}
}

func (g *Game) offerRepairs(o *Offers) {
	if g.Level() == cards.StarSystem {
		return
	}
	for _, i := range g.Slots(dm.Gear) {
		item := &g.Pieces[i]
		if item.Damage == 0 {
			continue
		}
		for _, id := range g.Select(func(p *dm.Piece) bool { return p.At == g.Where(item) && p.Side == g.Side }) {
			if option := o.action(&Action{Type: Repair, Item: item.ID, Target: id}, "{target} tries to repair {item}"); option != nil {
				option.Odds = rollUnder(g.skill(g.Piece(id), item), "repaired")
			}
		}
	}
}

// skill returns the highest roll with which a piece repairs something (27.1, 27.2).
func (g *Game) skill(worker, item *dm.Piece) int {
	switch {
	case worker.Kind == cards.Military:
		return g.Type(worker).SpaceStrength
	case item.Kind == cards.Ship:
		return g.Rating(worker, cards.Navigation)
	}
	return g.Rating(worker, cards.Intelligence)
}

func repairCase(item *dm.Piece) string {
	if item.Kind == cards.Ship {
		return "27.1"
	}
	return "27.2"
}

func (g *Game) repairable(p *dm.Piece) bool {
	return gear(p) && p.Free() && p.Damage > 0 && g.Type(p).Repairable && !g.Barred(cards.NoRepair, p)
}

func (g *Game) checkRepair(a *Action) verdict {
	item, worker := g.Piece(a.Item), g.Piece(a.Target)
	switch {
	case !gear(item) || item.Side != g.Side || item.Damage == 0:
		return no("27.0", "Name a damaged ship or inoperative possession of yours.")
	case !g.repairable(item):
		return no("27.14", "{item} is beyond repair.")
	case adrift(g.Place(g.Where(item))):
		return no("21.4", "Nothing is repaired in Drift.")
	case item.Has(dm.Tinkered):
		return no("27.12", "{item} has had its repair attempt this turn.")
	case worker.Side != g.Side || !worker.Free() || worker.At != g.Where(item):
		return no(repairCase(item), "{target} is not with {item}.")
	case worker.Has(dm.Tinkered):
		return no("27.11", "{target} has made a repair attempt this turn.")
	case worker.Kind == cards.Military && item.Kind != cards.Ship:
		return no("27.2", "Only a character repairs a possession.")
	case worker.Kind == cards.Military:
		return need(g.Type(worker).Elite && !g.Place(worker.At).InSpace(), "27.1", "Of military units, only an elite in an environ repairs a ship.")
	case worker.Kind != cards.Character || !g.InStack(worker, item) || g.skill(worker, item) == 0:
		return no(repairCase(item), "{target} is not in its stack, or has no chance of repairing it.")
	}
	return barredBy(g.RulingOn(cards.NoAction, worker), "14.2")
}

func (g *Game) repair(a *Action) {
	g.Mark(dm.Tinkered, a.Item, a.Target)
	g.Mark(dm.Busy, a.Target)
	g.Show(a.Target)
	needs, die := g.skill(g.Piece(a.Target), g.Piece(a.Item)), g.Roll()
	text, result := "{worker} failed to repair {pieces}.", "failed"
	if die <= needs {
		text, result = "{worker} repaired {pieces}.", "repaired"
		g.Mend(a.Item)
	}
	g.Log("repair", repairCase(g.Piece(a.Item)), text).Pieces(a.Item).Who("worker", a.Target).
		Word("result", result).Num("needs", needs).Dice(die)
	g.Conceal()
}

// wear spends a possession, or rolls for its breaking (14.22, 14.23).
type wear struct {
	Item pieceID `json:"item"`
}

func (w wear) run(g *Game) {
	item := g.Find(w.Item)
	if item == nil || !item.Free() {
		return
	}
	switch t := g.Type(item); t.Wear {
	case "single_use":
		g.discard([]pieceID{w.Item}, "14.23")
	case "may_break":
		die := g.Roll()
		if die < t.BreakMin || die > t.BreakMax {
			g.Log("wear", "14.22", "{pieces} still works.").Pieces(w.Item).Word("result", "works").Dice(die)
			return
		}
		g.Log("wear", "14.22", "{pieces} broke down.").Pieces(w.Item).Word("result", "broken").Dice(die)
		if g.Damage(w.Item); g.Level() == cards.StarSystem || !t.Repairable {
			g.discard([]pieceID{w.Item}, "14.22")
		}
	}
}
