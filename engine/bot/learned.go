package bot

import (
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"sync"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/engine/bot/internal/network"
)

// learned holds the networks that TestPractise writes.
//
//go:embed learned/*.net
var learned embed.FS

// networkFile names a side's network for a scenario. The name sums up the goals, forces and
// missions, since what was learned about one game would mislead in another.
func networkFile(s *cards.Scenario, side cards.Side) string {
	terms := []any{s.Scenario.Level, s.Start, s.Turns, s.Score, s.VictoryPoints, s.Planets, s.Forces, s.ExcludedCards}
	for _, a := range s.Abilities {
		terms = append(terms, a.Effect)
	}
	for _, m := range s.Missions {
		terms = append(terms, m.ID, m.Letter, m.MinLetters, m.MaxLetters, m.BonusDraws)
		for _, a := range m.Abilities {
			terms = append(terms, a.Effect)
		}
	}
	encoded, _ := json.Marshal(terms) // The ruleset has been compiled, so its effects are JSON.
	return fmt.Sprintf("learned/%s-%s-%.4x.net", s.Key, side, sha256.Sum256(encoded))
}

// decoded shares each network among all the rulesets that can use it.
var decoded sync.Map // file name to *network.Network

// loadNetwork returns nil if nothing has been learned under that name.
func loadNetwork(file string) *network.Network {
	known, ok := decoded.Load(file)
	if !ok {
		encoded, err := learned.ReadFile(file)
		if err != nil {
			return nil
		}
		known, _ = decoded.LoadOrStore(file, network.Decode(encoded))
	}
	return known.(*network.Network)
}
