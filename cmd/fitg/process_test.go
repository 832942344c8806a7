package main

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/schema"
)

// TestMain makes the test binary stand in for fitg when it is started by that name, or with the serve or cluster command.
func TestMain(m *testing.M) {
	if filepath.Base(os.Args[0]) == "fitg" || len(os.Args) > 1 && (os.Args[1] == "serve" || os.Args[1] == "cluster") {
		main()
	}
	m.Run()
}

func require(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// serverProcess is fitg serve, and an HTTP client of it. Its log can be read once it has ended.
type serverProcess struct {
	client.Client
	url     string
	command *exec.Cmd
	log     bytes.Buffer
}

func startProcess(t *testing.T, dir string, flags ...string) *serverProcess {
	t.Helper()
	flags = append([]string{"serve", "--addr", "127.0.0.1:0", "--test-mode", "--data", dir}, flags...)
	p := &serverProcess{command: exec.CommandContext(t.Context(), os.Args[0], flags...)}
	p.command.Stderr = &p.log
	stdout, err := p.command.StdoutPipe()
	require(t, err)
	require(t, p.command.Start())
	t.Cleanup(func() {
		if p.kill(); strings.Contains(p.log.String(), "DATA RACE") || t.Failed() && p.log.Len() > 0 {
			t.Errorf("the server's log:\n%s", &p.log)
		}
	})
	line, err := bufio.NewReader(stdout).ReadString('\n')
	_, url, ready := strings.Cut(strings.TrimSpace(line), "Open ")
	if !ready {
		t.Fatalf("the server printed %q: %v", line, err)
	}
	p.Client, p.url = client.New(url), url
	return p
}

func (p *serverProcess) kill() { _, _ = p.command.Process.Kill(), p.command.Wait() }

func checkDatabases(t *testing.T, dir string) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(dir, "*.db"))
	if len(paths) < 2 {
		t.Errorf("the only databases are %v", paths)
	}
	for _, path := range paths {
		db, err := schema.Open(t.Context(), path, schema.Options{ReadOnly: true})
		require(t, err)
		var integrity string
		var dangling int
		err = db.QueryRowContext(t.Context(),
			`SELECT integrity_check, (SELECT count(*) FROM pragma_foreign_key_check) FROM pragma_integrity_check`).Scan(&integrity, &dangling)
		if require(t, db.Close()); err != nil || integrity != "ok" || dangling != 0 {
			t.Errorf("%s: integrity %q, %d dangling keys, %v", path, integrity, dangling, err)
		}
	}
}
