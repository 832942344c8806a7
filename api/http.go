package api

import (
	"cmp"
	"errors"
	"io"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/go-chi/chi/v5"

	"github.com/freedom-galaxy/fitg/cm/wire"
)

const (
	jsonType    = "application/json"
	problemType = "application/problem+json"
)

// serve passes bodies through undecoded, so that a request is checked in one
// place whichever way it came, and a stored update is never encoded twice.
func (a *API) serve(route wire.Route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		request, problem := readRequest(w, r, route)
		if problem != nil {
			refuse(w, cmp.Or(a.clientOf(r).spend(1), problem))
			return
		}
		replies := make(chan wire.Reply, 1)
		a.send(a.clientOf(r), request, func(reply wire.Reply) { replies <- reply })
		reply := <-replies
		var script string
		switch {
		case route.Op == wire.OpExport && reply.Into(&script) == nil:
			w.Header().Set("Content-Disposition", `attachment; filename="fitg-`+request.Game+`.yaml"`)
			write(w, reply.Status, wire.ScriptType, []byte(script))
			return
		case route.Op == wire.OpRuleset && reply.Status == http.StatusOK:
			w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
			reply.Body = a.ruleset.encode(w, r, reply.Body)
		}
		respond(w, reply)
	}
}

func readRequest(w http.ResponseWriter, r *http.Request, route wire.Route) (request wire.Request, problem *wire.Problem) {
	request = wire.Request{Op: route.Op, Game: chi.URLParam(r, "id")}
	// Other schemes belong to a proxy in front, such as one that asks for a site's password.
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		request.Token = strings.TrimSpace(token)
	}
	query := r.URL.Query()
	switch {
	case route.Method == http.MethodGet && route.Body != nil:
		request.Body, problem = gather(r, query, route.Body)
	case route.Method == http.MethodPost:
		var err error
		request.Body, err = io.ReadAll(http.MaxBytesReader(w, r.Body, MaxBodyBytes))
		if _, over := errors.AsType[*http.MaxBytesError](err); over {
			return request, bodyTooLarge()
		} else if err != nil {
			return request, wire.Fail(wire.BadRequest, "The request's body did not arrive whole.")
		}
	}
	if problem == nil && len(query) > 0 {
		problem = wire.Fail(wire.BadRequest, "This request takes no parameter %.40q.", slices.Min(slices.Collect(maps.Keys(query))))
	}
	return request, problem
}

func respond(w http.ResponseWriter, reply wire.Reply) {
	switch reply.Status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	}
	mediaType := jsonType
	if reply.Status >= http.StatusBadRequest {
		mediaType = problemType
	}
	write(w, reply.Status, mediaType, reply.Body)
}

func write(w http.ResponseWriter, status int, mediaType string, body []byte) {
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // A client that has gone needs no answer.
}

func refuse(w http.ResponseWriter, problem *wire.Problem) { respond(w, problem.Reply()) }
