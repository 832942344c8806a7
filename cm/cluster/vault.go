package cluster

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/klauspost/compress/zstd"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/dm/store"
)

// The names in JetStream.
const (
	// StreamName holds every subject under keptPrefix.
	StreamName = "FITG"
	keptPrefix = "fitg.kept."
	// The bucket holds the Table, under tableKey. BucketStream is the stream behind it.
	bucketName   = "FITG_LEASES"
	BucketStream = "KV_" + bucketName
	tableKey     = "table"
	// nudgeSubject tells the nodes to read the table now. If it is lost, they do so a beat later.
	nudgeSubject = "fitg.nudge"

	// idHeader lets a writer recognise its own message after a lost reply.
	idHeader = "Fitg-Id"
)

const (
	// tryTimeout is how long one request waits. A request to a leader that has died is never answered.
	tryTimeout = 1500 * time.Millisecond
	retryPause = 100 * time.Millisecond
	// patience outlasts the election of a leader, yet ends before a caller's own timeout.
	patience = 15 * time.Second
	// startPatience allows for NATS servers that are starting too.
	startPatience = time.Minute
)

var errOvertaken = errors.New("another writer has appended first")

// Vault is a cluster's data in JetStream.
type Vault struct {
	conn   *nats.Conn
	js     jetstream.JetStream
	stream jetstream.Stream
	bucket jetstream.KeyValue
	log    *slog.Logger
	// shared is a set of sharing.
	shared sync.Map
}

// OpenVault connects to JetStream, and makes the stream and the bucket if they are missing.
func OpenVault(ctx context.Context, bus *cm.Bus, log *slog.Logger) (*Vault, error) {
	conn, err := bus.Connect("fitg cluster")
	if err != nil {
		return nil, err
	}
	v := &Vault{conn: conn, log: log}
	if err := v.prepare(ctx); err != nil {
		conn.Close()
		return nil, fmt.Errorf("set up JetStream: %w", err)
	}
	return v, nil
}

func (v *Vault) prepare(ctx context.Context) (err error) {
	if enabled, _ := v.conn.ConnectedServerJetStream(); !enabled {
		return errors.New("the NATS server does not run it; start that server with -js")
	}
	if v.js, err = jetstream.New(v.conn); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, startPatience)
	defer cancel()
	return persist(ctx, func(ctx context.Context) (err error) {
		if v.stream, err = v.provide(ctx, jetstream.StreamConfig{Name: StreamName, Subjects: []string{keptPrefix + ">"}}); err != nil {
			return err
		}
		// This is what CreateKeyValue would make, but for direct gets.
		if _, err = v.provide(ctx, jetstream.StreamConfig{
			Name: BucketStream, Subjects: []string{"$KV." + bucketName + ".>"}, MaxMsgsPerSubject: 1, DenyDelete: true,
		}); err != nil {
			return err
		}
		v.bucket, err = v.js.KeyValue(ctx, bucketName)
		return err
	})
}

// provide leaves a stream that exists alone, since an operator may have moved or resized it. A new
// one allows no direct gets, which go to any replica: to one that is behind, or to one that is cut off.
func (v *Vault) provide(ctx context.Context, c jetstream.StreamConfig) (jetstream.Stream, error) {
	if stream, err := v.js.Stream(ctx, c.Name); !errors.Is(err, jetstream.ErrStreamNotFound) {
		return stream, err
	}
	if c.AllowRollup, c.Discard = true, jetstream.DiscardNew; v.conn.ConnectedClusterName() != "" {
		c.Replicas = 3
	}
	return v.js.CreateStream(ctx, c)
}

// Close disconnects.
func (v *Vault) Close() { v.conn.Close() }

// persist repeats a request until it succeeds, repeating cannot help, or its time is up.
func persist(ctx context.Context, request func(context.Context) error) error {
	if _, bounded := ctx.Deadline(); !bounded {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, patience)
		defer cancel()
	}
	for {
		try, cancel := context.WithTimeout(ctx, tryTimeout)
		err := request(try)
		if cancel(); err == nil || errors.Is(err, errOvertaken) || errors.Is(err, nats.ErrMaxPayload) || !pause(ctx, retryPause) {
			return err
		}
	}
}

// pause reports whether ctx has lasted for a while longer.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

// Table returns the latest table, making it if the cluster has none yet. It
// writes the table back, since a read alone may come from a leader that has been deposed.
func (v *Vault) Table(ctx context.Context) (*Table, error) { return v.insist(ctx, func(*Table) {}) }

// insist amends the table, however many others are doing so.
func (v *Vault) insist(ctx context.Context, change func(*Table)) (t *Table, err error) {
	ctx, cancel := context.WithTimeout(ctx, startPatience)
	defer cancel()
	err = persist(ctx, func(ctx context.Context) (err error) {
		t, err = v.amend(ctx, change)
		return err
	})
	return t, err
}

// readTable returns a table and its revision. A cluster that has none yet is at revision 0.
func (v *Vault) readTable(ctx context.Context) (*Table, uint64, error) {
	t := &Table{ID: rand.Text(), Nodes: map[string]Member{}}
	entry, err := v.bucket.Get(ctx, tableKey)
	if errors.Is(err, jetstream.ErrKeyNotFound) {
		return t, 0, nil
	} else if err != nil {
		return nil, 0, err
	}
	return t, entry.Revision(), json.Unmarshal(entry.Value(), t)
}

