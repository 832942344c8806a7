package gm

import (
	"cmp"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

const faceDown = "face_down"

func flowOperations() map[string]func(*call) {
	return map[string]func(*call){
		"do":     func(c *call) { c.g.runBlock(c.Blocks["do"], c.scope) },
		"each":   (*call).each,
		"pick":   (*call).pick,
		"choose": func(c *call) { c.g.Push(chooseBranch{c.here()}) },
		"roll":   (*call).roll,
		"modify": (*call).grant,
		"forbid": (*call).grant,
		"waive":  (*call).grant,
		"grant":  (*call).grant,
		"count":  func(c *call) { c.g.SetCount(c.operand(), c.num("to")) },
		"invoke": (*call).invoke,
		"win":    func(c *call) { c.g.Finish(c.side("win"), c.Texts["because"], c.Case) },
	}
}

// runFor runs the operation's block with one item bound.
func (c *call) runFor(item int) {
	s := c.scope
	switch cards.Binding(c.num("as")) {
	case cards.AsTarget:
		s.Target = pieceID(item)
	case cards.AsPlace:
		s.Place = placeID(item)
	default:
		s.It = int32(item)
	}
	c.g.runBlock(c.Blocks["do"], s)
}

func (c *call) each() {
	for _, item := range slices.Backward(c.g.List(c.Operand, &c.scope)) {
		c.runFor(item)
	}
}

func (c *call) roll() {
	die := c.g.Roll()
	c.g.Log("roll", c.Case, "{name}: the die shows {die}.").Word("name", c.Source).Num("die", die).Dice(die)
	c.scope.Die = uint8(die)
	if i := slices.IndexFunc(c.Branches, func(b cards.Branch) bool { return die >= b.From && die <= b.To && c.g.Test(b.If, &c.scope) }); i >= 0 {
		c.g.runBlock(c.Branches[i].Body, c.scope)
	}
}

func (c *call) grant() {
	g, s := c.g, &c.scope
	l := dm.Lasting{Bearer: c.Grant.ID, Clause: s.Clause, Self: s.Self, Until: cards.Duration(c.num("until"))}
	if l.Until == cards.Sustained {
		l.Self = s.Target
	}
	anchor := cards.Anchor(c.num("for"))
	switch planet := g.Planet(s.Place); {
	case anchor == cards.ToHolder:
		l.Piece = g.Owner(s.Self)
	case anchor == cards.ToTarget:
		l.Piece = s.Target
	case anchor == cards.ToGroup:
		for _, id := range s.Group {
			l.Party = max(l.Party, g.Piece(id).Party)
		}
	case anchor == cards.ToPlace:
		l.Place = s.Place
	case anchor == cards.ToPlanet && planet != nil:
		l.Place = planet.ID
	}
	if anchor == cards.ToAll || l.Piece != 0 || l.Party != 0 || l.Place != 0 {
		g.Begin(l)
		g.Unsettled = true
		g.Log("effect", c.Case, "{name} takes effect. {text}").Word("name", c.Source).Word("text", c.Grant.Text)
	}
}

func (c *call) invoke() {
	switch g := c.g; cards.Procedure(c.operand()) {
	case cards.CommitAtrocity:
		if p := g.Planet(c.scope.Place); p != nil {
			g.Push(atrocity{p.ID})
		}
	case cards.LearnSecret:
		g.learnSecret(c.side("side"))
	case cards.TurnFaceUp:
		g.FaceUp, g.Irreversible = true, true
		g.Log("face_up", c.Case, "Every Imperial unit is face-up from now on.")
	case cards.DealSecrets:
		g.DealSecrets()
	case cards.OrderAssignments:
		g.Push(orderAssignments{})
	case cards.HideBase:
		g.Push(hideBase{})
	}
}

// chooseBranch is the choose operation.
type chooseBranch struct {
	Op running `json:"op"`
}

func (q chooseBranch) ask(g *Game) Question {
	c := q.Op.call(g)
	return Question{
		Side: cmp.Or(c.side("by"), g.Side), Kind: "choose", Case: cmp.Or(c.Case, "4.0"), Place: c.scope.Place, Piece: c.scope.Target,
		Prompt: c.Source + ": " + c.Texts["prompt"],
	}
}

func (q chooseBranch) insists(g *Game) bool {
	c := q.Op.call(g)
	return c.yes("secret") && slices.ContainsFunc(c.Branches, func(b cards.Branch) bool { return g.Test(b.If, &c.scope) })
}

func (q chooseBranch) offer(g *Game, draft *Action, o *Offers) {
	if draft.Type == "" {
		for i, b := range q.Op.call(g).Branches {
			o.action(&Action{Type: Choose, Number: i + 1}, b.Label)
		}
	}
}

func (q chooseBranch) check(g *Game, a *Action) verdict {
	if a.Type != Choose {
		return notNow
	}
	c := q.Op.call(g)
	return need(a.Number >= 1 && a.Number <= len(c.Branches) && g.Test(c.Branches[a.Number-1].If, &c.scope), cmp.Or(c.Case, "4.0"), "That choice is not open.")
}

func (q chooseBranch) answer(g *Game, a *Action) {
	c := q.Op.call(g)
	g.runBlock(c.Branches[a.Number-1].Body, c.scope)
}

func (c *call) pick() {
	items := ids[uint16](c.g.List(c.Operand, &c.scope))
	pickItems{c.here(), items, c.amount("count")}.schedule(c.g)
}

// pickItems is the pick operation, with the items and the picks that are left.
type pickItems struct {
	Op    running  `json:"op"`
	Items []uint16 `json:"items"`
	Left  int      `json:"left"`
}

func (q pickItems) schedule(g *Game) {
	switch {
	case q.Left == 0 || len(q.Items) == 0:
	case q.Op.call(g).side("by") == cards.Nobody:
		g.Push(pickAtRandom(q))
	default:
		g.Push(q)
	}
}

func (q pickItems) ofPieces(g *Game) bool {
	return q.Op.call(g).Operand.Sort == cards.APiece|cards.Many
}

func (q pickItems) take(g *Game, item uint16) {
	pickItems{q.Op, without(q.Items, item), q.Left - 1}.schedule(g)
	q.Op.call(g).runFor(int(item))
}

type pickAtRandom pickItems

func (p pickAtRandom) run(g *Game) {
	q, lot := pickItems(p), dm.PlaceLot
	if q.ofPieces(g) {
		lot = dm.PieceLot
	}
	q.take(g, q.Items[g.Choose(lot, len(q.Items), func(i int) int { return int(q.Items[i]) })])
}

func (q pickItems) ask(g *Game) Question {
	c := q.Op.call(g)
	return Question{
		Side: c.side("by"), Kind: "pick", Case: cmp.Or(c.Case, "4.0"), Place: c.scope.Place, Amount: q.Left,
		Prompt: c.Source + ": " + cmp.Or(c.Texts["prompt"], "pick one."),
	}
}

// split sorts the pieces that still exist by whether the picker can tell them apart.
func (q pickItems) split(g *Game) (known, blind []pieceID) {
	side := q.ask(g).Side
	for _, item := range q.Items {
		switch p := g.Find(pieceID(item)); {
		case p == nil:
		case g.Sees(side, p):
			known = append(known, p.ID)
		default:
			blind = append(blind, p.ID)
		}
	}
	return known, blind
}

func (q pickItems) insists(g *Game) bool {
	if !q.ofPieces(g) {
		return false
	}
	known, _ := q.split(g)
	return len(g.Those(known, g.Hidden)) > 0
}

func (q pickItems) offer(g *Game, draft *Action, o *Offers) {
	if draft.Type != "" {
		return
	}
	if q.ofPieces(g) {
		known, _ := q.split(g)
		for i, id := range known {
			p := g.Piece(id)
			alike := func(other pieceID) bool { return g.Piece(other).At == p.At && g.class(other) == g.class(id) }
			if label := "{target}"; p.Kind != cards.Military || !slices.ContainsFunc(known[:i], alike) {
				if p.At != 0 && p.At != q.Op.Scope.Place {
					label += " in {where}"
				}
				o.action(&Action{Type: Pick, Target: id}, label)
			}
		}
		o.action(&Action{Type: Pick, Choice: faceDown}, "A face-down unit, at random")
	} else {
		for _, item := range q.Items {
			o.action(&Action{Type: Pick, At: placeID(item)}, "{at}")
		}
	}
	o.plain(Pass, "No more")
}

func (q pickItems) check(g *Game, a *Action) verdict {
	c := q.Op.call(g)
	ruleCase := cmp.Or(c.Case, "4.0")
	var valid bool
	switch {
	case a.Type == Pass:
		return need(c.yes("optional"), ruleCase, "Something must be picked.")
	case a.Type != Pick:
		return notNow
	case !q.ofPieces(g):
		valid = a.fields() == hasAt && slices.Contains(q.Items, uint16(a.At))
	default:
		known, blind := q.split(g)
		valid = a.fields() == hasTarget && slices.Contains(known, a.Target) || a.fields() == hasChoice && a.Choice == faceDown && len(blind) > 0
	}
	return need(valid, ruleCase, "That is not one of those to pick from.")
}

func (q pickItems) answer(g *Game, a *Action) {
	if a.Choice == faceDown {
		_, blind := q.split(g)
		a.Target = g.PickPiece(blind) // R97
	}
	if a.Type == Pick {
		q.take(g, max(uint16(a.Target), uint16(a.At)))
	}
}
