package schema

import "encoding/json"

// Catalog is the whole of rules.db as typed values. Every list is sorted by
// its key, so equal databases give equal JSON. Treat it as read-only.
type Catalog struct {
	Provinces []Province `json:"provinces"`
	Stars     []Star     `json:"stars"`
	Routes    []Route    `json:"routes"`
	Planets   []Planet   `json:"planets"`
	Environs  []Environ  `json:"environs"`
	Races     []Race     `json:"races"`

	PieceTypes     []PieceType     `json:"piece_types"`
	Missions       []Mission       `json:"missions"`
	ActionCards    []ActionCard    `json:"action_cards"`
	ActionEvents   []ActionEvent   `json:"action_events"`
	GalacticEvents []GalacticEvent `json:"galactic_events"`
	Assignments    []Assignment    `json:"assignments"`
	Creatures      []Creature      `json:"creatures"`
	PlanetSecrets  []PlanetSecret  `json:"planet_secrets"`
	Atrocities     []Atrocity      `json:"atrocities"`

	Charts    Charts     `json:"charts"`
	Statuses  []Term     `json:"statuses"`
	Phases    []Term     `json:"phases"`
	Stages    []Stage    `json:"stages"`
	Scenarios []Scenario `json:"scenarios"`
	Cases     []Case     `json:"cases"`
}

// Province is one of the map's regions (5.1).
type Province struct {
	ID      int    `json:"id"`
	Name    string `json:"name"`
	Capital int    `json:"capital" doc:"Planet id"`
}

// Star is a star system, or a navigation star if it has no province.
type Star struct {
	ID       int    `json:"id"`
	Name     string `json:"name,omitempty"`
	Province int    `json:"province,omitempty"`
	X        int    `json:"x"`
	Y        int    `json:"y"`
	Drift    int    `json:"drift,omitempty" doc:"Location id of the Drift area"`
	Drift2   int    `json:"drift_2,omitempty" doc:"Location id of the Drift 2 box"`
}

// Route is a two-way link between stars.
type Route struct {
	A int `json:"a"`
	B int `json:"b"`
}

// Planet is a planet as printed on the map (5.3).
type Planet struct {
	ID                int    `json:"id"`
	Star              int    `json:"star"`
	Name              string `json:"name"`
	Orbit             int    `json:"orbit" doc:"Location id of the orbit"`
	Interception      int    `json:"interception" doc:"Location id of the orbit's interception stack"`
	Capital           bool   `json:"capital,omitempty"`
	Throne            bool   `json:"throne,omitempty"`
	Secret            bool   `json:"secret,omitempty"`
	HomeOf            int    `json:"home_of,omitempty" doc:"The star-faring race whose home this is"`
	StartLoyalty      string `json:"start_loyalty" enum:"patriotic,loyal,neutral,dissent,unrest"`
	ArmageddonLoyalty string `json:"armageddon_loyalty" enum:"patriotic,loyal,neutral,dissent,unrest"`
	ArmageddonRebel   bool   `json:"armageddon_rebel,omitempty"`
	MayHideBase       bool   `json:"may_hide_base,omitempty"`
}

// Environ is one habitable region of a planet.
type Environ struct {
	ID         int    `json:"id"`
	Planet     int    `json:"planet"`
	Type       string `json:"type" enum:"urban,wild,liquid,subterranean,air,fire"`
	Size       int    `json:"size"`
	Resources  int    `json:"resources"`
	Starred    bool   `json:"starred,omitempty"`
	CoupRating *int   `json:"coup_rating,omitempty"`
	Sovereign  int    `json:"sovereign,omitempty" doc:"Piece type id"`
	Creature   string `json:"creature,omitempty" doc:"Creature key"`
	Races      []int  `json:"races" doc:"The first supplies the irate locals"`
}

// Race is a people of the galaxy.
type Race struct {
	ID         int    `json:"id"`
	Name       string `json:"name"`
	StarFaring bool   `json:"star_faring,omitempty"`
}

