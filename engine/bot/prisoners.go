package bot

import (
	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

// handOverPrisoners frees guards for missions where troops can hold their prisoners.
func (m *mind) handOverPrisoners() {
	for i := range m.g.Pieces {
		if p := &m.g.Pieces[i]; p.Status == cards.Captured && p.Side == m.enemy && p.Holder != 0 {
			m.propose(engine.Action{Type: gm.Guard, Units: m.keep(p.ID)}, winPoints, whyGuard)
		}
	}
}

// custody is what it is worth to hold a site's prisoners in orbit, where only a pilot can reach them (24.0).
func (m *mind) custody(s *site) float64 {
	const rescuesPrevented = 0.4
	return when(m.agents[m.enemy] > 0, rescuesPrevented*s.captives[m.enemy])
}

// liftPrisoners proposes that a column take its environ's prisoners up to orbit, at some cost on the ground.
func (m *mind) liftPrisoners(c *column, from *site, cost float64) {
	orbit := m.site(from.Planet.Orbit.ID)
	if from.captives[m.enemy] == 0 || orbit.forces[m.enemy].units > 0 || m.fireLoss(c, from.front) > 0 {
		return
	}
	// They come along, so even the last unit to leave does not lose them.
	cost -= when(from.forces[m.side].units == len(c.units), from.captives[m.enemy])
	prisoners := m.g.Select(func(p *dm.Piece) bool {
		return p.At == from.ID && p.Side == m.enemy && p.Status == cards.Captured && p.Holder == 0
	})
	if gain := m.custody(from) - cost - worthMoving; len(prisoners) > 0 && (gain > 0 || m.wide) {
		m.propose(engine.Action{Type: gm.Move, To: orbit.ID, Units: append(m.idsOf(c.units), prisoners...)}, gain, whyCustody)
	}
}

// pilots lists those who could fly to an orbit.
func (m *mind) pilots() []dm.PieceID {
	return m.g.Select(func(p *dm.Piece) bool {
		return p.Side == m.side && p.Kind == cards.Character && p.Free() && m.g.Held(p.ID, cards.Ship) != nil
	})
}
