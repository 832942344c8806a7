package engine

import "github.com/freedom-galaxy/fitg/cards"

// View is the game as one viewer may see it. Collections are keyed by id, and
// zero values are left out.
type View struct {
	Scenario   string `json:"scenario"`
	Seat       string `json:"seat" enum:"rebel,imperial,spectator,referee"`
	Turn       int    `json:"turn"`
	PlayerTurn int    `json:"player_turn" doc:"2 in the second pair of Player-Turns of a Galactic Game-Turn"`
	Phasing    string `json:"phasing" enum:"rebel,imperial"`
	Stage      string `json:"stage" doc:"A stage key of the ruleset"`
	WaitingFor string `json:"waiting_for,omitempty" enum:"rebel,imperial"`
	CanUndo    bool   `json:"can_undo,omitempty"`
	Score      int    `json:"score" doc:"The Rebel's victory points if the game ended now"`

	Planets  map[cards.LocationID]PlanetView   `json:"planets"`
	Pieces   map[PieceID]PieceView             `json:"pieces"`
	FaceDown map[cards.LocationID]FaceDownView `json:"face_down" doc:"Enemy units that are face-down, by place"`
	Effects  map[int]EffectView                `json:"effects,omitempty" doc:"Lasting effects in force"`
	Counters map[string]int                    `json:"counters,omitempty" doc:"Numbers that the scenario or cards keep"`

	Missions *MissionsView `json:"missions,omitempty"`
	Fight    *FightView    `json:"fight,omitempty"`
	Galactic *GalacticView `json:"galactic,omitempty"`
	Result   *Result       `json:"result,omitempty"`
}

// PlanetView is a planet's markers.
type PlanetView struct {
	Loyalty    string             `json:"loyalty" enum:"patriotic,loyal,neutral,dissent,unrest"`
	State      string             `json:"state" enum:"imperial_control,rebellion,rebel_control,rebellion_stopped"`
	Controller string             `json:"controller" enum:"nobody,rebel,imperial"`
	PDBLevel   int                `json:"pdb_level"`
	PDBUp      bool               `json:"pdb_up"`
	Coups      []cards.LocationID `json:"coups,omitempty" doc:"Environs with a Coup marker"`
	Secret     string             `json:"secret,omitempty" doc:"Its secret's key, if the viewer knows it"`
	Revealed   bool               `json:"revealed,omitempty" doc:"Both sides know its secret"`
	RuledOut   bool               `json:"ruled_out,omitempty" doc:"It is known not to be the Rebel base"`
	Destroyed  bool               `json:"destroyed,omitempty"`
}

// PieceView is a piece that the viewer can identify.
type PieceView struct {
	Type     cards.TypeID     `json:"type"`
	Side     string           `json:"side" enum:"rebel,imperial,neutral"`
	Status   string           `json:"status" enum:"active,captured,dead,removed,waiting"`
	At       cards.LocationID `json:"at,omitempty" doc:"Absent off the map, and for an item, which is with its holder"`
	Holder   PieceID          `json:"holder,omitempty" doc:"An item's or ship's owner, a load's carrier, a prisoner's guard, or the ship that a character in space is aboard"`
	Damage   int              `json:"damage,omitempty" doc:"Wounds, or 1 for a damaged ship or inoperative item"`
	Detected bool             `json:"detected,omitempty"`
	Military bool             `json:"military,omitempty" doc:"A character in the military stack"`
	Loaded   bool             `json:"loaded,omitempty"`
	Moved    bool             `json:"moved,omitempty"`
	Hidden   bool             `json:"hidden,omitempty" doc:"The opponent cannot see what it is"`
	Group    int              `json:"group,omitempty" doc:"Its mission group"`
	Role     string           `json:"role,omitempty" enum:"attacking,active,inactive,taken" doc:"Its part in a character combat"`
	Unknown  int              `json:"unknown_items,omitempty" doc:"Possessions that it holds and the viewer cannot identify"`
}

// FaceDownView counts the face-down units in a place.
type FaceDownView struct {
	Count int                  `json:"count"`
	Shown map[cards.TypeID]int `json:"shown,omitempty" doc:"Those of them whose type is in use just now"`
}

// EffectView is a lasting effect.
type EffectView struct {
	Name  string           `json:"name"`
	Text  string           `json:"text,omitempty"`
	Until string           `json:"until"`
	Piece PieceID          `json:"piece,omitempty"`
	Group int              `json:"group,omitempty"`
	Place cards.LocationID `json:"place,omitempty"`
}

// MissionsView is the place whose missions are being resolved.
type MissionsView struct {
	Place    cards.LocationID       `json:"place"`
	Draws    int                    `json:"draws" doc:"Ordinary cards drawn so far"`
	Cards    []int                  `json:"cards,omitempty" doc:"Every card drawn here, bonus draws included"`
	Assigned map[string]MissionView `json:"assigned" doc:"By mission key"`
}

// MissionView is one assigned mission.
type MissionView struct {
	Group    int     `json:"group"`
	Progress string  `json:"progress" enum:"drawing,succeeded,failed,aborted"`
	Letters  int     `json:"letters"`
	Target   PieceID `json:"target,omitempty"`
}

// FightView is the character combat in progress.
type FightView struct {
	Place     cards.LocationID `json:"place"`
	Defender  string           `json:"defender" enum:"rebel,imperial"`
	Foe       string           `json:"foe" enum:"characters,squad,creature,locals"`
	Name      string           `json:"name"`
	Creature  string           `json:"creature,omitempty" doc:"Creature key"`
	Strength  int              `json:"strength" doc:"The attacker's current strength"`
	Endurance int              `json:"endurance,omitempty"`
	Wounds    int              `json:"wounds,omitempty"`
	Round     int              `json:"round"`
	Firefight bool             `json:"firefight,omitempty"`
	Capture   bool             `json:"capture,omitempty"`
}

// GalacticView holds what only the Galactic Game has.
type GalacticView struct {
	RebelPoints    int              `json:"rebel_points" doc:"The Rebel Resource Track"`
	ImperialPoints int              `json:"imperial_points" doc:"The Imperial Resource Track"`
	Debt           int              `json:"debt,omitempty"`
	Event          int              `json:"event,omitempty" doc:"The Galactic Event in force"`
	PastEvents     []int            `json:"past_events,omitempty"`
	Assignments    []int            `json:"assignments,omitempty" doc:"Strategic Assignments drawn; the last is current"`
	Assignment     int              `json:"assignment,omitempty" doc:"The one in force, if any is"`
	Upcoming       []int            `json:"upcoming,omitempty" doc:"Undrawn Strategic Assignments that the viewer knows, next first"`
	Base           cards.LocationID `json:"base,omitempty"`
	BaseRevealed   bool             `json:"base_revealed,omitempty"`
}

// Result is how a game ended.
type Result struct {
	Winner      string `json:"winner" enum:"rebel,imperial,nobody"`
	RebelPoints int    `json:"rebel_points"`
	Reason      string `json:"reason"`
	Case        string `json:"case,omitempty"`
}

// View returns the game as a viewer may see it.
func (g *Game) View(viewer Side) *View {
	p := g.projection()
	return p.view(viewer)
}