// amend changes the table, unless someone else does first.
func (v *Vault) amend(ctx context.Context, change func(*Table)) (*Table, error) {
	t, revision, err := v.readTable(ctx)
	if err != nil {
		return nil, err
	}
	change(t)
	value, _ := json.Marshal(t) // A Table always encodes.
	_, err = v.bucket.Update(ctx, tableKey, value, revision)
	return t, err
}

func (v *Vault) nudge() { _ = v.conn.Publish(nudgeSubject, nil) }

func isConflict(err error) bool {
	refusal, ok := errors.AsType[*jetstream.APIError](err)
	return ok && (refusal.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence ||
		refusal.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequenceConstant)
}

// extend appends a message if the last on its subject is still the one at after, and returns its
// place in the stream. However often it has to be sent, it is stored once.
func (v *Vault) extend(ctx context.Context, msg *nats.Msg, after uint64) (seq uint64, err error) {
	id := rand.Text()
	msg.Header.Set(idHeader, id)
	err = persist(ctx, func(ctx context.Context) error {
		ack, err := v.js.PublishMsg(ctx, msg, jetstream.WithExpectLastSequencePerSubject(after))
		if err == nil {
			seq = ack.Sequence
		}
		if !isConflict(err) {
			return err
		}
		// If there is none yet, the message in the way is still being replicated.
		next, err := v.stream.GetMsg(ctx, after+1, jetstream.WithGetMsgSubject(msg.Subject))
		if err != nil {
			return err
		}
		if seq = next.Sequence; next.Header.Get(idHeader) != id {
			return errOvertaken
		}
		return nil
	})
	return seq, err
}

// put appends a value that does no harm if it is stored twice.
func (v *Vault) put(ctx context.Context, subject string, value any) (seq uint64, err error) {
	data, err := pack(value)
	if err != nil {
		return 0, err
	}
	err = persist(ctx, func(ctx context.Context) error {
		ack, err := v.js.Publish(ctx, subject, data)
		if err == nil {
			seq = ack.Sequence
		}
		return err
	})
	return seq, err
}

// next reads the first message on a subject after a place in the stream. It is nil if there is none.
func (v *Vault) next(ctx context.Context, subject string, after uint64) (*jetstream.RawStreamMsg, error) {
	return read(ctx, func(ctx context.Context) (*jetstream.RawStreamMsg, error) {
		return v.stream.GetMsg(ctx, after+1, jetstream.WithGetMsgSubject(subject))
	})
}

// last reads the last message on a subject. It is nil if there is none.
func (v *Vault) last(ctx context.Context, subject string) (*jetstream.RawStreamMsg, error) {
	return read(ctx, func(ctx context.Context) (*jetstream.RawStreamMsg, error) {
		return v.stream.GetLastMsgForSubject(ctx, subject)
	})
}

func read(ctx context.Context, get func(context.Context) (*jetstream.RawStreamMsg, error)) (msg *jetstream.RawStreamMsg, err error) {
	err = persist(ctx, func(ctx context.Context) (err error) {
		if msg, err = get(ctx); errors.Is(err, jetstream.ErrMsgNotFound) {
			return nil
		}
		return err
	})
	return msg, err
}

// get reads what put stored at a place in the stream.
func (v *Vault) get(ctx context.Context, subject string, seq uint64, into any) error {
	msg, err := v.next(ctx, subject, seq-1)
	if err != nil {
		return err
	}
	if msg == nil || msg.Sequence != seq {
		return fmt.Errorf("message %d, on %s, is gone from the stream", seq, subject)
	}
	return unpack(msg.Data, into)
}

// latest reads what put last stored on a subject. The error is store.ErrNotFound if there is nothing.
func (v *Vault) latest(ctx context.Context, subject string, into any) error {
	msg, err := v.last(ctx, subject)
	if err != nil {
		return err
	}
	if msg == nil {
		return store.ErrNotFound
	}
	return unpack(msg.Data, into)
}

// subjects lists those that match a filter and hold a message.
func (v *Vault) subjects(ctx context.Context, filter string) (counts map[string]uint64, err error) {
	err = persist(ctx, func(try context.Context) error {
		if _, err := v.stream.Info(try); err != nil {
			return err
		}
		// The leader is there, and a long list may take it more than one try's time.
		listing, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		info, err := v.stream.Info(listing, jetstream.WithSubjectFilter(filter))
		if err == nil {
			counts = info.State.Subjects
		}
		return err
	})
	return counts, err
}

// These fail only on bad options. A single server never makes them.
var (
	compressor = sync.OnceValue(func() *zstd.Encoder {
		encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest))
		return encoder
	})
	decompressor = sync.OnceValue(func() *zstd.Decoder {
		decoder, _ := zstd.NewReader(nil)
		return decoder
	})
)

// pack uses gob, which unlike JSON keeps SQLite's integers, texts and blobs apart.
func pack(value any) ([]byte, error) {
	var plain bytes.Buffer
	err := gob.NewEncoder(&plain).Encode(value)
	return compressor().EncodeAll(plain.Bytes(), nil), err
}

func unpack(data []byte, into any) error {
	plain, err := decompressor().DecodeAll(data, nil)
	if err != nil {
		return err
	}
	return gob.NewDecoder(bytes.NewReader(plain)).Decode(into)
}
