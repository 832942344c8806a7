package gm

import (
	"maps"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// maxAmount bounds the counts that effects ask for.
const maxAmount = 99

// fire schedules every effect on a trigger that reaches the scope.
func (g *Game) fire(h cards.Hook, s dm.Scope) {
	depth := len(g.Stack)
	g.Clauses(h, &s, g.schedule)
	slices.Reverse(g.Stack[depth:])
}

// fireOwn schedules one bearer's effects on a trigger.
func (g *Game) fireOwn(b *cards.Bearer, h cards.Hook, s dm.Scope) {
	depth := len(g.Stack)
	g.ClausesOf(b, 0, h, &s, g.schedule)
	slices.Reverse(g.Stack[depth:])
}

// fireEverywhere schedules a trigger that belongs to no one place.
func (g *Game) fireEverywhere(h cards.Hook, side cards.Side) {
	depth := len(g.Stack)
	g.Everywhere(h, side, g.schedule)
	slices.Reverse(g.Stack[depth:])
}

func (g *Game) schedule(_ *cards.Clause, s dm.Scope) { g.Stack = append(g.Stack, triggered{s}) }

// fireHook is fireEverywhere, put off until the frames above it have run.
type fireHook struct {
	Hook cards.Hook `json:"hook"`
}

func (f fireHook) run(g *Game) { g.fireEverywhere(f.Hook, g.Side) }

// triggered runs a clause, if its condition still holds now that its turn has come.
type triggered struct {
	Scope dm.Scope `json:"scope"`
}

func (t triggered) run(g *Game) {
	c := g.Rules.Clauses[t.Scope.Clause]
	spent := c.Once != 0 && g.InForce(c.ID, t.Scope.Self)
	if !spent && (c.Hook != cards.OnEvent || !g.Site.Ignored) && g.Test(c.If, &t.Scope) {
		// Running the first operation at once spares it a frame.
		if g.useUp(c, t.Scope.Self); len(g.Rules.Blocks[c.Body]) > 0 {
			running{site{c.Body, 0}, t.Scope}.run(g)
		}
	}
}

// useUp notes the use of a clause that acts only once in a while.
func (g *Game) useUp(c *cards.Clause, self pieceID) {
	if c.Once != 0 {
		g.Begin(dm.Lasting{Clause: c.ID, Self: self, Until: c.Once})
	}
}

func (g *Game) runBlock(block cards.BlockID, s dm.Scope) {
	if len(g.Rules.Blocks[block]) > 0 {
		g.Push(running{site{block, 0}, s})
	}
}

// site is where an operation stands in the ruleset.
type site struct {
	Block cards.BlockID `json:"block"`
	Index int           `json:"index"`
}

// running carries out a block from one operation on.
type running struct {
	site
	Scope dm.Scope `json:"scope"`
}

func (r running) run(g *Game) {
	if r.Index+1 < len(g.Rules.Blocks[r.Block]) {
		g.Push(running{site{r.Block, r.Index + 1}, r.Scope})
	}
	g.operation = *r.call(g)
	if c := &g.operation; g.Test(c.If, &c.scope) {
		operations[c.Verb](c)
	} else {
		g.runBlock(c.Blocks["else"], c.scope)
	}
}

// call is one operation being carried out.
type call struct {
	*cards.Op
	g     *Game
	at    site
	scope dm.Scope
}

func (r running) call(g *Game) *call {
	c := &call{g.Rules.Blocks[r.Block][r.Index], g, r.site, r.Scope}
	if c.Cause != 0 {
		c.scope.Cause = c.Cause
	}
	return c
}

// here returns the operation as a frame holds it.
func (c *call) here() running { return running{c.at, c.scope} }

func (c *call) operand() int        { return c.g.Eval(c.Operand, &c.scope) }
func (c *call) num(key string) int  { return c.g.Eval(c.Args[key], &c.scope) }
func (c *call) yes(key string) bool { return c.num(key) != 0 }

func (c *call) amount(key string) int { return min(max(c.num(key), 0), maxAmount) }

// side reads a side; anything but a player is Nobody.
func (c *call) side(key string) cards.Side { return cards.Side(c.num(key)).Enemy().Enemy() }

func ids[T ~uint16](values []int) []T {
	list := make([]T, 0, len(values))
	for _, v := range values {
		if v != 0 && !slices.Contains(list, T(v)) {
			list = append(list, T(v))
		}
	}
	return list
}

func (c *call) piecesIn(e *cards.Expr) []pieceID {
	return c.g.Those(ids[pieceID](c.g.List(e, &c.scope)), func(*dm.Piece) bool { return true })
}

func (c *call) pieces() []pieceID                { return c.piecesIn(c.Operand) }
func (c *call) placesIn(e *cards.Expr) []placeID { return ids[placeID](c.g.List(e, &c.scope)) }

// planets visits the operand's planets that exist, last first, so that frames pushed for them run in order.
func (c *call) planets(visit func(p *dm.Planet)) {
	for _, at := range slices.Backward(c.placesIn(c.Operand)) {
		if c.g.open(at) {
			visit(c.g.Planet(at))
		}
	}
}

// types lists those of some types that pass the operation's `where`.
func (c *call) types(all []*cards.Type) (kept []cards.TypeID) {
	s := c.scope
	for _, t := range all {
		if s.It = int32(t.ID); c.g.Test(c.Args["where"], &s) {
			kept = append(kept, t.ID)
		}
	}
	return kept
}

// operations is indexed like cards.Operations.
var operations []func(c *call)

// The table is bound here because its entries run blocks in turn.
func init() {
	byName := flowOperations()
	maps.Copy(byName, pieceOperations())
	maps.Copy(byName, planetOperations())
	maps.Copy(byName, missionOperations())
	for _, o := range cards.Operations {
		if byName[o.Name()] == nil {
			panic("gm does not carry out " + o.Name())
		}
		operations = append(operations, byName[o.Name()])
	}
}
