package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"testing"

	"github.com/anishathalye/porcupine"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

// asked is a request in a recorded history: get, act, or updates for the whole of a seat's past.
type asked struct {
	op     wire.Op
	seat   engine.Side
	seq    int
	action engine.Action
}

// ideal is a game on a server that never fails. Steps copy it.
type ideal struct {
	game *engine.Game
	// undo is kept beside the game, since a clone has none.
	undo []dm.Delta
	seq  [3]int
	// past digests all of each seat's updates.
	past [3][sha256.Size]byte
	// replies is keyed by the encoding of each action taken, with its seat and seq.
	replies map[string][]byte
}

func digest(past [sha256.Size]byte, update []byte) [sha256.Size]byte {
	return sha256.Sum256(append(past[:], update...))
}

func (s *ideal) publish(o *engine.Outcome) (updates [3][]byte) {
	for seat, update := range o.Updates {
		if update != nil {
			s.seq[seat]++
			updates[seat] = update.Encode(s.seq[seat])
			s.past[seat] = digest(s.past[seat], updates[seat])
		}
	}
	return updates
}

// step reports whether the ideal server could have given a reply.
func (s ideal) step(q asked, reply wire.Reply) (bool, ideal) {
	switch q.op {
	case wire.OpGet:
		var got struct {
			Seq  int
			View json.RawMessage
		}
		return reply.Into(&got) == nil && got.Seq == s.seq[q.seat] && bytes.Equal(got.View, wire.Encode(s.game.View(q.seat))), s
	case wire.OpUpdates:
		return bytes.Equal(reply.Body, s.past[q.seat][:]), s
	}
	key := string(wire.Encode([]any{q.seat, q.seq, &q.action}))
	if first, repeated := s.replies[key]; repeated {
		return bytes.Equal(reply.Body, first), s
	}
	if q.seq != s.seq[q.seat] {
		return reply.Status == http.StatusConflict, s
	}
	next := s
	next.replies = map[string][]byte{}
	var err error
	if next.game, err = engine.Load(s.game.Ruleset(), "egrix", new(s.game.Rows()), slices.Clone(s.undo)); err != nil {
		panic(err)
	}
	outcome, err := next.game.Act(q.seat, q.action)
	if err != nil {
		return reply.Status == http.StatusUnprocessableEntity, s
	}
	if next.undo = nil; outcome.Undo != nil {
		next.undo = append(slices.Clone(s.undo[:outcome.UndoDepth-1]), *outcome.Undo)
	}
	maps.Copy(next.replies, s.replies)
	next.replies[key] = next.publish(outcome)[q.seat]
	return bytes.Equal(reply.Body, next.replies[key]), next
}

func openIdeal(t *testing.T, seed uint64) ideal {
	rules, err := engine.StockRules(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var s ideal
	if s.game, err = engine.New(rules, engine.Config{Scenario: "egrix", Seed: engine.SeedOf(seed)}); err != nil {
		t.Fatal(err)
	}
	s.publish(s.game.Opening())
	return s
}

// linearizable reports whether one game, taking each request at one instant, explains every reply in a history.
func linearizable(opening ideal, history []porcupine.Operation) bool {
	return porcupine.CheckOperations(porcupine.Model{
		Init: func() any { return opening },
		Step: func(state, input, output any) (bool, any) {
			return state.(ideal).step(input.(asked), output.(wire.Reply))
		},
		Equal: func(a, b any) bool { return a.(ideal).past == b.(ideal).past },
	}, history)
}

func TestClusterModelCatchesFaults(t *testing.T) {
	opening := openIdeal(t, 1)
	resign := func(seat engine.Side) porcupine.Operation {
		outcome, err := opening.game.Clone().Act(seat, engine.Action{Type: gm.Resign})
		if err != nil {
			t.Fatal(err)
		}
		return porcupine.Operation{
			Input:  asked{wire.OpAct, seat, 1, engine.Action{Type: gm.Resign}},
			Output: wire.Reply{Status: http.StatusOK, Body: outcome.Updates[seat].Encode(2)},
		}
	}
	firstView := porcupine.Operation{
		Input:  asked{op: wire.OpGet, seat: engine.Rebel},
		Output: wire.OK(wire.Game{Table: wire.Table{Seq: 1}, View: opening.game.View(engine.Rebel)}),
	}
	for name, c := range map[string]struct {
		first, second porcupine.Operation
		sound         bool
	}{
		"a read, then an action": {firstView, resign(engine.Rebel), true},
		"an action sent twice":   {resign(engine.Rebel), resign(engine.Rebel), true},
		"a lost action":          {resign(engine.Rebel), firstView, false},
		"a fork":                 {resign(engine.Rebel), resign(engine.Imperial), false},
	} {
		c.first.Return, c.second.Call, c.second.Return = 1, 2, 3
		if got := linearizable(opening, []porcupine.Operation{c.first, c.second}); got != c.sound {
			t.Errorf("%s: linearizable is %t", name, got)
		}
	}
}
