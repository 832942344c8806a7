package server_test

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/freedom-galaxy/fitg/api/client"
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
)

// audited checks each request and reply against the server's own OpenAPI document.
type audited struct {
	client.Transport
	t        *testing.T
	compiler *jsonschema.Compiler
}

func (a audited) Do(ctx context.Context, r wire.Request) (wire.Reply, error) {
	reply, err := a.Transport.Do(ctx, r)
	must(a.t, err)
	route := wire.Routes[slices.IndexFunc(wire.Routes, func(route wire.Route) bool { return route.Op == r.Op })]
	at := "/paths/" + strings.ReplaceAll(wire.Prefix+route.Path, "/", "~1") + "/" + strings.ToLower(route.Method)
	if route.Method == http.MethodPost {
		a.validate(at+"/requestBody/content/application~1json", r.Body)
	}
	switch {
	case reply.Status >= http.StatusBadRequest:
		a.validate(at+"/responses/default/content/application~1problem+json", reply.Body)
	case r.Op == wire.OpExport:
		a.validate(at+"/responses/200/content/application~1yaml", reply.Body)
	default:
		a.validate(at+"/responses/"+strconv.Itoa(reply.Status)+"/content/application~1json", reply.Body)
	}
	return reply, nil
}

func (a audited) validate(at string, body []byte) {
	schema, err := a.compiler.Compile("urn:openapi#" + strings.NewReplacer("{", "%7B", "}", "%7D").Replace(at) + "/schema")
	must(a.t, err)
	must(a.t, schema.Validate(asJSON(a.t, json.RawMessage(body))))
}

func (s *stack) audit(t *testing.T) {
	_, document := s.fetch(http.MethodGet, "/api/v1/openapi.json")
	audit := audited{s.Transport, t, jsonschema.NewCompiler()}
	must(t, audit.compiler.AddResource("urn:openapi", asJSON(t, json.RawMessage(document))))
	s.Transport = audit
}

// TestEveryRouteAgainstEveryCaller audits the routes that a whole game does not use.
func TestOpenAPIDescribesRealTraffic(t *testing.T) {
	s := start(t)
	s.audit(t)
	seats := s.seat("egrix", 1, true)
	_, _ = s.Hint(t.Context(), seats["imperial"])
	_, _ = s.Delegate(t.Context(), seats["imperial"], 1)
	seat, game := s.play(seats, randomly(1), nil)
	s.checkHistory(seat)
	s.checkHistory(client.Seat{Game: seat.Game})
	_, _ = s.Status(t.Context())
	_, _ = s.Scenarios(t.Context())
	_, _ = s.Ruleset(t.Context(), game.Ruleset)
	_, _ = s.Export(t.Context(), seat)
	_ = s.Check(t.Context(), seat, wire.CheckRequest{Action: engine.Action{Type: "end"}})
}
