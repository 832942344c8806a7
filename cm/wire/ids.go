package wire

import (
	"crypto/rand"
	"strings"
	"time"
)

const (
	gameIDLength = 16
	// GameIDDigits are what a game id is made of.
	GameIDDigits = "abcdefghijklmnopqrstuvwxyz234567"
)

// NewGameID returns an id of 30 bits of time and 50 random ones. Games of one age then share pages of the
// database, so a commit writes fewer. The first digit, which picks a cluster's shard, turns every minute.
func NewGameID() string {
	const ascending, tick = "234567abcdefghijklmnopqrstuvwxyz", 64
	id, ticks := []byte(strings.ToLower(rand.Text()[:gameIDLength])), time.Now().UnixMilli()/tick
	for i, shift := range [...]int{10, 25, 20, 15, 5, 0} {
		id[i] = ascending[ticks>>shift&31]
	}
	return string(id)
}

// GameIDFrom returns the game id that a generator draws.
func GameIDFrom(dice interface{ IntN(int) int }) string {
	id := make([]byte, gameIDLength)
	for i := range id {
		id[i] = GameIDDigits[dice.IntN(len(GameIDDigits))]
	}
	return string(id)
}

// IsGameID reports whether text has the form of a game id, and so is safe in a subject or a header.
func IsGameID(text string) bool {
	return len(text) == gameIDLength && strings.Trim(text, GameIDDigits) == ""
}

// NoSuchGame is the problem with an id that names no game.
func NoSuchGame(id string) *Problem { return Fail(NotFound, "There is no game %.40q.", id) }
