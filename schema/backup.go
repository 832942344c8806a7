package schema

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
)

const (
	// snapshotTries is how often the lobby may change between two reads before a backup gives up.
	snapshotTries = 1000
	pagesAtATime  = 4096
)

// Backup copies the databases of a data folder, which a server may be using, into a new folder, and
// returns their names. The copies hold what a crash at one instant would have left. It changes no
// game, and the new folder appears only once it is whole.
func Backup(ctx context.Context, from, to string) (names []string, err error) {
	to = filepath.Clean(to)
	if _, err := os.Lstat(to); err == nil {
		return nil, fmt.Errorf("%s exists already; name a new folder for the backup", to)
	}
	var sources []*snapshot
	defer func() {
		for _, s := range sources {
			err = errors.Join(err, s.conn.Close(), s.db.Close())
		}
	}()
	// A reader of rules.db holds up designers, so it is copied, and let go, first.
	var games *snapshot
	for _, name := range [...]string{"rules.db", "lobby.db", "games.db"} {
		s, err := openSnapshot(ctx, from, name)
		if errors.Is(err, fs.ErrNotExist) && name != "games.db" {
			continue
		} else if err != nil {
			return nil, err
		}
		sources, names, games = append(sources, s), append(names, name), s
	}
	if err := freeze(ctx, games, sources[:len(sources)-1]); err != nil {
		return nil, err
	}
	return names, writeFolder(ctx, sources, to)
}

// snapshot is a connection that reads one state of a database.
type snapshot struct {
	name string
	db   *sql.DB
	conn *sql.Conn
}

func openSnapshot(ctx context.Context, dir, name string) (*snapshot, error) {
	db, err := Open(ctx, filepath.Join(dir, name), Options{ReadOnly: true})
	if err != nil {
		return nil, err
	}
	conn, err := db.Conn(ctx)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &snapshot{name, db, conn}, nil
}

// read returns a number that differs after another connection's commit. After BEGIN, it also fixes the snapshot.
func (s *snapshot) read(ctx context.Context, first string) (version int64, err error) {
	if err := s.conn.QueryRowContext(ctx, first+`; SELECT data_version FROM pragma_data_version`).Scan(&version); err != nil {
		return 0, fmt.Errorf("read %s: %w", s.name, err)
	}
	return version, nil
}

// freeze begins reading the busy database at an instant when the others were as they are then read.
// Otherwise a result on its way from a game to the lobby could be in neither copy.
func freeze(ctx context.Context, busy *snapshot, others []*snapshot) error {
	all := append([]*snapshot{busy}, others...)
	for range snapshotTries {
		before, steady := map[*snapshot]int64{}, true
		for _, s := range all {
			version, err := s.read(ctx, `SELECT 1`)
			if before[s] = version; err != nil {
				return err
			}
		}
		for _, s := range all {
			version, err := s.read(ctx, `BEGIN`)
			if steady = steady && (s == busy || version == before[s]); err != nil {
				return err
			}
		}
		if steady {
			return nil
		}
		for _, s := range all {
			if _, err := s.read(ctx, `ROLLBACK`); err != nil {
				return err
			}
		}
	}
	return errors.New("the databases never stood still together; try again")
}

func writeFolder(ctx context.Context, sources []*snapshot, to string) error {
	// The folders hold every game's secrets, so only their owner can read them.
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	partial, err := os.MkdirTemp(filepath.Dir(to), filepath.Base(to)+".partial-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(partial) }()
	for _, s := range sources {
		if err := s.copyTo(ctx, filepath.Join(partial, s.name)); err != nil {
			return fmt.Errorf("copy %s: %w", s.name, err)
		}
	}
	return os.Rename(partial, to)
}

func (s *snapshot) copyTo(ctx context.Context, path string) error {
	target, err := dataSource(path, Options{})
	if err != nil {
		return err
	}
	if err := createPrivate(path); err != nil {
		return err
	}
	err = s.conn.Raw(func(conn any) error {
		backup, err := conn.(interface {
			NewBackup(string) (*sqlite.Backup, error)
		}).NewBackup(target)
		if err != nil {
			return err
		}
		for more := true; more && err == nil; {
			if err = ctx.Err(); err == nil {
				more, err = backup.Step(pagesAtATime)
			}
		}
		return errors.Join(err, backup.Finish())
	})
	if err == nil {
		_, err = s.read(ctx, `ROLLBACK`)
	}
	return err
}
