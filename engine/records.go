package engine

import "github.com/freedom-galaxy/fitg/dm"

// PlayRecorded is Play, and also returns the referee's notes of what happened,
// secrets and all. The first call includes those of the opening.
func (g *Game) PlayRecorded(a Action) ([]dm.Record, error) {
	g.rules.Recording, g.rules.Records = true, g.opening
	err := g.Play(a)
	records := g.rules.Records
	g.rules.Recording, g.rules.Records = false, nil
	return records, err
}
