package cards

import (
	"fmt"
	"slices"
)

// LocationID is a row of the catalog's locations table; 0 is nowhere.
type LocationID uint16

// TypeID is a piece type in the catalog.
type TypeID uint16

// Side is a player. As a viewer, Nobody is a spectator.
type Side uint8

// The sides. Only an unsummoned sovereign is Neutral.
const (
	Nobody Side = iota
	Rebel
	Imperial
	Neutral
)

var sideWords = []string{"nobody", "rebel", "imperial", "neutral"}

// Enemy returns the other player.
func (s Side) Enemy() Side { return [...]Side{Nobody, Imperial, Rebel, Nobody}[s&3] }

func (s Side) String() string { return sideWords[s&3] }

// MarshalText implements encoding.TextMarshaler.
func (s Side) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Side) UnmarshalText(b []byte) error { return parseWord(s, "side", sideWords, b) }

// Level is the size of game, each keeping the rules of the one below.
type Level uint8

// The levels.
const (
	StarSystem Level = iota
	Province
	Galactic
)

var levelWords = []string{"star_system", "province", "galactic"}

func (l Level) String() string { return levelWords[l] }

// Kind is the class of a piece.
type Kind uint8

// The kinds of piece.
const (
	Character Kind = iota + 1
	Sovereign
	Military
	Ship
	Weapon
	Object
	Companion
	Camp
)

var kindWords = []string{"none", "character", "sovereign", "military", "ship", "weapon", "object", "companion", "camp"}

func (k Kind) String() string { return kindWords[k] }

// Person reports whether the kind fights, hides and is wounded.
func (k Kind) Person() bool { return k >= Character && k <= Sovereign }

// Item reports whether the kind is a possession other than a ship.
func (k Kind) Item() bool { return k >= Weapon && k <= Companion }

// Status is a row of the catalog's statuses table.
type Status uint8

// The statuses. A Waiting piece is off the map, about to enter. A Spare one is
// back in its deck or counter mix, and its row may be used again.
const (
	Active Status = iota + 1
	Captured
	Dead
	Removed
	Waiting
	Spare
)

var statusWords = []string{"none", "active", "captured", "dead", "removed", "waiting", "spare"}

func (s Status) String() string { return statusWords[s] }

// Loyalty is a space on a planet's track (15.1).
type Loyalty int8

// The loyalty spaces, from the Imperial end to the Rebel end.
const (
	Patriotic Loyalty = iota
	Loyal
	Indifferent
	Dissent
	Unrest
)

var loyaltyWords = []string{"patriotic", "loyal", "neutral", "dissent", "unrest"}

func (l Loyalty) String() string { return loyaltyWords[l] }

// UnmarshalText implements encoding.TextUnmarshaler.
func (l *Loyalty) UnmarshalText(b []byte) error { return parseWord(l, "loyalty", loyaltyWords, b) }

// MarshalText implements encoding.TextMarshaler.
func (l Loyalty) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// Value is the loyalty's worth to a side, from -2 to 2 (15.11).
func (l Loyalty) Value(s Side) int {
	if s == Rebel {
		return int(l - Indifferent)
	}
	return int(Indifferent - l)
}

// Rule is one of a planet's four states (15.5).
type Rule uint8

// The states of a planet.
const (
	ImperialControl Rule = iota
	Rebellion
	RebelControl
	RebellionStopped
)

var ruleWords = []string{"imperial_control", "rebellion", "rebel_control", "rebellion_stopped"}

func (r Rule) String() string { return ruleWords[r] }

// Revolt reports whether the planet has no loyalty to shift (15.14).
func (r Rule) Revolt() bool { return r == Rebellion || r == RebelControl }

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Rule) UnmarshalText(b []byte) error { return parseWord(r, "state", ruleWords, b) }

// MarshalText implements encoding.TextMarshaler.
func (r Rule) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// Terrain is an environ's type.
type Terrain uint8

// Urban and Wild have their own action card sections; the rest are Special.
const (
	Urban Terrain = iota + 1
	Wild
)

var terrainWords = []string{"none", "urban", "wild", "liquid", "subterranean", "air", "fire"}

func (t Terrain) String() string { return terrainWords[t] }

// Special reports whether the terrain is liquid, subterranean, air or fire.
func (t Terrain) Special() bool { return t > Wild }

// Stage is a row of the catalog's stages table, in the order of play.
type Stage uint8

