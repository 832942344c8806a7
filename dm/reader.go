package dm

import (
	"maps"

	"github.com/freedom-galaxy/fitg/cards"
)

// reader provides what cards.Attributes declares.
type reader Game

type (
	readFunc func(g *Game, of int) int
	listFunc func(g *Game, of int, to []int) []int
)

var (
	reads []readFunc
	lists []listFunc
)

// The tables are bound here because their entries evaluate expressions in turn.
func init() {
	readers, listers := variables(), listAttributes()
	maps.Copy(readers, pieceAttributes())
	maps.Copy(readers, placeAttributes())
	for _, a := range cards.Attributes {
		if readers[a.Key()] == nil && listers[a.Key()] == nil {
			panic("dm provides no " + a.Key())
		}
		reads, lists = append(reads, readers[a.Key()]), append(lists, listers[a.Key()])
	}
}

func (r *reader) Read(attribute, of int) int { return reads[attribute]((*Game)(r), of) }

func (r *reader) List(attribute, of int, to []int) []int {
	return lists[attribute]((*Game)(r), of, to)
}

func truth(b bool) int {
	if b {
		return 1
	}
	return 0
}

func idOf(p *Piece) int {
	if p == nil {
		return 0
	}
	return int(p.ID)
}

func variable[T ~int | ~int8 | ~int16 | ~int32 | ~uint8 | ~uint16](read func(g *Game) T) readFunc {
	return func(g *Game, _ int) int { return int(read(g)) }
}

func ofMission(read func(m *Mission) int) readFunc {
	return func(g *Game, _ int) int {
		if m := g.Mission(g.scope.Mission); m != nil {
			return read(m)
		}
		return 0
	}
}

func variables() map[string]readFunc {
	place := variable(func(g *Game) cards.LocationID { return g.scope.Place })
	return map[string]readFunc{
		"turn":           variable(func(g *Game) int16 { return g.Turn }),
		"player_turn":    variable(func(g *Game) uint8 { return g.Half }),
		"stage":          variable(func(g *Game) cards.Stage { return g.Stage }),
		"level":          variable((*Game).Level),
		"phasing":        variable(func(g *Game) cards.Side { return g.Side }),
		"score":          variable((*Game).nestedScore),
		"victory_points": variable(func(g *Game) int { return g.Scenario.VictoryPoints }),
		"base":           variable(func(g *Game) int { return int(g.Base) * truth(g.BaseRevealed) }),
		"taxed_province": variable(func(g *Game) int { return g.Rules.Charts.Taxed(int(g.Turn)) }),
		"side":           variable(func(g *Game) cards.Side { return g.scope.Side }),
		"enemy":          variable(func(g *Game) cards.Side { return g.scope.Side.Enemy() }),
		"self":           variable(func(g *Game) PieceID { return g.scope.Self }),
		"holder":         variable(func(g *Game) PieceID { return g.Owner(g.scope.Self) }),
		"piece":          variable(func(g *Game) PieceID { return g.scope.Piece }),
		"target":         variable(func(g *Game) PieceID { return g.scope.Target }),
		"it":             variable(func(g *Game) int32 { return g.scope.It }),
		"place":          place,
		"environ":        place,
		"planet":         func(g *Game, _ int) int { return planetID(g.Place(g.scope.Place)) },
		"from":           variable(func(g *Game) cards.LocationID { return g.scope.From }),
		"value":          variable(func(g *Game) int16 { return g.scope.Value }),
		"die":            variable(func(g *Game) uint8 { return g.scope.Die }),
		"cause":          variable(func(g *Game) cards.Cause { return g.scope.Cause }),
		"mission":        variable(func(g *Game) uint16 { return g.scope.Mission }),
		"event":          variable(func(g *Game) uint16 { return g.scope.Event }),

		"letters":         ofMission(func(m *Mission) int { return int(m.Letters) }),
		"aborted":         ofMission(func(m *Mission) int { return truth(m.Progress == Aborted) }),
		"opening_loyalty": ofMission(func(m *Mission) int { return int(m.Opening) }),

		"fight.round":    variable(func(g *Game) int16 { return g.Fight.Round }),
		"fight.hit":      variable(func(g *Game) int16 { return g.Fight.Hit }),
		"fight.dealt":    variable(func(g *Game) int16 { return g.Fight.Dealt }),
		"fight.escaped":  variable(func(g *Game) int { return truth(g.Fight.Escaped) }),
		"fight.defender": variable(func(g *Game) cards.Side { return g.Fight.Defender }),
		"foe.kind":       variable(func(g *Game) cards.Foe { return max(g.scope.Foe, g.Fight.Foe) }),
		"foe.wounds":     variable(func(g *Game) int16 { return g.Fight.Wounds }),
		"foe.beaten":     variable(func(g *Game) int { return truth(g.Fight.Beaten) }),

		"side.points":              func(g *Game, side int) int { return int(g.Points[side%3]) },
		"side.starting_characters": func(g *Game, side int) int { return int(g.Starting[side%3]) },
		"counter.counter":          (*Game).Count,
		"waiver.waived": func(g *Game, word int) int {
			s := g.scope
			return truth(g.Holds(cards.Waiver(word), &s))
		},
		"action event.family": func(g *Game, id int) int {
			if e := g.Rules.ActionEvent(id); e != nil {
				return e.Family
			}
			return 0
		},
		"creature.contest": func(g *Game, id int) int {
			if c := g.Rules.Creature(id); c != nil {
				return int(c.Contest)
			}
			return 0
		},
	}
}

// nestedScore reads the score inside an expression, which may be the score itself.
func (g *Game) nestedScore() (score int) {
	if !g.scoring {
		g.scoring = true
		score = g.Score()
		g.scoring = false
	}
	return score
}

// Owner returns who holds a ship or item, or the piece itself if it is neither.
func (g *Game) Owner(id PieceID) PieceID {
	if p := g.Find(id); p != nil && (p.Kind.Item() || p.Kind == cards.Ship) {
		return p.Holder
	}
	return id
}
