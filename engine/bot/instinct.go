package bot

import (
	"cmp"
	"math"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot/internal/network"
)

// mostIdeas is how many of steady's ideas an instinct chooses from.
const mostIdeas = 28

// ratingPoints is the points that a network's rating of 1 stands for.
const ratingPoints = 8

// judge rates ideas and positions: a network, or one that is learning.
type judge interface {
	Read(r *network.Reading, position []network.Fact)
	Rate(r *network.Reading, option []network.Fact) float64
}

// instinct corrects steady's rules of thumb by what a network has learned from play.
type instinct struct {
	mind
	reading network.Reading
	facts   facts
}

// habit is the log odds of an idea by rule of thumb alone.
func habit(ideas []*idea, i int) float64 {
	return -when(i > 0, 2) - 1.5*math.Log1p((ideas[0].worth-ideas[i].worth)/0.3)
}

// weigh returns steady's shortlist, and sets each idea's urge if there is a choice.
func (in *instinct) weigh(j judge, game *engine.Game) ([]*idea, error) {
	ideas, err := in.shortlist(game, mostIdeas)
	if len(ideas) < 2 {
		return ideas, err
	}
	in.read(j)
	for i, idea := range ideas {
		in.facts = in.facts[:0]
		in.describeIdea(&in.facts, idea, ideas[0].worth-idea.worth)
		idea.urge = habit(ideas, i) + j.Rate(&in.reading, in.facts)
	}
	return ideas, nil
}

// prefer is decide, by instinct.
func (in *instinct) prefer(j judge, game *engine.Game) (idea, error) {
	ideas, err := in.weigh(j, game)
	if err != nil {
		return idea{}, err
	}
	return *slices.MaxFunc(ideas, byUrge), nil
}

func byUrge(a, b *idea) int { return cmp.Compare(a.urge, b.urge) }

// sizeUp returns the payoff that a side expects, whoever is to decide.
func (in *instinct) sizeUp(j judge, game *engine.Game, side cards.Side) float64 {
	in.attend(game)
	in.side, in.enemy = side, side.Enemy()
	in.read(j)
	return in.expects(j)
}

func (in *instinct) read(j judge) {
	in.facts = in.facts[:0]
	in.describePosition(&in.facts)
	j.Read(&in.reading, in.facts)
}

// expects returns the payoff that is expected from the position last read.
func (in *instinct) expects(j judge) float64 {
	in.facts = in.facts[:0]
	in.facts.add(ofProspects, fact{}, fact{in.left, int(in.g.Side)})
	return ratingPoints * j.Rate(&in.reading, in.facts)
}
