package gm

import (
	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// The declarations below let the engine build until the procedures replace them.

type (
	settle     struct{}
	beginStage struct{ Stage cards.Stage }
	window     interface{ window() }
)

const everything = "all"

// Frames converts frames to and from rows.
var Frames dm.FrameCodec

func (g *Game) followSuggestion(bool)                      {}
func (g *Game) answerDeclaration(window, *Action) bool     { return false }
func (g *Game) checkAccept(question, *Action) verdict      { return notNow }
func (g *Game) checkDeclaration(window, *Action) verdict   { return notNow }
func (g *Game) offerDeclarations(window, Action, *Offers)  {}
func (g *Game) offerSuggestion(question, *Offers)          {}
func (g *Game) holdsUnknown(window) bool                   { return false }

// FoeName names the attacker in a character combat.
func FoeName(*dm.Game) string { return "" }

// FoeStrength returns the attacker's strength.
func FoeStrength(*dm.Game) int { return 0 }

// FoeEndurance returns the attacker's Endurance.
func FoeEndurance(*dm.Game) int { return 0 }
