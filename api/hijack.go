package api

import (
	"bufio"
	"net"
	"net/http"
)

// readBuffer holds a usual request. A longer frame is read past it.
const readBuffer = 512

// lean gives a WebSocket a small read buffer in place of net/http's 4 KB, which it would keep for life.
type lean struct{ http.ResponseWriter }

func (l lean) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(l.ResponseWriter).Hijack()
	if err == nil && buffers.Reader.Buffered() == 0 {
		buffers = bufio.NewReadWriter(bufio.NewReaderSize(conn, readBuffer), buffers.Writer)
	}
	return conn, buffers, err
}
