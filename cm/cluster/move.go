package cluster

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/freedom-galaxy/fitg/dm/store"
)

// movers is how many games are copied at once.
const movers = 16

// Import copies the data folder of a single server, which has stopped, into a cluster that
// has no nodes running. If it is cut short, it can be run again. It counts the folder's games.
func (v *Vault) Import(ctx context.Context, dir string) (count int, err error) {
	path := filepath.Join(dir, "games.db")
	if _, err := os.Stat(path); err != nil {
		return 0, fmt.Errorf("%s is not a server's data folder: %w", dir, err)
	}
	if err := errors.Join(RefuseNodeFolder(dir), v.refuseNodes(ctx)); err != nil {
		return 0, err
	}
	s, err := store.Open(ctx, path)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	games, err := s.Games(ctx)
	if err != nil {
		return 0, err
	}
	if err := v.importLobby(ctx, dir); err != nil {
		return 0, err
	}
	if _, err := v.SetRules(ctx, filepath.Join(dir, "rules.db")); err != nil {
		return 0, err
	}
	// The deadlines move to the cluster's time, which stands still until a node starts.
	t, err := v.insist(ctx, func(t *Table) { t.passTime(time.Now()) })
	if err == nil {
		err = s.Resume(t.At - t.Downtime)
	}
	if err != nil {
		return 0, err
	}
	return len(games), forEach(ctx, games, func(ctx context.Context, game string) error { return v.importGame(ctx, s, game) })
}

// refuseNodes returns an error if a node is running, since it would not wake the games that arrive.
func (v *Vault) refuseNodes(ctx context.Context) error {
	before, err := v.Table(ctx)
	if err != nil || len(before.Nodes) == 0 {
		return err
	}
	pause(ctx, LeaseTime)
	now, err := v.Table(ctx)
	if err != nil {
		return err
	}
	for name, member := range now.Nodes {
		if member != before.Nodes[name] {
			return fmt.Errorf("stop the cluster's nodes first: the one at %s is running", member.URL)
		}
	}
	return nil
}

func (v *Vault) importGame(ctx context.Context, s *store.Store, game string) error {
	version, err := s.Version(ctx, game)
	if err != nil {
		return err
	}
	switch last, err := v.last(ctx, gameSubject(game)); {
	case err != nil:
		return err
	case last == nil:
		_, err = v.appendSnapshot(ctx, s, game, 0)
		return err
	case versionOf(last) != version:
		return fmt.Errorf("the cluster has it already, at version %d rather than %d", versionOf(last), version)
	}
	return nil
}

// Backup makes a new data folder, fit for a single server or for Import, from a cluster that may
// be running. Each game is whole, and has all that was acknowledged before the call. It counts the games.
func (v *Vault) Backup(ctx context.Context, dir string) (count int, err error) {
	if _, err := os.Lstat(dir); err == nil {
		return 0, fmt.Errorf("%s exists already: name a new folder", dir)
	}
	// The folder gets its name only once it is complete.
	partial, err := os.MkdirTemp(filepath.Dir(filepath.Clean(dir)), filepath.Base(dir)+".partial-")
	if err != nil {
		return 0, err
	}
	if count, err = v.copyInto(ctx, partial); err == nil {
		err = os.Rename(partial, dir)
	}
	return count, errors.Join(err, os.RemoveAll(partial))
}

func (v *Vault) copyInto(ctx context.Context, dir string) (count int, err error) {
	t, err := v.Table(ctx)
	if err != nil {
		return 0, err
	}
	var rules []byte
	if t.Ruleset == "" {
		return 0, errors.New("no fitg server has used that NATS cluster, so there is nothing to back up")
	} else if err := v.latest(ctx, sourcePrefix+t.Ruleset, &rules); err != nil {
		return 0, fmt.Errorf("the cluster's rules.db: %w", err)
	}
	if err := os.WriteFile(filepath.Join(dir, "rules.db"), rules, 0o600); err != nil {
		return 0, err
	}
	s, err := store.Open(ctx, filepath.Join(dir, "games.db"))
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	reported, err := v.pullLobby(ctx, dir, 0)
	if err != nil {
		return 0, err
	}
	for shard := range Shards {
		games, err := v.games(ctx, shard)
		if err != nil {
			return 0, err
		}
		count += len(games)
		if err := forEach(ctx, games, func(ctx context.Context, game string) error {
			seq, err := v.pull(ctx, s, game)
			if err == nil && seq > reported {
				// Its result may have reached the lobby since that was copied.
				err = s.ReportAgain(game)
			}
			return err
		}); err != nil {
			return 0, err
		}
	}
	return count, s.StopClocks(t.At - t.Downtime)
}

func forEach(ctx context.Context, games []string, move func(context.Context, string) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(movers)
	for _, game := range games {
		group.Go(func() error {
			if err := move(ctx, game); err != nil {
				return fmt.Errorf("game %s: %w", game, err)
			}
			return nil
		})
	}
	return group.Wait()
}
