package bot_test

import (
	"testing"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
	"github.com/freedom-galaxy/fitg/gm"
)

// imprison hands a Rebel with no ship to an Imperial garrison that could take him to orbit.
func imprison(g *dm.Game) dm.PieceID {
	keeper := g.First(func(p *dm.Piece) bool {
		return p.Side == cards.Imperial && p.IsUnit() && g.Type(p).Mobile && !g.Place(p.At).InSpace()
	})
	rebel := g.First(func(p *dm.Piece) bool {
		return p.Side == cards.Rebel && p.Kind == cards.Character && p.Free() && !g.Any(func(held *dm.Piece) bool { return held.Holder == p.ID })
	})
	g.Move(rebel.ID, keeper.At)
	g.Capture(rebel.ID)
	return rebel.ID
}

func TestPrisonersAreTakenToOrbitAndRescuedFromIt(t *testing.T) {
	const games = 40
	lifts, quests := 0, 0
	for seed := range uint64(games) {
		game, player, prisoner, lifted := newGame(stock(), "backdoor", seed), newBot("steady"), dm.PieceID(0), false
		playOut(t, game, func(seat engine.Side) engine.Action {
			g := game.Position()
			if prisoner == 0 && seat == engine.Imperial && g.Side == seat && g.Stage == cards.InterplanetaryMovement {
				prisoner = imprison(g)
			}
			if p := g.Find(prisoner); p != nil && p.Status == cards.Captured && g.Side == cards.Rebel && g.Place(p.At).InSpace() {
				lifted = true
			}
			a := must(bot.Move(t.Context(), player, game, seat))
			if a.Type == gm.Assign && a.Mission == "spaceship_quest" {
				quests++
			}
			return a
		})
		if lifted {
			lifts++
		}
	}
	if lifts < games/2 || quests == 0 {
		t.Errorf("in %d games, %d prisoners were held in orbit, and %d Spaceship Quests were tried", games, lifts, quests)
	}
}
