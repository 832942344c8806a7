package bot

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/freedom-galaxy/fitg/engine"
)

// draftWeight favours a draft over a complete action, since it stands for many.
const draftWeight = 3

// random walks the options at random until it reaches a complete action.
type random struct{ dice *rand.Rand }

func newRandom(seed engine.Seed) Bot { return random{rand.New(rand.NewChaCha8(seed))} }

func (r random) Choose(_ context.Context, seat Seat) (engine.Action, error) {
	options := seat.Options(engine.Action{})
	for len(options) > 0 {
		option := r.pick(options)
		if option.Complete {
			return option.Action, nil
		}
		options = seat.Options(option.Action)
	}
	return engine.Action{}, fmt.Errorf("the %s decision has a draft that leads nowhere", seat.Question().Kind)
}

func (r random) pick(options []engine.Option) *engine.Option {
	total := 0
	for i := range options {
		total += weight(&options[i])
	}
	// Counting to the end is quicker than stopping at a place that cannot be foreseen.
	passed, left := 0, r.dice.IntN(total)
	for i := range options {
		if left -= weight(&options[i]); left >= 0 {
			passed++
		}
	}
	return &options[passed]
}

func weight(o *engine.Option) int {
	weight := draftWeight
	if o.Complete {
		weight = 1
	}
	return weight
}
