package gm

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

const noLimit = 999

// purchase spends Force Points (15.41, 19.0, 33.3, 34.4, 38.2). What has gone on
// units is read from those marked Fresh, so that the frame holds no secret.
type purchase struct {
	Side   cards.Side     `json:"side"`
	Points int            `json:"points"`
	Case   string         `json:"case"`
	Places []placeID      `json:"places,omitempty"`
	Types  []cards.TypeID `json:"types,omitempty"`
	// PutUp and Raise are the planets whose bases may be worked on.
	PutUp     []placeID `json:"put_up,omitempty"`
	Raise     []placeID `json:"raise,omitempty"`
	PDBPoints int       `json:"pdb_points,omitempty"`
	PDBSpent  int       `json:"pdb_spent,omitempty"`

	Elites     int `json:"elites,omitempty"`
	Suicides   int `json:"suicides,omitempty"`
	Atrocities int `json:"atrocities,omitempty"`
	AtLeast    int `json:"at_least,omitempty"`
	// Garrison demands a unit on every planet (38.25).
	Garrison bool `json:"garrison,omitempty"`
	// Overflow lets units that do not fit wait off the map (15.44).
	Overflow bool `json:"overflow,omitempty"`
	// Track is set if the points are a Resource Track's. The Rebel's units then appear at his base.
	Track bool `json:"track,omitempty"`
	// Then is the buy operation, if it has a block to run afterwards.
	Then *running `json:"then,omitempty"`
}

func (c *call) buy() {
	g, side := c.g, c.side("side")
	pdbs := c.placesIn(c.Args["pdbs"])
	q := purchase{
		Side: side, Points: min(max(c.operand(), 0), noLimit), Case: cmp.Or(c.Case, "19.0"),
		Places: slices.DeleteFunc(c.placesIn(c.Args["at"]), func(at placeID) bool {
			return !g.landable(at) && (g.Place(at).Kind != cards.AtStar || g.Level() == cards.StarSystem)
		}),
		Types: c.types(g.unitTypes(side)), PutUp: pdbs, Raise: pdbs, PDBPoints: c.num("pdb_points"),
		Elites: c.num("elites"), Suicides: c.num("suicide_squads"), AtLeast: c.num("at_least"), Garrison: c.yes("garrison"),
	}
	if here := c.here(); c.Blocks["then"] != 0 {
		q.Then = &here
	}
	if side != cards.Nobody {
		g.Push(q)
	}
}

func (g *Game) unitTypes(side cards.Side) []*cards.Type {
	return slices.DeleteFunc(slices.Clone(g.Rules.UnitTypes), func(t *cards.Type) bool { return t.Side != side })
}

// basket sums up the units bought so far.
type basket struct{ cost, elites, suicides, atrocities int }

func (g *Game) basket() (b basket) {
	for i := range g.Pieces {
		if p := &g.Pieces[i]; p.Has(dm.Fresh) {
			t := g.Type(p)
			b = basket{b.cost + t.Cost, b.elites + count(t.Elite), b.suicides + count(t.Suicide), b.atrocities + count(t.Atrocity)}
		}
	}
	return b
}

func (q purchase) left(g *Game) int { return max(q.Points-q.PDBSpent-g.basket().cost, 0) }

// places lists where units may go.
func (q purchase) places(g *Game) (places []placeID) {
	if !q.Track || q.Side != cards.Rebel {
		return q.Places
	}
	if g.open(g.Base) {
		planet := g.Place(g.Base).Planet
		for _, environ := range planet.Environs {
			places = append(places, environ.ID)
		}
		places = append(places, planet.Orbit.ID)
	}
	return places
}

func (q purchase) ask(g *Game) Question {
	question := Question{Side: q.Side, Kind: "buy", Case: q.Case, Amount: q.left(g), Prompt: "You have {n} Force Point{s} to spend."}
	switch {
	case q.Track && q.Side == cards.Rebel && !g.BaseRevealed:
		question.Prompt += " Buying a unit or a level for a defence base reveals your base."
		if !slices.ContainsFunc(g.Planets, func(p dm.Planet) bool { return g.Controller(&p) == cards.Rebel }) {
			question.Prompt += " You control no planet, so that would lose the game."
		}
	case q.AtLeast >= q.Points && q.AtLeast > 0:
		question.Prompt += " All must go on units."
	case q.AtLeast > 0:
		question.Prompt += fmt.Sprintf(" At least %d in all must go on units.", q.AtLeast)
	case !q.Track:
		question.Prompt += " What you do not spend is lost."
	}
	switch {
	case len(q.Places) == 1:
		question.Place = q.Places[0]
	case q.Garrison && len(q.Places) > 0:
		question.Prompt = fmt.Sprintf("Province %d: %s Every planet needs a unit.", g.Place(q.Places[0]).Province, question.Prompt)
	}
	return question
}

