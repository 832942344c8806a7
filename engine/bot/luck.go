package bot

import "github.com/freedom-galaxy/fitg/dm"

// luck ties each card and die to the moment and place where it falls, so that
// simulations which differ in one action differ in little else.
type luck struct {
	g            *dm.Game
	seed, moment uint64
	rolls        uint64
}

// Choose implements dm.Chance.
func (l *luck) Choose(lot dm.Lot, options []int) int {
	g := l.g
	moment := uint64(g.Clock())<<32 | uint64(g.Site.Place)<<16 | uint64(g.Site.Draws)
	if moment != l.moment {
		l.moment, l.rolls = moment, 0
	}
	if lot == dm.Die || lot == dm.PieceLot || lot == dm.PlaceLot {
		l.rolls++
		return int(scramble(l.seed^scramble(moment)+l.rolls) % uint64(len(options)))
	}
	// A deck has one order for each place and Player-Turn.
	shuffle, top, highest := scramble(l.seed^uint64(g.Clock()-int32(g.Stage))<<32^uint64(g.Site.Place)), 0, uint64(0)
	for i, card := range options {
		if height := scramble(shuffle + uint64(card)); height > highest {
			top, highest = i, height
		}
	}
	return top
}

// scramble is the SplitMix64 finalizer.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
