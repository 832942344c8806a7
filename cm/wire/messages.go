// Package wire declares the JSON messages that clients, the API and the hosts
// of games exchange. It knows no transport.
package wire

import (
	"encoding/json"

	"github.com/freedom-galaxy/fitg/engine"
)

// Op names a request. Each has an HTTP route, apart from the subscriptions.
type Op string

// The requests that name no game.
const (
	OpStatus    Op = "status"
	OpScenarios Op = "scenarios"
	OpRuleset   Op = "ruleset"
	OpCreate    Op = "create"
)

// The requests to one game.
const (
	OpJoin        Op = "join"
	OpGet         Op = "get"
	OpSummary     Op = "summary"
	OpOptions     Op = "options"
	OpCheck       Op = "check"
	OpAct         Op = "act"
	OpUpdates     Op = "updates"
	OpExport      Op = "export"
	OpSubscribe   Op = "subscribe"
	OpUnsubscribe Op = "unsubscribe"
)

// What the server pushes to a subscriber.
const (
	// OpUpdate carries an Update.
	OpUpdate Op = "update"
	// OpJoined says that the other seat has been taken.
	OpJoined Op = "joined"
	// OpDropped carries the Problem that ended a subscription.
	OpDropped Op = "dropped"
)

// Request is a message from a client.
type Request struct {
	ID    json.RawMessage `json:"id,omitempty" doc:"A number or string, which the reply repeats"`
	Op    Op              `json:"op"`
	Game  string          `json:"game,omitempty"`
	Token string          `json:"token,omitempty"`
	Body  json.RawMessage `json:"body,omitempty"`
	// As is who another part of the server vouches that the caller is: a seat, the Server or,
	// in a login, the client's address. No client can set it.
	As string `json:"as,omitempty" hidden:"true"`
}

// Message is a reply, which has a status, or a push, which has an op.
type Message struct {
	ID     json.RawMessage `json:"id,omitempty"`
	Status int             `json:"status,omitempty" doc:"As HTTP's. From 400 up the body is a Problem"`
	Op     Op              `json:"op,omitempty" enum:"update,joined,dropped,clock,chat,presence,friends,room,pool,match,turn,announcement,signed_out"`
	Game   string          `json:"game,omitempty"`
	Seat   string          `json:"seat,omitempty" enum:"rebel,imperial,spectator"`
	Body   json.RawMessage `json:"body"`
}

// Empty is the body of a reply that has nothing to add to its status.
type Empty struct{}

// Status describes a server.
type Status struct {
	Name       string   `json:"name"`
	Version    string   `json:"version"`
	Loopback   bool     `json:"loopback" doc:"Only this machine can reach the server"`
	PublicURL  string   `json:"public_url,omitempty" doc:"The address to put in links, if the operator gave one"`
	TestMode   bool     `json:"test_mode"`
	Bots       []string `json:"bots" doc:"Weakest first"`
	Ruleset    string   `json:"ruleset" doc:"The hash of the ruleset that new games get"`
	RulesError string   `json:"rules_error,omitempty" doc:"Why rules.db is not in use, if it is not"`
	Games      int      `json:"games_in_memory"`
	Census
}

// Scenarios lists what can be played.
type Scenarios struct {
	Ruleset   string         `json:"ruleset" doc:"The hash of the ruleset that new games get"`
	Scenarios []ScenarioInfo `json:"scenarios"`
}

// ScenarioInfo introduces a scenario.
type ScenarioInfo struct {
	Key          string `json:"key"`
	Name         string `json:"name"`
	Text         string `json:"text"`
	Level        string `json:"level" enum:"star_system,province,galactic"`
	Turns        int    `json:"turns"`
	Minutes      int    `json:"minutes" doc:"Rough playing time"`
	RebelGoal    string `json:"rebel_goal"`
	ImperialGoal string `json:"imperial_goal"`
}

// RulesetRequest names a pinned ruleset.
type RulesetRequest struct {
	Ruleset string `json:"ruleset"`
}

// Human is the opponent who joins with an invite.
const Human = "human"

