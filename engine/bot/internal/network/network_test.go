package network

import (
	"math"
	"math/rand/v2"
	"testing"
)

const (
	red, blue, round, square Fact = 1, 2, 3, 4
	take, leave, stranger    Fact = 5, 6, 7
)

// worth is an exclusive or, which no sum of the facts' own worths can give.
func worth(colour, shape, option Fact) float64 {
	if (colour == red) == (shape == round) == (option == take) {
		return 1
	}
	return -1
}

func eachCase(visit func(colour, shape, option Fact)) {
	for i := range Fact(8) {
		visit(red+i&1, round+i>>1&1, take+i>>2)
	}
}

func rate(n *Network, r *Reading, colour, shape, option Fact) float64 {
	n.Read(r, []Fact{colour, shape, stranger})
	return n.Rate(r, []Fact{option})
}

func taught() *Learner {
	l := NewLearner(Decode(nil), rand.New(rand.NewPCG(1, 2)))
	l.Meet([]Fact{red, blue, round, square}, 0.3)
	l.Meet([]Fact{take, leave, 100, 101}, 0)
	var r Reading
	for range 1000 {
		eachCase(func(colour, shape, option Fact) {
			l.Push(&r, []float64{worth(colour, shape, option) - rate(l.Network, &r, colour, shape, option)})
		})
		l.Step(0.002)
	}
	return l
}

func TestItLearnsAndKeepsWhatFactsMeanTogether(t *testing.T) {
	pruned := taught()
	if pruned.Forget(6); len(pruned.index) != 6 {
		t.Errorf("it kept %d facts, not 6", len(pruned.index))
	}
	for name, n := range map[string]*Network{"taught": taught().Network, "stored": Decode(taught().Encode()), "pruned": Decode(pruned.Encode())} {
		eachCase(func(colour, shape, option Fact) {
			if got, want := rate(n, new(Reading), colour, shape, option), worth(colour, shape, option); math.Abs(got-want) > 0.1 {
				t.Errorf("the %s network rates %d in %d and %d at %.2f, not %.0f", name, option, colour, shape, got, want)
			}
		})
	}
}
