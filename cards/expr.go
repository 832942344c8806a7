package cards

// Reader gives expressions the value of each entry of Attributes.
type Reader interface {
	Read(attribute, of int) int
	// List appends the members of a list attribute.
	List(attribute, of int, to []int) []int
}

// Machine evaluates expressions for one game. It is re-entrant, since reading
// a rating may evaluate further expressions.
type Machine struct {
	Reader Reader
	item   int
	lists  []int
}

// Expr is a compiled expression. It has no side effects and always ends.
type Expr struct {
	Source string
	Sort   Sort
	// Constant is set if the value does not depend on the game.
	Constant bool

	wording *wording
	value   func(*Machine) int
	// push appends a list's members to Machine.lists.
	push func(*Machine)
}

// Int evaluates an expression that is not a list.
func (m *Machine) Int(e *Expr) int { return e.value(m) }

// List evaluates a list expression into a new slice.
func (m *Machine) List(e *Expr) []int {
	start := len(m.lists)
	e.push(m)
	out := append([]int(nil), m.lists[start:]...)
	m.lists = m.lists[:start]
	return out
}

// each calls visit with every member as the current item, until it returns false.
func (m *Machine) each(list *Expr, visit func(item int) bool) {
	start, outer := len(m.lists), m.item
	list.push(m)
	for i, end := start, len(m.lists); i < end; i++ {
		if m.item = m.lists[i]; !visit(m.item) {
			break
		}
	}
	m.lists, m.item = m.lists[:start], outer
}

// rewrite replaces the members of a list, dropping those that are not kept.
func (m *Machine) rewrite(list *Expr, with func(item int) (int, bool)) {
	kept, outer := len(m.lists), m.item
	list.push(m)
	for i, end := kept, len(m.lists); i < end; i++ {
		m.item = m.lists[i]
		if v, ok := with(m.item); ok {
			m.lists[kept] = v
			kept++
		}
	}
	m.lists, m.item = m.lists[:kept], outer
}

func constant(sort Sort, v int) *Expr {
	return &Expr{Sort: sort, Constant: true, value: func(*Machine) int { return v }}
}

func scalar(sort Sort, value func(*Machine) int) *Expr { return &Expr{Sort: sort, value: value} }

func truth(b bool) int {
	if b {
		return 1
	}
	return 0
}
