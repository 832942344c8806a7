package host

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
	"github.com/freedom-galaxy/fitg/gm"
)

// The standing orders.
const (
	always   = "always"
	never    = "never"
	goodOdds = "good_odds"
	computer = "computer"
)

// orderChoices lists the kinds of decision that interrupt a waiting player, and the orders that each can take.
var orderChoices = map[string][]string{
	"search":    {always, goodOdds, never, computer},
	"intercept": {always, goodOdds, never, computer},
	"base_fire": {always, goodOdds, never, computer},
	"aid":       {always, never, computer},
	"react":     {never, computer},
	"attack":    {never, computer},
	"engage":    {never, computer},
	"declare":   {computer}, "defend": {computer}, "fleet_attack": {computer}, "guard": {computer}, "hand_over": {computer},
	"leader": {computer}, "losses": {computer}, "stack": {computer}, "wounds": {computer},
}

// orderVerbs gives the action that always and good_odds take.
var orderVerbs = map[string]gm.Verb{"search": gm.Search, "intercept": gm.Intercept, "base_fire": gm.Fire, "aid": gm.Aid}

func (in *instance) orders(r *wire.Request) (wire.Reply, error) {
	seat, err := in.player(r, &wire.Empty{})
	if err != nil {
		return wire.Reply{}, err
	}
	return in.ordersOf(seat), nil
}

func (in *instance) ordersOf(seat engine.Side) wire.Reply {
	orders := wire.StandingOrders{OrdersRequest: wire.OrdersRequest{Orders: map[string]string{}}, Choices: orderChoices}
	maps.Copy(orders.Orders, in.terms().Orders[seat])
	return wire.OK(orders)
}

func (in *instance) setOrders(r *wire.Request) (wire.Reply, error) {
	var body wire.OrdersRequest
	seat, err := in.player(r, &body)
	if err != nil {
		return wire.Reply{}, err
	}
	for kind, order := range body.Orders {
		switch choices := orderChoices[kind]; {
		case choices == nil:
			return wire.Reply{}, wire.Fail(wire.BadRequest, "There are no orders for %.40q. Choose from: %s.",
				kind, strings.Join(slices.Sorted(maps.Keys(orderChoices)), ", "))
		case !slices.Contains(choices, order):
			return wire.Reply{}, wire.Fail(wire.BadRequest, "The order for %s must be one of %s, not %.40q.", kind, strings.Join(choices, ", "), order)
		}
	}
	terms := in.terms()
	if terms.Orders[seat] = body.Orders; len(body.Orders) == 0 {
		terms.Orders[seat] = nil
	}
	err = in.amend(seat, terms)
	return in.ordersOf(seat), err
}

// standingOrder returns the order that answers the pending decision, if any. In a side's own turn none does.
func standingOrder(terms *store.Terms, game *engine.Game) string {
	q := game.Question()
	if game.Over() || game.Position().Side != q.Side.Enemy() {
		return ""
	}
	return terms.Orders[q.Side][q.Kind]
}

// followOrder uses only what the seat can see. What an order does not settle, the default bot does.
func followOrder(ctx context.Context, terms *store.Terms, game *engine.Game, seed engine.Seed) (engine.Action, error) {
	side, order := game.WaitingFor(), standingOrder(terms, game)
	decision := game.Decision(side)
	var best, decline *engine.Option
	for _, option := range decision.Options {
		switch verb := option.Action.Type; {
		case !option.Complete:
		case verb == gm.Pass || verb == gm.End:
			decline = &option
		case verb == orderVerbs[decision.Kind] && (best == nil || chance(&option) > chance(best)):
			best = &option
		}
	}
	switch {
	case best != nil && (order == always || order == goodOdds && favourable(game, best, seed)):
		return best.Action, nil
	case decline != nil && order != computer:
		return decline.Action, nil
	}
	player, err := bot.New(bot.Default, seed)
	if err != nil {
		return engine.Action{}, err
	}
	return bot.Move(ctx, player, game, side)
}

// chance is that of the outcome hoped for.
func chance(option *engine.Option) float64 {
	for _, odds := range option.Odds {
		if odds.Outcome == gm.Found || odds.Outcome == gm.StackLosesUnits {
			return odds.Chance
		}
	}
	return 0
}

// favourable asks for an even chance or, of an interception, half as much strength again as the stack is likely to have.
func favourable(game *engine.Game, option *engine.Option, seed engine.Seed) bool {
	if option.Action.Type != gm.Intercept {
		const even = 0.5 - 1e-9 // Sixths do not add up exactly.
		return chance(option) >= even
	}
	const guesses = 16
	var ours, theirs int
	for range guesses {
		seed[0]++
		guess := game.Resample(game.WaitingFor(), seed).Position()
		ours += guess.ForceOf(option.Action.Units).Strength
		theirs += guess.ForceOf(guess.Marked(dm.Moving)).Strength
	}
	return 2*ours >= 3*theirs
}
