package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// planMissions is the Mission Phase between draws: passing and repairing
// possessions, and assigning the missions of one place at a time (13.0, 13.1).
type planMissions struct {
	// Done lists the places that have had their missions.
	Done []placeID `json:"done,omitempty"`
}

func (planMissions) ask(g *Game) Question {
	q := Question{Side: g.Side, Kind: "missions", Case: "13.0", Place: g.Site.Place, Prompt: "Send groups of characters on missions, one environ at a time."}
	if q.Place != 0 {
		q.Prompt = "Assign more missions in {place}, or draw the action cards."
	}
	return q
}

func (planMissions) window(g *Game) opening { return opening{side: g.Side, when: cards.AtAssignment} }

// insists covers a face-down unit that may be an elite, able to repair a ship.
func (q planMissions) insists(g *Game) bool {
	return q.opening(g) && g.Side == cards.Imperial && g.AnyOf(dm.Gear, func(p *dm.Piece) bool {
		return p.Kind == cards.Ship && p.Side == g.Side && p.Damage > 0 && g.Force(g.Side, p.At).Hidden > 0
	})
}

// opening reports whether it is still the start of the phase (14.12, 27.1).
func (q planMissions) opening(g *Game) bool { return len(q.Done) == 0 && g.Site.Place == 0 }

func (q planMissions) offer(g *Game, draft *Action, o *Offers) {
	switch draft.Type {
	case "":
		if g.Site.Place == 0 {
			o.plain(End, "End the Mission Phase")
		} else {
			o.plain(Draw, "Draw action cards until there is a choice to make")
			o.action(&Action{Type: Draw, Number: 1}, "Draw one card")
		}
		o.branch(&Action{Type: Assign}, "Assign a mission")
		if q.opening(g) {
			o.branch(&Action{Type: Give}, "Pass on a ship or possession")
			g.offerRepairs(o)
		}
	case Assign:
		q.offerGroups(g, draft.Group, o)
	case Give:
		g.offerGifts(draft, o)
	}
}

func (q planMissions) check(g *Game, a *Action) verdict {
	switch a.Type {
	case Assign:
		if v := q.checkGroup(g, a.Group); !v.ok() {
			return v
		}
		m := g.Rules.MissionNamed(a.Mission)
		switch {
		case m.Level > g.Level() || !slices.Contains(g.Scenario.Missions, m):
			return no([...]string{"13.2", "24.0", "37.0"}[g.Level()], "{mission} is not part of this scenario.")
		case !slices.Contains(g.Scenario.MissionsOf[g.Side], m):
			return no("13.2", "{mission} is for the other side only.")
		}
		s := g.proposal(m.ID, a.Group, a.Target)
		if v := g.checkMission(m, s, g.onDuty(a.Group) || !g.Silent(cards.NoMission)); !v.ok() {
			return v
		}
		if m.Target == nil {
			return need(a.Target == 0, m.Case, "{mission} has no target.")
		}
		return need(g.allowsTarget(m, s), m.Case, "Name a target that {mission} allows.")
	case Draw:
		return need(g.Site.Place != 0 && (a.Number == 0 || a.Number == 1), "13.0", "Assign a mission first; then draw on, or draw 1 card.")
	case End:
		return need(g.Site.Place == 0, "13.0", "The missions that are assigned must be drawn for first.")
	case Give:
		if !q.opening(g) {
			return no("14.12", "Possessions are passed only at the start of the Mission Phase.")
		}
		return g.checkGift(a)
	case Repair:
		if !q.opening(g) {
			return no("27.11", "Repairs are tried only at the start of the Mission Phase.")
		}
		return g.checkRepair(a)
	}
	return notNow
}

func (q planMissions) answer(g *Game, a *Action) {
	switch a.Type {
	case End:
		g.fireEverywhere(cards.OnMissionPhaseEnd, g.Side)
		return
	case Draw:
		g.Push(planMissions{plus(q.Done, g.Site.Place)})
		g.beginMissions(a.Number == 0)
		return
	}
	g.repeat()
	switch a.Type {
	case Assign:
		g.assign(g.Rules.MissionNamed(a.Mission), a)
	case Give:
		g.Push(settle{})
		g.give(a.Item, a.Target)
	default:
		g.repair(a)
	}
}

func mayServe(side cards.Side, p *dm.Piece) bool {
	return (p.Kind.Person() || p.Kind == cards.Camp) && p.Side == side && p.Free() && (!p.Has(dm.Tasked) || p.Party != 0)
}

