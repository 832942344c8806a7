package cards

// Reader gives expressions the value of each entry of Attributes.
type Reader interface {
	Read(attribute, of int) int
	// List appends the members of a list attribute.
	List(attribute, of int, to []int) []int
	// Filled reports that a list attribute has members, if that can be told without listing them.
	Filled(attribute, of int) bool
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
	// Personal is set if it may depend on the scope's group or target.
	Personal bool

	wording *wording
	// reads lists the keys of the attributes that a whole expression reads.
	reads []string
	// fixed is the value of a Constant.
	fixed int
	// small has a bit for each member of a list, if all are constants under 64.
	small uint64
	// current is set if it is the current item of a loop.
	current bool
	// ofItem is the attribute of that item which it reads, or 0.
	ofItem int
	value  func(*Machine) int
	// filled, if set on a list or its length, may know that the list is not empty.
	filled func(*Machine) bool
	// push appends a list's members to Machine.lists.
	push func(*Machine)
}

// Int evaluates an expression that is not a list.
func (m *Machine) Int(e *Expr) int { return e.value(m) }

// List evaluates a list expression into a new slice.
func (m *Machine) List(e *Expr) []int { return append([]int(nil), m.members(e)...) }

// members evaluates a list into memory that the next evaluation may overwrite.
func (m *Machine) members(list *Expr) []int {
	start := len(m.lists)
	list.push(m)
	members := m.lists[start:]
	m.lists = m.lists[:start]
	return members
}

// sum adds up a term over the members of a list.
func (m *Machine) sum(list, term *Expr) (sum int) {
	start, outer := len(m.lists), m.item
	list.push(m)
	for i, end := start, len(m.lists); i < end; i++ {
		m.item = m.lists[i]
		sum += term.value(m)
	}
	m.lists, m.item = m.lists[:start], outer
	return sum
}

// finds reports whether a test has a value for some member of a list.
func (m *Machine) finds(list, test *Expr, value int) (found bool) {
	start, outer := len(m.lists), m.item
	list.push(m)
	for i, end := start, len(m.lists); i < end && !found; i++ {
		m.item = m.lists[i]
		found = test.value(m) == value
	}
	m.lists, m.item = m.lists[:start], outer
	return found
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
	return &Expr{Sort: sort, Constant: true, fixed: v, value: func(*Machine) int { return v }}
}

func scalar(sort Sort, value func(*Machine) int) *Expr { return &Expr{Sort: sort, value: value} }

func truth(b bool) int {
	if b {
		return 1
	}
	return 0
}
