package cluster

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/freedom-galaxy/fitg/cm/lobby"
)

const (
	lobbyPrefix = keptPrefix + "lobby."
	// commandsSubject is the lobby's log. Each message names the one before, so a reader can tell that some were trimmed.
	commandsSubject = lobbyPrefix + "commands"
	afterHeader     = "Fitg-After"
	// imageSubject holds the latest image, whose pieces are on piecesSubject.
	imageSubject  = lobbyPrefix + "image"
	piecesSubject = lobbyPrefix + "pieces"
	// pieceBytes leaves a piece, or some commands, well within a message.
	pieceBytes = 512 << 10
	// replayBatch is how many commands a replica gathers for one transaction.
	replayBatch = 1024
)

// image is a copy of lobby.db as it was at a place in the log.
type image struct {
	Seq    uint64
	Pieces []uint64
}

// appendCommands splits a batch that is too large for a message. Each part leaves the lobby whole.
func (v *Vault) appendCommands(ctx context.Context, after uint64, commands []lobby.Command) (seq uint64, err error) {
	data, err := json.Marshal(commands)
	if err != nil {
		return 0, err
	}
	if half := len(commands) / 2; len(data) > pieceBytes && half > 0 {
		if after, err = v.appendCommands(ctx, after, commands[:half]); err != nil {
			return 0, err
		}
		return v.appendCommands(ctx, after, commands[half:])
	}
	return v.extend(ctx, &nats.Msg{Subject: commandsSubject, Header: nats.Header{afterHeader: {strconv.FormatUint(after, 10)}}, Data: data}, after)
}

var errTrimmed = errors.New("the lobby's log does not go back far enough; if an import was cut short, run it again")

// pullLobby brings the lobby.db in a folder up to date, and returns its place in the log. If that is known, it saves opening the file.
func (v *Vault) pullLobby(ctx context.Context, dir string, known uint64) (seq uint64, err error) {
	last, err := v.last(ctx, commandsSubject)
	if err != nil || last == nil || last.Sequence == known {
		return known, err
	}
	if seq, err = v.replayLobby(ctx, dir, last.Sequence); errors.Is(err, errTrimmed) {
		if err = v.restoreLobby(ctx, dir); err == nil {
			seq, err = v.replayLobby(ctx, dir, last.Sequence)
		}
	}
	if err != nil {
		return 0, err
	}
	return seq, nil
}

// replayLobby applies the log up to a place.
func (v *Vault) replayLobby(ctx context.Context, dir string, last uint64) (seq uint64, err error) {
	replica, err := lobby.OpenReplica(ctx, dir, v.log)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, replica.Close()) }()
	if seq, err = replica.Seq(); err != nil {
		return 0, err
	}
	var gathered []lobby.Command
	for seq < last {
		msg, err := v.next(ctx, commandsSubject, seq)
		if err != nil {
			return 0, err
		}
		if msg == nil || msg.Header.Get(afterHeader) != strconv.FormatUint(seq, 10) {
			return 0, errTrimmed
		}
		var commands []lobby.Command
		if err := json.Unmarshal(msg.Data, &commands); err != nil {
			return 0, err
		}
		if seq, gathered = msg.Sequence, append(gathered, commands...); seq >= last || len(gathered) >= replayBatch {
			if err := replica.Apply(seq, gathered); err != nil {
				return 0, err
			}
			gathered = nil
		}
	}
	return seq, nil
}

// lastImage returns the image and its own place in the stream, or zeros if there is none.
func (v *Vault) lastImage(ctx context.Context) (latest image, seq uint64, err error) {
	msg, err := v.last(ctx, imageSubject)
	if msg == nil {
		return latest, 0, err
	}
	err = json.Unmarshal(msg.Data, &latest)
	return latest, msg.Sequence, err
}

