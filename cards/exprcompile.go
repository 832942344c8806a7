package cards

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"
)

// Limits that keep every expression quick and the same on every platform.
const (
	MaxExpressionLength = 1000
	MaxLoopDepth        = 2
	maxNumber           = 30000
)

// exprCompiler turns expr's syntax tree into closures. Only the forms below
// exist, so ranges, strings and expr's other builtins are refused.
type exprCompiler struct {
	rules *Ruleset
	it    Sort
	loops []Sort
	// sorts keeps what each node turned out to be, for putting it into words.
	sorts map[ast.Node]Sort
	// reads lists the keys of the attributes met so far.
	reads []string
}

// exprError carries a message out of the recursive descent.
type exprError string

func fail(format string, args ...any) *Expr { panic(exprError(fmt.Sprintf(format, args...))) }

func (r *Ruleset) compileExpr(source string, want, it Sort) (e *Expr, err error) {
	if len(source) > MaxExpressionLength {
		return nil, fmt.Errorf("an expression may have %d characters at most", MaxExpressionLength)
	}
	tree, err := parser.Parse(source)
	if err != nil {
		reason, _, _ := strings.Cut(err.Error(), "\n")
		return nil, fmt.Errorf("in %q: %s%s", source, reason, sqlHabit(source))
	}
	defer func() {
		switch p := recover().(type) {
		case nil:
		case exprError:
			e, err = nil, fmt.Errorf("in %q: %w", source, errors.New(string(p)))
		default:
			panic(p)
		}
	}()
	c := exprCompiler{rules: r, it: it, sorts: map[ast.Node]Sort{}}
	e = c.as(tree.Node, want)
	e.Source, e.reads, e.Personal, e.wording = source, c.reads, slices.ContainsFunc(c.reads, personal), &wording{r, tree.Node, c.sorts}
	return e, nil
}

var sqlOperator = regexp.MustCompile(`<>|[<>=!]?=+|\b(?:AND|OR|NOT|IN)\b`)

// sqlHabit points out an operator of SQL, which a designer is writing all around the expression.
func sqlHabit(source string) string {
	ours := map[string]string{"=": "==", "<>": "!=", "AND": "and", "OR": "or", "NOT": "not", "IN": "in […]"}
	for _, operator := range sqlOperator.FindAllString(source, -1) {
		if ours[operator] != "" {
			return fmt.Sprintf("; write %q in place of %q", ours[operator], operator)
		}
	}
	return ""
}

// as compiles a node that must have the given sort.
func (c *exprCompiler) as(n ast.Node, want Sort) *Expr {
	e := c.node(n, want)
	if want.many() && !e.Sort.many() {
		one := e
		e = &Expr{Sort: one.Sort | Many, push: func(m *Machine) {
			if v := one.value(m); v != 0 {
				m.lists = append(m.lists, v)
			}
		}}
	}
	if e.Sort != want && (want.one() != Anything || e.Sort.many() != want.many()) {
		fail("%s is a %s, where a %s is needed", n, e.Sort, want)
	}
	return e
}

// node compiles any node. The hint gives literals their meaning.
func (c *exprCompiler) node(n ast.Node, hint Sort) *Expr {
	e := c.form(n, hint)
	c.sorts[n] = e.Sort
	return e
}

func (c *exprCompiler) form(n ast.Node, hint Sort) *Expr {
	switch n := n.(type) {
	case *ast.IntegerNode:
		return c.integer(n.Value, hint.one())
	case *ast.BoolNode:
		return constant(Truth, truth(n.Value))
	case *ast.StringNode:
		return c.word(n.Value, hint.one())
	case *ast.IdentifierNode:
		return c.identifier(n.Value, hint.one())
	case *ast.PointerNode:
		if len(c.loops) == 0 || n.Name != "" {
			fail("%s stands outside a loop", n)
		}
		return &Expr{Sort: c.loops[len(c.loops)-1], current: true, value: func(m *Machine) int { return m.item }}
	case *ast.MemberNode:
		return c.member(n)
	case *ast.CallNode:
		return c.call(n)
	case *ast.ArrayNode:
		return c.array(n, hint.one())
	case *ast.UnaryNode:
		return c.unary(n)
	case *ast.BinaryNode:
		return c.binary(n)
	case *ast.ConditionalNode:
		return c.conditional(n, hint)
	case *ast.BuiltinNode:
		return c.builtin(n, hint)
	}
	return fail("%s is not part of the effect language", n)
}

func (c *exprCompiler) integer(v int, hint Sort) *Expr {
	switch {
	case hint == APlace && v != 0 && (v > maxID || c.rules.Place(LocationID(v)) == nil):
		fail("there is no location %d", v)
	case hint == APieceType && (v > maxID || c.rules.Type(TypeID(v)) == nil):
		fail("there is no piece type %d", v)
	case hint == APlace, hint == APieceType, hint == APiece && v == 0:
		return constant(hint, v)
	case v > maxNumber:
		fail("%d is above the limit of %d", v, maxNumber)
	}
	return constant(Number, v)
}