// offerGroups builds a group member by member, and then gives it a mission.
func (q planMissions) offerGroups(g *Game, group []pieceID, o *Offers) {
	if len(group) > 0 {
		q.eachMission(g, g.Scenario.MissionsOf[g.Side], group, func(m *cards.Mission, target pieceID) bool {
			label := "{mission}"
			if target != 0 {
				label = "{mission}: {target}"
			}
			a := o.next()
			*a = Action{}
			a.Type, a.Group, a.Mission, a.Target = Assign, group, m.Key, target
			if option := o.keep(label, true); option != nil {
				option.Odds = g.missionOdds(m, group, target)
			}
			return !o.full()
		})
	}
	at := g.Site.Place
	if len(group) > 0 {
		at = g.Piece(group[0]).At
	}
	noWaiver := g.Silent(cards.AnyDuty)
	for _, i := range g.Slots(dm.Actors) {
		p := &g.Pieces[i]
		if count(p.Side == g.Side)&count(p.Kind != cards.Ship)&(count(at == 0)|count(p.At == at)) == 0 {
			continue
		}
		if o.full() {
			break
		}
		if !mayServe(g.Side, p) || noWaiver && p.Has(dm.Enlisted) ||
			slices.Contains(q.Done, p.At) || slices.Contains(group, p.ID) {
			continue
		}
		// A group that has a mission can only take another one whole.
		larger := o.with(group, p.ID)
		if p.Party != 0 {
			if larger = g.Party(p.Party); len(group) > 0 || larger[0] != p.ID {
				continue
			}
		}
		if label := "Add {last}"; q.canGrow(g, larger, o) {
			if len(group) == 0 {
				label = "{units} in {where}"
			}
			o.draft(&Action{Type: Assign, Group: larger}, label)
		}
	}
}

// canGrow reports whether a group has a mission open to it, as it is or with one more member.
func (q planMissions) canGrow(g *Game, group []pieceID, o *Offers) bool {
	slot := g.alone(group)
	if open, known := g.memo.servers.get(slot); known {
		return open
	}
	return g.memo.servers.set(slot, q.findsMission(g, group, o))
}

func (q planMissions) findsMission(g *Game, group []pieceID, o *Offers) bool {
	if q.hasMission(g, group) {
		return true
	}
	at := g.Piece(group[0]).At
	return g.AnyOf(dm.Actors, func(p *dm.Piece) bool {
		return p.At == at && mayServe(g.Side, p) && p.Party == 0 && !slices.Contains(group, p.ID) && q.hasMission(g, o.with(group, p.ID))
	})
}

func (q planMissions) hasMission(g *Game, group []pieceID) (open bool) {
	q.eachMission(g, g.Scenario.Simplest[g.Side], group, func(*cards.Mission, pieceID) bool { open = true; return false })
	return open
}

// eachMission visits the missions and targets that are legal for a group.
func (q planMissions) eachMission(g *Game, among []*cards.Mission, group []pieceID, visit func(m *cards.Mission, target pieceID) bool) {
	if !q.checkGroup(g, group).ok() {
		return
	}
	onDuty := g.onDuty(group)
	if onDuty && g.Silent(cards.AnyDuty) {
		return
	}
	s, singly := g.proposal(0, group, 0), onDuty || !g.Silent(cards.NoMission)
	for _, m := range among {
		if s.Mission, s.Target = uint16(m.ID), 0; m.Target == nil {
			if g.checkMission(m, s, singly).ok() && !visit(m, 0) {
				return
			}
			continue
		}
		for _, target := range g.List(m.Target, s) {
			if s.Target = pieceID(target); g.checkMission(m, s, singly).ok() && (!m.Target.Personal || g.allowsTarget(m, s)) && !visit(m, s.Target) {
				return
			}
		}
	}
}

// proposal returns the scope of a mission that is not yet assigned.
func (g *Game) proposal(mission int, group []pieceID, target pieceID) *dm.Scope {
	return &dm.Scope{Side: g.Side, Place: g.Piece(group[0]).At, Mission: uint16(mission), Group: group, Target: target, Cause: cards.ByMission}
}

// onDuty reports whether any of some characters is with the troops or on guard.
func (g *Game) onDuty(ids []pieceID) bool {
	for _, id := range ids {
		if g.Piece(id).Has(dm.Enlisted) || g.Guarding(id) {
			return true
		}
	}
	return false
}

