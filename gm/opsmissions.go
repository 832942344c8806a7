package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

func missionOperations() map[string]func(*call) {
	return map[string]func(*call){
		"abort":        (*call).abort,
		"ignore_event": (*call).ignoreEvent,
		"meet":         (*call).meet,
		"fight":        (*call).fight,
		"strike_foe":   (*call).strikeFoe,
		"end_combat":   func(c *call) { c.g.Fight.Ending = c.g.Fight.Foe != 0 && c.operand() != 0 },
		"search":       (*call).search,
	}
}

func (c *call) abort() {
	for _, t := range slices.Backward(ids[uint16](c.g.List(c.Operand, &c.scope))) {
		if m := c.g.Mission(t); m != nil && m.Progress == dm.Drawing {
			c.g.endMission(m, dm.Aborted, "13.44")
		}
	}
}

func (c *call) ignoreEvent() {
	if e := c.g.Rules.ActionEvent(int(c.scope.Event)); e != nil && c.operand() != 0 {
		c.g.Site.Ignored = true
		c.g.Log("event_ignored", c.Case, "{source} cancelled {name}.").Word("source", c.Source).Word("name", e.Name).Word("event", e.Key)
	}
}

// meet has a group meet a creature (13.45).
func (c *call) meet() {
	g, creature := c.g, c.g.Rules.Creature(c.operand())
	if creature == nil {
		return
	}
	c.scope.Creature = uint16(creature.ID)
	g.Log("creature", "13.45", "{pieces} met: {name}. {text}").
		Pieces(c.scope.Group...).Word("name", creature.Name).Word("creature", creature.Key).Word("text", creature.Text)
	if creature.Effects.Hooks.Has(cards.OnEnter) {
		g.fireOwn(creature.Effects, cards.OnEnter, c.scope)
	} else {
		c.fightCreature(c.scope.Group)
	}
}

func (c *call) fightCreature(defenders []pieceID) {
	if creature := c.g.Rules.Creature(int(c.scope.Creature)); creature != nil && creature.Contest != cards.NoContest && c.ground() != 0 {
		c.g.beginFight(dm.Fight{
			Foe: cards.FoeCreature, Place: c.ground(), Creature: c.scope.Creature, Target: c.scope.Target,
			Combat: int16(creature.Combat), Endurance: int16(creature.Endurance), Firefight: creature.Firefight,
		}, defenders)
	}
}

func (c *call) fight() {
	g, at := c.g, c.ground()
	defenders := g.Those(c.piecesIn(c.Args["against"]), func(p *dm.Piece) bool { return p.IsPerson() && p.At == at })
	if len(defenders) == 0 || g.Fight.Foe != 0 {
		return
	}
	e := engagement{Defender: g.Piece(defenders[0]).Side, At: at, Prey: defenders, Squad: true, Case: "12.15"}
	defenders = g.Those(defenders, func(p *dm.Piece) bool { return p.Side == e.Defender })
	foe := cards.Foe(c.operand())
	if e.Prey = defenders; foe == cards.FoeCharacters || foe == cards.FoeFinders {
		e.Squad = foe == cards.FoeFinders
		e.Hunters = g.Those(g.People(e.Defender.Enemy(), at), func(p *dm.Piece) bool { return !p.Has(dm.Enlisted) && !g.Barred(cards.NoAction, p) })
	}
	switch foe {
	case cards.FoeCreature:
		c.fightCreature(defenders)
	case cards.FoeLocals:
		if row := g.Rules.Charts.Locals(g.Place(at)); row.Endurance > 0 {
			g.beginFight(dm.Fight{Foe: foe, Place: at, Combat: int16(row.Combat), Endurance: int16(row.Endurance), Firefight: !row.HandToHand}, defenders)
		}
	case cards.FoeFinders, cards.FoeFindingSquad:
		g.found(e)
	default:
		g.Push(e)
	}
}

func (c *call) strikeFoe() {
	g, table := c.g, &c.g.Rules.Charts.CharacterCombat
	if g.Fight.Endurance == 0 {
		return
	}
	column, die := &table.Columns[table.Find(c.operand())], g.Roll()
	wounds := column.Cells[die].AttackerWounds
	g.Fight.Wounds += int16(wounds)
	g.Log("foe_wounded", c.Case, "{name} took {wounds} wound{s}.").Word("name", c.Source).Num("wounds", wounds).Dice(die).Column(column.Name)
}

// search allows one search for a group that has not had one (13.48).
func (c *call) search() {
	g := c.g
	if !slices.Contains(c.placesIn(c.Operand), g.Site.Place) || g.Fight.Foe != 0 {
		return
	}
	hit := g.randomMission(func(m *dm.Mission) bool { return g.exposed(m) && !m.Searched })
	if hit == nil {
		return
	}
	for i := range g.Missions {
		if m := &g.Missions[i]; m.Party == hit.Party {
			m.Searched = true
		}
	}
	g.Push(searches{Party: hit.Party})
}