// insists hides what the Imperial has left, and where the Rebel base is.
func (q purchase) insists(*Game) bool { return q.Points > 0 && (q.Side == cards.Imperial || q.Track) }

func (q purchase) offer(g *Game, draft *Action, o *Offers) {
	places := q.places(g)
	switch {
	case draft.Type == "":
		if len(places) == 1 {
			q.offerTypes(places[0], o)
		} else {
			o.branch(&Action{Type: Buy}, "Buy a unit")
		}
		o.branch(&Action{Type: PutUp}, "Put a defence base Up")
		o.branch(&Action{Type: Upgrade}, "Raise a defence base")
		o.plain(End, "Finish buying")
	case draft.Type == PutUp:
		offerPlaces(draft, o, PutUp, q.PutUp, "Put the defence base of {at} Up")
	case draft.Type == Upgrade:
		offerPlaces(draft, o, Upgrade, q.Raise, "Raise the defence base of {at}")
	case draft.Type == Buy && draft.At != 0:
		q.offerTypes(draft.At, o)
	case draft.Type == Buy:
		for _, at := range places {
			o.branch(&Action{Type: Buy, At: at}, "In {at}")
		}
	}
}

func (q purchase) offerTypes(at placeID, o *Offers) {
	for _, t := range q.Types {
		o.action(&Action{Type: Buy, UnitType: t, At: at}, "Buy {type} for {cost}")
	}
}

func (q purchase) check(g *Game, a *Action) verdict {
	switch a.Type {
	case Buy:
		return q.checkUnit(g, g.Rules.Type(a.UnitType), g.Place(a.At))
	case PutUp, Upgrade:
		return q.checkPDB(g, a)
	case End:
		if q.Garrison && len(q.bare(g)) > 0 && q.canBuy(g) {
			return no("38.25", "Every planet of the province needs at least one unit.")
		}
		return need(g.basket().cost >= q.AtLeast || !q.canBuy(g), q.Case, "More of these points must go on units.")
	}
	return notNow
}

func (q purchase) canBuy(g *Game) bool {
	return slices.ContainsFunc(q.Types, func(t cards.TypeID) bool {
		return slices.ContainsFunc(q.places(g), func(at placeID) bool { return q.checkUnit(g, g.Rules.Type(t), g.Place(at)).ok() })
	})
}

func (q purchase) checkUnit(g *Game, t *cards.Type, to *cards.Place) verdict {
	b := g.basket()
	switch left := q.Points - q.PDBSpent - b.cost; {
	case !slices.Contains(q.Types, t.ID):
		return no(q.Case, "{type} cannot be bought with these points.")
	case t.Cost > left:
		return no(q.Case, "{type} costs {cost}, which is more than is left.")
	case !slices.Contains(q.places(g), to.ID):
		return no(q.siteCase(), "New units cannot go in {at}.")
	case t.Elite && b.elites >= q.Elites, t.Suicide && b.suicides >= q.Suicides, t.Atrocity && b.atrocities >= q.Atrocities:
		return no(q.limitCase(t), "No more units of that kind can be bought now.")
	case g.Available(t) <= 0:
		return no("19.0", "Every {type} counter is in play.")
	}
	if v := q.checkSite(g, t, to); !v.ok() || !q.Garrison {
		return v
	}
	bare := q.bare(g)
	covers := to.Planet != nil && slices.Contains(bare, to.Planet.ID)
	return need(q.left(g)-t.Cost >= q.reserve(g, len(bare)-count(covers), t) || covers && t.Cost == q.reserve(g, 1, nil),
		"38.25", "Enough must be left for a unit on every planet of the province.")
}

