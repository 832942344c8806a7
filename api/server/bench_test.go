package server_test

import (
	"bytes"
	"context"
	"fmt"
	"testing"

	"github.com/coder/websocket"
	"golang.org/x/sync/errgroup"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
)

// BenchmarkSocket replays recorded games of Egrix, 200 at a time, each with two WebSockets and one
// action in flight. An action is done when all its updates have arrived. The clients share the process.
func BenchmarkSocket(b *testing.B) {
	const atOnce, recordings = 200, 20
	rules, err := engine.StockRules(b.Context())
	must(b, err)
	var recorded [recordings][]move
	for seed := range recorded {
		recorded[seed] = transcript(b, rules, uint64(seed))
	}
	s := start(b)
	var players errgroup.Group
	begin := make(chan struct{})
	for i := range atOnce {
		conns := [3]*websocket.Conn{nil, s.rawSocket(), s.rawSocket()}
		var games []func() error
		for left := (b.N + i) / atOnce; left > 0; {
			seed := (i + len(games)) % recordings
			seats, moves := s.seat("egrix", uint64(seed), false), recorded[seed][:min(left, len(recorded[seed]))]
			for _, side := range []engine.Side{engine.Rebel, engine.Imperial} {
				seat := seats[side.String()]
				must(b, conns[side].Write(b.Context(), websocket.MessageText, wire.Encode([]wire.Request{{Op: wire.OpSubscribe, Game: seat.Game, Token: seat.Token}})))
				must(b, readUntil(conns[side], `"status":200`))
			}
			games, left = append(games, func() error { return replay(conns, seats, moves) }), left-len(moves)
		}
		players.Go(func() (err error) {
			for <-begin; err == nil && len(games) > 0; games = games[1:] {
				err = games[0]()
			}
			return err
		})
	}
	b.ReportAllocs()
	b.ResetTimer()
	close(begin)
	must(b, players.Wait())
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "actions/s")
}

func replay(conns [3]*websocket.Conn, seats table, moves []move) error {
	seq := [3]int{1, 1, 1}
	for _, m := range moves {
		seat, other := seats[m.seat.String()], m.seat.Enemy()
		frame := fmt.Appendf(nil, `[{"op":"act","game":%q,"token":%q,"body":{"seq":%d,"brief":true,"action":%s}}]`,
			seat.Game, seat.Token, seq[m.seat], wire.Encode(&m.action))
		if err := conns[m.seat].Write(context.Background(), websocket.MessageText, frame); err != nil {
			return err
		}
		seq[m.seat]++
		if err := readUntil(conns[m.seat], `"status":200`); err != nil {
			return err
		}
		if m.shown {
			seq[other]++
			if err := readUntil(conns[other], `"op":"update"`); err != nil {
				return err
			}
		}
	}
	return nil
}

func readUntil(conn *websocket.Conn, mark string) error {
	for {
		_, frame, err := conn.Read(context.Background())
		switch {
		case err != nil || bytes.Contains(frame, []byte(mark)):
			return err
		case bytes.Contains(frame, []byte(`"detail":`)):
			return fmt.Errorf("refused: %s", frame)
		}
	}
}
