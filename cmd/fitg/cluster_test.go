//go:build unix

package main

import (
	"context"
	"flag"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/cm/cluster"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
)

var (
	roundsFlag = flag.Int("rounds", 0, "run TestClusterSurvivesFaults this often, under more load, and hold it to the recovery times")
	tablesFlag = flag.Int("tables", 32, "how many games are played at once, with -rounds")
)

// The longest that play may stall.
const (
	afterLosingNode   = 5 * time.Second
	afterLosingLeader = 15 * time.Second
)

// rig is the processes of fitg cluster local, in test mode.
type rig struct {
	*localCluster
	t  testing.TB
	js jetstream.JetStream
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func planRig(t testing.TB, nodes int) *rig {
	r := &rig{t: t}
	var err error
	r.localCluster, err = planCluster(t.TempDir(), 0, nodes, t.Output())
	r.must(err)
	for _, node := range r.nodes {
		node.args = append(node.args, "--test-mode")
	}
	return r
}

func (r *rig) run() {
	r.t.Cleanup(func() {
		for _, p := range slices.Concat(r.nodes, r.servers) {
			r.kill(p)
		}
	})
	r.start()
	conn, err := nats.Connect(r.urls, nats.MaxReconnects(-1), nats.ReconnectWait(100*time.Millisecond))
	r.must(err)
	r.t.Cleanup(conn.Close)
	r.js, err = jetstream.New(conn, jetstream.WithDefaultTimeout(time.Second))
	r.must(err)
}

func (r *rig) start() {
	r.must(startAll(r.t.Context(), r.servers))
	r.must(startAll(r.t.Context(), r.nodes))
}

func (r *rig) kill(p *part) {
	if p.process != nil {
		_, _ = p.process.Process.Kill(), p.stop()
	}
}

// leader waits until a stream has three replicas that are up to date, and returns the server that leads it.
func (r *rig) leader(stream string) *part {
	for began := time.Now(); time.Since(began) < time.Minute; time.Sleep(100 * time.Millisecond) {
		s, err := r.js.Stream(context.WithoutCancel(r.t.Context()), stream)
		if err != nil {
			continue
		}
		group := s.CachedInfo().Cluster
		i := slices.IndexFunc(r.servers, func(p *part) bool { return p.name == group.Leader })
		if i >= 0 && len(group.Replicas) == 2 && group.Replicas[0].Current && group.Replicas[1].Current {
			return r.servers[i]
		}
	}
	r.t.Fatalf("%s has not got three current replicas", stream)
	return nil
}

// trial is a rig under load.
type trial struct {
	*rig
	load  *load
	worst map[string]time.Duration
}

// inflict measures how long play stalls from the start of a fault.
func (tr *trial) inflict(name string, target time.Duration, fault func()) {
	began := time.Now()
	fault()
	stall := tr.load.resumed(began)
	tr.t.Logf("%s: play stalled for %.2f s", name, stall.Seconds())
	if tr.worst[name] = max(tr.worst[name], stall); *roundsFlag > 0 && stall > target {
		tr.t.Errorf("%s: the target is %s", name, target)
	}
}

func (tr *trial) revive(node *part) func() {
	return func() {
		tr.must(node.start(tr.t.Context()))
		tr.load.via.down.Store(nil)
	}
}

// lobbyNode is the worst node to lose, since it has the lobby as well as its games.
func (tr *trial) lobbyNode() *part {
	var out strings.Builder
	if Run(tr.t.Context(), []string{"cluster", "status", "--nats", tr.urls}, &Env{Stdout: &out, Stderr: tr.t.Output()}) != exitOK {
		tr.t.FailNow()
	}
	for _, node := range tr.nodes {
		if regexp.MustCompile(regexp.QuoteMeta(node.url) + ` +\d+ +true`).MatchString(out.String()) {
			return node
		}
	}
	return tr.lobbyNode() // It is on the move.
}

func (tr *trial) killNode(node *part) {
	tr.inflict("kill a node", afterLosingNode, func() { tr.kill(node) })
	tr.must(os.RemoveAll(node.dir))
	tr.inflict("start a node with an empty disk", afterLosingNode, tr.revive(node))
}

// freezeNode has requests waiting for the node as it wakes, about games that have gone on without it.
func (tr *trial) freezeNode(node *part) {
	tr.inflict("freeze a node", afterLosingNode, func() {
		tr.must(node.process.Process.Signal(syscall.SIGSTOP))
		tr.load.via.down.Store(node)
	})
	var late sync.WaitGroup
	tr.load.mu.Lock()
	for _, m := range tr.load.playing {
		late.Go(func() {
			_, _ = m.ask(tr.t.Context(), client.HTTP{URL: node.url}, asked{op: wire.OpGet, seat: engine.Rebel})
		})
	}
	tr.load.mu.Unlock()
	time.Sleep(cluster.LeaseTime / 10)
	tr.inflict("let it resume", afterLosingNode, func() {
		tr.must(node.process.Process.Signal(syscall.SIGCONT))
		tr.load.via.down.Store(nil)
		late.Wait()
	})
}

// loseLeader lets the leases run out before it looks for play, which goes on for as long as they last.
func (tr *trial) loseLeader(name string, fault func()) {
	tr.inflict(name, afterLosingLeader, func() {
		fault()
		time.Sleep(cluster.LeaseTime)
	})
}

func (tr *trial) killLeader(stream string) *part {
	leader := tr.leader(stream)
	tr.loseLeader("kill the NATS leader of "+stream, func() { tr.kill(leader) })
	return leader
}

// freezeLeader is a cut cable: unlike a kill, it closes no connection.
func (tr *trial) freezeLeader() {
	leader := tr.leader(cluster.StreamName).process.Process
	tr.loseLeader("freeze the NATS leader", func() { tr.must(leader.Signal(syscall.SIGSTOP)) })
	tr.inflict("play on while it is frozen", afterLosingNode, func() { time.Sleep(2 * cluster.LeaseTime) })
	tr.loseLeader("let the NATS leader resume", func() { tr.must(leader.Signal(syscall.SIGCONT)) })
}

// replaceMachine loses a node and a NATS server at once, and their disks.
func (tr *trial) replaceMachine() {
	machine := []*part{tr.leader(cluster.StreamName), tr.lobbyNode()}
	tr.loseLeader("kill the NATS leader and a node", func() {
		for _, p := range machine {
			tr.kill(p)
		}
	})
	tr.inflict("start both with empty disks", afterLosingLeader, func() {
		for _, p := range machine {
			tr.must(os.RemoveAll(p.dir))
			tr.must(p.start(tr.t.Context()))
		}
		tr.settle()
	})
}

func (tr *trial) restartInTurn(nodes, servers []*part) {
	for _, node := range nodes {
		tr.inflict("restart a node", afterLosingNode, func() {
			tr.must(node.stop())
			tr.revive(node)()
		})
	}
	for _, server := range servers {
		tr.settle()
		tr.inflict("restart a NATS server", afterLosingLeader, func() {
			tr.must(server.stop())
			tr.must(server.start(tr.t.Context()))
		})
	}
}

func (tr *trial) settle() {
	tr.leader(cluster.StreamName)
	tr.leader(cluster.BucketStream)
}

func (tr *trial) killEverything() {
	tr.inflict("kill everything and start again", time.Minute, func() {
		for _, p := range slices.Concat(tr.servers, tr.nodes) {
			tr.kill(p)
		}
		tr.start()
	})
}

func (tr *trial) fullRound() {
	tr.killNode(tr.lobbyNode())
	tr.freezeNode(tr.lobbyNode())
	for _, stream := range []string{cluster.StreamName, cluster.BucketStream} {
		tr.must(tr.killLeader(stream).start(tr.t.Context()))
		tr.settle()
	}
	tr.freezeLeader()
	tr.settle()
	tr.replaceMachine()
	tr.restartInTurn(tr.nodes, tr.servers)
	tr.settle()
}

// Without -rounds, this holds the cluster only to safety, and to resuming at all.
func TestClusterSurvivesFaults(t *testing.T) {
	t.Parallel()
	nodes, tables := localSize, 6
	if *roundsFlag > 0 {
		tables = *tablesFlag
	} else if testing.Short() {
		nodes, tables = 2, 2
	}
	r := planRig(t, nodes)
	r.run()
	tr := &trial{r, startLoad(t, &balancer{nodes: r.nodes}, tables), map[string]time.Duration{}}
	tr.inflict("no fault", afterLosingNode, func() {})
	switch {
	case *roundsFlag > 0:
		for range *roundsFlag {
			tr.fullRound()
		}
		tr.killEverything()
	case testing.Short():
		tr.freezeNode(tr.lobbyNode())
	default:
		tr.killNode(tr.lobbyNode())
		tr.freezeNode(tr.lobbyNode())
		tr.restartInTurn(r.nodes, nil)
		tr.killLeader(cluster.StreamName)
	}
	tr.load.check()
	for _, name := range slices.Sorted(maps.Keys(tr.worst)) {
		t.Logf("at worst %5.2f s: %s", tr.worst[name].Seconds(), name)
	}
	// A node in which the race detector has found something exits with an error.
	tr.must(together(r.nodes, (*part).stop))
}
