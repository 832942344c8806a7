package wire

import "encoding/json"

// Server is the Request.As of the server's own parts, and of an operator whom the API has recognised.
const Server = "server"

// The requests between the server's parts. No client can make them.
const (
	// OpVet asks a host about a RulesChoice, and gets it back with the hash and Stock filled in.
	OpVet Op = "vet"
	// OpOpen gives a host an Opening.
	OpOpen Op = "open"
	// OpAdjudicate gives a host an EndRequest.
	OpAdjudicate Op = "adjudicate"
	// OpReport gives the lobby a game's engine.Result, and OpWaiting a Turn.
	OpReport  Op = "report"
	OpWaiting Op = "waiting"
	// OpAttend gives the lobby an Attendance.
	OpAttend Op = "attend"
	// OpCensus asks the lobby for its part of the Status.
	OpCensus Op = "census"
)

// StockRules names the published game wherever a ruleset can be chosen.
const StockRules = "stock"

// RulesChoice is a ruleset, and scenarios that it must have.
type RulesChoice struct {
	Ruleset   string   `json:"ruleset"`
	Scenarios []string `json:"scenarios"`
	Stock     bool     `json:"stock"`
}

// Opening has a host create a game, unless it exists, and report on it to the lobby.
type Opening struct {
	Scenario string `json:"scenario"`
	Ruleset  string `json:"ruleset"`
	Pace     Pace   `json:"pace"`
	Public   bool   `json:"public"`
	Rated    bool   `json:"rated"`
}

// Attendance lists accounts that have a listening connection, and those that no longer do.
type Attendance struct {
	// API tells apart the nodes of a cluster, since an account may listen on several.
	API  string  `json:"api,omitempty"`
	Here []int64 `json:"here,omitempty"`
	Gone []int64 `json:"gone,omitempty"`
}

// Notice is what the lobby has the API do to its connections.
type Notice struct {
	// Message is pushed to the accounts in To or, with AllBut, to all the others.
	Message json.RawMessage `json:"message"`
	To      []int64         `json:"to,omitempty"`
	AllBut  bool            `json:"all_but,omitempty"`
	// Cut holds the TokenHash of each session whose connections get the Message and are closed.
	Cut []string `json:"cut,omitempty"`
}
