// Package network is a small neural network that rates options in a position.
// Both are given as lists of facts, and a fact that it has never met counts for nothing.
package network

// Width is the number of hidden units.
const Width = 64

// Fact is any one thing that is true of a position or of an option.
type Fact uint64

// Network holds a row of weights for each fact. Reading it is safe for concurrent use.
type Network struct {
	index map[Fact]int32
	rows  []vector
}

// Reading is a position, and the options that have been rated in it.
type Reading struct {
	// rows lists the position's rows and then each option's; ends says where each list stops.
	rows []int32
	ends []int
	// hidden is sum, rectified.
	sum, hidden vector
}

// The first hidden unit is always 1, which gives each fact of an option a worth of
// its own. The second is not rectified, which does the same for those of a position.
const constant, linear = 0, 1

// Read starts a reading of a position.
func (n *Network) Read(r *Reading, position []Fact) {
	r.rows, r.ends = r.rows[:0], r.ends[:0]
	n.sum(r, position, &r.sum)
	r.hidden = r.sum
	for i := linear + 1; i < Width; i++ {
		if r.hidden[i] < 0 {
			r.hidden[i] = 0
		}
	}
	r.hidden[constant] = 1
}

// Rate adds an option to a reading, and returns its rating.
func (n *Network) Rate(r *Reading, option []Fact) float64 {
	var sum vector
	n.sum(r, option, &sum)
	return float64(sum.dot(&r.hidden))
}

func (n *Network) sum(r *Reading, facts []Fact, sum *vector) {
	start := len(r.rows)
	for _, fact := range facts {
		if row, known := n.index[fact]; known {
			r.rows = append(r.rows, row)
		}
	}
	r.ends = append(r.ends, len(r.rows))
	sum.setSum(n.rows, r.rows[start:])
}
