package host

import (
	"context"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/engine/workbench"
	"github.com/freedom-galaxy/fitg/schema"
)

const (
	watchInterval = 250 * time.Millisecond
	// timeGrain covers the coarseness of file times: two commits this close may look like one.
	timeGrain = time.Second
	// maxVetTime keeps an edit that is very slow to play from holding up new games.
	maxVetTime = 20 * time.Second
)

// prepare creates rules.db, or brings this release's structure and stock data into it.
func (b *Rulebook) prepare(ctx context.Context) error {
	db, err := schema.OpenRules(ctx, b.path)
	if err != nil {
		return err
	}
	if err := db.Close(); err != nil {
		return err
	}
	o, err := workbench.Upgrade(ctx, b.path, false)
	if err != nil || o == nil {
		return err
	}
	b.log.Info("rules.db now has this release's stock data", "rows", len(o.Changes), "clashes", len(o.Clashes))
	for _, c := range o.Clashes {
		b.log.Warn("an edit of yours clashes with this release, and stays", "table", c.Table, "row", c.Row, "note", c.Note)
	}
	return nil
}

// Watch follows rules.db until the context ends, so that the log speaks as soon
// as an edit is committed, and a good edit is kept though no game has asked for it.
func (b *Rulebook) Watch(ctx context.Context) {
	ticker := time.NewTicker(watchInterval)
	defer ticker.Stop()
	var state fileState
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		// The sqlite3 shell fails a commit that meets a reader, so a run of edits is left to finish.
		last := state
		if state = stateOf(b.path); !state.same(last) {
			continue
		}
		b.mu.Lock()
		if !state.same(b.seen) || b.seen.changedNear(b.readAt) && time.Since(b.readAt) > timeGrain {
			b.refresh(ctx)
		}
		b.mu.Unlock()
	}
}

// refresh never waits for a designer's transaction: until that ends, things stay as they are.
func (b *Rulebook) refresh(ctx context.Context) {
	switch err := b.reload(ctx, schema.PeekDraft); {
	case err == nil:
		b.fault = ""
	case !errors.Is(err, schema.ErrLocked) && ctx.Err() == nil:
		b.blame(err)
	}
}

// vet compiles a draft, and checks it unless it is the stock game or is current already.
func (b *Rulebook) vet(ctx context.Context, d *schema.Draft) (*engine.Ruleset, error) {
	ctx, cancel := context.WithTimeout(ctx, maxVetTime)
	defer cancel()
	catalog, err := d.Catalog(ctx)
	if err != nil {
		return nil, err
	}
	rules, err := cards.Compile(catalog)
	if err != nil {
		return nil, err
	}
	if b.current != nil && rules.Hash == b.current.Hash {
		return b.current, nil
	}
	if stock, err := engine.StockRules(ctx); err != nil || rules.Hash == stock.Hash {
		return stock, err
	}
	found, err := workbench.Check(ctx, d, workbench.Quick)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, errors.New("trying the rules out took more than " + maxVetTime.String())
	} else if err != nil {
		return nil, err
	}
	for _, w := range found.Warnings {
		b.log.Warn("rules.db may have a mistake", "warning", w.Error())
	}
	return rules, nil
}

// fileState describes a database and its write-ahead log, should a designer's tool have made one.
// Unlike asking SQLite, it sees a file replaced by a rename, and waits for no lock.
type fileState [2]os.FileInfo

func stateOf(path string) (state fileState) {
	for i, name := range [...]string{path, path + "-wal"} {
		if info, err := os.Stat(name); err == nil && info.Size() > 0 {
			state[i] = info
		}
	}
	return state
}

func (s fileState) same(other fileState) bool {
	for i, a := range s {
		b := other[i]
		if (a != nil || b != nil) && (!os.SameFile(a, b) || a.Size() != b.Size() || !a.ModTime().Equal(b.ModTime())) {
			return false
		}
	}
	return true
}

func (s fileState) changedNear(moment time.Time) bool {
	return slices.ContainsFunc(s[:], func(info os.FileInfo) bool { return info != nil && moment.Sub(info.ModTime()).Abs() < timeGrain })
}
