package engine

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// patcher makes the JSON Merge Patch (RFC 7386) between the views of two
// positions. It projects only the rows that differ, so its cost follows the
// size of an action rather than that of the game. It is reused between actions.
type patcher struct {
	was, is projection
	// slots and planets index the pieces and planets whose view may differ, and
	// places are where the face-down units may.
	slots, planets []int
	places         []LocationID

	// These say that the lasting effects and the Galactic Game's tracks may look different.
	effects, galactic bool

	// The views being compared are kept here, since they would otherwise be allocated.
	heads       [2]View
	planetViews [2]PlanetView
	pieceViews  [2]PieceView
	stacks      [2]FaceDownView
	members     members
	// common begins every viewer's patch.
	common []byte
}

func (p *patcher) compare(was, is projection, rows *dm.Delta) {
	p.was, p.is, p.slots, p.planets, p.places = was, is, p.slots[:0], p.planets[:0], p.places[:0]
	a, b := was.g, is.g
	opened := a.FaceUp != b.FaceUp || a.Over() != b.Over()
	// Missions and effects name a piece only to those who can see it.
	resighted := opened || len(a.Pieces) != len(b.Pieces)
	for i, old := range rows.Were {
		resighted = resighted || !seenAlike(&old, &rows.Pieces[i])
	}
	for i := range rows.Pieces {
		p.touch(rows.Pieces[i].ID.Slot())
	}
	for _, id := range rows.Gone {
		p.touch(id.Slot())
	}
	for slot := 0; opened && slot < len(b.Pieces); slot++ {
		p.touch(slot)
	}
	for i := 0; i < len(b.Planets) && (opened || len(rows.Planets) > 0); i++ {
		if opened || a.Planets[i] != b.Planets[i] {
			p.planets = append(p.planets, i)
		}
	}
	// Sorting also keeps the order from telling one face-down unit from another.
	slices.Sort(p.slots)
	slices.Sort(p.planets)
	slices.Sort(p.places)
	p.slots, p.planets, p.places = slices.Compact(p.slots), slices.Compact(p.planets), slices.Compact(p.places)

	dealt := rows.Cards != nil
	p.effects, p.galactic = resighted || rows.Lasting != nil, dealt || a.Header != b.Header
	p.heads = [2]View{was.common(), is.common()}
	if resighted || dealt || a.Site != b.Site || rows.Missions != nil {
		p.heads[0].Missions, p.heads[1].Missions = was.missions(), is.missions()
	}
	if rows.Counters != nil {
		p.heads[0].Counters, p.heads[1].Counters = was.counters(), is.counters()
	}
	p.members.out = append(p.members.out[:0], '{')
	diffCommon(&p.members, &p.heads[0], &p.heads[1])
	p.heads, p.common = [2]View{}, append(p.common[:0], p.members.out...)
}

// seenAlike is true only if the same viewers can identify both pieces.
func seenAlike(a, b *dm.Piece) bool {
	return a.Kind == b.Kind && a.Side == b.Side && a.Status == b.Status && (a.Flags^b.Flags)&(dm.Shown|dm.FaceDown) == 0
}

// touch notes a changed piece, with the holder, the stack and the planet that it bears on.
func (p *patcher) touch(slot int) {
	p.touchIn(p.was.g, slot)
	p.touchIn(p.is.g, slot)
}

func (p *patcher) touchIn(g *dm.Game, slot int) {
	if slot >= len(g.Pieces) {
		return
	}
	piece := &g.Pieces[slot]
	if p.slots = append(p.slots, slot); piece.Kind.Item() && piece.Holder != 0 {
		p.slots = append(p.slots, piece.Holder.Slot())
	}
	if piece.Kind == cards.Military && g.Planet(piece.At) != nil {
		p.planets = append(p.planets, g.Scenario.Slot(g.Place(piece.At).Planet))
	}
	if piece.Has(dm.FaceDown) && piece.At != 0 {
		p.places = append(p.places, piece.At)
	}
}

// patch returns memory that the next call overwrites.
func (p *patcher) patch(viewer Side) (patch []byte, changed bool) {
	m, was, is := &p.members, &p.heads[0], &p.heads[1]
	m.out = append(m.out[:0], p.common...)
	was.CanUndo, is.CanUndo = p.was.canUndo(viewer), p.is.canUndo(viewer)
	if p.effects {
		was.Effects, is.Effects = p.was.effects(viewer), p.is.effects(viewer)
	}
	if p.galactic {
		was.Galactic, is.Galactic = p.was.galactic(viewer), p.is.galactic(viewer)
	}
	diffOwn(m, was, is)
	m.nest(`"planets":`, false, func() {
		for _, slot := range p.planets {
			p.planetViews = [2]PlanetView{p.was.planet(viewer, slot), p.is.planet(viewer, slot)}
			object(m, idKey(p.is.g.Planets[slot].ID), &p.planetViews[0], &p.planetViews[1], diffPlanet)
		}
	})
	m.nest(`"pieces":`, false, func() { p.patchPieces(viewer) })
	m.nest(`"face_down":`, false, func() {
		for _, at := range p.places {
			p.stacks = [2]FaceDownView{p.was.faceDown(viewer, at), p.is.faceDown(viewer, at)}
			object(m, idKey(at), only(&p.stacks[0], p.stacks[0].Count > 0), only(&p.stacks[1], p.stacks[1].Count > 0), diffFaceDown)
		}
	})
	m.out = closeWith(m.out, '}')
	return m.out, len(m.out) > len("{}")
}

func (p *patcher) patchPieces(viewer Side) {
	was, is := &p.pieceViews[0], &p.pieceViews[1]
	for _, slot := range p.slots {
		var before, after bool
		*was, before = p.was.piece(viewer, slot)
		*is, after = p.is.piece(viewer, slot)
		// A slot keeps its id for the whole game.
		if in := p.is.g; before != after || *was != *is {
			if before {
				in = p.was.g
			}
			object(&p.members, idKey(in.Pieces[slot].ID), only(was, before), only(is, after), diffPiece)
		}
	}
}
