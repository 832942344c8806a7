package sim

import (
	"context"
	"database/sql"
	"errors"
	"math"

	"github.com/freedom-galaxy/fitg/migrations"
	"github.com/freedom-galaxy/fitg/schema"
)

// OpenResults opens or creates a file of results. It refuses any other database.
func OpenResults(ctx context.Context, path string) (*sql.DB, error) {
	return schema.Open(ctx, path, schema.Options{Migrations: migrations.Results(), Holds: "game_cards"})
}

// Save adds the games to a file of results, in one transaction.
func (b *Balance) Save(ctx context.Context, db *sql.DB) error {
	if b.Results[b.Games-1].Seed > math.MaxInt64 {
		return errors.New("the seeds are too large for SQLite to keep")
	}
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	var against *int64
	if b.Against != nil {
		id, err := b.saveArm(ctx, tx, b.Against, "", nil)
		if against = &id; err != nil {
			return err
		}
	}
	if _, err := b.saveArm(ctx, tx, b.Arm, b.Edits, against); err != nil {
		return err
	}
	return tx.Commit()
}

func (b *Balance) saveArm(ctx context.Context, tx *sql.Tx, arm *Arm, edits string, against *int64) (run int64, err error) {
	err = tx.QueryRowContext(ctx, `
		INSERT INTO runs (label, ruleset, changes, against_id, scenario, rebel_bot, imperial_bot, games, rebel_wins)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`,
		arm.Label, arm.Ruleset, edits, against, arm.Scenario, b.Rebel, b.Imperial, arm.Games, arm.Wins.Rebel).Scan(&run)
	if err != nil {
		return 0, err
	}
	// The transaction closes its statements.
	addGame, err := tx.PrepareContext(ctx, `INSERT INTO games VALUES (?, ?, ?, ?, ?, ?)`)
	if err != nil {
		return 0, err
	}
	addCard, err := tx.PrepareContext(ctx, `INSERT INTO game_cards VALUES (?, ?, ?, ?, ?, ?, ?)`)
	if err != nil {
		return 0, err
	}
	for _, r := range arm.Results {
		if _, err := addGame.ExecContext(ctx, run, r.Seed, r.Winner, r.RebelPoints, r.Turns, r.Actions); err != nil {
			return 0, err
		}
		for _, u := range r.Uses {
			if _, err := addCard.ExecContext(ctx, run, r.Seed, u.Card.Kind, u.Card.Name, u.Card.Number, u.Uses, u.Successes); err != nil {
				return 0, err
			}
		}
	}
	return run, nil
}
