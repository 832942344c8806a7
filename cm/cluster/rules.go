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

// shareRuleset makes sure that both s and the stream have a ruleset that either has.
func (v *Vault) shareRuleset(ctx context.Context, s *store.Store, hash string) error {
	if _, known := v.shared.Load(sharing{s, hash}); known {
		return nil
	}
	// A client may have sent the hash, and it is about to be part of a subject.
	if sum, err := hex.DecodeString(hash); err != nil || len(sum) != sha256.Size {
		return store.ErrNotFound
	}
	catalog, err := s.Catalog(ctx, hash)
	if err == nil {
		err = v.putOnce(ctx, catalogPrefix+hash, catalog)
	} else if errors.Is(err, store.ErrNotFound) {
		err = v.fetchRuleset(ctx, s, hash)
	}
	if err == nil {
		v.shared.Store(sharing{s, hash}, true)
	}
	return err
}

// sharing says that a ruleset is both in a store and in the stream.
type sharing struct {
	store *store.Store
	hash  string
}

func (v *Vault) putOnce(ctx context.Context, subject string, data []byte) error {
	msg, err := v.last(ctx, subject)
	if msg == nil && err == nil {
		_, err = v.put(ctx, subject, data)
	}
	return err
}

func (v *Vault) fetchRuleset(ctx context.Context, s *store.Store, hash string) error {
	var text []byte
	if err := v.latest(ctx, catalogPrefix+hash, &text); err != nil {
		return fmt.Errorf("ruleset %s: %w", hash, err)
	}
	var catalog schema.Catalog
	if err := json.Unmarshal(text, &catalog); err != nil {
		return err
	}
	return s.Pin(hash, &catalog)
}

// SetRules makes a rules.db the ruleset of the whole cluster's new games, and returns its hash.
func (v *Vault) SetRules(ctx context.Context, path string) (hash string, err error) {
	if hash, err = v.upload(ctx, path); err != nil {
		return "", err
	}
	defer v.nudge()
	_, err = v.insist(ctx, func(t *Table) { t.Ruleset = hash })
	return hash, err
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
	return rules.Hash, withCopy(ctx, path, func(copied string) error {
		source, err := os.ReadFile(copied)
		if err != nil {
			return err
		}
		return errors.Join(v.putOnce(ctx, catalogPrefix+rules.Hash, catalog), v.putOnce(ctx, sourcePrefix+rules.Hash, source))
	})
}

// withCopy lends a consistent copy of a SQLite file that may be in use. It has the same name, in a folder of its own.
func withCopy(ctx context.Context, path string, use func(copied string) error) (err error) {
	dir, err := os.MkdirTemp("", "fitg")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	db, err := schema.Open(ctx, path, schema.Options{ReadOnly: true})
	if err != nil {
		return err
	}
	copied := filepath.Join(dir, filepath.Base(path))
	_, err = db.ExecContext(ctx, `VACUUM INTO ?`, copied)
	if err := errors.Join(err, db.Close()); err != nil {
		return fmt.Errorf("copy %s: %w", path, err)
	}
	return use(copied)
}
