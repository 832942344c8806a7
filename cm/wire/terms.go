package wire

import (
	"bytes"
	"net/http"
)

// The requests about a game's clock and standing orders, and the push of a Clock.
const (
	OpPause     Op = "pause"
	OpOrders    Op = "orders"
	OpSetOrders Op = "set_orders"
	OpClock     Op = "clock"
)

var termsRoutes = []Route{
	{OpPause, http.MethodPost, "/games/{id}/pause", "Offer or agree to a pause, or end one", PauseRequest{}, Clock{}},
	{OpOrders, http.MethodGet, "/games/{id}/orders", "Get the seat's standing orders", nil, StandingOrders{}},
	{OpSetOrders, http.MethodPost, "/games/{id}/orders", "Replace the seat's standing orders", OrdersRequest{}, StandingOrders{}},
}

// The modes of a Pace.
const (
	Untimed = "none"
	Live    = "live"
	Daily   = "days"
)

// Pace is a time control.
type Pace struct {
	Mode      string `json:"mode" enum:"none,live,days"`
	Seconds   int    `json:"seconds,omitempty" doc:"live: each seat's time at the start"`
	Increment int    `json:"increment,omitempty" doc:"live: seconds gained whenever the decision passes to the other seat"`
	Days      int    `json:"days,omitempty" doc:"days: the time allowed whenever the decision comes to a seat"`
}

// Check names the mode of the zero Pace, and refuses one that is out of range.
func (p *Pace) Check() *Problem {
	const mostSeconds, mostIncrement, mostDays = 24 * 60 * 60, 600, 30
	switch {
	case *p == Pace{} || *p == Pace{Mode: Untimed}:
		p.Mode = Untimed
	case p.Mode == Live && p.Days == 0 && 1 <= p.Seconds && p.Seconds <= mostSeconds && 0 <= p.Increment && p.Increment <= mostIncrement:
	case *p == Pace{Mode: Daily, Days: p.Days} && 1 <= p.Days && p.Days <= mostDays:
	default:
		return Fail(BadRequest, "A pace has the mode none; or live, with 1 to %d seconds and an increment of 0 to %d; or days, with 1 to %d days.",
			mostSeconds, mostIncrement, mostDays)
	}
	return nil
}

// Clock is the time that each seat has left as the message is sent.
type Clock struct {
	Pace       Pace   `json:"pace"`
	RebelMS    int64  `json:"rebel_ms"`
	ImperialMS int64  `json:"imperial_ms"`
	Running    string `json:"running,omitempty" enum:"rebel,imperial" doc:"The seat that is being charged"`
	Paused     bool   `json:"paused"`
	PauseOffer string `json:"pause_offer,omitempty" enum:"rebel,imperial" doc:"The seat that has offered a pause"`
}

// IsClock tells an encoded Clock from the other pushes.
func IsClock(message []byte) bool { return bytes.HasPrefix(message, []byte(`{"pace":`)) }

// PauseRequest says whether a seat wants the clock stopped.
type PauseRequest struct {
	Pause bool `json:"pause" doc:"false declines or withdraws an offer, or ends a pause"`
}

// OrdersRequest replaces a seat's standing orders.
type OrdersRequest struct {
	Orders map[string]string `json:"orders" doc:"By kind of decision: always, never, good_odds or computer. Other kinds are asked"`
}

// StandingOrders answer a seat's routine decisions during the other side's turn.
type StandingOrders struct {
	OrdersRequest
	Choices map[string][]string `json:"choices" doc:"The orders that each kind of decision can take"`
}
