package bot

import (
	"math/bits"

	"github.com/freedom-galaxy/fitg/engine/bot/internal/network"
)

// The networks know a fact by its subject, its place in that subject's list and its
// numbers. So a list may grow at its end, but any other change needs new networks.
type subject uint64

const (
	ofGame subject = iota
	ofCounter
	ofPlanet
	ofEnviron
	ofCrew
	ofBattle
	ofCaptives
	ofCharacter
	ofGear
	ofMission
	ofFight
	ofIdea
	ofPlace
	ofRoute
	ofNamedPiece
	ofAssignment
	ofMember
	ofProspects
	ofDefence
	ofCamp
	ofBand
	ofFlight
	ofDefenders
)

// fact is some numbers that are taken together.
type fact [4]int

type facts []network.Fact

func (list *facts) add(about subject, all ...fact) {
	for i := range all {
		f := &all[i]
		*list = append(*list, network.Fact(uint64(about)<<58|uint64(i)<<53|
			uint64(uint16(f[0]))<<37|uint64(uint16(f[1]))<<21|uint64(f[2]&0x7ff)<<10|uint64(f[3]&0x3ff)))
	}
}

// coarse sorts amounts into classes that widen as they grow.
func coarse(n int) int {
	if n < 4 {
		return n
	}
	size := bits.Len(uint(n))
	return min(2*size-2+n>>(size-2)&1, 8)
}

// token turns a word into a small number.
func token[Word ~string](word Word) (n int) {
	for i := range len(word) {
		n = (n*31 + int(word[i])) & 0xffff
	}
	return n
}
