package server_test

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/freedom-galaxy/fitg/api/server"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
	"github.com/freedom-galaxy/fitg/engine/script"
	"github.com/freedom-galaxy/fitg/gm"
)

// move is an action and what its seat learns from it.
type move struct {
	seat   engine.Side
	action engine.Action
	update string
	// shown is set if the other seat gets an update too.
	shown bool
}

// transcript plays a random game of Egrix with the engine alone.
func transcript(t testing.TB, rules *engine.Ruleset, seed uint64) (moves []move) {
	game, err := engine.New(rules, engine.Config{Scenario: "egrix", Seed: engine.SeedOf(seed)})
	must(t, err)
	player, err := bot.New("random", engine.SeedOf(seed+1000))
	must(t, err)
	for !game.Over() {
		m := move{seat: game.WaitingFor()}
		m.action, err = bot.Move(t.Context(), player, game, m.seat)
		must(t, err)
		outcome, err := game.Act(m.seat, m.action)
		must(t, err)
		m.update = string(wire.Encode(asJSON(t, outcome.Updates[m.seat])))
		m.shown = outcome.Updates[m.seat.Enemy()] != nil
		moves = append(moves, m)
	}
	return moves
}

// expect plays moves on the server, which must answer as the engine did.
func (s *stack) expect(seats table, moves []move) {
	s.t.Helper()
	for _, m := range moves {
		seat := seats[m.seat.String()]
		summary, err := s.Summary(s.t.Context(), seat)
		must(s.t, err)
		update, err := s.Act(s.t.Context(), seat, summary.Seq, m.action)
		must(s.t, err)
		if got := string(wire.Encode(asJSON(s.t, update.Update))); got != m.update {
			s.t.Fatalf("%s gave\n%s\nwant\n%s", wire.Encode(m.action), got, m.update)
		}
	}
}

func (s *stack) edit(sql string) {
	s.t.Helper()
	_, err := s.open("rules.db").ExecContext(s.t.Context(), sql)
	must(s.t, err)
}

func (s *stack) replayExport(seats table) {
	s.t.Helper()
	text, err := s.Export(s.t.Context(), seats["rebel"])
	must(s.t, err)
	if same, err := s.dial().Export(s.t.Context(), seats["imperial"]); err != nil || !bytes.Equal(same, text) {
		s.t.Errorf("the export differs over the WebSocket: %v", err)
	}
	scripts, err := script.Parse("export", text)
	must(s.t, err)
	must(s.t, new(script.Runner).Run(s.t.Context(), scripts[0]))
}

func TestEditsReachNewGamesAndNoRunningOne(t *testing.T) {
	stock, err := engine.StockRules(t.Context())
	must(t, err)
	for name, edit := range map[string]string{
		"a rating":            `UPDATE character_cards SET combat = combat + 1`,
		"an effect":           `UPDATE action_event_effects SET effect = '{"on": "event", "do": [{"detect": "group"}]}'`,
		"a victory threshold": `UPDATE scenarios SET victory_points = -99`,
	} {
		t.Run(name, func(t *testing.T) {
			edited, err := engine.StockRules(t.Context(), edit)
			must(t, err)
			var seed uint64
			var old, fresh []move
			for slices.EqualFunc(old, fresh, func(a, b move) bool { return a.update == b.update }) {
				if seed++; seed > 50 {
					t.Fatal("the edit makes no difference to any game")
				}
				old, fresh = transcript(t, stock, seed), transcript(t, edited, seed)
			}

			s := start(t)
			inMemory, stored := s.seat("egrix", seed, false), s.seat("egrix", seed, false)
			s.edit(edit)
			begunAfter := s.seat("egrix", seed, false)
			s.expect(begunAfter, fresh)
			s.expect(inMemory, old)
			s.restart()
			s.expect(stored, old)
			for hash, seats := range map[string]table{stock.Hash: stored, edited.Hash: begunAfter} {
				catalog, err := s.Ruleset(t.Context(), s.get(seats["rebel"]).Ruleset)
				if must(t, err); catalog.Hash() != hash {
					t.Errorf("the game's ruleset is %s, want %s", catalog.Hash(), hash)
				}
				s.replayExport(seats)
			}
		})
	}
}