func (c *exprCompiler) word(word string, sort Sort) *Expr {
	if sort == ACounter {
		return constant(sort, c.rules.counter(word))
	}
	words := c.rules.words(sort)
	if words == nil {
		fail("text such as %q can only be compared with something that has names", word)
	}
	i := slices.Index(words, word)
	if i < 0 || word == "" {
		fail("there is no %s %q%s", sort, word, DidYouMean(word, words))
	}
	return constant(sort, i)
}

func (c *exprCompiler) identifier(name string, hint Sort) *Expr {
	index := findAttribute(theGame, name)
	if hint == Anything && slices.Contains(sideWords, name) {
		hint = ASide
	}
	// A bare word stands for itself where a variable of that name would not fit.
	if (index < 0 || Attributes[index].Is.one() != hint) && (hint == ACounter || slices.Contains(c.rules.words(hint), name)) {
		return c.word(name, hint)
	}
	if index < 0 {
		known := append(attributeNames(theGame), c.rules.words(hint)...)
		fail("unknown name %q%s", name, DidYouMean(name, known))
	}
	e := c.read(index, constant(theGame, 0))
	if name == "it" {
		if c.it == Anything {
			fail("`it` stands outside each, pick or where")
		}
		e.Sort = c.it
	}
	return e
}

func (c *exprCompiler) member(n *ast.MemberNode) *Expr {
	property, ok := n.Property.(*ast.StringNode)
	if !ok {
		fail("%s: lists cannot be indexed", n)
	}
	if root, ok := n.Node.(*ast.IdentifierNode); ok && (root.Value == "fight" || root.Value == "foe") {
		return c.identifier(root.Value+"."+property.Value, Anything)
	}
	of := c.as(n.Node, Anything)
	if index := findAttribute(of.Sort, property.Value); index >= 0 {
		return c.read(index, of)
	}
	known := attributeNames(of.Sort)
	if of.Sort == APiece {
		if index := findAttribute(APieceType, property.Value); index >= 0 {
			return c.read(index, c.read(findAttribute(APiece, "type"), of))
		}
		known = append(known, attributeNames(APieceType)...)
	}
	return fail("a %s has no %q%s", of.Sort, property.Value, DidYouMean(property.Value, known))
}

func (c *exprCompiler) call(n *ast.CallNode) *Expr {
	if callee, ok := n.Callee.(*ast.IdentifierNode); ok && len(n.Arguments) == 1 {
		for _, sort := range []Sort{ACounter, AWaiver} {
			if index := findAttribute(sort, callee.Value); index >= 0 {
				return c.read(index, c.as(n.Arguments[0], sort))
			}
		}
	}
	return fail("%s is not a function of the effect language", n.Callee)
}

func (c *exprCompiler) read(index int, of *Expr) *Expr {
	c.reads = append(c.reads, Attributes[index].Key())
	switch sort := Attributes[index].Is; {
	case sort.many():
		return &Expr{Sort: sort, push: func(m *Machine) {
			owner := of.value(m)
			m.lists = m.Reader.List(index, owner, m.lists)
		}, filled: func(m *Machine) bool { return m.Reader.Filled(index, of.value(m)) }}
	case of.Constant:
		owner := of.fixed
		return scalar(sort, func(m *Machine) int { return m.Reader.Read(index, owner) })
	case of.current:
		return &Expr{Sort: sort, ofItem: index, value: func(m *Machine) int { return m.Reader.Read(index, m.item) }}
	default:
		return scalar(sort, func(m *Machine) int { return m.Reader.Read(index, of.value(m)) })
	}
}

func findAttribute(of Sort, name string) int {
	return slices.IndexFunc(Attributes, func(a Attribute) bool { return a.Of == of && a.Name == name })
}

func attributeNames(of Sort) (names []string) {
	for _, a := range Attributes {
		if a.Of == of {
			names = append(names, a.Name)
		}
	}
	return names
}

func (c *exprCompiler) array(n *ast.ArrayNode, sort Sort) *Expr {
	var items []*Expr
	for _, node := range n.Nodes {
		// Loops over a bare list of numbers are loops over places.
		if _, isNumber := node.(*ast.IntegerNode); isNumber && sort == Anything {
			sort = APlace
		}
		items = append(items, c.as(node, sort))
		sort = items[0].Sort
	}
	var small uint64
	for _, item := range items {
		if !item.Constant || uint(item.fixed) >= 64 {
			small = 0
			break
		}
		small |= 1 << item.fixed
	}
	return &Expr{Sort: sort | Many, small: small, push: func(m *Machine) {
		for _, item := range items {
			v := item.value(m)
			m.lists = append(m.lists, v)
		}
	}}
}

