package wire

import "github.com/freedom-galaxy/fitg/engine"

// The requests for the computer's help, which rated games refuse.
const (
	OpHint     Op = "hint"
	OpDelegate Op = "delegate"
)

// Hint is what the computer would do in the asker's seat.
type Hint struct {
	Seq    int           `json:"seq" doc:"The update that the action answers"`
	Action engine.Action `json:"action"`
	Text   string        `json:"text" doc:"The action and the reason for it, in a sentence"`
}

// DelegateRequest has the computer play for the seat until the segment ends or the other side must decide.
type DelegateRequest struct {
	Seq int `json:"seq" minimum:"1" doc:"The seat's latest update"`
}

// Delegated is the reply to a DelegateRequest. Each action has an update of its own.
type Delegated struct {
	Seq     int `json:"seq" doc:"The seat's latest update, after the computer's actions"`
	Actions int `json:"actions" doc:"How many it took"`
}
