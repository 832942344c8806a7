package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

func (g *Game) drawGalacticEvent() {
	if e := g.Rules.GalacticEvent(g.Draw(dm.EventLot, dm.EventsDrawn, g.Scenario.EventDeck)); e != nil {
		g.Event = uint16(e.ID)
		g.Log("galactic_event", "32.0", "Galactic Event {card}: {name}. {text}").Num("card", e.ID).Word("name", e.Name).Word("text", e.Text)
		g.fireOwn(e.Effects, cards.OnEnter, dm.Scope{Side: cards.Rebel})
	}
}

// heartland reports whether a planet is the Throne or its province's capital.
func (g *Game) heartland(p *cards.Planet) bool {
	return p.Seat() && p.Place.Province == g.coreProvince()
}

func (g *Game) coreProvince() int {
	for _, p := range g.Scenario.InPlay {
		if p.Throne {
			return p.Place.Province
		}
	}
	return 0
}

// held lists the planets that the Imperial controls, of those that pass a test.
func (g *Game) held(wanted func(p *cards.Planet) bool) (planets []placeID) {
	for i, p := range g.Scenario.InPlay {
		if wanted(p) && g.Controller(&g.Planets[i]) == cards.Imperial {
			planets = append(planets, p.ID)
		}
	}
	return planets
}

// solvent reports whether the Imperial can tax and spend at all (33.12, 33.35).
func (g *Game) solvent() bool { return len(g.held(g.heartland)) > 0 }

// governs reports whether he controls a province's capital (33.11, 33.34).
func (g *Game) governs(province int) bool {
	return len(g.held(func(p *cards.Planet) bool { return p.Capital && p.Place.Province == province })) > 0
}

// beginResourcePhase schedules tax, maintenance and both sides' spending (30.0, R84).
func (g *Game) beginResourcePhase() {
	g.Push(settle{}, imperialSpending{}, settle{}, rebelSpending{})
	if g.Turn == 1 {
		return
	}
	g.Push(collectIncome{}, payMaintenance{})
	if due := g.Rules.Charts.Taxed(int(g.Turn)); g.solvent() && g.governs(due) {
		g.Push(taxation{g.held(func(p *cards.Planet) bool { return p.Place.Province == due })})
	}
}

// The rates of tax.
const (
	fullTax = "full"
	halfTax = "half"
	noTax   = "none"
)

// taxation taxes the planets of the province that is due, one at a time (33.1, R83).
type taxation struct {
	Left []placeID `json:"left,omitempty"`
}

func (q taxation) taxable(g *Game) []placeID {
	return g.held(func(p *cards.Planet) bool { return slices.Contains(q.Left, p.ID) })
}

func (q taxation) ask(g *Game) Question {
	return Question{
		Side: cards.Imperial, Kind: "tax", Case: "33.1", Amount: len(q.taxable(g)),
		Prompt: "Tax {n} more planet{s}. Full tax turns a planet toward the Rebel, half tax moves nothing, and waiving the tax wins it back.",
	}
}

func (q taxation) window(g *Game) opening {
	if len(q.taxable(g)) == 0 {
		return opening{}
	}
	return opening{side: cards.Imperial, when: cards.AtAssignment}
}

func (q taxation) offer(g *Game, draft *Action, o *Offers) {
	for _, at := range q.taxable(g) {
		switch {
		case draft.Type == "":
			o.draft(&Action{Type: Tax, At: at}, "Tax {at}")
		case draft.Type == Tax && draft.At == at:
			for _, rate := range [...]string{fullTax, halfTax, noTax} {
				o.action(&Action{Type: Tax, At: at, Choice: rate}, g.taxLabel(at, rate, o.Explain))
			}
		}
	}
}

func (g *Game) taxLabel(at placeID, rate string, explain bool) string {
	if !explain {
		return ""
	}
	points, spaces := g.assessTax(at, rate)
	label := g.Word(map[string]string{fullTax: "Full tax: {n} point{s}", halfTax: "Half tax: {n} point{s}", noTax: "No tax"}[rate], &Action{Number: points}, 0)
	switch {
	case spaces > 0 && g.Planet(at).Loyalty == cards.Unrest:
		return label + "; it rebels"
	case spaces > 0:
		return label + "; it shifts toward the Rebel"
	case spaces < 0:
		return label + "; it shifts your way"
	}
	return label
}