// CreateRequest asks for a new game.
type CreateRequest struct {
	Scenario string  `json:"scenario"`
	Side     string  `json:"side" enum:"rebel,imperial"`
	Opponent string  `json:"opponent,omitempty" doc:"human, or the name of a bot; by default, steady"`
	Public   bool    `json:"public,omitempty" doc:"Anyone who knows the game's id may watch"`
	Seed     *uint64 `json:"seed,omitempty" doc:"Only in test mode"`
	Pace     Pace    `json:"pace,omitzero"`
}

// Created is the reply to a CreateRequest.
type Created struct {
	ID     string `json:"id"`
	Token  string `json:"token"`
	Invite string `json:"invite,omitempty" doc:"Works once. Present if the opponent is human"`
}

// JoinRequest takes the open seat.
type JoinRequest struct {
	Invite string `json:"invite"`
	Nonce  string `json:"nonce,omitempty" minLength:"16" doc:"Random and secret. Sent again with the same nonce, the request gets the same token"`
}

// Joined is the reply to a JoinRequest.
type Joined struct {
	Token string `json:"token"`
	Seat  string `json:"seat" enum:"rebel,imperial"`
}

// Table is what a Game and a Summary share.
type Table struct {
	ID       string `json:"id"`
	Seq      int    `json:"seq" doc:"The viewer's latest update"`
	Ruleset  string `json:"ruleset"`
	Seat     string `json:"seat" enum:"rebel,imperial,spectator"`
	Opponent string `json:"opponent" doc:"human, or the name of the bot that holds a seat"`
	Joined   bool   `json:"joined" doc:"Both seats are taken"`
	Public   bool   `json:"public"`
	Rated    bool   `json:"rated,omitempty"`
	Clock    *Clock `json:"clock,omitempty"`
}

// Game is a game as one viewer sees it now.
type Game struct {
	Table
	View     *engine.View     `json:"view"`
	Decision *engine.Decision `json:"decision,omitempty"`
}

// Summary is a line in a list of games.
type Summary struct {
	Table
	Scenario   string         `json:"scenario"`
	Turn       int            `json:"turn"`
	Stage      string         `json:"stage"`
	WaitingFor string         `json:"waiting_for,omitempty" enum:"rebel,imperial"`
	Result     *engine.Result `json:"result,omitempty"`
	UpdatedAt  int64          `json:"updated_at" doc:"When the viewer's latest update was made, in milliseconds since 1970"`
}

// OptionsRequest asks how a draft can go on.
type OptionsRequest struct {
	Draft engine.Action `json:"draft,omitzero" doc:"Leave it out for the decision's own options"`
}

// Options is the reply to an OptionsRequest.
type Options struct {
	Options []engine.Option `json:"options"`
}

// CheckRequest asks whether an action would be accepted.
type CheckRequest struct {
	Action  engine.Action `json:"action"`
	Careful bool          `json:"careful,omitempty" doc:"Refuse, with would_lose, an action that loses the game at once"`
}

// ActRequest takes an action.
type ActRequest struct {
	Seq int `json:"seq" minimum:"1" doc:"The seat's latest update"`
	CheckRequest
	Brief bool `json:"brief,omitempty" doc:"Reply with only the new seq, for a client that has the update pushed to it"`
}

// Update is what one viewer learns from one step of a game.
type Update struct {
	Seq int `json:"seq"`
	engine.Update
}

// UpdatesRequest asks for a viewer's history.
type UpdatesRequest struct {
	Since int `json:"since,omitempty" minimum:"0"`
}

// Page is a run of updates, which a reader may leave undecoded.
type Page[U any] struct {
	Updates []U  `json:"updates"`
	More    bool `json:"more" doc:"Ask again from the last of these"`
}

// Updates is the reply to an UpdatesRequest.
type Updates Page[Update]

// SubscribeRequest starts the pushing of a viewer's updates. The reply is a Summary.
type SubscribeRequest struct {
	Since *int `json:"since,omitempty" minimum:"0" doc:"The last update that the client has; by default, the latest"`
}

// Spectator is the name of the viewer who holds no seat.
const Spectator = "spectator"

// SeatName returns a viewer's name in messages.
func SeatName(viewer engine.Side) string {
	if viewer == engine.Spectator {
		return Spectator
	}
	return viewer.String()
}
