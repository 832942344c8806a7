package host

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
)

// errStorage marks an error of the database, which may pass.
var errStorage = errors.New("storage")

func storageError(err error) error {
	if err == nil || errors.Is(err, store.ErrRefused) {
		return err
	}
	return fmt.Errorf("%w: %w", errStorage, err)
}

// attempt turns work's error or panic into a reply. If sound is false, what
// the work touched in memory may no longer match its rows.
func (h *Host) attempt(game string, work func() (wire.Reply, error)) (reply wire.Reply, sound bool) {
	defer func() {
		if p := recover(); p != nil {
			reply, sound = h.explain(game, fmt.Errorf("panic: %v\n%s", p, debug.Stack())), false
		}
	}()
	reply, err := work()
	if err == nil {
		return reply, true
	}
	if problem, ok := errors.AsType[*wire.Problem](err); ok {
		return problem.Reply(), true
	}
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		problem := wire.Fail(wire.Code(refusal.Code), "%s", refusal.Detail)
		problem.Case = refusal.Case
		return problem.Reply(), true
	}
	return h.explain(game, err), false
}

// explain keeps the cause for the log, since it could name a hidden piece or a path.
func (h *Host) explain(game string, err error) wire.Reply {
	h.Log.Error("a request failed", "game", game, "error", err)
	if _, ok := errors.AsType[dm.Fault](err); ok {
		return wire.Fail(wire.RulesFault, "An effect in this game's ruleset could not be carried out. Nothing has changed.").Reply()
	}
	if errors.Is(err, errStorage) {
		return wire.Fail(wire.StorageFailed, "The server cannot read or save games just now. Send the same request again.").Reply()
	}
	return wire.Fail(wire.Internal, "The server met a fault of its own. Nothing has changed.").Reply()
}
