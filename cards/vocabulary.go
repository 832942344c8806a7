package cards

// Sort is the static type of an expression. Every value is an int at run
// time: a number, 0 or 1, an id, or the index of a word.
type Sort uint8

// The sorts. Adding Many gives a list of that sort.
const (
	Anything Sort = iota
	Number
	Truth
	APiece
	APlace
	APieceType
	ASide
	AKind
	AStatus
	ALevel
	AStage
	ALoyalty
	ARule
	ATerrain
	ARace
	AMission
	AnEvent
	AFamily
	ACreature
	AContest
	AFoe
	ACause
	ACounter
	AWaiver
	ABan
	AValue
	ADuration
	AnAnchor
	ABinding
	AProcedure
	ADeck
	AForce
	// The sorts below are parts of an operation, not expressions.
	AText
	ABlock
	ABranches
	AnEffects
	theGame

	Many Sort = 128
)

var sortNames = [...]string{
	"anything", "number", "truth", "piece", "place", "piece type", "side", "kind", "status", "level", "stage", "loyalty",
	"planet state", "environ type", "race", "mission", "action event", "event family", "creature", "contest", "foe", "cause",
	"counter", "waiver", "ban", "value", "duration", "anchor", "binding", "procedure", "deck", "force",
	"text", "operations", "branches", "effects", "game",
}

func (s Sort) String() string {
	if s.many() {
		return "list of " + sortNames[s.one()]
	}
	return sortNames[s]
}

func (s Sort) many() bool { return s&Many != 0 }
func (s Sort) one() Sort  { return s &^ Many }

var fixedWords = map[Sort][]string{
	ASide: sideWords, AKind: kindWords, AStatus: statusWords, ALevel: levelWords, AStage: stageWords,
	ALoyalty: loyaltyWords, ARule: ruleWords, ATerrain: terrainWords, AContest: contestWords, AFoe: foeWords,
	ACause: causeWords, ADuration: durationWords, AnAnchor: anchorWords, ABinding: bindingWords,
	AProcedure: procedureWords, ADeck: deckWords,
	AValue: hookNames(Values()), ABan: hookNames(Bans()), AWaiver: hookNames(Waivers()),
}

// Words lists the words of a sort whose words do not come from the catalog.
func (s Sort) Words() []string { return fixedWords[s.one()] }

// Attribute is something that an expression may read. dm provides the values.
type Attribute struct {
	Of   Sort
	Name string
	Is   Sort
	Doc  string
}

// Key names the attribute uniquely, as in "piece.combat" or "turn".
func (a Attribute) Key() string {
	if a.Of == theGame {
		return a.Name
	}
	return a.Of.String() + "." + a.Name
}

