package network

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
)

// Learner improves a Network by gradient ascent, with RMSProp.
type Learner struct {
	*Network
	dice *rand.Rand
	// slopes, squares and steps have an entry for each row.
	slopes, squares []vector
	steps           []int
	touched         []bool
}

// NewLearner teaches a network.
func NewLearner(n *Network, dice *rand.Rand) *Learner {
	size := len(n.rows)
	return &Learner{n, dice, make([]vector, size), make([]vector, size), make([]int, size), make([]bool, size)}
}

// Meet gives each new fact a row, with random weights of some spread.
func (l *Learner) Meet(facts []Fact, spread float64) {
	for _, fact := range facts {
		if _, known := l.index[fact]; known {
			continue
		}
		var row vector
		for i := range row {
			row[i] = float32(spread * l.dice.NormFloat64())
		}
		l.index[fact], l.rows = int32(len(l.rows)), append(l.rows, row)
		l.slopes, l.squares, l.steps, l.touched = append(l.slopes, vector{}), append(l.squares, vector{}), append(l.steps, 0), append(l.touched, false)
	}
}

// Forget keeps only so many facts: those that have been pushed hardest and weigh most.
func (l *Learner) Forget(kept int) {
	uses := make([]float32, len(l.rows))
	for row := range l.rows {
		for i, weight := range &l.rows[row] {
			uses[row] += weight * weight * l.squares[row][i] * float32(l.steps[row])
		}
	}
	facts := slices.SortedFunc(maps.Keys(l.index), func(a, b Fact) int {
		return cmp.Or(cmp.Compare(uses[l.index[b]], uses[l.index[a]]), cmp.Compare(a, b))
	})
	for _, fact := range facts[min(kept, len(facts)):] {
		delete(l.index, fact)
	}
}

// Push asks for each option of a reading to be rated higher by some amount, at the next Step.
func (l *Learner) Push(r *Reading, amounts []float64) {
	var back, sum vector
	for i, amount := range amounts {
		rows := r.rows[r.ends[i]:r.ends[i+1]]
		sum.setSum(l.rows, rows)
		back.addTimes(&sum, float32(amount))
		l.lean(rows, &r.hidden, float32(amount))
	}
	for i := range back {
		if i == constant || r.hidden[i] == 0 {
			back[i] = 0
		}
	}
	// A slight pull toward 0 keeps units from falling silent for good, and from growing without end.
	const centring = 1e-4
	back.addTimes(&r.sum, -centring)
	l.lean(r.rows[:r.ends[0]], &back, 1)
}

func (l *Learner) lean(rows []int32, toward *vector, amount float32) {
	for _, row := range rows {
		l.slopes[row].addTimes(toward, amount)
		l.touched[row] = true
	}
}

// Step changes the weights that have been pushed, each by about the rate.
func (l *Learner) Step(rate float64) {
	// floor keeps a fact that seldom matters from moving as far as one that does.
	const memory, floor, decay = 200, 0.01, 0.02
	for row, touched := range l.touched {
		if !touched {
			continue
		}
		l.steps[row]++
		share, weights, squares := 1/float32(min(l.steps[row], memory)), &l.rows[row], &l.squares[row]
		for i, slope := range &l.slopes[row] {
			squares[i] += share * (slope*slope - squares[i])
			weights[i] += float32(rate) * (slope/float32(math.Sqrt(float64(squares[i]+floor))) - decay*weights[i])
		}
		l.slopes[row], l.touched[row] = vector{}, false
	}
}
