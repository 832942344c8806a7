package engine

import (
	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/gm"
)

// projection makes views. It and events.go are the only code that removes
// secrets, following "Who sees what" in the rulings.
type projection struct {
	g               *dm.Game
	waiting, undoer Side
	score           int
}

func (g *Game) projection() projection {
	p := projection{g: &g.rules.Game, waiting: g.WaitingFor(), score: g.score}
	if len(g.history) > 0 {
		p.undoer = p.waiting
	}
	if !g.scored {
		p.score = p.g.Score()
	}
	return p
}

// knows reports whether a viewer is in on a side's secrets.
func (p *projection) knows(viewer, side Side) bool {
	return viewer == side || viewer == Referee || p.g.Over()
}

func (p *projection) sees(viewer Side, piece *dm.Piece) bool {
	return viewer == Referee || p.g.Sees(viewer, piece)
}

func (p *projection) view(viewer Side) *View {
	v := p.common()
	v.Seat, v.CanUndo = [...]string{"spectator", "rebel", "imperial", "referee"}[viewer], p.canUndo(viewer)
	v.Missions, v.Counters, v.Effects, v.Galactic = p.missions(), p.counters(), p.effects(viewer), p.galactic(viewer)
	v.Planets, v.Pieces, v.FaceDown = map[LocationID]PlanetView{}, map[PieceID]PieceView{}, map[LocationID]FaceDownView{}
	for i := range p.g.Planets {
		v.Planets[p.g.Planets[i].ID] = p.planet(viewer, i)
	}
	for slot := range p.g.Pieces {
		piece := &p.g.Pieces[slot]
		if view, seen := p.piece(viewer, slot); seen {
			v.Pieces[piece.ID] = view
		} else if _, counted := v.FaceDown[piece.At]; piece.IsUnit() && !counted {
			v.FaceDown[piece.At] = p.faceDown(viewer, piece.At)
		}
	}
	return &v
}

// common returns the parts of a view that are the same for every viewer, but for its missions and counters.
func (p *projection) common() View {
	g := p.g
	v := View{
		Scenario: g.Scenario.Key, Turn: int(g.Turn), PlayerTurn: int(g.Half), Phasing: g.Side.String(), Stage: g.Stage.String(),
		Score: p.score, Fight: p.fight(), Result: resultOf(g),
	}
	if p.waiting != Spectator {
		v.WaitingFor = p.waiting.String()
	}
	return v
}

func (p *projection) canUndo(viewer Side) bool { return p.undoer != Spectator && p.undoer == viewer }

func (p *projection) counters() (counters map[string]int) {
	for _, c := range p.g.Counters {
		if counters == nil {
			counters = map[string]int{}
		}
		counters[p.g.Rules.Counters[c.Name]] = int(c.Value)
	}
	return counters
}

func (p *projection) planet(viewer Side, slot int) PlanetView {
	planet := &p.g.Planets[slot]
	view := PlanetView{
		Loyalty: planet.Loyalty.String(), State: planet.Rule.String(), Controller: p.g.Controller(planet).String(),
		PDBLevel: int(planet.PDBLevel), PDBUp: planet.PDBUp,
		Revealed: planet.Revealed, RuledOut: planet.RuledOut, Destroyed: planet.Destroyed,
	}
	for _, environ := range p.g.Scenario.InPlay[slot].Environs {
		if p.g.HasCoup(environ) {
			view.Coups = append(view.Coups, environ.ID)
		}
	}
	if planet.Secret != 0 && (planet.Revealed || p.knows(viewer, Imperial)) {
		view.Secret = p.g.Rules.Secret(int(planet.Secret)).Key
	}
	return view
}

func (p *projection) faceDown(viewer Side, at LocationID) (stack FaceDownView) {
	for i := range p.g.Pieces {
		piece := &p.g.Pieces[i]
		if piece.At != at || !piece.IsUnit() || p.sees(viewer, piece) {
			continue
		}
		if stack.Count++; piece.Has(dm.Shown) && !piece.Has(dm.Aside) {
			if stack.Shown == nil {
				stack.Shown = map[cards.TypeID]int{}
			}
			stack.Shown[piece.Type]++
		}
	}
	return stack
}

