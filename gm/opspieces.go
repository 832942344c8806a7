package gm

import (
	"cmp"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

func pieceOperations() map[string]func(*call) {
	all := func(do func(g *Game, ids []pieceID, ruleCase string)) func(*call) {
		return func(c *call) { do(c.g, c.pieces(), c.Case) }
	}
	each := func(do func(c *call, p *dm.Piece)) func(*call) {
		return func(c *call) {
			for _, id := range c.pieces() {
				if p := c.g.Find(id); p != nil {
					do(c, p)
				}
			}
		}
	}
	return map[string]func(*call){
		"heal":    all((*Game).heal),
		"kill":    all((*Game).kill),
		"capture": all((*Game).capture),
		"detect":  all((*Game).detect),
		"show":    (*call).show,
		"remove":  (*call).remove,
		"wound":   each((*call).wound),
		"free":    each((*call).free),
		"revive":  each((*call).revive),
		"summon":  each((*call).summon),
		"damage":  each((*call).damage),
		"repair":  each((*call).repair),
		"wear":    each(func(c *call, p *dm.Piece) { c.g.Push(wear{p.ID}) }),
		"absorb":  func(c *call) { c.g.Fight.Absorbed += int16(c.amount("absorb") * count(c.g.Fight.Foe != 0)) },
		"create":  (*call).create,
		"issue":   (*call).issue,
		"muster":  (*call).muster,
		"draw":    func(c *call) { drawCards{Op: c.here(), Left: c.amount("count")}.schedule(c.g) },
		"place":   (*call).place,
		"buy":     (*call).buy,
	}
}

// show turns units up for one look, or for as long as a combat or a move is using them.
func (c *call) show() {
	if c.g.reveal(c.pieces(), c.Case); c.g.Fight.Foe == 0 && !c.g.Any(moving) {
		c.g.Conceal()
	}
}

func (c *call) remove() {
	g, ids := c.g, c.pieces()
	g.eliminate(ids, c.Case)
	if !c.yes("for_good") {
		g.discard(ids, c.Case)
		return
	}
	for _, id := range g.Those(ids, gear) {
		g.Log("lost", c.Case, "{pieces} left the game for good.").Pieces(id)
		g.Banish(id)
	}
}

func (c *call) wound(p *dm.Piece) {
	wounds := c.amount("by")
	c.g.Site.Eventful = c.g.Site.Eventful || wounds > 0 && c.g.Site.Place != 0
	c.g.wound(p.ID, wounds, c.Case)
}

func (c *call) free(p *dm.Piece) {
	g := c.g
	if p.Status != cards.Captured {
		return
	}
	g.free(p.ID, c.Case)
	if group := g.Those(c.scope.Group, func(m *dm.Piece) bool { return m.IsPerson() && m.At == p.At && m.Side == p.Side }); len(group) > 0 {
		g.Enrol(p.ID, g.Piece(group[0]).Party)
		g.Give(p.ID, g.Piece(group[0]).Holder)
	}
}

// ground returns the operation's place if it is an environ that exists, and otherwise 0.
func (c *call) ground() placeID {
	if at := c.scope.Place; c.g.open(at) && !c.g.Place(at).InSpace() {
		return at
	}
	return 0
}

func (c *call) revive(p *dm.Piece) {
	if p.Status == cards.Dead && p.Kind == cards.Character {
		c.g.Restore(p.ID, p.Side, c.ground())
		c.g.Log("revived", c.Case, "{pieces} returned from the dead.").Pieces(p.ID)
	}
}

func (c *call) summon(p *dm.Piece) {
	if p.Status == cards.Waiting && p.Kind == cards.Sovereign {
		c.g.Restore(p.ID, c.scope.Side, p.At)
		c.g.Mark(dm.Tasked, p.ID)
		c.g.Log("summoned", c.Case, "{pieces} declared for {side}.").Pieces(p.ID).Side(c.scope.Side).At(p.At)
	}
}

func (c *call) damage(p *dm.Piece) {
	if p.Kind == cards.Ship && p.Free() && !c.g.damage(p.ID, c.Case) {
		c.g.wreck(p.ID, "9.36")
	}
}

func (c *call) repair(p *dm.Piece) {
	if c.g.repairable(p) && !adrift(c.g.Place(c.g.Where(p))) { // 21.4
		c.g.Mend(p.ID)
		c.g.Log("repair", c.Case, "{name} repaired {pieces}.").Word("name", c.Source).Pieces(p.ID).Word("result", "repaired")
	}
}

func (c *call) create() {
	g, t, at := c.g, c.g.Rules.Type(cards.TypeID(c.operand())), c.ground()
	if t == nil || t.Kind != cards.Camp && (t.Kind != cards.Military || t.Atrocity) || at == 0 || g.Available(t) <= 0 {
		return // R14
	}
	id := g.Add(t, cards.Active, at)
	g.Log("placed", c.Case, "{pieces} appeared in {place}.").Pieces(id).At(at)
	g.trim(t.Side, g.Place(at))
}

func (g *Game) awaiting(side cards.Side) []pieceID {
	return g.Select(func(p *dm.Piece) bool { return p.Side == side && p.Has(dm.Placing) && p.Kind == cards.Character })
}

func (c *call) issue() {
	g, name := c.g, c.g.Rules.Force(c.operand())
	var ships []pieceID
	for _, row := range g.Scenario.Forces {
		if row.Name != name {
			continue
		}
		t := g.Rules.Type(cards.TypeID(row.Type))
		for n := row.Count * c.amount("times"); t.Kind != cards.Sovereign && n > 0 && g.Available(t) > 0; n-- {
			id := g.Add(t, cards.Waiting, 0)
			if g.Mark(dm.Placing, id); gear(g.Piece(id)) {
				ships = append(ships, id)
			}
		}
	}
	for _, id := range slices.Backward(ships) {
		t := g.Type(g.Piece(id))
		among := g.awaiting(t.Side)
		// A ship starts with its owner (14.53).
		if owner := g.Those(among, func(p *dm.Piece) bool { return int(p.Type) == t.Owner }); len(owner) > 0 {
			g.give(id, owner[0])
		} else {
			g.Push(handOver{Item: id, Among: among})
		}
	}
}

// drawCards is the draw operation, with the draws that are left.
type drawCards struct {
	Op   running `json:"op"`
	Left int     `json:"left"`
}

func (q drawCards) schedule(g *Game) {
	switch {
	case q.Left == 0:
	case q.Op.call(g).side("by") == cards.Nobody:
		g.Push(drawAtRandom(q))
	default:
		g.Push(q)
	}
}

func (q drawCards) deck(g *Game) ([]cards.TypeID, dm.Lot) {
	c := q.Op.call(g)
	if cards.Deck(c.operand()) == cards.CharacterDeck {
		return c.types(g.Deck(g.Scenario.Characters[c.side("side")])), dm.CharacterLot
	}
	return c.types(g.Deck(g.Scenario.Possessions)), dm.PossessionLot
}

type drawAtRandom drawCards

func (d drawAtRandom) run(g *Game) {
	if deck, lot := drawCards(d).deck(g); len(deck) > 0 {
		drawCards(d).take(g, deck[g.Choose(lot, len(deck), func(i int) int { return int(deck[i]) })])
	}
}

func (q drawCards) ask(g *Game) Question {
	c := q.Op.call(g)
	return Question{Side: c.side("by"), Kind: "pick", Case: cmp.Or(c.Case, "14.1"), Prompt: c.Source + ": pick a card from the deck."}
}

func (q drawCards) offer(g *Game, draft *Action, o *Offers) {
	deck, _ := q.deck(g)
	for i := 0; i < len(deck) && draft.Type == ""; i++ {
		o.action(&Action{Type: Pick, UnitType: deck[i]}, "{type}")
	}
}

func (q drawCards) check(g *Game, a *Action) verdict {
	if a.Type != Pick {
		return notNow
	}
	deck, _ := q.deck(g)
	return need(a.fields() == hasUnitType && slices.Contains(deck, a.UnitType), q.ask(g).Case, "That card cannot be taken from the deck.")
}

func (q drawCards) answer(g *Game, a *Action) { q.take(g, a.UnitType) }

func (q drawCards) take(g *Game, card cards.TypeID) {
	drawCards{q.Op, q.Left - 1}.schedule(g)
	c, t := q.Op.call(g), g.Rules.Type(card)
	id := g.Add(t, cards.Waiting, 0)
	g.Log("drawn", cmp.Or(c.Case, "14.1"), "{side} gained {pieces}.").Side(t.Side).Pieces(id)
	if t.Kind != cards.Character {
		among := g.Those(c.piecesIn(c.Args["for"]), func(p *dm.Piece) bool { return p.Kind == cards.Character && p.Free() })
		if len(among) == 0 {
			among = g.awaiting(t.Side)
		}
		g.Push(handOver{Item: id, Among: g.Those(among, func(p *dm.Piece) bool { return !c.yes("apart") || len(g.Items(p.ID)) == 0 })})
		return
	}
	if at := c.ground(); at != 0 {
		g.Move(id, at)
	} else {
		g.Mark(dm.Placing, id)
	}
	for _, ship := range g.Deck(g.Scenario.Possessions) {
		if ship.Owner == int(card) && g.Held(id, cards.Ship) == nil {
			g.give(g.Add(ship, cards.Waiting, 0), id) // 14.53
		}
	}
}
