package dm

import "github.com/freedom-galaxy/fitg/cards"

// PieceID is a piece's play id: its slot in State.Pieces under some random bits.
type PieceID uint16

const (
	slotBits = 10
	// MaxPieces is the most pieces that a game can hold at once.
	MaxPieces = 1 << slotBits
)

// Slot returns the piece's index in State.Pieces.
func (id PieceID) Slot() int { return int(id & (MaxPieces - 1)) }

// Piece is a character, sovereign, unit, ship, possession or camp.
type Piece struct {
	ID   PieceID      `json:"id"`
	Type cards.TypeID `json:"type"`
	// At is 0 for a piece off the map, and for an item, which is wherever its holder is.
	At cards.LocationID `json:"at,omitempty"`
	// Holder is an item's or ship's owner, a loaded unit's carrier, a prisoner's
	// guard, or the ship that a free character in space is aboard.
	Holder PieceID `json:"holder,omitempty"`
	Flags  Flag    `json:"flags,omitempty"`
	// Kind repeats its type's, which spares most scans a look-up.
	Kind   cards.Kind   `json:"kind"`
	Side   cards.Side   `json:"side"`
	Status cards.Status `json:"status"`
	// Damage is a character's wounds, or 1 for a damaged ship or inoperative item.
	Damage uint8 `json:"damage,omitempty"`
	// Party is its mission group at the Site, or 0.
	Party uint8 `json:"party,omitempty"`
}

// Flag is a set of marks on a piece. Procedures mark the pieces they involve
// rather than list them, so that no frame names a face-down unit.
type Flag uint32

// The marks. Their values are part of the storage format.
const (
	Detected Flag = 1 << iota
	// Enlisted characters are in the military stack (9.57).
	Enlisted
	// FaceDown is an Imperial mobile unit, whether or not it is shown just now.
	FaceDown
	// Shown is a face-down unit in use, or an identified item.
	Shown
	// Late items were identified after the first card of the current missions (14.27).
	Late
	// Bought units have types that the Rebel cannot deduce. Fresh ones belong to the purchase in progress.
	Bought
	Fresh
	// Placing pieces await their owner's placement.
	Placing
	// Moved pieces have had their move; Moving ones are on it.
	Moved
	Moving
	// Busy characters have done something that prevents healing (13.71).
	Busy
	// Tasked pieces have had their mission this Player-Turn.
	Tasked
	// Searched characters have had their part in a search of this phase (11.22).
	Searched
	// Tinkered pieces have made, or been the object of, a repair attempt (27.11).
	Tinkered
	// Attacking and Defending pieces are in a combat; Fighting ones are active
	// defenders, and Taken ones are captured unless the attacker is destroyed.
	Attacking
	Defending
	Fighting
	Taken
	// Aside is a Suicide Squad that stays face-down while its stack is shown (19.62).
	// That tells the Rebel what it is, so it is marked Shown too: no question hangs on it.
	Aside
	// Seen is a face-down unit whose type the Rebel has been shown.
	Seen
	// Mixed is the bits that number the shuffle that a face-down unit is in: see memory.go.
	Mixed        = firstShuffle * (MaxPieces - 1)
	firstShuffle = Flag(1) << (32 - slotBits)
)

// Has reports whether the piece has any of the marks.
func (p *Piece) Has(f Flag) bool { return p.Flags&f != 0 }

// Free reports whether the piece is on the map and not a prisoner.
func (p *Piece) Free() bool { return p.Status == cards.Active }

// OnMap reports whether the piece is in play, free or not.
func (p *Piece) OnMap() bool { return p.Status >= cards.Active && p.Status <= cards.Captured }

// IsUnit reports whether the piece is a military unit on the map.
func (p *Piece) IsUnit() bool { return p.Kind == cards.Military && p.Free() }

// IsPerson reports whether the piece is a free character or sovereign.
func (p *Piece) IsPerson() bool { return p.Kind.Person() && p.Free() }

// Keeper returns the side that moves the piece: a prisoner's captor, else its own.
func (p *Piece) Keeper() cards.Side {
	if p.Status == cards.Captured {
		return p.Side.Enemy()
	}
	return p.Side
}
