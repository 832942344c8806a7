package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// exposed reports whether events can touch a mission: it is still drawing, and not a camp's (R41).
func (g *Game) exposed(m *dm.Mission) bool {
	return g.drawing(m) && g.AnyOf(dm.Persons, func(p *dm.Piece) bool { return p.Party == m.Party && p.IsPerson() })
}

// randomMission picks among the groups whose mission passes a test, or returns nil (13.43).
func (g *Game) randomMission(test func(m *dm.Mission) bool) *dm.Mission {
	var missions []*dm.Mission
	var leads []pieceID
	for i := range g.Missions {
		if m := &g.Missions[i]; test(m) {
			if lead := g.Party(m.Party)[0]; !slices.Contains(leads, lead) {
				missions, leads = append(missions, m), append(leads, lead)
			}
		}
	}
	if len(missions) == 0 {
		return nil
	}
	return missions[slices.Index(leads, g.PickPiece(leads))]
}

// drawEvent finds whom a card's event hits, if it is not void (13.41-13.43).
func (g *Game) drawEvent(e *cards.ActionEvent) {
	s := dm.Scope{Side: g.Side, Place: g.Site.Place, Event: uint16(e.ID)}
	var hit *dm.Mission
	void := ""
	switch {
	case g.Site.Families&e.BlockedBy != 0 && !g.Holds(cards.AnyRepeat, &s):
		void = "13.42"
	case e.Mission != nil:
		if hit = g.Mission(uint16(e.Mission.ID)); hit == nil || !g.exposed(hit) {
			void = "13.41"
		}
	case e.Target == "environ":
	case !g.anyMission(g.exposed):
		void = "13.43"
	case e.Target == "random_group":
		hit = g.randomMission(g.exposed)
	}
	if void != "" {
		g.Site.Families |= 1 << e.Family // R39
		g.Log("event_void", void, "{name} has no effect.").Word("name", e.Name).Word("event", e.Key)
		return
	}
	if hit != nil {
		s = g.missionScope(hit)
		s.Event = uint16(e.ID)
	}
	g.Site.Ignored = false
	depth := len(g.Stack)
	if g.fire(cards.OnEvent, s); len(g.Stack) == depth {
		applyEvent{s}.run(g)
	} else {
		g.Stack = slices.Insert(g.Stack, depth, dm.Frame(applyEvent{s}))
	}
}

// applyEvent runs an event that no effect has cancelled.
type applyEvent struct {
	Scope dm.Scope `json:"scope"`
}

func (a applyEvent) run(g *Game) {
	if g.Site.Ignored {
		g.Site.Ignored = false
		return
	}
	e := g.Rules.ActionEvent(int(a.Scope.Event))
	g.Site.Families |= 1 << e.Family
	if e.Target == "characters" {
		a.Scope.Group = g.SelectOf(dm.Persons, func(p *dm.Piece) bool {
			return p.IsPerson() && p.Party != 0 && g.anyMission(func(m *dm.Mission) bool { return m.Party == p.Party && g.drawing(m) })
		})
	}
	g.fireOwn(e.Effects, cards.OnEnter, a.Scope)
}