// Attributes is all that expressions may read. A piece also has the
// attributes of its type, and any place on a planet has those of the planet.
var Attributes = []Attribute{
	{theGame, "turn", Number, "The Game-Turn."},
	{theGame, "player_turn", Number, "1, or 2 in the second pair of Player-Turns of a Galactic Game-Turn."},
	{theGame, "stage", AStage, "The current stage."},
	{theGame, "level", ALevel, "The scenario's level."},
	{theGame, "phasing", ASide, "Whose Player-Turn it is."},
	{theGame, "score", Number, "The Rebel's victory points."},
	{theGame, "victory_points", Number, "The scenario's victory threshold."},
	{theGame, "base", APlace, "The Rebel base once it is revealed, else 0."},
	{theGame, "taxed_province", Number, "The province due for tax this Game-Turn, or 0."},
	{theGame, "side", ASide, "The side concerned: the one on the mission, moving or defending."},
	{theGame, "enemy", ASide, "The other side."},
	{theGame, "self", APiece, "The piece that has the ability."},
	{theGame, "holder", APiece, "Who holds `self`, or `self` if it is a character."},
	{theGame, "piece", APiece, "The piece whose value or action is in question."},
	{theGame, "target", APiece, "The mission's target, or a piece picked `as` target."},
	{theGame, "it", Anything, "The current item of `each`, `pick` or `where`."},
	{theGame, "group", APiece | Many, "The free, living members of the group concerned."},
	{theGame, "place", APlace, "Where it happens."},
	{theGame, "environ", APlace, "The same as `place`."},
	{theGame, "planet", APlace, "The planet of `place`."},
	{theGame, "from", APlace, "Where a move starts."},
	{theGame, "value", Number, "The value being modified, before any effect; or the points that `buy` left."},
	{theGame, "die", Number, "The last die of a `roll`."},
	{theGame, "cause", ACause, "Why loyalty is moving."},
	{theGame, "mission", AMission, "The mission concerned."},
	{theGame, "letters", Number, "The letters that it has drawn."},
	{theGame, "aborted", Truth, "Whether it was aborted."},
	{theGame, "opening_loyalty", Number, "The planet's loyalty value for `side` as it began (15.11)."},
	{theGame, "event", AnEvent, "The action event concerned."},
	{theGame, "fight.round", Number, "The round of the character combat, from 1."},
	{theGame, "fight.hit", Number, "Wounds inflicted on the defenders this round."},
	{theGame, "fight.dealt", Number, "Wounds inflicted on the defenders so far."},
	{theGame, "fight.escaped", Truth, "Whether any defender has broken off."},
	{theGame, "fight.defender", ASide, "The defending side."},
	{theGame, "foe.kind", AFoe, "What attacks, or searches."},
	{theGame, "foe.wounds", Number, "The wounds that a squad, creature or mob has taken."},
	{theGame, "foe.beaten", Truth, "Whether the attacker is destroyed."},
	{theGame, "pieces", APiece | Many, "Every piece on the map, held possessions included."},
	{theGame, "characters", APiece | Many, "Every character who has entered play, dead or alive; no sovereigns."},
	{theGame, "planets", APlace | Many, "The planets in play."},
	{theGame, "environs", APlace | Many, "Their environs."},
	{theGame, "orbits", APlace | Many, "Their orbits."},
	{theGame, "places", APlace | Many, "Their environs and orbits."},
	{theGame, "stars", APlace | Many, "Every named star, in play or not."},
	{theGame, "unit_types", APieceType | Many, "Every type of military unit."},
	{theGame, "possession_deck", APieceType | Many, "The cards in the possession deck."},

	{ASide, "points", Number, "Its Resource Track."},
	{ASide, "deck", APieceType | Many, "Its characters who have not entered play."},
	{ASide, "starting_characters", Number, "How many characters it was set up with."},
	{ACounter, "counter", Number, "`counter('name')`: a number that `count` has set, else 0."},
	{AWaiver, "waived", Truth, "`waived('name')`: whether an effect waives that rule here."},
	{AnEvent, "family", AFamily, "Its kind, for 13.42."},
	{ACreature, "contest", AContest, "What its strength is compared with."},

	{APieceType, "kind", AKind, "Character, sovereign, military, ship, weapon, object, companion or camp."},
	{APieceType, "side", ASide, "Its side."},
	{APieceType, "race", ARace, "A character's race."},
	{APieceType, "knight", Truth, "An Imperial Knight."},
	{APieceType, "environ_type", ATerrain, "A Rebel unit's environ type."},
	{APieceType, "environ_strength", Number, "A unit's first strength."},
	{APieceType, "space_strength", Number, "A unit's second strength."},
	{APieceType, "mobile", Truth, "A mobile unit."},
	{APieceType, "elite", Truth, "An elite unit."},
	{APieceType, "atrocity", Truth, "An Atrocity unit."},
	{APieceType, "suicide", Truth, "A Suicide Squad."},
	{APieceType, "cannons", Number, "A ship's Cannons."},

	{APiece, "type", APieceType, "Its type, which for a card is the card's number."},
	{APiece, "side", ASide, "Its side."},
	{APiece, "status", AStatus, "Active, captured, dead, removed or waiting."},
	{APiece, "free", Truth, "On the map and not a prisoner."},
	{APiece, "place", APlace, "Where it is."},
	{APiece, "planet", APlace, "The planet that it is on or above."},
	{APiece, "province", Number, "The province that it is in."},
	{APiece, "wounds", Number, "Its wounds."},
	{APiece, "working", Truth, "In play and not damaged or inoperative."},
	{APiece, "detected", Truth, "Detected."},
	{APiece, "military", Truth, "In a military stack."},
	{APiece, "hidden", Truth, "A face-down unit or an unidentified possession."},
	{APiece, "sustaining", Truth, "It keeps up a sustained effect."},
	{APiece, "combat", Number, "Current Combat."},
	{APiece, "endurance", Number, "Endurance, before wounds."},
	{APiece, "intelligence", Number, "Current Intelligence."},
	{APiece, "leadership", Number, "Current Leadership."},
	{APiece, "diplomacy", Number, "Current Diplomacy."},
	{APiece, "navigation", Number, "Current Navigation."},
	{APiece, "holder", APiece, "Who holds a ship or possession."},
	{APiece, "ship", APiece, "The ship that a character holds, or 0."},
	{APiece, "items", APiece | Many, "The possessions that a character holds, ships aside."},
	{APiece, "stack", APiece | Many, "The free characters in its stack, or in its mission group if it has one."},
	{APiece, "gear", APiece | Many, "The ships and possessions in its stack."},
	{APiece, "evasion", Number, "A ship's Evasion Value (14.52)."},
	{APiece, "aboard", APiece | Many, "The free characters aboard a ship in space."},
	{APiece, "seats", Number, "The empty seats of a ship in space."},

	{APlace, "type", ATerrain, "An environ's type."},
	{APlace, "size", Number, "An environ's size."},
	{APlace, "resources", Number, "An environ's Resource rating."},
	{APlace, "starred", Truth, "Whether that rating is starred."},
	{APlace, "can_coup", Truth, "Whether an environ has a Coup rating."},
	{APlace, "coup_rating", Number, "That rating."},
	{APlace, "coup_marker", Truth, "Whether a Coup has succeeded there."},
	{APlace, "creature", ACreature, "An environ's creature, or 'none'."},
	{APlace, "sovereign", APiece, "An environ's living, unsummoned sovereign, or 0."},
	{APlace, "races", ARace | Many, "The races of an environ or planet."},
	{APlace, "planet", APlace, "Its planet."},
	{APlace, "orbit", APlace, "Its planet's orbit."},
	{APlace, "environs", APlace | Many, "Its planet's environs."},
	{APlace, "province", Number, "Its province."},
	{APlace, "links", APlace | Many, "The named stars next to its star, counting those past navigation stars."},
	{APlace, "capital", Truth, "A provincial capital."},
	{APlace, "throne", Truth, "The Throne Planet."},
	{APlace, "race_home", Truth, "The home of a star-faring race."},
	{APlace, "has_secret", Truth, "Marked on the map for a Planet Secret."},
	{APlace, "loyalty", ALoyalty, "Its loyalty; unrest while in revolt."},
	{APlace, "loyalty_value", Number, "That loyalty's value for `side` (15.11)."},
	{APlace, "state", ARule, "Its state (15.5)."},
	{APlace, "revolt", Truth, "In Rebellion or Rebel Control."},
	{APlace, "has_rebelled", Truth, "A rebellion there has been resolved."},
	{APlace, "controller", ASide, "Who actually controls it."},
	{APlace, "pdb_level", Number, "Its defence base's level."},
	{APlace, "pdb_up", Truth, "Whether that is Up."},
	{APlace, "pieces", APiece | Many, "The pieces there; for a planet, in its environs and orbit."},
	{APlace, "units", APiece | Many, "The military units there."},
	{APlace, "characters", APiece | Many, "The free characters and sovereigns there."},
	{APlace, "prisoners", APiece | Many, "The prisoners there."},
	{APlace, "rebel_strength", Number, "Rebel military strength there, in the strength that applies."},
	{APlace, "imperial_strength", Number, "Imperial military strength there."},
	{APlace, "imperial_fleet", Number, "Imperial space strength there, even in an environ."},
	{APlace, "missions", AMission | Many, "The unfinished missions there."},
}
