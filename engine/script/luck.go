package script

import (
	"encoding/hex"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
)

// luck hands the engine a script's dice, cards and picks.
type luck struct {
	*run
	seeded bool
	// queues is keyed by the script's name for each, such as "dice" or "cards.action".
	queues map[string]*queue
	// table is the game, once it is known: a seeded set-up draws before New returns.
	table *dm.Game
}

type queue struct {
	given *node
	used  int
}

var cardLots = []string{string(dm.ActionLot), string(dm.EventLot), string(dm.CharacterLot), string(dm.PossessionLot)}

func newLuck(r *run) *luck {
	root := r.script.root
	l := &luck{run: r, seeded: root.get("seed") != nil}
	l.queues = map[string]*queue{"dice": {given: root.get("dice")}, "picks": {given: root.get("picks")}}
	root.get("cards").allow(cardLots...)
	for _, lot := range cardLots {
		l.queues["cards."+lot] = &queue{given: root.get("cards").get(lot)}
	}
	return l
}

func seedOf(n *node) (seed engine.Seed) {
	if n == nil {
		return engine.SeedOf(0)
	}
	if raw, err := hex.DecodeString(n.str()); err == nil && len(raw) == len(seed) && engine.Seed(raw) != seed {
		return engine.Seed(raw)
	}
	number, err := strconv.ParseUint(n.str(), 10, 64)
	if err != nil {
		n.fail("a seed is a whole number or 64 hexadecimal digits, not all 0, but found %s", n)
	}
	return engine.SeedOf(number)
}

func queueOf(lot dm.Lot) string {
	switch lot {
	case dm.Die:
		return "dice"
	case dm.PieceLot, dm.PlaceLot:
		return "picks"
	default:
		return "cards." + string(lot)
	}
}

// Choose implements dm.Chance.
func (l *luck) Choose(lot dm.Lot, options []int) int {
	name := queueOf(lot)
	q := l.queues[name]
	if q.used == len(q.given.each()) {
		if l.seeded && (lot != dm.Die || q.given == nil) {
			return -1
		}
		l.at.fail("too few %s: the script gives %d and the game needs another%s%s", name, q.used, l.among(lot, options), l.lately())
	}
	n := q.given.each()[q.used]
	q.used++
	i := l.find(n, lot, options)
	if i < 0 {
		n.fail("%s: the step on line %d cannot draw %s%s", name, l.at.line, n, l.among(lot, options))
	}
	return i
}

func (l *luck) find(n *node, lot dm.Lot, options []int) int {
	switch lot {
	case dm.Die:
		return n.between(1, len(options)) - 1
	case dm.ActionLot:
		return slices.Index(options, n.between(1, math.MaxUint16))
	case dm.EventLot:
		return slices.Index(options, l.galacticEvent(n))
	case dm.PlaceLot:
		place := l.place(n)
		return slices.IndexFunc(options, func(id int) bool { return within(l.rules.Place(cards.LocationID(id)), place) })
	case dm.PieceLot:
		return l.findPiece(n, options)
	default:
		return slices.Index(options, int(l.pieceType(n).ID))
	}
}

// findPiece lets any member stand for a mission group, which goes by its first.
func (l *luck) findPiece(n *node, options []int) int {
	name, g := l.piece(n), l.table
	if g == nil {
		return slices.Index(options, int(name.id))
	}
	if i := slices.IndexFunc(options, func(id int) bool { return name.fits(g, g.Find(dm.PieceID(id))) }); i >= 0 {
		return i
	}
	return slices.IndexFunc(options, func(id int) bool {
		party := g.Piece(dm.PieceID(id)).Party
		return party != 0 && g.Any(func(p *dm.Piece) bool { return p.Party == party && name.fits(g, p) })
	})
}

func (l *luck) among(lot dm.Lot, options []int) string {
	words := make([]string, len(options))
	for i, id := range options {
		switch words[i] = strconv.Itoa(id); {
		case lot == dm.Die:
			return ""
		case lot == dm.PlaceLot:
			words[i] = l.show(cards.LocationID(id))
		case lot == dm.PieceLot && l.table != nil:
			words[i] = l.table.Type(l.table.Piece(dm.PieceID(id))).Name
		case lot == dm.CharacterLot || lot == dm.PossessionLot:
			words[i] = l.show(cards.TypeID(id))
		}
	}
	return ", from among " + strings.Join(words, ", ")
}

// lately tells what led up to a draw, which is in the middle of an action.
func (l *luck) lately() string {
	if l.table == nil {
		return ""
	}
	text := ", in stage " + l.table.Stage.String()
	if records := l.table.Records; len(records) > 0 {
		text += " after a " + records[len(records)-1].Kind + " event"
	}
	return text + l.listEvents(engine.Referee)
}

func (l *luck) checkAllUsed() {
	for _, name := range sortedKeys(l.queues) {
		if q := l.queues[name]; q.used < len(q.given.each()) {
			left := &node{shape: list, items: q.given.each()[q.used:]}
			left.items[0].fail("unused %s: the game took %d and left %s", name, q.used, left)
		}
	}
}
