package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// window is a question within which its side may also declare something: the
// Rebel a possession (14.2, R92), the Imperial a secret (31.22) or the end of
// a sustained effect (36.33).
type window interface{ window(g *Game) opening }

type opening struct {
	side cards.Side
	when cards.Window
	// who are the characters concerned; nil is all of them.
	who []pieceID
}

// concerns reports whether an item could be declared in the window.
func (w *opening) concerns(g *Game, item *dm.Piece) bool {
	if w.when == 0 || !gear(item) || item.Side != w.side || item.Holder == 0 || !item.Free() {
		return false
	}
	return g.Piece(item.Holder).Free() && (w.who == nil || slices.Contains(w.who, item.Holder))
}

// holdsUnknown reports whether the side must be asked, since it may have something to declare.
func (g *Game) holdsUnknown(q window) bool {
	unknown := func(p *dm.Piece) bool { return p.Free() && g.Hidden(p) }
	if !g.AnyOf(dm.Items, unknown) {
		return false
	}
	w := q.window(g)
	return g.AnyOf(dm.Items, func(p *dm.Piece) bool { return unknown(p) && w.concerns(g, p) })
}

func (g *Game) offerDeclarations(q window, draft *Action, o *Offers) {
	declarable := func(p *dm.Piece) bool {
		return p.Free() && (p.Kind != cards.Ship || g.Type(p).Hooks.Has(cards.OnUse))
	}
	if draft.Type == "" && (len(g.Slots(dm.Items)) > 0 || !g.Silent(cards.OnUse)) && g.AnyOf(dm.Gear, declarable) {
		w := q.window(g)
		for _, i := range g.Slots(dm.Gear) {
			if item := &g.Pieces[i]; declarable(item) && w.concerns(g, item) {
				o.action(&Action{Type: Show, Item: item.ID}, "Show {item}, so that it counts from now on")
				for _, c := range g.Type(item).Clauses {
					if c.Hook == cards.OnUse {
						o.action(&Action{Type: Use, Item: item.ID, Number: c.Ability}, "Use {item}: "+c.Text)
					}
				}
			}
		}
	}
	if g.Level() < cards.Galactic {
		return
	}
	switch draft.Type {
	case "":
		o.branch(&Action{Type: Reveal}, "Reveal a planet's secret")
		for _, l := range g.Lasting {
			if l.Until == cards.Sustained && l.Self != 0 {
				o.action(&Action{Type: Release, Target: l.Self}, "{target} ends its hold on {where}")
			}
		}
	case Reveal:
		for i := 0; i < len(g.Planets) && !o.full(); i++ {
			if p := &g.Planets[i]; p.Secret != 0 && !p.Revealed {
				o.action(&Action{Type: Reveal, At: p.ID}, "Reveal the secret of {at}")
			}
		}
	}
}

func (g *Game) checkDeclaration(q window, a *Action) verdict {
	w := q.window(g)
	ownTurn := w.when&(cards.AtMovement|cards.AtAssignment) != 0
	switch a.Type {
	case Reveal:
		p := g.Planet(a.At)
		return need(w.side == cards.Imperial && ownTurn && p != nil && p.ID == a.At && p.Secret != 0 && !p.Revealed && !p.Destroyed,
			"31.22", "The Imperial reveals a hidden secret while moving, taxing or assigning missions.")
	case Release:
		return need(ownTurn && g.Piece(a.Target).Side == w.side && g.Sustains(a.Target), "36.33", "{target} is keeping up no effect of yours.")
	}
	item := g.Piece(a.Item)
	switch {
	case !w.concerns(g, item):
		return no("14.2", "{item} is not held by a character of yours who is concerned just now.")
	case item.Damage > 0:
		return no("27.2", "{item} is inoperative.")
	case a.Type == Show:
		return need(g.Hidden(item) && g.Type(item).Windows&w.when != 0, "14.2", "{item} is already known, or showing it now would change nothing.")
	}
	_, v := g.planUse(&w, item, a.Number)
	return v
}