func (q purchase) fromTaxes() bool { return q.Track && q.Side == cards.Imperial }

func (q purchase) siteCase() string {
	switch {
	case q.fromTaxes():
		return "33.32"
	case q.Garrison:
		return "38.21"
	}
	return q.Case
}

func (q purchase) limitCase(t *cards.Type) string {
	switch {
	case q.Track:
		return "33.37"
	case q.Garrison && t.Elite:
		return "38.23"
	case q.Garrison:
		return "38.24"
	}
	return "19.34"
}

func (q purchase) checkSite(g *Game, t *cards.Type, to *cards.Place) verdict {
	switch {
	case t.Atrocity && (to.Kind != cards.InOrbit || !g.heartland(to.Planet)):
		return no("33.36", "An Atrocity unit enters in orbit of the Throne Planet or of its province's capital.")
	case !t.Mobile && to.InSpace() && g.carrier(q.Side, to.ID) == nil:
		return no("19.3", "A 1-0 unit is in space only when loaded: buy its carrier first.")
	case !to.InSpace() && !t.Suicide && !q.Overflow && g.Room(q.Side, to) <= 0:
		return no("9.5", "{at} has no room for another unit.")
	case !q.Track:
		return allowed
	case q.Side == cards.Rebel && to.InSpace() && (g.HasUnits(cards.Imperial, to.ID) || g.Guards(cards.Imperial, to.ID)):
		return no("34.42", "The orbit is closed by Imperial units or by an Imperial defence base.")
	}
	return barredBy(g.Ruling(cards.NoUnitPurchase, &dm.Scope{Side: q.Side, Place: to.ID}), q.Case)
}

// carrier returns the strongest unit in a place that could take on a load, or nil.
func (g *Game) carrier(side cards.Side, at placeID) *dm.Piece {
	free := g.Select(func(p *dm.Piece) bool { return p.At == at && p.Side == side && g.canCarry(p) })
	return g.Find(best(free, func(id pieceID) int { return g.Type(g.Piece(id)).SpaceStrength }))
}

// bare lists the planets of a garrison purchase that have no unit yet.
func (q purchase) bare(g *Game) (planets []placeID) {
	for _, at := range q.Places {
		if p := g.Place(at).Planet; p != nil && !slices.Contains(planets, p.ID) {
			planets = append(planets, p.ID)
		}
	}
	for i := range g.Pieces {
		if p := &g.Pieces[i]; p.Side == q.Side && p.IsUnit() && g.Place(p.At).Planet != nil {
			if i := slices.Index(planets, g.Place(p.At).Planet.ID); i >= 0 {
				planets = slices.Delete(planets, i, i+1)
			}
		}
	}
	return planets
}

// reserve returns the least that n more ordinary units cost, after buying one of a type.
func (q purchase) reserve(g *Game, n int, after *cards.Type) (cost int) {
	types := slices.SortedFunc(slices.Values(q.Types), func(a, b cards.TypeID) int { return g.Rules.Type(a).Cost - g.Rules.Type(b).Cost })
	for i := 0; i < len(types) && n > 0; i++ {
		t := g.Rules.Type(types[i])
		units := min(max(g.Available(t)-count(t == after), 0), n)
		cost, n = cost+units*t.Cost, n-units
	}
	return cost
}

func (q purchase) pdbCost(g *Game, a *Action) int {
	levels, level := &g.Rules.Charts.PDB, int(g.Planet(a.At).PDBLevel)
	if a.Type == PutUp {
		return levels[level].UpCost
	}
	return levels[level+1].Cost
}

func (q purchase) checkPDB(g *Game, a *Action) verdict {
	if q.fromTaxes() && !slices.Contains(q.PutUp, a.At) && !g.governs(g.Place(a.At).Province) {
		return no("33.34", "Nothing is spent on defence bases in a province whose capital you do not control.")
	}
	v := q.checkRaise(g, a.At)
	if a.Type == PutUp {
		if v = need(slices.Contains(q.PutUp, a.At), map[bool]string{true: "38.21", false: q.Case}[q.Garrison], "These points cannot be spent on the defence base of {at}."); v.ok() {
			v = g.checkPutUp(q.Side, a.At, "19.2")
		}
	}
	if !v.ok() {
		return v
	}
	switch cost := q.pdbCost(g, a); {
	case cost > q.left(g):
		return no(q.Case, "That costs more than is left.")
	case q.PDBSpent+cost > min(q.PDBPoints, q.Points-q.AtLeast):
		return no(map[bool]string{true: "38.22", false: q.Case}[q.Garrison], "No more of these points may go on defence bases.")
	default:
		return need(!q.Garrison || q.left(g)-cost >= q.reserve(g, len(q.bare(g)), nil), "38.25", "Enough must be left for a unit on every planet of the province.")
	}
}

