package store

import (
	"encoding/json"
	"slices"

	"github.com/freedom-galaxy/fitg/cards"
	"github.com/freedom-galaxy/fitg/dm"
)

// Kind is what brought a change about.
type Kind string

// The kinds of change.
const (
	Create     Kind = "create"
	Join       Kind = "join"
	Act        Kind = "act"
	Adjudicate Kind = "adjudicate"
	Amend      Kind = "amend"
)

// Viewers counts those who get updates. Arrays of it are indexed by
// cards.Nobody (a spectator), cards.Rebel and cards.Imperial.
const Viewers = 3

// Setup is what is fixed when a game is created.
type Setup struct {
	Ruleset  string  `json:"ruleset"`
	Scenario string  `json:"scenario"`
	Public   bool    `json:"public,omitempty"`
	Seed     dm.Seed `json:"seed"`
}

// Seat is held by a bot, held by the bearer of a token, or open to an invite.
type Seat struct {
	Side       cards.Side `json:"side"`
	Bot        string     `json:"bot,omitempty"`
	TokenHash  []byte     `json:"token_hash,omitempty"`
	InviteHash []byte     `json:"invite_hash,omitempty"`
}

// Change is one step of a game, whole: applying it needs nothing else and runs
// no rules. It survives a round trip through JSON. [Head.Next] begins one.
type Change struct {
	Game string `json:"game"`
	// Version is the change's place in the log, from 1. It is refused unless the game is at the one before.
	Version int        `json:"version"`
	Kind    Kind       `json:"kind"`
	Side    cards.Side `json:"side,omitempty"`
	// At is in milliseconds since 1970.
	At     int64           `json:"at"`
	Action json.RawMessage `json:"action,omitempty"`

	Setup *Setup `json:"setup,omitempty"`
	Seats []Seat `json:"seats,omitempty"`
	// Terms, if set, replaces the game's. With it, Report puts the result in the outbox.
	Terms  *Terms `json:"terms,omitempty"`
	Report bool   `json:"report,omitempty"`

	Rows       *dm.Delta  `json:"rows,omitempty"`
	WaitingFor cards.Side `json:"waiting_for,omitempty"`
	BotTurn    bool       `json:"bot_turn,omitempty"`
	// SameHeader spares rewriting the games row, and sameStage those of its columns that have keys or indexes.
	SameHeader bool `json:"same_header,omitempty"`
	sameStage  bool

	Undo      json.RawMessage `json:"undo,omitempty"`
	UndoDepth int             `json:"undo_depth,omitempty"`

	// Seq counts each viewer's updates, these included.
	Seq     [Viewers]int    `json:"seq"`
	Updates [Viewers]string `json:"updates"`
}

// Head is all of a stored game but its pieces, planets, lists and history.
type Head struct {
	ID string
	Setup
	// Seats is indexed by side.
	Seats      [Viewers]Seat
	Terms      *Terms
	Header     dm.Header
	WaitingFor cards.Side
	Version    int
	Seq        [Viewers]int
	UndoDepth  int
	// UpdatedAt is when each viewer last had an update, in milliseconds since 1970.
	UpdatedAt [Viewers]int64
}

// BotTurn reports whether the game is waiting for a bot or a standing order.
func (h *Head) BotTurn() bool {
	return h.Seats[h.WaitingFor].Bot != "" || h.Terms != nil && h.Terms.Ordered
}

// Next begins the change that follows the head. As yet it changes nothing.
func (h *Head) Next(kind Kind, side cards.Side, at int64) *Change {
	c := &Change{
		Game: h.ID, Version: h.Version + 1, Kind: kind, Side: side, At: at,
		WaitingFor: h.WaitingFor, Seq: h.Seq, UndoDepth: h.UndoDepth,
	}
	if kind == Create {
		c.Setup, c.Seats = new(h.Setup), slices.Clone(h.Seats[cards.Rebel:])
	}
	return c
}

// Move gives a change that follows the head its new position.
func (h *Head) Move(c *Change, rows *dm.Delta, waitingFor cards.Side, undo *dm.Delta, undoDepth int) {
	c.Rows, c.WaitingFor, c.BotTurn, c.UndoDepth = rows, waitingFor, h.Seats[waitingFor].Bot != "", undoDepth
	c.SameHeader = rows.Header == h.Header && waitingFor == h.WaitingFor
	was, is := &h.Header, &rows.Header
	c.sameStage = c.Setup == nil && c.BotTurn == (h.Seats[h.WaitingFor].Bot != "") && !is.Over() &&
		is.Turn == was.Turn && is.Half == was.Half && is.Side == was.Side && is.Stage == was.Stage && is.Crowded == was.Crowded
	if undo != nil {
		c.Undo, _ = json.Marshal(undo) // A Delta always encodes.
	}
}

// Advance moves the head past a change that has been committed.
func (h *Head) Advance(c *Change) {
	for viewer, seq := range c.Seq {
		if seq != h.Seq[viewer] {
			h.UpdatedAt[viewer] = c.At
		}
	}
	h.Version, h.Seq, h.UndoDepth, h.WaitingFor = c.Version, c.Seq, c.UndoDepth, c.WaitingFor
	for _, seat := range c.Seats {
		h.Seats[seat.Side] = seat
	}
	if c.Terms != nil {
		h.Terms = c.Terms
	}
	if c.Rows != nil {
		h.Header = c.Rows.Header
	}
}
