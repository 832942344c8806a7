package cluster

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/schema"
)

// Each of these is followed by a ruleset's hash.
const (
	// catalogPrefix holds the catalog as JSON, for every ruleset that a game has used.
	catalogPrefix = keptPrefix + "catalog."
	// sourcePrefix holds the rules.db that a ruleset for new games came from, for backups.
	sourcePrefix = keptPrefix + "source."
)

// shareRuleset makes sure that the stream has a ruleset which s has.
func (v *Vault) shareRuleset(ctx context.Context, s *store.Store, hash string) error {
	if _, known := v.shared.Load(hash); known {
		return nil
	}
	catalog, err := s.Catalog(ctx, hash)
	if err == nil {
		err = v.putOnce(ctx, catalogPrefix+hash, catalog)
	}
	if err == nil {
		v.shared.Store(hash, true)
	}
	return err
}

func (v *Vault) putOnce(ctx context.Context, subject string, data []byte) error {
	msg, err := v.last(ctx, subject)
	if msg == nil && err == nil {
		_, err = v.put(ctx, subject, data)
	}
	return err
}

// fetchRuleset makes sure that s has a ruleset which the stream has.
func (v *Vault) fetchRuleset(ctx context.Context, s *store.Store, hash string) error {
	if _, known := v.shared.Load(hash); known {
		return nil
	}
	// A client may have sent the hash, and it is about to be part of a subject.
	if sum, err := hex.DecodeString(hash); err != nil || len(sum) != sha256.Size {
		return store.ErrNotFound
	}
	var text []byte
	if err := v.latest(ctx, catalogPrefix+hash, &text); err != nil {
		return fmt.Errorf("ruleset %s: %w", hash, err)
	}
	var catalog schema.Catalog
	err := json.Unmarshal(text, &catalog)
	if err == nil {
		err = s.Pin(hash, &catalog)
	}
	if err == nil {
		v.shared.Store(hash, true)
	}
	return err
}

// SetRules makes a rules.db the ruleset of the whole cluster's new games, and returns its hash.
func (v *Vault) SetRules(ctx context.Context, path string) (hash string, err error) {
	if hash, err = v.upload(ctx, path); err != nil {
		return "", err
	}
	defer v.nudge()
	return hash, persist(ctx, func(ctx context.Context) error {
		_, err := v.amend(ctx, func(t *Table) { t.Ruleset = hash })
		return err
	})
}

// upload stores a rules.db that compiles, and its catalog.
func (v *Vault) upload(ctx context.Context, path string) (hash string, err error) {
	rules, err := engine.LoadRules(ctx, path)
	if err != nil {
		return "", err
	}
	catalog, err := json.Marshal(rules.Catalog)
	if err != nil {
		return "", err
	}
	source, err := readDatabase(ctx, path)
	if err != nil {
		return "", err
	}
	return rules.Hash, errors.Join(v.putOnce(ctx, catalogPrefix+rules.Hash, catalog), v.putOnce(ctx, sourcePrefix+rules.Hash, source))
}

// readDatabase returns a consistent copy of a SQLite file that may be in use.
func readDatabase(ctx context.Context, path string) (data []byte, err error) {
	db, err := schema.Open(ctx, path, schema.Options{ReadOnly: true})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	dir, err := os.MkdirTemp("", "fitg")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	copied := filepath.Join(dir, "copy.db")
	if _, err := db.ExecContext(ctx, `VACUUM INTO ?`, copied); err != nil {
		return nil, fmt.Errorf("copy %s: %w", path, err)
	}
	return os.ReadFile(copied)
}
