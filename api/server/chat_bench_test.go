package server_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/coder/websocket"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// BenchmarkChatFanOut has 8 groups of 50, each member on a WebSocket of their own. In each group
// one speaks, 64 messages at a time, and every message is on disk before anyone hears it.
func BenchmarkChatFanOut(b *testing.B) {
	const groups, members, burst = 8, 50, 64
	s := start(b)
	var heard, frames atomic.Int64
	var rounds []func()
	for g := range groups {
		people, names := make([]member, members), make([]string, members)
		var joining sync.WaitGroup
		people[0] = s.register(fmt.Sprint("speaker", g))
		for i := 1; i < members; i++ {
			joining.Go(func() {
				people[i] = s.register(fmt.Sprint("p", g, "-", i))
				people[0].befriend(people[i])
				names[i] = people[i].name
			})
		}
		joining.Wait()
		channel := ask[wire.Channel](people[0], wire.OpGroupChat, wire.GroupRequest{Names: names[1:]}).ID
		var round sync.WaitGroup
		var speaker *websocket.Conn
		for _, m := range people {
			conn, _, err := websocket.Dial(b.Context(), s.URL+wire.SocketPath, nil)
			must(b, err)
			b.Cleanup(func() { _ = conn.CloseNow() })
			conn.SetReadLimit(-1)
			must(b, conn.Write(b.Context(), websocket.MessageText, wire.Encode([]wire.Request{{Op: wire.OpListen, Token: m.token}})))
			_, _, err = conn.Read(b.Context())
			must(b, err)
			if m == people[0] {
				speaker = conn
			}
			go hear(conn, func(messages int) {
				heard.Add(int64(messages))
				frames.Add(1)
				round.Add(-messages)
			})
		}
		say := wire.Request{Op: wire.OpSay, Token: people[0].token, Body: wire.Encode(wire.SayRequest{Channel: channel, Text: "Is anyone up for Egrix this evening?"})}
		frame := wire.Encode(slices.Repeat([]wire.Request{say}, burst))
		rounds = append(rounds, func() {
			round.Add(burst * members)
			must(b, speaker.Write(context.Background(), websocket.MessageText, frame))
			round.Wait()
		})
	}
	b.ResetTimer()
	before := cpuUsed(b)
	var speaking sync.WaitGroup
	for _, round := range rounds {
		speaking.Go(func() {
			for range b.N {
				round()
			}
		})
	}
	speaking.Wait()
	b.ReportMetric(float64(heard.Load())/b.Elapsed().Seconds(), "deliveries/s")
	b.ReportMetric(float64(heard.Load())/(cpuUsed(b)-before).Seconds(), "deliveries/cpu-s")
	b.ReportMetric(float64(heard.Load())/float64(frames.Load()), "deliveries/frame")
}

// hear counts the chat messages in each frame that has some, without decoding them.
func hear(conn *websocket.Conn, count func(messages int)) {
	var frame bytes.Buffer
	for {
		_, reader, err := conn.Reader(context.Background())
		if frame.Reset(); err == nil {
			_, err = io.Copy(&frame, reader)
		}
		if err != nil {
			return
		}
		if messages := bytes.Count(frame.Bytes(), []byte(`"op":"chat"`)); messages > 0 {
			count(messages)
		}
	}
}
