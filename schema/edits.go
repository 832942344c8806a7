package schema

import (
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
			return fmt.Errorf("SQL edit %d has a NUL byte; save it as UTF-8", i+1)
		}
		_, err := conn.ExecContext(limited, edit)
		failure, _ := errors.AsType[*sqlite.Error](err)
		switch {
		case err == nil && guard.open:
			return fmt.Errorf("SQL edit %d has BEGIN but no COMMIT; it may have been cut short", i+1)
		case err == nil:
		case ctx.Err() != nil:
			return ctx.Err()
		case limited.Err() != nil:
			return fmt.Errorf("SQL edit %d: stopped after %v", i+1, MaxEditTime)
		case guard.refused:
			return fmt.Errorf("SQL edit %d: an edit may only insert, update and delete rows", i+1)
		case failure != nil && failure.Code() == sqlite3.SQLITE_FULL:
			return fmt.Errorf("SQL edit %d: the rules grew past %d MiB", i+1, MaxEditBytes>>20)
		default:
			return fmt.Errorf("SQL edit %d: %s", i+1, sqliteNoise.ReplaceAllString(err.Error(), ""))
		}
	}
	return setAuthorizer(conn, nil)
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
