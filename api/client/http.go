package client

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

// maxReplyBytes is far above the export of the longest game.
const maxReplyBytes = 64 << 20

// HTTP is the Transport that makes one HTTP request for each.
type HTTP struct {
	// URL is the server's, such as http://127.0.0.1:8080.
	URL string
	// Client, if set, replaces http.DefaultClient.
	Client *http.Client
}

// New returns a Client that uses HTTP.
func New(serverURL string) Client { return Client{HTTP{URL: serverURL}} }

// Do implements Transport.
func (h HTTP) Do(ctx context.Context, r wire.Request) (wire.Reply, error) {
	i := slices.IndexFunc(wire.Routes, func(route wire.Route) bool { return route.Op == r.Op })
	if i < 0 {
		return wire.Reply{}, fmt.Errorf("the op %q has no HTTP route", r.Op)
	}
	route := wire.Routes[i]
	path := strings.Replace(route.Path, "{id}", url.PathEscape(r.Game), 1)
	if route.Method == http.MethodGet && len(r.Body) > 0 {
		var err error
		if path, err = spread(path, r.Body); err != nil {
			return wire.Reply{}, err
		}
		r.Body = nil
	}
	request, err := http.NewRequestWithContext(ctx, route.Method, strings.TrimSuffix(h.URL, "/")+wire.Prefix+path, bytes.NewReader(r.Body))
	if err != nil {
		return wire.Reply{}, err
	}
	if len(r.Body) > 0 {
		request.Header.Set("Content-Type", "application/json")
	}
	if r.Token != "" {
		request.Header.Set("Authorization", "Bearer "+r.Token)
	}
	response, err := cmp.Or(h.Client, http.DefaultClient).Do(request)
	if err != nil {
		return wire.Reply{}, err
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes))
	if response.Header.Get("Content-Type") == wire.ScriptType {
		body = wire.Encode(string(body))
	}
	return wire.Reply{Status: response.StatusCode, Body: body}, err
}

// spread puts the fields of a GET's body into its path and query.
func spread(path string, body []byte) (string, error) {
	var fields map[string]any
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.UseNumber()
	if err := decoder.Decode(&fields); err != nil {
		return "", err
	}
	query := url.Values{}
	for name, value := range fields {
		if mark := "{" + name + "}"; strings.Contains(path, mark) {
			path = strings.Replace(path, mark, url.PathEscape(fmt.Sprint(value)), 1)
		} else {
			query.Set(name, fmt.Sprint(value))
		}
	}
	return strings.TrimSuffix(path+"?"+query.Encode(), "?"), nil
}
