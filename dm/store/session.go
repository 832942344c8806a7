package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
)

// session is a connection that prepares each query once. It skips all that follow an error.
type session struct {
	conn     *sql.Conn
	prepared map[string]*sql.Stmt
	// writes are the driver's own statements. Going through database/sql costs a tenth of a commit.
	writes map[string]driver.Stmt
	values []driver.NamedValue
	err    error
}

func newSession(ctx context.Context, db *sql.DB) (session, error) {
	conn, err := db.Conn(ctx)
	return session{conn: conn, prepared: map[string]*sql.Stmt{}, writes: map[string]driver.Stmt{}}, err
}

// prepare returns nil after an error.
func (s *session) prepare(query string) *sql.Stmt {
	if s.err != nil {
		return nil
	}
	stmt := s.prepared[query]
	if stmt == nil {
		if stmt, s.err = s.conn.PrepareContext(context.Background(), query); s.err == nil {
			s.prepared[query] = stmt
		}
	}
	return stmt
}

// exec reports whether the statement changed a row.
func (s *session) exec(query string, args ...any) (changed bool) {
	s.values = s.values[:0]
	for i := 0; i < len(args) && s.err == nil; i++ {
		s.values = append(s.values, driver.NamedValue{Ordinal: i + 1})
		s.values[i].Value, s.err = driver.DefaultParameterConverter.ConvertValue(args[i])
	}
	if s.err != nil {
		return false
	}
	s.err = s.conn.Raw(func(conn any) (err error) {
		stmt := s.writes[query]
		if stmt == nil {
			if stmt, err = conn.(driver.Conn).Prepare(query); err != nil {
				return err
			}
			s.writes[query] = stmt
		}
		result, err := stmt.(driver.StmtExecContext).ExecContext(context.Background(), s.values)
		if err == nil {
			rows, _ := result.RowsAffected() // The driver has the count at hand.
			changed = rows > 0
		}
		return err
	})
	return changed
}

// end leaves no transaction open, and returns the first error since the last end.
func (s *session) end() error {
	s.exec(`COMMIT`)
	err := s.err
	if s.err = nil; err != nil {
		s.exec(`ROLLBACK`) // It fails harmlessly if SQLite has rolled back already.
		s.err = nil
	}
	return err
}

func (s *session) close() (err error) {
	for _, stmt := range s.prepared {
		err = errors.Join(err, stmt.Close())
	}
	for _, stmt := range s.writes {
		err = errors.Join(err, stmt.Close())
	}
	return errors.Join(err, s.conn.Close())
}
