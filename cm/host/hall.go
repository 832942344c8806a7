package host

import (
	"errors"
	"net/http"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/bot"
)

func (h *Host) status(*wire.Request) (wire.Reply, error) {
	rules, fault := h.rules.Current(h.ctx)
	s := wire.Status{Name: "fitg", Version: engine.Version, TestMode: h.TestMode, Bots: bot.Names(), Ruleset: rules.Hash, RulesError: fault}
	h.mu.Lock()
	s.Games = len(h.games)
	h.mu.Unlock()
	return wire.OK(s), nil
}

func (h *Host) scenarios(*wire.Request) (wire.Reply, error) {
	rules, _ := h.rules.Current(h.ctx)
	list := wire.Scenarios{Ruleset: rules.Hash, Scenarios: []wire.ScenarioInfo{}}
	for _, s := range rules.Catalog.Scenarios {
		list.Scenarios = append(list.Scenarios, wire.ScenarioInfo{
			Key: s.Key, Name: s.Name, Text: s.Text, Level: s.Level, Turns: s.Turns, Minutes: s.Minutes,
			RebelGoal: s.RebelGoal, ImperialGoal: s.ImperialGoal,
		})
	}
	return wire.OK(list), nil
}

func (h *Host) ruleset(r *wire.Request) (wire.Reply, error) {
	var body wire.RulesetRequest
	if problem := wire.Decode(r.Body, &body); problem != nil {
		return wire.Reply{}, problem
	}
	catalog, err := h.rules.catalog(h.ctx, body.Ruleset)
	if errors.Is(err, store.ErrNotFound) {
		return wire.Reply{}, wire.Fail(wire.NotFound, "There is no ruleset %.64q.", body.Ruleset)
	}
	return wire.Reply{Status: http.StatusOK, Body: catalog}, storageError(err)
}
