package schema

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Limits on the edits given to [Draft.Edit], which may come from someone else's script.
const (
	MaxEditTime  = 5 * time.Second // for all the edits together
	MaxEditBytes = 16 << 20        // the size that the database may grow to

	maxValueBytes = 1 << 20
	pageBytes     = 4096
)

// applyEdits leaves its transaction open: committing would report a dangling
// reference without saying where it is, and loading names the row.
func applyEdits(ctx context.Context, conn *sql.Conn, edits []string) error {
	_, err := conn.ExecContext(ctx, fmt.Sprintf(
		`PRAGMA max_page_count = %d; PRAGMA foreign_keys = ON; BEGIN; PRAGMA defer_foreign_keys = ON`,
		MaxEditBytes/pageBytes))
	if err != nil {
		return err
	}
	if _, err := sqlite.Limit(conn, sqlite3.SQLITE_LIMIT_LENGTH, maxValueBytes); err != nil {
		return err
	}
	var guard editGuard
	if err := setAuthorizer(conn, guard.authorize); err != nil {
		return err
	}
	limited, cancel := context.WithTimeout(ctx, MaxEditTime)
	defer cancel()
	for i, edit := range edits {
		if strings.ContainsRune(edit, 0) { // SQLite would stop reading there
			return &EditError{Edit: i, Reason: "it has a NUL byte; save it as UTF-8"}
		}
		for line, statement := range statements(edit) {
			if _, err := conn.ExecContext(limited, statement); err != nil {
				return cmp.Or[error](ctx.Err(), &EditError{i, line, guard.explain(limited, err)})
			}
		}
		if guard.open {
			return &EditError{Edit: i, Reason: "it has BEGIN but no COMMIT, and may have been cut short"}
		}
	}
	return setAuthorizer(conn, nil)
}

// EditError says which of some SQL edits failed, and why.
type EditError struct {
	// Edit counts from 0. Line is where the statement starts, or 0 if that tells nothing.
	Edit, Line int
	Reason     string
}

func (e *EditError) Error() string { return e.In(fmt.Sprintf("SQL edit %d", e.Edit+1)) }

// In words the error for an edit that has a name.
func (e *EditError) In(name string) string {
	if e.Line > 0 {
		name += fmt.Sprintf(", line %d", e.Line)
	}
	return name + ": " + e.Reason
}

func setAuthorizer(conn *sql.Conn, fn sqlite.AuthorizerFn) error {
	return conn.Raw(func(driver any) error {
		return driver.(sqlite.AuthorizerRegisterer).RegisterAuthorizer(fn)
	})
}

// editGuard lets statements read and change rows, and nothing else.
type editGuard struct {
	refused bool
	// open is set between BEGIN and COMMIT.
	open bool
}

func (g *editGuard) authorize(action sqlite.AuthorizerActionCode, subject, _, _, _ string) sqlite.AuthorizerReturnCode {
	switch action {
	case sqlite.AuthSelect, sqlite.AuthRead, sqlite.AuthFunction, sqlite.AuthRecursive,
		sqlite.AuthInsert, sqlite.AuthUpdate, sqlite.AuthDelete:
		return sqlite.AuthorizerOK
	case sqlite.AuthTransaction:
		// SQL written for the shell often has BEGIN and COMMIT, which add nothing here.
		if subject != "ROLLBACK" {
			g.open = subject == "BEGIN"
			return sqlite.AuthorizerIgnore
		}
	case sqlite.AuthPragma:
		if strings.EqualFold(subject, "foreign_keys") {
			return sqlite.AuthorizerIgnore
		}
	default:
	}
	g.refused = true
	return sqlite.AuthorizerDeny
}

func (g *editGuard) explain(limited context.Context, err error) string {
	failure, _ := errors.AsType[*sqlite.Error](err)
	reason := sqliteNoise.ReplaceAllString(err.Error(), "")
	switch {
	case limited.Err() != nil:
		return fmt.Sprintf("stopped after %v", MaxEditTime)
	case g.refused:
		return "an edit may only insert, update and delete rows"
	case failure != nil && failure.Code() == sqlite3.SQLITE_FULL:
		return fmt.Sprintf("the rules grew past %d MiB", MaxEditBytes>>20)
	case strings.ContainsAny(reason, "\u00a0‘’“”"):
		return reason + "; SQL needs plain spaces and straight quotes"
	}
	return reason
}
