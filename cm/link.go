package cm

import (
	"encoding/binary"
	"iter"
	"runtime"
	"sync"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

const (
	// fullBundle is the size past which a bundle takes no more messages.
	fullBundle = 32 << 10
	// Each message in a bundle begins with its size, these bytes included.
	sizeBytes = 4
)

// link is a connection to NATS. On the embedded bus, the messages that are ready at once for one subject
// travel as a bundle, since NATS spends more on each message than on its bytes. A cluster's go singly.
type link struct {
	conn    *nats.Conn
	bundled bool
	// inbox is where answers go, if there are any.
	inbox string

	mu      sync.Mutex
	bundles map[string]*[]byte
	// due is set while a goroutine is on its way to send the bundles.
	due, closed bool
}

func (b *Bus) link(name, inbox string, lost func()) (*link, error) {
	conn, err := b.connect(name, lost)
	if err != nil {
		return nil, err
	}
	return &link{conn: conn, bundled: b.embedded != nil, inbox: inbox, bundles: map[string]*[]byte{}}, nil
}

// listen returns once NATS knows of the subscription. Until then it drops what other connections send there.
func (l *link) listen(subject string, arrivals chan *nats.Msg) error {
	if _, err := l.conn.ChanSubscribe(subject, arrivals); err != nil {
		return err
	}
	return l.conn.Flush()
}

// post sends the message that write appends. Those to one subject keep their order.
func (l *link) post(subject string, write func(out []byte) []byte) error {
	if !l.bundled {
		return l.publish(subject, write(nil))
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		return nats.ErrConnectionClosed
	}
	bundle := l.bundles[subject]
	if bundle == nil {
		bundle = new([]byte)
		l.bundles[subject] = bundle
	}
	earlier := len(*bundle)
	out := write(append(*bundle, make([]byte, sizeBytes)...))
	binary.BigEndian.PutUint32(out[earlier:], uint32(len(out)-earlier))
	if len(out)-earlier > server.MAX_PAYLOAD_SIZE {
		return nats.ErrMaxPayload
	}
	if len(out) > fullBundle {
		l.send(subject, out[:earlier])
		out = out[:copy(out, out[earlier:])]
	}
	if *bundle = out; !l.due {
		l.due = true
		go l.sendSoon()
	}
	return nil
}

// sendSoon first lets the goroutines that are ready add their messages. On a quiet server there are none.
func (l *link) sendSoon() {
	runtime.Gosched()
	l.mu.Lock()
	defer l.mu.Unlock()
	l.sendAll()
}

func (l *link) sendAll() {
	for subject, bundle := range l.bundles {
		l.send(subject, *bundle)
		*bundle = (*bundle)[:0]
	}
	l.due = false
}

// send loses a bundle only if the connection has closed. Then callers time out, and watchers fetch what they lack.
func (l *link) send(subject string, bundle []byte) {
	if len(bundle) > 0 {
		_ = l.publish(subject, bundle)
	}
}

func (l *link) publish(subject string, data []byte) error {
	return l.conn.PublishMsg(&nats.Msg{Subject: subject, Reply: l.inbox, Data: data})
}

// unpack yields what was posted in a message that has arrived.
func (l *link) unpack(data []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		if !l.bundled {
			yield(data)
			return
		}
		for len(data) > 0 {
			size := binary.BigEndian.Uint32(data)
			if !yield(data[sizeBytes:size:size]) {
				return
			}
			data = data[size:]
		}
	}
}

// close sends what is waiting and disconnects.
func (l *link) close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.sendAll()
	l.closed = true
	l.conn.Close()
}
