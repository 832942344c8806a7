package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// Who searches or fights.
const (
	withMilitary   = "military"
	withoutLeader  = "leaderless"
	withCharacters = "characters"
	withSquad      = "squad"
)

// searches is the non-phasing player's Search Phase or, with a Party, one
// search that an event allows (11.0, 13.48).
type searches struct {
	Party uint8 `json:"party,omitempty"`
	// ByUnits and ByCharacters list the environs where each has searched (11.23).
	ByUnits      []placeID `json:"by_units,omitempty"`
	ByCharacters []placeID `json:"by_characters,omitempty"`
}

func (q searches) hiding(g *Game, p *dm.Piece) bool {
	return p.Flags&(dm.Detected|dm.Enlisted) == dm.Detected && p.Side == g.Side && p.IsPerson() && (q.Party == 0 || p.Party == q.Party)
}

func (q searches) hiders(g *Game, at placeID) []pieceID {
	return g.Those(g.People(g.Side, at), func(p *dm.Piece) bool { return q.hiding(g, p) })
}

const fewSites = 8

// sites adds the environs where someone could be searched for to an empty list.
func (q searches) sites(g *Game, sites []placeID) []placeID {
	for _, i := range g.Slots(dm.Persons) {
		if p := &g.Pieces[i]; q.hiding(g, p) && !g.Place(p.At).InSpace() && !slices.Contains(sites, p.At) && g.open(p.At) {
			sites = append(sites, p.At)
		}
	}
	return sites
}

func (q searches) ask(g *Game) Question {
	return Question{
		Side: g.Side.Enemy(), Kind: "search", Case: "11.0", Place: g.Site.Place,
		Prompt: "You may search for detected enemy characters, with your units, your characters or both.",
	}
}

func (q searches) window(g *Game) opening {
	w := opening{side: g.Side.Enemy(), when: cards.AtSearch}
	if w.side == cards.Rebel {
		for _, at := range q.sites(g, make([]placeID, 0, fewSites)) {
			w.who = append(w.who, g.People(w.side, at)...)
		}
		if len(w.who) == 0 {
			w.when = 0
		}
	}
	return w
}

// insists keeps a hopeless search from giving away a face-down strength (R98).
func (q searches) insists(g *Game) bool {
	return g.Side == cards.Rebel && slices.ContainsFunc(q.sites(g, make([]placeID, 0, fewSites)), func(at placeID) bool {
		return !slices.Contains(q.ByUnits, at) && g.Force(cards.Imperial, at).Hidden > 0 && !g.Holds(cards.NoSearch, &dm.Scope{Place: at})
	})
}

func (q searches) offer(g *Game, draft *Action, o *Offers) {
	add := func(a *Action, label string) (added bool) {
		before := len(o.List)
		if option := o.action(a, label); option != nil {
			option.Odds = rollUnder(g.plotSearch(a, q.hiders(g, a.At)).needs, Found)
		}
		return len(o.List) > before
	}
	for _, at := range q.sites(g, make([]placeID, 0, fewSites)) {
		if draft.Type == "" && g.HasUnits(g.Side.Enemy(), at) {
			add(&Action{Type: Search, At: at, With: withMilitary}, "Search {at} with the military units")
			add(&Action{Type: Search, At: at, With: withoutLeader}, "Search {at} with the units, keeping their leader back")
		}
		people := g.Those(g.People(g.Side.Enemy(), at), g.canSearch)
		switch a := (&Action{Type: Search, At: at, With: withCharacters, Units: people}); {
		case len(people) == 0:
		case draft.Type == "":
			if add(a, "Search {at} with {units}") && len(people) > 1 {
				o.draft(&Action{Type: Search, At: at, With: withCharacters}, "Search {at} with only some characters")
			}
		case draft.Type == Search && draft.At == at && subset(draft.Units, people) && o.legal(a):
			some := *draft
			some.With = withCharacters
			add(&some, "Search {at} with {units}")
			o.subsets(draft.Units, people, "Add {last}", func(chosen []pieceID) Action { some.Units = chosen; return some })
		}
	}
	if draft.Type == "" {
		o.plain(End, "Search no further")
	}
}

