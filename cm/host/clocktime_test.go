package host

import (
	"testing"
	"time"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

func TestUptimeLeavesOutLongSilences(t *testing.T) {
	u := uptime{lastBeat: 100 * second}
	for _, step := range []struct {
		wall, want int64
		beats      bool
	}{
		{101, 101, false}, {102, 102, true}, {105, 105, false},
		{107, 102, false}, {160, 102, true}, {161, 103, false}, {162, 104, true},
	} {
		if step.beats {
			u.beat(step.wall * second)
		}
		if got := u.at(step.wall * second); got != step.want*second {
			t.Errorf("at %d s by the wall it is %d ms, want %d s", step.wall, got, step.want)
		}
	}
}

func TestNoClockRunsOutWhileNothingCanBeStored(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	f := start(t, Config{Dir: dir})
	_, imperial := f.timed(5)
	rewind(t, dir, `CREATE TRIGGER jam BEFORE UPDATE ON heartbeat BEGIN SELECT raise(ABORT, 'jammed'); END;
		CREATE TRIGGER jam_log BEFORE INSERT ON actions BEGIN SELECT raise(ABORT, 'jammed'); END`)
	time.Sleep(6 * time.Second)
	rewind(t, dir, `DROP TRIGGER jam; DROP TRIGGER jam_log`)
	var clock wire.Clock
	if err := f.call(wire.OpPause, imperial, wire.PauseRequest{Pause: true}).Into(&clock); err != nil || clock.ImperialMS == 0 {
		t.Errorf("after the fault the clock is %+v, %v", clock, err)
	}
}
