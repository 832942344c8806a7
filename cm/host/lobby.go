package host

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
)

var sides = map[string]engine.Side{engine.Rebel.String(): engine.Rebel, engine.Imperial.String(): engine.Imperial}

// vouched takes the lobby's word for the seat that an account holds.
func (in *instance) vouched(as string) (engine.Side, error) {
	if sides[as] == engine.Spectator && !in.head.Public {
		return engine.Spectator, wire.Fail(wire.BadToken, "This game is private, and your account holds no seat in it.")
	}
	return sides[as], nil
}

// fromServer reads a request that no client may make.
func fromServer(r *wire.Request, body any) error {
	if r.As != wire.Server {
		return wire.Fail(wire.BadRequest, "There is no op %.40q.", r.Op)
	}
	if problem := wire.Decode(r.Body, body); problem != nil {
		return problem
	}
	return nil
}

var stockRules = sync.OnceValues(func() (*engine.Ruleset, error) { return engine.StockRules(context.Background()) })

// chosen returns the current ruleset for "", the stock one, or a stored one by its hash.
func (h *Host) chosen(name string) (*engine.Ruleset, error) {
	current, _ := h.rules.Current(h.ctx)
	if name == "" || name == current.Hash {
		return current, nil
	}
	if name == wire.StockRules {
		stock, err := stockRules()
		if err != nil || stock.Hash == current.Hash {
			return current, err
		}
		return stock, storageError(h.store.Pin(stock.Hash, stock.Catalog))
	}
	if err := h.rules.share(name); err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, storageError(err)
	}
	rules, err := h.rules.Pinned(h.ctx, name)
	if errors.Is(err, store.ErrNotFound) {
		return nil, wire.Fail(wire.NotFound, "There is no ruleset %.64q.", name)
	}
	return rules, err
}

func (h *Host) vetChoice(r *wire.Request) (wire.Reply, error) {
	var choice wire.RulesChoice
	if err := fromServer(r, &choice); err != nil {
		return wire.Reply{}, err
	}
	rules, err := h.chosen(choice.Ruleset)
	if err != nil {
		return wire.Reply{}, err
	}
	for _, scenario := range choice.Scenarios {
		if problem := h.checkCreate(rules, &wire.CreateRequest{Scenario: scenario, Side: engine.Rebel.String(), Opponent: wire.Human}); problem != nil {
			return wire.Reply{}, problem
		}
	}
	if err := h.rules.share(rules.Hash); err != nil {
		return wire.Reply{}, storageError(err)
	}
	stock, err := stockRules()
	choice.Ruleset, choice.Stock = rules.Hash, err == nil && rules.Hash == stock.Hash
	return wire.OK(choice), err
}

// openForLobby can be asked any number of times. Nobody is told the seats' tokens: the lobby vouches for the players.
func (in *instance) openForLobby(r *wire.Request) (wire.Reply, error) {
	var body wire.Opening
	if err := fromServer(r, &body); err != nil {
		return wire.Reply{}, err
	}
	done := wire.OK(wire.Empty{})
	if err := in.loadHead(); err == nil {
		terms := in.terms()
		terms.Tracked = true
		return done, in.amend(engine.Spectator, terms)
	} else if errors.Is(err, errStorage) {
		return wire.Reply{}, err
	}
	rules, err := in.host.chosen(body.Ruleset)
	if err != nil {
		return wire.Reply{}, err
	}
	head := &store.Head{
		ID: in.id, Setup: store.Setup{Ruleset: rules.Hash, Scenario: body.Scenario, Public: body.Public, Seed: engine.RandomSeed()},
		Terms: &store.Terms{Tracked: true, Rated: body.Rated, Clock: newClock(body.Pace)},
	}
	for _, side := range sides {
		head.Seats[side].Side = side
		_, head.Seats[side].TokenHash = newSecret()
	}
	return done, in.open(rules, head)
}

func (in *instance) endForOperator(r *wire.Request) (wire.Reply, error) {
	var body wire.EndRequest
	if err := fromServer(r, &body); err != nil {
		return wire.Reply{}, err
	}
	if body.Winner != "" && sides[body.Winner] == engine.Spectator {
		return wire.Reply{}, wire.Fail(wire.BadRequest, "The winner must be rebel or imperial, not %.40q.", body.Winner)
	}
	return wire.OK(wire.Empty{}), in.adjudicate(sides[body.Winner], cmp.Or(body.Reason, "The operator ended the game."))
}
