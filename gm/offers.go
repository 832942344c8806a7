package gm

import "slices"

// Option is a complete action, or a draft that leads to at least one.
type Option struct {
	Label     string `json:"label"`
	Action    Action `json:"action"`
	Complete  bool   `json:"complete" doc:"If false, the action is the next draft"`
	Suggested bool   `json:"suggested,omitempty" doc:"The next step of the suggestion that accept would follow"`
	Odds      []Odds `json:"odds,omitempty" doc:"Present if it leads to a roll that the seat can work out"`
}

// Odds is the chance of one outcome.
type Odds struct {
	Outcome string  `json:"outcome"`
	Chance  float64 `json:"chance" minimum:"0" maximum:"1"`
}

// The outcomes that a searcher and a defence base hope for.
const (
	Found           = "finds them"
	StackLosesUnits = "the stack loses units"
)

// Offers collects options. Reusing one makes listing free of allocation; the
// options' lists of pieces stay valid until Reset.
type Offers struct {
	List []Option
	// Explain turns on labels, odds and suggestions.
	Explain bool

	g *Game
	q question
	// window is q, if it is one.
	window window
	limit  int
	// start is the draft being continued.
	start Action
	ids   []pieceID
	// detached is memory that is given away, and never used again.
	detached []pieceID
	// tried numbers the candidates for the empty draft, for the memo. It is noMemo while others are listed.
	tried int
}

// Reset frees the memory of all earlier options for reuse.
func (o *Offers) Reset() { o.ids = o.ids[:0] }

// Detach is Action.Unshare, but cuts the short lists from one block.
func (o *Offers) Detach(a *Action) {
	for _, list := range [...]*[]pieceID{&a.Units, &a.Group, &a.Active} {
		if *list == nil {
			continue
		}
		const block = 128
		if len(o.detached) <= len(*list) {
			o.detached = make([]pieceID, len(*list)+block)
		}
		n := copy(o.detached, *list)
		*list, o.detached = o.detached[:n:n], o.detached[n:]
	}
	a.Cards = slices.Clone(a.Cards)
}

// full reports whether the caller has all the options that it asked for.
func (o *Offers) full() bool { return len(o.List) >= o.limit }

// next returns the place just past the end of the list, where a candidate waits for keep to take it in.
// Actions are large, so those that are offered most are made there, and not copied.
func (o *Offers) next() *Action {
	n := len(o.List)
	if n == cap(o.List) {
		o.List = slices.Grow(o.List, 4)
	}
	return &o.List[:n+1][n].Action
}

func (o *Offers) stage(a *Action) *Action {
	staged := o.next()
	*staged = *a
	return staged
}

// plain offers a complete action that is a verb alone.
func (o *Offers) plain(verb Verb, label string) *Option {
	if o.full() {
		return nil
	}
	a := o.next()
	*a = Action{}
	a.Type = verb
	return o.try(a, label)
}

// keep adds the staged candidate to the list. It returns the option if the
// caller should add odds to it, and otherwise nil.
func (o *Offers) keep(label string, complete bool) *Option {
	o.List = o.List[:len(o.List)+1]
	option := &o.List[len(o.List)-1]
	if option.Label, option.Complete, option.Suggested, option.Odds = label, complete, false, nil; !o.Explain {
		return nil
	}
	return option
}

// legal passes a candidate through the checks of the question being asked.
func (o *Offers) legal(a *Action) bool { return o.g.check(o.q, o.stage(a)).ok() }

// action offers a complete action if it is legal, and returns what keep does.
func (o *Offers) action(a *Action, label string) *Option {
	if o.full() {
		return nil
	}
	return o.try(o.stage(a), label)
}

func (o *Offers) try(staged *Action, label string) *Option {
	turn, offered := o.tried, &o.g.memo.offered
	o.tried++
	if legal, known := offered.get(turn); !legal && (known || !offered.set(turn, o.g.check(o.q, staged).ok())) {
		return nil
	}
	return o.keep(label, true)
}

// checked is action for a candidate that has just passed the question's checks.
func (o *Offers) checked(a *Action, label string) *Option {
	if o.full() {
		return nil
	}
	o.stage(a)
	return o.keep(label, true)
}

// draft offers a draft that the caller knows can be completed.
func (o *Offers) draft(a *Action, label string) {
	if !o.full() {
		o.stage(a)
		o.keep(label, false)
	}
}

// branch offers a draft if the question has any continuation for it.
func (o *Offers) branch(a *Action, label string) {
	if o.full() {
		return
	}
	turn, offered := o.tried, &o.g.memo.offered
	o.tried++
	if open, known := offered.get(turn); known {
		if open {
			o.draft(a, label)
		}
		return
	}
	draft := o.stage(a)
	o.keep(label, false)
	with, limit, explain := len(o.List), o.limit, o.Explain
	o.limit, o.Explain, o.tried = with+1, false, noMemo
	o.continuations(draft)
	open := offered.set(turn, len(o.List) > with)
	o.List, o.limit, o.Explain, o.tried = o.List[:with-count(!open)], limit, explain, turn+1
}

// begin readies the list for up to limit options of a question.
func (o *Offers) begin(g *Game, q question, limit int) {
	o.g, o.q, o.limit, o.List, o.tried = g, q, limit, o.List[:0], noMemo
	if o.window = g.memo.window; !g.still() {
		o.window = rolesOf(g.Top()).windowOf(g.Top())
	}
}

// noMemo is past the numbers that answers holds.
const noMemo = 64

// firstSteps lists the continuations of the empty draft.
func (o *Offers) firstSteps() {
	if o.g.still() {
		o.tried = 0
	}
	o.continuations(&noDraft)
	o.tried = noMemo
}

// continuations lists a question's own, and the declarations that it allows.
func (o *Offers) continuations(draft *Action) {
	if o.q.offer(o.g, draft, o); o.window != nil && !o.full() {
		o.g.offerDeclarations(o.window, draft, o)
	}
}

// with returns a list extended by one more piece, leaving the original as it was.
func (o *Offers) with(list []pieceID, more pieceID) []pieceID {
	start := len(o.ids)
	o.ids = append(append(o.ids, list...), more)
	return slices.Clip(o.ids[start:])
}

// subsets offers the drafts that add one candidate to those chosen.
func (o *Offers) subsets(chosen, candidates []pieceID, label string, build func(chosen []pieceID) Action) {
	for _, id := range candidates {
		if !o.full() && !slices.Contains(chosen, id) {
			a := build(o.with(chosen, id))
			o.draft(&a, label)
		}
	}
}

// odds gathers outcomes for an option.
type odds []Odds

func (list *odds) add(outcome string, chance float64) {
	if i := slices.IndexFunc(*list, func(o Odds) bool { return o.Outcome == outcome }); i >= 0 {
		(*list)[i].Chance += chance
	} else if chance > 0 {
		*list = append(*list, Odds{outcome, chance})
	}
}

const oneFace = 1.0 / 6

// rollUnder returns the odds of a die coming up at most a number.
func rollUnder(needs int, outcome string) []Odds {
	return []Odds{{outcome, float64(min(max(needs, 0), 6)) * oneFace}}
}