// checkGroup checks that some pieces can form a mission group, whatever the mission.
func (q planMissions) checkGroup(g *Game, group []pieceID) verdict {
	first, sovereigns, anyIdle := g.Piece(group[0]), 0, !g.Silent(cards.NoAction)
	for _, id := range group {
		p := g.Piece(id)
		switch {
		case p.Side == g.Side && p.Status == cards.Captured:
			return g.about(id, no("13.7", "{piece} is a prisoner."))
		case p.Side != g.Side || !p.Free() || !p.Kind.Person() && p.Kind != cards.Camp:
			return g.about(id, no("13.1", "{piece} is not a free character of yours."))
		case p.At != first.At:
			return no("13.1", "A mission group must be in one place.")
		case p.Kind == cards.Camp && len(group) > 1:
			return no("13.2", "A camp runs its mission alone.")
		case p.Party != first.Party || p.Has(dm.Tasked) && p.Party == 0:
			return g.about(id, no("13.1", "{piece} already has a mission this turn."))
		}
		if anyIdle {
			if ban := g.RulingOn(cards.NoAction, p); ban != nil {
				return barredBy(ban, "14.2")
			}
		}
		sovereigns += count(p.Kind == cards.Sovereign)
	}
	switch {
	case sovereigns == len(group):
		return no("25.2", "A sovereign joins a mission group but cannot form one.")
	case g.Site.Place != 0 && g.Site.Place != first.At:
		return no("13.0", "Finish the missions of one environ before starting on the next.")
	case slices.Contains(q.Done, first.At):
		return no("13.0", "That environ has had its missions this turn.")
	case !g.open(first.At):
		return no("13.1", "No mission can be done there.")
	case first.Party == 0:
		return allowed
	}
	taken := 0
	for _, m := range g.Missions {
		taken += count(m.Party == first.Party)
	}
	most := g.Value(cards.MissionsPerGroup, 1, dm.Scope{Side: g.Side, Place: first.At, Group: group})
	return need(taken < most && len(group) == len(g.Party(first.Party)), "13.1", "A character is in one group at most, and a group has one mission.")
}

// checkMission checks one of the side's missions for a group that has passed checkGroup, whatever its target (13.2).
// Its members need checking singly only if one is on duty, or if some effect may bar missions.
func (g *Game) checkMission(m *cards.Mission, s *dm.Scope, singly bool) verdict {
	first := g.Piece(s.Group[0])
	switch space := g.Place(first.At).InSpace(); {
	case space && m.Where == "environ":
		return no("13.1", "{mission} is done in an environ.")
	case !space && m.Where == "orbit":
		return no(m.Case, "{mission} is done in orbit.")
	case first.Kind == cards.Camp && !m.Camp:
		return no("13.2", "A camp cannot do {mission}.")
	}
	for _, other := range g.Missions {
		if g.Rules.Mission(int(other.Type)).Card == m.Card {
			return no("13.1", "{mission} is already assigned here.")
		}
	}
	for i := 0; singly && i < len(s.Group); i++ {
		id, own := s.Group[i], *s
		if own.Piece = id; g.onDuty(s.Group[i:i+1]) && !g.Holds(cards.AnyDuty, &own) {
			return g.about(id, no("13.7", "{piece} is with the troops or on guard, and takes no mission."))
		}
		if v := barredBy(g.Ruling(cards.NoMission, &own), "13.7"); !v.ok() {
			return v
		}
	}
	for i := range m.Requirements {
		if r := &m.Requirements[i]; !g.meets(r, s) {
			return no(r.Case, r.Refusal)
		}
	}
	return allowed
}

func (g *Game) allowsTarget(m *cards.Mission, s *dm.Scope) bool {
	return slices.Contains(g.List(m.Target, s), int(s.Target))
}

func (g *Game) meets(r *cards.Requirement, s *dm.Scope) bool {
	if !g.still() || r.If.Personal {
		return g.Test(r.If, s)
	}
	if g.memo.needsAt != s.Place {
		g.memo.needs, g.memo.needsAt = answers{}, s.Place
	}
	if met, known := g.memo.needs.get(r.Index); known {
		return met
	}
	return g.memo.needs.set(r.Index, g.Test(r.If, s))
}

func (g *Game) assign(m *cards.Mission, a *Action) {
	first := g.Piece(a.Group[0])
	party := first.Party
	if party == 0 {
		party = uint8(len(g.Missions) + 1)
	}
	for _, id := range a.Group {
		g.Enrol(id, party)
	}
	g.Mark(dm.Tasked|dm.Busy, a.Group...)
	g.Site.Place = first.At
	g.Missions = append(g.Missions, dm.Mission{Type: uint16(m.ID), Party: party, Target: a.Target, Opening: int8(g.Planet(first.At).Loyalty.Value(g.Side))})
	if a.Target == 0 {
		g.Log("assigned", m.Case, "{pieces} took on {name} in {place}.").Pieces(a.Group...).Word("name", m.Name).Word("mission", m.Key).At(first.At)
		return
	}
	g.Log("assigned", m.Case, "{pieces} took on {name} in {place}: {target}.").
		Pieces(a.Group...).Word("name", m.Name).Word("mission", m.Key).At(first.At).Who("target", a.Target)
}

// onMission reports whether a character is in an unfinished mission.
func (g *Game) onMission(p *dm.Piece) bool {
	return p.Party != 0 && slices.ContainsFunc(g.Missions, func(m dm.Mission) bool { return m.Party == p.Party && m.Progress == dm.Drawing })
}
