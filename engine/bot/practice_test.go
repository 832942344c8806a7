package bot

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot/internal/network"
)

var (
	practised = flag.String("practise", "", "a stock scenario whose networks TestPractise should improve and save")
	games     = flag.Int("games", 1_000_000, "how many games to practise")
	firstSeed = flag.Uint64("seed", 2e10, "the seed of the first of them")
	rate      = flag.Float64("rate", 7e-4, "the learning rate, which falls to nothing by the last game")
)

// mostFacts keeps a network's file under a megabyte.
const mostFacts = 12000

// school is a pupil for each side of a scenario.
type school struct {
	rules    *engine.Ruleset
	scenario *cards.Scenario
	pupils   []*pupil
	steady   mind
}

// newSchool starts each pupil from a stored network, or from nothing if there is none.
func newSchool(t *testing.T, key string, stored func(side cards.Side) []byte) *school {
	rules, err := engine.StockRules(t.Context())
	if err != nil || rules.Scenario(key) == nil || yardsticks()[key] == nil {
		t.Fatalf("%q must be a stock scenario with an entry in learned/yardsticks.json: %v", key, err)
	}
	s, dice := &school{rules: rules, scenario: rules.Scenario(key)}, rand.New(rand.NewPCG(*firstSeed, 0))
	for side := cards.Rebel; side <= cards.Imperial; side++ {
		encoded := stored(side)
		s.pupils = append(s.pupils, &pupil{Learner: network.NewLearner(network.Decode(encoded), dice), side: side, dice: dice, spread: when(encoded == nil, 0.05)})
	}
	return s
}

// play has one pupil or both play a game, and steady any side that is left.
func (s *school) play(t *testing.T, number uint64, pupils []*pupil) *engine.Game {
	turn := 0
	return playOnGuesses(t, s.rules, s.scenario.Key, number, func(game *engine.Game, guess func(cards.Side) *engine.Game) (idea, error) {
		decide := s.steady.decide
		for _, p := range pupils {
			if playerTurn(game.Position()) != turn {
				p.watch(guess(p.side))
			}
			if p.side == game.WaitingFor() {
				decide = p.try
			}
		}
		turn = playerTurn(game.Position())
		return decide(guess(game.WaitingFor()))
	})
}

// playOnGuesses plays a game to its end, by ideas that come from a side's guess at the secrets.
func playOnGuesses(t *testing.T, rules *engine.Ruleset, scenario string, seed uint64, decide func(*engine.Game, func(cards.Side) *engine.Game) (idea, error)) *engine.Game {
	game, err := engine.New(rules, engine.Config{Scenario: scenario, Seed: engine.SeedOf(seed)})
	guessing, guessed := engine.SeedOf(^seed), new(engine.Game)
	guess := func(side cards.Side) *engine.Game {
		game.ResampleTo(side, guessing, guessed)
		return guessed
	}
	for err == nil && !game.Over() {
		var next idea
		if next, err = decide(game, guess); err == nil {
			err = game.Play(next.action)
		}
	}
	if err != nil {
		t.Fatalf("the game with seed %d: %v", seed, err)
	}
	return game
}

// practise plays a fifth of its games between the pupils, and the rest against
// steady. It returns the share of the payoffs' variance that their forecasts explained, in the last quarter.
func (s *school) practise(t *testing.T, games int) float64 {
	const batch, novice = 40, 100
	var tallies [cards.Imperial + 1]struct{ games, sum, squares, misses float64 }
	lineUps := [...][]*pupil{s.pupils[:1], s.pupils[1:], s.pupils[:1], s.pupils[1:], s.pupils}
	for i := range games {
		for _, p := range s.pupils {
			// Facts too rare to come up in these games are too rare to learn about.
			p.curious, p.spread = i < novice || i%(novice+1) == 0 && i < games/2, when(i < novice, p.spread)
			if i == games/2 {
				p.Forget(mostFacts)
			}
		}
		pupils := lineUps[i%len(lineUps)]
		end := s.play(t, *firstSeed+uint64(i), pupils).Position()
		for _, p := range pupils {
			got := payoff(end, p.side)
			if miss, n := p.review(got), &tallies[p.side]; i >= games*3/4 {
				n.games, n.sum, n.squares, n.misses = n.games+1, n.sum+got, n.squares+got*got, n.misses+miss
			}
		}
		for k := 0; k < len(s.pupils) && (i+1)%batch == 0; k++ {
			s.pupils[k].Step(*rate * float64(games-i) / float64(games))
		}
	}
	var misses, variance float64
	for _, n := range tallies[cards.Rebel:] {
		misses, variance = misses+n.misses, variance+n.squares-n.sum*n.sum/n.games
	}
	return 1 - misses/variance
}

// With -practise this is the tool that writes the networks: see docs/bots.md.
func TestPractise(t *testing.T) {
	if *practised == "" {
		// No forecast that ignores the position can explain any of the variance.
		if explained := newSchool(t, "egrix", func(cards.Side) []byte { return nil }).practise(t, 2000); explained < 0.1 {
			t.Errorf("after practice its forecasts explained only %.2f of the variance", explained)
		}
		return
	}
	var stale []string
	s := newSchool(t, *practised, func(side cards.Side) (encoded []byte) {
		files, _ := filepath.Glob("learned/" + *practised + "-" + side.String() + "-*.net")
		if stale = append(stale, files...); len(files) > 0 {
			encoded, _ = os.ReadFile(files[0])
		}
		return encoded
	})
	t.Logf("its forecasts explain %.2f of the variance", s.practise(t, *games))
	for _, file := range stale {
		if err := os.Remove(file); err != nil {
			t.Error(err)
		}
	}
	for _, p := range s.pupils {
		if err := os.WriteFile(networkFile(s.scenario, p.side), p.Encode(), 0o644); err != nil {
			t.Error(err)
		}
	}
}
