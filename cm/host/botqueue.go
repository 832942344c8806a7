package host

import (
	"net/http"
	"sync"
	"time"
)

// A bot whose move fails tries again, each time waiting twice as long, up to the longest wait.
const (
	firstBotRetry   = time.Second / 2
	longestBotRetry = 10 * time.Minute
	// A fault of storage can pass at any moment, and a player may be waiting.
	longestStorageRetry = 5 * time.Second
)

// lane keeps the bots that search from holding up those that answer at once.
type lane int

const (
	// Every game enters the quick lane, whose workers pass on those that need a search.
	quick lane = iota
	searching
	lanes
)

// botQueue lists the games that wait for a bot, each once, oldest first. It
// holds only ids, so a long queue keeps no game in memory.
type botQueue struct {
	ready [lanes]chan struct{}

	mu       sync.Mutex
	order    [lanes][]string
	queued   map[string]bool
	failures map[string]int
}

func newBotQueue() *botQueue {
	q := &botQueue{queued: map[string]bool{}, failures: map[string]int{}}
	for l := range lanes {
		q.ready[l] = make(chan struct{}, 1)
	}
	return q
}

func (q *botQueue) add(game string) {
	q.mu.Lock()
	known := q.queued[game]
	q.queued[game] = true
	q.mu.Unlock()
	if !known {
		q.enter(quick, game)
	}
}

// enter puts a game that counts as queued at the end of a lane.
func (q *botQueue) enter(l lane, game string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.order[l] = append(q.order[l], game)
	q.signal(l)
}

func (q *botQueue) signal(l lane) {
	select {
	case q.ready[l] <- struct{}{}:
	default:
	}
}

// ticket is a game whose turn has come. It counts as queued until finish.
type ticket struct {
	game string
	lane lane
	// failures is how often its move has failed, and behind how many games wait in its lane.
	failures, behind int
}

func (q *botQueue) take(l lane) (t ticket, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.order[l]) == 0 {
		return t, false
	}
	game := q.order[l][0]
	if q.order[l] = q.order[l][1:]; len(q.order[l]) > 0 {
		q.signal(l)
	}
	return ticket{game, l, q.failures[game], len(q.order[l])}, true
}

// finish lets a game be queued again, and queues it if it needs another turn.
func (q *botQueue) finish(game string, again bool) {
	q.mu.Lock()
	delete(q.queued, game)
	delete(q.failures, game)
	q.mu.Unlock()
	if again {
		q.add(game)
	}
}

func (q *botQueue) retry(game string, status int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	wait := min(firstBotRetry<<min(q.failures[game], 16), longestBotRetry)
	if status == http.StatusServiceUnavailable {
		wait = min(wait, longestStorageRetry)
	}
	q.failures[game]++
	time.AfterFunc(wait, func() { q.enter(quick, game) })
}
