package cards

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/schema"
)

// Limits on one ability.
const (
	MaxEffectBytes = 20000
	MaxEffectDepth = 12
)

type effectJSON struct {
	On     string            `json:"on"`
	If     string            `json:"if"`
	Do     []json.RawMessage `json:"do"`
	Once   string            `json:"once"`
	When   []string          `json:"when"`
	Label  string            `json:"label"`
	Wear   *bool             `json:"wear"`
	Hidden bool              `json:"hidden"`
}

type branchJSON struct {
	Label string            `json:"label"`
	If    string            `json:"if"`
	From  int               `json:"from"`
	To    int               `json:"to"`
	Do    []json.RawMessage `json:"do"`
}

// effectCompiler compiles one ability. It is copied on the way down, so that
// `it` and the depth are scoped to the block.
type effectCompiler struct {
	rules   *Ruleset
	source  string
	origin  string
	ability schema.Ability
	cause   Cause
	it      Sort
	depth   int
}

// decodeStrict refuses keys that the struct lacks, naming the near miss.
func decodeStrict(raw []byte, into any, keys ...string) error {
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if typeErr, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s has a JSON %s in the wrong place", clip(raw), typeErr.Value)
	}
	if err != nil {
		if key, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
			return fmt.Errorf("unknown key %s%s", key, DidYouMean(strings.Trim(key, `"`), keys))
		}
	}
	return err
}

func clip(raw []byte) string {
	const most = 60
	if text := []rune(string(raw)); len(text) > most {
		return string(text[:most]) + "…"
	}
	return string(raw)
}

func (c effectCompiler) effect(raw json.RawMessage, into *Bearer) error {
	if len(raw) > MaxEffectBytes {
		return fmt.Errorf("an effect may have %d bytes at most", MaxEffectBytes)
	}
	var e effectJSON
	if err := decodeStrict(raw, &e, "on", "if", "do", "once", "when", "label", "wear", "hidden"); err != nil {
		return err
	}
	if len(e.Do) == 0 {
		return errors.New(`an effect needs "do", with at least one operation`)
	}
	condition, err := c.condition(e.If)
	if err != nil {
		return err
	}
	clause := Clause{If: condition, Text: e.Label, Hidden: e.Hidden, Wear: e.Wear == nil || *e.Wear}
	if e.On == "while" {
		return c.passives(e.Do, clause, into)
	}
	if err := parseWord(&clause.Hook, "trigger", append(hookNames(Triggers()), "while"), []byte(e.On)); err != nil {
		return err
	}
	if e.Once != "" {
		if err := parseWord(&clause.Once, "duration", durationWords, []byte(e.Once)); err != nil {
			return err
		}
	}
	for _, word := range e.When {
		var bit uint8
		if err := parseWord(&bit, "window", windowWords, []byte(word)); err != nil {
			return err
		}
		clause.When |= 1 << bit
	}
	if clause.Hook == OnUse && (clause.When == 0 || e.Label == "") {
		return errors.New(`a "use" effect needs "when" and "label"`)
	}
	if clause.Body, err = c.block(e.Do); err != nil {
		return err
	}
	into.add(c.register(clause))
	return nil
}

func (c effectCompiler) condition(source string) (*Expr, error) {
	if source == "" {
		return nil, nil //nolint:nilnil // no condition is always true
	}
	return c.rules.compileExpr(source, Truth, c.it)
}

func (c effectCompiler) register(clause Clause) *Clause {
	clause.ID = uint16(len(c.rules.Clauses))
	clause.Source, clause.Origin, clause.Case, clause.Ability = c.source, c.origin, c.ability.Case, c.ability.Number
	c.rules.Clauses = append(c.rules.Clauses, &clause)
	return &clause
}

func (c effectCompiler) passives(ops []json.RawMessage, template Clause, into *Bearer) error {
	for _, raw := range ops {
		op, err := c.operation(raw)
		if err != nil {
			return err
		}
		if op.If != nil || op.Args["until"] != nil || !op.passive() {
			return errors.New(`a "while" effect holds only modify, forbid and waive, with no "if" or "until" of their own`)
		}
		into.add(c.register(op.clause(template)))
	}
	return nil
}

var passiveHooks = map[string]Hook{"modify": firstValue, "forbid": firstBan, "waive": firstWaiver}

func (op *Op) passive() bool { return passiveHooks[Operations[op.Verb].Name()] != 0 }

func (op *Op) clause(c Clause) Clause {
	c.Hook = passiveHooks[Operations[op.Verb].Name()] + Hook(op.Operand.value(nil))
	c.Set, c.Add, c.Times, c.Divide = op.Args["set"], op.Args["add"], op.Args["times"], op.Args["divide"]
	c.Text = op.Texts["because"]
	return c
}

func (c effectCompiler) block(raws []json.RawMessage) (BlockID, error) {
	if c.depth++; c.depth > MaxEffectDepth {
		return 0, fmt.Errorf("operations may be nested %d deep at most", MaxEffectDepth)
	}
	var ops []*Op
	for _, raw := range raws {
		op, err := c.operation(raw)
		if err != nil {
			return 0, err
		}
		if op.passive() {
			if op.Args["until"] == nil {
				return 0, fmt.Errorf(`%s needs "until", unless its effect is "on": "while"`, Operations[op.Verb].Name())
			}
			op.Grant = c.rules.newBearer(c.source, c.ability.Text)
			op.Grant.add(c.register(op.clause(Clause{})))
		}
		ops = append(ops, op)
	}
	c.rules.Blocks = append(c.rules.Blocks, ops)
	return BlockID(len(c.rules.Blocks) - 1), nil
}

