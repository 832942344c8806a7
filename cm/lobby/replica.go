package lobby

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"time"

	"github.com/freedom-galaxy/fitg/cm"
)

// Cluster is what a lobby needs in order to run on one node of several.
type Cluster struct {
	// Service carries its notices. The node keeps it open, and passes requests to Route.
	Service *cm.Service
	// Append stores the commands that follow a place in the cluster's log, and returns their own.
	// With none, it only makes sure that this is still the cluster's lobby.
	Append func(after uint64, commands []Command) (uint64, error)
}

// changes counts the rows that the connection has changed, in a cluster, which logs only the commands that change some.
func (t *turn) changes() int64 {
	if t.lobby.Cluster == nil {
		return 0
	}
	return value[int64](t, `SELECT total_changes()`)
}

// replicate comes just before a batch's commit, so lobby.db is never ahead of the cluster's log.
func (l *Lobby) replicate(turns []turn) {
	if l.Cluster == nil || l.db.err != nil {
		return
	}
	var commands []Command
	for i := range turns {
		if turns[i].wrote {
			commands = append(commands, *turns[i].Command)
		}
	}
	var seq uint64
	if len(commands) > 0 {
		seq = l.db.logSeq()
	}
	if l.db.err == nil {
		seq, l.db.err = l.Cluster.Append(seq, commands)
	}
	if len(commands) > 0 {
		l.db.setLogSeq(seq)
	}
}

func (d *database) logSeq() uint64 {
	return value[uint64](&turn{database: d}, `SELECT log_seq FROM site`)
}

func (d *database) setLogSeq(seq uint64) { d.exec(`UPDATE site SET log_seq = ?`, seq) }

// Replica is a lobby.db that follows a cluster's log. It serves nobody, and its commands have no effects but their rows.
type Replica struct{ lobby *Lobby }

// OpenReplica opens or creates the lobby.db in a folder.
func OpenReplica(ctx context.Context, dir string, log *slog.Logger) (*Replica, error) {
	db, err := openDatabase(ctx, filepath.Join(dir, "lobby.db"))
	if err != nil {
		return nil, err
	}
	// The log holds only commands that were accepted, so no limit on rates must refuse one now.
	return &Replica{&Lobby{
		Config: Config{Log: log, TestMode: true, now: time.Now}, db: db,
		visitors: map[int64]*visitor{}, unpushed: map[int64]bool{},
	}}, nil
}

// Close closes the file.
func (r *Replica) Close() error { return r.lobby.db.close() }

// Seq is the place in the log of the last commands applied.
func (r *Replica) Seq() (uint64, error) {
	seq := r.lobby.db.logSeq()
	return seq, r.lobby.db.take()
}

// Apply runs all the commands up to a place in the log, or else none.
func (r *Replica) Apply(seq uint64, commands []Command) error {
	db := r.lobby.db
	db.exec(`BEGIN`)
	for i := range commands {
		t := turn{Command: &commands[i], database: db, lobby: r.lobby}
		if _, err := t.handle(nil); err != nil {
			db.err = errors.Join(db.err, fmt.Errorf("the lobby's command %s cannot be repeated: %w", t.Op, err))
			break
		}
	}
	db.setLogSeq(seq)
	db.exec(`COMMIT`)
	err := db.take()
	if err != nil {
		db.exec(`ROLLBACK`)
		_ = db.take() // SQLite may have rolled back already.
	}
	return err
}
