package script_test

import (
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
	"github.com/freedom-galaxy/fitg/engine/script"
	"github.com/freedom-galaxy/fitg/gm"
)

// table is a game being recorded.
type table struct {
	t    *testing.T
	game *engine.Game
	script.Record
}

func newTable(t *testing.T, scenario string, edits ...string) *table {
	t.Helper()
	rules, err := engine.StockRules(t.Context(), edits...)
	if err != nil {
		t.Fatal(err)
	}
	record := script.Record{Title: "a: \"title\"\n# é", Rules: rules, Scenario: scenario, Seed: engine.SeedOf(7)}
	game, err := engine.New(rules, engine.Config{Scenario: scenario, Seed: record.Seed})
	if err != nil {
		t.Fatal(err)
	}
	return &table{t, game, record}
}

func (tb *table) act(seat engine.Side, action engine.Action) *engine.Outcome {
	outcome, err := tb.game.Act(seat, action)
	if err != nil {
		tb.t.Fatal(err)
	}
	tb.Actions = append(tb.Actions, script.Move{Seat: seat, Action: action})
	return outcome
}

// play takes up to a number of random actions, and takes back some of them.
func (tb *table) play(actions int) {
	player, err := bot.New("random", engine.SeedOf(8))
	for i := 0; err == nil && i < actions && !tb.game.Over(); i++ {
		seat := tb.game.WaitingFor()
		var action engine.Action
		if action, err = bot.Move(tb.t.Context(), player, tb.game, seat); err == nil && tb.act(seat, action).UndoDepth > 0 && i%5 == 0 {
			tb.act(seat, engine.Action{Type: gm.Undo})
		}
	}
	if err != nil {
		tb.t.Fatal(err)
	}
}

func (tb *table) export() string {
	tb.Result = tb.game.Result()
	text, err := script.Export(tb.t.Context(), tb.Record)
	if err != nil {
		tb.t.Fatal(err)
	}
	return string(text)
}

const wholeGame = 1 << 30

func TestExportedGamesReplay(t *testing.T) {
	for name, end := range map[string]func(*table){
		"played out": func(tb *table) { tb.play(wholeGame) },
		"resigned":   func(tb *table) { tb.act(tb.game.WaitingFor().Enemy(), engine.Action{Type: gm.Resign}) },
		"adjudicated": func(tb *table) {
			tb.Adjudicated = true
			if _, err := tb.game.Adjudicate(engine.Spectator, "both left: \"bored\""); err != nil {
				tb.t.Fatal(err)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, "egrix")
			tb.play(20)
			end(tb)
			text := tb.export()
			if !strings.Contains(text, `"undo"`) || !strings.Contains(text, engine.Version) || strings.Contains(text, "changes:") {
				t.Errorf("want an undo, the version and no changes in:\n%s", text)
			}
			if err := runText(t, text); err != nil {
				t.Error(err)
			}
			wantError(t, runText(t, strings.Replace(text, "rebel_points: ", "rebel_points: 9", 1)), "result.rebel_points: expected 9")
		})
	}
}

func TestExportCarriesChangesFromStock(t *testing.T) {
	tb := newTable(t, "varu",
		`UPDATE character_cards SET combat = combat + 1, name = name || ' "<é>" \'`,
		`UPDATE scenarios SET turns = 2`,
		`DELETE FROM rule_cases WHERE id = '2.3'`,
		`INSERT INTO races (id, name, star_faring) VALUES (99, 'Newcomers', 0)`)
	tb.play(wholeGame)
	text := tb.export()
	if err := runText(t, text); err != nil {
		t.Error(err)
	}
	wantError(t, runText(t, strings.Replace(text, "Newcomers", "Latecomers", 1)), "do not give the `ruleset`")
	_, races, _ := strings.Cut(text, "\n  races/")
	if races, _, _ = strings.Cut(races, "\n"); strings.Count(races, "name") != 1 {
		t.Errorf("the changes hold other races than the new one: %.200s", races)
	}
	wantError(t, runText(t, strings.Replace(text, "  races/", "  races/99", 1)), "do not give the `ruleset`")
	wantError(t, runText(t, strings.Replace(text, "  races/", "  races/x", 1)), "not a part of the rules")
	before, rest, _ := strings.Cut(text, "changes:")
	_, steps, _ := strings.Cut(rest, "\nsteps:")
	wantError(t, runText(t, before+"steps:"+steps), "recorded with another engine or other rules")
}

func TestAnUnfinishedGameIsNotExported(t *testing.T) {
	_, err := script.Export(t.Context(), newTable(t, "egrix").Record)
	wantError(t, err, "has not ended")
}
