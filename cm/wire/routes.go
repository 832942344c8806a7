package wire

import (
	"net/http"

	"github.com/freedom-galaxy/fitg/schema"
)

// The paths that are not a Route's.
const (
	Prefix     = "/api/v1"
	SocketPath = Prefix + "/ws"
)

// CBOR is the WebSocket subprotocol whose frames are CBOR in place of JSON.
const CBOR = "fitg.cbor"

// ScriptType is the media type of an export over HTTP. In a Message, an export is a JSON string.
const ScriptType = "application/yaml"

// Route is the HTTP form of an op. A path's {id} is the request's game. The
// body of a GET stands in the rest of the path and in the query.
type Route struct {
	Op           Op
	Method, Path string
	Summary      string
	// Body and Reply are values of the types that it takes and gives.
	Body, Reply any
}

var gameRoutes = []Route{
	{OpStatus, http.MethodGet, "/status", "Describe the server", nil, Status{}},
	{OpScenarios, http.MethodGet, "/scenarios", "List the scenarios", nil, Scenarios{}},
	{OpRuleset, http.MethodGet, "/rulesets/{ruleset}", "Get a ruleset: map, cards and charts", RulesetRequest{}, schema.Catalog{}},
	{OpCreate, http.MethodPost, "/games", "Create a game and take a seat", CreateRequest{}, Created{}},
	{OpJoin, http.MethodPost, "/games/{id}/join", "Take the open seat", JoinRequest{}, Joined{}},
	{OpGet, http.MethodGet, "/games/{id}", "Get the view and any pending decision", nil, Game{}},
	{OpSummary, http.MethodGet, "/games/{id}/summary", "Get a line for a list of games", nil, Summary{}},
	{OpOptions, http.MethodPost, "/games/{id}/options", "List the continuations of a draft", OptionsRequest{}, Options{}},
	{OpCheck, http.MethodPost, "/games/{id}/check", "Ask whether an action would be accepted", CheckRequest{}, Empty{}},
	{OpAct, http.MethodPost, "/games/{id}/actions", "Take an action", ActRequest{}, Update{}},
	{OpHint, http.MethodPost, "/games/{id}/hint", "Ask what the computer would do, and why", Empty{}, Hint{}},
	{OpDelegate, http.MethodPost, "/games/{id}/delegate", "Have the computer play this segment", DelegateRequest{}, Delegated{}},
	{OpUpdates, http.MethodGet, "/games/{id}/updates", "Read the viewer's history", UpdatesRequest{}, Updates{}},
	{OpExport, http.MethodGet, "/games/{id}/export", "Get the script of a finished game", nil, ""},
}
