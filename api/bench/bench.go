// Package bench times a real server process. It records games with the engine,
// then replays them over WebSockets by the method of the peer in docs/peer.
package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

// Config says what to measure.
type Config struct {
	// Program is a fitg executable, and ServerLog takes what its server reports.
	Program   string
	ServerLog io.Writer

	Scenario         string
	Games            int
	WarmUp, Duration time.Duration
	// LeadIn spreads the games evenly over their first so many actions, before the warm-up.
	LeadIn int
	// Rate fixes the actions a second in all. At 0, each game acts as soon as it can.
	Rate float64
	// Stored is how many idle games the data folder holds first.
	Stored int
	// CPUProfile and HeapProfile name files for the server's profiles.
	CPUProfile, HeapProfile string
}

// Report is what was measured.
type Report struct {
	Scenario string  `json:"scenario"`
	Games    int     `json:"games"`
	Seconds  float64 `json:"seconds"`
	Actions  int     `json:"actions"`
	// Finished counts the games that ended, and were replaced, in the measured time.
	Finished            int     `json:"games_finished"`
	ActionsPerSecond    float64 `json:"actions_per_s"`
	ActionsPerCPUSecond float64 `json:"actions_per_server_cpu_s"`
	P50                 float64 `json:"p50_ms"`
	P99                 float64 `json:"p99_ms"`
	// UpdateBytes is the mean over every update to a seat in the recorded games, from first to last.
	UpdateBytes float64 `json:"update_bytes"`
	RSS         float64 `json:"server_rss_mb"`
	Stored      int     `json:"stored_games"`
	Ready       float64 `json:"ready_ms"`
	ReadyRSS    float64 `json:"ready_rss_mb"`
}

const (
	// maxGames is as many as a server has WebSockets for.
	maxGames = 25000
	// atOnce is how many games are created at a time.
	atOnce   = 200
	restarts = 5
	// storedAtATime bounds the server's memory, where a new game stays for some minutes.
	storedAtATime = 10000
)

func (c *Config) check() error {
	switch {
	case c.Games < 1 || c.Games > maxGames:
		return fmt.Errorf("the number of games must be from 1 to %d", maxGames)
	case c.Duration <= 0:
		return errors.New("the number of seconds must be above 0")
	case c.WarmUp < 0 || c.LeadIn < 0 || c.Stored < 0 || !(c.Rate >= 0):
		return errors.New("the warm-up, lead-in, rate and stored games must not be negative")
	}
	return nil
}

// Run measures a server on a temporary data folder, and leaves neither behind.
func Run(ctx context.Context, c Config) (_ *Report, err error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	games, err := recordMany(ctx, c.Scenario, c.Games)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "fitg-bench-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	report := &Report{Scenario: c.Scenario, Games: c.Games, Stored: c.Stored, UpdateBytes: math.Round(games.meanUpdateBytes())}
	server, err := c.prepare(ctx, dir, report)
	if err != nil {
		return nil, err
	}
	defer server.kill()
	return report, c.load(ctx, server, games, report)
}

// prepare returns a ready server, and notes how long one takes to start on the stored games.
func (c *Config) prepare(ctx context.Context, dir string, report *Report) (server *process, err error) {
	for left := c.Stored; left > 0; left -= storedAtATime {
		if server, err = c.start(ctx, dir); err != nil {
			return nil, err
		}
		err = store(ctx, server.url, c.Scenario, min(left, storedAtATime))
		if server.stop(); err != nil {
			return nil, err
		}
	}
	var times []time.Duration
	for {
		if server, err = c.start(ctx, dir); err != nil {
			return nil, err
		}
		if times = append(times, server.ready); c.Stored == 0 || len(times) == restarts {
			break
		}
		server.stop()
	}
	idle, err := server.usage(ctx)
	if err != nil {
		server.kill()
		return nil, err
	}
	report.Ready, report.ReadyRSS = percentile(times, 0.5), idle.megabytes
	return server, nil
}

func (c *Config) load(ctx context.Context, server *process, games *library, report *Report) error {
	// The load has one thread, as the peer's has. More would spend the server's cores on waking each other.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	tables := make([]table, c.Games)
	err := forEach(ctx, c.Games, atOnce, func(i int) error {
		return tables[i].open(ctx, server.url, games, c.LeadIn*i/c.Games)
	})
	if err == nil {
		_, err = c.play(ctx, tables, c.WarmUp)
	}
	if err != nil {
		return err
	}
	before, err := server.usage(ctx)
	if err != nil {
		return err
	}
	var profiling errgroup.Group
	profiling.Go(func() error {
		return server.saveProfile(ctx, fmt.Sprint("profile?seconds=", max(int(c.Duration.Seconds()), 1)), c.CPUProfile)
	})
	wall, playErr := c.play(ctx, tables, c.Duration)
	after, err := server.usage(ctx)
	if err := errors.Join(playErr, err, profiling.Wait(), server.saveProfile(ctx, "heap?gc=1", c.HeapProfile)); err != nil {
		return err
	}
	return report.tally(tables, wall, after.cpuSeconds-before.cpuSeconds, after.megabytes)
}

// play runs every table for a while, and returns how long the last action took to arrive.
func (c *Config) play(ctx context.Context, tables []table, length time.Duration) (time.Duration, error) {
	var gap time.Duration
	if c.Rate > 0 {
		gap = time.Duration(float64(time.Second) / c.Rate)
	}
	began := time.Now()
	err := forEach(ctx, len(tables), len(tables), func(i int) error {
		return tables[i].play(ctx, began.Add(gap*time.Duration(i)), began.Add(length), gap*time.Duration(len(tables)))
	})
	return max(time.Since(began), length), err
}

func (r *Report) tally(tables []table, wall time.Duration, cpuSeconds, megabytes float64) error {
	var latencies []time.Duration
	for i := range tables {
		latencies, r.Finished = append(latencies, tables[i].latencies...), r.Finished+tables[i].finished
	}
	if r.Actions = len(latencies); r.Actions == 0 {
		return errors.New("no action was taken in the measured time")
	}
	r.Seconds, r.RSS = wall.Round(time.Millisecond).Seconds(), megabytes
	r.ActionsPerSecond = math.Round(float64(r.Actions) / wall.Seconds())
	if cpuSeconds > 0 {
		r.ActionsPerCPUSecond = math.Round(float64(r.Actions) / cpuSeconds)
	}
	r.P50, r.P99 = percentile(latencies, 0.5), percentile(latencies, 0.99)
	return nil
}

// percentile is in milliseconds, to two places.
func percentile(times []time.Duration, p float64) float64 {
	slices.Sort(times)
	return math.Round(times[int(p*float64(len(times)-1))].Seconds()*1e5) / 100
}

// forEach starts no more work after an error.
func forEach(ctx context.Context, count, limit int, work func(int) error) error {
	group, going := errgroup.WithContext(ctx)
	group.SetLimit(limit)
	for i := 0; i < count && going.Err() == nil; i++ {
		group.Go(func() error { return work(i) })
	}
	err := group.Wait()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}
