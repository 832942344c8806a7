package dm

import (
	"maps"
	"slices"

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

// Filled knows that a deck has a card left if it has more than there are pieces of their class.
func (r *reader) Filled(attribute, of int) bool {
	switch attribute {
	case characterDeck:
		return len(r.Scenario.Characters[of%3]) > len(r.Slots(Persons))
	case possessionDeck:
		return len(r.Scenario.Possessions) > len(r.Slots(Gear))
	}
	return false
}

var characterDeck, possessionDeck = attributeIndex("side.deck"), attributeIndex("possession_deck")

func attributeIndex(key string) int {
	return slices.IndexFunc(cards.Attributes, func(a cards.Attribute) bool { return a.Key() == key })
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

func ofMission(read func(m *Mission) int) readFunc {
	return func(g *Game, _ int) int {
		if m := g.Mission(g.scope.Mission); m != nil {
			return read(m)
		}
		return 0
	}
}

func variables() map[string]readFunc {
	place := func(g *Game, _ int) int { return int(g.scope.Place) }
	return map[string]readFunc{
		"turn":           func(g *Game, _ int) int { return int(g.Turn) },
		"player_turn":    func(g *Game, _ int) int { return int(g.Half) },
		"stage":          func(g *Game, _ int) int { return int(g.Stage) },
		"level":          func(g *Game, _ int) int { return int(g.Level()) },
		"phasing":        func(g *Game, _ int) int { return int(g.Side) },
		"score":          func(g *Game, _ int) int { return g.nestedScore() },
		"victory_points": func(g *Game, _ int) int { return g.Scenario.VictoryPoints },
		"base":           func(g *Game, _ int) int { return int(g.Base) * truth(g.BaseRevealed) },
		"taxed_province": func(g *Game, _ int) int { return g.Rules.Charts.Taxed(int(g.Turn)) },
		"side":           func(g *Game, _ int) int { return int(g.scope.Side) },
		"enemy":          func(g *Game, _ int) int { return int(g.scope.Side.Enemy()) },
		"self":           func(g *Game, _ int) int { return int(g.scope.Self) },
		"holder":         func(g *Game, _ int) int { return int(g.Owner(g.scope.Self)) },
		"piece":          func(g *Game, _ int) int { return int(g.scope.Piece) },
		"target":         func(g *Game, _ int) int { return int(g.scope.Target) },
		"it":             func(g *Game, _ int) int { return int(g.scope.It) },
		"place":          place,
		"environ":        place,
		"planet":         func(g *Game, _ int) int { return planetID(g.Place(g.scope.Place)) },
		"from":           func(g *Game, _ int) int { return int(g.scope.From) },
		"value":          func(g *Game, _ int) int { return int(g.scope.Value) },
		"die":            func(g *Game, _ int) int { return int(g.scope.Die) },
		"cause":          func(g *Game, _ int) int { return int(g.scope.Cause) },
		"mission":        func(g *Game, _ int) int { return int(g.scope.Mission) },
		"event":          func(g *Game, _ int) int { return int(g.scope.Event) },

		"letters":         ofMission(func(m *Mission) int { return int(m.Letters) }),
		"aborted":         ofMission(func(m *Mission) int { return truth(m.Progress == Aborted) }),
		"opening_loyalty": ofMission(func(m *Mission) int { return int(m.Opening) }),

		"fight.round":    func(g *Game, _ int) int { return int(g.Fight.Round) },
		"fight.hit":      func(g *Game, _ int) int { return int(g.Fight.Hit) },
		"fight.dealt":    func(g *Game, _ int) int { return int(g.Fight.Dealt) },
		"fight.escaped":  func(g *Game, _ int) int { return truth(g.Fight.Escaped) },
		"fight.defender": func(g *Game, _ int) int { return int(g.Fight.Defender) },
		"foe.kind":       func(g *Game, _ int) int { return int(max(g.scope.Foe, g.Fight.Foe)) },
		"foe.wounds":     func(g *Game, _ int) int { return int(g.Fight.Wounds) },
		"foe.beaten":     func(g *Game, _ int) int { return truth(g.Fight.Beaten) },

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
