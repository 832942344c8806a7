package lobby

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// A guesser has guessBurst wrong passwords, and then one for each guessPause.
	guessBurst = 10
	guessPause = 30 * time.Second
	// A name is under siege once all addresses together have used up the allowance of siegeAddresses.
	siegeAddresses = 3
)

// guesser is a session, or else an address that is trying a folded name.
type guesser struct{ session, address, name string }

// throttle slows the guessing of passwords. It refuses only those who have guessed wrong
// themselves, so nobody can lock a player out from elsewhere.
type throttle struct {
	mu       sync.Mutex
	guessers map[guesser]*rate.Limiter
	names    map[string]*rate.Limiter
	pruned   time.Time
}

// take counts a guess as wrong until it is forgiven, or else returns how long the guesser must wait.
func (t *throttle) take(by guesser, now time.Time) (wait time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.guessers == nil {
		t.guessers, t.names = map[guesser]*rate.Limiter{}, map[string]*rate.Limiter{}
	}
	if now.Sub(t.pruned) > guessBurst*guessPause {
		prune(t.guessers, now)
		prune(t.names, now)
		t.pruned = now
	}
	own, price := allowance(t.guessers, by, 1), 1
	var shared *rate.Limiter
	if by.session == "" {
		// In a siege one guess takes an address's whole allowance, so many addresses gain little.
		if shared = allowance(t.names, by.name, siegeAddresses); shared.TokensAt(now) < 1 {
			price = guessBurst
		}
	}
	if !own.AllowN(now, price) {
		return time.Duration((float64(price)-own.TokensAt(now))*float64(guessPause)).Truncate(time.Second) + time.Second
	}
	if shared != nil {
		shared.AllowN(now, 1)
	}
	return 0
}

func (t *throttle) forgive(by guesser) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.guessers, by)
}

// allowance finds or makes one that is some times a guesser's.
func allowance[Key comparable](in map[Key]*rate.Limiter, key Key, times int) *rate.Limiter {
	if in[key] == nil {
		in[key] = rate.NewLimiter(rate.Every(guessPause/time.Duration(times)), guessBurst*times)
	}
	return in[key]
}

func prune[Key comparable](in map[Key]*rate.Limiter, now time.Time) {
	maps.DeleteFunc(in, func(_ Key, l *rate.Limiter) bool { return l.TokensAt(now) >= float64(l.Burst()) })
}
