package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// atrocity lets the Imperial commit one atrocity, after its event is drawn on a planet (36.2).
type atrocity struct {
	Planet placeID `json:"planet"`
}

// targets lists the planets that it may be committed on (36.22, 36.23).
func (q atrocity) targets(g *Game) (planets []placeID) {
	anywhere := g.Holds(cards.AnyAtrocitySite, &dm.Scope{Side: cards.Imperial, Place: q.Planet})
	for i := range g.Planets {
		if p := &g.Planets[i]; !p.Destroyed && (anywhere || p.ID == q.Planet || g.BaseRevealed && p.ID == g.Base) {
			planets = append(planets, p.ID)
		}
	}
	return planets
}

func (q atrocity) ask(*Game) Question {
	return Question{Side: cards.Imperial, Kind: "atrocity", Case: "36.2", Place: q.Planet, Prompt: "You may commit one atrocity."}
}

// insists covers face-down units that may be capable of one.
func (q atrocity) insists(g *Game) bool {
	targets := q.targets(g)
	return g.Any(func(p *dm.Piece) bool {
		return p.IsUnit() && g.Hidden(p) && g.Planet(p.At) != nil && slices.Contains(targets, g.Planet(p.At).ID)
	})
}

func (g *Game) atrocitySites(a *cards.Atrocity, planet placeID) []placeID {
	return ids[placeID](g.List(a.Sites, &dm.Scope{Side: cards.Imperial, Place: planet}))
}

func (q atrocity) offer(g *Game, draft *Action, o *Offers) {
	if draft.Type != "" {
		return
	}
	o.plain(Pass, "Commit none")
	for _, planet := range q.targets(g) {
		for _, kind := range g.Rules.Atrocities {
			for _, at := range g.atrocitySites(kind, planet) {
				o.action(&Action{Type: Commit, Choice: kind.Key, At: at}, kind.Name+" at {at}")
			}
		}
	}
}

func (g *Game) atrocityNamed(key string) *cards.Atrocity {
	if i := slices.IndexFunc(g.Rules.Atrocities, func(a *cards.Atrocity) bool { return a.Key == key }); i >= 0 {
		return g.Rules.Atrocities[i]
	}
	return nil
}

func (q atrocity) check(g *Game, a *Action) verdict {
	if a.Type == Pass {
		return allowed
	}
	switch kind, p := g.atrocityNamed(a.Choice), g.Planet(a.At); {
	case a.Type != Commit:
		return notNow
	case kind == nil:
		return no("36.3", "There is no such atrocity.")
	case p == nil || !slices.Contains(q.targets(g), p.ID):
		return no("36.2", "The atrocity must be where the event was drawn, or at the revealed Rebel base.")
	default:
		return need(slices.Contains(g.atrocitySites(kind, p.ID), a.At), kind.Case, "You have nothing at {at} that can commit that atrocity.")
	}
}

func (atrocity) answer(g *Game, a *Action) {
	if a.Type == Commit {
		kind := g.atrocityNamed(a.Choice)
		g.Log("atrocity", kind.Case, "The Empire committed an atrocity at {place}: {name}.").At(a.At).Word("name", kind.Name).Word("atrocity", kind.Key)
		g.fireOwn(kind.Effects, cards.OnEnter, dm.Scope{Side: cards.Imperial, Place: a.At})
	}
}

// destroyPlanet ends a planet's existence (36.34, 34.46).
func (g *Game) destroyPlanet(p *dm.Planet, survivors bool) {
	g.Log("planet_destroyed", "36.34", "{place} ceased to exist.").At(p.ID)
	g.destroy(g.Select(func(piece *dm.Piece) bool {
		return g.Within(piece.At, g.Place(p.ID)) && (!survivors || piece.Status == cards.Waiting || piece.Kind == cards.Camp)
	}), "36.34")
	if g.DestroyPlanet(p); p.ID == g.Base {
		g.revealBase("34.2")
		g.changePoints(cards.Rebel, -int(g.Points[cards.Rebel]), "34.46")
	}
	g.spark(cards.Rebel, p.ID, byControl)
}