func TestBrokenRulesLeaveTheLastGoodOnes(t *testing.T) {
	s := start(t)
	check := func(hash, fault string) {
		t.Helper()
		status, err := s.Status(t.Context())
		must(t, err)
		if status.Ruleset != hash || (status.RulesError == "") != (fault == "") || !strings.Contains(status.RulesError, fault) ||
			strings.Contains(status.RulesError, s.config.Dir) {
			t.Errorf("got %+v, want ruleset %s and fault %q", status, hash, fault)
		}
		if got := s.get(s.seat("egrix", 1, false)["rebel"]).Ruleset; got != hash {
			t.Errorf("a new game got ruleset %s, want %s", got, hash)
		}
	}
	const longer = `UPDATE scenarios SET turns = turns + 1`
	edited, err := engine.StockRules(t.Context(), longer)
	must(t, err)
	s.edit(longer)
	check(edited.Hash, "")
	s.edit(`UPDATE scenarios SET score = 'nonsense + ' || score`)
	check(edited.Hash, "nonsense")
	s.restart()
	check(edited.Hash, "nonsense")
	s.edit(`UPDATE scenarios SET score = substr(score, length('nonsense + ') + 1)`)
	check(edited.Hash, "")

	// An edit that is not yet committed is not seen, and holds nobody up.
	open, err := s.open("rules.db").BeginTx(t.Context(), nil)
	must(t, err)
	_, err = open.ExecContext(t.Context(), longer)
	must(t, err)
	check(edited.Hash, "")
	must(t, open.Rollback())

	must(t, os.WriteFile(filepath.Join(s.config.Dir, "rules.db"), []byte("This is a text file, and not a database at all."), 0o600))
	check(edited.Hash, "rules.db")
}

func TestRulesetIsCompressedAndCached(t *testing.T) {
	s := start(t)
	list, err := s.Scenarios(t.Context())
	must(t, err)
	if !slices.ContainsFunc(list.Scenarios, func(s wire.ScenarioInfo) bool { return s.Key == "egrix" && s.Name == "Flight to Egrix" }) {
		t.Errorf("the scenarios are %+v", list.Scenarios)
	}
	response, _ := s.fetch(http.MethodGet, "/api/v1/rulesets/"+list.Ruleset)
	if !response.Uncompressed || !strings.Contains(response.Header.Get("Cache-Control"), "immutable") {
		t.Errorf("compressed: %t, headers: %v", response.Uncompressed, response.Header)
	}
}

func TestCarefulActionThatWouldLose(t *testing.T) {
	// The Rebel now loses by ending his first turn.
	const edit = `INSERT INTO scenario_effects (scenario_key, effect)
		VALUES ('egrix', '{"on": "player_turn_end", "do": [{"win": "imperial", "because": "a turn ended."}]}')`
	rules, err := engine.StockRules(t.Context(), edit)
	must(t, err)
	var seed uint64
	var moves []move
	var last move
	// Giving up the missions ends the turn with no luck or opposing choice in between.
	for last.seat != engine.Rebel || last.action.Type != gm.Stop {
		if seed++; seed > 200 {
			t.Fatal("no game ends with the Rebel stopping his missions")
		}
		moves = transcript(t, rules, seed)
		last = moves[len(moves)-1]
	}

	s := start(t)
	s.edit(edit)
	seats := s.seat("egrix", seed, false)
	first := wire.CheckRequest{Action: moves[0].action, Careful: true}
	must(t, s.Check(t.Context(), seats[moves[0].seat.String()], first))
	s.expect(seats, moves[:len(moves)-1])
	request := wire.ActRequest{Seq: s.get(seats["rebel"]).Seq, CheckRequest: wire.CheckRequest{Action: last.action, Careful: true}}
	if err := s.Check(t.Context(), seats["rebel"], request.CheckRequest); codeOf(err) != wire.WouldLose {
		t.Errorf("checking it: %v", err)
	}
	if _, err := s.ActWith(t.Context(), seats["rebel"], request); codeOf(err) != wire.WouldLose {
		t.Errorf("taking it carefully: %v", err)
	}
	s.expect(seats, []move{last})
}

