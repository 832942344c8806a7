package host

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
)

func (h *Host) create(r *wire.Request) (wire.Reply, error) {
	var body wire.CreateRequest
	if problem := wire.Decode(r.Body, &body); problem != nil {
		return wire.Reply{}, problem
	}
	body.Opponent = cmp.Or(body.Opponent, bot.Default)
	rules, _ := h.rules.Current(h.ctx)
	if problem := h.checkCreate(rules, &body); problem != nil {
		return wire.Reply{}, problem
	}
	head, created := newHead(h.newGameID(), rules, &body)
	replies := make(chan wire.Reply, 1)
	h.post(head.ID, func(in *instance) (wire.Reply, error) {
		return wire.Reply{Status: http.StatusCreated, Body: wire.Encode(created)}, in.open(rules, head)
	}, func(reply wire.Reply) { replies <- reply })
	return <-replies, nil
}

func (h *Host) checkCreate(rules *engine.Ruleset, body *wire.CreateRequest) *wire.Problem {
	switch opponents := append([]string{wire.Human}, bot.Names()...); {
	case body.Side != engine.Rebel.String() && body.Side != engine.Imperial.String():
		return wire.Fail(wire.BadRequest, "The side must be rebel or imperial, not %.40q.", body.Side)
	case !slices.Contains(opponents, body.Opponent):
		return wire.Fail(wire.UnknownOpponent, "There is no opponent %.40q. Choose from: %s.", body.Opponent, strings.Join(opponents, ", "))
	case body.Seed != nil && !h.TestMode:
		return wire.Fail(wire.TestModeOnly, "Only a server started with --test-mode lets a client choose the seed.")
	case rules.Scenario(body.Scenario) == nil:
		var keys []string
		for _, s := range rules.Scenarios {
			keys = append(keys, s.Key)
		}
		return wire.Fail(wire.UnknownScenario, "There is no scenario %.40q. Choose from: %s.", body.Scenario, strings.Join(keys, ", "))
	}
	return body.Pace.Check()
}

func newHead(id string, rules *engine.Ruleset, body *wire.CreateRequest) (*store.Head, wire.Created) {
	head := &store.Head{
		ID:    id,
		Setup: store.Setup{Ruleset: rules.Hash, Scenario: body.Scenario, Public: body.Public, Seed: engine.RandomSeed()},
	}
	if body.Seed != nil {
		head.Seed = engine.SeedOf(*body.Seed)
	}
	if clock := newClock(body.Pace); clock.Allowance > 0 {
		head.Terms = &store.Terms{Clock: clock}
	}
	side := engine.Imperial
	if body.Side == engine.Rebel.String() {
		side = engine.Rebel
	}
	own, other := &head.Seats[side], &head.Seats[side.Enemy()]
	own.Side, other.Side = side, side.Enemy()
	created := wire.Created{ID: head.ID}
	created.Token, own.TokenHash = newSecret()
	if body.Opponent == wire.Human {
		created.Invite, other.InviteHash = newSecret()
	} else {
		other.Bot = body.Opponent
	}
	return head, created
}

// open starts a new game. Each viewer's first update holds the whole view.
func (in *instance) open(rules *engine.Ruleset, head *store.Head) (err error) {
	in.head = head
	if in.game, err = engine.New(rules, engine.Config{Scenario: head.Scenario, Seed: head.Seed}); err != nil {
		return err
	}
	return in.publish(in.begin(store.Create, engine.Spectator), in.game.Opening())
}

func (h *Host) newGameID() string {
	if h.Cluster != nil {
		return h.Cluster.NewGameID()
	}
	return wire.NewGameID()
}
