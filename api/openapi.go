package api

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/engine"
	"github.com/freedom-galaxy/fitg/gm"
)

const schemaPrefix = "#/components/schemas/"

// OpenAPI returns the API's description, made from the Go types of its messages. Do not change the bytes.
var OpenAPI = sync.OnceValue(func() []byte {
	huma.DefaultArrayNullable = false
	d := describer{huma.NewMapRegistry(schemaPrefix, huma.DefaultSchemaNamer)}
	doc := &huma.OpenAPI{
		OpenAPI: "3.1.0",
		Info:    &huma.Info{Title: "fitg", Version: engine.Version, Description: "A server for the board game Freedom in the Galaxy."},
		Components: &huma.Components{Schemas: d.Registry, SecuritySchemes: map[string]*huma.SecurityScheme{
			"seat":     {Type: "http", Scheme: "bearer", Description: "A seat's token. A public game can be watched without one."},
			"account":  {Type: "http", Scheme: "bearer", Description: "An account's token, which also opens the seats that the account holds."},
			"operator": {Type: "http", Scheme: "bearer", Description: "The token in operator.json, in the data folder."},
		}},
	}
	for _, route := range wire.Routes {
		doc.AddOperation(d.operation(route))
	}
	doc.AddOperation(&huma.Operation{
		OperationID: "health", Method: http.MethodGet, Path: "/healthz", Summary: "Ask whether the server is ready",
		Responses: d.responses(http.StatusOK, wire.Empty{}),
	})
	doc.AddOperation(d.socket())
	d.refine()
	text, err := json.MarshalIndent(doc, "", "  ")
	if err != nil {
		panic(err) // The document is made of constants.
	}
	return append(text, '\n')
})

var lobbySecurity = map[wire.Access][]map[string][]string{
	wire.ForAnyone:    {{"account": {}}, {}},
	wire.ForAccounts:  {{"account": {}}},
	wire.ForOperators: {{"operator": {}}},
}

type describer struct{ huma.Registry }

func (d describer) content(mediaType string, value any) map[string]*huma.MediaType {
	return map[string]*huma.MediaType{mediaType: {Schema: d.ref(value)}}
}

func (d describer) ref(value any) *huma.Schema { return d.Schema(reflect.TypeOf(value), true, "") }

// own returns the schema of a value's type itself, rather than a reference to it.
func (d describer) own(value any) *huma.Schema { return d.Schema(reflect.TypeOf(value), false, "") }

func (d describer) responses(status int, reply any) map[string]*huma.Response {
	return map[string]*huma.Response{
		strconv.Itoa(status): {Description: http.StatusText(status), Content: d.content(jsonType, reply)},
		"default":            {Description: "An error", Content: d.content(problemType, wire.Problem{})},
	}
}

func (d describer) operation(route wire.Route) *huma.Operation {
	status := http.StatusOK
	if route.Op == wire.OpCreate || route.Op == wire.OpRegister {
		status = http.StatusCreated
	}
	op := &huma.Operation{
		OperationID: string(route.Op), Method: route.Method, Path: wire.Prefix + route.Path, Summary: route.Summary,
		Responses: d.responses(status, route.Reply),
	}
	if route.Op == wire.OpExport {
		op.Responses[strconv.Itoa(status)].Content = d.content(wire.ScriptType, route.Reply)
	}
	if strings.Contains(route.Path, "{id}") {
		op.Parameters = []*huma.Param{{Name: "id", In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}}}
		if route.Op != wire.OpJoin {
			op.Security = []map[string][]string{{"seat": {}}, {"account": {}}}
		}
		if route.Method == http.MethodGet {
			op.Security = append(op.Security, map[string][]string{})
		}
	}
	if security, ok := lobbySecurity[route.Op.Access()]; ok {
		op.Security, op.Tags = security, []string{"lobby"}
	}
	if route.Method == http.MethodPost {
		op.RequestBody = &huma.RequestBody{Required: true, Content: d.content(jsonType, route.Body)}
	} else if route.Body != nil {
		body := d.own(route.Body)
		for _, name := range slices.Sorted(maps.Keys(body.Properties)) {
			param := &huma.Param{Name: name, In: "query", Schema: body.Properties[name], Required: slices.Contains(body.Required, name)}
			if strings.Contains(route.Path, "{"+name+"}") {
				param.In, param.Required = "path", true
			}
			op.Parameters = append(op.Parameters, param)
		}
	}
	return op
}