func TestExportKeepsUndoAndResignation(t *testing.T) {
	s := start(t)
	seats := s.seat("varu", 1, false)
	seat, game := s.play(seats, randomly(1), func(game *wire.Game) bool { return game.View.CanUndo })
	_, undoErr := s.Act(t.Context(), seat, game.Seq, engine.Action{Type: gm.Undo})
	seat, game = s.play(seats, randomly(2), after(10))
	_, resignErr := s.Act(t.Context(), seat, game.Seq, engine.Action{Type: gm.Resign})
	must(t, errors.Join(undoErr, resignErr))
	s.replayExport(seats)
}

func TestALockOnTheRulesDelaysNoGame(t *testing.T) {
	s := start(t)
	running := s.seat("egrix", 1, false)
	const longer = `UPDATE scenarios SET turns = turns + 1`
	edited, err := engine.StockRules(t.Context(), longer)
	must(t, err)
	// The lock is taken as the edit is committed, so the server finds a changed file that it cannot read.
	designer, err := s.open("rules.db").Conn(t.Context())
	must(t, err)
	defer designer.Close()
	_, err = designer.ExecContext(t.Context(), "PRAGMA locking_mode = EXCLUSIVE; "+longer+"; BEGIN EXCLUSIVE; "+longer)
	must(t, err)

	// Waiting for a lock takes five seconds, and ends in an error.
	ctx, cancel := context.WithTimeout(t.Context(), 4*time.Second)
	defer cancel()
	status, err := s.Status(ctx)
	if must(t, err); status.RulesError != "" || status.Ruleset == edited.Hash {
		t.Errorf("under the lock, the status is %+v", status)
	}
	s.play(running, randomly(1), after(5))
	s.restart()
	if status, err = s.Status(t.Context()); err != nil || status.RulesError != "" {
		t.Errorf("after a restart under the lock, the status is %+v, %v", status, err)
	}
	s.play(s.seat("egrix", 2, false), randomly(1), after(5))

	_, err = designer.ExecContext(t.Context(), "ROLLBACK; PRAGMA locking_mode = NORMAL; SELECT count(*) FROM levels")
	must(t, err)
	if got := s.get(s.seat("egrix", 1, false)["rebel"]).Ruleset; got != edited.Hash {
		t.Errorf("after the lock, a new game got ruleset %s, want %s", got, edited.Hash)
	}
}

// logLines hands over each line that the server logs.
type logLines chan string

func (l logLines) Write(line []byte) (int, error) {
	l <- string(line)
	return len(line), nil
}

func (l logLines) await(t *testing.T, text string) {
	t.Helper()
	for deadline := time.After(time.Minute); ; {
		select {
		case line := <-l:
			if strings.Contains(line, text) {
				return
			}
		case <-deadline:
			t.Fatalf("the log never said %q", text)
		}
	}
}

func TestTheServerFollowsTheRulesUnasked(t *testing.T) {
	log := make(logLines, 1000)
	s := startWith(t, server.Config{TestMode: true, Log: slog.New(slog.NewTextHandler(log, nil))})
	s.edit(`UPDATE character_cards SET combat = 9 WHERE id IN (1, 2)`)
	log.await(t, "rules.db has changed")
	s.edit(`DELETE FROM squads WHERE strength_min = 3`) // It compiles; only the check sees the hole.
	log.await(t, "nothing covers strength 3 to 4")

	// Now the file is from a release in which both had other ratings, and which lacked that row.
	s.edit(`INSERT INTO stock_files SELECT '99.sql', max(schema_version),
		'UPDATE character_cards SET combat = 7 + id WHERE id IN (1, 2); DELETE FROM squads WHERE strength_min = 3' FROM stock_files`)
	s.restart()
	log.await(t, "clashes with this release, and stays\" table=character_cards row=1")
	upgraded, err := engine.StockRules(t.Context(), `UPDATE character_cards SET combat = 9 WHERE id = 1`)
	must(t, err)
	if status, err := s.Status(t.Context()); err != nil || status.Ruleset != upgraded.Hash || status.RulesError != "" {
		t.Errorf("after the upgrade: %+v, %v", status, err)
	}
}
