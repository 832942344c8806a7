package gm

import (
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// revealSecret turns up a planet's secret, if it has a hidden one, and lets it act (31.2).
func (g *Game) revealSecret(at placeID, ruleCase string) {
	p := g.Planet(at)
	if p == nil || p.Secret == 0 || p.Revealed || p.Destroyed {
		return
	}
	g.RevealSecret(p)
	secret := g.Rules.Secret(int(p.Secret))
	g.Log("secret", ruleCase, "The secret of {place} is out: {name}. {text}").At(p.ID).Word("name", secret.Name).Word("secret", secret.Key).Word("text", secret.Text)
	g.fireOwn(secret.Effects, cards.OnEnter, dm.Scope{Side: cards.Rebel, Place: p.ID})
}

// discoverSecrets reveals the planets where Rebel characters stand as a Search Phase begins.
func (g *Game) discoverSecrets() {
	for i := len(g.Planets) - 1; i >= 0 && g.Side == cards.Rebel && g.Level() == cards.Galactic; i-- {
		p := &g.Planets[i]
		if p.Secret != 0 && !p.Revealed && g.Any(func(c *dm.Piece) bool {
			return c.Side == cards.Rebel && c.Kind == cards.Character && c.Free() && g.Planet(c.At) == p && !g.Place(c.At).InSpace()
		}) {
			g.revealSecret(p.ID, "31.2")
		}
	}
}

// hideBase has the Rebel pick his secret base (34.1).
type hideBase struct{}

func (hideBase) ask(*Game) Question {
	return Question{Side: cards.Rebel, Kind: "hide_base", Case: "34.1", Prompt: "Choose, in secret, the planet of your base. Units bought from your track appear there."}
}

func (hideBase) offer(g *Game, draft *Action, o *Offers) {
	offerPlaces(draft, o, Pick, g.PossibleBases(), "{at}")
}

func (hideBase) check(g *Game, a *Action) verdict {
	if a.Type != Pick {
		return notNow
	}
	return need(a.fields() == hasAt && slices.Contains(g.PossibleBases(), a.At), "34.1", "The base cannot be there.")
}

func (hideBase) answer(g *Game, a *Action) {
	g.HideBase(a.At)
	g.Log("base_hidden", "34.1", "The Rebel chose his secret base.")
}

func (hideBase) suggestsAtRandom() {}

func (hideBase) suggest(g *Game) Action {
	bases := g.PossibleBases()
	return Action{Type: Pick, At: bases[g.Choose(dm.UnscriptedLots, len(bases), nil)]}
}

func (g *Game) revealBase(ruleCase string) {
	if g.Base != 0 && !g.BaseRevealed {
		g.RevealBase()
		g.Log("base_revealed", ruleCase, "The Rebel base is on {place}.").At(g.Base)
	}
}

const planetsPerSecret = 2 // 34.22, 37.42

// learnSecret gives a side one of its enemy's secrets (37.4).
func (g *Game) learnSecret(side cards.Side) {
	switch {
	case side == cards.Rebel:
		g.Push(spy{})
	case g.Base == 0 || g.BaseRevealed:
	case len(g.PossibleBases()) <= planetsPerSecret:
		g.revealBase("34.23")
	default:
		g.Push(ruleOut{}, ruleOut{})
	}
}

// ruleOut has the Rebel name a planet that is not his base (34.22).
type ruleOut struct{}

func (ruleOut) ask(*Game) Question {
	return Question{Side: cards.Rebel, Kind: "rule_out", Case: "34.22", Prompt: "The Empire has learned a secret. Name a planet that is not your base."}
}

func (ruleOut) offer(g *Game, draft *Action, o *Offers) {
	offerPlaces(draft, o, Pick, g.PossibleBases(), "{at}")
}

func (ruleOut) check(g *Game, a *Action) verdict {
	if a.Type != Pick {
		return notNow
	}
	return need(a.fields() == hasAt && a.At != g.Base && slices.Contains(g.PossibleBases(), a.At),
		"34.22", "Name a planet that could hide the base, has not been named, and is not the base.")
}

func (ruleOut) answer(g *Game, a *Action) {
	g.RuleOut(g.Planet(a.At))
	g.Log("ruled_out", "34.22", "The Rebel base is not on {place}.").At(a.At)
}

func (ruleOut) suggestsAtRandom() {}

func (ruleOut) suggest(g *Game) Action {
	others := without(g.PossibleBases(), g.Base)
	return Action{Type: Pick, At: others[g.Choose(dm.UnscriptedLots, len(others), nil)]}
}

// What the Rebel can learn (37.42).
const (
	spyUnits      = "units"
	spySecret     = "secret"
	spyAssignment = "assignment"
)

// spy has the Rebel pick an Imperial secret or, if Second, his second planet.
type spy struct {
	Second bool `json:"second,omitempty"`
}

func (q spy) ask(*Game) Question {
	question := Question{Side: cards.Rebel, Kind: "spy", Case: "37.42", Prompt: "You have learned an Imperial secret. Choose which."}
	if q.Second {
		question.Prompt = "Name a second planet whose secret is revealed."
	}
	return question
}

func (spy) offer(g *Game, draft *Action, o *Offers) {
	if draft.Type == "" {
		o.branch(&Action{Type: Pick, Choice: spyUnits}, "See the Imperial units of one province")
		o.branch(&Action{Type: Pick, Choice: spySecret}, "Reveal the secrets of two planets")
		o.action(&Action{Type: Pick, Choice: spyAssignment}, "See the next Strategic Assignment")
		return
	}
	for _, p := range g.Scenario.InPlay {
		if a := (Action{Type: Pick, Choice: draft.Choice, At: p.ID}); draft.Choice != spyUnits {
			o.action(&a, "Reveal the secret of {at}")
		} else if p.Capital {
			o.action(&a, "The province of {at}")
		}
	}
}

func (q spy) check(g *Game, a *Action) verdict {
	if a.Type != Pick {
		return notNow
	}
	p, valid := g.Planet(a.At), false
	switch onPlanet := a.fields() == hasChoice|hasAt && p != nil && p.ID == a.At; a.Choice {
	case spyUnits:
		valid = !q.Second && onPlanet && g.Place(a.At).Planet.Capital
	case spySecret:
		valid = onPlanet && p.Secret != 0 && !p.Revealed && !p.Destroyed
	case spyAssignment:
		valid = !q.Second && a.fields() == hasChoice && !g.BaseRevealed && len(g.Pile(dm.AssignmentDeck)) > 0
	}
	return need(valid, "37.42", "Pick the units of a capital's province, a planet's hidden secret, or the next assignment.")
}

func (q spy) answer(g *Game, a *Action) {
	switch a.Choice {
	case spySecret:
		if !q.Second {
			g.Push(spy{Second: true})
		}
		g.revealSecret(a.At, "31.23")
	case spyAssignment:
		g.Peeked, g.Irreversible = true, true
		card := g.assignment(g.Pile(dm.AssignmentDeck)[0])
		g.Log("spied", "37.42", "The Rebel looked at the next Strategic Assignment.")
		g.Log("peek", "37.42", "It is card {card}: Provinces {province_a} and {province_b}.").
			Num("card", card.ID).Num("province_a", card.ProvinceA).Num("province_b", card.ProvinceB).Only(cards.Rebel)
	default:
		province := g.Place(a.At).Province
		g.Log("spied", "37.42", "The Rebel looked at the Imperial units in Province {province}.").Num("province", province)
		g.reveal(g.Select(func(p *dm.Piece) bool { return p.IsUnit() && g.Place(p.At).Province == province }), "37.42")
		g.Conceal()
	}
}