func (c *exprCompiler) unary(n *ast.UnaryNode) *Expr {
	switch n.Operator {
	case "!", "not":
		e := c.as(n.Node, Truth)
		return scalar(Truth, func(m *Machine) int { return 1 - e.value(m) })
	case "-":
		e := c.as(n.Node, Number)
		if e.Constant {
			return constant(Number, -e.fixed)
		}
		return scalar(Number, func(m *Machine) int { return -e.value(m) })
	}
	return c.as(n.Node, Number)
}

var arithmetic = map[string]func(a, b int) int{
	"+": func(a, b int) int { return a + b },
	"-": func(a, b int) int { return a - b },
	"*": func(a, b int) int { return a * b },
	"/": func(a, b int) int { return a / b },
	"%": func(a, b int) int { return a % b },
}

// comparisons gives each operator's value when the left side is less, equal and greater.
var comparisons = map[string]*[3]int{
	"==": {0, 1, 0}, "!=": {1, 0, 1}, "<": {1, 0, 0}, "<=": {1, 1, 0}, ">": {0, 0, 1}, ">=": {0, 1, 1},
}

func order(a, b int) int { return truth(a >= b) + truth(a > b) }

func (c *exprCompiler) binary(n *ast.BinaryNode) *Expr {
	if values := comparisons[n.Operator]; values != nil {
		a, b := c.pair(n.Left, n.Right, 0)
		if index := a.ofItem; b.Constant && index != 0 {
			return scalar(Truth, func(m *Machine) int { return values[order(m.Reader.Read(index, m.item), b.fixed)] })
		}
		if b.Constant && b.fixed == 0 && a.Sort == Number && a.filled != nil {
			return scalar(Truth, func(m *Machine) int {
				if a.filled(m) {
					return values[order(1, 0)]
				}
				return values[order(a.value(m), 0)]
			})
		}
		if b.Constant {
			return scalar(Truth, func(m *Machine) int { return values[order(a.value(m), b.fixed)] })
		}
		return scalar(Truth, func(m *Machine) int { return values[order(a.value(m), b.value(m))] })
	}
	if apply := arithmetic[n.Operator]; apply != nil {
		a, b := c.as(n.Left, Number), c.as(n.Right, Number)
		divides := n.Operator == "/" || n.Operator == "%"
		if divides && b.Constant && b.fixed == 0 {
			fail("%s divides by zero", n)
		}
		return scalar(Number, func(m *Machine) int {
			x, y := a.value(m), b.value(m)
			if divides && y == 0 {
				return 0
			}
			return bounded(apply(x, y))
		})
	}
	switch n.Operator {
	case "&&", "and", "||", "or":
		a, b := c.as(n.Left, Truth), c.as(n.Right, Truth)
		decisive := truth(n.Operator == "||" || n.Operator == "or")
		return scalar(Truth, func(m *Machine) int {
			if a.value(m) == decisive {
				return decisive
			}
			return b.value(m)
		})
	case "in":
		a, list := c.pair(n.Left, n.Right, Many)
		if set := list.small; set != 0 {
			return scalar(Truth, func(m *Machine) int { return int(set >> uint(a.value(m)) & 1) })
		}
		return scalar(Truth, func(m *Machine) int {
			sought := a.value(m)
			return truth(slices.Contains(m.members(list), sought))
		})
	}
	return fail("the operator %s is not part of the effect language", n.Operator)
}

func bounded(v int) int { return min(max(v, -maxNumber), maxNumber) }

// pair compiles two operands of one sort, letting either give a literal its meaning.
func (c *exprCompiler) pair(left, right ast.Node, many Sort) (a, b *Expr) {
	if isLiteral(left) {
		b = c.as(right, many)
		return c.as(left, b.Sort.one()), b
	}
	a = c.as(left, Anything)
	return a, c.as(right, a.Sort|many)
}

func isLiteral(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.StringNode, *ast.IntegerNode:
		return true
	case *ast.IdentifierNode:
		return findAttribute(theGame, n.Value) < 0
	}
	return false
}

func (c *exprCompiler) conditional(n *ast.ConditionalNode, hint Sort) *Expr {
	test, yes := c.as(n.Cond, Truth), c.node(n.Exp1, hint)
	no := c.as(n.Exp2, yes.Sort)
	branch := func(m *Machine) *Expr {
		if test.value(m) != 0 {
			return yes
		}
		return no
	}
	if yes.Sort.many() {
		return &Expr{Sort: yes.Sort, push: func(m *Machine) { branch(m).push(m) }}
	}
	return scalar(yes.Sort, func(m *Machine) int { return branch(m).value(m) })
}
