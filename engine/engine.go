// Package engine plays Freedom in the Galaxy for Go programs: start a game,
// list options, act, view, undo, clone and resample.
//
// A Game is not safe for concurrent use; a Ruleset is, and is meant to be shared.
package engine

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/gm"
	"github.com/freedom-galaxy/fitg/schema"
)

// Version is the engine's version, which exported games carry.
const Version = "0.1.0"

// The types that callers need from the packages below.
type (
	// Ruleset is a compiled catalog.
	Ruleset = cards.Ruleset
	// Side is a seat or a viewer.
	Side = cards.Side
	// Action is a command, or a draft of one.
	Action = gm.Action
	// Option is a complete action or a draft.
	Option = gm.Option
	// Refusal is the error for an action that is not allowed.
	Refusal = gm.Refusal
	// Seed starts a game's random generator.
	Seed = dm.Seed
	// PieceID is a piece's play id.
	PieceID = dm.PieceID
	// LocationID is a place on the map.
	LocationID = cards.LocationID
)

// The viewers. The Referee sees everything, and is for scripts and tests.
const (
	Spectator = cards.Nobody
	Rebel     = cards.Rebel
	Imperial  = cards.Imperial
	Referee   = cards.Neutral
)

// SeedOf makes a Seed from a number, for games that must be reproducible.
func SeedOf(n uint64) Seed { return dm.SeedOf(n) }

// RandomSeed returns a seed that nobody can guess.
func RandomSeed() (seed Seed) {
	_, _ = rand.Read(seed[:]) // It never fails.
	return seed
}

// StockRules compiles the published game, after any SQL edits.
func StockRules(ctx context.Context, edits ...string) (*Ruleset, error) {
	return LoadRules(ctx, "", edits...)
}

// LoadRules compiles a rules.db file, or the stock game if the path is empty.
// Any SQL edits are made to a copy.
func LoadRules(ctx context.Context, path string, edits ...string) (*Ruleset, error) {
	switch {
	case path != "":
		return compile(schema.LoadFile(ctx, path, edits...))
	case len(edits) > 0:
		return compile(schema.Stock(ctx, edits...))
	}
	return stockRules()
}

var stockRules = sync.OnceValues(func() (*Ruleset, error) { return compile(schema.Stock(context.Background())) })

func compile(catalog *schema.Catalog, err error) (*Ruleset, error) {
	if err != nil {
		return nil, err
	}
	return cards.Compile(catalog)
}

// Config says how a game starts.
type Config struct {
	Scenario string
	// Seed fixes the game's luck. The zero Seed stands for a random one.
	Seed Seed
	// Chance, if set, decides dice, cards and picks in place of the generator.
	Chance dm.Chance
	// Manual stops at decisions that have one option, too: see Game.Forced.
	Manual bool
	// Arrange, if set, replaces the scenario's set-up. It is given the bare map,
	// adds pieces and markers, and returns the stage at whose start play begins.
	Arrange func(g *dm.Game) (cards.Stage, error)
}

// Game is one game in progress.
type Game struct {
	// Unwatched spares Act the making of spectators' updates.
	Unwatched bool

	rules gm.Game
	// history holds the rows that take back each action that can be, oldest first.
	history []*dm.Delta
	// offers is made when a bot first moves.
	offers *gm.Offers
	// score is kept from one Act to the next, if scored is set.
	score  int
	scored bool
	// opening holds what happened before the first decision, until the first action.
	opening []dm.Record
}

func (g *Game) bind(rules *Ruleset, key string) error {
	scenario := rules.Scenario(key)
	if scenario == nil {
		var known []string
		for _, s := range rules.Scenarios {
			known = append(known, s.Key)
		}
		return fmt.Errorf("there is no scenario %.40q%s", key, cards.DidYouMean(key, known))
	}
	g.rules.Bind(rules, scenario)
	return nil
}

