package engine

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"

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

	// Scratch values, which reflection reads in place.
	heads       [2]View
	planetViews [2]PlanetView
	pieceViews  [2]PieceView
	stacks      [2]FaceDownView
	// The first common bytes of out begin every viewer's patch.
	out    []byte
	common int
}

func (p *patcher) compare(was, is projection) {
	p.was, p.is, p.slots, p.planets, p.places = was, is, p.slots[:0], p.planets[:0], p.places[:0]
	a, b := was.g, is.g
	opened := a.FaceUp != b.FaceUp || a.Over() != b.Over()
	for slot := range max(len(a.Pieces), len(b.Pieces)) {
		if opened || slot >= min(len(a.Pieces), len(b.Pieces)) || a.Pieces[slot] != b.Pieces[slot] {
			p.touch(a, slot)
			p.touch(b, slot)
		}
	}
	for i := range b.Planets {
		if opened || a.Planets[i] != b.Planets[i] {
			p.planets = append(p.planets, i)
		}
	}
	// Sorting also keeps the order from telling one face-down unit from another.
	slices.Sort(p.slots)
	slices.Sort(p.planets)
	slices.Sort(p.places)
	p.slots, p.planets, p.places = slices.Compact(p.slots), slices.Compact(p.planets), slices.Compact(p.places)

	p.heads = [2]View{was.common(), is.common()}
	p.out = p.patchHeads(append(p.out[:0], '{'))
	p.heads, p.common = [2]View{}, len(p.out)
}

func (p *patcher) patchHeads(out []byte) []byte {
	return patchFields(out, reflect.ValueOf(&p.heads[0]).Elem(), reflect.ValueOf(&p.heads[1]).Elem())
}

// touch notes a changed piece, with the holder, the stack and the planet that it bears on.
func (p *patcher) touch(g *dm.Game, slot int) {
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

func (p *patcher) patch(viewer Side) (patch json.RawMessage, changed bool) {
	p.was.addOwn(&p.heads[0], viewer)
	p.is.addOwn(&p.heads[1], viewer)
	out := p.patchHeads(p.out[:p.common])
	out = nested(out, `"planets":`, func(out []byte) []byte {
		for _, slot := range p.planets {
			p.planetViews = [2]PlanetView{p.was.planet(viewer, slot), p.is.planet(viewer, slot)}
			out = patchEntry(out, int(p.is.g.Planets[slot].ID), &p.planetViews, true, true)
		}
		return out
	})
	out = nested(out, `"pieces":`, func(out []byte) []byte {
		for _, slot := range p.slots {
			var before, after bool
			p.pieceViews[0], before = p.was.piece(viewer, slot)
			p.pieceViews[1], after = p.is.piece(viewer, slot)
			// A slot keeps its id for the whole game.
			if in := p.is.g; before != after || p.pieceViews[0] != p.pieceViews[1] {
				if before {
					in = p.was.g
				}
				out = patchEntry(out, int(in.Pieces[slot].ID), &p.pieceViews, before, after)
			}
		}
		return out
	})
	out = nested(out, `"face_down":`, func(out []byte) []byte {
		for _, at := range p.places {
			p.stacks = [2]FaceDownView{p.was.faceDown(viewer, at), p.is.faceDown(viewer, at)}
			out = patchEntry(out, int(at), &p.stacks, p.stacks[0].Count > 0, p.stacks[1].Count > 0)
		}
		return out
	})
	p.out = out
	return closeObject(append(make([]byte, 0, len(out)+1), out...)), len(out) > len("{")
}

// patchEntry appends the patch of one entry of a collection, which may come or go.
func patchEntry[T any](out []byte, id int, pair *[2]T, before, after bool) []byte {
	var values [2]reflect.Value
	for i, exists := range [...]bool{before, after} {
		if exists {
			values[i] = reflect.ValueOf(&pair[i]).Elem()
		}
	}
	return patchMember(out, `"`+strconv.Itoa(id)+`":`, values[0], values[1])
}
