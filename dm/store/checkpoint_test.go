package store

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestTheLogStartsOverWhileCommitsGoOn(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.db")
	s := openStore(t, path)
	must(t, s.writer.commit(func(s *session) {
		s.exec(`CREATE TABLE filler AS SELECT zeroblob(?)`, longLog*4096)
	}))
	logged := func() int {
		var busy, pages, copied int
		must(t, s.db.QueryRow(`PRAGMA wal_checkpoint(NOOP)`).Scan(&busy, &pages, &copied))
		return pages
	}
	// Small commits cannot bring on SQLite's own checkpoint in this time.
	for beat, deadline := int64(1), time.Now().Add(time.Minute); logged() >= longLog; beat++ {
		if must(t, s.Beat(beat)); time.Now().After(deadline) {
			t.Fatal("the log never started over")
		}
		time.Sleep(10 * time.Millisecond)
	}
	if info, err := os.Stat(path); err != nil || info.Size() < longLog*4096 {
		t.Errorf("the database lacks the log's pages: %v, %v", info, err)
	}
}

func TestAFailedCopyIsReportedOnce(t *testing.T) {
	s := openStore(t, filepath.Join(t.TempDir(), "games.db"))
	must(t, s.CopyFault())
	// SQLite refuses to copy from within a transaction.
	must(t, s.writer.commit(func(open *session) { s.writer.log.copy(open.conn) }))
	if first, second := s.CopyFault(), s.CopyFault(); first == nil || second != nil {
		t.Errorf("got %v, then %v", first, second)
	}
}
