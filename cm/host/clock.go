package host

import (
	"github.com/freedom-galaxy/fitg/cm/wire"
	"github.com/freedom-galaxy/fitg/dm/store"
	"github.com/freedom-galaxy/fitg/engine"
)

// In milliseconds.
const second, day = 1000, 24 * 60 * 60 * 1000

func newClock(p wire.Pace) store.Clock {
	allowance := int64(p.Seconds)*second + int64(p.Days)*day
	return store.Clock{
		Allowance: allowance, Increment: int64(p.Increment) * second, PerTurn: p.Mode == wire.Daily,
		Left: [store.Viewers]int64{engine.Rebel: allowance, engine.Imperial: allowance},
	}
}

// charged returns the side whose time runs after a change: the one that must decide, if it is a person and both seats are taken.
func (in *instance) charged(c *store.Change) engine.Side {
	seats := in.head.Seats
	for _, seat := range c.Seats {
		seats[seat.Side] = seat
	}
	if seats[c.WaitingFor].Bot != "" || seats[engine.Rebel].InviteHash != nil || seats[engine.Imperial].InviteHash != nil {
		return engine.Spectator
	}
	return c.WaitingFor
}

// runClock moves a clock on to a change. While the decision stays with one
// side the clock does not change at all, so it gives away no hidden action.
func runClock(c *store.Clock, charged engine.Side, handover bool, now int64) {
	if c.Paused {
		charged = engine.Spectator
	}
	if c.Allowance == 0 || charged == c.Running && !handover {
		return
	}
	if c.Running != engine.Spectator {
		if c.Left[c.Running] = max(c.Deadline-now, 0); handover && c.Left[c.Running] > 0 {
			c.Left[c.Running] += c.Increment
		}
	}
	for _, side := range [...]engine.Side{engine.Rebel, engine.Imperial} {
		if handover && c.PerTurn && (c.Left[side] > 0 || charged != engine.Spectator) {
			c.Left[side] = c.Allowance
		}
	}
	if c.Running, c.Deadline = charged, 0; charged != engine.Spectator {
		c.Deadline = now + c.Left[charged]
	}
}

// clock returns nil for a game that has none.
func (in *instance) clock() *wire.Clock {
	if in.head.Terms == nil || in.head.Terms.Clock.Allowance == 0 {
		return nil
	}
	c := in.head.Terms.Clock
	shown := &wire.Clock{Pace: wire.Pace{Mode: wire.Live, Seconds: int(c.Allowance / second), Increment: int(c.Increment / second)}, Paused: c.Paused}
	if c.PerTurn {
		shown.Pace = wire.Pace{Mode: wire.Daily, Days: int(c.Allowance / day)}
	}
	if c.Running != engine.Spectator {
		shown.Running, c.Left[c.Running] = c.Running.String(), max(c.Deadline-in.host.clockNow(), 0)
	}
	if c.PauseOffer != engine.Spectator {
		shown.PauseOffer = c.PauseOffer.String()
	}
	shown.RebelMS, shown.ImperialMS = c.Left[engine.Rebel], c.Left[engine.Imperial]
	return shown
}

func (in *instance) pushClock() {
	message := wire.Encode(in.clock())
	for viewer := range engine.Side(store.Viewers) {
		in.host.service.Push(in.id, wire.SeatName(viewer), string(message))
	}
}

// checkClock ends the game if its time has run out. Every action passes it first, so a late one finds the game over.
func (in *instance) checkClock() error {
	terms := in.head.Terms
	if terms == nil || terms.Clock.Running == engine.Spectator || in.host.clockNow() < terms.Clock.Deadline {
		return nil
	}
	loser := map[engine.Side]string{engine.Rebel: "The Rebel", engine.Imperial: "The Imperial"}[terms.Clock.Running]
	return in.adjudicate(terms.Clock.Running.Enemy(), loser+" player ran out of time.")
}

func (in *instance) adjudicate(winner engine.Side, reason string) error {
	if err := in.load(); err != nil {
		return err
	}
	outcome, err := in.game.Adjudicate(winner, reason)
	if err == nil {
		err = in.publish(in.begin(store.Adjudicate, engine.Spectator), outcome)
	}
	return err
}

// pause stops the clock once both seats want it stopped. A bot always does.
func (in *instance) pause(r *wire.Request) (wire.Reply, error) {
	var body wire.PauseRequest
	seat, err := in.player(r, &body)
	if err == nil {
		err = in.checkClock()
	}
	if err != nil {
		return wire.Reply{}, err
	}
	terms := in.terms()
	switch c := &terms.Clock; {
	case c.Allowance == 0:
		return wire.Reply{}, wire.Fail(wire.Conflict, "This game has no clock.")
	case in.head.Header.Over():
		return wire.Reply{}, wire.Fail(wire.GameOver, "The game is over.")
	case !body.Pause || c.Paused || c.PauseOffer == seat.Enemy() || in.head.Seats[seat.Enemy()].Bot != "":
		c.Paused, c.PauseOffer = body.Pause, engine.Spectator
	default:
		c.PauseOffer = seat
	}
	err = in.amend(seat, terms)
	return wire.OK(in.clock()), err
}
