package host

import (
	"bytes"
	"net/http"
	"strconv"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
)

func (in *instance) options(r *wire.Request) (wire.Reply, error) {
	var body wire.OptionsRequest
	seat, err := in.player(r, &body)
	if err != nil {
		return wire.Reply{}, err
	}
	options, err := in.game.Options(seat, body.Draft)
	return wire.OK(wire.Options{Options: options}), err
}

func (in *instance) check(r *wire.Request) (wire.Reply, error) {
	var body wire.CheckRequest
	seat, err := in.player(r, &body)
	if err == nil {
		err = in.screen(seat, &body)
	}
	if err == nil {
		err = in.game.Check(seat, body.Action)
	}
	return wire.OK(wire.Empty{}), err
}

// screen makes the checks that are not the rules' own.
func (in *instance) screen(seat engine.Side, body *wire.CheckRequest) error {
	switch {
	case body.Action.Type == "":
		return wire.Fail(wire.BadRequest, "The request needs an action with a type.")
	case body.Careful && in.game.Fatal(seat, body.Action):
		return wire.Fail(wire.WouldLose, "That would lose the game at once.")
	}
	return nil
}

func (in *instance) act(r *wire.Request) (wire.Reply, error) {
	var body wire.ActRequest
	seat, err := in.player(r, &body)
	if err != nil {
		return wire.Reply{}, err
	}
	var update string
	switch {
	case body.Seq < 1:
		err = wire.Fail(wire.BadRequest, "The request needs the seq of the update that it answers.")
	case body.Seq != in.head.Seq[seat]:
		update, err = in.firstReply(seat, &body)
	default:
		if err = in.screen(seat, &body.CheckRequest); err == nil {
			update, err = in.stageAction(seat, &body.Action)
		}
	}
	if body.Brief {
		update = `{"seq":` + strconv.Itoa(body.Seq+1) + `}`
	}
	return wire.Reply{Status: http.StatusOK, Body: []byte(update)}, err
}

// firstReply finds the reply to an action that is being sent again. An action
// always gives its own seat an update, so that reply is the very next one.
func (in *instance) firstReply(seat engine.Side, body *wire.ActRequest) (string, error) {
	if body.Seq < in.head.Seq[seat] {
		next, err := in.host.store.Updates(in.host.ctx, in.id, seat, body.Seq, 1)
		if err != nil {
			return "", storageError(err)
		}
		if len(next) > 0 && next[0].Side == seat && bytes.Equal(next[0].Action, wire.EncodeAction(&body.Action)) {
			return string(next[0].Update), nil
		}
	}
	return "", in.stale(seat, body.Seq)
}

func (in *instance) stale(seat engine.Side, seq int) error {
	return wire.Fail(wire.StaleSeq, "That answers update %d, but the latest is %d.", seq, in.head.Seq[seat])
}
