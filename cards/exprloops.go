package cards

import (
	"slices"

	"github.com/expr-lang/expr/ast"
)

// Functions lists the builtins of expr that effects may use.
var Functions = []string{"all", "any", "none", "count", "sum", "filter", "map", "len", "first", "concat", "max", "min"}

func (c *exprCompiler) builtin(n *ast.BuiltinNode, hint Sort) *Expr {
	if !slices.Contains(Functions, n.Name) || len(n.Arguments) == 0 {
		fail("%s is not a function of the effect language%s", n.Name, DidYouMean(n.Name, Functions))
	}
	if n.Name == "max" || n.Name == "min" {
		return c.extreme(n)
	}
	if n.Name != "filter" && n.Name != "first" && n.Name != "concat" {
		hint = Anything
	}
	list := c.as(n.Arguments[0], hint|Many)
	switch n.Name {
	case "len":
		return &Expr{Sort: Number, filled: list.filled, value: func(m *Machine) int { return bounded(len(m.members(list))) }}
	case "concat":
		lists := []*Expr{list}
		for _, argument := range n.Arguments[1:] {
			lists = append(lists, c.as(argument, list.Sort))
		}
		return &Expr{Sort: list.Sort, push: func(m *Machine) {
			for _, l := range lists {
				l.push(m)
			}
		}}
	case "first":
		return scalar(list.Sort.one(), func(m *Machine) int {
			if members := m.members(list); len(members) > 0 {
				return members[0]
			}
			return 0
		})
	case "count":
		return total(list, c.body(n, list, Truth))
	case "sum":
		return total(list, c.body(n, list, Number))
	case "filter":
		keep := c.body(n, list, Truth)
		return &Expr{Sort: list.Sort, push: func(m *Machine) {
			m.rewrite(list, func(item int) (int, bool) { return item, keep.value(m) != 0 })
		}}
	case "map":
		to := c.body(n, list, Anything)
		return &Expr{Sort: to.Sort | Many, push: func(m *Machine) {
			m.rewrite(list, func(int) (int, bool) { return to.value(m), true })
		}}
	}
	test, sought, ifFound := c.body(n, list, Truth), truth(n.Name != "all"), n.Name == "any"
	return scalar(Truth, func(m *Machine) int { return truth(m.finds(list, test, sought) == ifFound) })
}

// body compiles the second argument of a loop, in which # is the current item.
func (c *exprCompiler) body(n *ast.BuiltinNode, list *Expr, want Sort) *Expr {
	predicate, ok := n.Arguments[len(n.Arguments)-1].(*ast.PredicateNode)
	if !ok {
		fail("%s takes a list and then an expression for each item", n.Name)
	}
	if len(c.loops) == MaxLoopDepth {
		fail("loops may be nested %d deep at most", MaxLoopDepth)
	}
	c.loops = append(c.loops, list.Sort.one())
	defer func() { c.loops = c.loops[:len(c.loops)-1] }()
	return c.as(predicate.Node, want)
}

func total(list, term *Expr) *Expr {
	return scalar(Number, func(m *Machine) int { return bounded(m.sum(list, term)) })
}

// extreme compiles max or min over numbers and lists of them; of nothing it is 0.
func (c *exprCompiler) extreme(n *ast.BuiltinNode) *Expr {
	var terms []*Expr
	for _, argument := range n.Arguments {
		term := c.node(argument, Number)
		if term.Sort.one() != Number {
			fail("%s takes numbers, and %s is a %s", n.Name, argument, term.Sort)
		}
		terms = append(terms, term)
	}
	greatest := n.Name == "max"
	return scalar(Number, func(m *Machine) int {
		best, seen := 0, false
		consider := func(v int) {
			if !seen || (v > best) == greatest {
				best, seen = v, true
			}
		}
		for _, term := range terms {
			if term.Sort.many() {
				for _, v := range m.members(term) {
					consider(v)
				}
			} else {
				consider(term.value(m))
			}
		}
		return best
	})
}