// findVerb picks, of the operations named by a key, the one that knows the most keys.
func findVerb(keys []string) (int, error) {
	best, bestKnown := -1, 0
	var names []string
	for i, o := range Operations {
		names = append(names, o.Name())
		if !slices.Contains(keys, o.Name()) {
			continue
		}
		known := 0
		for _, p := range o.Params {
			known += truth(slices.Contains(keys, p.Name))
		}
		if known > bestKnown {
			best, bestKnown = i, known
		}
	}
	if best >= 0 {
		return best, nil
	}
	for _, key := range keys {
		if hint := DidYouMean(key, names); hint != "" && len(key) > 3 {
			return 0, fmt.Errorf("unknown operation %q%s", key, hint)
		}
	}
	return 0, fmt.Errorf("none of the keys %q names an operation", keys)
}

func (c effectCompiler) operation(raw json.RawMessage) (*Op, error) {
	var fields map[string]json.RawMessage
	if err := decodeStrict(raw, &fields); err != nil {
		return nil, err
	}
	keys := slices.Sorted(maps.Keys(fields))
	verb, err := findVerb(keys)
	if err != nil {
		return nil, err
	}
	spec := Operations[verb]
	params := append([]Param{{Name: "if", Sort: Truth, Default: Optional}}, spec.Params...)
	var known []string
	for _, p := range params {
		known = append(known, p.Name)
	}
	for _, key := range keys {
		if !slices.Contains(known, key) {
			return nil, fmt.Errorf("%s has no key %q%s", spec.Name(), key, DidYouMean(key, known))
		}
	}
	op := &Op{
		Verb: verb, Source: c.source, Case: c.ability.Case, Cause: c.cause,
		Args: map[string]*Expr{}, Texts: map[string]string{}, Blocks: map[string]BlockID{},
	}
	for _, p := range params {
		value, given := fields[p.Name]
		switch {
		case !given && p.Default == Required:
			return nil, fmt.Errorf("%s needs %q", spec.Name(), p.Name)
		case !given && p.Default == Optional:
			continue
		case !given:
			value = json.RawMessage(`"` + p.Default + `"`)
		}
		if err := c.param(op, p, value); err != nil {
			return nil, fmt.Errorf("%s: %w", p.Name, err)
		}
	}
	op.If, op.Operand = op.Args["if"], op.Args[spec.Name()]
	if spec.Name() == "modify" && op.Args["set"] == nil && op.Args["add"] == nil && op.Args["times"] == nil && op.Args["divide"] == nil {
		return nil, errors.New("modify needs one of set, add, times and divide")
	}
	return op, nil
}

func (c effectCompiler) param(op *Op, p Param, raw json.RawMessage) (err error) {
	if p.Sort < AText || p.Sort.many() {
		op.Args[p.Name], err = c.argument(op, p, raw)
		return err
	}
	if p.Sort == AText {
		var text string
		err = decodeStrict(raw, &text)
		op.Texts[p.Name] = text
		return err
	}
	var items []json.RawMessage
	if err := decodeStrict(raw, &items); err != nil {
		return err
	}
	switch p.Sort {
	case ABranches:
		op.Branches, err = c.branches(items, p.Name == "roll")
	case AnEffects:
		op.Grant = c.rules.newBearer(c.source, c.ability.Text)
		c.it = Anything
		for _, item := range items {
			err = errors.Join(err, c.effect(item, op.Grant))
		}
	default:
		if c.it, err = c.bound(op); err == nil {
			op.Blocks[p.Name], err = c.block(items)
		}
	}
	return err
}

// bound returns the sort of `it` inside an operation's block.
func (c effectCompiler) bound(op *Op) (Sort, error) {
	if op.Args["as"] == nil {
		return c.it, nil
	}
	name := Operations[op.Verb].Name()
	item := op.Args[name].Sort.one()
	as := Binding(op.Args["as"].value(nil))
	switch {
	case name == "pick" && item != APiece && item != APlace:
		return 0, fmt.Errorf("pick takes pieces or places, not a %s", item)
	case as == AsIt:
		return item, nil
	case as == AsTarget && item == APiece, as == AsPlace && item == APlace:
		return c.it, nil
	}
	return 0, fmt.Errorf("a %s cannot be the %s", item, bindingWords[as])
}

func (c effectCompiler) argument(op *Op, p Param, raw json.RawMessage) (*Expr, error) {
	// A JSON number, truth or list is also a valid expression.
	source := string(raw)
	if raw[0] == '"' {
		if err := json.Unmarshal(raw, &source); err != nil {
			return nil, err
		}
	}
	if p.Name == "where" {
		c.it = APieceType
	}
	if modified := op.Args["modify"]; p.Name == "set" && firstValue+Hook(modified.value(nil)) == NativeCreature {
		p.Sort = ACreature
	}
	e, err := c.rules.compileExpr(source, p.Sort, c.it)
	if err == nil && p.Sort >= ACounter && !p.Sort.many() && !e.Constant {
		return nil, fmt.Errorf("a %s must be named outright", p.Sort)
	}
	return e, err
}

func (c effectCompiler) branches(items []json.RawMessage, roll bool) ([]Branch, error) {
	var branches []Branch
	for _, item := range items {
		var b branchJSON
		if err := decodeStrict(item, &b, "label", "if", "from", "to", "do"); err != nil {
			return nil, err
		}
		switch {
		case roll && (b.From < 1 || b.To < b.From || b.To > 6):
			return nil, errors.New(`each branch needs "from" and "to", in order, between 1 and 6`)
		case !roll && b.Label == "":
			return nil, errors.New(`each branch needs a "label"`)
		}
		condition, err := c.condition(b.If)
		if err != nil {
			return nil, err
		}
		block, err := c.block(b.Do)
		if err != nil {
			return nil, err
		}
		branches = append(branches, Branch{b.Label, condition, b.From, b.To, block})
	}
	return branches, nil
}
