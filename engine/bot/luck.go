package bot

import "github.com/freedom-galaxy/fitg/dm"

// luck ties each card and die to the moment and place where it falls, so that
// simulations which differ in one action differ in little else.
type luck struct {
	g *dm.Game
	// seed is the same for all of a decision's deals, and deal counts them.
	seed, deal    uint64
	moment, rolls uint64
}

// Choose implements dm.Chance.
func (l *luck) Choose(lot dm.Lot, options []int) int {
	g := l.g
	moment := uint64(g.Clock())<<32 | uint64(g.Site.Place)<<16 | uint64(g.Site.Draws)
	if moment != l.moment {
		l.moment, l.rolls = moment, 0
	}
	// A deck has one order for each place and Player-Turn.
	deck := scramble(uint64(g.Clock()-int32(g.Stage))<<32 ^ uint64(g.Site.Place))
	switch lot {
	case dm.Die, dm.PieceLot, dm.PlaceLot:
		l.rolls++
		return l.evenly(scramble(moment)+l.rolls, len(options))
	case dm.ActionLot:
		return l.evenly(deck+uint64(len(options)), len(options))
	}
	top, highest := 0, uint64(0)
	for i, card := range options {
		if height := scramble(scramble(l.seed+l.deal) ^ deck + uint64(card)); height > highest {
			top, highest = i, height
		}
	}
	return top
}

// evenly picks an option at random, but so that in each run of deals an occasion has all its outcomes about equally often.
func (l *luck) evenly(occasion uint64, options int) int {
	const run, fine = 31, 1 << 20 // The run is prime, so any stride visits all its slots.
	draw := scramble(scramble(l.seed+l.deal/run) ^ occasion)
	slot := ((1+draw%(run-1))*l.deal + draw>>32) % run
	return int((slot*fine + scramble(draw+l.deal)%fine) * uint64(options) / (run * fine))
}

// scramble is the SplitMix64 finalizer.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
