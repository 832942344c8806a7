package gm

import (
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

func (g *Game) missionScope(m *dm.Mission) dm.Scope {
	return dm.Scope{Side: g.Side, Place: g.Site.Place, Mission: m.Type, Group: g.Party(m.Party), Target: m.Target, Cause: cards.ByMission}
}

func (g *Game) missionType(m *dm.Mission) *cards.Mission { return g.Rules.Mission(int(m.Type)) }

// drawing reports whether a mission still takes ordinary cards.
func (g *Game) drawing(m *dm.Mission) bool {
	return m.Progress == dm.Drawing && !g.missionType(m).BonusOnly
}

func (g *Game) anyMission(test func(m *dm.Mission) bool) bool {
	for i := range g.Missions {
		if test(&g.Missions[i]) {
			return true
		}
	}
	return false
}

// beginMissions resolves the missions assigned at the Site (13.3).
func (g *Game) beginMissions(onward bool) {
	g.Enter(cards.MissionAction)
	g.Push(settle{}, nextCard{onward}, closeMissions{}, closeSite{}, settle{})
	for i := len(g.Missions) - 1; i >= 0; i-- {
		g.fireOwn(g.missionType(&g.Missions[i]).Effects, cards.OnEnter, g.missionScope(&g.Missions[i]))
	}
	if g.Side == cards.Imperial {
		g.openWindow(cards.Rebel, cards.AtEnemyMissions, g.Site.Place, g.People(cards.Rebel, g.Site.Place))
	}
}

func (g *Game) cardsLeft() bool {
	return g.anyMission(g.drawing) && !g.Place(g.Site.Place).InSpace() && int(g.Site.Draws) < g.Place(g.Site.Place).Size
}

// nextCard draws an ordinary card or, if none is due, goes on to the bonus draws.
type nextCard struct {
	// Onward is set if the player wants cards drawn until there is a real choice.
	Onward bool `json:"onward,omitempty"`
}

func (n nextCard) run(g *Game) {
	if !g.cardsLeft() {
		g.beginBonusDraws()
		return
	}
	card := g.drawActionCard()
	section := card.For(g.Place(g.Site.Place).Terrain)
	g.Site.Draws++
	g.Site.Eventful = false
	g.Log("action_card", "13.3", "Card {card}: {name}, then the letters {letters}.").
		Num("card", card.ID).Word("name", section.Event.Name).Word("event", section.Event.Key).Word("letters", section.Letters).At(g.Site.Place)
	g.Push(settle{}, readLetters{section.Letters}, cashLetters{}, afterCard(n))
	g.drawEvent(section.Event)
}

// drawActionCard draws a card, reshuffling those drawn if the deck is empty (R45).
func (g *Game) drawActionCard() *cards.ActionCard {
	for {
		if card := g.Draw(dm.ActionLot, dm.ActionsDrawn, g.Scenario.ActionDeck); card != 0 {
			return g.Rules.ActionCard(card)
		}
		g.ClearPile(dm.ActionsDrawn)
	}
}

// readLetters gives a card's letters to the missions still drawing (13.5).
type readLetters struct {
	Letters string `json:"letters"`
}

func (r readLetters) run(g *Game) {
	g.Push(dropLostMissions{})
	for i := range g.Missions {
		if m := &g.Missions[i]; g.drawing(m) && strings.Contains(r.Letters, g.missionType(m).Letter) && len(g.Party(m.Party)) > 0 {
			g.countLetter(m)
		}
	}
}

func (g *Game) countLetter(m *dm.Mission) {
	s, t := g.missionScope(m), g.missionType(m)
	s.Value = int16(m.Matches)
	m.Matches = uint8(min(int(m.Matches)+1, maxAmount))
	if ban := g.Ruling(cards.NoLetter, &s); ban != nil {
		g.Log("letter_wasted", ban.Case, "The letter {letter} does not count for {name}.").Word("letter", t.Letter).Word("name", t.Name).Word("mission", t.Key)
		return
	}
	m.Letters = uint8(min(int(m.Letters)+1, maxAmount))
	g.Log("letter", "13.5", "{name} has {letters} letter{s}.").Word("name", t.Name).Word("mission", t.Key).Num("letters", int(m.Letters))
}

// dropLostMissions fails each mission whose whole group is dead or captured (13.52).
type dropLostMissions struct{}

func (dropLostMissions) run(g *Game) {
	for i := len(g.Missions) - 1; i >= 0; i-- {
		if m := &g.Missions[i]; m.Progress == dm.Drawing && !g.AnyOf(dm.Actors, func(p *dm.Piece) bool { return p.Party == m.Party && p.Free() }) {
			m.Letters = 0
			g.endMission(m, dm.Failed, "13.52")
		}
	}
}

// banked reports whether a mission has letters enough to succeed.
func (g *Game) banked(m *dm.Mission) bool {
	if m.Progress != dm.Drawing || m.Letters == 0 {
		return false
	}
	s := g.missionScope(m)
	return len(s.Group) > 0 && int(m.Letters) >= g.Eval(g.missionType(m).Min, &s)
}

func (g *Game) atMaximum(m *dm.Mission) bool {
	if !g.banked(m) || g.missionType(m).Max == nil {
		return false
	}
	s := g.missionScope(m)
	return int(m.Letters) >= g.Eval(g.missionType(m).Max, &s)
}

// endMission takes a group out of the draws and applies the outcome.
func (g *Game) endMission(m *dm.Mission, outcome dm.Progress, ruleCase string) {
	t, s, hook := g.missionType(m), g.missionScope(m), cards.OnFailure
	switch m.Progress = outcome; outcome {
	case dm.Succeeded:
		if hook = cards.OnSuccess; t.Max != nil {
			m.Letters = uint8(min(int(m.Letters), max(g.Eval(t.Max, &s), 1)))
		}
	case dm.Aborted:
		m.Letters = 0
	}
	g.Log("mission_"+outcome.String(), ruleCase, [...]string{
		dm.Succeeded: "{name} succeeded, with {letters} letter{s}.", dm.Failed: "{name} failed.", dm.Aborted: "{name} was aborted.",
	}[outcome]).Word("name", t.Name).Word("mission", t.Key).Num("letters", int(m.Letters)).At(g.Site.Place)
	g.fire(hook, s)
}

// cashLetters completes, in the owner's order, the missions at their maximum or,
// if Final, all that have letters enough (13.51, 13.52, R43).
type cashLetters struct {
	Final bool `json:"final,omitempty"`
}

func (cashLetters) ask(g *Game) Question {
	return Question{Side: g.Side, Kind: "complete", Case: "13.51", Place: g.Site.Place, Prompt: "Choose which mission is completed first."}
}

// offerMissions offers one action for each mission at the Site.
func (g *Game) offerMissions(draft *Action, o *Offers, verb Verb, label string) {
	for i := 0; i < len(g.Missions) && draft.Type == ""; i++ {
		if m := &g.Missions[i]; m.Progress == dm.Drawing && (verb != Complete || m.Letters > 0) {
			o.action(&Action{Type: verb, Mission: g.missionType(m).Key}, label)
		}
	}
}

// named returns the unfinished mission that an action names, or nil.
func (g *Game) named(a *Action) *dm.Mission {
	if m := g.Mission(uint16(g.Rules.MissionNamed(a.Mission).ID)); m != nil && m.Progress == dm.Drawing {
		return m
	}
	return nil
}

func (cashLetters) offer(g *Game, draft *Action, o *Offers) {
	g.offerMissions(draft, o, Complete, "Complete {mission}")
}

func (q cashLetters) check(g *Game, a *Action) verdict {
	if a.Type != Complete {
		return notNow
	}
	m := g.named(a)
	return need(m != nil && (q.Final && g.banked(m) || g.atMaximum(m)), "13.51", "{mission} is not due to be completed.")
}

func (cashLetters) answer(g *Game, a *Action) {
	g.repeat()
	g.Push(settle{}, dropLostMissions{})
	g.endMission(g.named(a), dm.Succeeded, "13.5")
}

// afterCard draws on, unless the player has something to weigh.
type afterCard nextCard

func (n afterCard) run(g *Game) {
	banked := g.anyMission(g.banked)
	switch {
	case g.cardsLeft() && (!n.Onward || banked || g.Site.Eventful):
		g.Push(keepDrawing{})
	case !g.cardsLeft() && g.anyMission(func(m *dm.Mission) bool { return g.banked(m) && g.bonusDraws(m).Total > 0 }):
		g.Push(keepDrawing{})
	default:
		g.Push(nextCard(n))
	}
}

// keepDrawing lets the player cash letters, draw on or stop (13.3, 13.51).
type keepDrawing struct{}

func (keepDrawing) ask(g *Game) Question {
	left := g.Place(g.Site.Place).Size - int(g.Site.Draws)
	q := Question{
		Side: g.Side, Kind: "draw", Case: "13.3", Place: g.Site.Place, Amount: left,
		Prompt: "{n} card{s} left in {place} before the bonus draws. Letters that are not cashed are lost if the mission is aborted.",
	}
	if left == 0 {
		q.Prompt = "Only the bonus draws are left in {place}. They bring no events, so your letters are safe."
	}
	return q
}

func (keepDrawing) offer(g *Game, draft *Action, o *Offers) {
	if draft.Type != "" {
		return
	}
	if g.cardsLeft() {
		o.plain(Draw, "Draw on until there is a choice to make")
		o.action(&Action{Type: Draw, Number: 1}, "Draw one card")
	} else {
		o.plain(Draw, "Go on to the bonus draws")
	}
	g.offerMissions(draft, o, Complete, "Complete {mission} now")
	o.plain(Stop, "Stop here, with no bonus draws")
}

func (keepDrawing) check(g *Game, a *Action) verdict {
	switch a.Type {
	case Draw:
		return need(a.Number == 0 || a.Number == 1, "13.3", "Cards are drawn one at a time.")
	case Stop:
		return allowed
	case Complete:
		m := g.named(a)
		if m != nil && m.Letters > 0 && !g.banked(m) {
			return no(g.missionType(m).Case, "{mission} needs more letters.")
		}
		return need(m != nil && g.banked(m), "13.51", "{mission} has no letters to cash.")
	}
	return notNow
}

func (keepDrawing) answer(g *Game, a *Action) {
	switch a.Type {
	case Draw:
		g.Push(nextCard{a.Number == 0})
	case Complete:
		g.Push(settle{}, dropLostMissions{}, afterCard{})
		g.endMission(g.named(a), dm.Succeeded, "13.51")
	default:
		g.Log("stopped", "13.3", "{side} stopped drawing.").Side(g.Side)
	}
}

// closeMissions cashes what can be cashed, and fails the rest (13.52, R44).
type closeMissions struct{}

func (closeMissions) run(g *Game) {
	if g.anyMission(g.banked) {
		g.Push(cashLetters{Final: true}, closeMissions{})
	} else if i := slices.IndexFunc(g.Missions, func(m dm.Mission) bool { return m.Progress == dm.Drawing }); i >= 0 {
		g.Push(settle{}, closeMissions{})
		g.endMission(&g.Missions[i], dm.Failed, "13.3")
	} else {
		for i := len(g.Missions) - 1; i >= 0; i-- {
			if m := &g.Missions[i]; int(m.Party) == i+1 {
				g.fire(cards.OnMissionsEnd, g.missionScope(m))
			}
		}
	}
}

type closeSite struct{}

func (closeSite) run(g *Game) {
	g.CloseSite()
	g.Enter(cards.MissionAssignment)
}