func (d describer) socket() *huma.Operation {
	request := d.own(wire.Request{})
	op, body := request.Properties["op"], request.Properties["body"]
	op.Enum, body.AnyOf = []any{wire.OpSubscribe, wire.OpUnsubscribe, wire.OpListen}, []*huma.Schema{d.ref(wire.SubscribeRequest{})}
	for _, route := range wire.Routes {
		if op.Enum = append(op.Enum, route.Op); route.Body != nil {
			body.AnyOf = append(body.AnyOf, d.ref(route.Body))
		}
	}
	d.own(wire.Message{}).Properties["body"].AnyOf = []*huma.Schema{
		d.ref(wire.Clock{}), d.ref(wire.ChatMessage{}), d.ref(wire.Friend{}), d.ref(wire.Turn{}), d.ref(wire.Announcement{}),
		d.ref(wire.Update{}), d.ref(wire.Table{}), d.ref(wire.Problem{}), {Description: "The reply of the op's HTTP route"},
	}
	return &huma.Operation{
		OperationID: "socket", Method: http.MethodGet, Path: wire.SocketPath, Summary: "Open a WebSocket",
		Description: "The client sends arrays of Request, whose op is an operationId of this document, or subscribe " +
			"(with a SubscribeRequest), unsubscribe or listen. The server sends arrays of Message. " +
			"With the subprotocol " + wire.CBOR + " the frames are CBOR.",
		RequestBody: &huma.RequestBody{Description: "Each frame from the client", Content: d.content(jsonType, []wire.Request{})},
		Responses:   d.responses(http.StatusSwitchingProtocols, []wire.Message{}),
	}
}

// refine adds what the Go types cannot say by themselves.
func (d describer) refine() {
	verb := d.own(engine.Action{}).Properties["type"]
	for _, v := range gm.Verbs {
		verb.Enum = append(verb.Enum, v.Verb)
		verb.Description += fmt.Sprintf("- `%s`: %s", v.Verb, v.Doc)
		if needs := v.Needs(); len(needs) > 0 {
			verb.Description += " Needs " + strings.Join(needs, ", ") + "."
		}
		if may := v.May(); len(may) > 0 {
			verb.Description += " May have " + strings.Join(may, ", ") + "."
		}
		verb.Description += "\n"
	}
	code := d.own(wire.Problem{}).Properties["code"]
	for _, name := range slices.Sorted(maps.Keys(wire.Statuses)) {
		code.Enum = append(code.Enum, name)
	}
	update := d.own(wire.Update{})
	patch := d.patchOf(d.ref(engine.View{}))
	patch.Description, update.Properties["patch"] = update.Properties["patch"].Description, patch
}

// patchOf describes a merge patch of a value: in objects, any member may be absent or null.
func (d describer) patchOf(s *huma.Schema) *huma.Schema {
	if s.Ref != "" {
		d.Map()[strings.TrimPrefix(s.Ref, schemaPrefix)+"Patch"] = d.patchOf(d.SchemaFromRef(s.Ref))
		return &huma.Schema{Ref: s.Ref + "Patch"}
	}
	if s.Type != huma.TypeObject {
		return s
	}
	orNull := func(member *huma.Schema) *huma.Schema {
		return &huma.Schema{AnyOf: []*huma.Schema{d.patchOf(member), {Type: "null"}}}
	}
	patch := &huma.Schema{Type: huma.TypeObject, AdditionalProperties: false, Properties: map[string]*huma.Schema{}}
	for name, member := range s.Properties {
		patch.Properties[name] = orNull(member)
	}
	if member, ok := s.AdditionalProperties.(*huma.Schema); ok {
		patch.AdditionalProperties = orNull(member)
	}
	return patch
}
