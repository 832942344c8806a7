package schema

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
)

// checkReferences names the first dangling reference. The sqlite3 shell lets
// them in, since it has foreign keys off by default.
func checkReferences(ctx context.Context, db querier) error {
	var table, column, parent, dangling string
	var row int64
	err := db.QueryRowContext(ctx, `
		SELECT c."table", c.rowid, k."from", c.parent
		FROM pragma_foreign_key_check c JOIN pragma_foreign_key_list(c."table") k ON k.id = c.fkid
		LIMIT 1`).Scan(&table, &row, &column, &parent)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err != nil {
		return err
	}
	query := fmt.Sprintf(`SELECT quote(%s) FROM %s WHERE rowid = ?`, identifier(column), identifier(table))
	if err := db.QueryRowContext(ctx, query, row).Scan(&dangling); err != nil {
		return err
	}
	return fmt.Errorf("%s row %d: %s is %s, which is not in %s", table, row, column, dangling, parent)
}

func identifier(name string) string {
	return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
}
