package gm

import (
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

func (g *Game) beginBonusDraws() {
	g.Enter(cards.BonusDraw)
	g.Push(dropLostMissions{}, takeBonusDraws{})
}

// bonusDraws returns how many bonus cards a mission gets (13.6, R46).
func (g *Game) bonusDraws(m *dm.Mission) dm.Sum {
	return g.bonusFor(g.missionType(m), g.missionScope(m))
}

func (g *Game) bonusFor(t *cards.Mission, s dm.Scope) dm.Sum {
	sum := g.Sum(0)
	if len(s.Group) == 0 || g.Piece(s.Group[0]).Kind == cards.Camp || g.Holds(cards.NoBonusDraws, &s) {
		return sum
	}
	g.AsDeclared(func() {
		sum.Add(t.Name, g.Eval(t.Bonus, &s), t.Case)
		g.Modify(&sum, cards.BonusDraws, s)
	})
	planet := int(g.Planet(s.Place).ID)
	for _, id := range s.Group {
		if who := g.Type(g.Piece(id)); g.Level() > cards.StarSystem {
			sum.Add("Home planet", t.HomeBonus*count(slices.Contains(who.Homes, planet)), "26.0")
			sum.Add("Royalty", t.RoyalBonus*count(who.RoyalOn == planet), "26.0")
		}
	}
	sum.Total = min(max(sum.Total, 0), maxAmount)
	return sum
}

// takeBonusDraws finishes the missions one by one, in the owner's order.
type takeBonusDraws struct{}

func (takeBonusDraws) ask(g *Game) Question {
	return Question{Side: g.Side, Kind: "bonus", Case: "13.6", Place: g.Site.Place, Prompt: "Choose which mission takes its bonus draws next."}
}

func (takeBonusDraws) offer(g *Game, draft *Action, o *Offers) {
	g.offerMissions(draft, o, Bonus, "Bonus draws for {mission}")
}

func (takeBonusDraws) check(g *Game, a *Action) verdict {
	if a.Type != Bonus {
		return notNow
	}
	// A mission with nothing to draw and nothing to cash just fails at the end.
	m := g.named(a)
	return need(m != nil && (m.Letters > 0 || g.bonusDraws(m).Total > 0), "13.6", "{mission} has no bonus draws to take.")
}

func (takeBonusDraws) answer(g *Game, a *Action) {
	m := g.named(a)
	t, draws := g.missionType(m), g.bonusDraws(m)
	g.Log("bonus_draws", "13.6", "{name} gets {draws} bonus draw{s}.").Word("name", t.Name).Word("mission", t.Key).Num("draws", draws.Total).Terms(&draws)
	for range draws.Total {
		card := g.drawActionCard()
		letters := g.lettersFor(t, card, g.Site.Place)
		g.Log("bonus_card", "13.6", "Card {card}: the letters {letters}.").Num("card", card.ID).Word("letters", letters)
		for range strings.Count(letters, t.Letter) {
			g.countLetter(m)
		}
	}
	g.repeat()
	g.Push(settle{}, dropLostMissions{})
	if g.banked(m) {
		g.endMission(m, dm.Succeeded, "13.52")
	} else {
		g.endMission(m, dm.Failed, "13.6")
	}
}

// lettersFor returns the letters that a mission reads on a card (13.32, 24.0, 37.11).
func (g *Game) lettersFor(t *cards.Mission, card *cards.ActionCard, at placeID) string {
	if place := g.Place(at); !t.BonusOnly && !place.InSpace() {
		return card.For(place.Terrain).Letters
	}
	return card.AllLetters()
}

// missionOdds returns the chance of drawing letters enough, if no event interferes.
func (g *Game) missionOdds(t *cards.Mission, group []pieceID, target pieceID) []Odds {
	// The bonus may depend on the mission's own record, so it is assigned for a moment.
	at, missions := g.Piece(group[0]).At, g.Missions
	g.Missions = plus(missions, dm.Mission{Type: uint16(t.ID), Opening: int8(g.Planet(at).Loyalty.Value(g.Side))})
	s := g.proposal(t.ID, group, target)
	draws, needed := g.bonusFor(t, *s).Total, g.Eval(t.Min, s)
	g.Missions = missions
	if place := g.Place(at); !t.BonusOnly && !place.InSpace() {
		draws += place.Size
	}
	deck, matching := len(g.Scenario.ActionCards), 0
	for _, card := range g.Scenario.ActionCards {
		matching += count(strings.Contains(g.lettersFor(t, card, at), t.Letter))
	}
	// short[k] is the chance of holding exactly k letters, for k under those needed.
	short := make([]float64, min(max(needed, 1), maxAmount))
	short[0] = 1
	for drawn := range min(draws, deck) {
		for k := len(short) - 1; k >= 0; k-- {
			gain := short[k] * float64(max(matching-k, 0)) / float64(deck-drawn)
			if short[k] -= gain; k+1 < len(short) {
				short[k+1] += gain
			}
		}
	}
	chance := 1.0
	for _, p := range short {
		chance -= p
	}
	return []Odds{{"draws its letters, events aside", min(max(chance, 0), 1)}}
}
