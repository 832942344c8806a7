package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/freedom-galaxy/fitg/cm/host"
	"github.com/freedom-galaxy/fitg/dm/store"
)

// A game's subject holds its last snapshot, and the changes since. The log rows that
// a snapshot has replaced are in pages on another subject, which is never trimmed.
const (
	gamePrefix = keptPrefix + "game."
	pastPrefix = keptPrefix + "past."
	pageRows   = host.SnapshotEvery

	versionHeader = "Fitg-Version"
	// These two are true if they are present.
	snapshotHeader = "Fitg-Snapshot"
	restlessHeader = "Fitg-Restless"
)

func gameSubject(game string) string { return gamePrefix + game[:1] + "." + game }

// snapshot is a game at one version. Pages are places in the stream.
type snapshot struct {
	store.Snapshot
	Pages []uint64
}

func gameMessage(game string, version int, restless bool, data []byte) *nats.Msg {
	msg := &nats.Msg{Subject: gameSubject(game), Header: nats.Header{versionHeader: {strconv.Itoa(version)}}, Data: data}
	if restless {
		msg.Header.Set(restlessHeader, "1")
	}
	return msg
}

// versionOf is 0 for no message.
func versionOf(msg *jetstream.RawStreamMsg) (version int) {
	if msg != nil {
		version, _ = strconv.Atoi(msg.Header.Get(versionHeader))
	}
	return version
}

func isSnapshot(msg *jetstream.RawStreamMsg) bool {
	return msg != nil && msg.Header.Get(snapshotHeader) != ""
}

// appendChange stores a change after the game's message at a place in the stream, and returns its own.
func (v *Vault) appendChange(ctx context.Context, s *store.Store, c *store.Change, restless bool, after uint64) (uint64, error) {
	if c.Setup != nil {
		if err := v.shareRuleset(ctx, s, c.Setup.Ruleset); err != nil {
			return 0, err
		}
	}
	data, err := json.Marshal(c)
	if err != nil {
		return 0, err
	}
	return v.extend(ctx, gameMessage(c.Game, c.Version, restless, data), after)
}

// appendSnapshot stores the game as s has it. The same step drops all its earlier messages,
// so the pages, and the ruleset, go first. Pages left by an attempt that fails are never read.
func (v *Vault) appendSnapshot(ctx context.Context, s *store.Store, game string, after uint64) (uint64, error) {
	restless, err := s.Restless(ctx, game)
	if err != nil {
		return 0, err
	}
	var previous snapshot
	first, err := v.next(ctx, gameSubject(game), 0)
	if isSnapshot(first) {
		err = unpack(first.Data, &previous)
	}
	if err != nil {
		return 0, err
	}
	rows, err := s.Snapshot(ctx, game)
	if err != nil {
		return 0, err
	}
	if err := v.shareRuleset(ctx, s, rows.Ruleset); err != nil {
		return 0, err
	}
	now := snapshot{*rows, previous.Pages}
	for paged := previous.Version; paged < now.Version; paged += pageRows {
		page, err := s.LogRows(ctx, game, paged, min(paged+pageRows, now.Version))
		if err != nil {
			return 0, err
		}
		seq, err := v.put(ctx, pastPrefix+game, page)
		if err != nil {
			return 0, err
		}
		now.Pages = append(now.Pages, seq)
	}
	data, err := pack(now)
	if err != nil {
		return 0, err
	}
	msg := gameMessage(game, now.Version, restless, data)
	msg.Header.Set(snapshotHeader, "1")
	msg.Header.Set(jetstream.MsgRollup, jetstream.MsgRollupSubject)
	return v.extend(ctx, msg, after)
}

// pull brings a game's rows in s up to date, and returns the place in the stream of its last message.
// Nothing reaches a store before the stream has it, so the rows can only be behind.
func (v *Vault) pull(ctx context.Context, s *store.Store, game string) (seq uint64, err error) {
	version, err := s.Version(ctx, game)
	if err != nil {
		return 0, err
	}
	subject := gameSubject(game)
	last, err := v.last(ctx, subject)
	switch latest := versionOf(last); {
	case err != nil:
		return 0, err
	case latest < version:
		return 0, fmt.Errorf("game %s is at version %d here, but only %d in JetStream", game, version, latest)
	case last == nil:
		return 0, nil
	case latest == version:
		return last.Sequence, nil
	}
	msg, err := v.next(ctx, subject, 0)
	for err == nil {
		var following *jetstream.RawStreamMsg
		if msg == nil {
			return 0, fmt.Errorf("game %s has lost messages in JetStream", game)
		} else if msg.Sequence < last.Sequence {
			if following, err = v.next(ctx, subject, msg.Sequence); err != nil {
				break
			}
		}
		switch at := versionOf(msg); {
		case at <= version:
		case isSnapshot(msg):
			version, err = at, v.restore(ctx, s, msg.Data)
		case at > version+1:
			err = fmt.Errorf("game %s has no version %d in JetStream", game, version+1)
		case versionOf(following) == at:
			// Either its writer's database refused it, and nobody was told of it, or a snapshot includes it.
		default:
			if version, err = at, v.replay(ctx, s, msg.Data); errors.Is(err, store.ErrRefused) && following == nil {
				v.log.Warn("the database refuses a game's last change, so the next replaces it", "game", game, "version", at, "error", err)
				err = nil
			}
		}
		if msg.Sequence >= last.Sequence {
			return msg.Sequence, err
		}
		msg = following
	}
	return 0, err
}

func (v *Vault) replay(ctx context.Context, s *store.Store, data []byte) error {
	var c store.Change
	if err := json.Unmarshal(data, &c); err != nil {
		return err
	}
	if c.Setup != nil {
		if err := v.shareRuleset(ctx, s, c.Setup.Ruleset); err != nil {
			return err
		}
	}
	return s.Commit(&c)
}

func (v *Vault) restore(ctx context.Context, s *store.Store, data []byte) error {
	var kept snapshot
	if err := unpack(data, &kept); err != nil {
		return err
	}
	if err := v.shareRuleset(ctx, s, kept.Ruleset); err != nil {
		return err
	}
	log := make([]store.Table, len(kept.Pages))
	for i, seq := range kept.Pages {
		if err := v.get(ctx, pastPrefix+kept.Game, seq, &log[i]); err != nil {
			return err
		}
	}
	return s.Restore(ctx, &kept.Snapshot, log)
}

// games lists those of a shard.
func (v *Vault) games(ctx context.Context, shard int) (games []string, err error) {
	prefix := gamePrefix + firstCharacter(shard) + "."
	subjects, err := v.subjects(ctx, prefix+"*")
	for subject := range subjects {
		games = append(games, subject[len(prefix):])
	}
	return games, err
}