func (q purchase) checkRaise(g *Game, at placeID) verdict {
	switch p := g.Planet(at); {
	case !slices.Contains(q.Raise, at) || p == nil || p.ID != at:
		return no(map[bool]string{true: "33.33", false: q.Case}[q.fromTaxes()], "These points cannot raise the defence base of {at}.")
	case g.Controller(p) != q.Side:
		return no("19.2", "You do not control {at}.")
	case int(p.PDBLevel) == len(g.Rules.Charts.PDB)-1:
		return no("8.0", "The defence base of {at} is at its highest level.")
	case p.Raised:
		return no("19.22", "A defence base gains one level a Game-Turn at most.")
	case g.Stage == cards.Setup && !p.PDBUp:
		return no("38.26", "At set-up a defence base must be put Up before it gains levels.")
	}
	return barredBy(g.Ruling(cards.NoPDBWork, &dm.Scope{Side: q.Side, Place: at}), q.Case)
}

func (q purchase) answer(g *Game, a *Action) {
	if a.Type == End {
		q.finish(g)
		return
	}
	if a.Type != Buy {
		q.PDBSpent += q.pdbCost(g, a)
	}
	g.Push(q)
	switch a.Type {
	case Buy:
		q.buyUnit(g, g.Rules.Type(a.UnitType), g.Place(a.At))
	case PutUp:
		g.putUp(a.At, "19.2")
		return
	default:
		g.RaisePDB(g.Planet(a.At))
		g.logPDB(g.Planet(a.At), "19.22")
	}
	if q.Track && q.Side == cards.Rebel {
		g.Push(settle{})
		g.revealBase("34.2")
	}
}

func (q purchase) buyUnit(g *Game, t *cards.Type, to *cards.Place) {
	status, text := cards.Active, "{side} raised {pieces} in {place}."
	if to.Kind == cards.AtStar || !t.Suicide && g.Room(q.Side, to) <= 0 {
		status, text = cards.Waiting, "{side} raised {pieces}, waiting to enter from {place}."
	}
	var carrier pieceID
	if !t.Mobile && to.InSpace() {
		carrier = g.carrier(q.Side, to.ID).ID
	}
	id := g.Add(t, status, to.ID)
	g.Give(id, carrier)
	g.Mark(dm.Fresh|dm.Bought, id)
	g.Log("bought", q.Case, text).Side(q.Side).Pieces(id).At(to.ID)
}

func (q purchase) finish(g *Game) {
	left := q.left(g)
	g.UnmarkAll(dm.Fresh)
	if spent := q.Points - left; spent > 0 {
		g.Log("spent", q.Case, "{side} spent {points} Force Point{s}.").Side(q.Side).Num("points", spent)
	}
	if q.Track {
		g.AddPoints(q.Side, left-q.Points)
	}
	if q.Then != nil {
		c := q.Then.call(g)
		c.scope.Value = int16(left)
		g.runBlock(c.Blocks["then"], c.scope)
	}
}

// admitWaitingUnits brings in units of a rebellion that had no room, strongest first (15.44).
func (g *Game) admitWaitingUnits() {
	waiting := g.Select(func(p *dm.Piece) bool {
		return p.Kind == cards.Military && p.Status == cards.Waiting && p.At != 0 && !g.Place(p.At).InSpace()
	})
	slices.SortStableFunc(waiting, func(a, b pieceID) int { return g.Strength(g.Piece(b)) - g.Strength(g.Piece(a)) })
	for _, id := range waiting {
		if p := g.Piece(id); g.Room(p.Side, g.Place(p.At)) > 0 {
			g.Move(id, p.At)
			g.Log("placed", "15.44", "{pieces} found room in {place}.").Pieces(id).At(p.At)
		}
	}
}
