package web_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/freedom-galaxy/fitg/api/web"
)

func get(path string, header ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, path, nil)
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	reply := httptest.NewRecorder()
	web.Handler(http.NotFound)(reply, request)
	return reply
}

func TestPathsGetAFileThePageOrNothing(t *testing.T) {
	for _, c := range []struct {
		path, accept, mediaType string
		status                  int
	}{
		{"/", "*/*", "text/html", http.StatusOK},
		{"/games/abc", "text/html,*/*", "text/html", http.StatusOK},
		{"/app.js", "*/*", "text/javascript", http.StatusOK},
		{"/app.css", "text/css", "text/css", http.StatusOK},
		{"/app.webmanifest", "*/*", "application/manifest+json", http.StatusOK},
		{"/missing.js", "*/*", "text/plain", http.StatusNotFound},
	} {
		reply := get(c.path, "Accept", c.accept)
		if got := reply.Header().Get("Content-Type"); reply.Code != c.status || !strings.HasPrefix(got, c.mediaType) {
			t.Errorf("%s: got %d %s, want %d %s", c.path, reply.Code, got, c.status, c.mediaType)
		}
	}
}

func TestThePolicyAllowsNothingButTheServersOwnFiles(t *testing.T) {
	policy := get("/").Header().Get("Content-Security-Policy")
	if !strings.HasPrefix(policy, "default-src 'none';") {
		t.Fatalf("the policy is %q", policy)
	}
	for directive := range strings.SplitSeq(policy, "; ") {
		if _, sources, _ := strings.Cut(directive, " "); sources != "'self'" && sources != "'none'" {
			t.Errorf("the policy has %q", directive)
		}
	}
}

func TestAnUnchangedFileIsNotSentAgain(t *testing.T) {
	if reply := get("/app.js", "If-None-Match", get("/app.js").Header().Get("ETag")); reply.Code != http.StatusNotModified {
		t.Errorf("got %d", reply.Code)
	}
}

func TestTheBundleIsWithinItsBudget(t *testing.T) {
	const budget = 150_000
	files, err := os.ReadDir("dist")
	must(t, err)
	total := 0
	for _, file := range files {
		packed := get("/"+file.Name(), "Accept-Encoding", "gzip").Body
		total += packed.Len()
		unpacker, err := gzip.NewReader(packed)
		must(t, err)
		plain, err := io.ReadAll(unpacker)
		if must(t, err); string(plain) != get("/"+file.Name()).Body.String() {
			t.Errorf("%s differs when gzipped", file.Name())
		}
	}
	if t.Logf("%d bytes gzipped", total); total > budget {
		t.Errorf("the bundle is over its budget of %d bytes", budget)
	}
}
