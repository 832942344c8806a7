package cluster

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/lobby"
)

const (
	// followEvery is how often a node that does not run the lobby brings its lobby.db up to date.
	followEvery = time.Second
	// The lobby's log is replaced by an image once it has trimLength messages for each 64 MiB of
	// the last image, so that a large lobby is not copied for ever, or once its first is trimAge old.
	trimEvery  = time.Minute
	trimLength = 4096
	trimAge    = 24 * time.Hour
)

// foyer is a node's part in the lobby, which runs on whichever node holds its lease.
type foyer struct {
	service *cm.Service
	// leased has a value when the lease has just been taken.
	leased chan struct{}

	mu      sync.RWMutex
	running *lobby.Lobby
}

func (f *foyer) route(call *cm.Call) {
	f.mu.RLock()
	defer f.mu.RUnlock()
	if f.running == nil {
		call.Reply(cm.Elsewhere.Reply())
	} else {
		f.running.Route(call)
	}
}

func (f *foyer) set(l *lobby.Lobby) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.running = l
}

// keepLobby follows the lobby's log, so as to take over quickly, and runs the lobby whenever it is this node's.
func (n *Node) keepLobby() {
	var seq uint64
	for failing := false; n.ctx.Err() == nil; {
		// The lease comes first, so that the pull has all that the last holder acknowledged.
		held := n.tenureOf(lobbyLease)
		var err error
		if seq, err = n.vault.pullLobby(n.ctx, n.Dir, seq); err == nil && held != nil {
			if seq, err = 0, n.runLobby(held); err == nil && pause(n.ctx, retryPause) {
				continue
			}
		}
		if err != nil && !failing && n.ctx.Err() == nil {
			n.Log.Error("this node cannot keep up with the lobby", "error", err)
		}
		failing = err != nil
		select {
		case <-n.ctx.Done():
		case <-n.foyer.leased:
		case <-time.After(followEvery):
		}
	}
}

// runLobby returns when the tenure ends, or when the log may be ahead of lobby.db.
func (n *Node) runLobby(held *tenure) error {
	ctx, stop := context.WithCancel(held.ctx)
	defer stop()
	config := n.Lobby
	config.Cluster = &lobby.Cluster{Service: n.foyer.service, Append: func(after uint64, commands []lobby.Command) (seq uint64, err error) {
		if ctx.Err() != nil {
			return 0, cm.Elsewhere
		}
		err = n.write(held, func(ctx context.Context) (err error) {
			if len(commands) > 0 {
				seq, err = n.vault.appendCommands(ctx, after, commands)
			}
			return err
		})
		switch {
		case err == nil || errors.Is(err, cm.Elsewhere):
		case len(commands) > 0:
			stop()
		case held.ctx.Err() != nil:
			err = cm.Elsewhere // The batch only read, so the new lobby can answer it.
		}
		return seq, err
	}}
	l, err := lobby.Start(n.ctx, n.bus, config)
	if err != nil {
		return err
	}
	n.foyer.set(l)
	// Who is online is not stored, so every client is made to say so again.
	n.foyer.service.Renotify()
	for pause(ctx, trimEvery) {
		if err := n.vault.trimLobby(ctx, n.Dir, trimLength, trimAge); err != nil && ctx.Err() == nil {
			n.Log.Warn("a snapshot of the lobby has been put off", "error", err)
		}
	}
	n.foyer.set(nil)
	return l.Close()
}
