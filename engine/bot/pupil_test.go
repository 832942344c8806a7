package bot

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot/internal/network"
)

// pull is about the payoff that each decision spends on experiment.
const pull = 0.001

// pupil learns one side, as actor and critic at once.
type pupil struct {
	*network.Learner
	instinct
	side cards.Side
	dice *rand.Rand
	// While it is curious it makes room for new facts. Those of positions start with a spread, so that the hidden units differ.
	curious bool
	spread  float64
	// lessons are those of the game in progress; their memory is reused.
	lessons []lesson
}

// lesson is a position that a pupil has sized up, with its choice if it had one.
type lesson struct {
	reading    network.Reading
	playerTurn int
	expected   float64
	// chances are those that it gave the ideas, and fair those that it is drawn back toward, so that it keeps trying them all.
	chances, fair []float64
	chosen        int
	pull          float64
}

func (p *pupil) Read(r *network.Reading, position []network.Fact) {
	if p.curious {
		p.Meet(position, p.spread)
	}
	p.Learner.Read(r, position)
}

func (p *pupil) Rate(r *network.Reading, option []network.Fact) float64 {
	if p.curious {
		p.Meet(option, 0)
	}
	return p.Learner.Rate(r, option)
}

// note keeps the position last read.
func (p *pupil) note(expected float64) *lesson {
	p.lessons = slices.Grow(p.lessons, 1)[:len(p.lessons)+1]
	l := &p.lessons[len(p.lessons)-1]
	l.reading, p.reading = p.reading, l.reading
	l.expected, l.playerTurn, l.chances, l.fair = expected, playerTurn(p.g), l.chances[:0], l.fair[:0]
	return l
}

// watch sizes up the start of a Player-Turn, which is where a search asks for a judgement.
func (p *pupil) watch(game *engine.Game) { p.note(p.sizeUp(p, game, p.side)) }

// try picks an idea at random, by its odds.
func (p *pupil) try(game *engine.Game) (idea, error) {
	ideas, err := p.weigh(p, game)
	if err != nil {
		return idea{}, err
	}
	if len(ideas) == 1 {
		return *ideas[0], nil
	}
	l := p.note(p.expects(p))
	// A turn's first move sets its course, so that is where it experiments most.
	l.pull = pull * (1 + when(p.question.Kind == "enter" || p.question.Kind == "move" && !p.g.Begun, 3))
	top, total, fairTotal := slices.MaxFunc(ideas, byUrge), 0.0, 0.0
	for i, idea := range ideas {
		l.chances, l.fair = append(l.chances, math.Exp(idea.urge-top.urge)), append(l.fair, math.Exp(habit(ideas, i)/2))
		if total, fairTotal = total+l.chances[i], fairTotal+l.fair[i]; p.dice.Float64()*total <= l.chances[i] {
			l.chosen = i
		}
	}
	for i := range ideas {
		l.chances[i], l.fair[i] = l.chances[i]/total, l.fair[i]/fairTotal
	}
	return *ideas[l.chosen], nil
}

// review goes back through a finished game, and makes what turned out better than expected
// more likely. It returns the mean square by which its forecasts missed the payoff.
func (p *pupil) review(payoff float64) (miss float64) {
	// What came much later is mostly luck, so each step back trusts the next forecast a little in its place.
	const keptInTurn, keptAcrossTurns = 0.98, 0.85
	var pushes []float64
	outcome := payoff
	for i := len(p.lessons) - 1; i >= 0; i-- {
		l := &p.lessons[i]
		surprise := outcome - l.expected
		pushes = pushes[:0]
		for k, chance := range l.chances {
			pushes = append(pushes, (surprise*(when(k == l.chosen, 1)-chance)+l.pull*(l.fair[k]-chance))/ratingPoints)
		}
		p.Push(&l.reading, append(pushes, surprise/ratingPoints))
		kept := keptInTurn
		if i > 0 && p.lessons[i-1].playerTurn != l.playerTurn {
			kept = keptAcrossTurns
		}
		outcome = kept*outcome + (1-kept)*l.expected
		miss += (payoff - l.expected) * (payoff - l.expected) / float64(len(p.lessons))
	}
	p.lessons = p.lessons[:0]
	return miss
}