func (g *Game) canSearch(p *dm.Piece) bool {
	return !p.Has(dm.Searched) && !g.Barred(cards.NoAction, p)
}

func (q searches) check(g *Game, a *Action) verdict {
	if a.Type == End {
		return allowed
	}
	if a.Type != Search {
		return notNow
	}
	side, hiders := g.Side.Enemy(), q.hiders(g, a.At)
	switch {
	case g.Place(a.At).InSpace() || !g.open(a.At):
		return no("11.1", "Searches are made only in environs.")
	case len(hiders) == 0 && g.Any(func(p *dm.Piece) bool { return p.At == a.At && p.Side == g.Side && p.Has(dm.Enlisted) }):
		return no("11.11", "Characters in a military stack cannot be searched for.")
	case len(hiders) == 0:
		return no("11.1", "There are no detected enemy characters to search for in {at}.")
	}
	if v := barredBy(g.Ruling(cards.NoSearch, &dm.Scope{Side: side, Place: a.At}), "13.48"); !v.ok() {
		return v
	}
	if v := q.checkSearchers(g, a); !v.ok() {
		return v
	}
	s := g.plotSearch(a, hiders)
	if s.search.Total < 1 {
		return no("11.0", "A search needs a Search Value of 1 or more.")
	}
	return need(s.needs > 0 || a.With != withCharacters && g.Force(side, a.At).Hidden > 0, "11.4", "That search could not succeed.")
}

func (q searches) checkSearchers(g *Game, a *Action) verdict {
	side := g.Side.Enemy()
	switch a.With {
	case withMilitary, withoutLeader:
		switch force := g.Force(side, a.At); {
		case len(a.Units) > 0 || force.Units == 0:
			return no("11.2", "A military search is made by all your units in the environ, and names none.")
		case slices.Contains(q.ByUnits, a.At):
			return no("11.23", "Your units have already searched {at}.")
		case force.Strength == 0:
			return no("19.63", "A Suicide Squad alone cannot search.")
		}
		return need(a.With == withMilitary || g.searchLeader(side, a.At) != nil, "11.22", "The units have no leader to keep back.")
	case withCharacters:
		for _, id := range a.Units {
			if p := g.Piece(id); p.Side != side || p.At != a.At || !p.IsPerson() {
				return g.about(id, no("11.2", "{piece} is not a free character of yours in {at}."))
			} else if p.Has(dm.Searched) {
				return g.about(id, no("11.22", "{piece} has led a search already."))
			} else if v := barredBy(g.RulingOn(cards.NoAction, p), "14.2"); !v.ok() {
				return v
			}
		}
		if slices.Contains(q.ByCharacters, a.At) {
			return no("11.23", "Your characters have already searched {at}.")
		}
		return need(len(a.Units) > 0, "11.2", "Name the characters who search.")
	}
	return no("11.2", "A search is made with military, leaderless or characters.")
}

func (g *Game) searchLeader(side cards.Side, at placeID) *dm.Piece {
	var best *dm.Piece
	for _, i := range g.Slots(dm.Persons) {
		p := &g.Pieces[i]
		if p.Has(dm.Enlisted) && p.At == at && p.Side == side && p.IsPerson() && g.leadership(p) > 0 &&
			(best == nil || g.Rating(p, cards.Leadership) > g.Rating(best, cards.Leadership)) {
			best = p
		}
	}
	return best
}

type plottedSearch struct {
	search, hiding dm.Sum
	needs          int
}

