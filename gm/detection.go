package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// The results of the Detection Table (9.31).
const (
	unseen    = "undetected"
	seen      = "detected"
	hit       = "detected_damaged"
	shotDown  = "eliminated"
	fleetEyes = 5 // Space strength that watches like a Level 0 base (20.7).
	fleetStep = 3
)

// watch is a Detection Routine worked out for one ship at one planet.
type watch struct {
	column  int
	evasion int
	shifts  dm.Sum
	// harmless is set for a Level 0 base or a fleet alone (9.32).
	harmless bool
	fleet    dm.Force
}

// watching works out the routine, and reports false if the enemy cannot run one.
func (g *Game) watching(ship *dm.Piece, crew []pieceID, at placeID, detected bool) (w watch, runs bool) {
	enemy, planet := ship.Side.Enemy(), g.Planet(at)
	if planet.Destroyed {
		return w, false
	}
	if g.Level() > cards.StarSystem {
		w.fleet = g.Force(enemy, g.Place(at).Planet.Orbit.ID)
	}
	s := dm.Scope{Side: ship.Side, Place: at, Group: crew, Target: ship.ID}
	w.shifts, w.harmless = g.Sum(0), true
	surplus := w.fleet.Strength
	if g.Guards(enemy, at) {
		level := min(max(g.Value(cards.DetectionLevel, int(planet.PDBLevel), s), 0), len(g.Rules.Charts.PDB)-1)
		w.harmless = level == 0
		w.shifts.Add("Defence base", -g.Rules.Charts.PDB[level].DetectionShift, "9.3")
	} else if surplus -= fleetEyes; surplus < 0 {
		return w, false // 20.76
	}
	w.shifts.Add("Enemy fleet", -(surplus / fleetStep), "20.7")
	if detected {
		w.shifts.Add("Already detected", -1, "9.43")
	}
	g.Modify(&w.shifts, cards.DetectionShift, s)
	table := &g.Rules.Charts.Detection
	w.evasion = g.Evasion(ship)
	w.column = table.Clamp(table.Find(w.evasion) + w.shifts.Total)
	return w, true
}

// result reads the table, and says whether a fleet detachment attacks (20.74, 20.75).
func (g *Game) result(w *watch, die int) (result string, attacked bool) {
	cell := &g.Rules.Charts.Detection.Columns[w.column].Cells[die]
	if result = cell.Result; w.harmless && result != unseen {
		result = seen
	}
	return result, cell.FleetAttack && w.fleet.Strength > 0 && result != shotDown
}

func (g *Game) crew() []pieceID {
	return g.SelectOf(dm.Persons, func(p *dm.Piece) bool { return moving(p) && p.IsPerson() })
}

func (g *Game) anyDetected(ids []pieceID) bool {
	for _, id := range ids {
		if g.Piece(id).Has(dm.Detected) {
			return true
		}
	}
	return false
}

// detection is the moment when a ship lifts off or comes down (9.3, 20.7).
type detection struct {
	At      placeID `json:"at"`
	Lifting bool    `json:"lifting,omitempty"`
}

func (d detection) run(g *Game) {
	ship := g.flown()
	if ship == nil {
		return
	}
	crew := g.crew()
	w, runs := g.watching(ship, crew, d.At, false)
	if !runs {
		if d.Lifting {
			g.undetect(crew, "9.45")
		}
		return
	}
	if w.fleet.Units > 0 {
		g.reveal(g.withoutSquads(g.Units(ship.Side.Enemy(), g.Place(d.At).Planet.Orbit.ID)), "20.7")
	}
	g.Push(detectionRoll{d.At})
	g.openWindow(ship.Side, cards.AtDetection, d.At, crew)
}

type detectionRoll struct {
	At placeID `json:"at"`
}

var detectionTexts = map[string]string{
	unseen:   "{pieces} slipped past the watch over {place}.",
	seen:     "{pieces} was detected over {place}.",
	hit:      "{pieces} was detected and hit over {place}.",
	shotDown: "{pieces} was shot down over {place}.",
}

