package host

import (
	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

// gameOps are the requests that run as a game's jobs.
var gameOps = map[wire.Op]func(*instance, *wire.Request) (wire.Reply, error){
	wire.OpJoin:    (*instance).join,
	wire.OpGet:     (*instance).get,
	wire.OpSummary: (*instance).summary,
	wire.OpOptions: (*instance).options,
	wire.OpCheck:   (*instance).check,
	wire.OpAct:     (*instance).act,
	wire.OpUpdates: (*instance).updates,
	wire.OpExport:  (*instance).export,

	wire.OpPause:      (*instance).pause,
	wire.OpOrders:     (*instance).orders,
	wire.OpSetOrders:  (*instance).setOrders,
	wire.OpOpen:       (*instance).openForLobby,
	wire.OpAdjudicate: (*instance).endForOperator,

	wire.OpHint:     (*instance).hint,
	wire.OpDelegate: (*instance).delegate,
}

// hallOps are the requests that name no game. Each runs on a goroutine of its own.
var hallOps = map[wire.Op]func(*Host, *wire.Request) (wire.Reply, error){
	wire.OpStatus:    (*Host).status,
	wire.OpScenarios: (*Host).scenarios,
	wire.OpRuleset:   (*Host).ruleset,
	wire.OpCreate:    (*Host).create,
	wire.OpVet:       (*Host).vetChoice,
}

// route runs on the bus's goroutine, so it only queues.
func (h *Host) route(call *cm.Call) {
	onGame, ofGame := gameOps[call.Op]
	inHall, ofHall := hallOps[call.Op]
	switch {
	case ofGame && call.Game != "":
		h.post(call.Game, func(in *instance) (wire.Reply, error) { return onGame(in, &call.Request) }, call.Reply)
	case ofGame:
		call.Reply(wire.Fail(wire.BadRequest, "The op %s needs a game.", call.Op).Reply())
	case ofHall:
		h.enterHall(func() (wire.Reply, error) { return inHall(h, &call.Request) }, call.Reply)
	default:
		call.Reply(wire.Fail(wire.BadRequest, "There is no op %.40q.", call.Op).Reply())
	}
}

func (h *Host) enterHall(work func() (wire.Reply, error), answer func(wire.Reply)) {
	select {
	case h.hall <- struct{}{}:
		h.background.Go(func() {
			defer func() { <-h.hall }()
			reply, _ := h.attempt("", work)
			answer(reply)
		})
	default:
		answer(wire.Fail(wire.TooManyRequests, "The server is busy. Try again shortly.").Reply())
	}
}
