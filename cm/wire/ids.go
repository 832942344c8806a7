package wire

import (
	"crypto/rand"
	"strings"
)

const (
	// gameIDLength gives 80 random bits.
	gameIDLength = 16
	// GameIDDigits are what a game id is made of.
	GameIDDigits = "abcdefghijklmnopqrstuvwxyz234567"
)

// NewGameID returns a random game id.
func NewGameID() string { return strings.ToLower(rand.Text()[:gameIDLength]) }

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