// PieceType describes anything that can be a piece in a game. Characters and
// possessions use their card number as their id.
type PieceType struct {
	ID    int    `json:"id"`
	Kind  string `json:"kind" enum:"character,sovereign,military,ship,weapon,object,companion,camp"`
	Side  string `json:"side" enum:"rebel,imperial,neutral"`
	Name  string `json:"name"`
	Card  bool   `json:"card,omitempty" doc:"It is a card, and so is drawn from a deck"`
	Count int    `json:"count" doc:"Counters in the mix; 0 is no limit"`

	// Characters and sovereigns.
	Race            int    `json:"race,omitempty"`
	Title           string `json:"title,omitempty"`
	RoyalOn         int    `json:"royal_on,omitempty"`
	Knight          bool   `json:"knight,omitempty"`
	Homes           []int  `json:"homes,omitempty"`
	Combat          int    `json:"combat,omitempty"`
	Endurance       int    `json:"endurance,omitempty"`
	Intelligence    int    `json:"intelligence,omitempty"`
	Leadership      int    `json:"leadership,omitempty"`
	SpaceLeadership int    `json:"space_leadership,omitempty"`
	Diplomacy       int    `json:"diplomacy,omitempty"`
	Navigation      int    `json:"navigation,omitempty" doc:"Also a military unit's hyperjump rating"`

	// Military units.
	EnvironType     string `json:"environ_type,omitempty"`
	EnvironStrength int    `json:"environ_strength,omitempty"`
	SpaceStrength   int    `json:"space_strength,omitempty"`
	Mobile          bool   `json:"mobile,omitempty"`
	Elite           bool   `json:"elite,omitempty"`
	Atrocity        bool   `json:"atrocity,omitempty"`
	Suicide         bool   `json:"suicide,omitempty"`
	Cost            int    `json:"cost,omitempty"`

	// Spaceships.
	Cannons    int `json:"cannons,omitempty"`
	Shields    int `json:"shields,omitempty"`
	Maneuver   int `json:"maneuver,omitempty"`
	Passengers int `json:"passengers,omitempty"`
	Owner      int `json:"owner,omitempty" doc:"The character who brings it into play (14.53)"`
	OnlyPilot  int `json:"only_pilot,omitempty" doc:"The one character who may fly it (14.6)"`

	// Possessions, ships included.
	Wear       string `json:"wear,omitempty" enum:"never,single_use,may_break"`
	BreakMin   int    `json:"break_min,omitempty"`
	BreakMax   int    `json:"break_max,omitempty"`
	Repairable bool   `json:"repairable,omitempty"`

	Abilities []Ability `json:"abilities,omitempty"`
}

// Ability is one rule written in the effect language.
type Ability struct {
	Number int             `json:"number" doc:"Its place among its owner's abilities, from 1"`
	Text   string          `json:"text,omitempty"`
	Case   string          `json:"case,omitempty"`
	Effect json.RawMessage `json:"effect"`
	// Reading is filled in by cards.Compile.
	Reading string `json:"reading,omitempty" doc:"The effect put into words by the engine"`
}

// Mission is one use of a mission card; Start and Stop Rebellion share a card.
type Mission struct {
	ID           int           `json:"id"`
	Key          string        `json:"key"`
	Card         int           `json:"card"`
	Letter       string        `json:"letter"`
	Name         string        `json:"name"`
	Text         string        `json:"text"`
	Case         string        `json:"case"`
	Side         string        `json:"side,omitempty" enum:"rebel,imperial" doc:"Absent if both sides may use it"`
	Level        string        `json:"level" enum:"star_system,province,galactic"`
	Where        string        `json:"where" enum:"environ,orbit,anywhere"`
	BonusOnly    bool          `json:"bonus_only,omitempty"`
	Camp         bool          `json:"camp,omitempty" doc:"A Rebel camp may run it"`
	HomeBonus    int           `json:"home_bonus,omitempty"`
	RoyalBonus   int           `json:"royal_bonus,omitempty"`
	MaxLetters   string        `json:"max_letters,omitempty" doc:"Expression; absent for no limit"`
	MinLetters   string        `json:"min_letters" doc:"Expression: the letters that success takes"`
	BonusDraws   string        `json:"bonus_draws" doc:"Expression"`
	Targets      string        `json:"targets,omitempty" doc:"Expression: the pieces, one of which must be named"`
	Requirements []Requirement `json:"requirements,omitempty"`
	Abilities    []Ability     `json:"abilities,omitempty"`
}

// Requirement is a condition for assigning a mission, with its refusal.
type Requirement struct {
	Number    int    `json:"number"`
	Condition string `json:"condition"`
	Case      string `json:"case"`
	Refusal   string `json:"refusal"`
}

// ActionCard has one section for each class of environ (13.32).
type ActionCard struct {
	ID      int           `json:"id"`
	Urban   ActionSection `json:"urban"`
	Special ActionSection `json:"special"`
	Wild    ActionSection `json:"wild"`
}

// ActionSection is an event and the mission letters that follow it.
type ActionSection struct {
	Event   string `json:"event" doc:"Action event key"`
	Letters string `json:"letters" doc:"One character for each letter, such as RH"`
}

