package cards

// Bearer is anything with abilities: a piece type, card, creature, secret or
// scenario, or a bundle of effects granted for a time.
type Bearer struct {
	// ID indexes Ruleset.Bearers, and is stored with a lasting effect.
	ID      uint16
	Name    string
	Text    string
	Hooks   HookSet
	Clauses []*Clause
	// Windows are the moments at which showing it can matter.
	Windows Window
}

// Clause ties one condition and one consequence to one hook.
type Clause struct {
	// ID indexes Ruleset.Clauses.
	ID     uint16
	Hook   Hook
	If     *Expr
	Source string
	Case   string
	// Text labels a use, or explains a ban.
	Text string
	// Ability is the number of the ability that it came from.
	Ability int
	// Origin names that ability's table and row.
	Origin string
	// Hidden clauses of a planet secret act before it is revealed (R80).
	Hidden bool

	Set, Add, Times, Divide *Expr

	Body BlockID
	Once Duration
	When Window
	Wear bool
}

// BlockID indexes Ruleset.Blocks; 0 is the empty block. Saved games hold
// these, so the order of compilation is part of the storage format.
type BlockID uint16

// Op is one compiled operation.
type Op struct {
	// Verb indexes Operations.
	Verb     int
	If       *Expr
	Source   string
	Case     string
	Cause    Cause
	Operand  *Expr
	Args     map[string]*Expr
	Texts    map[string]string
	Blocks   map[string]BlockID
	Branches []Branch
	// Grant holds what modify, forbid, waive and grant put in force.
	Grant *Bearer
}

// Branch is one option of a choice, or one range of a roll.
type Branch struct {
	Label    string
	If       *Expr
	From, To int
	Body     BlockID
}

func (b *Bearer) add(c *Clause) {
	b.Clauses = append(b.Clauses, c)
	b.Hooks.add(c.Hook)
	b.Windows |= hooks[c.Hook].Windows
}