// piece returns the piece in a slot, if there is one that the viewer can identify.
func (p *projection) piece(viewer Side, slot int) (PieceView, bool) {
	if slot >= len(p.g.Pieces) || p.g.Pieces[slot].Status == cards.Spare || !p.sees(viewer, &p.g.Pieces[slot]) {
		return PieceView{}, false
	}
	piece := &p.g.Pieces[slot]
	view := PieceView{
		Type: piece.Type, Side: piece.Side.String(), Status: piece.Status.String(), At: piece.At,
		Holder: p.id(viewer, piece.Holder), Damage: int(piece.Damage), Group: int(piece.Party),
		Detected: piece.Has(dm.Detected), Military: piece.Has(dm.Enlisted), Moved: piece.Has(dm.Moved),
		Loaded: piece.Kind == cards.Military && piece.Holder != 0, Hidden: p.g.Hidden(piece) || piece.Has(dm.Aside),
	}
	if !piece.Kind.Person() {
		return view, true
	}
	for _, id := range p.g.Items(piece.ID) {
		if !p.sees(viewer, p.g.Piece(id)) {
			view.Unknown++
		}
	}
	switch {
	case piece.Has(dm.Taken):
		view.Role = "taken"
	case piece.Has(dm.Fighting):
		view.Role = "active"
	case piece.Has(dm.Defending):
		view.Role = "inactive"
	case piece.Has(dm.Attacking):
		view.Role = "attacking"
	}
	return view, true
}

// id returns a piece's id if the viewer may know it, and otherwise 0.
func (p *projection) id(viewer Side, id PieceID) PieceID {
	if piece := p.g.Find(id); piece != nil && p.sees(viewer, piece) {
		return id
	}
	return 0
}

func (p *projection) effects(viewer Side) (effects map[int]EffectView) {
	for _, l := range p.g.Lasting {
		if l.Bearer == 0 {
			continue
		}
		if effects == nil {
			effects = map[int]EffectView{}
		}
		b := p.g.Rules.Bearers[l.Bearer]
		effects[len(effects)+1] = EffectView{b.Name, b.Text, l.Until.String(), p.id(viewer, l.Piece), int(l.Party), l.Place}
	}
	return effects
}

func (p *projection) missions() *MissionsView {
	g := p.g
	if g.Site.Place == 0 {
		return nil
	}
	v := &MissionsView{g.Site.Place, int(g.Site.Draws), g.Pile(dm.ActionsDrawn), map[string]MissionView{}}
	for _, m := range g.Missions {
		v.Assigned[g.Rules.Mission(int(m.Type)).Key] = MissionView{int(m.Party), m.Progress.String(), int(m.Letters), p.id(Spectator, m.Target)}
	}
	return v
}

func (p *projection) fight() *FightView {
	g, f := p.g, &p.g.Fight
	if f.Foe == 0 {
		return nil
	}
	v := &FightView{
		Place: f.Place, Defender: f.Defender.String(), Foe: f.Foe.String(), Name: gm.FoeName(g), Strength: gm.FoeStrength(g),
		Endurance: gm.FoeEndurance(g), Wounds: int(f.Wounds), Round: int(f.Round), Firefight: f.Firefight, Capture: f.Capture,
	}
	if f.Creature != 0 {
		v.Creature = g.Rules.Creature(int(f.Creature)).Key
	}
	return v
}

func (p *projection) galactic(viewer Side) *GalacticView {
	g := p.g
	if g.Level() < cards.Galactic {
		return nil
	}
	v := &GalacticView{
		RebelPoints: int(g.Points[Rebel]), ImperialPoints: int(g.Points[Imperial]), Debt: int(g.Debt),
		Event: int(g.Event), PastEvents: g.Pile(dm.EventsDrawn), Assignments: g.Pile(dm.AssignmentsDrawn),
		Assignment: int(g.Orders), BaseRevealed: g.BaseRevealed,
	}
	if g.BaseRevealed || p.knows(viewer, Rebel) {
		v.Base = g.Base
	}
	if deck := g.Pile(dm.AssignmentDeck); p.knows(viewer, Imperial) {
		v.Upcoming = deck
	} else if viewer == Rebel && g.Peeked && len(deck) > 0 {
		v.Upcoming = deck[:1]
	}
	return v
}

func resultOf(g *dm.Game) *Result {
	if !g.Over() {
		return nil
	}
	return &Result{g.Result.Winner.String(), int(g.Result.Score), g.Result.Reason, g.Result.Case}
}
