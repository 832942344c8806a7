package cluster

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/freedom-galaxy/fitg/dm/store"
)

// markName is the file that marks a data folder as a node's. It holds the cluster's id.
const markName = "cluster-id"

// RefuseNodeFolder returns an error if a data folder is a node's, which holds only copies of some games.
func RefuseNodeFolder(dir string) error {
	if _, err := os.Stat(filepath.Join(dir, markName)); err == nil {
		return fmt.Errorf("%s belongs to a node of a cluster, and holds only some of its games: name the cluster with --nats", dir)
	}
	return nil
}

// adoptFolder marks a data folder as a node's. A node deletes the games that it does not
// own, so it must never start on games that its cluster does not have.
func adoptFolder(ctx context.Context, dir, cluster string) error {
	path := filepath.Join(dir, markName)
	mark, err := os.ReadFile(path)
	if string(mark) == cluster || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	s, err := store.Open(ctx, filepath.Join(dir, "games.db"))
	if err != nil {
		return err
	}
	games, err := s.Games(ctx)
	_, noLobby := os.Stat(filepath.Join(dir, "lobby.db"))
	switch err = errors.Join(err, s.Close()); {
	case err != nil:
		return err
	case len(mark) > 0:
		return fmt.Errorf("%s belongs to another cluster, or JetStream has lost this one's data: check --nats, or use an empty folder", dir)
	case len(games) > 0 || noLobby == nil:
		return fmt.Errorf("%s holds a single server's data: move it with fitg cluster import, and give each node an empty folder", dir)
	}
	return os.WriteFile(path, []byte(cluster), 0o600)
}
