package bot_test

import (
	"testing"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
	"github.com/freedom-galaxy/fitg/gm"
)

const (
	quibron, angoff, charkhanAir         = 2213, 2223, 2233
	militia, patrol, eliteArmy, rebel2x1 = 1301, 1302, 1305, 1402
	doctorSontag                         = 14
)

// arranged starts Egrix at a stage, with the pieces that place adds.
func arranged(side cards.Side, stage cards.Stage, place func(g *dm.Game, add func(cards.TypeID, cards.LocationID) dm.PieceID)) *engine.Game {
	return must(engine.New(stock(), engine.Config{Scenario: "egrix", Seed: engine.SeedOf(1), Arrange: func(g *dm.Game) (cards.Stage, error) {
		g.Side = side
		place(g, func(t cards.TypeID, at cards.LocationID) dm.PieceID { return g.Add(g.Rules.Type(t), cards.Active, at) })
		return stage, nil
	}}))
}

// choices counts the bots, of some with different seeds, that choose a type of action.
func choices(t *testing.T, name string, game *engine.Game, verb gm.Verb) (n int) {
	for seed := range uint64(12) {
		if must(bot.Move(t.Context(), must(bot.New(name, engine.SeedOf(seed))), game, game.WaitingFor())).Type == verb {
			n++
		}
	}
	return n
}

func TestSteadyDoesNotAttackWhatItHasSeenToBeStronger(t *testing.T) {
	attacks := func(seen bool) int {
		return choices(t, "steady", arranged(cards.Rebel, cards.MilitaryCombat, func(g *dm.Game, add func(cards.TypeID, cards.LocationID) dm.PieceID) {
			add(doctorSontag, quibron)
			add(rebel2x1, angoff)
			for range 3 {
				add(patrol, charkhanAir)
			}
			if defender := add(eliteArmy, angoff); seen {
				g.Show(defender)
				g.Conceal()
			}
		}), gm.Attack)
	}
	if unseen, seen := attacks(false), attacks(true); unseen == 0 || seen > 0 {
		t.Errorf("a 2-1 attacked what was likely a Patrol %d times, and a known Elite Army %d times", unseen, seen)
	}
}

func TestStrongLeavesTroopsWhereTheyAreIfNothingIsAtStake(t *testing.T) {
	game := arranged(cards.Imperial, cards.Movement, func(_ *dm.Game, add func(cards.TypeID, cards.LocationID) dm.PieceID) {
		// He has no ship, so nothing can happen on Charkhan.
		add(doctorSontag, quibron)
		add(militia, charkhanAir)
	})
	if moves := choices(t, "strong", game, gm.Move); game.Question().Kind != "move" || moves > 0 {
		t.Errorf("at a %s decision it moved the Militia %d times", game.Question().Kind, moves)
	}
}

func TestUnitsOfOneTypeDoNotChangePlaces(t *testing.T) {
	type march struct {
		clock    int32
		unit     cards.TypeID
		from, to *cards.Planet
	}
	for seed := range uint64(150) {
		game, player, marches := newGame(stock(), "varu", seed), newBot("steady"), map[march]bool{}
		playOut(t, game, func(seat engine.Side) engine.Action {
			g, a := game.Position(), must(bot.Move(t.Context(), player, game, seat))
			for _, id := range a.Units {
				if p := g.Piece(id); a.Type == gm.Move && p.IsUnit() {
					from, to := g.Place(p.At).Planet, g.Place(a.To).Planet
					if marches[march{g.Clock(), p.Type, from, to}] = true; from != to && marches[march{g.Clock(), p.Type, to, from}] {
						t.Errorf("seed %d: two of %s changed places between %s and %s", seed, g.Type(p).Name, from.Name, to.Name)
					}
				}
			}
			return a
		})
	}
}

func TestUnitsDoNotQueueUpToBeShotDown(t *testing.T) {
	type approach struct {
		clock  int32
		planet *cards.Planet
	}
	for seed := range uint64(30) {
		game, player, lost := newGame(stock(), "orlog", seed), newBot("steady"), map[approach]int{}
		var leader dm.PieceID
		var last approach
		playOut(t, game, func(seat engine.Side) engine.Action {
			g := game.Position()
			if game.Question().Kind == "move" && leader != 0 {
				if g.Find(leader) == nil && g.Clock() == last.clock {
					lost[last]++
				}
				if leader = 0; lost[last] == 4 {
					t.Errorf("seed %d: four stacks in a row were lost on the way to %s", seed, last.planet.Name)
				}
			}
			a := must(bot.Move(t.Context(), player, game, seat))
			if a.Type == gm.Move && len(a.Units) > 0 && g.Piece(a.Units[0]).IsUnit() {
				leader, last = a.Units[0], approach{g.Clock(), g.Place(a.To).Planet}
			}
			return a
		})
	}
}
