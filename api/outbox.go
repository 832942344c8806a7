package api

import (
	"errors"
	"sync"

	"github.com/gorilla/websocket"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

// outbox gathers a socket's messages into frames. Adding never blocks: what
// arrives while one frame is being written goes into the next.
type outbox struct {
	conn *websocket.Conn

	mu              sync.Mutex
	drained         sync.Cond
	frame           *[]byte
	writing, closed bool
}

// flushers writes every outbox's frames.
var flushers cm.Crew

// spareFrames means that an idle socket holds no buffer.
var spareFrames = sync.Pool{New: func() any { return new([]byte) }}

func spareFrame(frame *[]byte) {
	const largest = 64 << 10
	if cap(*frame) <= largest {
		spareFrames.Put(frame)
	}
}

func (o *outbox) start(conn *websocket.Conn) { o.conn, o.drained.L = conn, &o.mu }

// add queues the message that write appends to a frame.
func (o *outbox) add(write func(frame []byte) []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case o.closed:
		return
	case o.frame == nil:
		o.frame = spareFrames.Get().(*[]byte)
		*o.frame = write(append((*o.frame)[:0], '['))
	case len(*o.frame) > MaxUnsentBytes:
		o.closed, o.frame = true, nil
		_ = o.conn.Close()
		return
	default:
		*o.frame = write(append(*o.frame, ','))
	}
	if !o.writing {
		o.writing = true
		flushers.Take(o)
	}
}

// Run writes frames until none is left.
func (o *outbox) Run() {
	for frame := o.next(); frame != nil; frame = o.next() {
		// The heartbeat ends a write that never finishes.
		if err := o.write(append(*frame, ']')); err != nil {
			o.close()
			if !errors.Is(err, websocket.ErrCloseSent) { // A goodbye waits for its answer.
				_ = o.conn.Close()
			}
		}
		spareFrame(frame)
	}
}

func (o *outbox) write(frame []byte) (err error) {
	kind := websocket.TextMessage
	if o.conn.Subprotocol() == wire.CBOR {
		kind = websocket.BinaryMessage
		if frame, err = toCBOR(frame); err != nil {
			return err
		}
	}
	return o.conn.WriteMessage(kind, frame)
}

func (o *outbox) next() (frame *[]byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	frame, o.frame = o.frame, nil
	o.writing = frame != nil
	o.drained.Broadcast()
	return frame
}

// wait returns once no message is queued, so that history goes at the client's pace.
func (o *outbox) wait() {
	o.mu.Lock()
	defer o.mu.Unlock()
	for o.frame != nil {
		o.drained.Wait()
	}
}

// sent returns once no message is queued or being written.
func (o *outbox) sent() {
	o.mu.Lock()
	defer o.mu.Unlock()
	for o.writing {
		o.drained.Wait()
	}
}

func (o *outbox) close() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.closed, o.frame = true, nil
	o.drained.Broadcast()
}
