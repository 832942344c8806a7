package api

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"strings"
	"sync"
)

// lastZipped keeps the compressed form of a large body that seldom changes.
type lastZipped struct {
	mu            sync.Mutex
	plain, zipped []byte
}

// encode returns the body to send, and sets the headers that describe it.
func (z *lastZipped) encode(w http.ResponseWriter, r *http.Request, plain []byte) []byte {
	if !strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		return plain
	}
	w.Header().Set("Content-Encoding", "gzip")
	w.Header().Add("Vary", "Accept-Encoding")
	z.mu.Lock()
	defer z.mu.Unlock()
	if !bytes.Equal(z.plain, plain) {
		var out bytes.Buffer
		writer := gzip.NewWriter(&out)
		_, _ = writer.Write(plain) // A Buffer cannot fail.
		_ = writer.Close()
		z.plain, z.zipped = plain, out.Bytes()
	}
	return z.zipped
}
