package bot

import (
	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// trifle is the worth of an effect that helps in no way that can be counted.
const trifle = 0.05

// appraiseAll is what a bearer's effects on a trigger would gain the scope's side.
func (m *mind) appraiseAll(b *cards.Bearer, hook cards.Hook, s *dm.Scope) (gain float64) {
	for _, c := range b.Clauses {
		if c.Hook == hook && m.g.Test(c.If, s) {
			gain += m.appraise(c.Body, s)
		}
	}
	return gain
}

// appraise reads a block of operations without running it, so that any card
// is judged by what it does.
func (m *mind) appraise(block cards.BlockID, s *dm.Scope) (gain float64) {
	for _, op := range m.g.Rules.Blocks[block] {
		if m.g.Test(op.If, s) {
			gain += m.appraiseOp(op, s)
		} else {
			gain += m.appraise(op.Blocks["else"], s)
		}
	}
	return gain
}

func (m *mind) appraiseOp(op *cards.Op, s *dm.Scope) (gain float64) {
	g := m.g
	switch verb := verbOf(op); verb {
	case "do":
		return m.appraise(op.Blocks["do"], s)
	case "each", "pick":
		return m.appraiseItems(op, s, verb == "each")
	case "choose", "roll":
		return m.appraiseBranches(op, s, verb == "roll")
	case "loyalty", "rebel", "stop_rebellion", "pdb", "destroy":
		for _, at := range g.List(op.Operand, s) {
			if place := g.Place(cards.LocationID(at)); place != nil && place.Planet != nil && m.site(place.Planet.Orbit.ID) != nil {
				gain += favour(s.Side) * m.appraisePlanet(op, s, m.site(place.Planet.Orbit.ID).front)
			}
		}
	case "kill", "capture", "free", "revive", "summon", "wound", "heal", "remove", "damage", "repair", "detect":
		for _, id := range g.List(op.Operand, s) {
			if p := g.Find(dm.PieceID(id)); p != nil {
				gain += m.appraisePiece(verb, p, s.Side)
			}
		}
	case "create":
		if t := g.Rules.Type(cards.TypeID(g.Eval(op.Operand, s))); t != nil && t.Kind == cards.Camp {
			return favour(s.Side) * m.keptCamp(m.site(s.Place))
		} else if t != nil {
			return favour(s.Side) * favour(t.Side) * (m.kit(t) + m.onGround(t, s.Place, 1))
		}
	case "draw":
		gain = 0.1 * min(m.workPoints, 4)
		if cards.Deck(g.Eval(op.Operand, s)) == cards.CharacterDeck {
			gain = (0.8 + when(s.Side == cards.Imperial, 0.2)) * m.hands[s.Side]
		}
		return when(m.left > 0, gain*float64(g.Eval(op.Args["count"], s)))
	case "buy":
		return levyShare * m.unitPoints * float64(g.Eval(op.Operand, s))
	case "points":
		return favour(s.Side) * favour(cards.Side(g.Eval(op.Operand, s))) * 0.5 * m.unitPoints * float64(g.Eval(op.Args["add"], s))
	case "count":
		return favour(s.Side) * m.appraiseCount(g.Eval(op.Operand, s), g.Eval(op.Args["to"], s))
	case "win":
		return favour(s.Side) * favour(cards.Side(g.Eval(op.Operand, s))) * 3 * winPoints
	case "invoke", "modify", "grant", "waive":
		return 4 * trifle
	}
	return gain
}

// appraiseItems values a block run for every item, or for the one that is picked.
func (m *mind) appraiseItems(op *cards.Op, s *dm.Scope, all bool) (gain float64) {
	sign := 1.0
	if !all && cards.Side(m.g.Eval(op.Args["by"], s)) == s.Side.Enemy() {
		sign = -1
	}
	for i, item := range m.g.List(op.Operand, s) {
		bound := *s
		switch cards.Binding(m.g.Eval(op.Args["as"], s)) {
		case cards.AsTarget:
			bound.Target = dm.PieceID(item)
		case cards.AsPlace:
			bound.Place = cards.LocationID(item)
		default:
			bound.It = int32(item)
		}
		switch one := m.appraise(op.Blocks["do"], &bound); {
		case all:
			gain += one
		case i == 0 || sign*one > sign*gain:
			gain = one
		}
	}
	return gain
}

func (m *mind) appraiseBranches(op *cards.Op, s *dm.Scope, rolled bool) (gain float64) {
	sign, first := 1.0, true
	if !rolled && cards.Side(m.g.Eval(op.Args["by"], s)) == s.Side.Enemy() {
		sign = -1
	}
	for _, b := range op.Branches {
		if !m.g.Test(b.If, s) {
			continue
		}
		switch one := m.appraise(b.Body, s); {
		case rolled:
			gain += one * float64(b.To-b.From+1) / 6
		case first || sign*one > sign*gain:
			gain, first = one, false
		}
	}
	return gain
}

// appraisePlanet returns the Rebel's gain.
func (m *mind) appraisePlanet(op *cards.Op, s *dm.Scope, f *front) float64 {
	g := m.g
	switch verbOf(op) {
	case "loyalty":
		spaces := g.Eval(op.Args["by"], s) * int(favour(cards.Side(g.Eval(op.Args["toward"], s))))
		if to := op.Args["to"]; to != nil {
			spaces = g.Eval(to, s) - int(f.Loyalty)
		}
		// A shift of two spaces sparks a Domino Effect (23.1).
		moved := min(max(int(f.Loyalty)+spaces, 0), int(cards.Unrest)) - int(f.Loyalty)
		return f.shifted(spaces) + when(!f.Rule.Revolt() && m.left > 0, 0.4*min(f.kin, 2)*float64(max(min(moved/2, 1), -1)))
	case "rebel":
		return m.rising(f)
	case "stop_rebellion":
		return when(f.Rule.Revolt(), f.onRung(int(cards.Unrest), f.ground)-f.worth()-f.kin/2)
	case "destroy":
		return -f.worth()
	}
	was, before := *f.Planet, f.worth()
	level, up := max(int(was.PDBLevel)+g.Eval(op.Args["levels"], s), 0), g.Eval(op.Args["up"], s) != 0
	f.PDBUp = up
	gain := f.worth() - before
	*f.Planet = was
	return gain + when(f.controller != cards.Nobody, favour(f.controller)*(m.defences(level, up)-m.defences(int(was.PDBLevel), was.PDBUp)))
}

// appraisePiece returns a side's gain from something done to a piece.
func (m *mind) appraisePiece(verb string, p *dm.Piece, side cards.Side) float64 {
	t, owner := m.g.Type(p), favour(side)*favour(p.Side)
	switch verb {
	case "kill":
		return -when(p.Side != cards.Neutral, owner*m.life(p)/float64(1+3*count(p.Status == cards.Waiting)))
	case "capture":
		return -owner * m.liberty(p)
	case "free":
		return owner * m.liberty(p)
	case "revive":
		return owner * m.life(p)
	case "summon":
		return m.work(t)
	case "wound":
		return -owner * 0.3 * m.work(t) / float64(max(t.Endurance, 1))
	case "heal":
		return owner * 0.3 * m.work(t) * float64(p.Damage) / float64(max(t.Endurance, 1))
	case "remove":
		return owner * (m.onGround(t, p.At, -1) - m.kit(t))
	case "damage":
		return -owner * m.kit(t) / 2
	case "repair":
		return owner * m.kit(t) * float64(p.Damage) / 2
	}
	return -owner * when(!p.Has(dm.Detected), trifle)
}

// onGround is its owner's gain from more or fewer units of a type in a place.
func (m *mind) onGround(t *cards.Type, at cards.LocationID, units int) float64 {
	if s := m.site(at); s != nil && !s.InSpace() && t.Kind == cards.Military {
		return s.front.withTroops(t.Side, units*t.EnvironStrength, 0)
	}
	return 0
}

// appraiseCount tries a counter's new value on the score.
func (m *mind) appraiseCount(name, to int) float64 {
	g := m.g
	was, counters := g.Count(name), len(g.Counters)
	if was == to {
		return 0
	}
	key := scramble(scramble(scramble(uint64(name))+uint64(was)) + uint64(to))
	gain, known := m.forecasts[key]
	if !known {
		before := g.Score()
		g.SetCount(name, to)
		gain = m.scale * float64(g.Score()-before)
		g.SetCount(name, was)
		g.Counters, m.forecasts[key] = g.Counters[:counters], gain
	}
	return gain
}
