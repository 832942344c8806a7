package gm

import "github.com/freedom-galaxy/fitg/cards"

const everything = "all"

// suggester is a question with a sensible default. suggest returns a legal next
// step, from what the deciding side can see.
type suggester interface {
	question
	suggest(g *Game) Action
}

// secretSuggester suggests at random, so that the opponent cannot predict it.
// Its suggestion is made only once it has been accepted.
type secretSuggester interface{ suggestsAtRandom() }

func (g *Game) checkAccept(q question, a *Action) verdict {
	if _, ok := q.(suggester); !ok {
		return notNow
	}
	return need(a.Choice == "" || a.Choice == everything && g.Stage == cards.Setup, "4.0", "The only choice is all, during set-up.")
}

func (g *Game) offerSuggestion(q question, o *Offers) {
	if _, sorting := q.(sortStacks); sorting || rolesOf(g.Top()).suggester == nil {
		return
	}
	o.plain(Accept, "Accept the suggestion for this step")
	o.action(&Action{Type: Accept, Choice: everything}, "Accept all suggestions until my opponent decides")
	if _, random := q.(secretSuggester); random || !o.Explain {
		return
	}
	next := q.(suggester).suggest(g)
	for i := range o.List {
		if option := &o.List[i]; option.Complete && option.Action.Equal(&next) {
			option.Suggested = true
			return
		}
	}
	if option := o.action(&next, suggestionLabels[next.Type]); option != nil {
		option.Suggested = true
	}
}

var suggestionLabels = map[Verb]string{
	Place: "Place {units} in {to}", Buy: "Buy {type} for {cost} in {at}", PutUp: "Put the defence base of {at} Up",
	Upgrade: "Raise the defence base of {at}", Tax: "Tax {at}: {choice}",
}

// followSuggestion answers the pending question to its end or, if all is set,
// every question with a suggestion until the decision passes to the other side.
func (g *Game) followSuggestion(all bool) {
	first, floor, manual := g.Question(), len(g.Stack), g.Manual
	if all {
		floor = 0
	}
	g.Manual = false
	defer func() { g.Manual = manual }()
	for len(g.Stack) >= floor {
		q, ok := g.Top().(suggester)
		if now := g.Question(); !ok || now.Side != first.Side || !all && now.Kind != first.Kind {
			return
		}
		if g.action = q.suggest(g); !g.check(q, &g.action).ok() {
			// A designer's scenario may ask what the suggestion did not foresee.
			g.action = g.firstOption()
		}
		g.answer()
		g.runAbove(floor)
	}
}

func (g *Game) firstOption() Action {
	var o Offers
	for draft := (Action{}); ; draft = o.List[0].Action {
		if g.Options(draft, &o); o.List[0].Complete {
			return o.List[0].Action
		}
	}
}

// best returns the first of the items with the highest score.
func best[T any](items []T, score func(T) int) (top T) {
	highest := 0
	for i, item := range items {
		if s := score(item); i == 0 || s > highest {
			top, highest = item, s
		}
	}
	return top
}
