package host

import (
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/script"
)

// pageBytes is the size past which a page of updates ends.
const pageBytes = 256 << 10

func (in *instance) get(r *wire.Request) (wire.Reply, error) {
	viewer, err := in.reader(r, &wire.Empty{})
	if err == nil {
		err = in.load()
	}
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.OK(wire.Game{Table: in.table(viewer), View: in.game.View(viewer), Decision: in.game.Decision(viewer)}), nil
}

func (in *instance) summary(r *wire.Request) (wire.Reply, error) {
	viewer, err := in.reader(r, &wire.Empty{})
	if err != nil {
		return wire.Reply{}, err
	}
	header := &in.head.Header
	s := wire.Summary{
		Table: in.table(viewer), Scenario: in.head.Scenario, Turn: int(header.Turn), Stage: header.Stage.String(),
		UpdatedAt: in.head.UpdatedAt[viewer],
	}
	if end := header.Result; header.Over() {
		s.Result = &engine.Result{Winner: end.Winner.String(), RebelPoints: int(end.Score), Reason: end.Reason, Case: end.Case}
	} else {
		s.WaitingFor = in.head.WaitingFor.String()
	}
	return wire.OK(s), nil
}

func (in *instance) updates(r *wire.Request) (wire.Reply, error) {
	var body wire.UpdatesRequest
	viewer, err := in.reader(r, &body)
	if err != nil {
		return wire.Reply{}, err
	}
	latest := in.head.Seq[viewer]
	switch {
	case body.Since < 0:
		return wire.Reply{}, wire.Fail(wire.BadRequest, "The field since must not be negative.")
	case body.Since >= latest:
		return wire.OK(wire.Updates{Updates: []wire.Update{}}), nil
	}
	entries, err := in.host.store.Updates(in.host.ctx, in.id, viewer, body.Since, pageBytes)
	page := []byte(`{"updates":[`)
	for i, entry := range entries {
		if i > 0 {
			page = append(page, ',')
		}
		page = append(page, entry.Update...)
	}
	page = fmt.Appendf(page, `],"more":%t}`, body.Since+len(entries) < latest)
	return wire.Reply{Status: http.StatusOK, Body: page}, storageError(err)
}

func (in *instance) export(r *wire.Request) (wire.Reply, error) {
	if _, err := in.reader(r, &wire.Empty{}); err != nil {
		return wire.Reply{}, err
	}
	if !in.head.Header.Over() {
		return wire.Reply{}, wire.Fail(wire.NotFinished, "An export holds the game's secrets, so there is none until the game ends.")
	}
	if err := in.load(); err != nil {
		return wire.Reply{}, err
	}
	log, err := in.host.store.Log(in.host.ctx, in.id)
	if err != nil {
		return wire.Reply{}, storageError(err)
	}
	record := script.Record{
		Title: "Game " + in.id, Rules: in.game.Ruleset(), Scenario: in.head.Scenario, Seed: in.head.Seed, Result: in.game.Result(),
	}
	for _, entry := range log {
		if record.Adjudicated = entry.Kind == store.Adjudicate; record.Adjudicated {
			break
		}
		move := script.Move{Seat: entry.Side}
		if err := json.Unmarshal(entry.Action, &move.Action); err != nil {
			return wire.Reply{}, err
		}
		record.Actions = append(record.Actions, move)
	}
	text, err := script.Export(in.host.ctx, record)
	return wire.OK(string(text)), err
}