// The stages. Which of them a game visits depends on its level.
const (
	Setup Stage = iota + 1
	GalacticEventStage
	Resource
	StrategicAssignment
	Reinforcement
	Movement
	InterplanetaryMovement
	SpaceCombat
	CharacterMovement
	SurfaceMovement
	Stacking
	Reaction
	MilitaryCombat
	OrbitOrganization
	Search
	MissionAssignment
	MissionAction
	BonusDraw
	TurnEnd
	Interphase
	GameOver
)

var stageWords = []string{
	"none", "setup", "galactic_event", "resource", "strategic_assignment", "reinforcement", "movement",
	"interplanetary_movement", "space_combat", "character_movement", "surface_movement", "stacking", "reaction",
	"military_combat", "orbit_organization", "search", "mission_assignment", "mission_action", "bonus_draw",
	"turn_end", "interphase", "game_over",
}

func (s Stage) String() string { return stageWords[s] }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Stage) UnmarshalText(b []byte) error { return parseWord(s, "stage", stageWords, b) }

// MarshalText implements encoding.TextMarshaler.
func (s Stage) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// Foe is what attacks in a character combat (12.1).
type Foe uint8

// The attackers. The last two only say how a combat starts (12.15).
const (
	FoeCharacters Foe = iota + 1
	FoeSquad
	FoeCreature
	FoeLocals
	FoeFinders
	FoeFindingSquad
)

var foeWords = []string{"none", "characters", "squad", "creature", "locals", "finders", "finding_squad"}

func (f Foe) String() string { return foeWords[f] }

// Contest is what a creature's strength is compared with.
type Contest uint8

// The contests.
const (
	NoContest Contest = iota
	ByCombat
	ByIntelligence
	FixedColumn
)

var contestWords = []string{"none", "combat", "intelligence", "fixed_column"}

// Cause is why loyalty moves.
type Cause uint8

// The causes.
const (
	ByMission Cause = iota + 1
	ByActionEvent
	ByGalacticEvent
	ByDomino
	ByTax
	ByAtrocity
)

var causeWords = []string{"none", "mission", "action_event", "galactic_event", "domino", "tax", "atrocity"}

// Duration says when a lasting effect ends.
type Duration uint8

// The durations. The last six name the one phase in which the effect holds.
const (
	UntilRoll Duration = iota + 1
	UntilRound
	UntilCombat
	UntilMissions
	UntilPhase
	UntilPlayerTurn
	UntilGameTurn
	UntilCycle
	UntilGame
	Sustained
	ThisOperations
	ThisSearch
	ThisMission
	NextOperations
	NextSearch
	NextMission
)

var durationWords = []string{
	"none", "roll", "round", "combat", "missions", "phase", "player_turn", "game_turn", "cycle", "game", "sustained",
	"this_operations", "this_search", "this_mission", "next_operations", "next_search", "next_mission",
}

func (d Duration) String() string { return durationWords[d] }

// Anchor is what a lasting effect is attached to.
type Anchor uint8

// The anchors.
const (
	ToAll Anchor = iota
	ToHolder
	ToTarget
	ToGroup
	ToPlace
	ToPlanet
)

var anchorWords = []string{"all", "holder", "target", "group", "place", "planet"}

// Binding is the variable that a loop or a pick sets.
type Binding uint8

// The bindings.
const (
	AsIt Binding = iota
	AsTarget
	AsPlace
)

var bindingWords = []string{"it", "target", "place"}

// Window is a set of moments at which a possession can be declared (R92).
type Window uint16

// The windows.
const (
	AtTurnStart Window = 1 << iota
	AtMovement
	AtAssignment
	AtCombat
	AtWounds
	AtSearch
	AtDetection
	AtEnemyMissions
)

var windowWords = []string{"turn_start", "movement", "assignment", "combat", "wounds", "search", "detection", "enemy_missions"}

// Procedure is a rule of the engine that an effect can invoke.
type Procedure uint8

// The procedures.
const (
	CommitAtrocity Procedure = iota
	LearnSecret
	TurnFaceUp
	DealSecrets
	OrderAssignments
	HideBase
)

var procedureWords = []string{"atrocity", "enemy_secret", "turn_face_up", "deal_secrets", "order_assignments", "hide_base"}

// Deck is a pile that an effect can draw from.
type Deck uint8

// The decks.
const (
	CharacterDeck Deck = iota
	PossessionDeck
)

var deckWords = []string{"character", "possession"}

func parseWord[T ~uint8 | ~int8](into *T, what string, words []string, text []byte) error {
	i := slices.Index(words, string(text))
	if i < 0 {
		return fmt.Errorf("unknown %s %q%s", what, text, DidYouMean(string(text), words))
	}
	*into = T(i)
	return nil
}
