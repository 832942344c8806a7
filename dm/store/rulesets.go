package store

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/freedom-galaxy/fitg/schema"
)

// Pin stores a catalog under its hash, unless it is there already, so that games can be created on it.
func (s *Store) Pin(hash string, c *schema.Catalog) error {
	text, err := json.Marshal(c)
	if err != nil {
		return err
	}
	return s.writer.commit(func(s *session) {
		if !s.exec(`INSERT INTO rulesets (hash, catalog) VALUES (?, ?) ON CONFLICT DO NOTHING`, hash, string(text)) {
			return
		}
		const ruleset = `(SELECT max(id) FROM rulesets)`
		locations(c, func(id int, kind string, size any) {
			s.exec(`INSERT INTO ruleset_locations VALUES (`+ruleset+`, ?, ?, ?)`, id, kind, size)
		})
		for _, t := range c.PieceTypes {
			s.exec(`INSERT INTO ruleset_types VALUES (`+ruleset+`, ?, ?, ?, ?, ?)`, t.ID, t.Name, t.Kind, t.Mobile, t.Suicide)
		}
		for _, status := range c.Statuses {
			s.exec(`INSERT INTO ruleset_statuses VALUES (`+ruleset+`, ?, ?)`, status.ID, status.Key)
		}
		for _, stage := range c.Stages {
			s.exec(`INSERT INTO ruleset_stages VALUES (`+ruleset+`, ?)`, stage.Key)
		}
	})
}

func locations(c *schema.Catalog, add func(id int, kind string, size any)) {
	for _, star := range c.Stars {
		if add(star.ID, "star", nil); star.Province != 0 {
			add(star.Drift, "drift", nil)
			add(star.Drift2, "drift", nil)
		}
	}
	for _, planet := range c.Planets {
		add(planet.ID, "planet", nil)
		add(planet.Orbit, "orbit", nil)
		add(planet.Interception, "interception", nil)
	}
	for _, environ := range c.Environs {
		add(environ.ID, "environ", environ.Size)
	}
}

// Catalog returns a pinned catalog as JSON.
func (s *Store) Catalog(ctx context.Context, hash string) (catalog []byte, err error) {
	err = s.read(ctx, func(r *reader) { r.row(only(&catalog), `SELECT catalog FROM rulesets WHERE hash = ?`, hash) })
	if err != nil {
		return nil, fmt.Errorf("ruleset %.64s: %w", hash, err)
	}
	return catalog, nil
}

// SetCurrent notes the pinned ruleset that new games get.
func (s *Store) SetCurrent(hash string) error {
	return s.writer.commit(func(s *session) {
		s.exec(`INSERT OR REPLACE INTO current_ruleset VALUES (1, (SELECT id FROM rulesets WHERE hash = ?))`, hash)
	})
}

// Current returns the hash last given to SetCurrent.
func (s *Store) Current(ctx context.Context) (hash string, err error) {
	err = s.read(ctx, func(r *reader) {
		r.row(only(&hash), `SELECT hash FROM current_ruleset JOIN rulesets ON rulesets.id = ruleset_id`)
	})
	return hash, err
}
