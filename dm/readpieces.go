package dm

import "github.com/freedom-galaxy/fitg/cards"

// Reading an attribute of no piece or place gives 0, so effects need few guards.

func ofType(read func(t *cards.Type) int) readFunc {
	return func(g *Game, id int) int {
		if t := g.Rules.Type(cards.TypeID(id)); t != nil {
			return read(t)
		}
		return 0
	}
}

func ofPiece(read func(g *Game, p *Piece) int) readFunc {
	return func(g *Game, id int) int {
		if p := g.Find(PieceID(id)); p != nil {
			return read(g, p)
		}
		return 0
	}
}

// pieceOrBlank spares the commonest attributes the second call that ofPiece makes.
func (g *Game) pieceOrBlank(id int) *Piece {
	if p := g.Find(PieceID(id)); p != nil {
		return p
	}
	return &blankPiece
}

var blankPiece Piece

func rating(h cards.Hook) readFunc {
	return ofPiece(func(g *Game, p *Piece) int { return g.Rating(p, h) })
}

func pieceAttributes() map[string]readFunc {
	return map[string]readFunc{
		"piece type.kind":             ofType(func(t *cards.Type) int { return int(t.Kind) }),
		"piece type.side":             ofType(func(t *cards.Type) int { return int(t.Side) }),
		"piece type.race":             ofType(func(t *cards.Type) int { return t.Race }),
		"piece type.knight":           ofType(func(t *cards.Type) int { return truth(t.Knight) }),
		"piece type.environ_type":     ofType(func(t *cards.Type) int { return int(t.Terrain) }),
		"piece type.environ_strength": ofType(func(t *cards.Type) int { return t.EnvironStrength }),
		"piece type.space_strength":   ofType(func(t *cards.Type) int { return t.SpaceStrength }),
		"piece type.mobile":           ofType(func(t *cards.Type) int { return truth(t.Mobile) }),
		"piece type.elite":            ofType(func(t *cards.Type) int { return truth(t.Elite) }),
		"piece type.atrocity":         ofType(func(t *cards.Type) int { return truth(t.Atrocity) }),
		"piece type.suicide":          ofType(func(t *cards.Type) int { return truth(t.Suicide) }),
		"piece type.cannons":          ofType(func(t *cards.Type) int { return t.Cannons }),

		"piece.type":   func(g *Game, id int) int { return int(g.pieceOrBlank(id).Type) },
		"piece.side":   func(g *Game, id int) int { return int(g.pieceOrBlank(id).Side) },
		"piece.status": func(g *Game, id int) int { return int(g.pieceOrBlank(id).Status) },
		"piece.free":   func(g *Game, id int) int { return truth(g.pieceOrBlank(id).Free()) },
		"piece.place":  ofPiece(func(g *Game, p *Piece) int { return int(g.Where(p)) }),
		"piece.planet": ofPiece(func(g *Game, p *Piece) int { return planetID(g.Place(g.Where(p))) }),
		"piece.province": ofPiece(func(g *Game, p *Piece) int {
			if place := g.Place(g.Where(p)); place != nil {
				return place.Province
			}
			return 0
		}),
		"piece.wounds":       func(g *Game, id int) int { return int(g.pieceOrBlank(id).Damage) },
		"piece.working":      ofPiece(func(_ *Game, p *Piece) int { return truth(p.Free() && p.Damage == 0) }),
		"piece.detected":     ofPiece(func(_ *Game, p *Piece) int { return truth(p.Has(Detected)) }),
		"piece.military":     ofPiece(func(_ *Game, p *Piece) int { return truth(p.Has(Enlisted) || p.Kind == cards.Military) }),
		"piece.hidden":       ofPiece(func(g *Game, p *Piece) int { return truth(g.Hidden(p)) }),
		"piece.sustaining":   ofPiece(func(g *Game, p *Piece) int { return truth(g.Sustains(p.ID)) }),
		"piece.combat":       rating(cards.Combat),
		"piece.endurance":    rating(cards.Endurance),
		"piece.intelligence": rating(cards.Intelligence),
		"piece.leadership":   rating(cards.Leadership),
		"piece.diplomacy":    rating(cards.Diplomacy),
		"piece.navigation":   rating(cards.Navigation),
		"piece.holder":       func(g *Game, id int) int { return int(g.pieceOrBlank(id).Holder) },
		"piece.ship":         ofPiece(func(g *Game, p *Piece) int { return idOf(g.Held(p.ID, cards.Ship)) }),
		"piece.evasion":      ofPiece((*Game).Evasion),
		"piece.seats":        ofPiece((*Game).FreeSeats),
	}
}