// assessTax returns a tax's yield, and its shift toward the Rebel.
func (g *Game) assessTax(at placeID, rate string) (points, spaces int) {
	planet := g.Place(at).Planet
	for _, environ := range planet.Environs {
		points += environ.Resources
	}
	switch rate {
	case fullTax:
		spaces = 1
	case halfTax:
		points /= 2
	default:
		points, spaces = 0, -1
	}
	spaces = g.Value(cards.TaxShift, spaces, dm.Scope{Side: cards.Imperial, Place: at})
	return points, max(spaces, min(int(planet.Start-g.Planet(at).Loyalty), 0))
}

func (q taxation) check(g *Game, a *Action) verdict {
	switch {
	case a.Type != Tax:
		return notNow
	case !slices.Contains(q.taxable(g), a.At):
		return no("33.1", "{at} is not a planet of yours that is still to be taxed.")
	}
	return need(a.Choice == fullTax || a.Choice == halfTax || a.Choice == noTax, "33.1", "The tax is full, half or none.")
}

func (q taxation) answer(g *Game, a *Action) {
	points, spaces := g.assessTax(a.At, a.Choice)
	repaid := min(points, int(g.Debt))
	g.Debt -= int16(repaid)
	g.AddPoints(cards.Imperial, points-repaid)
	text := "{place} paid {points} point{s} of tax."
	if a.Choice == noTax {
		text = "{place} was not taxed."
	} else if repaid > 0 {
		text += " Of that, {repaid} went on the Empire's debt."
	}
	g.Log("tax", "33.1", text).At(a.At).Word("rate", a.Choice).Num("points", points).Num("repaid", repaid)
	g.Push(settle{}, taxation{without(q.Left, a.At)})
	s := shift{Planet: a.At, Toward: cards.Rebel, Spaces: spaces, Cause: cards.ByTax, Case: "33.1", Revolt: true}
	if spaces < 0 {
		s.Toward, s.Spaces = cards.Imperial, -spaces
	}
	g.shiftLoyalty(s)
}

// suggest takes full tax where that is safe, and none where it wins back a restless planet.
func (q taxation) suggest(g *Game) Action {
	a := Action{Type: Tax, At: q.taxable(g)[0], Choice: halfTax}
	loyalty := g.Planet(a.At).Loyalty
	if _, spaces := g.assessTax(a.At, fullTax); spaces == 0 || loyalty == cards.Patriotic && !g.Place(a.At).Planet.Seat() {
		a.Choice = fullTax
	} else if _, spaces := g.assessTax(a.At, noTax); spaces < 0 && loyalty >= cards.Dissent {
		a.Choice = noTax
	}
	return a
}

// collectIncome adds the income of secret worlds, as one total (33.14).
type collectIncome struct{}

func (collectIncome) run(g *Game) {
	total := 0
	for _, at := range g.held(func(*cards.Planet) bool { return true }) {
		total += g.Value(cards.Income, 0, dm.Scope{Side: cards.Imperial, Place: at})
	}
	if g.Irreversible = true; total != 0 {
		g.AddPoints(cards.Imperial, total)
		g.Log("income", "33.14", "The Empire's secret worlds yielded {points} point{s}.").Num("points", total)
	}
}

const eliteMaintenance = 1 // 33.4

// upkeep lists the elite units and the defence bases that cost maintenance.
func (g *Game) upkeep() (elites []pieceID, bases []placeID) {
	elites = g.Select(func(p *dm.Piece) bool { return p.Side == cards.Imperial && p.IsUnit() && g.Type(p).Elite })
	return elites, g.held(func(p *cards.Planet) bool { return g.Rules.Charts.PDB[g.Planet(p.ID).PDBLevel].Maintenance > 0 })
}

func (g *Game) maintenanceDue() int {
	elites, bases := g.upkeep()
	due := len(elites) * eliteMaintenance
	for _, at := range bases {
		due += g.Rules.Charts.PDB[g.Planet(at).PDBLevel].Maintenance
	}
	return due
}

// payMaintenance pays what is due, once the Imperial has given up what he cannot pay for (33.4, 33.41).
type payMaintenance struct{}

func (g *Game) funds() int { return int(g.Points[cards.Imperial]) * count(g.solvent()) }

func (payMaintenance) run(g *Game) {
	switch due := g.maintenanceDue(); {
	case due > g.funds():
		g.Push(arrears{}, payMaintenance{})
	case due > 0:
		g.AddPoints(cards.Imperial, -due)
		g.Log("maintenance", "33.4", "The Empire paid {points} point{s} of maintenance.").Num("points", due)
	}
}

