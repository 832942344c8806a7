package bench

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// process is a running fitg serve.
type process struct {
	command         *exec.Cmd
	url, metricsURL string
	// ready is the time from starting it to its first healthy reply.
	ready time.Duration
}

func (c *Config) start(ctx context.Context, dir string) (*process, error) {
	p := &process{command: exec.CommandContext(ctx, c.Program, "serve", "--test-mode",
		"--data", dir, "--addr", "127.0.0.1:0", "--metrics-addr", "127.0.0.1:0")}
	p.command.Stderr = c.ServerLog
	stdout, err := p.command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	began := time.Now()
	if err := p.command.Start(); err != nil {
		return nil, err
	}
	lines := bufio.NewScanner(stdout)
	for _, url := range []*string{&p.url, &p.metricsURL} {
		if !lines.Scan() {
			return nil, errors.Join(errors.New("the server did not start"), p.command.Wait())
		}
		*url = lines.Text()[strings.LastIndex(lines.Text(), " ")+1:]
	}
	if _, err := get(ctx, p.url+"/healthz"); err != nil {
		p.kill()
		return nil, err
	}
	p.ready = time.Since(began)
	return p, nil
}

// stop is an operator's Ctrl-C, on the systems that can send one.
func (p *process) stop() {
	if p.command.Process.Signal(os.Interrupt) == nil {
		_ = p.command.Wait()
	}
	p.kill()
}

func (p *process) kill() { _, _ = p.command.Process.Kill(), p.command.Wait() }

// usage is zero where the system does not report it.
type usage struct{ cpuSeconds, megabytes float64 }

func (p *process) usage(ctx context.Context) (usage, error) {
	page, err := get(ctx, p.metricsURL+"/metrics")
	value := func(name string) float64 {
		_, rest, _ := strings.Cut(string(page), "\n"+name+" ")
		text, _, _ := strings.Cut(rest, "\n")
		number, _ := strconv.ParseFloat(text, 64)
		return number
	}
	return usage{value("process_cpu_seconds_total"), math.Round(value("process_resident_memory_bytes") / (1 << 20))}, err
}

// saveProfile does nothing if no file is named.
func (p *process) saveProfile(ctx context.Context, profile, file string) error {
	if file == "" {
		return nil
	}
	data, err := get(ctx, p.metricsURL+"/debug/pprof/"+profile)
	if err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o600)
}

func get(ctx context.Context, url string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("get %s: %s", url, response.Status)
	}
	return io.ReadAll(response.Body)
}
