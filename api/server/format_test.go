package server_test

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/api/server"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

// keepsake lies beside a released format's databases, and says what their users were shown.
type keepsake struct {
	Games    []keptGame
	Readings []reading
}

const keepsakeFile = "keepsake.json"

type keptGame struct {
	Name  string
	Seats table
	// Seen is each side's last reply to get.
	Seen map[string]any
}

// reading is an account's request to the lobby, and the reply.
type reading struct {
	Account     string
	Op          wire.Op
	Body, Reply any
}

// TestReleasedFormatsOpenWhole must pass in every release. Never change or remove one of its archives.
func TestReleasedFormatsOpenWhole(t *testing.T) {
	t.Parallel()
	archives, _ := filepath.Glob("testdata/format*.zip")
	if len(archives) == 0 {
		t.Fatal("there is no archive of a released format")
	}
	for _, path := range archives {
		t.Run(filepath.Base(path), func(t *testing.T) {
			s, kept := serveArchive(t, path)
			s.checkKeptFrames()
			s.checkKeptLobby(kept.Readings)
			s.checkKeptEdits()
			for i, game := range kept.Games {
				t.Run(game.Name, func(t *testing.T) {
					(&stack{s.Server, s.Client, t, s.config}).playOn(game, uint64(i))
				})
			}
		})
	}
}

func serveArchive(t *testing.T, path string) (s *stack, kept keepsake) {
	archive, err := zip.OpenReader(path)
	must(t, err)
	defer archive.Close()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, archive))
	data, err := fs.ReadFile(archive, keepsakeFile)
	must(t, err)
	must(t, json.Unmarshal(data, &kept))
	return startWith(t, server.Config{Dir: dir, TestMode: true}), kept
}

// stillHolds allows for members that later releases add.
func stillHolds(now, then any) bool {
	switch then := then.(type) {
	case map[string]any:
		members, _ := now.(map[string]any)
		for name, value := range then {
			if !stillHolds(members[name], value) {
				return false
			}
		}
		return members != nil
	case []any:
		items, _ := now.([]any)
		for i := range then {
			if len(items) != len(then) || !stillHolds(items[i], then[i]) {
				return false
			}
		}
		return len(items) == len(then)
	}
	return reflect.DeepEqual(now, then)
}

func (s *stack) mustHold(what string, now, then any) {
	s.t.Helper()
	if !stillHolds(now, then) {
		s.t.Errorf("%s is\n%.2000s\nbut was\n%.2000s", what, wire.Encode(now), wire.Encode(then))
	}
}

// checkKeptFrames catches a renamed field, which decoding would drop in silence.
func (s *stack) checkKeptFrames() {
	rows, err := s.open("games.db").QueryContext(s.t.Context(), `SELECT kind, data FROM frames`)
	must(s.t, err)
	defer rows.Close()
	for rows.Next() {
		var row dm.FrameRow
		must(s.t, rows.Scan(&row.Kind, (*[]byte)(&row.Data)))
		frame, err := gm.Frames.Decode(row)
		must(s.t, err)
		s.mustHold("a frame of kind "+row.Kind, asJSON(s.t, gm.Frames.Encode(frame).Data), asJSON(s.t, row.Data))
	}
	must(s.t, rows.Err())
}

// checkKeptLobby signs in anew, since the stored sessions expire.
func (s *stack) checkKeptLobby(readings []reading) {
	members := map[string]member{}
	for _, r := range readings {
		if _, known := members[r.Account]; !known {
			in, err := s.Login(s.t.Context(), r.Account, password)
			must(s.t, err)
			members[r.Account] = member{s: s, name: in.Name, token: in.Token}
		}
		s.mustHold(fmt.Sprintf("%s's %s", r.Account, r.Op), *ask[any](members[r.Account], r.Op, r.Body), r.Reply)
	}
}

func (s *stack) checkKeptEdits() {
	status, err := s.Status(s.t.Context())
	must(s.t, err)
	same(s.t, "the fault in rules.db", status.RulesError, "")
	catalog, err := s.Ruleset(s.t.Context(), status.Ruleset)
	must(s.t, err)
	for _, character := range catalog.PieceTypes {
		if character.Name == keptName {
			return
		}
	}
	s.t.Errorf("new games lack the character renamed %s", keptName)
}

func (s *stack) playOn(game keptGame, seed uint64) {
	for side, seat := range game.Seats {
		now := *ask[map[string]any](member{s: s, token: seat.Token, game: seat.Game}, wire.OpGet, nil)
		s.mustHold(side+"'s game", now, game.Seen[side])
		s.mustHold(side+"'s view, rebuilt from the history", s.rebuiltView(seat), game.Seen[side].(map[string]any)["view"])
	}
	seat, now := s.deciding(game.Seats)
	if now.View.Result != nil {
		_, err := s.Export(s.t.Context(), seat)
		must(s.t, err)
		return
	}
	if now.View.CanUndo && seed%2 == 0 {
		_, err := s.Act(s.t.Context(), seat, now.Seq, engine.Action{Type: gm.Undo})
		must(s.t, err)
	}
	s.play(game.Seats, randomly(seed), after(12))
}

func (s *stack) rebuiltView(seat client.Seat) (view any) {
	updates, err := s.Updates(s.t.Context(), seat, 0)
	must(s.t, err)
	for _, update := range updates {
		view = mergePatch(view, asJSON(s.t, update.Patch))
	}
	return view
}