// planUse finds the clause and the scope for using an item.
func (g *Game) planUse(w *opening, item *dm.Piece, ability int) (dm.Scope, verdict) {
	clauses, holder := g.Type(item).Clauses, g.Piece(item.Holder)
	i := slices.IndexFunc(clauses, func(c *cards.Clause) bool { return c.Hook == cards.OnUse && c.Ability == ability })
	if i < 0 {
		return dm.Scope{}, no("14.2", "{item} has no such ability to use.")
	}
	c := clauses[i]
	s := dm.Scope{Side: w.side, Place: holder.At, Self: item.ID, Clause: c.ID, Group: w.who}
	if s.Group == nil {
		s.Group = g.Companions(holder)
	}
	applies := g.Test(c.If, &s)
	for _, m := range g.Missions {
		if !applies && m.Party == holder.Party {
			s.Mission = m.Type
			applies = g.Test(c.If, &s)
		}
	}
	switch {
	case c.When&w.when == 0 || !applies:
		return s, barredBy(&cards.Clause{Case: c.Case, Text: "That ability of {item} does not apply now."}, "14.2")
	case g.InForce(c.ID, item.ID):
		return s, no("14.2", "That ability of {item} is already in use.")
	}
	return s, barredBy(g.RulingOn(cards.NoAction, holder), "14.2")
}

// answerDeclaration carries out a declaration, and reports whether the action was one.
func (g *Game) answerDeclaration(a *Action) bool {
	if a.Type != Use && a.Type != Show && a.Type != Reveal && a.Type != Release {
		return false
	}
	w := g.current.(window).window(g)
	if g.repeat(); w.when&(cards.AtMovement|cards.AtAssignment) != 0 {
		g.Push(settle{})
	}
	switch a.Type {
	case Reveal:
		g.revealSecret(a.At, "31.22")
	case Release:
		g.endSustained(g.Lasting[slices.IndexFunc(g.Lasting, func(l dm.Lasting) bool { return l.Until == cards.Sustained && l.Self == a.Target })])
	case Show:
		item := g.Piece(a.Item)
		g.Show(a.Item)
		g.Log("shown", "14.2", "{holder} showed {pieces}.").Pieces(a.Item).Who("holder", item.Holder)
		if at := g.Where(item); g.Place(at).Kind == cards.InOrbit {
			g.fire(cards.OnOrbit, dm.Scope{Side: w.side, Place: at, Group: []pieceID{item.Holder}})
		}
	default:
		s, _ := g.planUse(&w, g.Piece(a.Item), a.Number)
		c := g.Rules.Clauses[s.Clause]
		g.Show(a.Item)
		g.Irreversible = true
		g.Log("used", "14.2", "{holder} used {pieces}: {ability}.").Pieces(a.Item).Who("holder", g.Piece(a.Item).Holder).Word("ability", c.Text)
		if c.Wear {
			g.Push(wear{a.Item})
		}
		g.useUp(c, s.Self)
		g.runBlock(c.Body, s)
	}
	return true
}

// openWindow gives some characters a moment that is only for declaring (R92).
func (g *Game) openWindow(side cards.Side, when cards.Window, at placeID, who []pieceID) {
	w := opening{side, when, who}
	if len(who) > 0 && g.AnyOf(dm.Gear, func(p *dm.Piece) bool { return w.concerns(g, p) }) {
		g.Push(declare{side, when, at, who})
	}
}

type declare struct {
	Side cards.Side   `json:"side"`
	When cards.Window `json:"when"`
	At   placeID      `json:"at"`
	Who  []pieceID    `json:"who"`
}

func (q declare) ask(*Game) Question {
	prompt := "The enemy has assigned missions in {place}. You may use a possession."
	switch q.When {
	case cards.AtDetection:
		prompt = "Your ship faces detection. You may use a possession first."
	case cards.AtSearch:
		prompt = "The enemy is searching {place}. You may use a possession first."
	}
	return Question{Side: q.Side, Kind: "declare", Case: "14.2", Place: q.At, Prompt: prompt}
}

func (q declare) window(*Game) opening { return opening{q.Side, q.When, q.Who} }

func (declare) offer(_ *Game, draft *Action, o *Offers) {
	if draft.Type == "" {
		o.plain(Pass, "Go on")
	}
}

func (declare) check(_ *Game, a *Action) verdict {
	if a.Type != Pass {
		return notNow
	}
	return allowed
}

func (declare) answer(*Game, *Action) {}
