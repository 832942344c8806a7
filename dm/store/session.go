package store

import "github.com/freedom-galaxy/fitg/dm/store/internal/direct"

// session is the writer's connection. It skips all statements that follow an error.
type session struct {
	conn *direct.Conn
	err  error
}

// exec reports whether the statement changed a row.
func (s *session) exec(query string, args ...any) (changed bool) {
	if s.err == nil {
		changed, s.err = s.conn.Exec(query, args...)
	}
	return changed
}

// end leaves no transaction open, and returns the first error since the last end.
func (s *session) end() error {
	err := s.err
	if s.err = nil; err == nil {
		err = s.conn.Commit()
	}
	if err != nil {
		_, _ = s.conn.Exec(`ROLLBACK`) // It fails harmlessly if SQLite has rolled back already.
	}
	return err
}
