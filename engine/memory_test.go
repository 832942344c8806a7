package engine_test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

// stacks names the face-down units in each place.
func stacks(game *engine.Game, only dm.Flag) map[cards.LocationID]string {
	g, names := game.Position(), map[cards.LocationID][]string{}
	for i := range g.Pieces {
		if p := &g.Pieces[i]; p.IsUnit() && g.Anonymous(p) && p.Has(only) {
			names[p.At] = append(names[p.At], g.Type(p).Name)
		}
	}
	worded := map[cards.LocationID]string{}
	for at, list := range names {
		worded[at] = fmt.Sprint(slices.Sorted(slices.Values(list)))
	}
	return worded
}

// guesses lists what the Rebel takes to be possible in a place.
func guesses(game *engine.Game, at cards.LocationID) []string {
	found := map[string]bool{}
	for seed := range uint64(200) {
		found[stacks(game.Resample(engine.Rebel, engine.SeedOf(seed)), dm.FaceDown)[at]] = true
	}
	return slices.Sorted(maps.Keys(found))
}

func TestTheRebelRemembersWhatHeWasShown(t *testing.T) {
	const patrol, line, veteran, elite = 1302, 1303, 1304, 1305
	var front, flank, rear cards.LocationID
	var leaver engine.PieceID
	game, err := engine.New(stock(), engine.Config{Scenario: "egrix", Seed: engine.SeedOf(1), Arrange: func(g *dm.Game) (cards.Stage, error) {
		for _, planet := range g.Scenario.InPlay {
			if len(planet.Environs) > 1 {
				front, flank = planet.Environs[0].ID, planet.Environs[1].ID
			} else {
				rear = planet.Environs[0].ID
			}
		}
		add := func(unit cards.TypeID, at cards.LocationID) engine.PieceID {
			return g.Add(g.Rules.Type(unit), cards.Active, at)
		}
		leaver = add(veteran, front)
		g.Show(leaver, add(patrol, front))
		g.Conceal()
		add(line, rear)
		add(elite, g.Scenario.InPlay[0].Environs[0].ID)
		g.Add(g.Rules.Type(1), cards.Active, rear)
		return cards.Movement, nil
	}})
	if err != nil {
		t.Fatal(err)
	}
	expect := func(when string, at cards.LocationID, want ...string) {
		t.Helper()
		if got := guesses(game, at); !slices.Equal(got, want) {
			t.Errorf("%s he takes %d to hold one of %v, not of %v", when, at, got, want)
		}
	}
	expect("after the showing", front, "[Patrol Veteran]")
	expect("after the showing", rear, "[Elite Army]", "[Line]")

	if _, err := game.Act(engine.Imperial, engine.Action{Type: gm.Move, Units: []engine.PieceID{leaver}, To: flank}); err != nil {
		t.Fatal(err)
	}
	expect("after one has left", front, "[Patrol]", "[Veteran]")
	expect("after one has left", flank, "[Patrol]", "[Veteran]")

	game.Position().Show(leaver)
	game.Position().Conceal()
	expect("after seeing the one that left", front, "[Patrol]")
}

// In the Star System scenarios the Imperial buys nothing, so the Rebel knows his army, if not where it stands.
func TestAnIssuedArmyIsResampledExactly(t *testing.T) {
	army := func(game *engine.Game) map[cards.TypeID]int {
		g, counts := game.Position(), map[cards.TypeID]int{}
		for _, id := range g.Select(func(p *dm.Piece) bool { return p.Has(dm.FaceDown) && p.Status != cards.Spare }) {
			counts[g.Piece(id).Type]++
		}
		return counts
	}
	for seed := range uint64(200) {
		e := newExplorer(t, stock(), "varu", seed)
		e.play(func(engine.Action) bool {
			if got, want := army(e.game.Resample(engine.Rebel, engine.SeedOf(seed))), army(e.game); !maps.Equal(got, want) {
				t.Fatalf("seed %d: he takes the units to be %v, not %v", seed, got, want)
			}
			return true
		})
	}
}

// lookalike names, in a twin of the game, any units that the Rebel could not tell from an action's own.
func (e *explorer) lookalike(a engine.Action, twin *dm.Game) engine.Action {
	a = a.Clone()
	var taken []engine.PieceID
	swap := func(id *engine.PieceID) {
		if was := e.game.Position().Find(*id); was != nil && e.game.Position().Hidden(was) && was.Has(dm.FaceDown) {
			*id = oneOf(e, twin.Select(func(p *dm.Piece) bool {
				return p.Has(dm.FaceDown) && twin.Hidden(p) && p.Status == was.Status && p.At == was.At && p.Has(dm.Moved) == was.Has(dm.Moved) && !slices.Contains(taken, p.ID)
			}))
			taken = append(taken, *id)
		}
	}
	for i := range a.Units {
		swap(&a.Units[i])
	}
	swap(&a.Target)
	return a
}

// Two games that have told the Rebel the same things must leave him with the same memories.
func TestMemoryRestsOnNoSecret(t *testing.T) {
	for _, scenario := range stock().Scenarios {
		t.Run(scenario.Key, func(t *testing.T) {
			t.Parallel()
			const enough = 1500
			for seed, unsure := uint64(0), 0; unsure < enough; seed++ {
				if seed == 2000 {
					t.Fatalf("the Rebel had lost track of units at only %d actions", unsure)
				}
				e := newExplorer(t, stock(), scenario.Key, seed)
				e.play(func(action engine.Action) bool {
					seat, deal := e.game.WaitingFor(), engine.SeedOf(e.random.Uint64())
					game, twin := e.game.Clone(), e.game.Resample(engine.Rebel, engine.SeedOf(e.random.Uint64()))
					twin.Position().Random = game.Position().Random
					told, _ := game.Act(seat, action)
					toldTwin, err := twin.Act(seat, e.lookalike(action, twin.Position()))
					if err != nil || game.Over() || !bytes.Equal(encode(told.Updates[engine.Rebel]), encode(toldTwin.Updates[engine.Rebel])) {
						return true
					}
					if game.Position().Any(func(p *dm.Piece) bool { return p.Has(dm.Mixed) }) {
						unsure++
					}
					// A bought army is resampled only to about its cost, so there only what has been seen is compared.
					compared := dm.FaceDown
					if e.game.Position().Any(func(p *dm.Piece) bool { return p.Has(dm.Bought) && p.Has(dm.FaceDown) }) {
						compared = dm.Seen
					}
					if got, want := stacks(twin.Resample(engine.Rebel, deal), compared), stacks(game.Resample(engine.Rebel, deal), compared); !maps.Equal(got, want) {
						t.Fatalf("seed %d: after %s he guesses %v, but with other secrets %v", seed, encode(action), want, got)
					}
					return true
				})
			}
		})
	}
}
