package engine_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

func TestARestartedGameIsANewOne(t *testing.T) {
	used := newExplorer(t, stock(), "orlog", 1)
	for range 200 {
		if _, err := used.game.Act(used.game.WaitingFor(), used.complete(engine.Action{}, nil)); err != nil {
			t.Fatal(err)
		}
	}
	clone, before := used.game.Clone(), stateOf(used.game)
	config := engine.Config{Scenario: "egrix", Seed: engine.SeedOf(7)}
	fresh, err := engine.New(stock(), config)
	if err == nil {
		err = used.game.Restart(stock(), config)
	}
	if err != nil {
		t.Fatal(err)
	}
	if got, want := used.game.Opening().Encode([3]int{}), fresh.Opening().Encode([3]int{}); got != want || !equal(*stateOf(used.game), *stateOf(fresh)) {
		t.Errorf("the restarted game opens with\n%s\nand a new one with\n%s", got, want)
	}
	if !equal(*stateOf(clone), *before) {
		t.Error("restarting a game changed its clone")
	}
}

// An instant win is tested less often if it reads only the position's outline. Reading the side
// as well makes no difference to its value, and must make none to the moment when it is met.
func TestAnInstantWinIsNeverLate(t *testing.T) {
	for _, condition := range []string{
		"turn == 3",
		"any(characters, .status == captured || .status == dead)",
		"any(pieces, .kind == camp || .kind == weapon)",
		"any(planets, .revolt || .controller == nobody)",
		"count(characters, .side == rebel) > 3 && len(rebel.deck) > 0",
		"any(characters, .detected && .side == imperial && .wounds > 0)",
	} {
		t.Run(condition, func(t *testing.T) {
			t.Parallel()
			var ends [2][]*dm.State
			for i, also := range []string{"true", "side != nobody"} {
				rules, err := engine.StockRules(t.Context(), fmt.Sprintf(`INSERT INTO scenario_effects (scenario_key, rule_case, effect) VALUES
					('egrix', '16.25', '{"on": "check", "if": "(%s) && %s", "do": [{"win": "rebel", "because": "it is so."}]}')`, condition, also))
				if err != nil {
					t.Fatal(err)
				}
				for seed := range uint64(300) {
					e := newExplorer(t, rules, "egrix", seed)
					for err == nil && !e.game.Over() {
						err = e.game.Play(e.complete(engine.Action{}, nil))
					}
					ends[i] = append(ends[i], stateOf(e.game))
				}
			}
			if !slices.ContainsFunc(ends[1], func(s *dm.State) bool { return s.Result.Reason == "it is so." && s.Turn > 1 }) {
				t.Error("no game was won so after its first turn")
			}
			if !slices.EqualFunc(ends[0], ends[1], func(a, b *dm.State) bool { return equal(*a, *b) }) {
				t.Error("some game ended at another moment")
			}
		})
	}
}

func TestOnlyRequirementsThatLookAtTheGroupArePersonal(t *testing.T) {
	var personal []bool
	for _, r := range stock().MissionNamed("coup").Requirements {
		personal = append(personal, r.If.Personal)
	}
	// Three are about the environ and its planet, and the last about the members' Intelligence (13.2).
	if !slices.Equal(personal, []bool{false, false, false, true}) {
		t.Errorf("got %v", personal)
	}
}

func TestLoadRefusesUndoRowsThatDoNotFit(t *testing.T) {
	rows := newExplorer(t, stock(), "egrix", 1).game.Rows()
	undo := []dm.Delta{{Frames: []dm.FrameRow{{Kind: "no_such_frame"}}}}
	if _, err := engine.Load(stock(), "egrix", &rows, undo); err == nil {
		t.Error("an unknown frame was loaded")
	}
}

func TestAnInstantWinSeesTheBaseMove(t *testing.T) {
	rules, err := engine.StockRules(t.Context(), `DELETE FROM scenario_effects WHERE scenario_key = 'campaign'`,
		`INSERT INTO scenario_effects (scenario_key, rule_case, effect) VALUES
		('campaign', '34.1', '{"on": "reinforcement", "do": [{"invoke": "hide_base"}]}'),
		('campaign', '34.1', '{"on": "check", "if": "base != 0 && base != 511", "do": [{"win": "imperial", "because": "it moved."}]}')`)
	if err != nil {
		t.Fatal(err)
	}
	game, err := engine.New(rules, engine.Config{Scenario: "campaign", Arrange: func(g *dm.Game) (cards.Stage, error) {
		g.Side, g.Base, g.BaseRevealed = cards.Rebel, 511, true
		g.Add(g.Scenario.Characters[cards.Rebel][0], cards.Active, 5113)
		return cards.Reinforcement, nil
	}})
	if err == nil {
		bases := slices.DeleteFunc(game.Position().PossibleBases(), func(at cards.LocationID) bool { return at == 511 })
		err = game.Play(engine.Action{Type: gm.Pick, At: bases[0]})
	}
	if err != nil || game.Position().Result.Reason != "it moved." {
		t.Errorf("got %v, %+v", err, game.Result())
	}
}
