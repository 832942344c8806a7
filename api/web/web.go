// Package web serves the browser client. Its source is in src; `npm run build`
// writes the bundle in dist, which is committed so that Go alone builds the product.
package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

//go:embed dist
var dist embed.FS

// policy lets a page load only this server's own files, with no inline script or style.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// mediaTypes is fixed here because the machine's own table may be wrong, and nosniff is on.
var mediaTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8",
	".svg": "image/svg+xml", ".webmanifest": "application/manifest+json",
}

type asset struct {
	mediaType, hash string
	plain, gzipped  []byte
}

var assets = sync.OnceValue(func() map[string]asset {
	byPath := map[string]asset{}
	entries, _ := dist.ReadDir("dist") // Embedded files always read, and a buffer always takes a write.
	for _, entry := range entries {
		plain, _ := fs.ReadFile(dist, "dist/"+entry.Name())
		var packed bytes.Buffer
		zipper := gzip.NewWriter(&packed)
		_, _ = zipper.Write(plain)
		_ = zipper.Close()
		byPath["/"+entry.Name()] = asset{mediaTypes[path.Ext(entry.Name())], fmt.Sprintf("%.12x", sha256.Sum256(plain)), plain, packed.Bytes()}
	}
	return byPath
})

// Handler serves the bundle's files. A browser that asks for any other page gets
// the client, whose router takes it from there; other requests go to notFound.
func Handler(notFound http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		file, found := assets()[r.URL.Path]
		if !found && (r.URL.Path == "/" || strings.Contains(r.Header.Get("Accept"), "text/html")) {
			file, found = assets()["/index.html"]
		}
		if !found {
			notFound(w, r)
			return
		}
		header, body, tag := w.Header(), file.plain, file.hash
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			header.Set("Content-Encoding", "gzip")
			body, tag = file.gzipped, tag+"-gzip"
		}
		header.Set("Content-Type", file.mediaType)
		header.Set("Content-Security-Policy", policy)
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cache-Control", "no-cache")
		header.Set("Vary", "Accept, Accept-Encoding")
		header.Set("ETag", `"`+tag+`"`)
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
	}
}
