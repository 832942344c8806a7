package bot

import (
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

const (
	// sections is how many parts an action card has (13.32).
	sections = 3
	// Further draws and letters are too rare to weigh.
	mostDraws, mostLetters = 24, 3
)

func sectionOf(place *cards.Place) int {
	return int(min(max(place.Terrain, cards.Urban), cards.Wild+1) - cards.Urban)
}

// missionLore is what the deck and the cards say about one of Scenario.Missions.
type missionLore struct {
	// tail is the chance of at least so many letters, by section and draws.
	tail [sections][mostDraws + 1][mostLetters + 1]float64
	// mishaps is the harm of an average card, and failure that of failing.
	mishaps [sections]mishap
	failure mishap
	// talents is indexed by piece type; perMember is the bonus for each further member.
	talents   []talent
	perMember int
	// ofGroup marks the requirements that depend on who goes.
	ofGroup []bool
	// follows is set if one depends on the missions already assigned.
	follows bool
}

// talent is a character's bonus draws: those of which a group uses only the best, and those that add up.
type talent struct{ best, extra int8 }

// mishap is the chance of each harm that some effects can do to a mission group.
type mishap struct {
	abort, setback, loss            float64
	creature, locals, squad, search float64
	// upheaval is the chance of a change to the planet or its troops.
	upheaval float64
}

// add goes through a block, which runs with some chance.
func (h *mishap) add(rules *cards.Ruleset, block cards.BlockID, chance float64) {
	for _, op := range rules.Blocks[block] {
		p := chance
		if op.If != nil {
			p /= 2
		}
		switch verbOf(op) {
		case "abort":
			h.abort += p
		case "loyalty":
			h.setback += when(op.Args["toward"].Source == "enemy", p)
			h.upheaval += p
		case "pdb", "remove", "create", "rebel", "stop_rebellion":
			h.upheaval += p
		case "choose":
			for _, b := range op.Branches {
				h.add(rules, b.Body, p/float64(len(op.Branches)))
			}
		case "kill", "capture":
			h.loss += p
		case "meet":
			h.creature += p
		case "search":
			h.search += p
		case "fight":
			if op.Operand.Source == cards.FoeLocals.String() {
				h.locals += p
			} else {
				h.squad += p
			}
		case "roll":
			for _, b := range op.Branches {
				h.add(rules, b.Body, p*float64(b.To-b.From+1)/6)
			}
		case "do", "each":
			h.add(rules, op.Blocks["do"], p)
			h.add(rules, op.Blocks["else"], p)
		}
	}
}

func (h *mishap) addAll(rules *cards.Ruleset, b *cards.Bearer, hook cards.Hook, chance float64) {
	for _, c := range b.Clauses {
		if c.Hook == hook {
			h.add(rules, c.Body, chance)
		}
	}
}

func (l *lore) studyMissions(g *dm.Game) {
	deck := g.Scenario.ActionCards
	l.missions = make([]missionLore, len(g.Scenario.Missions))
	eventsOf := func(m *cards.Mission, section int, into *mishap) {
		for _, card := range deck {
			if event := card.For(cards.Urban + cards.Terrain(section)).Event; event.Mission == m {
				into.addAll(g.Rules, event.Effects, cards.OnEnter, 1/float64(len(deck)))
			}
		}
	}
	for section := range sections {
		eventsOf(nil, section, &l.hazards[section])
		for i, card := range deck {
			var one mishap
			if event := card.For(cards.Urban + cards.Terrain(section)).Event; event.Mission == nil {
				one.addAll(g.Rules, event.Effects, cards.OnEnter, 1)
			}
			if one.upheaval > 0 {
				l.upheavals[section] = append(l.upheavals[section], i)
			}
		}
	}
	for i, m := range g.Scenario.Missions {
		known := &l.missions[i]
		known.failure.addAll(g.Rules, m.Effects, cards.OnFailure, 1)
		var success mishap
		if success.addAll(g.Rules, m.Effects, cards.OnSuccess, 1); success.loss > 0 && m.Target != nil {
			l.murder = known
		}
		for _, r := range m.Requirements {
			known.ofGroup = append(known.ofGroup, strings.Contains(r.If.Source, "group"))
			known.follows = known.follows || strings.Contains(r.If.Source, "missions")
		}
		for section := range sections {
			eventsOf(m, section, &known.mishaps[section])
			matching := 0
			for _, card := range deck {
				letters := card.For(cards.Urban + cards.Terrain(section)).Letters
				if m.BonusOnly {
					letters = card.AllLetters()
				}
				matching += count(strings.Contains(letters, m.Letter))
			}
			known.tabulate(section, matching, len(deck))
		}
		known.studyTalents(g, m)
	}
}

// tabulate works out the chances of drawing letters, without replacement.
func (k *missionLore) tabulate(section, matching, deck int) {
	exactly := [mostLetters + 1]float64{1}
	for drawn := range mostDraws + 1 {
		atLeast := 0.0
		for letters := mostLetters; letters >= 0; letters-- {
			atLeast += exactly[letters]
			k.tail[section][drawn][letters] = atLeast
		}
		for letters := mostLetters - 1; letters >= 0 && drawn < deck; letters-- {
			gain := exactly[letters] * min(float64(max(matching-letters, 0))/float64(deck-drawn), 1)
			exactly[letters] -= gain
			exactly[letters+1] += gain
		}
	}
}

// studyTalents sends each character on the mission, and counts his bonus draws.
func (k *missionLore) studyTalents(g *dm.Game, m *cards.Mission) {
	s := dm.Scope{Place: g.Scenario.InPlay[0].Environs[0].ID, Mission: uint16(m.ID)}
	for _, t := range g.Rules.Types {
		if !t.Kind.Person() {
			continue
		}
		id := g.Add(t, cards.Active, s.Place)
		var draws [3]int
		for members := range draws {
			s.Side, s.Group = t.Side, []dm.PieceID{id, id}[:members]
			draws[members] = g.Eval(m.Bonus, &s)
		}
		s.Group = s.Group[:1]
		k.talents = append(k.talents, make([]talent, max(int(t.ID)+1-len(k.talents), 0))...)
		k.talents[t.ID] = talent{int8(draws[1] - draws[0]), int8(g.Value(cards.BonusDraws, 0, s))}
		if t.Kind == cards.Character {
			k.perMember = draws[2] - draws[1]
		}
		g.RemoveUnit(id)
	}
}
