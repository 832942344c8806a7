package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	natsserver "github.com/nats-io/nats-server/v2/server"
	"golang.org/x/sync/errgroup"
)

const (
	localSize = 3
	loopback  = "127.0.0.1"
)

// ClusterLocalCmd runs a whole cluster on loopback, each part a process that can be killed by itself.
type ClusterLocalCmd struct {
	Data string `default:"./fitg-cluster" placeholder:"DIR" help:"The folder for every part's data (default: ${default})."`
	Port int    `default:"8080" help:"The first of the nodes' three ports, or 0 for any."`

	Import string `type:"existingdir" placeholder:"DIR" help:"Move a single server's data in before the nodes start."`
}

// Run prints the addresses once every node is ready, and stops all the parts when it is interrupted.
func (c *ClusterLocalCmd) Run(ctx context.Context, env *Env) error {
	local, err := planCluster(c.Data, c.Port, localSize, env.Stderr)
	if err != nil {
		return err
	}
	defer local.stop()
	err = startAll(ctx, local.servers)
	if err == nil && c.Import != "" {
		err = (&ClusterImportCmd{c.Import, NATSFlags{NATS: local.urls}}).Run(ctx, env)
	}
	if err == nil {
		err = startAll(ctx, local.nodes)
	}
	if err != nil {
		return err
	}
	fmt.Fprintln(env.Stdout, "The cluster is ready. Open any node; kill any one process, and play goes on.")
	for _, p := range slices.Concat(local.nodes, local.servers) {
		fmt.Fprintf(env.Stdout, "  %s  %s  (process %d)\n", p.name, p.url, p.process.Process.Pid)
	}
	fmt.Fprintf(env.Stdout, "For the other cluster commands: --nats %s\n", local.urls)
	<-ctx.Done()
	return nil
}

// localCluster is NATS servers and nodes, which are copies of this program.
type localCluster struct {
	servers, nodes []*part
	urls           string
}

// part is a process of a localCluster.
type part struct {
	name, url, dir string
	args           []string
	log            io.Writer

	process *exec.Cmd
	// The process stops when this closes, so it cannot outlive its parent.
	lifeline io.Closer
}

func planCluster(dir string, firstPort, nodes int, log io.Writer) (*localCluster, error) {
	ports, err := freePorts(2*localSize + nodes)
	if err != nil {
		return nil, err
	}
	address := func(scheme string, port int) string { return fmt.Sprintf("%s://%s:%d", scheme, loopback, port) }
	var urls, routes []string
	for i := range localSize {
		urls, routes = append(urls, address("nats", ports[i])), append(routes, address("nats", ports[localSize+i]))
	}
	c := &localCluster{urls: strings.Join(urls, ",")}
	plan := func(kind string, i int, url string, args ...string) *part {
		name := kind + strconv.Itoa(i+1)
		data := filepath.Join(dir, name)
		return &part{name: name, url: url, dir: data, log: log, args: append(args, "--data", data)}
	}
	for i := range localSize {
		c.servers = append(c.servers, plan("nats", i, urls[i], "cluster", "nats",
			"--port", strconv.Itoa(ports[i]), "--route-port", strconv.Itoa(ports[localSize+i]), "--routes", strings.Join(routes, ",")))
	}
	for i, port := range ports[2*localSize:] {
		if firstPort != 0 {
			port = firstPort + i
		}
		c.nodes = append(c.nodes, plan("node", i, address("http", port), "serve", "--addr", fmt.Sprint(loopback, ":", port), "--nats", c.urls))
	}
	return c, os.MkdirAll(dir, 0o700)
}

// freePorts stays below the ports that systems hand out, so that a part which restarts finds its own still free.
func freePorts(count int) (ports []int, err error) {
	const lowest, highest = 20000, 32000
	for port := lowest + rand.N(highest-lowest-1000); len(ports) < count && port < highest; port++ {
		var listener net.Listener
		if listener, err = net.Listen("tcp", fmt.Sprint(loopback, ":", port)); err == nil {
			ports = append(ports, port)
			defer listener.Close()
		}
	}
	return ports, err
}

func startAll(ctx context.Context, parts []*part) error {
	return together(parts, func(p *part) error { return p.start(ctx) })
}

func (c *localCluster) stop() {
	for _, parts := range [][]*part{c.nodes, c.servers} {
		_ = together(parts, (*part).stop) // A part that failed has said why, and one may have been killed.
	}
}

func together(parts []*part, do func(*part) error) error {
	var all errgroup.Group
	for _, p := range parts {
		all.Go(func() error { return do(p) })
	}
	return all.Wait()
}

// start returns once the process has printed that it is ready.
func (p *part) start(ctx context.Context) error {
	program, err := selfWithoutSettings()
	if err != nil {
		return err
	}
	process := exec.Command(program, append([]string{"cluster", "part", "--"}, p.args...)...)
	process.Stderr = p.log
	lifeline, inErr := process.StdinPipe()
	stdout, outErr := process.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return err
	}
	if err := process.Start(); err != nil {
		return err
	}
	p.process, p.lifeline = process, lifeline
	defer context.AfterFunc(ctx, func() { lifeline.Close() })()
	if _, err := bufio.NewReader(stdout).ReadString('\n'); err != nil {
		return fmt.Errorf("%s did not start: %w", p.name, errors.Join(ctx.Err(), p.stop()))
	}
	return nil
}

func (p *part) stop() error {
	if p.process == nil || p.process.ProcessState != nil {
		return nil
	}
	p.lifeline.Close()
	return p.process.Wait()
}

// clusterPartCmd runs another command until its standard input ends.
type clusterPartCmd struct {
	Args []string `arg:""`
}

// Run leaves Ctrl-C to the parent, which stops the nodes before their NATS servers.
func (c *clusterPartCmd) Run(ctx context.Context, env *Env) error {
	signal.Ignore(os.Interrupt)
	ctx, stop := context.WithCancel(ctx)
	go func() {
		defer stop()
		_, _ = io.Copy(io.Discard, env.Stdin)
	}()
	if Run(ctx, c.Args, env) != exitOK {
		return errors.New("a part of the local cluster has failed")
	}
	return nil
}

// clusterNATSCmd is one NATS server of a localCluster.
type clusterNATSCmd struct {
	Data, Routes                 string
	Port, RoutePort, MonitorPort int
}

// Run syncs each write to disk, as a real cluster should.
func (c *clusterNATSCmd) Run(ctx context.Context, env *Env) error {
	s, err := natsserver.NewServer(&natsserver.Options{
		ServerName: filepath.Base(c.Data), Host: loopback, Port: c.Port, NoSigs: true, NoLog: true,
		JetStream: true, StoreDir: c.Data, SyncAlways: true, HTTPHost: loopback, HTTPPort: c.MonitorPort,
		Cluster: natsserver.ClusterOpts{Name: "fitg", Host: loopback, Port: c.RoutePort}, Routes: natsserver.RoutesFromStr(c.Routes),
	})
	if err != nil {
		return err
	}
	s.Start()
	defer s.WaitForShutdown()
	defer s.Shutdown()
	if !s.ReadyForConnections(time.Minute) {
		return fmt.Errorf("NATS could not start on ports %d and %d", c.Port, c.RoutePort)
	}
	fmt.Fprintln(env.Stdout, "NATS is ready.")
	<-ctx.Done()
	return nil
}
