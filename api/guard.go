package api

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/freedom-galaxy/fitg/cm"
	"github.com/freedom-galaxy/fitg/cm/wire"
)

// guard keeps other sites' pages from using the server through a visitor's browser.
func (a *API) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch origin := r.Header.Get("Origin"); {
		case !a.knownHost(r.Host):
			refuse(w, wire.Fail(wire.BadHost, "This server does not answer to %.80q. Behind a proxy, start it with --public-url.", r.Host))
		case origin != "" && !a.ownOrigin(origin, r.Host):
			refuse(w, wire.Fail(wire.BadOrigin, "Pages from %.80q may not use this server.", origin))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// knownHost defeats a name that has been pointed at 127.0.0.1 to pass the Origin check.
func (a *API) knownHost(host string) bool {
	name, public := (&url.URL{Host: host}).Hostname(), a.config.PublicURL
	return !a.config.Loopback || cm.IsLoopback(name) || public != nil && strings.EqualFold(name, public.Hostname())
}

func (a *API) ownOrigin(origin, host string) bool {
	u, err := url.Parse(origin)
	if err != nil || u.Host == "" {
		return false
	}
	if public := a.config.PublicURL; public != nil && strings.EqualFold(u.Host, public.Host) {
		return u.Scheme == public.Scheme
	}
	return strings.EqualFold(u.Host, host)
}