type arrears struct{}

func (arrears) ask(g *Game) Question {
	return Question{
		Side: cards.Imperial, Kind: "arrears", Case: "33.41", Amount: g.maintenanceDue() - g.funds(),
		Prompt: "You are {n} point{s} short of your maintenance. Choose something to go unpaid.",
	}
}

func (arrears) insists(*Game) bool { return true }

func (arrears) offer(g *Game, draft *Action, o *Offers) {
	elites, bases := g.upkeep()
	for i := 0; i < len(elites) && draft.Type == ""; i++ {
		o.action(&Action{Type: Pick, Target: elites[i]}, "Demote {target} in {where}")
	}
	offerPlaces(draft, o, Pick, bases, "Lower the defence base of {at}")
}

func (arrears) check(g *Game, a *Action) verdict {
	if a.Type != Pick {
		return notNow
	}
	elites, bases := g.upkeep()
	return need(a.fields() == hasTarget && slices.Contains(elites, a.Target) || a.fields() == hasAt && slices.Contains(bases, a.At),
		"33.41", "Name an elite unit or a Level 2 defence base of yours.")
}

func (arrears) answer(g *Game, a *Action) {
	if p := g.Planet(a.At); p != nil {
		g.changePDB(p, -1, p.PDBUp, "33.41")
		return
	}
	// It becomes the best ordinary unit that the mix has left (R87).
	ordinary := slices.DeleteFunc(g.unitTypes(cards.Imperial), func(t *cards.Type) bool {
		return !t.Mobile || t.Elite || t.Suicide || t.Atrocity || g.Available(t) <= 0
	})
	if len(ordinary) == 0 {
		g.eliminate([]pieceID{a.Target}, "33.41")
		return
	}
	g.Retype(a.Target, best(ordinary, func(t *cards.Type) int { return t.Cost }))
	g.Log("demoted", "33.41", "An unpaid elite unit became {pieces}.").Pieces(a.Target).Only(cards.Imperial)
}

func (arrears) suggest(g *Game) Action {
	elites, bases := g.upkeep()
	if len(bases) > 0 {
		return Action{Type: Pick, At: best(bases, func(at placeID) int { return -int(g.Planet(at).Loyalty) })}
	}
	return Action{Type: Pick, Target: elites[0]}
}

// imperialSpending opens the Imperial's purchases (33.3).
type imperialSpending struct{}

func (imperialSpending) run(g *Game) {
	due, core := g.Rules.Charts.Taxed(int(g.Turn)), g.coreProvince()
	q := purchase{
		Side: cards.Imperial, Points: g.funds(), Case: "33.3", Track: true, PDBPoints: noLimit,
		Elites: 2, Suicides: 1, Atrocities: 1, // 33.37
		PutUp: g.held(func(p *cards.Planet) bool { return g.governs(p.Place.Province) }),
	}
	for _, at := range q.PutUp {
		if province := g.Place(at).Province; province == due || province == core {
			q.Raise = append(q.Raise, at)
		}
	}
	for _, at := range g.held(func(p *cards.Planet) bool { return g.heartland(p) || p.Capital && p.Place.Province == due }) {
		planet := g.Place(at).Planet
		q.Places = append(q.Places, planet.Orbit.ID)
		for _, environ := range planet.Environs {
			q.Places = append(q.Places, environ.ID)
		}
	}
	for _, t := range g.unitTypes(cards.Imperial) {
		q.Types = append(q.Types, t.ID)
	}
	g.Push(q)
}

// rebelSpending opens the Rebel's purchases (34.4).
type rebelSpending struct{}

func (rebelSpending) run(g *Game) {
	q := purchase{Side: cards.Rebel, Points: int(g.Points[cards.Rebel]), Case: "34.4", Track: true, PDBPoints: noLimit, Elites: noLimit}
	for i := range g.Planets {
		if p := &g.Planets[i]; p.Rule.Revolt() {
			q.PutUp, q.Raise = append(q.PutUp, p.ID), append(q.Raise, p.ID)
		}
	}
	for _, t := range g.unitTypes(cards.Rebel) {
		if !t.Terrain.Special() {
			q.Types = append(q.Types, t.ID)
		}
	}
	g.Push(q)
}
