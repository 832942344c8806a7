package bench

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync/atomic"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
)

// Recording stops at recordedEach actions for each open game, or at recordedInAll. Then seeds are
// used again, which spares the server nothing: its games share no state.
const (
	recordedEach  = 250
	recordedInAll = 50000
)

// sides gives the order of every pair in this package.
var sides = [2]engine.Side{engine.Rebel, engine.Imperial}

// move is an action, encoded beforehand so that replaying it costs little.
type move struct {
	actor int
	body  []byte
	// marks is how each seat's update begins, or nil if that seat gets none.
	marks [2][]byte
}

// recording is a whole game.
type recording struct {
	seed                 uint64
	moves                []move
	updates, updateBytes int
}

// library hands out recordings in turn.
type library struct {
	scenario   string
	recordings []*recording
	taken      atomic.Int64
}

func (l *library) next() *recording { return l.recordings[int(l.taken.Add(1))%len(l.recordings)] }

func (l *library) meanUpdateBytes() float64 {
	var updates, bytes int
	for _, r := range l.recordings {
		updates, bytes = updates+r.updates, bytes+r.updateBytes
	}
	return float64(bytes) / float64(updates)
}

func recordMany(ctx context.Context, scenario string, games int) (*library, error) {
	rules, err := engine.StockRules(ctx)
	if err != nil {
		return nil, err
	}
	l := &library{scenario: scenario}
	for actions := 0; actions < min(games*recordedEach, recordedInAll); {
		r, err := record(ctx, rules, scenario, rand.Uint64())
		if err != nil {
			return nil, err
		}
		l.recordings, actions = append(l.recordings, r), actions+len(r.moves)
	}
	return l, nil
}

func record(ctx context.Context, rules *engine.Ruleset, scenario string, seed uint64) (*recording, error) {
	game, err := engine.New(rules, engine.Config{Scenario: scenario, Seed: engine.SeedOf(seed)})
	if err != nil {
		return nil, err
	}
	player, err := bot.New("random", engine.SeedOf(^seed))
	if err != nil {
		return nil, err
	}
	game.Unwatched = true
	r, seq := &recording{seed: seed}, [2]int{}
	note := func(outcome *engine.Outcome) (marks [2][]byte) {
		for seat, side := range sides {
			if update := outcome.Updates[side]; update != nil {
				seq[seat]++
				r.updates, r.updateBytes = r.updates+1, r.updateBytes+len(update.Encode(seq[seat]))
				marks[seat] = fmt.Appendf(nil, `"body":{"seq":%d,`, seq[seat])
			}
		}
		return marks
	}
	for note(game.Opening()); !game.Over(); {
		var m move
		if game.WaitingFor() == sides[1] {
			m.actor = 1
		}
		action, err := bot.Move(ctx, player, game, sides[m.actor])
		if err != nil {
			return nil, err
		}
		m.body = wire.Encode(&wire.ActRequest{Seq: seq[m.actor], Brief: true, CheckRequest: wire.CheckRequest{Action: action}})
		outcome, err := game.Act(sides[m.actor], action)
		if err != nil {
			return nil, fmt.Errorf("record seed %d: %w", seed, err)
		}
		m.marks = note(outcome)
		r.moves = append(r.moves, m)
	}
	return r, nil
}