// plotSearch works out the Search Value, the Hiding Value and the roll needed (11.0).
func (g *Game) plotSearch(a *Action, hiders []pieceID) (s plottedSearch) {
	side, foe := g.Side.Enemy(), cards.FoeCharacters
	s.search, s.hiding = g.Sum(0), g.Sum(0)
	for _, id := range a.Units {
		s.search.Total += g.Rating(g.Piece(id), cards.Intelligence)
	}
	if a.With != withCharacters {
		foe, s.search.Total = cards.FoeSquad, g.Force(side, a.At).Strength
		if leader := g.searchLeader(side, a.At); leader != nil && a.With == withMilitary {
			s.search.Add(g.Type(leader).Name, g.Rating(leader, cards.Leadership), "11.0")
		}
	}
	for _, id := range hiders {
		s.hiding.Total = max(s.hiding.Total, g.Rating(g.Piece(id), cards.Intelligence))
	}
	s.hiding.Total += g.Place(a.At).Size - len(hiders)
	g.Modify(&s.hiding, cards.Hiding, dm.Scope{Side: g.Side, Place: a.At, Group: hiders, Foe: foe})
	s.needs = g.Rules.Charts.Search(s.search.Total, s.hiding.Total)
	return s
}

func (q searches) answer(g *Game, a *Action) {
	if a.Type == End {
		g.UnmarkAll(dm.Searched)
		return
	}
	side, hiders := g.Side.Enemy(), q.hiders(g, a.At)
	if a.With == withCharacters {
		q.ByCharacters = plus(q.ByCharacters, a.At)
		g.Unmark(dm.Enlisted, a.Units...) // 11.21
		g.Log("searching", "11.2", "{pieces} searched {place}.").Pieces(a.Units...).At(a.At)
		g.detect(a.Units, "11.31")
	} else {
		q.ByUnits = plus(q.ByUnits, a.At)
		units := g.Units(side, a.At)
		g.Show(g.inUse(units)...)
		g.Log("searching", "11.2", "{pieces} searched {place}.").Pieces(units...).At(a.At)
		if leader := g.searchLeader(side, a.At); leader != nil && a.With == withMilitary {
			g.Mark(dm.Searched, leader.ID)
		}
	}
	g.Push(searchRoll{a.At, a.With, slices.Clone(a.Units), hiders}, conceal{}, settle{}, q)
	g.openWindow(g.Side, cards.AtSearch, a.At, hiders)
}

type conceal struct{}

func (conceal) run(g *Game) { g.Conceal() }

type searchRoll struct {
	At        placeID   `json:"at"`
	With      string    `json:"with"`
	Searchers []pieceID `json:"searchers,omitempty"`
	Hiders    []pieceID `json:"hiders"`
}

func (r searchRoll) run(g *Game) {
	s := g.plotSearch(&Action{At: r.At, With: r.With, Units: r.Searchers}, r.Hiders)
	g.Expire(cards.UntilRoll)
	var dice []int
	found := s.needs >= 6
	if s.needs > 0 && !found {
		dice = []int{g.Roll()} // R98
		found = dice[0] <= s.needs
	}
	text, result := "{pieces} stayed hidden: search {search} against hiding {hiding}.", "hidden"
	if found {
		text, result = "The search found {pieces}: search {search} against hiding {hiding}.", "found"
	}
	g.Log("search", "11.0", text).Pieces(r.Hiders...).At(r.At).Word("result", result).Num("search", s.search.Total).Num("hiding", s.hiding.Total).
		Num("needs", s.needs).Dice(dice...).Terms(&s.search).Terms(&s.hiding)
	if found {
		g.found(engagement{
			Defender: g.Side, At: r.At, Prey: r.Hiders, Squad: r.With != withCharacters, Hunters: r.Searchers, Optional: true, Case: "11.34",
		})
	}
}

// found sets off a Suicide Squad, or else lets the finders attack (19.6).
func (g *Game) found(e engagement) {
	squad := g.FirstOf(dm.Troops, func(p *dm.Piece) bool { return p.At == e.At && p.Side != e.Defender && p.IsUnit() && g.Type(p).Suicide })
	if squad == nil {
		g.Push(e)
		return
	}
	g.Show(squad.ID)
	g.Log("suicide_attack", "19.6", "A {squad} blew itself up with {pieces}.").Pieces(e.Prey...).Who("squad", squad.ID).At(e.At)
	g.RemoveUnit(squad.ID)
	g.kill(e.Prey, "19.6")
}
