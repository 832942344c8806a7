package bot

import (
	"context"
	"fmt"
	"strings"

	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

// Hint is what steady would do, and why.
type Hint struct {
	Action engine.Action `json:"action"`
	Text   string        `json:"text" doc:"The action and the reason for it, in a sentence"`
}

// Advise returns a hint for the side that the game is waiting for. Like Move,
// it rests only on what that seat can know, and takes no action.
func Advise(ctx context.Context, g *engine.Game, side engine.Side, seed engine.Seed) (Hint, error) {
	a := adviser{steady: steady{seed: seed}}
	action, err := Move(ctx, &a, g, side)
	return Hint{action, a.text}, err
}

// adviser is steady thinking aloud.
type adviser struct {
	steady
	text string
}

func (a *adviser) Choose(_ context.Context, seat Seat) (engine.Action, error) {
	best, err := a.think(seat)
	if err == nil {
		a.text = fmt.Sprintf("%s: %s.", strings.TrimSuffix(label(&a.guess, best.action), "."), best.why)
	}
	return best.action, err
}

// builtUp words the actions whose own labels name only their last step.
var builtUp = map[gm.Verb]string{
	gm.Move: "Move {units} to {to}", gm.Place: "Place {units} in {to}", gm.Assign: "Send {units} on {mission}",
	gm.Buy: "Buy {type} in {at}", gm.PutUp: "Put the defence base of {at} Up", gm.Upgrade: "Raise the defence base of {at}",
	gm.Wound: "Give the wounds to {units}", gm.Lose: "Lose {units}", gm.Give: "Give {item} to {target}",
	gm.Guard: "Hand over {units}", gm.Search: "Search {at} with {units}", gm.Intercept: "Intercept with {units}",
	gm.Defend: "Try to break off, with {units} active", gm.Pick: "Pick {at}", gm.Tax: "Tax {at}: {choice}",
}

func label(g *engine.Game, a engine.Action) string {
	for _, option := range g.Decision(g.WaitingFor()).Options {
		if option.Complete && option.Action.Equal(&a) && a.Type != gm.Wound {
			if a.Type == gm.Pick {
				return "Pick " + option.Label
			}
			return option.Label
		}
	}
	template, ok := builtUp[a.Type]
	switch {
	case !ok:
		return "Choose " + string(a.Type)
	case a.Type == gm.Assign && a.Target != 0:
		template += " ({target})"
	}
	return g.Word(template, a)
}