// ActionEvent is what an action card does before its letters count.
type ActionEvent struct {
	ID        int       `json:"id"`
	Key       string    `json:"key"`
	Name      string    `json:"name"`
	Text      string    `json:"text"`
	Family    string    `json:"family"`
	BlockedBy []string  `json:"blocked_by,omitempty" doc:"Families that void it once drawn (13.42)"`
	Mission   string    `json:"mission,omitempty" doc:"Key of the mission that must be under way (13.41)"`
	Target    string    `json:"target" enum:"random_group,mission_group,characters,environ" doc:"characters: it needs some group of characters still drawing"`
	Abilities []Ability `json:"abilities,omitempty"`
}

// GalacticEvent is a card of the Galactic Event deck (32.0).
type GalacticEvent struct {
	ID        int       `json:"id"`
	Name      string    `json:"name"`
	Text      string    `json:"text"`
	Abilities []Ability `json:"abilities,omitempty"`
}

// Assignment is a Strategic Assignment card (35.2).
type Assignment struct {
	ID        int `json:"id"`
	ProvinceA int `json:"province_a"`
	ProvinceB int `json:"province_b"`
}

// Creature is a Galactic Guide entry (13.45).
type Creature struct {
	ID               int       `json:"id"`
	Key              string    `json:"key"`
	Name             string    `json:"name"`
	Text             string    `json:"text,omitempty"`
	Rating           string    `json:"rating" enum:"combat,intelligence,fixed_column,none"`
	Combat           int       `json:"combat,omitempty"`
	Endurance        int       `json:"endurance,omitempty" doc:"Absent if it cannot be killed"`
	Firefight        bool      `json:"firefight,omitempty"`
	Surprise         int       `json:"surprise,omitempty"`
	BreakOff         string    `json:"break_off" enum:"allowed,after_round_1,never"`
	BreakOffModifier int       `json:"break_off_modifier,omitempty"`
	MaxRounds        int       `json:"max_rounds,omitempty"`
	Abilities        []Ability `json:"abilities,omitempty"`
}

// PlanetSecret is one of the secrets dealt to planets (31.0).
type PlanetSecret struct {
	ID        int       `json:"id"`
	Key       string    `json:"key"`
	Name      string    `json:"name"`
	Text      string    `json:"text"`
	Abilities []Ability `json:"abilities,omitempty"`
}

// Atrocity is one of the Imperial reprisals of 36.3.
type Atrocity struct {
	ID        int       `json:"id"`
	Key       string    `json:"key"`
	Name      string    `json:"name"`
	Text      string    `json:"text"`
	Case      string    `json:"case"`
	Places    string    `json:"places" doc:"Expression: where on the target planet it can be committed"`
	Abilities []Ability `json:"abilities,omitempty"`
}

// Term is a keyed name: a status or a phase.
type Term struct {
	ID   int    `json:"id"`
	Key  string `json:"key"`
	Name string `json:"name"`
}

// Stage is one step of the sequence of play.
type Stage struct {
	ID    int    `json:"id"`
	Key   string `json:"key"`
	Name  string `json:"name"`
	Phase string `json:"phase" doc:"Phase key"`
	Case  string `json:"case"`
	Text  string `json:"text" doc:"What a new player needs to know when it first comes up"`
}

// Scenario is a map, a length, forces and the effects that set it up and end it.
type Scenario struct {
	ID            int              `json:"id"`
	Key           string           `json:"key"`
	Name          string           `json:"name"`
	Text          string           `json:"text"`
	Case          string           `json:"case"`
	Level         string           `json:"level" enum:"star_system,province,galactic"`
	Start         string           `json:"start" enum:"start_rebellion,armageddon"`
	Turns         int              `json:"turns"`
	Minutes       int              `json:"minutes" doc:"Rough playing time"`
	Score         string           `json:"score" doc:"Expression: the Rebel's victory points"`
	VictoryPoints int              `json:"victory_points" doc:"What the Rebel needs at the end"`
	VictoryCase   string           `json:"victory_case"`
	RebelGoal     string           `json:"rebel_goal"`
	ImperialGoal  string           `json:"imperial_goal"`
	Planets       []ScenarioPlanet `json:"planets"`
	Forces        []Force          `json:"forces,omitempty"`
	ExcludedCards []int            `json:"excluded_cards,omitempty" doc:"Cards left out of its decks"`
	Abilities     []Ability        `json:"abilities,omitempty"`
}

// ScenarioPlanet puts a planet in play, with its defence base.
type ScenarioPlanet struct {
	Planet   int  `json:"planet"`
	PDBLevel int  `json:"pdb_level"`
	PDBUp    bool `json:"pdb_up"`
}

// Force is one row of a named lot of pieces, which an effect deploys.
type Force struct {
	Name  string `json:"name"`
	Type  int    `json:"type"`
	Count int    `json:"count"`
}

// Case is a rulebook Case, restated.
type Case struct {
	ID    string `json:"id"`
	Level string `json:"level" enum:"star_system,province,galactic"`
	Text  string `json:"text"`
}
