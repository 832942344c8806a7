package bot

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

// mostLeaves bounds the options that are listed for one decision.
const mostLeaves = 64

// steady plays by rules of thumb, on one guess at what it cannot see.
type steady struct {
	// One seed serves for every guess, so that the guess holds still from one move to the next.
	seed  engine.Seed
	guess engine.Game
	mind  mind
}

func newSteady(seed engine.Seed) Bot { return &steady{seed: seed} }

func (s *steady) Choose(_ context.Context, seat Seat) (engine.Action, error) {
	best, err := s.think(seat)
	return best.action, err
}

func (s *steady) think(seat Seat) (idea, error) {
	seat.ResampleTo(s.seed, &s.guess)
	return s.mind.decide(&s.guess)
}

// idea is an action that may or may not be legal, with what it is worth against the others.
type idea struct {
	action engine.Action
	worth  float64
	why    reason
	// urge is its log odds by instinct.
	urge float64
}

func (m *mind) propose(a engine.Action, worth float64, why reason) {
	m.ideas = append(m.ideas, idea{action: a, worth: worth, why: why})
}

// thoughts lists the ways to find ideas, each of which is tried only if those before it find none.
func (*mind) thoughts() [3]func(*mind) {
	return [...]func(*mind){(*mind).declare, (*mind).ponder, (*mind).tryOut}
}

// decide returns the best legal idea. Its action is valid until the mind's next decision.
func (m *mind) decide(game *engine.Game) (idea, error) {
	m.attend(game)
	for _, think := range m.thoughts() {
		think(m)
		for len(m.ideas) > 0 {
			best := 0
			for i := range m.ideas {
				if m.ideas[i].worth > m.ideas[best].worth {
					best = i
				}
			}
			if m.legal(m.ideas[best].action) {
				return m.ideas[best], nil
			}
			m.ideas = slices.Delete(m.ideas, best, best+1)
		}
	}
	return idea{}, m.atALoss()
}

// shortlist returns the best few legal ideas, runners-up included, best first.
// They are valid until the mind's next decision.
func (m *mind) shortlist(game *engine.Game, most int) ([]*idea, error) {
	m.attend(game)
	m.wide = true
	defer func() { m.wide = false }()
	for _, think := range m.thoughts() {
		think(m)
		ranked := m.ranked[:0]
		for i := range m.ideas {
			ranked = append(ranked, &m.ideas[i])
		}
		slices.SortStableFunc(ranked, func(a, b *idea) int { return cmp.Compare(b.worth, a.worth) })
		m.ranked = ranked[:0]
		for _, next := range ranked {
			// Doing nothing is always worth a look.
			if (len(m.ranked) < most || next.action.Type == gm.End) &&
				!slices.ContainsFunc(m.ranked, func(i *idea) bool { return i.action.Equal(&next.action) }) && m.legal(next.action) {
				m.ranked = append(m.ranked, next)
			}
		}
		if len(m.ranked) > 0 {
			return m.ranked, nil
		}
		m.ideas = m.ideas[:0]
	}
	return nil, m.atALoss()
}

func (m *mind) atALoss() error { return fmt.Errorf("the %s decision offers nothing", m.question.Kind) }

// ponder applies the rule of thumb for the kind of decision, if there is one.
func (m *mind) ponder() {
	switch m.question.Kind {
	case "place":
		m.place()
	case "buy":
		m.buy()
	case "enter":
		m.enter()
	case "move":
		m.move()
	case "react":
		m.react()
	case "stack":
		m.sortStacks()
	case "base_fire":
		m.fireBase()
	case "intercept":
		m.intercept()
	case "attack":
		m.attack()
	case "leader":
		m.nameLeader()
	case "assault":
		m.assault()
	case "losses":
		m.takeLosses()
	case "search":
		m.search()
	case "engage":
		m.engage()
	case "defend":
		m.defend()
	case "wounds":
		m.shareWounds()
	case "missions":
		m.assignMissions()
	case "draw":
		m.keepDrawing()
	case "aid", "fleet_attack", "declare", "complete", "bonus":
		m.leaves(1+when0(m.wide, mostWorkers), func(a engine.Action) { m.propose(a, 0, whyRoutine) })
	case "tax":
	default:
		m.accept()
	}
}

// tryOut plays each option on a copy, with any choices that follow from it, and compares the positions.
func (m *mind) tryOut() {
	const deepest = 3
	// Planets are taxed one by one, at one of three rates.
	mostTried := 24
	if m.question.Kind == "tax" {
		mostTried = 3
	}
	m.leaves(mostTried, func(a engine.Action) { m.propose(a, 0, whyTried) })
	if len(m.ideas) < 2 || m.depth == deepest {
		return
	}
	if m.deeper == nil {
		m.deeper = &mind{depth: m.depth + 1}
	}
	for i := range m.ideas {
		m.game.CopyTo(&m.trial)
		m.trial.Position().Random.Seed(engine.Seed{})
		err := m.trial.Play(m.ideas[i].action)
		for range deepest {
			if kind := m.trial.Question().Kind; err == nil && (kind == "choose" || kind == "pick") && m.question.Kind != "pick" {
				next, _ := m.deeper.decide(&m.trial)
				err = m.trial.Play(next.action)
			}
		}
		m.deeper.attend(&m.trial)
		m.ideas[i].worth = favour(m.side)*(m.deeper.standing()+m.unpaid(m.trial.Position())) - when(err != nil, 100*winPoints)
	}
}

// unpaid is the troops and dominoes that are still to come from the rebellions that a trial has started.
func (m *mind) unpaid(trial *dm.Game) (gain float64) {
	for i := range trial.Planets {
		if trial.Planets[i].Rule.Revolt() && !m.g.Planets[i].Rule.Revolt() {
			m.survey()
			f := &m.fronts[i]
			gain += m.rising(f) + f.worth() - f.onRung(inRebellion, f.ground)
		}
	}
	return gain
}
