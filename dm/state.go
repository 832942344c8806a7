package dm

import (
	"math/rand/v2"

	"github.com/freedom-galaxy/fitg/cards"
)

// State is a position: plain data that copies cheaply. Decks are not stored:
// a deck is the scenario's cards less those in play, and a draw is a random pick.
type State struct {
	Header
	Random rand.ChaCha8
	// Pieces is indexed by PieceID.Slot, and Planets by Scenario.Slot.
	Pieces   []Piece
	Planets  []Planet
	Cards    []Card
	Missions []Mission
	Lasting  []Lasting
	Counters []Counter
	Stack    []Frame

	classes classes
}

// Frame is one suspended procedure, defined by gm. A frame is never changed
// once pushed, so copies of a State share them.
type Frame any

// Header is the part of a position that there is one of.
type Header struct {
	Turn int16 `json:"turn"`
	// Half is 1, or 2 in the second pair of Player-Turns of a Galactic Game-Turn.
	Half  uint8       `json:"half"`
	Side  cards.Side  `json:"side"`
	Stage cards.Stage `json:"stage"`
	// Begun is set once the phasing side has moved a piece this Player-Turn.
	Begun bool `json:"begun,omitempty"`
	// Salt makes this game's play ids.
	Salt uint32 `json:"salt"`
	// Points and Starting are indexed by side.
	Points   [3]int16 `json:"points,omitzero"`
	Starting [3]uint8 `json:"starting"`
	// StartingShips is how many ships the Imperial was set up with (14.61).
	StartingShips uint8 `json:"starting_ships,omitempty"`
	Debt          int16 `json:"debt,omitempty"`
	// Event and Orders are the Galactic Event and Strategic Assignment cards in force.
	Event        uint16           `json:"event,omitempty"`
	Orders       uint16           `json:"orders,omitempty"`
	Base         cards.LocationID `json:"base,omitempty"`
	BaseRevealed bool             `json:"base_revealed,omitempty"`
	// Peeked is set while the Rebel knows the next Strategic Assignment (37.42).
	Peeked bool `json:"peeked,omitempty"`
	// FaceUp is set once Imperial units are no longer hidden.
	FaceUp bool `json:"face_up,omitempty"`
	// Crowded is an overstacked environ whose owner is choosing losses (9.51).
	Crowded cards.LocationID `json:"crowded,omitempty"`
	Site    Site             `json:"site,omitzero"`
	Fight   Fight            `json:"fight,omitzero"`
	Result  Result           `json:"result,omitzero"`
}

// Result is how a game ended.
type Result struct {
	Winner cards.Side `json:"winner"`
	Score  int16      `json:"score"`
	Reason string     `json:"reason"`
	Case   string     `json:"case,omitempty"`
}

// Site is the place whose missions are being assigned or resolved (13.0).
type Site struct {
	Place cards.LocationID `json:"place"`
	// Draws counts the ordinary cards drawn.
	Draws uint8 `json:"draws,omitempty"`
	// Families has a bit for each kind of event drawn (13.42).
	Families uint64 `json:"families,omitempty"`
	// Ignored is set when an effect cancels the event at hand.
	Ignored bool `json:"ignored,omitempty"`
	// Eventful is set when a card has brought a fight or a wound.
	Eventful bool `json:"eventful,omitempty"`
}

// Fight is the character combat in progress (12.0).
type Fight struct {
	Foe      cards.Foe        `json:"foe"`
	Defender cards.Side       `json:"defender"`
	Place    cards.LocationID `json:"place"`
	Creature uint16           `json:"creature,omitempty"`
	Target   PieceID          `json:"target,omitempty"`
	// Combat, Endurance and Wounds are those of an attacker other than characters.
	Combat    int16 `json:"combat,omitempty"`
	Endurance int16 `json:"endurance,omitempty"`
	Wounds    int16 `json:"wounds,omitempty"`
	Round     int16 `json:"round"`
	// Hit and Dealt are the defenders' wounds this round and so far.
	Hit   int16 `json:"hit,omitempty"`
	Dealt int16 `json:"dealt,omitempty"`
	// Absorbed counts wounds that possessions took from those now being shared out.
	Absorbed  int16 `json:"absorbed,omitempty"`
	Firefight bool  `json:"firefight,omitempty"`
	Capture   bool  `json:"capture,omitempty"`
	Escaped   bool  `json:"escaped,omitempty"`
	Beaten    bool  `json:"beaten,omitempty"`
	Ending    bool  `json:"ending,omitempty"`
}

