package server_test

import (
	"archive/zip"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/freedom-galaxy/fitg/api/server"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
	"github.com/freedom-galaxy/fitg/gm"
	"github.com/freedom-galaxy/fitg/schema"
)

var freezeFlag = flag.String("freeze", "", "the new archive that TestFreezeAFormat writes, such as testdata/format2.zip")

const keptName = "Tourag the Elder"

var keptEdits = []string{
	`UPDATE character_cards SET name = '` + keptName + `', combat = combat + 1 WHERE name = 'Tourag'`,
	`UPDATE scenarios SET turns = turns + 1 WHERE key = 'egrix'`,
}

// TestFreezeAFormat makes the archive for a release that changes what is stored.
func TestFreezeAFormat(t *testing.T) {
	if *freezeFlag == "" {
		t.Skip("it runs only with -freeze")
	}
	dir := t.TempDir()
	catalog, err := schema.OpenRules(t.Context(), filepath.Join(dir, "rules.db"))
	must(t, err)
	for _, edit := range keptEdits {
		_, err := catalog.ExecContext(t.Context(), edit)
		must(t, err)
	}
	must(t, catalog.Close())
	s := startWith(t, server.Config{Dir: dir, TestMode: true})

	kept := keepsake{Readings: s.fillLobby()}
	for _, stop := range findStops(t) {
		kept.Games = append(kept.Games, s.playTo(stop))
	}
	copied := filepath.Join(t.TempDir(), "copy")
	_, err = schema.Backup(t.Context(), dir, copied)
	must(t, err)
	data, err := json.Marshal(kept)
	must(t, err)
	must(t, os.WriteFile(filepath.Join(copied, keepsakeFile), data, 0o600))

	file, err := os.OpenFile(*freezeFlag, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	must(t, err)
	archive := zip.NewWriter(file)
	must(t, archive.AddFS(os.DirFS(copied)))
	must(t, archive.Close())
	must(t, file.Close())
}

func (s *stack) fillLobby() (readings []reading) {
	zina, sontag, pest := s.register("Zina"), s.register("Зонтаг"), s.register("Pest")
	zina.befriend(sontag)
	zina.do(wire.OpBlock, pest.named())
	zina.do(wire.OpPutSetting, wire.UserSetting{Key: "motto", Value: json.RawMessage(`"Freedom!"`), Public: true})
	channel := ask[wire.Channel](zina, wire.OpPrivateChat, sontag.named()).ID
	sontag.do(wire.OpSay, wire.SayRequest{Channel: channel, Text: "Another game?"})
	winner, loser := meet(zina, sontag, wire.HostRequest{Ruleset: "stock"})
	loser.resign()
	winner.ended()
	meet(sontag, zina, wire.HostRequest{Pace: wire.Pace{Mode: "days", Days: 3}})

	for _, r := range []reading{
		{Op: wire.OpSettings}, {Op: wire.OpFriends}, {Op: wire.OpMatches}, {Op: wire.OpLeaderboard}, {Op: wire.OpWinRates},
		{Op: wire.OpProfile, Body: zina.named()}, {Op: wire.OpHistory, Body: wire.HistoryRequest{Channel: channel}},
	} {
		for _, m := range []member{zina, sontag} {
			r.Account, r.Reply = m.name, *ask[any](m, r.Op, r.Body)
			readings = append(readings, r)
		}
	}
	return readings
}

// stop is a game's first actions.
type stop struct {
	name, scenario string
	seed           uint64
	actions        []engine.Action
	sides          []engine.Side
}

// findStops has bots look for the shortest game to each kind of decision, each kind of
// suspended frame, and the end of each scenario.
func findStops(t *testing.T) (stops []stop) {
	const seeds = 400
	rules, err := engine.StockRules(t.Context(), keptEdits...)
	must(t, err)
	shortest := map[string]stop{}
	for _, scenario := range rules.Scenarios {
		for seed := range uint64(seeds) {
			game, err := engine.New(rules, engine.Config{Scenario: scenario.Key, Seed: engine.SeedOf(seed)})
			must(t, err)
			player, err := bot.New([]string{"random", "random", "random", "steady"}[seed%4], engine.SeedOf(seed))
			must(t, err)
			for at := (stop{scenario: scenario.Key, seed: seed}); ; {
				for _, at.name = range landmarks(game) {
					if best, found := shortest[at.name]; !found || len(at.actions) < len(best.actions) {
						shortest[at.name] = at
					}
				}
				if game.Over() {
					break
				}
				action, err := bot.Move(t.Context(), player, game, game.WaitingFor())
				must(t, err)
				at.actions, at.sides = append(at.actions, action.Clone()), append(at.sides, game.WaitingFor())
				must(t, game.Play(action))
			}
		}
	}
	for _, kind := range decisionKinds(t) {
		if _, found := shortest["decision "+kind]; !found {
			t.Errorf("no game came to a decision of kind %s", kind)
		}
	}
	place := func(s stop) string { return fmt.Sprint(s.scenario, " ", s.seed, " ", len(s.actions)) }
	stops = slices.SortedFunc(maps.Values(shortest), func(a, b stop) int { return cmp.Compare(place(a)+" "+a.name, place(b)+" "+b.name) })
	return slices.CompactFunc(stops, func(a, b stop) bool { return place(a) == place(b) })
}

func landmarks(game *engine.Game) (names []string) {
	position := game.Position()
	if game.Over() {
		return []string{"end of " + position.Scenario.Key}
	}
	for _, frame := range position.Stack {
		names = append(names, "frame "+gm.Frames.Encode(frame).Kind)
	}
	return append(names, "decision "+game.Question().Kind)
}

// decisionKinds reads them from the questions' source.
func decisionKinds(t *testing.T) (kinds []string) {
	files, _ := filepath.Glob("../../gm/*.go")
	for _, file := range files {
		source, err := os.ReadFile(file)
		must(t, err)
		for _, match := range regexp.MustCompile(`Side: .*, Kind: "(\w+)"`).FindAllSubmatch(source, -1) {
			kinds = append(kinds, string(match[1]))
		}
	}
	return kinds
}

func (s *stack) playTo(at stop) keptGame {
	kept := keptGame{Name: at.name, Seats: s.seat(at.scenario, at.seed, at.seed%8 == 0), Seen: map[string]any{}}
	for i, action := range at.actions {
		seat := kept.Seats[at.sides[i].String()]
		summary, err := s.Summary(s.t.Context(), seat)
		must(s.t, err)
		_, err = s.Act(s.t.Context(), seat, summary.Seq, action)
		must(s.t, err)
	}
	for side, seat := range kept.Seats {
		seen := asJSON(s.t, s.get(seat)).(map[string]any)
		// A later release may word a decision, and lay out its options, another way.
		if decision, deciding := seen["decision"].(map[string]any); deciding {
			seen["decision"] = map[string]any{"kind": decision["kind"]}
		}
		kept.Seen[side] = seen
	}
	return kept
}
