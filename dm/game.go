package dm

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
)

// Game is a position with the ruleset that gives it meaning.
type Game struct {
	State
	Rules    *cards.Ruleset
	Scenario *cards.Scenario

	// Chance, if set, is asked before the generator.
	Chance Chance
	// Recording turns on Records.
	Recording bool
	Records   []Record
	// Irreversible is set by any roll, draw or reveal, which undo may not cross.
	Irreversible bool
	// Unsettled is set by any change that the continuous rules must look at.
	Unsettled bool
	// Reshaped is set by any change to what cards calls the outline: the turn, the base, the pieces' types, sides and
	// statuses, where the military units are, and the planets' states and defence bases. Testing the instant wins clears it.
	Reshaped bool

	// hooks holds at least those of the scenario and of the pieces in the game.
	hooks       cards.HookSet
	machine     cards.Machine
	scope       Scope
	depth       int
	ignoresLate bool
	scoring     bool
	evaluating  bool
	spare       []PieceID
}

// Seed starts a game's generator.
type Seed [32]byte

// SeedOf makes a Seed from a number, for games that must be reproducible.
func SeedOf(n uint64) Seed { return sha256.Sum256(binary.BigEndian.AppendUint64(nil, n)) }

// Fault is the panic with which the rules stop when a catalog's effects or a
// position make it impossible to go on. The engine turns it into an error.
type Fault string

func (f Fault) Error() string { return string(f) }

func fault(format string, args ...any) { panic(Fault(fmt.Sprintf(format, args...))) }

// Bind attaches the game to a scenario. Call it again whenever the State is replaced, as gm.Game.Refresh does.
func (g *Game) Bind(rules *cards.Ruleset, scenario *cards.Scenario) {
	g.Rules, g.Scenario = rules, scenario
	g.machine.Reader = (*reader)(g)
	g.hooks, g.Reshaped = scenario.Hooks, true
	g.hooks.Merge(rules.PieceHooks)
}

// Open lays out the scenario's planets, with no pieces but the sovereigns (16.11).
func (g *Game) Open(seed Seed) {
	empty := State{Header: Header{Turn: 1, Half: 1, Side: cards.Imperial, Stage: cards.Setup}}
	empty.CopyTo(&g.State)
	g.depth, g.ignoresLate, g.scoring = 0, false, false // A fault may have ended the last game.
	const few = 16                                      // Enough for a small game not to grow them.
	g.Pieces, g.Stack, g.Planets = slices.Grow(g.Pieces, few), slices.Grow(g.Stack, few), slices.Grow(g.Planets, len(g.Scenario.InPlay))
	g.classes = classify(nil)
	g.Random.Seed(seed)
	g.Salt = uint32(g.Random.Uint64())
	for i, planet := range g.Scenario.InPlay {
		base := g.Scenario.Planets[i]
		row := Planet{ID: planet.ID, Loyalty: planet.Start, PDBLevel: uint8(base.PDBLevel), PDBUp: base.PDBUp}
		if g.Scenario.Start == "armageddon" {
			if row.Loyalty = planet.Armageddon; planet.ArmageddonRebel {
				row.Rule = cards.RebelControl
			}
		}
		g.Planets = append(g.Planets, row)
		for _, environ := range planet.Environs {
			if environ.Sovereign != 0 && g.Level() >= cards.Province {
				g.Add(g.Rules.Type(cards.TypeID(environ.Sovereign)), cards.Waiting, environ.ID)
			}
		}
	}
}

// Level returns the scenario's level.
func (g *Game) Level() cards.Level { return g.Scenario.Level }

// Place returns a location, or nil for nowhere.
func (g *Game) Place(id cards.LocationID) *cards.Place { return g.Rules.Place(id) }

// Piece returns a piece that is known to exist. Add invalidates the pointer.
func (g *Game) Piece(id PieceID) *Piece { return &g.Pieces[id.Slot()] }

// Find returns a piece, or nil if the id names none.
func (g *Game) Find(id PieceID) *Piece {
	if slot := id.Slot(); slot < len(g.Pieces) && g.Pieces[slot].ID == id && g.Pieces[slot].Status != cards.Spare {
		return &g.Pieces[slot]
	}
	return nil
}

// Type returns a piece's type.
func (g *Game) Type(p *Piece) *cards.Type { return g.Rules.Type(p.Type) }

// Planet returns the markers of the planet that a place is on or above, or
// nil if it has none in play.
func (g *Game) Planet(at cards.LocationID) *Planet {
	if place := g.Place(at); place != nil && place.Planet != nil {
		if slot := g.Scenario.Slot(place.Planet); slot >= 0 {
			return &g.Planets[slot]
		}
	}
	return nil
}

// Hidden reports whether a piece's type is a secret of its owner's just now.
func (g *Game) Hidden(p *Piece) bool {
	return !p.Has(Shown) && (p.Kind.Item() || g.Anonymous(p)) && !g.Over()
}

// Anonymous reports whether a unit has no id that the Rebel may learn.
func (g *Game) Anonymous(p *Piece) bool { return p.Has(FaceDown) && !g.FaceUp && !g.Over() }

// Sees reports whether a viewer may know a piece by its id.
func (g *Game) Sees(viewer cards.Side, p *Piece) bool {
	return viewer == p.Side || !g.Hidden(p) && !g.Anonymous(p)
}

// Finish ends the game.
func (g *Game) Finish(winner cards.Side, reason, ruleCase string) {
	g.Result = Result{winner, int16(g.Score()), reason, ruleCase}
	g.Stage, g.Stack, g.Irreversible = cards.GameOver, g.Stack[:0], true
	g.Log("game_over", ruleCase, "{side} wins: {reason}").Side(winner).Word("reason", reason).Num("rebel_points", int(g.Result.Score))
}

// Score returns the Rebel's victory points.
func (g *Game) Score() int { return g.Eval(g.Scenario.Scoring, &Scope{Side: cards.Rebel}) }