// Planet is a planet's markers.
type Planet struct {
	ID       cards.LocationID `json:"id"`
	Loyalty  cards.Loyalty    `json:"loyalty"`
	Rule     cards.Rule       `json:"state"`
	PDBLevel uint8            `json:"pdb_level"`
	PDBUp    bool             `json:"pdb_up,omitempty"`
	// Raised is set once its base has gained a level this Game-Turn (19.22).
	Raised bool `json:"raised,omitempty"`
	// Coups has a bit for each environ with a Coup marker.
	Coups     uint8  `json:"coups,omitempty"`
	Secret    uint16 `json:"secret,omitempty"`
	Revealed  bool   `json:"revealed,omitempty"`
	Rebelled  bool   `json:"rebelled,omitempty"`
	Destroyed bool   `json:"destroyed,omitempty"`
	// RuledOut is set once the Rebel has said that it is not his base (34.22).
	RuledOut bool `json:"ruled_out,omitempty"`
}

// Pile is where a card lies when it is not in a shuffled deck.
type Pile uint8

// The piles. Each is in the order of State.Cards.
const (
	ActionsDrawn Pile = iota + 1
	EventsDrawn
	AssignmentDeck
	AssignmentsDrawn
)

// Card is a card in a pile.
type Card struct {
	Pile Pile   `json:"pile"`
	ID   uint16 `json:"id"`
}

// Progress is how far a mission has come.
type Progress uint8

// The states of a mission.
const (
	Drawing Progress = iota
	Succeeded
	Failed
	Aborted
)

func (p Progress) String() string { return [...]string{"drawing", "succeeded", "failed", "aborted"}[p] }

// Mission is a mission assigned at the Site.
type Mission struct {
	Type uint16 `json:"type"`
	// Party is the group's number, which its members carry too.
	Party    uint8    `json:"party"`
	Progress Progress `json:"progress"`
	Target   PieceID  `json:"target,omitempty"`
	// Letters are those that count; Matches includes those that did not.
	Letters uint8 `json:"letters,omitempty"`
	Matches uint8 `json:"matches,omitempty"`
	// Opening is the planet's loyalty value as the mission began.
	Opening  int8 `json:"opening,omitempty"`
	Searched bool `json:"searched,omitempty"`
}

// Lasting is a bundle of effects in force for a time or, with no Bearer, a
// note that a once-only clause has been used.
type Lasting struct {
	Bearer uint16 `json:"bearer,omitempty"`
	// Clause is the clause that brought it about, and Self the piece that has that clause.
	Clause uint16  `json:"clause,omitempty"`
	Self   PieceID `json:"self,omitempty"`
	// At most one of Piece, Party and Place limits its reach.
	Piece PieceID          `json:"piece,omitempty"`
	Party uint8            `json:"party,omitempty"`
	Place cards.LocationID `json:"place,omitempty"`
	Until cards.Duration   `json:"until"`
	// Starts and Ends are readings of Game.Clock, where the duration needs them.
	Starts int32 `json:"starts,omitempty"`
	Ends   int32 `json:"ends,omitempty"`
	// Late is set if it began after the first card of the current missions (14.27).
	Late bool `json:"late,omitempty"`
}

// Counter is a number that an effect keeps. Name indexes Ruleset.Counters.
type Counter struct {
	Name  uint16 `json:"name"`
	Value int16  `json:"value"`
}

// CopyTo makes another State equal to this one, reusing its memory.
func (s *State) CopyTo(to *State) {
	to.Header, to.Random = s.Header, s.Random
	to.Pieces = append(to.Pieces[:0], s.Pieces...)
	s.classes.shareWith(&to.classes)
	to.Planets = append(to.Planets[:0], s.Planets...)
	to.Cards = append(to.Cards[:0], s.Cards...)
	to.Missions = append(to.Missions[:0], s.Missions...)
	to.Lasting = append(to.Lasting[:0], s.Lasting...)
	to.Counters = append(to.Counters[:0], s.Counters...)
	to.Stack = append(to.Stack[:0], s.Stack...)
}

// Push schedules frames to run next, in the order given.
func (s *State) Push(frames ...Frame) {
	stack := s.Stack
	for i := len(frames) - 1; i >= 0; i-- {
		stack = append(stack, frames[i])
	}
	s.Stack = stack
}

// Top returns the frame that runs next, or nil.
func (s *State) Top() Frame {
	if len(s.Stack) == 0 {
		return nil
	}
	return s.Stack[len(s.Stack)-1]
}

// Pop removes the top frame.
func (s *State) Pop() { s.Stack = s.Stack[:len(s.Stack)-1] }

// Over reports whether the game has ended.
func (h *Header) Over() bool { return h.Stage == cards.GameOver }
