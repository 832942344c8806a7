package host

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"sync"
	"time"
	"weak"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/schema"
)

// Rulebook hands out rulesets: the last good rules.db to new games, and to every other game its own.
type Rulebook struct {
	path  string
	store *store.Store
	log   *slog.Logger
	// cluster, if there is one, overrules rules.db with agreed.
	cluster Cluster
	agreed  *engine.Ruleset

	// mu is held while rules.db is read, which running games never wait for.
	mu      sync.Mutex
	seen    fileState
	readAt  time.Time
	current *engine.Ruleset
	fault   string

	pinnedMu sync.Mutex
	// pinned keeps a ruleset for as long as some game in memory uses it.
	pinned map[string]weak.Pointer[engine.Ruleset]
}

// OpenRulebook creates or upgrades the rules.db at path. If the file is at
// fault it falls back on the last good ruleset, and fails only if there is none.
func OpenRulebook(ctx context.Context, path string, s *store.Store, log *slog.Logger) (*Rulebook, error) {
	b := &Rulebook{path: path, store: s, log: log, pinned: map[string]weak.Pointer[engine.Ruleset]{}}
	if d, err := schema.PeekDraft(ctx, path); err == nil {
		d.Close()
	} else if errors.Is(err, schema.ErrLocked) && b.resume(ctx) {
		log.Warn("rules.db is locked; until it is free, new games get the last good ruleset")
		return b, nil
	}
	unprepared := b.prepare(ctx)
	err := b.reload(ctx, schema.OpenDraft)
	if err == nil && unprepared != nil {
		log.Warn("rules.db is in use as it is, without this release's stock data", "error", unprepared)
	} else if err != nil && unprepared != nil {
		err = unprepared
	}
	if err == nil {
		return b, nil
	}
	if !b.resume(ctx) {
		return nil, err
	}
	b.blame(err)
	return b, nil
}

// resume makes the last good ruleset current, if there is one.
func (b *Rulebook) resume(ctx context.Context) bool {
	hash, err := b.store.Current(ctx)
	if err == nil {
		b.current, err = b.Pinned(ctx, hash)
	}
	return err == nil
}

// Current returns the ruleset for new games, reading rules.db again if it has
// changed. If that is not what the file now holds, fault says why.
func (b *Rulebook) Current(ctx context.Context) (rules *engine.Ruleset, fault string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !stateOf(b.path).same(b.seen) {
		b.refresh(ctx)
	}
	if b.cluster != nil {
		return b.agree(ctx)
	}
	return b.current, b.fault
}

func (b *Rulebook) blame(err error) {
	fault := strings.ReplaceAll(err.Error(), b.path, filepath.Base(b.path))
	if fault != b.fault {
		b.log.Warn("rules.db is not in use; new games get the last good ruleset", "error", err)
	}
	b.fault = fault
}

// reload makes the file's rules current, if they pass the check.
func (b *Rulebook) reload(ctx context.Context, open func(context.Context, string) (*schema.Draft, error)) (err error) {
	state, began := stateOf(b.path), time.Now()
	defer func() {
		// A lock or a full disk says nothing about the file, so it is read again.
		if !errors.Is(err, errStorage) && !errors.Is(err, schema.ErrLocked) {
			b.seen, b.readAt = state, began
		}
	}()
	d, err := open(ctx, b.path)
	if err != nil {
		return err
	}
	defer d.Close()
	rules, err := b.vet(ctx, d)
	if err != nil || rules == b.current {
		return err
	}
	if err := b.store.Pin(rules.Hash, rules.Catalog); err != nil {
		return storageError(err)
	}
	if err := b.store.SetCurrent(rules.Hash); err != nil {
		return storageError(err)
	}
	if b.current != nil {
		b.log.Info("rules.db has changed; new games use it", "ruleset", rules.Hash)
	}
	b.current = rules
	b.pinnedMu.Lock()
	defer b.pinnedMu.Unlock()
	b.pinned[rules.Hash] = weak.Make(rules)
	return nil
}

// Pinned returns the ruleset that a stored game began with.
func (b *Rulebook) Pinned(ctx context.Context, hash string) (*engine.Ruleset, error) {
	b.pinnedMu.Lock()
	defer b.pinnedMu.Unlock()
	if rules := b.pinned[hash].Value(); rules != nil {
		return rules, nil
	}
	text, err := b.store.Catalog(ctx, hash)
	if err != nil {
		return nil, storageError(err)
	}
	var catalog schema.Catalog
	if err := json.Unmarshal(text, &catalog); err != nil {
		return nil, fmt.Errorf("ruleset %s: %w", hash, err)
	}
	rules, err := cards.Compile(&catalog)
	if err != nil {
		return nil, fmt.Errorf("ruleset %s: %w", hash, err)
	}
	b.pinned[hash] = weak.Make(rules)
	return rules, nil
}

// share is for a ruleset that may have come from another node, or may go to one.
func (b *Rulebook) share(hash string) error {
	if b.cluster == nil {
		return nil
	}
	return b.cluster.Share(b.store, hash)
}

// catalog returns a ruleset as JSON.
func (b *Rulebook) catalog(ctx context.Context, hash string) ([]byte, error) {
	if err := b.share(hash); err != nil {
		return nil, err
	}
	return b.store.Catalog(ctx, hash)
}

// agree is Current for a node of a cluster. It needs b.mu.
func (b *Rulebook) agree(ctx context.Context) (rules *engine.Ruleset, fault string) {
	if b.agreed == nil {
		b.agreed = b.current
	}
	if hash := b.cluster.Ruleset(); hash != b.agreed.Hash {
		err := b.share(hash)
		if err == nil {
			rules, err = b.Pinned(ctx, hash)
		}
		if err != nil {
			b.log.Warn("the cluster's ruleset cannot be loaded", "ruleset", hash, "error", err)
			return b.agreed, "This node cannot load the cluster's ruleset, so new games get its last one."
		}
		b.agreed = rules
	}
	if b.fault == "" && b.agreed.Hash != b.current.Hash {
		return b.agreed, "This node's rules.db is not the cluster's ruleset. To make it so, run fitg cluster rules on it."
	}
	return b.agreed, b.fault
}
