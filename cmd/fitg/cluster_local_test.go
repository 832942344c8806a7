package main

import (
	"bufio"
	"context"
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/api/server"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

// runLocalCluster returns what fitg cluster local prints as it starts.
func runLocalCluster(t *testing.T, flags ...string) (printed string) {
	ctx, interrupt := context.WithCancel(context.Background())
	reader, writer := io.Pipe()
	exit := make(chan int, 1)
	args := append([]string{"cluster", "local", "--port", "0", "--data", t.TempDir()}, flags...)
	go func() {
		defer writer.Close()
		exit <- Run(ctx, args, &Env{Stdout: writer, Stderr: t.Output()})
	}()
	t.Cleanup(func() {
		if interrupt(); <-exit != exitOK {
			t.Error("the cluster did not stop cleanly")
		}
	})
	for lines := bufio.NewScanner(reader); lines.Scan(); {
		if printed += lines.Text() + "\n"; strings.Contains(printed, "--nats") {
			return printed
		}
	}
	t.Fatalf("the cluster did not start:\n%s", printed)
	return ""
}

func TestClusterLocalTakesAServersDataAndBacksItUp(t *testing.T) {
	if t.Parallel(); testing.Short() {
		t.Skip("api/server moves data in and out of a smaller cluster")
	}
	ctx, dir := t.Context(), t.TempDir()
	single, err := server.Start(ctx, server.Config{Dir: dir})
	require(t, err)
	seat, _, err := client.New(single.URL).Create(ctx, wire.CreateRequest{Scenario: "campaign", Side: "rebel", Opponent: wire.Human})
	require(t, single.Close())
	require(t, err)

	printed := runLocalCluster(t, "--import", dir)
	nodes, nats := regexp.MustCompile(`http://\S+`).FindAllString(printed, -1), regexp.MustCompile(`--nats (\S+)`).FindStringSubmatch(printed)[1]
	if len(nodes) != localSize {
		t.Fatalf("it printed:\n%s", printed)
	}
	for _, node := range nodes {
		_, err := client.New(node).Get(ctx, seat)
		require(t, err)
		expectRun(t, exitOK, node, "cluster", "status", "--nats", nats)
	}
	expectRun(t, exitOK, "New games now get ruleset", "cluster", "rules", filepath.Join(dir, "rules.db"), "--nats", nats)
	copied := filepath.Join(t.TempDir(), "copy")
	expectRun(t, exitOK, "copy: 1.", "backup", copied, "--nats", nats)
	checkDatabases(t, copied)
}
