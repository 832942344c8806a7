//go:build unix

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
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

const (
	// busyGames is how many games act at once, and openGames how many BenchmarkClusterOpenGame leaves unfinished.
	busyGames = 64
	openGames = 512
)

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
func sendGame(ctx context.Context, urls [3]string, seed uint64, actions []recordedAction) (seats [3]client.Seat, err error) {
	var sockets [3]*client.Socket
	var invite string
	for _, side := range bothSides {
		socket, err := client.Dial(ctx, urls[side])
		if sockets[side] = socket; err != nil {
			return seats, err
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
			return seats, err
		}
	}
	for i := 0; i < len(actions) && err == nil; i++ {
		_, err = sockets[actions[i].seat].ActWith(ctx, seats[actions[i].seat], actions[i].ActRequest)
	}
	return seats, err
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

func recordGames(b *testing.B) (games [][]recordedAction, actions int) {
	if _, err := procfs.Self(); errors.Is(err, fs.ErrNotExist) {
		b.Skip("CPU time is read from /proc")
	}
	for seed := range uint64(busyGames) {
		game, err := recordGame(b.Context(), seed)
		if err != nil {
			b.Fatal(err)
		}
		games, actions = append(games, game), actions+len(game)
	}
	return games, actions
}

// runMonitored returns the ports at which the NATS servers count their messages.
func (r *rig) runMonitored() []int {
	monitors, err := freePorts(localSize)
	r.must(err)
	for i, server := range r.servers {
		server.args = append(server.args, "--monitor-port", strconv.Itoa(monitors[i]))
	}
	r.run()
	r.leader(cluster.StreamName)
	return monitors
}

// BenchmarkClusterAction plays whole games, and shares all that they cost among their actions. Give it -benchtime 1x.
func BenchmarkClusterAction(b *testing.B) {
	games, actions := recordGames(b)
	for nodes := 1; nodes <= localSize; nodes++ {
		b.Run(fmt.Sprint(nodes, "-nodes"), func(b *testing.B) {
			r := planRig(b, nodes)
			monitors := r.runMonitored()
			before := r.costs(monitors)
			for b.Loop() {
				var playing errgroup.Group
				for seed, game := range games {
					urls := [3]string{engine.Rebel: r.nodes[seed%nodes].url, engine.Imperial: r.nodes[(seed+1)%nodes].url}
					playing.Go(func() error {
						_, err := sendGame(b.Context(), urls, uint64(seed), game)
						return err
					})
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

// BenchmarkClusterOpenGame leaves games at points spread over their length, and reports the room that each takes.
// It then gives each one action on a node that has just started: "idle" with the game's rows, and "moved" without.
// Give it -benchtime 1x.
func BenchmarkClusterOpenGame(b *testing.B) {
	games, _ := recordGames(b)
	for b.Loop() {
		r := planRig(b, 1)
		node, monitors := r.nodes[0], r.runMonitored()
		empty := r.costs(monitors)
		var seats [openGames][3]client.Seat
		var left [openGames][]recordedAction
		eachGame := func(do func(i int) error) {
			var playing errgroup.Group
			playing.SetLimit(busyGames)
			for i := range openGames {
				playing.Go(func() error { return do(i) })
			}
			r.must(playing.Wait())
		}
		eachGame(func(i int) (err error) {
			game := games[i%busyGames]
			played := max(len(game)-3, 0) * i / openGames
			left[i] = game[played:]
			seats[i], err = sendGame(b.Context(), [3]string{node.url, node.url, node.url}, uint64(i%busyGames), game[:played])
			return err
		})
		b.ReportMetric((r.costs(monitors)["kept-bytes"]-empty["kept-bytes"])/openGames, "kept-bytes/game")
		for step, state := range []string{"idle", "moved"} {
			r.must(node.stop())
			if state == "moved" {
				rows, err := os.Stat(filepath.Join(node.dir, "games.db"))
				r.must(err)
				b.ReportMetric(float64(rows.Size())/openGames, "row-bytes/game")
				r.must(os.RemoveAll(node.dir))
			}
			r.must(node.start(b.Context()))
			before := r.costs(monitors)
			eachGame(func(i int) error {
				next := left[i][step]
				_, err := client.New(node.url).ActWith(b.Context(), seats[i][next.seat], next.ActRequest)
				return err
			})
			now := r.costs(monitors)
			for _, unit := range []string{"node-cpu-µs", "nats-cpu-µs", "node-msgs"} {
				b.ReportMetric((now[unit]-before[unit])/openGames, unit+"/"+state)
			}
		}
	}
}