func (d detectionRoll) run(g *Game) {
	ship, crew := g.flown(), g.crew()
	w, runs := g.watching(ship, crew, d.At, g.anyDetected(crew))
	if g.Expire(cards.UntilRoll); !runs {
		return
	}
	die := g.Roll()
	result, attacked := g.result(&w, die)
	g.Log("detection", "9.3", detectionTexts[result]).Pieces(ship.ID).At(g.Planet(d.At).ID).Word("result", result).Num("evasion", w.evasion).
		Dice(die).Column(g.Rules.Charts.Detection.Columns[w.column].Name).Terms(&w.shifts)
	if result == unseen {
		g.Unmark(dm.Detected, crew...)
		return
	}
	switch g.Mark(dm.Detected, crew...); {
	case result == shotDown:
		g.wreck(ship.ID, "9.31")
	case result == hit && !g.damage(ship.ID, "9.31"):
		g.wreck(ship.ID, "9.36")
	case attacked:
		g.Push(fleetAttack{g.Place(d.At).Planet.Orbit.ID})
	}
}

// fleetAttack is one round of fire by a detachment of the watching fleet (20.71).
type fleetAttack struct {
	Orbit placeID `json:"orbit"`
}

func (q fleetAttack) ask(g *Game) Question {
	ship := g.flown()
	return Question{
		Side: ship.Side, Kind: "fleet_attack", Case: "20.71", Place: q.Orbit, Piece: ship.ID,
		Prompt: "A fleet detachment attacks {piece}. If it tries to break off and fails, the attack is one column worse.",
	}
}

func (q fleetAttack) column(g *Game) int {
	ship, strongest := g.flown(), 0
	for _, id := range g.Units(ship.Side.Enemy(), q.Orbit) {
		if t := g.Type(g.Piece(id)); !t.Suicide {
			strongest = max(strongest, t.SpaceStrength)
		}
	}
	return g.Rules.Charts.CharacterCombat.Find(strongest - g.Type(ship).Shields)
}

func (q fleetAttack) offer(g *Game, draft *Action, o *Offers) {
	if draft.Type != "" {
		return
	}
	table, column := &g.Rules.Charts.CharacterCombat, q.column(g)
	fire := func(column int, chance float64) (list odds) {
		for _, cell := range table.Columns[table.Clamp(column)].Cells[1:] {
			list.add([...]string{"unharmed", "damaged", "destroyed"}[min(cell.DefenderWounds*(1+int(g.flown().Damage)), 2)], chance*oneFace)
		}
		return list
	}
	if option := o.action(&Action{Type: Defend, BreakOff: everything}, "Try to break off"); option != nil {
		escapes := rollUnder(g.Rules.Charts.BreakOff[column].Active, "escapes")
		option.Odds = slices.Concat(escapes, fire(column+1, 1-escapes[0].Chance))
	}
	if option := o.plain(Defend, "Hold course"); option != nil {
		option.Odds = fire(column, 1)
	}
}

func (fleetAttack) check(_ *Game, a *Action) verdict {
	if a.Type != Defend {
		return notNow
	}
	return need(len(a.Active) == 0 && (a.BreakOff == "" || a.BreakOff == everything), "20.71", "The ship either breaks off whole or holds its course.")
}

func (q fleetAttack) answer(g *Game, a *Action) {
	table, column, ship := &g.Rules.Charts.CharacterCombat, q.column(g), g.flown().ID
	if a.BreakOff != "" {
		die, needs := g.Roll(), g.Rules.Charts.BreakOff[column].Active
		text, escaped := "{pieces} failed to shake off the detachment.", []pieceID(nil)
		if die <= needs {
			text, escaped = "{pieces} shook off the detachment.", []pieceID{ship}
		}
		g.Log("break_off", "20.71", text).Pieces(ship).Who("escaped", escaped...).Num("needs", needs).Dice(die).Column(table.Columns[column].Name)
		if die <= needs {
			return
		}
		column = table.Clamp(column + 1)
	}
	die := g.Roll()
	hits := table.Columns[column].Cells[die].DefenderWounds
	g.Log("fleet_attack", "20.71", "The detachment scored {hits} hit{s} on {pieces}.").Pieces(ship).Num("hits", hits).Dice(die).Column(table.Columns[column].Name)
	if hits > 1 || hits == 1 && !g.damage(ship, "20.71") {
		g.wreck(ship, "20.71")
	}
}
