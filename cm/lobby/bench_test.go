//go:build unix

package lobby

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

func cpuUsed(b *testing.B) time.Duration {
	var usage syscall.Rusage
	must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkSeek changes a player's wishes by the whole way: NATS, the host's check, the commit and the reply's list.
func BenchmarkSeek(b *testing.B) {
	for _, size := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			f, users := start(b, Config{TestMode: true}), make([]user, size)
			change := func(u user) {
				scenarios := []string{"egrix", "varu", "backdoor", "orlog", "campaign"}
				u.do(wire.OpSeek, wire.SeekRequest{Wishes: wire.Wishes{
					Scenarios: []string{scenarios[rand.N(5)], scenarios[rand.N(5)]}, Side: []string{rebel, imperial, wire.AnySide}[rand.N(3)],
					Pace: []wire.Pace{{}, {Mode: wire.Live, Seconds: 600}, {Mode: wire.Daily, Days: 1}}[rand.N(3)],
				}})
			}
			var filling sync.WaitGroup
			for first := range 100 {
				filling.Go(func() {
					for i := first; i < size; i += 100 {
						users[i] = f.register(fmt.Sprint("p", i))
						change(users[i])
					}
				})
			}
			filling.Wait()
			before := cpuUsed(b)
			for b.Loop() {
				change(users[rand.N(size)])
			}
			b.ReportMetric(float64((cpuUsed(b)-before).Microseconds())/float64(b.N), "cpu-µs/op")
		})
	}
}