// New starts a game and runs it to its first decision.
func New(rules *Ruleset, c Config) (*Game, error) {
	g := &Game{}
	err := g.Restart(rules, c)
	if _, begun := errors.AsType[dm.Fault](err); err != nil && !begun {
		return nil, err
	}
	return g, err
}

// Restart is New in an existing Game, whose memory and Unwatched it keeps. After an error, the game cannot be played.
func (g *Game) Restart(rules *Ruleset, c Config) (err error) {
	if err := g.bind(rules, c.Scenario); err != nil {
		return err
	}
	if c.Seed == (Seed{}) {
		c.Seed = RandomSeed()
	}
	defer catchFault(&err)
	g.rules.Refresh()
	g.rules.Chance, g.rules.Records, g.rules.Recording = nil, nil, false
	g.history, g.opening, g.scored = nil, nil, false
	g.rules.Open(c.Seed)
	stage := cards.Setup
	if c.Arrange != nil {
		if stage, err = c.Arrange(&g.rules.Game); err != nil {
			return err
		}
	}
	g.rules.Chance, g.rules.Manual, g.rules.Recording = c.Chance, c.Manual, true
	g.rules.StartAt(stage)
	g.opening, g.rules.Records, g.rules.Recording = g.rules.Records, nil, false
	return nil
}

// Load rebuilds a game from its rows, with the Undo rows of the actions that
// can still be taken back, oldest first. It runs no rules.
func Load(rules *Ruleset, scenario string, rows *dm.Delta, undo []dm.Delta) (*Game, error) {
	g := &Game{}
	if err := g.bind(rules, scenario); err != nil {
		return nil, err
	}
	if err := g.rules.State.Apply(rows, gm.Frames); err != nil {
		return nil, err
	}
	// Taking it all back on a copy finds bad rows now, and not when a player asks.
	var earlier dm.State
	g.rules.CopyTo(&earlier)
	g.history = make([]*dm.Delta, len(undo))
	for i, rows := range slices.Backward(undo) {
		if err := earlier.Apply(&rows, gm.Frames); err != nil {
			return nil, err
		}
		g.history[i] = &rows
	}
	return g, nil
}

// Rows returns the whole position, as Load takes it.
func (g *Game) Rows() dm.Delta { return dm.Diff(&dm.State{}, &g.rules.State, gm.Frames) }

// Ruleset returns the game's rules.
func (g *Game) Ruleset() *Ruleset { return g.rules.Rules }

// Position returns the true position, secrets and all. Do not change it.
func (g *Game) Position() *dm.Game { return &g.rules.Game }

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.rules.Over() }

// Result returns how the game ended, or nil.
func (g *Game) Result() *Result { return resultOf(&g.rules.Game) }

// Clone returns an independent copy that can undo nothing.
func (g *Game) Clone() *Game {
	c := &Game{}
	g.CopyTo(c)
	return c
}

// CopyTo is Clone into an existing Game, whose memory it reuses.
func (g *Game) CopyTo(to *Game) {
	to.rules.Rules, to.rules.Scenario = g.rules.Rules, g.rules.Scenario
	to.rules.Refresh()
	g.rules.CopyTo(&to.rules.State)
	to.rules.Manual, to.rules.Chance = g.rules.Manual, nil
	to.history, to.opening, to.scored = nil, nil, false
}

// Resample returns a clone in which all that the viewer cannot know from his view
// and its history, the random generator included, has been dealt anew from the seed.
func (g *Game) Resample(viewer Side, seed Seed) *Game {
	c := &Game{}
	g.ResampleTo(viewer, seed, c)
	return c
}

// ResampleTo is Resample into an existing Game, whose memory it reuses.
func (g *Game) ResampleTo(viewer Side, seed Seed, to *Game) {
	g.CopyTo(to)
	to.rules.Resample(viewer, seed)
}

// catchFault turns a dm.Fault into an error. Any other panic is a bug, and goes on.
func catchFault(err *error) {
	switch p := recover().(type) {
	case nil:
	case dm.Fault:
		*err = p
	default:
		panic(p)
	}
}
