// Package api is the server's door: HTTP routes, the WebSocket, the OpenAPI
// document and the limits. It holds no rules and no SQL, and reaches games
// through the Connection Manager alone.
package api

import (
	"cmp"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/freedom-galaxy/fitg/api/web"
	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

// Config says where the door stands.
type Config struct {
	// Loopback says that the listener is on a loopback address, which turns on the Host check.
	Loopback bool
	// PublicURL is the address of a proxy in front, or nil.
	PublicURL *url.URL
	// TrustProxy takes a client's address from the last entry of X-Forwarded-For.
	TrustProxy bool
	// Unlimited lifts the limits on each client's rates and connections.
	Unlimited bool
	// Name is what the status calls the server.
	Name string
	// OperatorToken opens the operator's requests. With none, nothing does.
	OperatorToken string
	// CutOff, if set, reports whether this node has lost touch with its cluster.
	CutOff func() bool
}

// API is an http.Handler.
type API struct {
	http.Handler
	// Observe, if set before the first request, hears of each reply. It must not block.
	Observe func(op wire.Op, status int, took time.Duration)

	config            Config
	games             *cm.Caller
	clients           clients
	ruleset, document lastZipped

	listeners listeners

	mu      sync.Mutex
	sockets map[*socket]struct{}
	closed  bool
}

// New makes the handler for the games that a caller reaches.
func New(games *cm.Caller, c Config) *API {
	a := &API{config: c, games: games, sockets: map[*socket]struct{}{}}
	router := chi.NewRouter()
	router.Use(middleware.GetHead, middleware.SetHeader("X-Content-Type-Options", "nosniff"), a.guard)
	router.Get("/healthz", a.health)
	router.Route(wire.Prefix, a.mount)
	notFound := func(w http.ResponseWriter, r *http.Request) {
		refuse(w, wire.Fail(wire.NotFound, "There is nothing at %.80q. The API is described at %s/openapi.json.", r.URL.Path, wire.Prefix))
	}
	router.Get("/*", a.metered(weight(wire.OpUpdates), web.Handler(notFound)))
	router.NotFound(a.metered(1, notFound))
	router.MethodNotAllowed(func(w http.ResponseWriter, r *http.Request) {
		for _, method := range []string{http.MethodGet, http.MethodPost} {
			if router.Match(chi.NewRouteContext(), method, r.URL.Path) {
				w.Header().Add("Allow", method)
			}
		}
		refuse(w, wire.Fail(wire.MethodNotAllowed, "That path does not take %.20q.", r.Method))
	})
	a.Handler = router
	return a
}

func (a *API) mount(router chi.Router) {
	router.Use(middleware.SetHeader("Cache-Control", "no-store"))
	compressed := router.With(middleware.Compress(5, jsonType, wire.ScriptType))
	router.Get("/openapi.json", a.metered(weight(wire.OpRuleset), func(w http.ResponseWriter, r *http.Request) {
		respond(w, wire.Reply{Status: http.StatusOK, Body: a.document.encode(w, r, OpenAPI())})
	}))
	router.Get("/ws", a.upgrade)
	for _, route := range wire.Routes {
		switch route.Op {
		case wire.OpRuleset, wire.OpUpdates, wire.OpExport:
			compressed.Method(route.Method, route.Path, a.serve(route))
		default:
			router.Method(route.Method, route.Path, a.serve(route))
		}
	}
}

func (a *API) health(w http.ResponseWriter, _ *http.Request) {
	if !a.games.Connected() || a.config.CutOff != nil && a.config.CutOff() {
		refuse(w, wire.Fail(wire.Unavailable, "The server has lost touch with NATS."))
		return
	}
	respond(w, wire.OK(wire.Empty{}))
}

// send is the way to the games for both HTTP and the WebSocket.
func (a *API) send(from *client, r wire.Request, answer func(wire.Reply)) {
	answer = a.observed(r.Op, answer)
	if problem := from.admit(&r); problem != nil {
		answer(problem.Reply())
		return
	}
	if a.vouch(from, &r); r.Op != wire.OpStatus {
		a.games.Send(r, answer)
		return
	}
	a.games.Send(r, func(reply wire.Reply) {
		var status wire.Status
		if reply.Into(&status) == nil {
			if status.Loopback = a.config.Loopback && a.config.PublicURL == nil; a.config.PublicURL != nil {
				status.PublicURL = a.config.PublicURL.String()
			}
			status.Name = cmp.Or(a.config.Name, status.Name)
			a.addCensus(&status, answer)
			return
		}
		answer(reply)
	})
}

// Close ends every WebSocket, which http.Server.Shutdown does not.
func (a *API) Close() {
	var closing sync.WaitGroup
	a.mu.Lock()
	a.closed = true
	for s := range a.sockets {
		closing.Go(s.goAway)
	}
	a.mu.Unlock()
	closing.Wait()
	a.listeners.stop()
}
