package sim_test

import (
	"math"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/sim"
	"github.com/freedom-galaxy/fitg/schema"
)

func pairs(both, onlyFirst, onlySecond, neither int) (first, second []sim.Result) {
	for i, count := range []int{both, onlyFirst, onlySecond, neither} {
		winners := []string{"rebel", "imperial"}
		first = append(first, slices.Repeat([]sim.Result{{Winner: winners[i/2]}}, count)...)
		second = append(second, slices.Repeat([]sim.Result{{Winner: winners[i%2]}}, count)...)
	}
	return first, second
}

func TestPairedInterval(t *testing.T) {
	// With half a game added to each cell: 10/102 ± 1.96 × √(31 − 100/102) / 102.
	got := sim.Compare(pairs(30, 20, 10, 40)).WinRate
	if got.Value != 0.1 || math.Abs(got.Low+0.0072) > 1e-4 || math.Abs(got.High-0.2033) > 1e-4 || got.Clear() {
		t.Errorf("got %+v", got)
	}
	dice, covered := rand.New(rand.NewPCG(1, 2)), 0
	for range 1000 { // The true change is 8% less 3%.
		var cells [4]int
		for range 200 {
			cell, _ := slices.BinarySearch([]float64{0.30, 0.38, 0.41}, dice.Float64())
			cells[cell]++
		}
		if d := sim.Compare(pairs(cells[0], cells[1], cells[2], cells[3])).WinRate; d.Low <= 0.05 && 0.05 <= d.High {
			covered++
		}
	}
	if covered < 930 || covered > 975 {
		t.Errorf("a 95%% interval held the truth %d times in 1000", covered)
	}
}

func measured(t *testing.T, workers int, edit string) *sim.Balance {
	t.Helper()
	edited, err := engine.StockRules(t.Context(), edit)
	if err != nil {
		t.Fatal(err)
	}
	stock, _ := engine.StockRules(t.Context())
	config := sim.Config{Rules: edited, Scenario: "egrix", Games: 40, Seed: 1, Rebel: "steady", Imperial: "steady", Workers: workers, Track: true}
	b, err := sim.Measure(t.Context(), config, "<b>edited</b>", &sim.Baseline{Rules: stock, Label: "stock"})
	if err != nil {
		t.Fatal(err)
	}
	b.Seconds, b.Against.Seconds = 0, 0
	return b
}

func TestAnEditThatChangesNoPlayShowsNoChange(t *testing.T) {
	const rename = `UPDATE character_cards SET name = '<script>' WHERE name = 'Doctor Sontag'`
	b := measured(t, 1, rename)
	if c := b.Change; c.ToRebel+c.ToImperial != 0 || c.WinRate.Clear() || c.Points != (sim.Difference{}) {
		t.Errorf("got %+v", c)
	}
	if !reflect.DeepEqual(b, measured(t, 5, rename)) {
		t.Error("the number of workers changed the results")
	}
	stock, _ := engine.StockRules(t.Context())
	untracked, err := sim.Run(t.Context(), sim.Config{Rules: stock, Scenario: "egrix", Games: 40, Seed: 1, Rebel: "steady", Imperial: "steady"})
	if err != nil || untracked.Actions != b.Actions || untracked.Wins != b.Wins {
		t.Errorf("counting cards changed the games: %v", err)
	}
	var page strings.Builder
	if err := b.WriteHTML(&page); err != nil {
		t.Fatal(err)
	}
	if html := page.String(); strings.Contains(html, "<script") || strings.Contains(html, "<b>edited") || strings.Contains(html, "ZgotmplZ") ||
		!strings.Contains(html, "&lt;script&gt;") || !strings.Contains(html, "cannot tell the two apart") {
		t.Errorf("the page is\n%s", html)
	}
}

func TestCardsAreCountedAndKept(t *testing.T) {
	// No mission gets a letter, yet the Rebel needs no points.
	b := measured(t, 0, `UPDATE action_environs SET letters = ''; UPDATE scenarios SET victory_points = -99`)
	if !b.Change.WinRate.Clear() || b.Change.WinRate.Value <= 0 {
		t.Errorf("the change is %+v", b.Change)
	}
	path := filepath.Join(t.TempDir(), "results.db")
	for range 2 {
		db, err := sim.OpenResults(t.Context(), path)
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		if err := b.Save(t.Context(), db); err != nil {
			t.Fatal(err)
		}
	}
	db, _ := sim.OpenResults(t.Context(), path)
	defer db.Close()
	for query, want := range map[string]int{
		`SELECT count(*) FROM games`:                                                                              160,
		`SELECT against_id FROM runs WHERE id = 4`:                                                                3,
		`SELECT count(*) FROM games WHERE run_id = 2 AND winner = 'rebel'`:                                        b.Wins.Rebel,
		`SELECT count(*) FROM game_cards WHERE run_id = 2 AND name = 'Doctor Sontag'`:                             40, // He starts in play (16.2).
		`SELECT count(*) FROM game_cards WHERE run_id = 2 AND name = 'Zina Adora'`:                                0,  // Gaining her takes a letter.
		`SELECT sum(successes) FROM game_cards WHERE run_id = 2`:                                                  0,
		`SELECT sum(uses) > 0 FROM game_cards WHERE run_id = 1 AND card = 12`:                                     1,
		`SELECT sum(successes) BETWEEN 1 AND sum(uses) - 1 FROM game_cards WHERE run_id = 1 AND kind = 'mission'`: 1,
		`SELECT count(DISTINCT card) FROM game_cards WHERE run_id = 1 AND kind = 'action'`:                        30,
	} {
		var got int
		if err := db.QueryRowContext(t.Context(), query).Scan(&got); err != nil || got != want {
			t.Errorf("%s: got %d, %v; want %d", query, got, err, want)
		}
	}

	rules := filepath.Join(t.TempDir(), "rules.db")
	made, err := schema.OpenRules(t.Context(), rules)
	if err != nil || made.Close() != nil {
		t.Fatal(err)
	}
	if _, err := sim.OpenResults(t.Context(), rules); err == nil || !strings.Contains(err.Error(), "another kind of database") {
		t.Errorf("opening rules.db for results gave %v", err)
	}
}
