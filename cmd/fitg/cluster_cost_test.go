//go:build unix

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"strconv"
	"testing"
	"time"

	"github.com/prometheus/procfs"
	"golang.org/x/sync/errgroup"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/cm/cluster"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
)

// busyGames is how many games act at once in BenchmarkClusterAction.
const busyGames = 64

type recordedAction struct {
	seat engine.Side
	wire.ActRequest
}

// recordGame plays a whole game of Egrix at random, so that the timed part only sends it.
func recordGame(ctx context.Context, seed uint64) (actions []recordedAction, err error) {
	rules, err := engine.StockRules(ctx)
	if err != nil {
		return nil, err
	}
	game, err := engine.New(rules, engine.Config{Scenario: "egrix", Seed: engine.SeedOf(seed)})
	player, _ := bot.New("random", engine.SeedOf(seed))
	for seq := [3]int{1, 1, 1}; err == nil && !game.Over(); {
		next := recordedAction{game.WaitingFor(), wire.ActRequest{Seq: seq[game.WaitingFor()], Brief: true}}
		var outcome *engine.Outcome
		if next.Action, err = bot.Move(ctx, player, game, next.seat); err != nil {
			break
		}
		if outcome, err = game.Act(next.seat, next.Action); err == nil {
			for viewer, update := range outcome.Updates {
				if update != nil {
					seq[viewer]++
				}
			}
		}
		actions = append(actions, next)
	}
	return actions, err
}

// sendGame has each seat subscribe and act on a WebSocket of its own.
func sendGame(ctx context.Context, urls [3]string, seed uint64, actions []recordedAction) (err error) {
	var sockets [3]*client.Socket
	var seats [3]client.Seat
	var invite string
	for _, side := range bothSides {
		socket, err := client.Dial(ctx, urls[side])
		if sockets[side] = socket; err != nil {
			return err
		}
		defer socket.Close()
		if side == engine.Rebel {
			seats[side], invite, err = socket.Create(ctx, wire.CreateRequest{Scenario: "egrix", Side: "rebel", Opponent: wire.Human, Seed: &seed})
		} else {
			seats[side], err = socket.Join(ctx, seats[engine.Rebel].Game, invite)
		}
		if err == nil {
			_, err = socket.Subscribe(ctx, seats[side], 1)
		}
		if err != nil {
			return err
		}
	}
	for i := 0; i < len(actions) && err == nil; i++ {
		_, err = sockets[actions[i].seat].ActWith(ctx, seats[actions[i].seat], actions[i].ActRequest)
	}
	return err
}

// costs reads counters that only grow, by the unit that each is reported in.
func (r *rig) costs(monitors []int) map[string]float64 {
	costs := map[string]float64{}
	for unit, parts := range map[string][]*part{"node-cpu-µs": r.nodes, "nats-cpu-µs": r.servers} {
		for _, p := range parts {
			process, err := procfs.NewProc(p.process.Process.Pid)
			r.must(err)
			stat, err := process.Stat()
			r.must(err)
			costs[unit] += stat.CPUTime() * float64(time.Second/time.Microsecond)
		}
	}
	for _, port := range monitors {
		var all struct {
			In       float64 `json:"in_msgs"`
			InClient float64 `json:"in_client_msgs"`
		}
		response, err := http.Get(fmt.Sprintf("http://%s:%d/varz", loopback, port))
		r.must(err)
		r.must(json.NewDecoder(response.Body).Decode(&all))
		r.must(response.Body.Close())
		costs["node-msgs"] += all.InClient
		costs["route-msgs"] += all.In - all.InClient
	}
	stream, err := r.js.Stream(r.t.Context(), cluster.StreamName)
	r.must(err)
	costs["kept-bytes"] = float64(stream.CachedInfo().State.Bytes)
	return costs
}

// BenchmarkClusterAction plays whole games, and shares all that they cost among their actions. Give it -benchtime 1x.
func BenchmarkClusterAction(b *testing.B) {
	if _, err := procfs.Self(); errors.Is(err, fs.ErrNotExist) {
		b.Skip("CPU time is read from /proc")
	}
	games, actions := make([][]recordedAction, busyGames), 0
	for seed := range games {
		var err error
		if games[seed], err = recordGame(b.Context(), uint64(seed)); err != nil {
			b.Fatal(err)
		}
		actions += len(games[seed])
	}
	for nodes := 1; nodes <= localSize; nodes++ {
		b.Run(fmt.Sprint(nodes, "-nodes"), func(b *testing.B) {
			r := planRig(b, nodes)
			monitors, err := freePorts(localSize)
			r.must(err)
			for i, server := range r.servers {
				server.args = append(server.args, "--monitor-port", strconv.Itoa(monitors[i]))
			}
			r.run()
			r.leader(cluster.StreamName)
			before := r.costs(monitors)
			for b.Loop() {
				var playing errgroup.Group
				for seed, game := range games {
					urls := [3]string{engine.Rebel: r.nodes[seed%nodes].url, engine.Imperial: r.nodes[(seed+1)%nodes].url}
					playing.Go(func() error { return sendGame(b.Context(), urls, uint64(seed), game) })
				}
				r.must(playing.Wait())
			}
			total := float64(b.N * actions)
			for unit, now := range r.costs(monitors) {
				b.ReportMetric((now-before[unit])/total, unit+"/action")
			}
			b.ReportMetric(total/b.Elapsed().Seconds(), "actions/s")
			b.ReportMetric(float64(actions)/busyGames, "actions/game")
		})
	}
}
