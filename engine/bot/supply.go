package bot

import (
	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

// place puts units where the front needs them, and a party where its missions are best.
func (m *mind) place() {
	g := m.g
	m.survey()
	var party []*dm.Piece
	for i := range g.Pieces {
		if p := &g.Pieces[i]; p.Side == m.side && p.Has(dm.Placing) && p.Kind == cards.Character {
			party = append(party, p)
		}
	}
	m.leaves(4*mostLeaves, func(a engine.Action) {
		switch s := m.site(a.To); {
		case len(a.Units) == 0:
			m.propose(a, m.joining(s, party, 0), whyTravel)
		case g.Piece(a.Units[0]).Kind == cards.Military:
			m.propose(a, m.posting(g.Type(g.Piece(a.Units[0])), s), whyReinforce)
		}
	})
	if len(m.ideas) == 0 {
		m.accept()
	}
}

// posting is the gain from a new unit at a site.
func (m *mind) posting(t *cards.Type, s *site) float64 {
	if s == nil || s.InSpace() {
		return 0
	}
	joined := s.forces[m.side]
	joined.add(t, s.Place)
	return m.onGround(t, s.ID, 1) + m.presence(s, &joined) - m.presence(s, &s.forces[m.side]) + trifle*float64(s.Size)/10
}

// buy puts up the defence bases that win planets, and fills a single environ
// with the most strength that its points and room allow.
func (m *mind) buy() {
	g := m.g
	m.survey()
	if m.side == cards.Rebel {
		m.putUpBases(gm.PutUp)
		m.musterAtBase()
	}
	s := m.site(m.question.Place)
	if s == nil || s.InSpace() {
		m.spendSurplus()
		m.accept()
		return
	}
	m.propose(engine.Action{Type: gm.End}, 0, whyRoutine)
	perUnit := float64(m.question.Amount) / float64(max(s.Size-s.forces[m.side].units, 1))
	for _, t := range g.Rules.UnitTypes {
		if t.Side == m.side && t.Cost <= m.question.Amount && (t.Terrain == 0 || t.Terrain == s.Terrain) {
			worth := float64(t.EnvironStrength) + 0.3*float64(t.SpaceStrength)
			m.propose(engine.Action{Type: gm.Buy, UnitType: t.ID, At: s.ID}, worth/max(float64(t.Cost), perUnit), whyBuy)
		}
	}
}

// musterAtBase spends the Rebel's savings on an army. That reveals his base, after
// which he loses as soon as he holds no planet (38.53), so he waits for a firm hold.
func (m *mind) musterAtBase() {
	const reserve, army = 4, 50
	g, held := m.g, 0.0
	base := g.Place(g.Base)
	if g.Stage != cards.Resource || base == nil {
		return
	}
	for i := range m.fronts {
		held += float64(count(m.fronts[i].controller == cards.Rebel))
	}
	if !g.BaseRevealed && (held == 0 || held*float64(m.question.Amount) < army) {
		return
	}
	for _, t := range g.Rules.UnitTypes {
		for _, place := range append([]*cards.Place{base.Planet.Orbit}, base.Planet.Environs...) {
			if t.Side == m.side && t.Mobile && t.Cost+reserve <= m.question.Amount {
				m.propose(engine.Action{Type: gm.Buy, UnitType: t.ID, At: place.ID}, m.kit(t)+when(place.InSpace(), trifle), whyBuy)
			}
		}
	}
}

// spendSurplus puts savings into what the suggestion is too thrifty for: elite
// units, and defence bases that can fire.
func (m *mind) spendSurplus() {
	const reserve = 40
	if m.side != cards.Imperial || m.g.Stage != cards.Resource || m.question.Amount < reserve {
		return
	}
	for i := range m.fronts {
		f := &m.fronts[i]
		if f.controller == m.side && f.PDBLevel == 0 {
			m.propose(engine.Action{Type: gm.Upgrade, At: f.ID}, 1, whyRaise)
		}
		for _, t := range m.g.Rules.UnitTypes {
			if planet := m.g.Scenario.InPlay[i]; t.Elite && t.Side == m.side && planet.Seat() {
				m.propose(engine.Action{Type: gm.Buy, UnitType: t.ID, At: planet.Orbit.ID}, 1+m.kit(t), whyBuy)
			}
		}
	}
}

func (m *mind) accept() { m.propose(engine.Action{Type: gm.Accept}, 0, whyAccept) }