// restoreLobby replaces the lobby.db in a folder with the latest image.
func (v *Vault) restoreLobby(ctx context.Context, dir string) error {
	latest, seq, err := v.lastImage(ctx)
	if seq == 0 {
		return errors.Join(errTrimmed, err)
	}
	path := filepath.Join(dir, "lobby.db")
	file, err := os.OpenFile(path+".partial", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	for i := 0; i < len(latest.Pieces) && err == nil; i++ {
		var piece []byte
		if err = v.get(ctx, piecesSubject, latest.Pieces[i], &piece); err == nil {
			_, err = file.Write(piece)
		}
	}
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	// A write-ahead log left from the old file would be applied to the new one.
	if err := os.Remove(path + "-wal"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.Rename(file.Name(), path)
}

// trimLobby replaces the log with an image of the lobby.db in a folder, if the log is that long or that old.
func (v *Vault) trimLobby(ctx context.Context, dir string, length uint64, age time.Duration) error {
	counts, err := v.subjects(ctx, lobbyPrefix+"*")
	if err != nil || counts[commandsSubject] < 2 {
		return err
	}
	length *= 1 + counts[piecesSubject]*pieceBytes/(64<<20)
	first, err := v.next(ctx, commandsSubject, 0)
	if first == nil || counts[commandsSubject] < length && time.Since(first.Time) < age {
		return err
	}
	return withCopy(ctx, filepath.Join(dir, "lobby.db"), func(copied string) error { return v.putImage(ctx, copied, 0) })
}

// putImage stores a lobby.db that nothing else is using, and drops what that makes needless.
// Its place in the log is seq or, if that is 0, the one in the file.
func (v *Vault) putImage(ctx context.Context, path string, seq uint64) error {
	replica, err := lobby.OpenReplica(ctx, filepath.Dir(path), v.log)
	if err != nil {
		return err
	}
	if seq == 0 {
		seq, err = replica.Seq()
	} else {
		err = replica.Apply(seq, nil)
	}
	// Reading the last image before any piece is stored keeps two writers from dropping each other's.
	previous, after, readErr := v.lastImage(ctx)
	if err := errors.Join(err, replica.Close(), readErr); err != nil || seq <= previous.Seq {
		return err
	}
	now := image{Seq: seq}
	if now.Pieces, err = v.putPieces(ctx, path); err != nil {
		return err
	}
	data, _ := json.Marshal(now) // An image always encodes.
	msg := &nats.Msg{Subject: imageSubject, Header: nats.Header{jetstream.MsgRollup: {jetstream.MsgRollupSubject}}, Data: data}
	if _, err := v.extend(ctx, msg, after); err != nil {
		return err
	}
	// The message at seq stays, since the next one has to name it.
	return errors.Join(v.dropBefore(ctx, commandsSubject, seq), v.dropBefore(ctx, piecesSubject, slices.Min(now.Pieces)))
}

func (v *Vault) putPieces(ctx context.Context, path string) (pieces []uint64, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for {
		piece, err := io.ReadAll(io.LimitReader(file, pieceBytes))
		if len(piece) == 0 || err != nil {
			return pieces, err
		}
		seq, err := v.put(ctx, piecesSubject, piece)
		if pieces = append(pieces, seq); err != nil {
			return nil, err
		}
	}
}

func (v *Vault) dropBefore(ctx context.Context, subject string, seq uint64) error {
	// NATS takes a sequence of 0 to mean all of them.
	if seq <= 1 {
		return nil
	}
	return persist(ctx, func(ctx context.Context) error {
		return v.stream.Purge(ctx, jetstream.WithPurgeSubject(subject), jetstream.WithPurgeSequence(seq))
	})
}

// importHeader marks the first message of an imported lobby's log, which names none before it. It holds the file's hash.
const importHeader = "Fitg-Import"

// importLobby gives a single server's lobby to a cluster that has none, or that has had nothing but this one.
func (v *Vault) importLobby(ctx context.Context, dir string) error {
	path := filepath.Join(dir, "lobby.db")
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return withCopy(ctx, path, func(copied string) error {
		hash, err := hashFile(copied)
		if err != nil {
			return err
		}
		var seq uint64
		switch last, err := v.last(ctx, commandsSubject); {
		case err != nil:
			return err
		case last == nil:
			if seq, err = v.extend(ctx, &nats.Msg{Subject: commandsSubject, Header: nats.Header{importHeader: {hash}}}, 0); err != nil {
				return err
			}
		case last.Header.Get(importHeader) == hash:
			seq = last.Sequence
		default:
			return errors.New("the cluster has a lobby of its own already, and two cannot be merged: import into a new cluster")
		}
		return v.putImage(ctx, copied, seq)
	})
}

func hashFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	sum := sha256.New()
	_, err = io.Copy(sum, file)
	return fmt.Sprintf("%x", sum.Sum(nil)), err
}
