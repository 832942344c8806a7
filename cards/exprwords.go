package cards

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/expr-lang/expr/ast"
)

// wording puts a compiled expression into English.
type wording struct {
	rules *Ruleset
	root  ast.Node
	sorts map[ast.Node]Sort
}

func (e *Expr) words() string { return e.wording.phrase(e.wording.root) }

// proviso words a condition, if there is one, to follow what it governs.
func (e *Expr) proviso() string {
	if e == nil {
		return ""
	}
	text := e.words()
	if missions, ok := strings.CutPrefix(text, "the mission is "); ok && !strings.ContainsAny(e.Source, "&|!") && !strings.Contains(e.Source, " and ") {
		return " on " + missions
	}
	return " if " + text
}

var (
	variableWords = map[string]string{
		"self": "this piece", "it": "it", "side": "the acting side", "turn": "the Game-Turn", "level": "the game",
		"phasing": "the phasing side", "from": "the starting place", "letters": "the letters drawn", "foe.kind": "the foe",
		"aborted": "the mission is aborted", "fight.escaped": "a defender has escaped", "foe.beaten": "the attacker is beaten",
		"fight.hit": "the damage this round", "fight.dealt": "the damage so far", "fight.round": "the round", "fight.defender": "the defender",
	}
	sideNames = map[string]string{"rebel": "the Rebel", "imperial": "the Empire", "nobody": "nobody", "neutral": "neither side"}
	// truthWords holds the attributes that "is" and their name would word badly.
	truthWords = map[string]string{
		"revolt": "is in revolt", "can_coup": "has a Coup rating", "coup_marker": "has a Coup marker", "has_secret": "has a secret",
		"has_rebelled": "has rebelled", "pdb_up": "has its defence base Up", "capital": "is a capital", "throne": "is the Throne",
		"race_home": "is a race's home", "knight": "is a Knight", "atrocity": "is an Atrocity unit", "suicide": "is a Suicide Squad",
		"military": "is in a military stack",
	}
	// identityWords lead in the attributes that say what a thing is.
	identityWords = map[string]string{
		"type": "", "status": "", "loyalty": "", "state": "in ", "kind": "a ", "side": "with ", "controller": "controlled by ",
	}
	comparisonWords = map[string]string{"!=": "not ", "<": "below ", "<=": "at most ", ">": "above ", ">=": "at least ", "in": "among "}
	loopWords       = map[string]string{
		"all": "each of %s %s", "any": "one of %s %s", "none": "none of %s %s", "count": "the count of each of %s that %s",
		"filter": "each of %s that %s", "sum": "the total, for each of %s, of %s", "map": "for each of %s, %s",
		"len": "the number of %s", "first": "the first of %s",
	}
)

func (w *wording) phrase(n ast.Node) string {
	switch n := n.(type) {
	case *ast.IntegerNode:
		return w.number(n)
	case *ast.BoolNode:
		return [...]string{"no", "yes"}[truth(n.Value)]
	case *ast.StringNode:
		return w.word(n.Value, w.sorts[n])
	case *ast.IdentifierNode:
		return w.identifier(n.Value, w.sorts[n])
	case *ast.PointerNode:
		return "it"
	case *ast.MemberNode:
		return w.member(n)
	case *ast.CallNode:
		if w.sorts[n] == Truth {
			return "the " + w.phrase(n.Arguments[0]) + " rule is lifted"
		}
		return w.phrase(n.Arguments[0])
	case *ast.ArrayNode:
		return cmp.Or(series(w.phrases(n.Nodes), "and"), "nothing")
	case *ast.UnaryNode:
		return w.unary(n)
	case *ast.BinaryNode:
		return w.binary(n)
	case *ast.ConditionalNode:
		return fmt.Sprintf("(%s if %s, else %s)", w.phrase(n.Exp1), w.phrase(n.Cond), w.phrase(n.Exp2))
	case *ast.PredicateNode:
		return w.phrase(n.Node)
	case *ast.BuiltinNode:
		return w.builtin(n)
	}
	return n.String()
}

func (w *wording) phrases(nodes []ast.Node) []string {
	texts := make([]string, len(nodes))
	for i, n := range nodes {
		texts[i] = w.phrase(n)
	}
	return texts
}

func (w *wording) number(n *ast.IntegerNode) string {
	switch sort := w.sorts[n]; {
	case sort == Number:
		return n.String()
	case n.Value == 0:
		return "none"
	case sort == APlace:
		return w.rules.Place(LocationID(n.Value)).Name
	}
	return w.rules.Type(TypeID(n.Value)).Name
}

func (w *wording) identifier(name string, sort Sort) string {
	if i := findAttribute(theGame, name); i >= 0 && (Attributes[i].Is == sort || name == "it") {
		return cmp.Or(variableWords[name], "the "+spaced(name))
	}
	return w.word(name, sort)
}

func (w *wording) word(word string, sort Sort) string {
	for _, m := range w.rules.Missions {
		if sort == AMission && m.Key == word {
			return m.Name
		}
	}
	for _, c := range w.rules.Creatures {
		if sort == ACreature && c.Key == word {
			return c.Name
		}
	}
	if sort == ACounter || sort == AForce {
		return "“" + spaced(word) + "”"
	}
	gloss := map[Sort]map[string]string{ASide: sideNames, ADuration: durationGloss, AnAnchor: anchorGloss, AProcedure: procedureGloss}
	return cmp.Or(gloss[sort][word], spaced(word))
}

func property(n *ast.MemberNode) string { return n.Property.(*ast.StringNode).Value }

// compound reports whether the node is a variable with a dot in its name.
func compound(n *ast.MemberNode) bool { return findAttribute(theGame, n.String()) >= 0 }

// subject starts a sentence. In a loop the item has been named already.
func (w *wording) subject(n ast.Node) string {
	if _, isItem := n.(*ast.PointerNode); isItem {
		return ""
	}
	return w.phrase(n) + " "
}

func (w *wording) member(n *ast.MemberNode) string {
	name := property(n)
	switch {
	case compound(n):
		return w.identifier(n.String(), w.sorts[n])
	case w.sorts[n] == Truth:
		return w.subject(n.Node) + cmp.Or(truthWords[name], "is "+spaced(name))
	case w.phrase(n.Node) == "it":
		return "its " + spaced(name)
	}
	return w.phrase(n.Node) + "'s " + spaced(name)
}

func (w *wording) unary(n *ast.UnaryNode) string {
	if w.sorts[n] == Number {
		return n.Operator + w.operand(n.Node, "")
	}
	if m, ok := n.Node.(*ast.MemberNode); ok && !compound(m) {
		verb, rest, _ := strings.Cut(cmp.Or(truthWords[property(m)], "is "+spaced(property(m))), " ")
		return w.subject(m.Node) + verb + " not " + rest
	}
	return "not (" + w.phrase(n.Node) + ")"
}

// operand brackets a sum or a joined condition, unless it just carries on with the same operator.
func (w *wording) operand(n ast.Node, outer string) string {
	if b, ok := n.(*ast.BinaryNode); ok && comparisons[b.Operator] == nil && b.Operator != "in" && b.Operator != outer {
		return "(" + w.phrase(n) + ")"
	}
	return w.phrase(n)
}

func (w *wording) binary(n *ast.BinaryNode) string {
	if comparisons[n.Operator] == nil && n.Operator != "in" {
		sign := cmp.Or(map[string]string{"&&": "and", "||": "or", "*": "×"}[n.Operator], n.Operator)
		return w.operand(n.Left, n.Operator) + " " + sign + " " + w.operand(n.Right, "")
	}
	relation, right := comparisonWords[n.Operator], w.phrase(n.Right)
	if list, ok := n.Right.(*ast.ArrayNode); ok && len(list.Nodes) > 0 {
		relation, right = "", series(w.phrases(list.Nodes), "or")
	}
	m, ok := n.Left.(*ast.MemberNode)
	if !ok || compound(m) {
		return w.subject(n.Left) + "is " + relation + right
	}
	if article := map[string]string{"not none": "a ", "none": "no "}[relation+right]; article != "" {
		if property(m) == "type" { // Of all places, only environs have one.
			return w.subject(m.Node) + map[string]string{"a ": "is an environ", "no ": "is in space"}[article]
		}
		return w.subject(m.Node) + "has " + article + spaced(property(m))
	}
	if lead, says := identityWords[property(m)]; says {
		return w.subject(m.Node) + "is " + relation + lead + right
	}
	return w.subject(m.Node) + "has " + spaced(property(m)) + " " + relation + right
}

func (w *wording) builtin(n *ast.BuiltinNode) string {
	arguments := w.phrases(n.Arguments)
	switch format := loopWords[n.Name]; {
	case n.Name == "max":
		return "the greatest of (" + strings.Join(arguments, "; ") + ")"
	case n.Name == "min":
		return "the least of (" + strings.Join(arguments, "; ") + ")"
	case format == "":
		return series(arguments, "and")
	case len(arguments) == 1:
		return fmt.Sprintf(format, arguments[0])
	default:
		return fmt.Sprintf(format, arguments[0], arguments[1])
	}
}
